//! Parses a page's date, in any of the formats that Jekyll, Hugo and Zola accept.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};

use crate::diagnostic::Diagnostic;
use crate::language::Language;

/// The formats for a date whose first number has four digits. The width of 9 allows extra leading
/// zeros, as in `2026-03-010`.
const YEAR_FIRST_FORMATS: &[&str] = &["%Y-%9m-%9d", "%b-%Y-%9d"];
/// The formats for any other date. A date that gives different days under several of them is
/// ambiguous.
const OTHER_FORMATS: &[&str] = &[
    "%9d-%9m-%Y",
    "%9m-%9d-%Y",
    "%9d-%9m-%y",
    "%9m-%9d-%y",
    "%y-%9m-%9d",
    "%b-%9d-%Y",
    "%b-%9d-%y",
    "%Y%m%d",
];
const MONTHS: &str =
    "january february march april may june july august september october november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
/// Time zones' offsets in hours. Any other name counts as UTC, which can only change the order
/// within a day.
const ZONES: [(&str, i32); 11] = [
    ("est", -5),
    ("edt", -4),
    ("cst", -6),
    ("cdt", -5),
    ("mst", -7),
    ("mdt", -6),
    ("pst", -8),
    ("pdt", -7),
    ("bst", 1),
    ("cet", 1),
    ("cest", 2),
];

#[derive(Clone, Copy, Debug)]
pub struct Date {
    /// The date and time as written, whatever the time zone.
    local: civil::DateTime,
    pub instant: Timestamp,
}

impl Date {
    pub fn parse(written: &str) -> Result<Self, Diagnostic> {
        let unreadable = || {
            let fix = "write the year, month and day, as in 2026-03-04 or 2026-03-04 19:30 +01:00";
            Diagnostic::new(format!("“{written}” is not a date"), fix)
        };
        let text = written.to_lowercase();
        let (calendar, clock, rest) = split_at_time(&text);
        let mut words: Vec<&str> = calendar.split(|c: char| !c.is_alphanumeric()).collect();
        let (time, offset) = read_time(clock, rest, &mut words).ok_or_else(unreadable)?;
        match interpretations(&words)[..] {
            [] => Err(unreadable()),
            [day] => Self::at(day, time, offset).ok_or_else(unreadable),
            [one, other, ..] => Err(Diagnostic::new(
                format!(
                    "the date {written} is ambiguous: it could be {} or {}",
                    in_words(one),
                    in_words(other)
                ),
                format!("write {one} or {other}"),
            )),
        }
    }

    /// Splits a name such as `2026-03-04-club-night` into the date that it starts with and the
    /// rest.
    pub fn from_name(name: &str) -> Option<(Self, &str)> {
        let (digits, rest) = name.split_at_checked("2026-03-04".len())?;
        let rest = if rest.is_empty() {
            rest
        } else {
            rest.strip_prefix(['-', '_', ' '])?
        };
        Some((
            Self::at(digits.parse().ok()?, civil::Time::midnight(), Offset::UTC)?,
            rest,
        ))
    }

    fn at(day: civil::Date, time: civil::Time, offset: Offset) -> Option<Self> {
        let local = civil::DateTime::from_parts(day, time);
        let instant = offset.to_timestamp(local).ok()?;
        Some(Self { local, instant })
    }

    /// Formats the date with a `strftime` format.
    pub fn format(self, format: &str) -> String {
        self.local.strftime(format).to_string()
    }

    /// Formats the date as `2026-03-04`.
    pub fn in_digits(self) -> String {
        self.local.date().to_string()
    }

    /// Formats the date for readers: in words if their locale can do that, and otherwise in digits.
    pub fn in_language(self, language: &Language) -> String {
        match language.has_month_names {
            true => language.with_locale(|| in_words(self.local.date())),
            false => self.in_digits(),
        }
    }
}

fn in_words(day: civil::Date) -> String {
    game::site::messages::Date {
        day: &day.day(),
        month: &day.month(),
        year: &day.year(),
    }
    .text()
}

/// Splits `text` into what is before the time of day, the time itself, and what is after it.
fn split_at_time(text: &str) -> (&str, &str, &str) {
    let starts_offset =
        |&(at, _): &(usize, &str)| text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let offset = text
        .match_indices(['+', '-'])
        .filter(|(at, _)| text[..*at].ends_with(' '))
        .find(starts_offset);
    let offset = offset.map_or(text.len(), |(at, _)| at);
    let Some(colon) = text[..offset].find(':') else {
        return (&text[..offset], "", &text[offset..]);
    };
    let before = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let rest =
        text[colon..].trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ':' | '.'));
    let day_before_t = before
        .strip_suffix('t')
        .filter(|day| day.ends_with(|c: char| c.is_ascii_digit()));
    (
        day_before_t.unwrap_or(before),
        &text[before.len()..text.len() - rest.len()],
        rest,
    )
}

/// Parses the time of day and the time zone. A year that follows the time, as Unix writes it, is
/// added to `calendar`.
fn read_time<'a>(
    clock: &str,
    rest: &'a str,
    calendar: &mut Vec<&'a str>,
) -> Option<(civil::Time, Offset)> {
    let mut time: civil::Time = match clock.find(':') {
        None => civil::Time::midnight(),
        Some(1) => format!("0{clock}").parse().ok()?,
        Some(_) => clock.parse().ok()?,
    };
    let (mut by_number, mut by_name) = (None, 0);
    for word in rest.split_whitespace() {
        match word.trim_start_matches("gmt").trim_start_matches("utc") {
            half @ ("am" | "pm") => {
                let hour = time.hour() % 12 + if half == "pm" { 12 } else { 0 };
                time = civil::Time::new(hour, time.minute(), time.second(), 0).ok()?;
            }
            offset if offset.starts_with(['+', '-']) => by_number = Some(offset_seconds(offset)?),
            name if name.len() <= 5 && name.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                by_name = ZONES
                    .iter()
                    .find(|(zone, _)| *zone == name)
                    .map_or(0, |(_, hours)| hours * 3600);
            }
            year if calendar.contains(&year) => {}
            year => calendar.push(year),
        }
    }
    Some((
        time,
        Offset::from_seconds(by_number.unwrap_or(by_name)).ok()?,
    ))
}

/// Parses an offset written as `+1`, `+01`, `+0100` or `+01:00`.
fn offset_seconds(offset: &str) -> Option<i32> {
    let digits = offset[1..].replace(':', "");
    let number = i32::from(digits.parse::<u16>().ok()?);
    let minutes = if digits.len() <= 2 {
        number * 60
    } else {
        number / 100 * 60 + number % 100
    };
    Some(if offset.starts_with('-') {
        -60 * minutes
    } else {
        60 * minutes
    })
}

/// Returns every day that the words could mean.
fn interpretations(words: &[&str]) -> Vec<civil::Date> {
    let mut words: Vec<_> = words.iter().copied().filter_map(normalise_word).collect();
    // A month's name means the same in any position, so moving it to the front saves formats.
    words.sort_by_key(|word| !word.starts_with(char::is_alphabetic));
    let formats = match words.iter().find(|word| word.starts_with(char::is_numeric)) {
        Some(number) if number.len() == 4 => YEAR_FIRST_FORMATS,
        _ => OTHER_FORMATS,
    };
    let text = words.join("-");
    let read = |format: &str| {
        let day = civil::Date::strptime(format, &text).ok()?;
        // jiff would take the 4 of `4/4/26` for a year, so the year must be there in full.
        let mut fields = format.split('-').zip(&words);
        let (field, year) = fields.find(|(field, _)| field.contains(['Y', 'y']))?;
        (day.strftime(field).to_string() == *year).then_some(day)
    };
    let mut days: Vec<_> = formats.iter().copied().filter_map(read).collect();
    days.dedup();
    days
}

/// Returns the word as jiff expects it: `sep` for `sept`, and `4` for `4th`. Returns `None` for a
/// word that adds nothing, such as a weekday.
fn normalise_word(word: &str) -> Option<&str> {
    let is_one_of =
        |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    if matches!(word, "" | "of" | "at") || is_one_of(WEEKDAYS) {
        return None;
    }
    if is_one_of(MONTHS) {
        return Some(&word[..3]);
    }
    let mut endings = ["st", "nd", "rd", "th"].into_iter();
    let number = endings.find_map(|ending| word.strip_suffix(ending));
    let number = number.filter(|number| number.starts_with(char::is_numeric));
    Some(number.unwrap_or(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_gives_its_day_and_instant() {
        let midnight = "2026-03-04T00:00:00Z";
        let evening = "2026-03-04T19:30:00Z";
        let far_west = "2026-03-05T02:30:00Z";
        for (written, instant) in [
            ("2026-03-04", midnight),
            ("2026-3-4", midnight),
            ("2026/03/04", midnight),
            ("20260304", midnight),
            ("2026-03-004", midnight),
            ("2026 March 4", midnight),
            ("04 Mar 2026", midnight),
            ("March 4, 2026", midnight),
            ("Wednesday, 4th of March 2026", midnight),
            ("2026-03-04 -0800", "2026-03-04T08:00:00Z"),
            ("2026-03-04 +01:00", "2026-03-03T23:00:00Z"),
            ("2026-03-04 19:30", evening),
            ("2026-03-04T19:30:00", evening),
            ("2026-03-04T19:30:00.000Z", evening),
            ("2026-03-04 7:30 PM", evening),
            ("2026-03-04 12:30am", "2026-03-04T00:30:00Z"),
            ("Wed Mar  4 19:30:00 2026", evening),
            ("Wed, 04 Mar 2026 19:30:00 GMT", evening),
            ("2026-03-04T19:30:00-07:00", far_west),
            ("2026-03-04 19:30:00 -0700", far_west),
            ("2026-03-04 19:30:00 -7", far_west),
            ("2026-03-04 19:30:00 2026 -0700", far_west),
            ("2026-03-04 19:30:00.0 -0700 MST", far_west),
            ("Wed Mar 04 19:30:00 -0700 2026", far_west),
            ("Wednesday, 04-Mar-26 19:30:00 MST", far_west),
        ] {
            let date = Date::parse(written).unwrap();
            assert_eq!(
                (&*date.in_digits(), &*date.instant.to_string()),
                ("2026-03-04", instant),
                "{written}"
            );
        }
    }

    #[test]
    fn day_and_month_in_either_order_are_read_only_if_one_fits() {
        let day = |written| {
            Date::parse(written)
                .map(Date::in_digits)
                .map_err(|diagnostic| diagnostic.render(false))
        };
        assert_eq!(
            [day("25/12/2026"), day("12/25/2026")],
            [Ok("2026-12-25".to_owned()), Ok("2026-12-25".to_owned())]
        );
        assert_eq!(day("4.4.2026").unwrap(), "2026-04-04");
        assert_eq!(day("0001-01-01").unwrap(), "0001-01-01");
        assert_eq!(day("4/4/26").unwrap(), "2026-04-04");
        assert!(
            day("03/04/2026")
                .unwrap_err()
                .contains("ambiguous: it could be 3 April 2026 or 4 March 2026")
        );
        for wrong in [
            "2026-02-30",
            "2026",
            "2026111",
            "March 2026",
            "soon",
            "2026-03-04 25:00",
            "2026-03-04 1:00 +x",
            ":",
            "é:é",
        ] {
            assert!(day(wrong).unwrap_err().contains("is not a date"), "{wrong}");
        }
    }
}
