//! What is written and spoken about a game.

use super::Cell;
use crate::opponent::Level;
use crate::rules::{Move, Player, Position, Size};
use crate::session::{Game, Mode, Refusal, Report, Setup, Side};

/// Who has which pen, and what they are called.
#[derive(Clone, Copy, Debug)]
pub struct Seats(Setup);

impl From<Setup> for Seats {
    fn from(setup: Setup) -> Self {
        Self(setup)
    }
}

impl Seats {
    pub fn side(self, player: Player) -> Side {
        self.0.side(player)
    }

    pub fn player(self, side: Side) -> Player {
        self.0.player(side)
    }

    /// Short enough to fit in a box.
    pub fn label(self, side: Side) -> &'static str {
        match (self.0.mode, side) {
            (Mode::Computer, Side::Purple) => "You",
            (Mode::Computer, Side::Teal) => "CPU",
            (Mode::Friend, Side::Purple) => "P1",
            (Mode::Friend, Side::Teal) => "P2",
        }
    }

    pub fn name(self, player: Player) -> &'static str {
        self.label(self.side(player))
    }

    fn is_visitor(self, player: Player) -> bool {
        self.0.mode == Mode::Computer && self.side(player) == Side::Purple
    }

    fn possessive(self, player: Player) -> String {
        if self.is_visitor(player) { "Your".to_owned() } else { format!("{}’s", self.name(player)) }
    }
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
pub fn status(position: &Position, seats: Seats) -> String {
    let turn = position.turn();
    match position.winner() {
        Some(winner) if seats.is_visitor(winner) => "You win!".to_owned(),
        Some(winner) => format!("{} wins!", seats.name(winner)),
        None if position.is_over() => "It’s a draw!".to_owned(),
        None if position.moves().last().is_some_and(|last| last.boxes > 0) => {
            format!("{} turn again", seats.possessive(turn))
        }
        None => format!("{} turn", seats.possessive(turn)),
    }
}

/// `You 3, CPU 1`.
pub fn score(seats: Seats, (purple, teal): (u8, u8)) -> String {
    format!("{} {purple}, {} {teal}", seats.label(Side::Purple), seats.label(Side::Teal))
}

/// The score and the status.
pub fn standing(position: &Position, seats: Seats) -> String {
    let [purple, teal] = Side::BOTH.map(|side| position.score(seats.player(side)));
    let (before, after) = if position.is_over() { ("Game over. ", "") } else { ("", ".") };
    format!("{before}Score: {}. {}{after}", score(seats, (purple, teal)), status(position, seats))
}

pub fn cell(position: &Position, seats: Seats, cell: Cell) -> String {
    match cell {
        Cell::Line(line) => {
            let state = if position.board().open().contains(line) { "not drawn" } else { "drawn" };
            format!("{} to {}, {state}", line.start(), line.end())
        }
        Cell::Square(square) => match position.owner(square) {
            Some(owner) => format!("Box {square}, claimed by {}", seats.name(owner)),
            None => format!(
                "Box {square}, unclaimed, {} of 4 sides",
                4 - position.board().open_sides(square).len()
            ),
        },
    }
}

/// The moves from number `from` on, a sentence for each player's run of lines.
pub fn moves_since(position: &Position, seats: Seats, from: usize) -> String {
    let mut claimed = position.claimed_since(from);
    let mut tell = |played: &Move| match played.boxes {
        0 => played.line.to_string(),
        1 => format!("{} (claiming box {})", played.line, list(claimed.by_ref().take(1))),
        _ => format!("{} (claiming boxes {})", played.line, list(claimed.by_ref().take(2))),
    };
    let runs =
        position.moves().get(from..).unwrap_or_default().chunk_by(|one, next| one.player == next.player);
    runs.map(|run| format!("{} drew {}. ", seats.name(run[0].player), list(run.iter().map(&mut tell))))
        .collect()
}

pub fn report(game: &Game, report: &Report) -> String {
    let (position, seats) = (game.position(), game.setup().into());
    let news = match report {
        Report::Played(from) => moves_since(position, seats, *from),
        Report::Undone => "Undone. ".to_owned(),
        Report::Started { .. } if !position.moves().is_empty() => "Playing on from here. ".to_owned(),
        Report::Started { .. } => format!("New game, {}. ", size(position.size())),
        Report::BroughtBack => "The last game is back. ".to_owned(),
        Report::Refused(refusal) => return self::refusal(refusal),
    };
    news + &standing(position, seats)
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
pub fn offers(position: &Position) -> String {
    let board = position.board();
    let offered = position.size().squares().filter(|&square| board.open_sides(square).len() == 1);
    match list(
        offered.map(|square| format!("box {square} (needs {})", list(board.open_sides(square).iter()))),
    ) {
        none if none.is_empty() => "No box has three sides.".to_owned(),
        some => format!("Three sides: {some}."),
    }
}

/// A text alternative for a picture of the board.
pub fn describe(position: &Position, seats: Seats) -> String {
    let (size, board) = (position.size(), position.board());
    let mut text = format!("A board of {} by {} boxes", size.columns(), size.rows());
    text += &match (board.drawn(), board.open()) {
        (drawn, _) if drawn.is_empty() => ", empty.".to_owned(),
        (_, open) if open.is_empty() => ", with every line drawn.".to_owned(),
        (drawn, open) if drawn.len() <= open.len() => format!(". Drawn: {}.", list(drawn.iter())),
        (_, open) => format!(". Every line is drawn except {}.", list(open.iter())),
    };
    for side in Side::BOTH {
        let owned = list(size.squares().filter(|&square| position.owner(square) == Some(seats.player(side))));
        if !owned.is_empty() {
            text += &format!(" Boxes of {}: {owned}.", seats.label(side));
        }
    }
    text
}
