//! Renders the analysis widget.

use engine::opponent::Level;
use engine::rules::Record;

use super::evaluator::Progress;
use super::values::Values;
use super::{Analysis, AnalysisAction, EditAction, Export, editor};
use crate::catalogue::say;
use crate::session::{Pen, Roster, Setup};
use crate::study::{MAX_COMMENT_CHARS, Study, Tree};
use crate::view::forms::{fold, labelled, output, select};
use crate::view::{BoardView, Element, ElementRef, Field, Purpose, button, el, scoreboard, text};
use crate::widget::parts::{explorer, loading_message, notice, unreadable_notice};

type Part = Element<AnalysisAction>;

impl Analysis {
    pub(super) fn markup(&self) -> Part {
        let (record, roster, buttons) = match &self.draft {
            Some(draft) => (
                Record::new(draft.unchecked_state()),
                editor::roster(),
                editor::buttons(draft, !self.earlier_drafts.is_empty()),
            ),
            None => (
                self.record(),
                self.study.roster(),
                explorer::buttons(&self.study, self.has_started),
            ),
        };
        let values = self
            .values()
            .filter(|_| self.has_started && self.draft.is_none());
        let to_move = roster.pen(record.state().turn());
        let table = el("div", "dab-table")
            .is(ElementRef::GameArea)
            .child(self.scoreboard(&record, roster).with_any_action())
            .child(
                self.board(&record, roster, values.as_ref())
                    .with_any_action(),
            )
            .child(buttons);
        el("div", "dab dab-analysis dab-desk")
            .class_if(roster.players() > 2, "crowded")
            .class_if(
                to_move != Pen::Purple,
                &format!("{}-to-move", to_move.key()),
            )
            .attr("role", "group")
            .attr("aria-label", say!(AnalysisLabel))
            .attr_if(self.has_started, "tabindex", -1)
            .attr_if(self.has_started, "data-position", &record)
            .attr_if(
                values
                    .as_ref()
                    .is_some_and(|values| values.progress() == Progress::Complete),
                "data-complete",
                "",
            )
            .child(table)
            .child(self.draft.as_ref().map(editor::panel))
            .child(self.draft.is_none().then(|| self.panel(values.as_ref())))
            .child(self.announcer.live_region())
    }

    fn scoreboard(&self, record: &Record, roster: Roster<'_>) -> Element {
        let status = match self.draft {
            _ if !self.has_started => loading_message(say!(AnalysisNoScript)).into(),
            Some(_) => say!(EditorStatus).into(),
            None => text::status(record, roster).into(),
        };
        scoreboard(record.state(), roster, status)
    }

    fn board(&self, record: &Record, roster: Roster<'_>, values: Option<&Values<'_>>) -> Element {
        let mut view = BoardView::coloured_from_move(record, roster, 0);
        if self.has_started {
            view.purpose = Purpose::Control(self.board.focus(true));
        }
        if values.is_some() {
            view.marks.squares = self.nimstring.labels(record.state().board());
        }
        let mut board = view.render();
        values.inspect(|values| values.label_lines(&mut board));
        board
    }

    fn panel(&self, values: Option<&Values<'_>>) -> Part {
        let save_error = || notice(say!(AnalysisNotSaved)).attr("role", "alert");
        let folded =
            |title, content: &dyn Fn() -> Part| fold(title, self.has_started.then(content));
        let nimstring = |values: &Values<'_>| {
            self.nimstring
                .view(values.position.board(), &values.mover())
        };
        let can_play = self.options.places.game.is_some();
        let folds = el("div", "")
            .child(folded(say!(AnalysisOpenTitle), &|| self.open_section()))
            .child(can_play.then(|| folded(say!(AnalysisPlayTitle), &|| self.play_section())))
            .child(fold(say!(NimstringTitle), values.map(nimstring)))
            .child(folded(say!(AnalysisShareTitle), &|| self.export_section()))
            .child(folded(say!(AnalysisEarlierTitle), &|| self.earlier()));
        el("div", "dab-panel")
            .child(self.announcer.notice())
            .child(self.is_save_failing.then(save_error))
            .child(unreadable_notice(self.study_store.unlisted))
            .child(self.comment())
            .child(self.findings(values))
            .child(explorer::tree(&self.study, self.has_started))
            .child(self.tree_buttons())
            .child(self.deletion_notice())
            .child(folds)
            .child(self.backup.view(AnalysisAction::Backup))
    }

    fn findings(&self, values: Option<&Values<'_>>) -> Part {
        let progress = values.map(Values::progress);
        let status = match values {
            Some(values) => values.status(),
            None if self.has_started => say!(AnalysisInCrowd),
            None => String::new(),
        };
        let label = match progress {
            Some(Progress::Stopped | Progress::NoEngine) => say!(AnalysisThink),
            _ => say!(AnalysisStop),
        };
        let can_toggle = matches!(
            progress,
            Some(Progress::Thinking | Progress::Stopped | Progress::NoEngine)
        );
        let engine = el("div", "dab-engine")
            .child(el("p", "").child(status))
            .child(button(label, AnalysisAction::ToggleThinking).enabled(can_toggle));
        let rows = values
            .into_iter()
            .flat_map(Values::rows)
            .map(|row| el("li", "").child(row));
        let estimates = (values.into_iter().flat_map(Values::estimate_rows))
            .map(|row| el("li", "estimate").child(row));
        let list = el("ul", "dab-values")
            .attr("aria-label", say!(AnalysisValues))
            .attr("tabindex", 0);
        // The key is rendered before the widget is live too, so that the layout does not shift.
        let key_text = self
            .values()
            .map(|values| say!(AnalysisKey, name = values.mover()));
        let is_over = self.study.tree.state(self.study.at).is_over();
        let key = el("p", "dab-key dab-values-key").class_if(is_over, "needless");
        el("div", "")
            .child(engine)
            .child(list.children(rows.chain(estimates)))
            .child(key.child(key_text))
    }

    /// Renders the comment. It comes first in the panel, so that a phone shows it with its board.
    fn comment(&self) -> Part {
        let Study { tree, at, .. } = &self.study;
        let comment = el("textarea", "")
            .is(ElementRef::Field(Field::Comment))
            .attr("rows", 3)
            .attr("maxlength", MAX_COMMENT_CHARS)
            .attr_if(self.has_started, "value", tree.comment(*at))
            .attr_if(!self.has_started, "disabled", "");
        labelled(say!(AnalysisComment), comment)
    }

    fn tree_buttons(&self) -> Part {
        let Study { tree, at, .. } = &self.study;
        let review = || {
            button(say!(ButtonReview), AnalysisAction::Review)
                .enabled(self.has_started && self.review_link().is_some())
        };
        el("div", "dab-buttons")
            .child(
                button(say!(AnalysisPromote), AnalysisAction::Promote)
                    .enabled(self.has_started && !tree.is_on_main_line(*at)),
            )
            .child(
                button(say!(AnalysisDeleteLine), AnalysisAction::DeleteMove)
                    .enabled(self.has_started && *at != Tree::ROOT),
            )
            .child(self.options.places.game.is_some().then(review))
    }

    fn open_section(&self) -> Part {
        let field = el("textarea", "")
            .is(ElementRef::Field(Field::Paste))
            .attr("rows", 4)
            .attr("autocapitalize", "none")
            .attr("spellcheck", false);
        let buttons = el("div", "dab-buttons")
            .child(
                el("button", "dab-button primary")
                    .attr("type", "submit")
                    .child(say!(AnalysisOpen)),
            )
            .child(button(say!(EditorBegin), EditAction::Begin));
        el("form", "dab-stack")
            .child(labelled(say!(AnalysisPaste), field))
            .child(buttons)
            .child(el("p", "dab-answer").child(self.paste_error.as_str()))
    }

    fn play_section(&self) -> Part {
        let state = *self.study.tree.state(self.study.at);
        let setup = Setup {
            level: self.level,
            ..Setup::default()
        }
        .on(&state);
        let levels = Level::all().filter(|&level| setup.allows(level));
        let options = levels.map(|level| (level.key().to_owned(), text::level_name(level)));
        el("div", "dab-row")
            .child(labelled(
                say!(RecordLevel),
                select(Field::Level, setup.level.key(), options),
            ))
            .child(
                button(say!(AnalysisPlay), AnalysisAction::PlayFromHere).enabled(!state.is_over()),
            )
    }

    fn export_section(&self) -> Part {
        let exports = [
            (say!(MenuCopyLink), Export::Link),
            (say!(AnalysisCopyNotation), Export::Notation),
            (say!(AnalysisCopyGolem), Export::LittleGolem),
            (say!(AnalysisSavePicture), Export::Picture),
        ];
        let buttons = exports.map(|(label, export)| button(label, AnalysisAction::Export(export)));
        let copied = || labelled(say!(AnalysisOutput), output(&self.output));
        el("div", "dab-stack")
            .child(el("div", "dab-buttons").children(buttons))
            .child(el("p", "dab-answer").child(self.output_message.as_str()))
            .child((!self.output.is_empty()).then(copied))
    }

    fn earlier(&self) -> Part {
        if self.study_store.earlier.is_empty() {
            return el("p", "dab-key").child(say!(AnalysisNoneEarlier));
        }
        let entries = self
            .study_store
            .earlier
            .iter()
            .enumerate()
            .map(|(index, earlier)| {
                let title = say!(
                    AnalysisEarlier,
                    date = earlier.date,
                    beginning = earlier.beginning,
                    lines = earlier.lines,
                    comments = earlier.comments
                );
                let delete = button(say!(ArchiveDelete), AnalysisAction::DeleteEarlier(index))
                    .attr("aria-label", say!(ArchiveDeleteLabel, title));
                el("li", "")
                    .child(button(title, AnalysisAction::OpenEarlier(index)))
                    .child(delete)
            });
        el("ul", "dab-earlier").children(entries)
    }
}
