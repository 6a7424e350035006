// Paints words with the CSS Highlight API, which leaves the page's markup alone.

import type { UnderlineKind } from "../shared/protocol.ts";
import { UNDERLINE_KINDS } from "../shared/underline-kinds.ts";
import { viewOf } from "./frames.ts";
import { highlight } from "./highlights.ts";
import { type Explained, explainOnHover } from "./hover.ts";

/** Kept here, since a Firefox content script cannot look into a `Highlight`. */
let painted: Range[] = [];

export function paint(words: (Explained & { kind: UnderlineKind })[]): void {
  painted = words.flatMap((word) => word.ranges);
  for (const kind of UNDERLINE_KINDS) {
    const ranges = words.flatMap((word) => (word.kind === kind ? word.ranges : []));
    highlight(
      `mayutsuba-${kind}`,
      ranges.filter((range) => !needsVerticalStyle(range)),
    );
    highlight(`mayutsuba-${kind}-vertical`, ranges.filter(needsVerticalStyle));
  }
  explainOnHover(words);
}

function needsVerticalStyle({ startContainer }: Range): boolean {
  const root = startContainer.ownerDocument?.documentElement;
  return !FIREFOX && !!root && getComputedStyle(root).writingMode.startsWith("vertical");
}

/** A range collapses when the page replaces the text under it, but not when its frame moves on. */
export function underlinesAreIntact(): boolean {
  return painted.every((range) => viewOf(range) && !range.collapsed);
}
