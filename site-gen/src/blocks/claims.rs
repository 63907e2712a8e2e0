//! Checks a block's claims. A claim is a key that states a fact about the position, such as its
//! `value`, its `best` moves or its number of `long_chains`. A false claim fails the build.

use std::collections::BTreeSet;

use game::site::Counts;
use game::{Line, Player, Position};

use super::nimstring;
use super::proofs::{Proofs, reject_unproven};
use crate::source::Fields;

/// Reads the block's position, which is given as notation or as a picture.
pub(super) fn position(fields: &mut Fields<'_>) -> Option<Position> {
    let written = fields.get_with_example("position", "\"3x3 a1b1 b2b3\"");
    let drawn = fields.get_with_example(
        "picture",
        "what `site-gen analyse` prints, between ''' marks",
    );
    if !fields.has("picture") {
        fields.require("position", "\"3x3 a1b1 b2b3\"");
    } else if fields.has("position") {
        fields.reject(
            "picture",
            "there is both a `position` and a `picture`",
            "keep one of them",
        );
    }
    written.or(drawn)
}

/// Checks every claim except `score`. The keys are read even without a position, so that they are
/// not reported as unknown.
pub(super) fn check(proofs: &Proofs, fields: &mut Fields<'_>, position: Option<&Position>) {
    let counts = position.map(Counts::of);
    check_number(
        fields,
        "long_chains",
        counts.as_ref().map(|counts| counts.long_chains),
    );
    check_number(fields, "loops", counts.as_ref().map(|counts| counts.loops));
    check_number(
        fields,
        "safe_lines",
        counts.as_ref().map(|counts| counts.safe_lines),
    );

    nimstring::check(proofs, fields, position);

    let claimed: Option<i8> = fields.get_with_example("value", "3");
    let best = lines(fields, "best");
    let Some(position) = position.filter(|_| claimed.is_some() || best.is_some()) else {
        return;
    };
    let Some(value) = proofs.value(position) else {
        return reject_unproven(fields, if claimed.is_some() { "value" } else { "best" });
    };
    if let Some(claimed) = claimed.filter(|&claimed| claimed != value) {
        let fix = format!(
            "write value = {value}: it is the margin for the player to move, over the unclaimed boxes"
        );
        fields.reject(
            "value",
            format!("false claim: the value is {value}, not {claimed}"),
            fix,
        );
    }
    if let Some(best) = best {
        check_lines(
            fields,
            "best",
            "the best lines",
            best,
            proofs.lines_reaching(position, value),
        );
    }
}

pub(super) fn check_score(fields: &mut Fields<'_>, position: Option<&Position>) {
    let claimed: Option<[u8; 2]> = fields.get_with_example("score", "[5, 4]");
    let score = position
        .map(|position| [Player::First, Player::Second].map(|player| position.score(player)));
    if let Some((_, score)) = claimed
        .zip(score)
        .filter(|(claimed, score)| claimed != score)
    {
        let message = format!("false claim: the score is {}–{}", score[0], score[1]);
        fields.reject("score", message, format!("write score = {score:?}"));
    }
}

fn check_number(fields: &mut Fields<'_>, key: &'static str, actual: Option<usize>) {
    if let Some((claimed, actual)) = fields
        .get_with_example::<usize>(key, "2")
        .zip(actual)
        .filter(|(claimed, actual)| claimed != actual)
    {
        let things = key.replace('_', " ");
        fields.reject(
            key,
            format!("false claim: the number of {things} is {actual}, not {claimed}"),
            format!("write {key} = {actual}"),
        );
    }
}

/// Reads the list of moves under `key`.
pub(super) fn lines(fields: &mut Fields<'_>, key: &'static str) -> Option<BTreeSet<Line>> {
    let lines = fields.list::<Line>(key, "[\"a1b1\", \"b2b3\"]")?;
    // If any move cannot be parsed, the claim is incomplete and cannot be checked.
    let is_whole = fields.peek(key)?.as_array()?.len() == lines.len();
    is_whole.then(|| lines.into_iter().map(|line| line.value).collect())
}

/// Reports an error unless the `claimed` moves are the `actual` ones. `actual` is `None` when the
/// solver ran out of budget.
pub(super) fn check_lines(
    fields: &mut Fields<'_>,
    key: &str,
    what: &str,
    claimed: BTreeSet<Line>,
    actual: Option<BTreeSet<Line>>,
) {
    match actual {
        None => reject_unproven(fields, key),
        Some(actual) if actual == claimed => {}
        Some(actual) => {
            let quoted: Vec<_> = actual.iter().map(|line| format!("\"{line}\"")).collect();
            let listed = if actual.is_empty() {
                "none".to_owned()
            } else {
                crate::english::list(&actual)
            };
            fields.reject(
                key,
                format!("false claim: {what} are {listed}"),
                format!("write {key} = [{}]", quoted.join(", ")),
            );
        }
    }
}
