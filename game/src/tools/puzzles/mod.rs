//! Finds puzzles by a seeded search, and writes them as `puzzle` blocks with the solver's own
//! figures.

mod study;
mod themes;

use crate::opponent::{Level, Random};
use crate::rules::LineSet;
use crate::search::Solver;
use crate::theory::safe_lines;
use crate::{Position, Size};

use self::study::Study;
use self::themes::Theme::{self, *};

const INTRODUCTION: &str = r#"+++
title = "Puzzles"
description = "Dots and Boxes puzzles from easy to hard, each proven by a solver and played out against it."
nav = 5
# Written by game/examples/puzzles.rs.
+++

It is your turn in each one. Play it out: any line that still reaches the goal counts.

<p class="screen-only">You are purple. New to chains? Take <a href="learn/index.md">the lessons</a> first. On a keyboard, the arrows move, <kbd>Enter</kbd> draws and <kbd>H</kbd> gives a hint.</p>
"#;

/// A theme, the side of the board, and how many safe lines are left.
type Wanted = (Theme, u8, usize);

/// Graded by how far ahead one must see: the safe lines left, and the size of the board.
#[rustfmt::skip]
const GRADES: [(&str, &[Wanted]); 3] = [
    ("Easy", &[
        (Claiming, 3, 0), (SafeLine, 3, 1), (Cheapest, 3, 0), (DoubleDeal, 3, 0), (SafeLine, 4, 1), (Pair, 3, 0),
        (Claiming, 4, 0), (Cheapest, 4, 0), (DoubleDeal, 4, 0), (ChainCount, 3, 3),
    ]),
    ("Medium", &[
        (Pair, 4, 0), (Loop, 4, 0), (TakeAll, 4, 0), (ChainCount, 3, 4), (EarlySacrifice, 3, 1), (Pair, 5, 0),
        (DoubleDeal, 5, 0), (ChainCount, 4, 3), (EarlySacrifice, 3, 3), (Loop, 5, 0), (ChainCount, 3, 6), (EarlySacrifice, 4, 2),
    ]),
    ("Hard", &[
        (ChainCount, 5, 3), (ChainCount, 4, 6), (EarlySacrifice, 3, 6), (TakeAll, 5, 0), (ChainCount, 3, 10),
        (EarlySacrifice, 4, 4), (ChainCount, 5, 5), (ChainCount, 4, 9), (EarlySacrifice, 5, 3), (EarlySacrifice, 4, 7),
    ]),
];

const MOST_GAMES: usize = 100_000;

/// The site's page of puzzles.
///
/// # Errors
///
/// If the search finds none of one kind.
pub fn page() -> Result<String, String> {
    let mut solver = Solver::default();
    let mut page = INTRODUCTION.to_owned();
    let mut number = 0;
    for (grade, wanted) in GRADES {
        page += &format!("\n## {grade}\n");
        for &(theme, side, safe) in wanted {
            number += 1;
            let body = find(&mut solver, theme, Size::square(side), safe, number)?;
            page += &format!(
                "\n```puzzle\ndifficulty = \"{grade}\"\ntheme = \"{}\"\n{body}```\n",
                theme.name()
            );
        }
    }
    Ok(page)
}

/// One block, from a position with so many `safe` lines left.
///
/// # Errors
///
/// If there is no such theme, or the search finds no puzzle.
pub fn block(theme: &str, size: Size, safe: usize, seed: u64) -> Result<String, String> {
    let theme = Theme::ALL
        .into_iter()
        .find(|known| known.name() == theme)
        .ok_or("no such theme")?;
    Ok(format!(
        "```puzzle\n{}```\n",
        find(&mut Solver::default(), theme, size, safe, seed)?
    ))
}

/// Watches Hard play itself until a position shows the theme.
fn find(
    solver: &mut Solver,
    theme: Theme,
    size: Size,
    safe: usize,
    seed: u64,
) -> Result<String, String> {
    let mut random = Random::new(seed);
    for _ in 0..MOST_GAMES {
        let mut position = Position::new(size);
        while let Some(line) = Level::Hard.choose(&position, &mut random) {
            let starts_a_turn = position.play(line) == Ok(0);
            if starts_a_turn
                && safe_lines(position.board()).len() == safe
                && let Some(mut study) = Study::of_a_win(&position, solver)
                && let Some(explanation) = theme.explain(&mut study)
            {
                return Ok(format!(
                    "position = \"{position}\"\nprompt = \"{}\"\nexplanation = \"{explanation} With best play you win {}.\"\nvalue = {}\nsolutions = {}\n",
                    theme.prompt(&position),
                    study.score(study.value),
                    study.value,
                    as_toml(study.winners),
                ));
            }
        }
    }
    Err(format!(
        "found no {} puzzle on {size} with {safe} safe lines",
        theme.name()
    ))
}

fn as_toml(lines: LineSet) -> String {
    format!(
        "{:?}",
        lines
            .iter()
            .map(|line| line.to_string())
            .collect::<Vec<_>>()
    )
}
