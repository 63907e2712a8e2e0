//! Reads the theme's files: the built-in ones, each of which a file in the site's `templates/` can
//! override.

use std::collections::BTreeMap;

use super::BUILT_IN_PREFIX;
use crate::assets::{self, AssetSource};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::embedded::THEME;
use crate::source::{ListedFile, Source, TEMPLATES};

pub struct Files {
    /// The templates, by the names that Tera knows them by.
    pub templates: BTreeMap<String, Source>,
    pub assets: BTreeMap<String, AssetSource>,
    pub has_all_templates: bool,
}

impl Files {
    pub fn read(own_files: &[ListedFile], diagnostics: &mut Diagnostics) -> Self {
        let mut files = Self {
            templates: BTreeMap::new(),
            assets: BTreeMap::new(),
            has_all_templates: true,
        };
        for &(name, bytes) in THEME.iter() {
            if is_template(name) {
                let name = format!("{BUILT_IN_PREFIX}{name}");
                files.templates.insert(
                    name.clone(),
                    Source::new(name, String::from_utf8_lossy(bytes)),
                );
            } else {
                files
                    .assets
                    .insert(name.to_owned(), AssetSource::built_in(name, bytes));
            }
        }
        for file in own_files {
            if let Err(diagnostic) = files.add(file) {
                files.has_all_templates &= !is_template(&file.name);
                diagnostics.push(diagnostic);
            }
        }
        files
    }

    fn add(&mut self, ListedFile { path, name }: &ListedFile) -> Result<(), Diagnostic> {
        let display_name = format!("{TEMPLATES}/{name}");
        if assets::is_reserved(name) {
            return Err(
                Diagnostic::new("the game has a file of this name", "rename yours")
                    .in_file(&display_name),
            );
        }
        if let Some(meant) = intended_name(name) {
            let fix = format!("rename it to {meant}");
            return Err(
                Diagnostic::new("the theme would not use a file of this name", fix)
                    .in_file(&display_name),
            );
        }
        if is_template(name) {
            self.templates
                .insert(name.clone(), Source::read(path, &display_name)?);
        } else {
            let asset = AssetSource::read(path, &display_name)?;
            // An unchanged copy of a built-in file is ignored, so that the minified original is
            // published.
            if !matches!(&asset, AssetSource::Code(source) if is_unchanged(name, &source.text)) {
                self.assets.insert(name.clone(), asset);
            }
        }
        Ok(())
    }
}

fn is_unchanged(name: &str, text: &str) -> bool {
    THEME.contains(&(name, text.as_bytes()))
}

fn is_template(name: &str) -> bool {
    name.ends_with(".html")
}

/// Returns the name that a file was surely meant to have, if only its case or a short `.htm` is
/// wrong.
fn intended_name(name: &str) -> Option<String> {
    let meant = match name.rsplit_once('.') {
        Some((stem, end)) if matches!(&*end.to_ascii_lowercase(), "htm" | "html") => {
            format!("{stem}.html")
        }
        _ => name.to_owned(),
    };
    let built_in = THEME
        .iter()
        .find(|(own, _)| own.eq_ignore_ascii_case(&meant));
    Some(built_in.map_or(meant, |(own, _)| (*own).to_owned())).filter(|meant| meant != name)
}
