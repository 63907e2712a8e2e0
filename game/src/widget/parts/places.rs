//! The pages of a site that widgets send visitors on to.

use engine::rules::{Position, Record};

use crate::session::{Game, Lineup, Pen, Setup, correspondence, link};
use crate::storage::{SETTINGS, slots};
use crate::widget::{Command, Host};

/// Each is a URL from the site's root, if the site has such a page.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PageUrls {
    /// With the visitor's own game.
    pub game: Option<String>,
    /// With an analysis board.
    pub analysis: Option<String>,
    /// With the visitor's games, where games by link are played too.
    pub archive: Option<String>,
}

impl PageUrls {
    /// With URLs that work in a browser. The generator mends those in static markup itself.
    #[must_use]
    pub(crate) fn seen_from(&self, host: &Host) -> Self {
        let href = |url: &Option<String>| url.as_deref().map(|url| host.href(url));
        Self {
            game: href(&self.game),
            analysis: href(&self.analysis),
            archive: href(&self.archive),
        }
    }

    /// A position link to the analysis of `record`.
    pub(crate) fn analysis_of(&self, record: &Record, starts: Pen) -> Option<String> {
        let fragment = link_among_friends(record, starts);
        Some(format!("{}#{fragment}", self.analysis.as_ref()?))
    }

    /// A link to the review of `record`, if it is a finished game of two.
    pub(crate) fn review_of(&self, record: &Record, starts: Pen) -> Option<String> {
        Position::checked(record.clone()).filter(Position::is_over)?;
        let fragment = link_among_friends(record, starts);
        Some(format!(
            "{}#{fragment}{}",
            self.game.as_ref()?,
            link::REVIEW
        ))
    }

    /// Where a game by link begins, on a board like that of `setup`.
    pub(crate) fn invitation(&self, setup: Setup) -> Option<String> {
        Some(format!(
            "{}#{}",
            self.archive.as_ref()?,
            correspondence::invitation(setup)
        ))
    }

    /// Takes the visitor to play on in `game`. One that is not from their own board gets a link's,
    /// so that it displaces nothing.
    pub(crate) fn resume(&self, game: &Game, host: &mut Host) -> Option<()> {
        let (board, fragment) = if game.identity.home == slots::OWN {
            // The next game there is like the one on the board.
            host.store.write(SETTINGS, &game.setup());
            (slots::OWN.to_owned(), String::new())
        } else {
            linked_board(game.record(), game.setup())?
        };
        self.go(game, &board, &fragment, host)
    }

    /// Takes the visitor to the review of `way`, which is how `game` ended, on a link's board.
    pub(crate) fn review(&self, game: &Game, way: Record, host: &mut Host) -> Option<()> {
        let (board, fragment) = linked_board(&way, game.setup())?;
        let shown = match way == *game.record() {
            true => game.clone(),
            false => game.continued(host.new_identity(&board), game.setup(), way),
        };
        self.go(&shown, &board, &(fragment + link::REVIEW), host)
    }

    /// Takes the visitor to a new game from `record`, on a link's board.
    pub(crate) fn play_from(&self, record: Record, setup: Setup, host: &mut Host) -> Option<()> {
        let (board, fragment) = linked_board(&record, setup)?;
        let game = Game::from_record(host.new_identity(&board), setup, record);
        self.go(&game, &board, &fragment, host)
    }

    fn go(&self, game: &Game, board: &str, fragment: &str, host: &mut Host) -> Option<()> {
        let url = format!("{}{fragment}", self.game.as_ref()?);
        slots::show(&mut host.store, board, game);
        host.store.flush();
        host.commands.push(Command::Go(url));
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

/// The board on which a link to `record` opens, and that link from its `#`.
fn linked_board(record: &Record, setup: Setup) -> Option<(String, String)> {
    let fragment = link::write(record, setup, 1);
    let link = link::read(&fragment, setup).ok()?;
    Some((slots::of_link(&link), format!("#{fragment}")))
}
