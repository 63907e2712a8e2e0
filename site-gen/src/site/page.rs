//! One Markdown file: its front matter and its rendered content.

use serde_json::{Map, Value};

use crate::blocks::{Blocks, Needs, Surroundings};
use crate::fault::{Faults, nearest};
use crate::markdown::{self, Rendered, faq};
use crate::route;
use crate::source::front_matter::{self, Split, Syntax, Unclosed};
use crate::source::{CONTENT, Fields, Found, Source};
use crate::theme::Theme;

const DEFAULT_TEMPLATE: &str = "page.html";

pub struct Page {
    pub source: Source,
    /// Where the Markdown starts in the source.
    pub body: usize,
    pub output: String,
    pub title: String,
    pub description: String,
    /// Its place in the navigation, if it has one.
    pub nav: Option<i64>,
    pub footer: Option<i64>,
    pub nav_title: Option<String>,
    pub template: String,
    pub extra: Map<String, Value>,
    pub content: Rendered,
    pub json_ld: Option<String>,
    pub needs: Needs,
}

impl Page {
    pub fn read(file: &Found, site: &Surroundings<'_>, theme: &Theme, faults: &mut Faults) -> Option<Self> {
        let source = Source::read(&file.path, &format!("{CONTENT}/{}", file.name));
        Some(Self::parse(source.map_err(|fault| faults.push(fault)).ok()?, site, theme, faults))
    }

    pub fn default_not_found(site: &Surroundings<'_>, theme: &Theme, has_home: bool) -> Self {
        let onward = if has_home { " Try the [home page](/)." } else { "" };
        let text =
            format!("+++\ntitle = \"Page not found\"\n+++\nThere is no page at this address.{onward}\n");
        Self::parse(Source::new(format!("{CONTENT}/404.md"), text), site, theme, &mut Faults::new())
    }

    /// Its path inside `content/`.
    pub fn name(&self) -> &str {
        &self.source.name[CONTENT.len() + 1..]
    }

    /// A page with faults is still a page, so that its links are checked and links to it are not blamed.
    fn parse(source: Source, site: &Surroundings<'_>, theme: &Theme, faults: &mut Faults) -> Self {
        let name = &source.name[CONTENT.len() + 1..];
        let output = route::output_of(name);
        let Split { front_matter, body } =
            front_matter::split(&source.text).unwrap_or_else(|Unclosed(opening)| {
                let fix = format!("end it with a line of {}", source.text[opening.clone()].trim());
                faults.push(source.fault(opening, "the front matter is never closed", fix));
                Split { front_matter: None, body: 0 }
            });
        let mut fields = match front_matter {
            Some((Syntax::Yaml, span)) => Fields::yaml(source.region(span)),
            other => Fields::toml(source.region(other.map_or(0..0, |(_, span)| span))),
        };
        let mut blocks = Blocks::new(site, &output);
        let mut content = markdown::render(&source, body, &theme.ids, &mut blocks, faults);
        let untitled = || match route::file_name(route::folder(&output).trim_end_matches('/')) {
            "" => site.config.title.clone(),
            folder => folder.to_owned(),
        };
        let title = fields.title().or(content.first_heading.take()).unwrap_or_else(untitled);
        let description = fields.text("description").unwrap_or_default();
        let (nav, footer) = (place(&mut fields, "nav"), place(&mut fields, "footer"));
        let (nav_title, template, extra) =
            (fields.text("nav_title"), template(&mut fields, theme), fields.extra());
        let is_faq = fields.get("faq", "true").unwrap_or(output.eq_ignore_ascii_case("faq/index.html"));
        fields.finish(faults);
        let (json_ld, needs) = (is_faq.then(|| faq::json_ld(&source, body)).flatten(), blocks.needs());
        Self {
            source,
            body,
            output,
            title,
            description,
            nav,
            footer,
            nav_title,
            template,
            extra,
            content,
            json_ld,
            needs,
        }
    }
}

/// A number gives the order; `true` comes after all numbers.
fn place(fields: &mut Fields<'_>, key: &'static str) -> Option<i64> {
    match fields.get(key, "1")? {
        Value::Bool(listed) => listed.then_some(i64::MAX),
        other => other.as_i64().or_else(|| {
            fields.refuse(
                key,
                format!("`{key}` is not a whole number"),
                "give the page's place, such as 1, with no quotes",
            );
            None
        }),
    }
}

fn template(fields: &mut Fields<'_>, theme: &Theme) -> String {
    match fields.text("template") {
        Some(name) if theme.has(&name) => return name,
        Some(name) => {
            let name_of_file = format!("{}.html", name.trim_end_matches(".html"));
            let fix = nearest(&name_of_file, theme.names())
                .map_or(format!("add templates/{name_of_file}"), |near| format!("did you mean `{near}`?"));
            fields.refuse("template", format!("there is no template `{name}`"), fix);
        }
        None => {}
    }
    DEFAULT_TEMPLATE.to_owned()
}
