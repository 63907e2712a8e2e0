//! The theme: Tera templates, and the assets that come with them.
//!
//! `files` reads the theme. `depth` and `limits` stop templates that would never finish, using the
//! tokenizer in `tags`. `explain` turns Tera's errors into diagnostics.

mod depth;
mod explain;
mod files;
mod limits;
mod tags;

use std::collections::BTreeMap;
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use tera::{Context, ErrorKind, Function, Kwargs, State, Tera, TeraResult, Value};

use self::files::Files;
use self::limits::Failure;
pub use self::limits::MAX_ADDED_MB;
use crate::assets::{AssetSource, Assets};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::embedded::THEME;
use crate::english::first_few;
use crate::source::{ListedFile, Source, TEMPLATES};
use crate::{html, memory};

/// The prefix of the built-in templates' names. It lets a site's template extend the one that it
/// replaces.
const BUILT_IN_PREFIX: &str = "builtin/";
/// The folder in `templates/` that holds the owner's own blocks.
pub const BLOCKS_FOLDER: &str = "blocks/";
const PAGES_FUNCTION: &str = "pages";
const DATA_FUNCTION: &str = "data";
/// The memory that the templates may use while rendering one page.
const MAX_MEMORY_MB: usize = 256;

pub struct Theme {
    /// The compiled templates, or `None` if any template has an error.
    tera: Option<Tera>,
    /// The templates' sources, by the names that Tera knows them by.
    templates: BTreeMap<String, Source>,
    own_files: Vec<ListedFile>,
    /// Whether a page has hit a limit. The remaining pages then skip their templates, to avoid the
    /// same wait.
    has_hit_limit: AtomicBool,
    /// The error to report if a page takes too much memory. It is `None` if all templates are built
    /// in.
    out_of_memory: Option<Diagnostic>,
    /// The ids in the templates, which headings must not take.
    pub ids: Vec<String>,
    pub assets: Assets,
}

impl Theme {
    /// Loads and compiles the theme. `colors` is CSS to add to the end of `site.css`.
    pub fn load(own_files: &[ListedFile], colors: &str, diagnostics: &mut Diagnostics) -> Self {
        let Files {
            templates,
            mut assets,
            has_all_templates,
        } = Files::read(own_files, diagnostics);
        if let Some(AssetSource::Code(stylesheet)) = assets.get_mut("site.css") {
            stylesheet.text += colors;
        }
        let tera = compile(&templates)
            .map_err(|found| diagnostics.extend(found))
            .ok()
            .filter(|_| has_all_templates);
        let ids = templates
            .values()
            .flat_map(|source| html::scan(&source.text).ids)
            .collect();
        Self {
            tera,
            out_of_memory: out_of_memory(&templates),
            templates,
            own_files: own_files.to_vec(),
            has_hit_limit: AtomicBool::new(false),
            ids,
            assets: Assets::new(&assets, diagnostics),
        }
    }

    pub fn has(&self, template: &str) -> bool {
        self.templates.contains_key(template)
            || self
                .templates
                .contains_key(&format!("{BUILT_IN_PREFIX}{template}"))
    }

    /// Returns whether the site's `templates/` has this file, other than as the copy that
    /// `init --theme` wrote.
    pub fn has_changed(&self, name: &str) -> bool {
        let own = self.own_files.iter().find(|file| file.name == name);
        let built_in = THEME.iter().find(|(other, _)| *other == name);
        own.is_some_and(|own| {
            built_in.is_none_or(|(_, bytes)| !fs::read(&own.path).is_ok_and(|own| own == *bytes))
        })
    }

    /// Returns whether the site has templates for whole pages, or for parts of them.
    pub fn has_own_templates(&self) -> bool {
        self.templates
            .keys()
            .any(|name| !name.starts_with(BUILT_IN_PREFIX) && !name.starts_with(BLOCKS_FOLDER))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.templates
            .keys()
            .map(|name| name.trim_start_matches(BUILT_IN_PREFIX))
    }

    /// Returns the templates' sources, with the site's own before the built-in ones.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let of = |built_in| {
            self.templates
                .values()
                .filter(move |source| source.name.starts_with(BUILT_IN_PREFIX) == built_in)
        };
        of(false).chain(of(true))
    }

    pub fn own_sources(&self) -> impl Iterator<Item = &Source> {
        self.sources()
            .take_while(|source| !source.name.starts_with(BUILT_IN_PREFIX))
    }

    pub fn set_global(&mut self, name: &'static str, value: &impl serde::Serialize) {
        if let Some(tera) = &mut self.tera {
            tera.global_context().insert(name, value);
        }
    }

    pub fn set_pages_function(&mut self, pages: impl Function<TeraResult<Value>>) {
        if let Some(tera) = &mut self.tera {
            tera.register_function(PAGES_FUNCTION, pages);
        }
    }

    pub fn set_data_function(&mut self, data: impl Function<TeraResult<Value>>) {
        if let Some(tera) = &mut self.tera {
            tera.register_function(DATA_FUNCTION, data);
        }
    }

    /// Renders `template` for the file `page`, whose own content is `content_size` bytes. The list
    /// of errors is empty if the cause has already been reported.
    pub fn render(
        &self,
        template: &str,
        page: &str,
        context: &Context,
        content_size: usize,
    ) -> Result<String, Diagnostics> {
        let tera = self
            .tera
            .as_ref()
            .filter(|_| !self.has_hit_limit.load(Ordering::Relaxed));
        let tera = tera.ok_or_else(Diagnostics::new)?;
        let render = || limits::render(tera, template, context, content_size);
        let rendered = match &self.out_of_memory {
            Some(diagnostic) => memory::with_limit(
                MAX_MEMORY_MB << 20,
                diagnostic.clone().with_page(page),
                render,
            ),
            None => render(),
        };
        let limit_error = match rendered {
            Ok(html) => return Ok(html),
            Err(Failure::Other(error)) => return Err(explain::error(&error, &self.templates)),
            Err(Failure::TooManyIterations(error)) => {
                explain::too_many_iterations(&error, &self.templates)
            }
            Err(Failure::TooLarge) => Diagnostic::new(
                format!(
                    "{template} is past the limit of {} MB added to a page",
                    limits::MAX_ADDED_MB
                ),
                "look for a loop that prints too much",
            ),
        };
        self.has_hit_limit.store(true, Ordering::Relaxed);
        Err(limit_error.into())
    }
}

/// Returns the error for a template that takes too much memory. Tera cannot say which template it
/// was in, so the error names all of the owner's.
fn out_of_memory(templates: &BTreeMap<String, Source>) -> Option<Diagnostic> {
    let own = templates
        .iter()
        .filter(|(name, _)| !name.starts_with(BUILT_IN_PREFIX));
    let files: Vec<_> = own.map(|(_, source)| source.name.as_str()).collect();
    let message =
        format!("a template is past the limit of {MAX_MEMORY_MB} MB of memory for a page");
    let fix = format!(
        "look for a text or a list that keeps growing, in {}",
        first_few(&files)
    );
    Some(Diagnostic::new(message, fix).in_file(match files[..] {
        [] => return None,
        [only] => only,
        _ => TEMPLATES,
    }))
}

fn new_tera() -> Tera {
    let mut tera = Tera::new();
    limits::register(&mut tera);
    // Tera checks the names of functions as it compiles, which is before any page is read, so these
    // placeholders are registered until the real functions are.
    for name in [PAGES_FUNCTION, DATA_FUNCTION] {
        tera.register_function(name, |_: Kwargs, _: &State<'_>| Value::none());
    }
    tera
}

fn compile(templates: &BTreeMap<String, Source>) -> Result<Tera, Diagnostics> {
    let too_deep = depth::check(templates);
    if !too_deep.is_empty() {
        return Err(too_deep);
    }
    let compile_as = |prepare: fn(&str) -> String| {
        let mut tera = new_tera();
        tera.set_fallback_prefixes([BUILT_IN_PREFIX])?;
        tera.add_raw_templates(
            templates
                .iter()
                .map(|(name, source)| (name, prepare(&source.text))),
        )?;
        Ok::<_, tera::Error>(tera)
    };
    compile_as(limits::instrument).map_err(|error| {
        // The templates are compiled again as written, because only then do errors have the right
        // locations.
        let error = compile_as(str::to_owned).err().unwrap_or(error);
        // Tera stops at the first error, so each template's syntax is checked on its own.
        let alone = templates
            .iter()
            .filter_map(|(name, source)| new_tera().add_raw_template(name, &source.text).err());
        let mut errors: Vec<_> = alone
            .filter(|error| matches!(error.kind(), ErrorKind::SyntaxError(_)))
            .collect();
        if errors.is_empty() {
            errors.push(error);
        }
        errors
            .iter()
            .flat_map(|error| explain::error(error, templates))
            .collect()
    })
}
