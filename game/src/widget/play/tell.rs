//! Which of a game's news is spoken, and which is also shown.

use super::action::Action;
use crate::catalogue::{paragraph, say};
use crate::session::{Game, Report};
use crate::view::words;
use crate::widget::parts::{GameAction, News, Remarks};

pub fn news(news: News, game: &Game, remarks: &mut Remarks<Action>) {
    match news {
        News::Drawn(_) => {}
        News::Report(told) => report(&told, game, remarks),
        News::Rejected(rejection) => remarks.say(words::rejection(&rejection)),
        News::Replaced => remarks.clear_notice(),
        News::Unreadable => remarks.show_and_say(say!(SaveUnreadable)),
        News::Erased => remarks.show_and_say(say!(SaveErased)),
        News::Displaced => {
            remarks.show_and_say(say!(OtherWindow));
            remarks.offer(say!(OtherWindowButton), GameAction::BringBack.into());
        }
        News::LinkOpened => {
            let standing = words::standing(game.record(), game.roster());
            remarks.say(paragraph(&[say!(LinkOpened), standing]));
        }
        News::LinkDamaged(fault) => remarks.show_and_say(say!(LinkDamaged, fault)),
        News::Exported(outcome) => remarks.show_and_say(outcome),
    }
}

fn report(report: &Report, game: &Game, remarks: &mut Remarks<Action>) {
    let mut spoken = words::report(game, report);
    // An offer to bring a game back stays until the visitor plays on.
    let keeps_offer = remarks.has_offer() && !game.is_worth_keeping();
    match report {
        Report::Started {
            replaced_unfinished: true,
        } => {
            remarks.show(say!(LeftUnfinished));
            remarks.offer(say!(LeftUnfinishedButton), GameAction::BringBack.into());
            spoken = paragraph(&[spoken, say!(LeftUnfinishedSpoken)]);
        }
        Report::Started { .. } | Report::Played(_) if keeps_offer => {}
        _ => remarks.clear_notice(),
    }
    remarks.say(spoken);
}
