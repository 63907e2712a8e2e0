//! The panel beside the board: the ways to play, the opponent, the moves and, once they are of use,
//! the statistics and the keyboard shortcuts.

use engine::rules::Move;

use super::action::Action;
use super::stats::Stats;
use crate::catalogue::say;
use crate::session::{Controller, Game, Roster, Setup};
use crate::view::forms::{fold, link};
use crate::view::{Element, ElementRef, button, character, el, text};
use crate::widget::parts::PageUrls;

const SPEAKER: &str = "M-22-8h9l12-11v38L-13 8h-9z";
const SOUND_WAVES: &str = "M9-8q6 8 0 16M16-16q13 16 0 32";
const SOUND_CROSSED_OUT: &str = "M10-7l14 14M24-7 10 7";

pub struct SidePanel {
    field_id: String,
    pub stats: Stats,
    /// The response to the last typed move or button press in this panel.
    pub answer: String,
    pub has_sound: bool,
    /// Whether the visitor has used a key on the board.
    pub shows_keys: bool,
}

impl SidePanel {
    pub fn new(id: &str) -> Self {
        Self {
            field_id: format!("{id}-typed"),
            stats: Stats::default(),
            answer: String::new(),
            has_sound: false,
            shows_keys: false,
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
        // What appears only later comes last, so that it moves nothing.
        el("div", "dab-side")
            .child(self.ways_to_play(game.setup(), page_urls, has_started))
            .child(opponent(game, page_urls))
            .child(fold(say!(MovesTitle), moves))
            .child(
                self.stats
                    .view(game.setup(), page_urls)
                    .map(Element::with_any_action),
            )
            .child(self.shows_keys.then(|| keys(has_hints)))
    }

    fn ways_to_play(
        &self,
        setup: Setup,
        page_urls: &PageUrls,
        has_started: bool,
    ) -> Element<Action> {
        let (label, controller) = match setup.lineup.computers() {
            0 => (say!(GoComputer), Controller::Computer),
            _ => (say!(GoFriend), Controller::Here),
        };
        let lineup = setup.lineup.for_players(2).against(controller);
        let is_live = page_urls.live && controller == Controller::Here;
        let opponent = match page_urls.invitation(setup).filter(|_| is_live) {
            Some(href) => link(label, &href).class("dab-button"),
            None => button(label, Setup { lineup, ..setup }).enabled(has_started),
        };
        let daily =
            (page_urls.daily.as_ref()).map(|href| link(say!(GoDaily), href).class("dab-button"));
        let sign = if self.has_sound {
            SOUND_WAVES
        } else {
            SOUND_CROSSED_OUT
        };
        let sound = button(String::new(), Action::ToggleSound)
            .class("dab-sound")
            .attr("aria-label", say!(MenuSound))
            .attr("aria-pressed", self.has_sound)
            .child(character::picture(SPEAKER).child(character::emblem(sign)));
        el("div", "dab-buttons dab-ways")
            .child(opponent)
            .child(daily)
            .child(sound.enabled(has_started))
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

/// Introduces the opponent: the computer's character, or the ways to play a friend.
fn opponent(game: &Game, page_urls: &PageUrls) -> Element<Action> {
    let setup @ Setup { level, .. } = game.setup();
    let (outline, title, mut line) = match setup.lineup.computers() {
        0 => (character::FRIENDS, say!(OpponentFriends), say!(StyleFriend)),
        _ => (
            character::outline(level),
            say!(
                OpponentTitle,
                name = character::name(level),
                level = text::level_name(level)
            ),
            character::style(level),
        ),
    };
    if let Some(why) = game.why_uncounted() {
        line = text::uncounted(why);
    } else if setup.lineup.players() > 2 {
        line = say!(StyleCrowd);
    }
    let invitation = (page_urls.invitation(setup))
        .filter(|_| setup.lineup.players() == 2 && setup.lineup.computers() == 0)
        .map(|href| link(page_urls.invitation_label(), &href));
    el("div", "dab-opponent")
        .child(character::picture(outline))
        .child(el("p", "dab-title").child(title))
        .child(el("p", "dab-style").child(line + " ").child(invitation))
}
