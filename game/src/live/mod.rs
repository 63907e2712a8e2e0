//! Live games, whose moves pass through a relay. Nothing here touches a socket, a clock or storage.
//!
//! Each player keeps a log of what they have done, and signs it. The game is whatever the logs
//! replay to, and every message carries all the logs that its sender has. So one message is enough
//! to catch up, and it does not matter which others were lost, repeated or late.
//!
//! 1. `link` has the invitation, which holds the key.
//! 2. `log` is one player's log, and `standing` replays them all through the rules.
//! 3. `room` collects the logs, gives out the seats, and adds to the player's own log.
//! 4. `message` encrypts the logs, and `mqtt` puts them in packets.
//! 5. `client` keeps a room connected to the relay.
//!
//! `docs/live.md` says what this protects against.

mod client;
mod link;
pub(crate) mod log;
pub(crate) mod message;
pub(crate) mod mqtt;
mod room;
mod standing;

pub use client::{Client, Connection, Request, SocketEvent};
pub use link::{Invitation, LiveLink, LiveLinkError};
pub use log::PlayerId;
pub use mqtt::Relay;
pub use room::{Act, Room};
pub use standing::{Standing, TakeBack};

/// Bytes that nobody can guess.
pub type Secret = [u8; 32];
