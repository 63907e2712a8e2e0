//! Beside the board: statistics, the move list and the keys.

use super::Play;
use crate::opponent::Level;
use crate::session::{MENU_SIZES, Mode, Statistics};
use crate::view::{Element, el, words};
use crate::widget::controls::typed_moves;

const NONE_YET: &str = "–";
const STILL_READING: &str = "…";

const KEYS: [(&str, &str); 7] = [
    ("Arrows", "move"),
    ("Enter or Space", "draw"),
    ("U", "undo"),
    ("N", "new game"),
    ("H", "hint"),
    ("F", "full screen"),
    ("T", "three-sided boxes"),
];

impl Play {
    pub(super) fn side_panel(&self) -> Element {
        let keys = KEYS
            .map(|(key, effect)| el("li", "").child(el("kbd", "").child(key)).child(format!(" {effect}")));
        el("div", "dab-side")
            .child(self.statistics())
            .child(fold("All sizes and levels", self.stored.statistics.as_ref().map(record_table)))
            .child(fold("Moves", self.live.then(|| self.moves())))
            .child(el("ul", "dab-keys").attr("aria-label", "Keys").children(keys))
    }

    fn statistics(&self) -> Element {
        let setup = self.game().setup();
        let statistics = self.stored.statistics.as_ref();
        let summary = statistics.map(|all| all.summary(setup.size, setup.level)).unwrap_or_default();
        let figures = [
            ("Played", summary.played.to_string()),
            ("Won", summary.won.to_string()),
            ("Win rate", summary.win_rate().map_or(NONE_YET.to_owned(), |rate| format!("{rate}%"))),
            ("Streak", summary.streak.to_string()),
            ("Best streak", summary.best_streak.to_string()),
            ("Best time", summary.best_time_ms.map_or(NONE_YET.to_owned(), words::duration)),
        ];
        let (opponent, style) = match setup.mode {
            Mode::Computer => (words::level_name(setup.level), words::level_style(setup.level)),
            Mode::Friend => ("Friend", "You are playing a friend, so this game does not count."),
        };
        let figures = figures.map(|(name, value)| {
            let value = match setup.mode {
                Mode::Friend => NONE_YET,
                Mode::Computer if self.live && statistics.is_none() => STILL_READING,
                Mode::Computer => &value,
            };
            el("div", "").child(el("dt", "").child(name)).child(el("dd", "").child(value))
        });
        let unreadable = (self.stored.unreadable > 0).then(|| {
            let items = words::count(self.stored.unreadable, "stored item", "stored items");
            el("p", "dab-style")
                .child(format!("{items} cannot be read, so these figures may be short. Nothing was deleted."))
        });
        el("div", "dab-statistics")
            .child(el("p", "dab-title").child(format!("{} · {opponent}", words::size(setup.size))))
            .child(el("p", "dab-style").child(style))
            .child(unreadable)
            .child(el("dl", "").children(figures))
    }

    fn moves(&self) -> Element {
        let lineup = self.game().lineup();
        let turns = self.game().record().moves().chunk_by(|one, next| one.seat == next.seat).map(|turn| {
            let lines: Vec<_> = turn.iter().map(|played| played.line.to_string()).collect();
            let claimed = turn.iter().map(|played| played.boxes).sum();
            el("li", "")
                .child(el("b", "").child(words::name(lineup, turn[0].seat)))
                .child(format!(" {}", lines.join(" ")))
                .child((claimed > 0).then(|| format!(" ({})", words::boxes(claimed))))
        });
        let list = el("ol", "dab-moves").attr("aria-label", "Move list").attr("tabindex", 0).children(turns);
        let started = !self.game().record().moves().is_empty();
        el("div", "").child(typed_moves(&self.id, &self.typed_answer)).child(started.then_some(list))
    }
}

fn record_table(statistics: &Statistics) -> Element {
    let mut sizes = MENU_SIZES.to_vec();
    for size in statistics.sizes() {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    let header = |scope, text: &str| el("th", "").attr("scope", scope).child(text);
    let levels = Level::ALL.map(|level| header("col", words::level_name(level)));
    let rows = sizes.into_iter().map(|size| {
        let cells = Level::ALL.map(|level| match statistics.summary(size, level) {
            summary if summary.played == 0 => el("td", "").child(NONE_YET),
            summary => el("td", "").child(format!("{}/{}", summary.won, summary.played)),
        });
        el("tr", "").child(header("row", &words::size(size))).children(cells)
    });
    el("table", "dab-record")
        .child(el("caption", "").child("Games won / played"))
        .child(el("thead", "").child(el("tr", "").child(header("col", "Size")).children(levels)))
        .child(el("tbody", "").children(rows))
}

fn fold(title: &str, content: Option<Element>) -> Element {
    el("details", "dab-fold").child(el("summary", "").child(title)).child(content)
}
