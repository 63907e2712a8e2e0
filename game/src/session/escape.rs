//! Escapes text that people typed, such as names and comments, for use in a link.
//!
//! Chat apps cut links at punctuation, and some decode `%` escapes. So escaped text has only
//! letters, digits, `+` for a space, and `_` followed by a byte in hexadecimal.

pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => escaped.push('+'),
            _ if byte.is_ascii_alphanumeric() => escaped.push(byte.into()),
            _ => escaped += &format!("_{byte:02X}"),
        }
    }
    escaped
}

/// Reverses [`escaped`]. Returns `None` if `text` is damaged.
pub fn unescaped(text: &str) -> Option<String> {
    decode_hex_escapes('_', &text.replace('+', " "))
}

/// Replaces each `mark` and the two hexadecimal digits after it with the byte that they stand for.
/// Returns `None` if the digits are missing or the result is not UTF-8.
pub fn decode_hex_escapes(mark: char, text: &str) -> Option<String> {
    let mut pieces = text.split(mark);
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        // `from_str_radix` would also take a sign.
        let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        bytes.push(u8::from_str_radix(digits, 16).ok().filter(|_| is_hex)?);
        bytes.extend(rest.as_bytes());
    }
    String::from_utf8(bytes).ok()
}
