// The text that the host last scored, and how much the page has changed since.

import { weightOf } from "../language/index.ts";
import type { Block } from "../shared/protocol.ts";
import { hasProse, SENTENCE_WEIGHT } from "./prose.ts";

/** The same as a clock or a counter runs. Lengths stay, and so do the underlines' offsets. */
export const fingerprintOf = ({ text }: Block) => text.replace(/\d/g, "0");

const weigh = (texts: string[]) => texts.reduce((sum, text) => sum + weightOf(text), 0);

export class ScoredText {
  private readonly fingerprints: string[];
  private readonly mainFingerprints: string[];
  /** The main text is enough to have a score. */
  readonly isArticle: boolean;

  constructor(blocks: Block[], main: number[]) {
    const mainBlocks = main.flatMap((index) => blocks[index] ?? []);
    this.fingerprints = blocks.map(fingerprintOf);
    this.mainFingerprints = mainBlocks.map(fingerprintOf);
    this.isArticle = hasProse(mainBlocks);
  }

  /** Whether most of the main text is missing. */
  isGoneFrom(blocks: Block[]): boolean {
    const missing = this.missingFrom(blocks.map(fingerprintOf));
    return weigh(missing) > weigh(this.mainFingerprints) / 2;
  }

  /** A slight change is like a ticker's: it leaves the main text, and about the length, as they were. */
  changeTo(blocks: Block[]): "none" | "slight" | "great" {
    const now = blocks.map(fingerprintOf);
    if (now.join("\n") === this.fingerprints.join("\n")) return "none";
    const growth = Math.abs(weigh(now) - weigh(this.fingerprints));
    return growth < SENTENCE_WEIGHT && this.missingFrom(now).length === 0 ? "slight" : "great";
  }

  /** Where each scored block now stands, if anywhere. Of equal blocks, the nth stays the nth. */
  indexesIn(blocks: Block[]): (number | undefined)[] {
    const present = blocks.map(fingerprintOf);
    const indexes = Map.groupBy(present.keys(), (index) => present[index]);
    return this.fingerprints.map((fingerprint) => indexes.get(fingerprint)?.shift());
  }

  private missingFrom(fingerprints: string[]): string[] {
    const present = new Set(fingerprints);
    return this.mainFingerprints.filter((fingerprint) => !present.has(fingerprint));
  }
}
