// A setting that is a list, with a field to add to it and a button to remove each entry.

import type { Locale } from "../locales/locale.ts";
import { fill, h } from "../shared/element.ts";
import { loadSettings, type Settings, saveSettings } from "../shared/settings.ts";
import { readable } from "../shared/unicode-hosts.ts";
import { button } from "../ui/page.ts";

interface Field {
  label: string;
  example: string;
  complaint: string;
  /** The entry as it is kept, or null if it is no good. */
  parse(typed: string): string | null;
}

export function editableList(
  name: "offSites" | "addedEngines",
  settings: Settings,
  say: Locale,
  { label, example, complaint, parse }: Field,
): HTMLElement {
  const list = h("ul", { class: "entries" });
  const error = h("p", { class: "error", role: "alert" });
  const input = h("input", { type: "text", id: name, placeholder: example, autocomplete: "off" });

  async function set(entry: string, present: boolean): Promise<void> {
    const others = (await loadSettings())[name].filter((kept) => kept !== entry);
    await saveSettings({ [name]: present ? [...others, entry] : others });
    input.focus();
  }

  function row(entry: string): HTMLElement {
    const remove = button(say.actions.remove, () => set(entry, false), "link");
    remove.ariaLabel = `${say.actions.remove}: ${readable(entry)}`;
    return h("li", {}, h("span", {}, readable(entry)), remove);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const entry = parse(input.value.trim());
    error.textContent = entry ? "" : complaint;
    input.ariaInvalid = String(!entry);
    if (!entry) return;
    input.value = "";
    set(entry, true);
  }

  fill(list, ...settings[name].map(row));
  // The popup changes the list too.
  chrome.storage.local.onChanged.addListener(async (changes) => {
    if (name in changes) fill(list, ...(await loadSettings())[name].map(row));
  });
  return h(
    "form",
    { class: "stack", name, submit },
    list,
    h("label", { for: name, class: "quiet" }, label),
    h("div", { class: "row" }, input, h("button", { class: "button" }, say.actions.add)),
    error,
  );
}
