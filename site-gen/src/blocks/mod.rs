//! Fenced blocks that become something other than code. Each has a TOML body.

mod board;
mod claims;
mod game;
mod pages;
pub mod privacy;
mod proofs;
mod puzzle;

use std::collections::HashMap;
use std::ops::Range;

use ::game::site::{Blueprint, Bundle};

pub use self::proofs::Proofs;
use crate::config::Config;
use crate::fault::Faults;
use crate::page::{Catalog, Page, address};
use crate::source::{Fields, Region};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Game,
    Board,
    Puzzle,
    Privacy,
    Pages,
}

impl Kind {
    /// The block that a fence's info string asks for.
    pub fn tagged(info: &str) -> Option<Self> {
        match info
            .split_whitespace()
            .next()?
            .to_ascii_lowercase()
            .as_str()
        {
            "game" => Some(Self::Game),
            "board" => Some(Self::Board),
            "puzzle" => Some(Self::Puzzle),
            "privacy" => Some(Self::Privacy),
            "pages" => Some(Self::Pages),
            _ => None,
        }
    }
}

/// What blocks need to know about the whole site.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub config: &'a Config,
    pub catalog: &'a Catalog,
    pub proofs: &'a Proofs,
    pub has_privacy_page: bool,
    /// Those that pages load from. Empty until every page has been read.
    pub other_sites: &'a [String],
}

/// What a page's blocks need from the rest of the build.
#[derive(Default)]
pub struct Needs {
    pub styles: bool,
    /// The wasm that has all of its widgets.
    pub bundle: Option<Bundle>,
    /// The id of each widget, which the template must not lose.
    pub widgets: Vec<String>,
    /// Whether a position link opens on it.
    pub has_game: bool,
    /// Whether it names the other sites that any page loads from.
    pub other_sites: bool,
}

/// Renders the blocks of one page.
pub struct Blocks<'a> {
    site: &'a Surroundings<'a>,
    /// The page's place in the catalog.
    index: usize,
    /// How many there were of each kind.
    seen: HashMap<Kind, usize>,
    /// How many of the page's games save under each name.
    saves: HashMap<String, usize>,
    needs: Needs,
}

impl<'a> Blocks<'a> {
    pub fn new(site: &'a Surroundings<'a>, index: usize) -> Self {
        Self {
            site,
            index,
            seen: HashMap::new(),
            saves: HashMap::new(),
            needs: Needs::default(),
        }
    }

    fn page(&self) -> &'a Page {
        &self.site.catalog.pages()[self.index]
    }

    pub fn into_needs(self) -> Needs {
        self.needs
    }

    fn widget(&mut self, blueprint: Blueprint, id: String) -> String {
        self.needs.styles = true;
        self.needs.bundle = self.needs.bundle.max(Some(blueprint.bundle()));
        let html = blueprint.to_html(&id);
        self.needs.widgets.push(id);
        html
    }

    /// Hugo and Zola list a folder's pages under its `_index.md`, which is often empty for that
    /// reason.
    pub fn implied_list(&self) -> String {
        let is_implied =
            address::is_section(self.page().name()) && !self.seen.contains_key(&Kind::Pages);
        let list =
            is_implied.then(|| pages::list(self, self.site.catalog.folder_of(self.index), None));
        list.flatten().unwrap_or_default()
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
        let number = 1 + self.seen.get(&kind).unwrap_or(&0);
        let mut fields = Fields::toml(body);
        let html = match kind {
            Kind::Game => game::render(self, number, &mut fields),
            Kind::Board => board::render(self, &mut fields).unwrap_or_default(),
            Kind::Puzzle => puzzle::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Privacy => privacy::render(self, number),
            Kind::Pages => pages::render(self, &mut fields),
        };
        fields.finish(faults);
        self.seen
            .extend((!html.is_empty()).then_some((kind, number)));
        html + "\n"
    }
}
