//! The built-in theme's files, overridden one by one from a site's `templates/`.

use std::collections::BTreeMap;

use super::PREFIX;
use crate::assets::{self, Unpublished};
use crate::embedded::THEME;
use crate::fault::{Fault, Faults};
use crate::source::{Found, Source, TEMPLATES};

pub struct Files {
    /// By the name that Tera knows each by.
    pub templates: BTreeMap<String, Source>,
    pub assets: BTreeMap<String, Unpublished>,
    pub has_all_templates: bool,
}

impl Files {
    pub fn read(own_files: &[Found], faults: &mut Faults) -> Self {
        let mut files = Self {
            templates: BTreeMap::new(),
            assets: BTreeMap::new(),
            has_all_templates: true,
        };
        for &(name, bytes) in THEME.iter() {
            if is_template(name) {
                let name = format!("{PREFIX}{name}");
                files.templates.insert(
                    name.clone(),
                    Source::new(name, String::from_utf8_lossy(bytes)),
                );
            } else {
                files
                    .assets
                    .insert(name.to_owned(), Unpublished::built_in(name, bytes));
            }
        }
        for file in own_files {
            if let Err(fault) = files.add(file) {
                files.has_all_templates &= !is_template(&file.name);
                faults.push(fault);
            }
        }
        files
    }

    fn add(&mut self, Found { path, name }: &Found) -> Result<(), Fault> {
        let shown = format!("{TEMPLATES}/{name}");
        if assets::is_reserved(name) {
            return Err(
                Fault::new("the game has a file of this name", "rename yours").in_file(&shown),
            );
        }
        if let Some(meant) = meant_name(name) {
            let fix = format!("rename it to {meant}");
            return Err(
                Fault::new("the theme would not use a file of this name", fix).in_file(&shown),
            );
        }
        if is_template(name) {
            self.templates
                .insert(name.clone(), Source::read(path, &shown)?);
        } else {
            let asset = Unpublished::read(path, &shown)?;
            // The built-in one stands in for its own copy, since it is published compacted.
            if !matches!(&asset, Unpublished::Code(source) if is_unchanged(name, &source.text)) {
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

/// The name that a file was surely meant to have, if only its case or a short `.htm` is wrong.
fn meant_name(name: &str) -> Option<String> {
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
