// A language's stores: the one in use, the download of a new one, and the way back to an earlier one.

import type { Locale } from "../locales/locale.ts";
import { fill, h } from "../shared/element.ts";
import { relay, type StoreRequest } from "../shared/messages.ts";
import type { Language, Stores } from "../shared/protocol.ts";
import { isRunning } from "../shared/stores.ts";
import { hostStatus } from "../ui/host-status.ts";
import { isAboutStore, notice, troubleNotice } from "../ui/notices.ts";
import { pairs } from "../ui/page.ts";
import { day, size } from "./amounts.ts";
import { fetchView, showProgress } from "./fetch.ts";
import { otherStoresView } from "./other-stores.ts";

const LOOK_EVERY_MS = 500;

export function storeView(language: Language, say: Locale): HTMLElement {
  const status = h("div", { class: "stack" }, h("p", {}, say.welcome.connecting));
  const controls = h("div", { class: "stack", tabindex: -1 });
  const view = h("div", { class: "store stack" }, status, controls);
  let shown: Stores | undefined;
  let nextLook: ReturnType<typeof setTimeout> | undefined;

  async function send(request: StoreRequest): Promise<void> {
    const answer = await relay({ ...request, language });
    clearTimeout(nextLook);
    if (answer.type === "trouble") {
      fill(status);
      return fill(controls, troubleNotice(answer.trouble, say, drawAfresh));
    }
    const before = shown;
    shown = answer;
    // A change of the interface's language draws a new view, and leaves this one behind.
    if (isRunning(answer.fetch)) {
      nextLook = setTimeout(() => view.isConnected && look(), LOOK_EVERY_MS);
    }
    const isNewStore = before?.current !== answer.current;
    if (isNewStore || before?.fetch.state !== answer.fetch.state) drawControls(answer);
    showProgress(controls, answer.fetch, say);
    if (isNewStore) fill(status, await statusView(language, say, drawAfresh));
  }

  function drawControls(stores: Stores): void {
    const hadFocus = controls.contains(document.activeElement);
    fill(controls, fetchView(stores, language, say, send), otherStoresView(stores, say, send));
    if (hadFocus) controls.focus({ preventScroll: true });
  }

  function look(): Promise<void> {
    return send({ type: "list_stores" });
  }

  function drawAfresh(): Promise<void> {
    shown = undefined;
    return look();
  }

  look();
  return view;
}

async function statusView(
  language: Language,
  say: Locale,
  retry: () => unknown,
): Promise<HTMLElement | null> {
  const status = await hostStatus(language);
  if ("code" in status) {
    if (!isAboutStore(status)) return troubleNotice(status, say, retry);
    return notice({ title: say.trouble[status.code].title, body: say.stores.mend });
  }
  const { store, version } = status;
  const { language: locale, options: words } = say;
  return pairs([
    [words.documents, store.documents.toLocaleString(locale)],
    [words.nouns, store.nouns.toLocaleString(locale)],
    [words.size, size(store.bytes, locale)],
    [words.built, day(store.built_at, locale)],
    [words.sources, store.starter_only ? say.stores.starter : store.sources.join(", ")],
    [words.path, store.path],
    [words.version, version],
  ]);
}
