// The first-run page: checks the set-up, shows how to pin the button, and scores an example.

import type { Locale } from "../locales/locale.ts";
import { type Child, fill, h } from "../shared/element.ts";
import { allSites } from "../shared/site-access.ts";
import { hostStatus } from "../ui/host-status.ts";
import { sampleSearches, troubleNotice } from "../ui/notices.ts";
import { button, logo, openPage } from "../ui/page.ts";
import { exampleView } from "./example.ts";
import { pinningView } from "./pinning.ts";

function step(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "stack" }, h("h2", {}, title), ...content);
}

async function checkSetUp(setUp: HTMLElement, example: HTMLElement, say: Locale): Promise<void> {
  const words = say.welcome;
  const again = () => checkSetUp(setUp, example, say);
  fill(setUp, h("p", {}, words.connecting));
  fill(example, h("p", { class: "quiet" }, words.exampleWaits));
  const [status, allowed] = await Promise.all([
    hostStatus(say.language),
    chrome.permissions.contains(allSites()),
  ]);
  if ("code" in status) return fill(setUp, troubleNotice(status, say, again));
  const allow = button(words.allow, () => chrome.permissions.request(allSites()).then(again));
  fill(
    setUp,
    h("p", {}, words.connected(status.version)),
    !allowed && h("p", { class: "row" }, words.noAccess, allow),
  );
  fill(example, ...(await exampleView(say)));
}

async function main(): Promise<void> {
  const [say] = await openPage((words) => words.welcome.title);
  const words = say.welcome;
  const setUp = h("div", { id: "set-up", class: "stack", "aria-live": "polite" });
  const example = h("div", { id: "example", class: "stack" });
  fill(
    document.body,
    h(
      "main",
      {},
      h("div", { class: "stack" }, h("h1", {}, logo(48), words.title), h("p", {}, words.lead)),
      step(words.setUp, setUp),
      step(words.pin, pinningView(say)),
      step(words.example, example, h("p", {}, say.caveat)),
      step(words.tryIt, sampleSearches(null, say)),
      h("p", {}, h("a", { href: "options.html" }, say.settings)),
    ),
  );
  await checkSetUp(setUp, example, say);
}

main();
