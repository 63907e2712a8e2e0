//! Makes or checks the 4×4 opening book.
//!
//!     cargo run --release -p game --features tools --example book -- generate game/book.bin
//!     cargo run --release -p game --features tools --example book -- verify game/book.bin

use std::error::Error;

use game::tools::book;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let progress = |done: usize| {
        if done.is_multiple_of(1000) {
            eprint!("\r{done} positions");
        }
    };
    match arguments.as_slice() {
        [command, path] if command == "generate" => {
            let file = book::generate(progress).ok_or("there is no book that never loses")?;
            std::fs::write(path, file)?;
            println!("\nWrote {path}.");
        }
        [command, path] if command == "verify" => {
            let positions = book::verify(&std::fs::read(path)?, progress)?;
            println!("\nNo line in these {positions} positions loses.");
        }
        _ => return Err("usage: book generate|verify FILE".into()),
    }
    Ok(())
}
