// The options page. Each change is saved at once, and open tabs follow it.

import { LOCALES, type Locale } from "../locales/locale.ts";
import { engineFrom } from "../search/added-engines.ts";
import { ENGINES } from "../search/engines.ts";
import { siteFrom } from "../shared/address.ts";
import { type Child, fill, h } from "../shared/element.ts";
import { LANGUAGES, type Language } from "../shared/protocol.ts";
import { loadSettings, type Settings, saveSettings } from "../shared/settings.ts";
import { logo, openPage } from "../ui/page.ts";
import { editableList } from "./editable-list.ts";
import { storeView } from "./store.ts";

function section(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "stack" }, h("h2", {}, title), ...content);
}

function checkbox(name: string, label: string, checked: boolean, save: (on: boolean) => unknown) {
  const box = h("input", { type: "checkbox", name, checked });
  box.addEventListener("change", () => save(box.checked));
  return h("label", { class: "choice" }, box, label);
}

function languageChoice({ options: words }: Locale, settings: Settings): HTMLElement {
  const choice = (value: Settings["language"], name: string) =>
    h("option", { value, selected: value === settings.language }, name);
  const choices = [
    choice("auto", words.browserLanguage),
    ...LANGUAGES.map((one) => choice(one, LOCALES[one].languages[one])),
  ];
  const change = async () => {
    await saveSettings({ language: select.value as Settings["language"] });
    await draw();
    document.querySelector("select")?.focus();
  };
  const select = h("select", { change }, ...choices);
  return h("label", { class: "row" }, words.language, select);
}

function storeSection(language: Language, say: Locale): HTMLElement {
  const note = h("p", { class: "quiet" }, say.options.storeNote);
  const made = section(say.options.store(language), note, storeView(language, say));
  made.id = `store-${language}`;
  return made;
}

async function switchEngine(name: string, on: boolean): Promise<void> {
  const others = (await loadSettings()).offEngines.filter((off) => off !== name);
  await saveSettings({ offEngines: on ? others : [...others, name] });
}

async function draw(): Promise<void> {
  const [say, settings] = await openPage((words) => `${words.name} – ${words.settings}`);
  const words = say.options;
  const switches = (["underlines", "searchHints"] as const).map((name) =>
    checkbox(name, words[name], settings[name], (on) => saveSettings({ [name]: on })),
  );
  const engines = ENGINES.map(({ name }) =>
    checkbox(name, name, !settings.offEngines.includes(name), (on) => switchEngine(name, on)),
  );
  const languages = [...new Set([say.language, ...LANGUAGES])];
  const main = h(
    "main",
    {},
    h("h1", {}, logo(40), say.settings),
    section(words.display, ...switches, languageChoice(say, settings)),
    section(
      words.offSites,
      h("p", { class: "quiet" }, words.offSitesNote),
      editableList("offSites", settings, say, {
        label: words.site,
        example: "example.com",
        complaint: words.badSite,
        parse: siteFrom,
      }),
    ),
    section(
      words.engines,
      h("div", { class: "engines" }, ...engines),
      editableList("addedEngines", settings, say, {
        label: words.engine,
        example: "https://example.org/search?q=%s",
        complaint: words.badEngine,
        parse: engineFrom,
      }),
    ),
    ...languages.map((language) => storeSection(language, say)),
    h("p", {}, h("a", { href: "welcome.html" }, words.guide)),
  );
  fill(document.body, main);
}

// The popup leads to a store. Its section is tall at once, so that it can reach the top before it is filled.
draw().then(() => {
  const section = document.getElementById(location.hash.slice(1));
  if (!section) return;
  section.style.minHeight = "80vh";
  section.scrollIntoView();
});
