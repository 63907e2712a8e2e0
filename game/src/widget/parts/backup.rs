//! The notices that offer to export the visitor's data, and that report unreadable stored items.

use super::notice;
use crate::catalogue::say;
use crate::storage::backup;
use crate::view::{Element, ElementRef, button, el};
use crate::widget::{Command, Host};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupAction {
    Export,
    Decline,
}

#[derive(Default)]
pub struct BackupOffer {
    is_due: bool,
    /// The message that reports the result of the export.
    outcome: Option<String>,
}

impl BackupOffer {
    /// Checks whether an export is due. Call this after [`Host::sync`].
    pub fn refresh(&mut self, host: &Host) {
        self.is_due = host.storage_index.inventory().is_some()
            && backup::is_due(&host.store, &host.storage_index);
    }

    pub fn act(&mut self, action: BackupAction, host: &mut Host) {
        match action {
            BackupAction::Export => self.outcome = Some(host.export()),
            BackupAction::Decline => backup::mark_offered(&mut host.store, &host.storage_index),
        }
        host.commands
            .extend([Command::IgnoreDoubleTap, Command::Focus(ElementRef::Backup)]);
    }

    pub fn view<A>(&self, action: fn(BackupAction) -> A) -> Option<Element<A>> {
        if !self.is_due {
            let outcome = notice(self.outcome.clone()?);
            return Some(outcome.is(ElementRef::Backup).attr("tabindex", -1));
        }
        let buttons = el("div", "dab-buttons")
            .child(button(say!(ButtonExport), action(BackupAction::Export)))
            .child(button(say!(BackupDecline), action(BackupAction::Decline)));
        Some(notice(say!(BackupOffer)).child(buttons))
    }
}

/// Renders a notice that `count` unreadable items were left out, unless `count` is zero.
pub fn unreadable_notice<A>(count: usize) -> Option<Element<A>> {
    (count > 0).then(|| notice(say!(LeftOutUnreadable, count)))
}
