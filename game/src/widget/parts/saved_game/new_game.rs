//! Replaces the game on the board with a new game, or with an earlier one that is brought back.

use std::cmp::min_by_key;

use engine::rules::Record;

use super::{SavedGame, Update};
use crate::session::{Game, Report, Setup};
use crate::storage::{SETTINGS, slots};
use crate::widget::Host;

impl SavedGame {
    fn settings(&self, host: &Host) -> Setup {
        let stored = host.store.read(SETTINGS).ok().flatten();
        stored
            .filter(|_| self.options.save.is_none())
            .unwrap_or(self.options.setup)
    }

    /// Returns the game to show when the slot has no stored game.
    pub(super) fn first_game(&self, host: &mut Host) -> Game {
        let identity = host.new_identity(&self.slot());
        let game = match &self.link {
            Some(link) => Game::from_record(identity, link.setup, link.record.clone()),
            None => self.options.new_game(identity, self.settings(host)),
        };
        // A link's moves were played by other people, so its game does not get the visitor's names.
        match self.remembered_names(host).filter(|_| self.link.is_none()) {
            Some(names) => Game { names, ..game },
            None => game,
        }
    }

    /// Starts a new game with the visitor's settings, after applying `change` to them. The new game
    /// is always in the widget's own slot, even if a link was open.
    pub(super) fn start(&mut self, change: impl FnOnce(Setup) -> Setup, host: &mut Host) {
        self.leave_link(host);
        let settings = if self.slot() == slots::OWN {
            self.settings(host)
        } else {
            self.game().setup()
        };
        let game = self
            .options
            .new_game(host.new_identity(&self.slot()), change(settings));
        self.begin(game, host);
    }

    /// Starts a game with the same board and players. If a link is open, it starts from where the
    /// current game began.
    pub(super) fn play_again(&mut self, host: &mut Host) {
        let (setup, own) = (self.game().setup(), self.game().preset_record());
        let earlier = |link: Record| min_by_key(link, own, |record| record.moves().len());
        let start = self.start_of_link().map(earlier);
        match start.filter(|start| !start.state().is_over()) {
            Some(start) => self.continue_from(start, setup, host),
            None => self.start(|_| setup, host),
        }
    }

    /// Starts a game with a new setup. If a link is open, a choice that keeps the same board and
    /// number of players continues from the link's game.
    pub(super) fn choose(&mut self, setup: Setup, host: &mut Host) {
        let (setup, current) = (setup.fitted(), self.game().setup());
        if setup == current {
            return;
        }
        if self.link.is_none() {
            self.start(|_| setup, host);
        } else if setup.lineup.players() != current.lineup.players() {
            self.start(
                |own| Setup {
                    level: own.level,
                    ..setup
                },
                host,
            );
        } else if setup.start() != current.start() {
            self.start(
                |own| Setup {
                    size: setup.size,
                    edges: setup.edges,
                    ..own
                },
                host,
            );
        } else if self.game().state().is_over() {
            self.restart_link(setup, host);
        } else {
            self.continue_from(self.game().record().clone(), setup, host);
        }
    }

    pub(super) fn begin(&mut self, mut game: Game, host: &mut Host) {
        game.names = self.names_for_next(host);
        if self.game().has_human_move() {
            self.replaced = Some(self.game().id().to_owned());
        }
        let report = Report::Started {
            replaced_unfinished: self.game().is_in_progress(),
        };
        self.put_on_board(game, report, host);
    }

    pub(super) fn bring_back(&mut self, host: &mut Host) {
        if let Some(game) = self.game_to_bring_back(host) {
            self.replaced = None;
            self.put_on_board(game, Report::BroughtBack, host);
        }
    }

    pub(super) fn game_to_bring_back(&self, host: &Host) -> Option<Game> {
        let read = |id: &str| slots::game(&host.store, id).ok().flatten();
        let replaced = self
            .replaced
            .as_deref()
            .filter(|id| *id != self.game().id());
        replaced.and_then(read).or_else(|| {
            read(
                host.storage_index
                    .previous_game_id(&self.slot(), self.game().id())?,
            )
        })
    }

    /// Shows and saves `game`. In the visitor's main slot, its setup also becomes the setup for new
    /// games.
    pub(super) fn put_on_board(&mut self, game: Game, report: Report, host: &mut Host) {
        self.undone_from = None;
        self.save_clock(host);
        if self.slot() == slots::OWN && game.setup() != self.settings(host) {
            host.store.write(SETTINGS, &game.setup());
        }
        self.session.replace(game);
        self.updates.push(Update::Report(report));
        self.save(host);
    }
}
