//! Stops the second tap of a double tap from reaching whatever the first tap uncovered.

use std::cell::RefCell;

use web_sys::{Event, MouseEvent};

use super::js::{self, listen_first};

/// How soon after a tap, and how near to it, another tap counts as a double tap.
#[derive(Clone, Copy)]
pub struct Reach {
    ms: f64,
    pixels: f64,
}

impl Reach {
    pub const USUAL: Self = Self {
        ms: 500.0,
        pixels: 24.0,
    };
    pub const SLOW: Self = Self {
        ms: 1500.0,
        ..Self::USUAL
    };
    /// The distance is less than that between the middles of two lines, on the largest board on a
    /// phone.
    pub const CLOSE: Self = Self {
        pixels: 15.0,
        ..Self::USUAL
    };
}

#[derive(Default)]
struct Guard {
    /// The last tap, unless a key has been pressed since.
    release: Option<Tap>,
    reach: Option<Reach>,
    is_repeat: bool,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

/// Ignores any taps that follow the last one within `threshold`.
pub fn ignore(reach: Reach) {
    GUARD.with_borrow_mut(|guard| guard.reach = Some(reach));
}

pub fn listen() {
    listen_first("keydown", |_: Event| {
        GUARD.with_borrow_mut(|guard| guard.release = None);
    });
    let on = |name, call: fn(&mut Guard, MouseEvent)| {
        listen_first(name, move |event| {
            GUARD.with_borrow_mut(|guard| call(guard, event));
        });
    };
    on("pointerdown", |guard, event| {
        let repeats = |reach| {
            guard
                .release
                .is_some_and(|last| Tap::of(&event).repeats(last, reach))
        };
        guard.is_repeat = guard.reach.is_some_and(repeats);
        guard.reach.take_if(|_| !guard.is_repeat);
        guard.stop_repeat(&event);
    });
    on("pointerup", |guard, event| {
        if !guard.is_repeat {
            guard.release = Some(Tap::of(&event));
        }
    });
    on("mousedown", |guard, event| guard.stop_repeat(&event));
    on("click", |guard, event| {
        let has_pointer = event.detail() > 0;
        if has_pointer {
            guard.stop_repeat(&event);
        }
        guard.is_repeat = false;
    });
}

impl Guard {
    fn stop_repeat(&self, event: &Event) {
        if self.is_repeat {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    place: (f64, f64),
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        Self {
            time: event.time_stamp(),
            place: js::place(event),
        }
    }

    fn repeats(self, last: Self, reach: Reach) -> bool {
        let (across, down) = (self.place.0 - last.place.0, self.place.1 - last.place.1);
        self.time - last.time <= reach.ms && across.hypot(down) <= reach.pixels
    }
}
