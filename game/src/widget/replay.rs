//! The replay widget, which lets the visitor step through an annotated game.

use super::parts::{Announcer, explorer, loading_message};
use super::{Command, Host, Input, Step, Widget};
use crate::catalogue::say;
use crate::session::Names;
use crate::study::{Study, Tree, annotated};
use crate::view::{BoardView, Element, ElementRef, Purpose, el, scoreboard, text};

/// The options of a `replay` block.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ReplayOptions {
    pub(crate) title: String,
    /// The game's move tree, in notation.
    pub(crate) tree: String,
    pub(crate) is_tinted: bool,
    /// The players' names, as [`Names::list`] returns them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) names: Vec<String>,
}

pub struct Replay {
    options: ReplayOptions,
    study: Study,
    announcer: Announcer<Step>,
    has_started: bool,
}

impl Replay {
    pub fn new(options: ReplayOptions) -> Option<Self> {
        let study = Study {
            at: Tree::ROOT,
            names: Names::from_list(options.names.clone())?,
            ..Study::of(annotated::read(&options.tree).ok()?)
        };
        Some(Self {
            options,
            study,
            announcer: Announcer::new(),
            has_started: false,
        })
    }
}

impl Widget for Replay {
    type Action = Step;

    fn read(_: &str, spec: &str) -> Option<Self> {
        Self::new(super::options(spec, "replay")?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => self.has_started = true,
            Input::TreeStep(step) => {
                self.act(step, host);
                host.commands.push(Command::Focus(ElementRef::CurrentMove));
            }
            _ => {}
        }
    }

    fn act(&mut self, step: Step, host: &mut Host) {
        if let Some(description) = explorer::navigate(&mut self.study, step, host) {
            self.announcer.say(description);
        }
    }

    fn view(&self) -> Element<Step> {
        let Study { tree, at, .. } = &self.study;
        let (record, roster) = (tree.record(*at), self.study.roster());
        let status = match self.has_started {
            true => text::status(&record, roster).into(),
            false => loading_message(String::new()).into(),
        };
        let mut board = BoardView {
            purpose: Purpose::Diagram,
            ..BoardView::coloured_from_move(&record, roster, 0)
        };
        if self.options.is_tinted {
            board.marks = board.marks.tinted(record.state().board());
        }
        let table = el("div", "dab-table")
            .child(scoreboard(record.state(), roster, status).with_any_action())
            .child(board.render().with_any_action())
            .child(explorer::buttons(&self.study, self.has_started));
        let note = el("p", "dab-note")
            .attr("tabindex", 0)
            .child(el("b", "").child(explorer::last_move(&self.study)))
            .prose(&format!(" {}", tree.comment(*at)));
        let panel = el("div", "dab-panel")
            .child(note)
            .child(explorer::tree(&self.study, self.has_started));
        let title = Some(self.options.title.clone()).filter(|title| !title.is_empty());
        el("div", "dab dab-replay dab-desk")
            .class_if(roster.players() > 2, "crowded")
            .attr("role", "group")
            .attr("aria-label", title.unwrap_or_else(|| say!(ReplayLabel)))
            .attr_if(self.has_started, "tabindex", -1)
            .attr_if(self.has_started, "data-position", &record)
            .child(table)
            .child(panel)
            .child(self.announcer.live_region())
    }
}
