//! Renders the `replay` block: an annotated game that visitors step through.

use game::site::{AnnotatedGame, caption_html};

use super::{Blocks, analysis, claims};
use crate::source::Fields;

pub(super) fn render(
    blocks: &mut Blocks<'_>,
    number: usize,
    fields: &mut Fields<'_>,
) -> Option<String> {
    let game = analysis::read_game(fields, "game");
    if !fields.has("game") {
        fields.require("game", "\"3x3 a1b1 {A comment.} b1c1\"");
    }
    let caption = blocks.rich_text(fields, "caption").unwrap_or_default();
    let names: Option<Vec<String>> = fields.get_with_example("names", "[\"Ada\", \"Ben\"]");
    let is_tinted = fields.get_with_example("tint", "true").unwrap_or(false);
    fields.table("after", |after| {
        after.each_table(|moves, claims| check_claims(blocks, game.as_ref(), moves, claims));
    });

    let mut game = game?;
    if let Err(error) = game.set_names(&names.unwrap_or_default()) {
        fields.reject(error.key, error.message, error.fix);
    }
    if !game.has_lines() {
        fields.reject(
            "game",
            "there are no lines to step through",
            "add some, or show it in a `board` block",
        );
    }
    let widget = blocks.widget(
        game.replay(caption.plain.clone(), is_tinted),
        format!("_replay-{number}"),
    );
    let caption = match caption.plain.is_empty() {
        true => String::new(),
        false => caption_html(&caption),
    };
    Some(format!(
        "<figure class=\"dab-replay-block\">{widget}{}{caption}</figure>",
        game.static_diagrams(is_tinted)
    ))
}

/// Checks the claims about one position of the game. `moves` is the moves that lead to that
/// position, or `start`.
fn check_claims(
    blocks: &Blocks<'_>,
    game: Option<&AnnotatedGame>,
    moves: &str,
    claims: &mut Fields<'_>,
) -> Result<(), (String, &'static str)> {
    let lines = if moves == "start" { "" } else { moves };
    let position = game.map(|game| game.position_after(lines)).transpose();
    let known = position.as_ref().ok().and_then(Option::as_ref);
    claims::check(blocks.site.proofs, claims, known);
    claims::check_score(claims, known);
    let fix = if game.is_some_and(|game| game.position().is_err()) {
        "claims are only for games of two: remove this one"
    } else {
        "name a line of the game, or a run of them that tells its variation from the others"
    };
    position.map(drop).map_err(|error| (error, fix))
}
