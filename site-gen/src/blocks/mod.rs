//! Fenced blocks that become something other than code. Each has a TOML body.

mod board;
mod claims;
mod game;
pub mod privacy;
mod proofs;
mod puzzle;

use std::ops::Range;

use crate::config::Config;
use crate::fault::Faults;
use crate::source::{Fields, Region};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Game,
    Board,
    Puzzle,
    Privacy,
}

impl Kind {
    /// The block that a fence's info string asks for.
    pub fn tagged(info: &str) -> Option<Self> {
        match info.split_whitespace().next()?.to_ascii_lowercase().as_str() {
            "game" => Some(Self::Game),
            "board" => Some(Self::Board),
            "puzzle" => Some(Self::Puzzle),
            "privacy" => Some(Self::Privacy),
            _ => None,
        }
    }
}

/// What blocks need to know about the whole site.
pub struct Surroundings<'a> {
    pub config: &'a Config,
    pub has_privacy_page: bool,
}

/// What a page's blocks need from its `<head>`.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub styles: bool,
    pub wasm: bool,
}

/// Renders the blocks of one page.
pub struct Blocks<'a> {
    site: &'a Surroundings<'a>,
    /// The page's output file.
    page: &'a str,
    seen: Vec<Kind>,
    /// The names that the page's games save under.
    saves: Vec<String>,
}

impl<'a> Blocks<'a> {
    pub fn new(site: &'a Surroundings<'a>, page: &'a str) -> Self {
        Self { site, page, seen: Vec::new(), saves: Vec::new() }
    }

    pub fn needs(&self) -> Needs {
        Needs { styles: !self.seen.is_empty(), wasm: self.seen.iter().any(|&kind| kind != Kind::Board) }
    }

    pub fn render(
        &mut self,
        kind: Kind,
        info: &str,
        body: Region<'_>,
        fence: Range<usize>,
        faults: &mut Faults,
    ) -> String {
        if info.split_whitespace().count() > 1 {
            faults.push(body.source.fault(
                fence,
                "there is text after the block's name",
                "put options on the lines inside the block",
            ));
        }
        let number = 1 + self.seen.iter().filter(|&&seen| seen == kind).count();
        let mut fields = Fields::toml(body);
        let html = match kind {
            Kind::Game => game::render(self, number, &mut fields),
            Kind::Board => board::render(&mut fields).unwrap_or_default(),
            Kind::Puzzle => puzzle::render(number, &mut fields).unwrap_or_default(),
            Kind::Privacy => privacy::render(self.site.config, number),
        };
        fields.finish(faults);
        self.seen.extend((!html.is_empty()).then_some(kind));
        html + "\n"
    }
}
