//! Tests that writing a site harms no other file, and recovers from a failed or interrupted build.

use std::fs;

use crate::fixture::*;

#[test]
#[cfg(unix)]
fn an_output_folder_that_touches_the_sources_is_refused() {
    let site = Site::empty()
        .with("site/site.toml", "title = 'T'")
        .with("site/content/index.md", "")
        .with("shared/note.md", "")
        .link("site/content/shared", "../../shared")
        .link("to-content", "site/content")
        .link("to-root", "site")
        .link("dangling", "site/templates/later");
    let before = site.snapshot("");
    let folders = [
        ".",
        "site",
        "site/content",
        "site/content/x",
        "site/templates",
        "site/x/../content",
        "to-content/x",
        "to-root",
        "dangling",
        "shared",
    ];
    for out in folders {
        site.run(&["build", "--root", "site", "--out", out])
            .fails_with(&["the output folder"]);
    }
    assert_eq!(site.snapshot(""), before);
}

#[test]
#[cfg(unix)]
fn files_and_links_that_site_gen_did_not_write_are_never_overwritten() {
    Site::new()
        .with("public/index.html", "mine")
        .run(&["build"])
        .fails_with(&["index.html is in the way"]);
    let site = Site::new()
        .page("faq.md", "")
        .link("public/faq", "../content");
    site.run(&["build"]).fails_with(&["symbolic link"]);
    assert!(!site.path("content/index.html").exists());
}

#[test]
#[cfg(no_widget)]
fn a_site_is_never_written_without_its_game() {
    let site = Site::new();
    site.run(&["build"]).fails_with(&["rustup target add"]);
    assert!(!site.path("public").exists());
}

building_test! {
    fn only_what_an_earlier_build_wrote_is_deleted() {
        let site = Site::new()
            .with("public/CNAME", "mine")
            .page("CNAME", "mine")
            .page("old/deep.md", "")
            .page("kept.md", "")
            .build()
            .with("public/.git/HEAD", "ref")
            .with("public/kept/notes.txt", "mine")
            .without("content/CNAME")
            .without("content/old/deep.md")
            .without("content/kept.md")
            .build()
            .expect("CNAME", &["mine"])
            .expect(".git/HEAD", &["ref"])
            .expect("kept/notes.txt", &["mine"]);
        assert!(!site.path("public/old").exists() && !site.path("public/kept/index.html").exists());
    }

    fn a_tampered_manifest_reaches_nothing_outside() {
        let site = Site::new().with("public/.git/HEAD", "ref");
        let list = format!("#\n../site.toml\n{}\n.git/HEAD\n", site.path("content/index.md").display());
        site.with("public/.site-gen-files", list).build().build().expect(".git/HEAD", &["ref"]);
    }

    fn a_file_and_a_folder_can_swap_places() {
        let site = Site::new().page("x", "file").build().without("content/x").page("x.md", "page").build().expect("x/index.html", &["page"]);
        site.without("content/x.md").page("x", "file").build().expect("x", &["file"]);
    }

    fn errors_leave_the_last_good_site() {
        let site = Site::new().build().page("index.md", "changed").page("bad.md", "[x](y)");
        let before = site.snapshot("public");
        site.run(&["build"]).fails_with(&["broken link"]);
        assert_eq!(site.snapshot("public"), before);
    }

    fn a_write_that_fails_leaves_the_last_good_site_and_claims_no_name() {
        // The shell's limit on a file's size stands in for a full disk. Unless its signal is
        // ignored, it kills the build.
        for trap in ["trap '' XFSZ;", ""] {
            let site = Site::new().page("big.bin", "good").build();
            let before = site.snapshot("public");
            let site = site.page("big.bin", vec![7; 4 << 20]).page("notes.txt", "new").page("index.md", "changed");
            let script = format!("{trap} ulimit -f 1024; exec \"$0\" build");
            let failed = std::process::Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_site-gen")]).current_dir(site.path("")).output();
            assert!(!failed.unwrap().status.success());
            let mut after = site.snapshot("public");
            after.retain(|name, _| !(trap.is_empty() && name.starts_with(".site-gen-staging")));
            assert_eq!(after, before);
            site.without("content/notes.txt").with("public/notes.txt", "mine").build()
                .expect("notes.txt", &["mine"]).expect("index.html", &["changed"]).lacks(&[".site-gen-staging"]);
        }
    }

    fn a_build_that_stopped_while_moving_files_owns_only_those_that_it_moved() {
        Site::new().build()
            .with("public/.site-gen-staging/names", "#\nmoved.txt\nwaiting.txt\n")
            .with("public/.site-gen-staging/files/waiting.txt", "")
            .with("public/moved.txt", "ours")
            .with("public/waiting.txt", "mine")
            .build()
            .expect("waiting.txt", &["mine"])
            .lacks(&["moved.txt", ".site-gen-staging"]);
    }

    fn the_next_build_repairs_an_interrupted_one_byte_for_byte() {
        let interrupted = Site::new().page("a.md", "A").page("b.md", "B").page("c/d.md", "D").build();
        fs::write(interrupted.path("public/a/index.html"), "<!doc").unwrap();
        let repaired = interrupted
            .with("public/.site-gen-files.tmp", "half")
            .without("public/b/index.html")
            .without("public/c/d/index.html")
            .without("content/c/d.md")
            .build();
        assert_eq!(repaired.snapshot("public"), Site::new().page("b.md", "B").page("a.md", "A").build().snapshot("public"));
        assert!(!repaired.path("public/c").exists());
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_in_the_output_folder_is_refused_and_never_opened() {
    for pipe in ["index.html", ".site-gen-files", "faq"] {
        let site = Site::new()
            .page("faq.md", "")
            .with("public/.site-gen-files", "#\nindex.html\nfaq\n");
        let path = site.path("public").join(pipe);
        let _ = fs::remove_file(&path);
        assert!(
            std::process::Command::new("mkfifo")
                .arg(path)
                .status()
                .unwrap()
                .success()
        );
        site.run(&["build"])
            .fails_with(&[&format!("{pipe} is in the way")]);
    }
}
