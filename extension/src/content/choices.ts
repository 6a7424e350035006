// Notes which result the reader chooses, since an engine's link to it may never be the same again.

import { hidesDestination } from "../search/destination.ts";
import { tellBackground } from "../shared/messages.ts";
import { linkDescriber } from "./results.ts";

/** Engines rewrite a link as the button goes down, and these events come after that. */
export function reportChoices(): void {
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, onChoice, true);
}

function onChoice({ target }: Event): void {
  const link = target instanceof Element && target.closest("a[href]");
  if (link instanceof HTMLAnchorElement && hidesDestination(link.href, location.href))
    tellBackground({ type: "chosen", link: linkDescriber()(link) });
}
