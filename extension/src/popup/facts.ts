// What the page declares, set apart from the score.

import { type Child, h } from "../shared/element.ts";
import type { Facts } from "../shared/page-state.ts";
import { pairs } from "../ui/page.ts";
import type { Context } from "./context.ts";

export function factsView(facts: Facts, { say }: Context): Child {
  const words = say.facts;
  const day = (date: string | null) =>
    date && new Date(date).toLocaleDateString(say.language, { dateStyle: "long", timeZone: "UTC" });
  const advertising = [
    facts.promotionLabel && words.label(facts.promotionLabel),
    facts.sponsoredLinks > 0 && words.sponsoredLinks(facts.sponsoredLinks),
  ];
  const rows = pairs([
    [words.advertising, advertising.filter(Boolean).join(" · ")],
    [words.author, facts.author],
    [words.published, day(facts.published)],
    [words.modified, facts.modified === facts.published ? null : day(facts.modified)],
  ]);
  return rows && h("section", { class: "facts" }, h("h2", {}, words.title), rows);
}
