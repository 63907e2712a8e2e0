//! The archive's list: a page of games at a time, so that thousands cost no more than twenty.

use super::filter::{Opponent, Standing};
use crate::catalogue::{list, say};
use crate::session::post::Letter;
use crate::session::{Game, Pen};
use crate::storage::boards;
use crate::view::forms::{labelled, link, select};
use crate::view::{Element, Field, Landmark, button, el, thumbnail, words};
use crate::widget::parts::{Places, Remarks};
use crate::widget::{Command, Host};

const GAMES_A_PAGE: usize = 20;
/// Storage version 1 kept no dates, and its games have times before this that only order them.
const FIRST_REAL_TIME: u64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Show(Standing),
    /// Counted from 0.
    TurnTo(usize),
    /// By its place on the page.
    Resume(usize),
    Review(usize),
    Delete(usize),
    /// Brings back the game that was last deleted.
    Restore,
}

#[derive(Default)]
pub struct GameList {
    standing: Standing,
    opponent: Opponent,
    page: usize,
    /// How many games fit the filter. `None` until all have been read.
    count: Option<usize>,
    /// This page's games, each with its date.
    shown: Vec<(Game, String)>,
    deleted: Option<Game>,
}

impl GameList {
    pub fn choose_opponent(&mut self, key: &str) {
        self.opponent = Opponent::all()
            .find(|opponent| opponent.key() == key)
            .unwrap_or_default();
        self.page = 0;
    }

    pub fn act<A: Copy + From<ListAction>>(
        &mut self,
        action: ListAction,
        places: &Places,
        remarks: &mut Remarks<A>,
        host: &mut Host,
    ) {
        remarks.clear_notice();
        match action {
            ListAction::Show(standing) => (self.standing, self.page) = (standing, 0),
            ListAction::TurnTo(page) => {
                self.page = page;
                host.commands.push(Command::Focus(Landmark::Findings));
            }
            ListAction::Resume(index) => {
                self.shown
                    .get(index)
                    .and_then(|(game, _)| places.resume(game, host));
            }
            ListAction::Review(index) => {
                self.shown
                    .get(index)
                    .and_then(|(game, _)| places.review(game, host));
            }
            ListAction::Delete(index) => {
                // As it is stored now, which another window may have added to.
                let id = self.shown.get(index).map(|(game, _)| game.id());
                self.deleted = id.and_then(|id| boards::game(&host.store, id).ok().flatten());
                if let Some(game) = &self.deleted {
                    boards::delete(&mut host.store, game);
                    remarks.show_and_say(match game.result() {
                        Some(_) => say!(ArchiveDeletedWithResult),
                        None => say!(ArchiveDeleted),
                    });
                    remarks.offer(say!(ButtonUndo), ListAction::Restore.into());
                }
                host.commands.push(Command::IgnoreRepeat);
            }
            ListAction::Restore => {
                self.deleted
                    .take()
                    .inspect(|game| boards::keep(&mut host.store, game));
                remarks.say(say!(BroughtBack));
                host.commands
                    .extend([Command::IgnoreRepeat, Command::Focus(Landmark::Findings)]);
            }
        }
    }

    pub fn refresh(&mut self, host: &Host) {
        if host.ledger.inventory().is_none() {
            return;
        }
        let games = host.ledger.games();
        let fitting =
            games.filter(|(_, game)| self.standing.fits(game) && self.opponent.fits(game.setup));
        let mut order: Vec<_> = fitting.map(|(id, game)| (game.played_at, id)).collect();
        order.sort_unstable_by(|one, other| other.cmp(one));
        self.count = Some(order.len());
        self.page = self.page.min(order.len().saturating_sub(1) / GAMES_A_PAGE);
        let on_page = order
            .iter()
            .skip(self.page * GAMES_A_PAGE)
            .take(GAMES_A_PAGE);
        let dated = on_page.filter_map(|&(time, id)| {
            let date = if time < FIRST_REAL_TIME {
                say!(ArchiveUndated)
            } else {
                (host.date_of)(time)
            };
            Some((boards::game(&host.store, id).ok().flatten()?, date))
        });
        self.shown = dated.collect();
    }

    /// How many games are listed.
    pub fn summary(&self) -> String {
        let is_filtered = (self.standing, self.opponent) != Default::default();
        let first = self.page * GAMES_A_PAGE + 1;
        match self.count {
            None => say!(DataCounting),
            Some(0) if is_filtered => say!(ArchiveNoneFit),
            Some(0) => say!(ArchiveEmpty),
            Some(count @ ..=GAMES_A_PAGE) => say!(ArchiveCount, count),
            Some(count) => say!(
                ArchiveRange,
                first,
                last = count.min(first + GAMES_A_PAGE - 1),
                count
            ),
        }
    }

    pub fn filters<A: From<ListAction>>(&self, is_live: bool) -> Element<A> {
        let standings = Standing::ALL.map(|standing| {
            button(standing.name(), ListAction::Show(standing))
                .attr("aria-pressed", standing == self.standing)
                .enabled(is_live)
        });
        let opponents =
            Opponent::all().map(|opponent| (opponent.key().to_owned(), opponent.name()));
        let opponents = select(Field::Opponent, self.opponent.key(), opponents)
            .attr_if(!is_live, "disabled", "");
        el("div", "dab-row dab-filters")
            .child(
                el("div", "dab-buttons")
                    .attr("role", "group")
                    .attr("aria-label", say!(ArchiveFilter))
                    .children(standings),
            )
            .child(labelled(say!(MenuOpponent), opponents))
    }

    pub fn games<A: From<ListAction>>(&self, places: &Places) -> Element<A> {
        let entries = self
            .shown
            .iter()
            .enumerate()
            .map(|(index, (game, date))| entry(game, date, index, places));
        let has_older = self
            .count
            .is_some_and(|count| count > (self.page + 1) * GAMES_A_PAGE);
        let pager = el("div", "dab-buttons")
            .child(
                button(
                    say!(ArchiveNewer),
                    ListAction::TurnTo(self.page.saturating_sub(1)),
                )
                .enabled(self.page > 0),
            )
            .child(
                button(say!(ArchiveOlder), ListAction::TurnTo(self.page + 1)).enabled(has_older),
            );
        el("div", "dab-stack")
            .child(el("ol", "dab-games").children(entries))
            .child((self.page > 0 || has_older).then_some(pager))
    }
}

fn entry<A: From<ListAction>>(
    game: &Game,
    date: &str,
    index: usize,
    places: &Places,
) -> Element<A> {
    let (setup, is_over) = (game.setup(), game.state().is_over());
    let is_by_link = setup.lineup.is_by_link();
    let title = say!(
        FiguresTitle,
        board = words::board(setup.size, setup.edges),
        opponent = opponent(game)
    );
    let onward = match is_by_link {
        true => Some(
            link(say!(ArchiveOpen), &format!("#{}", Letter::of(game).write())).class("dab-button"),
        ),
        false if places.game.is_none() => None,
        false if is_over => (setup.lineup.players() == 2)
            .then(|| button(say!(ButtonReview), ListAction::Review(index))),
        false => Some(button(say!(ArchiveResume), ListAction::Resume(index))),
    };
    let analysis = places.analysis_of(game).filter(|_| is_over || !is_by_link);
    let delete = button(say!(ArchiveDelete), ListAction::Delete(index))
        .attr("aria-label", say!(ArchiveDeleteLabel, title));
    let buttons = el("div", "dab-buttons")
        .child(onward)
        .child(analysis.map(|href| link(say!(ArchiveAnalyse), &href).class("dab-button")))
        .child(delete);
    let awaits_visitor =
        is_by_link && !is_over && setup.lineup.pen(game.state().turn()) == Pen::Purple;
    let text = el("div", "")
        .child(el("p", "").child(el("b", "").child(title)))
        .child(el("p", "dab-standing").child(standing(game)))
        .child(el("p", "dab-key").child(date));
    el("li", "")
        .class_if(awaits_visitor, "awaiting")
        .attr("data-game", game.id())
        .child(thumbnail(game.state(), game.lineup()).embedded())
        .child(text)
        .child(buttons)
}

fn opponent(game: &Game) -> String {
    let cast = game.cast();
    let has_name = |&seat: &_| {
        !cast
            .names
            .get(cast.pen(seat), cast.controller(cast.pen(seat)))
            .is_empty()
    };
    let named = list(
        cast.by_pen()
            .skip(1)
            .filter(has_name)
            .map(|seat| words::name(cast, seat)),
    );
    match (cast.is_by_link(), named.is_empty()) {
        (true, true) => say!(ArchiveFriendByLink),
        (true, false) => say!(ArchiveNamedByLink, name = named),
        (false, false) if cast.players() == 2 && cast.computers() == 0 => named,
        (false, _) => words::opponent(game.setup()),
    }
}

fn standing(game: &Game) -> String {
    let (cast, state) = (game.cast(), game.state());
    let scores = words::score(cast, state.scores());
    let is_visitor = |seat| cast.visitor() == Some(seat);
    let name = |seat| words::name(cast, seat);
    let status = match state.winner() {
        Some(seat) if is_visitor(seat) => say!(ArchiveWon),
        Some(_) if cast.visitor().is_some() => say!(ArchiveLost),
        Some(seat) => say!(ArchiveWonBy, name = name(seat)),
        None if state.is_over() => say!(ArchiveDrawn),
        None if is_visitor(state.turn()) => say!(ArchiveYourTurn),
        None if cast.is_by_link() => say!(ArchiveTheirTurn),
        None => say!(StatusTurn, who = "other", name = name(state.turn())),
    };
    say!(ArchiveStanding, status, scores)
}
