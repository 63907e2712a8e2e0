//! The analysis widget: a move tree with variations, and the value of every line as the engine
//! proves it. A tree with its comments is called a study.
//!
//! This file has the state, and dispatches inputs and actions. `variations`, `deletion`, `editor`,
//! `current_study` and `export` implement them, and `study_store` keeps the studies in storage.
//! `evaluator` and `nimstring` query the engine, and `values` and `markup` render the results.
//! `options` has the block's options.

mod current_study;
mod deletion;
mod editor;
mod estimates;
mod evaluator;
mod export;
mod markup;
mod nimstring;
mod options;
mod study_store;
mod values;
mod variations;

use engine::Reply;
use engine::opponent::Level;
use engine::rules::{Position, Record, Seat};

use self::deletion::Deleted;
use self::estimates::Estimates;
use self::evaluator::{Evaluator, Progress};
use self::nimstring::NimstringPanel;
use self::study_store::{Change, StudyStore};
use self::values::Values;
use super::parts::{Announcer, BackupAction, BackupOffer, BoardControl};
use super::{Command, Host, Input, Shortcut, Step, Ticket, Widget};
use crate::catalogue::{paragraph, say};
use crate::study::{Draft, Study, Tree, annotated};
use crate::view::{Element, ElementRef, Field, text};
pub use export::Export;
pub use options::AnalysisOptions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    TreeStep(Step),
    ToggleThinking,
    ToggleNimstring,
    Promote,
    DeleteMove,
    /// Undoes the latest deletion.
    Restore,
    /// Opens the earlier study with this index.
    OpenEarlier(usize),
    DeleteEarlier(usize),
    PlayFromHere,
    Review,
    Export(Export),
    Edit(EditAction),
    Backup(BackupAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Begin,
    Turn(Seat),
    Clear,
    Undo,
    Finish,
    Cancel,
}

impl From<Step> for AnalysisAction {
    fn from(step: Step) -> Self {
        Self::TreeStep(step)
    }
}

impl From<EditAction> for AnalysisAction {
    fn from(action: EditAction) -> Self {
        Self::Edit(action)
    }
}

pub struct Analysis {
    options: AnalysisOptions,
    /// The block's own study, which is shown when the visitor has none.
    initial_study: Study,
    study: Study,
    study_store: StudyStore,
    evaluator: Evaluator,
    estimates: Estimates,
    nimstring: NimstringPanel,
    board: BoardControl,
    /// The position that is being set up, while the editor is open.
    draft: Option<Draft>,
    /// The fragment that was last written to the URL for the draft.
    draft_link: Option<String>,
    /// The draft before each change to it, for Undo.
    earlier_drafts: Vec<Draft>,
    /// The deletions that can be undone, oldest first.
    deleted: Vec<Deleted>,
    backup: BackupOffer,
    announcer: Announcer<AnalysisAction>,
    /// The computer's level for Play from here.
    level: Level,
    /// The text that was last exported. `output_message` reports how the export went.
    output: String,
    output_message: String,
    paste_error: String,
    /// Whether the study came from the URL and is unchanged. It is only stored once it changes.
    is_from_url: bool,
    is_save_failing: bool,
    has_started: bool,
}

impl Widget for Analysis {
    type Action = AnalysisAction;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Self::new(id, super::options(spec, "analysis")?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        let record_before = self.record();
        let is_outdated = self.sync_from_storage(host)
            && matches!(input, Input::Board(_) | Input::Edited(Field::Comment, _))
            && self.record() != record_before;
        if !is_outdated {
            self.handle_input(input, host);
        }
        self.after_input(host);
    }

    fn act(&mut self, action: AnalysisAction, host: &mut Host) {
        if !self.sync_from_storage(host) {
            self.handle_action(action, host);
        }
        self.after_input(host);
    }

    fn view(&self) -> Element<AnalysisAction> {
        self.markup()
    }
}

impl Analysis {
    pub fn new(id: &str, options: AnalysisOptions) -> Option<Self> {
        let initial_study = Study::of(annotated::read(&options.tree).ok()?);
        Some(Self {
            study: initial_study.clone(),
            initial_study,
            study_store: StudyStore::new(options.save.clone()),
            options,
            evaluator: Evaluator::default(),
            estimates: Estimates::default(),
            nimstring: NimstringPanel::default(),
            board: BoardControl::new(id),
            draft: None,
            draft_link: None,
            earlier_drafts: Vec::new(),
            deleted: Vec::new(),
            backup: BackupOffer::default(),
            announcer: Announcer::new(),
            level: Level::Medium,
            output: String::new(),
            output_message: String::new(),
            paste_error: String::new(),
            is_from_url: false,
            is_save_failing: false,
            has_started: false,
        })
    }

    fn record(&self) -> Record {
        self.study.tree.record(self.study.at)
    }

    /// Returns the engine's values for the current position, or `None` with more than two players.
    fn values(&self) -> Option<Values<'_>> {
        let position = Position::checked(self.record())?;
        Some(Values::new(
            position,
            self.study.roster(),
            &self.evaluator,
            &self.estimates,
        ))
    }

    /// Takes in what other windows have stored, and returns whether that changed the tree. Each
    /// window keeps its own position in the tree.
    fn sync_from_storage(&mut self, host: &mut Host) -> bool {
        let Some(change) = self.study_store.sync_from_storage(host) else {
            return false;
        };
        match change {
            Change::Replaced(study) => {
                if annotated::write(&study.tree) == annotated::write(&self.study.tree) {
                    return false;
                }
                let own_node = study.tree.find(Tree::ROOT, &self.record().lines());
                let at = own_node.unwrap_or(study.at);
                self.study = Study { at, ..study };
                self.announcer.clear_notice();
                if own_node.is_none() {
                    self.announcer.show_and_say(say!(AnalysisPlaceDeleted));
                    // The focus leaves the comment field, so that the next key does not go into
                    // another position's comment.
                    host.commands.push(Command::Focus(ElementRef::Board));
                }
            }
            Change::Gone => {
                self.study = self.initial_study.clone();
                self.announcer.show_and_say(say!(AnalysisErased));
            }
            Change::Unreadable => {
                self.study = self.initial_study.clone();
                self.announcer.show_and_say(say!(AnalysisUnreadable));
            }
        }
        true
    }

    /// Runs after every input and action. Draws queued taps, updates the URL and storage, and gives
    /// the engine more work.
    fn after_input(&mut self, host: &mut Host) {
        while let Some(line) = self
            .board
            .next_queued_tap(self.study.tree.state(self.study.at))
        {
            self.draw(line, host);
        }
        self.update_address(host);
        host.sync();
        self.is_save_failing = !host.store.is_saving();
        self.backup.refresh(host);
        if let Some(position) = Position::checked(self.record()).filter(|_| self.draft.is_none()) {
            self.nimstring.resume(&position, host);
            if self.evaluator.wants_estimates(position.board()) {
                self.estimates.resume(&position, host);
            }
            self.evaluator.resume(position, host);
        }
    }

    fn handle_input(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => {
                self.has_started = true;
                self.options.places = self.options.places.resolved(host);
                self.load(host);
            }
            Input::Board(input) if self.draft.is_some() => self.edit_board(input, host),
            Input::Board(input) => self.handle_board_input(input, host),
            Input::EarlyTaps(strokes)
                if self.record() == self.initial_study.tree.record(self.initial_study.at) =>
            {
                self.board
                    .queue_taps(&strokes, self.study.tree.state(self.study.at));
            }
            Input::EarlyTaps(_) => self.announcer.show_and_say(say!(TappedAnotherBoard)),
            Input::TreeStep(step) => {
                self.navigate(step, host);
                host.commands.push(Command::Focus(ElementRef::CurrentMove));
            }
            Input::Shortcut(Shortcut::Escape) if self.draft.is_some() => {
                self.edit(EditAction::Cancel, host);
            }
            Input::Shortcut(Shortcut::Undo) if self.draft.is_some() => {
                self.edit(EditAction::Undo, host);
            }
            Input::Shortcut(Shortcut::Undo) => self.navigate(Step::Back, host),
            Input::Shortcut(Shortcut::ListOffers) => self
                .announcer
                .show_and_say(text::offers(self.record().state())),
            Input::Edited(field, text) => self.handle_edit(field, &text, host),
            Input::Typed(text) => self.open_pasted(&text, host),
            Input::Reply(ticket, reply) => self.on_reply(ticket, &reply),
            Input::Link(fragment) if self.options.opens_links => self.open_link(&fragment, host),
            Input::LinkGone if self.is_from_url => self.load(host),
            Input::Copied(succeeded) => self.report_copy(succeeded),
            Input::Hidden => {
                self.evaluator.is_hidden = true;
                // Another tab may be about to export the study.
                self.study_store.mark_exported(host);
            }
            Input::Shown => self.evaluator.is_hidden = false,
            Input::StorageChanged => self.study_store.list(host),
            _ => {}
        }
    }

    fn handle_action(&mut self, action: AnalysisAction, host: &mut Host) {
        match action {
            AnalysisAction::TreeStep(step) => self.navigate(step, host),
            AnalysisAction::ToggleThinking => {
                self.evaluator.toggle(self.record().state().board());
                self.announcer.say(
                    self.values()
                        .map(|values| values.status())
                        .unwrap_or_default(),
                );
            }
            AnalysisAction::ToggleNimstring => self.nimstring.toggle(),
            AnalysisAction::Promote => {
                self.study.tree.promote(self.study.at);
                self.save(host);
                self.announcer.say(say!(AnalysisPromoted));
            }
            AnalysisAction::DeleteMove => self.delete_move(host),
            AnalysisAction::Restore => self.restore(host),
            AnalysisAction::OpenEarlier(index) => match self.study_store.open(index, host) {
                Ok(Some(study)) => self.show_and_save(study, host),
                Ok(None) | Err(_) => self.announcer.show_and_say(say!(AnalysisUnreadable)),
            },
            AnalysisAction::DeleteEarlier(index) => self.delete_earlier(index, host),
            AnalysisAction::PlayFromHere => self.play_from_here(host),
            AnalysisAction::Review => {
                // The link back from the review looks for this study in storage.
                self.save(host);
                host.store.flush();
                host.commands
                    .extend(self.review_link().map(Command::Navigate));
            }
            AnalysisAction::Backup(action) => {
                self.backup.act(action, host);
                self.study_store.mark_exported(host);
            }
            AnalysisAction::Export(export) => self.export(export, host),
            AnalysisAction::Edit(action) => self.edit(action, host),
        }
    }

    fn handle_edit(&mut self, field: Field, text: &str, host: &mut Host) {
        match (field, &mut self.draft) {
            (Field::Comment, _) => {
                self.study.tree.set_comment(self.study.at, text);
                self.save(host);
            }
            (Field::Level, _) => self.level = Level::from_key(text).unwrap_or(self.level),
            (Field::Columns | Field::Rows, Some(draft)) => {
                self.earlier_drafts.push(draft.clone());
                editor::resize(draft, field, text);
            }
            _ => {}
        }
    }

    fn on_reply(&mut self, ticket: Ticket, reply: &Reply) {
        self.nimstring.on_reply(ticket, reply);
        self.estimates.on_reply(ticket, reply);
        let about = self.evaluator.on_reply(ticket, reply);
        let finished = self.values().filter(|values| {
            about == Some(values.position.board()) && values.progress() != Progress::Thinking
        });
        let summary = finished
            .map(|values| paragraph(&[values.status(), values.rows().next().unwrap_or_default()]));
        if let Some(summary) = summary {
            self.announcer.say(summary);
        }
    }
}
