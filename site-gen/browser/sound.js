// A few soft notes, made on the spot, so that there is nothing to download.

/** In hertz, for each `Cue` of game/src/widget/command.rs: a line, a box, a win, another ending. */
const TUNES = [[330], [523, 784], [523, 659, 784, 1047], [440, 392, 330]];
const SECONDS_BETWEEN_NOTES = 0.09;
const SECONDS_TO_FADE = 0.25;
const VOLUME = 0.12;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;

  /** @param {number} cue */
  async play(cue) {
    // Until the page has been used, a browser holds sounds back, and would play them all at once.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    await audio.resume();
    TUNES[cue].forEach((hertz, index) =>
      playNote(audio, hertz, audio.currentTime + index * SECONDS_BETWEEN_NOTES),
    );
  }
}

/** @type {(audio: AudioContext, hertz: number, start: number) => void} */
function playNote(audio, hertz, start) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + SECONDS_TO_FADE);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + SECONDS_TO_FADE);
}
