//! Tests that photos and videos are published without their location and camera data.
//!
//! Each fixture is 32×16, and has a camera's make, a city and a comment that all start with
//! "PRIVATE". Where its format allows, it also has a latitude, a colour profile and a quarter turn.
//! The JPEG has a second picture after its end, as phones add.

use std::fs;
use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use img_parts::{DynImage, ImageICC};

use crate::fixture::*;

fn photo(extension: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures");
    let bytes = fs::read(format!("{folder}/photo.{extension}")).unwrap();
    assert!(is_private(&bytes));
    bytes
}

fn is_private(bytes: &[u8]) -> bool {
    memchr::memmem::find(bytes, b"PRIVATE").is_some()
}

fn published(name: &str, bytes: &[u8]) -> Vec<u8> {
    let site = Site::new().page(name, bytes).build();
    fs::read(site.path("public").join(name)).unwrap()
}

fn exif_fields(bytes: &[u8]) -> Vec<(exif::Tag, Option<u32>)> {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(bytes));
    let exif = exif.unwrap();
    exif.fields()
        .map(|field| (field.tag, field.value.get_uint(0)))
        .collect()
}

fn gif_frames(bytes: &[u8]) -> (Vec<(u16, Vec<u8>)>, gif::Repeat) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut frames) = (options.read_info(bytes).unwrap(), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames.push((frame.delay, frame.buffer.to_vec()));
    }
    (frames, decoder.repeat())
}

building_test! {
    fn a_photo_keeps_only_its_orientation_and_its_colours() {
        let profile = |bytes: &[u8]| DynImage::from_bytes(bytes.to_vec().into()).unwrap().unwrap().icc_profile().unwrap();
        for extension in ["jpg", "png", "webp"] {
            let original = photo(extension);
            assert!(exif_fields(&original).iter().any(|(tag, _)| *tag == exif::Tag::GPSLatitude));
            let clean = published(&format!("a.{extension}"), &original);
            assert!(!is_private(&clean), "{extension}");
            assert_eq!(exif_fields(&clean), [(exif::Tag::Orientation, Some(6))]);
            assert_eq!(profile(&clean), profile(&original));
        }
    }

    fn other_formats_are_cleaned_too() {
        let gif = published("a.gif", &photo("gif"));
        assert!(!is_private(&gif));
        assert_eq!(gif_frames(&gif), gif_frames(&photo("gif")));
        assert_eq!(exif_fields(&published("a.avif", &photo("avif"))), []);
        for extension in ["avif", "mp4"] {
            let clean = published(&format!("a.{extension}"), &photo(extension));
            assert!(!is_private(&clean) && clean.len() == photo(extension).len(), "{extension}");
        }
    }

    fn a_photo_is_cleaned_whatever_its_name_and_wherever_it_is() {
        let (original, clean) = (photo("jpg"), published("a.jpg", &photo("jpg")));
        let url = |bytes| format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(bytes));
        let wrapped = url(&original).replace("/9j/", "/9j/&#10;\n");
        let site = Site::new()
            .page("IMG_0001", &original)
            .page("b.PNG", &original)
            .with("templates/c.jpg", &original)
            .page("pasted.md", format!("![x]({})", url(&original)))
            .page("drawing.svg", format!("<svg><x:xmpmeta a=''>PRIVATE</x:xmpmeta><image href=\"{wrapped}\"/></svg>"))
            .build();
        assert!(!site.snapshot("public").values().any(|bytes| is_private(bytes) && bytes.len() < 20_000));
        site.expect("pasted/index.html", &[&url(&clean)]).expect("drawing.svg", &[&url(&clean)]);
    }
}

#[test]
fn a_picture_that_cannot_be_cleaned_is_refused() {
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    for (name, bytes, reason) in [
        (
            "content/a.heic",
            &heic[..],
            "in HEIC, which most browsers cannot show",
        ),
        ("content/renamed.jpg", heic, "in HEIC"),
        ("templates/a.tif", b"II*\0\x08\0\0\0\0\0\0\0\0\0", "in TIFF"),
        ("content/a.CR3", b"", "raw format"),
        ("content/cut.jpg", &photo("jpg")[..100], "is damaged"),
    ] {
        Site::new()
            .with(name, bytes)
            .check()
            .fails_with(&[reason, name, "export it"]);
    }
}
