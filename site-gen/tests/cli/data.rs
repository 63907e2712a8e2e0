//! Tests of `data/`, the `table` block and the owner's own blocks.

use crate::fixture::*;

fn with_table(csv: impl AsRef<[u8]>) -> Site {
    Site::new()
        .with("data/r.csv", csv)
        .page("t.md", "```table\nfile = 'r.csv'\n```")
}

fn table_of(csv: impl AsRef<[u8]>) -> String {
    let html = with_table(csv).build().output("t/index.html");
    html[html.find("<thead>").unwrap()..html.find("</table>").unwrap()].to_owned()
}

fn with_block(template: &str, body: &str) -> Site {
    Site::new()
        .with("templates/blocks/card.html", template)
        .page("a.md", format!("# A\n\n```card\n{body}\n```"))
}

building_test! {
    fn a_csv_gives_one_table_however_it_was_saved() {
        let clean = table_of("Name,Points\nZoë,\"1,5\"\nBen,\n");
        assert!(clean.contains("<tr><td>Zoë</td><td class=\"right\">1,5</td></tr>"), "{clean}");
        for saved in [
            "Name;Points\r\nZoë;1,5\r\nBen;\r\n",
            "\u{feff}Name\tPoints\rZoë\t1,5\rBen",
            "sep=|\nName|Points\nZoë|1,5\nBen",
            "\nName ; Points;;\n;;;\nZoë; 1,5;;\n\nBen;;;;;\n;;;\n",
            ";Spring, 2026;\n;;\n;Name;Points\n;Zoë;1,5\n;Ben;",
        ] {
            assert_eq!(table_of(saved), clean, "{saved:?}");
        }
        assert_eq!(table_of(utf16("\u{feff}Name\tPoints\r\nZoë\t1,5\r\nBen\t", u16::to_le_bytes)), clean);
    }

    fn a_title_may_stand_above_a_header_of_rounds() {
        let page = |csv| with_table(csv).build().output("t/index.html");
        let titled = page("Spring cup,,,\nName,1,2,Total\nAda,3,5,8");
        assert!(titled.contains("Spring cup</caption><thead><tr><th>Name</th>"), "{titled}");
        assert!(!page("Name,,\nAda,3,5").contains("<caption"));
    }

    fn a_column_of_mostly_numbers_is_aligned_right() {
        let table = table_of("A;B\n1,5E+03;1\n12%;x\nabsent;7b");
        assert!(table.contains("<th class=\"right\">A</th><th>B</th>"), "{table}");
    }

    fn a_table_shows_its_chosen_columns_as_text_and_its_file_is_not_published() {
        let site = with_table("Spring,,\nName,Mail,Won\n\"<b>*A*</b>\n{{ x }}\",secret@example.org,-3 €\nB,,–")
            .page("t.md", "> ```table\n> file = 'data/r.csv'\n> columns = ['Won', 'Name']\n> ```")
            .build()
            .expect("t/index.html", &["<caption>Spring</caption>", "<td class=\"right\">-3 €</td><td>&lt;b&gt;*A*&lt;/b&gt;<br>{{ x }}</td>", "assets/table."]);
        assert!(!site.output("index.html").contains("assets/table."));
        assert!(site.snapshot("public").values().all(|bytes| !String::from_utf8_lossy(bytes).contains("secret@")));
        site.run(&["build", "--out", "data/out"]).fails_with(&["overlaps", "data"]);
    }

    fn an_unused_data_folder_and_a_table_of_code_change_nothing() {
        let site = Site::new().with("data/bad.json", "{").with("data/x.xml", [0xff, 0]).page("a.md", "```table\n| file | a=b |\n```");
        assert_eq!(site.check().succeeds().err, "");
        site.build().expect("a/index.html", &["language-table", "| file | a=b |"]);
        Site::new().with("data", "a file").build();
    }

    fn an_owners_block_has_its_keys_and_the_page_as_variables() {
        with_block("<p>{{ who }}|{{ scores[1] }}|{{ page.title }}|{{ site.title }}|<a href=\"/\">x</a></p>", "who = '<Ada>'\nscores = [1, 2]")
            .build()
            .expect("a/index.html", &["<p>&lt;Ada&gt;|2|A|Test|<a href=\"../\">x</a></p>"]);
    }

    fn templates_read_each_format_as_text() {
        for (name, text) in [
            ("p.csv", "name;won\n<i>;no"),
            ("club/p.yml", "- name: <i>\n  won: no"),
            ("p.JSON", "\u{feff}[{\"name\": \"<i>\", \"won\": \"no\"}]"),
        ] {
            with_block("{% for row in data(file=file) %}[{{ row.name }} {{ row.won }}]{% endfor %}", &format!("file = '{name}'"))
                .with(&format!("data/{name}"), text)
                .build()
                .expect("a/index.html", &["[&lt;i&gt; no]"]);
        }
        Site::new()
            .with("data/club.toml", "since = 2026-03-04")
            .with("templates/footer.html", "{% set club = data(file='club.toml') %}[{{ club.since }}]")
            .build()
            .expect("index.html", &["[2026-03-04]"]);
    }

    fn a_built_in_block_is_not_replaced() {
        let site = Site::new().with("templates/blocks/pages.html", "MINE").page("index.md", "```pages\n```").page("a.md", "# A");
        site.check().succeeds().reports(&["`pages` is a built-in block", "templates/blocks/pages.html"]);
        site.build().expect("index.html", &["cards pages"]);
    }

    fn a_replay_takes_names() {
        let replay = |names: &str| Site::new().page("a.md", format!("```replay\ngame = '2x2 a1b1 b1c1'\nnames = {names}\n```"));
        replay("['<Ada>', 'Ben']").build().expect("a/index.html", &["1. &lt;Ada&gt; a1b1", "2. Ben b1c1"]);
        replay("['A', 'B', 'C']").check().fails_with(&["3 names for 2 players", "a.md:3:9"]);
    }
}

#[test]
fn a_csv_that_cannot_be_read_is_an_error_with_its_place() {
    let wide = format!("{}\n{}", "a,".repeat(2000), "b\n".repeat(2000));
    for (csv, parts) in [
        (
            &b"Name\nZo\xeb"[..],
            ["Windows-1252", "data/r.csv:2:3", "CSV UTF-8"],
        ),
        (
            b"a,b\n\n1,2,3",
            ["3 cells", "data/r.csv:3:1", "double quotes"],
        ),
        (
            b"Name\nLovelace, Ada",
            ["2 cells", "data/r.csv:2:1", "double quotes"],
        ),
        (
            b"a,b\n1,\"2\n3,4\n",
            ["never closed", "data/r.csv:2:1", "end the cell"],
        ),
        (b";;\n", ["empty", "data/r.csv", "first line"]),
        (
            wide.as_bytes(),
            ["1 million cells", "data/r.csv", "split it"],
        ),
    ] {
        with_table(csv).check().fails_with(&parts);
    }
}

#[test]
fn a_tables_keys_are_checked() {
    for (body, parts) in [
        ("file = 'r'", ["t.md:2:8", "did you mean \"r.csv\""]),
        ("file = '../site.toml'", ["has no file", "t.md:2:8"]),
        ("fille = 'r.csv'", ["unknown key `fille`", "`file`"]),
        (
            "file = 'r.csv'\ncolumns = ['Nmae']",
            ["t.md:3:12", "did you mean \"Name\""],
        ),
    ] {
        with_table("Name\nAda")
            .page("t.md", format!("```table\n{body}\n```"))
            .check()
            .fails_with(&parts);
    }
}

#[test]
fn a_mistake_in_a_data_file_is_reported_in_that_file() {
    for (name, text, place) in [
        ("d.json", "[\n1,\n]", "data/d.json:3:1"),
        ("d.toml", "a = 1\nb = ?", "data/d.toml:2:"),
        ("d.yaml", "a: 1\na: 2", "data/d.yaml:2:1"),
        ("d.csv", "a,a\n1,2", "data/d.csv:1:1"),
    ] {
        let site = with_block("{{ data(file=file) }}", &format!("file = '{name}'"));
        site.with(&format!("data/{name}"), text)
            .check()
            .fails_with(&[place, "card.html:1:4"]);
    }
}

#[test]
fn mistakes_in_an_owners_block_have_their_places() {
    with_block("\n{{ who }}", "woh = 1").check().fails_with(&[
        "does not use `woh`",
        "a.md:4:1",
        "a.md:3:1",
        "card.html:2:4",
    ]);
    with_block("<a href=\"/gone/\"></a>", "")
        .check()
        .fails_with(&["broken link", "card.html:1:10"]);
    with_block("x", "")
        .page("b.md", "```crad\n```")
        .check()
        .succeeds()
        .reports(&["b.md:1:1", "did you mean `card`"]);
    let endless =
        "{% for a in range(end=9999) %}{% for b in range(end=9999) %}{% endfor %}{% endfor %}";
    with_block(endless, "")
        .check()
        .fails_with(&["5 million turns", "card.html:1:"]);
}
