//! Decides whether a position is a clear example of a theme. Each condition here backs up something
//! that the theme's prompt or explanation says.

use std::collections::HashSet;

use super::chain_count;
use crate::coach::Reason;
use crate::opponent::heuristics;
use crate::puzzles::{Chains, Drill, Theme};
use crate::rules::{Board, LineSet, Position};
use crate::search::Solver;
use crate::theory::{Offer, captures, cheapest, pieces, sacrifice, safe_lines, take_all};

/// With more safe lines than this, a person has too much to work out.
const MAX_SAFE_LINES: usize = 10;

/// Whether `board` could be an example of `theme`, as far as can be told without a search.
pub fn could_be_example(theme: Theme, board: Board) -> bool {
    let Offer {
        boxes,
        handback,
        rest,
    } = Offer::on(board);
    let safe = safe_lines(rest);
    let must_open_the_rest = safe.is_empty() && rest.unclaimed() >= 3;
    match theme {
        Theme::Claiming => boxes >= 3,
        Theme::DoubleDeal => {
            boxes >= 3 && handback == Some(2) && must_open_the_rest && captures(board).len() == 1
        }
        Theme::Loop => boxes >= 6 && handback == Some(4) && must_open_the_rest,
        Theme::TakeAll => boxes >= 3 && handback.is_some() && must_open_the_rest,
        _ if boxes > 0 => false,
        Theme::Cheapest => cheapest(board).0 == 1 && pieces(board).len() >= 2,
        Theme::Pair => cheapest(board).0 == 2,
        Theme::SafeLine => {
            let is_last = |line| safe_lines(board.after(line)).is_empty();
            matches!(safe.len(), 1 | 2) && safe.iter().all(is_last)
        }
        Theme::ChainCount | Theme::BestSafeLine => (3..=MAX_SAFE_LINES).contains(&safe.len()),
        Theme::EarlySacrifice => (1..=MAX_SAFE_LINES).contains(&safe.len()),
    }
}

/// Proves that `position` is an example of `theme`, and returns it as a puzzle with no rating yet.
/// Returns `None` if it is not an example, or if the solver's budget runs out.
pub fn prove_example(theme: Theme, position: &Position, solver: &mut Solver) -> Option<Drill> {
    let (board, target) = (position.board(), 1 - position.lead(position.turn()));
    require(could_be_example(theme, board) && solver.board_reaches(board, target).ok()?)?;
    let winners = solver.lines_reaching(board, target).ok()?;
    require(winners != board.open())?;
    let value = solver.value(board).ok()?;
    let mut checker = Checker {
        board,
        value,
        target,
        winners,
        solver,
    };
    let mistake_value = checker.mistake_value(theme)?;
    let chains = match theme {
        Theme::ChainCount | Theme::BestSafeLine | Theme::EarlySacrifice => {
            chain_count::chains(board, winners, solver).ok()?
        }
        _ => Chains::Uncertain,
    };
    match theme {
        Theme::ChainCount => require(chains != Chains::Uncertain)?,
        Theme::BestSafeLine => require(chains == Chains::Uncertain)?,
        _ => {}
    }
    Some(Drill {
        theme,
        rating: 0,
        value,
        mistake_value,
        chains,
        winners,
        position: position.clone(),
    })
}

/// Checks the conditions of a theme that need the solver. Its methods return `None` when a
/// condition fails or the budget runs out.
struct Checker<'a> {
    board: Board,
    value: i8,
    /// The least value that wins.
    target: i8,
    winners: LineSet,
    solver: &'a mut Solver,
}

impl Checker<'_> {
    /// Checks the conditions of `theme`, and returns the value of the mistake that it warns of. A
    /// theme that names no mistake gives the position's own value.
    fn mistake_value(&mut self, theme: Theme) -> Option<i8> {
        let target = self.target;
        match theme {
            Theme::Claiming => self.is_won_in_one_turn().map(|()| self.value),
            Theme::SafeLine => self.is_won_by_medium().map(|()| self.value),
            Theme::Cheapest => self.is_won_by_one_box().map(|()| self.value),
            Theme::Pair => self.pair_opened_at_an_end(),
            Theme::DoubleDeal | Theme::Loop => {
                require(self.winners == captures(self.board))?;
                Some(self.take_or_hand_back()?.0).filter(|&take| take < target)
            }
            Theme::TakeAll => Some(self.take_or_hand_back()?.1).filter(|&give| give < target),
            Theme::ChainCount | Theme::BestSafeLine => self.best_losing_safe_line(),
            Theme::EarlySacrifice => self.best_safe_line_without_sacrifice(),
        }
    }

    /// Checks that taking all the boxes on offer wins the game outright, and that nothing else
    /// wins.
    fn is_won_in_one_turn(&mut self) -> Option<()> {
        let Offer {
            boxes,
            handback,
            rest,
        } = Offer::on(self.board);
        require(boxes as i8 - rest.unclaimed() as i8 >= self.target)?;
        require(self.winners == captures(self.board))?;
        // Best play must take the whole run too.
        require(handback.is_none() || self.take_or_hand_back()?.1 < self.value)
    }

    /// Checks that at most three lines win, that each leaves the opponent to give away more than
    /// one box, and that Medium's heuristics win from here.
    fn is_won_by_one_box(&mut self) -> Option<()> {
        let board = self.board;
        let leaves_more = |line| cheapest(take_all(board.after(line)).1).0 > 1;
        require(self.winners.len() <= 3 && self.winners.iter().all(leaves_more))?;
        self.is_won_by_medium()
    }

    /// Checks that exactly Medium's lines win here, and that its heuristics win the rest of the
    /// game against any best defence. A beginner then needs no idea from a later lesson.
    fn is_won_by_medium(&mut self) -> Option<()> {
        require(self.winners == heuristics::medium(self.board))?;
        let (mut pending, mut seen) = (vec![(self.board, self.target, true)], HashSet::new());
        while let Some((board, target, is_ours)) = pending.pop() {
            self.solver.spend(board.open().len() as u64).ok()?;
            let value = self.solver.value(board).ok()?;
            require(if is_ours { value } else { -value } >= target)?;
            let lines = match is_ours {
                true => heuristics::medium(board),
                false => self.solver.lines_reaching(board, value).ok()?,
            };
            for line in lines.iter() {
                let gain = board.claims(line) as i8 * if is_ours { 1 } else { -1 };
                let next = (board.after(line), target - gain, is_ours == (gain != 0));
                pending.extend(seen.insert(next).then_some(next));
            }
        }
        Some(())
    }

    /// Checks that only the middle lines of pairs win, and returns the best value of opening those
    /// pairs at an end.
    fn pair_opened_at_an_end(&mut self) -> Option<i8> {
        let (board, winners) = (self.board, self.winners);
        let is_a_middle = |line| Reason::of(board, line) == Reason::PairByItsMiddle;
        require(winners.len() <= 2 && winners.iter().all(is_a_middle))?;
        let pairs = pieces(board)
            .into_iter()
            .filter(|piece| !(piece.lines & winners).is_empty());
        let lines = pairs.fold(LineSet::EMPTY, |lines, pair| lines | pair.lines);
        self.best_value_of(lines - winners)
    }

    /// Checks that only one or two of many safe lines win, and returns the best value of the
    /// others.
    fn best_losing_safe_line(&mut self) -> Option<i8> {
        let (safe, count) = (safe_lines(self.board), self.winners.len());
        require((self.winners - safe).is_empty() && count <= 2 && 3 * count <= safe.len())?;
        self.best_value_of(safe - self.winners)
    }

    /// Checks that only a sacrifice of one or two boxes wins, and returns the best value of a safe
    /// line.
    fn best_safe_line_without_sacrifice(&mut self) -> Option<i8> {
        let (board, winners) = (self.board, self.winners);
        let sacrificed = sacrifice(board, winners.first()?);
        require(winners.len() <= 2 && matches!(sacrificed, 1 | 2))?;
        require(
            winners
                .iter()
                .all(|line| sacrifice(board, line) == sacrificed),
        )?;
        self.best_value_of(safe_lines(board))
    }

    fn best_value_of(&mut self, lines: LineSet) -> Option<i8> {
        let mut best = None;
        for line in lines.iter() {
            best = best.max(Some(self.solver.line_value(self.board, line).ok()?));
        }
        best
    }

    /// Returns the values of taking all that is on offer, and of handing some back.
    fn take_or_hand_back(&mut self) -> Option<(i8, i8)> {
        let offer = Offer::on(self.board);
        let (boxes, handback) = (offer.boxes as i8, offer.handback? as i8);
        let rest = self.solver.value(offer.rest).ok()?;
        Some((boxes + rest, boxes - 2 * handback - rest))
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
