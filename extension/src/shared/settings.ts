// The reader's own settings: the only thing that the extension writes to disk.

import { isUnder } from "./address.ts";
import type { Language } from "./protocol.ts";

export interface Settings {
  underlines: boolean;
  /** The card and the markers on search pages. */
  searchHints: boolean;
  /** The card's key terms were left unfolded. */
  keyTermsOpen: boolean;
  language: "auto" | Language;
  /** Host names. Each covers its subdomains. */
  offSites: string[];
  /** Names of built-in engines. */
  offEngines: string[];
  /** Addresses with %s in place of the query. */
  addedEngines: string[];
}

export const DEFAULTS: Settings = {
  underlines: true,
  searchHints: true,
  keyTermsOpen: false,
  language: "auto",
  offSites: [],
  offEngines: [],
  addedEngines: [],
};

export async function loadSettings(): Promise<Settings> {
  return { ...DEFAULTS, ...(await chrome.storage.local.get<Partial<Settings>>(null)) };
}

export function saveSettings(change: Partial<Settings>): Promise<void> {
  return chrome.storage.local.set(change);
}

export function isOff(settings: Pick<Settings, "offSites">, url: string): boolean {
  return settings.offSites.some((site) => isUnder(site, url));
}
