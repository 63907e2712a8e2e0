//! One game in the archive's list.

use engine::rules::Record;

use super::ListAction;
use crate::catalogue::{list, say};
use crate::session::correspondence::GameLink;
use crate::session::{Game, Pen, live};
use crate::view::forms::link;
use crate::view::text::Person;
use crate::view::{Element, button, el, text, thumbnail};
use crate::widget::parts::PageUrls;

pub struct Entry {
    pub game: Game,
    /// The branch that counts in the statistics, followed by any others.
    pub branches: Vec<Record>,
    date: String,
}

impl Entry {
    pub fn new(game: Game, date: String) -> Self {
        let branches = [vec![game.main_branch()], game.later_branches()].concat();
        Self {
            game,
            branches,
            date,
        }
    }

    /// Renders the entry. `index` is its position on the page.
    pub fn view<A: From<ListAction>>(&self, index: usize, page_urls: &PageUrls) -> Element<A> {
        let Self {
            game,
            branches,
            date,
        } = self;
        let (lineup, state) = (game.lineup(), branches[0].state());
        let title = title(game);
        let delete = button(say!(ArchiveDelete), ListAction::Delete(index))
            .attr("aria-label", say!(ArchiveDeleteLabel, title));
        let note = match game.result() {
            Some(_) => (branches.len() > 1).then(|| say!(ArchiveFirstEnding)),
            None => game.why_uncounted().map(text::uncounted),
        };
        let text = el("div", "")
            .child(el("p", "").child(el("b", "").child(title)))
            .child(el("p", "dab-standing").child(standing(game, &branches[0])))
            .child(note.map(|note| el("p", "dab-key").child(note)))
            .child(el("p", "dab-key").child(date.as_str()));
        let later = (1..branches.len()).map(|branch| {
            let standing = standing(game, &branches[branch]);
            el("div", "dab-later")
                .child(el("p", "").child(say!(ArchiveLaterWay, standing)))
                .child(self.buttons(index, branch, page_urls))
        });
        let is_own_turn = !game.is_over() && lineup.pen(state.turn()) == Pen::Purple;
        el("li", "")
            .class_if(
                lineup.is_by_link() && (is_own_turn || game.is_unsent),
                "awaiting",
            )
            .attr("data-game", game.id())
            .child(thumbnail(state, lineup).with_any_action())
            .child(text)
            .child(self.buttons(index, 0, page_urls).child(delete))
            .children(later)
    }

    fn buttons<A: From<ListAction>>(
        &self,
        index: usize,
        branch: usize,
        page_urls: &PageUrls,
    ) -> Element<A> {
        let (lineup, record) = (self.game.lineup(), &self.branches[branch]);
        let is_over = record.state().is_over();
        let open = |fragment| link(say!(ArchiveOpen), &format!("#{fragment}")).class("dab-button");
        let main_button = match lineup.is_by_link() && self.game.live.is_none() {
            true => Some(open(GameLink::of(&self.game).write())),
            false if self.game.has_room() => Some(open(live::link_to(&self.game))),
            false if self.game.resigned().is_some() => None,
            false if page_urls.game.is_none() => None,
            false if is_over => (lineup.players() == 2)
                .then(|| button(say!(ButtonReview), ListAction::Review(index, branch))),
            false => Some(button(say!(ArchiveResume), ListAction::Resume(index))),
        };
        let analysis = page_urls
            .analysis_of(record, lineup.starts())
            .filter(|_| self.game.is_over() || !lineup.is_by_link());
        el("div", "dab-buttons")
            .child(main_button)
            .child(analysis.map(|href| link(say!(ArchiveAnalyse), &href).class("dab-button")))
    }
}

fn title(game: &Game) -> String {
    let board = text::board(game.setup().size, game.setup().edges);
    say!(FiguresTitle, board, opponent = opponent(game))
}

fn opponent(game: &Game) -> String {
    let roster = game.roster();
    let has_name = |&seat: &_| {
        !roster
            .names
            .get(roster.pen(seat), roster.controller(roster.pen(seat)))
            .is_empty()
    };
    let named = list(
        roster
            .by_pen()
            .skip(1)
            .filter(has_name)
            .map(|seat| text::name(roster, seat)),
    );
    match (roster.is_by_link(), named.is_empty()) {
        (true, true) if game.live.is_some() => say!(ArchiveLive),
        (true, false) if game.live.is_some() => say!(ArchiveNamedLive, name = named),
        (true, true) => say!(ArchiveFriendByLink),
        (true, false) => say!(ArchiveNamedByLink, name = named),
        (false, false) if roster.players() == 2 && roster.computers() == 0 => named,
        (false, _) => text::opponent(game.setup()),
    }
}

fn standing(game: &Game, branch: &Record) -> String {
    let (roster, state) = (game.roster(), branch.state());
    let scores = text::score(roster, state.scores());
    let is_visitor = |seat| roster.visitor() == Some(seat);
    let name = |seat| text::name(roster, seat);
    let status = match state.winner() {
        None if let Some(seat) = game.resigned() => {
            let Person { name, who } = Person::at(roster, seat);
            say!(ArchiveResigned, who, name)
        }
        Some(seat) if is_visitor(seat) => say!(ArchiveWon),
        Some(_) if roster.visitor().is_some() => say!(ArchiveLost),
        Some(seat) => say!(ArchiveWonBy, name = name(seat)),
        None if state.is_over() => text::tie(state, roster).unwrap_or_else(|| say!(ArchiveDrawn)),
        None if is_visitor(state.turn()) => say!(ArchiveYourTurn),
        None if game.is_unsent => say!(ArchiveUnsent),
        None if roster.is_by_link() => say!(ArchiveTheirTurn),
        None => say!(StatusTurn, who = "other", name = name(state.turn())),
    };
    say!(ArchiveStanding, status, scores)
}
