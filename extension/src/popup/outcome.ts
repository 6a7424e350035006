// One view for each outcome. Every one that has no score names the next step.

import { type Child, h } from "../shared/element.ts";
import type { Checked, Outcome, Unread } from "../shared/page-state.ts";
import { notice, sampleSearches, storeSettingsLink, troubleNotice } from "../ui/notices.ts";
import { button } from "../ui/page.ts";
import { reasonsView } from "../ui/reasons.ts";
import { scoreCard } from "../ui/score.ts";
import type { Context } from "./context.ts";
import { detailsView } from "./details.ts";
import { factsView } from "./facts.ts";
import { leadTo } from "./leading.ts";
import { leastRelatedView } from "./least-related.ts";
import { nextStepView } from "./next-step.ts";
import { searchView } from "./results.ts";
import { turnOnButton } from "./site-switch.ts";

export function outcomeView(outcome: Outcome, context: Context): Child[] {
  const { say } = context;
  switch (outcome.kind) {
    case "checking":
      return [h("div", { class: "notice checking" }, h("h2", {}, say.checking))];
    case "search":
      return searchView(outcome, context);
    case "trouble":
      return [troubleNotice(outcome.trouble, say, context.recheck)];
    case "unread":
      return [notice(say.unread[outcome.why], wayOn(outcome.why, context))];
    case "checked":
      return checkedView(outcome, context);
  }
}

/** Whether the view's next step is to type a topic. */
export function asksForTopic(outcome: Outcome): boolean {
  if (outcome.kind === "unread") return outcome.why === "no_search";
  const reason = outcome.kind === "checked" && outcome.report.reason;
  return reason === "unknown_query" || reason === "another_topic";
}

function wayOn(why: Unread, context: Context): Child {
  const { say, ask, engine } = context;
  if (why === "no_page" || why === "no_search" || why === "unreadable")
    return sampleSearches(engine, say);
  return h(
    "div",
    { class: "row" },
    button(
      why === "past_result" || why === "read_failed" ? say.actions.resume : say.actions.read,
      ask,
      "button primary",
    ),
    why === "off" && turnOnButton(context),
  );
}

function checkedView(checked: Checked, context: Context): Child[] {
  const { report, facts, underlined } = checked;
  const { score, band, reason, topic } = report;
  const { say, settings, tabId } = context;
  const language = report.language ?? say.language;
  const unknownSubject = topic.unknown.find((term) => term === topic.terms[0]);
  const download =
    report.starter_only &&
    (reason ? reason === "too_little_evidence" : unknownSubject) &&
    h(
      "details",
      { class: "download", open: reason !== null },
      h("summary", {}, say.download.title),
      h(
        "div",
        { class: "stack" },
        h("p", {}, say.download.body(language)),
        storeSettingsLink(say, language),
      ),
    );
  if (score === null || !band) {
    const next =
      reason === "unsupported_language"
        ? sampleSearches(context.engine, say)
        : reason === "too_little_text" &&
          h("div", { class: "row" }, button(say.actions.retry, context.recheck));
    return [reason && notice(say.reason[reason], next), download, factsView(facts, context)];
  }
  const withheld = settings.underlines && !underlined && report.underlines.length > 0;
  return [
    h(
      "div",
      { class: "notice" },
      scoreCard(score, band, report.publisher, say),
      report.caution
        ? h("p", { class: "caution" }, say.caution(report.caution, report.language))
        : h("p", { class: "quiet" }, say.caveat),
      report.truncated && h("p", { class: "quiet" }, say.truncated),
      unknownSubject && h("p", { class: "quiet unknown" }, say.unknownSubject(unknownSubject)),
    ),
    reasonsView(report, say, (sentence) => leadTo(sentence, tabId)),
    withheld && button(say.showUnderlines, context.ask, "link"),
    nextStepView(band, report, context),
    download,
    factsView(facts, context),
    leastRelatedView(checked, context),
    detailsView(checked, context),
  ];
}
