//! `site-gen analyse`.

use std::io::{BufRead, Read};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use game::Level;

use super::given;
use crate::analyst::{Analyst, Answer, read_position};
use crate::fault::{Fault, Faults};
use crate::terminal;

/// Far above the longest position, which is under a kilobyte.
const LONGEST_INPUT: u64 = 64 * 1024;

#[derive(clap::Args)]
pub struct Analyse {
    /// Columns x rows, then the lines in the order played: "4x4 a1b1 b2b3". Or a picture, a
    /// position link or a Little Golem record [default: read standard input]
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
    pub fn run(self) -> Result<(), Faults> {
        let mut analyst = Analyst::new(self.level, self.seed, self.time_ms, self.threads.into());
        let cannot_read = |error| Fault::io("read", "standard input".as_ref(), &error);
        if self.json && self.position.is_empty() {
            while let Some(text) = next_line().map_err(cannot_read)? {
                let answer = text.map_or_else(
                    |error| Answer::Error { error },
                    |text| analyst.answer(&text),
                );
                if !say_json(&answer)? {
                    break;
                }
            }
            return Ok(());
        }
        let text = given::text(&self.position)?;
        if self.json {
            say_json(&analyst.answer(&text))?;
        }
        let position = read_position(&text).unwrap_or_else(|fault| given::refuse(&fault));
        if !self.json {
            terminal::say(&analyst.describe(&position))?;
        }
        Ok(())
    }
}

fn say_json(answer: &Answer) -> Result<bool, Fault> {
    terminal::say(&serde_json::to_string(answer).unwrap_or_default())
}

/// The next line of standard input, or why it cannot be a position. `None` at the end.
fn next_line() -> std::io::Result<Option<Result<String, String>>> {
    let (mut input, mut bytes) = (std::io::stdin().lock(), Vec::new());
    let length = input
        .by_ref()
        .take(LONGEST_INPUT)
        .read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_INPUT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(
            "this line is too long to be a position".to_owned()
        )));
    }
    Ok((length > 0)
        .then(|| String::from_utf8(bytes).map_err(|_| "this line is not UTF-8".to_owned())))
}
