//! Stops work that takes too much memory, before the system kills the program with no explanation.
//!
//! A template can build a huge value in more ways than could be listed, and Tera has no hook for
//! any of them. All of them allocate, so the global allocator enforces the limit. An allocator
//! cannot return an error message or unwind, so past the limit the process exits or restarts.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use crate::diagnostic::Diagnostic;
use crate::terminal;

type Handler = Box<dyn Fn(&Diagnostic) + Send>;

static BEFORE_EXIT: Mutex<Option<Handler>> = Mutex::new(None);

thread_local! {
    /// How many more bytes this thread may take, while it is under a limit.
    static BYTES_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
    /// The error to report if this thread passes its limit.
    static LIMIT_ERROR: Cell<Option<Diagnostic>> = const { Cell::new(None) };
}

/// Runs `work`. If it ever holds more than `bytes`, this reports `diagnostic` and exits the
/// process.
pub fn with_limit<T>(bytes: usize, diagnostic: Diagnostic, work: impl FnOnce() -> T) -> T {
    LIMIT_ERROR.set(Some(diagnostic));
    BYTES_LEFT.set(Some(bytes));
    let outcome = work();
    BYTES_LEFT.set(None);
    outcome
}

/// Sets a `handler` to call after the report and before the exit. It may restart the program.
pub fn before_exit(handler: impl Fn(&Diagnostic) + Send + 'static) {
    *BEFORE_EXIT.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(handler));
}

/// Records that an allocation of `old` bytes is about to become one of `new` bytes.
fn track(old: usize, new: usize) {
    if let Some(bytes_left) = BYTES_LEFT.get() {
        BYTES_LEFT.set(bytes_left.saturating_add(old).checked_sub(new));
        if BYTES_LEFT.get().is_none() {
            report_and_exit();
        }
    }
}

#[cold]
fn report_and_exit() -> ! {
    // Any other thread that is past its limit waits on this lock, so there is only one report.
    let handler = BEFORE_EXIT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(diagnostic) = LIMIT_ERROR.take() {
        terminal::report(std::slice::from_ref(&diagnostic));
        handler.iter().for_each(|handler| handler(&diagnostic));
    }
    std::process::exit(1)
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: Every call is passed unchanged to the system's allocator. `track` does not unwind, and
// lifts the limit before it allocates.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        track(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        track(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        track(layout.size(), new_size);
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        track(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}
