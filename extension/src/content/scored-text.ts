// The text that the host last scored, and whether the page's main text may have changed since.

import type { Block } from "../shared/protocol.ts";

/** An idle slot may grow to this many times its known length before it is worth another look. */
const MAX_GROWTH = 2;

/** The same as a clock or a counter runs. Lengths stay, and so do the underlines' offsets. */
const fingerprintOf = ({ text }: Block) => text.replace(/\d/g, "0");

export class ScoredText {
  private readonly fingerprints: string[];
  private readonly mainFingerprints: string[];
  /** Slots such as a ticker's, where new text left the main text alone, and its greatest length. */
  private readonly idleSlots: Map<string, number>;
  /** The main text is not the one that was scored before. */
  readonly isNew: boolean;

  constructor(blocks: Block[], main: number[], earlier?: ScoredText) {
    this.fingerprints = blocks.map(fingerprintOf);
    this.mainFingerprints = main.map((index) => this.fingerprints[index] ?? "");
    this.isNew = this.mainFingerprints.join("\n") !== earlier?.mainFingerprints.join("\n");
    this.idleSlots = new Map(earlier?.idleSlots);
    if (!earlier) return;
    const slots = slotsOf(blocks);
    for (const { slot, length } of earlier.additions(blocks, slots)) {
      this.idleSlots.set(slot, Math.max(length, this.idleSlots.get(slot) ?? 0));
    }
    for (const index of main) this.idleSlots.delete(slots[index] ?? "");
  }

  /** Whether any of the main text is missing. */
  isGoneFrom(blocks: Block[]): boolean {
    const present = new Set(blocks.map(fingerprintOf));
    return this.mainFingerprints.some((fingerprint) => !present.has(fingerprint));
  }

  isOutgrownBy(blocks: Block[]): boolean {
    return (
      this.isGoneFrom(blocks) ||
      this.additions(blocks, slotsOf(blocks)).some(
        ({ slot, length }) => length > MAX_GROWTH * (this.idleSlots.get(slot) ?? 0),
      )
    );
  }

  /** Where each scored block now stands, if anywhere. Of equal blocks, the nth stays the nth. */
  indexesIn(blocks: Block[]): (number | undefined)[] {
    const present = blocks.map(fingerprintOf);
    const indexes = Map.groupBy(present.keys(), (index) => present[index]);
    return this.fingerprints.map((fingerprint) => indexes.get(fingerprint)?.shift());
  }

  /** For each new block, its slot and the length of all the text there. */
  private additions(blocks: Block[], slots: string[]): { slot: string; length: number }[] {
    const known = new Set(this.fingerprints);
    const lengths = new Map<string, number>();
    for (const [index, slot] of slots.entries()) {
      lengths.set(slot, (lengths.get(slot) ?? 0) + (blocks[index]?.text.length ?? 0));
    }
    const isNew = blocks.map((block) => !known.has(fingerprintOf(block)));
    return slots
      .filter((_, index) => isNew[index])
      .map((slot) => ({ slot, length: lengths.get(slot) ?? 0 }));
  }
}

/** A block's slot is the path of containers that leads to it, whatever their serial numbers. */
function slotsOf(blocks: Block[]): string[] {
  const paths: string[] = [];
  return blocks.map(({ hints }) => {
    paths.length = hints?.kept ?? 0;
    for (const { tag, names } of hints?.opened ?? []) {
      paths.push(`${paths.at(-1) ?? ""}/${tag} ${names.replace(/\d/g, "")}`);
    }
    return paths.at(-1) ?? "";
  });
}
