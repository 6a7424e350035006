// The stores that are kept but not in use, each with a button that goes back to it.

import type { Locale } from "../locales/locale.ts";
import { h } from "../shared/element.ts";
import type { SendStoreRequest } from "../shared/messages.ts";
import type { ListedStore, Stores } from "../shared/protocol.ts";
import { button } from "../ui/page.ts";
import { day, size } from "./amounts.ts";

const STARTER = "starter";

export function otherStoresView({ own, current }: Stores, say: Locale, send: SendStoreRequest) {
  const { stores: words, language } = say;

  function row(name: string, label: string, isUsable: boolean): HTMLElement {
    const use = button(words.use, () => send({ type: "use_store", name }), "link");
    use.ariaLabel = `${words.use}: ${label}`;
    return h("li", {}, h("span", {}, label), isUsable && use);
  }

  function ownRow({ name, bytes, built_at: built, sources }: ListedStore): HTMLElement {
    const what = built === null ? [words.unusable] : [day(built, language), ...sources.slice(0, 2)];
    return row(name, [...what, size(bytes, language)].join(" · "), built !== null);
  }

  const rows = own.filter(({ name }) => name !== current).map(ownRow);
  if (current !== STARTER) rows.push(row(STARTER, words.starter, true));
  if (rows.length === 0) return null;
  const list = h("ul", { class: "entries" }, ...rows);
  return h("div", { class: "other-stores stack" }, h("h3", {}, words.others), list);
}
