//! The progress widget, which shows how many of a page's puzzles or a folder's lessons the visitor
//! has finished, and links to the next.

use std::convert::Infallible;

use engine::rules::Position;

use super::parts::loading_message;
use super::{Host, Input, Widget};
use crate::catalogue::say;
use crate::storage::{Kind, Solved};
use crate::view::forms::link;
use crate::view::{Element, card_board, el};

/// What a `progress` block counts.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ProgressOptions {
    /// Whether the milestones are lesson pages, which the widget also lists. Otherwise they are
    /// this page's puzzles.
    pub are_pages: bool,
    /// The milestones, in order.
    pub milestones: Vec<Milestone>,
    /// The title and the URL of the course to go on to, once every lesson is finished.
    pub next_course: Option<(String, String)>,
}

/// One unit of progress: a lesson page or a single puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Milestone {
    /// The page's title, if the milestone is a page.
    pub title: String,
    /// The page's description, if the milestone is a page.
    pub description: String,
    /// A URL relative to the site's root for a page, or a fragment for a puzzle.
    pub url: String,
    /// The position on the page's card, if the milestone is a page.
    pub board: Option<Position>,
    /// The ids of the puzzles that must be solved. A milestone without any is not counted.
    pub puzzles: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct MilestoneProgress {
    solved: usize,
    /// When a puzzle was last solved, in milliseconds since 1970.
    last_solved_at: u64,
}

pub struct Progress {
    options: ProgressOptions,
    /// The progress on each milestone, in the same order as the milestones.
    progress: Vec<MilestoneProgress>,
    has_started: bool,
}

impl Widget for Progress {
    type Action = Infallible;

    fn read(_: &str, spec: &str) -> Option<Self> {
        super::options(spec, "progress").map(Self::new)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        if input == Input::Start && self.options.are_pages {
            let lessons = self
                .options
                .milestones
                .iter_mut()
                .map(|lesson| &mut lesson.url);
            for url in lessons.chain(self.options.next_course.as_mut().map(|(_, url)| url)) {
                *url = host.href(url);
            }
        }
        self.has_started = true;
        let milestones = self.options.milestones.iter();
        self.progress = milestones.map(|item| item.progress(host)).collect();
    }

    fn act(&mut self, action: Infallible, _: &mut Host) {
        match action {}
    }

    fn view(&self) -> Element {
        el("div", "dab-progress")
            .class_if(!self.options.are_pages, "of-puzzles")
            .child(self.tally())
            .child(self.options.are_pages.then(|| self.cards()))
    }
}

impl Milestone {
    fn progress(&self, host: &Host) -> MilestoneProgress {
        let mut progress = MilestoneProgress::default();
        for id in &self.puzzles {
            if let Ok(Some(Solved { solved_at })) = host.store.read(&Kind::Solved.name(id)) {
                progress.solved += 1;
                progress.last_solved_at = progress.last_solved_at.max(solved_at);
            }
        }
        progress
    }
}

impl Progress {
    pub fn new(options: ProgressOptions) -> Self {
        Self {
            progress: vec![MilestoneProgress::default(); options.milestones.len()],
            options,
            has_started: false,
        }
    }

    fn with_progress(&self) -> impl Iterator<Item = (&Milestone, MilestoneProgress)> + Clone {
        let progress = self.progress.iter().copied();
        self.options.milestones.iter().zip(progress)
    }

    /// Returns the unfinished milestone to do next. Lessons build on one another, so the search
    /// starts at the first. For puzzles it starts at the one that was solved last, and wraps round.
    fn next(&self) -> Option<&Milestone> {
        let latest = self.progress.iter().map(|item| item.last_solved_at).max()?;
        let is_latest = |item: &MilestoneProgress| item.last_solved_at == latest;
        let from = match self.options.are_pages {
            true => 0,
            false => self.progress.iter().position(is_latest)?,
        };
        let mut candidates = self.with_progress().skip(from).chain(self.with_progress());
        let unfinished = candidates.find(|(item, progress)| progress.solved < item.puzzles.len());
        unfinished.map(|(item, _)| item)
    }

    fn tally(&self) -> Element {
        let counted = self
            .with_progress()
            .filter(|(item, _)| !item.puzzles.is_empty());
        let all = counted.clone().count();
        let count = counted
            .filter(|(item, progress)| progress.solved == item.puzzles.len())
            .count();
        let (text, link_text) = match self.options.are_pages {
            true if count == 0 => (say!(ProgressLessons, count, all), say!(ProgressStart)),
            true => (say!(ProgressLessons, count, all), say!(ProgressNextLesson)),
            false => (say!(ProgressPuzzles, count, all), say!(ProgressNextPuzzle)),
        };
        let summary = match self.has_started {
            true => el("p", "").child(text),
            false => el("p", "").child(loading_message(String::new())),
        };
        let bar = el("progress", "")
            .attr("aria-hidden", true)
            .attr("max", all.max(1))
            .attr("value", count);
        let next = match (self.next(), &self.options.next_course) {
            (Some(next), _) => Some(link(link_text, &next.url)),
            (None, course) => {
                (course.as_ref()).map(|(title, url)| link(say!(ProgressNextCourse, title), url))
            }
        };
        let next = next.filter(|_| self.has_started);
        el("div", "dab dab-headway")
            .child(el("div", "").child(summary).child(bar))
            .child(next.map(|next| next.class("dab-button primary")))
    }

    /// Renders the list of lessons, with the classes that a theme uses for a list of pages.
    fn cards(&self) -> Element {
        let card = |(page, MilestoneProgress { solved, .. }): (&Milestone, MilestoneProgress)| {
            let all = page.puzzles.len();
            let badge = match solved {
                0 => None,
                _ if solved == all => Some(el("span", "dab-badge").child(say!(ProgressFinished))),
                count => Some(el("span", "dab-badge begun").child(say!(ProgressBegun, count, all))),
            };
            el("li", "")
                .child(page.board.as_ref().map(card_board))
                .child(link(page.title.clone(), &page.url))
                .child(format!(" {} ", page.description))
                .child(badge.map(|badge| el("span", "dab").child(badge)))
        };
        el("div", "cards pages").child(el("ol", "").children(self.with_progress().map(card)))
    }
}
