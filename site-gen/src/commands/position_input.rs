//! Reads the position that a command is given: as its arguments, in a file, or on standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use clap::error::ErrorKind;
use encoding_rs::UTF_8;

use crate::diagnostic::{Diagnostic, printable};

/// This is more than any parser accepts, so that the parser's own limit is the one reported.
const MAX_BYTES: u64 = 32 << 20;

pub fn read(arguments: &[String]) -> Result<String, Diagnostic> {
    match arguments {
        [] => read_all(io::stdin())
            .map_err(|error| Diagnostic::io("read", "standard input".as_ref(), &error)),
        [name] if is_file_name(name) => File::open(name)
            .and_then(read_all)
            .map_err(|error| exit_with_usage_error(&format!("cannot read {name}: {error}"))),
        words => Ok(words.join(" ")),
    }
}

/// Returns whether the argument is or looks like a file's name. A mistyped name should be reported
/// as a missing file, and not as a bad position.
fn is_file_name(argument: &str) -> bool {
    let could_be_position =
        argument.contains(['#', '=', '+', '[', '{']) || argument.contains("://");
    let has_extension = Path::new(argument).extension().is_some_and(|ending| {
        ending
            .as_encoded_bytes()
            .iter()
            .all(u8::is_ascii_alphabetic)
    });
    Path::new(argument).is_file() || has_extension && !could_be_position
}

fn read_all(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES).read_to_end(&mut bytes)?;
    // Malformed bytes are tolerated, because a player's name in a record may be in any encoding.
    Ok(UTF_8.decode(&bytes).0.into_owned())
}

/// Prints `error` and exits with status 2, as clap does for any other usage error.
pub fn exit_with_usage_error(error: &str) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, printable(error) + "\n").exit()
}
