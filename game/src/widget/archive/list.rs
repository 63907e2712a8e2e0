//! The archive's list of games. It loads one page at a time, so that thousands of games cost no
//! more than twenty.

use super::ListAction;
use super::entry::Entry;
use super::filter::{Opponent, StatusFilter};
use crate::catalogue::{paragraph, say};
use crate::session::{Game, link};
use crate::storage::slots;
use crate::view::forms::{labelled, select};
use crate::view::{Element, ElementRef, Field, button, el};
use crate::widget::parts::{Announcer, PageUrls, undo_notice};
use crate::widget::{Command, Host};

const FRAGMENT_PREFIX: &str = "list=";
const GAMES_PER_PAGE: usize = 20;
/// Storage version 1 has no dates. Its games get timestamps below this one, which only put them in
/// order.
const FIRST_REAL_TIME: u64 = 1_000_000_000_000;

#[derive(Default)]
pub struct GameList {
    status: StatusFilter,
    opponent: Opponent,
    page: usize,
    /// The number of games that pass the filters, or `None` until all games have been read.
    count: Option<usize>,
    /// This page's games.
    shown: Vec<Entry>,
    /// The deleted games that Undo can restore, oldest first.
    deleted: Vec<Game>,
    /// The position on the page of the last deleted game, where the Undo notice appears.
    undo_index: usize,
}

impl GameList {
    pub fn choose_opponent(&mut self, key: &str, host: &mut Host) {
        self.opponent = Opponent::from_key(key).unwrap_or_default();
        self.go_to_page(0, host);
    }

    /// Writes the page number and the filters to the URL, so that Back returns to them.
    pub fn set_address(&self, host: &mut Host) {
        let (status, opponent) = (self.status, self.opponent);
        host.commands
            .push(match (status, opponent, self.page) == Default::default() {
                true => Command::ClearFragment,
                false => Command::SetFragment(format!(
                    "{FRAGMENT_PREFIX}{},{},{}",
                    status.key(),
                    opponent.key(),
                    self.page + 1
                )),
            });
    }

    /// Restores the page number and the filters from `fragment`. Does nothing, and returns `None`,
    /// if `fragment` is not what [`Self::set_address`] writes.
    pub fn open_link(&mut self, fragment: &str) -> Option<()> {
        let mut parts = link::parts(fragment)
            .next()?
            .strip_prefix(FRAGMENT_PREFIX)?
            .split(',');
        (self.status, self.opponent, self.page) = (
            StatusFilter::from_key(parts.next()?)?,
            Opponent::from_key(parts.next()?)?,
            parts.next()?.parse::<u16>().ok()?.checked_sub(1)?.into(),
        );
        Some(())
    }

    pub fn act<A: Copy>(
        &mut self,
        action: ListAction,
        page_urls: &PageUrls,
        announcer: &mut Announcer<A>,
        host: &mut Host,
    ) -> Option<()> {
        announcer.clear_notice();
        match action {
            ListAction::Show(status) => {
                self.status = status;
                self.go_to_page(0, host);
            }
            ListAction::GoToPage(page) => {
                self.go_to_page(page, host);
                host.commands.push(Command::Focus(ElementRef::Results));
            }
            ListAction::Resume(index) => page_urls.resume(&self.shown.get(index)?.game, host)?,
            ListAction::Review(index, branch) => {
                let Entry { game, branches, .. } = self.shown.get(index)?;
                page_urls.review(game, branches.get(branch)?.clone(), host)?;
            }
            ListAction::Delete(index) => {
                // The game is read again, because another window may have added to it.
                let game = slots::game(&host.store, self.shown.get(index)?.game.id()).ok()??;
                slots::delete(&mut host.store, &game);
                self.deleted.push(game);
                self.undo_index = index;
                host.commands.extend([
                    Command::IgnoreDoubleTap,
                    Command::Focus(ElementRef::Deleted),
                ]);
            }
            ListAction::Restore => {
                slots::save(&mut host.store, &self.deleted.pop()?);
                announcer.say(paragraph(&[
                    say!(BroughtBack),
                    self.deletions().unwrap_or_default(),
                ]));
                if self.deleted.is_empty() {
                    host.commands.extend([
                        Command::IgnoreDoubleTap,
                        Command::Focus(ElementRef::Results),
                    ]);
                }
            }
        }
        Some(())
    }

    fn go_to_page(&mut self, page: usize, host: &mut Host) {
        (self.page, self.undo_index) = (page, 0);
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
        let matching = games
            .filter(|(_, game)| self.status.matches(game) && self.opponent.matches(game.setup));
        let mut order: Vec<_> = matching.map(|(id, game)| (game.played_at, id)).collect();
        order.sort_unstable_by(|one, other| other.cmp(one));
        self.count = Some(order.len());
        self.page = self
            .page
            .min(order.len().saturating_sub(1) / GAMES_PER_PAGE);
        let on_page = order
            .iter()
            .skip(self.page * GAMES_PER_PAGE)
            .take(GAMES_PER_PAGE);
        let dated = on_page.filter_map(|&(time, id)| {
            let date = if time < FIRST_REAL_TIME {
                say!(ArchiveUndated)
            } else {
                (host.format_date)(time)
            };
            Some(Entry::new(slots::game(&host.store, id).ok()??, date))
        });
        self.shown = dated.collect();
    }

    /// Says how many games are listed.
    pub fn summary(&self) -> String {
        let is_filtered = (self.status, self.opponent) != Default::default();
        let first = self.page * GAMES_PER_PAGE + 1;
        match self.count {
            None => say!(DataCounting),
            Some(0) if is_filtered => say!(ArchiveNoneFit),
            Some(0) => say!(ArchiveEmpty),
            Some(count @ ..=GAMES_PER_PAGE) => say!(ArchiveCount, count),
            Some(count) => say!(
                ArchiveRange,
                first,
                last = count.min(first + GAMES_PER_PAGE - 1),
                count
            ),
        }
    }

    pub fn filters<A: From<ListAction>>(&self, has_started: bool) -> Element<A> {
        let statuses = StatusFilter::ALL.map(|status| {
            button(status.name(), ListAction::Show(status))
                .attr("aria-pressed", status == self.status)
                .enabled(has_started)
        });
        let opponents =
            Opponent::all().map(|opponent| (opponent.key().to_owned(), opponent.name()));
        let opponents = select(Field::Opponent, self.opponent.key(), opponents).attr_if(
            !has_started,
            "disabled",
            "",
        );
        el("div", "dab-row dab-filters")
            .child(
                el("div", "dab-buttons")
                    .attr("role", "group")
                    .attr("aria-label", say!(ArchiveFilter))
                    .children(statuses),
            )
            .child(labelled(say!(ArchiveOpponent), opponents))
    }

    pub fn games<A: From<ListAction>>(&self, page_urls: &PageUrls) -> Element<A> {
        let entries = self.shown.iter().enumerate();
        let mut entries: Vec<_> = entries
            .map(|(index, entry)| entry.view(index, page_urls))
            .collect();
        if let Some(deletions) = self.deletions() {
            let undo = undo_notice(deletions, ListAction::Restore);
            entries.insert(
                self.undo_index.min(entries.len()),
                el("li", "dab-gap").child(undo),
            );
        }
        let has_older = self
            .count
            .is_some_and(|count| count > (self.page + 1) * GAMES_PER_PAGE);
        let pager = el("div", "dab-buttons")
            .child(
                button(
                    say!(ArchiveNewer),
                    ListAction::GoToPage(self.page.saturating_sub(1)),
                )
                .enabled(self.page > 0),
            )
            .child(
                button(say!(ArchiveOlder), ListAction::GoToPage(self.page + 1)).enabled(has_older),
            );
        el("div", "dab-stack")
            .child(el("ol", "dab-games").children(entries))
            .child((self.page > 0 || has_older).then_some(pager))
    }
}
