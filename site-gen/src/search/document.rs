//! Extracts the searchable text of a page from its HTML, as sections under their headings.

use html5gum::emitters::callback::CallbackEvent;
use serde::Serialize;

use crate::page::Page;
use crate::{formula, html, route};

/// A longer page becomes several documents, so that showing one result never fetches much.
const MAX_DOCUMENT_BYTES: usize = 8000;

/// Elements whose text is not shown, or is not prose. A formula is added afterwards, as one line.
const SKIPPED_TAGS: [&str; 7] = [
    "script", "style", "template", "noscript", "svg", "button", "math",
];
/// A widget's text includes a puzzle's answer. `data-unsearched` is for lists of other pages, and for
/// owners.
const SKIPPED_ATTRIBUTES: [&str; 3] = ["data-widget", "data-unsearched", "hidden"];
const VOID_TAGS: [&str; 9] = [
    "area", "br", "col", "embed", "hr", "img", "input", "source", "track",
];
/// Elements that may stand inside a word. Any other separates words.
const INLINE_TAGS: [&str; 16] = [
    "a", "abbr", "b", "code", "del", "em", "i", "kbd", "mark", "s", "span", "strong", "sub", "sup",
    "u", "wbr",
];

/// A page, or one part of a long page.
#[derive(Serialize)]
pub struct Document {
    /// The page's URL, relative to the site's root.
    url: String,
    pub title: String,
    language: String,
    pub sections: Vec<Section>,
    /// Whether this is a later part of the same page as the document before it.
    #[serde(skip)]
    pub is_continued: bool,
}

/// The text from one heading to the next. The text before any heading has an empty `id`.
#[derive(Default, Serialize)]
pub struct Section {
    id: String,
    pub heading: String,
    pub text: String,
}

impl Document {
    /// Returns the documents of a page whose Markdown has been rendered to `content`.
    pub fn of_page(page: &Page, content: &str) -> Vec<Self> {
        let mut reader = Reader::default();
        let settings = &page.settings;
        reader.push_text(&format!("{} ", settings.description));
        let mut formula_start = None;
        html::tokenize(content, |event, span| {
            if matches!(event, CallbackEvent::OpenStartTag { name: b"math" })
                && reader.skipped.is_none()
            {
                formula_start = Some(span.start);
            }
            reader.on_token(event);
            if let Some(start) = formula_start.take_if(|_| reader.skipped.is_none()) {
                reader.push_text(&formula::mathml_to_one_line(&content[start..span.end]));
            }
        });
        for name in settings
            .tags
            .iter()
            .chain([&settings.author])
            .filter(|name| !name.is_empty())
        {
            reader.push_text(&format!(" · {name}"));
        }
        let document = |is_continued| Self {
            url: route::url(&page.output),
            title: page.title.clone(),
            language: page.text_language().to_owned(),
            sections: Vec::new(),
            is_continued,
        };
        let (mut documents, mut current, mut bytes) = (Vec::new(), document(false), 0);
        for section in reader.finish().iter().flat_map(Section::pieces) {
            let size = section.heading.len() + section.text.len();
            if bytes > 0 && bytes + size > MAX_DOCUMENT_BYTES {
                documents.push(std::mem::replace(&mut current, document(true)));
                bytes = 0;
            }
            bytes += size;
            current.sections.push(section);
        }
        documents.push(current);
        documents
    }
}

impl Section {
    /// Cuts the section into pieces that each fit in a document, between words if it can.
    fn pieces(&self) -> impl Iterator<Item = Self> {
        let mut rest = Some(self.text.trim());
        std::iter::from_fn(move || {
            let text = rest?;
            let limit = text.floor_char_boundary(MAX_DOCUMENT_BYTES);
            let last_space = text[..limit].rfind(' ').filter(|_| limit < text.len());
            let (piece, after) = text.split_at(last_space.unwrap_or(limit));
            rest = Some(after.trim_start()).filter(|after| !after.is_empty());
            Some(Self {
                id: self.id.clone(),
                heading: self.heading.trim().to_owned(),
                text: piece.to_owned(),
            })
        })
    }
}

#[derive(Default)]
struct Reader {
    finished: Vec<Section>,
    section: Section,
    is_in_heading: bool,
    /// The name of the latest start tag, and of its latest attribute.
    tag: String,
    attribute: String,
    /// The name of the element being skipped, and how many elements of that name are open.
    skipped: Option<(String, usize)>,
}

impl Reader {
    fn on_token(&mut self, event: &CallbackEvent<'_>) {
        let text = |bytes| str::from_utf8(bytes).unwrap_or_default();
        if self.skipped.is_some() {
            return self.on_skipped_token(event);
        }
        match *event {
            CallbackEvent::OpenStartTag { name } => self.on_start_tag(text(name)),
            CallbackEvent::AttributeName { name } => {
                text(name).clone_into(&mut self.attribute);
                if SKIPPED_ATTRIBUTES.contains(&text(name)) && !VOID_TAGS.contains(&&*self.tag) {
                    self.skipped = Some((self.tag.clone(), 1));
                }
            }
            CallbackEvent::AttributeValue { value }
                if self.attribute == "id" && is_heading(&self.tag) =>
            {
                text(value).clone_into(&mut self.section.id);
            }
            CallbackEvent::EndTag { name } if !INLINE_TAGS.contains(&text(name)) => {
                self.is_in_heading &= !is_heading(text(name));
                self.push_text(" ");
            }
            CallbackEvent::String { value } => self.push_text(text(value)),
            _ => {}
        }
    }

    fn on_start_tag(&mut self, name: &str) {
        name.clone_into(&mut self.tag);
        if SKIPPED_TAGS.contains(&name) {
            self.skipped = Some((name.to_owned(), 1));
        } else if is_heading(name) {
            self.finished.push(std::mem::take(&mut self.section));
            self.is_in_heading = true;
        } else if !INLINE_TAGS.contains(&name) {
            self.push_text(" ");
        }
    }

    fn on_skipped_token(&mut self, event: &CallbackEvent<'_>) {
        let Some((skipped, open)) = &mut self.skipped else {
            return;
        };
        match *event {
            CallbackEvent::OpenStartTag { name } if name == skipped.as_bytes() => *open += 1,
            CallbackEvent::EndTag { name } if name == skipped.as_bytes() => *open -= 1,
            _ => {}
        }
        if *open == 0 {
            self.is_in_heading &= !is_heading(skipped);
            self.skipped = None;
        }
    }

    /// Adds text to the current section, with each run of white space as one space.
    fn push_text(&mut self, more: &str) {
        let Section { heading, text, .. } = &mut self.section;
        let target = if self.is_in_heading { heading } else { text };
        for (number, word) in more.split(|c: char| c.is_ascii_whitespace()).enumerate() {
            if number > 0 && !target.ends_with(' ') {
                target.push(' ');
            }
            target.push_str(word);
        }
    }

    fn finish(mut self) -> Vec<Section> {
        self.finished.push(self.section);
        let has_text = |text: &str| !text.trim().is_empty();
        self.finished
            .retain(|section| has_text(&section.heading) || has_text(&section.text));
        self.finished
    }
}

fn is_heading(tag: &str) -> bool {
    matches!(tag.as_bytes(), [b'h', b'1'..=b'6'])
}
