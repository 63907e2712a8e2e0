//! Turns Tera's errors into diagnostics with a location and a fix.

use std::collections::BTreeMap;

use tera::{ErrorKind, ReportError};

use super::limits;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::{Source, TEMPLATES};

type Templates = BTreeMap<String, Source>;

pub fn error(error: &tera::Error, templates: &Templates) -> Diagnostics {
    let at_text = |fix: &str, template: &str, needle: &str| {
        let diagnostic = Diagnostic::new(error.to_string(), fix);
        let Some(source) = templates.get(template) else {
            return diagnostic;
        };
        let start = source.text.find(needle).unwrap_or(0);
        source.locate(diagnostic, start..start + needle.len())
    };
    let diagnostic = match error.kind() {
        ErrorKind::SyntaxError(report) => {
            let diagnostic = Diagnostic::new(
                report.message(),
                "correct the template's syntax, which is Tera 2's",
            );
            match templates.get(report.filename()) {
                Some(source) => source.locate(diagnostic, report.span().range.clone()),
                None => diagnostic,
            }
        }
        ErrorKind::RenderingError(report) => while_rendering(report, templates, |written| {
            let fix = if written.starts_with("assets") {
                "there is no such asset: add the file to templates/, or correct the name"
            } else if written.starts_with("data(") {
                "name a CSV, TOML, YAML or JSON file in data/ that has no error, as in data(file=\"members.csv\")"
            } else if written == "data" || written.starts_with("data.") {
                "read a file in data/ with a call, as in data(file=\"members.csv\")"
            } else {
                "check the name and its type; give an optional value a fallback with `| default(value=\"\")`"
            };
            Diagnostic::new(report.message(), fix)
        }),
        ErrorKind::MissingParent { current, parent } => at_text(
            &format!("add {TEMPLATES}/{parent}, or correct the name"),
            current,
            parent,
        ),
        ErrorKind::CircularExtend { tpl, .. } => {
            let fix =
                "a template that replaces a built-in one can extend it as \"builtin/NAME.html\"";
            at_text(fix, tpl, "extends")
        }
        ErrorKind::CircularInclude { tpl, .. } => {
            at_text("remove one of the includes", tpl, "include")
        }
        _ => return from_text(&error.to_string(), templates),
    };
    diagnostic.into()
}

pub fn too_many_iterations(error: &tera::Error, templates: &Templates) -> Diagnostic {
    let message = format!(
        "this page's loops are past the limit of {} million turns",
        limits::MAX_ITERATIONS / 1_000_000
    );
    let diagnostic = Diagnostic::new(message, "loop over less, or take one loop out of the other");
    match error.kind() {
        ErrorKind::RenderingError(report) => while_rendering(report, templates, |_| diagnostic),
        _ => diagnostic.in_file(TEMPLATES),
    }
}

/// Locates an error that happened during rendering. `describe` is given the template text that
/// caused it.
fn while_rendering(
    report: &ReportError,
    templates: &Templates,
    describe: impl FnOnce(&str) -> Diagnostic,
) -> Diagnostic {
    let Some(source) = templates.get(report.filename()) else {
        return describe("");
    };
    let span = limits::original_span(&source.text, report.span().range.clone());
    source.locate(
        describe(source.text.get(span.clone()).unwrap_or_default()),
        span,
    )
}

/// Parses errors out of Tera's message. Unknown filters, functions and includes are reported only
/// as text: `error: …`, then `--> name:line:column`.
fn from_text(text: &str, templates: &Templates) -> Diagnostics {
    const FIX: &str = "correct the name, or define what it refers to";
    let located = text.split("error: ").filter_map(|report| {
        let mut place = report.split_once("--> ")?.1.lines().next()?.rsplitn(3, ':');
        let (column, line): (usize, usize) =
            (place.next()?.parse().ok()?, place.next()?.parse().ok()?);
        let source = templates.get(place.next()?)?;
        let line_start: usize = source
            .text
            .split_inclusive('\n')
            .take(line.saturating_sub(1))
            .map(str::len)
            .sum();
        let start = line_start
            + source.text[line_start..]
                .char_indices()
                .nth(column.saturating_sub(1))?
                .0;
        Some(source.error_at(start..start + 1, report.lines().next()?, FIX))
    });
    let diagnostics: Diagnostics = located.collect();
    if diagnostics.is_empty() {
        Diagnostic::new(text, FIX).in_file(TEMPLATES).into()
    } else {
        diagnostics
    }
}
