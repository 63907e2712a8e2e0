//! Makes or checks the 4×4 opening book. Each takes a function that is told how many positions are
//! done.

use std::error::Error;

use crate::opponent::book::{self, Book};
use crate::search::Solver;

/// 2 GB: the proofs share most of their work, if it all fits.
const TABLE_BITS: u32 = 26;

/// The book's file, or `None` if there is no book that never loses.
pub fn generate(progress: fn(usize)) -> Option<Vec<u8>> {
    book::generate(&mut Solver::with_table_bits(TABLE_BITS), progress).map(|book| book.write())
}

/// Proves that no line of the book in `file` loses, and returns how many it has.
///
/// # Errors
///
/// If the file is damaged, or one does.
pub fn verify(file: &[u8], progress: fn(usize)) -> Result<usize, Box<dyn Error>> {
    let book = Book::read(file)?;
    book::verify(&book, &mut Solver::with_table_bits(TABLE_BITS), progress)
        .map_err(|(drawn, line)| format!("after {drawn:?}, {line} loses"))?;
    Ok(book.positions())
}
