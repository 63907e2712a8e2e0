//! Templates, and the assets that come with them.

mod depth;
mod explain;
mod files;
mod limits;
mod tags;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use tera::{Context, ErrorKind, Function, Kwargs, State, Tera, TeraResult, Value};

use self::files::Files;
use self::limits::Failure;
use crate::assets::{AssetSource, Assets};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::english::first_few;
use crate::source::{ListedFile, Source, TEMPLATES};
use crate::{html, memory};

/// Lets a site's template extend the one that it replaces.
const BUILT_IN_PREFIX: &str = "builtin/";
const PAGES_FUNCTION: &str = "pages";
/// For the values of one page's templates.
const MAX_MEMORY_MB: usize = 256;

pub struct Theme {
    /// `None` if a template is at fault.
    tera: Option<Tera>,
    /// By the name that Tera knows each by.
    templates: BTreeMap<String, Source>,
    own_names: Vec<String>,
    /// Once one page has met a limit, the others are spared the same wait.
    has_hit_limit: AtomicBool,
    /// What to report if a page takes too much memory. `None` if the templates are all ours.
    out_of_memory: Option<Diagnostic>,
    /// The ids in the templates, which headings must not take.
    pub ids: Vec<String>,
    pub assets: Assets,
}

impl Theme {
    /// `colors` is CSS to add to the end of `site.css`.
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
            own_names: own_files.iter().map(|file| file.name.clone()).collect(),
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

    /// Whether the site's `templates/` has this file.
    pub fn has_own(&self, name: &str) -> bool {
        self.own_names.iter().any(|own| own == name)
    }

    pub fn has_own_templates(&self) -> bool {
        self.templates
            .keys()
            .any(|name| !name.starts_with(BUILT_IN_PREFIX))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.templates
            .keys()
            .map(|name| name.trim_start_matches(BUILT_IN_PREFIX))
    }

    /// The site's templates first.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let of = |built_in| {
            self.templates
                .values()
                .filter(move |source| source.name.starts_with(BUILT_IN_PREFIX) == built_in)
        };
        of(false).chain(of(true))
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

    /// The HTML of the file `page`, whose own content is `content_size` bytes. There are no faults if the cause was
    /// reported before.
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

/// Tera cannot say which template it was in, so this names all that are the owner's.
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
    // Tera checks the names of functions as it compiles, which is before any page is read.
    tera.register_function(PAGES_FUNCTION, |_: Kwargs, _: &State<'_>| Value::none());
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
        // Errors have their true places only in the templates as written.
        let error = compile_as(str::to_owned).err().unwrap_or(error);
        // Tera stops at the first, so each template's syntax is tried alone.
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
