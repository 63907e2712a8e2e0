//! Opens a file for publishing, without the location and camera data of a photo or a video.
//!
//! Every file that goes from the owner's disk into a site is read through [`open`]. Formats are
//! detected by content, since a photo may have any name. `picture` and `video` clean those formats,
//! `embedded` cleans SVG and HTML, and `xmp` blanks a kind of metadata that several formats share.

mod embedded;
mod picture;
mod video;
mod xmp;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

pub use self::embedded::clean_data_urls;
use self::picture::Format;
pub use self::video::Blanks;
use crate::diagnostic::Diagnostic;

/// Pictures have a size limit because they are cleaned in memory.
const MAX_PICTURE_MB: u64 = 256;
const BUFFER_BYTES: usize = 64 << 10;

/// Camera formats that have no signature of their own, or one that `infer` does not know.
const RAW_EXTENSIONS: [&str; 12] = [
    "arw", "cr2", "cr3", "crw", "dng", "nef", "orf", "pef", "raf", "rw2", "srw", "x3f",
];

enum Kind {
    Picture(Format),
    /// SVG or HTML, which can hold pictures as `data:` URLs.
    Markup,
    Video,
    Other,
}

/// Returns a reader of the bytes to publish for the file at `path`.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>, Diagnostic> {
    let (kind, file) = identify(path)?;
    let cleaned = match kind {
        Kind::Picture(format) => {
            picture::clean(format, read_whole(path, file)?).map_err(damaged)?
        }
        Kind::Markup => embedded::clean_markup(read_whole(path, file)?),
        Kind::Video => {
            let video = video::without_metadata(file.into_inner());
            let video = video.map_err(|error| Diagnostic::io("read", path, &error))?;
            return Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, video)));
        }
        Kind::Other => return Ok(Box::new(file)),
    };
    Ok(Box::new(Cursor::new(cleaned)))
}

/// Returns what to blank in a file that is read a part at a time, or `None` for a picture or markup,
/// which [`open`] must clean whole. A damaged picture is not detected, but an unsupported one is.
pub fn blanks_for_streaming(path: &Path) -> Result<Option<Blanks>, Diagnostic> {
    match identify(path)? {
        (Kind::Picture(_) | Kind::Markup, _) => Ok(None),
        (Kind::Video, file) => Blanks::find(&mut file.into_inner())
            .map(Some)
            .map_err(|error| Diagnostic::io("read", path, &error)),
        (Kind::Other, _) => Ok(Some(Blanks::default())),
    }
}

fn identify(path: &Path) -> Result<(Kind, BufReader<File>), Diagnostic> {
    let cannot_read = |error| Diagnostic::io("read", path, &error);
    let mut file = BufReader::with_capacity(BUFFER_BYTES, File::open(path).map_err(cannot_read)?);
    let start = file.fill_buf().map_err(cannot_read)?;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let extension = extension.to_str().unwrap_or_default();
    let kind = if RAW_EXTENSIONS.contains(&extension) {
        return Err(unsupported("a camera's raw format"));
    } else if let Some(format) = Format::of(start) {
        Kind::Picture(format)
    } else if let Some(name) = unsupported_format(start) {
        return Err(unsupported(name));
    } else if video::is_video(start) {
        Kind::Video
    } else if matches!(extension, "svg" | "html" | "htm") {
        Kind::Markup
    } else {
        Kind::Other
    };
    Ok((kind, file))
}

fn unsupported_format(start: &[u8]) -> Option<&'static str> {
    use infer::image;
    let formats = [
        (picture::is_heif(start), "HEIC"),
        (image::is_tiff(start) || image::is_cr2(start), "TIFF"),
        (image::is_jxl(start), "JPEG XL"),
        (image::is_jpeg2000(start), "JPEG 2000"),
        (image::is_psd(start), "Photoshop's format"),
    ];
    formats
        .into_iter()
        .find(|format| format.0)
        .map(|format| format.1)
}

fn read_whole(path: &Path, mut file: BufReader<File>) -> Result<Vec<u8>, Diagnostic> {
    let cannot_read = |error: io::Error| Diagnostic::io("read", path, &error);
    let length = file.get_ref().metadata().map_err(cannot_read)?.len();
    if length > MAX_PICTURE_MB << 20 {
        let message = format!("this file is over the limit of {MAX_PICTURE_MB} MB");
        return Err(Diagnostic::new(message, "save a smaller copy in its place"));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.read_to_end(&mut bytes).map_err(cannot_read)?;
    Ok(bytes)
}

fn unsupported(format: &str) -> Diagnostic {
    Diagnostic::new(
        format!(
            "this picture is in {format}, which most browsers cannot show, and from which location data cannot be removed"
        ),
        "export it as a JPEG or a PNG, and move this file out of the site",
    )
}

fn damaged(error: picture::Error) -> Diagnostic {
    Diagnostic::new(
        format!("this picture is damaged, so its location data cannot be removed: {error}"),
        "open it in a picture editor, and export it again",
    )
}
