//! Tests of what the relay, strangers and other players cannot do.

use ed25519_dalek::SigningKey;
use engine::Random;

use super::network::Network;
use crate::live::log::{Log, Part, PlayerId, Step, Vote};
use crate::live::message::{MAX_BYTES, Message, Presence};
use crate::live::mqtt::{Incoming, Reader, publish};
use crate::live::{LiveLink, Room};
use crate::session::MAX_NAME_CHARS;
use crate::tests::browser::Disk;
use crate::tests::support::line;

/// Returns a copy of the room that a window has.
fn room(network: &Network, index: usize) -> Room {
    network.tab(index).widget.room().unwrap().clone()
}

/// Publishes a changed copy of a player's log, signed by `signer`, as a cheat could.
fn tamper(network: &mut Network, index: usize, signer: usize, change: impl FnOnce(&mut Log)) {
    let (own, key) = (room(network, index), room(network, signer).secret());
    let mut log = own.log_of(own.me()).unwrap().clone();
    log.revision += 1;
    change(&mut log);
    let mut signed = log.signed(&SigningKey::from_bytes(&key));
    signed.author = own.me();
    let message = Message {
        sender: own.me(),
        presence: Presence::Here,
        logs: vec![signed],
    };
    let topic = network.published[0].0.clone();
    network.publish(&topic, &message.sealed(&own.invitation.key, [7; 24]));
    network.settle();
}

fn draws(lines: &str) -> Vec<Step> {
    Vec::from_iter(lines.split(' ').map(|name| Step::Draw(line(name).index())))
}

#[test]
fn the_relay_sees_no_name_key_or_repeated_nonce() {
    let mut network = Network::with_game("2x2", 2);
    network.name(0, "Ada Lovelace");
    network.reload(1);
    network.settle();
    network.play_out();
    let invitation = room(&network, 0).invitation;
    let mut nonces = std::collections::BTreeSet::new();
    for (_, payload) in &network.published {
        for secret in [&b"Lovelace"[..], &invitation.key, &invitation.host.0] {
            assert!(!payload.windows(secret.len()).any(|bytes| bytes == secret));
        }
        assert!(nonces.insert(&payload[..24]));
    }
    assert!(nonces.len() > 12);
}

#[test]
fn rubbish_and_altered_messages_are_ignored() {
    let mut network = Network::with_game("2x2", 2);
    let (before, mut random) = (network.tab(1).html(), Random::new(1));
    network.with_tab(0, |tab| tab.tap(line("a1b1")));
    network.step_relay(0);
    network.windows[1]
        .socket
        .as_mut()
        .unwrap()
        .to_window
        .clear();
    let (topic, real) = network.published.last().unwrap().clone();
    for length in [0, 1, 24, 40, 5000, 3 * MAX_BYTES] {
        let rubbish = Vec::from_iter((0..length).map(|_| random.below(256) as u8));
        network.publish(&topic, &rubbish);
    }
    for index in 0..real.len() {
        let mut altered = real.clone();
        altered[index] ^= 1;
        network.publish(&topic, &altered);
    }
    network.settle();
    assert_eq!(network.tab(1).html(), before);
    network.publish(&topic, &real);
    network.settle();
    assert_eq!(network.tab(1).record().to_string(), "2x2 a1b1");
}

#[test]
fn a_third_person_with_the_link_cannot_take_a_seat() {
    for relay_forgets in [false, true] {
        let mut network = Network::with_game("2x2", 2);
        network.draw(0, "a1b1");
        network.leave(1);
        if relay_forgets {
            network.retained.clear();
        }
        let (invitation, disk) = (room(&network, 0).invitation, Disk::default());
        let third = network.open(&disk, &LiveLink::from(invitation).write());
        network.join(third, "Cy");
        assert!(network.tab(third).live_text().starts_with("Every seat"));
        network.draw(third, "b1c1");
        assert!(network.tab(third).shows("Every seat in this game is taken"));
        assert!(network.windows[third].socket.is_none() && disk.games().is_empty());
        assert_eq!(network.tab(0).record().to_string(), "2x2 a1b1");
        assert!(!network.tab(0).shows("Cy"));
    }
}

#[test]
fn a_failed_connection_does_not_claim_the_seat_of_a_friend_who_came_first() {
    let mut network = Network::default();
    let invitation = network.invite("2x2", 2);
    network.leave(0);
    for (name, is_down) in [("Ben", false), ("Cy", true)] {
        network.is_down = is_down;
        let friend = network.open(&Disk::default(), &invitation);
        network.join(friend, name);
        network.wait();
    }
    assert!(network.tab(2).shows("The relay can’t be reached"));
    network.is_down = false;
    network.wait();
    assert!(network.tab(2).shows("Every seat") && room(&network, 1).has_joined());
}

#[test]
fn of_two_who_ask_for_the_last_seat_only_one_gets_it() {
    let mut network = Network::default();
    let invitation = network.invite("2x2", 2);
    network.draw(0, "a1b1");
    let moves = room(&network, 0).link().write();
    network.stop();
    for (name, reply) in [("Ben", "b1c1"), ("Cy", "a3b3")] {
        let friend = network.open(&Disk::default(), &moves);
        network.join(friend, name);
        network.wait();
        network.draw(friend, reply);
    }
    network.leave(0);
    network.is_down = false;
    network.wait();
    network.send(0, crate::widget::Input::Link(invitation));
    network.settle();
    let is_out = |index: &usize| network.tab(*index).shows("Every seat");
    let (out, seated): (Vec<_>, Vec<_>) = [1, 2].into_iter().partition(is_out);
    assert_eq!((out.len(), network.tab(0).record().moves().len()), (1, 2));
    assert_eq!(network.tab(seated[0]).record(), network.tab(0).record());
}

#[test]
fn a_player_cannot_move_for_another_or_against_the_rules() {
    type Change = fn(&mut Log);
    let cheats: [(usize, Change); 6] = [
        (0, |log| log.current.steps = draws("a1b1 a2b2")),
        (0, |log| log.current.has_resigned = true),
        (1, |log| log.current.steps = draws("a3b3")),
        (1, |log| {
            log.current.steps.push(Step::Draw(line("a1b1").index()));
        }),
        (1, |log| log.current.steps.push(Step::Draw(255))),
        (1, |log| log.current.steps.push(Step::TakeBack(1))),
    ];
    for (index, cheat) in cheats {
        let mut network = Network::with_game("2x2", 2);
        network.draw(0, "a1b1");
        network.draw(1, "b1c1");
        if index == 1 {
            network.draw(0, "b3c3");
        }
        let before = network.tab(0).record();
        tamper(&mut network, index, 1, cheat);
        assert_eq!(network.tab(0).record(), before);
        assert!(!network.tab(0).shows("Game over"));
    }
}

#[test]
fn a_name_stays_one_short_line_of_text() {
    let mut network = Network::with_game("2x2", 2);
    let name = format!("<img src=x>\u{202e}\n{}", "a".repeat(200));
    tamper(&mut network, 1, 1, |log| log.name = name);
    let html = network.tab(0).html();
    assert!(html.contains("&lt;img src=x&gt;aaa") && !html.contains("<img"));
    assert!(!html.contains('\u{202e}') && !html.contains(&"a".repeat(MAX_NAME_CHARS)));
}

#[test]
fn the_longest_logs_fit_in_a_message() {
    let vote = Vote {
        step: 399,
        asker: 3,
        is_yes: true,
    };
    let part = Part {
        steps: vec![Step::Draw(255); 400 + 220],
        votes: vec![vote; 40],
        has_resigned: true,
    };
    let log = Log {
        revision: u32::MAX,
        name: "𝒜".repeat(MAX_NAME_CHARS),
        guests: vec![PlayerId([0; 32]); 3],
        is_withdrawn: false,
        game: u16::MAX,
        current: part.clone(),
        previous: part,
    };
    let signed = log.signed(&SigningKey::from_bytes(&[1; 32]));
    assert_eq!(signed.verified(), Some(log));
    let message = Message {
        sender: signed.author,
        presence: Presence::Here,
        logs: vec![signed; 4],
    };
    let sealed = message.sealed(&[2; 32], [3; 24]);
    assert_eq!(Message::open(&sealed, &[2; 32]), Some(message));
}

#[test]
fn packets_are_read_however_the_bytes_are_split() {
    let payloads = [vec![1; 300], vec![2; 2 * MAX_BYTES], vec![3; 5]];
    let packets = (payloads.clone()).map(|payload| publish("t".to_owned(), payload, false));
    let expected = [0, 2].map(|index| Incoming::Published {
        payload: payloads[index].clone(),
        was_retained: false,
    });
    for size in [1, 2, 7, 301, 100_000] {
        let (bytes, mut reader) = (packets.concat(), Reader::default());
        let read = bytes.chunks(size).flat_map(|chunk| reader.read(chunk));
        assert_eq!(Vec::from_iter(read), expected);
    }
}
