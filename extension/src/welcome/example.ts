// Two short pages, written for this purpose and scored by the real host.

import type { Locale } from "../locales/locale.ts";
import { type Child, h } from "../shared/element.ts";
import { relay } from "../shared/messages.ts";
import { marked, reasonsView } from "../ui/reasons.ts";
import { scoreCard } from "../ui/score.ts";

const QUERY = "地震";
const OPENING = [
  "地震は、地下の岩盤が断層に沿って急にずれることで起こります。震源から伝わる地震波が地表を揺らし、その強さは震度で、地震の規模はマグニチュードで表されます。",
  "震源が海底にあると津波が発生することがあります。気象庁が警報を出したら、沿岸から高台へ避難してください。本震のあとは余震にも注意が必要です。",
];
const ENDINGS = [
  "避難場所と避難経路は、市町村が公表しているハザードマップで確認してください。家具は壁に固定し、停電や断水に備えて、飲料水と食料を三日分以上備蓄してください。",
  "この水晶の波動が災いを遠ざけ、どんな病気も必ず治ります。いまなら初回限定で半額、全額返金保証つきです。今すぐお申し込みください。",
];

export async function exampleView(say: Locale): Promise<Child[]> {
  const cards = ENDINGS.map((ending, index) =>
    card(say.welcome.examples[index] ?? "", [...OPENING, ending], say),
  );
  return [
    h("p", {}, say.welcome.exampleNote(QUERY)),
    h("div", { class: "examples" }, ...(await Promise.all(cards))),
  ];
}

async function card(title: string, paragraphs: string[], say: Locale): Promise<Child> {
  const blocks = paragraphs.map((text) => ({ text }));
  const report = await relay({ type: "score", query: QUERY, blocks, followed: false });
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
      { lang: "ja", class: "text stack" },
      ...paragraphs.map((term, block) =>
        h("p", {}, ...marked({ block, start: 0, end: term.length, term }, underlines)),
      ),
    ),
  );
}
