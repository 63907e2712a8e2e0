//! A language's tag, and what Unicode's data says of it.

use std::str::FromStr;

use icu_locale::{Locale, LocaleDirectionality};
use icu_plurals::{PluralCategory, PluralRules};

/// Well-formed, and in its usual case: `de`, `pt-BR`.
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

    /// `pt` for `pt-BR`.
    pub fn primary(&self) -> &str {
        self.locale.id.language.as_str()
    }

    /// Whether its code is that of a real language, as `go` and `js` are not.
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

/// The same categories that a browser's `Intl.PluralRules` gives the widgets.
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
