//! Tests the fenced blocks, and the checking of their claims.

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
        .fails_with(&["too hard to prove", "index.md:3:9"]);
}

#[test]
fn invalid_board_blocks_are_explained() {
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
        let site = block("board", &body).without_search().build().expect("index.html", &[
            "Every line is drawn except a1a2, b1b2, c1c2 and d1d2. There is a chain of 3: a1, b1 and c1.",
            "<figcaption role=\"none\">&lt;b&gt;&amp;</figcaption>", "<text>&lt;i&gt;</text>", "P1 drew a1a2.",
        ]);
        assert!(!site.output("index.html").contains("<script"));
    }
}

#[test]
fn invalid_game_blocks_are_explained() {
    for (body, cause) in [
        ("players = 5", "a game has 2 to 4 players, not 5"),
        (
            "players = 3\nlevel = 'skilled'",
            "Skilled plays only in a game of two",
        ),
        (
            "players = 2\nnames = ['A', 'B', 'C']",
            "there are 3 names for 2 players",
        ),
        (
            &format!("names = ['{}']", "x".repeat(41)),
            "name 1 has more than 40 characters",
        ),
        ("starts = 'amber'", "a game of 2 has no amber player"),
        ("edges = 'finnish'", "swedish"),
        ("size = '1x1'\nedges = 'swedish'", "no line left to draw"),
        ("position = '2x2 a1b2'", "a1b2 is diagonal"),
        ("position = '1x1 icelandic a1b1 b1b2'", "this game is over"),
        (
            "position = '2x2'\nsize = '3x3'",
            "`size` is not what `position` says",
        ),
        (
            "position = '2x2 3p'\nplayers = 4",
            "`players` is not what `position` says",
        ),
        ("hints = 'no'", "hints"),
    ] {
        block("game", body)
            .check()
            .fails_with(&[cause, "content/index.md:", "Found 1 error."]);
    }
}

building_test! {
    fn a_players_name_is_only_text() {
        let site = block("game", "players = 3\nnames = ['<b>\"&', 'Ben']").build();
        let page = site.expect("index.html", &["<span>&lt;b&gt;&quot;&amp;</span>", "<span>Ben</span>", "<span>Mo</span>"]).output("index.html");
        assert!(!page.contains("<b>\""));
    }
}

#[test]
fn a_replays_claims_are_checked_at_their_lines() {
    let game = "game = '2x2 a1b1 (b1c1 a1a2) (b2c2 a1a2) c2c3'";
    block(
        "replay",
        &format!("{game}\n[after]\nstart = {{ value = 2 }}\n'b2c2 a1a2' = {{ score = [0, 0] }}"),
    )
    .check()
    .succeeds();
    for (claim, cause) in [
        ("start = { value = 0 }", "the value is 2, not 0"),
        ("c2c3 = { safe_lines = 1 }", "safe lines is"),
        ("c2c3 = { valeu = 1 }", "unknown key `valeu`"),
        ("a3b3 = { value = 0 }", "the game has no “a3b3”"),
        ("a1a2 = { value = 0 }", "“a1a2” is in 2 variations"),
        ("c2c3 = 1", "`c2c3` is not a table"),
    ] {
        block("replay", &format!("{game}\n[after]\n{claim}"))
            .check()
            .fails_with(&[cause, "index.md:4:", "Found 1 error."]);
    }
    for (body, cause) in [
        ("", "`game` is missing"),
        ("game = '2x2'", "no lines to step through"),
        ("game = '2x2 a1b1 {x'", "never closed"),
        (
            "game = '2x1 3p a1b1'\n[after]\na1b1 = { loops = 0 }",
            "only for games of two",
        ),
    ] {
        block("replay", body)
            .check()
            .fails_with(&[cause, "Found 1 error."]);
    }
}

#[test]
fn a_link_for_a_widget_needs_that_widget_on_its_page() {
    let linking = |fragment: &str| {
        block("analysis", "")
            .page("a.md", format!("[x](index.md#{fragment})"))
            .check()
    };
    linking("position=2x2,a1b1").succeeds();
    linking("study=2x2+a1b1&at=1").succeeds();
    linking("study=2x2+a1b2&at=1").fails_with(&["a1b2 is diagonal"]);
    linking("invite=4x4").fails_with(&["`archive` block"]);
}

building_test! {
    fn a_game_links_only_to_pages_that_have_the_block() {
        let site = block("game", "").page("games.md", "Our club's puzzle. ```daily").build();
        assert!(!site.output("index.html").contains("Today’s puzzle"));
        site.page("mine.md", "~~~daily\n~~~").build().expect("index.html", &["<a href=\"mine/\" class=\"dab-button\">Today’s puzzle</a>"]);
    }
}

building_test! {
    fn widgets_link_to_a_block_that_holds_only_a_comment() {
        let site = block("game", "").page("study.md", "~~~analysis\n# size = \"3x3\"\n~~~").build();
        site.expect("index.html", &["&quot;analysis&quot;:&quot;/study/&quot;"]);
    }
}

#[test]
fn a_nimstring_claim_is_of_the_whole_board_or_of_each_region() {
    let position =
        "position = '3x3 b1b2 a2b2 b2c2 c1d1 d1d2 d2d3 c3d3 b3c3 a2a3 a3a4 a4b4 b4c4 c4d4";
    let check = |more: &str, claim: &str| {
        block("board", &format!("{position}{more}'\nnimstring = {claim}")).check()
    };
    check("", "1").succeeds();
    check("", "[1, 0]").succeeds();
    check(" b1c1", "'loony'").succeeds();
    check("", "0").fails_with(&[
        "the Nimstring value is 1, not 0",
        "index.md:3:",
        "write nimstring = 1",
    ]);
    check(" b1c1", "[1, 0]").fails_with(&["write nimstring = [1,\"loony\"]"]);
    block("board", "position = '10x10'\nnimstring = 0")
        .check()
        .fails_with(&["too hard to prove"]);
}

#[test]
fn progress_needs_puzzles_to_count() {
    block("progress", "")
        .check()
        .fails_with(&["there are no puzzles to count"]);
    let lessons = |folder: &str| {
        block("progress", &format!("folder = '{folder}'")).page("course/one.md", "# One")
    };
    lessons("course")
        .check()
        .fails_with(&["there are no puzzles to count"]);
    lessons("corse")
        .check()
        .fails_with(&["did you mean \"course\"?"]);
}

#[test]
fn a_link_to_a_theme_needs_a_trainer_and_a_theme_that_it_has() {
    let linking = |tag: &str, theme: &str| {
        block(tag, "")
            .page("a.md", format!("[x](index.md#theme={theme})"))
            .check()
    };
    linking("trainer", "loops").succeeds();
    linking("trainer", "lops").fails_with(&["“lops” is not a theme"]);
    linking("daily", "loops").fails_with(&["no trainer"]);
}
