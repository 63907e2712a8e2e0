use super::Game;
use crate::rules::{Line, MoveError};

/// Names one request for the computer's line. Only the newest is honoured.
pub type Ticket = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person draws a line.
    Draw(Line),
    /// The computer answers an [`Effect::Think`].
    Reply(Ticket, Line),
    Undo,
    Redo,
    Start(Box<Game>),
    BringBack(Box<Game>),
    /// The visitor had help, so this game cannot set a best time.
    Assisted,
    /// Carries on after loading, which may be in the middle of the computer's turn.
    Resume,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save,
    Report(Report),
    Think(Ticket),
}

/// Something that the players should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// The moves from this number on were played.
    Played(usize),
    Undone,
    Started {
        replaced_unfinished: bool,
    },
    BroughtBack,
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(MoveError),
    ComputersTurn,
    GameOver,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// Milliseconds since 1970.
    now: u64,
    ticket: Ticket,
    /// The first move that has not been reported yet.
    unreported: usize,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self { unreported: first_unheard(&game), game, now: 0, ticket: 0 }
    }

    /// Continues with another game. Replies meant for the old one stay stale.
    pub fn replace(&mut self, game: Game) {
        *self = Self { ticket: self.ticket.wrapping_add(1), now: self.now, ..Self::new(game) };
    }

    /// Takes in another copy of this game.
    pub fn merge(&mut self, copy: &Game) {
        match self.game.merged(copy) {
            Some(merged) if merged.record() == self.game.record() => self.game = merged,
            Some(merged) => self.replace(merged),
            None => {}
        }
    }

    /// `visible_ms` have passed with the page visible, and the time is `now`.
    pub fn tick(&mut self, visible_ms: u32, now: u64) {
        self.game.add_time(visible_ms);
        self.now = now;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Changes whenever the game does.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        ticket == self.ticket && self.game.is_computers_turn()
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let refuse = |refusal| vec![Effect::Report(Report::Refused(refusal))];
        match event {
            Event::Draw(_) if self.game.state().is_over() => refuse(Refusal::GameOver),
            Event::Draw(_) if self.game.is_computers_turn() => refuse(Refusal::ComputersTurn),
            Event::Draw(line) => match self.game.play(line) {
                Ok(()) => self.played(Some(Report::Played(self.unreported))),
                Err(error) => refuse(Refusal::Illegal(error)),
            },
            Event::Reply(ticket, line) if self.awaits(ticket) && self.game.play(line).is_ok() => {
                // The computer's turn is told once, whole.
                self.played((!self.game.is_computers_turn()).then_some(Report::Played(self.unreported)))
            }
            Event::Reply(..) => Vec::new(),
            Event::Undo if !self.game.can_undo() => refuse(Refusal::NothingToUndo),
            Event::Undo => {
                self.game.undo();
                self.played(Some(Report::Undone))
            }
            Event::Redo if !self.game.can_redo() => refuse(Refusal::NothingToRedo),
            Event::Redo => {
                self.game.redo();
                self.played(Some(Report::Played(self.unreported)))
            }
            Event::Start(game) => {
                let replaced_unfinished = self.game.is_under_way();
                self.game = *game;
                self.changed(Some(Report::Started { replaced_unfinished }))
            }
            Event::BringBack(game) => {
                self.game = *game;
                self.changed(Some(Report::BroughtBack))
            }
            Event::Assisted => self.game.mark_assisted().then_some(Effect::Save).into_iter().collect(),
            Event::Resume => self.next_request().into_iter().collect(),
        }
    }

    fn played(&mut self, report: Option<Report>) -> Vec<Effect> {
        self.game.mark_played(self.now);
        self.changed(report)
    }

    fn changed(&mut self, report: Option<Report>) -> Vec<Effect> {
        if report.is_some() {
            self.unreported = first_unheard(&self.game);
        }
        [Some(Effect::Save), report.map(Effect::Report), self.next_request()].into_iter().flatten().collect()
    }

    fn next_request(&mut self) -> Option<Effect> {
        self.ticket = self.ticket.wrapping_add(1);
        self.game.is_computers_turn().then_some(Effect::Think(self.ticket))
    }
}

fn first_unheard(game: &Game) -> usize {
    if game.is_computers_turn() { game.turn_start() } else { game.record().moves().len() }
}
