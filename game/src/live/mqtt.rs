//! The few MQTT 5 packets that a game needs. All are sent at most once, because the client repeats
//! itself anyway.

use mqtt5_protocol::packet::connack::ConnAckPacket;
use mqtt5_protocol::packet::connect::ConnectPacket;
use mqtt5_protocol::packet::publish::PublishPacket;
use mqtt5_protocol::packet::subscribe::SubscribePacket;
use mqtt5_protocol::packet::{FixedHeader, MqttPacket, PacketType};
use mqtt5_protocol::{Properties, QoS, ReasonCode, WillMessage};
use serde::{Deserialize, Serialize};

use super::message;

/// A packet's body is a message, with a topic and a few properties.
const MAX_BODY_BYTES: usize = message::MAX_BYTES + 300;
const MAX_HEADER_BYTES: usize = 5;
/// Browsers run a hidden tab's timers once a minute, which must be enough to stay connected.
const KEEP_ALIVE_SECONDS: u16 = 70;
/// The relay keeps a player's last message for thirty days.
const EXPIRY_SECONDS: u32 = 30 * 24 * 60 * 60;

/// How to reach a site's relay. All of it is published with the site.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    /// A WebSocket's URL, or a path on the page's own host.
    pub url: String,
    /// The name to log in with, if the relay asks for one.
    pub username: Option<String>,
    /// The password to log in with.
    pub password: Option<String>,
}

/// `will` is the message that the relay publishes on `topic` when the connection ends.
pub fn connect(relay: &Relay, client_id: String, topic: String, will: Vec<u8>) -> Vec<u8> {
    let mut properties = Properties::default();
    properties.set_maximum_packet_size((MAX_HEADER_BYTES + MAX_BODY_BYTES) as u32);
    encode(&ConnectPacket {
        protocol_version: 5,
        clean_start: true,
        keep_alive: KEEP_ALIVE_SECONDS,
        client_id,
        username: relay.username.clone(),
        password: relay.password.clone().map(String::into_bytes),
        will: Some(WillMessage::new(topic, will)),
        properties,
        will_properties: Properties::default(),
    })
}

pub fn subscribe(filter: String) -> Vec<u8> {
    encode(&SubscribePacket::new(1).add_filter(filter, QoS::AtMostOnce))
}

/// The relay gives a topic's last retained message to each later subscriber.
pub fn publish(topic: String, payload: Vec<u8>, is_retained: bool) -> Vec<u8> {
    let packet = PublishPacket::new(topic, payload, QoS::AtMostOnce)
        .with_retain(is_retained)
        .with_message_expiry_interval(EXPIRY_SECONDS);
    encode(&packet)
}

pub fn encode(packet: &impl MqttPacket) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Only a packet of many megabytes cannot be encoded.
    let _ = packet.encode(&mut bytes);
    bytes
}

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    Accepted,
    /// The relay refused the connection, or does not speak MQTT.
    Refused,
    Published {
        payload: Vec<u8>,
        was_retained: bool,
    },
}

/// Splits the relay's bytes into packets, which need not line up with a WebSocket's frames.
#[derive(Default)]
pub struct Reader {
    buffer: Vec<u8>,
    /// How much is still to come of a packet that is too large to keep.
    to_skip: usize,
}

impl Reader {
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        let (buffer, mut found) = ([&self.buffer, bytes].concat(), Vec::new());
        let mut rest = &buffer[..];
        loop {
            let skipped = self.to_skip.min(rest.len());
            (rest, self.to_skip) = (&rest[skipped..], self.to_skip - skipped);
            let mut after_header = rest;
            let header = match FixedHeader::decode(&mut after_header) {
                Ok(header) => header,
                Err(_) if rest.len() < MAX_HEADER_BYTES => break,
                Err(_) => return vec![Incoming::Refused],
            };
            let length = header.remaining_length as usize;
            if length > MAX_BODY_BYTES {
                (rest, self.to_skip) = (after_header, length);
            } else if let Some((body, after)) = after_header.split_at_checked(length) {
                found.extend(decode(&header, body));
                rest = after;
            } else {
                break;
            }
        }
        self.buffer = rest.to_vec();
        found
    }
}

fn decode(header: &FixedHeader, mut body: &[u8]) -> Option<Incoming> {
    match header.packet_type {
        PacketType::ConnAck => Some(match ConnAckPacket::decode_body(&mut body, header) {
            Ok(answer) if answer.reason_code == ReasonCode::Success => Incoming::Accepted,
            _ => Incoming::Refused,
        }),
        PacketType::Publish => {
            let packet = PublishPacket::decode_body(&mut body, header).ok()?;
            Some(Incoming::Published {
                payload: packet.payload.to_vec(),
                was_retained: packet.retain,
            })
        }
        _ => None,
    }
}
