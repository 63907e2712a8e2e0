//! Makes the smaller versions of a photo, as JPEG, and keeps them in the cache between builds.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek};
use std::path::Path;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::cache::Cache;
use crate::diagnostic::Diagnostic;
use crate::fingerprint::fingerprint_of_stream;

/// The first of these at which a version fits in [`MAX_BYTES`] is used, or else the last.
const QUALITIES: [u8; 5] = [78, 65, 50, 38, 28];
const MAX_BYTES: usize = 280_000;
/// Part of each key in the cache. Change it when the same photo would give different bytes.
const RECIPE: u32 = 1;

pub(super) type Failure = Box<dyn std::error::Error>;

/// Returns the photo at each of `widths`.
pub fn versions(
    path: &Path,
    widths: &[u32],
    cache: Option<&Cache>,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    if widths.is_empty() {
        return Ok(Vec::new());
    }
    let cache = cache.and_then(|cache| Some((cache, content_hash(path, cache)?)));
    let key = |hash: &str, width: &u32| format!("{RECIPE} {hash} {width}");
    let cached = |width| {
        let (cache, hash) = cache.as_ref()?;
        cache.get_bytes(&key(hash, width))
    };
    if let Some(versions) = widths.iter().map(cached).collect() {
        return Ok(versions);
    }
    let versions = make(path, widths).map_err(|error| {
        Diagnostic::new(
            format!("this picture is damaged: {error}"),
            "open it, and export it again as JPEG or PNG",
        )
    })?;
    if let Some((cache, hash)) = &cache {
        for (width, bytes) in widths.iter().zip(&versions) {
            cache.put_bytes(&key(hash, width), bytes);
        }
    }
    Ok(versions)
}

/// Returns a hash of the file's content, which survives a move or a fresh checkout. The hash is itself
/// cached, so that a preview does not read every photo again at each save.
fn content_hash(path: &Path, cache: &Cache) -> Option<String> {
    let found = fs::metadata(path).ok()?;
    let key = format!(
        "{:?} {} {:?}",
        path.canonicalize().ok()?,
        found.len(),
        found.modified().ok()?
    );
    cache.get(&key).or_else(|| {
        let hash = fingerprint_of_stream(File::open(path).ok()?).ok()?;
        cache.put(&key, &hash);
        Some(hash)
    })
}

/// Returns a picture the right way up, with its colour profile. Its size must have been checked.
pub(super) fn decode(
    file: impl BufRead + Seek,
) -> Result<(DynamicImage, Option<Vec<u8>>), Failure> {
    let mut reader = ImageReader::new(file).with_guessed_format()?;
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let profile = decoder.icc_profile()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut photo = DynamicImage::from_decoder(decoder)?;
    photo.apply_orientation(orientation);
    Ok((photo, profile))
}

fn make(path: &Path, widths: &[u32]) -> Result<Vec<Vec<u8>>, Failure> {
    let (mut photo, profile) = decode(BufReader::new(File::open(path)?))?;
    // A version is always RGB, so a profile for grey or for print would describe it wrongly.
    let profile = profile.filter(|profile| profile.get(16..20) == Some(b"RGB "));
    let mut versions = Vec::new();
    // Each version is made from the next larger one, which is much quicker than from the original.
    for &width in widths.iter().rev() {
        photo = scale(&photo, width);
        versions.insert(0, encode(&photo, profile.as_deref())?);
    }
    Ok(versions)
}

fn scale(photo: &DynamicImage, width: u32) -> DynamicImage {
    let height =
        (f64::from(photo.height()) * f64::from(width) / f64::from(photo.width())).round() as u32;
    // Averaging whole pixels is quick, and looks right once each new pixel covers several.
    match photo.width() >= 2 * width {
        true => photo.thumbnail_exact(width, height.max(1)),
        false => photo.resize_exact(width, height.max(1), FilterType::CatmullRom),
    }
}

fn encode(photo: &DynamicImage, profile: Option<&[u8]>) -> Result<Vec<u8>, Failure> {
    let pixels = photo.to_rgb8();
    let (width, height) = (pixels.width().try_into()?, pixels.height().try_into()?);
    let mut bytes = Vec::new();
    for quality in QUALITIES {
        bytes.clear();
        let mut encoder = Encoder::new(&mut bytes, quality);
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        if let Some(profile) = profile {
            encoder.add_icc_profile(profile)?;
        }
        encoder.encode(&pixels, width, height, ColorType::Rgb)?;
        if bytes.len() <= MAX_BYTES {
            break;
        }
    }
    Ok(bytes)
}
