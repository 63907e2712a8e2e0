//! Sounds for lines, boxes and endings. They are off until the visitor turns them on.

use super::caption::{boxes_in_last_turn, ends_in_double_deal};
use super::game_over::has_person_won;
use crate::session::Game;
use crate::storage::{SOUND, SoundSetting};
use crate::widget::{Command, Host, SoundEffect};

pub fn is_on(host: &Host) -> bool {
    host.store.read(SOUND) == Ok(Some(SoundSetting(true)))
}

pub fn toggle(host: &mut Host) {
    host.store.write(SOUND, &SoundSetting(!is_on(host)));
    play(SoundEffect::Box(1), host);
}

/// Plays the sound for the line that was just drawn in `game`, which claimed `boxes` boxes.
pub fn play_for_line(game: &Game, boxes: u8, host: &mut Host) {
    let effect = match boxes {
        _ if has_person_won(game) => SoundEffect::Win,
        _ if game.state().is_over() => SoundEffect::End,
        0 if ends_in_double_deal(game.record()) => SoundEffect::DoubleDeal,
        0 => SoundEffect::Line,
        _ => SoundEffect::Box(boxes_in_last_turn(game.record())),
    };
    play(effect, host);
}

fn play(effect: SoundEffect, host: &mut Host) {
    if is_on(host) {
        host.commands.push(Command::Sound(effect));
    }
}
