//! Deleting moves, studies and drafts. Deletions can be undone, latest first, for as long as the
//! page is open.

use super::{Analysis, AnalysisAction};
use crate::catalogue::say;
use crate::study::{Draft, Study, Tree};
use crate::view::{Element, ElementRef};
use crate::widget::parts::undo_notice;
use crate::widget::{Command, Host};

pub enum Deleted {
    Moves {
        /// The study before the deletion, positioned at the first deleted move.
        before: Study,
        count: usize,
        /// The study's name in storage.
        name: Option<String>,
    },
    /// A whole study, as its name and its stored text.
    Study(String, String),
    /// A position that was being set up.
    Draft(Draft),
}

impl Analysis {
    pub(super) fn delete_move(&mut self, host: &mut Host) {
        let before = self.study.clone();
        let Some(parent) = before.tree.parent(before.at) else {
            return;
        };
        let tree = before.tree.without(before.at);
        let count = before.tree.move_count() - tree.move_count();
        let at = tree.find(Tree::ROOT, &before.tree.record(parent).lines());
        (self.study.tree, self.study.at) = (tree, at.unwrap_or(Tree::ROOT));
        self.save(host);
        let name = self.study_store.current_name();
        self.record_deletion(
            Deleted::Moves {
                before,
                count,
                name,
            },
            host,
        );
    }

    pub(super) fn delete_earlier(&mut self, index: usize, host: &mut Host) {
        if let Some((name, text)) = self.study_store.delete(index, host) {
            self.record_deletion(Deleted::Study(name, text), host);
        }
    }

    pub(super) fn record_deletion(&mut self, deleted: Deleted, host: &mut Host) {
        self.deleted.push(deleted);
        host.commands.extend([
            Command::IgnoreDoubleTap,
            Command::Focus(ElementRef::Deleted),
        ]);
    }

    pub(super) fn restore(&mut self, host: &mut Host) {
        match self.deleted.pop() {
            Some(Deleted::Moves { before, name, .. }) => self.restore_moves(before, name, host),
            Some(Deleted::Study(name, text)) => {
                self.study_store.restore(&name, text, host);
                self.announcer.say(say!(AnalysisRestored));
            }
            Some(Deleted::Draft(draft)) => self.draft = Some(draft),
            None => {}
        }
        if self.deleted.is_empty() || self.draft.is_some() {
            host.commands
                .extend([Command::IgnoreDoubleTap, Command::Focus(ElementRef::Board)]);
        }
    }

    pub(super) fn deletion_notice(&self) -> Option<Element<AnalysisAction>> {
        let text = match self.deleted.last()? {
            &Deleted::Moves { count, .. } => say!(AnalysisDeletedLines, count),
            Deleted::Study(..) => say!(AnalysisDeleted),
            Deleted::Draft(_) => say!(EditorCancelled),
        };
        Some(undo_notice(text, AnalysisAction::Restore))
    }

    /// Restores deleted moves to their study. If that study is gone or has no room for them,
    /// `before` is restored as a separate study.
    fn restore_moves(&mut self, before: Study, name: Option<String>, host: &mut Host) {
        if self.is_from_url {
            self.save(host);
        }
        let now = name.and_then(|name| self.study_store.open_named(name, host).ok()?);
        let restored = now.and_then(|mut study| {
            study.at = study.tree.restore(&before.tree, before.at)?;
            (study.tree.move_count() <= Tree::MAX_MOVES).then_some(study)
        });
        if restored.is_none() {
            self.study_store.close_current(host);
        }
        self.show(restored.unwrap_or(before), host);
        self.save(host);
        self.announcer.say(say!(AnalysisRestored));
    }
}
