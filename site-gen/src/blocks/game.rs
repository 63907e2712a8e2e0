//! Renders the `game` block: a board that visitors play on.

use game::site::{GameBlock, GameBlockError, GameOptions, LinkTarget, WidgetSpec};

use super::{Blocks, privacy};
use crate::fingerprint::fingerprint;
use crate::source::Fields;

pub(super) fn render(blocks: &mut Blocks<'_>, number: usize, fields: &mut Fields<'_>) -> String {
    let block = GameBlock {
        size: fields.get_with_example("size", "\"3x3\""),
        mode: fields.get_with_example("mode", "\"friend\""),
        level: fields.get_with_example("level", "\"hard\""),
        starts: fields.get_with_example("starts", "\"teal\""),
        players: fields.get_with_example("players", "3"),
        names: fields.get_with_example("names", "[\"Ada\", \"Ben\"]"),
        edges: fields.get_with_example("edges", "\"swedish\""),
        position: fields.get_with_example("position", "\"3x3 a1b1 b2b3\""),
        hints: fields.get_with_example("hints", "false"),
    };
    let mut options = block
        .options()
        .unwrap_or_else(|GameBlockError { key, message, fix }| {
            fields.reject(key, message, fix);
            GameOptions::default()
        });
    // A block with no keys has no save of its own, and shows the visitor's usual game.
    options.save = (!fields.is_empty()).then(|| save_name(blocks, &block));
    options.board = number;
    options.places = blocks.places();
    options.link_lessons(|slug| lesson_link(blocks, slug));
    let widget = blocks.widget(WidgetSpec::Game(options.into()), format!("_game-{number}"));
    blocks.needs.accepted_links.push(LinkTarget::Board);
    format!(
        "<div class=\"dab-block\">{widget}{}</div>",
        privacy::note(blocks, number)
    )
}

/// Returns the name that the block's game is saved under.
///
/// The name is made from the page's file and the block's options, so a saved game survives other
/// edits to the page and a change of address, and is shared with the page's translations. Visitors'
/// storage is keyed by it, so the way that it is computed must not change.
fn save_name(blocks: &mut Blocks<'_>, block: &GameBlock) -> String {
    let name = fingerprint(block.identity(&blocks.page().identity()).as_bytes());
    let count = blocks.save_counts.entry(name.clone()).or_default();
    *count += 1;
    format!("{name}-{count}")
}

/// Returns the title and URL of the lesson `slug`, if the site has it in this page's language.
fn lesson_link(blocks: &Blocks<'_>, slug: &str) -> Option<(String, String)> {
    let name = format!("{}learn/{slug}.md", blocks.page().language.root);
    let page = blocks
        .site
        .catalog
        .pages()
        .iter()
        .find(|page| page.name() == name)?;
    Some((page.title.clone(), page.url()))
}
