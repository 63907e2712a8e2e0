//! Adds moves to the study's tree, and navigates it.

use engine::rules::Line;

use super::Analysis;
use crate::catalogue::{Localize, say};
use crate::study::{Study, Tree};
use crate::widget::parts::{DrawRequest, explorer};
use crate::widget::{BoardInput, Host, Step};

impl Analysis {
    pub(super) fn handle_board_input(&mut self, input: BoardInput, host: &mut Host) {
        let state = self.study.tree.state(self.study.at);
        match self.board.handle(input, state, self.study.roster(), host) {
            Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) => self.draw(line, host),
            Some(DrawRequest::NoLine(advice)) => self.announcer.say(advice),
            None => {}
        }
    }

    pub(super) fn draw(&mut self, line: Line, host: &mut Host) {
        let Study { tree, at, .. } = &mut self.study;
        let is_new = tree.child_by(*at, line).is_none();
        if is_new && tree.move_count() >= Tree::MAX_MOVES {
            return self
                .announcer
                .show_and_say(say!(AnalysisFull, most = Tree::MAX_MOVES));
        }
        match tree.play(*at, line) {
            Ok(node) => self.navigate(Step::To(node), host),
            Err(error) => self.announcer.say(say!(Refused, fault = error.localized())),
        }
    }

    pub(super) fn navigate(&mut self, step: Step, host: &mut Host) {
        if let Some(description) = explorer::navigate(&mut self.study, step, host) {
            self.save(host);
            self.announcer.say(description);
        }
    }
}
