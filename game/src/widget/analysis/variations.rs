//! Adding to the study's tree, going through it and deleting from it.

use super::{Analysis, AnalysisAction, Deleted};
use crate::catalogue::say;
use crate::rules::Line;
use crate::study::{Study, Tree};
use crate::widget::parts::{Attempt, explorer};
use crate::widget::{BoardInput, Command, Host, Step};

impl Analysis {
    pub(super) fn use_board(&mut self, input: BoardInput, host: &mut Host) {
        let state = self.study.tree.state(self.study.at);
        match self
            .board
            .handle(input, state, explorer::cast(&self.study), host)
        {
            Some(Attempt::Tap(line) | Attempt::Key(line)) => self.draw(line, host),
            Some(Attempt::NoLine(advice)) => self.remarks.say(advice),
            None => {}
        }
    }

    pub(super) fn draw(&mut self, line: Line, host: &mut Host) {
        let Study { tree, at, .. } = &mut self.study;
        let is_new = tree.child_by(*at, line).is_none();
        if is_new && tree.lines() >= Tree::MOST_LINES {
            return self
                .remarks
                .show_and_say(say!(AnalysisFull, most = Tree::MOST_LINES));
        }
        match tree.play(*at, line) {
            Ok(node) => {
                // Bringing back the tree as it was would lose a new line.
                self.deleted.take_if(|_| is_new);
                self.walk(Step::To(node), host);
            }
            Err(fault) => self.remarks.say(say!(Refused, fault)),
        }
    }

    pub(super) fn walk(&mut self, step: Step, host: &mut Host) {
        if let Some(description) = explorer::walk(&mut self.study, step, host) {
            self.save_place(host);
            self.remarks.say(description);
        }
    }

    pub(super) fn delete_line(&mut self, host: &mut Host) {
        let before = self.study.clone();
        let Some(parent) = before.tree.parent(before.at) else {
            return;
        };
        let tree = before.tree.without(before.at);
        let notice = say!(
            AnalysisDeletedLines,
            count = before.tree.lines() - tree.lines()
        );
        let at = tree
            .find(Tree::ROOT, &before.tree.record(parent).lines())
            .unwrap_or(Tree::ROOT);
        self.study = Study {
            tree,
            at,
            starts: before.starts,
        };
        self.save(host);
        self.offer_to_restore(notice, Some(Deleted::Lines(before)), host);
    }

    pub(super) fn offer_to_restore(
        &mut self,
        notice: String,
        deleted: Option<Deleted>,
        host: &mut Host,
    ) {
        self.remarks.show_and_say(notice);
        if deleted.is_some() {
            self.remarks
                .offer(say!(ButtonUndo), AnalysisAction::Restore);
        }
        self.deleted = deleted;
        host.commands.push(Command::IgnoreRepeat);
    }

    pub(super) fn restore(&mut self, host: &mut Host) {
        match self.deleted.take() {
            Some(Deleted::Lines(study)) => self.show_and_save(study, host),
            Some(Deleted::Study(study)) => self.begin(study, host),
            None => {}
        }
    }
}
