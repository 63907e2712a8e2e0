//! Renders the visitor's statistics beside the board.

use engine::opponent::Level;

use crate::catalogue::say;
use crate::session::{Category, Game, Setup, Statistics, Summary};
use crate::storage::StorageIndex;
use crate::view::{Element, el, text};

const NONE_YET: &str = "–";
const STILL_READING: &str = "…";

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

    /// Renders the statistics for the board and opponent of `game`.
    pub fn summary(&self, game: &Game) -> Element {
        let setup = game.setup();
        let style = game
            .why_uncounted()
            .map_or_else(|| text::style(setup), text::uncounted);
        let warning = match self {
            Self::Known {
                unreadable: count @ 1..,
                ..
            } => Some(say!(FiguresMayBeShort, count)),
            _ => None,
        };
        let board = text::board(setup.size, setup.edges);
        let title = say!(FiguresTitle, board, opponent = text::opponent(setup));
        el("div", "dab-statistics")
            .child(el("p", "dab-title").child(title))
            .child(el("p", "dab-style").child(style))
            .child(warning.map(|warning| el("p", "dab-style").child(warning)))
            .child(self.list(setup))
    }

    /// Renders a table of games won and played, for every board and level that has any.
    pub fn table(&self) -> Option<Element> {
        let Self::Known { statistics, .. } = self else {
            return None;
        };
        if statistics.rows().is_empty() {
            return Some(el("p", "dab-key").child(say!(RecordEmpty)));
        }
        let titles = [say!(RecordBoard), say!(RecordLevel), say!(RecordCaption)];
        let head = el("tr", "").children(titles.map(|title| header("col", title)));
        let table = el("table", "dab-record")
            .child(el("thead", "").child(head))
            .child(el("tbody", "").children(statistics.rows().iter().map(row)));
        Some(table)
    }

    fn list(&self, setup: Setup) -> Element {
        let summary = self.summary_of(setup).unwrap_or_default();
        let fallback = match self {
            _ if setup.category().is_none() => Some(NONE_YET),
            Self::Reading => Some(STILL_READING),
            Self::Blank | Self::Known { .. } => None,
        };
        let stat = |name: String, value: Option<String>| {
            let value = fallback.or(value.as_deref()).unwrap_or(NONE_YET);
            el("div", "")
                .child(el("dt", "").child(name))
                .child(el("dd", "").child(value))
        };
        let count = |name, number: u32| stat(name, Some(number.to_string()));
        el("dl", "")
            .child(count(say!(FigurePlayed), summary.played))
            .child(count(say!(FigureWon), summary.won))
            .child(stat(
                say!(FigureWinRate),
                summary.win_rate().map(|number| say!(Percent, number)),
            ))
            .child(count(say!(FigureStreak), summary.streak))
            .child(count(say!(FigureBestStreak), summary.best_streak))
            .child(stat(
                say!(FigureBestTime),
                summary.best_time_ms.map(text::duration),
            ))
    }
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
