//! Prints results, diagnostics and progress. Only clap's help and usage errors are printed
//! elsewhere.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::diagnostic::{self, Diagnostic, Severity, printable};
use crate::english::count;

/// Prints a command's result. Returns whether anyone is still reading.
pub fn print(text: &str) -> Result<bool, Diagnostic> {
    let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
    let mut out = io::stdout().lock();
    check_written(out.write_all(lines.as_bytes()).and_then(|()| out.flush()))
}

/// Checks the result of a write to standard output. A closed pipe is the reader's choice, and gives
/// `false`. Any other failure has lost the result, and is an error.
pub fn check_written(written: io::Result<()>) -> Result<bool, Diagnostic> {
    match written {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Diagnostic::io(
            "write to",
            "standard output".as_ref(),
            &error,
        )),
    }
}

/// Prints a status line for the preview, and ignores any failure.
pub fn log(text: &str) {
    let _ = print(text);
}

/// Prints diagnostics and their totals to standard error. Colour is used only at a terminal, and
/// never under `NO_COLOR`. A failure to print is ignored, since there is nowhere to report it.
pub fn report(diagnostics: &[Diagnostic]) {
    let mut err = anstream::stderr().lock();
    for diagnostic in diagnostics {
        // The text always has colour codes, and `anstream` removes them where they are not wanted.
        let _ = writeln!(err, "{}\n", diagnostic.render(true));
    }
    let totals = [
        (Severity::Warning, "warning", "warnings"),
        (Severity::Error, "error", "errors"),
    ];
    for (severity, one, many) in totals {
        let total = diagnostic::count(diagnostics, severity);
        if total > 0 {
            let _ = writeln!(err, "Found {}.", count(total, one, many));
        }
    }
}

/// A progress counter, which appears at a terminal once a step turns out to be slow.
pub struct Progress {
    step: &'static str,
    total: usize,
    done: AtomicUsize,
    show_from: Option<Instant>,
    shown: AtomicBool,
}

impl Progress {
    pub fn new(step: &'static str, total: usize) -> Self {
        let show_from = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + Duration::from_millis(150));
        Self {
            step,
            total,
            done: AtomicUsize::new(0),
            show_from,
            shown: AtomicBool::new(false),
        }
    }

    pub fn tick(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(self.total / 100 + 1)
            && self.show_from.is_some_and(|from| Instant::now() > from)
        {
            self.shown.store(true, Ordering::Relaxed);
            let _ = write!(io::stderr(), "\r{} {done} of {}", self.step, self.total);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if *self.shown.get_mut() {
            let _ = write!(io::stderr(), "\r{:40}\r", "");
        }
    }
}
