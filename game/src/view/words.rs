//! What is written and spoken about a game.

use super::Cell;
use crate::opponent::Level;
use crate::rules::{BySeat, Move, Record, Seat, Size, State};
use crate::session::{Game, Lineup, Pen, Refusal, Report};

/// What the one in `seat` is called. Short enough to fit in a box.
pub fn name(lineup: Lineup, seat: Seat) -> &'static str {
    match lineup.pen(seat) {
        _ if lineup.is_computer(seat) => "CPU",
        _ if lineup.visitor() == Some(seat) => "You",
        Pen::Purple => "P1",
        Pen::Teal => "P2",
    }
}

fn possessive(lineup: Lineup, seat: Seat) -> String {
    if lineup.visitor() == Some(seat) { "Your".to_owned() } else { format!("{}’s", name(lineup, seat)) }
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.columns(), size.rows())
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
    }
}

pub fn level_style(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy draws any line at random, and even misses free boxes.",
        Level::Medium => "Medium takes every box it can, and gives away as few as it can.",
        Level::Hard => "Hard hands back two boxes to keep control, but does not plan ahead.",
        Level::Expert => "Expert searches ahead, and plays perfectly once it can see the end.",
    }
}

/// `1 box`, `2 boxes`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn boxes(number: u8) -> String {
    count(number.into(), "box", "boxes")
}

/// `a`, `a and b`, `a, b and c`.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    join(items.into_iter().map(|item| item.to_string()).collect())
}

fn join(items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1:05`, or `1:02:05` past an hour.
pub fn duration(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// Whose turn it is, or the result.
pub fn status(record: &Record, lineup: Lineup) -> String {
    let state = record.state();
    match state.winner() {
        Some(winner) if lineup.visitor() == Some(winner) => "You win!".to_owned(),
        Some(winner) => format!("{} wins!", name(lineup, winner)),
        None if state.is_over() => "It’s a draw!".to_owned(),
        None if record.moves().last().is_some_and(|last| last.boxes > 0) => {
            format!("{} turn again", possessive(lineup, state.turn()))
        }
        None => format!("{} turn", possessive(lineup, state.turn())),
    }
}

/// `You 3, CPU 1`.
pub fn score(lineup: Lineup, scores: BySeat<u8>) -> String {
    lineup
        .by_pen()
        .map(|seat| format!("{} {}", name(lineup, seat), scores[seat]))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The score and the status.
pub fn standing(record: &Record, lineup: Lineup) -> String {
    let (before, after) = if record.state().is_over() { ("Game over. ", "") } else { ("", ".") };
    format!("{before}Score: {}. {}{after}", score(lineup, record.state().scores()), status(record, lineup))
}

pub fn cell(state: &State, lineup: Lineup, cell: Cell) -> String {
    match cell {
        Cell::Line(line) => {
            let drawn = if state.board().open().contains(line) { "not drawn" } else { "drawn" };
            format!("{} to {}, {drawn}", line.start(), line.end())
        }
        Cell::Square(square) => match state.owner(square) {
            Some(owner) => format!("Box {square}, claimed by {}", name(lineup, owner)),
            None => {
                format!("Box {square}, unclaimed, {} of 4 sides", 4 - state.board().open_sides(square).len())
            }
        },
    }
}

/// The moves from number `from` on, a sentence for each player's run of lines.
pub fn moves_since(record: &Record, lineup: Lineup, from: usize) -> String {
    let mut claimed = record.claimed_since(from).into_iter();
    let mut tell = |played: &Move| match played.boxes {
        0 => played.line.to_string(),
        1 => format!("{} (claiming box {})", played.line, list(claimed.by_ref().take(1))),
        _ => format!("{} (claiming boxes {})", played.line, list(claimed.by_ref().take(2))),
    };
    let runs = record.moves().get(from..).unwrap_or_default().chunk_by(|one, next| one.seat == next.seat);
    runs.map(|run| format!("{} drew {}. ", name(lineup, run[0].seat), list(run.iter().map(&mut tell))))
        .collect()
}

pub fn report(game: &Game, report: &Report) -> String {
    let (record, lineup) = (game.record(), game.lineup());
    let news = match report {
        Report::Played(from) => moves_since(record, lineup, *from),
        Report::Undone => "Undone. ".to_owned(),
        Report::Started { .. } if !game.state().is_empty() => "Playing on from here. ".to_owned(),
        Report::Started { .. } => format!("New game, {}. ", size(game.state().size())),
        Report::BroughtBack => "An earlier game is back. ".to_owned(),
        Report::Refused(refusal) => return self::refusal(refusal),
    };
    news + &standing(record, lineup)
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal(error) => return format!("{error}."),
        Refusal::ComputersTurn => "Wait for the computer to finish its turn.",
        Refusal::GameOver => "The game is over.",
        Refusal::NothingToUndo => "There is nothing to undo.",
        Refusal::NothingToRedo => "There is nothing to redo.",
    }
    .to_owned()
}

/// The boxes with three sides, each with the line that claims it.
pub fn offers(state: &State) -> String {
    let board = state.board();
    let offered = state.size().squares().filter(|&square| board.open_sides(square).len() == 1);
    match list(
        offered.map(|square| format!("box {square} (needs {})", list(board.open_sides(square).iter()))),
    ) {
        none if none.is_empty() => "No box has three sides.".to_owned(),
        some => format!("Three sides: {some}."),
    }
}

/// A text alternative for a picture of the board.
pub fn describe(state: &State, lineup: Lineup) -> String {
    let (size, board) = (state.size(), state.board());
    let mut text = format!("A board of {} by {} boxes", size.columns(), size.rows());
    text += &match (board.drawn(), board.open()) {
        (drawn, _) if drawn.is_empty() => ", empty.".to_owned(),
        (_, open) if open.is_empty() => ", with every line drawn.".to_owned(),
        (drawn, open) if drawn.len() <= open.len() => format!(". Drawn: {}.", list(drawn.iter())),
        (_, open) => format!(". Every line is drawn except {}.", list(open.iter())),
    };
    for seat in lineup.by_pen() {
        let owned = list(size.squares().filter(|&square| state.owner(square) == Some(seat)));
        if !owned.is_empty() {
            text += &format!(" Boxes of {}: {owned}.", name(lineup, seat));
        }
    }
    text
}
