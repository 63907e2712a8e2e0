//! Parses CSV as spreadsheets save it: with any of their separators, and with the titles, empty
//! rows and empty columns that surround a table.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Serialize, Serializer};
use tera::Value;

use crate::diagnostic::Diagnostic;
use crate::english::count;
use crate::source::Source;

const MAX_CELLS: usize = 1_000_000;
/// The earlier separator wins a tie, because a cell is likeliest to hold a comma of its own.
const SEPARATORS: [u8; 3] = *b"\t;,";
const ROWS_TO_SAMPLE: usize = 100;
/// A row that is added after the file's own. It is swallowed if a quote is never closed, which the
/// parser does not report.
const LAST_ROW: &str = "\0";

/// A table of text, in which every row is as long as the header.
pub struct Sheet {
    /// The text of any title rows above the header.
    pub title: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    header_line: Range<usize>,
}

struct Row {
    cells: Vec<String>,
    /// The span of the row's first line.
    line: Range<usize>,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

impl Sheet {
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let mut rows = read_rows(source)?;
        rows.retain(|row| row.filled().next().is_some());
        let titles: Vec<_> = rows.drain(..count_titles(&rows)).collect();
        let Some(header) = rows.first() else {
            let fix = "write the columns' names on its first line";
            return Err(Diagnostic::new("this file is empty", fix).in_file(&source.name));
        };
        let (width, header_line) = (header.cells.len(), header.line.clone());
        let is_too_long = |row: &&Row| row.cells.iter().skip(width).any(|cell| !cell.is_empty());
        if let Some(row) = rows.iter().find(is_too_long) {
            let message = format!(
                "this row has {} cells, but the header has {}",
                row.cells.len(),
                count(width, "cell", "cells")
            );
            let fix = "put \"double quotes\" around a cell that holds the separator, or name every column in the first row";
            return Err(source.error_at(row.line.clone(), message, fix));
        }
        if width.saturating_mul(rows.len()) > MAX_CELLS {
            return Err(too_large(source));
        }
        let is_filled =
            |row: &Row, column: usize| row.cells.get(column).is_some_and(|cell| !cell.is_empty());
        let columns: Vec<_> = (0..width)
            .filter(|&column| rows.iter().any(|row| is_filled(row, column)))
            .collect();
        let mut rows = rows.into_iter().map(|mut row| {
            row.cells.resize(width, String::new());
            let cells = columns
                .iter()
                .map(|&column| std::mem::take(&mut row.cells[column]));
            cells.collect()
        });
        let titles: Vec<_> = titles.iter().flat_map(Row::filled).cloned().collect();
        Ok(Self {
            title: titles.join("\n"),
            header: rows.next().unwrap_or_default(),
            rows: rows.collect(),
            header_line,
        })
    }

    /// Returns the rows for a template, each as a map from the columns' names to its cells. A
    /// column with no name goes by its number.
    pub fn to_records(&self, source: &Source) -> Result<Value, Diagnostic> {
        let name = |(name, number): (&String, usize)| match name.is_empty() {
            true => number.to_string(),
            false => name.clone(),
        };
        let names: Vec<_> = self.header.iter().zip(1..).map(name).collect();
        let mut seen = HashSet::new();
        if let Some(name) = names.iter().find(|name| !seen.insert(*name)) {
            let message = format!("two columns are named `{name}`");
            let fix = "rename one, so that a template can tell them apart";
            return Err(source.error_at(self.header_line.clone(), message, fix));
        }
        let records: Vec<_> = self.rows.iter().map(|row| Record(&names, row)).collect();
        Ok(Value::from_serializable(&records))
    }

    /// Returns whether most of a column's values are numbers. A few may be words, such as `absent`.
    pub fn is_numeric(&self, column: usize) -> bool {
        let cells = self.rows.iter().map(|row| row[column].as_str());
        let filled = cells.filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"));
        2 * filled.clone().filter(|cell| is_number(cell)).count() > filled.count()
    }
}

/// The columns' names and a row's cells, which are serialized as a map in the columns' order.
struct Record<'a>(&'a [String], &'a [String]);

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(self.1))
    }
}

/// Returns whether a cell looks like a number in any locale, such as `-1.234,50 €` or `12%`.
fn is_number(cell: &str) -> bool {
    let digits = cell.trim_matches(|c: char| c.is_whitespace() || "+-−±()%‰$€£¥₹°".contains(c));
    let is_plain =
        (digits.chars()).all(|c| c.is_numeric() || c.is_whitespace() || ".,'’".contains(c));
    let has_exponent = || digits.replace(',', ".").parse::<f64>().is_ok();
    digits.contains(char::is_numeric) && (is_plain || has_exponent())
}

/// Counts the rows above the header. Each has one cell, and the row below them could be a header.
fn count_titles(rows: &[Row]) -> usize {
    let Some(titles) = rows.iter().position(|row| row.filled().count() > 1) else {
        return 0;
    };
    let header = &rows[titles];
    let first_column = header.cells.iter().position(|cell| !cell.is_empty());
    let is_title = |row: &Row| {
        // A single column of names such as `Lovelace, Ada` must not pass for a title and a table.
        let is_in_table = row.cells.len() > 1 || header.cells.len() > 2;
        is_in_table && row.cells.iter().position(|cell| !cell.is_empty()) <= first_column
    };
    match rows[..titles].iter().all(is_title) && could_be_header(header) {
        true => titles,
        false => 0,
    }
}

/// Returns whether a row's numbers, if it has any, count up as rounds or years do.
fn could_be_header(row: &Row) -> bool {
    let numbers = row.filled().filter(|cell| is_number(cell));
    let numbers: Option<Vec<u16>> = numbers.map(|cell| cell.parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        let counts_up = |&[one, next]: &[u16; 2]| next.checked_sub(one) == Some(1);
        numbers.len() != 1 && numbers.array_windows().all(counts_up)
    })
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// Returns the separator, and where the rows start. Excel's `sep=;` line may name it. Otherwise it
/// is the one that splits the most rows.
fn find_separator(text: &str) -> (u8, usize) {
    let first_line = text.lines().next().unwrap_or_default();
    if let Some((key, named)) = first_line.trim_start_matches('"').split_once('=')
        && key.eq_ignore_ascii_case("sep")
        && let Some(separator) = named.bytes().next().filter(u8::is_ascii)
    {
        return (separator, first_line.len());
    }
    let rows_split = |separator: &u8| {
        let sample = reader(text, *separator)
            .into_byte_records()
            .take(ROWS_TO_SAMPLE);
        sample.flatten().filter(|row| row.len() > 1).count()
    };
    let best = SEPARATORS.into_iter().rev().max_by_key(rows_split);
    (best.unwrap_or(b','), 0)
}

fn read_rows(source: &Source) -> Result<Vec<Row>, Diagnostic> {
    let (separator, start) = find_separator(&source.text);
    let text = format!("{}\n{LAST_ROW}", &source.text[start..]);
    let (mut rows, mut cells) = (Vec::new(), 0);
    // Reading cannot fail, since the text is in memory, is UTF-8, and may have rows of any length.
    for record in reader(&text, separator).records().flatten() {
        cells += record.len();
        if cells > MAX_CELLS + 1 {
            return Err(too_large(source));
        }
        let at = start
            + record
                .position()
                .map_or(0, |position| position.byte() as usize);
        let rest = source
            .text
            .get(at..)
            .unwrap_or_default()
            .trim_start_matches('\n');
        let at = source.text.len() - rest.len();
        rows.push(Row {
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
            line: at..at + rest.find('\n').unwrap_or(rest.len()),
        });
    }
    match rows.pop() {
        Some(last) if last.cells != [LAST_ROW] => Err(source.error_at(
            last.line,
            "a quote in this row is never closed",
            "end the cell with \", and write a quote inside it as \"\"",
        )),
        _ => Ok(rows),
    }
}

fn too_large(source: &Source) -> Diagnostic {
    let message = format!(
        "this file is over the limit of {} million cells",
        MAX_CELLS / 1_000_000
    );
    Diagnostic::new(message, "split it into smaller files").in_file(&source.name)
}
