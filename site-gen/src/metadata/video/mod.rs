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
    /// The parts to blank, in the order of the file.
    blanks: Vec<Blank>,
}

/// A part of the file that is replaced by `header`, followed by zeros.
struct Blank {
    span: Range<u64>,
    header: Vec<u8>,
}

pub fn is_video(start: &[u8]) -> bool {
    mp4::is_video(start) || matroska::is_video(start)
}

pub fn without_metadata(mut file: File) -> io::Result<Video> {
    let (mut start, length) = ([0; 4], file.metadata()?.len());
    file.rewind()?;
    file.read_exact(&mut start)?;
    let blanks = match matroska::is_video(&start) {
        true => matroska::blanks(&mut file, length)?,
        false => mp4::blanks(&mut file, length)?,
    };
    file.rewind()?;
    Ok(Video {
        file,
        position: 0,
        blanks,
    })
}

impl Read for Video {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        let read = self.position..self.position + length as u64;
        self.position = read.end;
        let index = |at: u64| (at.clamp(read.start, read.end) - read.start) as usize;
        let first = (self.blanks).partition_point(|blank| blank.span.end <= read.start);
        let blanks = self.blanks[first..].iter();
        for Blank { span, header } in blanks.take_while(|blank| blank.span.start < read.end) {
            buffer[index(span.start)..index(span.end)].fill(0);
            for (at, byte) in span.clone().zip(header).filter(|(at, _)| read.contains(at)) {
                buffer[index(at)] = *byte;
            }
        }
        Ok(length)
    }
}
