//! Erases a widget's type, so that a page can hold widgets of different kinds, and creates a widget
//! from its spec.

use crate::view::Element;
use crate::widget::{Host, Input, Widget};

/// An action's index among the actions in its widget's last rendered markup.
#[derive(Clone, Copy)]
pub struct ActionId(usize);

pub trait AnyWidget {
    fn handle(&mut self, input: Input, host: &mut Host);
    fn act(&mut self, action: ActionId, host: &mut Host);
    fn render(&mut self) -> Element<ActionId>;
}

struct WithActions<W: Widget> {
    widget: W,
    actions: Vec<W::Action>,
}

impl<W: Widget> AnyWidget for WithActions<W> {
    fn handle(&mut self, input: Input, host: &mut Host) {
        self.widget.handle(input, host);
    }

    fn act(&mut self, ActionId(index): ActionId, host: &mut Host) {
        self.widget.act(self.actions[index], host);
    }

    fn render(&mut self) -> Element<ActionId> {
        self.actions.clear();
        self.widget.view().map(&mut |action| {
            self.actions.push(action);
            ActionId(self.actions.len() - 1)
        })
    }
}

/// Creates the widget for `spec`, and also returns whether it is a game. Returns `None` if this
/// wasm has no widget that accepts the spec.
pub fn mount(id: &str, spec: &str) -> Option<(Box<dyn AnyWidget>, bool)> {
    let game = read::<crate::widget::play::Play>(id, spec);
    let is_game = game.is_some();
    let widget = game.or_else(|| READERS.iter().find_map(|read| read(id, spec)))?;
    Some((widget, is_game))
}

type Reader = fn(&str, &str) -> Option<Box<dyn AnyWidget>>;

/// The constructors of this wasm's widgets, apart from the game.
const READERS: &[Reader] = &[
    read::<crate::widget::data::DataPanel<false>>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::data::DataPanel>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::puzzle::Puzzle>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::replay::Replay>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::walkthrough::Walkthrough>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::progress::Progress>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::trainer::Trainer>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::daily::Daily>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::worksheet::Worksheet>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::analysis::Analysis>,
    #[cfg(feature = "web-widgets")]
    read::<crate::widget::archive::Archive>,
    #[cfg(feature = "web-live")]
    read::<crate::widget::live::LiveArchive>,
];

fn read<W: Widget + 'static>(id: &str, spec: &str) -> Option<Box<dyn AnyWidget>> {
    let (widget, actions) = (W::read(id, spec)?, Vec::new());
    Some(Box::new(WithActions { widget, actions }))
}
