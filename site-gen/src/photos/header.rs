//! Reads a picture's size without decoding it, and decides which smaller versions it gets.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader};

use crate::diagnostic::Diagnostic;

/// The text column is 624 px wide, so these suit ordinary and high-density screens.
const WIDTHS: [u32; 2] = [640, 1280];
/// A smaller JPEG has little to gain. The other formats are often screenshots, whose text a JPEG would
/// blur, so they are converted only when they are far heavier.
const MIN_JPEG_BYTES: u64 = 150_000;
const MIN_OTHER_BYTES: u64 = 1_000_000;
/// The largest cameras' photos have about 200 million.
const MAX_MEGAPIXELS: u64 = 250;
/// Nearly every picture has its size within this much of its start.
const HEADER_BYTES: u64 = 256 << 10;

pub struct Header {
    /// The size as it is shown, after any rotation that the camera asked for.
    pub width: u32,
    pub height: u32,
    is_worth_resizing: bool,
}

impl Header {
    /// Returns `None` if the file is not a JPEG, PNG, WebP or GIF picture.
    pub fn read(path: &Path) -> Option<Self> {
        let mut file = File::open(path).ok()?;
        let (length, mut bytes) = (file.metadata().ok()?.len(), Vec::new());
        file.by_ref()
            .take(HEADER_BYTES)
            .read_to_end(&mut bytes)
            .ok()?;
        let format = image::guess_format(&bytes).ok()?;
        Self::parse(&bytes, format, length).or_else(|| {
            file.read_to_end(&mut bytes).ok()?;
            Self::parse(&bytes, format, length)
        })
    }

    pub fn parse(bytes: &[u8], format: ImageFormat, file_bytes: u64) -> Option<Self> {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.no_limits();
        let mut decoder = reader.into_decoder().ok()?;
        let (width, height) = decoder.dimensions();
        let (width, height) = match decoder.orientation().ok()? {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
            _ => (width, height),
        };
        let has_chunk =
            |name: &[u8]| memchr::memmem::find(&bytes[..bytes.len().min(1024)], name).is_some();
        let is_still_and_opaque =
            !decoder.color_type().has_alpha() && !has_chunk(b"acTL") && !has_chunk(b"ANIM");
        let is_worth_resizing = match format {
            ImageFormat::Jpeg => file_bytes >= MIN_JPEG_BYTES,
            ImageFormat::Png | ImageFormat::WebP => {
                file_bytes >= MIN_OTHER_BYTES && is_still_and_opaque
            }
            _ => false,
        };
        Some(Self {
            width,
            height,
            is_worth_resizing,
        })
    }

    /// Returns the widths of the picture's versions, from the smallest up. None is ever enlarged.
    pub fn version_widths(&self) -> Vec<u32> {
        let mut widths = Vec::from(WIDTHS.map(|width| width.min(self.width)));
        widths.dedup();
        widths.retain(|_| self.is_worth_resizing);
        widths
    }

    /// Refuses a picture that would take gigabytes of memory, here or in a visitor's browser.
    pub fn check_size(&self) -> Result<(), Diagnostic> {
        let Self { width, height, .. } = *self;
        if u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000 {
            return Ok(());
        }
        Err(Diagnostic::new(
            format!(
                "this picture is {width}×{height}, which is past the limit of {MAX_MEGAPIXELS} megapixels"
            ),
            "scale it down; 2,000 pixels across is plenty for a page",
        ))
    }
}
