//! A language's words: the built-in ones, changed by the site's files in `locales/`.

use game::site::{Locale, LocaleReport, MessageError, messages};

use super::Tag;
use crate::english::{count, first_few};
use crate::fault::{Fault, Faults, Suggestions, nearest};
use crate::source::{Found, LOCALES, Source};

const PEN_NAMES: [&str; 4] = [
    "colour-purple",
    "colour-teal",
    "colour-amber",
    "colour-crimson",
];

/// What changes the built-in words.
#[derive(Clone, Copy)]
pub struct Locales<'a> {
    /// Those in `locales/`.
    pub files: &'a [Found],
    /// Whether the pens are of other colours than their built-in names say.
    pub has_own_pens: bool,
}

impl Locales<'_> {
    /// `de-CH` starts from the built-in German, then takes `de.ftl`, and then `de-CH.ftl`.
    pub fn words(self, tag: &Tag, faults: &mut Faults) -> Locale {
        let mut words = Locale::new(tag.as_str(), tag.is_right_to_left());
        if let Some(built_in) = Locale::built_in(tag.primary()) {
            words.add_messages(built_in);
        }
        let usual_pen_names = PEN_NAMES.map(|id| words.line_of(id));
        let mut own: Vec<_> = self.files.iter().filter(|file| is_for(file, tag)).collect();
        own.sort_by_key(|file| file.name.len());
        for file in own {
            match Source::read(&file.path, &shown(&file.name)) {
                Ok(source) if let Some(fault) = tab_fault(&source) => faults.push(fault),
                Ok(source) => faults.extend(faults_in(&source, words.add_messages(&source.text))),
                Err(fault) => faults.push(fault),
            }
        }
        if self.has_own_pens {
            number_pens(&mut words, usual_pen_names);
        }
        words
    }
}

/// A number is true of any colour. A pen that the owner has renamed keeps that name.
fn number_pens(words: &mut Locale, usual_names: [String; 4]) {
    let voice = words.compile(super::tag::plural);
    for ((id, usual), number) in PEN_NAMES.into_iter().zip(usual_names).zip(1..) {
        if words.line_of(id) == usual {
            let name = voice.scope(|| messages::PenNumber { number: &number }.text());
            words.add_messages(&format!("{id} = {{ {} }}", serde_json::Value::from(name)));
        }
    }
}

/// The parser would report each such line as some other mistake.
fn tab_fault(source: &Source) -> Option<Fault> {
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
    Some(source.fault(
        first..first + 1,
        message,
        "replace each tab with four spaces",
    ))
}

fn shown(name: &str) -> String {
    format!("{LOCALES}/{name}")
}

fn is_for(file: &Found, tag: &Tag) -> bool {
    let names = [tag.primary(), tag.as_str()].map(|stem| format!("{stem}.ftl"));
    names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(&file.name))
}

fn faults_in(source: &Source, findings: LocaleReport) -> Faults {
    let place = |MessageError { span, message, fix }| source.fault(span, message, fix);
    let suggestions = Suggestions::default();
    // Only a warning, so that a file outlives a message that a later release drops.
    let stranger = |span: std::ops::Range<usize>| {
        let id = &source.text[span.clone()];
        let known = Locale::IDS.iter().copied();
        let fix = match suggestions.search(Locale::IDS.len(), || nearest(id, known)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "`site-gen words` prints every message".to_owned(),
        };
        let message = format!("there is no message `{id}`, so this one is never shown");
        source.fault(span, message, fix).warning()
    };
    let errors = findings.errors.into_iter().map(place);
    let doubts = findings.warnings.into_iter().map(place).map(Fault::warning);
    let unknown_ids = findings.unknown_ids.into_iter().map(stranger);
    errors.chain(doubts).chain(unknown_ids).collect()
}

pub fn fallback_remark(tag: &Tag, words: &Locale) -> Option<Fault> {
    let (missing, tag) = (words.missing(), tag.as_str());
    let file = shown(&format!("{tag}.ftl"));
    if missing.len() == Locale::IDS.len() {
        let message =
            format!("there are no words for `{tag}`, so the game and the theme are in English");
        let fix = format!("save what `site-gen words` prints as {file}, and translate it");
        return Some(Fault::new(message, fix).warning());
    }
    let named = first_few(&missing);
    let how_many = count(missing.len(), "message falls", "messages fall");
    let message = format!("in `{tag}`, {how_many} back to English: {named}");
    let fix = format!("`site-gen words --language {tag} --missing` prints them, to add to {file}");
    (!missing.is_empty()).then(|| Fault::new(message, fix).note())
}

/// Files of other kinds are left alone: the folder may have had another use.
pub fn unused_warning<'a>(file: &Found, mut tags: impl Iterator<Item = &'a Tag>) -> Option<Fault> {
    let stem = file.name.strip_suffix(".ftl")?;
    let fix = match stem.parse::<Tag>() {
        Ok(_) => format!("in site.toml, write language = \"{stem}\" or add [languages.{stem}]"),
        Err(_) => "name it by its language's tag, such as de.ftl or pt-BR.ftl".to_owned(),
    };
    let fault = Fault::new("no language of this site uses this file", fix);
    (!tags.any(|tag| is_for(file, tag))).then(|| fault.warning().in_file(&shown(&file.name)))
}
