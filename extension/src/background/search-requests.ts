// What a search page, or its popup, asks of the background.

import type { FromSearchPage, SearchCommand } from "../shared/search-messages.ts";
import { askForResults, checkResults, stopCheck } from "./check-results.ts";
import { openResult } from "./navigation.ts";
import { onListed, onResultClicked } from "./search-page.ts";

export function onSearchCommand(command: SearchCommand): unknown {
  switch (command.type) {
    case "list_results":
      return askForResults(command.tabId);
    case "stop_check":
      return stopCheck(command.tabId);
    case "open_result":
      return openResult(command.tabId, command.url);
  }
}

export function onSearchPageMessage(
  message: FromSearchPage,
  tabId: number,
  documentId?: string,
): unknown {
  switch (message.type) {
    case "chosen":
      return onResultClicked(tabId, message.link);
    case "listed":
      return onListed(tabId, documentId, message.listing);
    case "stop_clicked":
      return stopCheck(tabId);
    case "check_results":
      // Not awaited, since the page may be gone before the check is over.
      return void checkResults(tabId, documentId, message.links);
  }
}
