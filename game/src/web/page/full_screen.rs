//! Takes a widget to full screen, and back to where it was on the page. The widget's CSS class
//! already makes it fill the window, which is all that happens in a browser without the Fullscreen
//! API.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlElement, ScrollBehavior, ScrollToOptions};

use super::js::{self, document, window};

/// The class for the widget's parent during full screen. As a CSS container, the parent would
/// otherwise confine the widget to its own box.
const PARENT_CLASS: &str = "holds-full-screen";

#[derive(Default)]
pub struct FullScreen {
    /// How far the page was scrolled before full screen.
    top: f64,
}

impl FullScreen {
    /// Fixes the height of the widget's parent, and remembers the scroll position. Otherwise the
    /// page would collapse behind the widget, and scroll when the widget returned.
    pub fn reserve_space(&mut self, root: &Element) -> Option<()> {
        let block = block_of(root)?;
        self.top = window().scroll_y().ok()?;
        let height = format!("{}px", block.offset_height());
        block.style().set_property("height", &height).ok()
    }

    pub fn enter(root: &Element) -> Option<()> {
        block_of(root)?.class_list().add_1(PARENT_CLASS).ok()?;
        drop(js::try_call(root, "requestFullscreen", &[]));
        Some(())
    }

    pub fn leave(&self, root: &Element) -> Option<()> {
        let block = block_of(root)?;
        block.class_list().remove_1(PARENT_CLASS).ok()?;
        block.style().remove_property("height").ok()?;
        let (root, top) = (root.clone(), self.top);
        restore_view(&root, top);
        let left = js::try_call(&document(), "exitFullscreen", &[]);
        spawn_local(async move {
            if left.await.is_ok() {
                restore_view(&root, top);
            }
        });
        Some(())
    }
}

fn block_of(root: &Element) -> Option<HtmlElement> {
    root.parent_element().map(JsCast::unchecked_into)
}

fn restore_view(root: &Element, scrolled: f64) {
    let options = ScrollToOptions::new();
    options.set_top(scrolled);
    options.set_behavior(ScrollBehavior::Instant);
    window().scroll_to_with_scroll_to_options(&options);
    let is_elsewhere =
        |focused: &Element| focused.tag_name() != "BODY" && !root.contains(Some(focused));
    if let Some(focused) = document().active_element().filter(is_elsewhere) {
        js::scroll_into_view(&focused);
    } else if !(0.0..=js::window_height() / 2.0).contains(&root.get_bounding_client_rect().top()) {
        root.scroll_into_view();
    }
}
