//! The game widget: hands each input to the part that it is for, and keeps the parts in step.

mod action;
mod figures;
mod markup;
mod menu;
mod overlay;
mod side_panel;
mod tell;

pub use action::{Action, MenuAction};

use self::figures::Figures;
use self::menu::Menu;
use self::overlay::Overlay;
use self::side_panel::SidePanel;
use super::parts::{
    Attempt, BoardControl, Computer, GameAction, GameOptions, Hint, News, Next, Remarks,
    ReviewAction, Reviewer, SavedGame, Upshot,
};
use super::{BoardInput, Command, Host, Input, Shortcut, Ticket, Widget};
use crate::catalogue::say;
use crate::engine::Reply;
use crate::json::Value;
use crate::rules::Record;
use crate::session::{Event, Game, Report};
use crate::storage::read_setup;
use crate::view::{Element, Landmark, words};

const HINT_MS: u32 = 1000;

pub struct Play {
    saved: SavedGame,
    board: BoardControl,
    computer: Computer,
    hint: Hint,
    overlay: Overlay,
    reviewer: Reviewer,
    menu: Menu,
    side: SidePanel,
    remarks: Remarks<Action>,
    /// The version of the game that the other parts are in step with.
    version: u32,
    is_live: bool,
    is_full_screen: bool,
}

/// Which window changed the game, and so plays any reply for the computer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Window {
    This,
    Other,
}

impl Widget for Play {
    type Action = Action;

    fn read(id: &str, blueprint: &Value) -> Option<Self> {
        let [setup, save, board] = blueprint.get("game")?.fields(["setup", "save", "board"])?;
        let save = save.text().map(str::to_owned);
        Some(Self::new(
            id,
            GameOptions {
                setup: read_setup(setup)?,
                save,
                board: board.number()?,
            },
        ))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        let is_about_the_board = matches!(
            input,
            Input::Board(BoardInput::Tap(_) | BoardInput::Draw)
                | Input::Typed(_)
                | Input::Shortcut(Shortcut::Undo)
        );
        if self.catch_up(is_about_the_board, host) {
            self.take_input(input, host);
        }
        self.settle(host);
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        let is_about_the_board =
            matches!(action, Action::Game(GameAction::Undo | GameAction::Redo));
        if self.catch_up(is_about_the_board, host) {
            self.take_action(action, host);
        }
        self.settle(host);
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
            saved,
            board: BoardControl::new(id),
            computer: Computer::default(),
            hint: Hint::default(),
            overlay: Overlay::default(),
            reviewer: Reviewer::default(),
            menu: Menu::new(id),
            side: SidePanel::new(id),
            remarks: Remarks::new(),
            is_live: false,
            is_full_screen: false,
        }
    }

    fn game(&self) -> &Game {
        self.saved.game()
    }

    /// What is on the board.
    fn shown(&self) -> &Record {
        self.reviewer.shown().unwrap_or(self.game().record())
    }

    fn accepts_lines(&self) -> bool {
        self.is_live && !self.game().state().is_over() && !self.game().is_computers_turn()
    }

    /// Takes in what other windows did. Returns whether the input still applies: one that was meant
    /// for lines that are outdated does not.
    fn catch_up(&mut self, is_about_the_board: bool, host: &mut Host) -> bool {
        self.saved.tick(host);
        if !self.is_live || !self.saved.follow(host) {
            return true;
        }
        self.keep_in_step(Window::Other, host);
        if is_about_the_board && !self.remarks.has_notice() {
            self.remarks.show_and_say(say!(OtherWindowMovedOn));
        }
        !is_about_the_board
    }

    fn settle(&mut self, host: &mut Host) {
        self.keep_in_step(Window::This, host);
        while self.accepts_lines()
            && let Some(line) = self.board.take_kept(self.saved.game().state())
        {
            self.saved.send(Event::Draw(line), host);
            self.keep_in_step(Window::This, host);
        }
        if self.overlay.is_on() && self.game().is_under_way() {
            self.saved.mark_assisted(host);
        }
        self.saved.sync(host);
        self.side.figures = Figures::of(&host.ledger);
        self.menu.can_bring_back = self.menu.is_open() && self.saved.can_bring_back(host);
    }

    /// Tells the game's news. If its board has changed, drops all that was about the old one.
    fn keep_in_step(&mut self, changed_by: Window, host: &mut Host) {
        for news in self.saved.take_news() {
            if !matches!(news, News::Report(Report::Played(_))) {
                self.board.drop_kept();
            }
            tell::news(news, self.saved.game(), &mut self.remarks);
        }
        if self.version == self.saved.version() {
            return;
        }
        self.version = self.saved.version();
        self.side.answer.clear();
        self.hint.clear(host);
        self.reviewer.close(host);
        self.computer.follow(self.saved.game(), host);
        if self.game().is_computers_turn() {
            match changed_by {
                Window::This => self.computer.think(self.saved.game(), host),
                Window::Other => self.computer.stand_by(self.game().setup().level, host),
            }
        }
    }

    fn take_input(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => {
                self.is_live = true;
                self.saved.load(host);
            }
            Input::Board(input) => self.use_board(input, host),
            Input::EarlyTaps(lines) if self.saved.is_as_painted() => self.board.keep(lines),
            Input::EarlyTaps(_) => self.remarks.show_and_say(say!(TappedAnotherBoard)),
            Input::Shortcut(shortcut) => self.use_shortcut(shortcut, host),
            Input::Typed(text) => self.draw_typed(&text, host),
            Input::Timer(ticket) => match self.computer.wake(ticket) {
                Some(Next::Draw(line)) => self.saved.send(Event::Reply(line), host),
                Some(Next::TakeOver) => self.computer.think(self.saved.game(), host),
                None => {}
            },
            Input::Answer(ticket, reply) => self.hear(ticket, reply, host),
            Input::Link(fragment) => self.saved.open_link(&fragment, host),
            Input::LinkGone => self.saved.forget_link(host),
            Input::Copied(true) => self.remarks.show_and_say(say!(LinkCopied)),
            Input::Copied(false) => self.remarks.show_and_say(say!(LinkNotCopied)),
            Input::LeftFullScreen => self.set_full_screen(false, host),
            Input::Hidden => self.saved.save_clock(host),
            Input::Shown if self.computer.is_standing_by() => {
                self.computer.stop(host);
                self.computer.think(self.saved.game(), host);
            }
            Input::Shown | Input::Stored | Input::File(_) => {}
        }
    }

    fn take_action(&mut self, action: Action, host: &mut Host) {
        if !matches!(
            action,
            Action::Menu(_) | Action::Game(GameAction::Choose(_))
        ) {
            self.menu.act(MenuAction::Close, host);
        }
        match action {
            Action::Game(action) => self.saved.act(action, host),
            Action::Review(action) => self.review(action, host),
            Action::Menu(action) => self.menu.act(action, host),
            Action::Hint => self.ask_for_hint(host),
            Action::ToggleOverlay => {
                let remark = self.overlay.toggle(self.shown().state().board(), host);
                self.remarks.say(remark);
            }
            Action::FullScreen(is_wanted) => self.set_full_screen(is_wanted, host),
            Action::ListOffers => self.answer(words::offers(self.shown().state())),
        }
    }

    fn use_board(&mut self, input: BoardInput, host: &mut Host) {
        let game = self.saved.game();
        match self.board.handle(input, game.state(), game.lineup(), host) {
            // A tap that dismisses the menu draws nothing.
            Some(Attempt::Tap(_)) if self.menu.is_open() => {
                self.menu.act(MenuAction::Dismiss, host);
            }
            Some(Attempt::Tap(_)) if !self.accepts_lines() => {}
            Some(Attempt::Tap(line) | Attempt::Key(line)) => {
                self.saved.send(Event::Draw(line), host);
            }
            Some(Attempt::NoLine(advice)) => self.remarks.say(advice),
            None => {}
        }
    }

    fn use_shortcut(&mut self, shortcut: Shortcut, host: &mut Host) {
        let action = match shortcut {
            Shortcut::Escape if self.menu.is_open() => MenuAction::Close.into(),
            Shortcut::Escape => Action::FullScreen(false),
            Shortcut::NewGame => GameAction::New.into(),
            Shortcut::FullScreen => Action::FullScreen(!self.is_full_screen),
            Shortcut::Undo => GameAction::Undo.into(),
            Shortcut::Hint => Action::Hint,
            // The button answers beside itself, which may be folded away.
            Shortcut::ListOffers => {
                return self
                    .remarks
                    .show_and_say(words::offers(self.shown().state()));
            }
        };
        self.take_action(action, host);
    }

    fn draw_typed(&mut self, text: &str, host: &mut Host) {
        let line = match words::read_line(text) {
            Ok(line) => line,
            Err(fault) => return self.answer(say!(Refused, fault)),
        };
        match self.saved.try_send(Event::Draw(line), host) {
            Ok(()) => host.commands.push(Command::Clear(Landmark::TypedLine)),
            Err(refusal) => self.answer(words::refusal(&refusal)),
        }
    }

    fn answer(&mut self, text: String) {
        self.remarks.say(text.clone());
        self.side.answer = text;
    }

    fn ask_for_hint(&mut self, host: &mut Host) {
        if let Some(position) = self.game().position().filter(|_| self.accepts_lines()) {
            self.saved.mark_assisted(host);
            self.remarks.show_and_say(say!(HintLooking));
            self.hint.ask(position, HINT_MS, host);
        }
    }

    /// Each part knows its own tickets.
    fn hear(&mut self, ticket: Ticket, reply: Reply, host: &mut Host) {
        self.computer.hear(ticket, reply, host);
        if let Some((line, advice)) = self.hint.hear(ticket, reply, host) {
            self.board.move_to(line);
            self.remarks.show_and_say(advice);
            host.commands.push(Command::Reveal(Landmark::Notice));
        }
        if let Some(summary) = self.reviewer.hear(ticket, reply, self.saved.game(), host) {
            self.remarks.say(summary);
        }
    }

    fn review(&mut self, action: ReviewAction, host: &mut Host) {
        match self.reviewer.act(action, self.saved.game(), host) {
            Some(Upshot::Say(text)) => self.remarks.say(text),
            Some(Upshot::PlayOn(position)) => {
                self.saved.play_on(&position, self.game().setup(), host);
                host.commands.push(Command::Focus(Landmark::Board));
            }
            None => {}
        }
    }

    fn set_full_screen(&mut self, is_wanted: bool, host: &mut Host) {
        if self.is_full_screen != is_wanted {
            self.is_full_screen = is_wanted;
            host.commands.push(Command::FullScreen(is_wanted));
        }
    }
}
