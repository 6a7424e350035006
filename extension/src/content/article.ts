// The article that was scored, told apart from the next one, which a site may append below it.

import type { PageText } from "./blocks.ts";
import { viewOf } from "./frames.ts";
import { lineage } from "./roots.ts";

const OPENINGS = "article, h1";

/** Elements can be compared only in one tree, so a frame or a component stands for its content. */
const inPage = (element: Element) =>
  lineage(element).find((outer) => outer.getRootNode() === document) ?? element;

const follows = (one: Element, other: Element) =>
  Boolean(inPage(other).compareDocumentPosition(inPage(one)) & Node.DOCUMENT_POSITION_FOLLOWING);

export class Article {
  /** Null if the page has no main text. `openings` were there when it was read. */
  static of({ blocks, homes }: PageText, main: number[], openings: Element[]): Article | null {
    const length = (index: number) => blocks[index]?.text.length ?? 0;
    const paragraph = homes[main.toSorted((one, other) => length(other) - length(one))[0] ?? -1];
    if (!paragraph) return null;
    // On a board each post is an `article`, and further posts belong to the page.
    const posts = new Set(main.flatMap((index) => homes[index]?.closest("article") ?? []));
    return new Article(paragraph, posts.size > 1 ? "h1" : OPENINGS, new WeakSet(openings));
  }

  private constructor(
    private readonly paragraph: Element,
    private readonly opening: string,
    private readonly known: WeakSet<Element>,
  ) {}

  get isShown(): boolean {
    return viewOf(this.paragraph) !== null && this.paragraph.checkVisibility();
  }

  /** Where the next article begins: at a new `article` or `h1` that is below this one, not in it. */
  next(): Element | undefined {
    if (!this.isShown) return undefined;
    const { paragraph } = this;
    const own = paragraph.closest("article") ?? paragraph.parentElement;
    const isInside = (element: Element) =>
      own?.contains(element) && !own.matches("html, body, main");
    return visibleOpenings().find(
      (element) =>
        element.matches(this.opening) &&
        !this.known.has(element) &&
        follows(element, paragraph) &&
        !isInside(element),
    );
  }

  withoutNext(text: PageText): PageText {
    const next = this.next();
    const end = next ? text.homes.findIndex((home) => home === next || follows(home, next)) : -1;
    return end < 0 ? text : { ...text, blocks: text.blocks.slice(0, end) };
  }
}

export function visibleOpenings(): Element[] {
  return [...document.querySelectorAll(OPENINGS)].filter(
    (element) => element.checkVisibility() && hasText(element),
  );
}

/** Stops at the first letter, where `textContent` would copy a whole article. */
function hasText(element: Element): boolean {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) if (/\S/.test(texts.currentNode.nodeValue ?? "")) return true;
  return false;
}
