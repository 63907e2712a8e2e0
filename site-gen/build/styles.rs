//! Joins the components' stylesheets into the few that pages link. Each list is in the order of the
//! cascade.

use std::fs;
use std::path::Path;

use crate::Result;

/// The styles for any page with a diagram, a widget or a button.
const BASE: &[&str] = &[
    "pens.css",
    "common.css",
    "board.css",
    "marks.css",
    "diagram.css",
    "thumbnail.css",
    "button.css",
];

/// The styles for the game, and for the parts that the other widgets share with it.
const GAME: &[&str] = &[
    "block.css",
    "text.css",
    "cursor.css",
    "scoreboard.css",
    "notice.css",
    "fold.css",
    "layout.css",
    "caption.css",
    "icon.css",
    "picks.css",
    "ladder.css",
    "choices.css",
    "menu.css",
    "side.css",
    "review.css",
    "graph.css",
    "finale.css",
    "data.css",
];

/// The styles for the widgets other than the game.
const STUDY: &[&str] = &[
    "form.css",
    "badge.css",
    "puzzle.css",
    "walkthrough.css",
    "calendar.css",
    "progress.css",
    "trainer.css",
    "worksheet.css",
    "desk.css",
    "tree.css",
    "values.css",
    "analysis.css",
    "replay.css",
    "archive.css",
    "live.css",
];

/// Writes the stylesheets to `published`. `styles` is the game's folder of them, and `browser` is
/// the generator's.
pub fn publish(styles: &Path, browser: &Path, published: &Path) -> Result<()> {
    for folder in [styles, browser] {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    for (name, parts) in [("base", BASE), ("game", GAME), ("study", STUDY)] {
        let joined = crate::concatenate(&styles.join(name), parts)?;
        fs::write(published.join(format!("{name}.css")), joined)?;
    }
    for (folder, name) in [
        (styles, "embed.css"),
        (browser, "consent.css"),
        (browser, "navigation.css"),
        (browser, "pictures.css"),
        (browser, "formulas.css"),
        (browser, "code.css"),
        (browser, "lists.css"),
        (browser, "table.css"),
        (browser, "terms.css"),
    ] {
        fs::write(published.join(name), fs::read(folder.join(name))?)?;
    }
    Ok(())
}
