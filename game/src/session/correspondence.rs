//! Correspondence games, which visitors know as games by link. Each player keeps their own copy of
//! the game, and after each turn sends the other a game link that carries all of the moves:
//! `#game=0123456789abcdef&a=Ada&b=Ben&count=1&lines=4x4,a1b1`.

use engine::rules::{Move, NotationError, Record, Seat, State};

use super::escape::{escaped, unescaped};
use super::{Controller, Game, Identity, Lineup, Pen, Setup, link};
use crate::catalogue::{Localize, say};

/// The board name of every correspondence game. No widget that offers hints shows this board. The
/// name is stored with each game, so it must not change.
pub const BOARD: &str = "post";
const BY_LINK: &str = "mode=link";
const ID_LENGTH: usize = 16;
const NAME_KEYS: [(Seat, &str); 2] = [(Seat::FIRST, "a"), (Seat::SECOND, "b")];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameLinkError {
    #[error("{}", .0.localized())]
    Lines(#[from] NotationError),
    #[error("{}", say!(PostFaultCutShort))]
    CutShort,
    #[error("{}", say!(PostFaultOtherBoard))]
    OtherBoard,
}

/// The contents of a game link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    id: String,
    /// The players' names, in seat order.
    names: [String; 2],
    pub record: Record,
}

/// How a game link compares with this browser's copy of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkOutcome {
    /// The link adds the friend's next moves, or its game is new to this browser.
    Advanced,
    /// The link has exactly the moves of the copy.
    Same,
    /// The link has only some of the copy's moves, and no others.
    Old,
    /// The link changes moves that the copy already has. The game keeps the link's moves as another
    /// branch, and stays on its current branch.
    Changed,
    /// The link adds moves for this player that they did not make here. It is handled like
    /// `Changed`.
    DrewForYou,
}

pub fn is_game_link(fragment: &str) -> bool {
    fragment.starts_with("game=")
}

/// Returns the fragment that starts a new game with the size and edges of `setup`, such as
/// `invite=5x5,swedish`. The game is live if the site has a relay.
pub fn invitation(setup: Setup) -> String {
    let start = Setup {
        lineup: Setup::default().lineup,
        ..setup
    }
    .start();
    format!("invite={start}").replace(' ', ",")
}

/// Returns an invitation that starts a game by link even on a site that has a relay.
pub fn invitation_by_link(start: State) -> String {
    format!("invite={start}&{BY_LINK}").replace(' ', ",")
}

pub fn asks_for_links(invitation: &str) -> bool {
    link::parts(invitation).any(|part| part == BY_LINK)
}

/// Returns the starting position of an invitation, or `None` if `fragment` is not an invitation.
pub fn read_invitation(fragment: &str) -> Option<Result<State, GameLinkError>> {
    let board = link::parts(fragment).next()?.strip_prefix("invite=")?;
    Some(read_record(board).map(|record| *record.start()))
}

/// Parses the moves of a link, which must be a two-player game from a starting position.
fn read_record(text: &str) -> Result<Record, GameLinkError> {
    let record = Record::from_notation(text)?;
    let is_for_two = record.start().seats().values().len() == 2;
    (is_for_two && record.start().is_starting())
        .then_some(record)
        .ok_or(GameLinkError::OtherBoard)
}

/// Creates a game in which the visitor moves first. `id` comes from `slots::new_identity`.
pub fn begin(id: &str, start: State) -> Game {
    copy_for(Seat::FIRST, id, start)
}

/// Creates the copy of a game that the player at `seat` keeps. The two players' copies have
/// different ids, so that importing one player's export never merges it into the other's game.
fn copy_for(seat: Seat, id: &str, start: State) -> Game {
    let identity = Identity {
        id: format!("{id}-{seat}"),
        home: BOARD.to_owned(),
    };
    let lineup = Lineup::of_two(Controller::Remote, Pen::Purple).with_purple_at(seat);
    Game::from_record(
        identity,
        Setup {
            lineup,
            ..Setup::default()
        },
        Record::new(start),
    )
}

impl GameLink {
    pub fn of(game: &Game) -> Self {
        let name = |(seat, _)| {
            let pen = game.lineup.pen(seat);
            game.names.get(pen, game.lineup.controller(pen)).to_owned()
        };
        Self {
            id: game.id().chars().take(ID_LENGTH).collect(),
            names: NAME_KEYS.map(name),
            record: game.record.clone(),
        }
    }

    /// Returns the link's fragment, without the `#`.
    pub fn write(&self) -> String {
        let mut fragment = format!("game={}", self.id);
        for ((_, key), name) in NAME_KEYS.iter().zip(&self.names) {
            if !name.is_empty() {
                fragment += &format!("&{key}={}", escaped(name));
            }
        }
        // The count comes before the moves, so that a link cut between two moves still has it.
        let count = self.record.moves().len();
        fragment + &format!("&count={count}&lines={}", self.record).replace(' ', ",")
    }

    pub fn read(fragment: &str) -> Result<Self, GameLinkError> {
        let value =
            |key| link::parts(fragment).find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        let is_id =
            |id: &&str| id.len() == ID_LENGTH && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let id = value("game").filter(is_id).ok_or(GameLinkError::CutShort)?;
        let record = read_record(value("lines").ok_or(GameLinkError::CutShort)?)?;
        let count = value("count").and_then(|count| count.parse().ok());
        if count.is_some_and(|count| record.moves().len() < count) {
            return Err(GameLinkError::CutShort);
        }
        Ok(Self {
            id: id.to_ascii_lowercase(),
            names: NAME_KEYS.map(|(_, key)| value(key).and_then(unescaped).unwrap_or_default()),
            record,
        })
    }

    /// Returns the two ids, one for each seat, under which this browser could have stored the game.
    pub fn ids(&self) -> [String; 2] {
        NAME_KEYS.map(|(seat, _)| format!("{}-{seat}", self.id))
    }

    /// Applies this link to `known`, the stored copy of the game if there is one, and returns the
    /// updated game. `now` is in milliseconds since 1970.
    pub fn apply_link(
        &self,
        known: Option<Game>,
        now: u64,
    ) -> Result<(Game, LinkOutcome), GameLinkError> {
        let Some(mut game) = known.filter(|game| game.lineup.is_by_link()) else {
            return Ok((self.game_for(self.recipient(), now), LinkOutcome::Advanced));
        };
        if game.record.start() != self.record.start() {
            return Err(GameLinkError::OtherBoard);
        }
        let outcome = self.outcome(&game);
        match outcome {
            LinkOutcome::Advanced => {
                self.apply_names(&mut game, &[Pen::Teal]);
                game.switch_to_version(self.record.clone(), now);
            }
            LinkOutcome::Changed | LinkOutcome::DrewForYou => {
                game.add_branches([self.record.lines()]);
            }
            LinkOutcome::Same | LinkOutcome::Old => {}
        }
        Ok((game, outcome))
    }

    /// Creates a new copy of the link's game for the player at `seat`.
    pub fn game_for(&self, seat: Seat, now: u64) -> Game {
        let mut game = copy_for(seat, &self.id, *self.record.start());
        self.apply_names(&mut game, &[Pen::Purple, Pen::Teal]);
        game.switch_to_version(self.record.clone(), now);
        game
    }

    fn outcome(&self, game: &Game) -> LinkOutcome {
        let (known, sent) = (game.record.moves(), self.record.moves());
        let is_own = |played: &Move| game.lineup.visitor() == Some(played.seat);
        let own_prefix_len = sent.iter().rposition(is_own).map_or(0, |last| last + 1);
        // The current branch includes undone moves, because the visitor may have undone a move
        // after copying its link.
        let were_drawn_here = game
            .current_branch()
            .starts_with(&self.record.lines()[..own_prefix_len]);
        match sent.strip_prefix(known) {
            Some([]) => LinkOutcome::Same,
            Some(_) if were_drawn_here => LinkOutcome::Advanced,
            Some(_) => LinkOutcome::DrewForYou,
            None if known.starts_with(sent) => LinkOutcome::Old,
            None => LinkOutcome::Changed,
        }
    }

    /// Returns the seat that the link was sent to: the player to move or, once the game is over,
    /// the player who did not make the last move.
    pub fn recipient(&self) -> Seat {
        let state = self.record.state();
        if state.is_over() {
            state.seats().after(state.turn())
        } else {
            state.turn()
        }
    }

    /// Gives the players with these `pens` the names that the link has for them.
    fn apply_names(&self, game: &mut Game, pens: &[Pen]) {
        for ((seat, _), name) in NAME_KEYS.into_iter().zip(&self.names) {
            let pen = game.lineup.pen(seat);
            if pens.contains(&pen) {
                game.rename(pen, name);
            }
        }
    }
}

/// Another branch of a correspondence game, in which the friend played differently.
pub struct Version {
    pub record: Record,
    /// The number of opening moves that it shares with the current branch.
    pub shared: usize,
}

impl Game {
    /// Returns the other branches that have a different move by the friend. A branch that was left
    /// behind only by the visitor's own undo is not a version.
    pub fn other_versions(&self) -> Vec<Version> {
        let own = self.record.lines();
        let version = |branch: &Vec<_>| {
            let record = Record::replay(*self.record.start(), branch).ok()?;
            let shared = branch.iter().zip(&own).take_while(|(a, b)| a == b).count();
            let is_friends = |played: &Move| self.lineup.visitor() != Some(played.seat);
            let has_friends_line = record.moves()[shared..].iter().any(is_friends);
            has_friends_line.then_some(Version { record, shared })
        };
        self.other_branches.iter().filter_map(version).collect()
    }

    pub(super) fn mark_sent(&mut self) {
        self.is_unsent = false;
        self.revision = self.revision.saturating_add(1);
    }

    /// Puts `record`, which must have the same starting position, on the board. The previous moves
    /// are kept as another branch.
    pub fn switch_to_version(&mut self, record: Record, now: u64) {
        let before = self.current_branch();
        self.record = record;
        self.is_unsent = false;
        self.undone.clear();
        self.add_branches([before]);
        self.mark_played(now);
    }
}
