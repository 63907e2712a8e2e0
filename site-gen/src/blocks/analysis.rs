//! Renders the `analysis` block, a board for exploring variations, and the `archive` block, which
//! lists the visitor's games.

use game::site::{AnalysisOptions, AnnotatedGame, LinkTarget, LiveOptions, WidgetSpec, messages};

use super::Blocks;
use crate::fingerprint::fingerprint;
use crate::source::Fields;

/// A position that is solved at once, and in which the lines lead to very different results.
const EXAMPLE: &str = "3x3 a1b1 b1c1 c1d1 a2b2 b2c2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4";

pub(super) fn render(blocks: &mut Blocks<'_>, number: usize, fields: &mut Fields<'_>) -> String {
    let tree = read_game(fields, "position").map(|game| game.written());
    // Visitors' storage is keyed by this name, so the way that it is computed must not change.
    let save = match &tree {
        Some(tree) => fingerprint(
            serde_json::json!([blocks.page().identity(), tree])
                .to_string()
                .as_bytes(),
        ),
        None => "own".to_owned(),
    };
    let options = AnalysisOptions {
        tree: tree.unwrap_or_else(example),
        save,
        opens_links: number == 1,
        places: blocks.places(),
    };
    blocks
        .needs
        .accepted_links
        .extend([LinkTarget::Board, LinkTarget::Analysis]);
    let widget = blocks.widget(WidgetSpec::Analysis(options), format!("_analysis-{number}"));
    format!("<div class=\"dab-block\">{widget}</div>")
}

fn example() -> String {
    let comment = messages::AnalysisExample.text().replace(['\\', '}'], "");
    format!("{EXAMPLE} {{{comment}}}")
}

pub(super) fn render_archive(
    blocks: &mut Blocks<'_>,
    number: usize,
    fields: &mut Fields<'_>,
) -> String {
    if number > 1 {
        fields.reject(
            "",
            "this page has an `archive` block already",
            "keep one: both would open each game by link",
        );
    }
    blocks.needs.accepted_links.push(LinkTarget::Archive);
    let places = blocks.places();
    let spec = match blocks.site.config.relay.clone().filter(|_| places.live) {
        Some(relay) => WidgetSpec::Live(LiveOptions { places, relay }),
        None => WidgetSpec::Archive(places),
    };
    let widget = blocks.widget(spec, format!("_archive-{number}"));
    format!("<div class=\"dab-block\">{widget}</div>")
}

/// Parses the value of `key` as a game, in any of the supported formats.
pub(super) fn read_game(fields: &mut Fields<'_>, key: &'static str) -> Option<AnnotatedGame> {
    let text: String = fields.get_with_example(key, "\"3x3 a1b1 {A comment.} (b2c2) b1c1\"")?;
    let fix = "write the size and then the lines, with {comments} and (variations) after the line that they are about";
    AnnotatedGame::read(&text)
        .map_err(|error| fields.reject(key, error, fix))
        .ok()
}
