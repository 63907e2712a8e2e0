//! Chooses and fills in the messages that describe a game: its players, moves, score and status.

use engine::opponent::Level;
use engine::rules::{BySeat, Edges, Move, Record, Seat, Size, Square, State};

use super::{Cell, character};
use crate::catalogue::{Localize, list, paragraph, say, series};
use crate::session::{Controller, Game, Pen, Rejection, Report, Roster, Setup, Uncounted};

/// A player, in the form that messages need.
pub struct Person {
    pub name: String,
    /// The key that makes a message say "you" (`visitor`) or use the name (`other`).
    pub who: &'static str,
}

impl Person {
    pub fn at(roster: Roster<'_>, seat: Seat) -> Self {
        let pen = roster.pen(seat);
        let (name, who) = match roster.names.get(pen, roster.controller(pen)) {
            "" if roster.visitor() == Some(seat) => (default_name(roster, pen), "visitor"),
            "" => (default_name(roster, pen), "other"),
            chosen => (chosen.to_owned(), "other"),
        };
        Self { name, who }
    }

    /// Returns the player of an imported move, named by number or by colour. Any other name would
    /// claim that somebody here made the move.
    pub fn unknown_at(roster: Roster<'_>, seat: Seat) -> Self {
        let (pen, shown) = (roster.pen(seat), name(roster, seat));
        let is_numbered = shown == say!(NamePlayer, number = pen.number());
        Self {
            name: if is_numbered { shown } else { colour(pen) },
            who: "other",
        }
    }
}

pub fn colour(pen: Pen) -> String {
    match pen {
        Pen::Purple => say!(ColourPurple),
        Pen::Teal => say!(ColourTeal),
        Pen::Amber => say!(ColourAmber),
        Pen::Crimson => say!(ColourCrimson),
    }
}

/// Returns the name of a player who has not chosen one.
pub fn default_name(roster: Roster<'_>, pen: Pen) -> String {
    let (number, name) = (pen.number(), character::name(roster.level));
    match roster.controller(pen) {
        Controller::Computer if roster.computers() == 1 => name,
        Controller::Computer => say!(NameOneOfTheComputers, name, number),
        Controller::Here if pen == Pen::Purple && roster.visitor().is_some() => say!(NameVisitor),
        Controller::Here | Controller::Remote => say!(NamePlayer, number),
    }
}

/// Returns the outline of a player's emblem. Only a computer that plays as its character has one,
/// and only if no other player is the same character.
pub fn emblem(roster: Roster<'_>, seat: Seat) -> Option<&'static str> {
    let is_character = roster.is_computer(seat)
        && roster.computers() == 1
        && (roster.names.get(roster.pen(seat), Controller::Computer)).is_empty();
    is_character.then(|| character::outline(roster.level))
}

pub fn name(roster: Roster<'_>, seat: Seat) -> String {
    Person::at(roster, seat).name
}

/// Returns as much of a player's name as fits in a box. If another player's name begins the same
/// way, the result ends in the player's number.
pub fn short_name(roster: Roster<'_>, seat: Seat) -> String {
    let shortened = |seat, kept| {
        let name = name(roster, seat);
        match name.chars().count() {
            length if length <= kept + 1 => name,
            _ => name.chars().take(kept).collect(),
        }
    };
    let own = shortened(seat, 3);
    match roster
        .by_pen()
        .any(|other| other != seat && shortened(other, 3) == own)
    {
        true => format!("{}{}", shortened(seat, 2), roster.pen(seat).number()),
        false => own,
    }
}

pub fn size(size: Size) -> String {
    say!(BoardSize, columns = size.columns(), rows = size.rows())
}

pub fn edges(edges: Edges) -> String {
    match edges {
        Edges::Open => say!(EdgesOpen),
        Edges::Swedish => say!(EdgesSwedish),
        Edges::Icelandic => say!(EdgesIcelandic),
    }
}

/// Names a kind of board, such as `4×4` or `5×5 Swedish`.
pub fn board(size: Size, edges: Edges) -> String {
    match edges {
        Edges::Open => self::size(size),
        _ => say!(
            BoardWithEdges,
            size = self::size(size),
            edges = self::edges(edges)
        ),
    }
}

/// Names the opponent, such as `Medium`, `Friend` or `3 players`.
pub fn opponent(setup: Setup) -> String {
    match setup.lineup.players() {
        2 if setup.lineup.computers() > 0 => level_name(setup.level),
        2 => say!(MenuFriend),
        count => say!(Players, count),
    }
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Easy => say!(LevelEasy),
        Level::Casual => say!(LevelCasual),
        Level::Medium => say!(LevelMedium),
        Level::Hard => say!(LevelHard),
        Level::Skilled => say!(LevelSkilled),
        Level::Advanced => say!(LevelAdvanced),
        _ => say!(LevelExpert),
    }
}

pub fn uncounted(why: Uncounted) -> String {
    match why {
        Uncounted::PlayedOn => say!(UncountedPlayedOn),
        Uncounted::FromPosition => say!(UncountedFromPosition),
    }
}

/// Formats a time as `1:05`, or as `1:02:05` from an hour upwards.
pub fn duration(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// Says whose turn it is, or gives the result.
pub fn status(record: &Record, roster: Roster<'_>) -> String {
    let state = record.state();
    let Person { name, who } = Person::at(roster, state.winner().unwrap_or(state.turn()));
    let has_just_claimed = record.moves().last().is_some_and(|last| last.boxes > 0);
    match state.winner() {
        Some(_) => say!(StatusWon, who, name),
        None if state.is_over() => tie(state, roster).unwrap_or_else(|| say!(StatusDrawn)),
        None if has_just_claimed => say!(StatusTurnAgain, who, name),
        None => say!(StatusTurn, who, name),
    }
}

/// Says who shares the lead in a drawn game. Returns `None` with two players, where it is obvious.
pub fn tie(state: &State, roster: Roster<'_>) -> Option<String> {
    let scores = state.scores();
    let most = *scores.values().iter().max()?;
    let leaders = roster.by_pen().filter(|&seat| scores[seat] == most);
    let names = list(leaders.map(|seat| name(roster, seat)));
    (roster.players() > 2).then(|| say!(StatusTied, names))
}

/// Lists the scores, such as `You 3, Mo 1`.
pub fn score(roster: Roster<'_>, scores: BySeat<u8>) -> String {
    let mut each = Vec::new();
    for seat in roster.by_pen() {
        each.push(say!(
            ScoreOf,
            name = name(roster, seat),
            boxes = scores[seat]
        ));
    }
    series(each)
}

pub fn score_and_status(record: &Record, roster: Roster<'_>) -> String {
    let scores = score(roster, record.state().scores());
    let status = status(record, roster);
    if record.state().is_over() {
        say!(StandingAtEnd, scores, status)
    } else {
        say!(Standing, scores, status)
    }
}

/// Returns the accessible name of a line or a box.
pub fn cell(state: &State, roster: Roster<'_>, cell: Cell) -> String {
    match cell {
        Cell::Line(line) => {
            let words = say!(LineInWords, from = line.start(), to = line.end());
            if state.board().open().contains(line) {
                say!(CellNotDrawn, words)
            } else {
                say!(CellDrawn, words)
            }
        }
        Cell::Square(square) => match state.owner(square).map(|owner| Person::at(roster, owner)) {
            Some(Person { name, who }) => say!(CellClaimed, who, name, r#box = square),
            None => say!(
                CellUnclaimed,
                r#box = square,
                sides = 4 - state.board().open_sides(square).len()
            ),
        },
    }
}

/// Describes the moves from index `from` onwards, with a sentence for each player's turn.
pub fn moves_since(record: &Record, roster: Roster<'_>, from: usize) -> String {
    describe_runs(record, from, &|seat, lines| {
        let Person { name, who } = Person::at(roster, seat);
        say!(Drew, who, name, lines)
    })
}

/// Describes the moves from index `from` onwards. For each turn, `sentence` is given the seat and a
/// list of its lines with the boxes that they claimed.
pub fn describe_runs(
    record: &Record,
    from: usize,
    sentence: &dyn Fn(Seat, String) -> String,
) -> String {
    let mut claimed = record.claimed_since(from).into_iter();
    let mut describe_move = |&Move {
                                 line, boxes: count, ..
                             }: &Move| match count {
        0 => line.to_string(),
        _ => say!(
            LineClaiming,
            count,
            line,
            boxes = list(claimed.by_ref().take(count.into()))
        ),
    };
    let moves = record.moves().get(from..).unwrap_or_default();
    let mut sentences = Vec::new();
    for run in moves.chunk_by(|one, next| one.seat == next.seat) {
        sentences.push(sentence(
            run[0].seat,
            list(run.iter().map(&mut describe_move)),
        ));
    }
    paragraph(&sentences)
}

/// Returns the announcement for `report`. It ends with the score, unless the computer is about to
/// move, in which case the score is announced after that.
pub fn report(game: &Game, report: &Report) -> String {
    let (record, roster) = (game.record(), game.roster());
    let announcement = match report {
        Report::Played(from) => moves_since(record, roster, *from),
        Report::Undone(lines) => say!(Undone, lines = list(lines)),
        Report::Started { .. } => {
            let uncounted = game.why_uncounted().map(uncounted);
            paragraph(&[new_game_announcement(game), uncounted.unwrap_or_default()])
        }
        Report::BroughtBack => say!(BroughtBack),
    };
    if game.is_computers_turn() {
        announcement
    } else {
        paragraph(&[announcement, score_and_status(record, roster)])
    }
}

fn new_game_announcement(game: &Game) -> String {
    let setup = game.setup();
    let (size, level) = (board(setup.size, setup.edges), level_name(setup.level));
    let count = setup.lineup.players();
    match (game.state().is_starting(), setup.lineup.computers()) {
        (true, _) if count > 2 => say!(NewGameForCrowd, size, count),
        (true, 0) => say!(NewGameWithFriend, size),
        (true, _) => say!(NewGameAgainstComputer, size, level),
        (false, _) if count > 2 => say!(PlayingOnInCrowd, count),
        (false, 0) => say!(PlayingOnWithFriend),
        (false, _) => say!(PlayingOnAgainstComputer, level),
    }
}

pub fn rejection(rejection: &Rejection) -> String {
    match rejection {
        Rejection::Illegal(error) => say!(Refused, fault = error.localized()),
        Rejection::ComputersTurn => say!(WaitForComputer),
        Rejection::GameOver => say!(GameIsOver),
        Rejection::NothingToUndo => say!(NothingToUndo),
        Rejection::NothingToRedo => say!(NothingToRedo),
    }
}

/// Lists the boxes that have three sides, each with the line that claims it.
pub fn offers(state: &State) -> String {
    let offer = |square: Square| {
        let open = state.board().open_sides(square);
        let line = open.first().filter(|_| open.len() == 1)?;
        Some(say!(Offer, r#box = square, line))
    };
    let offers = list(state.size().squares().filter_map(offer));
    if offers.is_empty() {
        say!(OffersNone)
    } else {
        say!(Offers, offers)
    }
}

/// Returns a text alternative for a picture of the board.
pub fn describe(state: &State, roster: Roster<'_>) -> String {
    let (size, drawn, open) = (state.size(), state.board().drawn(), state.board().open());
    let (columns, rows) = (size.columns(), size.rows());
    let mut sentences = vec![if drawn.is_empty() {
        say!(DiagramEmpty, columns, rows)
    } else if open.is_empty() {
        say!(DiagramFull, columns, rows)
    } else if drawn.len() <= open.len() {
        say!(DiagramDrawn, columns, rows, lines = list(drawn.iter()))
    } else {
        say!(DiagramUndrawn, columns, rows, lines = list(open.iter()))
    }];
    for seat in roster.by_pen().filter(|&seat| state.scores()[seat] > 0) {
        let Person { name, who } = Person::at(roster, seat);
        let boxes = list(
            size.squares()
                .filter(|&square| state.owner(square) == Some(seat)),
        );
        sentences.push(say!(
            DiagramOwned,
            who,
            name,
            count = state.scores()[seat],
            boxes
        ));
    }
    paragraph(&sentences)
}
