//! Finds the metadata in a WebM or Matroska file.
//!
//! The file is a tree of elements, each of which starts with its type and its length. Converting a
//! phone's video puts its location in the `Tags` element.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use super::Blank;

const SIGNATURE: [u8; 4] = [0x1a, 0x45, 0xdf, 0xa3];
const SEGMENT: u64 = 0x1853_8067;
const TAGS: u64 = 0x1254_c367;
const PADDING: u8 = 0xec;
/// The length of a padding element's header: one byte for its type, and eight for its length.
const PADDING_HEADER: u64 = 9;

pub fn is_video(start: &[u8]) -> bool {
    start.starts_with(&SIGNATURE)
}

pub(super) fn blanks(file: &mut File, length: u64) -> io::Result<Vec<Blank>> {
    let (mut blanks, mut at) = (Vec::new(), 0);
    while at < length {
        let mut header = Vec::new();
        file.seek(SeekFrom::Start(at))?;
        file.take(16).read_to_end(&mut header)?;
        let Some((kind, rest)) = split_number(&header) else {
            break;
        };
        let Some((size, _)) = split_number(rest) else {
            break;
        };
        let start = at + (kind.len() + size.len()) as u64;
        let largest = (1 << (7 * size.len())) - 1;
        let size = value(size) & largest;
        // A streamed recording leaves lengths unknown. As with a segment, the child elements simply
        // follow.
        if value(kind) == SEGMENT || size == largest {
            at = start;
            continue;
        }
        at = length.min(start + size);
        if let Some(zeros) = (at - start).checked_sub(PADDING_HEADER)
            && value(kind) == TAGS
        {
            blanks.push(Blank {
                span: start..at,
                header: [&[PADDING][..], &(1 << 56 | zeros).to_be_bytes()].concat(),
            });
        }
    }
    Ok(blanks)
}

/// Splits a variable-length number off `bytes`. Its leading zero bits say how many more bytes it
/// has.
fn split_number(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let first = bytes.first().filter(|&&first| first != 0)?;
    bytes.split_at_checked(first.leading_zeros() as usize + 1)
}

fn value(bytes: &[u8]) -> u64 {
    (bytes.iter()).fold(0, |value, &byte| value << 8 | u64::from(byte))
}
