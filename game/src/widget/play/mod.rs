//! The game widget, on which the visitor plays against the computer or friends.
//!
//! This file has the state, and updates the widget's parts whenever the game changes. `action`
//! lists what the controls do, `inputs` dispatches inputs and actions, and `markup` renders the
//! whole. `announcements` and `sound` report what happens, `typed_line` parses typed moves, and
//! each of the other modules is one visible component.

mod action;
mod announcements;
mod caption;
mod game_over;
mod inputs;
mod loss_advice;
mod markup;
mod menu;
mod overlay;
mod quick_settings;
mod side_panel;
pub mod sound;
mod stats;
pub mod typed_line;

use engine::rules::Record;

use self::game_over::GameOverCard;
use self::menu::Menu;
use self::overlay::Overlay;
use self::side_panel::SidePanel;
use self::stats::Stats;
use super::parts::{
    Announcer, BackupOffer, BoardControl, ComputerTurn, GameAction, GameOptions, Hint, PageUrls,
    Reviewer, SavedGame, Update,
};
use super::{BoardInput, Command, Host, Input, Shortcut, Widget};
use crate::catalogue::say;
use crate::session::{Event, Game, Report};
use crate::view::{Element, ElementRef};
pub use action::{Action, MenuAction, MenuPage};

pub struct Play {
    saved: SavedGame,
    board: BoardControl,
    computer: ComputerTurn,
    hint: Hint,
    overlay: Overlay,
    reviewer: Reviewer,
    /// The card for a game that has just ended, while it is showing.
    game_over: Option<GameOverCard>,
    backup: BackupOffer,
    menu: Menu,
    side: SidePanel,
    announcer: Announcer<Action>,
    page_urls: PageUrls,
    /// The version of the game that the other parts were last updated for.
    version: u32,
    has_started: bool,
    is_full_screen: bool,
    wants_zoom: bool,
}

/// The window that changed the game, which is the one that plays the computer's reply.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Window {
    This,
    Other,
}

impl Widget for Play {
    type Action = Action;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Some(Self::new(id, super::options(spec, "game")?))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        let is_about_the_board = matches!(
            input,
            Input::Board(BoardInput::Tap(_) | BoardInput::Stroke(_) | BoardInput::Draw)
                | Input::Typed(_)
                | Input::Shortcut(Shortcut::Undo)
        );
        if self.before_input(is_about_the_board, host) {
            self.handle_input(input, host);
        }
        self.after_input(host);
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        let is_about_the_board =
            matches!(action, Action::Game(GameAction::Undo | GameAction::Redo));
        if self.before_input(is_about_the_board, host) {
            self.handle_action(action, host);
        }
        self.after_input(host);
    }

    fn view(&self) -> Element<Action> {
        self.markup()
    }
}

impl Play {
    pub fn new(id: &str, options: GameOptions) -> Self {
        let saved = SavedGame::new(options);
        Self {
            version: saved.version(),
            page_urls: saved.options().places.clone(),
            saved,
            board: BoardControl::new(id),
            computer: ComputerTurn::default(),
            hint: Hint::default(),
            overlay: Overlay::default(),
            reviewer: Reviewer::default(),
            game_over: None,
            backup: BackupOffer::default(),
            menu: Menu::new(id),
            side: SidePanel::new(id),
            announcer: Announcer::new(),
            has_started: false,
            is_full_screen: false,
            wants_zoom: false,
        }
    }

    fn game(&self) -> &Game {
        self.saved.game()
    }

    /// Returns the position on the board, which during a review may be an earlier one.
    fn shown(&self) -> &Record {
        self.reviewer.shown().unwrap_or(self.game().record())
    }

    fn has_hints(&self) -> bool {
        self.saved.options().has_hints
    }

    fn accepts_lines(&self) -> bool {
        self.has_started && !self.game().state().is_over() && !self.game().is_computers_turn()
    }

    /// Runs before every input and action, and merges in what other windows have stored. Returns
    /// whether to handle the input: one that was aimed at an outdated board is dropped.
    fn before_input(&mut self, is_about_the_board: bool, host: &mut Host) -> bool {
        self.saved.tick(host);
        if !self.has_started || !self.saved.sync_from_storage(host) {
            return true;
        }
        self.apply_updates(Window::Other, host);
        if is_about_the_board && !self.announcer.has_notice() {
            self.announcer.show_and_say(say!(OtherWindowMovedOn));
        }
        !is_about_the_board
    }

    /// Runs after every input and action. Applies the game's updates, draws queued taps, and writes
    /// to storage.
    fn after_input(&mut self, host: &mut Host) {
        self.apply_updates(Window::This, host);
        while self.accepts_lines()
            && let Some(line) = self.board.next_queued_tap(self.saved.game().state())
        {
            self.saved.send(Event::Draw(line), host);
            self.apply_updates(Window::This, host);
        }
        if self.overlay.is_on() && self.game().is_in_progress() {
            self.saved.mark_assisted(host);
        }
        self.saved.sync(host);
        self.side.stats = Stats::of(&host.storage_index);
        self.backup.refresh(host);
        self.side.has_sound = sound::is_on(host);
        if self.menu.is_open() {
            self.menu.can_bring_back = self.saved.can_bring_back(host);
        }
    }

    /// Announces the game's updates. If the board has changed, also discards everything about the
    /// old position, and starts the computer's turn if it is to move.
    fn apply_updates(&mut self, changed_by: Window, host: &mut Host) {
        let mut boxes_claimed = None;
        for update in self.saved.take_updates() {
            match update {
                Update::Drawn(boxes) => boxes_claimed = Some(boxes),
                Update::Report(Report::Played(_)) => {}
                _ => self.board.clear_queued_taps(),
            }
            announcements::announce(update, self.saved.game(), &mut self.announcer);
        }
        if self.version == self.saved.version() {
            return;
        }
        self.version = self.saved.version();
        self.side.answer.clear();
        self.hint.clear(host);
        self.reviewer.close(host);
        self.close_game_over(host);
        let game = self.saved.game();
        self.game_over =
            game_over::has_just_ended(game, host.now).then(|| GameOverCard::new(game, host));
        if let Some(boxes) = boxes_claimed {
            self.on_line_drawn(boxes, host);
        }
        self.computer.on_board_changed(self.saved.game(), host);
        if self.game().is_computers_turn() {
            match changed_by {
                Window::This => self.computer.think(self.saved.game(), host),
                Window::Other => self
                    .computer
                    .wait_for_other_window(self.game().setup().level, host),
            }
        }
    }

    /// Closes the game-over card, and returns whether it was showing.
    fn close_game_over(&mut self, host: &mut Host) -> bool {
        let Some(GameOverCard { advice }) = self.game_over.take() else {
            return false;
        };
        if let Some(advice) = advice {
            advice.close(host);
        }
        true
    }

    /// Plays the sound for a line that was just drawn in this window, and scrolls a zoomed board to
    /// it.
    fn on_line_drawn(&mut self, boxes: u8, host: &mut Host) {
        let game = self.saved.game();
        sound::play_for_line(game, boxes, host);
        if self.is_zoomed() {
            host.commands
                .push(Command::ScrollIntoView(ElementRef::LastLine));
        }
    }
}
