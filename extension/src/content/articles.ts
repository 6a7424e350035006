// Tells apart the articles of a page that appends the next one as the reader scrolls.
// Text belongs to the page, whenever it arrives, until the site gives it an address of its own.

import { isSameArticle } from "../shared/pagination.ts";
import type { Block, Container } from "../shared/protocol.ts";
import { acts } from "./acts.ts";
import type { PageText } from "./blocks.ts";
import { inTopWindow, viewOf } from "./frames.ts";
import { hasProse, longestOf } from "./prose.ts";

export interface Article extends PageText {
  isAppended: boolean;
}

/** An appended article, and the index of its first block. */
interface Start {
  url: string;
  index: number;
}

export class Articles {
  /** Scrolling alone could change which text is to be scored. */
  dependsOnView = false;
  private looks = 0;
  /** The look at which each block's container was first seen. */
  private readonly arrivals = new WeakMap<Element, number>();
  /** The first article's `article` element, or else its headline. */
  private opening: Element | undefined;
  private readonly reached = new WeakSet<Element>();
  /** The container of each appended article's first block, and the article's address. */
  private readonly addresses = new WeakMap<Element, string>();

  /** Call it at every look, once the markup is all there. */
  note({ homes }: PageText): void {
    this.looks++;
    for (const home of homes) if (!this.arrivals.has(home)) this.arrivals.set(home, this.looks);
    const { opening } = this;
    const isShown = opening && viewOf(opening) && homes.some((home) => opening.contains(home));
    if (!isShown) this.opening = undefined;
  }

  /** Learns from the main text how the site opens an article. */
  learn({ blocks, homes }: PageText, main: number[]): void {
    const longest = main[longestOf(main.flatMap((index) => blocks[index] ?? []))] ?? 0;
    const posts = new Set(main.map((index) => homes[index]?.closest("article")).filter(Boolean));
    // On a board each post is an `article`, and further posts belong to the page.
    const post = posts.size === 1 ? homes[longest]?.closest("article") : undefined;
    const headlines = homes.slice(0, longest).map((home) => home.closest("h1"));
    this.opening ??= post ?? headlines.findLast(Boolean) ?? undefined;
  }

  /** Gives a new address to the text that begins nearest to the reader. False if there is none. */
  divide(text: PageText, url: string): boolean {
    const starts = this.startsIn(text);
    if (starts.some((start) => isSameArticle(start.url, url))) return false;
    const isFree = (index: number) => starts.every((start) => start.index !== index);
    const repeats = this.repeatsIn(text).filter(isFree);
    // With no scrolling, late text and a new address are only a page that finishes loading.
    const late = acts.hasScrolled && repeats.length === 0 ? this.lateIn(text).filter(isFree) : [];
    const distance = (index: number) => Math.abs(topOf(text, index) - innerHeight / 2);
    const [nearest = -1] = [...repeats, ...late].sort((a, b) => distance(a) - distance(b));
    const home = text.homes[nearest];
    if (home) this.addresses.set(home, url);
    return home !== undefined;
  }

  first(text: PageText): Article {
    return this.article(text, 0, this.startsIn(text)[0]?.index);
  }

  /** The article that has the present address, or, if that is out of sight, the one in the middle. */
  inView(text: PageText): Article {
    const starts = this.startsIn(text);
    const tops = starts.map(({ index }) => topOf(text, index));
    const addressed = starts.findIndex(({ url }) => isSameArticle(url, location.href));
    const isSeen = (tops[addressed] ?? 0) < innerHeight && (tops[addressed + 1] ?? 1) > 0;
    const shown = isSeen ? addressed : tops.findLastIndex((top) => top < innerHeight / 2);
    const article = this.article(text, starts[shown]?.index ?? 0, starts[shown + 1]?.index);
    this.dependsOnView = article.blocks.length < text.blocks.length;
    return article;
  }

  /** An address comes only with scrolling, so what looks like a next article waits for the reader. */
  private article(text: PageText, from: number, to = text.blocks.length): Article {
    const reach = acts.hasScrolled ? innerHeight / 2 : innerHeight;
    const isAhead = (index: number) => {
      const home = text.homes[index] as Element;
      if (topOf(text, index) < reach) this.reached.add(home);
      return (
        !this.reached.has(home) && this.arrivalOf(text, index) > this.arrivalOf(text, index - 1)
      );
    };
    const ahead = this.repeatsIn(text).find(
      (index) => index > from && index < to && isAhead(index),
    );
    const part = excerpt(text, from, ahead ?? to);
    return { ...part, blocks: this.underOneHeadline(part), isAppended: from > 0 };
  }

  /** The host, which sees no addresses, would take a late `h1` for the start of another article. */
  private underOneHeadline(text: PageText): Block[] {
    const headline = text.homes.findIndex((home) => home.closest("h1"));
    return text.blocks.map((block, index) => {
      const isLate = headline >= 0 && this.arrivalOf(text, index) > this.arrivalOf(text, headline);
      if (!isLate || !block.hints) return block;
      const opened = block.hints.opened.map((one) =>
        one.tag === "h1" ? { ...one, tag: "h2" } : one,
      );
      return { ...block, hints: { ...block.hints, opened } };
    });
  }

  private startsIn({ homes }: PageText): Start[] {
    const found = new Map<string, Start>();
    for (const [index, home] of homes.entries()) {
      const url = this.addresses.get(home);
      if (url && !found.has(url)) found.set(url, { url, index });
    }
    return [...found.values()];
  }

  /** Where the markup that opens the first article comes again, below it. */
  private repeatsIn({ homes }: PageText): number[] {
    const { opening } = this;
    if (!opening) return [];
    const firstBlocks = new Map<Element | null, number>();
    for (const [index, home] of homes.entries()) {
      const around = home.closest(opening.localName);
      if (!firstBlocks.has(around)) firstBlocks.set(around, index);
    }
    const own = firstBlocks.get(opening) ?? homes.length;
    return [...firstBlocks].flatMap(([other, index]) =>
      other && index > own && !opening.contains(other) && styleOf(other) === styleOf(opening)
        ? index
        : [],
    );
  }

  /** Where prose begins that came later than the text above it. */
  private lateIn(text: PageText): number[] {
    const step = (index: number) => this.arrivalOf(text, index) - this.arrivalOf(text, index - 1);
    const seams = [...text.blocks.keys()].filter((index) => index > 0 && step(index) !== 0);
    return seams.filter(
      (index, nth) => step(index) > 0 && hasProse(text.blocks.slice(index, seams[nth + 1])),
    );
  }

  private arrivalOf({ homes }: PageText, index: number): number {
    return this.arrivals.get(homes[index] as Element) ?? 0;
  }
}

/** Later classes and serial numbers differ from post to post. A bare `h1` is known by its parent. */
function styleOf(element: Element): string {
  const parent = element.localName === "h1" ? element.parentElement : null;
  const names = [element, parent].map((one) => `${one?.localName} ${one?.classList[0]}`);
  return names.join().replace(/\d/g, "");
}

function topOf({ homes }: PageText, index: number): number {
  const home = homes[index] as Element;
  return inTopWindow(home.getBoundingClientRect(), home).top;
}

/** Some of a page's blocks. The first of them names all the containers that it stands in. */
function excerpt(text: PageText, from: number, to: number): PageText {
  const opened: Container[] = [];
  for (const { hints } of text.blocks.slice(0, from + 1)) {
    opened.splice(hints?.kept ?? 0, opened.length, ...(hints?.opened ?? []));
  }
  const blocks = text.blocks.slice(from, to);
  const [first] = blocks;
  if (first?.hints) blocks[0] = { ...first, hints: { ...first.hints, kept: 0, opened } };
  return {
    blocks,
    homes: text.homes.slice(from, to),
    ranges: (block, start, end) => (block in blocks ? text.ranges(from + block, start, end) : []),
  };
}
