//! One player's copy of everything that an invitation leads to: the players, their logs, and so the
//! game and its rematches.
//!
//! A newcomer asks for a seat by publishing a log. The seat is theirs once the host's log lists
//! them. If it is the last seat they need not wait for that to play, since the host may be away.

use ed25519_dalek::SigningKey;
use engine::rules::{Line, Seat, State};

use super::log::{Log, Part, PlayerId, SignedLog, Step, Vote};
use super::{Invitation, LiveLink, Secret, Standing};
use crate::session::sanitize_name;

/// Past either of these no more lines are taken back, which keeps a log short.
const MAX_STEPS: u16 = 400;
const MAX_VOTES: usize = 40;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Draw(Line),
    AskToTakeBack,
    /// Answers the request of the player at a seat.
    Answer(Seat, bool),
    Resign,
    Rematch,
}

#[derive(Clone)]
pub struct Room {
    pub invitation: Invitation,
    key: SigningKey,
    /// The newest log of each player, in the order in which they were first seen.
    logs: Vec<(SignedLog, Log)>,
}

impl Room {
    /// Creates an empty room for the player whose signing key is `secret`.
    pub fn new(invitation: Invitation, secret: &Secret) -> Self {
        Self {
            invitation,
            key: SigningKey::from_bytes(secret),
            logs: Vec::new(),
        }
    }

    /// Creates a new invitation, with its host seated.
    pub fn hosted(start: State, key: Secret, secret: &Secret, name: &str) -> Self {
        let host = PlayerId::of(&SigningKey::from_bytes(secret));
        let mut room = Self::new(Invitation { start, key, host }, secret);
        room.join(name);
        room
    }

    pub fn secret(&self) -> Secret {
        self.key.to_bytes()
    }

    pub fn me(&self) -> PlayerId {
        PlayerId::of(&self.key)
    }

    pub fn signed_logs(&self) -> Vec<SignedLog> {
        self.logs.iter().map(|(signed, _)| signed.clone()).collect()
    }

    /// Returns a link that carries the game so far.
    pub fn link(&self) -> LiveLink {
        LiveLink {
            logs: self.signed_logs(),
            ..self.invitation.into()
        }
    }

    pub fn log_of(&self, player: PlayerId) -> Option<&Log> {
        let found = self.logs.iter().find(|(signed, _)| signed.author == player);
        found.map(|(_, log)| log)
    }

    pub fn has_joined(&self) -> bool {
        self.log_of(self.me()).is_some()
    }

    /// Returns the number of rematches that this player has begun.
    pub fn game(&self) -> u16 {
        self.log_of(self.me()).map_or(0, |log| log.game)
    }

    fn seat_count(&self) -> usize {
        self.invitation.start.seats().values().len()
    }

    /// Returns the host, and the players whom the host has seated.
    fn seated(&self) -> Vec<PlayerId> {
        let host = self.invitation.host;
        let guests = self.log_of(host).map_or(&[][..], |log| &log.guests);
        let all = [host].into_iter().chain(guests.iter().copied());
        all.take(self.seat_count()).collect()
    }

    /// Returns the seated players, followed by as many of those who have asked as there is room for.
    /// This player comes first of those, since only the host can turn them away.
    fn players(&self) -> Vec<PlayerId> {
        let mut players = self.seated();
        let seat_count = if self.is_withdrawn() {
            1
        } else {
            self.seat_count()
        };
        let own = self.has_joined().then(|| self.me());
        for author in (own.into_iter()).chain(self.logs.iter().map(|(signed, _)| signed.author)) {
            if players.len() < seat_count && !players.contains(&author) {
                players.push(author);
            }
        }
        players
    }

    pub fn has_free_seat(&self) -> bool {
        self.players().len() < self.seat_count() && !self.is_withdrawn()
    }

    /// Returns whether the host gave up the invitation. That counts only while nobody has a seat.
    pub fn is_withdrawn(&self) -> bool {
        (self.log_of(self.invitation.host))
            .is_some_and(|log| log.is_withdrawn && log.guests.is_empty())
    }

    pub fn withdraw(&mut self) {
        self.edit(|log| log.is_withdrawn = true);
    }

    /// Returns whether there is no seat for this player.
    pub fn is_full(&self) -> bool {
        !self.has_free_seat() && !self.players().contains(&self.me())
    }

    /// Returns whether this player has asked for a seat, and cannot tell yet which it will be.
    pub fn awaits_seat(&self) -> bool {
        let seated = self.seated();
        self.has_joined() && !seated.contains(&self.me()) && seated.len() + 1 < self.seat_count()
    }

    /// Returns who has `seat` in this player's game. Each rematch is begun by the next player.
    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        let index = (seat.index() + usize::from(self.game())) % self.seat_count();
        self.players().get(index).copied()
    }

    /// Returns this player's seat or, if they have none, the one that they would get.
    pub fn own_seat(&self) -> Seat {
        let with = |player| {
            let mut seats = self.invitation.start.seats().seats();
            seats.find(|&seat| self.player_at(seat) == player)
        };
        (with(Some(self.me())).or_else(|| with(None))).unwrap_or(Seat::SECOND)
    }

    pub fn standing(&self) -> Standing {
        let (seated, empty) = (self.seated(), Part::default());
        // Nobody replies to the moves of a player who might still be turned away.
        let counts = |player: &PlayerId| seated.contains(player) || *player == self.me();
        let part = |seat| {
            self.log_of(self.player_at(seat).filter(counts)?)?
                .part_in(self.game())
        };
        let seats = self.invitation.start.seats().seats();
        let parts: Vec<_> = seats.map(|seat| part(seat).unwrap_or(&empty)).collect();
        Standing::replay(self.invitation.start, &parts)
    }

    /// Asks for a seat, if there is one.
    pub fn join(&mut self, name: &str) {
        if !self.has_joined() && !self.is_full() {
            self.edit(|log| log.name = sanitize_name(name));
        }
    }

    pub fn rename(&mut self, name: &str) {
        if self.has_joined() {
            self.edit(|log| log.name = sanitize_name(name));
        }
    }

    pub fn allows(&self, act: Act) -> bool {
        let Some(log) = self.log_of(self.me()).filter(|_| !self.awaits_seat()) else {
            return false;
        };
        let (standing, seat) = (self.standing(), self.own_seat());
        let mut requests = standing.take_backs.iter();
        let may_vote = standing.step < MAX_STEPS && log.current.votes.len() < MAX_VOTES;
        match act {
            Act::Rematch => {
                let caught_up = self.logs.iter().filter(|(_, other)| other.game >= log.game);
                standing.is_over() && caught_up.count() == self.seat_count() && log.game < u16::MAX
            }
            _ if standing.is_over() => false,
            Act::Draw(line) => self.is_own_turn() && standing.record.clone().play(line).is_ok(),
            Act::AskToTakeBack => {
                may_vote
                    && standing.before_last_line_of(seat).is_some()
                    && requests.all(|request| request.asker != seat)
            }
            Act::Answer(asker, _) => {
                may_vote
                    && requests.any(|request| {
                        request.asker == asker
                            && !request.is_refused
                            && request.awaited.contains(&seat)
                    })
            }
            Act::Resign => !self.has_free_seat(),
        }
    }

    pub fn is_own_turn(&self) -> bool {
        let standing = self.standing();
        self.has_joined()
            && !self.awaits_seat()
            && !standing.is_over()
            && standing.record.state().turn() == self.own_seat()
    }

    /// Adds `act` to this player's log, if it is allowed.
    pub fn act(&mut self, act: Act) {
        if !self.allows(act) {
            return;
        }
        let (step, seat) = (self.standing().step, self.own_seat());
        let vote = |asker: Seat, is_yes| Vote {
            step,
            asker: asker.index() as u8,
            is_yes,
        };
        self.edit(|log| match act {
            Act::Draw(line) => log.current.steps.push(Step::Draw(line.index())),
            Act::AskToTakeBack => log.current.votes.push(vote(seat, true)),
            Act::Answer(asker, is_yes) => log.current.votes.push(vote(asker, is_yes)),
            Act::Resign => log.current.has_resigned = true,
            Act::Rematch => {
                log.previous = std::mem::take(&mut log.current);
                log.game += 1;
            }
        });
        self.do_duties();
    }

    /// Takes each of `logs` that is newer than this room's.
    ///
    /// A player who has two devices may have made a different move on each. The other players keep
    /// the one that they saw first. So if `logs` are `from_another_player`, their copy of this
    /// player's own log replaces one that contradicts it.
    pub fn merge(&mut self, logs: &[SignedLog], from_another_player: bool) {
        let (me, host) = (self.me(), self.invitation.host);
        let mut logs: Vec<_> = logs.iter().take(self.seat_count()).collect();
        // These two decide which of the others are welcome.
        logs.sort_by_key(|signed| (signed.author != me, signed.author != host));
        for signed in logs {
            let author = signed.author;
            let is_known = self.logs.iter().any(|(known, _)| known == signed);
            let is_welcome = self.has_free_seat() || self.players().contains(&author);
            let Some(log) = (is_welcome && !is_known)
                .then(|| signed.verified())
                .flatten()
            else {
                continue;
            };
            let last_game = self
                .log_of(me)
                .map_or(u16::MAX, |own| own.game.saturating_add(1));
            let is_better = self.log_of(author).is_none_or(|old| match author == me {
                true => log.follows(old) || (from_another_player && !old.follows(&log)),
                // Any further ahead, it would no longer have the game that this player is in.
                false => log.follows(old) && log.game <= last_game,
            });
            if is_better {
                self.put(signed.clone(), log);
            }
        }
        self.do_duties();
    }

    /// Does what the others wait for this player to do: the host seats those who have asked, and
    /// the player to move takes back what all have agreed to.
    fn do_duties(&mut self) {
        let players = self.players();
        if self.me() == self.invitation.host && players != self.seated() {
            self.edit(|log| log.guests = players[1..].to_vec());
        }
        let requests = self.standing().take_backs;
        let agreed = requests.iter().find(|request| request.is_agreed());
        if let Some(request) = agreed.filter(|_| self.is_own_turn()) {
            let step = Step::TakeBack(request.asker.index() as u8);
            self.edit(|log| log.current.steps.push(step));
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Log)) {
        let mut log = self.log_of(self.me()).cloned().unwrap_or_default();
        change(&mut log);
        log.revision = log.revision.saturating_add(1);
        self.put(log.signed(&self.key), log);
    }

    fn put(&mut self, signed: SignedLog, log: Log) {
        let mut logs = self.logs.iter_mut();
        match logs.find(|(old, _)| old.author == signed.author) {
            Some(entry) => *entry = (signed, log),
            None => self.logs.push((signed, log)),
        }
        let players = self.players();
        (self.logs).retain(|(signed, _)| players.contains(&signed.author));
    }
}
