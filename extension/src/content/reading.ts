// One visit's reading of the page: sends its text, paints the answer, and follows its changes.

import { pageOf } from "../shared/address.ts";
import {
  type ExplainedUnderline,
  type ReadOrder,
  tellBackground,
  type Withheld,
} from "../shared/messages.ts";
import type { Place } from "../shared/protocol.ts";
import { Article, visibleOpenings } from "./article.ts";
import { type PageText, readBlocks } from "./blocks.ts";
import { readFacts } from "./facts.ts";
import { viewOf } from "./frames.ts";
import { otherPages } from "./pager.ts";
import { parsed } from "./parsed.ts";
import { openRoots } from "./roots.ts";
import { ScoredText } from "./scored-text.ts";
import { hasProse, whyWithheld } from "./screening.ts";
import { nextTask } from "./slices.ts";
import { paint, underlinesAreIntact } from "./underlines.ts";
import { type Look, Watch } from "./watch.ts";

/** After this many different main texts, the page is followed no further and loses its number. */
const MAX_MAIN_TEXTS = 30;
/** How long a single-page application may go on showing the old text at a new address. */
const OLD_TEXT_MS = 1500;

export class Reading {
  /** Null until the page has a score. */
  article: Article | null;
  private readonly page = pageOf(location.href);
  private readonly started = performance.now();
  private readonly watch = new Watch(() => this.look());
  /** The text of the page before this one, in the same document. */
  private readonly oldText: ScoredText | undefined;
  private text: PageText | undefined;
  private scored: ScoredText | undefined;
  /** The markup was not all there, so the page's facts and its pager may be missing. */
  private scoredEarly = false;
  private underlines: ExplainedUnderline[] = [];
  private withheld: Withheld | null = null;
  private holdsMove = false;
  private mainTexts = 0;
  private stopped = false;

  constructor(
    private readonly order: ReadOrder,
    previous: Reading | undefined,
    private readonly watchSignIn: (view: Window) => void,
  ) {
    const moved = order.screening !== "none" && previous?.page !== this.page;
    this.oldText = moved ? previous?.scored : undefined;
    this.article = previous?.article ?? null;
    this.watch.schedule();
    parsed().then(() => this.onParsed());
  }

  stop(): void {
    this.stopped = true;
    this.watch.stop();
    paint([]);
  }

  /**
   * A site that has appended the next article changes the address as the reader scrolls. That is a
   * move only once the first article is gone, so the reading holds it back until then.
   */
  holdBackMove(): boolean {
    this.holdsMove = !this.stopped && this.article?.next() !== undefined;
    return this.holdsMove;
  }

  private onParsed(): void {
    if (this.stopped) return;
    if (document.body && /html|text\/plain/.test(document.contentType)) {
      this.watch.coverLayout();
      this.watch.lookNow();
    } else {
      this.withhold("unreadable");
    }
  }

  private async look(): Promise<Look> {
    const isLoading = document.readyState === "loading";
    // A slow script need not hold a result back. On other pages a sign-out link may be yet to come.
    if (isLoading && (!document.body || this.order.screening === "public")) return { work: 0 };
    const began = performance.now();
    const whole = await readBlocks(document);
    const roots = await openRoots();
    const work = performance.now() - began;
    if (this.stopped) return { work };
    const { scored } = this;
    this.watch.cover(roots);
    for (const view of new Set(roots.map(viewOf))) if (view) this.watchSignIn(view);
    const text = this.article?.withoutNext(whole) ?? whole;
    const why = whyWithheld(this.order.screening, text, roots);
    if (why) this.withhold(why);
    else if (!isLoading || hasProse(text.blocks)) await this.follow(text, isLoading);
    return { work, wasIdle: scored !== undefined && scored === this.scored };
  }

  private async follow(text: PageText, isLoading: boolean): Promise<void> {
    this.text = text;
    const isNowWhole = this.scoredEarly && !isLoading;
    const mayBeOld = performance.now() - this.started < OLD_TEXT_MS;
    if (!this.scored && mayBeOld && this.oldText?.isOutgrownBy(text.blocks) === false) {
      this.watch.schedule();
    } else if (this.holdsMove && (!this.article?.next() || this.scored?.isGoneFrom(text.blocks))) {
      this.holdsMove = false;
      tellBackground({ type: "moved", url: location.href, move: "link" });
      this.watch.schedule();
    } else if (!this.scored || isNowWhole || this.scored.isOutgrownBy(text.blocks)) {
      await this.score(text, isLoading);
    } else if (!underlinesAreIntact()) {
      this.paint();
    }
  }

  private async score(text: PageText, isLoading: boolean): Promise<void> {
    const { blocks } = text;
    // The next article may be appended while the host scores this one.
    const openings = visibleOpenings();
    const pages = otherPages();
    const facts = readFacts(blocks, pages);
    // On a long page, sending takes as long again.
    await nextTask();
    if (this.stopped) return;
    const { visit } = this.order;
    const answer = await tellBackground({ type: "text", visit, blocks, facts, pages })
      // The browser stopped the background in the middle of the job.
      .catch(() => this.watch.schedule());
    if (!answer || this.stopped) return;
    this.scored = new ScoredText(blocks, answer.main, this.scored);
    this.scoredEarly = isLoading;
    this.underlines = answer.underlines;
    this.withheld = null;
    if (!this.article?.isShown && hasProse(answer.main.flatMap((index) => blocks[index] ?? []))) {
      this.article = Article.of(text, answer.main, openings);
    }
    if (this.scored.isNew && ++this.mainTexts > MAX_MAIN_TEXTS) this.withhold("changing");
    else this.paint();
  }

  /** Only a page that is no article yet may still become one. */
  private withhold(why: Withheld): void {
    if (why !== this.withheld) tellBackground({ type: "withheld", visit: this.order.visit, why });
    this.withheld = why;
    this.scored = undefined;
    if (why === "not_public") paint([]);
    else this.stop();
  }

  private paint(): void {
    paint(this.locate(this.underlines));
  }

  /** Gives places in the scored text their ranges in the page as it is now. */
  private locate<Found extends Place>(places: Found[]): (Found & { ranges: Range[] })[] {
    const { text, scored } = this;
    const indexes = text && scored?.indexesIn(text.blocks);
    return places.map((place) => {
      const block = indexes?.[place.block] ?? -1;
      return { ...place, ranges: text?.ranges(block, place.start, place.end) ?? [] };
    });
  }

  rangesAt(place: Place): Range[] {
    return this.locate([place]).flatMap(({ ranges }) => ranges);
  }
}
