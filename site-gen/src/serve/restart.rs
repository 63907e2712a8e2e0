//! Keeps the preview up when a template runs out of memory, which ends the process. A new process
//! takes over the same port, and shows the error until the next change.

use std::env;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::memory;

const ENV_VAR: &str = "SITE_GEN_RESTART";

/// What the old process tells the new one.
#[derive(Serialize, Deserialize)]
pub struct Restart {
    pub port: u16,
    /// The text of the error.
    pub report: String,
    /// Whether the old process had got as far as serving, and so may have opened a browser.
    pub was_serving: bool,
}

impl Restart {
    /// Returns what the previous process passed on, or `None` if this is the first process.
    pub fn from_env() -> Option<Self> {
        serde_json::from_str(&env::var(ENV_VAR).ok()?).ok()
    }

    /// Arranges for the process to restart on `port` if a template runs out of memory.
    pub fn install_handler(port: u16, was_serving: bool) {
        memory::before_exit(move |diagnostic| {
            let report = diagnostic.render(false);
            let message = serde_json::json!(Self {
                port,
                report,
                was_serving
            });
            if let Ok(program) = env::current_exe() {
                let mut command = Command::new(program);
                replace_process(
                    command
                        .args(env::args_os().skip(1))
                        .env(ENV_VAR, message.to_string()),
                );
            }
        });
    }
}

/// Replaces this process with `command`. If that fails, the process exits after the report, as a
/// build would.
#[cfg(unix)]
fn replace_process(command: &mut Command) {
    let _ = std::os::unix::process::CommandExt::exec(command);
}

#[cfg(not(unix))]
fn replace_process(command: &mut Command) {
    let _ = command.spawn();
}
