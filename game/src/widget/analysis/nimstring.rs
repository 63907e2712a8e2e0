//! The panel that shows each region's Nimstring value. Nimstring is the variant of the game in
//! which only control matters, and a region is an independent part of the board.

use std::collections::BTreeMap;

use engine::rules::{Board, LineSet, Position, Size, Square};
use engine::search::nimstring::Nimber;
use engine::theory::take_free_captures;
use engine::theory::{Region, regions};
use engine::{Reply, Task};

use super::AnalysisAction;
use crate::catalogue::say;
use crate::view::{Element, button, el};
use crate::widget::{Host, Ticket};

const MS_PER_REGION: u32 = 1500;
const MAX_CACHED_REGIONS: usize = 2000;

/// Identifies a region. Its value depends only on the board's size and the region's lines.
type Key = (Size, LineSet);

#[derive(Default)]
pub struct NimstringPanel {
    pub is_shown: bool,
    /// The cached values, with `None` for a region that the engine could not solve.
    cache: BTreeMap<Key, Option<Nimber>>,
    request: Option<(Ticket, Key)>,
}

impl NimstringPanel {
    /// Shows or hides the values. Regions that could not be solved are tried again.
    pub fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
        self.cache.retain(|_, value| value.is_some());
    }

    /// Requests the value of the smallest region that is left. Like the evaluator, this never
    /// cancels a request.
    pub fn resume(&mut self, position: &Position, host: &mut Host) {
        if !self.is_shown || self.request.is_some() {
            return;
        }
        let all = regions(position.board()).into_iter();
        let keys = all.map(|region| (position.size(), region.lines));
        let to_do = keys.filter(|key| !self.cache.contains_key(key));
        if let Some((size, lines)) = to_do.min_by_key(|(_, lines)| lines.len())
            && let Some(line) = lines.first()
        {
            let ticket = host.ask(Task::Nimstring(line), position, MS_PER_REGION, 0);
            self.request = Some((ticket, (size, lines)));
        }
    }

    pub fn on_reply(&mut self, ticket: Ticket, reply: &Reply) {
        if let Some((_, key)) = self.request.take_if(|(own, _)| *own == ticket) {
            if self.cache.len() > MAX_CACHED_REGIONS {
                self.cache.clear();
            }
            self.cache.insert(key, reply.value.map(Nimber::from_code));
        }
    }

    /// Returns each region with its cached result, which is `None` until the engine has replied.
    fn values(&self, board: Board) -> impl Iterator<Item = (Region, Option<Option<Nimber>>)> {
        let shown = if self.is_shown {
            regions(board)
        } else {
            Vec::new()
        };
        shown.into_iter().map(move |region| {
            let value = self.cache.get(&(board.size(), region.lines)).copied();
            (region, value)
        })
    }

    /// Returns each known value as a label for the first box of its region.
    pub fn labels(&self, board: Board) -> Vec<(Square, String)> {
        let label = |(region, value): (Region, Option<Option<Nimber>>)| {
            Some((region.squares[0], symbol(value??)))
        };
        self.values(board).filter_map(label).collect()
    }

    /// Renders the panel. `name` is the name of the player to move.
    pub fn view(&self, board: Board, name: &str) -> Element<AnalysisAction> {
        let toggle = button(say!(NimstringShow), AnalysisAction::ToggleNimstring)
            .attr("aria-pressed", self.is_shown);
        let rows = self.values(board).map(|(region, value)| {
            let value = match value {
                None => say!(NimstringWorking),
                Some(None) => say!(NimstringUnknown),
                Some(Some(Nimber::Loony)) => say!(NimstringLoony),
                Some(Some(value)) => symbol(value),
            };
            let (first, count) = (region.squares[0], region.squares.len());
            el("li", "").child(say!(NimstringRegion, first, count, value))
        });
        let parts: Option<Vec<_>> = self.values(board).map(|(_, value)| value?).collect();
        // Once the last boxes are there to take, there is no control left to fight for.
        let is_contested = !take_free_captures(board).1.open().is_empty();
        let total = parts
            .filter(|parts| is_contested && !parts.is_empty())
            .map(Nimber::total);
        let verdict = total.map(|total| match total {
            Nimber::Loony => say!(NimstringChoice, name),
            Nimber::Value(0) => say!(NimstringLoses, name),
            Nimber::Value(_) => say!(NimstringWins, name, value = symbol(total)),
        });
        el("div", "dab-stack dab-nimstring")
            .child(toggle)
            .child(el("ul", "").children(rows))
            .child(el("p", "").attr("aria-live", "polite").child(verdict))
            .child(el("p", "dab-key").child(say!(NimstringKey)))
    }
}

fn symbol(value: Nimber) -> String {
    match value {
        Nimber::Value(value) => format!("∗{value}"),
        Nimber::Loony => "☽".to_owned(),
    }
}
