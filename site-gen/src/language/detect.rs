//! Tells whether a page on a site in another language is still in English, as the starter's pages
//! are until they are translated.

use whatlang::{Detector, Lang};

use super::Tag;

pub struct EnglishDetector {
    detector: Detector,
    /// Whether an uncertain guess is enough to count a text as English.
    is_english_likely: bool,
}

impl EnglishDetector {
    /// Creates a detector for a site in the language `site`, or returns `None` if that is English.
    pub fn new(site: &Tag, is_english_likely: bool) -> Option<Self> {
        let code =
            isolang::Language::from_639_1(site.primary()).map(|language| language.to_639_3());
        let own = Lang::from_code(code.unwrap_or(site.primary()));
        (own != Some(Lang::Eng)).then(|| Self {
            detector: own.map_or_else(Detector::new, |own| {
                Detector::with_allowlist(vec![own, Lang::Eng])
            }),
            is_english_likely,
        })
    }

    pub fn is_english(&self, text: &str) -> bool {
        let guess = self.detector.detect(text);
        guess.is_some_and(|guess| {
            guess.lang() == Lang::Eng && (self.is_english_likely || guess.is_reliable())
        })
    }
}
