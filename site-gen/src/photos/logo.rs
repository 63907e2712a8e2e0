//! Draws the site's logo on its paper colour, as the PNG pictures that home screens and link previews
//! need. Neither takes SVG, or a picture of just any shape.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use resvg::{tiny_skia, usvg};

use super::header::Header;
use super::resize::{self, Failure};
use crate::cache::Cache;
use crate::fingerprint::fingerprint;

/// Part of each key in the cache. Change it when the same logo would give different bytes.
const RECIPE: u32 = 1;

/// One of the pictures that are made from the logo.
pub struct Canvas {
    /// The name of the theme's file that it replaces.
    pub name: &'static str,
    width: u32,
    height: u32,
}

pub const CANVASES: [Canvas; 3] = [
    Canvas::new("app-icon-192.png", 192, 192),
    Canvas::new("app-icon-512.png", 512, 512),
    Canvas::new("link-preview.png", 1200, 630),
];

impl Canvas {
    const fn new(name: &'static str, width: u32, height: u32) -> Self {
        Self {
            name,
            width,
            height,
        }
    }

    /// Returns the picture as PNG. `logo` is the content of the logo's file.
    pub fn draw(&self, logo: &[u8], paper: [u8; 4]) -> Result<Vec<u8>, Failure> {
        let key = format!("{RECIPE} {} {paper:?} {}", fingerprint(logo), self.name);
        let cache = Cache::of_user("logos");
        if let Some(png) = cache.as_ref().and_then(|cache| cache.get_bytes(&key)) {
            return Ok(png);
        }
        let logo = match image::guess_format(logo) {
            Ok(_) => self.scale_bitmap(logo)?,
            Err(_) => self.render_svg(logo)?,
        };
        let mut picture = RgbaImage::from_pixel(self.width, self.height, Rgba(paper));
        let (left, top) = (self.width - logo.width(), self.height - logo.height());
        imageops::overlay(&mut picture, &logo, (left / 2).into(), (top / 2).into());
        let mut png = Cursor::new(Vec::new());
        let opaque = DynamicImage::from(picture).into_rgb8();
        opaque.write_to(&mut png, ImageFormat::Png)?;
        cache.inspect(|cache| cache.put_bytes(&key, png.get_ref()));
        Ok(png.into_inner())
    }

    /// Returns the size at which to draw a logo of this shape. A home screen may cut its icon down to
    /// a circle of 80% of its width, so the logo's corners stay within that.
    fn fit(&self, width: f32, height: f32) -> (u32, u32) {
        let across = (width / self.width as f32).hypot(height / self.height as f32);
        let scaled = |length: f32| (0.8 * length / across).round().max(1.0) as u32;
        (scaled(width), scaled(height))
    }

    fn scale_bitmap(&self, logo: &[u8]) -> Result<RgbaImage, Failure> {
        let header = Header::parse(logo, image::guess_format(logo)?, 0);
        if header.is_none_or(|header| header.check_size().is_err()) {
            return Err("it is damaged, too large, or not SVG, PNG, JPEG, WebP or GIF".into());
        }
        let (bitmap, _) = resize::decode(Cursor::new(logo))?;
        let (width, height) = self.fit(bitmap.width() as f32, bitmap.height() as f32);
        let scaled = bitmap.resize_exact(width, height, FilterType::CatmullRom);
        Ok(scaled.into_rgba8())
    }

    fn render_svg(&self, logo: &[u8]) -> Result<RgbaImage, Failure> {
        let fonts = usvg::FontdbResolver::new(system_fonts);
        let resolvers = usvg::Resolvers {
            font: &fonts,
            ..usvg::Resolvers::default()
        };
        // Like a browser, this leaves out the files that the logo names. They may be private.
        let tree = usvg::Tree::from_data_nested(logo, &usvg::Options::default(), &resolvers)?;
        let size = tree.size();
        let (width, height) = self.fit(size.width(), size.height());
        let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or("it has no size")?;
        let scale = width as f32 / size.width();
        let transform = tiny_skia::Transform::from_scale(scale, scale);
        resvg::render(&tree, transform, &mut pixels.as_mut());
        Ok(RgbaImage::from_raw(width, height, pixels.take_demultiplied()).unwrap_or_default())
    }
}

/// Loads this computer's fonts. Text in a font that it lacks would be left out, so one that it has
/// stands in.
fn system_fonts() -> usvg::fontdb::Database {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_system_fonts();
    let families = fonts.faces().flat_map(|face| &face.families);
    let is_usual = |name: &str| ["Arial", "Helvetica", "DejaVu Sans"].contains(&name);
    let stand_in = families
        .map(|(name, _)| name)
        .max_by_key(|name| is_usual(name));
    if let Some(name) = stand_in.cloned() {
        // The renderer turns to the serif font when it finds no other.
        fonts.set_serif_family(name);
    }
    fonts
}
