// Messages that end with the next step: a button, a search to try, or a command to paste.

import type { Locale } from "../locales/locale.ts";
import { searchUrl } from "../search/engines.ts";
import { type Child, h } from "../shared/element.ts";
import type { Trouble } from "../shared/page-state.ts";
import type { Language } from "../shared/protocol.ts";
import { allowingCommand } from "./commands.ts";
import { button } from "./page.ts";

/** Where `doctor` can find the cause. */
const DIAGNOSABLE: Trouble["code"][] = ["crashed", "silent", "store_unavailable"];

/** Another store mends it, and the options have those. */
export function isAboutStore({ code }: Trouble): boolean {
  return code === "store_damaged" || code === "store_too_new";
}

export function notice(words: { title: string; body: string }, ...next: Child[]): HTMLElement {
  return h("div", { class: "notice" }, h("h2", {}, words.title), h("p", {}, words.body), ...next);
}

export function troubleNotice(trouble: Trouble, say: Locale, retry: () => unknown): HTMLElement {
  const words = say.trouble[trouble.code];
  if (isAboutStore(trouble))
    return notice(words, storeSettingsLink(say, say.language, "button primary"));
  return notice(
    words,
    ...remedy(trouble, say),
    h("div", { class: "row" }, button(say.actions.retry, retry, "button primary")),
    trouble.detail && h("p", { class: "quiet", lang: "en" }, trouble.detail),
  );
}

function remedy({ code, doctorCommand }: Trouble, say: Locale): Child[] {
  if (code === "missing") {
    const allowing = allowingCommand(chrome.runtime.id, navigator.userAgent);
    return allowing ? [h("p", {}, say.remedy.allow), command(allowing, say)] : [];
  }
  if (!DIAGNOSABLE.includes(code)) return [];
  if (!doctorCommand) return [h("p", {}, say.remedy.reinstall)];
  return [h("p", {}, say.remedy.diagnose), command(doctorCommand, say)];
}

export function storeSettingsLink(say: Locale, language: Language, look = "button"): HTMLElement {
  const link = { class: look, href: `options.html#store-${language}`, target: "_blank" };
  return h("div", { class: "row" }, h("a", link, say.stores.open));
}

export function sampleSearches(engine: string | null, say: Locale): HTMLElement {
  const links = say.sampleQueries.map((query) =>
    h("a", { href: searchUrl(engine, query), target: "_blank" }, query),
  );
  return h("p", { class: "row" }, h("span", {}, say.samples), ...links);
}

function command(line: string, say: Locale): HTMLElement {
  const copy = button(say.actions.copy, async () => {
    await navigator.clipboard.writeText(line);
    copy.textContent = say.actions.copied;
  });
  return h("div", { class: "command" }, h("code", {}, line), copy);
}
