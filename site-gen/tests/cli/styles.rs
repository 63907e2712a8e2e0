//! Tests which stylesheets a page links, and in what order.

use crate::fixture::*;

const BOARD: &str = "```board\nposition = '3x3 a1b1'\n```";

/// Returns the stylesheets that `page` links, each by its name up to the first dot.
fn linked(site: &Site, page: &str) -> Vec<String> {
    let html = site.output(page);
    let links = html.split("<link rel=\"stylesheet\" href=\"").skip(1);
    let files = links.filter_map(|rest| rest.split_once("assets/")?.1.split_once('.'));
    files.map(|(name, _)| name.to_owned()).collect()
}

fn with_each_kind_of_page() -> Site {
    Site::new()
        .page("index.md", "```game\n```")
        .page("prose.md", "Words")
        .page("diagram.md", BOARD)
        .page("analyse.md", "```analysis\n```")
}

building_test! {
    fn a_page_links_only_the_styles_that_it_needs() {
        let site = with_each_kind_of_page().build();
        assert_eq!(linked(&site, "prose/index.html"), ["site"]);
        assert_eq!(linked(&site, "diagram/index.html"), ["site", "base"]);
        assert_eq!(linked(&site, "index.html"), ["site", "base", "game"]);
        assert_eq!(linked(&site, "analyse/index.html"), ["site", "base", "game", "study"]);
    }

    fn an_owners_widget_css_follows_the_built_in_styles() {
        let site = with_each_kind_of_page()
            .page("frame.md", "+++\nembed = true\n+++\n```game\n```")
            .page("privacy.md", "```privacy\n```")
            .with("site.toml", "title = 'T'\n[embed]\nallow = ['https://example.org']")
            .with("templates/widget.css", ".dab-board { border: 0 }")
            .build();
        assert_eq!(linked(&site, "prose/index.html"), ["site"]);
        assert_eq!(linked(&site, "diagram/index.html"), ["site", "base", "widget"]);
        assert_eq!(linked(&site, "frame/index.html"), ["site", "base", "game", "embed", "widget"]);
    }

    fn the_question_about_counting_is_styled_under_any_theme() {
        let site = with_each_kind_of_page()
            .page("privacy.md", "```privacy\n```")
            .with("site.toml", "title = 'T'\n[analytics]\ngoogle = 'G-A1'")
            .with("templates/site.css", "p {}")
            .with("templates/widget.css", "p {}")
            .build();
        assert_eq!(linked(&site, "prose/index.html"), ["site", "base", "consent", "widget"]);
    }

    fn the_widget_css_that_init_writes_is_not_linked_until_it_is_changed() {
        let site = with_each_kind_of_page();
        site.run(&["init", ".", "--theme"]).succeeds();
        assert!(site.path("templates/widget.css").is_file());
        assert_eq!(linked(&site.build(), "index.html"), ["site", "base", "game"]);
    }

    fn a_template_can_name_widget_css_on_a_site_that_has_none() {
        let page = "<link rel=\"stylesheet\" href=\"{{ assets[\"widget.css\"] }}\">";
        let site = Site::new().with("templates/page.html", page).build();
        assert_eq!(linked(&site, "index.html"), ["widget"]);
    }
}
