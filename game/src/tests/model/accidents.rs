//! The model's actions that a visitor may take by accident. None of them may lose any data.

use super::World;
use crate::session::{Game, Outcome, Pen};
use crate::tests::{archive, finished};
use crate::view::Field;
use crate::widget::Input;
use crate::widget::archive::ListAction;
use crate::widget::parts::GameAction;

impl World {
    pub(super) fn play_on_from_review(&mut self) {
        let mut list = archive::open(&self.disk, self.random.seed());
        if list.shows(">Review<") && !self.disk.is_full.get() {
            list.click("Review");
            let mut tab = finished::follow(&mut list, &self.disk);
            tab.host.commands.clear();
            tab.act(GameAction::Undo);
            tab.act(GameAction::Undo);
            tab.play_out();
        }
    }

    pub(super) fn delete_and_undo(&mut self) {
        let (before, mut list) = (self.disk.games(), archive::open(&self.disk, 1));
        let kept = before.iter().filter(|game| game.has_human_move()).count();
        let count = if self.disk.is_full.get() {
            0
        } else {
            kept.min(3)
        };
        (0..count).for_each(|_| list.act(ListAction::Delete(0)));
        assert_eq!(self.disk.games().len(), before.len() - count);
        (0..count).for_each(|_| list.click("Undo"));
        assert_eq!(self.disk.games(), before);
    }

    pub(super) fn name_and_replace(&mut self, index: usize) {
        let (tab, name) = (&mut self.tabs[index], format!("N{}", self.random.below(99)));
        tab.send(Input::Edited(Field::Name(Pen::Purple), name.clone()));
        tab.act(GameAction::BringBack);
        tab.act(GameAction::New);
        assert!(tab.shows(&format!("<span>{name}</span>")));
    }

    /// Checks that each finished branch can still be opened, and that the list shows the one that
    /// the statistics count.
    pub(super) fn check_endings(&mut self) {
        for game in self.disk.games().into_iter().filter(Game::has_human_move) {
            let main = game.main_branch();
            assert!(
                game.ending.is_none() || game.state().is_over(),
                "{} was reopened",
                game.id()
            );
            if let Some(result) = game.result() {
                let has_won = main.state().winner() == game.lineup().visitor();
                assert_eq!(has_won, result.outcome == Outcome::Won);
                assert_eq!(&main, game.record());
            }
            let branches = [vec![main], game.later_branches()].concat();
            let finished = branches.iter().filter(|branch| branch.state().is_over());
            let now = finished.map(|branch| branch.lines()).collect();
            let before = self.endings.insert(game.id().to_owned(), now);
            assert!(before.is_none_or(|before| before.is_subset(&self.endings[game.id()])));
        }
    }
}
