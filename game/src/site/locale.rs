//! Builds one language's messages from the built-in translation and the site owner's changes, and
//! falls back to English for the rest.

use std::sync::{Arc, LazyLock};

use super::Bundle;
use crate::catalogue::fluent::{self, Message, MessageError, Variable};
use crate::catalogue::{self, IDS, MessageTable, PluralRule};

const BUILT_IN: [(&str, &str); 4] = [
    ("en", include_str!("../../locales/en.ftl")),
    ("de", include_str!("../../locales/de.ftl")),
    ("es", include_str!("../../locales/es.ftl")),
    ("fr", include_str!("../../locales/fr.ftl")),
];
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The English messages, in the order of [`IDS`].
static ENGLISH: LazyLock<Vec<Message<'static>>> = LazyLock::new(|| fluent::read(BUILT_IN[0].1).0);

/// The messages of one language.
pub struct Locale {
    tag: String,
    is_right_to_left: bool,
    /// Each message's line in the table, in the order of [`IDS`]. A message that falls back to
    /// English has `None`.
    lines: Vec<Option<String>>,
}

/// The problems found in a file of messages.
#[derive(Debug, Default)]
pub struct LocaleReport {
    /// The errors. A message with an error is not used.
    pub errors: Vec<MessageError>,
    /// The warnings. A message with a warning is still used.
    pub warnings: Vec<MessageError>,
    /// The byte ranges of the ids that English does not have.
    pub unknown_ids: Vec<std::ops::Range<usize>>,
}

/// A locale in the form that the generator uses to render this crate's text.
pub struct CompiledLocale(Arc<MessageTable>);

impl Locale {
    /// Every message's id.
    pub const IDS: &[&str] = IDS;

    /// Returns the Fluent source that is shipped for a language, such as `de`.
    pub fn built_in(language: &str) -> Option<&'static str> {
        let found = BUILT_IN.iter().find(|(own, _)| *own == language);
        found.map(|(_, fluent)| *fluent)
    }

    /// Creates a locale in which every message falls back to English.
    pub fn new(tag: &str, is_right_to_left: bool) -> Self {
        Self {
            tag: tag.to_owned(),
            is_right_to_left,
            lines: vec![None; IDS.len()],
        }
    }

    /// Adds the messages of the Fluent text `source`, replacing any that have the same ids.
    pub fn add_messages(&mut self, source: &str) -> LocaleReport {
        let (messages, errors) = fluent::read(source);
        let mut report = LocaleReport {
            errors,
            ..LocaleReport::default()
        };
        for message in messages {
            let Some(number) = IDS.iter().position(|id| *id == message.id) else {
                let place = MessageError::at(source, message.id, String::new(), "");
                report.unknown_ids.push(place.span);
                continue;
            };
            let english = &ENGLISH[number];
            report
                .warnings
                .extend(missing_variable_warning(source, &message, english));
            match renumber_variables(source, &message, english) {
                Ok(line) => self.lines[number] = Some(line),
                Err(error) => report.errors.push(error),
            }
        }
        report
    }

    /// Returns the message `id`, encoded as a line of a table.
    pub fn line_of(&self, id: &str) -> String {
        let number = IDS.iter().position(|known| *known == id);
        number.map(|number| self.line(number)).unwrap_or_default()
    }

    /// Returns the ids of the messages that fall back to English.
    pub fn missing(&self) -> Vec<&'static str> {
        let all = IDS.iter().zip(&self.lines);
        all.filter_map(|(id, line)| line.is_none().then_some(*id))
            .collect()
    }

    /// Returns the English Fluent source of the [missing](Self::missing) messages.
    pub fn missing_in_english(&self) -> String {
        let (missing, mut is_wanted) = (self.missing(), false);
        let lines = BUILT_IN[0].1.split_inclusive('\n').filter(|line| {
            if !line.starts_with(' ') {
                is_wanted = line
                    .split(' ')
                    .next()
                    .is_some_and(|id| missing.contains(&id));
            }
            is_wanted
        });
        lines.collect()
    }

    /// Returns the table that pages load with `bundle`. Messages that the bundle never uses are
    /// left empty.
    pub fn table(&self, bundle: Bundle) -> String {
        self.table_of(|number| match bundle.uses_message(IDS[number]) {
            true => self.line(number),
            false => String::new(),
        })
    }

    /// Compiles the locale for the generator's own use. Error messages stay in English, like
    /// everything else that the generator tells a site's owner.
    pub fn compile(&self, plural: PluralRule) -> CompiledLocale {
        let table = self.table_of(|number| match is_error_message(IDS[number]) {
            true => english_line(number),
            false => self.line(number),
        });
        CompiledLocale(MessageTable::new(&table, plural).into())
    }

    fn table_of(&self, line: impl Fn(usize) -> String) -> String {
        let lines = (0..IDS.len()).map(|number| line(number) + "\n");
        format!("{}\n{}", self.tag, lines.collect::<String>())
    }

    fn line(&self, number: usize) -> String {
        let own = self.lines[number].clone();
        let line = own.unwrap_or_else(|| english_line(number));
        // Without a left-to-right isolate, 6×8 would appear as 8×6 in right-to-left text.
        if self.is_right_to_left && IDS[number] == "board-size" && !line.contains('\t') {
            return format!("\u{2066}{line}\u{2069}");
        }
        line
    }
}

impl CompiledLocale {
    /// Runs `work` with this locale as the current thread's locale, and then restores the previous
    /// one.
    pub fn scope<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = catalogue::set_locale(Arc::clone(&self.0));
        let outcome = work();
        catalogue::set_locale(before);
        outcome
    }
}

fn is_error_message(id: &str) -> bool {
    id.split('-').any(|word| word == "fault")
        || id.starts_with("picture-")
        || id.starts_with("golem-")
}

/// Returns an English message for use in any locale. Its `one` conditions become tests for the
/// number 1, because another language's `one` category may include 0 or 21, or may not exist.
fn english_line(number: usize) -> String {
    let message = &ENGLISH[number];
    let marks = (0..message.variables.len()).map(fluent::mark);
    marks.fold(message.line.clone(), |line, mark| {
        line.replace(&format!("{mark}one\x1f"), &format!("{mark}1\x1f"))
    })
}

/// Returns the message's line with its variables renumbered to match `english`, since the code
/// passes values in the English order.
fn renumber_variables(
    source: &str,
    message: &Message<'_>,
    english: &Message<'_>,
) -> Result<String, MessageError> {
    let mut marks = Vec::new();
    for (index, variable) in message.variables.iter().enumerate() {
        let is_same = |other: &Variable<'_>| other.name == variable.name;
        let Some(place) = english.variables.iter().position(is_same) else {
            return Err(unknown_variable(source, variable, english));
        };
        check_keys(source, variable, &english.variables[place])?;
        marks.push((fluent::mark(index), fluent::mark(place)));
    }
    let marked = |character| {
        let found = marks.iter().find(|(own, _)| *own == character);
        found.map_or(character, |(_, mark)| *mark)
    };
    Ok(message.line.chars().map(marked).collect())
}

fn unknown_variable(source: &str, variable: &Variable<'_>, english: &Message<'_>) -> MessageError {
    let names = english.variables.iter().map(|one| format!("${}", one.name));
    let fix = match names.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "remove it: this message has no variables".to_owned(),
        names => format!("its variables are {names}"),
    };
    let message = format!("`{}` has no variable ${}", english.id, variable.name);
    MessageError::at(source, variable.name, message, fix)
}

/// Rejects a variant key that the variable can never have, since that variant would never be shown.
fn check_keys(
    source: &str,
    variable: &Variable<'_>,
    english: &Variable<'_>,
) -> Result<(), MessageError> {
    let is_for_numbers = |key: &str| key.parse::<u32>().is_ok() || PLURAL_CATEGORIES.contains(&key);
    let mut keys = variable.keys.iter();
    let Some(key) = keys.find(|key| !is_for_numbers(key) && !english.keys.contains(key)) else {
        return Ok(());
    };
    let mut known = english.keys.clone();
    known.sort_unstable();
    known.dedup();
    let fix = match known.iter().all(|key| is_for_numbers(key)) {
        true => format!("write a number, or one of {}", PLURAL_CATEGORIES.join(", ")),
        false => format!("keep the keys in English: {}", known.join(", ")),
    };
    let message = format!("${} is never `{key}`", variable.name);
    Err(MessageError::at(source, key, message, fix))
}

/// Returns a warning if `message` omits a variable that the English message shows.
fn missing_variable_warning(
    source: &str,
    message: &Message<'_>,
    english: &Message<'_>,
) -> Option<MessageError> {
    let is_used = |name| message.variables.iter().any(|own| own.name == name);
    let mut shown = english.variables.iter().filter(|one| one.is_shown);
    let name = shown.find(|one| !is_used(one.name))?.name;
    let warning = format!("`{}` leaves out ${name}, which English shows", message.id);
    let fix = format!("put {{ ${name} }} where it belongs");
    Some(MessageError::at(source, message.id, warning, fix))
}
