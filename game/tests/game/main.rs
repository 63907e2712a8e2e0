//! One test binary for the whole crate, so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod browser;
mod coach;
mod expert;
mod levels;
mod model;
mod notation;
mod puzzle;
mod records;
mod rules;
mod solver;
mod storage;
mod support;
mod upgrade;
mod widget;
mod windows;
