//! Dispatches each input and action to the part of the game widget that handles it.

use engine::Reply;

use super::game_over::GameOverCard;
use super::{Action, MenuAction, Play, Window, sound};
use crate::catalogue::{Localize, say};
use crate::session::{Event, link};
use crate::view::{ElementRef, Field, text};
use crate::widget::parts::{DrawRequest, GameAction, ReviewAction, ReviewEffect, TimerAction};
use crate::widget::{BoardInput, Command, Host, Input, Shortcut, Ticket};

const HINT_MS: u32 = 1000;

impl Play {
    pub(super) fn handle_input(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => {
                self.has_started = true;
                self.page_urls = self.page_urls.resolved(host);
                self.saved.load(host);
            }
            Input::Board(input) => self.handle_board_input(input, host),
            Input::EarlyTaps(strokes) if self.saved.matches_static_markup() => {
                self.board.queue_taps(&strokes, self.saved.game().state());
            }
            Input::EarlyTaps(_) => self.announcer.show_and_say(say!(TappedAnotherBoard)),
            Input::Shortcut(shortcut) => self.handle_shortcut(shortcut, host),
            Input::Typed(text) => self.draw_typed(&text, host),
            Input::Edited(Field::Name(pen), name) => self.saved.rename(pen, &name, host),
            Input::Timer(ticket) => match self.computer.on_timer(ticket) {
                Some(TimerAction::PlayLine(line)) => self.saved.send(Event::Reply(line), host),
                Some(TimerAction::TakeOver) => self.computer.think(self.saved.game(), host),
                None => {}
            },
            Input::Reply(ticket, reply) => self.on_reply(ticket, &reply, host),
            Input::Link(fragment) => self.open_link(&fragment, host),
            Input::LinkGone => self.saved.forget_link(host),
            Input::Copied(true) => self.announcer.show_and_say(say!(LinkCopied)),
            Input::Copied(false) => self.announcer.show_and_say(say!(LinkNotCopied)),
            Input::LeftFullScreen => self.set_full_screen(false, host),
            Input::Hidden => self.saved.save_clock(host),
            Input::Shown if self.computer.is_waiting_for_other_window() => {
                self.computer.stop(host);
                self.computer.think(self.saved.game(), host);
            }
            Input::Shown
            | Input::StorageChanged
            | Input::Shared
            | Input::File(_)
            | Input::Edited(..)
            | Input::TreeStep(_)
            | Input::Fetched(..)
            | Input::Socket(_) => {}
        }
    }

    pub(super) fn handle_action(&mut self, action: Action, host: &mut Host) {
        if matches!(action, Action::Game(GameAction::BringBack)) && !self.saved.can_bring_back(host)
        {
            return;
        }
        self.close_popups(action, host);
        match action {
            Action::Game(action) => self.saved.act(action, host),
            Action::Review(action) => self.review(action, host),
            Action::Menu(action) => self.menu.act(action, host),
            Action::Backup(action) => self.backup.act(action, host),
            Action::Hint => self.ask_for_hint(host),
            Action::ToggleSound => sound::toggle(host),
            Action::ToggleZoom => {
                self.wants_zoom = !self.wants_zoom;
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::LastLine));
            }
            Action::CloseGameOver => {}
            Action::ToggleOverlay => {
                let message = self.overlay.toggle(self.shown().state().board(), host);
                self.announcer.say(message);
            }
            Action::FullScreen(is_wanted) => self.set_full_screen(is_wanted, host),
            Action::ListOffers => self.answer(text::offers(self.shown().state())),
        }
    }

    fn open_link(&mut self, fragment: &str, host: &mut Host) {
        self.saved.open_link(fragment, host);
        // A damaged link leaves the visitor's own game on the board, which it did not ask to review.
        if fragment.ends_with(link::REVIEW) && link::read_as_written(fragment).is_ok() {
            self.apply_updates(Window::This, host);
            self.close_game_over(host);
            self.review(ReviewAction::Toggle, host);
        }
    }

    /// Closes the game-over card and the menu, unless `action` is one that leaves them open.
    fn close_popups(&mut self, action: Action, host: &mut Host) {
        if !matches!(
            action,
            Action::FullScreen(_) | Action::Backup(_) | Action::ToggleSound
        ) && self.close_game_over(host)
        {
            host.commands.push(Command::IgnoreDoubleTap);
        }
        if !matches!(
            action,
            Action::Menu(_) | Action::Game(GameAction::Choose(_) | GameAction::HandOver(_))
        ) {
            self.menu.act(MenuAction::Close, host);
        }
    }

    fn handle_board_input(&mut self, input: BoardInput, host: &mut Host) {
        match input {
            // A tap that dismisses the menu draws nothing.
            BoardInput::Tap(_) | BoardInput::Stroke(_) if self.menu.is_open() => {
                return self.menu.act(MenuAction::Dismiss, host);
            }
            BoardInput::PreviewDrag(Some(_)) if self.menu.is_open() => return,
            // A key closes the card but a tap does not, because the tap may be the second half of
            // the double tap that ended the game.
            BoardInput::Step(_) => drop(self.close_game_over(host)),
            _ => {}
        }
        self.side.shows_keys |= matches!(input, BoardInput::Step(_) | BoardInput::Draw);
        let game = self.saved.game();
        match self.board.handle(input, game.state(), game.roster(), host) {
            Some(DrawRequest::Tap(_)) if !self.accepts_lines() => {}
            Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) => {
                self.saved.send(Event::Draw(line), host);
            }
            Some(DrawRequest::NoLine(advice)) => self.announcer.say(advice),
            None => {}
        }
    }

    fn handle_shortcut(&mut self, shortcut: Shortcut, host: &mut Host) {
        let action = match shortcut {
            Shortcut::Escape if self.menu.is_open() => MenuAction::Close.into(),
            Shortcut::Escape if self.game_over.is_some() => Action::CloseGameOver,
            Shortcut::Escape => Action::FullScreen(false),
            Shortcut::NewGame => GameAction::New.into(),
            Shortcut::FullScreen => Action::FullScreen(!self.is_full_screen),
            Shortcut::Undo => GameAction::Undo.into(),
            Shortcut::Hint => Action::Hint,
            // The button shows its answer in the side panel, which may be collapsed, so the
            // shortcut uses a notice instead.
            Shortcut::ListOffers => {
                return self
                    .announcer
                    .show_and_say(text::offers(self.shown().state()));
            }
        };
        self.handle_action(action, host);
    }

    fn draw_typed(&mut self, text: &str, host: &mut Host) {
        let line = match super::typed_line::parse(text) {
            Ok(line) => line,
            Err(error) => return self.answer(say!(Refused, fault = error.localized())),
        };
        match self.saved.try_send(Event::Draw(line), host) {
            Ok(()) => host.commands.push(Command::Clear(ElementRef::TypedLine)),
            Err(rejection) => self.answer(text::rejection(&rejection)),
        }
    }

    /// Speaks `text`, and shows it in the side panel under the field for typed moves.
    fn answer(&mut self, text: String) {
        self.announcer.say(text.clone());
        self.side.answer = text;
    }

    fn ask_for_hint(&mut self, host: &mut Host) {
        match self.game().position() {
            _ if !self.has_hints() => self.explain_unavailable(say!(HintsOff), host),
            None => self.explain_unavailable(say!(HintsInCrowd), host),
            Some(position) if self.accepts_lines() => {
                self.saved.mark_assisted(host);
                self.announcer.show_and_say(say!(HintLooking));
                self.hint.ask(position, HINT_MS, host);
            }
            Some(_) => {}
        }
    }

    /// Tells the visitor why a feature is unavailable in this game.
    fn explain_unavailable(&mut self, reason: String, host: &mut Host) {
        self.announcer.show_and_say(reason);
        host.commands
            .push(Command::ScrollIntoView(ElementRef::Notice));
    }

    /// Offers the reply to every part. Each ignores tickets that are not its own.
    fn on_reply(&mut self, ticket: Ticket, reply: &Reply, host: &mut Host) {
        self.computer.on_reply(ticket, reply, host);
        if let Some((line, advice)) = self.hint.on_reply(ticket, reply, host) {
            self.board.move_to(line);
            self.announcer.show_and_say(advice);
            host.commands
                .push(Command::ScrollIntoView(ElementRef::Notice));
            if self.is_zoomed() {
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::CursorRing));
            }
        }
        let (game, lessons) = (self.saved.game(), &self.saved.options().lessons);
        if let Some(GameOverCard {
            advice: Some(advice),
        }) = &mut self.game_over
        {
            advice.on_reply(ticket, reply, game, lessons, host);
        }
        if let Some(summary) = self
            .reviewer
            .on_reply(ticket, reply, self.saved.game(), host)
        {
            self.announcer.say(summary);
        }
    }

    fn review(&mut self, action: ReviewAction, host: &mut Host) {
        if self.game().lineup().players() > 2 {
            return self.explain_unavailable(say!(ReviewInCrowd), host);
        }
        match self.reviewer.act(action, self.saved.game(), host) {
            Some(ReviewEffect::Say(text)) => self.announcer.say(text),
            Some(ReviewEffect::PlayOn(position)) => {
                self.saved.try_again(position.record().clone(), host);
                host.commands.push(Command::Focus(ElementRef::Board));
            }
            None => {}
        }
    }

    fn set_full_screen(&mut self, is_wanted: bool, host: &mut Host) {
        if self.is_full_screen != is_wanted {
            self.is_full_screen = is_wanted;
            host.commands.push(Command::FullScreen(is_wanted));
            host.commands.push(Command::IgnoreDoubleTap);
        }
    }
}
