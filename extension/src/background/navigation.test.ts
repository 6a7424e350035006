// Links between private and ordinary windows, which no driver can open in Chromium.

import { expect, test, vi } from "vitest";
import { onOpenedFrom } from "./navigation.ts";
import { newTab, saveTab, withTab } from "./tab-state.ts";

const PRIVATE_TABS = [2, 4];
const session = {};
vi.stubGlobal("chrome", {
  tabs: { get: async (id) => ({ incognito: PRIVATE_TABS.includes(id) }) },
  storage: {
    session: { get: async () => session, set: async (more) => Object.assign(session, more) },
  },
});

test.each([
  ["an ordinary tab to a private one", 1, 2, undefined],
  ["a private tab to an ordinary one", 2, 3, undefined],
  ["a private tab to another", 2, 4, "地震"],
  ["an ordinary tab to another", 1, 5, "地震"],
])("from %s (%i to %i), the query that passes is %s", async (_, sourceTabId, tabId, query) => {
  saveTab({ ...newTab(sourceTabId), visits: [{ trail: { query: "地震" } }] });
  onOpenedFrom({ sourceTabId, tabId, url: "https://a.example/" });
  expect(await withTab(tabId, async (tab) => tab.visits[0].trail.query)).toBe(query);
});
