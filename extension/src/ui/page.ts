// How each of the extension's own pages starts.

import { type Locale, localeFor } from "../locales/locale.ts";
import { h } from "../shared/element.ts";
import { loadSettings, type Settings } from "../shared/settings.ts";

export async function openPage(title: (say: Locale) => string): Promise<[Locale, Settings]> {
  const settings = await loadSettings();
  const say = localeFor(settings);
  document.documentElement.lang = say.language;
  document.title = title(say);
  return [say, settings];
}

export function logo(size: number): HTMLElement {
  return h("img", { src: "icons/icon.svg", alt: "", width: size, height: size });
}

export function button(
  label: string,
  click: (event: Event) => unknown,
  look = "button",
): HTMLElement {
  return h("button", { type: "button", class: look, click }, label);
}

/** A list of names and values, without the rows that have no value. */
export function pairs(rows: [string, string | null | undefined][]): HTMLElement | null {
  const cells = rows.flatMap(([name, value]) =>
    value ? [h("dt", {}, name), h("dd", {}, value)] : [],
  );
  return cells.length > 0 ? h("dl", { class: "pairs" }, ...cells) : null;
}
