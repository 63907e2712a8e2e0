//! Beside the board: statistics, the move list and the keys.

use super::Play;
use crate::opponent::Level;
use crate::session::{MENU_SIZES, Mode};
use crate::view::{Element, Seats, el, words};
use crate::widget::controls::typed_moves;

const NONE_YET: &str = "–";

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
            .child(fold("All sizes and levels", self.live.then(|| self.record_table())))
            .child(fold("Moves", self.live.then(|| self.moves())))
            .child(el("ul", "dab-keys").attr("aria-label", "Keys").children(keys))
    }

    fn statistics(&self) -> Element {
        let setup = self.game().setup();
        let summary = self.record.summary(setup.size, setup.level);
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
            Mode::Friend => ("Friend", "You are playing a friend, so this game is not recorded."),
        };
        let figures = figures.map(|(name, value)| {
            let value = if setup.mode == Mode::Computer { &value } else { NONE_YET };
            el("div", "").child(el("dt", "").child(name)).child(el("dd", "").child(value))
        });
        el("div", "dab-statistics")
            .child(el("p", "dab-title").child(format!("{} · {opponent}", words::size(setup.size))))
            .child(el("p", "dab-style").child(style))
            .child(el("dl", "").children(figures))
    }

    fn record_table(&self) -> Element {
        let mut sizes = MENU_SIZES.to_vec();
        for result in self.record.results() {
            if !sizes.contains(&result.size) {
                sizes.push(result.size);
            }
        }
        let header = |scope, text: &str| el("th", "").attr("scope", scope).child(text);
        let levels = Level::ALL.map(|level| header("col", words::level_name(level)));
        let rows = sizes.into_iter().map(|size| {
            let cells = Level::ALL.map(|level| match self.record.summary(size, level) {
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

    fn moves(&self) -> Element {
        let seats = Seats::from(self.game().setup());
        let turns =
            self.game().position().moves().chunk_by(|one, next| one.player == next.player).map(|turn| {
                let lines: Vec<_> = turn.iter().map(|played| played.line.to_string()).collect();
                let claimed = turn.iter().map(|played| played.boxes).sum();
                el("li", "")
                    .child(el("b", "").child(seats.name(turn[0].player)))
                    .child(format!(" {}", lines.join(" ")))
                    .child((claimed > 0).then(|| format!(" ({})", words::boxes(claimed))))
            });
        let list = el("ol", "dab-moves").attr("aria-label", "Move list").attr("tabindex", 0).children(turns);
        let started = !self.game().position().moves().is_empty();
        el("div", "").child(typed_moves(&self.id, &self.typed_answer)).child(started.then_some(list))
    }
}

fn fold(title: &str, content: Option<Element>) -> Element {
    el("details", "dab-fold").child(el("summary", "").child(title)).child(content)
}
