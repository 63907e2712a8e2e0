//! The files in `data/`, which templates and `table` blocks read. They are never published.
//!
//! A file is read only when something asks for it, so the folder may also hold another tool's
//! files. `sheet` parses CSV, and `Data::value` converts any format for templates.

mod sheet;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use tera::{TeraResult, Value};
use unicode_normalization::UnicodeNormalization;

pub use self::sheet::Sheet;
use crate::diagnostic::{Diagnostic, Diagnostics, nearest};
use crate::source::{self, DATA, ListedFile, Listing, Region, Selection, Source};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    Toml,
    Yaml,
    Json,
}

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        Some(match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            // Excel's "Unicode Text" is a table with tabs, in a `.txt` file.
            "csv" | "tsv" | "txt" => Self::Csv,
            "toml" => Self::Toml,
            "yaml" | "yml" => Self::Yaml,
            "json" => Self::Json,
            _ => return None,
        })
    }
}

/// Why a name does not lead to a data file. The caller knows where the name was written.
pub struct BadName {
    pub message: String,
    pub fix: String,
}

pub struct Data {
    root: PathBuf,
    selection: Selection,
    listing: OnceLock<Listing>,
    /// The value, or the error, of each file that a template has asked for.
    values: Mutex<HashMap<String, Result<Value, Diagnostic>>>,
}

impl Data {
    pub fn new(root: &Path, selection: Selection) -> Self {
        Self {
            root: root.to_owned(),
            selection,
            listing: OnceLock::new(),
            values: Mutex::default(),
        }
    }

    /// Returns the folder's files. One that cannot be listed is reported as missing if it is used,
    /// and otherwise does no harm.
    pub fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| {
            source::list_by_name(&self.root, DATA, &self.selection, &mut Diagnostics::new())
        })
    }

    /// Returns the folder, and its symbolic links if it has been listed.
    pub fn sources(&self) -> Vec<PathBuf> {
        let links = self.listing.get().map(|listing| listing.links.clone());
        [vec![self.root.join(DATA)], links.unwrap_or_default()].concat()
    }

    /// Finds a file by its path inside `data/`, which may also be written with `data/` in front.
    pub fn find(&self, written: &str) -> Result<(&ListedFile, Format), BadName> {
        let Listing {
            files, left_out, ..
        } = self.listing();
        let path: String = written.trim().replace('\\', "/").nfc().collect();
        let path = path.trim_start_matches("./").trim_start_matches('/');
        let name = path.strip_prefix(&format!("{DATA}/")).unwrap_or(path);
        let named = |name: &str| files.iter().find(|file| file.name == name);
        if let Some(file) = named(path).or_else(|| named(name)) {
            let format = Format::of(name).ok_or_else(|| BadName {
                message: format!("`{name}` is not a CSV, TOML, YAML or JSON file"),
                fix: "save it as one of those; in a spreadsheet, choose CSV UTF-8".to_owned(),
            });
            return Ok((file, format?));
        }
        let names = || files.iter().map(|file| file.name.as_str());
        let with_extension = names().find(|other| other.starts_with(&format!("{name}.")));
        let fix = match with_extension.or_else(|| nearest(name, names())) {
            _ if left_out.contains(&format!("{DATA}/{name}")) => {
                format!("its name marks it as private: write include = [\"{name}\"] in site.toml")
            }
            Some(near) => format!("did you mean \"{near}\"?"),
            None => format!("put the file in the folder {DATA}/, beside site.toml"),
        };
        let message = format!("{DATA}/ has no file `{name}`");
        Err(BadName { message, fix })
    }

    /// Returns a file's content for a template. A mistake in the file is kept for
    /// [`Self::errors`], since Tera's errors can only point into templates.
    pub fn value(&self, name: &str) -> TeraResult<Value> {
        let (file, format) = self.find(name).map_err(|BadName { message, fix }| {
            tera::Error::message(format!("{message}: {fix}"))
        })?;
        let mut values = self.values.lock().unwrap_or_else(PoisonError::into_inner);
        let value = values.entry(file.name.clone());
        let value = value.or_insert_with(|| parse(&read(file)?, format));
        value
            .clone()
            .map_err(|_| tera::Error::message(format!("{DATA}/{} has an error", file.name)))
    }

    /// Returns the errors in the files that templates asked for.
    pub fn errors(&self) -> Diagnostics {
        let values = self.values.lock().unwrap_or_else(PoisonError::into_inner);
        let errors = values.values().filter_map(|value| value.as_ref().err());
        errors.cloned().collect()
    }
}

pub fn read(file: &ListedFile) -> Result<Source, Diagnostic> {
    Source::read(&file.path, &format!("{DATA}/{}", file.name))
}

fn parse(source: &Source, format: Format) -> Result<Value, Diagnostic> {
    let whole = || Region::new(source, 0..source.text.len());
    let value = match format {
        Format::Csv => return Sheet::parse(source)?.to_records(source),
        Format::Toml => source::toml_value(whole())?,
        Format::Yaml => source::yaml_value(&whole())?,
        Format::Json => {
            serde_json::from_str(&source.text).map_err(|error| explain_json(&error, source))?
        }
    };
    Ok(Value::from_serializable(&value))
}

fn explain_json(error: &serde_json::Error, source: &Source) -> Diagnostic {
    let text = &source.text;
    let lines_above = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let at = text.floor_char_boundary(at);
    let message = error.to_string();
    source.error_at(
        at..at,
        message.split(" at line ").next().unwrap_or_default(),
        "write JSON: straight double quotes, no comments, and no comma after the last item",
    )
}
