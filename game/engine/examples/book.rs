//! Generates or verifies the 4×4 opening book.
//!
//!     cargo run --release -p engine --example book -- generate game/engine/book.bin
//!     cargo run --release -p engine --example book -- verify game/engine/book.bin

use std::error::Error;

use engine::opponent::book::{self, Book};
use engine::search::Solver;

/// This gives a table of 2 GB. The proofs share most of their work, as long as it all fits.
const TABLE_BITS: u32 = 26;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let progress = |done: usize| {
        if done.is_multiple_of(1000) {
            eprint!("\r{done} positions");
        }
    };
    match arguments.as_slice() {
        [command, path] if command == "generate" => {
            let book = book::generate(&mut Solver::with_table_bits(TABLE_BITS), progress)
                .ok_or("there is no book that never loses")?;
            std::fs::write(path, book.write())?;
            println!("\nWrote {path}.");
        }
        [command, path] if command == "verify" => {
            let book = Book::read(&std::fs::read(path)?)?;
            book::verify(&book, &mut Solver::with_table_bits(TABLE_BITS), progress)
                .map_err(|(drawn, line)| format!("after {drawn:?}, {line} loses"))?;
            println!("\nNo line in these {} positions loses.", book.positions());
        }
        _ => return Err("usage: book generate|verify FILE".into()),
    }
    Ok(())
}
