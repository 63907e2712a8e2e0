//! Replays the players' parts through the rules, to find where a game stands.

use engine::rules::{Line, Record, Seat, State};

use super::log::{Part, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub record: Record,
    /// How many lines have been drawn or taken back.
    pub step: u16,
    /// Who resigned. A resignation that crossed the last line does not count.
    pub resigned: Option<Seat>,
    /// The requests to take back a line that have been made since the last step.
    pub take_backs: Vec<TakeBack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeBack {
    pub asker: Seat,
    /// The players who have not answered.
    pub awaited: Vec<Seat>,
    pub is_refused: bool,
}

impl TakeBack {
    pub fn is_agreed(&self) -> bool {
        self.awaited.is_empty() && !self.is_refused
    }
}

impl Standing {
    /// `parts` are in seat order. The replay stops at a step that has not arrived or is not legal.
    pub fn replay(start: State, parts: &[&Part]) -> Self {
        let mut standing = Self {
            record: Record::new(start),
            step: 0,
            resigned: None,
            take_backs: Vec::new(),
        };
        let mut steps: Vec<_> = parts.iter().map(|part| part.steps.iter()).collect();
        while !standing.is_over()
            && let Some(&step) = steps[standing.record.state().turn().index()].next()
            && standing.apply(step, parts).is_some()
        {
            standing.step += 1;
        }
        let seats = || start.seats().seats();
        if !standing.is_over() {
            standing.resigned = seats().find(|seat| parts[seat.index()].has_resigned);
        }
        if !standing.is_over() {
            let requests = seats().filter_map(|asker| standing.request_by(asker, parts));
            standing.take_backs = requests.collect();
        }
        standing
    }

    pub fn is_over(&self) -> bool {
        self.record.state().is_over() || self.resigned.is_some()
    }

    /// Returns how many moves came before the last one by `seat`.
    pub fn before_last_line_of(&self, seat: Seat) -> Option<usize> {
        (self.record.moves().iter()).rposition(|played| played.seat == seat)
    }

    fn apply(&mut self, step: Step, parts: &[&Part]) -> Option<()> {
        match step {
            Step::Draw(index) => self.record.play(Line::from_index(index)).ok().map(drop),
            Step::TakeBack(index) => {
                let asker = self.record.state().seats().seats().nth(index.into())?;
                self.request_by(asker, parts).filter(TakeBack::is_agreed)?;
                self.record.rewind(self.before_last_line_of(asker)?);
                Some(())
            }
        }
    }

    fn request_by(&self, asker: Seat, parts: &[&Part]) -> Option<TakeBack> {
        let answer = |seat: Seat| {
            let mut votes = parts[seat.index()].votes.iter();
            votes
                .find(|vote| vote.step == self.step && usize::from(vote.asker) == asker.index())
                .map(|vote| vote.is_yes)
        };
        self.before_last_line_of(asker)?;
        let seats = || self.record.state().seats().seats();
        answer(asker)?.then(|| TakeBack {
            asker,
            awaited: seats().filter(|&seat| answer(seat).is_none()).collect(),
            is_refused: seats().any(|seat| answer(seat) == Some(false)),
        })
    }
}
