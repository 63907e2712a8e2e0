//! Finds the metadata in an MP4 or QuickTime file.
//!
//! The file is a tree of boxes, each of which starts with its length and a four-letter type.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use super::Blank;

const PADDING: &[u8; 4] = b"free";

struct Mp4Box {
    kind: [u8; 4],
    /// The bytes from the start of the box's type up to its content.
    header: Vec<u8>,
    content: Range<u64>,
}

/// Returns whether the file is an MP4 video. Audio in the same container is left alone, since its
/// metadata is a title and an artist.
pub fn is_video(start: &[u8]) -> bool {
    let is_sound = matches!(start.get(8..12), Some(b"M4A " | b"M4B "));
    matches!(start.get(4..8), Some(b"ftyp" | b"moov" | b"mdat" | b"wide"))
        && start[0] < b' '
        && !is_sound
}

pub(super) fn blanks(file: &mut File, length: u64) -> io::Result<Vec<Blank>> {
    let mut found = Vec::new();
    find_metadata(file, 0..length, &[b"moov", b"trak"], &mut found)?;
    let blank = |mut one: Mp4Box| {
        one.header[..PADDING.len()].copy_from_slice(PADDING);
        Blank {
            span: one.content.start - one.header.len() as u64..one.content.end,
            header: one.header,
        }
    };
    Ok(found.into_iter().map(blank).collect())
}

/// Adds the metadata boxes in `span` to `found`. `containers` are the types of box to look inside,
/// from this level down.
fn find_metadata(
    file: &mut File,
    mut span: Range<u64>,
    containers: &[&[u8; 4]],
    found: &mut Vec<Mp4Box>,
) -> io::Result<()> {
    while let Some(next) = read_box(file, &span)? {
        span.start = next.content.end;
        match containers.split_first() {
            Some((&container, inner)) if next.kind == *container => {
                find_metadata(file, next.content, inner, found)?;
            }
            _ if matches!(&next.kind, b"udta" | b"meta" | b"uuid") => found.push(next),
            _ => {}
        }
    }
    Ok(())
}

/// Reads the header of the box at the start of `span`, if there is room for one.
fn read_box(file: &mut File, span: &Range<u64>) -> io::Result<Option<Mp4Box>> {
    let (mut length, mut kind, mut long_length) = ([0; 4], [0; 4], [0; 8]);
    let room = span.end - span.start;
    if room < 8 {
        return Ok(None);
    }
    file.seek(SeekFrom::Start(span.start))?;
    file.read_exact(&mut length)?;
    file.read_exact(&mut kind)?;
    let (header, length) = match u32::from_be_bytes(length) {
        0 => (8, room),
        1 if room >= 16 => {
            file.read_exact(&mut long_length)?;
            (16, u64::from_be_bytes(long_length))
        }
        length => (8, length.into()),
    };
    Ok((length >= header).then(|| Mp4Box {
        kind,
        header: [&kind[..], &long_length[..header as usize - 8]].concat(),
        content: span.start + header..span.start + length.min(room),
    }))
}
