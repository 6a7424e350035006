// Messages that end with the next step: a button, a search to try, or a command to paste.

import { searchUrl } from "../search/engines.ts";
import { type Child, h } from "../shared/element.ts";
import type { Trouble } from "../shared/page-state.ts";
import type { Wording } from "../wording/wording.ts";
import { button } from "./page.ts";

const SAMPLE_QUERIES = ["地震 対策", "睡眠", "糖尿病"];

const REMEDIES: Record<Trouble["code"], string | null> = {
  missing: "install",
  crashed: "doctor",
  silent: "doctor",
  versions_differ: "install",
  bad_request: "install",
  too_large: null,
  store_damaged: "store fetch",
  store_too_new: "install",
  store_unavailable: "doctor",
};

export function notice(words: { title: string; body: string }, ...next: Child[]): HTMLElement {
  return h("div", { class: "notice" }, h("h2", {}, words.title), h("p", {}, words.body), ...next);
}

export function troubleNotice(trouble: Trouble, say: Wording, retry: () => unknown): HTMLElement {
  const remedy = REMEDIES[trouble.code];
  // `install` is run with the downloaded program, wherever the installed one is.
  const program = remedy === "install" ? "./mayutsuba" : trouble.program;
  return notice(
    say.trouble[trouble.code],
    remedy && command(program, remedy, say),
    h("div", { class: "row" }, button(say.actions.retry, retry, "button primary")),
    trouble.detail && h("p", { class: "quiet", lang: "en" }, trouble.detail),
  );
}

export function fetchAdvice(program: string, say: Wording): HTMLElement[] {
  return [h("p", {}, say.download.body), command(program, "store fetch", say)];
}

export function sampleSearches(engine: string | null, say: Wording): HTMLElement {
  const links = SAMPLE_QUERIES.map((query) =>
    h("a", { href: searchUrl(engine, query), target: "_blank", lang: "ja" }, query),
  );
  return h("p", { class: "row" }, h("span", {}, say.samples), ...links);
}

function command(program: string, words: string, say: Wording): HTMLElement {
  const line = `${quoted(program)} ${words}`;
  const copy = button(say.actions.copy, async () => {
    await navigator.clipboard.writeText(line);
    copy.textContent = say.actions.copied;
  });
  return h("div", { class: "command" }, h("code", {}, line), copy);
}

/** For PowerShell if it is a Windows path, and for a POSIX shell otherwise. */
export function quoted(program: string): string {
  if (program.includes(":\\")) return `& '${program.replaceAll("'", "''")}'`;
  return /^[\w./-]+$/.test(program) ? program : `'${program.replaceAll("'", "'\\''")}'`;
}
