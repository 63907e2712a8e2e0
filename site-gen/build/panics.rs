//! Makes each panic in a wasm file trap at once. Nothing there can show a panic's message, so the
//! code that would compose it is dead weight.

use walrus::Module;
use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};

use crate::Result;

pub fn cut_short(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;
    for (_, function) in module.funcs.iter_local_mut() {
        let body = function.entry_block();
        dfs_pre_order_mut(&mut TrapAtOnce, function, body);
    }
    Ok(module.emit_wasm())
}

struct TrapAtOnce;

impl VisitorMut for TrapAtOnce {
    /// The compiler follows a call that never returns with a trap. Only a panic is such a call.
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let Some(trap) = block.instrs.pop_if(|(last, _)| last.is_unreachable()) else {
            return;
        };
        let is_for_the_panic = |(last, _): &mut (Instr, _)| runs_straight_on(last);
        while block.instrs.pop_if(is_for_the_panic).is_some() {}
        block.instrs.push(trap);
    }
}

fn runs_straight_on(instruction: &Instr) -> bool {
    matches!(
        instruction,
        Instr::Call(_)
            | Instr::Const(_)
            | Instr::LocalGet(_)
            | Instr::LocalSet(_)
            | Instr::LocalTee(_)
            | Instr::GlobalGet(_)
            | Instr::GlobalSet(_)
            | Instr::Load(_)
            | Instr::Store(_)
            | Instr::Unop(_)
            | Instr::Binop(_)
    )
}
