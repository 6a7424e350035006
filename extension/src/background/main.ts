// The background's entry point. Listeners must be added synchronously for events to wake it.

import type { Command, FromPage } from "../shared/messages.ts";
import { showDefaultTitle } from "./badge.ts";
import { onNotRead, onSignedIn, revokeConsent } from "./consent.ts";
import { processCurrentPage } from "./current-page.ts";
import * as duplicates from "./duplicate-tabs.ts";
import * as navigation from "./navigation.ts";
import { endCheck } from "./running-checks.ts";
import { scorePage, showLeastRelated } from "./score-page.ts";
import { onSearchCommand, onSearchPageMessage } from "./search-requests.ts";
import { dropCachedSettings } from "./settings-cache.ts";
import { relayToHost } from "./store-requests.ts";
import { forgetClosedTabs, withOpenTabs, withTab } from "./tab-state.ts";

function inTopFrame<Event>(listener: (event: Event) => void) {
  return (event: Event & { frameId: number }) => {
    if (event.frameId === 0) listener(event);
  };
}

const { webNavigation } = chrome;
// Firefox fires this again after a redirect, so there the content script reports the address.
if (!FIREFOX) webNavigation.onBeforeNavigate.addListener(inTopFrame(navigation.onRequested));
webNavigation.onCommitted.addListener(inTopFrame(navigation.onCommitted));
webNavigation.onHistoryStateUpdated.addListener(inTopFrame(navigation.onHistoryChanged));
webNavigation.onReferenceFragmentUpdated.addListener(inTopFrame(navigation.onHistoryChanged));
// Firefox commits an error page like any other.
if (!FIREFOX) webNavigation.onErrorOccurred.addListener(inTopFrame(navigation.onFailed));
webNavigation.onCreatedNavigationTarget.addListener(navigation.onOpenedFrom);

chrome.tabs.onCreated.addListener(duplicates.onCreated);
chrome.tabs.onReplaced.addListener(duplicates.onReplaced);
chrome.tabs.onRemoved.addListener((tabId) => {
  endCheck(tabId);
  withTab(tabId, () => forgetClosedTabs(tabId));
});

chrome.storage.local.onChanged.addListener(async (changes) => {
  dropCachedSettings();
  // Folding the card is no reason to read every open page again.
  if (Object.keys(changes).join() === "keyTermsOpen") return;
  showDefaultTitle();
  const { oldValue = [], newValue = [] } = (changes.offSites ?? {}) as Record<string, string[]>;
  const turnedOff = newValue.filter((site) => !oldValue.includes(site));
  await withOpenTabs((tab) => processCurrentPage(revokeConsent(tab, turnedOff)));
});

showDefaultTitle();

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") chrome.tabs.create({ url: "welcome.html" });
});

async function onCommand(command: Command): Promise<unknown> {
  switch (command.type) {
    case "ask":
      return navigation.onAsked(command.tabId, command.query);
    case "recheck":
      return withTab(command.tabId, processCurrentPage);
    case "least_related":
      return showLeastRelated(command.tabId, command.shown);
    case "relay":
      return relayToHost(command.request);
    default:
      return onSearchCommand(command);
  }
}

async function onPageMessage(
  message: FromPage,
  tabId: number,
  documentId?: string,
): Promise<unknown> {
  switch (message.type) {
    case "text":
      return scorePage(tabId, message);
    case "withheld":
      return onNotRead(tabId, message.visit, message.why);
    case "signed_in":
      return onSignedIn(tabId);
    case "moved":
      return navigation.onMoved({ tabId, url: message.url, documentId }, message.move);
    case "leaving":
      return navigation.onLeaving({ tabId, url: message.url, documentId }, message.move);
    default:
      return onSearchPageMessage(message, tabId, documentId);
  }
}

// Web pages cannot send here at all. A content script speaks only for its own tab, and only the
// extension's own pages give commands.
chrome.runtime.onMessage.addListener((message, { url, tab, documentId }, reply) => {
  if (url?.startsWith(chrome.runtime.getURL(""))) onCommand(message).then(reply);
  else if (tab?.id !== undefined) onPageMessage(message, tab.id, documentId).then(reply);
  return true;
});
