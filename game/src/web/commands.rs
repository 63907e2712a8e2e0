//! [`Command`]s in, calls to the shell out.

use super::mounted::Hooks;
use super::shell::{Shell, WidgetId};
use crate::view::Landmark;
use crate::widget::Command;

/// Does nothing, and returns `None`, if the command names an element that is not there.
pub fn run(command: Command, widget: WidgetId, hooks: &Hooks, shell: &Shell) -> Option<()> {
    match command {
        Command::Wait(ticket, ms) => shell.wait(widget, ticket, ms),
        Command::Ask(ticket, request) => {
            shell.ask(
                widget,
                ticket,
                &request.write(),
                request.longest_ms(),
                request.needs_book(),
            );
        }
        Command::CancelAsk(ticket) => shell.cancel_ask(ticket),
        Command::ReadOn => shell.read_on(),
        Command::AnnounceErased => shell.announce_erased(),
        Command::Focus(landmark) => shell.focus(widget, hooks.element(landmark)?),
        Command::Clear(landmark) => shell.clear(widget, hooks.element(landmark)?),
        Command::Reveal(landmark) => shell.reveal(widget, hooks.element(landmark)?),
        Command::ShowBoard => {
            shell.show_board(
                widget,
                hooks.element(Landmark::Board)?,
                hooks.element(Landmark::Table)?,
            );
        }
        Command::FullScreen(is_wanted) => shell.set_full_screen(widget, is_wanted),
        Command::CopyLink(fragment) => {
            shell.set_fragment(&fragment);
            shell.copy_address(widget);
        }
        Command::ClearFragment => shell.set_fragment(""),
        Command::Download { name, text } => shell.download(name, &text),
    }
    Some(())
}
