//! What a live game says: its status, and what has changed on the board and among the players.

use engine::rules::Line;

use super::game::LiveGame;
use super::news::News;
use crate::catalogue::{list, paragraph, say};
use crate::session::Game;
use crate::view::text::Person;
use crate::view::{ElementRef, text};
use crate::widget::play::sound;
use crate::widget::{Command, Host};

impl LiveGame {
    /// Says what is new. `shown` is the game as the board last had it.
    pub(super) fn announce(&mut self, shown: &Game, host: &mut Host) {
        let is_rematch = shown.id() != self.game.id() && shown.is_over();
        let before = if is_rematch {
            Vec::new()
        } else {
            shown.record().lines()
        };
        let mut sentences = Vec::from_iter(is_rematch.then(|| say!(LiveRematchBegun)));
        if self.room().has_joined() {
            sentences.extend(self.describe_change(&before, host));
        }
        if !sentences.is_empty() && self.game.resigned().is_none() {
            sentences.push(text::score_and_status(self.game.record(), self.roster()));
        }
        let news = News::all(&self.client);
        // A rematch moves everybody to another seat, which is no news of them.
        for item in news
            .iter()
            .filter(|item| item.is_new_after(&self.news) && !is_rematch)
        {
            sentences.push(item.text(self.roster()));
            if let News::Asks(_) = item {
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::Results));
            }
        }
        self.news = news;
        if !sentences.is_empty() {
            self.announcer.say(paragraph(&sentences));
        }
    }

    /// Describes the lines that were taken back and drawn since the board had `before`, and plays
    /// the last one's sound.
    fn describe_change(&self, before: &[Line], host: &mut Host) -> Vec<String> {
        let (record, after) = (self.game.record(), self.game.record().lines());
        let kept = before
            .iter()
            .zip(&after)
            .take_while(|(old, new)| old == new)
            .count();
        let undone = (kept < before.len()).then(|| say!(Undone, lines = list(&before[kept..])));
        let mut sentences = Vec::from_iter(undone);
        if let Some(last) = record.moves()[kept..].last() {
            sentences.push(text::moves_since(record, self.roster(), kept));
            sound::play_for_line(&self.game, last.boxes, host);
        }
        sentences
    }

    pub(super) fn status(&self) -> String {
        if let Some(winner) = self.game.winner_by_resignation() {
            let Person { name, who } = Person::at(self.roster(), winner);
            return say!(StatusWon, who, name);
        }
        match self.game.resigned() {
            Some(_) => say!(StatusOver),
            None if !self.room().has_joined() => say!(LiveTitle),
            None if self.news.contains(&News::Unreachable) && self.game.is_unsent => {
                say!(LiveNotSent)
            }
            None => text::status(self.game.record(), self.roster()),
        }
    }

    pub(super) fn describe_invitation(&self) -> String {
        let setup = self.game.setup();
        let board = text::board(setup.size, setup.edges);
        say!(LiveInvited, board, count = setup.lineup.players())
    }
}
