// One block's text with its white space collapsed, and where each word of it stands in the page.

import { viewOf } from "./frames.ts";

/** From narrow to wide. A wrap is a new line in the source, and nothing between wide letters. */
const GAPS = ["none", "space", "wrap", "break"] as const;
type Gap = (typeof GAPS)[number];
const SEPARATORS: Record<Gap, string> = { none: "", space: " ", wrap: " ", break: "\n" };
const FIRST_WIDE_LETTER = 0x3000;

/** A stretch of one text node with no white space in it. */
interface Word {
  text: string;
  /** In the block's text. */
  start: number;
  node: Text;
  /** In the node. */
  offset: number;
}

export class BlockText {
  text = "";
  /** How many UTF-16 units of `text` are inside links. */
  linked = 0;
  /** What stands between `text` and the next word. */
  gap: Gap = "none";
  private readonly words: Word[] = [];

  widenGap(gap: Gap): void {
    if (GAPS.indexOf(gap) > GAPS.indexOf(this.gap)) this.gap = gap;
  }

  /** Adds no more than `room` units. */
  add(word: string, node: Text, offset: number, isLinked: boolean, room: number): void {
    const separator = this.separatorBefore(word);
    const text = word.slice(0, room - separator.length);
    this.words.push({ text, start: this.text.length + separator.length, node, offset });
    this.text += separator + text;
    if (isLinked) this.linked += separator.length + text.length;
    this.gap = "none";
  }

  private separatorBefore(next: string): string {
    const last = this.words.at(-1)?.text;
    if (last === undefined) return "";
    const narrower = Math.min(last.charCodeAt(last.length - 1), next.charCodeAt(0));
    return this.gap === "wrap" && narrower >= FIRST_WIDE_LETTER ? "" : SEPARATORS[this.gap];
  }

  /** One range for each text node, so that spaces are painted and the furigana between nodes is not. */
  ranges(start: number, end: number): Range[] {
    const ranges: Range[] = [];
    for (const { text, start: wordStart, node, offset } of this.words) {
      if (wordStart >= end) break;
      const from = Math.max(start - wordStart, 0);
      const to = Math.min(end - wordStart, text.length);
      if (from >= to) continue;
      const isShown = viewOf(node) && node.isConnected;
      if (!isShown || !node.data.startsWith(text.slice(from, to), offset + from)) return [];
      let range = ranges.at(-1);
      if (range?.endContainer !== node) {
        range = node.ownerDocument.createRange();
        range.setStart(node, offset + from);
        ranges.push(range);
      }
      range.setEnd(node, offset + to);
    }
    return ranges;
  }
}
