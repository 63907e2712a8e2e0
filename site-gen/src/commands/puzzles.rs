//! `site-gen puzzles`: generates puzzles, and prints them as a Markdown page.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use game::Size;
use game::site::{self, Difficulty, GeneratedPuzzle, PuzzleGenerator, Theme, messages};
use serde_json::json;

use super::locale_args::LocaleArgs;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::english;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Puzzles {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,
    /// By which of the computer's levels can solve them [default: a mixture]
    #[arg(long, ignore_case = true, value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
    /// The idea that they turn on, such as double-deal [default: a mixture]
    #[arg(long, value_parser = parse_theme)]
    theme: Option<Theme>,
    /// Columns x rows, such as 4x4 [default: 3x3 to 5x5]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// The same one gives the same page
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    locale: LocaleArgs,
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::key))
        .try_map(|key| Difficulty::from_key(&key.to_lowercase()).ok_or("unknown difficulty"))
}

/// Parses a theme's key, or its name as a page shows it, such as `Long chain rule`.
fn parse_theme(name: &str) -> Result<Theme, String> {
    Theme::from_key(&name.trim().to_lowercase().replace(' ', "-")).ok_or_else(|| {
        format!(
            "the themes are {}",
            english::list(Theme::ALL.map(Theme::key))
        )
    })
}

fn parse_size(text: &str) -> Result<Size, String> {
    let size = text.parse::<Size>().map_err(|error| error.to_string())?;
    let most = PuzzleGenerator::MAX_BOXES;
    if size.columns() * size.rows() > most {
        return Err(format!("puzzles are made on boards of up to {most} boxes"));
    }
    Ok(size)
}

impl Puzzles {
    pub fn run(self) -> Result<(), Diagnostics> {
        self.locale.with_locale(|| self.print())?
    }

    fn print(&self) -> Result<(), Diagnostics> {
        let count = usize::from(self.count);
        let progress = Progress::new("Found", count);
        let blocks: Vec<_> =
            PuzzleGenerator::new(self.seed, self.difficulty, self.theme, self.size)
                .take(count)
                .inspect(|_| progress.tick())
                .map(|puzzle| block(&puzzle))
                .collect();
        drop(progress);
        if blocks.len() < count {
            return Err(self.too_few(blocks.len()).into());
        }
        terminal::print(&format!("{}\n{}", page_header(), blocks.join("\n\n")))?;
        Ok(())
    }

    fn too_few(&self, found: usize) -> Diagnostic {
        let usual = site::themes_of(self.difficulty);
        let fix = match self.theme.zip(self.difficulty) {
            Some((theme, difficulty)) if !usual.contains(&theme) => format!(
                "leave out --difficulty, or choose a theme that is often {}: {}",
                difficulty.key(),
                english::list(usual.iter().map(|theme| theme.key()))
            ),
            _ => "ask for fewer, or for a larger --size".to_owned(),
        };
        let message = format!(
            "the search found only {found} of {} such puzzles",
            self.count
        );
        Diagnostic::new(message, fix)
    }
}

fn page_header() -> String {
    let title = json!(messages::PuzzlesTitle.text());
    let introduction = messages::PuzzlesIntroduction.text();
    format!("+++\ntitle = {title}\n+++\n\n{introduction}\n\n```progress\n```\n")
}

/// Formats a puzzle as a `puzzle` block. Values are written as JSON, because its strings, numbers
/// and lists are valid TOML too.
fn block(puzzle: &GeneratedPuzzle) -> String {
    let solutions: Vec<_> = puzzle
        .solutions
        .iter()
        .map(|line| format!("\"{line}\""))
        .collect();
    let keys = [
        ("difficulty", json!(puzzle.difficulty).to_string()),
        ("theme", json!(puzzle.theme).to_string()),
        ("position", json!(puzzle.position).to_string()),
        ("prompt", json!(puzzle.prompt).to_string()),
        ("explanation", json!(puzzle.explanation).to_string()),
        ("value", puzzle.value.to_string()),
        ("solutions", format!("[{}]", solutions.join(", "))),
    ];
    let body = keys
        .map(|(key, value)| format!("{key} = {value}\n"))
        .concat();
    format!("```puzzle\n{body}```")
}
