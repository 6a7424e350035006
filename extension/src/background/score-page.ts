// Has the host score a page's text, and decides whether the page may see its underlines.

import { localeFor } from "../locales/locale.ts";
import { whyUnread } from "../search/trail.ts";
import type { FromPage, Scored } from "../shared/messages.ts";
import type { Block } from "../shared/protocol.ts";
import { askHost } from "./host-queue.ts";
import { showOutcome } from "./outcome.ts";
import { saveOpenedResult } from "./search-page.ts";
import { currentSettings } from "./settings-cache.ts";
import { saveTab, type Tab, withCurrentVisit, withVisit } from "./tab-state.ts";

/** How many different main texts get underlines for one opened result, reloads included. */
const MAX_UNDERLINED_TEXTS = 12;

type Text = Extract<FromPage, { type: "text" }>;

export async function scorePage(tabId: number, text: Text): Promise<Scored | null> {
  const { blocks, facts, pages } = text;
  const trail = await withVisit(tabId, text.visit, async (_, visit) => visit.trail);
  if (!trail) return null;
  const followed = trail.steps > 1 && !trail.asked;
  const report = await askHost({ type: "score", query: trail.query, blocks, followed }, tabId);
  const main = report.type === "report" ? report.main_blocks : [];
  const digest = await digestOf(main.flatMap((index) => blocks[index] ?? []));
  const settings = await currentSettings();
  const places = await withVisit(tabId, text.visit, async (tab, visit) => {
    if (!visit.trail || whyUnread(visit.url, visit.trail, settings, visit.at)) return undefined;
    if (report.type === "trouble") {
      await showOutcome(tabId, visit, { kind: "trouble", trouble: report.trouble });
      return [];
    }
    const underlined = settings.underlines && mayUnderline(tab, digest);
    const seen = underlined ? [...new Set([...tab.underlined, digest])] : tab.underlined;
    const read = report.score === null ? visit : { ...visit, pages };
    saveTab(withCurrentVisit({ ...tab, underlined: seen }, read));
    await showOutcome(tabId, visit, { kind: "checked", report, facts, underlined });
    saveOpenedResult(visit.url, trail, report);
    return underlined ? report.underlines : [];
  });
  if (!places) return null;
  const say = localeFor(settings);
  const underlines = places.map((place) => ({ ...place, why: say.underlines[place.kind].why }));
  return { main, underlines };
}

/** A page can see which of its words are underlined, and by trying many could guess the query. */
function mayUnderline({ underlined }: Tab, digest: string): boolean {
  return underlined.includes(digest) || underlined.length < MAX_UNDERLINED_TEXTS;
}

async function digestOf(blocks: Block[]): Promise<string> {
  const text = new TextEncoder().encode(blocks.map((block) => block.text).join("\n"));
  return new Uint32Array(await crypto.subtle.digest("SHA-256", text)).join();
}
