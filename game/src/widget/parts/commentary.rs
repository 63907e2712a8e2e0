//! The sentences in which a review describes a game and its mistakes.

use engine::coach::{Mistake, Review, final_score};
use engine::rules::{BySeat, Player, Position, Seat};

use crate::catalogue::{paragraph, say};
use crate::session::Game;
use crate::view::advice;
use crate::view::text::{self, Person};

pub struct Commentary<'a> {
    pub review: &'a Review,
    pub game: &'a Game,
    pub lacks_engine: bool,
}

impl Commentary<'_> {
    pub fn human_mistakes(&self) -> Vec<Mistake> {
        let lineup = self.game.lineup();
        self.review
            .mistakes()
            .filter(|mistake| !lineup.is_computer(mistake.played.seat))
            .collect()
    }

    /// Returns the mistake that lost the game, or else the one that cost the most boxes.
    pub fn worst_mistake(&self) -> Option<Mistake> {
        let mistakes = self.human_mistakes().into_iter();
        mistakes.max_by_key(|mistake| (mistake.lost_the_game, mistake.cost))
    }

    pub fn summary(&self) -> String {
        if let Some(position) = self.review.next_to_solve() {
            return say!(ReviewWorking, number = position.moves().len() + 1);
        }
        let mistakes = self.human_mistakes();
        let count = mistakes.len();
        let last_unknown =
            (0..self.review.last_step()).rfind(|&step| self.review.finding(step).is_none());
        let mut sentences = match last_unknown {
            Some(step) => vec![
                say!(ReviewAfterLine, count, number = step + 1),
                if self.lacks_engine {
                    say!(ReviewNoEngine)
                } else {
                    say!(ReviewTooDeep)
                },
            ],
            None => vec![say!(ReviewWholeGame, count)],
        };
        let is_loss_explained = mistakes.iter().any(|mistake| mistake.lost_the_game);
        if self.has_a_person_lost() && !is_loss_explained {
            sentences.extend(self.when_it_was_lost(last_unknown));
        }
        paragraph(&sentences)
    }

    pub fn mistake(&self, mistake: Mistake) -> String {
        let Person { name, who } = self.player_of(mistake.step, mistake.played.seat);
        let (line, count) = (mistake.played.line, mistake.cost);
        let cost = match mistake.lost_the_game {
            true => say!(ReviewDecisiveMistake, who, name, line, count),
            false => say!(ReviewMistake, who, name, line, count),
        };
        paragraph(&[cost, say!(ReviewBetter, line = mistake.better)])
    }

    /// Describes the result of best play from `shown`, and the move that was played next.
    pub fn step(&self, shown: &Position) -> String {
        let roster = self.game.roster();
        let step = shown.moves().len();
        let Some(next) = self.game.record().moves().get(step) else {
            return paragraph(&[say!(ReviewEnd), text::status(shown.record(), roster)]);
        };
        let best_play = match self.review.margin(step, Player::First) {
            Some(margin) => {
                let (first, second) = final_score(shown, margin);
                say!(
                    ReviewBestPlay,
                    scores = text::score(roster, BySeat::two(first, second))
                )
            }
            None => say!(ReviewUnknown),
        };
        let then = match self.review.mistake(step) {
            Some(mistake) => paragraph(&[
                self.mistake(mistake),
                advice::reason(shown.board(), mistake.better, &say!(SubjectIt)),
            ]),
            None => {
                let Person { name, who } = self.player_of(step, next.seat);
                say!(Drew, who, name, lines = next.line)
            }
        };
        paragraph(&[say!(ReviewBeforeLine, number = step + 1), best_play, then])
    }

    fn has_a_person_lost(&self) -> bool {
        let lineup = self.game.lineup();
        self.game
            .state()
            .winner()
            .is_some_and(|winner| !lineup.is_computer(lineup.seats().after(winner)))
    }

    /// Says when the game was lost, or returns `None` if only the final position is solved.
    fn when_it_was_lost(&self, last_unknown: Option<usize>) -> Option<String> {
        match last_unknown {
            None => Some(say!(ReviewLostFromStart)),
            Some(step) => (step + 1 < self.review.last_step()).then(|| say!(ReviewLostBefore)),
        }
    }

    /// Returns who played move `step`. Imported moves, which came with a link, are not attributed
    /// to the visitor.
    fn player_of(&self, step: usize, seat: Seat) -> Person {
        let roster = self.game.roster();
        if self.game.was_played_here(step) {
            Person::at(roster, seat)
        } else {
            Person::unknown_at(roster, seat)
        }
    }
}
