//! The puzzle of the day: the same for everyone whose calendar shows that date.

use super::parts::{Bank, BankOptions, Logbook, notice};
use super::puzzle::{Puzzle, PuzzleAction, PuzzleOptions, waiting_room};
use super::{Command, Host, Input, Ticket, Widget};
use crate::catalogue::{paragraph, say};
use crate::json::Value;
use crate::practice::bank;
use crate::practice::journal::{Outcome, Subject};
use crate::view::forms::{labelled, output};
use crate::view::{Element, button, el};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyAction {
    Puzzle(PuzzleAction),
    /// Leaves the puzzle that is showing for today's.
    LoadTodays,
    Share,
}

impl From<PuzzleAction> for DailyAction {
    fn from(action: PuzzleAction) -> Self {
        Self::Puzzle(action)
    }
}

struct Shown {
    puzzle: Puzzle,
    /// Counted from 1970.
    day: u32,
    date: String,
    /// Whether the visitor has been told what its solution would cost.
    has_warned: bool,
}

pub struct Daily {
    id: String,
    bank: Bank,
    logbook: Logbook,
    today: u32,
    shown: Option<Shown>,
    midnight: Option<Ticket>,
    /// The last result that was shared, and whether the clipboard took it.
    shared: (String, Option<bool>),
}

impl Widget for Daily {
    type Action = DailyAction;

    fn read(id: &str, blueprint: &Value) -> Option<Self> {
        Self::new(id, BankOptions::read(blueprint.get("daily")?)?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start | Input::Stored => self.logbook.catch_up(host),
            Input::Fetched(ticket, text) => self.bank.hear(ticket, text.as_deref()),
            Input::Timer(ticket) if self.midnight == Some(ticket) => self.midnight = None,
            // A timer stands still while the device sleeps.
            Input::Shown => self.midnight = None,
            Input::Copied(has_worked) => self.shared.1 = Some(has_worked),
            // They were not made on this puzzle.
            Input::EarlyTaps(_) => {}
            input => {
                if let Some(shown) = &mut self.shown {
                    shown.puzzle.handle(input, host);
                }
            }
        }
        self.settle(host);
    }

    fn act(&mut self, action: DailyAction, host: &mut Host) {
        let risks_streak = !self.has_ended() && self.streak() > 0;
        match (action, &mut self.shown) {
            (DailyAction::Puzzle(PuzzleAction::ShowSolution), Some(shown))
                if risks_streak && !shown.has_warned =>
            {
                shown.has_warned = true;
                let warning = say!(DailyWouldEndStreak, button = say!(PuzzleShowSolution));
                shown.puzzle.warn(warning, host);
            }
            (DailyAction::Puzzle(action), Some(shown)) => shown.puzzle.act(action, host),
            (DailyAction::Puzzle(_), None) => {}
            (DailyAction::LoadTodays, _) => self.put_away(host),
            (DailyAction::Share, _) => self.share(host),
        }
        self.settle(host);
    }

    fn view(&self) -> Element<DailyAction> {
        let puzzle = match &self.shown {
            Some(Shown { puzzle, .. }) => {
                let share = || button(say!(DailyShare), DailyAction::Share).class("primary");
                let is_ready = puzzle.is_finished() || puzzle.is_untouched();
                puzzle.layout((is_ready && self.has_ended()).then(share))
            }
            None => waiting_room(
                say!(DailyNoScript),
                self.bank.failure(DailyAction::LoadTodays),
            ),
        };
        let is_stale = self.shown.as_ref().is_some_and(|old| old.day != self.today);
        let offer =
            || notice(say!(DailyNewDay)).child(button(say!(DailyOpenNew), DailyAction::LoadTodays));
        let (text, has_copied) = &self.shared;
        let remark = has_copied.map(|has_worked| match has_worked {
            true => say!(DailyCopied),
            false => say!(AnalysisNotCopied),
        });
        let copy = || labelled(say!(AnalysisOutput), output(text));
        el("div", "dab dab-daily")
            .child(puzzle)
            .child(el("p", "dab-answer").attr("role", "status").child(remark))
            .child((*has_copied == Some(false)).then(copy))
            .child(is_stale.then(offer))
            .child(self.logbook.refusal())
    }
}

impl Daily {
    pub fn new(id: &str, options: BankOptions) -> Option<Self> {
        Some(Self {
            id: id.to_owned(),
            bank: Bank::new(options)?,
            logbook: Logbook::default(),
            today: 0,
            shown: None,
            midnight: None,
            shared: (String::new(), None),
        })
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let of_day = |shown: &Shown| self.logbook.journal.of_day(shown.day);
        self.shown.as_ref().map(of_day).unwrap_or_default()
    }

    fn has_ended(&self) -> bool {
        self.outcomes().last().is_some_and(|last| last.is_final())
    }

    fn put_away(&mut self, host: &mut Host) {
        if let Some(shown) = self.shown.take() {
            shown.puzzle.close(host);
        }
        self.shared = (String::new(), None);
        self.bank.forget_failures();
    }

    fn settle(&mut self, host: &mut Host) {
        self.record_outcomes(host);
        let (today, ms_left) = host.today();
        self.today = today;
        if self.midnight.is_none() {
            self.midnight = Some(host.wait(ms_left));
        }
        // Midnight must not take away a puzzle that is being solved.
        let is_left_over = |shown: &Shown| shown.day != today && shown.puzzle.is_untouched();
        let is_being_tried = || !self.outcomes().is_empty() && !self.has_ended();
        if self.shown.as_ref().is_some_and(is_left_over) && !is_being_tried() {
            self.put_away(host);
        }
        if self.shown.is_none() {
            self.shown = self.todays(host);
        }
        let tags = self.standing();
        if let Some(shown) = &mut self.shown {
            shown.puzzle.set_tags(tags);
        }
        self.logbook.save(host);
    }

    /// `None` until its batch has arrived.
    fn todays(&mut self, host: &mut Host) -> Option<Shown> {
        let (batch, place) = bank::daily(&self.bank.index, self.today)?;
        let date = (host.date_of)(host.now);
        let drill = self.bank.batch(batch, host)?.get(place)?;
        Some(Shown {
            puzzle: Puzzle::inside_another(&self.id, PuzzleOptions::of_drill(drill, date.clone())),
            day: self.today,
            date,
            has_warned: false,
        })
    }

    fn record_outcomes(&mut self, host: &mut Host) {
        let Some(Shown { puzzle, day, .. }) = &mut self.shown else {
            return;
        };
        let subject = Subject::Day(*day);
        for outcome in puzzle.take_outcomes() {
            self.logbook.catch_up(host);
            if !self.has_ended() {
                self.logbook.record(subject.clone(), outcome, host);
            }
        }
    }

    /// Nothing, until it has ended.
    fn result(&self) -> String {
        let outcomes = self.outcomes();
        let times = |outcome| outcomes.iter().filter(|&&own| own == outcome).count();
        let (tries, hints) = (1 + times(Outcome::Missed), times(Outcome::Hinted));
        match outcomes.last() {
            Some(Outcome::Solved) if hints > 0 => say!(DailySolvedWithHelp),
            Some(Outcome::Solved) => say!(DailySolved, tries),
            Some(Outcome::Shown) => say!(DailyShown),
            _ => String::new(),
        }
    }

    /// As of the puzzle that is showing, which may be yesterday's.
    fn streak(&self) -> usize {
        let day = self.shown.as_ref().map_or(self.today, |shown| shown.day);
        self.logbook.journal.streak(day)
    }

    fn standing(&self) -> String {
        paragraph(&[self.result(), say!(DailyStreak, count = self.streak())])
    }

    /// It names no line, theme or score.
    fn share(&mut self, host: &mut Host) {
        let Some(Shown { date, .. }) = &self.shown else {
            return;
        };
        let sign = |outcome| match outcome {
            Outcome::Solved => '🟪',
            Outcome::Missed => '⬜',
            Outcome::Hinted => '💡',
            Outcome::Shown => '👀',
        };
        let signs: String = self.outcomes().into_iter().map(sign).collect();
        let lines = [
            say!(DailyHeadline, date),
            paragraph(&[signs, self.standing()]),
            host.page_url.clone(),
        ];
        self.shared = (lines.join("\n"), None);
        host.commands.push(Command::ShareText(lines.join("\n")));
    }
}
