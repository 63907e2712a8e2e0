//! Tests languages: the built-in locales, an owner's own, and several languages in one site.

use std::fs;
use std::path::Path;

use crate::fixture::*;

const GAME: &str = "```game\nsize = \"3x3\"\n```\n";

fn in_language(tag: &str) -> Site {
    Site::new().with(
        "site.toml",
        format!("title = \"Test\"\nlanguage = \"{tag}\"\n"),
    )
}

fn bilingual() -> Site {
    let settings = "title = \"Test\"\n[languages.de]\ntitle = \"Probe\"\n";
    Site::new()
        .with("site.toml", settings)
        .page("index.de.md", "# Start\n")
        .page("faq.md", "+++\nnav = 1\n+++\n# Questions\n")
        .page("faq.de.md", "+++\nnav = 1\n+++\n# Fragen\n")
}

building_test! {
    fn each_built_in_language_has_the_widgets_theme_dates_and_404_page() {
        for (tag, date, button) in [("de", "4. März 2026", "Rückgängig"), ("es", "4 de marzo de 2026", "Nueva"), ("fr-CA", "4 mars 2026", "Nouvelle")] {
            let site = in_language(tag).page("a.md", format!("+++\ndate = 2026-03-04\n+++\n{GAME}\n> [!NOTE]\n> X"));
            assert_eq!(site.run(&["build"]).succeeds().err, "");
            let site = site.expect("a/index.html", &[&format!("<html lang=\"{tag}\">"), date, button]);
            let html = site.output("a/index.html") + &site.output("404.html");
            for english in ["Skip to", "New game", "not found", "your browser", ">Note<"] {
                assert!(!html.contains(english), "{tag}: {english}");
            }
        }
    }

    fn one_file_changes_a_message_in_the_page_and_in_the_widgets() {
        let site = Site::new().page("index.md", GAME).with("locales/en.ftl", "button-new-game = <Again>\n").build();
        let site = site.expect("index.html", &["&lt;Again&gt;"]);
        let tables = site.snapshot("public/assets").into_values();
        assert_eq!(tables.filter(|text| text.starts_with(b"en\n") && String::from_utf8_lossy(text).contains("\n<Again>\n")).count(), 3, "one for each bundle");
    }

    fn a_right_to_left_language_sets_dir_under_any_template() {
        in_language("ar").page("index.md", GAME).build().expect("index.html", &["<html dir=\"rtl\" lang=\"ar\">"]);
        in_language("he").with("templates/page.html", "<html dir=ltr>{{ page.content }}").build().expect("index.html", &["<html dir=ltr>"]);
    }

    fn a_translation_has_its_own_address_navigation_and_switcher() {
        bilingual().page("only.md", "# Only\n").build()
            .expect("de/faq/index.html", &[
                "<html lang=\"de\">", "<title>Fragen · Probe</title>", "<a href=\"./\" aria-current=\"page\">Fragen</a>",
                "<a href=\"../../faq/\" hreflang=\"en\" lang=\"en\">English</a>", "<a class=\"brand\" href=\"../\">",
            ])
            .expect("faq/index.html", &["<a href=\"../de/faq/\" hreflang=\"de\" lang=\"de\">Deutsch</a>"])
            .expect("only/index.html", &["<a href=\"../de/\" hreflang=\"de\" lang=\"de\">Deutsch</a>"])
            .lacks(&["faq.de"]);
    }

    fn search_engines_are_told_of_translations_only_by_whole_addresses() {
        let site = bilingual().build();
        assert!(!site.output("de/faq/index.html").contains("rel=\"alternate\""));
        site.with("site.toml", "title = \"Test\"\nbase_url = \"https://example.org/dots/\"\n[languages.de]\n").build()
            .expect("de/faq/index.html", &[
                "<link rel=\"alternate\" hreflang=\"en\" href=\"https://example.org/dots/faq/\">",
                "<link rel=\"alternate\" hreflang=\"de\" href=\"https://example.org/dots/de/faq/\">",
                "<link rel=\"alternate\" hreflang=\"x-default\" href=\"https://example.org/dots/faq/\">",
            ]);
    }

    fn a_language_suffix_is_ignored_unless_the_language_is_declared() {
        Site::new().page("faq.de.md", "# Fragen\n").build().expect("faq.de/index.html", &["lang=\"en\""]).lacks(&["de"]);
    }

    fn links_prefer_the_readers_language() {
        bilingual()
            .page("only.md", "[a](faq.md) [b](faq.de.md)")
            .page("pic.png", "")
            .page("about.md", "")
            .page("about.de.md", "+++\nslug = \"ueber\"\n+++\n")
            .page("de/links.md", "[a](faq.md) [b](/faq/) [c](/only/) [d](../only.md) [e](/about/) ![f](pic.png) <a hreflang=en href=/faq/>g</a>")
            .build()
            .expect("only/index.html", &["\"../faq/\">a<", "\"../de/faq/\">b<"])
            .expect("de/links/index.html", &[
                "\"../faq/\">a<", "\"../faq/\">b<", "\"../../only/\">c<", "\"../../only/\">d<", "\"../ueber/\">e<", "\"../../pic.png\"", "\"../../faq/\">g<",
            ]);
    }

    fn a_link_to_an_untranslated_index_leads_to_the_original_and_never_to_the_page_itself() {
        let site = bilingual().page("guide/index.md", "# Guide").page("guide/a.de.md", "[Hoch](index.md#guide)");
        let site = site.build().expect("de/guide/a/index.html", &["<a href=\"../../../guide/#guide\">Hoch"]);
        site.without("content/guide/index.md").check().fails_with(&["the site has no `index.md`"]);
    }

    fn a_translation_takes_its_place_in_menus_and_lists_from_its_original() {
        let site = bilingual()
            .with("templates/page.html", "{% for item in site.nav %}{{ item.title }},{% endfor %}")
            .page("a.md", "+++\nnav = 8\n+++")
            .page("b.md", "+++\nnav = 7\n+++")
            .page("c.md", "+++\nnav = 9\n+++")
            .page("a.de.md", "+++\ntitle = 'Ah'\n+++")
            .page("b.de.md", "+++\ntitle = 'Be'\n+++")
            .page("c.de.md", "+++\ntitle = 'Ze'\nnav = false\n+++")
            .build();
        let menu = site.output("de/a/index.html");
        assert!(menu.contains("Be,Ah,") && !menu.contains("Ze"), "{menu}");
    }

    fn a_path_that_exists_is_not_taken_for_its_namesake_in_the_readers_language() {
        bilingual()
            .page("pic.png", "")
            .page("de/pic.png", "")
            .page("kontakt.md", "")
            .page("contact.de.md", "+++\nslug = \"kontakt\"\n+++\n")
            .page("de/links.md", "![a](/pic.png) ![b](pic.png) [c](/kontakt/) [d](/de/kontakt/)")
            .build()
            .expect("de/links/index.html", &[
                "\"../../pic.png\" alt=\"a", "\"../pic.png\" alt=\"b", "\"../../kontakt/\">c<", "\"../kontakt/\">d<",
            ]);
    }

    fn an_untranslated_page_stays_in_menus_and_lists_with_its_language() {
        let lesson = |weight: u32, title: &str| format!("+++\nweight = {weight}\n+++\n# {title}\n");
        let site = bilingual()
            .page("learn/index.md", "+++\nnav = 2\ncourse = true\n+++\n# Learn\n")
            .page("learn/a.md", lesson(1, "One")).page("learn/b.md", lesson(2, "Two")).page("learn/c.md", lesson(3, "Three"))
            .page("learn/b.de.md", lesson(2, "Zwei"))
            .page("nur.de.md", "+++\nnav = 3\n+++\n# Nur\n")
            .page("index.de.md", "```pages\nfolder = 'learn'\n```")
            .build()
            .expect("de/index.html", &[
                "<a href=\"faq/\">Fragen</a>\n<a href=\"../learn/\" lang=\"en\">Learn (English)</a>\n<a href=\"nur/\">Nur</a>",
                "<li lang=\"en\"><a href=\"../learn/a/\">One (English)</a></li><li><a href=\"learn/b/\">Zwei</a></li><li lang=\"en\">",
            ])
            .expect("de/learn/b/index.html", &["Lektion 2 von 3", "<span lang=\"en\">Three (English)</span>"])
            .expect("learn/a/index.html", &["<span>Two</span>"]);
        assert!(!site.output("index.html").contains("Nur"));
        let missing = "3 pages have no `de` translation yet:\n  content/learn/a.md\n  content/learn/c.md\n  content/learn/index.md\n";
        assert!(site.check().succeeds().out.ends_with(missing));

        let site = site.with("site.toml", "title = 'T'\n[languages.de]\nlist_untranslated = false").build();
        assert!(!site.output("de/index.html").contains("(English)"));
        assert_eq!(site.check().succeeds().out.lines().count(), 1);
    }

    fn init_writes_a_site_in_several_languages() {
        for (tags, main, other, folder) in [("en,es", "en", "es", "es"), ("de,en,de", "de", "en", "en"), ("en,pt-BR", "en", "pt-BR", "pt-br")] {
            let site = Site::empty();
            site.run(&["init", ".", "--language", tags]).succeeds();
            assert!(site.run(&["update"]).succeeds().out.contains("up to date"), "{tags}");
            let site = site.build()
                .expect("rules/index.html", &[&format!("<html lang=\"{main}\">"), &format!("hreflang=\"{other}\"")])
                .expect(&format!("{folder}/index.html"), &[&format!("<html lang=\"{other}\">"), "rules/\""]);
            site.lacks(&["de"]);
        }
    }

    fn lists_keep_to_their_language_and_games_are_shared() {
        let list = "```pages\n```\n";
        let site = bilingual().page("index.md", format!("{list}{GAME}")).page("index.de.md", format!("{list}{GAME}")).build();
        let [english, german] = ["index.html", "de/index.html"].map(|name| site.output(name));
        assert!(english.contains("<ul><li><a href=\"faq/\">Questions</a></li></ul>"), "{english}");
        assert!(german.contains("<ul><li><a href=\"faq/\">Fragen</a></li></ul>"), "{german}");
        let save = |html: &str| html.split_once("save&quot;:").unwrap().1[..20].to_owned();
        assert_eq!(save(&english), save(&german));
        assert!(german.contains("game.de.") && !english.contains("game.de."));
    }

    fn a_folders_page_can_be_translated_before_its_pages() {
        let list = "```pages\n```\n";
        for (original, translation) in [("news.md", "news.de.md"), ("news/index.md", "news/index.de.md")] {
            bilingual().page("news/one.md", "# One\n").page(original, list).page(translation, list).build()
                .expect("de/news/index.html", &["<ul><li lang=\"en\"><a href=\"../../news/one/\">One (English)</a></li></ul>"]);
        }
    }

    fn a_languages_folder_is_known_in_any_case_and_for_the_main_language_too() {
        let settings = "title = \"T\"\nlanguage = \"de\"\n[languages.de]\n[languages.pt-BR]\n";
        Site::new().with("site.toml", settings)
            .page("faq.md", "# Questions\n")
            .page("de/faq.md", "# Fragen\n![a](a.png)")
            .page("de/a.png", "")
            .page("pt-BR/faq.md", "# Perguntas\n![b](b.png) [c](/faq.md) [d](/other.de.md)")
            .page("pt-BR/b.png", "")
            .page("other.de.md", "")
            .page("other.pt-BR.md", "")
            .build()
            .expect("faq/index.html", &["Fragen", "\"../de/a.png\""])
            .expect("pt-br/faq/index.html", &["<html lang=\"pt-BR\">", "\"../../pt-BR/b.png\"", "\"./\">c<", "\"../../other/\">d<"]);
    }

    fn a_site_can_start_in_german_alone() {
        let site = Site::empty();
        site.run(&["init", ".", "--language", "de-AT"]).succeeds();
        assert_eq!(site.run(&["build"]).succeeds().err, "");
        assert!(fs::read_to_string(site.path("content/rules.md")).unwrap().contains("Regeln"));
        assert!(!site.output("strategy/index.html").contains("Englisch"));
        site.expect("rules/index.html", &["lang=\"de-AT\"", "<title>Regeln · Käsekästchen"])
            .expect("train/index.html", &["Rätsel des Tages</a>"])
            .expect("learn/loops/index.html", &["Lektion 6 von 8"])
            .lacks(&["de"]);
    }

    fn a_site_in_another_language_starts_with_the_english_pages_alone() {
        for (tag, button, is_to_translate) in [("en", ">Undo<", false), ("it", ">Undo<", true)] {
            let site = Site::empty();
            let said = site.run(&["init", ".", "--language", tag]).succeeds().out;
            assert_eq!(said.contains("for you to translate"), is_to_translate);
            assert_eq!(site.run(&["build"]).succeeds().err.contains("no words for"), is_to_translate);
            assert!(!site.output("index.html").contains("Deutsch"));
            site.expect("index.html", &[button]).expect("learn/index.html", &["Learn to win"]).lacks(&["de", "faq.de"]);
        }
    }

    fn english_text_is_marked_on_a_site_whose_theme_and_game_are_not() {
        let site = Site::empty();
        site.run(&["init", ".", "--language", "en"]).succeeds();
        site.with("site.toml", "title = 'T'\nlanguage = 'fr'").page("soir.md", "# Soirée\n\nNous jouons le mardi.").build()
            .expect("index.html", &["<html lang=\"fr\">", "<main id=\"_main\" lang=\"en\">", " lang=\"fr\" class=\"dab", "Nouvelle"])
            .expect("soir/index.html", &["<main id=\"_main\">"]);
    }

    fn a_page_that_is_not_translated_carries_its_own_language() {
        let site = Site::empty();
        site.run(&["init", "."]).succeeds();
        let settings = fs::read_to_string(site.path("site.toml")).unwrap().replace("language = \"en\"", "language = \"de\"");
        let site = site.with("site.toml", settings).without("content/faq.de.md").without("content/learn/loops.de.md").without("content/puzzles.de.md")
            .page("abend.md", "# Clubabend\n\nWir treffen uns dienstags.")
            .page("titles.md", "+++\nlang = 'de'\n+++\nThe Dots and Boxes Game, and Winning Ways for your Mathematical Plays")
            .page("accueil.md", "+++\nlang = 'fr'\n+++\n```game\n```");
        site.run(&["build"]).succeeds().reports(&["published as English", "faq.md"]);
        let english = "<html lang=\"en\">";
        let site = site.expect("faq/index.html", &[english, "Skip to content", "lang=\"de\">Regeln"])
            .expect("index.html", &["<html lang=\"de\">", "lang=\"en\">FAQ (English)"])
            .expect("abend/index.html", &["<html lang=\"de\">"])
            .expect("titles/index.html", &["<html lang=\"de\">"])
            .expect("404.html", &["<html lang=\"de\">"])
            .expect("accueil/index.html", &["<html lang=\"fr\">", "Nouvelle", "game.fr."]);
        ["learn/loops", "puzzles"]
            .iter().fold(site, |site, page| site.expect(&format!("{page}/index.html"), &[english]));
    }

    fn the_starter_turns_german_with_one_setting() {
        let site = Site::empty();
        site.run(&["init", "."]).succeeds();
        let settings = fs::read_to_string(site.path("site.toml")).unwrap();
        let site = site.with("site.toml", settings.replace("language = \"en\"", "language = \"de\""));
        site.run(&["build"]).succeeds().reports(&["note: left out", "marked as `de`", "such as content/404.de.md"]);
        site.expect("rules/index.html", &["<title>Regeln · Käsekästchen"]).expect("404.html", &["nicht gefunden"]).lacks(&["de"]);
    }
}

#[test]
fn an_ill_formed_tag_is_an_error_with_a_location() {
    for tag in ["", "german", "de_DE", "d", "de-"] {
        in_language(tag)
            .check()
            .fails_with(&["is not a language tag", "site.toml:2:12", "pt-BR"]);
    }
    let site = Site::new().with("site.toml", "title = \"T\"\n[languages.Deutsch]\n");
    site.check()
        .fails_with(&["“Deutsch” is not a language tag", "site.toml:2:12"]);
}

#[test]
fn a_locale_file_is_checked_and_its_missing_messages_are_named() {
    let site = in_language("it").with(
        "locales/it.ftl",
        "players = { $number } giocatori\nmenue = Menù\n",
    );
    site.check().fails_with(&[
        "did you mean `menu`?",
        "`players` has no variable $number",
        "locales/it.ftl:1:14",
        "its variables are $count",
    ]);
    let site = site
        .with("locales/it.ftl", "list-last = { $others } e { $last }\n")
        .with("locales/pl.ftl", "");
    site.check().succeeds().reports(&[
        "messages fall back to English: list-next,",
        "no language of this site uses this file",
    ]);
    let missing = site.run(&["words", "--missing"]).succeeds().out;
    assert!(missing.starts_with("list-next = "), "{missing}");
    in_language("it")
        .check()
        .succeeds()
        .reports(&["warning: there are no words for `it`"]);
}

#[test]
fn a_locale_file_that_cannot_be_read_is_not_called_missing() {
    let site = in_language("it").with("locales/it.ftl", b"menu = Men\xf9\n");
    let run = site.check().fails_with(&["locales/it.ftl"]);
    assert!(!run.err.contains("there are no words"), "{}", run.err);
}

#[test]
fn folders_that_differ_only_in_case_are_reported() {
    let site = Site::new()
        .with("site.toml", "title = \"T\"\n[languages.pt-BR]\n")
        .page("pt-BR/faq.md", "")
        .page("pt-BR/a.png", "");
    site.check().succeeds().reports(&[
        "/pt-BR/ and /pt-br/ become one folder",
        "content/pt-BR/a.png",
        "name it `pt-br`",
    ]);
}

#[test]
fn diagnostics_stay_english_on_a_page_in_another_language() {
    let page = "```board\nposition = \"2x2 a1b2\"\n```\n```board\nposition = \"1x1\"\nbest = [\"a1b1\"]\n```\n";
    in_language("de")
        .page("a.md", page)
        .check()
        .fails_with(&["diagonal", " and "]);
}

#[test]
fn generated_puzzles_are_in_the_sites_language_or_the_one_asked_for() {
    let puzzles = |site: Site, more: &[&str]| {
        let arguments = [&["puzzles", "--count", "1", "--theme", "double-deal"], more].concat();
        site.run(&arguments).succeeds().out
    };
    let german = puzzles(in_language("de"), &[]);
    assert!(
        german.contains("title = \"Rätsel\"")
            && german.contains("Kästchen")
            && german.contains("Doppelopfer"),
        "{german}"
    );
    assert_eq!(puzzles(Site::empty(), &["--language", "de"]), german);
}

#[test]
fn a_command_warns_when_a_language_has_no_locale() {
    Site::empty()
        .run(&["diagram", "1x1", "--language", "it"])
        .succeeds()
        .reports(&["there are no words for `it`"]);
}

#[test]
fn the_shipped_translations_are_up_to_date_and_give_the_scores_of_the_english() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let checked = Site::empty().run(&["check", "--root", root]).succeeds();
    assert_eq!((checked.err.as_str(), checked.out.lines().count()), ("", 1));

    let scores = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let words = text.split(|c: char| !c.is_ascii_digit() && !"–:".contains(c));
        let pairs = words.filter_map(|word| word.trim_matches(['–', ':']).split_once(['–', ':']));
        let pairs: Vec<_> = pairs.map(|(one, other)| format!("{one} {other}")).collect();
        (
            pairs,
            text.contains("position =") || text.contains("game ="),
        )
    };
    let pages = walkdir::WalkDir::new(format!("{root}/content"))
        .into_iter()
        .flatten();
    for page in pages.filter(|page| page.file_name().to_str().unwrap().matches('.').count() == 2) {
        let original = page.path().with_extension("").with_extension("md");
        assert_eq!(
            scores(page.path()),
            (scores(&original).0, false),
            "{:?}",
            page.path()
        );
    }
}

#[test]
fn the_words_command_uses_the_site_given_by_root() {
    let site = Site::empty().with("club/site.toml", "title = \"T\"\nlanguage = \"de\"");
    let words = site.run(&["words", "--root", "club"]).succeeds().out;
    assert!(words.contains("Rückgängig"));
    site.run(&["words", "--root", "clib"])
        .fails_with(&["there is no site.toml in clib"]);
}
