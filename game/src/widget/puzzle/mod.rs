//! The puzzle widget. The visitor plays the position out, and the engine judges each move by the
//! score that can still be forced, so every move that meets the goal is accepted.
//!
//! This file has the play and the judging, `solution` has Show solution, `markup` renders the
//! widget, and `options` has the block's options.

mod markup;
mod options;
mod solution;

use std::convert::Infallible;

use engine::coach::{self, Reason};
use engine::rules::{Line, Player, Position};
use engine::theory::{captures, free_captures};
use engine::{Reply, Task};

use self::solution::Solution;
use super::parts::{
    Announcer, BoardControl, ComputerTurn, DrawRequest, Hint, PendingRequest, TimerAction,
};
use super::{BoardInput, Command, Host, Input, Shortcut, Ticket, Widget};
use crate::catalogue::{paragraph, say};
use crate::session::attempts::Outcome;
use crate::session::{Controller, Lineup, Pen, Rejection, Roster};
use crate::storage::{Kind, Solved};
use crate::view::text::Person;
use crate::view::{Element, ElementRef, advice, text};
pub use markup::placeholder;
pub use options::PuzzleOptions;

/// The engine's time limit. The build has solved each puzzle within a few seconds, so the limit is
/// seldom approached.
const MS_TO_SOLVE: u32 = 20_000;
/// Scrolls to the puzzle's messages, which on a phone can be below the bottom of the screen.
const SCROLL_TO_NOTICE: Command = Command::ScrollIntoView(ElementRef::Controls);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// Goes back to just before a wrong move, or else to the start.
    Retry,
    Hint,
    ShowSolution,
    /// Plays the solution to the end of a turn.
    NextStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The widget is not live yet.
    Static,
    Trying,
    /// The computer is playing both sides, to show why a move was wrong. The number is that move's
    /// index.
    Refuting(usize),
    /// The goal was missed, and no single move is known to be the cause.
    Missed,
    /// The visitor is stepping through the solution.
    Revealing,
    Solved,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unsolved,
    Solved,
    /// The puzzle is solved, but storage rejected the write.
    SolvedUnsaved,
    /// The puzzle is nested in another widget, which stores its own record.
    Nested {
        is_solved: bool,
    },
}

pub struct Puzzle {
    options: PuzzleOptions,
    position: Position,
    stage: Stage,
    /// The best score that the visitor could force before their latest move.
    best: u8,
    /// The index of the first move that has not been announced yet.
    first_unannounced: usize,
    progress: Progress,
    board: BoardControl,
    /// The request that checks whether the goal can still be met after the visitor's last move.
    judge: PendingRequest,
    computer: ComputerTurn,
    hint: Hint,
    solution: Solution,
    announcer: Announcer<Infallible>,
    /// The outcomes that the enclosing widget has not yet collected with `take_outcomes`.
    outcomes: Vec<Outcome>,
}

impl Widget for Puzzle {
    type Action = PuzzleAction;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Some(Self::new(id, super::options(spec, "puzzle")?))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => self.stage = Stage::Trying,
            Input::Board(input) => self.handle_board_input(input, host),
            Input::EarlyTaps(strokes) => self.board.queue_taps(&strokes, self.position.state()),
            Input::Shortcut(shortcut) => self.handle_shortcut(shortcut, host),
            Input::Reply(ticket, reply) => self.on_reply(ticket, &reply, host),
            Input::Timer(ticket) => {
                if let Some(TimerAction::PlayLine(line)) = self.computer.on_timer(ticket)
                    && self.position.play(line).is_ok()
                {
                    match self.stage {
                        Stage::Revealing => self.continue_solution(host),
                        _ => self.resume(host),
                    }
                }
            }
            _ => {}
        }
        while self.accepts_lines()
            && let Some(line) = self.board.next_queued_tap(self.position.state())
        {
            self.play_move(line, host);
        }
        self.read_progress(host);
    }

    fn act(&mut self, action: PuzzleAction, host: &mut Host) {
        match action {
            PuzzleAction::Retry => self.retry(self.retry_point(), host),
            PuzzleAction::Hint if self.can_hint() => {
                if self.has_failed() {
                    self.rewind(self.retry_point(), Stage::Trying, host);
                }
                self.outcomes.push(Outcome::Hinted);
                self.hint.ask(self.position.clone(), MS_TO_SOLVE, host);
            }
            PuzzleAction::Hint => {}
            PuzzleAction::ShowSolution => self.show_solution(host),
            PuzzleAction::NextStep => self.step_through_solution(host),
        }
    }

    fn view(&self) -> Element<PuzzleAction> {
        self.layout(None)
    }
}

impl Puzzle {
    pub fn new(id: &str, options: PuzzleOptions) -> Self {
        Self {
            position: options.position.clone(),
            stage: Stage::Static,
            best: options.best,
            first_unannounced: options.position.moves().len(),
            options,
            progress: Progress::Unsolved,
            board: BoardControl::new(id),
            judge: PendingRequest::default(),
            computer: ComputerTurn::default(),
            hint: Hint::default(),
            solution: Solution::default(),
            announcer: Announcer::new(),
            outcomes: Vec::new(),
        }
    }

    /// Creates a puzzle for use inside another widget. It is live at once, and stores nothing.
    pub fn nested(id: &str, options: PuzzleOptions) -> Self {
        Self {
            stage: Stage::Trying,
            progress: Progress::Nested { is_solved: false },
            ..Self::new(id, options)
        }
    }

    pub fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.outcomes)
    }

    /// Cancels the puzzle's engine requests, and drops it.
    pub fn close(mut self, host: &mut Host) {
        self.rewind(self.start(), Stage::Static, host);
    }

    pub fn set_tags(&mut self, tags: String) {
        self.options.tags = tags;
    }

    /// Sets a nested puzzle's tags, and whether its widget has it on record as solved.
    pub fn set_standing(&mut self, tags: String, is_solved: bool) {
        self.set_tags(tags);
        self.progress = Progress::Nested { is_solved };
    }

    pub fn is_untouched(&self) -> bool {
        self.stage == Stage::Trying && self.position == self.options.position
    }

    /// Returns whether the puzzle was solved, or its solution is showing.
    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealing)
    }

    /// Returns the number of preset moves, which came with the puzzle.
    fn start(&self) -> usize {
        self.options.position.moves().len()
    }

    fn visitor(&self) -> Player {
        self.options.position.turn()
    }

    fn roster(&self) -> Roster<'static> {
        let lineup = Lineup::of_two(Controller::Computer, Pen::Purple);
        lineup.with_purple_at(self.visitor().seat()).into()
    }

    fn is_busy(&self) -> bool {
        self.judge.is_waiting() || self.computer.is_busy() || self.solution.is_waiting()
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
        text::score_and_status(self.position.record(), self.roster())
    }

    fn progress_name(&self) -> String {
        Kind::Solved.name(&self.options.id)
    }

    fn read_progress(&mut self, host: &mut Host) {
        if matches!(self.progress, Progress::Nested { .. }) {
            return;
        }
        host.store.flush();
        self.progress = match host.store.read::<Solved>(&self.progress_name()) {
            Ok(Some(_)) if host.store.is_saving() => Progress::Solved,
            Ok(Some(_)) => Progress::SolvedUnsaved,
            _ => Progress::Unsolved,
        };
    }

    fn handle_board_input(&mut self, input: BoardInput, host: &mut Host) {
        match self
            .board
            .handle(input, self.position.state(), self.roster(), host)
        {
            Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) if self.accepts_lines() => {
                self.play_move(line, host);
            }
            Some(DrawRequest::Tap(line) | DrawRequest::Key(line))
                if self.solution.key == Some(line) =>
            {
                self.step_through_solution(host);
            }
            Some(DrawRequest::Key(_)) if self.is_busy() => {
                self.announcer.say(say!(WaitForComputer));
            }
            Some(DrawRequest::Key(_)) => self.announcer.say(say!(PuzzleChooseRetry)),
            Some(DrawRequest::NoLine(advice)) => self.announcer.say(advice),
            Some(DrawRequest::Tap(_)) | None => {}
        }
    }

    fn handle_shortcut(&mut self, shortcut: Shortcut, host: &mut Host) {
        match shortcut {
            Shortcut::Undo => self.act(PuzzleAction::Retry, host),
            Shortcut::Hint => self.act(PuzzleAction::Hint, host),
            Shortcut::NewGame => self.retry(self.start(), host),
            Shortcut::ListOffers if self.accepts_lines() => {
                self.announcer
                    .show_and_say(text::offers(self.position.state()));
            }
            Shortcut::ListOffers | Shortcut::Escape | Shortcut::FullScreen => {}
        }
    }

    /// Offers the reply to every part. Each ignores tickets that are not its own.
    fn on_reply(&mut self, ticket: Ticket, reply: &Reply, host: &mut Host) {
        self.computer.on_reply(ticket, reply, host);
        if let Some((line, advice)) = self.hint.on_reply(ticket, reply, host) {
            self.board.move_to(line);
            self.announcer.show_and_say(advice);
            host.commands.push(SCROLL_TO_NOTICE);
        }
        if let Some(verdict) = self.judge.accept(ticket, reply, host) {
            self.on_verdict(verdict, host);
        }
        self.on_solution_reply(ticket, reply, host);
    }

    fn retry_point(&self) -> usize {
        if let Stage::Refuting(before) = self.stage {
            before
        } else {
            self.start()
        }
    }

    fn retry(&mut self, moves: usize, host: &mut Host) {
        self.rewind(moves, Stage::Trying, host);
        self.announcer
            .say(paragraph(&[say!(PuzzleTryAgain), self.standing()]));
        host.commands.push(Command::Focus(ElementRef::Board));
    }

    fn rewind(&mut self, moves: usize, stage: Stage, host: &mut Host) {
        self.judge.cancel(host);
        self.computer.stop(host);
        self.hint.clear(host);
        self.solution.clear(host);
        self.board.clear_queued_taps();
        self.announcer.clear_notice();
        self.position.rewind(moves);
        self.stage = stage;
        self.first_unannounced = moves;
        if moves == self.start() {
            self.best = self.options.best;
        }
    }

    fn play_move(&mut self, line: Line, host: &mut Host) {
        let is_free = free_captures(self.position.board()).contains(line);
        if let Err(error) = self.position.play(line) {
            return self
                .announcer
                .say(text::rejection(&Rejection::Illegal(error)));
        }
        self.hint.clear(host);
        self.announcer.clear_notice();
        if is_free || self.has_enough() {
            self.resume(host);
        } else {
            self.judge
                .ask(Task::Advise, &self.position, MS_TO_SOLVE, host);
        }
    }

    /// Accepts or refutes the visitor's move. `verdict` has the value of the position after that
    /// move, and the best move there.
    fn on_verdict(&mut self, verdict: Reply, host: &mut Host) {
        match verdict
            .value
            .map(|value| coach::best_score(&self.position, value, self.visitor()))
        {
            Some(left) if left < self.options.needed => {
                return self.refute(left, verdict.line, host);
            }
            Some(left) => {
                self.best = left;
                self.announcer.show(say!(PuzzleGood));
            }
            None => self.announcer.show(say!(PuzzleUnchecked)),
        }
        if self.position.turn() == self.visitor() || self.position.is_over() {
            self.resume(host);
        } else {
            self.computer
                .draw_soon(verdict.line, self.position.record(), host);
        }
    }

    /// Explains a wrong move, and starts playing out its consequences. `left` is the best score
    /// that the visitor can still force, and `answer` is the best next move.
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
        let mut before = self.position.clone();
        before.undo();
        if Reason::of(before.board(), wrong.line) == Reason::TakesAll {
            sentences.push(say!(PuzzleGivesUpControl));
        }
        if let Some(line) = answer.filter(|_| self.position.turn() != self.visitor()) {
            sentences.push(advice::reason(
                self.position.board(),
                line,
                &say!(SubjectReply, line),
            ));
        }
        sentences.push(say!(PuzzleWatch));
        self.announcer.show_and_say(paragraph(&sentences));
        host.commands.push(SCROLL_TO_NOTICE);
        self.first_unannounced = self.position.moves().len();
        self.stage = Stage::Refuting(self.first_unannounced - 1);
        self.outcomes.push(Outcome::Missed);
        self.board.clear_queued_taps();
        self.computer
            .draw_soon(answer, self.position.record(), host);
    }

    /// Continues after any move: ends the puzzle, waits for the visitor, or has the computer move.
    fn resume(&mut self, host: &mut Host) {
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
        let lines = self.take_unannounced_moves();
        self.announcer.say(paragraph(&[lines, ending]));
    }

    /// Records that the goal is met, and returns the message to speak.
    fn meet_goal(&mut self, host: &mut Host) -> String {
        if self.progress == Progress::Unsolved {
            host.store.write(
                &self.progress_name(),
                &Solved {
                    solved_at: host.now,
                },
            );
        }
        self.outcomes.push(Outcome::Solved);
        let has_more_to_take =
            self.position.turn() == self.visitor() && !captures(self.position.board()).is_empty();
        if has_more_to_take {
            self.announcer.show(say!(PuzzleEnough));
            return say!(PuzzleEnough);
        }
        self.stage = Stage::Solved;
        self.announcer.clear_notice();
        host.commands.push(SCROLL_TO_NOTICE);
        paragraph(&[
            say!(PuzzleStatusSolved),
            self.options.explanation.plain.clone(),
        ])
    }

    /// Handles a game that ended short of the goal, and returns the message to speak.
    fn end_unsolved(&mut self) -> String {
        if self.stage == Stage::Trying {
            self.stage = Stage::Missed;
            self.outcomes.push(Outcome::Missed);
            self.announcer
                .show(say!(PuzzleTooFew, needed = self.options.needed));
        }
        self.standing()
    }

    fn take_unannounced_moves(&mut self) -> String {
        let from = std::mem::replace(&mut self.first_unannounced, self.position.moves().len());
        let (record, roster) = (self.position.record(), self.roster());
        if !matches!(self.stage, Stage::Refuting(_)) {
            return text::moves_since(record, roster, from);
        }
        let runs = text::describe_runs(record, from, &|seat, lines| {
            say!(PuzzlePlayedFor, who = Person::at(roster, seat).who, lines)
        });
        paragraph(&[say!(PuzzlePlayedOut), runs])
    }
}
