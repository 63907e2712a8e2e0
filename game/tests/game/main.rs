//! One test binary for the whole crate, so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod browser;
mod expert;
mod levels;
mod notation;
mod rules;
mod solver;
mod storage;
mod support;
mod widget;
