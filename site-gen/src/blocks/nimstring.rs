//! The `nimstring` claim: the whole board's value, or a list of its regions'.

use game::Position;
use game::site::Nimber;
use serde_json::Value;

use super::proofs::{Proofs, refuse_unproven};
use crate::source::Fields;

const KEY: &str = "nimstring";

pub(super) fn check(proofs: &Proofs, fields: &mut Fields<'_>, position: Option<&Position>) {
    let Some((claimed, position)) = fields.value(KEY).zip(position) else {
        return;
    };
    let Some(regions) = proofs.nimstring(position) else {
        return refuse_unproven(fields, KEY);
    };
    let (what, truth) = match claimed {
        Value::Array(_) => (
            "the regions' Nimstring values, in reading order, are",
            regions.into_iter().map(written).collect(),
        ),
        _ => ("the Nimstring value is", written(Nimber::total(regions))),
    };
    if claimed != truth {
        let message = format!("false claim: {what} {truth}, not {claimed}");
        fields.refuse(KEY, message, format!("write {KEY} = {truth}"));
    }
}

fn written(value: Nimber) -> Value {
    match value {
        Nimber::Value(value) => value.into(),
        Nimber::Loony => "loony".into(),
    }
}
