//! Errors, warnings and notes about a site. Each says what is wrong, where, and how to fix it.
//!
//! Most steps of a build push to a shared [`Diagnostics`] list and carry on, so that one run
//! reports everything. `excerpt` cuts out the source line to show, and `suggest` finds the name
//! that was probably meant.

mod excerpt;
mod suggest;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

pub use excerpt::{Excerpt, LineIndex};
pub use suggest::{SuggestionBudget, is_near_miss, nearest};

pub type Diagnostics = Vec<Diagnostic>;

/// How serious a diagnostic is. Only an error stops a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

/// An error, a warning or a note. Diagnostics sort in the order that they are shown: by severity
/// and then by location, so that errors come last, next to the prompt.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    severity: Severity,
    location: Option<Location>,
    message: String,
    fix: String,
    /// The page that was being rendered, when the problem is in something that pages share.
    page: Option<String>,
    is_broken_link: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Location {
    file: String,
    excerpt: Option<Box<Excerpt>>,
}

impl Diagnostic {
    /// Creates an error with no location.
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            location: None,
            message: message.into(),
            fix: fix.into(),
            page: None,
            is_broken_link: false,
        }
    }

    pub fn io(doing: &str, path: &std::path::Path, error: &std::io::Error) -> Self {
        let message = format!("cannot {doing} {}: {error}", path.display());
        Self::new(
            message,
            "check the path, its permissions and the free space",
        )
    }

    pub fn warning(self) -> Self {
        Self {
            severity: Severity::Warning,
            ..self
        }
    }

    pub fn note(self) -> Self {
        Self {
            severity: Severity::Note,
            ..self
        }
    }

    /// Marks this as a broken link, which `--broken-links warn` turns into a warning.
    pub fn broken_link(self) -> Self {
        Self {
            is_broken_link: true,
            ..self
        }
    }

    pub fn in_file(self, file: &str) -> Self {
        Self {
            location: Some(Location {
                file: file.to_owned(),
                excerpt: None,
            }),
            ..self
        }
    }

    pub fn with_excerpt(self, file: &str, excerpt: Excerpt) -> Self {
        Self {
            location: Some(Location {
                file: file.to_owned(),
                excerpt: Some(Box::new(excerpt)),
            }),
            ..self
        }
    }

    pub fn with_fix(self, fix: String) -> Self {
        Self { fix, ..self }
    }

    pub fn with_page(self, page: &str) -> Self {
        Self {
            page: Some(page.to_owned()),
            ..self
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn is_broken_link(&self) -> bool {
        self.is_broken_link
    }

    /// Returns whether the two have the same location and message. Their fixes and pages may
    /// differ.
    pub fn is_same_problem(&self, other: &Self) -> bool {
        (&self.location, &self.message) == (&other.location, &other.message)
    }

    pub fn render(&self, in_colour: bool) -> String {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let mut group = Group::with_title(level.primary_title(printable(&self.message)));
        if let Some(Location { file, excerpt }) = &self.location {
            group = match excerpt {
                Some(excerpt) => show_excerpt(group, printable(file), excerpt),
                None => group.element(Origin::path(printable(file))),
            };
        }
        if let Some(page) = &self.page {
            group = group.element(Level::NOTE.message(format!("first met in {}", printable(page))));
        }
        let renderer = if in_colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&[group.element(Level::HELP.message(printable(&self.fix)))])
    }
}

fn show_excerpt<'a>(group: Group<'a>, file: String, excerpt: &Excerpt) -> Group<'a> {
    // Each character is replaced by exactly one other, so that the underline stays in place.
    let line: String = excerpt
        .text
        .chars()
        .map(|c| if is_unprintable(c) { '\u{fffd}' } else { c })
        .collect();
    let byte_at = |byte: usize| {
        let characters = excerpt.text[..byte].chars().count();
        line.char_indices()
            .nth(characters)
            .map_or(line.len(), |(at, _)| at)
    };
    let mark = AnnotationKind::Primary.span(byte_at(excerpt.start)..byte_at(excerpt.end));
    let snippet = Snippet::source(line)
        .line_start(excerpt.line)
        .annotation(mark);
    let shows_line_start = excerpt.text[..excerpt.start].chars().count() + 1 == excerpt.column;
    let group = if shows_line_start {
        group.element(snippet.path(file))
    } else {
        group
            .element(
                Origin::path(file)
                    .line(excerpt.line)
                    .char_column(excerpt.column),
            )
            .element(snippet)
    };
    let note = excerpt.has_misplaced_no_break_space().then(|| {
        Level::NOTE
            .message("this line has a no-break space, which only looks like a space: type it again")
    });
    group.elements(note)
}

/// Returns whether a terminal would treat `c` as a command, or reorder the line because of it.
fn is_unprintable(c: char) -> bool {
    c.is_control() && c != '\t' || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes `text` to one line that is safe to print, whatever a file or its name held.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

pub fn count(diagnostics: &[Diagnostic], severity: Severity) -> usize {
    diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.severity == severity)
        .count()
}

/// Sorts diagnostics, and keeps only one copy of a problem that many pages reported.
pub fn sort_and_dedup(diagnostics: &mut Diagnostics) {
    diagnostics.sort_unstable();
    diagnostics.dedup_by(|one, other| one.is_same_problem(other));
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}
