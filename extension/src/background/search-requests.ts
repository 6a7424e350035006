// What a search page, or its popup, asks of the background.

import type { FromSearchPage, SearchCommand } from "../shared/search-messages.ts";
import { askForResults, checkResults } from "./check-results.ts";
import { openResult } from "./navigation.ts";
import { onResultClicked } from "./search-page.ts";

export function onSearchCommand(command: SearchCommand): unknown {
  switch (command.type) {
    case "list_results":
      return askForResults(command.tabId);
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
      return onResultClicked(tabId, message.link, message.title);
    case "check_results":
      // Not awaited, since the page may be gone before the check is over.
      return void checkResults(tabId, documentId, message.links);
  }
}
