use crate::fixture::*;

const TWO_CHAINS: &str =
    "position = \"3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4\"";
const WORDS: &str = "prompt = \"P\"\nexplanation = \"E\"";

fn block(tag: &str, body: &str) -> Site {
    Site::new().page("index.md", format!("```{tag}\n{body}\n```\n"))
}

#[test]
fn a_false_claim_fails_at_its_line_with_the_true_answer() {
    let claims =
        "value = 3\nbest = [\"a1a2\"]\nlong_chains = 1\nloops = 1\nsafe_lines = 1\nscore = [1, 0]";
    block("board", &format!("{TWO_CHAINS}\n{claims}"))
        .check()
        .fails_with(&[
            "the value is -5, not 3",
            "index.md:3:9",
            "the best lines are a1a2, b1b2, c1c2, d1d2, a2a3",
            "index.md:4:8",
            "long chains is 2",
            "index.md:5:",
            "loops is 0",
            "safe lines is 0",
            "the score is 0–0",
            "Found 6 errors",
        ]);
}

building_test! {
    fn a_diagram_holds_only_what_can_be_seen() {
        let site = block("board", "position = \"3x3 a1b1 a1a2 b1b2 a2b2\"\nmarks = [\"c1d1\", \"c3\"]").build();
        let page = site.output("index.html");
        assert_eq!(["\"dab-line", "\"dab-box"].map(|class| page.matches(class).count()), [5, 2]);
    }
}

#[test]
fn a_claim_beyond_the_budget_fails() {
    block("board", "position = \"6x6\"\nvalue = 0")
        .check()
        .fails_with(&["cannot be proven", "index.md:3:9"]);
}

#[test]
fn faulty_boards_are_explained() {
    for (body, cause) in [
        ("caption = \"x\"", "`position` is missing"),
        ("position = \"2x2 a1b2\"", "a1b2 is diagonal"),
        ("picture = '''\n+---+\n|   |\n+---+\n'''", "needs an owner"),
        (
            "position = \"2x2\"\nmarks = [\"c3\"]",
            "“c3” is not on this 2x2 board",
        ),
        (
            "position = \"2x2\"\nlabels = { a1 = \"lengthy\" }",
            "does not fit",
        ),
        (
            "position = \"2x2\"\nsteps = [\"a1b1\", \"b1a1: again\"]",
            "step 2: b1a1 repeats a1b1",
        ),
    ] {
        block("board", body)
            .check()
            .fails_with(&[cause, "content/index.md:", "Found 1 error."]);
    }
}

#[test]
fn a_puzzle_must_be_possible_both_to_win_and_to_fail() {
    block("puzzle", &format!("{TWO_CHAINS}\n{WORDS}"))
        .check()
        .fails_with(&["cannot be won", "best play gets 2", "index.md:2:"]);
    block("puzzle", &format!("position = \"1x1 a1b1\"\n{WORDS}"))
        .check()
        .fails_with(&["cannot be failed"]);
    block("puzzle", &format!("{TWO_CHAINS}\ngoal = 0\n{WORDS}"))
        .check()
        .fails_with(&["cannot be failed", "index.md:3:"]);
    block(
        "puzzle",
        &format!("{TWO_CHAINS}\ngoal = \"best\"\nsolutions = []\n{WORDS}"),
    )
    .check()
    .fails_with(&["meet the goal are a1a2"]);
}

building_test! {
    fn a_diagram_is_described_needs_no_script_and_keeps_text_as_text() {
        let printed = Site::empty().run(&["analyse", "3x1 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2", "--level", "easy"]).succeeds().out;
        let body = format!("picture = '''\n{printed}'''\ncaption = \"<b>&\"\nlabels = {{ a1 = \"<i>\" }}\ntint = true\nvalue = -3\nsteps = [\"a1a2\"]");
        let site = block("board", &body).build().expect("index.html", &[
            "Every line is drawn except a1a2, b1b2, c1c2 and d1d2. There is a chain of 3: a1, b1 and c1.",
            "<figcaption role=\"none\">&lt;b&gt;&amp;</figcaption>", "<text>&lt;i&gt;</text>", "P1 drew a1a2.",
        ]);
        assert!(!site.output("index.html").contains("<script"));
    }
}
