//! Renders the fenced blocks that become diagrams, widgets or lists instead of code. A block's body
//! is TOML.
//!
//! `markdown::render` passes each block to [`Blocks::render`], which calls the file for that
//! [`Kind`] of block. `claims` and `nimstring` check what a block states about its position, using
//! the solver's answers from `proofs`.

mod analysis;
pub mod bank;
mod board;
mod claims;
mod game;
mod nimstring;
mod pages;
pub mod privacy;
mod progress;
mod proofs;
mod puzzle;
mod replay;
mod rich_text;

use std::collections::HashMap;
use std::ops::Range;

use ::game::site::{Bundle, LinkTarget, PageUrls, WidgetSpec};

pub use self::proofs::Proofs;
use crate::config::Config;
use crate::diagnostic::Diagnostics;
use crate::html::lang_attribute;
use crate::page::{Catalog, Page, address};
use crate::policy::OtherSites;
use crate::source::{Fields, Region};

/// The pages that blocks link to, for the readers of one language.
pub struct LinkedPages {
    pub places: PageUrls,
    /// The output path of the privacy page, if the site has one.
    pub privacy: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Game,
    Board,
    Puzzle,
    Replay,
    Analysis,
    Archive,
    Trainer,
    Daily,
    Worksheet,
    Progress,
    Privacy,
    Pages,
}

/// Each kind of block, with the name that follows its opening fence.
const KINDS: [(&str, Kind); 12] = [
    ("game", Kind::Game),
    ("board", Kind::Board),
    ("puzzle", Kind::Puzzle),
    ("replay", Kind::Replay),
    ("analysis", Kind::Analysis),
    ("archive", Kind::Archive),
    ("trainer", Kind::Trainer),
    ("daily", Kind::Daily),
    ("worksheet", Kind::Worksheet),
    ("progress", Kind::Progress),
    ("privacy", Kind::Privacy),
    ("pages", Kind::Pages),
];

impl Kind {
    /// Returns the kind of block that a fence's info string names, or `None` for ordinary code.
    pub fn from_info_string(info: &str) -> Option<Self> {
        let tag = info.split_whitespace().next()?;
        let found = KINDS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(tag));
        found.map(|(_, kind)| *kind)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        KINDS.into_iter().map(|(name, _)| name)
    }
}

/// What blocks need to know about the whole site.
#[derive(Clone, Copy)]
pub struct SiteContext<'a> {
    pub config: &'a Config,
    pub catalog: &'a Catalog,
    pub proofs: &'a Proofs,
    /// The linked pages of each language, indexed by the language's number.
    pub linked_pages: &'a [LinkedPages],
    /// Finds a page's blocks without rendering the page.
    pub blocks_of: fn(&Page) -> Vec<(Kind, Region<'_>)>,
    /// The other sites that pages load from. This is empty until every page has been rendered once.
    pub other_sites: &'a OtherSites,
}

impl<'a> SiteContext<'a> {
    pub fn linked_pages_for(&self, page: &Page) -> &'a LinkedPages {
        &self.linked_pages[page.language.number]
    }
}

/// What a page's blocks need from the rest of the build.
#[derive(Default)]
pub struct Needs {
    /// Whether the page needs `base.css`.
    pub styles: bool,
    /// Whether the page needs `formulas.css`.
    pub formulas: bool,
    /// The `style` attributes in the blocks' formulas. The policy must allow them, and a widget may
    /// show a formula that is not in the page's first HTML.
    pub formula_styles: Vec<String>,
    /// Whether the page needs `code.css` and the copy buttons.
    pub code: bool,
    /// The wasm bundle that has all of the page's widgets.
    pub bundle: Option<Bundle>,
    /// The id of each widget, for checking that the template has not dropped the widgets.
    pub widgets: Vec<String>,
    /// The kinds of link that the page's widgets can open, such as a link to a position.
    pub link_kinds: Vec<LinkTarget>,
    /// Whether the page's privacy text depends on the other sites that any page loads from.
    pub other_sites: bool,
    /// Whether the page uses the bank of puzzles.
    pub bank: bool,
}

/// Renders the blocks of one page.
pub struct Blocks<'a> {
    site: &'a SiteContext<'a>,
    /// The page's index in the catalog.
    index: usize,
    /// How many blocks of each kind have been rendered so far.
    counts: HashMap<Kind, usize>,
    /// How many of the page's games save under each name.
    save_counts: HashMap<String, usize>,
    pub needs: Needs,
    /// On an embedded page, the HTML of all its blocks.
    pub embedded: String,
}

impl<'a> Blocks<'a> {
    pub fn new(site: &'a SiteContext<'a>, index: usize) -> Self {
        Self {
            site,
            index,
            counts: HashMap::new(),
            save_counts: HashMap::new(),
            needs: Needs::default(),
            embedded: String::new(),
        }
    }

    fn page(&self) -> &'a Page {
        &self.site.catalog.pages()[self.index]
    }

    /// Returns the pages that widgets may link to. An embedded page gets none, because following a
    /// link would leave the visitor inside the frame.
    fn places(&self) -> PageUrls {
        match self.page().settings.is_embed {
            true => PageUrls::default(),
            false => self.site.linked_pages_for(self.page()).places.clone(),
        }
    }

    pub fn into_needs(self) -> Needs {
        self.needs
    }

    /// Renders a widget's initial HTML, and records what the page needs in order to start it.
    fn widget(&mut self, blueprint: WidgetSpec, id: String) -> String {
        self.needs.styles = true;
        self.needs.bundle = self.needs.bundle.max(Some(blueprint.bundle()));
        let mut html = blueprint.to_html(&id);
        let (page, end_of_name) = (self.page(), html.find(' ').unwrap_or_default());
        html.insert_str(
            end_of_name,
            &lang_attribute(page.language.tag.as_str(), page.text_language()),
        );
        self.needs.widgets.push(id);
        html
    }

    /// Returns the list of pages to append to an `_index.md` that has no list of its own. Hugo and
    /// Zola add that list themselves, so such a file is often empty.
    pub fn implied_list(&self) -> String {
        let is_listed = [Kind::Pages, Kind::Progress]
            .iter()
            .any(|kind| self.counts.contains_key(kind));
        let is_implied = address::is_section(self.page().name()) && !is_listed;
        let list =
            is_implied.then(|| pages::list(self, self.site.catalog.folder_of(self.index), None));
        list.flatten().unwrap_or_default()
    }

    /// Renders one block to HTML. `info` is its info string, and `fence` is its span in the page.
    pub fn render(
        &mut self,
        kind: Kind,
        info: &str,
        body: Region<'_>,
        fence: Range<usize>,
        diagnostics: &mut Diagnostics,
    ) -> String {
        if info.split_whitespace().count() > 1 {
            diagnostics.push(body.source.error_at(
                fence,
                "there is text after the block's name",
                "put options on the lines inside the block",
            ));
        }
        let number = 1 + self.counts.get(&kind).unwrap_or(&0);
        let mut fields = Fields::toml(body);
        let html = match kind {
            Kind::Game => game::render(self, number, &mut fields),
            Kind::Board => board::render(self, &mut fields).unwrap_or_default(),
            Kind::Puzzle => puzzle::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Replay => replay::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Analysis => analysis::render(self, number, &mut fields),
            Kind::Archive => analysis::render_archive(self, number, &mut fields),
            Kind::Trainer => bank::render_trainer(self, number),
            Kind::Daily => bank::render_daily(self, number),
            Kind::Worksheet => bank::render_worksheet(self, number),
            Kind::Progress => progress::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Privacy => privacy::render(self, number),
            Kind::Pages => pages::render(self, &mut fields),
        };
        fields.finish(diagnostics);
        self.counts
            .extend((!html.is_empty()).then_some((kind, number)));
        if self.page().settings.is_embed {
            self.embedded += &html;
        }
        html + "\n"
    }
}
