//! Blanks the location and camera data of a video as it is read.
//!
//! `mp4` and `matroska` find the parts that hold metadata. Each part becomes padding of the same
//! length, so nothing moves and the video is never held in memory.

mod matroska;
mod mp4;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;

pub struct Video {
    file: File,
    position: u64,
    blanks: Blanks,
}

/// The parts of a file to blank, in the order of the file.
#[derive(Default)]
pub struct Blanks(Vec<Blank>);

/// A part of the file that is replaced by `header`, followed by zeros.
struct Blank {
    span: Range<u64>,
    header: Vec<u8>,
}

pub fn is_video(start: &[u8]) -> bool {
    mp4::is_video(start) || matroska::is_video(start)
}

pub fn without_metadata(mut file: File) -> io::Result<Video> {
    let blanks = Blanks::find(&mut file)?;
    file.rewind()?;
    Ok(Video {
        file,
        position: 0,
        blanks,
    })
}

impl Blanks {
    pub fn find(file: &mut File) -> io::Result<Self> {
        let (mut start, length) = ([0; 4], file.metadata()?.len());
        file.rewind()?;
        file.read_exact(&mut start)?;
        Ok(Self(match matroska::is_video(&start) {
            true => matroska::blanks(file, length)?,
            false => mp4::blanks(file, length)?,
        }))
    }

    /// Blanks `bytes`, which were read from the file at `offset`.
    pub fn apply(&self, offset: u64, bytes: &mut [u8]) {
        let read = offset..offset + bytes.len() as u64;
        let index = |at: u64| (at.clamp(read.start, read.end) - read.start) as usize;
        let first = self.0.partition_point(|blank| blank.span.end <= read.start);
        let blanks = self.0[first..].iter();
        for Blank { span, header } in blanks.take_while(|blank| blank.span.start < read.end) {
            bytes[index(span.start)..index(span.end)].fill(0);
            for (at, byte) in span.clone().zip(header).filter(|(at, _)| read.contains(at)) {
                bytes[index(at)] = *byte;
            }
        }
    }
}

impl Read for Video {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.blanks.apply(self.position, &mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}
