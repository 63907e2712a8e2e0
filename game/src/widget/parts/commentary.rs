//! The sentences in which a review describes a game and its mistakes.

use engine::coach::{LikelyTurningPoint, Mistake, Review, final_score};
use engine::model::Chances;
use engine::rules::{BySeat, Player, Position, Seat};

use crate::catalogue::{paragraph, say};
use crate::session::Game;
use crate::view::advice;
use crate::view::text::{self, Person};

pub struct Commentary<'a> {
    pub review: &'a Review,
    pub game: &'a Game,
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

    pub fn human_turning_point(&self) -> Option<LikelyTurningPoint> {
        let point = self.review.likely_turning_point();
        point.filter(|point| !self.game.lineup().is_computer(point.played.seat))
    }

    /// Returns the step that the review opens on: the one that lost the game, proven or likely, or
    /// else the worst mistake.
    pub fn step_to_show(&self) -> Option<usize> {
        // The likely turning point can change until every position has its estimate.
        let likely = self
            .human_turning_point()
            .filter(|_| self.next_position().is_none());
        (likely.map(|point| point.step)).or(self.worst_mistake().map(|mistake| mistake.step))
    }

    /// Returns the position that the review is working on, or `None` once it is complete.
    pub fn next_position(&self) -> Option<Position> {
        (self.review.next_to_solve()).or_else(|| self.review.next_to_estimate())
    }

    pub fn summary(&self) -> String {
        if let Some(position) = self.next_position() {
            return say!(ReviewWorking, number = position.moves().len() + 1);
        }
        let count = self.human_mistakes().len();
        let last_unknown = self.review.unsolved().next();
        let proven = self.review.mistakes().find(|mistake| mistake.lost_the_game);
        let turning_point = match (proven, self.review.likely_turning_point()) {
            (Some(mistake), _) => Some(say!(ReviewTurned, number = mistake.step + 1)),
            (_, Some(point)) => Some(say!(ReviewLikelyTurned, number = point.step + 1)),
            _ => None,
        };
        let mut sentences = Vec::from_iter(turning_point.clone());
        sentences.push(match last_unknown {
            Some(step) => say!(ReviewAfterLine, count, number = step + 1),
            None => say!(ReviewWholeGame, count),
        });
        if self.has_a_person_lost() && turning_point.is_none() {
            sentences.extend(self.when_it_was_lost(last_unknown));
        }
        sentences.extend(
            last_unknown.map(|step| match self.review.chances(step, Player::First) {
                Some(_) => say!(ReviewTooDeep),
                None => say!(ReviewNoEngine),
            }),
        );
        paragraph(&sentences)
    }

    pub fn turning_point(&self, point: LikelyTurningPoint) -> String {
        let Person { name, who } = self.player_of(point.step, point.played.seat);
        let (line, [before, after]) = (point.played.line, point.risk);
        let better = point.better.map(|line| say!(ReviewLikelyBetter, line));
        paragraph(&[
            say!(ReviewLikelyMistake, who, name, line, before, after),
            better.unwrap_or_default(),
        ])
    }

    /// Describes the estimate for position `step`, which is not solved.
    fn chances(&self, step: usize) -> String {
        let Some(Chances {
            win, draw, loss, ..
        }) = self.review.chances(step, Player::First)
        else {
            return say!(ReviewUnknown);
        };
        let [first, second] = [Player::First, Player::Second]
            .map(|player| text::name(self.game.roster(), player.seat()));
        say!(ReviewChances, first, win, second, loss, draw)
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
        let point = (self.review.likely_turning_point()).filter(|point| point.step == step);
        let best_play = match self.review.margin(step, Player::First) {
            Some(margin) => {
                let (first, second) = final_score(shown, margin);
                say!(
                    ReviewBestPlay,
                    scores = text::score(roster, BySeat::two(first, second))
                )
            }
            None if point.is_some() => String::new(),
            None => self.chances(step),
        };
        let then = match self.review.mistake(step) {
            None if let Some(point) = point => self.turning_point(point),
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
