// Cuts a live page into blocks, as the host's HTML splitter does, and finds their words again.

import rules from "../../../host/src/page/html/rules.json" with { type: "json" };
import type { Block, Container } from "../shared/protocol.ts";
import { type Flow, flowOf, shownChildren } from "./blocks-flow.ts";
import { Folds, namesOf } from "./blocks-folds.ts";
import { BlockText } from "./blocks-text.ts";
import { isElement, isText } from "./roots.ts";
import { nextTask, someInSlices } from "./slices.ts";

/** In UTF-16 units. The host scores 100,000 characters of main text, and menus come on top. */
const MAX_TEXT_LENGTH = 400_000;
const MAX_BLOCKS = 20_000;
/** Browsers' parsers nest no deeper, and what a script nests deeper is read as inline text. */
const MAX_CONTAINERS = 512;
/** Styling this many elements at once could itself hold the thread for long. */
const MANY_ELEMENTS = 5_000;

const WORD_OR_SPACE = /([^ \t\n\f\r\u00a0\u3000]+)|(\n)|[ \t\f\r\u00a0\u3000]+/g;
const WORD = /[^ \t\n\f\r\u00a0\u3000]+/g;
const SENTENCE = new RegExp(rules.sentence, "u");

export interface PageText {
  blocks: Block[];
  /** Each block's innermost container. */
  homes: Element[];
  /** What to paint for UTF-16 offsets into a block's text. None if the page has changed there. */
  ranges(block: number, start: number, end: number): Range[];
}

/** Reads what a reader can see or unfold, but for form fields, editable areas and furigana. */
export async function readBlocks(page: Document): Promise<PageText> {
  if (!page.hidden && page.getElementsByTagName("*").item(MANY_ELEMENTS)) await nextFrame();
  const splitter = new Splitter();
  await someInSlices(walk(page.documentElement, splitter), () => splitter.isFull);
  splitter.endBlock();
  const { blocks, homes, texts } = splitter;
  return { blocks, homes, ranges: (block, start, end) => texts[block]?.ranges(start, end) ?? [] };
}

/** After a frame the page's styles are known, and asking for one forces no work. */
async function nextFrame(): Promise<void> {
  await new Promise((resolve) => window.requestAnimationFrame(resolve));
  await nextTask();
}

/** Yields after each small step. It keeps its own path, since the page may change meanwhile. */
function* walk(root: Element, splitter: Splitter): Generator<void> {
  const path: { element: Element; children: Iterator<Node, void> }[] = [];
  const folds = new Folds();
  let node: Node | undefined = root;
  do {
    if (!node) {
      splitter.leave(path.pop()?.element);
    } else if (isText(node)) {
      yield* splitter.read(node);
    } else if (isElement(node)) {
      const flow = flowOf(node, folds);
      if (flow !== "unread") {
        splitter.enter(node, flow);
        path.push({ element: node, children: shownChildren(node) });
      }
    }
    yield;
    node = path.at(-1)?.children.next().value ?? undefined;
  } while (path.length > 0);
}

function describe(element: Element): Container {
  return { tag: element.localName, names: namesOf(element) };
}

/** A picture's `alt`, if that says something and does not just name the picture. */
function sentenceOf(picture: Element): string | undefined {
  const words = (picture.getAttribute("alt") ?? "").match(WORD) ?? [];
  const alt = [...words.join(" ")].slice(0, rules.maxAltLength).join("");
  return SENTENCE.test(alt) ? alt : undefined;
}

class Splitter {
  readonly blocks: Block[] = [];
  readonly homes: Element[] = [];
  /** A picture has no text to paint. */
  readonly texts: (BlockText | undefined)[] = [];
  private readonly containers: Element[] = [];
  /** How many of `containers` an earlier block has reported. */
  private kept = 0;
  private link: Element | undefined;
  private pre: Element | undefined;
  private current = new BlockText();
  /** The pictures in the current block that say something. They follow it. */
  private readonly pictures: { picture: Element; alt: string; linked: number }[] = [];
  private earlierLength = 0;

  get isFull(): boolean {
    return this.room <= 0 || this.blocks.length >= MAX_BLOCKS;
  }

  private get room(): number {
    return MAX_TEXT_LENGTH - this.earlierLength - this.current.text.length;
  }

  enter(element: Element, flow: Flow): void {
    const tag = element.localName;
    if (tag === "a" && element.hasAttribute("href")) this.link ??= element;
    if (tag === "pre") this.pre ??= element;
    const alt = tag === "img" && sentenceOf(element);
    if (alt) {
      this.pictures.push({ picture: element, alt, linked: this.link ? alt.length : 0 });
    } else if (tag === "br") {
      this.breakLine();
    } else if (flow === "container" && this.containers.length < MAX_CONTAINERS) {
      this.endBlock();
      this.containers.push(element);
    }
  }

  leave(element: Element | undefined): void {
    if (element === this.link) this.link = undefined;
    if (element === this.pre) this.pre = undefined;
    if (element === this.containers.at(-1)) {
      this.endBlock();
      this.containers.pop();
      this.kept = Math.min(this.kept, this.containers.length);
    }
  }

  *read(node: Text): Generator<void> {
    for (const { 1: word, 2: newline, index } of node.data.matchAll(WORD_OR_SPACE)) {
      if (word) this.current.add(word, node, index, this.link !== undefined, this.room);
      else if (newline && this.pre) this.breakLine();
      else this.current.widenGap(newline ? "wrap" : "space");
      yield;
    }
  }

  private breakLine(): void {
    const { gap, text } = this.current;
    if (gap === "break" || text.length >= rules.paragraphLength) this.endBlock();
    this.current.widenGap("break");
  }

  endBlock(): void {
    const { current } = this;
    if (current.text !== "") {
      this.current = new BlockText();
      this.texts.push(current);
      this.add(current.text, current.linked);
    }
    for (const { picture, alt, linked } of this.pictures.splice(0)) {
      if (this.isFull) return;
      this.texts.push(undefined);
      this.add(alt, linked, picture);
    }
  }

  private add(text: string, linked: number, picture?: Element): void {
    const opened = this.containers
      .slice(this.kept)
      .concat(picture ?? [])
      .map(describe);
    this.blocks.push({ text: text.toWellFormed(), hints: { kept: this.kept, opened, linked } });
    this.homes.push(picture ?? (this.containers.at(-1) as Element));
    this.kept = this.containers.length;
    this.earlierLength += text.length;
  }
}
