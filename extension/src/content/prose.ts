// How much of some text is sentences, rather than links and labels.

import type { Block } from "../shared/protocol.ts";

/** In UTF-16 units. The host scores nothing shorter. */
const MIN_PROSE = 80;
/** From this length a block is prose even with no end of a sentence. */
export const SENTENCE_LENGTH = 40;

export function proseLength(...blocks: Block[]): number {
  return blocks.reduce((sum, { text, hints }) => {
    const unlinked = text.length - (hints?.linked ?? 0);
    return unlinked >= SENTENCE_LENGTH || /[。！？]/.test(text) ? sum + unlinked : sum;
  }, 0);
}

export function hasProse(blocks: Block[]): boolean {
  return proseLength(...blocks) >= MIN_PROSE;
}

/** The index of the block that has the most prose, or -1. */
export function longestOf(blocks: Block[]): number {
  const lengths = blocks.map((block) => proseLength(block));
  return lengths.indexOf(Math.max(...lengths));
}
