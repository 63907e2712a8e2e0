//! The puzzle widget. The visitor plays the position out, and the engine judges each line by what
//! it can still force, so every line that meets the goal is accepted.

mod markup;
mod options;

pub use options::PuzzleOptions;

use super::parts::{Asker, Attempt, BoardControl, Computer, Hint, Next, Remarks};
use super::{BoardInput, Command, Host, Input, Shortcut, Ticket, Widget};
use crate::catalogue::{paragraph, say};
use crate::coach;
use crate::engine::{Reply, Task};
use crate::json::Value;
use crate::rules::{Line, Player, Position};
use crate::session::{Controller, Lineup, Pen, Refusal};
use crate::storage::{Kind, Solved};
use crate::theory::{captures, free_captures};
use crate::view::words::Person;
use crate::view::{Element, Landmark, advice, words};

/// The build has solved each puzzle within a few seconds, so this is seldom approached.
const MS_TO_SOLVE: u32 = 20_000;
/// On a phone, what the puzzle says can lie below the screen.
const REVEAL_NOTICE: Command = Command::Reveal(Landmark::Notice);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// Goes back to before a wrong line, or else to the start.
    Retry,
    Hint,
    ShowSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Before the widget is live.
    Static,
    Trying,
    /// The computer plays both sides, after the wrong line that follows so many moves.
    Refuting(usize),
    /// The goal was missed, and no one line is known to be the cause.
    Missed,
    /// The computer plays both sides, from the start.
    Revealing,
    Solved,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unsolved,
    Solved,
    /// Storage refuses to keep that.
    SolvedUnsaved,
}

pub struct Puzzle {
    options: PuzzleOptions,
    position: Position,
    stage: Stage,
    /// The most that the visitor could force before their latest line.
    best: u8,
    /// The first move that has not been spoken yet.
    unspoken: usize,
    progress: Progress,
    board: BoardControl,
    /// Asks whether the visitor's last line keeps the goal.
    judge: Asker,
    computer: Computer,
    hint: Hint,
    remarks: Remarks<PuzzleAction>,
}

impl Widget for Puzzle {
    type Action = PuzzleAction;

    fn read(id: &str, blueprint: &Value) -> Option<Self> {
        Some(Self::new(
            id,
            PuzzleOptions::read(blueprint.get("puzzle")?)?,
        ))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => self.stage = Stage::Trying,
            Input::Board(input) => self.use_board(input, host),
            Input::EarlyTaps(lines) => self.board.keep(lines),
            Input::Shortcut(shortcut) => self.use_shortcut(shortcut, host),
            Input::Answer(ticket, reply) => self.hear(ticket, reply, host),
            Input::Timer(ticket) => {
                if let Some(Next::Draw(line)) = self.computer.wake(ticket)
                    && self.position.play(line).is_ok()
                {
                    self.carry_on(host);
                }
            }
            _ => {}
        }
        while self.accepts_lines()
            && let Some(line) = self.board.take_kept(self.position.state())
        {
            self.try_line(line, host);
        }
        self.read_progress(host);
    }

    fn act(&mut self, action: PuzzleAction, host: &mut Host) {
        match action {
            PuzzleAction::Retry => self.retry(self.place_to_retry(), host),
            PuzzleAction::Hint if self.can_hint() => {
                if self.has_failed() {
                    self.rewind(self.place_to_retry(), Stage::Trying, host);
                }
                self.hint.ask(self.position.clone(), MS_TO_SOLVE, host);
            }
            PuzzleAction::Hint => {}
            PuzzleAction::ShowSolution => {
                self.rewind(self.start(), Stage::Revealing, host);
                self.carry_on(host);
            }
        }
    }

    fn view(&self) -> Element<PuzzleAction> {
        self.markup()
    }
}

impl Puzzle {
    pub fn new(id: &str, options: PuzzleOptions) -> Self {
        Self {
            position: options.position.clone(),
            stage: Stage::Static,
            best: options.best,
            unspoken: options.position.moves().len(),
            options,
            progress: Progress::Unsolved,
            board: BoardControl::new(id),
            judge: Asker::default(),
            computer: Computer::default(),
            hint: Hint::default(),
            remarks: Remarks::new(),
        }
    }

    /// How many moves came with the puzzle.
    fn start(&self) -> usize {
        self.options.position.moves().len()
    }

    fn visitor(&self) -> Player {
        self.options.position.turn()
    }

    fn lineup(&self) -> Lineup {
        Lineup::of_two(
            Controller::Computer,
            Pen::starting_if_purple_has(self.visitor().seat()),
        )
    }

    fn is_busy(&self) -> bool {
        self.judge.is_waiting() || self.computer.is_busy()
    }

    fn accepts_lines(&self) -> bool {
        self.stage == Stage::Trying && !self.is_busy()
    }

    fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Refuting(_) | Stage::Missed)
    }

    fn can_hint(&self) -> bool {
        self.has_failed() || self.accepts_lines()
    }

    fn has_enough(&self) -> bool {
        self.position.score(self.visitor()) >= self.options.needed
    }

    fn standing(&self) -> String {
        words::standing(self.position.record(), self.lineup())
    }

    fn progress_name(&self) -> String {
        Kind::Solved.name(&self.options.id)
    }

    fn read_progress(&mut self, host: &mut Host) {
        host.store.flush();
        self.progress = match host.store.read::<Solved>(&self.progress_name()) {
            Ok(Some(_)) if host.store.is_saving() => Progress::Solved,
            Ok(Some(_)) => Progress::SolvedUnsaved,
            _ => Progress::Unsolved,
        };
    }

    fn use_board(&mut self, input: BoardInput, host: &mut Host) {
        match self
            .board
            .handle(input, self.position.state(), self.lineup(), host)
        {
            Some(Attempt::Tap(line) | Attempt::Key(line)) if self.accepts_lines() => {
                self.try_line(line, host);
            }
            Some(Attempt::Key(_)) if self.is_busy() => self.remarks.say(say!(WaitForComputer)),
            Some(Attempt::Key(_)) => self.remarks.say(say!(PuzzleChooseRetry)),
            Some(Attempt::NoLine(advice)) => self.remarks.say(advice),
            Some(Attempt::Tap(_)) | None => {}
        }
    }

    fn use_shortcut(&mut self, shortcut: Shortcut, host: &mut Host) {
        match shortcut {
            Shortcut::Undo => self.act(PuzzleAction::Retry, host),
            Shortcut::Hint => self.act(PuzzleAction::Hint, host),
            Shortcut::NewGame => self.retry(self.start(), host),
            Shortcut::ListOffers if self.accepts_lines() => {
                self.remarks
                    .show_and_say(words::offers(self.position.state()));
            }
            Shortcut::ListOffers | Shortcut::Escape | Shortcut::FullScreen => {}
        }
    }

    /// Each part knows its own tickets.
    fn hear(&mut self, ticket: Ticket, reply: Reply, host: &mut Host) {
        self.computer.hear(ticket, reply, host);
        if let Some((line, advice)) = self.hint.hear(ticket, reply, host) {
            self.board.move_to(line);
            self.remarks.show_and_say(advice);
            host.commands.push(REVEAL_NOTICE);
        }
        if let Some(verdict) = self.judge.accept(ticket, reply, host) {
            self.follow_verdict(verdict, host);
        }
    }

    fn place_to_retry(&self) -> usize {
        if let Stage::Refuting(before) = self.stage {
            before
        } else {
            self.start()
        }
    }

    fn retry(&mut self, moves: usize, host: &mut Host) {
        self.rewind(moves, Stage::Trying, host);
        self.remarks
            .say(paragraph(&[say!(PuzzleTryAgain), self.standing()]));
        host.commands.push(Command::Focus(Landmark::Board));
    }

    fn rewind(&mut self, moves: usize, stage: Stage, host: &mut Host) {
        self.judge.cancel(host);
        self.computer.stop(host);
        self.hint.clear(host);
        self.board.drop_kept();
        self.remarks.clear_notice();
        self.position.rewind(moves);
        self.stage = stage;
        self.unspoken = moves;
        if moves == self.start() {
            self.best = self.options.best;
        }
    }

    fn try_line(&mut self, line: Line, host: &mut Host) {
        let is_free = free_captures(self.position.board()).contains(line);
        if let Err(error) = self.position.play(line) {
            return self.remarks.say(words::refusal(&Refusal::Illegal(error)));
        }
        self.hint.clear(host);
        self.remarks.clear_notice();
        if is_free || self.has_enough() {
            self.carry_on(host);
        } else {
            self.judge
                .ask(Task::Advise, &self.position, MS_TO_SOLVE, host);
        }
    }

    /// `verdict` values the position after the visitor's line, and has the best line there.
    fn follow_verdict(&mut self, verdict: Reply, host: &mut Host) {
        match verdict
            .value
            .map(|value| coach::best_score(&self.position, value, self.visitor()))
        {
            Some(left) if left < self.options.needed => {
                return self.refute(left, verdict.line, host);
            }
            Some(left) => {
                self.best = left;
                self.remarks.show(say!(PuzzleGood));
            }
            None => self.remarks.show(say!(PuzzleUnchecked)),
        }
        if self.position.turn() == self.visitor() || self.position.is_over() {
            self.carry_on(host);
        } else {
            self.computer
                .draw_soon(verdict.line, self.position.record(), host);
        }
    }

    fn refute(&mut self, left: u8, answer: Option<Line>, host: &mut Host) {
        let Some(wrong) = self.position.moves().last() else {
            return;
        };
        let cost = self.best.saturating_sub(left);
        let mut sentences = vec![say!(
            PuzzleWrong,
            line = wrong.line,
            cost,
            left,
            needed = self.options.needed
        )];
        if let Some(line) = answer.filter(|_| self.position.turn() != self.visitor()) {
            sentences.push(advice::reason(
                self.position.board(),
                line,
                &say!(SubjectReply, line),
            ));
        }
        self.remarks.show_and_say(paragraph(&sentences));
        host.commands.push(REVEAL_NOTICE);
        self.unspoken = self.position.moves().len();
        self.stage = Stage::Refuting(self.unspoken - 1);
        self.board.drop_kept();
        self.computer
            .draw_soon(answer, self.position.record(), host);
    }

    /// After any line: ends the puzzle, waits for the visitor, or has the computer draw.
    fn carry_on(&mut self, host: &mut Host) {
        let is_trying = self.stage == Stage::Trying;
        let ending = if is_trying && self.has_enough() {
            self.meet_goal(host)
        } else if self.position.is_over() {
            self.end_unsolved()
        } else if is_trying && self.position.turn() == self.visitor() {
            self.standing()
        } else {
            return self
                .computer
                .search(Task::Advise, &self.position, MS_TO_SOLVE, host);
        };
        let lines = self.unspoken_lines();
        self.remarks.say(paragraph(&[lines, ending]));
    }

    /// Returns what to say.
    fn meet_goal(&mut self, host: &mut Host) -> String {
        if self.progress == Progress::Unsolved {
            host.store.write(
                &self.progress_name(),
                &Solved {
                    solved_at: host.now,
                },
            );
        }
        let has_more_to_take =
            self.position.turn() == self.visitor() && !captures(self.position.board()).is_empty();
        if has_more_to_take {
            self.remarks.show(say!(PuzzleEnough));
            return say!(PuzzleEnough);
        }
        self.stage = Stage::Solved;
        self.remarks.clear_notice();
        host.commands.push(REVEAL_NOTICE);
        paragraph(&[say!(PuzzleStatusSolved), self.options.explanation.clone()])
    }

    /// Returns what to say.
    fn end_unsolved(&mut self) -> String {
        match self.stage {
            Stage::Trying => {
                self.stage = Stage::Missed;
                self.remarks
                    .show(say!(PuzzleTooFew, needed = self.options.needed));
                self.standing()
            }
            Stage::Revealing => paragraph(&[self.standing(), self.options.explanation.clone()]),
            _ => self.standing(),
        }
    }

    fn unspoken_lines(&mut self) -> String {
        let from = std::mem::replace(&mut self.unspoken, self.position.moves().len());
        let (record, lineup) = (self.position.record(), self.lineup());
        if !matches!(self.stage, Stage::Refuting(_) | Stage::Revealing) {
            return words::moves_since(record, lineup, from);
        }
        let runs = words::tell_runs(record, from, &|seat, lines| {
            say!(PuzzlePlayedFor, who = Person::at(lineup, seat).who, lines)
        });
        paragraph(&[say!(PuzzlePlayedOut), runs])
    }
}
