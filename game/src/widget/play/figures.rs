//! The visitor's statistics, beside the board.

use crate::catalogue::say;
use crate::opponent::Level;
use crate::rules::Size;
use crate::session::{MENU_SIZES, Mode, Setup, Statistics, Summary};
use crate::storage::Ledger;
use crate::view::{Element, el, words};

const NONE_YET: &str = "–";
const STILL_READING: &str = "…";

#[derive(Default)]
pub enum Figures {
    /// Before the widget is live.
    #[default]
    Blank,
    Reading,
    Known {
        statistics: Statistics,
        unreadable: usize,
    },
}

impl Figures {
    pub fn of(ledger: &Ledger) -> Self {
        match ledger.statistics().zip(ledger.inventory()) {
            Some((statistics, inventory)) => Self::Known {
                statistics: statistics.clone(),
                unreadable: inventory.unreadable,
            },
            None => Self::Reading,
        }
    }

    /// Those for one size and opponent.
    pub fn summary(&self, setup: Setup) -> Element {
        let (opponent, style) = match setup.mode {
            Mode::Computer => (
                words::level_name(setup.level),
                words::level_style(setup.level),
            ),
            Mode::Friend => (say!(MenuFriend), say!(StyleFriend)),
        };
        let warning = match self {
            Self::Known {
                unreadable: count @ 1..,
                ..
            } => Some(say!(FiguresMayBeShort, count)),
            _ => None,
        };
        let title = say!(FiguresTitle, size = words::size(setup.size), opponent);
        el("div", "dab-statistics")
            .child(el("p", "dab-title").child(title))
            .child(el("p", "dab-style").child(style))
            .child(warning.map(|warning| el("p", "dab-style").child(warning)))
            .child(self.list(setup))
    }

    /// Games won and played, for every size and level.
    pub fn table(&self) -> Option<Element> {
        let Self::Known { statistics, .. } = self else {
            return None;
        };
        let mut sizes = MENU_SIZES.to_vec();
        for size in statistics.sizes() {
            if !sizes.contains(&size) {
                sizes.push(size);
            }
        }
        let levels = Level::all().map(|level| header("col", words::level_name(level)));
        let head = el("tr", "")
            .child(header("col", say!(MenuSize)))
            .children(levels);
        let table = el("table", "dab-record")
            .child(el("caption", "").child(say!(RecordCaption)))
            .child(el("thead", "").child(head))
            .child(el("tbody", "").children(sizes.into_iter().map(|size| row(statistics, size))));
        Some(table)
    }

    fn list(&self, setup: Setup) -> Element {
        let (summary, stand_in) = match self {
            _ if setup.mode == Mode::Friend => (Summary::default(), Some(NONE_YET)),
            Self::Blank => (Summary::default(), None),
            Self::Reading => (Summary::default(), Some(STILL_READING)),
            Self::Known { statistics, .. } => (statistics.summary(setup.size, setup.level), None),
        };
        let figure = |name: String, value: Option<String>| {
            let value = stand_in.or(value.as_deref()).unwrap_or(NONE_YET);
            el("div", "")
                .child(el("dt", "").child(name))
                .child(el("dd", "").child(value))
        };
        let count = |name, number: u32| figure(name, Some(number.to_string()));
        el("dl", "")
            .child(count(say!(FigurePlayed), summary.played))
            .child(count(say!(FigureWon), summary.won))
            .child(figure(
                say!(FigureWinRate),
                summary.win_rate().map(|number| say!(Percent, number)),
            ))
            .child(count(say!(FigureStreak), summary.streak))
            .child(count(say!(FigureBestStreak), summary.best_streak))
            .child(figure(
                say!(FigureBestTime),
                summary.best_time_ms.map(words::duration),
            ))
    }
}

fn row(statistics: &Statistics, size: Size) -> Element {
    let cells = Level::all().map(|level| match statistics.summary(size, level) {
        Summary { played: 0, .. } => el("td", "").child(NONE_YET),
        Summary { won, played, .. } => el("td", "").child(format!("{won}/{played}")),
    });
    el("tr", "")
        .child(header("row", words::size(size)))
        .children(cells)
}

fn header(scope: &str, text: String) -> Element {
    el("th", "").attr("scope", scope).child(text)
}
