//! The learned model, which judges positions that are beyond the solver. All that it gives is an
//! estimate.
//!
//! 1. `inputs` describes a board as its corridors and junctions.
//! 2. `network` turns that into [`Probabilities`] for the position and for each move, with the arithmetic
//!    in `matrix`.
//! 3. `tree` looks ahead, with the network to guide it and the solver to settle the endings. It is
//!    made of the positions in `state` and the nodes in `node`.
//! 4. [`estimates`] asks the tree the questions that the rest of the crate has.
//!
//! `training/` has the program that makes the weights, and `examples/self_play.rs` makes its data.

mod chances;
pub mod estimates;
mod inputs;
mod matrix;
mod network;
mod node;
mod state;
mod tree;

use std::sync::{Arc, LazyLock};

pub use chances::{Chances, Probabilities};
pub use inputs::{CorridorInput, EDGE, Inputs};
pub use network::{BadWeights, Judgement, Model};
pub use node::Estimate;
pub use state::State;
pub use tree::Tree;

/// The weights that ship.
pub const FILE: &[u8] = include_bytes!("../../model.bin");

/// Returns the model that ships. The wasm does not call this, and fetches [`FILE`] when it is needed.
pub fn shipped() -> Arc<Model> {
    static MODEL: LazyLock<Arc<Model>> =
        LazyLock::new(|| Arc::new(Model::read(FILE).expect("the weights fit the network")));
    Arc::clone(&MODEL)
}
