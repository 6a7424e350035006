// How to put the button on the toolbar, with a drawing of one.

import type { Locale } from "../locales/locale.ts";
import { h, svg } from "../shared/element.ts";
import { logo } from "../ui/page.ts";

const PUZZLE = "M4 7h5a3 3 0 1 1 4 0h5v5a3 3 0 1 1 0 4v5H4v-5a2.2 2.2 0 1 0 0-4z";
const PIN = "M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7";
const GEAR =
  "M12 6a6 6 0 1 0 0 12a6 6 0 0 0 0-12M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2 2M16.4 16.4l2 2M5.6 18.4l2-2M16.4 7.6l2-2";

export function pinningView({ name, welcome: words }: Locale): HTMLElement {
  const icon = (d: string) => svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d }));
  const drawing = h(
    "div",
    { class: "toolbar", "aria-hidden": "true" },
    h("span", {}, icon(PUZZLE)),
    "→",
    h("span", {}, logo(22), name, icon(FIREFOX ? GEAR : PIN)),
    "→",
    h("span", {}, logo(26)),
  );
  const advice = h("p", { "aria-live": "polite" });
  const update = async () => {
    const { isOnToolbar } = await chrome.action.getUserSettings();
    drawing.classList.toggle("done", isOnToolbar);
    advice.textContent = isOnToolbar ? words.pinned : FIREFOX ? words.pinHowFirefox : words.pinHow;
  };
  chrome.action.onUserSettingsChanged.addListener(update);
  update();
  return h("div", { id: "pinning", class: "stack" }, advice, drawing);
}
