//! The model's actions that involve a second browser, and the exports that go between the two.

use super::{World, tap};
use crate::storage::Kind;
use crate::storage::transfer::{export, import};
use crate::tests::analysis;
use crate::tests::browser::*;
use crate::view::Field;
use crate::widget::Input;

fn studies(disk: &Disk) -> usize {
    let names = disk.store().names();
    names
        .iter()
        .filter(|name| Kind::of(name) == Some(Kind::Study))
        .count()
}

/// Imports `file` into `to`, and returns whether that changed anything.
fn send(file: Option<&String>, to: &Disk) -> bool {
    let before = to.snapshot();
    if let Some(file) = file {
        import(&mut to.store(), file.as_bytes()).unwrap();
    }
    to.snapshot() != before
}

impl World {
    pub(super) fn play_in_other_browser(&mut self) {
        let mut tab = Tab::open(&self.other_disk, self.random.seed());
        tap(&mut tab, &mut self.random);
        tab.play_out();
    }

    pub(super) fn analyse(&mut self) {
        let disk = [&self.disk, &self.other_disk][self.random.below(2)];
        let mut tab = analysis::open(disk, self.random.seed());
        match self.random.pick(tab.position().board().open()) {
            Some(line) => tab.tap(line),
            None => tab.click("Start"),
        }
        tab.send(Input::Edited(
            Field::Comment,
            self.random.below(3).to_string(),
        ));
    }

    /// Exchanges exports between the two browsers. After that, importing the same files or new ones
    /// must add no more games or studies.
    pub(super) fn exchange(&mut self) {
        if self.disk.is_full.get() {
            return;
        }
        let disks = [&self.disk, &self.other_disk];
        let exports = || disks.map(|disk| export(&mut disk.store()));
        let (old, most_studies) = (exports(), studies(disks[0]) + studies(disks[1]));
        send(old[0].as_ref(), disks[1]);
        send(old[1].as_ref(), disks[0]);
        assert!(!send(old[0].as_ref(), disks[1]) && !send(old[1].as_ref(), disks[0]));
        let work = || disks.map(|disk| (disk.games(), studies(disk)));
        let after_exchange = work();
        for file in exports().iter().chain(&old) {
            for disk in disks {
                send(file.as_ref(), disk);
            }
        }
        assert_eq!(work(), after_exchange);
        assert!(disks.iter().all(|disk| studies(disk) <= most_studies));
    }

    pub(super) fn import_where_room_is_short(&mut self) {
        let (small, room) = (Disk::default(), 1 + self.random.below(6));
        small.capacity.set(Some(room));
        if let Some(file) = export(&mut self.tabs[0].host.store) {
            let imported = import(&mut small.store(), file.as_bytes()).unwrap();
            let whole = import(&mut Disk::default().store(), file.as_bytes()).unwrap();
            assert_eq!(
                imported.added.games + imported.left_out.games,
                whole.added.games
            );
        }
    }
}
