//! All printing. A closed pipe is the reader's choice, so failed writes are not errors.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use game::view::words::count;

use crate::fault::Fault;

/// Returns whether anyone is still reading.
pub fn say(text: &str) -> bool {
    let mut out = std::io::stdout().lock();
    writeln!(out, "{text}").and_then(|()| out.flush()).is_ok()
}

/// In colour only at a terminal, and never under `NO_COLOR`.
pub fn report(faults: &[Fault]) {
    let mut err = anstream::stderr().lock();
    for fault in faults {
        let _ = writeln!(err, "{}\n", fault.render(true));
    }
    let _ = writeln!(err, "Found {}.", count(faults.len(), "error", "errors"));
}

/// A counter that shows itself at a terminal once a step turns out to be slow.
pub struct Progress {
    step: &'static str,
    total: usize,
    done: AtomicUsize,
    show_from: Option<Instant>,
    shown: AtomicBool,
}

impl Progress {
    pub fn new(step: &'static str, total: usize) -> Self {
        let show_from = std::io::stderr().is_terminal().then(|| Instant::now() + Duration::from_millis(150));
        Self { step, total, done: AtomicUsize::new(0), show_from, shown: AtomicBool::new(false) }
    }

    pub fn tick(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(self.total / 100 + 1)
            && self.show_from.is_some_and(|from| Instant::now() > from)
        {
            self.shown.store(true, Ordering::Relaxed);
            let _ = write!(std::io::stderr(), "\r{} {done} of {}", self.step, self.total);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if *self.shown.get_mut() {
            let _ = write!(std::io::stderr(), "\r{:40}\r", "");
        }
    }
}
