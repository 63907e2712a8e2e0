//! Keeps a [`Room`] connected to the relay, and tracks who else is connected.
//!
//! The client publishes the whole room when it connects, when its player acts, and at intervals. It
//! subscribes to its own topic too, and knows that the relay works only when its message comes back.

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;

use super::log::SignedLog;
use super::message::{Message, Nonce, Presence};
use super::mqtt::{self, Incoming, Reader};
use super::{PlayerId, Relay, Room, Secret};

const TOPIC: &str = "dots-and-boxes";
/// How long the relay has to accept a connection, or to return a message.
const TIMEOUT_MS: u32 = 8_000;
const REPEAT_MS: u32 = 20_000;
/// A player who is silent for this many intervals has gone. A hidden tab repeats itself only in
/// every third.
const MAX_SILENT_INTERVALS: u8 = 7;
/// The wait before the first new attempt, which doubles up to the longest.
const FIRST_RETRY_MS: u32 = 400;
const LONGEST_RETRY_MS: u32 = 10_000;

/// Something that has happened to the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It is ready to send.
    Opened,
    /// These bytes arrived.
    Received(Vec<u8>),
    /// It has closed, or could not be opened.
    Closed,
}

/// Something that the client needs done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Opens a WebSocket to this URL, in place of any other.
    Open(String),
    /// Sends these bytes.
    Send(Vec<u8>),
    /// Closes the socket, with no further event.
    Close,
    /// Calls [`Client::on_timer`] after this many milliseconds, and cancels any earlier wait.
    Wait(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Online,
    /// Two attempts in a row have failed, and the client goes on trying.
    Unreachable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Closed,
    Opening,
    /// Subscribed, and receiving what the relay has kept.
    CatchingUp,
    Online,
}

/// One player's connection to a live game.
pub struct Client {
    room: Room,
    relay: Relay,
    /// What the caller has yet to carry out, in order.
    pub requests: Vec<Request>,
    phase: Phase,
    /// How many attempts have failed since the client was last online.
    failures: u32,
    reader: Reader,
    awaits_echo: bool,
    /// The revision of this player's log that the relay is known to have.
    delivered: Option<u32>,
    /// The name under which to ask for a seat, once it is known whether one is free.
    joining_as: Option<String>,
    /// The players of whom the relay has sent anything. Each that is connected has a count of the
    /// intervals since.
    heard: BTreeMap<PlayerId, Option<u8>>,
    /// Each nonce is this random prefix and a count.
    prefix: [u8; 16],
    sealed: u64,
}

impl Client {
    /// Creates a client, which does nothing until [`Self::connect`]. `random` must be new.
    pub fn new(room: Room, relay: Relay, random: &Secret) -> Self {
        Self {
            room,
            relay,
            requests: Vec::new(),
            phase: Phase::Closed,
            failures: 0,
            reader: Reader::default(),
            awaits_echo: false,
            delivered: None,
            joining_as: None,
            heard: BTreeMap::new(),
            prefix: std::array::from_fn(|index| random[index]),
            sealed: 0,
        }
    }

    /// Connects, and asks for a seat as `name` if this player has none.
    pub fn connect(&mut self, name: &str) {
        self.joining_as = Some(name.to_owned());
        self.open();
    }

    /// Returns the player's copy of the game.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Changes the room, and tells the other players if it has anything new.
    pub fn change(&mut self, change: impl FnOnce(&mut Room)) {
        let before = self.room.signed_logs();
        change(&mut self.room);
        if self.room.is_full() {
            self.close();
        } else if self.room.signed_logs() != before {
            self.say_here();
        }
    }

    /// Returns whether the relay can be reached.
    pub fn connection(&self) -> Connection {
        match self.phase {
            Phase::Online => Connection::Online,
            _ if self.failures > 1 => Connection::Unreachable,
            _ => Connection::Connecting,
        }
    }

    /// Returns whether the relay has everything that this player has done.
    pub fn is_delivered(&self) -> bool {
        (self.room.log_of(self.room.me())).is_some_and(|log| Some(log.revision) == self.delivered)
    }

    /// Changes this player's name, or the one under which they will ask for a seat.
    pub fn rename(&mut self, name: &str) {
        match &mut self.joining_as {
            Some(joining_as) if !self.room.has_joined() => name.clone_into(joining_as),
            _ => self.change(|room| room.rename(name)),
        }
    }

    /// Returns whether `player` has the game open.
    pub fn is_connected(&self, player: PlayerId) -> bool {
        self.phase == Phase::Online && matches!(self.heard.get(&player), Some(Some(_)))
    }

    /// Returns whether the relay has nothing from a player who has joined, so that it may have
    /// forgotten their last move.
    pub fn lacks_copy_from(&self, player: PlayerId) -> bool {
        self.phase == Phase::Online && !self.heard.contains_key(&player)
    }

    /// Handles an event of the socket that was last opened.
    pub fn on_socket(&mut self, event: SocketEvent) {
        match event {
            _ if self.phase == Phase::Closed => {}
            SocketEvent::Opened => {
                let will = self.seal(Presence::Left);
                // Every broker accepts an id of up to 23 letters and digits.
                let id = HEXLOWER.encode(&self.prefix[..8]) + &(self.sealed % 10_000).to_string();
                let packet = mqtt::connect(&self.relay, id, self.own_topic(), will);
                self.requests.push(Request::Send(packet));
            }
            SocketEvent::Received(bytes) => {
                for packet in self.reader.read(&bytes) {
                    self.on_packet(packet);
                }
            }
            SocketEvent::Closed => self.fail(),
        }
    }

    /// Handles the end of the last [`Request::Wait`].
    pub fn on_timer(&mut self) {
        match self.phase {
            Phase::Closed => self.open(),
            Phase::Online if !self.awaits_echo => {
                for silence in self.heard.values_mut() {
                    *silence = (silence.map(|count| count + 1))
                        .filter(|&count| count <= MAX_SILENT_INTERVALS);
                }
                self.say_here();
            }
            _ => self.fail(),
        }
    }

    /// Tests the connection at once, since a device that slept may have lost it without knowing.
    pub fn wake(&mut self) {
        match self.phase {
            Phase::Closed if self.failures > 0 => self.open(),
            _ => self.say_here(),
        }
    }

    fn open(&mut self) {
        if !self.room.is_full() {
            (self.phase, self.reader) = (Phase::Opening, Reader::default());
            let open = Request::Open(self.relay.url.clone());
            self.requests.extend([open, Request::Wait(TIMEOUT_MS)]);
        }
    }

    fn close(&mut self) {
        (self.phase, self.awaits_echo) = (Phase::Closed, false);
        self.heard.clear();
        self.requests.push(Request::Close);
    }

    fn fail(&mut self) {
        self.close();
        // A link that carries the game can be answered without the relay. An invitation alone does not
        // tell whether its seat has been taken.
        if self.failures > 0 && self.room.log_of(self.room.invitation.host).is_some() {
            self.join();
        }
        let wait = LONGEST_RETRY_MS.min(FIRST_RETRY_MS << self.failures.min(8));
        // This keeps a restarted relay's clients from all returning at once.
        let spread = wait * u32::from(self.prefix[0]) / 512;
        self.requests.push(Request::Wait(wait + spread));
        self.failures = self.failures.saturating_add(1);
    }

    fn join(&mut self) {
        if let Some(name) = self.joining_as.take() {
            self.room.join(&name);
        }
    }

    fn on_packet(&mut self, packet: Incoming) {
        match (packet, self.phase) {
            (_, Phase::Closed) => {}
            (Incoming::Refused, _) => self.fail(),
            (Incoming::Accepted, Phase::Opening) => {
                self.phase = Phase::CatchingUp;
                let filter = format!("{TOPIC}/{}/+", self.room.invitation.name());
                self.requests.push(Request::Send(mqtt::subscribe(filter)));
                self.publish(Presence::Arrived);
            }
            (Incoming::Accepted, _) | (_, Phase::Opening) => {}
            (
                Incoming::Published {
                    payload,
                    was_retained,
                },
                _,
            ) => {
                let Some(message) = Message::open(&payload, &self.room.invitation.key) else {
                    return;
                };
                let is_echo = payload.starts_with(&self.prefix)
                    && !was_retained
                    && message.presence != Presence::Left;
                match is_echo {
                    true => self.on_echo(&message),
                    false => self.on_message(&message, was_retained),
                }
                if self.room.is_full() {
                    self.close();
                }
            }
        }
    }

    fn on_echo(&mut self, message: &Message) {
        // Only this kind is retained, which a relay may refuse although it takes the others.
        if message.presence == Presence::Here {
            self.failures = 0;
            let own = message.logs.iter().find(|log| log.author == message.sender);
            self.delivered = own.and_then(SignedLog::revision).max(self.delivered);
        }
        self.awaits_echo = false;
        self.requests.push(Request::Wait(REPEAT_MS));
        // The relay sends what it has kept before it returns the first message.
        if std::mem::replace(&mut self.phase, Phase::Online) == Phase::CatchingUp {
            self.join();
            self.say_here();
        }
    }

    fn on_message(&mut self, message: &Message, was_retained: bool) {
        let Message {
            sender,
            presence,
            logs,
        } = message;
        let me = self.room.me();
        let before = self.room.log_of(me).cloned();
        self.room.merge(logs, *sender != me);
        if self.room.log_of(*sender).is_some() {
            let silence = self.heard.entry(*sender).or_default();
            if !was_retained {
                *silence = (*presence != Presence::Left).then_some(0);
            }
        }
        // If this player is said to have left, it was another window or an earlier connection.
        let is_asked = matches!(
            (presence, *sender == me),
            (Presence::Arrived, _) | (Presence::Left, true)
        );
        if is_asked || self.room.log_of(me) != before.as_ref() {
            self.say_here();
        }
    }

    fn say_here(&mut self) {
        if self.phase == Phase::Online && self.room.has_joined() {
            self.publish(Presence::Here);
        }
    }

    fn publish(&mut self, presence: Presence) {
        // On arrival the relay may have a newer copy, from another device, which must not be replaced.
        let is_retained = presence == Presence::Here;
        let packet = mqtt::publish(self.own_topic(), self.seal(presence), is_retained);
        self.requests.push(Request::Send(packet));
        if !std::mem::replace(&mut self.awaits_echo, true) {
            self.requests.push(Request::Wait(TIMEOUT_MS));
        }
    }

    fn seal(&mut self, presence: Presence) -> Vec<u8> {
        self.sealed += 1;
        let mut nonce = Nonce::default();
        let (prefix, count) = nonce.split_at_mut(self.prefix.len());
        prefix.copy_from_slice(&self.prefix);
        count.copy_from_slice(&self.sealed.to_le_bytes());
        let message = Message {
            sender: self.room.me(),
            presence,
            logs: match presence {
                Presence::Left => Vec::new(),
                _ => self.room.signed_logs(),
            },
        };
        message.sealed(&self.room.invitation.key, nonce)
    }

    fn own_topic(&self) -> String {
        let (game, player) = (self.room.invitation.name(), self.room.me().short_name());
        format!("{TOPIC}/{game}/{player}")
    }
}
