//! What players send through the relay. It is encrypted and authenticated with the invitation's
//! key, by XChaCha20-Poly1305.

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use serde::{Deserialize, Serialize};

use super::Secret;
use super::log::{PlayerId, SignedLog};

/// This has room for four of the longest logs.
pub const MAX_BYTES: usize = 16_000;
/// A message in any other version of this format fails to decrypt.
const VERSION: &[u8] = b"dots-and-boxes 1";

pub type Nonce = [u8; 24];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub sender: PlayerId,
    pub presence: Presence,
    pub logs: Vec<SignedLog>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// The sender has just connected, and the others should say that they are here.
    Arrived,
    Here,
    /// The relay sends this on a player's behalf when their connection ends.
    Left,
}

impl Message {
    /// Returns the nonce, followed by the encrypted message. No nonce may be used twice.
    pub fn sealed(&self, key: &Secret, nonce: Nonce) -> Vec<u8> {
        let msg = &postcard::to_allocvec(self).unwrap_or_default();
        let cipher = XChaCha20Poly1305::new(key.into());
        let sealed = cipher.encrypt(&nonce.into(), Payload { msg, aad: VERSION });
        [&nonce[..], &sealed.unwrap_or_default()].concat()
    }

    /// Returns `None` for anything that was not sealed with `key`.
    pub fn open(bytes: &[u8], key: &Secret) -> Option<Self> {
        let (nonce, msg): (&Nonce, _) = bytes.split_first_chunk()?;
        let cipher = (bytes.len() <= MAX_BYTES).then(|| XChaCha20Poly1305::new(key.into()))?;
        let plain = cipher.decrypt(nonce.into(), Payload { msg, aad: VERSION });
        postcard::from_bytes(&plain.ok()?).ok()
    }
}
