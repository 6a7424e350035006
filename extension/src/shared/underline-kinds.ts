// The kinds of underline, in the legend's order. Each has a line style of its own.

import type { UnderlineKind } from "./protocol.ts";

export const UNDERLINE_KINDS: UnderlineKind[] = ["selling", "claim", "off_topic"];
