// The download of Wikipedia's words: what it adds and costs, and then how far it is.

import type { Locale } from "../locales/locale.ts";
import { type Child, h } from "../shared/element.ts";
import type { SendStoreRequest } from "../shared/messages.ts";
import type { FetchState, Language, Stores } from "../shared/protocol.ts";
import { isRunning } from "../shared/stores.ts";
import { notice } from "../ui/notices.ts";
import { button } from "../ui/page.ts";
import { size } from "./amounts.ts";

export function fetchView(
  stores: Stores,
  language: Language,
  say: Locale,
  send: SendStoreRequest,
): HTMLElement {
  const content = isRunning(stores.fetch)
    ? progress(`progress-${language}`, say, send)
    : offer(stores, say, send);
  return h(
    "div",
    { class: "fetch", "data-state": stores.fetch.state },
    notice({ title: say.download.title, body: say.download.body(language) }, ...content),
  );
}

/** Changes the view in place, so that its button keeps the focus. */
export function showProgress(view: HTMLElement, fetch: FetchState, { download }: Locale): void {
  const [bar, label] = [view.querySelector("progress"), view.querySelector("progress + p")];
  if (!bar || !label || fetch.state !== "reading") return;
  bar.value = fetch.percent;
  const left = fetch.seconds_left === null ? null : Math.ceil(fetch.seconds_left / 60);
  label.textContent = download.reading(fetch.percent, left === null ? null : Math.max(left, 1));
}

function progress(id: string, { download }: Locale, send: SendStoreRequest): Child[] {
  return [
    h("progress", { max: 100, "aria-labelledby": id }),
    h("p", { id }, download.writing),
    h("p", { class: "quiet" }, download.meanwhile),
    h(
      "div",
      { class: "row" },
      button(download.cancel, () => send({ type: "cancel_fetch" })),
    ),
  ];
}

function offer(stores: Stores, { download, language }: Locale, send: SendStoreRequest): Child[] {
  const { fetch, own } = stores;
  const [bytes, disk] = [size(stores.download_bytes, language), size(stores.disk_bytes, language)];
  const isUnfinished = fetch.state === "paused" || fetch.state === "failed";
  const label = isUnfinished ? download.resume : own.length > 0 ? download.again : download.start;
  // A script's click does not count: only the reader starts a download.
  const start = (event: Event) => event.isTrusted && send({ type: "fetch_store" });
  return [
    h("p", {}, download.cost(bytes, disk)),
    fetch.state === "done" && h("p", { role: "status" }, h("strong", {}, download.done)),
    fetch.state === "paused" && h("p", { role: "status" }, h("strong", {}, download.paused)),
    fetch.state === "failed" &&
      h("p", { class: "error", role: "alert" }, download.failed[fetch.cause]),
    fetch.state === "failed" && h("p", { class: "quiet", lang: "en" }, fetch.detail),
    fetch.state !== "done" && h("div", { class: "row" }, button(label, start, "button primary")),
  ];
}
