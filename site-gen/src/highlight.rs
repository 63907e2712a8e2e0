//! Colours code, by putting its parts in spans whose classes `browser/code.css` styles.

use std::sync::LazyLock;

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

/// The time to parse a line can grow with the square of its length, so a longer one stays plain.
const MAX_LINE_BYTES: usize = 1000;

/// The names of code that has no syntax, which need no definitions loaded.
const PLAIN: [&str; 5] = ["", "plain", "plaintext", "text", "txt"];
/// The names of a shell's transcript, in which only the lines after a prompt are commands.
const TRANSCRIPTS: [&str; 4] = ["console", "sh-session", "shell-session", "shellsession"];
/// Common names that the definitions lack, each with one that they have.
const ALIASES: [(&str, &str); 13] = [
    ("batch", "bat"),
    ("cjs", "js"),
    ("csharp", "cs"),
    ("docker", "dockerfile"),
    ("fsharp", "fs"),
    ("golang", "go"),
    ("jinja", "j2"),
    ("json5", "json"),
    ("jsonc", "json"),
    ("jsx", "tsx"),
    ("objc", "objective-c"),
    ("pwsh", "ps1"),
    ("shell", "sh"),
];

/// The class for each kind of scope. The first match counts, and an empty class means no colour.
const CLASSES: [(&str, &str); 24] = [
    ("comment", "comment"),
    ("string.unquoted.plain", ""),
    ("string", "string"),
    ("constant", "constant"),
    ("keyword.operator.word", "keyword"),
    ("keyword.operator", ""),
    ("keyword", "keyword"),
    ("storage", "keyword"),
    ("entity.name.tag", "name"),
    ("entity.name", "function"),
    ("entity.other", "function"),
    ("support.function", "function"),
    ("support.macro", "function"),
    ("support.constant", "constant"),
    ("support", "name"),
    ("variable.function", "function"),
    ("variable.language", "keyword"),
    ("variable.other.readwrite.shell", "name"),
    ("meta.interpolation", ""),
    ("meta.template.expression", ""),
    ("markup.inserted", "string"),
    ("markup.deleted", "deleted"),
    ("markup.heading", "keyword"),
    ("markup.raw", "string"),
];

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);
static SCOPES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let parse = |&(name, class)| Some((Scope::new(name).ok()?, class));
    CLASSES.iter().filter_map(parse).collect()
});

/// Returns `code` as HTML, or `None` if its language is unknown or its definition fails on it.
pub fn highlight(code: &str, language: &str) -> Option<String> {
    let language = language.to_ascii_lowercase();
    if PLAIN.contains(&language.as_str()) {
        return None;
    }
    let mut spans = Spans::default();
    if TRANSCRIPTS.contains(&language.as_str()) {
        add_transcript(&mut spans, code)?;
    } else {
        let alias = ALIASES.iter().find(|(name, _)| *name == language);
        let syntax = SYNTAXES.find_syntax_by_token(alias.map_or(&language, |(_, known)| known))?;
        let mut parser = Parser::new(syntax);
        for line in code.split_inclusive('\n') {
            parser.add_line(&mut spans, line)?;
        }
    }
    spans.set_class("");
    Some(spans.html)
}

fn add_transcript(spans: &mut Spans, code: &str) -> Option<()> {
    let shell = SYNTAXES.find_syntax_by_token("sh")?;
    let (mut parser, mut is_continued) = (Parser::new(shell), false);
    for line in code.split_inclusive('\n') {
        if is_continued {
            parser.add_line(spans, line)?;
        } else if let Some(command) = line.strip_prefix("$ ") {
            spans.add("$ ", "comment");
            parser = Parser::new(shell);
            parser.add_line(spans, command)?;
        } else {
            spans.add(line, "");
            continue;
        }
        is_continued = line.ends_with("\\\n");
    }
    Some(())
}

struct Parser {
    state: ParseState,
    stack: ScopeStack,
}

impl Parser {
    fn new(syntax: &SyntaxReference) -> Self {
        Self {
            state: ParseState::new(syntax),
            stack: ScopeStack::new(),
        }
    }

    fn add_line(&mut self, spans: &mut Spans, line: &str) -> Option<()> {
        if line.len() > MAX_LINE_BYTES {
            spans.add(line, "");
            return Some(());
        }
        let changes = self.state.parse_line(line, &SYNTAXES).ok()?;
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            self.stack.apply(change).ok()?;
            if !text.is_empty() {
                spans.add(text, self.class());
            }
        }
        Some(())
    }

    /// Returns the class of the innermost scope that has one.
    fn class(&self) -> &'static str {
        let class_of = |&scope: &Scope| SCOPES.iter().find(|(known, _)| known.is_prefix_of(scope));
        let found = self.stack.as_slice().iter().rev().find_map(class_of);
        found.map_or("", |(_, class)| class)
    }
}

/// HTML in which neighbouring text of one class shares a span.
#[derive(Default)]
struct Spans {
    html: String,
    class: &'static str,
}

impl Spans {
    fn add(&mut self, text: &str, class: &'static str) {
        self.set_class(class);
        let _ = pulldown_cmark_escape::escape_html_body_text(&mut self.html, text);
    }

    fn set_class(&mut self, class: &'static str) {
        if class == self.class {
            return;
        }
        if !self.class.is_empty() {
            self.html += "</span>";
        }
        if !class.is_empty() {
            self.html.extend(["<span class=\"hl-", class, "\">"]);
        }
        self.class = class;
    }
}
