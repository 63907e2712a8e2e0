//! Renders the `table` block: a CSV file from `data/`.

use game::site::{RichText, table_caption_html};

use super::Blocks;
use crate::data::{self, BadName, Format, Sheet};
use crate::diagnostic::{Diagnostic, Diagnostics, nearest};
use crate::english::first_few;
use crate::html::escape;
use crate::source::{Fields, Spanned};

pub(super) const NAME: &str = "table";

/// Returns whether a fence's text names a file, even with a mistake. A fence tagged `table` that
/// does not is ordinary code.
pub(super) fn names_a_file(fence: &str) -> bool {
    fence.lines().any(|line| {
        let Some((key, value)) = line.split_once(['=', ':']) else {
            return false;
        };
        let key = key.trim_matches(|c: char| c == '>' || c.is_whitespace());
        let value = value.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_csv = Format::of(value) == Some(Format::Csv);
        key == "file" && line.contains('=') || is_csv && key.chars().all(char::is_alphabetic)
    })
}

pub(super) fn render(
    blocks: &mut Blocks<'_>,
    fields: &mut Fields<'_>,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    fields.require("file", "\"results.csv\"");
    let (name, caption) = (fields.text("file"), blocks.rich_text(fields, "caption"));
    let chosen = fields.list::<String>("columns", "[\"Name\", \"Points\"]");
    let found = blocks.site.data.find(&name?);
    let (file, format) = found
        .map_err(|BadName { message, fix }| fields.reject("file", message, fix))
        .ok()?;
    if format != Format::Csv {
        let fix = "save it as CSV, or show it with a block of your own in templates/blocks/";
        fields.reject("file", "a `table` shows only CSV", fix);
        return None;
    }
    let sheet = data::read(file).and_then(|source| Sheet::parse(&source));
    let sheet = sheet.map_err(|error| diagnostics.push(error)).ok()?;
    let columns: Vec<_> = match chosen {
        Some(names) if names.is_empty() => {
            fields.reject(
                "columns",
                "no column is named",
                "name some, or remove the key",
            );
            return None;
        }
        Some(names) => names
            .into_iter()
            .filter_map(|name| find_column(&sheet, name, fields))
            .collect(),
        None => (0..sheet.header.len()).collect(),
    };
    blocks.needs.stylesheets.insert("table.css");
    let caption = caption.unwrap_or_else(|| sheet.title.clone().into());
    Some(to_html(&sheet, &columns, &caption))
}

fn find_column(sheet: &Sheet, name: Spanned<String>, fields: &mut Fields<'_>) -> Option<usize> {
    let column = sheet
        .header
        .iter()
        .position(|other| other == name.value.trim());
    if column.is_none() {
        let fix = match nearest(&name.value, sheet.header.iter().map(String::as_str)) {
            Some(near) => format!("did you mean \"{near}\"?"),
            None => format!("choose among {}", first_few(&sheet.header)),
        };
        let message = format!("the file has no column `{}`", name.value);
        fields.report(Diagnostic::new(message, fix), name.span);
    }
    column
}

fn to_html(sheet: &Sheet, columns: &[usize], caption: &RichText) -> String {
    let text = |cell: &str| escape(cell).replace('\n', "<br>");
    let class = |&column: &usize| {
        if sheet.is_numeric(column) {
            " class=\"right\""
        } else {
            ""
        }
    };
    let classes: Vec<_> = columns.iter().map(class).collect();
    let row = |cells: &[String], tag: &str| {
        let cell = |(&column, class): (&usize, &&str)| {
            // An empty heading would be announced as if it named its column.
            let tag = if cells[column].is_empty() { "td" } else { tag };
            format!("<{tag}{class}>{}</{tag}>", text(&cells[column]))
        };
        let cells: String = columns.iter().zip(&classes).map(cell).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let caption = match caption.plain.is_empty() {
        true => String::new(),
        false => table_caption_html(caption),
    };
    let body: String = sheet.rows.iter().map(|cells| row(cells, "td")).collect();
    // The wrapper is focusable, so that the keyboard can scroll a wide table.
    format!(
        "<div class=\"table data-table\" tabindex=\"0\"><table>{caption}<thead>{}</thead><tbody>\n{body}</tbody></table></div>",
        row(&sheet.header, "th")
    )
}
