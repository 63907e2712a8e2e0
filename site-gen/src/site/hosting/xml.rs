//! Fills in the XML templates beside this file. They are not part of the theme.

use std::io::{self, Write};

use tera::{Context, Tera};

use crate::html;

pub fn render(template: &str, variables: &serde_json::Value) -> String {
    let mut tera = Tera::new();
    tera.set_escape_fn(escape);
    Context::from_serialize(variables)
        .and_then(|context| tera.render_str(template, &context, true))
        .expect("a built-in template is given all its variables")
}

/// Escapes text for XML. Control characters become spaces, because XML cannot represent most of
/// them.
fn escape(text: &str, out: &mut dyn Write) -> io::Result<()> {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    out.write_all(html::escape(&text.replace(is_forbidden, " ")).as_bytes())
}
