// Everything that the extension says, in the reader's language.

import type { Settings } from "../shared/settings.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export type Locale = typeof en;

export function localeFor({ language }: Settings): Locale {
  const wanted = language === "auto" ? chrome.i18n.getUILanguage() : language;
  return wanted.startsWith("ja") ? ja : en;
}
