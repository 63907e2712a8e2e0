//! A correspondence game on the board. Visitors know it as a game by link: two friends take turns,
//! and send each other a game link after each turn. There are no hints, and the visitor can only
//! move for their own seat.
//!
//! The archive widget holds the game. This file has its logic, and `markup` renders it.

mod markup;

use engine::rules::{Record, State};

use crate::catalogue::{paragraph, say};
use crate::session::correspondence::{self, GameLink, GameLinkError, LinkOutcome};
use crate::session::{Controller, Event, Game, Pen, Session};
use crate::storage::{names, slots};
use crate::view::{ElementRef, text};
use crate::widget::parts::{Announcer, BoardControl, DrawRequest};
use crate::widget::{BoardInput, Command, Host};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CorrespondenceAction {
    Send,
    Copy,
    Undo,
    /// Switches to the other version of the game, after a link disagreed with the stored moves.
    SwapVersion,
    /// Switches to the version with this index among the game's other versions.
    UseVersion(usize),
    ChangeSeat,
    Rematch,
    /// Opens the finished game's review, on the page that has the game widget.
    Review,
}

pub struct CorrespondenceGame {
    session: Session,
    board: BoardControl,
    /// The number of moves when the game was opened or last sent. These moves cannot be undone.
    committed_moves: usize,
    /// The other version of the game, kept when a link disagreed with the stored moves.
    other_version: Option<Record>,
    /// The link that was opened, if it may have put the visitor in their friend's seat. While this
    /// is set, the visitor is offered the other seat.
    ambiguous_link: Option<GameLink>,
    is_stored: bool,
    page_url: String,
}

impl CorrespondenceGame {
    /// Starts a new game in which the visitor moves first. `id` is the widget's id.
    pub fn begin<A: Copy>(
        id: &str,
        start: State,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) -> Self {
        let mut game = correspondence::begin(&host.new_identity(correspondence::BOARD).id, start);
        name_visitor(&mut game, host);
        let correspondence_game = Self::new(id, game, host);
        correspondence_game.set_address(host);
        announcer.say(say!(PostTakeTurn));
        correspondence_game
    }

    fn new(id: &str, game: Game, host: &Host) -> Self {
        Self {
            committed_moves: game.record().moves().len(),
            session: Session::new(game),
            board: BoardControl::new(id),
            other_version: None,
            ambiguous_link: None,
            is_stored: false,
            page_url: host.page_url.clone(),
        }
    }

    /// Opens the game link in `fragment`, and applies it to the stored copy of the game if there is
    /// one.
    pub fn open<A: Copy + From<CorrespondenceAction>>(
        id: &str,
        fragment: &str,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) -> Result<Self, GameLinkError> {
        let game_link = GameLink::read(fragment)?;
        let known = game_link
            .ids()
            .iter()
            .find_map(|id| slots::game(&host.store, id).ok().flatten());
        let is_new = known.is_none();
        if is_new && game_link.record.moves().is_empty() {
            // The link has no moves, so it starts a separate game. Its sender has the first seat,
            // and may have moved by now.
            return Ok(Self::begin(id, *game_link.record.start(), announcer, host));
        }
        let (mut game, outcome) =
            game_link.apply_link(known, host.storage_index.next_time(host.now))?;
        let sender = game.names.get(Pen::Teal, Controller::Remote);
        let has_own_name = !sender.is_empty() && sender == names::own_name(&host.store);
        if is_new && !has_own_name {
            name_visitor(&mut game, host);
        }
        let is_for_friend = game.lineup().visitor() != Some(game_link.recipient());
        let mut correspondence_game = Self::new(id, game, host);
        correspondence_game.store(host);
        host.store.flush();
        // A link to an unknown game is assumed to come from the friend. But it may be the visitor's
        // own: after a reload when nothing can be stored, after its game was deleted, or when it
        // was first opened in a chat app's browser.
        let may_be_own = is_new
            && (has_own_name || !host.store.is_saving())
            && correspondence_game.game().has_human_move();
        let may_have_been_own =
            matches!(outcome, LinkOutcome::DrewForYou | LinkOutcome::Changed) && is_for_friend;
        correspondence_game.ambiguous_link =
            (may_be_own || may_have_been_own).then(|| game_link.clone());
        announcer.say(paragraph(&[
            correspondence_game.describe_friends_turn(),
            correspondence_game.standing(),
        ]));
        let disagreement = match outcome {
            LinkOutcome::Advanced | LinkOutcome::Same => None,
            LinkOutcome::Old => {
                announcer.show_and_say(say!(PostOldLink));
                None
            }
            LinkOutcome::Changed => Some(say!(PostChanged)),
            LinkOutcome::DrewForYou => Some(say!(PostDrewForYou)),
        };
        // The URL stays unchanged until the visitor has chosen a version, so that a reload asks
        // again.
        match disagreement {
            Some(warning) => {
                announcer.show_and_say(warning);
                announcer.offer(
                    say!(PostUseTheirs),
                    CorrespondenceAction::SwapVersion.into(),
                );
                correspondence_game.other_version = Some(game_link.record);
            }
            None => correspondence_game.set_address(host),
        }
        Ok(correspondence_game)
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Merges in what other windows have stored. Returns whether the board changed, or `None` if
    /// the game has been deleted.
    pub fn sync_from_storage(&mut self, host: &mut Host) -> Option<bool> {
        self.session.tick(0, host.storage_index.next_time(host.now));
        let before = self.session.version();
        match slots::game(&host.store, self.game().id()) {
            Ok(Some(copy)) => self.session.merge(&copy),
            Ok(None) if self.is_stored => return None,
            Ok(None) | Err(_) => {}
        }
        let has_changed = self.session.version() != before;
        if has_changed {
            self.committed_moves = self.game().record().moves().len();
            self.set_address(host);
        }
        Some(has_changed)
    }

    pub fn handle_board_input<A: Copy>(
        &mut self,
        input: BoardInput,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) {
        let game = self.session.game();
        match self.board.handle(input, game.state(), game.roster(), host) {
            Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) if self.is_own_turn() => {
                self.send(Event::Draw(line), announcer, host);
            }
            Some(DrawRequest::Tap(_) | DrawRequest::Key(_)) => announcer.say(self.instruction()),
            Some(DrawRequest::NoLine(advice)) => announcer.say(advice),
            None => {}
        }
    }

    pub fn rename(&mut self, name: &str, host: &mut Host) {
        self.session.rename(Pen::Purple, name);
        let others = names::remembered(&host.store).unwrap_or_default();
        names::remember(&mut host.store, others, Pen::Purple, Controller::Here, name);
        self.save(host);
    }

    pub fn act<A: Copy + From<CorrespondenceAction>>(
        &mut self,
        action: CorrespondenceAction,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) {
        match action {
            CorrespondenceAction::Send | CorrespondenceAction::Copy if self.has_turn_to_send() => {
                self.committed_moves = self.game().record().moves().len();
                let command = if action == CorrespondenceAction::Send {
                    Command::Share
                } else {
                    Command::Copy
                };
                host.commands.push(command(self.url()));
            }
            CorrespondenceAction::Undo if self.can_undo() => {
                self.send(Event::Undo, announcer, host);
            }
            CorrespondenceAction::SwapVersion => self.swap_version(announcer, host),
            CorrespondenceAction::UseVersion(index) => {
                let version = self.game().other_versions().into_iter().nth(index);
                self.other_version = version.map(|version| version.record);
                self.swap_version(announcer, host);
            }
            CorrespondenceAction::ChangeSeat => self.change_seat(announcer, host),
            CorrespondenceAction::Rematch => {
                let id = host.new_identity(correspondence::BOARD).id;
                let mut game = correspondence::begin(&id, *self.game().record().start());
                game.names = self.game().names.clone();
                self.replace_game(game, announcer, host);
            }
            // The archive carries this out, since it knows the site's pages.
            CorrespondenceAction::Review => {}
            CorrespondenceAction::Send
            | CorrespondenceAction::Copy
            | CorrespondenceAction::Undo => {}
        }
    }

    /// Records that the link has been copied, or shared with another app.
    pub fn mark_sent(&mut self, host: &mut Host) {
        if self.has_turn_to_send() {
            self.session.mark_sent();
            self.store(host);
        }
    }

    /// Writes the game to the URL. Before the first move the URL is an invitation, so that a friend
    /// who receives it starts a game of their own rather than taking the visitor's seat.
    fn set_address(&self, host: &mut Host) {
        let game = self.game();
        host.commands
            .push(Command::SetFragment(match game.record().moves() {
                [] => correspondence::invitation_by_link(*game.record().start()),
                _ => GameLink::of(game).write(),
            }));
    }

    fn send<A: Copy>(&mut self, event: Event, announcer: &mut Announcer<A>, host: &mut Host) {
        match self.session.handle(event) {
            Ok(report) => {
                self.ambiguous_link = None;
                let description = report.map(|report| text::report(self.game(), &report));
                announcer.clear_notice();
                announcer.say(paragraph(&[
                    description.unwrap_or_default(),
                    self.instruction(),
                ]));
                self.save(host);
            }
            Err(rejection) => announcer.say(text::rejection(&rejection)),
        }
    }

    fn swap_version<A: Copy + From<CorrespondenceAction>>(
        &mut self,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) {
        let Some(other) = self.other_version.take() else {
            return;
        };
        let mut game = self.game().clone();
        self.other_version = Some(game.record().clone());
        self.committed_moves = other.moves().len();
        game.switch_to_version(other, host.storage_index.next_time(host.now));
        self.session.replace(game);
        self.save(host);
        announcer.show_and_say(say!(PostSwapped));
        announcer.offer(say!(PostSwapBack), CorrespondenceAction::SwapVersion.into());
        host.commands.push(Command::IgnoreDoubleTap);
    }

    fn change_seat<A: Copy>(&mut self, announcer: &mut Announcer<A>, host: &mut Host) {
        let old = self.game();
        let Some((game_link, seat)) = self.ambiguous_link.as_ref().zip(old.lineup().visitor())
        else {
            return;
        };
        let other_seat = old.state().seats().after(seat);
        let mut game = game_link.game_for(other_seat, host.storage_index.next_time(host.now));
        game.add_branches(
            old.other_branches
                .iter()
                .cloned()
                .chain([old.current_branch()]),
        );
        name_visitor(&mut game, host);
        slots::delete(&mut host.store, old);
        self.replace_game(game, announcer, host);
    }

    /// Puts another game on the board.
    fn replace_game<A: Copy>(&mut self, game: Game, announcer: &mut Announcer<A>, host: &mut Host) {
        self.committed_moves = game.record().moves().len();
        (self.other_version, self.ambiguous_link, self.is_stored) = (None, None, false);
        self.session.replace(game);
        self.save(host);
        announcer.clear_notice();
        announcer.say(self.instruction());
        host.commands
            .extend([Command::IgnoreDoubleTap, Command::Focus(ElementRef::Board)]);
    }

    fn save(&mut self, host: &mut Host) {
        self.store(host);
        self.set_address(host);
    }

    /// Stores the game once it has a move. Until then, the URL holds everything about it.
    fn store(&mut self, host: &mut Host) {
        if self.game().has_human_move() {
            slots::save(&mut host.store, self.game());
            self.is_stored = true;
        }
    }

    fn url(&self) -> String {
        format!("{}#{}", self.page_url, GameLink::of(self.game()).write())
    }

    fn is_own_seat_to_move(&self) -> bool {
        self.game().lineup().visitor() == Some(self.game().state().turn())
    }

    fn is_own_turn(&self) -> bool {
        self.is_own_seat_to_move() && !self.game().state().is_over()
    }

    /// Returns whether the visitor's turn is complete. When the game is over, the turn stays with
    /// whoever moved last.
    fn has_turn_to_send(&self) -> bool {
        self.is_own_seat_to_move() == self.game().state().is_over()
    }

    fn can_undo(&self) -> bool {
        self.game().record().moves().len() > self.committed_moves && !self.game().state().is_over()
    }

    /// Returns the index of the first move of the friend's latest turn, or `None` if the visitor
    /// has moved since.
    fn friends_turn_start(&self) -> Option<usize> {
        let moves = self.game().record().moves();
        let visitor = self.game().lineup().visitor();
        let first = moves
            .iter()
            .rposition(|played| Some(played.seat) == visitor)
            .map_or(0, |own| own + 1);
        (first < moves.len()).then_some(first)
    }

    fn describe_friends_turn(&self) -> String {
        let game = self.game();
        self.friends_turn_start()
            .map(|first| text::moves_since(game.record(), game.roster(), first))
            .unwrap_or_default()
    }

    fn standing(&self) -> String {
        text::score_and_status(self.game().record(), self.game().roster())
    }

    fn instruction(&self) -> String {
        match (self.game().state().is_over(), self.has_turn_to_send()) {
            (false, false) => say!(PostTakeTurn),
            (false, true) if self.friends_turn_start().is_some() => say!(PostTurnUnfinished),
            (false, true) => say!(PostSendTurn),
            (true, true) => say!(PostSendResult),
            (true, false) => say!(GameIsOver),
        }
    }
}

fn name_visitor(game: &mut Game, host: &Host) {
    let name = &names::own_name(&host.store);
    if !name.is_empty() {
        game.names.set(Pen::Purple, Controller::Here, name);
    }
}
