//! `site-gen analyse`: prints the computer's move for a position, or for each line of standard
//! input.

use std::io::{BufRead, BufReader, Read};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytesBuilder;
use game::Level;

use super::position_input;
use crate::analyser::{Analyser, Budget, Reply, read_position};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::terminal;

/// This is far above the longest position, which is under a kilobyte.
const MAX_LINE_BYTES: u64 = 64 * 1024;
const HEADER_ONLY_ERROR: &str = "this is a header of a Little Golem record: its turns get the move";

#[derive(clap::Args)]
pub struct Analyse {
    /// Columns x rows, then the lines in the order played: "4x4 a1b1 b2b3". Or a picture, a
    /// position link, a Little Golem record, or a file that holds any of those [default: read standard input]
    position: Vec<String>,
    /// How the computer plays
    #[arg(long, default_value = "expert", ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Decides between equally good lines
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most time to think about a position
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u64,
    /// Limit each search to N positions, not by time, for the same answer on every machine
    #[arg(long, value_name = "N", conflicts_with = "time_ms")]
    nodes: Option<u64>,
    /// How many cores Expert may use
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Answer in JSON. With no position, answer each line of standard input
    #[arg(long)]
    json: bool,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::all().map(Level::key))
        .try_map(|key| Level::from_key(&key.to_lowercase()).ok_or("unknown level"))
}

impl Analyse {
    pub fn run(self) -> Result<(), Diagnostics> {
        let budget = self
            .nodes
            .map_or(Budget::from_ms(self.time_ms), Budget::Nodes);
        let mut analyser = Analyser::new(self.level, self.seed, budget, self.threads.into());
        if self.json && self.position.is_empty() {
            return Ok(reply_to_each_line(&mut analyser)?);
        }
        let text = position_input::read(&self.position)?;
        if self.json {
            print_json(&match is_header(&text) {
                true => header_reply(),
                false => analyser.reply(&text),
            })?;
        }
        if self.json && is_header(&text) {
            position_input::exit_with_usage_error(HEADER_ONLY_ERROR);
        }
        let position = read_position(&text)
            .unwrap_or_else(|error| position_input::exit_with_usage_error(&error));
        if !self.json {
            terminal::print(&analyser.describe(&position))?;
        }
        Ok(())
    }
}

fn reply_to_each_line(analyser: &mut Analyser) -> Result<(), Diagnostic> {
    let cannot_read = |error| Diagnostic::io("read", "standard input".as_ref(), &error);
    // This decodes UTF-16 as it streams. UTF-8 passes through unchanged, so that an invalid line
    // can be reported.
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(std::io::stdin().lock());
    let mut input = BufReader::new(decoded);
    let mut record = GolemRecord::default();
    while let Some(line) = next_line(&mut input).map_err(cannot_read)? {
        let reply = match line.map(|line| record.position_at(line)) {
            Ok(Some(position)) => analyser.reply(&position),
            Ok(None) => header_reply(),
            Err(error) => Reply::Error { error },
        };
        if !print_json(&reply)? {
            break;
        }
    }
    Ok(())
}

/// A game record from the Little Golem website, which arrives a line at a time. Its headers give
/// the size of the board that the later turns are played on.
#[derive(Default)]
struct GolemRecord {
    headers: String,
    turns: String,
}

impl GolemRecord {
    /// Adds `line` to the record. Returns the text of the position after it, or `None` for a
    /// header.
    fn position_at(&mut self, line: String) -> Option<String> {
        if !self.headers.is_empty() && line.trim_start().starts_with(';') {
            self.turns += &line;
            return Some(format!("{}{}", self.headers, self.turns));
        }
        let is_among_headers =
            self.turns.is_empty() && (is_header(&line) || line.trim().is_empty());
        if !is_among_headers || self.headers.len() as u64 > MAX_LINE_BYTES {
            *self = Self::default();
        }
        if !is_header(&line) {
            return Some(line);
        }
        self.headers += &line;
        None
    }
}

/// Returns whether `text` is a single header line, such as `[Size "5"]`.
fn is_header(text: &str) -> bool {
    let line = text.trim();
    let has_turns = line
        .rsplit('"')
        .next()
        .is_some_and(|rest| rest.contains(';'));
    line.starts_with('[') && !has_turns && !line.contains('\n')
}

fn header_reply() -> Reply {
    Reply::Error {
        error: HEADER_ONLY_ERROR.to_owned(),
    }
}

fn print_json(reply: &Reply) -> Result<bool, Diagnostic> {
    terminal::print(&serde_json::to_string(reply).unwrap_or_default())
}

/// Reads the next line, or the reason that it cannot be a position. Returns `None` at the end of
/// the input.
fn next_line(input: &mut impl BufRead) -> std::io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    let length = input
        .by_ref()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(
            "this line is too long to be a position".to_owned()
        )));
    }
    // Concatenated files each keep their byte order mark, so any line may have one.
    let line = String::from_utf8(bytes).map(|line| line.replace('\u{feff}', ""));
    Ok((length > 0).then(|| line.map_err(|_| "this line is not UTF-8".to_owned())))
}
