//! The URLs of the pages that widgets link to, and the functions that open a game on one of them.

use engine::rules::{Position, Record, State};

use crate::catalogue::say;
use crate::session::{Controller, Game, Lineup, Pen, Setup, correspondence, link};
use crate::storage::{SETTINGS, slots};
use crate::widget::{Command, Host};

/// The pages that widgets link to. Each URL is relative to the site's root, and is `None` if the
/// site has no such page.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PageUrls {
    /// The page with the visitor's main game.
    pub game: Option<String>,
    /// The page with an analysis board.
    pub analysis: Option<String>,
    /// The page that lists the visitor's games, where correspondence games are also played.
    pub archive: Option<String>,
    /// The page with the puzzle of the day.
    pub daily: Option<String>,
    /// Whether an invitation to the archive begins a live game.
    pub live: bool,
}

impl PageUrls {
    /// Returns a copy whose URLs include the site's path, so that they work in a browser. The
    /// generator rewrites the URLs in static markup itself.
    #[must_use]
    pub(crate) fn resolved(&self, host: &Host) -> Self {
        let href = |url: &Option<String>| url.as_deref().map(|url| host.href(url));
        Self {
            game: href(&self.game),
            analysis: href(&self.analysis),
            archive: href(&self.archive),
            daily: href(&self.daily),
            live: self.live,
        }
    }

    /// Returns a position link that opens `record` on the analysis board.
    pub(crate) fn analysis_of(&self, record: &Record, starts: Pen) -> Option<String> {
        let fragment = link_among_friends(record, starts);
        Some(format!("{}#{fragment}", self.analysis.as_ref()?))
    }

    /// Returns a link that begins a game at `start` among friends at this screen.
    pub(crate) fn game_among_friends(&self, start: State) -> Option<String> {
        let fragment = link_among_friends(&Record::new(start), Pen::Purple);
        Some(format!("{}#{fragment}", self.game.as_ref()?))
    }

    /// Returns a link to the review of `record`, if it is a finished two-player game.
    pub(crate) fn review_of(&self, record: &Record, starts: Pen) -> Option<String> {
        Position::checked(record.clone()).filter(Position::is_over)?;
        let fragment = link_among_friends(record, starts);
        Some(format!(
            "{}#{fragment}{}",
            self.game.as_ref()?,
            link::REVIEW
        ))
    }

    /// Returns the label of a link to an invitation.
    pub(crate) fn invitation_label(&self) -> String {
        match self.live {
            true => say!(GoLive),
            false => say!(GoInvite),
        }
    }

    /// Returns a link that starts a game on the board of `setup` with a friend who is elsewhere.
    pub(crate) fn invitation(&self, setup: Setup) -> Option<String> {
        Some(format!(
            "{}#{}",
            self.archive.as_ref()?,
            correspondence::invitation(setup)
        ))
    }

    /// Opens the game page to continue `game`. A game that is not from the visitor's main slot is
    /// opened in a link's slot, so that it displaces no other game.
    pub(crate) fn resume(&self, game: &Game, host: &mut Host) -> Option<()> {
        let (slot, fragment) = if game.identity.home == slots::OWN {
            // The next game in that slot should have the same setup as the one on the board.
            host.store.write(SETTINGS, &game.setup());
            (slots::OWN.to_owned(), String::new())
        } else {
            link_slot(game.record(), game.setup())?
        };
        self.open_game_page(game, &slot, &fragment, host)
    }

    /// Opens the game page, in a link's slot, to review `branch`, which is one of the ways that
    /// `game` ended.
    pub(crate) fn review(&self, game: &Game, branch: Record, host: &mut Host) -> Option<()> {
        if game.lineup().is_by_link() {
            return self.review_by_link(game, branch, host);
        }
        let (slot, fragment) = link_slot(&branch, game.setup())?;
        let shown = match branch == *game.record() {
            true => game.clone(),
            false => game.continued(host.new_identity(&slot), game.setup(), branch),
        };
        self.open_game_page(&shown, &slot, &(fragment + link::REVIEW), host)
    }

    /// The game widget cannot hold a correspondence game, so it gets a copy in which both friends are
    /// at this screen. The copy has no move of its own, and so is never listed or counted.
    fn review_by_link(&self, game: &Game, branch: Record, host: &mut Host) -> Option<()> {
        let setup = Setup {
            lineup: game.lineup().against(Controller::Here),
            ..game.setup()
        };
        let (slot, fragment) = link_slot(&branch, setup)?;
        let mut copy = Game::from_record(host.new_identity(&slot), setup, branch);
        copy.imported_moves = 0;
        for pen in game.lineup().pens() {
            let name = game.names.get(pen, game.lineup().controller(pen));
            copy.names.set(pen, Controller::Here, name);
        }
        self.open_game_page(&copy, &slot, &(fragment + link::REVIEW), host)
    }

    /// Opens the game page, in a link's slot, with a new game that starts from `record`.
    pub(crate) fn play_from(&self, record: Record, setup: Setup, host: &mut Host) -> Option<()> {
        let (slot, fragment) = link_slot(&record, setup)?;
        let game = Game::from_record(host.new_identity(&slot), setup, record);
        self.open_game_page(&game, &slot, &fragment, host)
    }

    fn open_game_page(
        &self,
        game: &Game,
        slot: &str,
        fragment: &str,
        host: &mut Host,
    ) -> Option<()> {
        let url = format!("{}{fragment}", self.game.as_ref()?);
        slots::show(&mut host.store, slot, game);
        host.store.flush();
        host.commands.push(Command::Navigate(url));
        Some(())
    }
}

fn link_among_friends(record: &Record, starts: Pen) -> String {
    let setup = Setup {
        lineup: Lineup::of_friends(record.state(), starts),
        ..Setup::default()
    };
    link::write(record, setup, 1)
}

/// Returns the slot in which a link to `record` opens, and that link's fragment with its `#`.
fn link_slot(record: &Record, setup: Setup) -> Option<(String, String)> {
    let fragment = link::write(record, setup, 1);
    let link = link::read(&fragment, setup).ok()?;
    Some((slots::of_link(&link), format!("#{fragment}")))
}
