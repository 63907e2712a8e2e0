//! Scans finished HTML for its ids, its URLs and its inline code, whether they came from Markdown,
//! a block or a template.

use std::convert::Infallible;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Span, Tokenizer};

use crate::directive::Directive;

/// How a [`Reference`] holds its URLs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Url,
    SrcSet,
    /// The content of a refresh `<meta>` tag: `0; url=…`.
    Refresh,
    StyleAttribute,
    StyleElement,
}

/// Splits the content of a refresh tag, `0; url=a.html`, into what precedes the `=` and the URL.
pub fn split_refresh(content: &str) -> Option<(&str, &str)> {
    let (delay, url) = content.split_once('=')?;
    Some((delay, url.trim().trim_matches(['"', '\''])))
}

/// An attribute or a style that can hold URLs.
pub struct Reference {
    pub value: String,
    /// The value's byte range in the HTML, without any quotes.
    pub span: Range<usize>,
    pub syntax: Syntax,
    /// The directive that governs the browser's loading of the URL, or `None` for an ordinary link.
    pub loads: Option<Directive>,
    /// Whether the reference's tag has `hreflang`.
    pub names_language: bool,
}

/// Everything that [`scan`] finds in a page.
#[derive(Default)]
pub struct Scan {
    pub ids: Vec<String>,
    pub references: Vec<Reference>,
    /// The text of `<script>` elements.
    pub scripts: Vec<String>,
    /// Whether a form has no action, and so submits to the page that it is on.
    pub has_form_to_self: bool,
    /// The offset just after `<meta charset>`, or else after the tag that opens or implies the
    /// head.
    pub head_start: Option<usize>,
    /// The offset just before the tag that closes the head, or else the body.
    pub head_end: Option<usize>,
    /// The offset just after `<html`, where `dir` can be inserted. It is `None` if the tag has a
    /// `dir`.
    pub direction_at: Option<usize>,
}

/// The state of the tag that is being scanned.
#[derive(Default)]
struct Tag {
    name: Vec<u8>,
    attribute: Vec<u8>,
    /// The `rel` of a link, the `type` of a script or the `http-equiv` of a meta tag.
    purpose: String,
    /// The `as` attribute of a link.
    preloads: String,
    sets_charset: bool,
    names_language: bool,
    first_reference: usize,
}

/// An emitter that may decline errors, which spares the tokenizer a look at every byte.
struct WithErrors<E>(E, bool);

impl<E: Emitter> ForwardingEmitter for WithErrors<E> {
    type Token = E::Token;

    fn inner(&mut self) -> &mut impl Emitter<Token = E::Token> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        self.1
    }
}

/// Calls `on_token` with each token of `html` and its byte range.
pub fn tokenize(html: &str, on_token: impl FnMut(&CallbackEvent<'_>, Range<usize>)) {
    run_tokenizer(html, false, on_token);
}

/// Does the same as [`tokenize`], and also passes on each error in the HTML.
pub fn tokenize_with_errors(html: &str, on_token: impl FnMut(&CallbackEvent<'_>, Range<usize>)) {
    run_tokenizer(html, true, on_token);
}

fn run_tokenizer(
    html: &str,
    wants_errors: bool,
    mut on_token: impl FnMut(&CallbackEvent<'_>, Range<usize>),
) {
    let mut emitter = CallbackEmitter::new(
        |event: CallbackEvent<'_>, span: Span<usize>| -> Option<Infallible> {
            on_token(&event, span.start..span.end);
            None
        },
    );
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(html, WithErrors(emitter, wants_errors)).finish();
}

pub fn scan(html: &str) -> Scan {
    let (mut scan, mut tag) = (Scan::default(), Tag::default());
    tokenize(html, |event, span| scan.on_token(&mut tag, event, span));
    scan
}

impl Scan {
    fn add_reference(
        &mut self,
        value: &[u8],
        span: Range<usize>,
        syntax: Syntax,
        loads: Option<Directive>,
    ) {
        self.references.push(Reference {
            value: String::from_utf8_lossy(value).into_owned(),
            span,
            syntax,
            loads,
            names_language: false,
        });
    }

    fn on_token(&mut self, tag: &mut Tag, event: &CallbackEvent<'_>, span: Range<usize>) {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        match *event {
            CallbackEvent::OpenStartTag { name } => {
                name.clone_into(&mut tag.name);
                tag.purpose.clear();
                tag.preloads.clear();
                tag.names_language = false;
                if name == b"html" {
                    self.direction_at = Some(span.start + "<html".len());
                }
                tag.first_reference = self.references.len();
            }
            CallbackEvent::AttributeName { name } => {
                name.clone_into(&mut tag.attribute);
                tag.sets_charset |= name == b"charset" && tag.name == b"meta";
                tag.names_language |= name == b"hreflang";
                self.direction_at
                    .take_if(|_| name == b"dir" && tag.name == b"html");
            }
            CallbackEvent::AttributeValue { value } => {
                match (tag.name.as_slice(), tag.attribute.as_slice()) {
                    (_, b"id") | (b"a", b"name") => self.ids.push(text(value)),
                    (_, b"style") => self.add_reference(value, span, Syntax::StyleAttribute, None),
                    (_, b"srcset" | b"imagesrcset") => {
                        self.add_reference(value, span, Syntax::SrcSet, Some(Directive::Image));
                    }
                    (_, b"poster") => {
                        self.add_reference(value, span, Syntax::Url, Some(Directive::Image));
                    }
                    (b"meta", b"content") => self.add_reference(value, span, Syntax::Refresh, None),
                    (b"link", b"rel") | (b"script", b"type") | (b"meta", b"http-equiv") => {
                        tag.purpose = text(value).to_lowercase();
                    }
                    (b"link", b"as") => tag.preloads = text(value).to_lowercase(),
                    (_, b"action" | b"formaction") => {
                        self.add_reference(value, span, Syntax::Url, Some(Directive::Form));
                    }
                    (b"base", _) => {}
                    (_, b"href" | b"xlink:href" | b"src") | (b"object", b"data") => {
                        self.add_reference(value, span, Syntax::Url, None);
                    }
                    _ => {}
                }
            }
            CallbackEvent::CloseStartTag { .. } => {
                if tag.name == b"meta" && tag.purpose != "refresh" {
                    self.references.truncate(tag.first_reference);
                }
                let is_action = |found: &Reference| {
                    found.loads == Some(Directive::Form) && !found.value.trim().is_empty()
                };
                self.has_form_to_self |= tag.name == b"form"
                    && !self.references[tag.first_reference..].iter().any(is_action);
                for reference in &mut self.references[tag.first_reference..] {
                    reference.names_language = tag.names_language;
                    reference.loads = reference
                        .loads
                        .or(tag.loads().filter(|_| reference.syntax == Syntax::Url));
                }
                if matches!(tag.name.as_slice(), b"html" | b"head")
                    || std::mem::take(&mut tag.sets_charset)
                {
                    self.head_start = Some(span.end);
                }
            }
            CallbackEvent::String { value } if tag.name == b"style" => {
                self.add_reference(value, span, Syntax::StyleElement, None);
            }
            CallbackEvent::String { value }
                if tag.name == b"script" && !tag.purpose.ends_with("json") =>
            {
                self.scripts.push(text(value));
            }
            CallbackEvent::Doctype { .. } => self.head_start = Some(span.end),
            CallbackEvent::EndTag { name } => {
                if matches!(name, b"head" | b"body") {
                    self.head_end.get_or_insert(span.start);
                }
                tag.name.clear();
            }
            _ => {}
        }
    }
}

impl Tag {
    fn loads(&self) -> Option<Directive> {
        Some(match self.name.as_slice() {
            b"img" | b"image" | b"input" => Directive::Image,
            b"script" => Directive::Script,
            b"iframe" | b"frame" => Directive::Frame,
            b"audio" | b"video" | b"source" | b"track" => Directive::Media,
            b"object" | b"embed" => Directive::Object,
            b"link" if self.purpose.contains("stylesheet") => Directive::Style,
            b"link" if self.purpose.contains("icon") => Directive::Image,
            b"link" if self.purpose == "modulepreload" => Directive::Script,
            b"link" if self.purpose == "manifest" => Directive::Manifest,
            b"link" if self.purpose == "preload" => match self.preloads.as_str() {
                "script" => Directive::Script,
                "style" => Directive::Style,
                "image" => Directive::Image,
                "font" => Directive::Font,
                "fetch" => Directive::Connect,
                "track" => Directive::Media,
                _ => return None,
            },
            _ => return None,
        })
    }
}
