// The colour of a score. Wording alone earns none that reads as approval.

import type { Band, Publisher } from "./protocol.ts";

export type Tone = Band | "vouched";

export const toneOf = (band: Band, publisher: Publisher | null): Tone =>
  band === "high" && publisher === "public" ? "vouched" : band;

/** Each stands under white text. */
export const TONE_COLOURS: Record<Tone, string> = {
  vouched: "#1d7044",
  high: "#4a505b",
  medium: "#8f6200",
  low: "#bb3e1c",
};
