// The reading of a page: sends the text in view, paints the answer, and follows the page's changes.

import {
  type ExplainedUnderline,
  type Move,
  type ReadOrder,
  tellBackground,
  type Withheld,
} from "../shared/messages.ts";
import { isPageOf, isSameArticle } from "../shared/pagination.ts";
import type { Place } from "../shared/protocol.ts";
import { acts } from "./acts.ts";
import { type Article, Articles } from "./articles.ts";
import { type PageText, readBlocks } from "./blocks.ts";
import { NO_FACTS, readFacts } from "./facts.ts";
import { viewOf } from "./frames.ts";
import { otherPages } from "./pager.ts";
import { parsed } from "./parsed.ts";
import { hasProse } from "./prose.ts";
import { rangeAround } from "./reveal.ts";
import { openRoots } from "./roots.ts";
import { ScoredText } from "./scored-text.ts";
import { SignInScreen } from "./screening.ts";
import { signInRequest, signInWatch } from "./sign-in.ts";
import { nextTask } from "./slices.ts";
import { paint, underlinesAreIntact } from "./underlines.ts";
import { type Look, Watch } from "./watch.ts";

/** A ticker makes slight changes for ever, so those are scored no more often than this. */
const SLIGHT_CHANGE_MS = 5000;

/** One stretch of reading, from the background's order to the next. */
interface Turn {
  order: ReadOrder;
  watch: Watch;
  /** What the reader is shown: nothing yet, a score, or why there is none. */
  shown: "nothing" | "early_score" | "score" | Withheld;
}

export class Reading {
  private turn: Turn | undefined;
  private readonly articles = new Articles();
  private readonly screen = new SignInScreen();
  private readonly watchSignIn = signInWatch(this.screen, () => this.onSignIn());
  /** The addresses that the first article has had, and those in its pager. */
  private ownAddresses: string[] = [];
  private pages: string[] = [];
  /** A change of address that is no move so long as the scored text stays on the page. */
  private heldMove: Move | undefined;
  /** The page went on to where it was not read, and may still show what it showed there. */
  private hasStrayed = false;
  private text: PageText | undefined;
  private scored: ScoredText | undefined;
  private underlines: ExplainedUnderline[] = [];
  private nextSlightChange = 0;

  constructor() {
    this.watchSignIn(window);
    const onScroll = () => this.articles.dependsOnView && this.turn?.watch.schedule();
    addEventListener("scroll", onScroll, true);
  }

  get isOn(): boolean {
    return this.turn !== undefined;
  }

  get hasArticle(): boolean {
    return this.scored?.isArticle ?? false;
  }

  async start(order: ReadOrder): Promise<void> {
    this.turn?.watch.stop();
    paint([]);
    const watch = new Watch(
      () => this.look(turn),
      () => this.withhold(turn, "read_failed"),
    );
    const turn: Turn = { order, watch, shown: "nothing" };
    this.turn = turn;
    if (order.screening === "after_sign_in") this.screen.distrust();
    if (!this.heldMove) this.ownAddresses = [...new Set([...this.ownAddresses, location.href])];
    watch.schedule();
    await parsed();
    if (document.body && /html|text\/plain/.test(document.contentType)) {
      watch.coverLayout();
      watch.lookNow();
    } else {
      watch.stop();
      this.withhold(turn, "unreadable");
    }
  }

  stop(): void {
    this.turn?.watch.stop();
    this.turn = undefined;
    this.hasStrayed = true;
    paint([]);
  }

  scoreAgain(): void {
    if (this.turn?.shown !== "score" && this.turn?.shown !== "early_score") return;
    this.turn.shown = "nothing";
    this.turn.watch.lookNow();
  }

  isOwn(url: string): boolean {
    return (
      this.ownAddresses.some((own) => isSameArticle(own, url)) ||
      this.pages.some((page) => isPageOf(page, url))
    );
  }

  /** Holds back a new address that the reader did not click for: it may be an appended article's. */
  holdsBack(move: Move): boolean {
    const isHeld = this.hasArticle && !this.isOwn(location.href) && !acts.hasJustPressed;
    this.heldMove = isHeld ? move : undefined;
    this.turn?.watch.schedule();
    return isHeld;
  }

  /** A picture stands for the words of its `alt`. */
  rangesAt(place: Place): Range[] {
    const block = this.presentIndexes()[place.block] ?? -1;
    const home = this.text?.homes[block];
    if (home && viewOf(home) && home.isConnected && home.localName === "img")
      return [rangeAround(home)];
    return this.text?.ranges(block, place.start, place.end) ?? [];
  }

  private onSignIn(): void {
    this.screen.noteSignIn();
    tellBackground({ type: "signed_in" });
    if (!this.turn) return;
    this.turn.order = { ...this.turn.order, screening: "after_sign_in" };
    this.withhold(this.turn, "sign_in");
  }

  private async look(turn: Turn): Promise<Look> {
    const isLoading = document.readyState === "loading";
    if (!document.body) return { work: 0 };
    const began = performance.now();
    const whole = await readBlocks(document);
    const roots = await openRoots();
    const work = performance.now() - began;
    if (turn !== this.turn) return { work };
    turn.watch.cover(roots);
    for (const view of new Set(roots.map(viewOf))) if (view) this.watchSignIn(view);
    const request = signInRequest(whole, roots);
    const asks = request.length > 0;
    // A slow script need not hold an article back, but half a page may lack its article.
    if (isLoading && (asks ? !acts.hasPressed : !hasProse(whole.blocks))) return { work };
    const { scored } = this;
    const isScreened = turn.order.screening !== "none";
    if (!this.screen.lets(whole, roots, request) && isScreened) {
      this.withhold(turn, "sign_in");
    } else if (this.hasStrayed && isScreened && scored?.isGoneFrom(whole.blocks)) {
      this.withhold(turn, "past_result");
    } else if (this.heldMove && scored?.isGoneFrom(whole.blocks)) {
      tellBackground({ type: "moved", url: location.href, move: this.heldMove });
      this.heldMove = undefined;
      turn.watch.schedule();
    } else {
      this.hasStrayed = false;
      await this.follow(turn, whole, isLoading);
    }
    return { work, wasIdle: scored !== undefined && scored === this.scored };
  }

  private async follow(turn: Turn, whole: PageText, isLoading: boolean): Promise<void> {
    const { articles } = this;
    if (!isLoading) articles.note(whole);
    if (this.heldMove && articles.divide(whole, location.href)) {
      // The next article may have counted towards the result's marker, while it had no address.
      await this.scoreIfChanged(turn, articles.first(whole), isLoading);
    }
    await this.scoreIfChanged(turn, articles.inView(whole), isLoading);
  }

  private async scoreIfChanged(turn: Turn, text: Article, isLoading: boolean): Promise<void> {
    if (turn !== this.turn) return;
    this.text = text;
    // An early score lacks the facts and the pager that were yet to come.
    const isCurrent = turn.shown === (isLoading ? "early_score" : "score");
    const change = (isCurrent && this.scored?.changeTo(text.blocks)) || "great";
    if (change === "great") return this.score(turn, text, isLoading);
    if (change === "slight" && !document.hidden) {
      if (performance.now() >= this.nextSlightChange) {
        this.nextSlightChange = performance.now() + SLIGHT_CHANGE_MS;
        return this.score(turn, text, isLoading);
      }
      turn.watch.schedule();
    }
    if (!underlinesAreIntact()) paint(this.locate(this.underlines));
  }

  private async score(turn: Turn, text: Article, isLoading: boolean): Promise<void> {
    const { blocks, isAppended } = text;
    const { order } = turn;
    const pages = isAppended ? [] : otherPages();
    // What the page declares is about its first article.
    const facts = isAppended ? NO_FACTS : readFacts(blocks, pages);
    const isStale = () => order !== this.turn?.order;
    // On a long page, sending takes as long again.
    await nextTask();
    if (isStale()) return;
    const { visit } = order;
    const answer = await tellBackground({ type: "text", visit, blocks, facts, pages, isAppended })
      // The browser stopped the background in the middle of the job.
      .catch(() => turn.watch.schedule());
    if (!answer || isStale()) return;
    turn.shown = isLoading ? "early_score" : "score";
    this.scored = new ScoredText(blocks, answer.main);
    this.underlines = answer.underlines;
    if (!isAppended && this.scored.isArticle) {
      this.pages = pages;
      this.articles.learn(text, answer.main);
    }
    paint(this.locate(this.underlines));
  }

  private withhold(turn: Turn, why: Withheld): void {
    if (turn !== this.turn || turn.shown === why) return;
    turn.shown = why;
    tellBackground({ type: "withheld", visit: turn.order.visit, why });
    paint([]);
  }

  /** Gives places in the scored text their ranges in the page as it is now. */
  private locate<Found extends Place>(places: Found[]): (Found & { ranges: Range[] })[] {
    const indexes = this.presentIndexes();
    return places.map((place) => {
      const block = indexes[place.block] ?? -1;
      return { ...place, ranges: this.text?.ranges(block, place.start, place.end) ?? [] };
    });
  }

  /** Where each scored block stands now. It compares the whole page. */
  private presentIndexes(): (number | undefined)[] {
    return (this.text && this.scored?.indexesIn(this.text.blocks)) ?? [];
  }
}
