//! The `game` block.

use game::site::{Blueprint, GameOptions, Setup};

use super::{Blocks, privacy};
use crate::assets::fingerprint;
use crate::source::Fields;

pub(super) fn render(blocks: &mut Blocks<'_>, number: usize, fields: &mut Fields<'_>) -> String {
    let default = Setup::default();
    let setup = Setup {
        size: fields.get("size", "\"3x3\"").unwrap_or(default.size),
        mode: fields.get("mode", "\"friend\"").unwrap_or(default.mode),
        level: fields.get("level", "\"hard\"").unwrap_or(default.level),
        starts: fields.get("starts", "\"teal\"").unwrap_or(default.starts),
    };
    let save = (!fields.is_empty()).then(|| save_name(blocks, setup));
    let options = GameOptions {
        setup,
        save,
        board: number,
    };
    let widget = blocks.widget(Blueprint::Game(options), format!("_game-{number}"));
    blocks.needs.has_game = true;
    format!(
        "<div class=\"dab-block\">{widget}{}</div>",
        privacy::note(blocks.site)
    )
}

/// Made from the page's file and the options, so that a saved game survives other edits to the
/// page, and a new address. Visitors' storage is keyed by it: the recipe must not change.
fn save_name(blocks: &mut Blocks<'_>, setup: Setup) -> String {
    let page = blocks.page().output_by_name();
    let options = serde_json::json!([page, setup.size, setup.mode, setup.level, setup.starts]);
    let name = fingerprint(options.to_string().as_bytes());
    let count = blocks.saves.entry(name.clone()).or_default();
    *count += 1;
    format!("{name}-{count}")
}
