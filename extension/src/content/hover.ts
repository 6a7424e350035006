// Says why a word is underlined, while the pointer rests on it.

import { h } from "../shared/element.ts";
import { overlay } from "./overlay.ts";

const REST_MS = 200;
/** In pixels. The wave hangs a little outside the word's box. */
const REACH = 4;
const GAP = 8;

export interface Explained {
  ranges: Range[];
  why: string;
}

let words: Explained[] = [];
let resting: ReturnType<typeof setTimeout> | undefined;
let shown: { word: Explained; host: HTMLElement } | undefined;

export function explainOnHover(underlined: Explained[]): void {
  words = underlined;
  hide();
  const listen = words.length > 0 ? "addEventListener" : "removeEventListener";
  const options = { capture: true, passive: true };
  window[listen]("mousemove", onMove as EventListener, options);
  for (const ending of ["scroll", "keydown", "blur"]) window[listen](ending, hide, options);
}

function onMove({ isTrusted, clientX, clientY }: MouseEvent): void {
  if (!isTrusted) return;
  clearTimeout(resting);
  if (shown && !boxAt(shown.word, clientX, clientY)) hide();
  if (shown) return;
  resting = setTimeout(() => {
    for (const word of words) {
      const box = boxAt(word, clientX, clientY);
      if (box) return show(word, box);
    }
  }, REST_MS);
}

function boxAt({ ranges }: Explained, x: number, y: number): DOMRect | undefined {
  // Text in a closed `<details>` has boxes too, over what follows it.
  return ranges
    .filter((range) => range.startContainer.parentElement?.checkVisibility() ?? true)
    .flatMap((range) => [...range.getClientRects()])
    .find(
      ({ left, right, top, bottom }) =>
        x >= left - REACH && x <= right + REACH && y >= top - REACH && y <= bottom + REACH,
    );
}

function show(word: Explained, box: DOMRect): void {
  const note = h("div", { class: "card hover", role: "tooltip", popover: "manual" }, word.why);
  shown = { word, host: overlay("hover", note) };
  document.documentElement.append(shown.host);
  // The top layer is above everything of the page's, and free of its transforms.
  note.showPopover();
  const { width, height } = note.getBoundingClientRect();
  const fitsBelow = box.bottom + GAP + height < innerHeight;
  note.style.left = `${Math.max(GAP, Math.min(box.left, innerWidth - width - 3 * GAP))}px`;
  note.style.top = `${fitsBelow ? box.bottom + GAP : box.top - GAP - height}px`;
}

function hide(): void {
  clearTimeout(resting);
  shown?.host.remove();
  shown = undefined;
}
