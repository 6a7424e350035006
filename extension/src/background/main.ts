// The background's entry: every listener is added here, at once, so that events can wake it.

import type { Command, FromPage } from "../shared/messages.ts";
import { showDefaultTitle } from "./badge.ts";
import * as copies from "./copies.ts";
import { onChosen } from "./hinting.ts";
import * as navigation from "./navigation.ts";
import { scorePage } from "./scoring.ts";
import { dropCachedSettings } from "./settings.ts";
import { relayToHost } from "./stores.ts";
import { forgetClosedTabs, withOpenTabs, withTab } from "./tabs.ts";
import { attend } from "./visiting.ts";
import { onSignedIn, onWithheld, withoutRequests } from "./withholding.ts";

function inTopFrame<Event>(listener: (event: Event) => void) {
  return (event: Event & { frameId: number }) => {
    if (event.frameId === 0) listener(event);
  };
}

const { webNavigation } = chrome;
// Firefox fires this again after a redirect, so there the page says where it is going.
if (!FIREFOX) webNavigation.onBeforeNavigate.addListener(inTopFrame(navigation.onRequested));
webNavigation.onCommitted.addListener(inTopFrame(navigation.onCommitted));
webNavigation.onHistoryStateUpdated.addListener(inTopFrame(navigation.onHistoryChanged));
webNavigation.onReferenceFragmentUpdated.addListener(inTopFrame(navigation.onHistoryChanged));
// Firefox commits an error page like any other.
if (!FIREFOX) webNavigation.onErrorOccurred.addListener(inTopFrame(navigation.onFailed));
webNavigation.onCreatedNavigationTarget.addListener(navigation.onOpenedFrom);

chrome.tabs.onCreated.addListener(copies.onCreated);
chrome.tabs.onReplaced.addListener(copies.onReplaced);
chrome.tabs.onRemoved.addListener((tabId) => withTab(tabId, () => forgetClosedTabs(tabId)));

chrome.storage.local.onChanged.addListener(async ({ offSites }) => {
  dropCachedSettings();
  showDefaultTitle();
  const { oldValue = [], newValue = [] } = (offSites ?? {}) as Record<string, string[]>;
  const turnedOff = newValue.filter((site) => !oldValue.includes(site));
  await withOpenTabs((tab) => attend(withoutRequests(tab, turnedOff)));
});

showDefaultTitle();

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") chrome.tabs.create({ url: "welcome.html" });
});

async function obey(command: Command): Promise<unknown> {
  switch (command.type) {
    case "ask":
      return navigation.onAsked(command.tabId, command.query);
    case "recheck":
      return withTab(command.tabId, attend);
    case "relay":
      return relayToHost(command.request);
  }
}

async function hear(message: FromPage, tabId: number, documentId?: string): Promise<unknown> {
  switch (message.type) {
    case "text":
      return scorePage(tabId, message);
    case "withheld":
      return onWithheld(tabId, message.visit, message.why);
    case "signed_in":
      return onSignedIn(tabId);
    case "chosen":
      return onChosen(tabId, message.link, message.title);
    case "moved":
      return navigation.onMoved({ tabId, url: message.url, documentId }, message.move);
    case "leaving":
      return navigation.onLeaving({ tabId, url: message.url, documentId }, message.move);
  }
}

// Web pages cannot send here at all. A content script speaks only for its own tab, and only the
// extension's own pages give commands.
chrome.runtime.onMessage.addListener((message, { url, tab, documentId }, reply) => {
  if (url?.startsWith(chrome.runtime.getURL(""))) obey(message).then(reply);
  else if (tab?.id !== undefined) hear(message, tab.id, documentId).then(reply);
  return true;
});
