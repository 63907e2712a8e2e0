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
        if std::mem::take(&mut self.is_from_address) {
            host.commands.push(Command::ClearFragment);
        }
        self.study_store.save(&self.study, host);
        self.clear_announcements();
    }

    pub(super) fn clear_announcements(&mut self) {
        self.announcer.clear_notice();
        self.output.clear();
        self.output_remark.clear();
    }

    pub(super) fn show(&mut self, study: Study, host: &mut Host) {
        self.study = study;
        self.draft = None;
        self.board.drop_kept();
        self.clear_announcements();
        host.commands
            .push(Command::RevealInList(ElementRef::CurrentMove));
    }

    pub(super) fn show_and_save(&mut self, study: Study, host: &mut Host) {
        // The URL is about to be cleared, and it has the only copy of the current study.
        if self.is_from_address {
            self.study_store.set_aside(&self.study, host);
        }
        self.show(study, host);
        self.save(host);
        self.announcer.say(explorer::describe(&self.study));
        host.commands.extend([
            Command::IgnoreRepeat,
            Command::Focus(ElementRef::Board),
            Command::ShowBoard,
        ]);
    }

    /// Shows `study` as a new study. The one that was on the board joins the earlier studies.
    pub(super) fn begin(&mut self, study: Study, host: &mut Host) {
        self.study_store.put_back(host);
        self.show_and_save(study, host);
    }

    pub(super) fn load(&mut self, host: &mut Host) {
        self.is_from_address = false;
        let found = self.study_store.open_latest(host);
        let is_unreadable = found.is_err();
        self.show(
            found.ok().flatten().unwrap_or_else(|| self.first.clone()),
            host,
        );
        if is_unreadable {
            self.announcer.show_and_say(say!(AnalysisUnreadable));
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str, host: &mut Host) {
        if let Some(draft) = Draft::in_link(fragment) {
            self.draft = Some(draft);
        }
        if link::board(fragment).is_none() && !study::link::is_study(fragment) {
            return;
        }
        match study::read(&format!("#{fragment}")) {
            Ok(study) => {
                self.study_store.put_back(host);
                let is_bare = !study::link::is_study(fragment);
                let kept = is_bare
                    .then(|| self.study_store.open_with(&study, host))
                    .flatten();
                self.is_from_address = true;
                self.show(kept.unwrap_or(study), host);
                self.announcer.say(explorer::describe(&self.study));
            }
            Err(fault) => self.announcer.show_and_say(say!(LinkDamaged, fault)),
        }
        host.commands.push(Command::ShowBoard);
    }

    pub(super) fn open_pasted(&mut self, text: &str, host: &mut Host) {
        match study::read(text) {
            Ok(study) => {
                self.paste_fault.clear();
                host.commands
                    .push(Command::Clear(ElementRef::Field(Field::Paste)));
                self.begin(study, host);
            }
            Err(fault) => {
                self.paste_fault = say!(AnalysisNotOpened, fault);
                self.announcer.say(self.paste_fault.clone());
            }
        }
    }
}
