// How much of some text is sentences, rather than links and labels.

import { cuesOf } from "../language/index.ts";
import type { Block } from "../shared/protocol.ts";

/** A weight, as `weightOf` gives it. The host scores nothing lighter. */
const MIN_PROSE = 80;
/** From this weight a block is prose even with no end of a sentence. */
export const SENTENCE_WEIGHT = 40;

export function proseWeight(...blocks: Block[]): number {
  return blocks.reduce((sum, { text, hints }) => {
    const { wordiness, sentenceEnd } = cuesOf(text);
    const unlinked = (text.length - (hints?.linked ?? 0)) / wordiness;
    return unlinked >= SENTENCE_WEIGHT || sentenceEnd.test(text) ? sum + unlinked : sum;
  }, 0);
}

export function hasProse(blocks: Block[]): boolean {
  return proseWeight(...blocks) >= MIN_PROSE;
}

/** The index of the block that has the most prose, or -1. */
export function longestOf(blocks: Block[]): number {
  const weights = blocks.map((block) => proseWeight(block));
  return weights.indexOf(Math.max(...weights));
}
