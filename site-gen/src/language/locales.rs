//! Loads a locale, which is one language's set of messages: the built-in messages, overridden by
//! the site's Fluent files in `locales/`.

use game::site::{Locale, LocaleReport, MessageError, messages};

use super::Tag;
use crate::diagnostic::{Diagnostic, Diagnostics, SuggestionBudget, nearest};
use crate::english::{count, first_few};
use crate::source::{LOCALES, ListedFile, Source};

const PEN_NAMES: [&str; 4] = [
    "colour-purple",
    "colour-teal",
    "colour-amber",
    "colour-crimson",
];

/// The parts of a site that override the built-in messages.
#[derive(Clone, Copy)]
pub struct LocaleFiles<'a> {
    /// The files in `locales/`.
    pub files: &'a [ListedFile],
    /// Whether the owner has changed the players' colours, so that their built-in names are wrong.
    pub has_own_pens: bool,
}

impl LocaleFiles<'_> {
    /// Loads the locale for `tag`. For example, `de-CH` starts from the built-in German, then
    /// applies `de.ftl`, and then `de-CH.ftl`.
    pub fn load(self, tag: &Tag, diagnostics: &mut Diagnostics) -> Locale {
        let mut locale = Locale::new(tag.as_str(), tag.is_right_to_left());
        if let Some(built_in) = Locale::built_in(tag.primary()) {
            locale.add_messages(built_in);
        }
        let default_pen_names = PEN_NAMES.map(|id| locale.line_of(id));
        let mut own: Vec<_> = self.files.iter().filter(|file| is_for(file, tag)).collect();
        own.sort_by_key(|file| file.name.len());
        for file in own {
            match Source::read(&file.path, &display_name(&file.name)) {
                Ok(source) if let Some(diagnostic) = tab_error(&source) => {
                    diagnostics.push(diagnostic);
                }
                Ok(source) => {
                    diagnostics.extend(to_diagnostics(&source, locale.add_messages(&source.text)));
                }
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        if self.has_own_pens {
            number_pens(&mut locale, default_pen_names);
        }
        locale
    }
}

/// Names the players by number, which is right whatever their colours are. A colour that the owner
/// has renamed keeps that name.
fn number_pens(locale: &mut Locale, default_names: [String; 4]) {
    let compiled_locale = locale.compile(super::tag::plural);
    for ((id, default), number) in PEN_NAMES.into_iter().zip(default_names).zip(1..) {
        if locale.line_of(id) == default {
            let name = compiled_locale.scope(|| messages::PenNumber { number: &number }.text());
            locale.add_messages(&format!("{id} = {{ {} }}", serde_json::Value::from(name)));
        }
    }
}

/// Returns one error for all lines that are indented with a tab. The Fluent parser would report
/// each of them as some other mistake.
fn tab_error(source: &Source) -> Option<Diagnostic> {
    let is_indent = |at: &usize| {
        let before = source.text[..*at].trim_end_matches(' ');
        before.is_empty() || before.ends_with('\n')
    };
    let mut tabs = source
        .text
        .match_indices('\t')
        .map(|(at, _)| at)
        .filter(is_indent);
    let first = tabs.next()?;
    let lines = count(1 + tabs.count(), "line is", "lines are");
    let message = format!("{lines} indented with a tab, and Fluent takes only spaces");
    Some(source.error_at(
        first..first + 1,
        message,
        "replace each tab with four spaces",
    ))
}

fn display_name(name: &str) -> String {
    format!("{LOCALES}/{name}")
}

fn is_for(file: &ListedFile, tag: &Tag) -> bool {
    let names = [tag.primary(), tag.as_str()].map(|stem| format!("{stem}.ftl"));
    names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(&file.name))
}

fn to_diagnostics(source: &Source, findings: LocaleReport) -> Diagnostics {
    let to_error = |MessageError { span, message, fix }| source.error_at(span, message, fix);
    let suggestions = SuggestionBudget::default();
    // An unknown id is only a warning, so that a file keeps working if a later release drops a
    // message.
    let unknown_id = |span: std::ops::Range<usize>| {
        let id = &source.text[span.clone()];
        let known = Locale::IDS.iter().copied();
        let fix = match suggestions.search(Locale::IDS.len(), || nearest(id, known)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "`site-gen words` prints every message".to_owned(),
        };
        let message = format!("there is no message `{id}`, so this one is never shown");
        source.error_at(span, message, fix).warning()
    };
    let errors = findings.errors.into_iter().map(to_error);
    let warnings = findings
        .warnings
        .into_iter()
        .map(to_error)
        .map(Diagnostic::warning);
    let unknown_ids = findings.unknown_ids.into_iter().map(unknown_id);
    errors.chain(warnings).chain(unknown_ids).collect()
}

/// Returns a note that lists the messages which fall back to English, or a warning if all of them
/// do.
pub fn fallback_diagnostic(tag: &Tag, locale: &Locale) -> Option<Diagnostic> {
    let (missing, tag) = (locale.missing(), tag.as_str());
    let file = display_name(&format!("{tag}.ftl"));
    if missing.len() == Locale::IDS.len() {
        let message =
            format!("there are no words for `{tag}`, so the game and the theme are in English");
        let fix = format!("save what `site-gen words` prints as {file}, and translate it");
        return Some(Diagnostic::new(message, fix).warning());
    }
    let named = first_few(&missing);
    let how_many = count(missing.len(), "message falls", "messages fall");
    let message = format!("in `{tag}`, {how_many} back to English: {named}");
    let fix = format!("`site-gen words --language {tag} --missing` prints them, to add to {file}");
    (!missing.is_empty()).then(|| Diagnostic::new(message, fix).note())
}

/// Returns a warning if no language uses this `.ftl` file. Other kinds of file are ignored, because
/// the folder may have had another use.
pub fn unused_warning<'a>(
    file: &ListedFile,
    mut tags: impl Iterator<Item = &'a Tag>,
) -> Option<Diagnostic> {
    let stem = file.name.strip_suffix(".ftl")?;
    let fix = match stem.parse::<Tag>() {
        Ok(_) => format!("in site.toml, write language = \"{stem}\" or add [languages.{stem}]"),
        Err(_) => "name it by its language's tag, such as de.ftl or pt-BR.ftl".to_owned(),
    };
    let diagnostic = Diagnostic::new("no language of this site uses this file", fix);
    (!tags.any(|tag| is_for(file, tag)))
        .then(|| diagnostic.warning().in_file(&display_name(&file.name)))
}
