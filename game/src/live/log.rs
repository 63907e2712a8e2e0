//! One player's record of what they have done. It only ever grows, and only its author can sign it,
//! so nobody can move for another player or change a move that others have seen.

use data_encoding::HEXLOWER;
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// This is more than the longest log that [`super::Room`] lets a player write.
const MAX_LOG_BYTES: usize = 3800;

/// The public key that checks a player's log. It is new for each invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub [u8; 32]);

impl PlayerId {
    pub fn of(key: &SigningKey) -> Self {
        Self(key.verifying_key().to_bytes())
    }

    pub fn short_name(self) -> String {
        HEXLOWER.encode(&self.0[..4])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// A count of the changes, which tells the newer of two names.
    pub revision: u32,
    pub name: String,
    /// In the host's log, the other players, in the order in which they were given seats.
    pub guests: Vec<PlayerId>,
    /// In the host's log, whether the invitation was given up before anybody had joined.
    pub is_withdrawn: bool,
    /// How many rematches the player has begun.
    pub game: u16,
    pub current: Part,
    /// The game before, for a player who has not seen its end yet.
    pub previous: Part,
}

/// A player's part in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub steps: Vec<Step>,
    pub votes: Vec<Vote>,
    pub has_resigned: bool,
}

/// A change to the board. Only the player to move can make one, so no two are ever in conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Draws the line with this index.
    Draw(u8),
    /// Undoes the last line of the seat with this index, and any after it.
    TakeBack(u8),
}

/// An answer to a request to take a line back. The request itself is its asker's own yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    /// How many steps the game had. The vote lapses with the next.
    pub step: u16,
    /// The index of the asker's seat.
    pub asker: u8,
    pub is_yes: bool,
}

impl Log {
    pub fn part_in(&self, game: u16) -> Option<&Part> {
        match self.game.checked_sub(game)? {
            0 => Some(&self.current),
            1 => Some(&self.previous),
            _ => None,
        }
    }

    /// Returns whether this log is newer than `old`, and takes back nothing that `old` has.
    pub fn follows(&self, old: &Self) -> bool {
        let keeps = |game, old: &Part| {
            self.part_in(game).is_none_or(|new| {
                new.steps.starts_with(&old.steps)
                    && new.votes.starts_with(&old.votes)
                    && new.has_resigned >= old.has_resigned
            })
        };
        self.revision > old.revision
            && self.game >= old.game
            && self.guests.starts_with(&old.guests)
            && keeps(old.game, &old.current)
            && (old.game.checked_sub(1)).is_none_or(|game| keeps(game, &old.previous))
    }

    pub fn signed(&self, key: &SigningKey) -> SignedLog {
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        SignedLog {
            author: PlayerId::of(key),
            signature: key.sign(&bytes).to_bytes().to_vec(),
            bytes,
        }
    }
}

/// A log as it travels. Any player may pass on another's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedLog {
    pub author: PlayerId,
    bytes: Vec<u8>,
    signature: Vec<u8>,
}

impl SignedLog {
    /// Returns the log's revision, without checking the signature.
    pub fn revision(&self) -> Option<u32> {
        Some(postcard::from_bytes::<Log>(&self.bytes).ok()?.revision)
    }

    /// Returns the log, if its author signed it.
    pub fn verified(&self) -> Option<Log> {
        let bytes = Some(&self.bytes).filter(|bytes| bytes.len() <= MAX_LOG_BYTES)?;
        let signature = Signature::from_slice(&self.signature).ok()?;
        let author = VerifyingKey::from_bytes(&self.author.0).ok()?;
        author.verify_strict(bytes, &signature).ok()?;
        postcard::from_bytes(bytes).ok()
    }
}
