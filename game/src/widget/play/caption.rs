//! The one line at the foot of the board. It says how to begin, and then marks the game's moments.

use engine::coach::Reason;
use engine::rules::Record;

use super::quick_settings::can_zoom;
use crate::catalogue::say;
use crate::session::Game;
use crate::view::{Element, el};

/// Fewer boxes in a turn than this are nothing to remark on.
const MIN_RUN: u8 = 3;

pub fn view(game: &Game) -> Option<Element> {
    let state = game.state();
    // A large board has no margin to spare.
    if state.is_over() || can_zoom(state.size()) {
        return None;
    }
    if !game.has_human_move() {
        return (!game.is_computers_turn())
            .then(|| el("p", "dab-caption").child(say!(CaptionStart)));
    }
    let (record, last) = (game.record(), game.record().moves().last()?);
    let text = match boxes_in_last_turn(record) {
        _ if ends_in_double_deal(record) => say!(CaptionDoubleDeal),
        count @ MIN_RUN.. => say!(CaptionRun, count),
        _ => return None,
    };
    // Screen readers hear of each box already.
    let moment = el("p", "dab-caption moment").attr("aria-hidden", true);
    Some(moment.class(game.lineup().pen(last.seat).key()).child(text))
}

/// Counts the boxes that the player who drew the last line has claimed in that turn.
pub fn boxes_in_last_turn(record: &Record) -> u8 {
    let mut turns = record.moves().chunk_by(|one, next| one.seat == next.seat);
    let turn = turns.next_back().unwrap_or_default();
    turn.iter().map(|played| played.boxes).sum()
}

pub fn ends_in_double_deal(record: &Record) -> bool {
    let Some((last, earlier)) = record.moves().split_last() else {
        return false;
    };
    let start = record.start().board();
    let before = (earlier.iter()).fold(start, |board, played| board.after(played.line));
    matches!(Reason::of(before, last.line), Reason::HandsBack(_))
}
