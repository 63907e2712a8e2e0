//! The preview's relay for live games. It is rumqttd, which is started when it is first needed.
//!
//! rumqttd speaks MQTT 5 only over TCP, so it listens on loopback, and each WebSocket to the preview
//! is joined to a connection of its own. That also keeps the relay on the preview's one port.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rumqttd::{Broker, Config, ConnectionSettings, RouterConfig, ServerSettings};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::OnceCell;

/// This has room for the largest message of a game.
const MAX_PACKET_BYTES: usize = 20_000;
const MAX_CONNECTIONS: usize = 1_200;
const START_POLLS: usize = 200;
const START_POLL: Duration = Duration::from_millis(10);

static BROKER: OnceCell<SocketAddr> = OnceCell::const_new();

pub async fn connect(headers: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    if is_from_another_site(&headers) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let Ok(&broker) = BROKER.get_or_try_init(start_broker).await else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    upgrade
        .protocols(["mqtt"])
        .max_message_size(MAX_PACKET_BYTES)
        // However it ends, the page sees its socket close and tries again.
        .on_upgrade(move |socket| async move { drop(join(socket, broker).await) })
}

/// Browsers let any page open a WebSocket to any host, so the server has to check.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name)?.to_str().ok();
    text(header::ORIGIN)
        .is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != text(header::HOST))
}

async fn start_broker() -> io::Result<SocketAddr> {
    // rumqttd takes an address and not a listener, so this one only finds a free port.
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
    std::thread::spawn(move || Broker::new(settings(address)).start().is_ok());
    for _ in 0..START_POLLS {
        if TcpStream::connect(address).await.is_ok() {
            return Ok(address);
        }
        tokio::time::sleep(START_POLL).await;
    }
    Err(io::ErrorKind::TimedOut.into())
}

fn settings(listen: SocketAddr) -> Config {
    let server = ServerSettings {
        name: "relay".to_owned(),
        listen,
        tls: None,
        next_connection_delay_ms: 0,
        connections: ConnectionSettings {
            connection_timeout_ms: 10_000,
            max_payload_size: MAX_PACKET_BYTES,
            max_inflight_count: 100,
            auth: None,
            external_auth: None,
            dynamic_filters: false,
        },
    };
    Config {
        router: RouterConfig {
            max_connections: MAX_CONNECTIONS,
            max_outgoing_packet_count: 200,
            max_segment_size: 2 * MAX_PACKET_BYTES,
            max_segment_count: 4,
            ..RouterConfig::default()
        },
        v5: Some(HashMap::from([(server.name.clone(), server)])),
        ..Config::default()
    }
}

/// Passes bytes in both directions until either side closes.
async fn join(mut socket: WebSocket, broker: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect(broker).await?;
    stream.set_nodelay(true)?;
    let mut buffer = vec![0; MAX_PACKET_BYTES];
    loop {
        tokio::select! {
            message = socket.recv() => match message {
                Some(Ok(Message::Binary(bytes))) => stream.write_all(&bytes).await?,
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                _ => return Ok(()),
            },
            length = stream.read(&mut buffer) => match length? {
                0 => return Ok(()),
                length => {
                    let message = Message::binary(buffer[..length].to_vec());
                    socket.send(message).await.map_err(io::Error::other)?;
                }
            },
        }
    }
}
