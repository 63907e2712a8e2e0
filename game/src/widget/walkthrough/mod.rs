//! The walkthrough widget: an example that is played through on one board. The visitor draws one
//! side's lines, and the other side's follow by themselves. It needs no engine, and stores nothing.

mod markup;
mod options;

use std::convert::Infallible;

use engine::rules::{Line, Position, Seat};

pub use self::options::{WalkthroughOptions, WalkthroughStep};
use super::parts::{Announcer, BoardControl, DrawRequest};
use super::{Command, Host, Input, Shortcut, Ticket, Widget};
use crate::catalogue::{paragraph, say};
use crate::session::Rejection;
use crate::view::{Element, ElementRef, advice, text};

const MS_BETWEEN_LINES: u32 = 650;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkthroughAction {
    /// Draws the visitor's next line for them.
    ShowMe,
    StartAgain,
}

pub struct Walkthrough {
    options: WalkthroughOptions,
    /// The whole example, as it was written.
    original: Position,
    /// The whole example, in the order that the visitor has drawn its lines.
    game: Position,
    /// The part of the example that has been played.
    position: Position,
    /// Whether the visitor has missed the key move, which is then shown.
    has_missed: bool,
    /// The timer for the opponent's next line.
    pause: Option<Ticket>,
    board: BoardControl,
    announcer: Announcer<Infallible>,
    has_started: bool,
}

impl Widget for Walkthrough {
    type Action = WalkthroughAction;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Self::new(id, super::options(spec, "walkthrough")?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => self.has_started = true,
            Input::Board(input) => {
                let roster = self.roster();
                match self
                    .board
                    .handle(input, self.position.state(), roster, host)
                {
                    Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) => {
                        self.attempt(line, host);
                    }
                    Some(DrawRequest::NoLine(advice)) => self.announcer.say(advice),
                    None => {}
                }
            }
            Input::EarlyTaps(strokes) => self.board.queue_taps(&strokes, self.position.state()),
            Input::Shortcut(Shortcut::Hint) => self.act(WalkthroughAction::ShowMe, host),
            Input::Shortcut(Shortcut::NewGame) => self.act(WalkthroughAction::StartAgain, host),
            Input::Timer(ticket) if self.pause == Some(ticket) => self.advance(host),
            _ => {}
        }
        while self.accepts_lines()
            && let Some(line) = self.board.next_queued_tap(self.position.state())
        {
            self.attempt(line, host);
        }
    }

    fn act(&mut self, action: WalkthroughAction, host: &mut Host) {
        match action {
            WalkthroughAction::ShowMe if self.accepts_lines() => self.advance(host),
            WalkthroughAction::ShowMe => {}
            WalkthroughAction::StartAgain => {
                self.game = self.original.clone();
                self.position = self.options.start.clone();
                (self.pause, self.has_missed) = (None, false);
                self.announcer.clear_notice();
                self.announcer.say(self.spoken_task());
                host.commands.push(Command::Focus(ElementRef::Board));
            }
        }
    }

    fn view(&self) -> Element<WalkthroughAction> {
        self.markup()
    }
}

impl Walkthrough {
    /// Returns `None` if the options have no step, or a line that cannot be drawn.
    pub fn new(id: &str, mut options: WalkthroughOptions) -> Option<Self> {
        let mut game = options.start.clone();
        for &line in &options.lines {
            game.play(line).ok()?;
        }
        // A position that was set up as a picture reaches the page without its moves, so the steps
        // can be placed among the game's moves only here.
        for step in &mut options.steps {
            step.from += options.start.moves().len();
        }
        (!options.steps.is_empty()).then(|| Self {
            original: game.clone(),
            game,
            position: options.start.clone(),
            options,
            has_missed: false,
            pause: None,
            board: BoardControl::new(id),
            announcer: Announcer::new(),
            has_started: false,
        })
    }

    fn start(&self) -> usize {
        self.options.steps[0].from
    }

    fn played(&self) -> usize {
        self.position.moves().len()
    }

    fn visitor(&self) -> Seat {
        self.game.moves()[self.start()].seat
    }

    fn is_visitors(&self, step: &WalkthroughStep) -> bool {
        self.game.moves()[step.from].seat == self.visitor()
    }

    /// Returns the index of the step that is being played, or at the end, the number of steps.
    fn step_index(&self) -> usize {
        let steps = &self.options.steps;
        match self.next_line() {
            Some(_) => steps.partition_point(|step| step.from <= self.played()) - 1,
            None => steps.len(),
        }
    }

    fn next_line(&self) -> Option<Line> {
        Some(self.game.moves().get(self.played())?.line)
    }

    /// Returns the lines that are proven best here, if the visitor has to find one.
    fn best_lines(&self) -> &[Line] {
        let step = self.options.steps.get(self.step_index());
        let key_step = step.filter(|step| step.from == self.played());
        key_step.map_or(&[], |step| &step.best)
    }

    fn accepts_lines(&self) -> bool {
        let step = self.options.steps.get(self.step_index());
        self.has_started && step.is_some_and(|step| self.is_visitors(step))
    }

    fn attempt(&mut self, line: Line, host: &mut Host) {
        let Some(wanted) = self.next_line().filter(|_| self.accepts_lines()) else {
            return;
        };
        if let Err(error) = self.position.clone().play(line) {
            return self
                .announcer
                .say(text::rejection(&Rejection::Illegal(error)));
        }
        if let Some(game) = self.with_next_line(line) {
            self.game = game;
            return self.advance(host);
        }
        let verdict = match self.best_lines().contains(&line) {
            true => say!(WalkthroughAlsoBest),
            false => advice::reason(self.position.board(), line, &say!(WalkthroughThatLine)),
        };
        self.has_missed = true;
        self.board.clear_queued_taps();
        host.commands
            .push(Command::ScrollIntoView(ElementRef::Controls));
        (self.announcer).show_and_say(paragraph(&[
            verdict,
            say!(WalkthroughFollow, line = wanted),
        ]));
    }

    /// Returns the example with `line` next, if that only changes the order of its lines, so that
    /// every note still holds. A box may be taken out of order, and a key move may be any best line.
    fn with_next_line(&self, line: Line) -> Option<Position> {
        let mut rest = self.game.moves()[self.played()..].to_vec();
        let other = rest.iter().position(|played| played.line == line)?;
        let is_allowed = match self.best_lines() {
            [] => other == 0 || rest[0].boxes > 0,
            best => best.contains(&line),
        };
        (rest[other].line, rest[0].line) = (rest[0].line, line);
        let mut game = self.position.clone();
        for played in &rest {
            game.play(played.line).ok()?;
        }
        (is_allowed && game.moves().ends_with(&rest)).then_some(game)
    }

    /// Draws the example's next line, and arranges for any of the opponent's to follow.
    fn advance(&mut self, host: &mut Host) {
        let (step, Some(line)) = (self.step_index(), self.next_line()) else {
            return;
        };
        let _ = self.position.play(line);
        self.has_missed = false;
        self.announcer.clear_notice();
        let is_opponents_turn = self.next_line().is_some() && !self.accepts_lines();
        self.pause = is_opponents_turn.then(|| host.wait(MS_BETWEEN_LINES));
        if !is_opponents_turn {
            let from = match self.is_visitors(&self.options.steps[step]) {
                true => self.played() - 1,
                false => self.options.steps[step].from,
            };
            let drawn = text::moves_since(self.position.record(), self.roster(), from);
            self.announcer.say(paragraph(&[drawn, self.spoken_task()]));
        }
    }
}
