// The content script's entry. It does nothing until the background gives it an order.

import { type ContentScope, type Order, type ToPage, tellBackground } from "../shared/messages.ts";
import { requestCheck } from "./card.ts";
import { reportChoices } from "./choices.ts";
import { reportLeaving, reportMoves } from "./moves.ts";
import { parsed } from "./parsed.ts";
import { Reading } from "./reading.ts";
import { reveal } from "./reveal.ts";
import { showOnSearchPage } from "./search-page.ts";
import { signInWatch } from "./sign-in.ts";

let reading: Reading | undefined;
const watchSignIn = signInWatch(() => reading && onSignIn(reading));

async function obey(order: Order): Promise<void> {
  if (order.type === "list_results") return parsed().then(requestCheck);
  if (order.type === "search") reportChoices();
  const previous = reading;
  previous?.stop();
  reading = order.type === "read" ? new Reading(order, previous, watchSignIn) : undefined;
  // Its card and markers follow, and the old ones stay until then.
  if (order.type === "search") return;
  await parsed();
  if (order.type === "show") showOnSearchPage(order.card, order.markers);
  else showOnSearchPage();
}

function onSignIn(ended: Reading): void {
  ended.stop();
  tellBackground({ type: "signed_in" });
}

// The script is injected again with every order.
const scope = globalThis as ContentScope;
if (!scope.mayutsuba) {
  scope.mayutsuba = obey;
  chrome.runtime.onMessage.addListener((order: ToPage, _, reply) => {
    if (order.type === "reveal") reply(reveal(reading?.rangesAt(order.place) ?? [], order.cover));
    else obey(order);
  });
  reportMoves(() => reading);
  watchSignIn(window);
  reportLeaving();
  if (scope.firstOrder) obey(scope.firstOrder);
}
