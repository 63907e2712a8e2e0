//! The built-in theme, overridden file by file from a site's `templates/`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use tera::{Context, ErrorKind, Tera};

use crate::assets::{self, Assets};
use crate::fault::{Fault, Faults};
use crate::html;
use crate::source::{Found, Source, TEMPLATES};

pub const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/theme.rs"));

/// Lets a site's template extend the one that it replaces.
const PREFIX: &str = "builtin/";

pub struct Theme {
    /// `None` if a template is at fault.
    tera: Option<Tera>,
    /// By the name that Tera knows each by.
    templates: BTreeMap<String, Source>,
    /// The ids in the templates, which headings must not take.
    pub ids: Vec<String>,
    pub assets: Assets,
}

fn is_template(name: &str) -> bool {
    name.ends_with(".html")
}

/// The name that a file was surely meant to have, if only its case or a short `.htm` is wrong.
fn meant_name(name: &str) -> Option<String> {
    let meant = match name.rsplit_once('.') {
        Some((stem, end)) if matches!(&*end.to_ascii_lowercase(), "htm" | "html") => format!("{stem}.html"),
        _ => name.to_owned(),
    };
    let built_in = BUILT_IN.iter().find(|(own, _)| own.eq_ignore_ascii_case(&meant));
    Some(built_in.map_or(meant, |(own, _)| (*own).to_owned())).filter(|meant| meant != name)
}

impl Theme {
    pub fn load(own_files: &[Found], faults: &mut Faults) -> Self {
        let (mut templates, mut files) = (BTreeMap::new(), BTreeMap::new());
        for &(name, bytes) in BUILT_IN {
            if is_template(name) {
                let name = format!("{PREFIX}{name}");
                templates
                    .insert(name.clone(), Source { name, text: String::from_utf8_lossy(bytes).into_owned() });
            } else {
                files.insert(name.to_owned(), Cow::Borrowed(bytes));
            }
        }
        let mut has_all_templates = true;
        for Found { path, name } in own_files {
            let read_text = || Source::read(path, &format!("{TEMPLATES}/{name}"));
            let added = if assets::is_reserved(name) {
                Err(Fault::new("the game has a file of this name", "rename yours")
                    .in_file(&format!("{TEMPLATES}/{name}")))
            } else if let Some(meant) = meant_name(name) {
                Err(Fault::new(
                    "the theme would not use a file of this name",
                    format!("rename it to {meant}"),
                )
                .in_file(&format!("{TEMPLATES}/{name}")))
            } else if is_template(name) {
                read_text().map(|source| drop(templates.insert(name.clone(), source)))
            } else {
                let bytes = if assets::is_code(name) {
                    read_text().map(|source| source.text.into_bytes())
                } else {
                    std::fs::read(path).map_err(|error| Fault::io("read", path, &error))
                };
                bytes.map(|bytes| drop(files.insert(name.clone(), bytes.into())))
            };
            has_all_templates &= added.is_ok() || !is_template(name);
            faults.extend(added.err());
        }
        let ids = templates.values().flat_map(|source| html::scan(&source.text).ids).collect();
        let mut theme = Self { tera: None, templates, ids, assets: Assets::new(files, faults) };
        theme.tera = theme.compile(faults).filter(|_| has_all_templates);
        theme
    }

    fn compile(&self, faults: &mut Faults) -> Option<Tera> {
        let mut tera = Tera::new();
        let all = self.templates.iter().map(|(name, source)| (name, &source.text));
        let Err(error) = tera.set_fallback_prefixes([PREFIX]).and_then(|()| tera.add_raw_templates(all))
        else {
            return Some(tera);
        };
        // Tera stops at the first, so each template's syntax is tried alone.
        let alone = self
            .templates
            .iter()
            .filter_map(|(name, source)| Tera::new().add_raw_template(name, &source.text).err());
        let syntax_errors: Vec<_> =
            alone.filter(|error| matches!(error.kind(), ErrorKind::SyntaxError(_))).collect();
        if syntax_errors.is_empty() {
            faults.extend(self.explain(&error));
        }
        faults.extend(syntax_errors.iter().flat_map(|error| self.explain(error)));
        None
    }

    pub fn has(&self, template: &str) -> bool {
        self.names().any(|name| name == template)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.templates.keys().map(|name| name.trim_start_matches(PREFIX))
    }

    /// The site's templates first.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let of = |built_in| {
            self.templates.values().filter(move |source| source.name.starts_with(PREFIX) == built_in)
        };
        of(false).chain(of(true))
    }

    pub fn set_global(&mut self, name: &'static str, value: &impl serde::Serialize) {
        if let Some(tera) = &mut self.tera {
            tera.global_context().insert(name, value);
        }
    }

    /// `None` after a fault, which is either added now or was reported when the theme was loaded.
    pub fn render(
        &self,
        template: &str,
        context: &Context,
        page: &str,
        faults: &mut Faults,
    ) -> Option<String> {
        self.tera
            .as_ref()?
            .render(template, context)
            .map_err(|error| faults.extend(self.explain(&error).into_iter().map(|fault| fault.met_in(page))))
            .ok()
    }

    fn explain(&self, error: &tera::Error) -> Faults {
        let place = |fault: Fault, template: &str, mention: &str| match self.templates.get(template) {
            Some(source) => {
                let start = source.text.find(mention).unwrap_or(0);
                vec![fault.at(&source.name, &source.text, start..start + mention.len())]
            }
            None => vec![fault],
        };
        let message = error.to_string();
        let break_circle = "a template that replaces a built-in one can extend it as \"builtin/NAME.html\"";
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let source = self.templates.get(report.filename());
                let written = source.and_then(|source| source.text.get(report.span().range.clone()));
                let fix = if matches!(error.kind(), ErrorKind::SyntaxError(_)) {
                    "correct the template's syntax, which is Tera 2's"
                } else if written.is_some_and(|written| written.starts_with("assets")) {
                    "there is no such asset: add the file to templates/, or correct the name"
                } else {
                    "check the name and its type; give an optional value a fallback with `| default(value=\"\")`"
                };
                let fault = Fault::new(report.message(), fix);
                vec![match source {
                    Some(source) => fault.at(&source.name, &source.text, report.span().range.clone()),
                    None => fault,
                }]
            }
            ErrorKind::MissingParent { current, parent } => place(
                Fault::new(message, format!("add {TEMPLATES}/{parent}, or correct the name")),
                current,
                parent,
            ),
            ErrorKind::CircularExtend { tpl, .. } => place(Fault::new(message, break_circle), tpl, "extends"),
            ErrorKind::CircularInclude { tpl, .. } => {
                place(Fault::new(message, "remove one of the includes"), tpl, "include")
            }
            _ => self.explain_text(&message),
        }
    }

    /// Unknown filters, functions and includes come only as text: `error: …`, then `--> name:line:column`.
    fn explain_text(&self, text: &str) -> Faults {
        const FIX: &str = "correct the name, or define what it refers to";
        let located = text.split("error: ").filter_map(|report| {
            let mut place = report.split_once("--> ")?.1.lines().next()?.rsplitn(3, ':');
            let (column, line): (usize, usize) = (place.next()?.parse().ok()?, place.next()?.parse().ok()?);
            let source = self.templates.get(place.next()?)?;
            let line_start: usize =
                source.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
            let start =
                line_start + source.text[line_start..].char_indices().nth(column.saturating_sub(1))?.0;
            Some(source.fault(start..start + 1, report.lines().next()?, FIX))
        });
        let faults: Faults = located.collect();
        if faults.is_empty() { Fault::new(text, FIX).in_file(TEMPLATES).into() } else { faults }
    }
}
