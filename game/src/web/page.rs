//! The page's widgets, and the loop that feeds them.

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use super::patch::Mounted;
use super::storage::LocalStorage;
use super::{commands, document, events, window};
use crate::session::link;
use crate::storage::Store;
use crate::view::Action;
use crate::widget::{Blueprint, Host, Input, Widget};

/// A widget's place among the page's widgets.
pub type WidgetId = usize;

struct Live {
    widget: Box<dyn Widget>,
    root: web_sys::Element,
    /// `None` until the widget has started.
    dom: Option<Mounted>,
    is_game: bool,
}

struct Page {
    host: Host,
    widgets: Vec<Live>,
    /// When the visible clock was last advanced, or `None` while the page is hidden.
    visible_since: Option<u64>,
}

thread_local! {
    /// The keys of storage events. One can arrive in the middle of an input, so they wait for the next.
    static HEARD: RefCell<Vec<Option<String>>> = const { RefCell::new(Vec::new()) };
    static SOON: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) };
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// Patching and focusing fire events of their own, which wait here for their turn.
    static QUEUE: RefCell<VecDeque<(WidgetId, Input)>> = const { RefCell::new(VecDeque::new()) };
}

pub fn mount(site_path: &str, soon: js_sys::Function) -> Result<(), JsValue> {
    let roots = document().query_selector_all("[data-widget]")?;
    let mut widgets = Vec::new();
    for root in (0..roots.length()).filter_map(|index| roots.item(index)) {
        let root: web_sys::Element = root.unchecked_into();
        let blueprint = root.get_attribute("data-widget").and_then(|json| Blueprint::read(&json));
        let blueprint = blueprint.ok_or("this page was built for another version of the game")?;
        let is_game = matches!(blueprint, Blueprint::Game(_));
        events::listen_to_widget(widgets.len(), &root);
        widgets.push(Live { widget: blueprint.build(&root.id()), dom: None, root, is_game });
    }
    let store = Store::new(Box::new(LocalStorage::open()), site_path);
    let host = Host::new(store, (js_sys::Math::random() * 2f64.powi(53)) as u64);
    SOON.set(Some(soon));
    let (games, others): (Vec<_>, Vec<_>) = (0..widgets.len()).partition(|&id| widgets[id].is_game);
    PAGE.set(Some(Page { host, widgets, visible_since: None }));
    for id in games {
        send(id, Input::Start);
    }
    // A task each, so that a page of puzzles stays responsive while they start.
    for id in others {
        commands::after(0, move || send(id, Input::Start));
    }
    follow_fragment();
    Ok(())
}

/// Looks at the page, unless it is in the middle of an input.
fn inspect<T>(look: impl FnOnce(&Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow().ok()?.as_ref().map(look))
}

pub fn send(id: WidgetId, input: Input) {
    QUEUE.with_borrow_mut(|queue| queue.push_back((id, input)));
    PAGE.with(|page| {
        let Ok(mut page) = page.try_borrow_mut() else { return };
        while let Some((page, (id, input))) = page.as_mut().zip(QUEUE.with_borrow_mut(VecDeque::pop_front)) {
            page.deliver(id, input);
        }
    });
}

pub fn broadcast(input: &Input) {
    for id in 0..inspect(|page| page.widgets.len()).unwrap_or(0) {
        send(id, input.clone());
    }
}

pub fn action_at(id: WidgetId, target: &web_sys::Node) -> Option<Action> {
    inspect(|page| page.widgets[id].dom.as_ref()?.action_at(target))?
}

/// Takes note that something else changed `key`, or with `None`, perhaps anything.
pub fn stored_elsewhere(key: Option<String>) {
    HEARD.with_borrow_mut(|heard| heard.push(key));
    tell_widgets_soon();
}

/// However many changes arrive before then, the widgets hear once.
pub fn tell_widgets_soon() {
    SOON.with_borrow(|soon| soon.as_ref().map(|soon| soon.call0(&JsValue::NULL)));
}

/// Hands a position link to the board that it names, or else to the first.
pub fn follow_fragment() {
    let hash = window().location().hash().unwrap_or_default();
    let fragment = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
    let fragment = fragment.trim_start_matches('#');
    let games = inspect(|page| (0..page.widgets.len()).filter(|&id| page.widgets[id].is_game).collect());
    let games: Vec<WidgetId> = games.unwrap_or_default();
    let target = link::board(fragment).and_then(|board| games.get(board.wrapping_sub(1)).or(games.first()));
    for id in &games {
        if target == Some(id) {
            send(*id, Input::Link(fragment.to_owned()));
        } else if target.is_some() || fragment.is_empty() {
            send(*id, Input::LinkGone);
        }
    }
}

impl Page {
    fn deliver(&mut self, id: WidgetId, input: Input) {
        self.advance_clocks();
        for key in HEARD.take() {
            match key {
                Some(key) => self.host.store.hear_of(&key),
                None => self.host.ledger.read_all_again(),
            }
        }
        let live = &mut self.widgets[id];
        if input == Input::Start {
            live.dom = Some(Mounted::adopt(&live.root));
        }
        let Some(dom) = &mut live.dom else { return };
        live.widget.handle(input, &mut self.host);
        dom.patch(live.widget.view().into(), false).unwrap_throw();
        for command in self.host.commands.drain(..) {
            // A browser may refuse any of these, and play goes on without it.
            let _ = commands::run(id, &live.root, command);
        }
        if self.host.store.take_was_written() {
            (0..self.widgets.len()).filter(|&other| other != id).for_each(|other| send(other, Input::Stored));
        }
    }

    fn advance_clocks(&mut self) {
        let now = window().performance().map_or(0.0, |performance| performance.now()) as u64;
        self.host.visible_ms += self.visible_since.map_or(0, |since| now.saturating_sub(since));
        self.visible_since = (!document().hidden()).then_some(now);
        self.host.now = js_sys::Date::now() as u64;
    }
}
