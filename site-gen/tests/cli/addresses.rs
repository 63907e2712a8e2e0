//! Tests where pages are published: slugs, permalinks, aliases, folder indexes, and links written
//! for other generators.

use crate::fixture::*;

fn leads_to(url: &str) -> String {
    format!("content=\"0; url={url}\"")
}

building_test! {
    fn slug_and_permalink_move_a_page_and_links_follow() {
        Site::new()
            .page("index.md", "[1](news/a.md#top) [2](/news/first/) [3](@/news/b/index.md) [4](c.md) [5](_posts/2026-03-04-d.md)")
            .page("news/a.md", "---\nslug: first\n---")
            .page("news/b/index.md", "---\nslug: second\n---\n![p](p.png)")
            .page("news/b/p.png", "")
            .page("c.md", "---\npermalink: /about/us.html\nslug: unused\n---\n[home](index.md)")
            .page("_posts/2026-03-04-d.md", "---\npermalink: /:year/:month/:title/\n---")
            .build()
            .expect("index.html", &["\"news/first/#top\">1", "\"news/first/\">2", "\"news/second/\">3", "\"about/us.html\">4", "\"2026/03/d/\">5"])
            .expect("news/second/index.html", &["src=\"../b/p.png\""])
            .expect("about/us.html", &["\"../\">home"])
            .lacks(&["news/a", "c", "_posts"]);
    }

    fn aliases_write_redirects_which_links_and_the_sitemap_skip() {
        let site = Site::new()
            .with("site.toml", "title = 'T'\nbase_url = 'https://example.org/sub/'")
            .page("index.md", "[1](/old/#a)")
            .page("news/a.md", "+++\ntitle = '<b>'\naliases = ['/old', '/old/', 'beside', 'x/y.html', '/news/a/']\n+++\n# A")
            .page("b.md", "---\nredirect_from: was/\n---")
            .build()
            .expect("index.html", &["\"news/a/#a\">1"])
            .expect("old/index.html", &[&leads_to("../news/a/"), "canonical\" href=\"https://example.org/sub/news/a/\"", "&lt;b&gt;"])
            .expect("news/beside/index.html", &[&leads_to("../a/")])
            .expect("x/y.html", &[&leads_to("../news/a/")])
            .expect("was/index.html", &[&leads_to("../b/")]);
        assert_eq!(site.output("sitemap.xml").matches("<loc>").count(), 3);
    }

    fn jekylls_placeholders_each_have_their_own_rule() {
        for (keys, output) in [
            ("permalink: /:title/", "Club_Night-v1.2"),
            ("permalink: /:slug/", "club-night-v1-2"),
            ("permalink: /:name/", "2026-03-04-club-night-v1-2"),
            ("permalink: /:title/:slug/:name/\nslug: My Day!", "My-Day!/my-day/2026-03-04-club-night-v1-2"),
            ("permalink: /:categories/:short_year_:i_month/:y_day/\ncategories: [Club, blog]", "blog/club/26_3/063"),
        ] {
            let site = Site::new().page("blog/_posts/2026-03-04-Club_Night v1.2.md", format!("---\n{keys}\n---"));
            site.build().expect(&format!("{output}/index.html"), &[]);
        }
    }

    fn an_alias_leads_from_where_hugo_and_zola_would_each_have_put_it() {
        Site::new()
            .page("news/a.md", "---\naliases: [old, older/a, ../up, faq]\n---")
            .page("news/b.md", "---\npermalink: /moved/b/\naliases: [was]\n---")
            .page("faq.md", "Stays")
            .build()
            .expect("news/old/index.html", &[&leads_to("../a/")])
            .expect("old/index.html", &[&leads_to("../news/a/")])
            .expect("news/older/a/index.html", &[&leads_to("../../a/")])
            .expect("older/a/index.html", &[&leads_to("../../news/a/")])
            .expect("up/index.html", &[&leads_to("../news/a/")])
            .expect("moved/was/index.html", &[&leads_to("../b/")])
            .expect("faq/index.html", &["Stays"]);
    }

    fn translations_may_have_the_same_alias() {
        Site::new()
            .with("site.toml", "title = 'T'\n[languages.de]")
            .page("faq.md", "---\naliases: [/help/]\n---")
            .page("faq.de.md", "---\naliases: [/help/, /hilfe/, /de/alt/]\n---")
            .build()
            .expect("help/index.html", &[&leads_to("../faq/")])
            .expect("de/help/index.html", &[&leads_to("../faq/"), "lang=\"de\""])
            .expect("hilfe/index.html", &[&leads_to("../de/faq/")])
            .expect("de/alt/index.html", &[&leads_to("../faq/")]);
    }

    fn an_alias_never_hides_the_folder_of_its_name() {
        let site = Site::new().page("about.md", "---\naliases: [/about.html]\n---").build();
        assert!(site.path("public/about.html").is_dir());
        site.expect("about.html/index.html", &[&leads_to("../about/")]);
    }

    fn a_readme_or_section_becomes_its_folders_index_and_its_old_url_redirects() {
        for name in ["README", "readme", "_index", "_INDEX"] {
            let site = Site::new().without("content/index.md").page(&format!("{name}.md"), format!("[a](a/{name}.md#x) [b](a/)"));
            let site = site.page(&format!("a/{name}.md"), "# X");
            assert_eq!(site.run(&["build"]).succeeds().err, "");
            site.expect("index.html", &["\"a/#x\">a", "\"a/\">b"]).expect(&format!("a/{name}/index.html"), &[&leads_to("../")]);
        }
    }

    fn a_readme_gives_way_to_any_other_page_for_its_folder() {
        for (rival, text) in [("a/index.md", "rival"), ("a.md", "rival"), ("a/index.html", "rival"), ("a/_index.md", "rival"), ("b.md", "---\npermalink: /a/\n---\nrival")] {
            let site = Site::new().page("a/README.md", "stays").page(rival, text).build();
            site.expect("a/index.html", &["rival"]).expect("a/README/index.html", &["stays"]);
        }
    }

    fn links_written_for_another_generator_find_their_page() {
        let links = "[1](faq.html) [2](/blog/2026/03/04/night.html) [3](/docs/setup/) [4](/old) [5](/my-page/)";
        Site::new()
            .page("index.md", links)
            .page("faq.md", "")
            .page("_posts/2026-03-04-night.md", "")
            .page("_docs/setup.md", "")
            .page("_config.yml", "collections:\n  docs:\n    output: true")
            .page("old.html", "")
            .page("My Page.md", "")
            .build()
            .expect("index.html", &["\"faq/\">1", "\"_posts/2026-03-04-night/\">2", "\"_docs/setup/\">3", "\"old.html\">4", "\"My%20Page/\">5"]);
    }

    fn tags_that_only_give_an_address_or_an_id_are_read() {
        let page = "[1]({{ site.baseurl }}/faq/) [2]({{site.url}}{{site.baseurl}}{% link faq.md %}#old) [3]({% post_url 2026-03-04-a %}) \
                    [4]({{< ref \"faq.md\" >}}) <a href=\"{{ '/faq/' | relative_url }}\">5</a> [6][six] ![7](/docs/a.png) ![8](/b.png) \
                    `[9]({{ site.url }})`\n\n[six]: {{ site.baseurl }}";
        let site = Site::new().page("index.md", page).page("faq.md", "# FAQ\n{: #old}\n\nText").page("_posts/2026-03-04-a.md", "");
        let site = site.page("_docs/a.png", "").page("static/b.png", "");
        assert_eq!(site.run(&["build"]).succeeds().err, "");
        site.expect("faq/index.html", &["</h1>\n<span id=\"old\"></span>\n<p>Text"])
            .expect("index.html", &[
                "\"faq/\">1", "\"faq/#old\">2", "\"_posts/2026-03-04-a/\">3", "\"faq/\">4", "\"faq/\">5", "\"./\">6",
                "\"_docs/a.png\"", "\"static/b.png\"", "<code>[9]({{ site.url }})</code>",
            ])
            .page("b.md", "é [x]({{ site.baseurl }}/gone/)")
            .check()
            .fails_with(&["no `/gone/`", "b.md:1:3", "[x]({{ site.baseurl }}/gone/)"]);
    }

    fn tags_in_prose_stay_as_written() {
        let page = "## Use src=\"{{ site.url }}\"\n\nAs [a]: {{ site.url }}\n\n<pre>href=\"{{ site.baseurl }}\"</pre>";
        let parts = ["id=\"use-src-site-url\"", "[a]: {{ site.url }}", "href=\"{{ site.baseurl }}\""];
        Site::new().page("index.md", page).build().expect("index.html", &parts);
    }

    fn a_folders_page_links_from_its_folder() {
        let site = Site::new().page("about.md", "").page("a/about.md", "").page("a/_index.md", "[up](../) [it](../about/)");
        site.page("b/README.md", "[up](../) [post]({% post_url 2026-01-01-x %})")
            .page("blog/_posts/2026/2026-01-01-x.md", "")
            .page("2026-01-02-c/index.md", "---\npermalink: /:day/:title/\n---")
            .page("d/README.md", "")
            .page("d/index.htm", "")
            .build()
            .expect("a/index.html", &["\"../\">up", "\"../about/\">it"])
            .expect("b/index.html", &["\"../\">up", "2026-01-01-x/\">post"])
            .expect("02/c/index.html", &[])
            .lacks(&["d/index.html"]);
    }

    fn broken_links_can_be_warnings_but_other_errors_cannot() {
        let site = Site::new().page("a.md", "[a](gone.md) ![b](no.png) [c](/#none)").with("templates/site.css", "a{b:url(no.png)}");
        site.check().fails_with(&["Found 4 errors."]);
        let lenient = ["build", "--broken-links", "warn"];
        site.run(&lenient).succeeds().reports(&["warning", "a.md:1:1", "Found 4 warnings."]);
        let site = site.expect("a/index.html", &["href=\"gone.md\""]).page("b.md", "---\ntitel: x\n---\n[a](javascript:go())");
        site.run(&lenient).fails_with(&["Found 2 errors."]);
    }
}

#[test]
fn a_link_that_could_mean_two_pages_is_broken() {
    let site = Site::new()
        .page("a.md", "[a](/night/)")
        .page("2025-01-01-night.md", "");
    site.check().succeeds();
    site.page("2026-01-01-night.md", "")
        .check()
        .fails_with(&["no `/night/`"]);
}

#[test]
fn a_clash_is_reported_at_the_key_that_made_it() {
    let site = Site::new()
        .page("z.md", "")
        .page("a.md", "---\npermalink: /z/\n---");
    let site = site.page("b.md", "---\naliases:\n  - /fine/\n  - /z/\n---");
    site.check().fails_with(&[
        "content/z.md and content/a.md",
        "a.md:2:12",
        "a redirect to content/b.md",
        "b.md:4:5",
    ]);
}

#[test]
fn a_site_whose_home_page_is_a_draft_gets_a_warning() {
    let site = Site::new()
        .page("index.md", "+++\ndraft = true\n+++")
        .page("a.md", "");
    site.check()
        .succeeds()
        .reports(&["warning", "no home page", "Found 1 warning."]);
}

#[test]
#[cfg(unix)]
fn names_that_windows_or_netlify_would_lose_get_a_warning() {
    for name in ["aux.md", "a/COM1.tar.gz", "why?.md", "a:b.png", "end./a.md"] {
        let run = Site::new().page(name, "").check().succeeds();
        run.reports(&["warning: Windows cannot hold", name]);
    }
    let both = Site::new()
        .page("about.md", "")
        .page("about.html", "")
        .page("auxiliary.md", "");
    both.check().succeeds().reports(&[
        "Netlify shows /about.html in place of /about/",
        "Found 1 warning.",
    ]);
}
