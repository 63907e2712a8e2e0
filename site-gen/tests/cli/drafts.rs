//! Tests that drafts, private text and the files that belong to them are never published.

use crate::fixture::*;

/// Noon on 4 March 2026, in UTC.
const NOW: &str = "1772625600";

fn is_published(site: &Site, name: &str, arguments: &[&str]) -> bool {
    site.run_at(NOW, &[&["build"], arguments].concat())
        .succeeds();
    site.path("public").join(name).exists()
}

building_test! {
    fn a_draft_leaves_no_trace_however_it_is_marked_or_broken() {
        let site = Site::new()
            .with("site.toml", "title = 'T'\nbase_url = 'https://example.org'")
            .page("index.md", "```pages\n```\n\n```pages\nfolder = 'post'\n```")
            .page("out.md", "+++\ndraft = false\npublished = true\ndate = 2026-01-01\n+++")
            .page("a.md", "+++\ntitle = 'secret'\ndraft = true\nnav = 1\ndate = 2026-01-02\naliases = ['/secret/']\n+++\n[x](gone)")
            .page("b.md", "---\ntitle: secret\npublished: false\ntitel: x\n---")
            .page("c.md", "---\ntitle: secret\nDraft: 'yes'\n---")
            .page("d.md", "{\n  \"title\": \"secret\",\n  \"draft\": true\n}\nText")
            .page("e/README.md", "---\ndraft: true\nslug: x\n---")
            .page("e/secret.png", "secret")
            .page("news/_drafts/secret.md", b"\xff")
            .page("_drafts/secret.png", "secret")
            .page("post/index.md", "+++\ndraft = true\n+++")
            .page("post/secret.png", "secret");
        assert!(site.run(&["build"]).succeeds().out.ends_with("Held back 7 drafts and 3 other files.\n"));
        for (name, bytes) in site.snapshot("public") {
            assert!(!String::from_utf8_lossy(&bytes).contains("secret"), "{name:?}");
        }
        site.expect("out/index.html", &[]).lacks(&["a", "b", "c", "news", "_drafts", "post"]);
    }

    fn each_way_of_holding_a_page_back_is_followed() {
        for (keys, by_default, with_future) in [
            ("date: 2026-03-05", false, true),
            ("date: 2026-03-04 12:30 +01:00", true, true),
            ("date: 2026-03-04 12:30", false, true),
            ("date: 2020-01-01\npublishDate: 2026-03-05", false, true),
            ("date: 2026-12-24\npublishdate: 2026-03-01", true, true),
            ("published: 2026-03-05", false, true),
            ("expiryDate: 2026-03-04", false, false),
            ("expiryDate: 2026-03-05", true, true),
            ("headless: true", false, false),
            ("render: false", false, false),
            ("build:\n  render: never", false, false),
            ("_build: {render: link}", false, false),
            ("build.render: never", false, false),
            ("Build:\n  Render: Never", false, false),
            ("build:\n  render: always", true, true),
        ] {
            let site = Site::new().page("a.md", format!("---\n{keys}\n---"));
            let found = [&[][..], &["--future"]].map(|options| is_published(&site, "a", options));
            assert_eq!(found, [by_default, with_future], "{keys}");
        }
        let post = Site::new().page("_posts/2026-03-05-a.md", "");
        assert!(!is_published(&post, "_posts", &[]));
        post.run_at(NOW, &["check"]).reports(&["held back until their dates: _posts/2026-03-05-a.md", "--future"]);
    }

    fn a_folders_page_can_hold_back_the_pages_under_it() {
        for (name, keys, is_kept) in [
            ("_index.md", "draft = true", false),
            ("_index.md", "[cascade]\ndraft = true", false),
            ("_index.md", "[[cascade]]\nbuild.render = 'never'", false),
            ("_index.md", "[cascade]\ndraft = true\n_target.path = '/a/b/**'", false),
            ("_index.md", "[cascade]\ndraft = true\n_target.path = '/a/x/**'", true),
            ("../_index.md", "[cascade]\nbuild.render = 'never'\ntarget.path = '/a/**'", false),
            ("index.md", "headless = true", false),
            ("_index.md", "render = false", true),
        ] {
            let site = Site::new().page(&format!("a/{name}"), format!("+++\n{keys}\n+++")).page("a/b/c.md", "");
            assert_eq!(is_published(&site, "a/b/c", &[]), is_kept, "{keys}");
        }
    }

    fn jekylls_defaults_and_patterns_reach_into_folders() {
        let settings = "exclude: ['*.csv']\ndefaults: [{scope: {path: wip}, values: {published: false}}]";
        Site::new().page("_config.yml", settings).page("class/marks.csv", "").page("wip/a.md", "")
            .page("wip/b.md", "---\npublished: true\n---")
            .build().expect("wip/b/index.html", &[]).lacks(&["class", "wip/a"]);
    }

    fn a_draft_keeps_its_files_though_its_links_do_not_work_yet() {
        let draft = "+++\ndraft = true\n+++\n<img src=\"{{ site.baseurl }}/a.pdf\"> ![[B.pdf]] ![](my c.pdf) <!-- d.pdf -->";
        let private = ["a.pdf", "b.pdf", "my c.pdf", "d.pdf", "trip/e.pdf"];
        private.iter().fold(Site::new(), |site, name| site.page(name, ""))
            .page("other.pdf", "").page("draft.md", draft)
            .page("trip/index.md", "+++\ndraft = true\n+++").page("trip/notes.md", "Notes")
            .build().expect("other.pdf", &[])
            .lacks(&private).lacks(&["trip/notes"]);
    }

    fn a_comment_stays_private_when_indented_or_after_one_with_a_fence() {
        let text = "<div>\n\n    {% comment %}secret{% endcomment %}\n</div>\n\n\
            {% comment %}\n```\n{% endcomment %}\n\n{% comment %}secret{% endcomment %}\n\n\
            |a|\n|-|\n|1|\n{% comment %}|secret|{% endcomment %}\n|3|\n";
        let site = Site::new().page("a.md", text).build().expect("a/index.html", &["<td>3</td>"]);
        assert!(!site.output("a/index.html").contains("secret"));
    }

    fn a_key_is_left_out_after_certificates_or_in_utf16() {
        let key = "-----BEGIN PRIVATE KEY-----\n";
        let certificate = format!("-----BEGIN CERTIFICATE-----\n{}\n", "A".repeat(3000));
        Site::new().page("both.crt", format!("{certificate}{key}")).page("public.crt", certificate)
            .page("key.txt", utf16(key, u16::to_le_bytes)).page("gif.txt", "GIF89a is a format")
            .build().expect("public.crt", &[]).expect("gif.txt", &[]).lacks(&["both.crt", "key.txt"]);
    }

    fn a_webm_video_loses_its_tags() {
        let start = b"\x1a\x45\xdf\xa3\x80\x18\x53\x80\x67\xff\x12\x54\xc3\x67\x8b";
        let frames = b"\x1f\x43\xb6\x75\x82ok";
        let site = Site::new().page("v.webm", [&start[..], b"+48.8+002.3", frames].concat()).build();
        let padding = b"\xec\x01\0\0\0\0\0\0\x02\0\0";
        assert_eq!(std::fs::read(site.path("public/v.webm")).unwrap(), [&start[..], padding, frames].concat());
    }

    fn yaml_that_would_drop_a_word_is_refused() {
        for keys in ["authors:\n- Team #1", "title: !Wow great", "title: &more fun", "title: Win #!"] {
            Site::new().page("a.md", format!("---\n{keys}\n---")).check().fails_with(&["put the text in quotes"]);
        }
    }

    fn a_name_that_starts_with_an_underscore_is_held_back_unless_it_is_asked_for() {
        let names = ["_private/a.md", "_private/a.pdf", "b/_notes/a.md", "_partial.md", "_docs/a.md", "_pages/a.md", "_staff/a.md", "_posts/a.md"];
        let site = names.iter().fold(Site::new(), |site, name| site.page(name, ""));
        let site = site.page("_config.yml", "collections:\n  docs: {output: true}\n  staff: {output: false}");
        let site = site.with("site.toml", "title = 'T'\ninclude = ['_pages']");
        site.run(&["build"]).succeeds().reports(&["_config.yml, _partial.md, _private, _staff, b/_notes\n"]);
        let site = site.lacks(&["_private", "b", "_partial", "_staff"]);
        let site = ["_docs", "_pages", "_posts"].iter().fold(site, |site, folder| site.expect(&format!("{folder}/a/index.html"), &[]));
        site.page("c.md", "[a](_private/a.md)").check().fails_with(&["held back", "include = [\"_private\"]"]);
    }

    fn a_file_that_only_drafts_use_is_held_back_with_them() {
        let draft = "---\ndraft: true\ncover: img/cover.png\n---\n![a](img/a.png) <img src='/img/b.png'> {{< figure src=\"img/c.png\" >}} \
                     [d](answers.pdf) ![e](img/shown.png) ![f](img/styled.png) ![g](img/copied.png) ![h](img/social.png) [i](robots.txt)";
        let private = ["img/cover.png", "img/a.png", "img/b.png", "img/c.png", "answers.pdf", "img/later.png", "img/old.png"];
        let public = ["img/shown.png", "img/styled.png", "img/copied.png", "img/social.png", "img/unused.png", "robots.txt", "_img/used.png"];
        let site = private.iter().chain(&public).fold(Site::new(), |site, name| site.page(name, ""))
            .page("draft.md", draft)
            .page("_drafts/post.md", "![a]({{ site.baseurl }}/img/later.png)")
            .page("gone.md", "---\nexpiryDate: 2001-01-01\nimage: img/old.png\n---")
            .page("a.md", "---\nimage: img/social.png\n---\n![a](img/shown.png) ![b](_img/used.png)")
            .page("plain.html", "<img src=\"img/copied.png\">")
            .with("templates/site.css", "a { background: url(/img/styled.png) }")
            .build()
            .lacks(&private);
        public.iter().fold(site, |site, name| site.expect(name, &[]));
    }

    fn a_draft_holds_back_no_file_of_a_published_page() {
        let site = Site::new().page("a/index.md", "+++\ndraft = true\n+++").page("a/README.md", "![x](x.png)").page("a/x.png", "");
        site.build().expect("a/x.png", &[]).expect("a/index.html", &["x.png"]);
    }
}

#[test]
fn a_link_to_a_draft_says_so() {
    let site = Site::new()
        .page("a.md", "+++\ndraft = true\n+++")
        .page("b.md", "[a](a.md) [a](/a/)");
    site.check().fails_with(&[
        "content/a.md is held back as a draft",
        "b.md:1:1",
        "held back",
        "b.md:1:11",
    ]);
}

#[test]
fn no_advice_leads_to_publishing_a_draft() {
    for typo in [
        "darft = true",
        "drafts = true",
        "publish = false",
        "publish_date = 2999-01-01",
        "expirydat = 2001-01-01",
        "headles = true",
        "rendr = false",
    ] {
        let run = Site::new()
            .page("a.md", format!("+++\n{typo}\n+++"))
            .check()
            .fails_with(&["did you mean"]);
        assert!(!run.err.contains("extra"), "{}", run.err);
    }
    for table in ["extra", "params"] {
        let site = Site::new().page("a.md", format!("+++\n[{table}]\ndraft = true\n+++"));
        site.check()
            .fails_with(&["does not hold this page back", "a.md:2:"]);
    }
}

#[test]
fn an_invalid_source_date_epoch_is_an_error() {
    let run = Site::new().run_at("tomorrow", &["check"]);
    run.fails_with(&["SOURCE_DATE_EPOCH is “tomorrow”"]);
}

building_test! {
    fn a_drafts_translation_is_held_back_with_its_photos() {
        let draft = "+++\ndraft = true\n+++\n";
        Site::new()
            .with("site.toml", "title = \"T\"\n[languages.de]")
            .page("index.de.md", "# Start")
            .page("trip/index.md", draft)
            .page("trip/index.de.md", "![a](a.jpg)")
            .page("trip/notes.de.md", "")
            .page("trip/a.jpg", "")
            .page("post.md", draft)
            .page("post.de.md", "")
            .page("original/index.md", "# Original")
            .page("original/index.de.md", draft)
            .page("ready.md", draft)
            .page("ready.de.md", "+++\ntitle = \"Fertig\"\ndraft = false\n+++")
            .build()
            .lacks(&["de/trip", "trip", "de/post"])
            .expect("original/index.html", &["Original"])
            .expect("de/ready/index.html", &["Fertig"]);
    }

    fn a_drafts_translation_is_held_back_unless_it_says_that_it_is_ready() {
        Site::new()
            .with("site.toml", "title = 'T'\n[languages.de]")
            .page("a.md", "+++\ndraft = true\n+++\n")
            .page("a.de.md", "+++\ntitle = 'A'\n+++\n")
            .build()
            .lacks(&["de/a"])
            .page("a.de.md", "+++\ndraft = false\n+++\nFertig")
            .build()
            .expect("de/a/index.html", &["Fertig"]);
    }

    fn a_page_that_an_editor_saved_as_text_is_held_back_unless_it_is_linked_to() {
        Site::new()
            .page("a.md.txt", "+++\ndraft = true\n+++\n")
            .page("b.md.txt", "Source")
            .page("c.md", "[Source](b.md.txt)")
            .build()
            .lacks(&["a.md.txt"])
            .expect("b.md.txt", &["Source"]);
    }

    fn a_photo_that_only_a_drafts_own_block_shows_is_held_back() {
        Site::new()
            .with("templates/blocks/pic.html", "<img src=\"{{ name }}.jpg\" alt=\"\">")
            .page("draft.md", "+++\ndraft = true\n+++\n```pic\nname = \"secret\"\n```")
            .page("secret.jpg", "")
            .build()
            .lacks(&["secret.jpg"]);
    }
}
