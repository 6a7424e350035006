// Has the host score a page's text, and decides whether the page may see its underlines.

import { localeFor } from "../locales/locale.ts";
import { currentVisit, type Visit, whyUnread } from "../search/trail.ts";
import { type FromPage, type Scored, tellPage } from "../shared/messages.ts";
import type { Block, Report, Underline } from "../shared/protocol.ts";
import type { Settings } from "../shared/settings.ts";
import { changeTrail } from "./consent.ts";
import { askHost } from "./host-queue.ts";
import { showOutcome } from "./outcome.ts";
import { saveOpenedResult } from "./search-page.ts";
import { currentSettings } from "./settings-cache.ts";
import { saveTab, withCurrentVisit, withTab, withVisit } from "./tab-state.ts";

/**
 * A page can see which of its words are underlined, and by trying many could guess the query. So
 * only this many different texts get underlines for one opened result, reloads included.
 */
const MAX_UNDERLINED_TEXTS = 12;

type Text = Extract<FromPage, { type: "text" }>;

export async function scorePage(tabId: number, text: Text): Promise<Scored | null> {
  const { blocks, facts, pages, isAppended } = text;
  const opened = await withVisit(tabId, text.visit, async (_, visit) => visit);
  if (!opened?.trail) return null;
  const { query, asked, signIn } = opened.trail;
  const url = new URL(opened.url).origin;
  const followed = isAppended && !asked;
  const report = await askHost({ type: "score", query, blocks, followed, url }, tabId);
  const main = report.type === "report" ? report.main_blocks : [];
  const settings = await currentSettings();
  const places = await withVisit(tabId, text.visit, async (tab, visit) => {
    const { trail, leastRelated = false } = visit;
    const hasSignedIn = trail?.signIn && !signIn;
    if (!trail || hasSignedIn || whyUnread(visit.url, trail, settings)) return undefined;
    if (report.type === "trouble") {
      await showOutcome(tabId, visit, { kind: "trouble", trouble: report.trouble });
      return [];
    }
    const wanted = wantedUnderlines(report, settings, visit);
    const seen = [...new Set([...tab.underlined, await digestOf(blocks, main, wanted)])];
    const underlined = (settings.underlines || leastRelated) && seen.length <= MAX_UNDERLINED_TEXTS;
    const read = report.score === null || isAppended ? visit : { ...visit, pages };
    // A page that asked to sign in sends text unasked only if the reader did not.
    const cleared = signIn && !asked ? changeTrail(read, { signIn: false }) : read;
    saveTab(withCurrentVisit(underlined ? { ...tab, underlined: seen } : tab, cleared));
    await showOutcome(tabId, visit, { kind: "checked", report, facts, underlined, leastRelated });
    if (!isAppended) saveOpenedResult(visit.url, trail, report);
    return underlined ? wanted : [];
  });
  if (!places) return null;
  const say = localeFor(settings);
  const underlines = places.map((place) => ({ ...place, why: say.underlines[place.kind].why }));
  return { main, underlines };
}

/** The reader's click leaves room for one text, and gives a page that keeps changing no more. */
export function showLeastRelated(tabId: number, leastRelated: boolean) {
  return withTab(tabId, (tab) => {
    const visit = currentVisit(tab);
    if (!visit) return;
    const underlined = tab.underlined.slice(0, MAX_UNDERLINED_TEXTS - 1);
    saveTab(withCurrentVisit({ ...tab, underlined }, { ...visit, leastRelated }));
    tellPage(tabId, { type: "score_again" }, visit.documentId);
  });
}

/** Only the places go to the page: a term's counts would tell of the query. */
function wantedUnderlines(report: Report, settings: Settings, visit: Visit): Underline[] {
  const leastRelated = (visit.leastRelated ? report.least_related : []).map(
    ({ block, start, end, term }): Underline => ({ kind: "off_topic", block, start, end, term }),
  );
  return [...(settings.underlines ? report.underlines : []), ...leastRelated];
}

/** A text is new if its main text is, or anything that is underlined. A ticker changes neither. */
async function digestOf(blocks: Block[], main: number[], underlines: Underline[]): Promise<string> {
  const textOf = (index: number) => blocks[index]?.text;
  const marks = underlines.map(({ kind, block, start, end }) => [kind, textOf(block), start, end]);
  const seen = [main.map(textOf), marks];
  const bytes = new TextEncoder().encode(JSON.stringify(seen));
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}
