//! An analysis board's stored studies: the current one, and the list of earlier ones.

use engine::rules::excerpt;

use crate::storage::SavedStudy;
use crate::storage::studies::{self, StudyListing};
use crate::storage::{Item, Unreadable};
use crate::study::{Study, Tree, annotated};
use crate::widget::Host;

pub struct StudyStore {
    board: String,
    /// The current study's storage name and its text as last seen, once it has been stored.
    current: Option<(String, String)>,
    /// The fingerprints of the current study's earlier versions, which are saved with it.
    history: Vec<String>,
    /// The other stored studies, latest first.
    pub earlier: Vec<EarlierStudy>,
    /// The latest time at which any of the studies changed.
    latest: u64,
    /// The number of studies that are too damaged to list.
    pub unlisted: usize,
}

pub struct EarlierStudy {
    name: String,
    pub beginning: String,
    pub date: String,
    pub lines: usize,
    pub comments: usize,
}

impl EarlierStudy {
    fn of(listed: StudyListing, host: &Host) -> Self {
        let tree = annotated::read(&listed.tree).ok();
        let comments = |tree: &Tree| {
            tree.ids()
                .filter(|&at| !tree.comment(at).is_empty())
                .count()
        };
        Self {
            beginning: excerpt(&listed.tree),
            date: (host.format_date)(listed.changed_at),
            lines: tree.as_ref().map_or(0, Tree::move_count),
            comments: tree.as_ref().map_or(0, comments),
            name: listed.name,
        }
    }
}

/// What another window has done to the study on the board.
pub enum Change {
    Replaced(Study),
    Gone,
    Unreadable,
}

impl StudyStore {
    pub fn new(board: String) -> Self {
        Self {
            board,
            current: None,
            history: Vec::new(),
            earlier: Vec::new(),
            latest: 0,
            unlisted: 0,
        }
    }

    /// Opens the study that changed most recently.
    pub fn open_latest(&mut self, host: &Host) -> Result<Option<Study>, Unreadable> {
        self.close_current(host);
        self.open(0, host)
    }

    /// Opens one of [`Self::earlier`], making it the current study.
    pub fn open(&mut self, index: usize, host: &Host) -> Result<Option<Study>, Unreadable> {
        match self.earlier.get(index) {
            Some(earlier) => self.open_named(earlier.name.clone(), host),
            None => Ok(None),
        }
    }

    /// Opens the latest study that contains all of the finished `game`, at the position that `game`
    /// shows.
    pub fn open_containing(&mut self, game: &Study, host: &Host) -> Option<Study> {
        let end = game.tree.end_of(Tree::ROOT);
        let has_it = |earlier: &&EarlierStudy| {
            let stored = host.store.read::<SavedStudy>(&earlier.name).ok().flatten();
            stored.is_some_and(|stored| stored.study.tree.contains(&game.tree))
        };
        let is_over = game.tree.state(end).is_over();
        let name = self
            .earlier
            .iter()
            .filter(|_| is_over)
            .find(has_it)?
            .name
            .clone();
        let mut study = self.open_named(name, host).ok()??;
        study.at = study
            .tree
            .find(Tree::ROOT, &game.tree.record(game.at).lines())?;
        Some(study)
    }

    /// Adds the study's current version to its history, because an export may contain that version.
    pub fn mark_exported(&mut self, host: &Host) {
        let stored = self
            .current_name()
            .and_then(|name| host.store.read::<SavedStudy>(&name).ok()?);
        if let Some(stored) = stored {
            self.history = stored.next_history();
        }
    }

    pub fn current_name(&self) -> Option<String> {
        self.current.as_ref().map(|(name, _)| name.clone())
    }

    pub fn open_named(&mut self, name: String, host: &Host) -> Result<Option<Study>, Unreadable> {
        let Some(text) = host.store.text(&name) else {
            return Ok(None);
        };
        let stored = SavedStudy::decode(&name, &text).ok_or(Unreadable)?;
        (self.current, self.history) = (Some((name, text)), stored.next_history());
        self.list(host);
        Ok(Some(stored.study))
    }

    /// Closes the current study, so that the next save creates another.
    pub fn close_current(&mut self, host: &Host) {
        self.current = None;
        self.list(host);
    }

    /// Deletes an earlier study, and returns its name and its stored text.
    pub fn delete(&mut self, index: usize, host: &mut Host) -> Option<(String, String)> {
        let name = self.earlier.get(index)?.name.clone();
        let text = host.store.text(&name);
        host.store.remove(&name);
        self.list(host);
        Some((name, text?))
    }

    /// Undoes [`Self::delete`].
    pub fn restore(&mut self, name: &str, text: String, host: &mut Host) {
        host.store.write_text(name, text);
        self.list(host);
    }

    pub fn save(&mut self, study: &Study, host: &mut Host) {
        let is_new = self.current.is_none();
        let name = match self.current.take() {
            Some((name, _)) => name,
            None => self.name_for(study, host),
        };
        if is_new {
            let same = host.store.read::<SavedStudy>(&name).ok().flatten();
            self.history = same.map(|same| same.next_history()).unwrap_or_default();
        }
        // The study must sort after the others, even if the device's clock was set back.
        self.latest = host.now.max(self.latest.saturating_add(1));
        let stored = SavedStudy {
            study: study.clone(),
            changed_at: self.latest,
            history: self.history.clone(),
        };
        host.store.write(&name, &stored);
        self.current = Some((name, stored.encode()));
        if is_new {
            self.list(host);
        }
    }

    /// Stores an unsaved study as an earlier one, without changing which study is current.
    pub fn save_as_earlier(&mut self, study: &Study, host: &mut Host) {
        let own = (self.current.take(), self.history.clone());
        self.save(study, host);
        (self.current, self.history) = own;
        self.list(host);
    }

    pub fn sync_from_storage(&mut self, host: &Host) -> Option<Change> {
        let (name, seen) = self.current.as_mut()?;
        let stored = host.store.text(name);
        if stored.as_ref() == Some(seen) {
            return None;
        }
        let loss = if stored.is_some() {
            Change::Unreadable
        } else {
            Change::Gone
        };
        match stored.and_then(|text| Some((SavedStudy::decode(name, &text)?, text))) {
            Some((saved, text)) => {
                (*seen, self.history) = (text, saved.next_history());
                Some(Change::Replaced(saved.study))
            }
            None => {
                self.close_current(host);
                Some(loss)
            }
        }
    }

    pub fn list(&mut self, host: &Host) {
        let (all, unlisted) = studies::on_board(&host.store, &self.board);
        self.unlisted = unlisted;
        self.latest = all
            .first()
            .map_or(0, |listed| listed.changed_at)
            .max(self.latest);
        let is_current = |name: &str| self.current.as_ref().is_some_and(|(own, _)| own == name);
        let others = all.into_iter().filter(|listed| !is_current(&listed.name));
        self.earlier = others
            .map(|listed| EarlierStudy::of(listed, host))
            .collect();
    }

    /// Returns a storage name for `study`. An identical study's name is reused, so that a game that
    /// is opened twice is stored once.
    fn name_for(&self, study: &Study, host: &mut Host) -> String {
        let tree = annotated::write(&study.tree);
        let same = studies::on_board(&host.store, &self.board)
            .0
            .into_iter()
            .find(|listed| listed.tree == tree);
        same.map_or_else(
            || studies::name(&self.board, &host.new_identity(&self.board).id),
            |listed| listed.name,
        )
    }
}
