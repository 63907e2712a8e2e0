//! Renders the `trainer`, `daily` and `worksheet` blocks, and publishes the bank of ready-made
//! puzzles that they use.

use std::sync::LazyLock;

use game::site::{self, BankOptions, Glossary, LinkTarget, WidgetSpec};

use super::Blocks;
use crate::assets;
use crate::file_content::FileContent;
use crate::fingerprint::fingerprint;

/// The bank's options and the text of its files. The folder's name includes a hash of the content,
/// so an old page never loads a new file.
static BANK: LazyLock<(BankOptions, Vec<String>)> = LazyLock::new(|| {
    let (index, batches) = site::puzzle_bank();
    let hash = fingerprint(batches.join("\n").as_bytes());
    let folder = format!("{}puzzles.{hash}/", assets::FOLDER);
    let glossary = Glossary::default();
    (
        BankOptions {
            folder,
            index,
            glossary,
        },
        batches,
    )
});

/// Returns the bank's files, each with its output path.
pub fn files() -> impl Iterator<Item = (String, FileContent)> {
    let (options, batches) = &*BANK;
    let numbered = batches.iter().enumerate();
    numbered.map(|(number, text)| {
        (
            format!("{}{number}.txt", options.folder),
            text.clone().into(),
        )
    })
}

pub(super) fn render_trainer(blocks: &mut Blocks<'_>, number: usize) -> String {
    blocks.needs.accepted_links.push(LinkTarget::Trainer);
    render(blocks, WidgetSpec::Trainer, format!("_trainer-{number}"))
}

pub(super) fn render_daily(blocks: &mut Blocks<'_>, number: usize) -> String {
    render(blocks, WidgetSpec::Daily, format!("_daily-{number}"))
}

pub(super) fn render_worksheet(blocks: &mut Blocks<'_>, number: usize) -> String {
    render(
        blocks,
        WidgetSpec::Worksheet,
        format!("_worksheet-{number}"),
    )
}

fn render(blocks: &mut Blocks<'_>, spec: fn(BankOptions) -> WidgetSpec, id: String) -> String {
    blocks.needs.bank = true;
    blocks.needs.terms = true;
    let options = BankOptions {
        glossary: blocks.glossary(),
        ..BANK.0.clone()
    };
    let widget = blocks.widget(spec(options), id);
    format!("<div class=\"dab-bank-block\">{widget}</div>")
}
