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
  // Unlike the window's size, this leaves out the scroll bars.
  const view = visualViewport ?? { width: innerWidth, height: innerHeight };
  const [below, above] = [beside.bottom + GAP, beside.top - GAP - height];
  const top = below + height + GAP <= view.height ? below : above;
  // With room neither below nor above, it stands to the right, so that it hides no marker.
  const left = top < GAP ? beside.right + GAP : beside.left;
  const inside = (start: number, room: number) =>
    `${Math.max(GAP, Math.min(start, room - GAP)) / note.currentCSSZoom}px`;
  note.style.left = inside(left, view.width - width);
  note.style.top = inside(top, view.height - height);
}

export function hideTooltip(): void {
  host?.remove();
  host = undefined;
}
