//! Renders the fenced blocks that become diagrams, widgets or lists instead of code. A block's body
//! is TOML.
//!
//! `markdown::render` passes each block to [`Blocks::render`], which calls the file for that
//! [`Kind`] of block. `claims` and `nimstring` check what a block states about its position, using
//! the solver's answers from `proofs`. `inherit` completes a translation's blocks.

mod analysis;
pub mod bank;
mod board;
mod card_board;
mod claims;
pub mod custom;
mod game;
pub mod inherit;
mod nimstring;
mod pages;
pub mod privacy;
mod progress;
mod proofs;
mod puzzle;
mod replay;
mod rich_text;
mod table;
mod walkthrough;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use ::game::site::{Bundle, Glossary, LinkTarget, PageUrls, WidgetSpec};

pub use self::custom::render_for_draft;
pub use self::pages::queries;
pub use self::proofs::Proofs;
use crate::config::Config;
use crate::data::Data;
use crate::diagnostic::Diagnostics;
use crate::html::lang_attribute;
use crate::page::{Catalog, Page};
use crate::policy::OtherSites;
use crate::route;
use crate::source::{Fields, Region};
use crate::theme::Theme;

/// The pages that blocks link to, for the readers of one language.
#[derive(Clone, PartialEq)]
pub struct LinkedPages {
    pub places: PageUrls,
    /// The output path of the privacy page, if the site has one.
    pub privacy: Option<String>,
    /// The output path of the glossary, if the site has one, and the spellings of its terms.
    pub glossary: Option<(String, Vec<(String, String)>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Game,
    Board,
    Puzzle,
    Replay,
    Walkthrough,
    Analysis,
    Archive,
    Trainer,
    Daily,
    Worksheet,
    Progress,
    Privacy,
    Pages,
    Table,
    /// A block of the owner's own.
    Custom,
}

/// The kinds of block that the name after the opening fence is enough to tell, with those names.
const KINDS: &[(&str, Kind)] = &[
    ("game", Kind::Game),
    ("board", Kind::Board),
    ("puzzle", Kind::Puzzle),
    ("replay", Kind::Replay),
    ("walkthrough", Kind::Walkthrough),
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
        KINDS.iter().map(|(name, _)| *name)
    }
}

/// What blocks need to know about the whole site.
#[derive(Clone, Copy)]
pub struct SiteContext<'a> {
    pub config: &'a Config,
    pub catalog: &'a Catalog,
    pub proofs: &'a Proofs,
    pub theme: &'a Theme,
    pub data: &'a Data,
    /// Returns the variables that an owner's block has on the catalog's page at an index.
    pub variables_of: &'a (dyn Fn(usize) -> tera::Context + Sync),
    /// The linked pages of each language, indexed by the language's number.
    pub linked_pages: &'a [LinkedPages],
    /// Finds a page's blocks without rendering the page.
    pub blocks_of: fn(&Page) -> Vec<(Kind, Region<'_>)>,
    /// Returns the first words of a page.
    pub excerpt_of: fn(&Page) -> &str,
    /// Returns the URL of a page's `image`.
    pub image_of: &'a (dyn Fn(&Page) -> Option<String> + Sync),
    /// The other sites that pages load from. This is empty until every page has been rendered once.
    pub other_sites: &'a OtherSites,
}

impl<'a> SiteContext<'a> {
    pub fn linked_pages_for(&self, page: &Page) -> &'a LinkedPages {
        &self.linked_pages[page.language.number]
    }

    /// Returns the keys of each of a page's blocks, without rendering the page.
    fn fields_of<'b>(&self, page: &'b Page) -> Vec<(Kind, Fields<'b>)> {
        let mut counts = HashMap::new();
        let blocks = (self.blocks_of)(page).into_iter();
        Vec::from_iter(
            blocks.map(|(kind, body)| (kind, read_fields(page, kind, body, &mut counts))),
        )
    }
}

/// Parses a block. A translation's block is completed from the original's. `counts` has how many
/// blocks of each kind came before this one, and is updated.
fn read_fields<'a>(
    page: &Page,
    kind: Kind,
    body: Region<'a>,
    counts: &mut HashMap<Kind, usize>,
) -> Fields<'a> {
    let earlier = counts.entry(kind).or_default();
    let mut originals = page
        .original_blocks
        .iter()
        .filter(|(name, _)| Kind::from_info_string(name) == Some(kind));
    let merged =
        (originals.nth(*earlier)).and_then(|(_, original)| inherit::merge(original, &body.text));
    *earlier += 1;
    let mut fields = Fields::toml(body);
    if let Some(merged) = merged {
        fields.value(inherit::NOTES);
        match merged {
            Ok(table) => fields.add_missing(table),
            Err(message) => fields.reject(
                inherit::NOTES,
                message,
                "give one text for each of the original's, in order",
            ),
        }
    }
    fields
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
    pub accepted_links: Vec<LinkTarget>,
    /// Whether the page's privacy text depends on the other sites that any page loads from.
    pub other_sites: bool,
    /// Whether the page shows other pages' first words or puzzles.
    pub other_pages: bool,
    /// Whether the page uses the bank of puzzles.
    pub bank: bool,
    /// Whether the page links to the glossary's terms, or its widgets may.
    pub terms: bool,
    /// Whether the page has the search box.
    pub search: bool,
    /// The built-in stylesheets that only some pages need, such as `table.css`.
    pub stylesheets: BTreeSet<&'static str>,
}

/// Renders the blocks of one page.
pub struct Blocks<'a> {
    site: &'a SiteContext<'a>,
    /// The page's index in the catalog.
    index: usize,
    /// How many blocks of each kind have been rendered so far.
    counts: HashMap<Kind, usize>,
    /// How many blocks of each kind have been read so far, with those that had errors.
    read_counts: HashMap<Kind, usize>,
    /// How many of the page's games save under each name.
    save_counts: HashMap<String, usize>,
    /// How much HTML the owner's own blocks have made so far.
    custom_bytes: usize,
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
            read_counts: HashMap::new(),
            save_counts: HashMap::new(),
            custom_bytes: 0,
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

    /// Returns the terms to link on this page. An embedded page has none, as it has no links.
    fn glossary(&self) -> Glossary {
        let page = self.page();
        match &self.site.linked_pages_for(page).glossary {
            Some((output, spellings)) if !page.settings.is_embed => Glossary {
                url: route::relative_url(&page.output, output),
                spellings: spellings.clone(),
            },
            _ => Glossary::default(),
        }
    }

    pub fn into_needs(self) -> Needs {
        Needs {
            other_pages: self.needs.other_pages || self.counts.contains_key(&Kind::Progress),
            ..self.needs
        }
    }

    /// Renders a widget's initial HTML, and records what the page needs in order to start it.
    fn widget(&mut self, spec: WidgetSpec, id: String) -> String {
        self.needs.styles = true;
        self.needs.bundle = self.needs.bundle.max(Some(spec.bundle()));
        let mut html = spec.to_html(&id);
        let (page, end_of_name) = (self.page(), html.find(' ').unwrap_or_default());
        html.insert_str(
            end_of_name,
            &lang_attribute(page.language.tag.as_str(), page.text_language()),
        );
        self.needs.widgets.push(id);
        html
    }

    /// Returns whether any block so far is a list of pages.
    pub fn lists_pages(&self) -> bool {
        [Kind::Pages, Kind::Progress]
            .iter()
            .any(|kind| self.counts.contains_key(kind))
    }

    /// Returns the list of pages to append to a generated page, or to an `_index.md` that has no
    /// list of its own.
    pub fn implied_list(&mut self) -> String {
        let query = pages::implied_query(self.page(), self.counts.keys().copied());
        query
            .and_then(|query| pages::list(self, &query))
            .unwrap_or_default()
    }

    /// Returns the kind of block that the fence at `fence` in the page is, or `None` for ordinary
    /// code. Unlike [`Kind::from_info_string`], this knows tables and the owner's own blocks.
    pub fn kind_of(
        &self,
        info: &str,
        fence: Range<usize>,
        diagnostics: &mut Diagnostics,
    ) -> Option<Kind> {
        let (theme, source) = (self.site.theme, &self.page().source);
        if info
            .split_whitespace()
            .next()?
            .eq_ignore_ascii_case(table::NAME)
        {
            return table::names_a_file(&source.text[fence]).then_some(Kind::Table);
        }
        let kind = Kind::from_info_string(info)
            .or_else(|| custom::template_for(theme, info).map(|_| Kind::Custom));
        if kind.is_none() {
            diagnostics.extend(custom::near_miss(theme, info, source, fence));
        }
        kind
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
                fence.clone(),
                "there is text after the block's name",
                "put options on the lines inside the block",
            ));
        }
        let number = 1 + self.counts.get(&kind).unwrap_or(&0);
        let mut fields = read_fields(self.page(), kind, body, &mut self.read_counts);
        let html = match kind {
            Kind::Game => game::render(self, number, &mut fields),
            Kind::Board => board::render(self, &mut fields).unwrap_or_default(),
            Kind::Puzzle => puzzle::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Replay => replay::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Walkthrough => walkthrough::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Analysis => analysis::render(self, number, &mut fields),
            Kind::Archive => analysis::render_archive(self, number, &mut fields),
            Kind::Trainer => bank::render_trainer(self, number),
            Kind::Daily => bank::render_daily(self, number),
            Kind::Worksheet => bank::render_worksheet(self, number),
            Kind::Progress => progress::render(self, number, &mut fields).unwrap_or_default(),
            Kind::Privacy => privacy::render(self, number),
            Kind::Pages => pages::render(self, &mut fields),
            Kind::Table => table::render(self, &mut fields, diagnostics).unwrap_or_default(),
            Kind::Custom => {
                custom::render(self, info, &mut fields, fence, diagnostics).unwrap_or_default()
            }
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
