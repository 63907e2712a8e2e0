//! Tests of the private modules. Those of the public API are in `tests/` and in its documentation.
//!
//! Most files test one widget or feature through the fake browser in `browser`, with small helpers
//! from `support`. `events` and `model` apply random sequences of actions, and check invariants.

mod analysis;
mod archive;
mod backup;
pub mod browser;
mod catalogue;
mod coach;
mod correspondence;
mod daily;
mod ending;
mod estimates;
mod events;
mod explanations;
mod finished;
mod first_screen;
mod live;
mod migration;
mod model;
mod nimstring;
mod players;
mod pointer;
mod progress;
mod puzzle;
mod replay;
mod screen_reader;
mod storage;
mod study;
pub mod support;
mod trainer;
mod variants;
mod walkthrough;
mod widget;
mod windows;
mod worksheet;
