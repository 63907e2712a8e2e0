//! Tests that a site which is too much for the machine is rejected with a cause, and that large
//! inputs take few resources.

use crate::fixture::*;

fn chain(length: usize, extension: &str, reference: fn(usize) -> String) -> Site {
    let site = Site::new().with(&format!("templates/t{length:05}.{extension}"), "");
    (0..length).fold(site, |site, n| {
        site.with(&format!("templates/t{n:05}.{extension}"), reference(n + 1))
    })
}

fn template(text: impl AsRef<[u8]>) -> Run {
    Site::new().with("templates/page.html", text).check()
}

#[test]
fn chains_of_templates_and_imports_have_limits() {
    let include = |n| format!("{{% include \"t{n:05}.html\" %}}");
    let used = |site: Site| site.with("templates/page.html", include(0)).check();
    used(chain(99, "html", include)).succeeds();
    used(chain(200, "html", include)).fails_with(&[
        "more than 100 deep",
        "templates/t",
        "Found 1 error.",
    ]);
    used(chain(3000, "html", |n| {
        format!("{{%- extends 't{n:05}.html' -%}}")
    }))
    .fails_with(&["more than 100 deep"]);
    used(chain(40, "html", |n| {
        format!("{{% include \"t{n:05}.html\" %}}").repeat(2)
    }))
    .fails_with(&["100000 includes"]);
    let import = |n| format!("import './t{n:05}.js'");
    chain(200, "js", import).check().succeeds();
    chain(10_000, "js", import)
        .check()
        .fails_with(&["more than 200 deep", "templates/t00200.js:1:9"]);
}

#[test]
fn elifs_have_a_limit_which_comments_and_raw_text_do_not_count_towards() {
    let elifs = |count| {
        format!(
            "{{% if false %}}{}{{% endif %}}",
            "{% elif false %}".repeat(count)
        )
    };
    template(elifs(1000).repeat(2)).succeeds();
    template(format!(
        "{{# {0} #}}{{% raw %}}{0}{{% endraw %}}",
        elifs(2000)
    ))
    .succeeds();
    template(elifs(10_000)).fails_with(&["limit of 1000 `elif`s", "templates/page.html:1:16018"]);
}

#[test]
#[ignore = "slow: scripts/test slow runs it"]
fn runaway_loops_are_stopped() {
    for runaway in [
        "{% for a in range(end=100000) %}{% for b in range(end=100000) %}x{% endfor %}{% endfor %}",
        "{% set r = range(end=100000) %}{% for a in r -%}{%- for b in r %}{% endfor %}{% endfor %}",
        "{% component f(n) -%}{% if n > 0 %}{{ <f n={n-1} /> }}{{ <f n={n-1} /> }}{{ <f n={n-1} /> }}{% endif %}{% endcomponent %}{{ <f n={19} /> }}",
        "{% set r = range(end=100000) %}{{ [[b for b in r if b] for a in r] | length }}",
    ] {
        template(runaway).fails_with(&[
            "5 million turns",
            "templates/page.html:1:",
            "Found 1 error.",
        ]);
    }
    let wordy = format!(
        "{{% for a in range(end=100000) %}}{}{{% endfor %}}",
        "x".repeat(1000)
    );
    template(wordy).fails_with(&["page.html is past the limit of 32 MB"]);
}

#[test]
fn a_value_that_keeps_growing_is_stopped_however_it_grows() {
    for runaway in [
        "{% set s = 'x' %}{% for n in range(end=40) %}{% set_global s = s ~ s %}{% endfor %}"
            .to_owned(),
        "{% set s = [1] %}".to_owned() + &"{% set s = [...s, ...s] %}".repeat(40),
        "{{ 'x' | replace(from='x', to=range(end=100000) | join(sep='x'))".to_owned()
            + &" | replace(from='x', to=range(end=100000) | join)".repeat(2)
            + " }}",
    ] {
        template(runaway).fails_with(&[
            "256 MB of memory",
            "templates/page.html",
            "Found 1 error.",
        ]);
    }
}

#[test]
fn counting_loop_iterations_keeps_error_locations() {
    template("{% for a in [1] %}{% for b in [2] %}{{ page.nope }}{% endfor %}{% endfor %}")
        .fails_with(&["page.html:1:45"]);
    template("{% for a in [1] %}{{ a | nope }}{% endfor %}").fails_with(&["page.html:1:26"]);
    template("{% for a in page.nope %}{% endfor %}").fails_with(&["page.html:1:13"]);
}

building_test! {
    fn counting_loop_iterations_does_not_change_the_output() {
        let loops = "{% for k, v in {\"a\": [1, 2]} -%} {{ k }}{{ [n * 2 for n in v if n > 1] | join }}{% endfor %}\
                     {% for c in \"x %} for\" if false else \"yz\" %}{{ c }}{% endfor %}{{ \"for a in b\" }}\
                     {% raw %}{% for a in b %}{% endraw %}";
        let site = Site::new().with("templates/page.html", loops).build();
        assert_eq!(site.output("index.html"), "a4yzfor a in b{% for a in b %}");
    }

    fn a_loop_over_a_table_has_one_order() {
        let site = Site::new().page("index.md", "---\nd: 1\nb: 1\ne: 1\na: 1\nc: 1\nf: 1\n---");
        let template = "{% component key(k) -%} {{ k }} {%- endcomponent %}{% for k, v in page.extra %}{{ <key k={k} /> }}{% endfor %}";
        assert_eq!(site.with("templates/page.html", template).build().output("index.html"), "abcdef");
    }

    fn a_themes_file_is_named_by_all_of_its_content() {
        let names = |last: u8| {
            let site = Site::new().with("templates/film.mp4", [vec![7; 100_000], vec![last]].concat()).build();
            let (name, bytes) = site.snapshot("public/assets").into_iter().find(|(name, _)| name.extension().unwrap() == "mp4").unwrap();
            assert_eq!((bytes.len(), bytes.last()), (100_001, Some(&last)));
            name
        };
        assert_ne!(names(1), names(2));
    }
}

#[test]
fn many_errors_on_one_line_each_get_their_column_and_a_short_excerpt() {
    let links: String = (0..5000).map(|n| format!("é [x](no{n:04}) ")).collect();
    let run = Site::new().page("a.md", links).check().fails_with(&[
        "a.md:1:3\n",
        "a.md:1:69989\n",
        "Found 5000 errors.",
    ]);
    assert!(run.err.len() < 5000 * 700, "{} bytes", run.err.len());
}

#[test]
fn each_bad_value_in_a_list_is_an_error() {
    let settings = "title = 'T'\n[csp]\nimg-src = ['a b', 'https://fine.example', 'self', 7, '']";
    Site::new()
        .with("site.toml", settings)
        .check()
        .fails_with(&[":3:12", ":3:43", ":3:51", ":3:54", "Found 4 errors."]);
    let claim = "```board\nposition = '2x2'\nbest = ['a1b2', 'a1b1', 'z']\n```";
    Site::new().page("a.md", claim).check().fails_with(&[
        "a.md:3:9",
        "a.md:3:25",
        "Found 2 errors.",
    ]);
}
