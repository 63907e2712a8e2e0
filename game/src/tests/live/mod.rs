//! Tests of live games. `network` is the fake relay, `playing` has what players do, `safety` what
//! others cannot do, and `model` random games over a relay that goes wrong in every way.

mod model;
mod network;
mod playing;
mod safety;
