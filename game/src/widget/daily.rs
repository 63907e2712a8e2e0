//! The daily puzzle widget. Everyone whose calendar shows the same date gets the same puzzle.

use engine::puzzles::bank;

use super::calendar::{self, Calendar};
use super::host::DAY_MS;
use super::parts::{BackupAction, BankOptions, notice};
use super::practice::Practice;
use super::puzzle::{Puzzle, PuzzleAction, PuzzleOptions, placeholder};
use super::{Command, Host, Input, Ticket, Widget};
use crate::catalogue::{paragraph, say};
use crate::session::attempts::{Outcome, Subject};
use crate::view::forms::{labelled, output};
use crate::view::{Element, ElementRef, button, el};

/// Starts the URL fragment that names a puzzle in progress, so that a reload after midnight keeps
/// that puzzle.
const FRAGMENT_PREFIX: &str = "day=";
/// Starts the fragment that names an earlier day which the visitor chose.
const CHOSEN_PREFIX: &str = "past=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyAction {
    Puzzle(PuzzleAction),
    /// Replaces the current puzzle with today's.
    LoadTodays,
    /// Opens the puzzle of a day in the calendar.
    Open(u32),
    ShowMonth(u32),
    Share,
    /// Confirms (`true`) or cancels Show solution, which would end the day's puzzle.
    ConfirmSolution(bool),
    Backup(BackupAction),
}

impl From<PuzzleAction> for DailyAction {
    fn from(action: PuzzleAction) -> Self {
        Self::Puzzle(action)
    }
}

/// What the widget tracks about the puzzle on the board.
struct Current {
    /// The puzzle's day, in days since 1970.
    day: u32,
    date: String,
    /// Whether the visitor is being asked to confirm Show solution.
    is_confirming: bool,
    /// Whether the visitor has started the puzzle, or midnight passed while it was showing.
    is_in_progress: bool,
}

pub struct Daily {
    practice: Practice<Current>,
    today: u32,
    /// The day in the URL's fragment.
    linked_day: Option<u32>,
    /// The earlier day that the visitor chose, which stays until they choose another.
    chosen_day: Option<u32>,
    /// The month that the visitor has turned the calendar to.
    month: Option<u32>,
    streak: usize,
    /// The timer that fires at the next midnight.
    midnight: Option<Ticket>,
    /// The text that was last shared, and whether copying it to the clipboard worked.
    shared: (String, Option<bool>),
}

impl Widget for Daily {
    type Action = DailyAction;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Self::new(id, super::options(spec, "daily")?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Timer(ticket) if self.midnight == Some(ticket) => self.midnight = None,
            // Timers stop while the device sleeps, so the midnight timer must be set again.
            Input::Shown => self.midnight = None,
            Input::Copied(succeeded) => self.shared.1 = Some(succeeded),
            Input::Link(fragment) => self.open_link(&fragment, host),
            input => self.practice.handle(input, host),
        }
        self.after_input(host);
    }

    fn act(&mut self, action: DailyAction, host: &mut Host) {
        let has_ended = self.has_ended();
        match (action, &mut self.practice.current) {
            (DailyAction::Puzzle(PuzzleAction::ShowSolution), Some((_, shown))) if !has_ended => {
                shown.is_confirming = true;
                host.commands.extend([
                    Command::IgnoreDoubleTap,
                    Command::Focus(ElementRef::KeepButton),
                ]);
            }
            (DailyAction::Puzzle(action), Some((puzzle, shown))) => {
                shown.is_confirming = false;
                puzzle.act(action, host);
            }
            (DailyAction::ConfirmSolution(is_wanted), Some((puzzle, shown))) => {
                shown.is_confirming = false;
                if is_wanted {
                    puzzle.act(PuzzleAction::ShowSolution, host);
                }
                host.commands
                    .extend([Command::IgnoreDoubleTap, Command::Focus(ElementRef::Board)]);
            }
            (DailyAction::Puzzle(_) | DailyAction::ConfirmSolution(_), None) => {}
            (DailyAction::Backup(action), _) => self.practice.act_on_backup(action, host),
            (DailyAction::LoadTodays, _) => self.choose(self.today, host),
            (DailyAction::Open(day), _) => {
                self.choose(day, host);
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::Task));
            }
            (DailyAction::ShowMonth(month), _) => self.month = Some(month),
            (DailyAction::Share, _) => self.share(host),
        }
        self.after_input(host);
    }

    fn view(&self) -> Element<DailyAction> {
        let puzzle = match &self.practice.current {
            Some((puzzle, _)) => {
                let share = || button(say!(DailyShare), DailyAction::Share).class("primary");
                puzzle.layout(self.has_ended().then(share))
            }
            None => placeholder(
                say!(DailyNoScript),
                self.practice.bank.failure(DailyAction::LoadTodays),
            ),
        };
        let is_stale = self
            .practice
            .state()
            .is_some_and(|old| old.day != self.today && self.chosen_day.is_none());
        let offer =
            || notice(say!(DailyNewDay)).child(button(say!(DailyOpenNew), DailyAction::LoadTodays));
        let (text, has_copied) = &self.shared;
        let copy_message = has_copied.map(|succeeded| match succeeded {
            true => say!(DailyCopied),
            false => say!(AnalysisNotCopied),
        });
        let copy = || labelled(say!(AnalysisOutput), output(text));
        let shown = self.chosen_day.or(self.linked_day).unwrap_or(self.today);
        let calendar = Calendar {
            month: self.month.unwrap_or(calendar::month_of(shown)),
            today: self.today,
            shown: self.practice.state().map_or(shown, |current| current.day),
            log: &self.practice.attempts.log,
        };
        let calendar = el("div", "dab-calendar")
            .attr("role", "group")
            .attr("aria-label", say!(DailyCalendar))
            .child((self.today > 0).then(|| calendar.view()));
        el("div", "dab dab-daily")
            .child(puzzle)
            .child(self.confirmation())
            .child(
                el("p", "dab-answer")
                    .attr("role", "status")
                    .child(copy_message),
            )
            .child((*has_copied == Some(false)).then(copy))
            .child(is_stale.then(offer))
            .child(
                self.practice
                    .attempts
                    .notices(DailyAction::Backup, self.has_ended()),
            )
            .child(calendar)
    }
}

impl Daily {
    pub fn new(id: &str, options: BankOptions) -> Option<Self> {
        Some(Self {
            practice: Practice::new(id, options)?,
            today: 0,
            linked_day: None,
            chosen_day: None,
            month: None,
            streak: 0,
            midnight: None,
            shared: (String::new(), None),
        })
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let outcomes_on_day =
            |shown: &Current| self.practice.attempts.log.outcomes_on_day(shown.day);
        self.practice
            .state()
            .map(outcomes_on_day)
            .unwrap_or_default()
    }

    fn has_ended(&self) -> bool {
        let log = &self.practice.attempts.log;
        self.practice
            .state()
            .is_some_and(|shown| log.has_ended(shown.day))
    }

    fn confirmation(&self) -> Option<Element<DailyAction>> {
        self.practice
            .state()
            .filter(|shown| shown.is_confirming && !self.has_ended())?;
        let question = match self.streak > 0 && self.chosen_day.is_none() {
            true => say!(DailyWouldEndStreak),
            false => say!(DailyWouldNotCount),
        };
        let keep = button(say!(DailyKeepTrying), DailyAction::ConfirmSolution(false));
        let buttons = el("div", "dab-buttons")
            .child(keep.is(ElementRef::KeepButton))
            .child(button(
                say!(DailyShowAnyway),
                DailyAction::ConfirmSolution(true),
            ));
        let confirmation = notice(question.clone())
            .attr("role", "group")
            .attr("aria-label", question)
            .child(buttons);
        Some(confirmation)
    }

    /// Opens the puzzle of `day`, or today's if the calendar does not offer that day.
    fn choose(&mut self, day: u32, host: &mut Host) {
        self.close_puzzle(host);
        let months_ago = || calendar::month_of(self.today) - calendar::month_of(day);
        let chosen = (day < self.today && months_ago() <= calendar::MONTHS_BACK).then_some(day);
        self.month = None;
        match (std::mem::replace(&mut self.chosen_day, chosen), chosen) {
            (_, Some(day)) => {
                (host.commands).push(Command::SetFragment(format!("{CHOSEN_PREFIX}{day}")));
            }
            (Some(_), None) => host.commands.push(Command::ClearFragment),
            (None, None) => {}
        }
    }

    /// Opens the day that `fragment` names. A puzzle that was merely left in progress is opened
    /// only if it is yesterday's, and has not ended.
    fn open_link(&mut self, fragment: &str, host: &mut Host) {
        if let Some(Ok(day)) = fragment.strip_prefix(CHOSEN_PREFIX).map(str::parse) {
            return self.choose(day, host);
        }
        let Some(Ok(day)) = fragment
            .strip_prefix(FRAGMENT_PREFIX)
            .map(str::parse::<u32>)
        else {
            return;
        };
        let has_ended = self.practice.attempts.log.has_ended(day);
        if self.today.checked_sub(1) == Some(day) && !has_ended {
            self.choose(self.today, host);
            self.linked_day = Some(day);
        } else {
            host.commands.push(Command::ClearFragment);
        }
    }

    fn update_address(&mut self, host: &mut Host) {
        let has_ended = self.has_ended();
        let (Some((puzzle, shown)), None) = (&mut self.practice.current, self.chosen_day) else {
            return;
        };
        shown.is_in_progress |= !puzzle.is_untouched() || shown.day != self.today;
        let day = (shown.is_in_progress && !has_ended).then_some(shown.day);
        if std::mem::replace(&mut self.linked_day, day) != day {
            let link = |day| Command::SetFragment(format!("{FRAGMENT_PREFIX}{day}"));
            host.commands.push(day.map_or(Command::ClearFragment, link));
        }
    }

    fn close_puzzle(&mut self, host: &mut Host) {
        if self.linked_day.take().is_some() {
            host.commands.push(Command::ClearFragment);
        }
        self.practice.close(host);
        self.shared = (String::new(), None);
    }

    /// Runs after every input and action. Records outcomes, moves on to a new day's puzzle when
    /// that is due, and updates the URL and storage.
    fn after_input(&mut self, host: &mut Host) {
        self.record_outcomes(host);
        let (today, ms_left) = host.today();
        self.today = today;
        if self.midnight.is_none() {
            self.midnight = Some(host.wait(ms_left));
        }
        // Yesterday's unfinished puzzle stays even if it is untouched, because the visitor may be
        // thinking about it.
        let is_expired = |(puzzle, shown): &(Puzzle, Current)| match self.has_ended() {
            true => shown.day != today && puzzle.is_untouched(),
            false => shown.day.abs_diff(today) > 1,
        };
        if self.chosen_day.is_none() && self.practice.current.as_ref().is_some_and(is_expired) {
            self.close_puzzle(host);
        }
        if self.practice.current.is_none() {
            self.open_day(
                self.chosen_day.or(self.linked_day).unwrap_or(today),
                ms_left,
                host,
            );
        }
        self.update_address(host);
        // The streak is as of the current puzzle, if that is yesterday's and was left in progress.
        let current = self.practice.state().filter(|_| self.chosen_day.is_none());
        let (day, log) = (
            current.map_or(today, |shown| shown.day),
            &self.practice.attempts.log,
        );
        self.streak = log.streak(day, |time| host.day_at(time).0);
        let tags = self.status_text();
        if let Some((puzzle, shown)) = &mut self.practice.current {
            puzzle.set_standing(tags, log.is_solved(shown.day));
        }
        self.practice.attempts.save(host);
    }

    /// Opens the puzzle for `day`, or returns `None` while its batch is still loading. `ms_left` is
    /// the time until the end of today.
    fn open_day(&mut self, day: u32, ms_left: u32, host: &mut Host) -> Option<()> {
        let (batch, index) = bank::daily(&self.practice.bank.index, day)?;
        let since_noon = u64::from(self.today.saturating_sub(day)) * DAY_MS + DAY_MS / 2;
        let date = (host.format_date)((host.now + u64::from(ms_left)).saturating_sub(since_noon));
        let drill = self.practice.bank.batch(batch, host)?.get(index)?;
        let options = PuzzleOptions::of_drill(drill, date.clone());
        let shown = Current {
            day,
            date,
            is_confirming: false,
            is_in_progress: false,
        };
        self.practice.open(options, shown);
        Some(())
    }

    fn record_outcomes(&mut self, host: &mut Host) {
        let Some((puzzle, Current { day, .. })) = &mut self.practice.current else {
            return;
        };
        let subject = Subject::Day(*day);
        for outcome in puzzle.take_outcomes() {
            self.practice.attempts.refresh(host);
            if !self.has_ended() {
                self.practice
                    .attempts
                    .record(subject.clone(), outcome, host);
            }
        }
    }

    /// Describes how the puzzle ended, or returns an empty string if it has not ended.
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

    fn status_text(&self) -> String {
        let streak = (self.streak > 0).then(|| say!(DailyStreak, count = self.streak));
        paragraph(&[self.result(), streak.unwrap_or_default()])
    }

    /// Shares the result in a form that gives away no line, theme or score.
    fn share(&mut self, host: &mut Host) {
        let Some(Current { date, .. }) = self.practice.state() else {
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
            paragraph(&[signs, self.status_text()]),
            host.page_url.clone(),
        ];
        self.shared = (lines.join("\n"), None);
        host.commands.push(Command::ShareText(lines.join("\n")));
    }
}
