// The store's status, as the host reports it.

import { fill, h } from "../shared/element.ts";
import { hostStatus } from "../ui/host-status.ts";
import { fetchAdvice, troubleNotice } from "../ui/notices.ts";
import { pairs } from "../ui/page.ts";
import type { Wording } from "../wording/wording.ts";

export function storeView(say: Wording): HTMLElement {
  const view = h("div", { id: "store", class: "stack" });
  const { language, options: words } = say;

  async function draw(): Promise<void> {
    fill(view, h("p", {}, say.welcome.connecting));
    const status = await hostStatus();
    if ("code" in status) return fill(view, troubleNotice(status, say, draw));
    const { store, version } = status;
    const megabytes = (store.bytes / 1e6).toLocaleString(language, { maximumFractionDigits: 1 });
    const built = new Date(store.built_at * 1000);
    fill(
      view,
      pairs([
        [words.documents, store.documents.toLocaleString(language)],
        [words.nouns, store.nouns.toLocaleString(language)],
        [words.size, `${megabytes} MB`],
        [words.built, built.toLocaleDateString(language, { dateStyle: "long" })],
        [words.sources, store.sources.join(", ")],
        [words.path, store.path],
        [words.version, version],
      ]),
      ...(store.starter_only ? fetchAdvice(store.program, say) : []),
    );
  }

  draw();
  return view;
}
