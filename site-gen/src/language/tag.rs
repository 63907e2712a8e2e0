//! Parses language tags, and looks up their text direction and plural rules in Unicode's data.

use std::str::FromStr;

use icu_locale::{Locale, LocaleDirectionality};
use icu_plurals::{PluralCategory, PluralRules};

/// A well-formed language tag in its canonical case, such as `de` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    text: String,
    locale: Locale,
}

impl Tag {
    pub const HOW_TO_WRITE: &str =
        "write a code of two or three letters, and any region after a hyphen: de, es or pt-BR";

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Returns the language code without any region: `pt` for `pt-BR`.
    pub fn primary(&self) -> &str {
        self.locale.id.language.as_str()
    }

    /// Returns whether the code is the two-letter code of a human language, which `go` and `js` are
    /// not.
    pub fn is_human_language(&self) -> bool {
        isolang::Language::from_639_1(self.primary()).is_some()
    }

    pub fn is_right_to_left(&self) -> bool {
        LocaleDirectionality::new_extended().is_right_to_left(&self.locale.id)
    }
}

impl Default for Tag {
    fn default() -> Self {
        Self {
            text: "en".to_owned(),
            locale: icu_locale::locale!("en"),
        }
    }
}

impl FromStr for Tag {
    type Err = String;
    fn from_str(written: &str) -> Result<Self, String> {
        let locale = Locale::try_from_str(written.trim())
            .map_err(|_| format!("“{written}” is not a language tag"))?;
        Ok(Self {
            text: locale.to_string(),
            locale,
        })
    }
}

/// Returns the plural category of `number`. The categories are those that a browser's
/// `Intl.PluralRules` gives the widgets.
pub fn plural(tag: &str, number: u32) -> String {
    let locale = Locale::try_from_str(tag).ok();
    let rules = locale.and_then(|locale| PluralRules::try_new_cardinal(locale.into()).ok());
    let name = match rules.map(|rules| rules.category_for(number)) {
        Some(PluralCategory::Zero) => "zero",
        Some(PluralCategory::One) => "one",
        Some(PluralCategory::Two) => "two",
        Some(PluralCategory::Few) => "few",
        Some(PluralCategory::Many) => "many",
        Some(PluralCategory::Other) | None => "other",
    };
    name.to_owned()
}
