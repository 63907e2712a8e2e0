//! A position given to a command: as its arguments, or else on standard input.

use std::io::Read;

use clap::error::ErrorKind;

use crate::fault::{Fault, printable};

/// More than any reader takes, so that the reader's own limit is what is reported.
const MOST_BYTES: u64 = 4 << 20;

pub fn text(arguments: &[String]) -> Result<String, Fault> {
    if !arguments.is_empty() {
        return Ok(arguments.join(" "));
    }
    let mut bytes = Vec::new();
    let read = std::io::stdin().take(MOST_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| Fault::io("read", "standard input".as_ref(), &error))?;
    // A player's name in a record's header may be in any encoding.
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Ends the program, as for any other mistake in the command.
pub fn refuse(fault: &str) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, printable(fault) + "\n").exit()
}
