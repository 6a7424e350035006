// The popup: the topic, the outcome for the active tab, and the switch for its site.

import { languageOf } from "../language/index.ts";
import { MAX_QUERY_LENGTH, searchAt } from "../search/engines.ts";
import { isWeb } from "../shared/address.ts";
import { fill, h } from "../shared/element.ts";
import { tellBackground } from "../shared/messages.ts";
import { loadPageState, type Outcome, pageStateKey } from "../shared/page-state.ts";
import { isOff, loadSettings } from "../shared/settings.ts";
import { button, logo, openPage } from "../ui/page.ts";
import { closePopup } from "./closing.ts";
import type { Context } from "./context.ts";
import { asksForTopic, outcomeView } from "./outcome.ts";
import { redraw } from "./redraw.ts";
import { turnOffButton } from "./site-switch.ts";

async function main(): Promise<void> {
  const [[say], [tab]] = await Promise.all([
    openPage((words) => words.name),
    chrome.tabs.query({ active: true, currentWindow: true }),
  ]);
  if (tab?.id === undefined) return;
  const tabId = tab.id;
  const ask = (query: string) => tellBackground({ type: "ask", tabId, query });

  const topic = h("input", {
    type: "text",
    id: "topic",
    required: true,
    pattern: ".*\\S.*",
    maxlength: MAX_QUERY_LENGTH,
    placeholder: say.topicExample,
    // The browser would otherwise keep typed topics on disk, to suggest them again.
    autocomplete: "off",
  });
  const submit = (event: Event) => {
    event.preventDefault();
    ask(topic.value);
  };
  const form = h(
    "form",
    { class: "row", submit },
    h("label", { for: "topic" }, say.topic),
    topic,
    h("button", { class: "button" }, say.check),
  );
  const view = h("div", { id: "outcome", class: "stack", tabindex: -1 });
  const spoken = h("p", { class: "unseen", role: "status" });
  const siteSwitch = h("span");

  let wantsTopic = false;

  function offerTopic(): void {
    if (wantsTopic && document.activeElement === document.body) topic.focus();
  }

  async function draw(): Promise<void> {
    const [settings, frame, stored] = await Promise.all([
      loadSettings(),
      chrome.webNavigation.getFrame({ tabId, frameId: 0 }).catch(() => null),
      loadPageState(tabId),
    ]);
    const url = frame && !frame.errorOccurred && isWeb(frame.url) ? frame.url : null;
    const state = url && stored?.documentId === frame?.documentId ? stored : undefined;
    // A new tab or one of the browser's own pages holds nothing that the reader wanted scored.
    const noUrl = /^(https?|file):/.test(frame?.url ?? tab?.url ?? "") ? "unreadable" : "no_page";
    const outcome: Outcome = state?.outcome ?? {
      kind: "unread",
      why: !url ? noUrl : isOff(settings, url) ? "off" : "no_search",
    };
    const query = state?.query ?? "";
    // Once the reader has typed, the field's value no longer follows its default.
    topic.defaultValue = query;
    topic.lang = languageOf(query, say.language);
    // A search page is not itself scored, so it has only the button that checks its results.
    form.hidden = !url || outcome.kind === "search" || searchAt(url, settings) !== null;
    const context: Context = {
      say,
      settings,
      tabId,
      url,
      query,
      engine: state?.engine ?? null,
      ask: () => form.requestSubmit(),
      recheck: () => tellBackground({ type: "recheck", tabId }),
    };
    view.dataset.state = outcome.kind === "unread" ? outcome.why : outcome.kind;
    const focused = view.contains(document.activeElement) && document.activeElement;
    redraw(view, outcomeView(outcome, context));
    if (focused && !view.contains(document.activeElement))
      (document.getElementById(focused.id) ?? view).focus({ preventScroll: true });
    wantsTopic = asksForTopic(outcome);
    offerTopic();
    spoken.textContent = view.querySelector(".score, h2")?.textContent ?? "";
    fill(siteSwitch, turnOffButton(context));
  }

  chrome.storage.onChanged.addListener((changes, area) => {
    if (area === "local" || pageStateKey(tabId) in changes) draw();
  });
  // Firefox leaves a popup open over the tab that one of its links has opened.
  chrome.tabs.onActivated.addListener((active) => {
    if (active.windowId === tab.windowId && active.tabId !== tabId) closePopup();
  });
  // The background keeps only the latest reports, and makes an older one again.
  if (!(await loadPageState(tabId))) await tellBackground({ type: "recheck", tabId });
  await draw();
  fill(
    document.body,
    h("main", { class: "stack" }, form, view, spoken),
    h(
      "footer",
      {},
      h("h1", {}, logo(18), say.name),
      siteSwitch,
      button(say.settings, () => chrome.runtime.openOptionsPage(), "link"),
    ),
  );
  offerTopic();
}

main();
