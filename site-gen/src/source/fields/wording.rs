//! Rewords the parsers' errors, which name Rust's types, for an owner who does not program.

/// Each phrase of serde's or of the YAML parser's, with its replacement. They are replaced in this
/// order.
const PHRASES: [(&str, &str); 22] = [
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("invalid length ", "found a list of "),
    ("found string", "found the text"),
    ("found integer", "found the number"),
    ("found floating point", "found the number"),
    ("found boolean", "found"),
    ("found sequence", "found a list"),
    ("found map", "found a table"),
    ("unknown variant", "unknown value"),
    ("expected usize", "expected a whole number, 0 or more"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected i8", "expected a whole number from -128 to 127"),
    ("invalid u128", "this is not a whole number"),
    ("expected a boolean", "expected true or false"),
    ("expected a sequence", "expected a list"),
    ("expected an array of length", "expected a list of"),
    ("expected a map", "expected a table"),
    ("expected string or map", "expected text"),
    ("expected a string", "expected text"),
    ("expected string scalar", "expected text as a key"),
    ("expected mapping start", "expected keys with values"),
];

pub(super) fn reword(message: &str) -> String {
    let replace =
        |message: String, (theirs, ours): &(&str, &str)| message.replacen(theirs, ours, 1);
    PHRASES.iter().fold(message.to_owned(), replace)
}
