// Calls for another look at the page whenever what it shows may have changed, at a bounded pace.

import { viewOf } from "./frames.ts";
import type { Root } from "./roots.ts";

/** Changes come in bursts. */
const SETTLE_MS = 200;
const MIN_REST_MS = 800;
/** A long page rests this many times as long as the look at it took. */
const REST_PER_WORK = 4;
/** Longer after a look that found nothing new, since a ticker or a clock calls for one for ever. */
const REST_PER_IDLE_WORK = 12;
/** That longer rest ends here, or a busy machine would leave a real change waiting. */
const MAX_IDLE_REST_MS = 2000;
/** A style sheet can show text on these, with no change to the markup. The last shows the tab. */
const EVENTS = [
  "animationend",
  "transitionend",
  "change",
  "click",
  "focusin",
  "load",
  "toggle",
  "visibilitychange",
];
const MUTATIONS = { attributes: true, characterData: true, childList: true, subtree: true };

export interface Look {
  /** How many milliseconds of the page's thread it took. */
  work: number;
  /** The page had a score, and the look left it as it was. */
  wasIdle?: boolean;
}

export class Watch {
  private readonly notice = () => this.schedule();
  private readonly mutations = new MutationObserver(this.notice);
  private readonly sizes = new ResizeObserver(this.notice);
  private covered: Root[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private state: "resting" | "looking" | "stopped" = "resting";
  private changedMeanwhile = false;
  private restsUntil = 0;
  private hasFailed = false;

  /** `onFailure` is called when a look has thrown and so has the next. The watch goes on. */
  constructor(
    private readonly look: () => Promise<Look>,
    private readonly onFailure: () => void,
  ) {
    this.cover([document]);
  }

  cover(roots: Root[]): void {
    if (this.state === "stopped") return;
    for (const root of roots) this.mutations.observe(root, MUTATIONS);
    this.listenTo(roots);
  }

  /** Once the page has a body. */
  coverLayout(): void {
    if (this.state !== "stopped") this.sizes.observe(document.body);
  }

  schedule(): void {
    if (this.state === "looking") this.changedMeanwhile = true;
    if (this.state !== "resting") return;
    const wait = Math.max(this.restsUntil - performance.now(), SETTLE_MS);
    this.timer ??= setTimeout(() => this.lookNow(), wait);
  }

  async lookNow(): Promise<void> {
    if (this.state !== "resting") return this.schedule();
    clearTimeout(this.timer);
    this.timer = undefined;
    this.state = "looking";
    this.changedMeanwhile = false;
    const { work, wasIdle } = await this.tryLook();
    if (this.state !== "looking") return;
    this.state = "resting";
    const idleRest = wasIdle ? Math.min(work * REST_PER_IDLE_WORK, MAX_IDLE_REST_MS) : 0;
    this.restsUntil = performance.now() + Math.max(MIN_REST_MS, work * REST_PER_WORK, idleRest);
    if (this.changedMeanwhile) this.schedule();
  }

  stop(): void {
    this.state = "stopped";
    clearTimeout(this.timer);
    this.mutations.disconnect();
    this.sizes.disconnect();
    this.listenTo([]);
  }

  private async tryLook(): Promise<Look> {
    try {
      const look = await this.look();
      this.hasFailed = false;
      return look;
    } catch (error) {
      console.warn(error);
      // Often the page only changed under the look, as when a frame moves on.
      if (this.hasFailed) this.onFailure();
      else this.changedMeanwhile = true;
      this.hasFailed = true;
      return { work: 0 };
    }
  }

  /** No event leaves a frame, and few leave a shadow root. */
  private listenTo(roots: Root[]): void {
    for (const type of EVENTS) {
      for (const root of this.covered.filter(viewOf))
        root.removeEventListener(type, this.notice, true);
      for (const root of roots) root.addEventListener(type, this.notice, true);
    }
    this.covered = roots;
  }
}
