//! `[colors]` in `site.toml`: paper, ink and the pens, from which the theme's others are mixed.

use csscolorparser::Color;

use crate::fault::Fault;
use crate::source::Fields;

/// What WCAG asks of text.
const LEAST_CONTRAST: f32 = 4.5;
const KEYS: [&str; 6] = ["paper", "ink", "purple", "teal", "amber", "crimson"];
const PAPER: usize = 0;
const INK: usize = 1;
const PENS: [usize; 4] = [2, 3, 4, 5];
/// Few sites have a game of more than two, so unless these are chosen they suit themselves to the
/// paper.
const SPARE_PENS: [usize; 2] = [4, 5];
/// As site.css has them, in the order of [`KEYS`].
const LIGHT: [u32; 6] = [0xfbf8f1, 0x211d2b, 0x6d28d9, 0x0f766e, 0x7a5e00, 0x770d26];
const DARK: [u32; 6] = [0x17151d, 0xf2eff7, 0xc4a7ff, 0x4fd8c4, 0xffc300, 0xff6e52];
const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);

pub struct Colors {
    light: Scheme,
    dark: Scheme,
}

impl Default for Colors {
    fn default() -> Self {
        Self {
            light: Scheme::built_in(LIGHT),
            dark: Scheme::built_in(DARK),
        }
    }
}

impl Colors {
    pub fn read(fields: &mut Fields<'_>) -> Self {
        let mut colors = Self::default();
        colors.light.read(fields, "");
        let light = &colors.light;
        let read_dark = |fields: &mut Fields<'_>| {
            let mut dark = Scheme::built_in(DARK);
            dark.read(fields, " in dark mode");
            dark
        };
        let mut dark = fields.table("dark", read_dark).unwrap_or(colors.dark);
        for pen in PENS.into_iter().filter(|&pen| light.is_chosen[pen]) {
            if !dark.is_chosen[pen] {
                dark.adopt(pen, &light.colors[pen]);
            }
        }
        colors.light.suit_spare_pens();
        dark.suit_spare_pens();
        Self {
            light: colors.light,
            dark,
        }
    }

    /// Rules to follow the theme's own. Print keeps its black on white.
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

    /// `mode` ends each warning.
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
                    (self.colors[index], self.is_chosen[index]) = (as_published(&color), true);
                }
                None => fields.refuse(
                    key,
                    format!("“{written}” is not a solid colour"),
                    "write it as CSS does, such as \"#b91c1c\" or \"navy\"",
                ),
            }
        }
        let is_left_to_us = |index: &usize| SPARE_PENS.contains(index) && !self.is_chosen[*index];
        for index in [INK]
            .into_iter()
            .chain(PENS)
            .filter(|index| !is_left_to_us(index))
        {
            let ratio = contrast(&self.colors[index], &self.colors[PAPER]);
            if ratio < LEAST_CONTRAST {
                // Rounded down, so that 4.49 does not read as enough.
                let shown = (ratio * 10.0).floor() / 10.0;
                let message = format!(
                    "`{}` on `paper` has a contrast of {shown:.1}:1{mode}, below {LEAST_CONTRAST}:1",
                    KEYS[index]
                );
                let span = fields.span(KEYS[if self.is_chosen[index] { index } else { PAPER }]);
                fields.report(
                    Fault::new(
                        message,
                        "make one darker or the other lighter, so that all can read it",
                    )
                    .warning(),
                    span,
                );
            }
        }
    }

    fn suit_spare_pens(&mut self) {
        for pen in SPARE_PENS {
            let color = self.colors[pen];
            if self.is_chosen[PAPER] && !self.is_chosen[pen] {
                match contrast(&color, &self.colors[PAPER]) >= LEAST_CONTRAST {
                    true => self.is_chosen[pen] = true,
                    false => self.adopt(pen, &color),
                }
            }
        }
    }

    /// Takes a pen from the other scheme, as much nearer this one's ink in lightness as makes it
    /// easy to read.
    fn adopt(&mut self, pen: usize, color: &Color) {
        let ([from, chroma, hue, _], [to, ..]) = (color.to_oklcha(), self.colors[INK].to_oklcha());
        let lightness = |step: u8| from + (to - from) * f32::from(step) / 20.0;
        let mut steps = (0..=20)
            .map(|step| as_published(&Color::from_oklcha(lightness(step), chroma, hue, 1.0)));
        let clear = steps.find(|pen| contrast(pen, &self.colors[PAPER]) >= 1.5 * LEAST_CONTRAST);
        (self.colors[pen], self.is_chosen[pen]) = (clear.unwrap_or(self.colors[INK]), true);
    }

    /// Those that differ from the theme's.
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

/// `from` with as much of `towards`, up to `most`, as keeps it readable beside each of `others`.
fn strongest_mix(from: &Color, towards: &Color, most: f32, others: &[&Color]) -> Color {
    let mut mixes = (1..=10_u8)
        .rev()
        .map(|tenths| mix(from, towards, most * f32::from(tenths) / 10.0));
    let stays_readable = |mixed: &Color, other: &Color| {
        contrast(mixed, other) >= LEAST_CONTRAST || contrast(from, other) < LEAST_CONTRAST
    };
    mixes
        .find(|mixed| others.iter().all(|other| stays_readable(mixed, other)))
        .unwrap_or(*from)
}

fn mix(from: &Color, towards: &Color, share: f32) -> Color {
    as_published(&from.interpolate_oklab(towards, share))
}

/// With eight bits a channel, so that the contrast measured is the contrast seen.
fn as_published(color: &Color) -> Color {
    let [red, green, blue, _] = color.clamp().to_rgba8();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn luminance(color: &Color) -> f32 {
    let [red, green, blue, _] = color.to_linear_rgba();
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(one: &Color, other: &Color) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}
