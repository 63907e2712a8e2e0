//! The trainer widget, which serves one puzzle after another to suit the visitor's rating.
//!
//! `choice` has what the visitor can choose to practise, and `selection` picks the next puzzle.

mod choice;
mod selection;

use self::choice::UNFINISHED;
use self::selection::Pick;
use super::parts::{BackupAction, BankOptions, notice};
use super::practice::Practice;
use super::puzzle::{PuzzleAction, placeholder};
use super::{Command, Host, Input, Widget};
use crate::catalogue::say;
use crate::session::attempts::Subject;
use crate::view::forms::{labelled, select};
use crate::view::{Element, ElementRef, Field, button, el};
pub use choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainerAction {
    Puzzle(PuzzleAction),
    Next,
    Backup(BackupAction),
}

impl From<PuzzleAction> for TrainerAction {
    fn from(action: PuzzleAction) -> Self {
        Self::Puzzle(action)
    }
}

struct Current {
    subject: Subject,
    /// The visitor's rating before this puzzle. It is `None` until the attempt has been recorded.
    rating_before: Option<u16>,
    /// Whether the puzzle was solved or its solution was shown. Retry does not reset this.
    was_finished: bool,
}

pub struct Trainer {
    practice: Practice<Current>,
    choice: Choice,
    /// Whether the next puzzle takes the focus when it has loaded.
    should_focus_next: bool,
    /// Whether the URL ends in [`UNFINISHED`].
    is_unfinished_in_url: bool,
    link_error: Option<String>,
    has_started: bool,
}

impl Widget for Trainer {
    type Action = TrainerAction;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Self::new(id, super::options(spec, "trainer")?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => {
                self.has_started = true;
                self.practice.handle(input, host);
                self.practice.attempts.check_mistakes(host);
            }
            Input::Edited(Field::Theme, key) => {
                self.choose(Choice::from_key(&key).unwrap_or(self.choice), host);
                host.commands.push(Command::SetFragment(self.choice.link()));
            }
            Input::Link(fragment) => match Choice::in_link(&fragment) {
                Some(Ok(choice)) => {
                    self.choose(choice, host);
                    if fragment.ends_with(UNFINISHED) {
                        self.resume(host);
                    }
                }
                Some(Err(error)) => self.link_error = Some(say!(LinkDamaged, fault = error)),
                None => {}
            },
            input => self.practice.handle(input, host),
        }
        self.after_input(host);
    }

    fn act(&mut self, action: TrainerAction, host: &mut Host) {
        match action {
            TrainerAction::Puzzle(action) => self.practice.act_on_puzzle(action, host),
            TrainerAction::Backup(action) => self.practice.act_on_backup(action, host),
            TrainerAction::Next => {
                self.practice.close(host);
                self.should_focus_next = true;
                host.commands.push(Command::IgnoreSlowDoubleTap);
            }
        }
        self.after_input(host);
    }

    fn view(&self) -> Element<TrainerAction> {
        let puzzle = match &self.practice.current {
            Some((puzzle, Current { was_finished, .. })) => {
                let next = || button(say!(TrainerNext), TrainerAction::Next).class("primary");
                puzzle.layout(was_finished.then(next))
            }
            None => placeholder(say!(TrainerNoScript), self.no_puzzle_notice()),
        };
        let is_idle = self
            .practice
            .state()
            .is_some_and(|current| current.was_finished);
        let themes = Choice::all().map(|choice| (choice.key().to_owned(), choice.label()));
        let themes = select(Field::Theme, self.choice.key(), themes);
        let count = self.practice.attempts.log.solved();
        let foot = el("div", "dab-row dab-foot")
            .child(labelled(
                say!(TrainerTheme),
                themes.attr_if(!self.has_started, "disabled", ""),
            ))
            .child(el("p", "dab-key").child(self.has_started.then(|| say!(TrainerSolved, count))));
        el("div", "dab dab-trainer")
            .child(puzzle)
            .child(self.link_error.clone().map(notice))
            .child(
                self.practice
                    .attempts
                    .notices(TrainerAction::Backup, is_idle),
            )
            .child(foot)
    }
}

impl Trainer {
    pub fn new(id: &str, options: BankOptions) -> Option<Self> {
        Some(Self {
            practice: Practice::new(id, options)?,
            choice: Choice::Anything,
            should_focus_next: false,
            is_unfinished_in_url: false,
            link_error: None,
            has_started: false,
        })
    }

    fn choose(&mut self, choice: Choice, host: &mut Host) {
        self.link_error = None;
        if std::mem::replace(&mut self.choice, choice) != choice {
            self.practice.close(host);
        }
    }

    fn resume(&mut self, host: &mut Host) {
        if let Some(pick) = selection::unfinished(&self.practice.attempts.log) {
            self.practice.close(host);
            self.begin(pick, Some(self.practice.attempts.log.rating()));
        }
    }

    fn begin(&mut self, Pick { subject, options }: Pick, rating_before: Option<u16>) {
        let current = Current {
            subject,
            rating_before,
            was_finished: false,
        };
        self.practice.open(options, current);
    }

    /// Runs after every input and action. Opens a puzzle if there is none, records the current
    /// puzzle's first outcome, and updates the rating, the URL and storage.
    fn after_input(&mut self, host: &mut Host) {
        if self.practice.current.is_none() {
            self.pick(host);
        }
        let Some((puzzle, current)) = &mut self.practice.current else {
            return self.practice.attempts.save(host);
        };
        if let Some(&outcome) = puzzle.take_outcomes().first()
            && current.rating_before.is_none()
        {
            self.practice.attempts.refresh(host);
            current.rating_before = Some(self.practice.attempts.log.rating());
            self.practice
                .attempts
                .record(current.subject.clone(), outcome, host);
        }
        let rating = self.practice.attempts.log.rating();
        let change = i32::from(rating) - i32::from(current.rating_before.unwrap_or(rating));
        puzzle.set_tags(match change {
            0 => say!(TrainerRating, rating),
            1.. => say!(TrainerRatingUp, rating, change),
            _ => say!(TrainerRatingDown, rating, change = -change),
        });
        current.was_finished |= puzzle.is_finished();
        let is_unfinished_in_url = current.rating_before.is_some()
            && !current.was_finished
            && matches!(current.subject, Subject::Drill(_));
        if std::mem::replace(&mut self.is_unfinished_in_url, is_unfinished_in_url)
            != is_unfinished_in_url
        {
            let ending = if is_unfinished_in_url { UNFINISHED } else { "" };
            let address = self.choice.link() + ending;
            host.commands.push(Command::SetFragment(address));
        }
        self.practice.attempts.save(host);
    }

    fn pick(&mut self, host: &mut Host) {
        let log = &self.practice.attempts.log;
        let pick = match self.choice {
            Choice::OwnMistakes => selection::from_own_games(log, host),
            choice => selection::from_bank(choice, log, &mut self.practice.bank, host),
        };
        let Some(pick) = pick else {
            return;
        };
        self.begin(pick, None);
        if std::mem::take(&mut self.should_focus_next) {
            host.commands
                .push(Command::ScrollIntoView(ElementRef::Task));
            host.commands.push(Command::Focus(ElementRef::Board));
        }
    }

    fn no_puzzle_notice(&self) -> Option<Element<TrainerAction>> {
        match self.choice {
            Choice::OwnMistakes => Some(notice(say!(TrainerNoMistakes)).attr("role", "alert")),
            _ => self.practice.bank.failure(TrainerAction::Next),
        }
    }
}
