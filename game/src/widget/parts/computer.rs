//! Drives the computer in a game or a puzzle: decides whether a move is chosen here or by the engine, and how long
//! to pause before it appears.

use engine::opponent::Level;
use engine::rules::{Line, Position, Record};
use engine::theory::free_captures;
use engine::{Reply, Task};

use super::PendingRequest;
use crate::session::Game;
use crate::widget::{Host, Ticket};

const EXPERT_SEARCH_MS: u32 = 1000;
/// The time limit for levels whose search is limited by nodes. It is only reached if the worker has
/// hung.
const LIMITED_SEARCH_MS: u32 = 30_000;
/// How long another window has to play the computer's move, before this window assumes that it was
/// closed and takes over.
const TAKE_OVER_MS: u32 = 2000;
const TAKE_OVER_WITH_ENGINE_MS: u32 = 8000;
const FIRST_PAUSE_MS: u32 = 500;
const PAUSE_STEP_MS: u32 = 90;
const MIN_PAUSE_MS: u32 = 140;

/// What the computer does when its timer fires.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimerAction {
    PlayLine(Line),
    /// Plays the turn in this window, because the window that began it has not finished it.
    TakeOver,
}

#[derive(Default)]
pub struct ComputerTurn {
    pending: PendingRequest,
    /// The earliest time at which the move being searched for may appear, on `Host::visible_ms`.
    due_at: u64,
    timer: Option<(Ticket, TimerAction)>,
    /// The id of the game that the computer is playing.
    game_id: String,
    /// Whether the last search in that game ran without the worker, the opening book or the engine itself.
    is_weakened: bool,
}

impl ComputerTurn {
    /// Starts choosing a move at the game's level.
    pub fn think(&mut self, game: &Game, host: &mut Host) {
        let level = game.setup().level;
        if level.searches()
            && let Some(position) = game.position()
        {
            return match level {
                Level::Expert => self.search(Task::ExpertMove, &position, EXPERT_SEARCH_MS, host),
                _ => self.search(
                    Task::LimitedSearch(level),
                    &position,
                    LIMITED_SEARCH_MS,
                    host,
                ),
            };
        }
        let line = level.choose_on(game.state().board(), &mut host.random);
        self.draw_soon(line, game.record(), host);
    }

    /// Starts a search for the best move that the engine can find in `ms`. A free capture (a box
    /// that it cannot hurt to take) is played without a search. The exception is while the opening
    /// book applies: it covers only the positions that arise when Expert follows it at every move.
    pub fn search(&mut self, task: Task, position: &Position, ms: u32, host: &mut Host) {
        match free_captures(position.board()).first() {
            Some(line) if !task.needs_book(position) => {
                self.draw_soon(Some(line), position.record(), host);
            }
            _ => {
                self.due_at = host.visible_ms + u64::from(pause_ms(position.record()));
                self.pending.ask(task, position, ms, host);
            }
        }
    }

    /// Schedules `line`, if there is one, as the next move after `record`.
    pub fn draw_soon(&mut self, line: Option<Line>, record: &Record, host: &mut Host) {
        self.timer = line.map(|line| (host.wait(pause_ms(record)), TimerAction::PlayLine(line)));
    }

    /// Leaves the turn to the window that began it, and sets a timer to take over.
    pub fn wait_for_other_window(&mut self, level: Level, host: &mut Host) {
        let timeout = if level.searches() {
            TAKE_OVER_WITH_ENGINE_MS
        } else {
            TAKE_OVER_MS
        };
        self.timer = Some((host.wait(timeout), TimerAction::TakeOver));
    }

    /// Cancels any work on the old position. Call this whenever the board changes.
    pub fn on_board_changed(&mut self, game: &Game, host: &mut Host) {
        self.stop(host);
        if self.game_id != game.id() || game.state().is_over() {
            game.id().clone_into(&mut self.game_id);
            self.is_weakened = false;
        }
    }

    pub fn stop(&mut self, host: &mut Host) {
        self.pending.cancel(host);
        self.timer = None;
    }

    pub fn on_reply(&mut self, ticket: Ticket, reply: &Reply, host: &mut Host) {
        let Some(reply) = self.pending.accept(ticket, reply, host) else {
            return;
        };
        self.is_weakened = reply.weakened;
        let rest_of_pause = self.due_at.saturating_sub(host.visible_ms) as u32;
        self.timer = reply
            .line
            .map(|line| (host.wait(rest_of_pause), TimerAction::PlayLine(line)));
    }

    /// Returns what to do now that a timer has fired, or `None` if the timer is not the computer's
    /// or has been cancelled.
    pub fn on_timer(&mut self, ticket: Ticket) -> Option<TimerAction> {
        self.timer
            .take_if(|(own, _)| *own == ticket)
            .map(|(_, timer)| timer)
    }

    pub fn is_searching(&self) -> bool {
        self.pending.is_waiting()
    }

    pub fn is_busy(&self) -> bool {
        self.is_searching() || self.timer.is_some()
    }

    pub fn is_waiting_for_other_window(&self) -> bool {
        matches!(self.timer, Some((_, TimerAction::TakeOver)))
    }

    pub fn is_weakened(&self) -> bool {
        self.is_weakened
    }
}

/// Returns the pause before a move. It is long enough for the visitor to follow the move, and gets
/// shorter with each box of a chain.
fn pause_ms(record: &Record) -> u32 {
    let drawn_this_turn = (record.moves().len() - record.turn_start()) as u32;
    FIRST_PAUSE_MS
        .saturating_sub(PAUSE_STEP_MS * drawn_this_turn)
        .max(MIN_PAUSE_MS)
}
