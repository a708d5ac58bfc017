import { counted } from '@tutti/wording';
import type { Source } from '../reading/writer.ts';
import type { Entry } from '../vocabulary.ts';
import { Cluster, MOST_LINES } from './cluster.ts';
import { mergeFamilies } from './merge.ts';
import { asOneWord, keyOf, type Token, tokenize } from './tokens.ts';

const MOST_CLUSTERS = 20_000;
const MOST_SHAPES = 2_000;
const LONGEST_MESSAGE = 1_000;

interface Shape {
  key: string;
  tokens: Token[];
  tail: string;
}

/**
 * Groups entries by the statement that wrote them, in one pass and bounded memory. Entries that are
 * alike but for what looks like a value share a cluster at once; the rest is merged on evidence.
 */
export class Miner {
  readonly #withLines: boolean;
  #clusters = new Map<string, Cluster>();
  readonly #shapes = new Map<string, Shape>();
  #mergeAt = MOST_CLUSTERS / 4;
  #leftOut = 0;

  constructor({ withLines }: { withLines: boolean }) {
    this.#withLines = withLines;
  }

  add(entry: Entry, source: Source): void {
    const { key, tokens, tail } = this.#shapeOf(entry.message, entry.isTemplate);
    let cluster = this.#clusters.get(key);
    if (!cluster) {
      if (this.#clusters.size >= MOST_CLUSTERS) {
        this.#leftOut++;
        return;
      }
      cluster = new Cluster(structuredClone(tokens), tail, this.#withLines);
      this.#clusters.set(key, cluster);
    }
    cluster.add(tokens, entry, source);
    if (this.#clusters.size >= this.#mergeAt) this.#makeRoom();
  }

  /** Commonest first. */
  patterns() {
    this.#merge();
    return [...this.#clusters.values()]
      .map((cluster) => cluster.toPattern())
      .toSorted((a, b) => b.count - a.count || a.firstLine - b.firstLine);
  }

  notes(): string[] {
    const isCut = this.#withLines && [...this.#clusters.values()].some(({ count }) => count > MOST_LINES);
    return [
      this.#leftOut > 0 &&
        `The log has over ${MOST_CLUSTERS} patterns, so ${counted(this.#leftOut, 'entry is', 'entries are')} in none.`,
      isCut && `A pattern lists at most ${MOST_LINES} of its lines.`,
    ].filter((note) => note !== false);
  }

  /** Most messages differ from an earlier one only in their numbers, and need not be split again. */
  #shapeOf(message: string, isTemplate = false): Shape {
    const plain = isTemplate ? message : message.slice(0, LONGEST_MESSAGE).replace(/(?<![a-z\d])\d+/gi, '0');
    const known = this.#shapes.get(plain);
    if (known) return known;

    // A copy, since a slice would keep its whole chunk of the file in memory.
    const text = structuredClone(plain);
    const { tokens, tail } = isTemplate ? asOneWord(text) : tokenize(text);
    const shape = { key: keyOf(tokens), tokens, tail };
    if (this.#shapes.size >= MOST_SHAPES) this.#shapes.clear();
    this.#shapes.set(text, shape);
    return shape;
  }

  #makeRoom(): void {
    this.#merge();
    this.#mergeAt = this.#clusters.size + MOST_CLUSTERS / 4;
  }

  #merge(): void {
    const merged = mergeFamilies([...this.#clusters.values()]);
    this.#clusters = new Map(merged.map((cluster) => [keyOf(cluster.tokens), cluster]));
  }
}
