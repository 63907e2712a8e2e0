//! Reads `[colors]` in `site.toml`, and turns it into CSS custom properties.
//!
//! An owner can set the paper (the background), the ink (the text) and the pens (the players'
//! colours), for light and dark mode. The theme's other colours are mixed from those.

use csscolorparser::Color;

use crate::diagnostic::Diagnostic;
use crate::source::Fields;

/// The contrast ratio that WCAG requires of text.
const MIN_CONTRAST: f32 = 4.5;
const KEYS: [&str; 6] = ["paper", "ink", "purple", "teal", "amber", "crimson"];
const PAPER: usize = 0;
const INK: usize = 1;
const PENS: [usize; 4] = [2, 3, 4, 5];
/// The pens of the third and fourth players. Few sites have such games, so unless the owner chooses
/// these pens, they are adapted to the paper.
const EXTRA_PENS: [usize; 2] = [4, 5];
/// The built-in colours, as site.css has them, in the order of [`KEYS`].
const LIGHT: [u32; 6] = [0xfbf8f1, 0x211d2b, 0x6d28d9, 0x0f766e, 0x7a5e00, 0x770d26];
const DARK: [u32; 6] = [0x17151d, 0xf2eff7, 0xc4a7ff, 0x4fd8c4, 0xffc300, 0xff6e52];
/// Pens whose hues are closer than this many degrees look like one colour, whatever their shades.
const MIN_HUE_GAP: f32 = 40.0;
/// A pen with less chroma than this counts as grey, and its hue is ignored.
const MIN_CHROMA: f32 = 0.04;
/// The smallest distance in Oklab between two pens that an owner chooses. Two shades of one hue are
/// fine if they are this far apart.
const MIN_DISTANCE: f32 = 0.1;
const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);

pub struct Colors {
    light: Scheme,
    dark: Scheme,
    pub has_own_pens: bool,
}

impl Default for Colors {
    fn default() -> Self {
        Self {
            light: Scheme::built_in(LIGHT),
            dark: Scheme::built_in(DARK),
            has_own_pens: false,
        }
    }
}

impl Colors {
    pub fn read(fields: &mut Fields<'_>) -> Self {
        let mut colors = Self::default();
        colors.light.read(fields, "");
        let read_dark = |fields: &mut Fields<'_>| {
            let mut dark = Scheme::built_in(DARK);
            dark.read(fields, " in dark mode");
            dark
        };
        let mut dark = fields.table("dark", read_dark).unwrap_or(colors.dark);
        let mut light = colors.light;
        let is_custom = |pen: usize| light.is_chosen[pen] || dark.is_chosen[pen];
        let (custom, built_in_pens): (Vec<_>, Vec<_>) =
            PENS.into_iter().partition(|&pen| is_custom(pen));
        light.keep_pens_apart(&custom, &built_in_pens);
        for pen in PENS.into_iter().filter(|&pen| light.is_chosen[pen]) {
            if !dark.is_chosen[pen] {
                dark.set_readable(pen, &light.colors[pen]);
            }
        }
        dark.keep_pens_apart(&custom, &built_in_pens);
        light.adapt_extra_pens();
        dark.adapt_extra_pens();
        Self {
            light,
            dark,
            has_own_pens: !custom.is_empty(),
        }
    }

    /// Returns the CSS rules to append to the theme's stylesheet. They apply only to screens, so
    /// print stays black on white.
    pub fn css(&self) -> String {
        let rule = |media: &str, scheme: &Scheme| match scheme.properties().concat() {
            properties if properties.is_empty() => properties,
            properties => {
                format!("\n@media screen and {media} {{\n  :root {{\n{properties}  }}\n}}\n")
            }
        };
        rule("(prefers-color-scheme: light)", &self.light)
            + &rule("(prefers-color-scheme: dark)", &self.dark)
    }

    pub fn light_paper(&self) -> String {
        self.light.colors[PAPER].to_css_hex().to_string()
    }

    pub fn dark_paper(&self) -> String {
        self.dark.colors[PAPER].to_css_hex().to_string()
    }
}

/// The colours of light mode or of dark mode. `is_chosen` marks those that override the theme's.
struct Scheme {
    colors: [Color; KEYS.len()],
    is_chosen: [bool; KEYS.len()],
}

impl Scheme {
    fn built_in(colors: [u32; KEYS.len()]) -> Self {
        let color = |rgb: u32| {
            let [_, red, green, blue] = rgb.to_be_bytes();
            Color::from_rgba8(red, green, blue, u8::MAX)
        };
        Self {
            colors: colors.map(color),
            is_chosen: [false; KEYS.len()],
        }
    }

    /// Reads the colours, and warns of pens that look alike and of low contrast. `mode` is added to
    /// each warning.
    fn read(&mut self, fields: &mut Fields<'_>, mode: &str) {
        for (index, key) in KEYS.into_iter().enumerate() {
            let Some(written) = fields.text(key) else {
                continue;
            };
            match Color::from_html(&written)
                .ok()
                .filter(|color| color.a >= 1.0)
            {
                Some(color) => {
                    (self.colors[index], self.is_chosen[index]) = (round_to_rgb8(&color), true);
                }
                None => fields.reject(
                    key,
                    format!("“{written}” is not a solid colour"),
                    "write it as CSS does, such as \"#b91c1c\" or \"navy\"",
                ),
            }
        }
        let chosen: Vec<_> = PENS
            .into_iter()
            .filter(|&pen| self.is_chosen[pen])
            .collect();
        for (index, &pen) in chosen.iter().enumerate() {
            let is_like =
                |&&other: &&usize| distance(&self.colors[pen], &self.colors[other]) < MIN_DISTANCE;
            if let Some(&other) = chosen[..index].iter().find(is_like) {
                let message = format!("`{}` and `{}` look alike{mode}", KEYS[other], KEYS[pen]);
                let diagnostic = Diagnostic::new(
                    message,
                    "change one, so that players can tell their lines apart",
                );
                fields.report(diagnostic.warning(), fields.span(KEYS[pen]));
            }
        }
        let is_adapted = |index: &usize| EXTRA_PENS.contains(index) && !self.is_chosen[*index];
        for index in [INK]
            .into_iter()
            .chain(PENS)
            .filter(|index| !is_adapted(index))
        {
            let ratio = contrast(&self.colors[index], &self.colors[PAPER]);
            if ratio < MIN_CONTRAST {
                // The ratio is rounded down, so that 4.49 is not shown as the passing 4.5.
                let shown = (ratio * 10.0).floor() / 10.0;
                let message = format!(
                    "`{}` on `paper` has a contrast of {shown:.1}:1{mode}, below {MIN_CONTRAST}:1",
                    KEYS[index]
                );
                let span = fields.span(KEYS[if self.is_chosen[index] { index } else { PAPER }]);
                fields.report(
                    Diagnostic::new(
                        message,
                        "make one darker or the other lighter, so that all can read it",
                    )
                    .warning(),
                    span,
                );
            }
        }
    }

    /// Gives another hue to each of `built_in_pens` that looks like one of the `custom` pens.
    fn keep_pens_apart(&mut self, custom: &[usize], built_in_pens: &[usize]) {
        for &pen in built_in_pens {
            let is_like =
                |&other: &usize| hue_gap(&self.colors[pen], &self.colors[other]) < MIN_HUE_GAP;
            if !custom.iter().any(is_like) {
                continue;
            }
            let [lightness, chroma, ..] = self.colors[pen].to_oklcha();
            let others = PENS
                .into_iter()
                .filter(|&other| other != pen)
                .map(|other| self.colors[other]);
            let nearest_gap = |color: &Color| {
                others
                    .clone()
                    .map(|other| hue_gap(color, &other))
                    .fold(f32::MAX, f32::min)
            };
            let hues = (0..36_u8).map(|step| (f32::from(step) * 10.0).to_radians());
            let candidates =
                hues.map(|hue| round_to_rgb8(&Color::from_oklcha(lightness, chroma, hue, 1.0)));
            if let Some(best) =
                candidates.max_by(|one, other| nearest_gap(one).total_cmp(&nearest_gap(other)))
            {
                self.set_readable(pen, &best);
            }
        }
    }

    /// Makes sure that the extra pens are readable on a paper that the owner has chosen.
    fn adapt_extra_pens(&mut self) {
        for pen in EXTRA_PENS {
            let color = self.colors[pen];
            if self.is_chosen[PAPER] && !self.is_chosen[pen] {
                match contrast(&color, &self.colors[PAPER]) >= MIN_CONTRAST {
                    true => self.is_chosen[pen] = true,
                    false => self.set_readable(pen, &color),
                }
            }
        }
    }

    /// Sets `pen` to `color`, with its lightness moved as far towards the ink's as is needed to
    /// make it easy to read.
    fn set_readable(&mut self, pen: usize, color: &Color) {
        let ([from, chroma, hue, _], [to, ..]) = (color.to_oklcha(), self.colors[INK].to_oklcha());
        let lightness = |step: u8| from + (to - from) * f32::from(step) / 20.0;
        let mut steps = (0..=20)
            .map(|step| round_to_rgb8(&Color::from_oklcha(lightness(step), chroma, hue, 1.0)));
        let clear = steps.find(|pen| contrast(pen, &self.colors[PAPER]) >= 1.5 * MIN_CONTRAST);
        (self.colors[pen], self.is_chosen[pen]) = (clear.unwrap_or(self.colors[INK]), true);
    }

    /// Returns the CSS custom properties that differ from the theme's.
    fn properties(&self) -> Vec<String> {
        let (paper, ink) = (&self.colors[PAPER], &self.colors[INK]);
        let has_own_page = self.is_chosen[PAPER] || self.is_chosen[INK];
        let chosen = (0..KEYS.len()).filter(|&index| self.is_chosen[index]);
        let mut all: Vec<_> = chosen
            .map(|index| (KEYS[index].to_owned(), self.colors[index]))
            .collect();
        let texts = [ink, &self.colors[PENS[0]], &self.colors[PENS[1]]];
        if has_own_page {
            let lift = if luminance(paper) > luminance(ink) {
                0.6
            } else {
                0.05
            };
            let card = strongest_mix(paper, &WHITE, lift, &texts);
            let soft_ink = strongest_mix(ink, paper, 0.3, &[paper, &card]);
            all.extend(
                [
                    ("card", card),
                    ("soft-ink", soft_ink),
                    ("rule", mix(paper, ink, 0.13)),
                ]
                .map(|(name, color)| (name.to_owned(), color)),
            );
        }
        for pen in PENS
            .into_iter()
            .filter(|&pen| self.is_chosen[pen] || has_own_page)
        {
            let color = &self.colors[pen];
            all.push((
                format!("{}-tint", KEYS[pen]),
                strongest_mix(paper, color, 0.16, &[ink, color]),
            ));
        }
        all.iter()
            .map(|(name, color)| format!("    --{name}: {};\n", color.to_css_hex()))
            .collect()
    }
}

/// Mixes as much of `towards` into `from` as keeps the result readable beside each of `others`, up
/// to the share `most`.
fn strongest_mix(from: &Color, towards: &Color, most: f32, others: &[&Color]) -> Color {
    let mut mixes = (1..=10_u8)
        .rev()
        .map(|tenths| mix(from, towards, most * f32::from(tenths) / 10.0));
    let stays_readable = |mixed: &Color, other: &Color| {
        contrast(mixed, other) >= MIN_CONTRAST || contrast(from, other) < MIN_CONTRAST
    };
    mixes
        .find(|mixed| others.iter().all(|other| stays_readable(mixed, other)))
        .unwrap_or(*from)
}

fn mix(from: &Color, towards: &Color, share: f32) -> Color {
    round_to_rgb8(&from.interpolate_oklab(towards, share))
}

/// Rounds to eight bits a channel, so that the contrast that is measured is the contrast that is
/// published.
fn round_to_rgb8(color: &Color) -> Color {
    let [red, green, blue, _] = color.clamp().to_rgba8();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Returns the angle between two hues, in degrees. A grey counts as 180 from any hue.
fn hue_gap(one: &Color, other: &Color) -> f32 {
    let ([_, chroma, hue, _], [_, other_chroma, other_hue, _]) =
        (one.to_oklcha(), other.to_oklcha());
    if chroma.min(other_chroma) < MIN_CHROMA {
        return 180.0;
    }
    let gap = (hue - other_hue).to_degrees().rem_euclid(360.0);
    gap.min(360.0 - gap)
}

fn distance(one: &Color, other: &Color) -> f32 {
    let differences = one.to_oklaba().into_iter().zip(other.to_oklaba());
    differences
        .map(|(one, other)| (one - other).powi(2))
        .sum::<f32>()
        .sqrt()
}

fn luminance(color: &Color) -> f32 {
    let [red, green, blue, _] = color.to_linear_rgba();
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(one: &Color, other: &Color) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Region, Source};

    #[test]
    fn the_other_pens_stay_apart_from_any_that_an_owner_chooses() {
        let hues = (0..360)
            .step_by(15)
            .map(|hue| format!("purple = 'hsl({hue} 90% 30%)'"));
        for settings in hues.chain(["purple = '#b00020'\nteal = '#1d4ed8'".to_owned()]) {
            let source = Source::new("site.toml", settings.as_str());
            let colors = Colors::read(&mut Fields::toml(Region::new(&source, 0..settings.len())));
            for Scheme { colors, .. } in [colors.light, colors.dark] {
                for (index, &pen) in PENS.iter().enumerate().skip(1) {
                    assert!(
                        contrast(&colors[pen], &colors[PAPER]) >= MIN_CONTRAST,
                        "{settings}"
                    );
                    for &other in &PENS[..index] {
                        let gap = hue_gap(&colors[pen], &colors[other]);
                        assert!(
                            gap >= MIN_HUE_GAP,
                            "{settings}: {} and {}",
                            KEYS[pen],
                            KEYS[other]
                        );
                    }
                }
            }
        }
    }
}
