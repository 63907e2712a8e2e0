//! The game widget: joins a [`Session`] to the visitor, the computer and the store.

mod computer;
mod hints;
mod markup;
mod menu;
mod review;
mod saves;
mod side_panel;

use serde::Serialize;

use super::asker::Asker;
use super::controls::{Key, Pointer, Voice};
use super::{Command, Host, Input, Widget};
use crate::engine::Reply;
use crate::rules::Line;
use crate::session::{Effect, Event, Game, Identity, Report, Session, Setup, Statistics, Ticket};
use crate::view::{Action, Element, words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlayOptions {
    pub setup: Setup,
    /// Names this block's own saved game. `None` for the visitor's own game and settings.
    pub save: Option<String>,
    /// Its place among the page's games, from 1, for links.
    pub board: usize,
}

/// A remark under the board, and perhaps a button that acts on it.
struct Notice {
    text: String,
    offer: Option<(&'static str, Action)>,
}

/// What the engine was asked for.
enum Question {
    Line { asked_at: u64 },
    Hint,
    Review,
}

/// What the view needs to know of the store.
#[derive(Default)]
struct Stored {
    /// `None` while it is being read.
    statistics: Option<Statistics>,
    unreadable: usize,
    can_bring_back: bool,
    is_refused: bool,
}

pub struct Play {
    id: String,
    options: PlayOptions,
    live: bool,
    session: Session,
    saves: saves::Saves,
    stored: Stored,
    /// The host's visible clock when time was last added to the game.
    clock_ms: u64,
    /// A question holds only as long as the session's ticket does.
    asker: Asker<(Ticket, Question)>,
    /// Expert's next line, while it waits to be drawn.
    planned: Option<Line>,
    /// The ticket of a turn that another window is playing for the computer.
    standing_by: Option<Ticket>,
    /// Whether the engine has had to do without its worker or its book.
    weakened: bool,
    hint: Option<(Ticket, Line)>,
    overlay: bool,
    reviewing: Option<review::Reviewing>,
    pointer: Pointer,
    voice: Voice,
    notice: Option<Notice>,
    typed_answer: String,
    menu_open: bool,
    full_screen: bool,
}

impl Widget for Play {
    fn handle(&mut self, input: Input, host: &mut Host) {
        host.store.flush();
        let elapsed = host.visible_ms.saturating_sub(std::mem::replace(&mut self.clock_ms, host.visible_ms));
        self.session.tick(elapsed.try_into().unwrap_or(u32::MAX), host.ledger.next_time(host.now));
        // Before anything else, so that nothing is ever done to an outdated game.
        let was_outdated = self.live && self.follow(host);
        match input {
            Input::Start => {
                self.live = true;
                self.load(host);
            }
            _ if was_outdated && is_about_the_board(&input) => self.explain_ignored_input(),
            Input::Tap(line) => self.tap(line, host),
            Input::Key(key) => self.key(key, host),
            Input::Action(action) => self.act(action, host),
            Input::Typed(text) => self.typed(&text, host),
            Input::Timer(ticket) => self.draw_for_computer(ticket, host),
            Input::Answer(ticket, reply) => self.hear(ticket, &reply, host),
            Input::Link(fragment) => self.open_link(&fragment, host),
            Input::LinkGone => self.leave_shared(host),
            Input::Copied(true) => self.remark("Link copied.", None),
            Input::Copied(false) => self.remark("The link is in the address bar: copy it from there.", None),
            Input::LeftMenu => self.menu_open = false,
            Input::LeftFullScreen if self.full_screen => self.act(Action::FullScreen, host),
            Input::Hidden => self.save_clock(host),
            Input::Shown if self.standing_by == Some(self.session.ticket()) => self.send(Event::Resume, host),
            _ => {}
        }
        if self.asker.open().is_some_and(|(ticket, _)| *ticket != self.session.ticket()) {
            self.asker.cancel(host);
        }
        if self.reviewing.take_if(|reviewing| reviewing.ticket != self.session.ticket()).is_some() {
            host.commands.push(Command::KeepFocus);
        }
        if self.overlay && self.game().is_under_way() {
            self.send(Event::Assisted, host);
        }
        host.sync();
        self.stored = Stored {
            statistics: host.ledger.statistics().cloned(),
            unreadable: host.ledger.inventory().map_or(0, |inventory| inventory.unreadable),
            can_bring_back: self.menu_open && self.game_to_bring_back(host).is_some(),
            is_refused: !host.store.is_saving(),
        };
    }

    fn view(&self) -> Element {
        self.markup()
    }
}

/// Whether `input` was meant for the lines that were showing.
fn is_about_the_board(input: &Input) -> bool {
    match input {
        Input::Action(action) | Input::Key(Key::Shortcut(action)) => {
            matches!(action, Action::Undo | Action::Redo)
        }
        other => matches!(other, Input::Tap(_) | Input::Key(Key::Draw) | Input::Typed(_)),
    }
}

impl Play {
    pub fn new(id: &str, options: PlayOptions) -> Self {
        Self {
            id: id.to_owned(),
            live: false,
            session: Session::new(Game::new(Identity::default(), options.setup)),
            options,
            saves: saves::Saves::default(),
            stored: Stored::default(),
            clock_ms: 0,
            asker: Asker::default(),
            planned: None,
            standing_by: None,
            weakened: false,
            hint: None,
            overlay: false,
            reviewing: None,
            pointer: Pointer::default(),
            voice: Voice::default(),
            notice: None,
            typed_answer: String::new(),
            menu_open: false,
            full_screen: false,
        }
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn hear(&mut self, ticket: Ticket, reply: &Reply, host: &mut Host) {
        self.weakened |= reply.weakened;
        match self.asker.close(ticket) {
            Some((ticket, Question::Line { asked_at })) => self.plan(ticket, reply, asked_at, host),
            Some((_, Question::Hint)) => self.give_hint(reply, host),
            Some((_, Question::Review)) => self.add_to_review(reply, host),
            None => {}
        }
    }

    fn tap(&mut self, line: Line, host: &mut Host) {
        self.pointer.tap(line);
        if self.game().state().board().open().contains(line) && !self.game().is_computers_turn() {
            self.send(Event::Draw(line), host);
        }
    }

    fn key(&mut self, key: Key, host: &mut Host) {
        let game = self.session.game();
        match key {
            Key::Arrow(direction) => self.pointer.step(direction, game.state(), host),
            Key::Draw => match self.pointer.line(game.state(), game.lineup()) {
                Ok(line) => self.send(Event::Draw(line), host),
                Err(advice) => self.voice.say(&advice),
            },
            Key::Escape if self.menu_open => self.close_menu(host),
            Key::Escape if self.full_screen => self.act(Action::FullScreen, host),
            Key::Escape => {}
            // The button answers beside itself, which may be folded away.
            Key::Shortcut(Action::ListOffers) => self.remark(&words::offers(self.shown().state()), None),
            Key::Shortcut(action) => self.act(action, host),
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        if !matches!(action, Action::ToggleMenu | Action::Choose(_)) {
            self.close_menu(host);
        }
        match action {
            Action::NewGame => self.start(|settings| settings, host),
            Action::Choose(setup) if setup != self.game().setup() => self.choose(setup, host),
            Action::Undo => self.send(Event::Undo, host),
            Action::Redo => self.send(Event::Redo, host),
            Action::BringBack => {
                self.bring_back(host);
                host.commands.push(Command::Focus(".dab-board"));
            }
            Action::ToggleMenu => {
                self.menu_open = !self.menu_open;
                host.commands.extend(self.menu_open.then_some(Command::Reveal(".dab-menu-panel")));
            }
            Action::FullScreen => {
                self.full_screen = !self.full_screen;
                host.commands.push(Command::FullScreen(self.full_screen));
            }
            Action::CopyLink => self.copy_link(host),
            Action::RestartLink => {
                self.restart_link(self.game().setup(), host);
                host.commands.push(Command::Focus(".dab-board"));
            }
            Action::Export => self.remark(&host.export(), None),
            Action::LeaveShared => {
                self.leave_shared(host);
                host.commands.extend([Command::SetFragment(String::new()), Command::Focus(".dab-board")]);
            }
            Action::ListOffers => self.answer(words::offers(self.shown().state())),
            Action::Hint => self.ask_for_hint(host),
            Action::ToggleOverlay => self.toggle_overlay(host),
            Action::ToggleReview => self.toggle_review(host),
            Action::GoToStep(step) => self.go_to_step(step),
            Action::ShowMistake(step) => {
                self.go_to_step(step);
                host.commands.push(Command::ScrollIntoView);
            }
            Action::TryFromHere => self.try_from_here(host),
            _ => {}
        }
    }

    fn close_menu(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.menu_open) {
            host.commands.push(Command::Focus(".dab-menu-button"));
        }
    }

    fn typed(&mut self, text: &str, host: &mut Host) {
        let effects = match text.parse() {
            Ok(line) => self.session.handle(Event::Draw(line)),
            Err(error) => return self.answer(format!("{error}.")),
        };
        if let [Effect::Report(Report::Refused(refusal))] = effects.as_slice() {
            return self.answer(words::refusal(refusal));
        }
        host.commands.push(Command::ClearTyped);
        self.perform(effects, host);
    }

    fn send(&mut self, event: Event, host: &mut Host) {
        let effects = self.session.handle(event);
        self.perform(effects, host);
    }

    fn perform(&mut self, effects: Vec<Effect>, host: &mut Host) {
        for effect in effects {
            match effect {
                Effect::Save => self.save(host),
                Effect::Report(report) => self.report(&report),
                Effect::Think(ticket) => self.think(ticket, host),
            }
        }
    }

    fn report(&mut self, report: &Report) {
        let mut text = words::report(self.game(), report);
        // An offer to bring a game back stays until the visitor plays on.
        let untouched =
            !self.game().is_worth_keeping() && self.notice.as_ref().is_some_and(|n| n.offer.is_some());
        match report {
            Report::Refused(_) => return self.voice.say(&text),
            Report::Started { replaced_unfinished: true } => {
                let offer = Some(("Bring it back", Action::BringBack));
                self.notice = Some(Notice { text: "Your last game was not finished.".to_owned(), offer });
                text += " Your last game can be brought back from the menu.";
            }
            Report::Started { .. } | Report::Played(_) if untouched => {}
            _ => self.notice = None,
        }
        self.typed_answer.clear();
        self.voice.say(&text);
    }

    fn remark(&mut self, text: &str, offer: Option<(&'static str, Action)>) {
        self.voice.say(text);
        self.notice = Some(Notice { text: text.to_owned(), offer });
    }

    fn answer(&mut self, text: String) {
        self.voice.say(&text);
        self.typed_answer = text;
    }
}
