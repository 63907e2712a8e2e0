//! Formulas in pages and in blocks, and the text that only looks like one.

use crate::fixture::{Site, building_test};

const PUZZLE: &str = "```puzzle\nposition = \"3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4 a1a2\"\n";

/// Builds a page from each piece of Markdown, and returns the pages' content.
fn render(pages: &[&str]) -> Vec<String> {
    let mut site = Site::new().with("templates/page.html", "<head></head>{{ page.content }}");
    for (number, text) in pages.iter().enumerate() {
        site = site.page(&format!("p{number}.md"), text);
    }
    let site = site.build();
    let content = |number| {
        let html = site.output(&format!("p{number}/index.html"));
        html.split_once("</head>").unwrap().1.trim().to_owned()
    };
    (0..pages.len()).map(content).collect()
}

fn assert_each_has(cases: &[(&str, &str)]) {
    let pages: Vec<_> = cases.iter().map(|case| case.0).collect();
    for ((text, part), html) in cases.iter().zip(render(&pages)) {
        assert!(html.contains(part), "{text:?} gave {html}");
    }
}

building_test! {
    fn each_way_of_writing_a_formula_gives_the_same_mathml() {
        let inline = render(&["So $a*b*c$.", "So $`a*b*c`$.", "So $$a*b*c$$.", r"So \(a*b*c\)."]);
        assert!(inline[0].starts_with("<p>So <math><mi>a</mi><mo"), "{}", inline[0]);
        assert_eq!(inline[0].matches('∗').count(), 2);
        assert_eq!(inline, [inline[0].as_str(); 4]);
        let display = render(&[
            "$$a+b=c$$",
            "$$\na\n+ b\n=\nc\n$$",
            "$$\r\na+b=c\r\n$$\r\n",
            r"\[a+b=c\]",
            "\\[\na+b\n= c\n\\]",
            "```math\na+b=c\n```",
        ]);
        assert!(display[0].contains("<math display=\"block\">"));
        assert_eq!(display, [display[0].as_str(); 6]);
    }

    fn prices_variables_and_escaped_brackets_stay_text() {
        let same = [
            "$5 or $6", "$5-$10", "$5/$6", "US$5 and US$6", "5$ or 6$", "$5 (in US$)", "$HOME/$USER",
            "$HOME$PATH", "$A:$B", "${a}${b}", "$(a)$(b)", "Cost ($) and tax ($)", "From $$ to $$$", "$ x $",
        ];
        let changed = [
            (r"\$x\$", "$x$"),
            (r"\[1\], \[x\], \[^2\] and \[a\_b\]", "[1], [x], [^2] and [a_b]"),
            (r"file\(s\) \(see above\) \(API\) \(2020\)", "file(s) (see above) (API) (2020)"),
            ("**$5**/**$6**", "<strong>$5</strong>/<strong>$6</strong>"),
            ("`$x$` <kbd>$y$</kbd>", "<code>$x$</code> <kbd>$y$</kbd>"),
            ("[$a](https://a.example/$b$)", "<a href=\"https://a.example/$b$\">$a</a>"),
            ("https://a.example/$b$/c", "<a href=\"https://a.example/$b$/c\">https://a.example/$b$/c</a>"),
        ];
        let cases: Vec<_> = same.map(|text| (text, text)).into_iter().chain(changed).collect();
        let pages: Vec<_> = cases.iter().map(|case| case.0).collect();
        for ((_, expected), html) in cases.iter().zip(render(&pages)) {
            assert_eq!(html, format!("<p>{expected}</p>"));
        }
    }

    fn formulas_work_inside_other_markdown() {
        assert_each_has(&[
            ("$5 for $x$, é", "$5 for <math><mi>x</mi></math>, é"),
            ("the $n$th", "</math>th"),
            ("H$_2$O", "H<math>"),
            ("*$x$* [$y$](/)", "<em><math><mi>x</mi></math></em> <a href=\"../\"><math>"),
            (r"\(x\) in \(ABC\)", "<mi>A</mi><mi>B</mi><mi>C</mi>"),
            ("> $$\n> a\n> b\n> $$", "<math display=\"block\"><mi>a</mi><mi>b</mi></math>"),
            ("- one\n  $$\n  a\n  $$\n- two", "</math></span></li>\n<li>two"),
            ("|a|b|\n|-|-|\n|$x|y$|", "<td>$x</td><td>y$</td>"),
            ("|a|\n|-|\n|$\\|x\\|$|", ">|</mo><mi>x</mi>"),
            ("![$x^2$](https://a.example/a.png)", "alt=\"x²\""),
            (r"$\text{<b> \& c}$", "&lt;b&gt;"),
            ("$\\eqref{a}$\n\n$$\\begin{equation}x\\label{a}\\end{equation}$$", "<a href=\"#a\">(1)</a>"),
        ]);
    }

    fn a_percent_sign_hides_nothing_unless_it_starts_a_comment() {
        let typed = render(&[r"$25% \times 80$", r"$p% = 3$", "$$\n25 % = x\n$$", "$$\nx % so\n= y\n$$"]);
        let clean = render(&[r"$25\% \times 80$", r"$p\% = 3$", r"$$25\% = x$$", "$$x = y$$"]);
        assert_eq!(typed, clean);
        assert!(typed[0].contains("<mn>80</mn>"), "{}", typed[0]);
    }

    fn spaces_inside_the_signs_are_allowed_around_what_can_only_be_latex() {
        let pages = render(&[r"$\frac{1}{2}$", r"$\frac{1}{2} $", r"$ \frac{1}{2} $"]);
        assert_eq!(pages, [pages[0].as_str(); 3]);
    }

    fn common_commands_that_the_converter_lacks_work() {
        assert_each_has(&[
            (r"$\boxed{x}$", "border-"),
            (r"$\textcolor{red}{x}$", "color:#"),
            (r"$\mbox{a b}$", "<mtext>a"),
            (r"$\LaTeX \TeX$", "<mtext>LaTeX"),
            (r"$\sum_{\substack{a \\ b}}$", "</mtr><mtr>"),
            (r"$$x \tag{7}$$", "(7)"),
            (r"$$\begin{split}a &= b\end{split}$$", "<mtable"),
        ]);
    }

    fn headings_keep_their_ids_and_summaries_are_readable() {
        let faq = "# The $\\frac{a+b}{2}$ rule\n\n## Is $a*b$ or $c*d$ $\\pi$?\n\nIt is $x_1^2 \\le \\sqrt{2}$.";
        let news = "+++\ntitle = 'On $n^2$'\ndate = 2026-01-01\n+++\nSee $-2^{n+1}$.";
        Site::new()
            .with("site.toml", "title = \"Test\"\nbase_url = \"https://a.example/\"\n")
            .page("faq.md", faq)
            .page("news/one.md", news)
            .build()
            .expect("faq/index.html", &[
                "<title>The (a + b)/2 rule",
                "id=\"the-frac-a-b-2-rule\"",
                "id=\"is-ab-or-cd-pi\"",
                "It is x₁² ≤ √2.",
            ])
            .expect("atom.xml", &["On n²", "See −2ⁿ⁺¹."]);
    }

    fn only_a_page_with_a_formula_loads_its_styles() {
        let site = Site::new()
            .with("site.toml", "title = \"Test\"\noffline = true\n")
            .page("price.md", "$5 or $6")
            .build();
        assert!(!site.output("price/index.html").contains("formulas."));
        assert!(!site.output("offline.json").contains("formulas."));
        site.page("sum.md", "$x$")
            .build()
            .expect("sum/index.html", &["assets/formulas."])
            .expect("offline.json", &["assets/formulas."]);
    }

    fn blocks_show_formulas_and_labels_stay_text() {
        let x = "<math><msup><mi>x</mi><mn>2</mn></msup></math>";
        let puzzle = format!("{PUZZLE}prompt = 'Take $x^2$.'\nexplanation = 'As $x^2$.'\n```");
        let replay = "```replay\ngame = '3x3 a1b1'\ncaption = 'On $x^2$'\n```";
        assert_each_has(&[
            ("```board\nposition = '3x3'\ncaption = '<b> \\$1 $x^2$'\n```", &format!("&lt;b&gt; $1 {x}")),
            ("```board\nposition = '3x3'\nsteps = ['a1b1: So $x^2$']\n```", &format!("So {x}")),
            (&puzzle, &format!("Take {x}.")),
            (&puzzle, &format!("As {x}.")),
            (replay, &format!("On {x}</figcaption>")),
            (replay, "aria-label=\"On x²\""),
        ]);
        Site::new().with("data/t.csv", "a\n1\n").page("index.md", "```table\nfile = 't.csv'\ncaption = 'On $x^2$'\n```")
            .build().expect("index.html", &[&format!("On {x}</caption>"), "assets/formulas."]);
    }
}

#[test]
fn a_bad_formula_is_an_error_at_its_place() {
    let check = |text: &str| Site::new().page("a.md", text).check();
    check("Text.\n\nSo $1 + \\oops$.").fails_with(&["unknown command", "a.md:3:9"]);
    check("> $$\n> 1 +\n> \\oops\n> $$").fails_with(&["unknown command", "a.md:3:3"]);
    check("- ```math\n  1 +\n  \\oops\n  ```").fails_with(&["unknown command", "a.md:3:3"]);
    check("Text.\n\n$$\nx\n\nMore.").fails_with(&["not closed", "a.md:3:"]);
    let board = |line: &str| check(&format!("```board\nposition = '3x3'\n{line}\n```"));
    board("caption = '$\\oops$'").fails_with(&["unknown command", "a.md:3:11"]);
    board("caption = \"$2 \\times 3$\"").fails_with(&["loses its backslashes", "a.md:3:11"]);
    board("steps = [\"a1b1: $\\frac12$\"]").fails_with(&["loses its backslashes"]);
    board("caption = \"$\\sqrt2$\"").fails_with(&["caption = '$\\sqrt2$'"]);
    board("caption = \"$2 \\\\times 3$\"").succeeds();
}

#[test]
fn a_formula_past_a_limit_is_refused() {
    let check = |latex: String| Site::new().page("a.md", format!("$${latex}$$")).check();
    check("x".repeat(5001)).fails_with(&["longer than 5000 bytes"]);
    check("{".repeat(5000)).fails_with(&["cannot be read"]);
    check("\\sqrt".repeat(990) + "2").fails_with(&["nested more than 36 deep"]);
}
