//! A board's game, kept in step with storage. The board is the widget's own, or a link's.

use super::notice;
use crate::catalogue::say;
use crate::rules::Position;
use crate::session::link::{self, Link, LinkError};
use crate::session::{Event, Game, Identity, Refusal, Report, Session, Setup};
use crate::storage::{SETTINGS, Unreadable, boards};
use crate::view::{Element, Landmark, button, el};
use crate::widget::{Command, Host};

/// What a `game` block sets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "site"), derive(serde::Serialize))]
pub struct GameOptions {
    /// For its first game.
    pub setup: Setup,
    /// Names this block's own saved game. `None` for the visitor's own game and settings.
    pub save: Option<String>,
    /// Its place among the page's games, from 1, for links.
    pub board: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    New,
    Choose(Setup),
    Undo,
    Redo,
    BringBack,
    CopyLink,
    RestartLink,
    LeaveLink,
    Export,
}

/// What has happened to the game, for the widget to tell.
pub enum News {
    Report(Report),
    Refused(Refusal),
    /// What was said of the board before no longer holds.
    Replaced,
    Unreadable,
    Erased,
    /// Another window's game has taken the place of one that is under way.
    Displaced,
    LinkOpened,
    LinkDamaged(LinkError),
    Exported(String),
}

pub struct SavedGame {
    options: GameOptions,
    session: Session,
    /// The link whose game is showing, in place of the widget's own.
    link: Option<Link>,
    /// Whether the fragment is a link to the widget's own position, which the next change outdates.
    is_linked_to_own: bool,
    /// A new game is not stored until something happens in it.
    is_stored: bool,
    /// Whether storage is refusing what is written.
    is_refused: bool,
    /// The id of the game that was on the board before this one.
    replaced: Option<String>,
    /// The host's visible clock when time was last added to the game.
    clock_ms: u64,
    news: Vec<News>,
}

impl SavedGame {
    pub fn new(options: GameOptions) -> Self {
        Self {
            session: Session::new(Game::new(Identity::default(), options.setup)),
            options,
            link: None,
            is_linked_to_own: false,
            is_stored: false,
            is_refused: false,
            replaced: None,
            clock_ms: 0,
            news: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Changes whenever the board does.
    pub fn version(&self) -> u32 {
        self.session.version()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Whether the board has the lines that the page was painted with: none.
    pub fn is_as_painted(&self) -> bool {
        let state = self.game().state();
        state.is_empty() && state.size() == self.options.setup.size
    }

    pub fn act(&mut self, action: GameAction, host: &mut Host) {
        match action {
            GameAction::New => self.start(|settings| settings, host),
            GameAction::Choose(setup) => self.choose(setup, host),
            GameAction::Undo => self.send(Event::Undo, host),
            GameAction::Redo => self.send(Event::Redo, host),
            GameAction::BringBack => self.bring_back(host),
            GameAction::CopyLink => self.copy_link(host),
            GameAction::RestartLink => self.restart_link(self.game().setup(), host),
            GameAction::LeaveLink => self.leave_link(host),
            GameAction::Export => self.news.push(News::Exported(host.export())),
        }
        if matches!(
            action,
            GameAction::BringBack | GameAction::RestartLink | GameAction::LeaveLink
        ) {
            host.commands.push(Command::Focus(Landmark::Board));
        }
    }

    /// A refusal becomes news.
    pub fn send(&mut self, event: Event, host: &mut Host) {
        if let Err(refusal) = self.try_send(event, host) {
            self.news.push(News::Refused(refusal));
        }
    }

    pub fn try_send(&mut self, event: Event, host: &mut Host) -> Result<(), Refusal> {
        let report = self.session.handle(event)?;
        self.news.extend(report.map(News::Report));
        self.save(host);
        Ok(())
    }

    /// The visitor had help, so this game cannot set a best time.
    pub fn mark_assisted(&mut self, host: &mut Host) {
        if self.session.mark_assisted() {
            self.save(host);
        }
    }

    /// Begins a game with the lines of `position`.
    pub fn play_on(&mut self, position: &Position, setup: Setup, host: &mut Host) {
        let game = Game::from_position(host.new_identity(&self.board()), setup, position);
        self.begin(game, host);
    }

    pub fn can_bring_back(&self, host: &Host) -> bool {
        self.game_to_bring_back(host).is_some()
    }

    pub fn link_notice<A: From<GameAction>>(&self) -> Option<Element<A>> {
        let has_moved_on = self.link.as_ref()?.position.record() != self.game().record();
        let buttons = el("div", "dab-buttons")
            .child(has_moved_on.then(|| button(say!(LinkStartOver), GameAction::RestartLink)))
            .child(button(say!(LinkLeave), GameAction::LeaveLink));
        Some(notice(say!(LinkNotice)).child(buttons))
    }

    pub fn refusal_notice<A: From<GameAction>>(&self) -> Option<Element<A>> {
        let export = button(say!(ButtonExport), GameAction::Export);
        self.is_refused.then(|| {
            notice(say!(SaveRefused))
                .attr("role", "alert")
                .child(export)
        })
    }
}

/// Storage and other windows.
impl SavedGame {
    /// Before each input: adds the time that has passed.
    pub fn tick(&mut self, host: &mut Host) {
        host.store.flush();
        let elapsed = host.visible_ms.saturating_sub(self.clock_ms);
        self.clock_ms = host.visible_ms;
        self.session.tick(
            elapsed.try_into().unwrap_or(u32::MAX),
            host.ledger.next_time(host.now),
        );
    }

    /// After each input: stores what has changed.
    pub fn sync(&mut self, host: &mut Host) {
        host.sync();
        self.is_refused = !host.store.is_saving();
    }

    pub fn load(&mut self, host: &mut Host) {
        let found = boards::shown_on(&mut host.store, &self.board());
        self.replaced = None;
        self.is_stored = matches!(found, Ok(Some(_)));
        self.news.push(if found == Err(Unreadable) {
            News::Unreadable
        } else {
            News::Replaced
        });
        let game = found
            .ok()
            .flatten()
            .unwrap_or_else(|| self.first_game(host));
        self.session.replace(game);
    }

    /// Takes in what other windows did. Returns whether that changed the board.
    pub fn follow(&mut self, host: &mut Host) -> bool {
        let before = self.version();
        let shown = boards::shown_on(&mut host.store, &self.board())
            .ok()
            .flatten();
        let (copy, other) = match shown {
            Some(copy) if copy.id() == self.game().id() => (Ok(Some(copy)), None),
            other => (boards::game(&host.store, self.game().id()), other),
        };
        if let Ok(Some(copy)) = &copy {
            self.session.merge(copy);
            self.is_stored = true;
        }
        if self.version() != before {
            self.news.push(News::Replaced);
        }
        let was_erased = self.is_stored && copy == Ok(None);
        if let Some(other) = other {
            self.switch_to(other, was_erased);
        } else if was_erased {
            let had_lines = self.game().is_worth_keeping();
            self.load(host);
            self.news.extend(had_lines.then_some(News::Erased));
        }
        self.version() != before
    }

    /// Keeps the time played, which no line has stored since the last.
    pub fn save_clock(&self, host: &mut Host) {
        if self.game().is_under_way() {
            boards::keep(&mut host.store, self.game());
        }
    }

    fn save(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.is_linked_to_own) {
            host.commands.push(Command::ClearFragment);
        }
        boards::show(&mut host.store, &self.board(), self.game());
        self.is_stored = true;
    }

    fn switch_to(&mut self, other: Game, was_erased: bool) {
        self.news.push(News::Replaced);
        if self.game().is_under_way() && !was_erased {
            self.replaced = Some(self.game().id().to_owned());
            self.news.push(News::Displaced);
        }
        self.session.replace(other);
        self.is_stored = true;
    }

    fn board(&self) -> String {
        match &self.link {
            Some(link) => boards::of_link(link),
            None => self
                .options
                .save
                .as_deref()
                .unwrap_or(boards::OWN)
                .to_owned(),
        }
    }
}

/// One game after another.
impl SavedGame {
    fn settings(&self, host: &Host) -> Setup {
        let stored = host.store.read(SETTINGS).ok().flatten();
        stored
            .filter(|_| self.options.save.is_none())
            .unwrap_or(self.options.setup)
    }

    /// What the board shows when it has no stored game.
    fn first_game(&self, host: &mut Host) -> Game {
        let identity = host.new_identity(&self.board());
        match &self.link {
            Some(link) => Game::from_position(identity, link.setup, &link.position),
            None => Game::new(identity, self.settings(host)),
        }
    }

    /// A new game is always the visitor's own, even after a link. It has their settings, after any
    /// `change`.
    fn start(&mut self, change: impl FnOnce(Setup) -> Setup, host: &mut Host) {
        self.leave_link(host);
        let settings = if self.board() == boards::OWN {
            self.settings(host)
        } else {
            self.game().setup()
        };
        let game = Game::new(host.new_identity(&self.board()), change(settings));
        self.begin(game, host);
    }

    /// On a link, any choice but a size plays on from its position.
    fn choose(&mut self, setup: Setup, host: &mut Host) {
        if setup == self.game().setup() {
            return;
        }
        if self.link.is_none() {
            return self.start(|_| setup, host);
        }
        match self
            .game()
            .position()
            .filter(|position| position.size() == setup.size)
        {
            Some(position) if position.is_over() => self.restart_link(setup, host),
            Some(position) => self.play_on(&position, setup, host),
            None => self.start(
                |own| Setup {
                    size: setup.size,
                    ..own
                },
                host,
            ),
        }
    }

    fn begin(&mut self, game: Game, host: &mut Host) {
        if self.game().is_worth_keeping() {
            self.replaced = Some(self.game().id().to_owned());
        }
        let report = Report::Started {
            replaced_unfinished: self.game().is_under_way(),
        };
        self.put_on_board(game, report, host);
    }

    fn bring_back(&mut self, host: &mut Host) {
        if let Some(game) = self.game_to_bring_back(host) {
            self.replaced = None;
            self.put_on_board(game, Report::BroughtBack, host);
        }
    }

    fn game_to_bring_back(&self, host: &Host) -> Option<Game> {
        let read = |id: &str| boards::game(&host.store, id).ok().flatten();
        let replaced = self
            .replaced
            .as_deref()
            .filter(|id| *id != self.game().id());
        replaced
            .and_then(read)
            .or_else(|| read(host.ledger.game_before(&self.board(), self.game().id())?))
    }

    /// The visitor's next game will be like `game`, if it is on their own board.
    fn put_on_board(&mut self, game: Game, report: Report, host: &mut Host) {
        self.save_clock(host);
        if self.board() == boards::OWN && game.setup() != self.settings(host) {
            host.store.write(SETTINGS, &game.setup());
        }
        self.session.replace(game);
        self.news.push(News::Report(report));
        self.save(host);
    }
}

/// Links.
impl SavedGame {
    pub fn open_link(&mut self, fragment: &str, host: &mut Host) {
        host.commands.push(Command::ShowBoard);
        self.forget_link(host);
        let link = match link::read(fragment, self.game().setup()) {
            Ok(link) => link,
            Err(error) => return self.news.push(News::LinkDamaged(error)),
        };
        // As after Copy link and a reload, unless the link has a game of its own.
        let is_own_position = self.is_stored && fragment == self.fragment();
        if is_own_position && boards::shown_on(&mut host.store, &boards::of_link(&link)) == Ok(None)
        {
            self.is_linked_to_own = true;
            return;
        }
        self.save_clock(host);
        self.link = Some(link);
        self.load(host);
        self.news.push(News::LinkOpened);
    }

    /// For when the address no longer has the link.
    pub fn forget_link(&mut self, host: &mut Host) {
        self.is_linked_to_own = false;
        if self.link.is_some() {
            self.save_clock(host);
            self.link = None;
            self.load(host);
        }
    }

    fn leave_link(&mut self, host: &mut Host) {
        if self.link.is_some() {
            self.forget_link(host);
            host.commands.push(Command::ClearFragment);
        }
    }

    fn restart_link(&mut self, setup: Setup, host: &mut Host) {
        if let Some(link) = self.link.clone() {
            self.play_on(&link.position, setup, host);
        }
    }

    fn copy_link(&mut self, host: &mut Host) {
        let fragment = self.fragment();
        if self.link.is_some() {
            // The address is about to be the new link, and a reload must find this game there.
            self.link = link::read(&fragment, self.game().setup()).ok();
            self.save(host);
        } else {
            self.is_linked_to_own = true;
        }
        host.commands.push(Command::CopyLink(fragment));
    }

    fn fragment(&self) -> String {
        link::write(
            self.game().record(),
            self.game().setup(),
            self.options.board,
        )
    }
}
