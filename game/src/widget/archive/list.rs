//! The archive's list of games. It loads one page at a time, so that thousands of games cost no
//! more than twenty.

use super::ListAction;
use super::entry::Entry;
use super::filter::{Opponent, Standing};
use crate::catalogue::{paragraph, say};
use crate::session::{Game, link};
use crate::storage::slots;
use crate::view::forms::{labelled, select};
use crate::view::{Element, ElementRef, Field, button, el};
use crate::widget::parts::{Announcer, PageUrls, undo_notice};
use crate::widget::{Command, Host};

const IN_A_LINK: &str = "list=";
const GAMES_A_PAGE: usize = 20;
/// Storage version 1 has no dates. Its games get timestamps below this one, which only put them in
/// order.
const FIRST_REAL_TIME: u64 = 1_000_000_000_000;

#[derive(Default)]
pub struct GameList {
    standing: Standing,
    opponent: Opponent,
    page: usize,
    /// The number of games that pass the filters, or `None` until all games have been read.
    count: Option<usize>,
    /// This page's games.
    shown: Vec<Entry>,
    /// The deleted games that Undo can restore, oldest first.
    deleted: Vec<Game>,
    /// The position on the page of the last deleted game, where the Undo notice appears.
    gap: usize,
}

impl GameList {
    pub fn choose_opponent(&mut self, key: &str, host: &mut Host) {
        self.opponent = Opponent::from_key(key).unwrap_or_default();
        self.turn_to(0, host);
    }

    /// Writes the page number and the filters to the URL, so that Back returns to them.
    pub fn set_address(&self, host: &mut Host) {
        let (standing, opponent) = (self.standing, self.opponent);
        host.commands.push(
            match (standing, opponent, self.page) == Default::default() {
                true => Command::ClearFragment,
                false => Command::SetFragment(format!(
                    "{IN_A_LINK}{},{},{}",
                    standing.key(),
                    opponent.key(),
                    self.page + 1
                )),
            },
        );
    }

    /// Restores the page number and the filters from `fragment`. Does nothing, and returns `None`,
    /// if `fragment` is not what [`Self::set_address`] writes.
    pub fn open_link(&mut self, fragment: &str) -> Option<()> {
        let mut parts = link::parts(fragment)
            .next()?
            .strip_prefix(IN_A_LINK)?
            .split(',');
        (self.standing, self.opponent, self.page) = (
            Standing::from_key(parts.next()?)?,
            Opponent::from_key(parts.next()?)?,
            parts.next()?.parse::<u16>().ok()?.checked_sub(1)?.into(),
        );
        Some(())
    }

    pub fn act<A: Copy>(
        &mut self,
        action: ListAction,
        places: &PageUrls,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) -> Option<()> {
        announcer.clear_notice();
        match action {
            ListAction::Show(standing) => {
                self.standing = standing;
                self.turn_to(0, host);
            }
            ListAction::TurnTo(page) => {
                self.turn_to(page, host);
                host.commands.push(Command::Focus(ElementRef::Findings));
            }
            ListAction::Resume(index) => places.resume(&self.shown.get(index)?.game, host)?,
            ListAction::Review(index, branch) => {
                let Entry { game, branches, .. } = self.shown.get(index)?;
                places.review(game, branches.get(branch)?.clone(), host)?;
            }
            ListAction::Delete(index) => {
                // The game is read again, because another window may have added to it.
                let game = slots::game(&host.store, self.shown.get(index)?.game.id()).ok()??;
                slots::delete(&mut host.store, &game);
                self.deleted.push(game);
                self.gap = index;
                host.commands
                    .extend([Command::IgnoreRepeat, Command::Focus(ElementRef::Deleted)]);
            }
            ListAction::Restore => {
                slots::save(&mut host.store, &self.deleted.pop()?);
                announcer.say(paragraph(&[
                    say!(BroughtBack),
                    self.deletions().unwrap_or_default(),
                ]));
                if self.deleted.is_empty() {
                    host.commands
                        .extend([Command::IgnoreRepeat, Command::Focus(ElementRef::Findings)]);
                }
            }
        }
        Some(())
    }

    fn turn_to(&mut self, page: usize, host: &mut Host) {
        (self.page, self.gap) = (page, 0);
        self.set_address(host);
    }

    /// Describes the deletions that Undo would restore.
    fn deletions(&self) -> Option<String> {
        Some(match self.deleted.last()?.result() {
            _ if self.deleted.len() > 1 => say!(ArchiveDeletedSeveral, count = self.deleted.len()),
            Some(_) => say!(ArchiveDeletedWithResult),
            None => say!(ArchiveDeleted),
        })
    }

    pub fn refresh(&mut self, host: &Host) {
        if host.storage_index.inventory().is_none() {
            return;
        }
        let games = host.storage_index.games();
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
            Some(Entry::new(slots::game(&host.store, id).ok()??, date))
        });
        self.shown = dated.collect();
    }

    /// Says how many games are listed.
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

    pub fn games<A: From<ListAction>>(&self, places: &PageUrls) -> Element<A> {
        let entries = self.shown.iter().enumerate();
        let mut entries: Vec<_> = entries
            .map(|(index, entry)| entry.view(index, places))
            .collect();
        if let Some(deletions) = self.deletions() {
            let undo = undo_notice(deletions, ListAction::Restore);
            entries.insert(self.gap.min(entries.len()), el("li", "dab-gap").child(undo));
        }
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
