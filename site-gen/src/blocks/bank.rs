//! The `trainer`, `daily` and `worksheet` blocks, and the bank of puzzles that they draw on.

use std::sync::LazyLock;

use game::site::{self, BankOptions, LinkTarget, WidgetSpec};

use super::Blocks;
use crate::assets;
use crate::file_content::FileContent;
use crate::fingerprint::fingerprint;

/// Its folder is named by its content, so an old page never meets a new file.
static BANK: LazyLock<(BankOptions, Vec<String>)> = LazyLock::new(|| {
    let (index, batches) = site::puzzle_bank();
    let hash = fingerprint(batches.join("\n").as_bytes());
    let folder = format!("{}puzzles.{hash}/", assets::FOLDER);
    (BankOptions { folder, index }, batches)
});

/// By output path.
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
    blocks.needs.link_kinds.push(LinkTarget::Trainer);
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

fn render(blocks: &mut Blocks<'_>, blueprint: fn(BankOptions) -> WidgetSpec, id: String) -> String {
    blocks.needs.bank = true;
    let widget = blocks.widget(blueprint(BANK.0.clone()), id);
    format!("<div class=\"dab-bank-block\">{widget}</div>")
}
