// Makes a short sound file, and reads the length of the one that a page is playing.
/** A second of silence, as a WAV file. */
export function silence() {
  const samples = 8000;
  const file = Buffer.alloc(44 + samples, 128);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(file.length - 8, 4);
  // The format's length; one channel of plain samples; the two rates; eight bits each.
  [16, 0x10001, samples, samples, 0x80001].forEach((word, index) =>
    file.writeUInt32LE(word, 16 + 4 * index),
  );
  file.write("data", 36);
  file.writeUInt32LE(samples, 40);
  return file;
}

/** In seconds, once the page's one player has read its file. */
export const duration = (page) =>
  page.locator("audio, video").evaluate((player) => player.duration);
