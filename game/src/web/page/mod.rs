//! Runs a page's widgets: browser events go in as inputs, and markup and commands come out.
//!
//! `start` finds the widgets, and `any_widget` gives them all one type. `events` listens to the
//! browser, with help from `target`, `pointer` and `double_tap`, and reaches the `Page` through
//! `queue`. `Page::update` calls the widget, `patch` applies its markup to the DOM, and `commands`
//! runs its commands. The other modules each wrap one browser feature.

mod address;
mod any_widget;
mod commands;
mod double_tap;
mod engine_client;
mod events;
mod files;
mod full_screen;
mod js;
mod locale;
mod patch;
mod pointer;
mod queue;
#[cfg(feature = "web-live")]
mod relay;
mod sound;
mod start;
mod storage;
mod target;

use self::any_widget::{ActionId, AnyWidget};
use self::engine_client::Engines;
use self::files::Files;
use self::full_screen::FullScreen;
use self::patch::View;
use self::pointer::Press;
use self::sound::SoundPlayer;
use super::steady_ms;
use crate::session::link;
use crate::view::ElementRef;
use crate::widget::{Command, Host, Input};

/// A widget's index in `Page::widgets`.
type WidgetId = usize;

/// A widget with its DOM and its pointer state.
struct MountedWidget {
    widget: Box<dyn AnyWidget>,
    view: View,
    press: Option<Press>,
    /// The last click on one of the widget's controls, which the document's listener must not treat
    /// as leaving.
    handled_click: Option<web_sys::Event>,
    is_game: bool,
    has_started: bool,
}

struct Page {
    host: Host,
    widgets: Vec<MountedWidget>,
    files: Files,
    engines: Engines,
    full_screen: FullScreen,
    sound_player: SoundPlayer,
    /// When `Host::visible_ms` was last advanced, or `None` while the page is hidden.
    visible_since: Option<u64>,
    /// The URL's fragment if no game took it, kept for the widgets that start later.
    fragment: String,
}

/// Either of the two things that can be sent to a widget.
enum Message {
    Input(Input),
    Action(ActionId),
}

impl Page {
    /// Sends the URL's fragment to the widgets. A position link goes to the game that it names, or
    /// else to the first game. Any fragment that no game takes is offered to the other widgets.
    fn dispatch_fragment(&mut self) {
        let fragment = address::fragment();
        let games: Vec<_> = (0..self.widgets.len())
            .filter(|&id| self.widgets[id].is_game)
            .collect();
        let named = |board: usize| games.get(board.wrapping_sub(1)).or(games.first());
        let target = link::board(&fragment).and_then(named);
        for game in &games {
            if target == Some(game) {
                self.send(*game, Input::Link(fragment.clone()));
            } else if target.is_some() || fragment.is_empty() {
                self.send(*game, Input::LinkGone);
            }
        }
        self.fragment = if target.is_some() {
            String::new()
        } else {
            fragment
        };
        (0..self.widgets.len()).for_each(|widget| self.send_fragment(widget));
    }

    fn send_fragment(&mut self, widget: WidgetId) {
        if !self.widgets[widget].is_game {
            let input = match self.fragment.as_str() {
                "" => Input::LinkGone,
                fragment => Input::Link(fragment.to_owned()),
            };
            self.send(widget, input);
        }
    }

    fn set_visible(&mut self, is_visible: bool) {
        self.advance_clocks();
        self.visible_since = is_visible.then(|| steady_ms() as u64);
        self.broadcast(if is_visible {
            &Input::Shown
        } else {
            &Input::Hidden
        });
    }

    fn broadcast(&mut self, input: &Input) {
        for widget in 0..self.widgets.len() {
            self.send(widget, input.clone());
        }
    }

    fn send(&mut self, widget: WidgetId, input: Input) {
        self.deliver(widget, Message::Input(input));
    }

    /// Updates `widget`. If it wrote to storage, also tells the page's other widgets.
    fn deliver(&mut self, widget: WidgetId, message: Message) {
        self.update(widget, message);
        if self.host.store.take_was_written() {
            for other in (0..self.widgets.len()).filter(|&other| other != widget) {
                self.update(other, Message::Input(Input::StorageChanged));
            }
        }
    }

    /// Passes `message` to the widget, renders it, and then runs its commands.
    fn update(&mut self, widget: WidgetId, message: Message) {
        self.advance_clocks();
        let mounted = &mut self.widgets[widget];
        match message {
            _ if !mounted.has_started => return,
            Message::Input(input) => mounted.widget.handle(input, &mut self.host),
            Message::Action(action) => mounted.widget.act(action, &mut self.host),
        }
        let commands = std::mem::take(&mut self.host.commands);
        if commands
            .iter()
            .any(|command| matches!(command, Command::FullScreen(true)))
        {
            self.full_screen.reserve_space(mounted.view.root());
        }
        let had_focus = mounted.view.has_focus();
        mounted.view.render(mounted.widget.render());
        for command in commands {
            self.run(command, widget);
        }
        if had_focus && js::is_focus_lost() {
            self.run(Command::Focus(ElementRef::Board), widget);
        }
    }

    fn advance_clocks(&mut self) {
        if let Some(since) = &mut self.visible_since {
            let now = steady_ms() as u64;
            self.host.visible_ms += now.saturating_sub(*since);
            *since = now;
        }
        self.host.now = js_sys::Date::now() as u64;
    }
}
