//! The page's WebSocket to the relay of a live game, and what else only such a game needs.

use std::cell::RefCell;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, WebSocket};

use super::js::{self, document, window};
use super::{WidgetId, queue};
use crate::live::{Request, Secret, SocketEvent};
use crate::widget::Input;

thread_local! {
    static SOCKET: RefCell<Option<WebSocket>> = const { RefCell::new(None) };
    static PLAIN_TITLE: String = document().title();
}

#[wasm_bindgen]
extern "C" {
    /// Unlike `crypto.subtle`, this is there on plain HTTP too.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);
}

pub fn secret() -> Secret {
    let mut secret = Secret::default();
    fill_randomly(&mut secret);
    secret
}

pub fn mark_title(mark: &str) {
    let title = PLAIN_TITLE.with(|plain| match mark {
        "" => plain.clone(),
        _ => format!("{mark} · {plain}"),
    });
    if document().title() != title {
        document().set_title(&title);
    }
}

pub fn run(request: Request, widget: WidgetId) {
    match request {
        Request::Open(url) => {
            close();
            SOCKET.set(open(&url, widget));
            if SOCKET.with_borrow(Option::is_none) {
                queue::send(widget, Input::Socket(SocketEvent::Closed));
            }
        }
        // A socket that has failed says so by closing.
        Request::Send(bytes) => {
            SOCKET.with_borrow(|socket| socket.as_ref()?.send_with_u8_array(&bytes).ok());
        }
        Request::Close => close(),
        // The widget has its own timers.
        Request::Wait(_) => {}
    }
}

fn open(url: &str, widget: WidgetId) -> Option<WebSocket> {
    let origin = match url.starts_with('/') {
        true => window().location().origin().ok()?.replacen("http", "ws", 1),
        false => String::new(),
    };
    let socket = WebSocket::new_with_str(&(origin + url), "mqtt").ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let report = |read: fn(JsValue) -> SocketEvent| {
        js::function(Box::new(move |event| {
            queue::send(widget, Input::Socket(read(event)));
        }))
    };
    socket.set_onopen(Some(&report(|_| SocketEvent::Opened)));
    socket.set_onclose(Some(&report(|_| SocketEvent::Closed)));
    socket.set_onmessage(Some(&report(|event| {
        let data = js::property(&event, "data").dyn_into::<js_sys::ArrayBuffer>();
        SocketEvent::Received(
            data.map(|data| Uint8Array::new(&data).to_vec())
                .unwrap_or_default(),
        )
    })));
    Some(socket)
}

fn close() {
    if let Some(socket) = SOCKET.take() {
        socket.set_onopen(None);
        socket.set_onclose(None);
        socket.set_onmessage(None);
        let _ = socket.close();
    }
}
