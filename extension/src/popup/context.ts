// What every part of the popup is given.

import type { Locale } from "../locales/locale.ts";
import type { Settings } from "../shared/settings.ts";

export interface Context {
  say: Locale;
  settings: Settings;
  tabId: number;
  /** Null unless the tab shows a web page. */
  url: string | null;
  /** The topic that the outcome is for, whatever has been typed since. */
  query: string;
  engine: string | null;
  /** Checks the page against the topic in the field, at the reader's own wish. */
  ask(): void;
  /** Does again what was done when the page opened. */
  recheck(): void;
}
