//! Exports a study as a link, as text or as a picture, or continues it as a game.

use super::Analysis;
use crate::catalogue::say;
use crate::session::Setup;
use crate::study::{self, Study, annotated, golem};
use crate::view::standalone_svg;
use crate::widget::{Command, Host};

/// Firefox does not open URLs longer than this.
const LONGEST_LINK: usize = 1 << 20;
const PICTURE_FILE: &str = "position.svg";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Link,
    Notation,
    LittleGolem,
    Picture,
}

impl Analysis {
    pub(super) fn export(&mut self, export: Export, host: &mut Host) {
        let Self { study, .. } = self;
        let text = match export {
            Export::Link => Some(format!("{}#{}", host.page_url, study::link::write(study)))
                .filter(|link| link.len() <= LONGEST_LINK)
                .ok_or_else(|| say!(AnalysisTooLongForLink)),
            Export::Notation => Ok(annotated::write(&study.tree)),
            Export::LittleGolem => golem::write(&study.tree.record(study.tree.end_of(study.at)))
                .ok_or_else(|| say!(GolemCannotHold)),
            Export::Picture => {
                let text = standalone_svg(&study.tree.record(study.at), study.starts);
                host.commands.push(Command::Download {
                    name: PICTURE_FILE,
                    text,
                });
                return self.report_export(say!(Exported, file = PICTURE_FILE));
            }
        };
        self.output = text.clone().unwrap_or_default();
        match text {
            Ok(text) => host.commands.push(Command::Copy(text)),
            Err(reason) => self.report_export(reason),
        }
    }

    pub(super) fn report_copy(&mut self, succeeded: bool) {
        self.report_export(if succeeded {
            say!(AnalysisCopied)
        } else {
            say!(AnalysisNotCopied)
        });
    }

    /// Opens the game page at the current position, with the visitor playing the side to move.
    pub(super) fn play_from_here(&self, host: &mut Host) {
        let record = self.record();
        if record.state().is_over() {
            return;
        }
        let mut setup = Setup {
            level: self.level,
            ..Setup::default()
        }
        .on(record.state());
        setup.lineup = setup.lineup.with_purple_at(record.state().turn());
        self.options.places.play_from(record, setup, host);
    }

    /// Returns a link to the review of the game at the end of the current variation.
    pub(super) fn review_link(&self) -> Option<String> {
        let Study {
            tree, at, starts, ..
        } = &self.study;
        let game = tree.record(tree.end_of(*at));
        self.options.places.review_of(&game, *starts)
    }

    fn report_export(&mut self, message: String) {
        self.announcer.say(message.clone());
        self.output_message = message;
    }
}
