//! Reads finished HTML for its ids, its URLs and its inline code, whoever wrote them.

use std::convert::Infallible;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Error, Span, Tokenizer};

use crate::directive::Directive;

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}

/// Replaces spans of `text`, which are in order and do not overlap.
pub fn splice(text: &str, edits: &[(Range<usize>, String)]) -> String {
    let added: usize = edits.iter().map(|(_, new)| new.len()).sum();
    let (mut edited, mut done) = (String::with_capacity(text.len() + added), 0);
    for (span, new) in edits {
        edited.extend([&text[done..span.start], new]);
        done = span.end;
    }
    edited + &text[done..]
}

/// An attribute that holds a URL, or in `srcset` several.
pub struct Reference {
    pub value: String,
    /// The value's bytes, without any quotes.
    pub span: Range<usize>,
    pub is_list: bool,
    /// How the browser fetches it unasked. `None` for a link.
    pub loads: Option<Directive>,
}

#[derive(Default)]
pub struct Scan {
    pub ids: Vec<String>,
    pub references: Vec<Reference>,
    /// The text of `<script>` and `<style>` elements.
    pub inline: Vec<(Directive, String)>,
    pub style_attributes: Vec<String>,
    /// Just after `<meta charset>`, or else after the tag that opens or implies the head.
    pub head_start: Option<usize>,
    /// The start of a comment or element that hides all that follows, because it is never closed.
    pub unclosed: Option<String>,
}

#[derive(Default)]
struct Tag {
    name: Vec<u8>,
    attribute: Vec<u8>,
    /// The `rel` of a link, or the `type` of a script.
    purpose: String,
    sets_charset: bool,
    first_reference: usize,
}

pub fn scan(html: &str) -> Scan {
    let (mut scan, mut tag) = (Scan::default(), Tag::default());
    let mut emitter =
        CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| -> Option<Infallible> {
            scan.see(&mut tag, &event, span.start..span.end);
            None
        });
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(html, emitter).finish();
    let name = String::from_utf8_lossy(&tag.name);
    if matches!(
        &*name,
        "title"
            | "textarea"
            | "script"
            | "style"
            | "iframe"
            | "noscript"
            | "xmp"
            | "noembed"
            | "noframes"
            | "plaintext"
    ) {
        scan.unclosed = Some(format!("<{name}"));
    }
    scan
}

impl Scan {
    fn see(&mut self, tag: &mut Tag, event: &CallbackEvent<'_>, span: Range<usize>) {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        match *event {
            CallbackEvent::OpenStartTag { name } => {
                name.clone_into(&mut tag.name);
                tag.purpose.clear();
                tag.first_reference = self.references.len();
            }
            CallbackEvent::AttributeName { name } => {
                name.clone_into(&mut tag.attribute);
                tag.sets_charset |= name == b"charset" && tag.name == b"meta";
            }
            CallbackEvent::AttributeValue { value } => {
                match (tag.name.as_slice(), tag.attribute.as_slice()) {
                    (_, b"id") | (b"a", b"name") => self.ids.push(text(value)),
                    (_, b"style") => self.style_attributes.push(text(value)),
                    (b"link", b"rel") | (b"script", b"type") => tag.purpose = text(value).to_lowercase(),
                    (b"base", _) => {}
                    (
                        _,
                        name @ (b"href" | b"xlink:href" | b"src" | b"srcset" | b"poster" | b"action"
                        | b"formaction"),
                    )
                    | (b"object", name @ b"data") => {
                        let loads = (name == b"poster" || name == b"srcset").then_some(Directive::Image);
                        self.references.push(Reference {
                            value: text(value),
                            span,
                            is_list: name == b"srcset",
                            loads,
                        });
                    }
                    _ => {}
                }
            }
            CallbackEvent::CloseStartTag { .. } => {
                for reference in &mut self.references[tag.first_reference..] {
                    reference.loads = reference.loads.or(tag.loads());
                }
                if matches!(tag.name.as_slice(), b"html" | b"head") || std::mem::take(&mut tag.sets_charset) {
                    self.head_start = Some(span.end);
                }
            }
            CallbackEvent::String { value } if tag.name == b"style" => {
                self.inline.push((Directive::Style, text(value)));
            }
            CallbackEvent::String { value } if tag.name == b"script" && !tag.purpose.ends_with("json") => {
                self.inline.push((Directive::Script, text(value)));
            }
            CallbackEvent::Doctype { .. } => self.head_start = Some(span.end),
            CallbackEvent::Error(Error::EofInComment) => self.unclosed = Some("<!--".to_owned()),
            CallbackEvent::Error(Error::EofInTag) => self.unclosed = Some(format!("<{}", text(&tag.name))),
            CallbackEvent::EndTag { .. } => tag.name.clear(),
            _ => {}
        }
    }
}

impl Tag {
    fn loads(&self) -> Option<Directive> {
        Some(match self.name.as_slice() {
            b"img" | b"image" | b"input" => Directive::Image,
            b"script" => Directive::Script,
            b"iframe" => Directive::Frame,
            b"audio" | b"video" | b"source" | b"track" => Directive::Media,
            b"object" | b"embed" => Directive::Object,
            b"form" => Directive::Form,
            b"link" if self.purpose.contains("stylesheet") => Directive::Style,
            b"link" if self.purpose.contains("icon") => Directive::Image,
            b"link" if self.purpose == "modulepreload" => Directive::Script,
            b"link" if self.purpose == "manifest" => Directive::Manifest,
            _ => return None,
        })
    }
}
