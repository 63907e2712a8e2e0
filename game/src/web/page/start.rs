//! The wasm's entry point, which finds the page's widgets and starts them.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use super::engine_client::Engines;
use super::files::Files;
use super::patch::View;
use super::queue::{self, with_page};
use super::storage::LocalStorage;
use super::{MountedWidget, Page, WidgetId, address, any_widget, double_tap, events, js, locale};
use crate::storage::Store;
use crate::widget::{Host, Input, Stroke};

/// Starts the page's widgets. `words` is the compiled locale, which has the messages.
#[wasm_bindgen]
pub async fn start(files: Files, words: String) -> Result<(), JsValue> {
    locale::set_locale(&words);
    let widgets = find_widgets()?;
    let roots = |is_game| -> Vec<(WidgetId, Element)> {
        let wanted = widgets
            .iter()
            .enumerate()
            .filter(|(_, mounted)| mounted.is_game == is_game);
        wanted
            .map(|(id, mounted)| (id, mounted.view.root().clone()))
            .collect()
    };
    let (games, others) = (roots(true), roots(false));
    queue::install(Page {
        host: host(files.site_path()),
        widgets,
        files: files.clone(),
        engines: Engines::new(files.clone()),
        full_screen: Default::default(),
        sound_player: Default::default(),
        visible_since: None,
        fragment: String::new(),
    });
    double_tap::listen();
    events::listen_to_page();
    // The games start first. Every other widget starts in a task of its own, so that a page of
    // puzzles stays responsive.
    for (index, group) in [&games[..]].into_iter().chain(others.chunks(1)).enumerate() {
        if index > 0 {
            js::sleep(0).await;
        }
        let taps = start_widgets(&files, group).await?;
        if index == 0 && !address::fragment().is_empty() {
            with_page(Page::dispatch_fragment);
        }
        for (widget, strokes) in taps.into_iter().filter(|(_, strokes)| !strokes.is_empty()) {
            queue::send(widget, Input::EarlyTaps(strokes));
        }
    }
    Ok(())
}

fn find_widgets() -> Result<Vec<MountedWidget>, JsValue> {
    let roots = js::document().query_selector_all("[data-widget]")?;
    let mounted = |index| {
        let root: Element = roots.get(index)?.unchecked_into();
        let (widget, is_game) = any_widget::mount(&root.id(), &root.get_attribute("data-widget")?)?;
        Some(MountedWidget {
            widget,
            view: View::new(root),
            press: None,
            handled_click: None,
            is_game,
            has_started: false,
        })
    };
    let widgets: Option<_> = (0..roots.length()).map(mounted).collect();
    widgets.ok_or_else(|| "this page was built for another version of the game".into())
}

fn host(site_path: String) -> Host {
    let seed = (js_sys::Math::random() * 2f64.powi(53)) as u64;
    let mut host = Host::new(Store::new(Box::new(LocalStorage::new()), &site_path), seed);
    host.site_path = site_path;
    host.page_url = address::page_url();
    host.utc_offset_at = locale::ms_ahead_of_utc;
    host.format_date = Box::new(locale::date);
    #[cfg(feature = "web-live")]
    {
        host.secret = |_| super::relay::secret();
    }
    host
}

type Taps = Vec<(WidgetId, Vec<Stroke>)>;

/// Starts the widgets in `roots`, and returns the strokes that were made on them before they
/// started.
async fn start_widgets(files: &Files, roots: &[(WidgetId, Element)]) -> Result<Taps, JsValue> {
    let mut taps = Vec::new();
    for (widget, root) in roots {
        let numbers = Int32Array::new(&JsFuture::from(files.taps_on(root)).await?).to_vec();
        let stroke = |&[x, y, to_x, to_y]: &[i32; 4]| Stroke::new((x, y), (to_x, to_y));
        taps.push((*widget, numbers.as_chunks().0.iter().map(stroke).collect()));
    }
    for &(widget, ref root) in roots {
        with_page(move |page| {
            page.widgets[widget].has_started = true;
            page.send(widget, Input::Start);
            page.send_fragment(widget);
        });
        events::listen_to_widget(widget, root);
    }
    Ok(taps)
}
