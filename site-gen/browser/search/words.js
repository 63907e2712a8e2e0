// Splits text into words in plain spelling, as src/search/words.rs does for the index.

/**
 * @typedef {{ plainLetters: [string, string][], unspaced: [string, string][] }} Tables
 * @typedef {{ plain: string, start: number, end: number }} Word
 */

export class Splitter {
  /** @param {Tables} tables */
  constructor({ plainLetters, unspaced }) {
    const ranges = unspaced.map((range) => range.join("-")).join("");
    const letter = "[\\p{Alphabetic}\\p{N}\\p{M}]";
    const [spacedLetter, unspacedLetter] = ["!", "="].map(
      (is) => `(?:(?${is}[${ranges}])${letter})`,
    );
    this.plainLetters = plainLetters;
    this.unspaced = new RegExp(`^[${ranges}]`, "u");
    // An unspaced letter is a word together with the next one, which also starts a word of its own.
    this.word = new RegExp(`${spacedLetter}+|${unspacedLetter}(?=(${unspacedLetter})?)`, "gu");
  }

  /** @type {(text: string) => Word[]} */
  words(text) {
    return [...text.matchAll(this.word)].map(({ 0: own, 1: next = "", index: start = 0 }) => ({
      plain: this.plain(own + next),
      start,
      end: start + own.length + next.length,
    }));
  }

  /**
   * Returns the words to look up. The last letter of an unspaced word is left out, because the pair
   * before it has it.
   * @param {string} query
   */
  queryWords(query) {
    const words = this.words(query.normalize("NFKC")).filter(
      ({ end }, at, all) => end !== all[at - 1]?.end,
    );
    return [...new Set(words.map(({ plain }) => plain))];
  }

  /** @param {string} word */
  plain(word) {
    const bare = word
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, "")
      .normalize("NFC");
    return this.plainLetters.reduce(
      (text, [letter, plain]) => text.replaceAll(letter, plain),
      bare,
    );
  }

  /** @param {string} word */
  shardKey(word) {
    return [...word].slice(0, this.unspaced.test(word) ? 1 : 3).join("");
  }
}
