use crate::fixture::*;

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
        assert!(site.run(&["build"]).succeeds().out.ends_with("Held back 7 drafts.\n"));
        for (name, bytes) in site.snapshot("public") {
            assert!(!String::from_utf8_lossy(&bytes).contains("secret"), "{name:?}");
        }
        site.expect("out/index.html", &[]).lacks(&["a", "b", "c", "news", "_drafts", "post"]);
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
    for slip in ["darft = true", "drafts = true", "publish = false"] {
        let run = Site::new()
            .page("a.md", format!("+++\n{slip}\n+++"))
            .check()
            .fails_with(&["did you mean"]);
        assert!(!run.err.contains("extra"), "{}", run.err);
    }
    for table in ["extra", "params"] {
        let site = Site::new().page("a.md", format!("+++\n[{table}]\ndraft = true\n+++"));
        site.check()
            .succeeds()
            .reports(&["warning", "does not hold this page back", "a.md:2:"]);
    }
    let section = Site::new()
        .page("a/_index.md", "+++\ndraft = true\n+++")
        .page("a/b.md", "");
    section
        .check()
        .succeeds()
        .reports(&["warning", "the other pages in its folder are published"]);
}
