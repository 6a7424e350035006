// The content script's entry. It does nothing until the background gives it an order.

import type { ContentScope, Order, ToPage } from "../shared/messages.ts";
import { noteActs } from "./acts.ts";
import { requestCheck } from "./card.ts";
import { reportChoices } from "./choices.ts";
import { reportLeaving, reportMoves } from "./moves.ts";
import { parsed } from "./parsed.ts";
import { Reading } from "./reading.ts";
import { reveal } from "./reveal.ts";
import { showOnSearchPage } from "./search-page.ts";

async function obey(order: Order, reading: Reading): Promise<void> {
  if (order.type === "list_results") return parsed().then(requestCheck);
  if (order.type === "search") reportChoices();
  if (order.type === "read") reading.start(order);
  else reading.stop();
  // Its card and markers follow, and the old ones stay until then.
  if (order.type === "search") return;
  await parsed();
  if (order.type === "show") showOnSearchPage(order.card, order.markers);
  else showOnSearchPage();
}

// The script is injected again with every order.
const scope = globalThis as ContentScope;
if (!scope.mayutsuba) {
  const reading = new Reading();
  scope.mayutsuba = (order) => obey(order, reading);
  chrome.runtime.onMessage.addListener((order: ToPage, _, reply) => {
    if (order.type === "reveal") reply(reveal(reading.rangesAt(order.place), order.cover));
    else if (order.type === "score_again") reading.scoreAgain();
    else obey(order, reading);
  });
  noteActs();
  reportMoves(reading);
  reportLeaving();
  if (scope.firstOrder) obey(scope.firstOrder, reading);
}
