use super::{Game, GameResult, Setup};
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
    /// Swaps this game with the one it replaced.
    BringBack,
    /// The visitor had help, so this game cannot set a best time.
    Assisted,
    /// Milliseconds passed with the page visible.
    Elapsed(u32),
    /// Carries on after loading, which may be in the middle of the computer's turn.
    Resume,
}

impl Event {
    pub fn new_game(setup: Setup) -> Self {
        Self::Start(Box::new(Game::new(setup)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Record(GameResult),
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
    previous: Option<Game>,
    ticket: Ticket,
    /// The first move that has not been reported yet.
    unreported: usize,
}

impl Session {
    pub fn new(game: Game, previous: Option<Game>) -> Self {
        Self { unreported: first_unheard(&game), game, previous, ticket: 0 }
    }

    /// Continues with other games. Replies meant for the old one stay stale.
    pub fn replace(&mut self, game: Game, previous: Option<Game>) {
        *self = Self { ticket: self.ticket.wrapping_add(1), ..Self::new(game, previous) };
    }

    /// Makes `game` the one that can be brought back.
    pub fn remember(&mut self, game: Game) {
        self.previous = Some(game);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game that this one replaced.
    pub fn previous(&self) -> Option<&Game> {
        self.previous.as_ref()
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
            Event::Draw(_) if self.game.position().is_over() => refuse(Refusal::GameOver),
            Event::Draw(_) if self.game.is_computers_turn() => refuse(Refusal::ComputersTurn),
            Event::Draw(line) => match self.game.play(line) {
                Ok(()) => self.changed(Some(Report::Played(self.unreported))),
                Err(error) => refuse(Refusal::Illegal(error)),
            },
            Event::Reply(ticket, line) if self.awaits(ticket) && self.game.play(line).is_ok() => {
                // The computer's turn is told once, whole.
                self.changed((!self.game.is_computers_turn()).then_some(Report::Played(self.unreported)))
            }
            Event::Reply(..) => Vec::new(),
            Event::Undo if !self.game.can_undo() => refuse(Refusal::NothingToUndo),
            Event::Undo => {
                self.game.undo();
                self.changed(Some(Report::Undone))
            }
            Event::Redo if !self.game.can_redo() => refuse(Refusal::NothingToRedo),
            Event::Redo => {
                self.game.redo();
                self.changed(Some(Report::Played(self.unreported)))
            }
            Event::Start(game) => {
                let replaced_unfinished = self.game.is_under_way();
                let old = std::mem::replace(&mut self.game, *game);
                if old.is_worth_keeping() {
                    self.previous = Some(old);
                }
                self.changed(Some(Report::Started { replaced_unfinished }))
            }
            Event::BringBack => {
                let Some(previous) = self.previous.take() else { return Vec::new() };
                self.previous =
                    Some(std::mem::replace(&mut self.game, previous)).filter(Game::is_worth_keeping);
                self.changed(Some(Report::BroughtBack))
            }
            Event::Assisted => self.game.mark_assisted().then_some(Effect::Save).into_iter().collect(),
            Event::Elapsed(ms) => {
                self.game.add_time(ms);
                Vec::new()
            }
            Event::Resume => self.next_request().into_iter().collect(),
        }
    }

    fn changed(&mut self, report: Option<Report>) -> Vec<Effect> {
        if report.is_some() {
            self.unreported = first_unheard(&self.game);
        }
        let result = self.game.take_result().map(Effect::Record);
        [result, Some(Effect::Save), report.map(Effect::Report), self.next_request()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn next_request(&mut self) -> Option<Effect> {
        self.ticket = self.ticket.wrapping_add(1);
        self.game.is_computers_turn().then_some(Effect::Think(self.ticket))
    }
}

fn first_unheard(game: &Game) -> usize {
    if game.is_computers_turn() { game.turn_start() } else { game.position().moves().len() }
}
