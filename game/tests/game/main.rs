//! One test binary for the whole crate, so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod browser;
mod coach;
mod expert;
mod levels;
mod notation;
mod puzzle;
mod rules;
mod solver;
mod storage;
mod support;
mod widget;
