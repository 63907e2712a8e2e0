//! Plays many live games at once through a broker, with the client that browsers run.
//! `scripts/bench live` runs it as `live_load URL GAMES`.

use std::error::Error;
use std::net::TcpStream;
use std::sync::{Barrier, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use engine::Random;
use engine::rules::Record;
use game::live::{Act, Client, Connection, Relay, Request, Room, Secret, SocketEvent};
use tungstenite::client::{ClientRequestBuilder, connect};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// A player draws each line at a random moment within this many milliseconds.
const THINKING_MS: usize = 2000;
/// Both players of a game connect this long after those of the game before.
const ARRIVAL: Duration = Duration::from_millis(10);

struct Player {
    client: Client,
    socket: Option<WebSocket<MaybeTlsStream<TcpStream>>>,
    timer: Instant,
    connections: usize,
}

impl Player {
    fn new(room: Room, url: &str, random: &mut Random) -> Self {
        let relay = Relay {
            url: url.to_owned(),
            ..Relay::default()
        };
        let mut client = Client::new(room, relay, &secret(random));
        client.connect("");
        Self {
            client,
            socket: None,
            timer: Instant::now(),
            connections: 0,
        }
    }

    fn run_requests(&mut self) -> Result<()> {
        while !self.client.requests.is_empty() {
            match (self.client.requests.remove(0), &mut self.socket) {
                (Request::Open(url), _) => {
                    let request = ClientRequestBuilder::new(url.parse()?).with_sub_protocol("mqtt");
                    self.socket = Some(connect(request)?.0);
                    self.connections += 1;
                    self.client.on_socket(SocketEvent::Opened);
                }
                (Request::Send(bytes), Some(socket)) => socket.send(Message::binary(bytes))?,
                (Request::Send(_) | Request::Close, _) => self.socket = None,
                (Request::Wait(ms), _) => {
                    self.timer = Instant::now() + Duration::from_millis(ms.into());
                }
            }
        }
        Ok(())
    }

    /// Handles one event, or returns at `until` if there is none.
    fn listen(&mut self, until: Instant) -> Result<()> {
        self.run_requests()?;
        let wait = self
            .timer
            .min(until)
            .saturating_duration_since(Instant::now());
        match &mut self.socket {
            Some(socket) if !wait.is_zero() => {
                if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
                    stream.set_read_timeout(Some(wait))?;
                }
                if let Ok(Message::Binary(bytes)) = socket.read() {
                    self.client.on_socket(SocketEvent::Received(bytes.into()));
                }
            }
            _ => thread::sleep(wait),
        }
        if Instant::now() >= self.timer {
            self.client.on_timer();
        }
        self.run_requests()
    }

    fn record(&self) -> Record {
        self.client.room().standing().record
    }

    /// Plays to the end, and returns how long each of the other player's lines took to arrive.
    /// `drawn` has each of the game's lines so far, as the time at which it was drawn.
    fn play(&mut self, drawn: &Mutex<Vec<Instant>>, random: &mut Random) -> Result<Vec<Duration>> {
        let (mut delays, mut seen) = (Vec::new(), 0);
        while !self.record().state().is_over() {
            if self.client.room().is_own_turn() {
                let until =
                    Instant::now() + Duration::from_millis(random.below(THINKING_MS) as u64);
                while Instant::now() < until {
                    self.listen(until)?;
                }
                let line = random
                    .pick(self.record().state().board().open())
                    .ok_or("no line")?;
                drawn
                    .lock()
                    .or(Err("a player failed"))?
                    .push(Instant::now());
                self.client.change(|room| room.act(Act::Draw(line)));
                self.run_requests()?;
            } else {
                self.listen(self.timer)?;
                let times = drawn.lock().or(Err("a player failed"))?;
                delays.extend(
                    times[seen..self.record().moves().len()]
                        .iter()
                        .map(Instant::elapsed),
                );
            }
            seen = self.record().moves().len();
        }
        Ok(delays)
    }
}

fn secret(random: &mut Random) -> Secret {
    std::array::from_fn(|_| random.below(256) as u8)
}

/// What one player saw: the finished game, the delays, and how often they had to connect.
type Report = (Record, Vec<Duration>, usize);

fn play_game(number: u32, url: &str, all_online: &Barrier) -> Result<Vec<Report>> {
    thread::sleep(ARRIVAL * number);
    let random = &mut Random::new(number.into());
    let start = *"5x5".parse::<Record>()?.start();
    let host = Room::hosted(start, secret(random), &secret(random), "Ada");
    let guest = Room::new(host.invitation, &secret(random));
    let drawn = &Mutex::new(Vec::new());
    let play = |room, seed| {
        let random = &mut Random::new(seed);
        let mut player = Player::new(room, url, random);
        while player.client.connection() != Connection::Online {
            player.listen(player.timer)?;
        }
        all_online.wait();
        let delays = player.play(drawn, random)?;
        Ok((player.record(), delays, player.connections))
    };
    thread::scope(|scope| {
        let seeded = [(host, random.seed()), (guest, random.seed())];
        let threads = seeded.map(|(room, seed)| scope.spawn(move || play(room, seed)));
        (threads
            .into_iter()
            .map(|thread| thread.join().or(Err("a player failed"))?))
        .collect()
    })
}

fn main() -> Result<()> {
    let [_, url, games] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: live_load URL GAMES".into());
    };
    let games: u32 = games.parse()?;
    let all_online = &Barrier::new(2 * games as usize);
    let results = thread::scope(|scope| {
        let spawn = |number| scope.spawn(move || play_game(number, url, all_online));
        let threads = Vec::from_iter((0..games).map(spawn));
        (threads
            .into_iter()
            .map(|thread| thread.join().or(Err("a game failed"))?))
        .collect::<Result<Vec<_>>>()
    })?;
    let agreed = results
        .iter()
        .filter(|players| players[0].0 == players[1].0);
    let players = || results.iter().flatten();
    let mut delays = Vec::from_iter(players().flat_map(|(_, delays, _)| delays));
    delays.sort();
    let reconnections: usize = players().map(|(.., connections)| connections - 1).sum();
    println!(
        "{games} games at once: {} ended alike for both players. {} lines arrived, with {reconnections} reconnections.",
        agreed.count(),
        delays.len(),
    );
    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    println!(
        "Delay: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        at(50),
        at(99),
        at(100)
    );
    Ok(())
}
