//! Renders the owner's own blocks. Each is a template in `templates/blocks/`, and the block's keys
//! are its variables.

use std::ops::Range;

use tera::{Context, Value};

use super::{Blocks, Kind, table};
use crate::diagnostic::{Diagnostic, Diagnostics, is_near_miss};
use crate::source::{Fields, Region, Source, TEMPLATES};
use crate::theme::{BLOCKS_FOLDER, MAX_ADDED_MB, Theme};

/// Returns the name of each block in the theme, with its template's name.
fn all(theme: &Theme) -> impl Iterator<Item = (&str, &str)> {
    theme.names().filter_map(|template| {
        let name = template
            .strip_prefix(BLOCKS_FOLDER)?
            .strip_suffix(".html")?;
        Some((name, template))
    })
}

fn is_built_in(name: &str) -> bool {
    Kind::from_info_string(name).is_some() || name.eq_ignore_ascii_case(table::NAME)
}

/// Returns the template of the block that a fence's info string names.
pub(super) fn template_for<'a>(theme: &'a Theme, info: &str) -> Option<&'a str> {
    let tag = info
        .split_whitespace()
        .next()
        .filter(|tag| !is_built_in(tag))?;
    let found = all(theme).find(|(name, _)| name.eq_ignore_ascii_case(tag));
    found.map(|(_, template)| template)
}

/// Warns of each template that no fence can name. It is not an error, because another template may
/// include the file.
pub fn unusable_templates(theme: &Theme) -> impl Iterator<Item = Diagnostic> {
    all(theme).filter_map(|(name, template)| {
        let message = match name {
            _ if name.contains(char::is_whitespace) => {
                "a block's name cannot hold a space".to_owned()
            }
            _ if is_built_in(name) => {
                format!("`{name}` is a built-in block, which this file does not replace")
            }
            _ => return None,
        };
        let warning = Diagnostic::new(message, "to use it as a block, rename it").warning();
        Some(warning.in_file(&format!("{TEMPLATES}/{template}")))
    })
}

/// Warns of a code fence whose tag is nearly the name of an owner's block, or of a `table`.
pub(super) fn near_miss(
    theme: &Theme,
    info: &str,
    source: &Source,
    fence: Range<usize>,
) -> Option<Diagnostic> {
    let tag = info
        .split_whitespace()
        .next()
        .filter(|tag| !is_built_in(tag))?;
    let is_table =
        || is_near_miss(tag, table::NAME) && table::names_a_file(&source.text[fence.clone()]);
    let meant = all(theme)
        .map(|(name, _)| name)
        .find(|name| is_near_miss(tag, name));
    let meant = meant.or_else(|| is_table().then_some(table::NAME))?;
    let message = format!("there is no block `{tag}`, so this is published as code");
    let fix = format!("did you mean `{meant}`? If this is code, tag it `text`");
    Some(source.error_at(fence, message, fix).warning())
}

pub(super) fn render(
    blocks: &mut Blocks<'_>,
    info: &str,
    fields: &mut Fields<'_>,
    fence: Range<usize>,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    const MAX_BYTES: usize = MAX_ADDED_MB << 20;
    let (theme, page) = (blocks.site.theme, &blocks.page().source.name);
    let template = template_for(theme, info)?;
    let mut context = (blocks.site.variables_of)(blocks.index);
    for (key, value) in fields.take_unknown() {
        if !theme
            .own_sources()
            .any(|source| source.text.contains(&key.value))
        {
            let message = format!("{TEMPLATES}/{template} does not use `{}`", key.value);
            let warning = Diagnostic::new(message, "correct the key, or remove it").warning();
            fields.report(warning, key.span);
        }
        context.insert_value(key.value, Value::from_serializable(&value));
    }
    if fields.syntax_error().is_some() || blocks.custom_bytes > MAX_BYTES {
        return None;
    }
    let html = theme.render(template, page, &context, 0).map_err(|errors| {
        if !errors.is_empty() {
            let message = format!("{TEMPLATES}/{template} fails for this block");
            let fix = "see the error in the template, and check that the block has the keys that it needs";
            fields.report(Diagnostic::new(message, fix), fence.clone());
        }
        diagnostics.extend(errors.into_iter().map(|error| error.with_page(page)));
    });
    let html = html.ok()?;
    blocks.custom_bytes += html.len();
    if blocks.custom_bytes > MAX_BYTES {
        let message =
            format!("this page's blocks are past the limit of {MAX_ADDED_MB} MB added to a page");
        fields.report(
            Diagnostic::new(message, "spread them over several pages"),
            fence,
        );
        return None;
    }
    Some(html)
}

/// Renders a fence of an unpublished page, if it is an owner's block, to learn which files it names.
/// Errors are dropped, as all of a draft's are.
pub fn render_for_draft(
    theme: &Theme,
    info: &str,
    body: Region<'_>,
    mut context: Context,
) -> Option<String> {
    let (template, page) = (template_for(theme, info)?, &body.source.name);
    for (key, value) in Fields::toml(body).take_unknown() {
        context.insert_value(key.value, Value::from_serializable(&value));
    }
    theme.render(template, page, &context, 0).ok()
}
