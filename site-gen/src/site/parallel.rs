//! Runs one step of the build on every core.

use rayon::prelude::*;

use crate::diagnostic::Diagnostics;
use crate::terminal::Progress;

/// Runs a step on every core. The results keep their order, and all diagnostics are collected.
/// `step` is the label on the progress counter.
pub fn run_parallel<In: Send, Out: Send>(
    step: &'static str,
    inputs: Vec<In>,
    diagnostics: &mut Diagnostics,
    run: impl Fn(In, &mut Diagnostics) -> Option<Out> + Sync,
) -> Vec<Out> {
    let progress = Progress::new(step, inputs.len());
    let one = |input| {
        let mut diagnostics = Diagnostics::new();
        let output = run(input, &mut diagnostics);
        progress.tick();
        (output, diagnostics)
    };
    let (outputs, found): (Vec<_>, Vec<_>) = inputs.into_par_iter().map(one).unzip();
    diagnostics.extend(found.into_iter().flatten());
    outputs.into_iter().flatten().collect()
}
