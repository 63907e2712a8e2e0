// Looks words up in the index that src/search writes, and ranks the pages that have all of them.

import { Splitter } from "./words.js";

/**
 * @typedef {{ folder: string, documentCount: number, documentsInAFile: number, shards: string[], continued: number[] }} Layout
 * @typedef {Layout & import("./words.js").Tables} Manifest
 * @typedef {[stem: string, forms: string[], postings: number[]]} Term
 * @typedef {{ id: string, heading: string, text: string }} Section
 * @typedef {{ url: string, title: string, language: string, sections: Section[] }} SearchDocument
 * @typedef {{ scores: Map<number, number>, forms: Set<string> }} Match One word's score in each
 *   document that has it, and the spellings that count as that word.
 */

/** A posting is a distance between documents times this, plus a weight. */
const WEIGHTS = 32;
/** A longer query is a pasted text, and each word may cost a fetch. */
const MAX_QUERY_WORDS = 12;
const MAX_ENDING_LENGTH = 4;

/** @type {(url: URL, options?: RequestInit) => Promise<any>} */
async function fetchJson(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/**
 * Returns each term's relevance to a typed word. A form that the site never uses, such as "chaining",
 * is matched by its stem, but only when nothing else matches.
 * @type {(terms: Term[], word: string) => [Term, number][]}
 */
function matchingTerms(terms, word) {
  const byPrefix = terms.filter(([, forms]) => forms.some((form) => form.startsWith(word)));
  if (byPrefix.length > 0) return byPrefix.map((term) => [term, term[1].includes(word) ? 1 : 0.5]);
  // English stems end in "i" where words have "y".
  const root = (/** @type {Term} */ [stem]) => stem.replace(/(?<=...)i$/, "");
  const byStem = terms.filter((term) => {
    const { length } = root(term);
    return length >= 3 && word.length - length <= MAX_ENDING_LENGTH && word.startsWith(root(term));
  });
  return byStem.map((term) => [term, root(term).length / word.length]);
}

export class Index {
  /** @type {(manifestUrl: URL, siteRoot: URL) => Promise<Index>} */
  static async load(manifestUrl, siteRoot) {
    return new Index(await fetchJson(manifestUrl, { cache: "no-cache" }), siteRoot);
  }

  /**
   * @param {Manifest} manifest
   * @param {URL} siteRoot
   */
  constructor(manifest, siteRoot) {
    this.manifest = manifest;
    this.folder = new URL(manifest.folder, siteRoot);
    this.splitter = new Splitter(manifest);
    this.continued = new Set(manifest.continued);
    /** @type {Map<string, Promise<any>>} */
    this.files = new Map();
  }

  /** @param {string} name */
  file(name) {
    if (!this.files.has(name)) this.files.set(name, fetchJson(new URL(name, this.folder)));
    return this.files.get(name);
  }

  /** @type {(id: number) => Promise<SearchDocument>} */
  async document(id) {
    const { documentsInAFile } = this.manifest;
    const documents = await this.file(`text-${Math.floor(id / documentsInAFile)}.json`);
    return documents[id % documentsInAFile];
  }

  /**
   * Returns the best document of each page that has every word, the best first.
   * @type {(query: string) => Promise<{ ids: number[], matches: Match[] }>}
   */
  async search(query) {
    const words = this.splitter.queryWords(query).slice(0, MAX_QUERY_WORDS);
    const matches = await Promise.all(words.map((word) => this.match(word)));
    /** @type {Map<number, { id: number, best: number, ofWords: number[] }>} By first document. */
    const pages = new Map();
    for (const id of new Set(matches.flatMap(({ scores }) => [...scores.keys()]))) {
      let first = id;
      while (this.continued.has(first)) first--;
      const ofWords = matches.map(({ scores }) => scores.get(id) ?? 0);
      // The part of a page that has most of the words is the one to show.
      const own = ofWords.reduce((sum, score) => sum + (score && 1000 + score), 0);
      const page = pages.get(first) ?? { id, best: own, ofWords };
      page.ofWords = page.ofWords.map((score, word) => Math.max(score, ofWords[word]));
      pages.set(first, own > page.best ? { ...page, id, best: own } : page);
    }
    const found = [...pages.values()].filter(({ ofWords }) => ofWords.every(Boolean));
    found.sort((one, other) => other.best - one.best || one.id - other.id);
    return { ids: found.map(({ id }) => id), matches };
  }

  /** @type {(word: string) => Promise<Match>} */
  async match(word) {
    const { shards, documentCount } = this.manifest;
    const key = this.splitter.shardKey(word);
    const number = Math.max(0, shards.filter((first) => first <= key).length - 1);
    const terms = shards.length > 0 ? await this.file(`words-${number}.json`) : [];
    /** @type {Match} */
    const { scores, forms } = { scores: new Map(), forms: new Set() };
    for (const [[, ownForms, postings], relevance] of matchingTerms(terms, word)) {
      ownForms.forEach((form) => forms.add(form));
      let id = 0;
      for (const posting of postings) {
        id += Math.floor(posting / WEIGHTS);
        scores.set(id, Math.max(scores.get(id) ?? 0, relevance * (posting % WEIGHTS)));
      }
    }
    // A word that few documents have says more about them.
    const rarity = Math.log(1 + documentCount / scores.size);
    for (const [id, score] of scores) scores.set(id, score * rarity);
    return { scores, forms };
  }
}
