//! Reads a text file, and converts it to UTF-8 with `\n` line ends.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::diagnostic::{Diagnostic, LineIndex};

const MAX_TEXT_MB: u64 = 8;
const SAVE_AS_UTF8: &str = "save the file as UTF-8";

/// Reads the file at `path`. `name` is its path as errors show it.
pub fn read(path: &Path, name: &str) -> Result<String, Diagnostic> {
    let cannot_read = |error| Diagnostic::io("read", path, &error).in_file(name);
    let file = File::open(path).map_err(cannot_read)?;
    let length = file.metadata().map_err(cannot_read)?.len();
    if length > MAX_TEXT_MB << 20 {
        let message = format!("this file is over the limit of {MAX_TEXT_MB} MB for text");
        return Err(Diagnostic::new(message, "split it into smaller files").in_file(name));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_TEXT_MB << 20)
        .read_to_end(&mut bytes)
        .map_err(cannot_read)?;
    let text = decode(&bytes, name)?;
    // A file can have several byte order marks, since a tool that does not recognise one keeps it
    // and may add another.
    let text = text.trim_start_matches('\u{feff}');
    Ok(match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.to_owned(),
    })
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Any other encoding is an error, and is not
/// guessed.
fn decode<'a>(bytes: &'a [u8], name: &str) -> Result<Cow<'a, str>, Diagnostic> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    let cause = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => "is UTF-32",
        _ if encoding == UTF_8 && bytes.contains(&0) => {
            "has zero bytes: it is binary, or UTF-16 with no byte order mark"
        }
        _ if text.starts_with(r"{\rtf1") => {
            let fix = "save it as plain text: in TextEdit, choose Format, and then Make Plain Text";
            return Err(Diagnostic::new("this file is rich text", fix).in_file(name));
        }
        _ if !is_malformed => return Ok(text),
        _ if encoding == UTF_8 => return Err(not_utf8(bytes, name)),
        _ => "is damaged UTF-16",
    };
    Err(Diagnostic::new(format!("this file {cause}"), SAVE_AS_UTF8).in_file(name))
}

fn not_utf8(bytes: &[u8], name: &str) -> Diagnostic {
    let (text, at) = (
        String::from_utf8_lossy(bytes),
        Encoding::utf8_valid_up_to(bytes),
    );
    let message = format!(
        "this file is not UTF-8: byte 0x{:02X} suggests an older encoding, such as Windows-1252",
        bytes[at]
    );
    let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
    let fix = match name.to_ascii_lowercase().ends_with(".csv") {
        true => "save the file as UTF-8: in Excel, choose Save As, and then the type CSV UTF-8",
        false => SAVE_AS_UTF8,
    };
    Diagnostic::new(message, fix).with_excerpt(name, LineIndex::of(&text).excerpt(&text, span))
}
