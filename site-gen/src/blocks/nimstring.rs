//! Checks the `nimstring` claim, which gives the whole board's value or a list of its regions'
//! values.
//!
//! Nimstring is Dots and Boxes played for control instead of boxes: whoever cannot complete a turn
//! loses. A position's value is a nimber, or "loony" if the player to move has been offered boxes
//! that let them choose who moves next.

use game::Position;
use game::site::Nimber;
use serde_json::Value;

use super::proofs::{Proofs, reject_unproven};
use crate::source::Fields;

const KEY: &str = "nimstring";

pub(super) fn check(proofs: &Proofs, fields: &mut Fields<'_>, position: Option<&Position>) {
    let Some((claimed, position)) = fields.value(KEY).zip(position) else {
        return;
    };
    let Some(regions) = proofs.nimstring(position) else {
        return reject_unproven(fields, KEY);
    };
    let (what, actual) = match claimed {
        Value::Array(_) => (
            "the regions' Nimstring values, in reading order, are",
            regions.into_iter().map(to_json).collect(),
        ),
        _ => ("the Nimstring value is", to_json(Nimber::total(regions))),
    };
    if claimed != actual {
        let message = format!("false claim: {what} {actual}, not {claimed}");
        fields.reject(KEY, message, format!("write {KEY} = {actual}"));
    }
}

fn to_json(value: Nimber) -> Value {
    match value {
        Nimber::Value(value) => value.into(),
        Nimber::Loony => "loony".into(),
    }
}
