//! Writes text and attributes as HTML.

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}

/// Escapes running text, and keeps each score in it from breaking at its dash.
pub fn prose(text: &str) -> String {
    let pieces = game::site::split_scores(text).into_iter();
    let marked = pieces.map(|(piece, is_score)| match is_score {
        true => format!("<span class=\"dab-whole\">{piece}</span>"),
        false => escape(piece),
    });
    marked.collect()
}

/// Returns the `lang` attribute for an element in the language `tag` inside text in the language
/// `around`. It is empty if the two are the same.
pub fn lang_attribute(tag: &str, around: &str) -> String {
    match tag == around {
        true => String::new(),
        false => format!(" lang=\"{tag}\""),
    }
}
