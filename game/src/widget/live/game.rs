//! A live game on the board. It passes the player's input to the [`Client`], and after each change
//! stores the game and has what is new announced.

use engine::rules::{BySeat, State};

use super::news::News;
use super::qr_code::qr_code;
use super::{LiveOptions, saved};
use crate::catalogue::say;
use crate::live::{Act, Client, LiveLink, Request, Room};
use crate::session::{Controller, Game, Names, Pen, Roster, Setup};
use crate::storage::{names, slots};
use crate::view::{Element, ElementRef, Field, text};
use crate::widget::parts::{Announcer, BoardControl, DrawRequest};
use crate::widget::{BoardInput, Command, Host, Input, Shortcut, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveAction {
    Join,
    /// Leaves the seat that this browser has to another window, and offers a free one.
    JoinAsAnother,
    Do(Act),
    /// Shows or hides the question whether to resign.
    AskAboutResigning(bool),
    Send(Shared),
    Copy(Shared),
    Review,
    /// The archive carries out these three.
    PlayOnThisScreen,
    PlayByLink,
    BackToList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Invitation,
    /// The invitation, with the game so far.
    Moves,
}

pub struct LiveGame {
    id: String,
    pub(super) options: LiveOptions,
    pub(super) client: Client,
    /// The room's game, as it is shown. It is stored once the player has joined.
    pub(super) game: Game,
    /// The other players' names. On their own screen, the visitor is “You”.
    others: Names,
    pub(super) news: Vec<News>,
    pub(super) board: BoardControl,
    pub(super) announcer: Announcer<LiveAction>,
    pub(super) name: String,
    /// The invitation's QR code, which takes too long to make for every render.
    pub(super) qr_code: Option<Element>,
    /// Whether the visitor has started or accepted the game. Until then nothing connects.
    pub(super) is_accepted: bool,
    pub(super) is_save_failing: bool,
    is_stored: bool,
    pub(super) is_resigning: bool,
    /// Whether the invitation was opened in a browser that already has a seat.
    pub(super) was_seated: bool,
    timer: Option<Ticket>,
    page_url: String,
}

impl LiveGame {
    fn new(id: &str, options: LiveOptions, room: Room, host: &mut Host) -> Self {
        let stored = saved::game_of(&room, None, 0);
        let stored = slots::game(&host.store, stored.id()).ok().flatten();
        let own_log = room.log_of(room.me());
        let mut game = Self {
            id: id.to_owned(),
            game: saved::game_of(
                &room,
                stored.as_ref(),
                host.storage_index.next_time(host.now),
            ),
            name: own_log.map_or_else(|| names::own_name(&host.store), |log| log.name.clone()),
            client: Client::new(room, options.relay.clone(), &host.new_secret()),
            options,
            others: Names::default(),
            news: Vec::new(),
            board: BoardControl::new(id),
            announcer: Announcer::new(),
            qr_code: None,
            is_accepted: false,
            is_save_failing: false,
            is_stored: false,
            is_resigning: false,
            was_seated: false,
            timer: None,
            page_url: host.page_url.clone(),
        };
        game.qr_code = qr_code(&game.url(Shared::Invitation), say!(LiveQrCode));
        host.commands.push(Command::IgnoreDoubleTap);
        game
    }

    /// Makes a new invitation.
    pub fn begin(id: &str, options: LiveOptions, start: State, host: &mut Host) -> Self {
        let (key, secret) = (host.new_secret(), host.new_secret());
        let room = Room::hosted(start, key, &secret, &names::own_name(&host.store));
        let mut game = Self::new(id, options, room, host);
        game.accept(host);
        game.announcer.say(say!(LiveInvite));
        game
    }

    /// Returns to a game that this browser has a seat in.
    pub fn resume(id: &str, options: LiveOptions, room: Room, host: &mut Host) -> Self {
        let mut game = Self::new(id, options, room, host);
        game.accept(host);
        let standing = text::score_and_status(game.game.record(), game.roster());
        game.announcer.say(standing);
        game
    }

    pub fn open(id: &str, options: LiveOptions, link: &LiveLink, host: &mut Host) -> Self {
        let known = saved::find_room(&host.store, &link.invitation, link.player.as_deref());
        let Some(mut room) = known else {
            return Self::invited(id, options, link, host);
        };
        room.merge(&link.logs, false);
        let mut game = Self::resume(id, options, room, host);
        game.was_seated = true;
        if game.room().has_free_seat() {
            game.announcer.say(say!(LiveAlreadyIn));
        }
        game
    }

    /// Shows an invitation that the visitor has yet to accept.
    fn invited(id: &str, options: LiveOptions, link: &LiveLink, host: &mut Host) -> Self {
        let mut room = Room::new(link.invitation, &host.new_secret());
        room.merge(&link.logs, true);
        let mut game = Self::new(id, options, room, host);
        game.announcer.say(game.describe_invitation());
        game.update(host);
        game
    }

    pub(super) fn room(&self) -> &Room {
        self.client.room()
    }

    pub(super) fn roster(&self) -> Roster<'_> {
        Roster {
            names: &self.others,
            ..self.game.roster()
        }
    }

    pub fn set_address(&self, host: &mut Host) {
        let link = LiveLink {
            player: Some(self.room().me().short_name()),
            ..self.room().invitation.into()
        };
        host.commands.push(Command::SetFragment(link.write()));
    }

    fn accept(&mut self, host: &mut Host) {
        self.is_accepted = true;
        self.client.connect(&self.name);
        self.update(host);
        self.set_address(host);
    }

    pub fn leave(&self, host: &mut Host) {
        host.commands.extend([
            Command::Relay(Request::Close),
            Command::MarkTitle(String::new()),
        ]);
    }

    /// Deletes the game if it is unused, and tells anybody who opens its invitation. Returns how the
    /// game began.
    pub fn discard(&mut self, host: &mut Host) -> State {
        if self.is_unused() {
            self.client.change(Room::withdraw);
            self.run_requests(host);
            slots::delete(&mut host.store, &self.game);
        }
        self.room().invitation.start
    }

    /// Returns whether the host is alone, and has not moved.
    pub(super) fn is_unused(&self) -> bool {
        let room = self.room();
        room.me() == room.invitation.host
            && room.signed_logs().len() == 1
            && self.game.record().moves().is_empty()
    }

    /// Merges in what other windows have stored. Returns whether the board changed, or `None` if
    /// the game has been deleted.
    pub fn sync_from_storage(&mut self, host: &mut Host) -> Option<bool> {
        if !self.is_stored {
            return Some(false);
        }
        let stored = saved::current(&host.store, self.room(), &self.game)?;
        let Some(mut room) = (stored.live != self.game.live)
            .then(|| saved::room_of(&stored))
            .flatten()
        else {
            return Some(false);
        };
        // The stored copy comes first, so that two windows which disagree do not take turns to
        // overwrite it.
        room.merge(&self.room().signed_logs(), false);
        self.client.change(|own| *own = room);
        let before = std::mem::replace(&mut self.game, stored);
        self.update_from(&before, host);
        Some(before.record() != self.game.record())
    }

    pub fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Board(input) => self.handle_board_input(input, host),
            Input::Socket(event) => self.client.on_socket(event),
            Input::Timer(ticket) if self.timer == Some(ticket) => self.client.on_timer(),
            Input::Shown => self.client.wake(),
            Input::Shortcut(Shortcut::Undo) => {
                self.client.change(|room| room.act(Act::AskToTakeBack));
            }
            Input::Shortcut(Shortcut::ListOffers) => {
                self.announcer.show_and_say(text::offers(self.game.state()));
            }
            Input::Shortcut(Shortcut::Escape) => {
                self.announcer.clear_notice();
                self.is_resigning = false;
            }
            Input::Typed(_) => return self.act(LiveAction::Join, host),
            Input::Edited(Field::Name(_), name) => self.rename(name, host),
            Input::Edited(field @ (Field::Board | Field::Count), value) => {
                self.change_start(field, &value, host);
            }
            Input::Copied(true) => self.announcer.show_and_say(say!(PostCopied)),
            Input::Copied(false) => self.announcer.show_and_say(say!(AnalysisNotCopied)),
            _ => {}
        }
        self.update(host);
    }

    pub fn act(&mut self, action: LiveAction, host: &mut Host) {
        match action {
            LiveAction::Join if !self.is_accepted => {
                self.accept(host);
                host.commands
                    .extend([Command::IgnoreDoubleTap, Command::Focus(ElementRef::Board)]);
            }
            LiveAction::JoinAsAnother => {
                self.leave(host);
                *self = Self::invited(&self.id, self.options.clone(), &self.room().link(), host);
                self.name.clear();
                host.commands
                    .push(Command::Focus(ElementRef::Field(Field::Name(Pen::Purple))));
            }
            LiveAction::Do(act) => {
                self.announcer.clear_notice();
                self.is_resigning = false;
                self.client.change(|room| room.act(act));
                host.commands.push(Command::IgnoreDoubleTap);
            }
            LiveAction::AskAboutResigning(is_asked) => {
                self.is_resigning = is_asked;
                host.commands.push(Command::IgnoreDoubleTap);
                host.commands
                    .extend(is_asked.then_some(Command::Focus(ElementRef::Question)));
            }
            LiveAction::Send(shared) => host.commands.push(Command::Share(self.url(shared))),
            LiveAction::Copy(shared) => host.commands.push(Command::Copy(self.url(shared))),
            LiveAction::Review => {
                (self.options.places).review(&self.game, self.game.record().clone(), host);
            }
            LiveAction::Join
            | LiveAction::PlayOnThisScreen
            | LiveAction::PlayByLink
            | LiveAction::BackToList => {}
        }
        self.update(host);
    }

    fn handle_board_input(&mut self, input: BoardInput, host: &mut Host) {
        let (game, names) = (&self.game, &self.others);
        let roster = Roster {
            names,
            ..game.roster()
        };
        match self.board.handle(input, game.state(), roster, host) {
            Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) => {
                if self.room().allows(Act::Draw(line)) {
                    self.announcer.clear_notice();
                    self.client.change(|room| room.act(Act::Draw(line)));
                    self.game.is_unsent = true;
                } else if self.room().is_own_turn() {
                    let cell = self.board.cell(game.state().size());
                    self.announcer.say(text::cell(game.state(), roster, cell));
                } else {
                    self.announcer.say(self.status());
                }
            }
            Some(DrawRequest::NoLine(advice)) => self.announcer.say(advice),
            None => {}
        }
    }

    fn rename(&mut self, name: String, host: &mut Host) {
        self.client.rename(&name);
        let others = names::remembered(&host.store).unwrap_or_default();
        names::remember(
            &mut host.store,
            others,
            Pen::Purple,
            Controller::Here,
            &name,
        );
        self.name = name;
    }

    /// The board and the number of players are part of the invitation, so this makes another.
    fn change_start(&mut self, field: Field, value: &str, host: &mut Host) -> Option<()> {
        let old = Some(self.room().invitation.start).filter(|_| self.is_unused())?;
        let (size, seats) = match field {
            Field::Board => (value.parse().ok()?, old.seats()),
            _ => (
                old.size(),
                BySeat::new(&vec![(); value.parse::<u8>().ok()?.into()])?,
            ),
        };
        let setup = Setup {
            size,
            ..self.game.setup()
        };
        let start = State::starting(size, seats, setup.start().edges());
        self.discard(host);
        *self = Self::begin(&self.id, self.options.clone(), start, host);
        self.announcer.show_and_say(say!(LiveNewLink));
        Some(())
    }

    fn update(&mut self, host: &mut Host) {
        self.update_from(&self.game.clone(), host);
    }

    /// Brings the stored game and the page up to date with the room. `shown` is what the board had.
    fn update_from(&mut self, shown: &Game, host: &mut Host) {
        let now = host.storage_index.next_time(host.now);
        let mut game = saved::game_of(self.room(), Some(&self.game), now);
        game.set_unsent(self.game.is_unsent && !self.client.is_delivered());
        let old = std::mem::replace(&mut self.game, game);
        self.others = self.game.names.clone();
        self.others.set(Pen::Purple, Controller::Here, "");
        // A move is stored before it is sent, so that a reload can never make a different one.
        if self.room().has_joined() && (!self.is_stored || self.game != old) {
            saved::save(&mut host.store, &self.game, self.is_stored.then_some(&old));
        } else if !self.room().has_joined() && self.is_stored {
            slots::delete(&mut host.store, &old);
        }
        self.is_stored = self.room().has_joined();
        host.sync();
        self.is_save_failing = !host.store.is_saving();
        self.run_requests(host);
        self.announce(shown, host);
        let mark = self.room().is_own_turn().then(|| say!(ArchiveYourTurn));
        host.commands
            .push(Command::MarkTitle(mark.unwrap_or_default()));
    }

    fn run_requests(&mut self, host: &mut Host) {
        for request in std::mem::take(&mut self.client.requests) {
            match request {
                Request::Wait(ms) => self.timer = Some(host.wait(ms)),
                request => host.commands.push(Command::Relay(request)),
            }
        }
    }

    pub(super) fn url(&self, shared: Shared) -> String {
        let link = match shared {
            Shared::Invitation => self.room().invitation.into(),
            Shared::Moves => self.room().link(),
        };
        format!("{}#{}", self.page_url, link.write())
    }
}
