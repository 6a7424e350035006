// A titled list of words.

import { type Child, h } from "../shared/element.ts";
import type { Language } from "../shared/protocol.ts";

/** About two lines of a list. */
const MAX_SHOWN = 10;

export function termList(
  kind: string,
  title: string,
  language: Language | null,
  chips: HTMLElement[],
  after?: Child,
): Child {
  if (chips.length === 0) return null;
  const items = chips.map((chip) => h("li", {}, chip));
  return h(
    "section",
    { class: `terms ${kind}` },
    h("h2", {}, title),
    h("ul", { lang: language ?? false }, ...items),
    after,
  );
}

export function plainTerms(
  kind: string,
  title: string,
  language: Language | null,
  terms: string[],
): Child {
  const chips = terms.slice(0, MAX_SHOWN).map((term) => h("span", { class: "chip" }, term));
  return termList(kind, title, language, chips);
}
