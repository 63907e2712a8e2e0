//! Sounds for lines, boxes and endings. They are off until the visitor turns them on.

use super::finale::is_celebrated;
use crate::session::Game;
use crate::storage::{SOUND, SoundSetting};
use crate::widget::{Command, Cue, Host};

pub fn is_on(host: &Host) -> bool {
    host.store.read(SOUND) == Ok(Some(SoundSetting(true)))
}

pub fn toggle(host: &mut Host) {
    host.store.write(SOUND, &SoundSetting(!is_on(host)));
    play(Cue::Box, host);
}

/// For the line just drawn in `game`, which claimed so many boxes.
pub fn play_for_line(game: &Game, boxes: u8, host: &mut Host) {
    let cue = match boxes {
        _ if is_celebrated(game) => Cue::Win,
        _ if game.state().is_over() => Cue::End,
        0 => Cue::Line,
        _ => Cue::Box,
    };
    play(cue, host);
}

fn play(cue: Cue, host: &mut Host) {
    if is_on(host) {
        host.commands.push(Command::Sound(cue));
    }
}
