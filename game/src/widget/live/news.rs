//! What a player is told about the relay and the other players. Each piece of news is shown for as
//! long as it holds, and spoken when it begins to.

use engine::rules::Seat;

use crate::catalogue::say;
use crate::live::{Client, Connection};
use crate::session::Roster;
use crate::view::text::{self, Person};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Other players have all the seats.
    Full,
    Withdrawn,
    Unreachable,
    /// The relay is unreachable, and the visitor has no seat yet.
    CannotJoin,
    /// The relay has nothing from this player.
    Forgotten(Seat),
    AwaitsSeat,
    Connected(Seat),
    Away(Seat),
    Resigned(Seat),
    /// This player asks to take back a line, and the visitor has not answered.
    Asks(Seat),
    AwaitsAnswer,
    Refused,
    WantsRematch(Seat),
    /// The visitor has begun a rematch, and this player has not.
    AwaitsRematch(Seat),
}

impl News {
    pub fn all(client: &Client) -> Vec<Self> {
        let room = client.room();
        if !room.has_joined() {
            return match client.connection() {
                _ if room.is_withdrawn() => vec![Self::Withdrawn],
                _ if room.is_full() => vec![Self::Full],
                Connection::Unreachable => vec![Self::CannotJoin],
                _ => Vec::new(),
            };
        }
        let (standing, own) = (room.standing(), room.own_seat());
        let mut all = Vec::from_iter(standing.resigned.map(Self::Resigned));
        for request in &standing.take_backs {
            all.extend(match (request.asker == own, request.is_refused) {
                (true, true) => Some(Self::Refused),
                (true, false) => Some(Self::AwaitsAnswer),
                (false, false) if request.awaited.contains(&own) => Some(Self::Asks(request.asker)),
                (false, _) => None,
            });
        }
        for seat in room
            .invitation
            .start
            .seats()
            .seats()
            .filter(|&seat| seat != own)
        {
            let Some(player) = room.player_at(seat) else {
                continue;
            };
            let game = room.log_of(player).map_or(0, |log| log.game);
            all.extend((game > room.game()).then_some(Self::WantsRematch(seat)));
            all.extend((game < room.game()).then_some(Self::AwaitsRematch(seat)));
            let may_have_moved = client.lacks_copy_from(player) && !standing.is_over();
            all.extend(may_have_moved.then_some(Self::Forgotten(seat)));
            if client.connection() == Connection::Online {
                all.push(match client.is_connected(player) {
                    true => Self::Connected(seat),
                    false => Self::Away(seat),
                });
            }
        }
        all.extend(room.awaits_seat().then_some(Self::AwaitsSeat));
        all.extend((client.connection() == Connection::Unreachable).then_some(Self::Unreachable));
        all
    }

    /// Returns whether this is worth saying to a visitor who knew `before`.
    pub fn is_new_after(self, before: &[Self]) -> bool {
        match self {
            // Everybody seems to be away for a moment, until they have answered a newcomer.
            Self::Away(seat) => before.contains(&Self::Connected(seat)),
            _ => !before.contains(&self),
        }
    }

    pub fn text(self, roster: Roster<'_>) -> String {
        let name = |seat| text::name(roster, seat);
        match self {
            Self::Full => say!(LiveFull),
            Self::Withdrawn => say!(LiveWithdrawn),
            Self::CannotJoin => say!(LiveCannotJoin),
            Self::Unreachable => say!(LiveUnreachable),
            Self::Forgotten(seat) => say!(LiveForgotten, name = name(seat)),
            Self::AwaitsSeat => say!(LiveAwaitsSeat),
            Self::Connected(seat) => say!(LiveIsConnected, name = name(seat)),
            Self::Away(seat) => say!(LiveIsAway, name = name(seat)),
            Self::Resigned(seat) => {
                let Person { name, who } = Person::at(roster, seat);
                say!(LiveResigned, who, name)
            }
            Self::Asks(seat) => say!(LiveAsks, name = name(seat)),
            Self::AwaitsAnswer => say!(LiveAwaitsAnswer),
            Self::Refused => say!(LiveRefused),
            Self::WantsRematch(seat) => say!(LiveWantsRematch, name = name(seat)),
            Self::AwaitsRematch(seat) => say!(LiveAwaitsRematch, name = name(seat)),
        }
    }
}
