//! Play by link. Each player keeps their own copy of a game, and a link carries all of its lines:
//! `#game=0123456789abcdef&a=Ada&b=Ben&count=1&lines=4x4,a1b1`.

use engine::rules::{Move, NotationError, Record, Seat, State};

use super::escape::{escaped, unescaped};
use super::{Controller, Game, Identity, Lineup, Pen, Setup, link};
use crate::catalogue::{Localize, say};

/// The board that all such games belong to. No widget that has hints shows it.
pub const BOARD: &str = "post";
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

/// What a link says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    id: String,
    /// By seat.
    names: [String; 2],
    pub record: Record,
}

/// How a letter stands to the copy of its game that was here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkOutcome {
    /// It has the friend's next lines, or is of a game that is new here.
    Advanced,
    Same,
    Old,
    /// It changes lines that were known. The game keeps both ways, and stays on its own.
    Changed,
    /// As `Changed`, for one that goes on with lines for this player.
    DrewForYou,
}

pub fn is_game_link(fragment: &str) -> bool {
    fragment.starts_with("game=")
}

/// The fragment that begins a game on a board like that of `setup`: `invite=5x5,swedish`.
pub fn invitation(setup: Setup) -> String {
    let start = Setup {
        lineup: Setup::default().lineup,
        ..setup
    }
    .start();
    format!("invite={start}").replace(' ', ",")
}

/// `None` if it is no invitation.
pub fn read_invitation(fragment: &str) -> Option<Result<State, GameLinkError>> {
    let board = link::parts(fragment).next()?.strip_prefix("invite=")?;
    Some(read_lines(board).map(|record| *record.start()))
}

fn read_lines(text: &str) -> Result<Record, GameLinkError> {
    let record = Record::from_notation(text)?;
    let is_for_two = record.start().seats().values().len() == 2;
    (is_for_two && record.start().is_starting())
        .then_some(record)
        .ok_or(GameLinkError::OtherBoard)
}

/// A new game, in which the player here draws first. `id` is from `boards::new_identity`.
pub fn begin(id: &str, start: State) -> Game {
    copy_for(Seat::FIRST, id, start)
}

/// The two players' copies have different ids, so that one's export never meets the other's game.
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

    /// The fragment, without its `#`.
    pub fn write(&self) -> String {
        let mut fragment = format!("game={}", self.id);
        for ((_, key), name) in NAME_KEYS.iter().zip(&self.names) {
            if !name.is_empty() {
                fragment += &format!("&{key}={}", escaped(name));
            }
        }
        // The count comes first, so that a link that is cut between two lines still has it.
        let count = self.record.moves().len();
        fragment + &format!("&count={count}&lines={}", self.record).replace(' ', ",")
    }

    pub fn read(fragment: &str) -> Result<Self, GameLinkError> {
        let value =
            |key| link::parts(fragment).find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        let is_id =
            |id: &&str| id.len() == ID_LENGTH && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let id = value("game").filter(is_id).ok_or(GameLinkError::CutShort)?;
        let record = read_lines(value("lines").ok_or(GameLinkError::CutShort)?)?;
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

    /// The ids that a copy of its game could have here.
    pub fn ids(&self) -> [String; 2] {
        NAME_KEYS.map(|(seat, _)| format!("{}-{seat}", self.id))
    }

    /// The game as it stands once this has arrived. `now` is in milliseconds since 1970.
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
                self.name(&mut game, &[Pen::Teal]);
                game.switch_to_version(self.record.clone(), now);
            }
            LinkOutcome::Changed | LinkOutcome::DrewForYou => {
                game.add_branches([self.record.lines()])
            }
            LinkOutcome::Same | LinkOutcome::Old => {}
        }
        Ok((game, outcome))
    }

    /// A new copy of its game, for the player at `seat`.
    pub fn game_for(&self, seat: Seat, now: u64) -> Game {
        let mut game = copy_for(seat, &self.id, *self.record.start());
        self.name(&mut game, &[Pen::Purple, Pen::Teal]);
        game.switch_to_version(self.record.clone(), now);
        game
    }

    fn outcome(&self, game: &Game) -> LinkOutcome {
        let (known, sent) = (game.record.moves(), self.record.moves());
        let is_own = |played: &Move| game.lineup.visitor() == Some(played.seat);
        let through_own = sent.iter().rposition(is_own).map_or(0, |last| last + 1);
        // A line may have been undone here after its link was copied.
        let were_drawn_here = game
            .current_branch()
            .starts_with(&self.record.lines()[..through_own]);
        match sent.strip_prefix(known) {
            Some([]) => LinkOutcome::Same,
            Some(_) if were_drawn_here => LinkOutcome::Advanced,
            Some(_) => LinkOutcome::DrewForYou,
            None if known.starts_with(sent) => LinkOutcome::Old,
            None => LinkOutcome::Changed,
        }
    }

    /// Whoever is to move, or at the end, whoever did not draw the last line.
    pub fn recipient(&self) -> Seat {
        let state = self.record.state();
        if state.is_over() {
            state.seats().after(state.turn())
        } else {
            state.turn()
        }
    }

    fn name(&self, game: &mut Game, pens: &[Pen]) {
        for ((seat, _), name) in NAME_KEYS.into_iter().zip(&self.names) {
            let pen = game.lineup.pen(seat);
            if pens.contains(&pen) {
                game.rename(pen, name);
            }
        }
    }
}

/// Another way that a game by link went.
pub struct Version {
    pub record: Record,
    /// How many lines it shares with the way that the game stands on.
    pub shared: usize,
}

impl Game {
    /// A way that only an undo here has left is no version: the friend drew nothing in it.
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

    /// Stands where `record` does, which has the same start. The way that it leaves is kept.
    pub fn switch_to_version(&mut self, record: Record, now: u64) {
        let before = self.current_branch();
        self.record = record;
        self.is_unsent = false;
        self.undone.clear();
        self.add_branches([before]);
        self.mark_played(now);
    }
}
