// Two short pages, written for this purpose and scored by the real host.

import type { Locale } from "../locales/locale.ts";
import { type Child, h } from "../shared/element.ts";
import { relay } from "../shared/messages.ts";
import { marked, reasonsView } from "../ui/reasons.ts";
import { scoreCard } from "../ui/score.ts";

export async function exampleView(say: Locale): Promise<Child[]> {
  const { query, opening, endings } = say.example;
  const cards = endings.map((ending, index) =>
    card(say.welcome.examples[index] ?? "", [...opening, ending], say),
  );
  return [
    h("p", {}, say.welcome.exampleNote(query)),
    h("div", { class: "examples" }, ...(await Promise.all(cards))),
  ];
}

async function card(title: string, paragraphs: string[], say: Locale): Promise<Child> {
  const blocks = paragraphs.map((text) => ({ text }));
  const report = await relay({ type: "score", query: say.example.query, blocks, followed: false });
  if (report.type === "trouble") return h("p", {}, say.trouble[report.trouble.code].title);
  const { score, band, reason, underlines } = report;
  return h(
    "article",
    { class: "notice" },
    h("h3", {}, title),
    reason && h("p", {}, say.reason[reason].title),
    score !== null && band && scoreCard(score, band, null, say),
    reasonsView(report, say),
    h(
      "div",
      { class: "text stack" },
      ...paragraphs.map((term, block) =>
        h("p", {}, ...marked({ block, start: 0, end: term.length, term }, underlines)),
      ),
    ),
  );
}
