// Each browser's manifest. docs/extension.md explains every permission.

import { readFileSync } from "node:fs";

const json = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const identity = json("identity.json");
const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/${size}.png`]));

const shared = {
  manifest_version: 3,
  name: "__MSG_name__",
  description: "__MSG_description__",
  version: json("package.json").version,
  default_locale: "en",
  icons,
  action: { default_icon: icons, default_popup: "popup.html" },
  options_ui: { page: "options.html", open_in_tab: true },
  commands: { _execute_action: { suggested_key: { default: "Alt+Shift+M" } } },
  permissions: ["nativeMessaging", "scripting", "search", "storage", "webNavigation", "webRequest"],
  host_permissions: ["http://*/*", "https://*/*"],
  // Only a check of search results makes requests. Nothing that it fetches can be loaded or run.
  content_security_policy: { extension_pages: "default-src 'self'; connect-src http: https:" },
};

export const manifests = {
  chromium: {
    ...shared,
    key: identity.chromiumKey,
    minimum_chrome_version: "135",
    background: { service_worker: "background.js" },
  },
  firefox: {
    ...shared,
    action: { ...shared.action, default_area: "navbar" },
    background: { scripts: ["background.js"] },
    browser_specific_settings: {
      gecko: {
        id: identity.firefoxId,
        strict_min_version: "153.0",
        // Mozilla counts what goes to a native host as leaving the browser.
        data_collection_permissions: { required: ["searchTerms", "websiteContent"] },
      },
    },
  },
};

/** What the browser itself shows of the extension, by language. */
export const listings = {
  en: {
    name: "mayutsuba",
    description:
      "Points out sales talk, big claims and off-topic text in English and Japanese search results. Scores on your own computer.",
  },
  ja: {
    name: "眉唾 mayutsuba",
    description:
      "検索して開いた日本語と英語のページの言葉づかいから、売り込み、言いすぎ、話題とのずれを知らせます。採点はパソコンの中で行い、検索結果の取得はボタンを押したときだけ行います。",
  },
};
