//! The stored form of a game. It is one short string of fields, so that 10,000 games fit in the
//! space that browsers allow. `docs/storage.md` lists the fields.

use engine::rules::{BySeat, Line, Record, Size, State};

use super::envelope::{Item, unwrap, wrap};
use super::settings::{read_setup_fields, write_setup};
use crate::session::live::{self, Live};
use crate::session::{Ending, FromVersion1, Game, Identity, Names};
use crate::storage::Kind;

/// In this version the data is a list: the string of fields, followed by any names.
const VERSION: u32 = 4;
/// This version is the same as `VERSION`, except that it cannot mark a turn as unsent, or hold a
/// live game.
const VERSION_WITHOUT_UNSENT: u32 = 3;
/// In this version the data is only the string of fields.
const VERSION_WITHOUT_NAMES: u32 = 2;
const FIELDS: usize = 13;
/// The suffix that marks an unsent turn. It follows the number of moves on the board.
const UNSENT: &str = " unsent";
/// A live game has this in place of its board's name, followed by two more fields.
const LIVE: &str = "live;";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

impl Item for Game {
    fn encode(&self) -> String {
        let codec = LineCodec::of(self.state().size());
        let branches: Vec<_> = [&self.current_branch()]
            .into_iter()
            .chain(&self.other_branches)
            .map(|branch| codec.pack(branch))
            .collect();
        let old = self
            .from_version_1
            .as_ref()
            .map(|old| format!("{} {}", u8::from(old.is_counted), codec.pack(&old.lines)));
        let fields = [
            write_setup(self.setup(), self.record.start()),
            branches.join(" "),
            match self.imported_moves == self.preset_moves {
                true => self.preset_moves.to_string(),
                false => format!("{} {}", self.preset_moves, self.imported_moves),
            },
            format!(
                "{}{}",
                self.record.moves().len(),
                if self.is_unsent { UNSENT } else { "" }
            ),
            self.revision.to_string(),
            self.played_at.to_string(),
            self.elapsed_ms.to_string(),
            u8::from(self.assisted).to_string(),
            self.ending.map(write_ending).unwrap_or_default(),
            old.unwrap_or_default(),
            (self.live.as_ref()).map_or_else(|| self.identity.home.clone(), write_live),
        ];
        let list = [&[fields.join(";")], self.names.list()].concat();
        // The older version is written whenever it is enough, so that an older page that is still
        // open or cached can read as many games as possible.
        let version = if self.is_unsent || self.live.is_some() {
            VERSION
        } else {
            VERSION_WITHOUT_UNSENT
        };
        wrap(&list[..], version)
    }

    /// Stored moves are not trusted: every branch is replayed through the rules.
    fn decode(name: &str, text: &str) -> Option<Self> {
        let (data, names) = read_envelope(text)?;
        let fields: [&str; FIELDS] = data
            .splitn(FIELDS, ';')
            .collect::<Vec<_>>()
            .try_into()
            .ok()?;
        let [
            start,
            lineup,
            level,
            branches,
            preset_moves,
            shown,
            revision,
            played_at,
            elapsed_ms,
            assisted,
            ending,
            old,
            home,
        ] = fields;
        let (setup, start) = read_setup_fields(start, lineup, level)?;
        let codec = LineCodec::of(start.size());
        let read_branch = |packed| {
            codec
                .unpack(packed)
                .filter(|lines| Record::replay(start, lines).is_ok())
        };
        let mut other_branches = branches
            .split(' ')
            .map(read_branch)
            .collect::<Option<Vec<_>>>()?;
        let branch = other_branches.remove(0);
        let (drawn, undone) =
            branch.split_at_checked(number(shown.strip_suffix(UNSENT).unwrap_or(shown))?)?;
        let from_version_1 = match old.split_once(' ') {
            Some((is_counted, lines)) => Some(FromVersion1 {
                lines: read_branch(lines)?,
                is_counted: flag(is_counted)?,
            }),
            None if old.is_empty() => None,
            None => return None,
        };
        let (preset_moves, imported_moves) = preset_moves
            .split_once(' ')
            .unwrap_or((preset_moves, preset_moves));
        let (home, live) = match home.strip_prefix(LIVE) {
            Some(fields) => (live::BOARD, Some(read_live(fields, &start)?)),
            None => (home, None),
        };
        let mut game = Self {
            identity: Identity {
                id: name.strip_prefix(&Kind::Game.name(""))?.to_owned(),
                home: home.to_owned(),
            },
            lineup: setup.lineup,
            names,
            level: setup.level,
            record: Record::replay(start, drawn).ok()?,
            preset_moves: number(preset_moves)?,
            imported_moves: number(imported_moves)?,
            undone: undone.to_vec(),
            other_branches: Vec::new(),
            revision: number(revision)?,
            played_at: number(played_at)?,
            elapsed_ms: number(elapsed_ms)?,
            assisted: flag(assisted)?,
            is_unsent: shown.ends_with(UNSENT),
            ending: if ending.is_empty() {
                None
            } else {
                Some(read_ending(ending)?)
            },
            from_version_1,
            live,
        };
        game.add_branches(other_branches);
        is_consistent(&game).then_some(game)
    }
}

fn read_envelope(text: &str) -> Option<(String, Names)> {
    let list = unwrap::<Vec<String>>(text, VERSION_WITHOUT_UNSENT)
        .or_else(|| unwrap(text, VERSION))
        .or_else(|| Some(vec![unwrap(text, VERSION_WITHOUT_NAMES)?]))?;
    let mut list = list.into_iter();
    Some((list.next()?, Names::from_list(list.collect())?))
}

fn is_consistent(game: &Game) -> bool {
    let state = game.state();
    let adds_up = |Ending { scores, .. }| {
        let boxes: u32 = scores.values().iter().copied().map(u32::from).sum();
        scores.map(drop) == state.seats() && boxes == u32::from(state.size().boxes())
    };
    game.imported_moves <= game.preset_moves
        && game.preset_moves <= game.record.moves().len()
        && game.ending.is_none_or(adds_up)
        && (game.live.is_some() || !game.lineup.is_by_link() || game.lineup.players() == 2)
}

fn number<T: TryFrom<u64>>(text: &str) -> Option<T> {
    text.parse::<u64>().ok()?.try_into().ok()
}

fn flag(text: &str) -> Option<bool> {
    matches!(text, "0" | "1").then_some(text == "1")
}

fn write_live(Live { resigned, room }: &Live) -> String {
    let resigned = resigned.map_or(0, |seat| seat.index() + 1);
    format!("{LIVE}{resigned};{room}")
}

fn read_live(text: &str, start: &State) -> Option<Live> {
    let (resigned, room) = text.split_once(';')?;
    let resigned = match number::<usize>(resigned)?.checked_sub(1) {
        Some(index) => Some(start.seats().seats().nth(index)?),
        None => None,
    };
    let room = room.to_owned();
    Some(Live { resigned, room })
}

fn write_ending(
    Ending {
        at,
        scores,
        elapsed_ms,
        assisted,
    }: Ending,
) -> String {
    scores.values().iter().fold(
        format!("{at} {elapsed_ms} {}", u8::from(assisted)),
        |text, score| format!("{text} {score}"),
    )
}

fn read_ending(text: &str) -> Option<Ending> {
    let mut words = text.split(' ');
    let at = number(words.next()?)?;
    let elapsed_ms = number(words.next()?)?;
    let assisted = flag(words.next()?)?;
    let scores = BySeat::new(&words.map(number).collect::<Option<Vec<u8>>>()?)?;
    Some(Ending {
        at,
        scores,
        elapsed_ms,
        assisted,
    })
}

/// Encodes each line as its index on the board, in reading order. An index is one base64url digit,
/// or two on a board with more than 64 lines.
struct LineCodec {
    lines: Vec<Line>,
    digits: usize,
}

impl LineCodec {
    fn of(size: Size) -> Self {
        let lines: Vec<_> = size.lines().iter().collect();
        Self {
            digits: if lines.len() <= DIGITS.len() { 1 } else { 2 },
            lines,
        }
    }

    fn pack(&self, lines: &[Line]) -> String {
        let mut packed = String::new();
        for line in lines {
            let number = self.lines.partition_point(|other| other < line);
            let both = [number / DIGITS.len(), number % DIGITS.len()];
            packed.extend(
                both[2 - self.digits..]
                    .iter()
                    .map(|&digit| char::from(DIGITS[digit])),
            );
        }
        packed
    }

    fn unpack(&self, packed: &str) -> Option<Vec<Line>> {
        let line = |digits: &[u8]| {
            let add = |number, digit| {
                Some(number * DIGITS.len() + DIGITS.iter().position(|known| known == digit)?)
            };
            self.lines
                .get(digits.iter().try_fold(0, add)?)
                .copied()
                .filter(|_| digits.len() == self.digits)
        };
        packed.as_bytes().chunks(self.digits).map(line).collect()
    }
}
