//! Plays the sound effects. They are synthesised, so that there is nothing to download.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, OscillatorType};

use super::js;
use crate::widget::SoundEffect;

const SECONDS_BETWEEN_NOTES: f64 = 0.09;
const SECONDS_TO_FADE: f64 = 0.25;
const VOLUME: f32 = 0.12;
/// The notes that a run of boxes climbs, in hertz.
const SCALE: [f32; 8] = [523.0, 659.0, 784.0, 880.0, 1047.0, 1175.0, 1319.0, 1568.0];

#[derive(Default)]
pub struct SoundPlayer {
    audio: Option<AudioContext>,
}

impl SoundPlayer {
    pub fn play(&mut self, effect: SoundEffect) -> Option<()> {
        // Until the visitor has used the page, a browser holds sounds back, and would later play
        // them all at once.
        let activation = js::property(&js::window().navigator(), "userActivation");
        if js::property(&activation, "hasBeenActive") == JsValue::FALSE {
            return None;
        }
        self.audio = self.audio.take().or_else(|| AudioContext::new().ok());
        let audio = self.audio.clone()?;
        let resumed = js::try_call(&audio, "resume", &[]);
        spawn_local(async move {
            let tune = resumed.await.map_or(&[][..], |_| tune(effect));
            for (&hertz, index) in tune.iter().zip(0..) {
                let start = audio.current_time() + f64::from(index) * SECONDS_BETWEEN_NOTES;
                let _ = play_note(&audio, hertz, start);
            }
        });
        Some(())
    }
}

/// Returns the frequencies of an effect's notes, in hertz.
fn tune(effect: SoundEffect) -> &'static [f32] {
    match effect {
        SoundEffect::Line => &[330.0],
        SoundEffect::Box(count) => {
            let step = usize::from(count).clamp(1, SCALE.len() - 1);
            &SCALE[step - 1..=step]
        }
        SoundEffect::DoubleDeal => &[784.0, 523.0, 784.0],
        SoundEffect::Win => &[523.0, 659.0, 784.0, 1047.0],
        SoundEffect::End => &[440.0, 392.0, 330.0],
    }
}

fn play_note(audio: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (tone, loudness) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz);
    let gain = loudness.gain();
    gain.set_value(0.0);
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(VOLUME, start + 0.01)?;
    gain.exponential_ramp_to_value_at_time(0.001, start + SECONDS_TO_FADE)?;
    tone.connect_with_audio_node(&loudness)?
        .connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + SECONDS_TO_FADE)
}
