//! The kinds of thing that a page can load, as a Content Security Policy names them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Directive {
    Script,
    Style,
    Image,
    Font,
    Connect,
    Media,
    Frame,
    Object,
    Manifest,
    Form,
}

impl Directive {
    pub const ALL: [Self; 10] = [
        Self::Script,
        Self::Style,
        Self::Image,
        Self::Font,
        Self::Connect,
        Self::Media,
        Self::Frame,
        Self::Object,
        Self::Manifest,
        Self::Form,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Script => "script-src",
            Self::Style => "style-src",
            Self::Image => "img-src",
            Self::Font => "font-src",
            Self::Connect => "connect-src",
            Self::Media => "media-src",
            Self::Frame => "frame-src",
            Self::Object => "object-src",
            Self::Manifest => "manifest-src",
            Self::Form => "form-action",
        }
    }

    /// Returns whether `source` is a single source, and so cannot inject a directive or a header.
    pub fn accepts(source: &str) -> bool {
        !source.is_empty()
            && source
                .bytes()
                .all(|byte| byte.is_ascii_graphic() && !b",;".contains(&byte))
    }
}
