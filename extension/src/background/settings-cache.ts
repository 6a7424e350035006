// Caches the settings, since every navigation needs them.

import { loadSettings, type Settings } from "../shared/settings.ts";

let cached: Promise<Settings> | undefined;

export function currentSettings(): Promise<Settings> {
  cached ??= loadSettings();
  return cached;
}

export function dropCachedSettings(): void {
  cached = undefined;
}
