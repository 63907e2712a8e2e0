//! Fuzzes the parsers written for this project. `FUZZ_TARGET` names one; run it with scripts/fuzz.
#![no_main]

#[path = "../../../site-gen/src/source/front_matter.rs"]
mod front_matter;

use std::sync::LazyLock;

use game::fuzz;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("notation") => fuzz::notation,
        Ok("picture") => fuzz::picture,
        Ok("link") => fuzz::link,
        Ok("paste") => fuzz::paste,
        Ok("golem") => fuzz::golem,
        Ok("game-link") => fuzz::game_link,
        Ok("live-link") => fuzz::live_link,
        Ok("relay") => fuzz::relay,
        Ok("save") => fuzz::save,
        Ok("import") => fuzz::import,
        Ok("front-matter") => split,
        other => panic!("no such target: {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

fn split(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match front_matter::split(&text) {
        Ok(split) => assert!(
            text.get(split.body..).is_some()
                && split
                    .front_matter
                    .is_none_or(|(_, span)| text.get(span).is_some())
        ),
        Err(unclosed) => assert!(text.get(unclosed.0).is_some()),
    }
}
