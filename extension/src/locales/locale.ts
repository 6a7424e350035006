// Everything that the extension says, in the reader's language.

import { LANGUAGES, type Language } from "../shared/protocol.ts";
import type { Settings } from "../shared/settings.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export type Locale = typeof en;

export const LOCALES: Record<Language, Locale> = { ja, en };

export function localeFor({ language }: Settings): Locale {
  const wanted = language === "auto" ? chrome.i18n.getUILanguage() : language;
  return LOCALES[LANGUAGES.find((one) => wanted.startsWith(one)) ?? "en"];
}
