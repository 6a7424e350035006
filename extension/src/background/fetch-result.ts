// Follows the results of one click to their pages, judging each redirect before it is followed.

import { hidesDestination } from "../search/destination.ts";
import type { Search } from "../search/engines.ts";
import { requestFor } from "../search/fetch-rules.ts";
import { forwardingAddressIn } from "../search/forwarding.ts";
import { isRefusal } from "../search/refusal.ts";
import { siteOf } from "../shared/address.ts";
import { notChecked, type Verdict } from "../shared/results.ts";
import { download, type Page, type Reply } from "./download.ts";
import { withEnginePace, withRequestLimit } from "./request-limit.ts";
import { currentSettings } from "./settings-cache.ts";

/** For a result with its redirects. Waiting for other results does not count. */
const TIMEOUT_MS = 10_000;
const MAX_REDIRECTS = 6;
/** With these an engine says that one link is bad, and not that it wants no more requests. */
const BAD_LINK = [400, 404, 410];

/** What an address gives: a verdict, or the next address. */
type Step = Verdict | string;
type Time = { leftMs: number };

export class ResultFetcher {
  /** By address, so that none is requested twice. */
  private readonly steps = new Map<string, Promise<Step>>();
  private readonly refused = new AbortController();

  constructor(
    private readonly search: Search,
    private readonly cancelled: AbortSignal,
    private readonly score: (page: Page) => Promise<Verdict>,
  ) {}

  /** The verdict, and the address at which it was reached. */
  async follow(link: string): Promise<{ url: string; verdict: Verdict }> {
    const time = { leftMs: TIMEOUT_MS };
    let next: string | undefined = link;
    for (let redirects = 0; next && redirects <= MAX_REDIRECTS; redirects++) {
      const request = requestFor(next, this.search, await currentSettings());
      if ("why" in request) return { url: next, verdict: notChecked(request.why) };
      const { url } = request;
      const step = await this.stepAt(url, time);
      if (typeof step !== "string") return { url, verdict: step };
      next = URL.parse(step, url)?.href;
    }
    return { url: link, verdict: notChecked("forwards") };
  }

  private stepAt(url: string, time: Time): Promise<Step> {
    const isEngines = hidesDestination(url, this.search.engine);
    const step =
      this.steps.get(url) ?? (isEngines ? this.askEngine(url, time) : this.askSite(url, time));
    this.steps.set(url, step);
    return step;
  }

  private async askSite(url: string, time: Time): Promise<Step> {
    const reply = await withRequestLimit(siteOf(url), () => this.request(url, time));
    this.cancelled.throwIfAborted();
    if (typeof reply === "string") return reply;
    return "why" in reply ? notChecked(reply.why) : this.score(reply);
  }

  private async askEngine(url: string, time: Time): Promise<Step> {
    const calledOff = AbortSignal.any([this.cancelled, this.refused.signal]);
    const step = await withEnginePace(calledOff, async () => {
      const answer = engineAnswer(url, await this.request(url, time));
      if (!answer) this.refused.abort();
      return answer ?? notChecked("refused");
    });
    return step ?? notChecked("refused");
  }

  private async request(url: string, time: Time): Promise<Reply> {
    // The reader may have turned the site off during the wait.
    const request = requestFor(url, this.search, await currentSettings());
    if ("why" in request) return request;
    const started = Date.now();
    const reply = await download(url, Math.max(time.leftMs, 0), this.cancelled);
    time.leftMs -= Date.now() - started;
    return reply;
  }
}

/** Nothing if the engine refuses, which is whatever names no destination and blames no link. */
function engineAnswer(link: string, reply: Reply): Step | undefined {
  if (typeof reply !== "string" && "why" in reply)
    return BAD_LINK.includes(reply.status ?? 0) ? notChecked(reply.why) : undefined;
  const location = typeof reply === "string" ? reply : forwardingAddressIn(reply.html);
  const next = location && URL.parse(location, link)?.href;
  return next && !isRefusal(next, link) ? next : undefined;
}
