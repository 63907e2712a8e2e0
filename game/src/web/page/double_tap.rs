//! Stops the second tap of a double tap from reaching whatever the first tap uncovered.

use std::cell::RefCell;

use web_sys::{Event, MouseEvent};

use super::js::{self, listen_in_capture};

/// How soon after a tap, and how near to it, another tap counts as a double tap.
#[derive(Clone, Copy)]
pub struct Threshold {
    ms: f64,
    pixels: f64,
}

impl Threshold {
    pub const DEFAULT: Self = Self {
        ms: 500.0,
        pixels: 24.0,
    };
    pub const SLOW: Self = Self {
        ms: 1500.0,
        ..Self::DEFAULT
    };
    /// The distance is less than that between the middles of two lines, on the largest board on a
    /// phone.
    pub const NEARBY: Self = Self {
        pixels: 15.0,
        ..Self::DEFAULT
    };
}

#[derive(Default)]
struct DoubleTapFilter {
    /// The last tap, unless a key has been pressed since.
    last_tap: Option<Tap>,
    threshold: Option<Threshold>,
    is_repeat: bool,
}

thread_local! {
    static FILTER: RefCell<DoubleTapFilter> = RefCell::default();
}

/// Ignores any taps that follow the last one within `threshold`.
pub fn ignore(threshold: Threshold) {
    FILTER.with_borrow_mut(|filter| filter.threshold = Some(threshold));
}

pub fn listen() {
    listen_in_capture("keydown", |_: Event| {
        FILTER.with_borrow_mut(|filter| filter.last_tap = None);
    });
    let on = |name, call: fn(&mut DoubleTapFilter, MouseEvent)| {
        listen_in_capture(name, move |event| {
            FILTER.with_borrow_mut(|filter| call(filter, event));
        });
    };
    on("pointerdown", |filter, event| {
        let repeats = |threshold| {
            filter
                .last_tap
                .is_some_and(|last| Tap::of(&event).repeats(last, threshold))
        };
        filter.is_repeat = filter.threshold.is_some_and(repeats);
        filter.threshold.take_if(|_| !filter.is_repeat);
        filter.block_if_repeat(&event);
    });
    on("pointerup", |filter, event| {
        if !filter.is_repeat {
            filter.last_tap = Some(Tap::of(&event));
        }
    });
    on("mousedown", |filter, event| filter.block_if_repeat(&event));
    on("click", |filter, event| {
        let has_pointer = event.detail() > 0;
        if has_pointer {
            filter.block_if_repeat(&event);
        }
        filter.is_repeat = false;
    });
}

impl DoubleTapFilter {
    fn block_if_repeat(&self, event: &Event) {
        if self.is_repeat {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    client_position: (f64, f64),
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        Self {
            time: event.time_stamp(),
            client_position: js::client_position(event),
        }
    }

    fn repeats(self, last: Self, threshold: Threshold) -> bool {
        let (across, down) = (
            self.client_position.0 - last.client_position.0,
            self.client_position.1 - last.client_position.1,
        );
        self.time - last.time <= threshold.ms && across.hypot(down) <= threshold.pixels
    }
}
