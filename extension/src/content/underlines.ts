// Paints words with the CSS Highlight API, which leaves the page's markup alone.

import type { UnderlineKind } from "../shared/protocol.ts";
import { UNDERLINE_KINDS } from "../shared/underline-kinds.ts";
import { type Explained, explainOnHover } from "./hover.ts";

/** Kept here, since a Firefox content script cannot look into a `Highlight`. */
let painted: Range[] = [];

export function highlight(name: string, ranges: Range[]): void {
  if (ranges.length > 0) CSS.highlights.set(name, new Highlight(...ranges));
  else CSS.highlights.delete(name);
}

export function paint(words: (Explained & { kind: UnderlineKind })[]): void {
  painted = words.flatMap((word) => word.ranges);
  const vertical = !FIREFOX && painted.length > 0 && rootIsVertical();
  for (const kind of UNDERLINE_KINDS) {
    const ranges = words.flatMap((word) => (word.kind === kind ? word.ranges : []));
    highlight(`mayutsuba-${kind}`, vertical ? [] : ranges);
    highlight(`mayutsuba-${kind}-vertical`, vertical ? ranges : []);
  }
  explainOnHover(words);
}

function rootIsVertical(): boolean {
  return getComputedStyle(document.documentElement).writingMode.startsWith("vertical");
}

/** A range collapses when the page replaces the text under it. */
export function underlinesAreIntact(): boolean {
  return painted.every((range) => !range.collapsed);
}
