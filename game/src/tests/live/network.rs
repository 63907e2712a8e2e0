//! A fake relay and the windows that are connected to it. Nothing moves until a test says so.

use std::collections::{BTreeMap, VecDeque};

use mqtt5_protocol::packet::connack::ConnAckPacket;
use mqtt5_protocol::packet::connect::ConnectPacket;
use mqtt5_protocol::packet::publish::PublishPacket;
use mqtt5_protocol::packet::subscribe::SubscribePacket;
use mqtt5_protocol::packet::{FixedHeader, MqttPacket, PacketType};
use mqtt5_protocol::{QoS, ReasonCode};

use crate::live::mqtt::encode;
use crate::live::{Request, SocketEvent};
use crate::site::{LiveOptions, PageUrls, Relay, WidgetSpec};
use crate::tests::browser::{Disk, Tab};
use crate::view::Field;
use crate::widget::live::LiveArchive;
use crate::widget::{Command, Input, Ticket};

#[derive(Default)]
pub struct Socket {
    /// The start of the topics that it has subscribed to.
    prefix: Option<String>,
    will: Option<(String, Vec<u8>)>,
    pub to_relay: VecDeque<Vec<u8>>,
    pub to_window: VecDeque<SocketEvent>,
}

pub struct Window {
    pub tab: Tab<LiveArchive>,
    pub disk: Disk,
    pub socket: Option<Socket>,
    pub timer: Option<Ticket>,
    pub title_mark: String,
    /// The fragment of the link that was last copied or navigated to.
    pub link: String,
}

#[derive(Default)]
pub struct Network {
    pub windows: Vec<Window>,
    pub is_down: bool,
    pub retained: BTreeMap<String, Vec<u8>>,
    /// Every message so far, with its topic.
    pub published: Vec<(String, Vec<u8>)>,
    pub connections: usize,
    pages_loaded: u64,
}

impl Network {
    /// Returns a game between Ada, in window 0, and as many friends as `start` has seats for.
    pub fn with_game(start: &str, players: usize) -> Self {
        let mut network = Self::default();
        let invitation = network.invite(start, players);
        for name in &["Ben", "Cy", "Di"][..players - 1] {
            let friend = network.open(&Disk::default(), &invitation);
            network.join(friend, name);
        }
        network
    }

    /// Has Ada begin a game, and returns its invitation.
    pub fn invite(&mut self, start: &str, players: usize) -> String {
        let host = self.open(&Disk::default(), &format!("invite={start}"));
        self.send(host, Input::Edited(Field::Count, players.to_string()));
        self.name(host, "Ada");
        self.settle();
        self.copy_link(host)
    }

    fn load(&mut self, disk: &Disk) -> Window {
        let url = |url: &str| Some(url.to_owned());
        let places = PageUrls {
            game: url("/"),
            analysis: url("/analyse/"),
            archive: url("/games/"),
            daily: None,
            live: true,
        };
        let relay = Relay::default();
        self.pages_loaded += 1;
        let spec = WidgetSpec::Live(LiveOptions { places, relay });
        Window {
            tab: Tab::with(spec, disk, self.pages_loaded),
            disk: disk.clone(),
            socket: None,
            timer: None,
            title_mark: String::new(),
            link: String::new(),
        }
    }

    /// Opens a new window at `fragment`, and returns its index.
    pub fn open(&mut self, disk: &Disk, fragment: &str) -> usize {
        let window = self.load(disk);
        self.windows.push(window);
        self.send(self.windows.len() - 1, Input::Link(fragment.to_owned()));
        self.windows.len() - 1
    }

    /// Closes a window's page, and leaves the list of games in its place.
    pub fn leave(&mut self, index: usize) {
        self.disconnect(index);
        self.windows[index] = self.load(&self.windows[index].disk.clone());
        self.run_commands(index);
    }

    pub fn reload(&mut self, index: usize) {
        let fragment = self.tab(index).fragment.clone().unwrap();
        self.leave(index);
        self.send(index, Input::Link(fragment));
    }

    pub fn tab(&self, index: usize) -> &Tab<LiveArchive> {
        &self.windows[index].tab
    }

    pub fn send(&mut self, index: usize, input: Input) {
        self.with_tab(index, |tab| tab.send(input));
    }

    pub fn with_tab(&mut self, index: usize, action: impl FnOnce(&mut Tab<LiveArchive>)) {
        action(&mut self.windows[index].tab);
        self.run_commands(index);
    }

    pub fn click(&mut self, index: usize, label: &str) {
        self.with_tab(index, |tab| tab.click(label));
        self.settle();
    }

    pub fn draw(&mut self, index: usize, line: &str) {
        self.with_tab(index, |tab| tab.tap(line.parse().unwrap()));
        self.settle();
    }

    pub fn name(&mut self, index: usize, name: &str) {
        let field = Field::Name(crate::session::Pen::Purple);
        self.send(index, Input::Edited(field, name.to_owned()));
    }

    pub fn join(&mut self, index: usize, name: &str) {
        self.name(index, name);
        self.send(index, Input::Typed(name.to_owned()));
        self.settle();
    }

    pub fn copy_link(&mut self, index: usize) -> String {
        self.with_tab(index, |tab| tab.click("Copy link"));
        self.windows[index].link.clone()
    }

    /// Has whoever is to move draw the first undrawn line, until the game is over.
    pub fn play_out(&mut self) {
        let is_to_move = |window: &Window| window.title_mark == "Your turn";
        while let Some(index) = self.windows.iter().position(is_to_move) {
            let line = self.tab(index).record().state().board().open().first();
            self.draw(index, &line.unwrap().to_string());
        }
    }

    fn run_commands(&mut self, index: usize) {
        for command in std::mem::take(&mut self.windows[index].tab.host.commands) {
            let window = &mut self.windows[index];
            match command {
                Command::Relay(Request::Open(_)) => {
                    self.close(index);
                    self.connect(index);
                }
                Command::Relay(Request::Send(bytes)) => {
                    if let Some(socket) = &mut window.socket {
                        socket.to_relay.push_back(bytes);
                    }
                }
                Command::Relay(Request::Close) => self.close(index),
                Command::StartTimer(ticket, _) => window.timer = Some(ticket),
                Command::MarkTitle(mark) => window.title_mark = mark,
                Command::Copy(url) | Command::Navigate(url) => {
                    window.link = url.split_once('#').unwrap().1.to_owned();
                }
                Command::ContinueScan => self.send(index, Input::StorageChanged),
                _ => {}
            }
        }
    }

    /// Ends a connection in good order, so that what the window has sent still arrives.
    fn close(&mut self, index: usize) {
        while self.step_relay(index).is_some() {}
        self.disconnect(index);
    }

    fn connect(&mut self, index: usize) {
        self.connections += 1;
        let mut socket = Socket::default();
        socket.to_window.push_back(match self.is_down {
            true => SocketEvent::Closed,
            false => SocketEvent::Opened,
        });
        self.windows[index].socket = Some(socket);
    }

    fn disconnect(&mut self, index: usize) {
        if let Some((topic, will)) = self.windows[index].socket.take().and_then(|old| old.will) {
            self.publish(&topic, &will);
        }
    }

    /// Breaks a window's connection, and loses whatever was on its way.
    pub fn cut(&mut self, index: usize) {
        if self.windows[index].socket.is_some() {
            self.disconnect(index);
            self.send(index, Input::Socket(SocketEvent::Closed));
        }
    }

    /// Stops the relay, which forgets everything.
    pub fn stop(&mut self) {
        self.is_down = true;
        self.retained.clear();
        (0..self.windows.len()).for_each(|index| self.cut(index));
    }

    pub fn end_wait(&mut self, index: usize) {
        if let Some(ticket) = self.windows[index].timer.take() {
            self.send(index, Input::Timer(ticket));
        }
    }

    /// Lets every window's timer run out, and everything arrive.
    pub fn wait(&mut self) {
        (0..self.windows.len()).for_each(|index| self.end_wait(index));
        self.settle();
    }

    pub fn publish(&mut self, topic: &str, payload: &[u8]) {
        let packet = encode(&PublishPacket::new(
            topic,
            payload.to_vec(),
            QoS::AtMostOnce,
        ));
        for socket in self
            .windows
            .iter_mut()
            .flat_map(|window| &mut window.socket)
        {
            if (socket.prefix.as_ref()).is_some_and(|prefix| topic.starts_with(prefix)) {
                (socket.to_window).push_back(SocketEvent::Received(packet.clone()));
            }
        }
        self.published.push((topic.to_owned(), payload.to_vec()));
    }

    /// Has the relay handle the next packet from a window, if there is one.
    pub fn step_relay(&mut self, index: usize) -> Option<()> {
        let socket = self.windows[index].socket.as_mut()?;
        let bytes = socket.to_relay.pop_front()?;
        let body = &mut &bytes[..];
        let header = FixedHeader::decode(body).unwrap();
        let mut answer = |bytes| socket.to_window.push_back(SocketEvent::Received(bytes));
        match header.packet_type {
            PacketType::Connect => {
                answer(encode(&ConnAckPacket::new(false, ReasonCode::Success)));
                let will = ConnectPacket::decode_body(body, &header).unwrap().will;
                socket.will = will.map(|will| (will.topic, will.payload));
            }
            PacketType::Subscribe => {
                let packet = SubscribePacket::decode_body(body, &header).unwrap();
                let prefix = packet.filters[0].filter.strip_suffix('+').unwrap();
                for (topic, payload) in &self.retained {
                    if topic.starts_with(prefix) {
                        let packet = PublishPacket::new(topic, payload.clone(), QoS::AtMostOnce);
                        answer(encode(&packet.with_retain(true)));
                    }
                }
                socket.prefix = Some(prefix.to_owned());
            }
            _ => {
                let packet = PublishPacket::decode_body(body, &header).unwrap();
                self.publish(&packet.topic_name, &packet.payload);
                if packet.retain {
                    (self.retained).insert(packet.topic_name, packet.payload.to_vec());
                }
            }
        }
        Some(())
    }

    /// Gives a window its next event, if there is one.
    pub fn step_window(&mut self, index: usize) -> Option<()> {
        let event = self.windows[index].socket.as_mut()?.to_window.pop_front()?;
        self.send(index, Input::Socket(event));
        Some(())
    }

    /// Delivers everything that is on its way. Fails if the windows never stop talking.
    pub fn settle(&mut self) {
        for _ in 0..1000 {
            let mut is_busy = false;
            for index in 0..self.windows.len() {
                is_busy |= self.step_relay(index).is_some() | self.step_window(index).is_some();
            }
            if !is_busy {
                return;
            }
        }
        panic!("the windows answer each other for ever");
    }
}
