//! Tests of the private modules. Those of the public API are in `tests/` and in its documentation.

mod browser;
mod catalogue;
mod coach;
mod events;
mod expert;
mod levels;
mod model;
mod notation;
mod puzzle;
mod records;
mod rules;
mod solver;
mod speech;
mod storage;
mod support;
mod upgrade;
mod widget;
mod windows;
