//! Saves the study on the board, and replaces it with one from storage, a link or the paste box.

use super::Analysis;
use crate::catalogue::say;
use crate::session::link;
use crate::study::{self, Draft, Study};
use crate::view::{ElementRef, Field};
use crate::widget::parts::explorer;
use crate::widget::{Command, Host};

impl Analysis {
    /// Saves the study. Call this after any change to the study or to the position in it.
    pub(super) fn save(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.is_from_url) {
            host.commands.push(Command::ClearFragment);
        }
        self.study_store.save(&self.study, host);
        self.clear_announcements();
    }

    pub(super) fn clear_announcements(&mut self) {
        self.announcer.clear_notice();
        self.output.clear();
        self.output_message.clear();
    }

    pub(super) fn show(&mut self, study: Study, host: &mut Host) {
        self.study = study;
        self.draft = None;
        self.board.clear_queued_taps();
        self.clear_announcements();
        host.commands
            .push(Command::ScrollListTo(ElementRef::CurrentMove));
    }

    pub(super) fn show_and_save(&mut self, study: Study, host: &mut Host) {
        // The URL is about to be cleared, and it has the only copy of the current study.
        if self.is_from_url {
            self.study_store.save_as_earlier(&self.study, host);
        }
        self.show(study, host);
        self.save(host);
        self.announcer.say(explorer::describe(&self.study));
        host.commands.extend([
            Command::IgnoreDoubleTap,
            Command::Focus(ElementRef::Board),
            Command::ShowBoard,
        ]);
    }

    /// Shows `study` as a new study. The one that was on the board joins the earlier studies.
    pub(super) fn begin(&mut self, study: Study, host: &mut Host) {
        self.study_store.close_current(host);
        self.show_and_save(study, host);
    }

    pub(super) fn load(&mut self, host: &mut Host) {
        self.is_from_url = false;
        let found = self.study_store.open_latest(host);
        let is_unreadable = found.is_err();
        self.show(
            found
                .ok()
                .flatten()
                .unwrap_or_else(|| self.initial_study.clone()),
            host,
        );
        if is_unreadable {
            self.announcer.show_and_say(say!(AnalysisUnreadable));
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str, host: &mut Host) {
        if let Some(draft) = Draft::from_fragment(fragment) {
            self.draft = Some(draft);
        }
        if link::board(fragment).is_none() && !study::link::is_study(fragment) {
            return;
        }
        match study::read(&format!("#{fragment}")) {
            Ok(study) => {
                self.study_store.close_current(host);
                let is_bare = !study::link::is_study(fragment);
                let stored = is_bare
                    .then(|| self.study_store.open_containing(&study, host))
                    .flatten();
                self.is_from_url = true;
                self.show(stored.unwrap_or(study), host);
                self.announcer.say(explorer::describe(&self.study));
            }
            Err(error) => self
                .announcer
                .show_and_say(say!(LinkDamaged, fault = error)),
        }
        host.commands.push(Command::ShowBoard);
    }

    pub(super) fn open_pasted(&mut self, text: &str, host: &mut Host) {
        match study::read(text) {
            Ok(study) => {
                self.paste_error.clear();
                host.commands
                    .push(Command::Clear(ElementRef::Field(Field::Paste)));
                self.begin(study, host);
            }
            Err(error) => {
                self.paste_error = say!(AnalysisNotOpened, fault = error);
                self.announcer.say(self.paste_error.clone());
            }
        }
    }
}
