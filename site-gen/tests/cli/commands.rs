//! Tests `init`, exit statuses, and how the commands treat their output streams.

use std::fs::File;
use std::net::TcpListener;
use std::process::Stdio;

use crate::fixture::*;

building_test! {
    fn the_starter_builds_the_same_with_or_without_its_theme() {
        let (plain, full) = (Site::empty(), Site::empty());
        plain.run(&["init", "."]).succeeds();
        full.run(&["init", ".", "--theme", "--github-pages"]).succeeds();
        assert!(full.path("templates/page.html").exists() && full.path(".github/workflows/pages.yml").exists());
        assert!(!plain.path("templates").exists() && !plain.path(".github").exists());
        assert!(plain.build().expect("rules/index.html", &["2n(n+1)"]).snapshot("public") == full.build().snapshot("public"));
    }

    fn a_busy_port_is_explained() {
        let taken = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = taken.local_addr().unwrap().port().to_string();
        Site::new().run(&["serve", "--port", &port]).fails_with(&[&port, "in use", "--port"]);
    }
}

#[test]
fn init_overwrites_nothing_and_check_writes_nothing() {
    let site = Site::new();
    let before = site.snapshot("");
    site.run(&["init", "."])
        .fails_with(&["would overwrite 2 files"]);
    assert_eq!(site.check().succeeds().out.lines().count(), 1);
    assert_eq!(site.snapshot(""), before);
}

#[test]
fn init_adds_only_an_options_files_to_an_existing_site() {
    let site = Site::new();
    let content = site.snapshot("content");
    site.run(&["init", ".", "--theme", "--github-pages"])
        .succeeds();
    assert!(
        site.path("templates/page.html").exists()
            && site.path(".github/workflows/pages.yml").exists()
    );
    assert_eq!(site.snapshot("content"), content);
    site.run(&["init", ".", "--theme"])
        .fails_with(&["would overwrite"]);
    site.run(&["init", "site.toml"])
        .fails_with(&["site.toml is a file, not a folder"]);
}

#[test]
fn a_mistake_in_the_command_exits_with_2() {
    for arguments in [
        &[][..],
        &["biuld"],
        &["build", "--force"],
        &["analyse", "--level", "best"],
        &["build", "--base-url", "x"],
    ] {
        assert_eq!(Site::new().run(arguments).code, Some(2), "{arguments:?}");
    }
    assert!(
        Site::empty()
            .run(&["--version"])
            .succeeds()
            .out
            .starts_with("site-gen 0.")
    );
}

#[test]
fn a_closed_pipe_causes_no_panic() {
    for (site, code) in [(Site::new(), 0), (Site::empty(), 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut check = site_gen();
        check
            .arg("check")
            .current_dir(site.path(""))
            .stdout(writer.try_clone().unwrap())
            .stderr(Stdio::from(writer));
        assert_eq!(check.status().unwrap().code(), Some(code));
    }
}

#[test]
fn no_color_turns_colour_off() {
    let site = Site::empty();
    let coloured = |no_color| {
        let run = site_gen()
            .arg("check")
            .current_dir(site.path(""))
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output();
        run.unwrap().stderr.contains(&0x1b)
    };
    assert_eq!((coloured(""), coloured("1")), (true, false));
}

#[test]
#[cfg(target_os = "linux")]
fn a_result_that_cannot_be_written_is_a_failure() {
    let site = Site::new().with("positions", "1x1\n");
    for arguments in [
        &["analyse", "--json", "1x1"][..],
        &["analyse", "--json"],
        &["analyse", "1x1"],
        &["check"],
        &["--help"],
    ] {
        let input = File::open(site.path("positions")).unwrap();
        let full = File::create("/dev/full").unwrap();
        let run = site_gen()
            .args(arguments)
            .current_dir(site.path(""))
            .stdin(input)
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(run.status.code(), Some(1), "{arguments:?}");
        assert!(
            String::from_utf8(run.stderr)
                .unwrap()
                .contains("cannot write to standard output")
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_pages_workflow_takes_a_checksum_however_it_was_copied() {
    let site = Site::empty().with("release/site-gen", "");
    site.run(&["init", "site", "--github-pages"]).succeeds();
    let workflow = std::fs::read_to_string(site.path("site/.github/workflows/pages.yml")).unwrap();
    let workflow: serde_json::Value = serde_saphyr::from_str(&workflow).unwrap();
    let download = workflow["jobs"]["publish"]["steps"][0]["run"]
        .as_str()
        .unwrap();
    let bash = |script: &str, checksum: &str| {
        let home = tempfile::tempdir().unwrap();
        let mut bash = std::process::Command::new("bash");
        bash.args(["-ec", script]).current_dir(site.path(""));
        bash.env("HOME", home.path())
            .env("SITE_GEN_SHA256", checksum);
        bash.env(
            "SITE_GEN_URL",
            format!("file://{}", site.path("a.tar.gz").display()),
        );
        bash.output().unwrap()
    };
    let line = bash("tar -czf a.tar.gz release && sha256sum a.tar.gz", "").stdout;
    let line = String::from_utf8(line).unwrap();
    let hex = &line[..64];
    for written in [
        hex,
        &line,
        &format!("sha256:{hex}"),
        &format!(" {}", hex.to_uppercase()),
    ] {
        assert!(bash(download, written).status.success(), "{written}");
    }
    assert!(
        !bash(download, &format!("sha256:{}", "0".repeat(64)))
            .status
            .success()
    );
}
