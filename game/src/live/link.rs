//! The links of a live game: `#live=5x5,swedish&key=…`. The invitation is the shortest. With
//! `&logs=…` a link also carries the game so far, for when the relay cannot.

use data_encoding::{BASE32_NOPAD_NOCASE as BASE32, HEXLOWER};
use engine::rules::{NotationError, Record, State};
use sha2::{Digest, Sha512};

use super::Secret;
use super::log::{PlayerId, SignedLog};
use super::message::MAX_BYTES;
use crate::catalogue::{Localize, say};
use crate::session::link;

/// All that is needed to find a game on the relay, to read it and to ask for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub start: State,
    pub key: Secret,
    /// The player who made the invitation, and who gives out the seats.
    pub host: PlayerId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveLink {
    pub invitation: Invitation,
    /// The short name of the player to open the game as, if this browser has several of them.
    pub player: Option<String>,
    pub logs: Vec<SignedLog>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LiveLinkError {
    #[error("{}", .0.localized())]
    Board(#[from] NotationError),
    #[error("{}", say!(PostFaultCutShort))]
    CutShort,
}

impl Invitation {
    /// Returns the game's name on the relay and in storage, which tells nothing about the key.
    pub fn name(&self) -> String {
        let hash = Sha512::new()
            .chain_update(self.key)
            .chain_update(self.host.0)
            .chain_update(self.start.to_string());
        HEXLOWER.encode(&hash.finalize()[..12])
    }
}

impl From<Invitation> for LiveLink {
    fn from(invitation: Invitation) -> Self {
        Self {
            invitation,
            player: None,
            logs: Vec::new(),
        }
    }
}

impl LiveLink {
    /// Returns the fragment, without the `#`. Base32 has no punctuation for chat apps to mangle.
    pub fn write(&self) -> String {
        let Invitation { start, key, host } = self.invitation;
        let key = BASE32.encode(&[key, host.0].concat());
        let mut fragment = format!("live={start}&key={key}").replace(' ', ",");
        fragment.extend(self.player.as_ref().map(|player| format!("&as={player}")));
        if !self.logs.is_empty() {
            let logs = postcard::to_allocvec(&self.logs).unwrap_or_default();
            fragment += &format!("&logs={}", BASE32.encode(&logs));
        }
        fragment
    }

    pub fn read(fragment: &str) -> Result<Self, LiveLinkError> {
        let value =
            |key| link::parts(fragment).find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        let board = Record::from_notation(value("live").unwrap_or_default())?;
        let keys = value("key").and_then(decode).unwrap_or_default();
        let (&[key, host], []) = keys.as_chunks() else {
            return Err(LiveLinkError::CutShort);
        };
        let logs = match value("logs") {
            Some(logs) => decode(logs).and_then(|bytes| postcard::from_bytes(&bytes).ok()),
            None => Some(Vec::new()),
        };
        let start = board.start();
        Ok(Self {
            invitation: Invitation {
                start: State::starting(start.size(), start.seats(), start.edges()),
                key,
                host: PlayerId(host),
            },
            player: value("as").map(str::to_owned),
            logs: logs.ok_or(LiveLinkError::CutShort)?,
        })
    }
}

fn decode(text: &str) -> Option<Vec<u8>> {
    (text.len() <= BASE32.encode_len(MAX_BYTES)).then(|| BASE32.decode(text.as_bytes()).ok())?
}
