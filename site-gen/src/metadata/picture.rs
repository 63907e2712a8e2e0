//! Removes a picture's metadata without decoding the picture, so that no pixel changes.
//!
//! Only the parts that say how to display it are kept. Every other part is removed, known or not,
//! because camera makers each have their own.

use std::io::Cursor;

use exif::{In, Tag};
use img_parts::jpeg::{Jpeg, JpegSegment, markers};
use img_parts::png::Png;
use img_parts::riff::{RiffChunk, RiffContent};
use img_parts::webp::{CHUNK_VP8X, WebP};
use img_parts::{Bytes, ImageEXIF};
use memchr::{memchr, memmem};

use super::xmp;

pub type Error = Box<dyn std::error::Error>;

/// The chunks to keep: the pixels, transparency, colour space, pixel shape and animation.
const PNG_CHUNKS: [&[u8; 4]; 18] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"bKGD", b"gAMA", b"cHRM", b"sRGB", b"iCCP",
    b"sBIT", b"cICP", b"mDCV", b"cLLI", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const WEBP_CHUNKS: [&[u8; 4]; 7] = [
    b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF",
];
/// The bit in the first byte of `VP8X` that announces an XMP chunk.
const WEBP_HAS_XMP: u8 = 0b100;
/// The length of a JFIF segment with no thumbnail. Its last two bytes are the thumbnail's size.
const JFIF_LENGTH: usize = 14;
/// A TIFF header, and a directory with no fields.
const EMPTY_EXIF: &[u8] = b"II*\0\x08\0\0\0\0\0\0\0\0\0";

#[derive(Clone, Copy)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Avif,
}

impl Format {
    /// Returns the format of the file that begins with `start`, if that format can be cleaned.
    pub fn of(start: &[u8]) -> Option<Self> {
        use infer::image;
        let formats = [
            (image::is_jpeg(start), Self::Jpeg),
            (image::is_png(start), Self::Png),
            (
                start.starts_with(b"RIFF") && image::is_webp(start),
                Self::WebP,
            ),
            // A text file can begin like a GIF, but has no zero bytes.
            (start.starts_with(b"GIF8") && start.contains(&0), Self::Gif),
            (image::is_avif(start), Self::Avif),
        ];
        formats
            .into_iter()
            .find(|format| format.0)
            .map(|format| format.1)
    }
}

/// Returns whether the file is HEIF. `infer` knows only Apple's brand of the format, and cameras
/// use others.
pub fn is_heif(start: &[u8]) -> bool {
    let brand = start
        .get(4..12)
        .and_then(|header| header.strip_prefix(b"ftyp"));
    matches!(
        brand,
        Some(b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"hevx" | b"mif1" | b"msf1")
    )
}

pub fn clean(format: Format, bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
    match format {
        Format::Jpeg => clean_jpeg(bytes.into()),
        Format::Png => clean_png(bytes.into()),
        Format::WebP => clean_webp(bytes.into()),
        Format::Gif => clean_gif(&bytes),
        Format::Avif => clean_avif(bytes),
    }
}

/// Returns Exif data that holds only the picture's orientation, or `None` if the picture is
/// upright.
fn orientation_only(picture: &impl ImageEXIF) -> Option<Bytes> {
    let read = exif::Reader::new()
        .continue_on_error(true)
        .read_raw(picture.exif()?.into());
    let all = read
        .or_else(|error| error.distill_partial_result(drop))
        .ok()?;
    let orientation = all
        .get_field(Tag::Orientation, In::PRIMARY)
        .filter(|field| matches!(field.value.get_uint(0), Some(2..=8)))?;
    let (mut writer, mut written) = (exif::experimental::Writer::new(), Cursor::new(Vec::new()));
    writer.push_field(orientation);
    writer.write(&mut written, false).ok()?;
    Some(written.into_inner().into())
}

fn clean_jpeg(bytes: Bytes) -> Result<Vec<u8>, Error> {
    let mut jpeg = Jpeg::from_bytes(bytes.clone())?;
    let orientation = orientation_only(&jpeg);
    let kept = jpeg.segments().iter().filter_map(|segment| {
        let (marker, contents) = (segment.marker(), segment.contents());
        match marker {
            markers::APP0 if contents.starts_with(b"JFIF\0") => {
                let header = [contents.get(..JFIF_LENGTH - 2)?, &[0, 0]].concat();
                Some(JpegSegment::new_with_contents(marker, header.into()))
            }
            markers::APP2 if contents.starts_with(b"ICC_PROFILE\0") => Some(segment.clone()),
            // Adobe's segment says how the colour channels are encoded.
            markers::APP14 if contents.starts_with(b"Adobe") => Some(segment.clone()),
            _ if is_jpeg_metadata(marker) => None,
            _ if segment.has_entropy() => {
                let rest = &bytes[bytes.len() - (segment.len_with_entropy() - segment.len())..];
                let scans = jpeg_scans(rest).into();
                Some(JpegSegment::new_with_entropy(
                    marker,
                    contents.clone(),
                    scans,
                ))
            }
            _ => Some(segment.clone()),
        }
    });
    *jpeg.segments_mut() = kept.collect();
    jpeg.set_exif(orientation);
    Ok(jpeg.encoder().bytes().into())
}

fn is_jpeg_metadata(marker: u8) -> bool {
    matches!(marker, markers::APP0..=markers::APP15 | markers::COM)
}

/// Returns the image data that `rest` begins with, up to the end of the picture. img-parts takes
/// all the rest of the file for image data, but phones put more pictures and a video there, each
/// with a location of its own.
fn jpeg_scans(mut rest: &[u8]) -> Vec<u8> {
    let mut scans = Vec::with_capacity(rest.len());
    while let Some(at) = memchr(markers::P, rest) {
        let (length, is_kept) = match rest[at + 1..] {
            [markers::EOI, ..] => {
                rest = &rest[..at + 2];
                break;
            }
            // These markers are part of a scan, and have no length field.
            [0 | markers::P | markers::RST0..=markers::RST7, ..] => (1, true),
            [marker, high, low, ..] => (
                2 + usize::from(u16::from_be_bytes([high, low])),
                !is_jpeg_metadata(marker),
            ),
            _ => break,
        };
        let end = rest.len().min(at + length);
        scans.extend_from_slice(&rest[..if is_kept { end } else { at }]);
        rest = &rest[end..];
    }
    scans.extend_from_slice(rest);
    scans
}

fn clean_png(bytes: Bytes) -> Result<Vec<u8>, Error> {
    let mut png = Png::from_bytes(bytes)?;
    let orientation = orientation_only(&png);
    png.chunks_mut()
        .retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
    png.set_exif(orientation);
    Ok(png.encoder().bytes().into())
}

fn clean_webp(bytes: Bytes) -> Result<Vec<u8>, Error> {
    let mut webp = WebP::from_bytes(bytes)?;
    let orientation = orientation_only(&webp);
    webp.chunks_mut()
        .retain(|chunk| WEBP_CHUNKS.contains(&&chunk.id()));
    for header in webp
        .chunks_mut()
        .iter_mut()
        .filter(|chunk| chunk.id() == CHUNK_VP8X)
    {
        if let Some([flags, rest @ ..]) = header.content().data().map(Bytes::as_ref) {
            let data = [&[flags & !WEBP_HAS_XMP], rest].concat();
            *header = RiffChunk::new(CHUNK_VP8X, RiffContent::Data(data.into()));
        }
    }
    webp.set_exif(orientation);
    Ok(webp.encoder().bytes().into())
}

/// Copies the frames, still compressed, into a new file.
fn clean_gif(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut old = options.read_info(bytes)?;
    let palette = old.global_palette().unwrap_or_default();
    let mut new = gif::Encoder::new(Vec::new(), old.width(), old.height(), palette)?;
    new.set_repeat(old.repeat())?;
    while let Some(frame) = old.read_next_frame()? {
        new.write_lzw_pre_encoded_frame(frame)?;
    }
    Ok(new.into_inner()?)
}

/// Blanks the metadata in place, because AVIF finds its parts by their offsets. The orientation and
/// colours are stored apart from the metadata, and so survive.
fn clean_avif(mut bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
    match exif::Reader::new().read_from_container(&mut Cursor::new(&bytes)) {
        Ok(exif) => {
            let mut blank = EMPTY_EXIF.to_vec();
            blank.resize(exif.buf().len(), 0);
            let start = memmem::find(&bytes, exif.buf()).ok_or("its Exif data is in pieces")?;
            bytes[start..start + blank.len()].copy_from_slice(&blank);
        }
        Err(exif::Error::NotFound(_)) => {}
        Err(error) => return Err(error.into()),
    }
    xmp::blank(&mut bytes);
    Ok(bytes)
}
