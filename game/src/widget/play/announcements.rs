//! Decides which of a game's updates are spoken, and which are also shown as a notice.

use super::action::Action;
use crate::catalogue::{paragraph, say};
use crate::session::{Game, Report};
use crate::view::text;
use crate::widget::parts::{Announcer, GameAction, Update};

pub fn announce(update: Update, game: &Game, announcer: &mut Announcer<Action>) {
    match update {
        Update::Drawn(_) => {}
        Update::Report(report) => announce_report(&report, game, announcer),
        Update::Rejected(rejection) => announcer.say(text::rejection(&rejection)),
        Update::Replaced => announcer.clear_notice(),
        Update::Unreadable => announcer.show_and_say(say!(SaveUnreadable)),
        Update::Erased => announcer.show_and_say(say!(SaveErased)),
        Update::Displaced => {
            announcer.show_and_say(say!(OtherWindow));
            announcer.offer(say!(OtherWindowButton), GameAction::BringBack.into());
        }
        Update::LinkOpened => {
            let standing = text::score_and_status(game.record(), game.roster());
            announcer.say(paragraph(&[say!(LinkOpened), standing]));
        }
        Update::LinkDamaged(error) => announcer.show_and_say(say!(LinkDamaged, fault = error)),
        Update::Exported(outcome) => announcer.show_and_say(outcome),
    }
}

fn announce_report(report: &Report, game: &Game, announcer: &mut Announcer<Action>) {
    let mut spoken = text::report(game, report);
    // An offer to bring a game back stays until the visitor plays a move.
    let keeps_offer = announcer.has_offer() && !game.has_human_move();
    match report {
        Report::Started {
            replaced_unfinished: true,
        } => {
            announcer.show(say!(LeftUnfinished));
            announcer.offer(say!(LeftUnfinishedButton), GameAction::BringBack.into());
            spoken = paragraph(&[spoken, say!(LeftUnfinishedSpoken)]);
        }
        Report::Started { .. } | Report::Played(_) if keeps_offer => {}
        _ => announcer.clear_notice(),
    }
    announcer.say(spoken);
}
