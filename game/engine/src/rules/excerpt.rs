//! Quotes a user's input safely in an error message.

/// Returns the start of `text`, enough to recognise it in a message, with control characters
/// replaced.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown: String = text
        .chars()
        .take(LONGEST)
        .map(|c| if c.is_control() { '\u{fffd}' } else { c })
        .collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}
