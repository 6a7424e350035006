// Says why a word is underlined, while the pointer rests on it.

import { inTopWindow, viewOf } from "./frames.ts";
import { hideTooltip, showTooltip } from "./tooltip.ts";

const REST_MS = 200;
/** In pixels. The wave hangs a little outside the word's box. */
const REACH = 4;

export interface Explained {
  ranges: Range[];
  why: string;
}

let words: Explained[] = [];
let resting: ReturnType<typeof setTimeout> | undefined;
let shown: Explained | undefined;
/** Where the pointer has come to rest. */
let pointer: DOMRect | undefined;

export function explainOnHover(underlined: Explained[]): void {
  listen("removeEventListener");
  // A word inside an underlined sentence comes before the sentence.
  words = underlined.toSorted((one, other) => lengthOf(one) - lengthOf(other));
  const rested = pointer;
  hide();
  listen("addEventListener");
  // A page that changes is painted again, perhaps under a pointer that will not move.
  if (rested && words.length > 0) restAt(rested);
}

const lengthOf = ({ ranges }: Explained) => ranges.join("").length;

/** A frame keeps its events to itself. */
function listen(change: "addEventListener" | "removeEventListener"): void {
  const views = words.flatMap(({ ranges }) => ranges.map(viewOf));
  const options = { capture: true, passive: true };
  for (const view of new Set(views.length > 0 ? [window, ...views] : [])) {
    view?.[change]("mousemove", onMove as EventListener, options);
    for (const ending of ["scroll", "keydown", "blur"]) view?.[change](ending, hide, options);
  }
}

function onMove({ isTrusted, clientX, clientY, target }: MouseEvent): void {
  if (isTrusted) restAt(inTopWindow(new DOMRect(clientX, clientY), target as Node));
}

function restAt(point: DOMRect): void {
  const { x, y } = point;
  clearTimeout(resting);
  if (shown && innermostAt(x, y)?.word !== shown) hide();
  pointer = point;
  if (shown) return;
  resting = setTimeout(() => {
    const found = innermostAt(x, y);
    if (found) show(found.word, found.box);
  }, REST_MS);
}

function innermostAt(x: number, y: number): { word: Explained; box: DOMRect } | undefined {
  for (const word of words) {
    const box = boxAt(word, x, y);
    if (box) return { word, box };
  }
  return undefined;
}

function boxAt({ ranges }: Explained, x: number, y: number): DOMRect | undefined {
  // Text in a closed `<details>` has boxes too, over what follows it.
  return ranges
    .filter(viewOf)
    .filter((range) => range.startContainer.parentElement?.checkVisibility() ?? true)
    .flatMap((range) =>
      [...range.getClientRects()].map((box) => inTopWindow(box, range.startContainer)),
    )
    .find(
      ({ left, right, top, bottom }) =>
        x >= left - REACH && x <= right + REACH && y >= top - REACH && y <= bottom + REACH,
    );
}

function show(word: Explained, box: DOMRect): void {
  shown = word;
  showTooltip(box, word.why);
}

function hide(): void {
  clearTimeout(resting);
  if (shown) hideTooltip();
  shown = undefined;
  pointer = undefined;
}
