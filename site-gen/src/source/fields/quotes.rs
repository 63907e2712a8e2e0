//! Suggests a fix for a line of TOML that does not parse. The cause is usually its quotes.

pub(super) const CURLY: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// Returns advice on how to fix the line of `text` that contains the offset `at`.
pub(super) fn advice(text: &str, at: usize) -> String {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let end = before.len() + after.find('\n').unwrap_or(after.len());
    let pair = text[start..end].split_once('=');
    pair.and_then(|(key, value)| suggest_fix(key.trim(), value.trim()))
        .unwrap_or_else(|| {
            "write TOML: one `key = \"value\"` on each line, in straight quotes".to_owned()
        })
}

fn suggest_fix(key: &str, value: &str) -> Option<String> {
    let is_quote = |c: char| c == '"' || CURLY.contains(&c);
    let Some(words) = value.strip_prefix(is_quote) else {
        let is_word = !value.is_empty() && value.chars().all(char::is_alphabetic);
        return is_word.then(|| {
            format!("put text in straight quotes, as {key} = \"{value}\"; for yes or no, write true or false")
        });
    };
    let words = words.strip_suffix(is_quote)?;
    let fixed = toml::Value::from(words);
    if value.starts_with(CURLY) || value.ends_with(CURLY) {
        return Some(format!(
            "use straight quotes, not curly ones: {key} = {fixed}"
        ));
    }
    if words.contains('\\') && !words.contains('"') {
        let quotes = if words.contains('\'') { "'''" } else { "'" };
        return Some(format!(
            "for text that has backslashes in it, write {key} = {quotes}{words}{quotes}"
        ));
    }
    let has_inner_pair = words.matches('"').count() == 2 && !words.contains(['=', '\\']);
    has_inner_pair.then(|| format!("for text that has quotes in it, write {key} = {fixed}"))
}
