//! Renders the visitor's statistics beside the board.

use engine::opponent::Level;

use crate::catalogue::say;
use crate::session::{Category, Setup, Statistics, Summary};
use crate::storage::StorageIndex;
use crate::view::forms::{fold, link};
use crate::view::{Element, el, text};
use crate::widget::parts::PageUrls;

const NONE_YET: &str = "–";

#[derive(Default)]
pub enum Stats {
    /// The widget is not live yet.
    #[default]
    Blank,
    Reading,
    Known {
        statistics: Statistics,
        unreadable: usize,
    },
}

impl Stats {
    pub fn of(storage_index: &StorageIndex) -> Self {
        match storage_index.statistics().zip(storage_index.inventory()) {
            Some((statistics, inventory)) => Self::Known {
                statistics: statistics.clone(),
                unreadable: inventory.unreadable,
            },
            None => Self::Reading,
        }
    }

    /// Returns the statistics for `setup`, or `None` if they are not loaded yet or games with that
    /// setup are not counted.
    pub fn summary_of(&self, setup: Setup) -> Option<Summary> {
        match self {
            Self::Known { statistics, .. } => Some(statistics.summary(setup.category()?)),
            Self::Blank | Self::Reading => None,
        }
    }

    pub fn has_won(&self, setup: Setup) -> bool {
        self.summary_of(setup)
            .is_some_and(|summary| summary.won > 0)
    }

    /// Renders a dot for each level, which is filled if the visitor has beaten that level on this
    /// board.
    pub fn level_dots(&self, setup: Setup) -> Option<Element> {
        setup.category()?;
        let dot = |level| {
            el("i", "")
                .class_if(self.has_won(Setup { level, ..setup }), "beaten")
                .class_if(level == setup.level, "now")
        };
        Some(el("span", "dab-ladder").children(Level::all().map(dot)))
    }

    /// Renders the statistics, or returns `None` until there are any.
    pub fn view(&self, setup: Setup, page_urls: &PageUrls) -> Option<Element> {
        let Self::Known {
            statistics,
            unreadable: count,
        } = self
        else {
            return None;
        };
        let warning =
            (*count > 0).then(|| el("p", "dab-key").child(say!(FiguresMayBeShort, count)));
        if statistics.rows().is_empty() {
            return warning;
        }
        let summary = self.summary_of(setup).filter(|summary| summary.played > 0);
        let titles = [say!(RecordBoard), say!(RecordLevel), say!(RecordCaption)];
        let head = el("tr", "").children(titles.map(|title| header("col", title)));
        let table = el("table", "dab-record")
            .child(el("thead", "").child(head))
            .child(el("tbody", "").children(statistics.rows().iter().map(row)));
        let archive = (page_urls.archive.as_ref()).map(|href| link(say!(GoArchive), href));
        let all = el("div", "dab-statistics")
            .child(fold(say!(RecordTitle), table))
            .child(summary.map(|summary| figures(setup, summary)))
            .child(warning)
            .child(el("p", "dab-links").child(archive));
        Some(all)
    }
}

fn figures(setup: Setup, summary: Summary) -> Element {
    let figure = |name: String, value: Option<String>| {
        el("div", "")
            .child(el("dt", "").child(name))
            .child(el("dd", "").child(value.as_deref().unwrap_or(NONE_YET)))
    };
    let count = |name, number: u32| figure(name, Some(number.to_string()));
    let win_rate = summary.win_rate().map(|number| say!(Percent, number));
    let list = el("dl", "")
        .child(count(say!(FigurePlayed), summary.played))
        .child(count(say!(FigureWon), summary.won))
        .child(figure(say!(FigureWinRate), win_rate))
        .child(count(say!(FigureStreak), summary.streak))
        .child(count(say!(FigureBestStreak), summary.best_streak))
        .child(figure(
            say!(FigureBestTime),
            summary.best_time_ms.map(text::duration),
        ));
    let board = text::board(setup.size, setup.edges);
    let title = say!(FiguresTitle, board, opponent = text::opponent(setup));
    el("div", "")
        .child(el("p", "dab-key").child(title))
        .child(list)
}

fn row(&(category, Summary { won, played, .. }): &(Category, Summary)) -> Element {
    el("tr", "")
        .child(header("row", text::board(category.size, category.edges)))
        .child(header("row", text::level_name(category.level)))
        .child(el("td", "").child(format!("{won}/{played}")))
}

fn header(scope: &str, text: String) -> Element {
    el("th", "").attr("scope", scope).child(text)
}
