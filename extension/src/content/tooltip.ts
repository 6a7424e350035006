// A note beside an underline or a marker. One is shown at a time.

import { type Child, h } from "../shared/element.ts";
import { overlay } from "./overlay.ts";

/** In pixels. */
const GAP = 8;

let host: HTMLElement | undefined;

export function showTooltip(beside: DOMRect, content: Child): void {
  hideTooltip();
  const note = h("div", { class: "tooltip", role: "tooltip", popover: "manual" }, content);
  host = overlay("hover", note);
  document.documentElement.append(host);
  // The top layer is above everything of the page's, and free of its transforms.
  note.showPopover();
  const { width, height } = note.getBoundingClientRect();
  const fitsBelow = beside.bottom + GAP + height < innerHeight;
  note.style.left = `${Math.max(GAP, Math.min(beside.left, innerWidth - width - 3 * GAP))}px`;
  note.style.top = `${fitsBelow ? beside.bottom + GAP : beside.top - GAP - height}px`;
}

export function hideTooltip(): void {
  host?.remove();
  host = undefined;
}
