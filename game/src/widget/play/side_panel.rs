//! The panel beside the board, with statistics, the field for typed moves, the move list and the
//! keyboard shortcuts.

use engine::rules::Move;

use super::action::Action;
use super::stats::Stats;
use crate::catalogue::say;
use crate::session::{Game, Roster};
use crate::view::forms::{fold, link};
use crate::view::{Element, ElementRef, button, el, text};
use crate::widget::parts::PageUrls;

pub struct SidePanel {
    field_id: String,
    pub stats: Stats,
    /// The response to the last typed move or button press in this panel.
    pub answer: String,
}

impl SidePanel {
    pub fn new(id: &str) -> Self {
        Self {
            field_id: format!("{id}-typed"),
            stats: Stats::default(),
            answer: String::new(),
        }
    }

    pub fn view(
        &self,
        game: &Game,
        page_urls: &PageUrls,
        has_started: bool,
        has_hints: bool,
    ) -> Element<Action> {
        let moves = has_started.then(|| el("div", "").child(self.form()).child(move_list(game)));
        el("div", "dab-side")
            .child(self.stats.summary(game).with_any_action())
            .child(fold(
                say!(RecordTitle),
                self.stats.table().map(Element::with_any_action),
            ))
            .child(fold(say!(MovesTitle), moves))
            .child(links(game, page_urls, has_started))
            .child(keys(has_hints))
    }

    fn form(&self) -> Element<Action> {
        let field = el("input", "")
            .is(ElementRef::TypedLine)
            .attr("id", &self.field_id)
            .attr("type", "text")
            .attr("placeholder", "b2c2")
            .attr("autocomplete", "off")
            .attr("autocapitalize", "none")
            .attr("spellcheck", false);
        el("form", "dab-typed")
            .child(
                el("label", "")
                    .attr("for", &self.field_id)
                    .child(say!(MovesType)),
            )
            .child(field)
            .child(
                el("button", "dab-button")
                    .attr("type", "submit")
                    .child(say!(MovesDraw)),
            )
            .child(button(say!(MovesOffers), Action::ListOffers))
            .child(el("p", "dab-answer").child(self.answer.clone()))
    }
}

fn move_list(game: &Game) -> Option<Element<Action>> {
    let moves = Some(game.record().moves()).filter(|moves| !moves.is_empty())?;
    let turns = moves.chunk_by(|one, next| one.seat == next.seat);
    let list = el("ol", "dab-moves")
        .attr("aria-label", say!(MovesList))
        .attr("tabindex", 0);
    Some(list.children(turns.map(|moves| turn(moves, game.roster()))))
}

fn turn(moves: &[Move], roster: Roster<'_>) -> Element<Action> {
    let lines: String = moves
        .iter()
        .map(|played| format!(" {}", played.line))
        .collect();
    let text = match moves.iter().map(|played| played.boxes).sum::<u8>() {
        0 => lines,
        count => say!(MovesClaiming, lines, count),
    };
    el("li", "")
        .child(el("b", "").child(text::name(roster, moves[0].seat)))
        .child(text)
}

fn keys(has_hints: bool) -> Element<Action> {
    let key = |name: &str, effect: String| {
        el("li", "")
            .child(el("kbd", "").child(name))
            .child(" ")
            .child(effect)
    };
    el("ul", "dab-keys")
        .attr("aria-label", say!(KeysTitle))
        .child(key(&say!(KeysArrows), say!(KeyMove)))
        .child(key(&say!(KeysEnter), say!(KeyDraw)))
        .child(key("U", say!(KeyUndo)))
        .child(key("N", say!(KeyNewGame)))
        .child(has_hints.then(|| key("H", say!(KeyHint))))
        .child(key("F", say!(KeyFullScreen)))
        .child(key("T", say!(KeyOffers)))
}

/// Renders the links to other pages. Until the widget is live, the board for an invitation is
/// unknown, so that link just opens the archive.
fn links(game: &Game, page_urls: &PageUrls, has_started: bool) -> Element<Action> {
    let invitation = if has_started {
        page_urls.invitation(game.setup())
    } else {
        page_urls.archive.clone()
    };
    let to = |label, href: &Option<String>| href.as_deref().map(|href| link(label, href));
    el("p", "dab-links")
        .child(to(say!(GoArchive), &page_urls.archive))
        .child(to(say!(GoAnalysis), &page_urls.analysis))
        .child(to(say!(GoInvite), &invitation))
}
