//! Tests the sizes, smaller versions and captions that pictures get.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};

use crate::fixture::*;

/// Returns the same unpredictable byte for the same place, so that a picture does not compress.
fn noise(x: u32, y: u32) -> u8 {
    (x.wrapping_mul(2_654_435_761) ^ y.wrapping_mul(40_503))
        .wrapping_mul(2_246_822_519)
        .to_be_bytes()[0]
}

/// Returns a JPEG whose left half is red, from a camera that was turned a quarter to the right.
fn turned_photo() -> Vec<u8> {
    let pixel = |x, y| {
        Rgb([
            if x < 350 { 250 } else { 0 },
            noise(x, y) / 2,
            noise(y, x) / 2,
        ])
    };
    let rotate_right =
        b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0PRIVATE";
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 98);
    encoder.add_app_segment(1, rotate_right.to_vec()).unwrap();
    encoder
        .encode(
            &RgbImage::from_fn(700, 660, pixel),
            700,
            660,
            ColorType::Rgb,
        )
        .unwrap();
    bytes
}

fn png(picture: impl Into<image::DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .into()
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

fn read(site: &Site, output: &str) -> Vec<u8> {
    std::fs::read(site.path(&format!("public/{output}"))).unwrap()
}

building_test! {
    fn a_photo_gets_its_size_and_smaller_versions_the_right_way_up() {
        let site = Site::new()
            .with("site.toml", "title = \"T\"\noffline = true")
            .page("trip/a, b.jpg", turned_photo())
            .page("unused.jpg", turned_photo())
            .page("trip/day.md", "![One](<a, b.jpg>) ![Two](<a, b.jpg>)")
            .build()
            .expect("trip/day/index.html", &[
                "<img width=\"660\" height=\"700\" srcset=\"../../resized/trip/a%2C%20b.jpg.640.jpg 640w, ../../resized/trip/a%2C%20b.jpg.660.jpg 660w\" sizes=",
                "height=\"700\" loading=\"lazy\" srcset=",
            ])
            .expect("offline.json", &["b.jpg.640.jpg"])
            .lacks(&["resized/unused.jpg.640.jpg"]);
        let bytes = read(&site, "resized/trip/a, b.jpg.640.jpg");
        assert!(!bytes.windows(7).any(|part| part == b"PRIVATE"));
        let version = image::load_from_memory(&bytes).unwrap().to_rgb8();
        assert_eq!(version.dimensions(), (640, 679));
        assert!(version[(600, 50)][0] > 200 && version[(40, 630)][0] < 50, "the red half is on top");
        assert_eq!(read(&site.build(), "resized/trip/a, b.jpg.640.jpg"), bytes, "the cache gives the same");
    }

    fn a_small_or_transparent_picture_gets_only_its_size_and_the_owners_attributes_stand() {
        let transparent = RgbaImage::from_fn(700, 700, |x, y| Rgba([noise(x, y), noise(y, x), noise(x + y, y), noise(x, x + y)]));
        let heavy = png(transparent);
        assert!(heavy.len() > 1_000_000);
        Site::new()
            .page("small.png", png(RgbImage::new(3, 2)))
            .page("heavy.png", heavy)
            .page("index.md", "![](small.png)\n\n![](heavy.png)\n\n<img src=\"small.png\" width=\"30\">")
            .build()
            .expect("index.html", &[
                "<img width=\"3\" height=\"2\" src=\"small.png\"",
                "<img width=\"700\" height=\"700\" loading=\"lazy\" src=\"heavy.png\"",
                "<img src=\"small.png\" width=\"30\">",
            ])
            .lacks(&["resized"]);
    }

    fn a_summary_skips_a_picture_and_a_caption_has_no_raw_formula() {
        Site::new()
            .with("site.toml", "title = \"T\"\nbase_url = \"https://example.org/\"")
            .page("a.svg", "<svg/>")
            .page("2026-01-01-a.md", "![Alt](a.svg \"Graph of $x^2$\")\n\n$$a+b$$\n\nFirst words.")
            .build()
            .expect("atom.xml", &["First words.</summary>"])
            .expect("2026-01-01-a/index.html", &["<figcaption>Graph of x²</figcaption>"]);
    }

    fn a_picture_with_a_title_that_stands_alone_gets_a_caption() {
        Site::new()
            .page("a.svg", "<svg/>")
            .page("index.md", "![Alone](a.svg \"<Ada> & Ben\")\n\nIn ![text](a.svg \"Tip\")")
            .build()
            .expect("index.html", &[
                "<figure class=\"picture\"><img src=\"a.svg\" alt=\"Alone\" /><figcaption>&lt;Ada&gt; &amp; Ben</figcaption></figure>",
                "alt=\"text\" title=\"Tip\" /></p>",
                "assets/pictures.",
            ]);
    }
}

#[test]
fn an_absurdly_large_or_damaged_picture_is_an_error() {
    let check = |bytes| {
        Site::new()
            .page("a.jpg", bytes)
            .page("index.md", "![](a.jpg)")
            .check()
    };
    let mut huge = turned_photo();
    let frame = huge
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0xea, 0x60, 0xea, 0x60]);
    check(huge).fails_with(&["60000×60000", "250 megapixels", "content/a.jpg"]);

    let mut damaged = png(RgbImage::from_fn(700, 700, |x, y| {
        Rgb([noise(x, y), noise(y, x), noise(x + y, y)])
    }));
    damaged[500_000..500_100].fill(0);
    check(damaged).fails_with(&["this picture is damaged", "content/a.jpg"]);
}
