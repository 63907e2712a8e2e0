//! Tests the logo, the colours and the picture of a shared link.

use crate::fixture::*;

fn with_settings(settings: &str) -> Site {
    Site::new().with("site.toml", format!("title = 'T'\n{settings}"))
}

building_test! {
    fn the_home_screens_icon_and_the_link_preview_follow_the_logo() {
        let svg = b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 1'><rect width='4' height='1' fill='red'/></svg>";
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_pixel(40, 10, image::Rgb([255, 0, 0])).write_to(&mut png, image::ImageFormat::Png).unwrap();
        for (name, logo) in [("logo.svg", &svg[..]), ("logo.png", png.get_ref())] {
            let site = with_settings(&format!("logo = '{name}'\noffline = true\nbase_url = 'https://example.org/'")).page(name, logo);
            // An unchanged copy of the theme's icon is not the owner's choice.
            site.run(&["init", ".", "--theme"]).succeeds();
            let site = site.with("templates/app-icon-192.png", "own").build();
            let assets = site.snapshot("public/assets");
            let find = |stem: &str| assets.iter().find(|(path, _)| path.to_str().unwrap().starts_with(stem)).unwrap();
            for (stem, size, named_in) in [("app-icon-512.", (512, 512), "manifest.webmanifest"), ("link-preview.", (1200, 630), "index.html")] {
                let (path, bytes) = find(stem);
                let picture = image::load_from_memory(bytes).unwrap().into_rgb8();
                assert_eq!(picture.dimensions(), size);
                assert_eq!(picture[(size.0 / 2, size.1 / 2)].0, [255, 0, 0], "{name}");
                assert_eq!(picture[(size.0 / 2, size.1 / 5)].0, [0xfb, 0xf8, 0xf1], "{name}");
                assert!(site.output(named_in).contains(path.to_str().unwrap()));
            }
            assert_eq!(find("app-icon-192.").1, b"own");
        }
        with_settings("logo = 'a.svg'").page("a.svg", "<svg").check().succeeds().reports(&["no icon can be made", "site.toml:2"]);
    }

    fn a_logo_is_in_the_header_and_is_the_icon_unless_there_is_one() {
        let site = with_settings("logo = 'img/logo.png'").page("img/logo.png", "").page("a.md", "").build();
        let site = site.expect("a/index.html", &["<img src=\"../img/logo.png\" alt=\"\"", "rel=\"icon\" href=\"../img/logo.png\""]);
        site.with("templates/icon.svg", "").build().expect("a/index.html", &["rel=\"icon\" href=\"../assets/icon."]);
        with_settings("logo = 'logo.svg'").with("templates/logo.svg", "").build().expect("index.html", &["<img src=\"assets/logo."]);
    }

    fn a_shared_link_shows_the_pages_picture_or_the_sites_or_the_default() {
        let address = "base_url = 'https://example.org/x/'";
        let picture = |url: &str| format!("property=\"og:image\" content=\"{url}");
        let site = with_settings(address)
            .page("a/index.md", "---\nimage: my pic.png\n---")
            .page("a/my pic.png", "")
            .page("b.md", "---\nimage: https://pictures.example/b.png\n---")
            .build()
            .expect("a/index.html", &[&picture("https://example.org/x/a/my%20pic.png")])
            .expect("b/index.html", &[&picture("https://pictures.example/b.png")])
            .expect("index.html", &[&picture("https://example.org/x/assets/link-preview.")]);
        assert!(site.snapshot("public/assets").values().any(|bytes| bytes.starts_with(b"\x89PNG")));
        let site = site.with("site.toml", format!("title = 'T'\nimage = '/a/my pic.png'\n{address}")).build();
        site.expect("index.html", &[&picture("https://example.org/x/a/my%20pic.png")]);
    }

    fn the_third_and_fourth_pens_suit_any_paper_and_can_be_chosen() {
        let site = with_settings("[colors]\npaper = 'black'\nink = 'white'\npurple = 'plum'\nteal = 'cyan'\namber = 'gold'").with("templates/site.css", "");
        assert_eq!(site.check().succeeds().err, "");
        let page = site.build().expect("404.html", &["--amber: #ffd700;", "--crimson: #", "--crimson-tint: #"]).output("404.html");
        assert!(!page.contains("#770d26"), "{page}");
    }

    fn no_text_names_a_colour_that_the_pens_do_not_have() {
        let site = Site::empty();
        site.run(&["init", "."]).succeeds();
        let settings = std::fs::read_to_string(site.path("site.toml")).unwrap() + "[colors]\npurple = '#b00020'";
        let site = site.with("site.toml", settings).with("locales/de.ftl", "colour-teal = Grün").build();
        let mut words = String::new();
        for (name, bytes) in site.snapshot("public") {
            let text = String::from_utf8_lossy(&bytes);
            match name.extension().and_then(|ending| ending.to_str()) {
                Some("txt") => words += &text,
                Some("html") if text.contains("<main") => {
                    let main = text.split_once("<main").unwrap().1;
                    words.extend(main.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)));
                }
                _ => {}
            }
        }
        let colours = ["purple", "teal", "amber", "crimson", "lila", "türkis", "ocker"];
        let lower = words.to_lowercase();
        assert_eq!(lower.split(|c: char| !c.is_alphabetic()).find(|word| colours.contains(word)), None);
        assert!(words.contains("Player 1\nPlayer 2\n") && words.contains("Spieler 1\nGrün\n"));
    }

    fn colours_follow_the_stylesheet_even_an_owners() {
        let site = with_settings("[colors]\npaper = 'white'\npurple = '#b00020'").with("templates/site.css", "p {}").build();
        let site = site.expect("index.html", &["theme-color\" content=\"#ffffff\""]);
        let page = site.expect("404.html", &["p {}\n@media screen and (prefers-color-scheme: light)", "--purple: #b00020;", "--purple-tint:"]).output("404.html");
        let dark = page.split_once("(prefers-color-scheme: dark) {").unwrap().1;
        assert!(dark.contains("--purple: #") && !dark.contains("#b00020") && !dark.contains("--paper"), "{dark}");
    }
}

#[test]
fn a_pair_that_is_hard_to_read_gets_a_warning() {
    // On white, #767676 is the lightest grey that passes.
    assert_eq!(
        with_settings("[colors]\npaper = '#fff'\nink = '#767676'")
            .check()
            .succeeds()
            .err,
        ""
    );
    let faint =
        with_settings("[colors]\npaper = '#fff'\nink = '#777'\n[colors.dark]\nteal = 'navy'")
            .check()
            .succeeds();
    faint.reports(&[
        "`ink` on `paper` has a contrast of 4.4:1, below 4.5:1",
        "site.toml:4:7",
        "`teal`",
        "in dark mode",
        "site.toml:6:8",
    ]);
}

#[test]
fn two_pens_that_look_alike_get_a_warning() {
    let run = with_settings("[colors]\npurple = '#b00020'\nteal = 'firebrick'").check();
    run.succeeds()
        .reports(&["`purple` and `teal` look alike", "site.toml:4:8"]);
}

#[test]
fn invalid_settings_are_explained() {
    for (settings, cause) in [
        ("logo = 'gone.png'", "no `gone.png`"),
        (
            "[colors]\nink = 'red; } body { display: none'",
            "not a solid colour",
        ),
        ("[colors]\nink = '#0008'", "not a solid colour"),
        (
            "[colors]\naccent = 'red'",
            "the keys here are amber, crimson, dark, ink, paper, purple, teal",
        ),
    ] {
        with_settings(settings)
            .check()
            .fails_with(&[cause])
            .reports(&["site.toml:", "Found 1 error."]);
    }
}
