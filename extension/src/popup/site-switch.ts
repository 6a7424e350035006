// The buttons that turn the extension off for the page's site, and on again.

import { isUnder, siteOf } from "../shared/address.ts";
import { type Child, h } from "../shared/element.ts";
import { isOff, saveSettings } from "../shared/settings.ts";
import { readable } from "../shared/unicode-hosts.ts";
import { button } from "../ui/page.ts";
import type { Context } from "./context.ts";

export function turnOffButton({ say, settings, url }: Context): Child {
  if (!url || isOff(settings, url)) return null;
  const site = siteOf(url);
  const click = () => saveSettings({ offSites: [...settings.offSites, site] });
  const [before, after] = say.actions.turnOff;
  const name = h("span", {}, readable(site));
  return h("button", { type: "button", class: "link site", click }, before, name, after);
}

/** An entry covers its subdomains, so the button names it where it is wider than this site. */
export function turnOnButton({ say, settings, url }: Context): Child {
  if (!url) return null;
  const covering = settings.offSites.filter((site) => isUnder(site, url));
  const offSites = settings.offSites.filter((site) => !covering.includes(site));
  const [widest] = covering.sort((one, other) => one.length - other.length);
  const isWider = widest !== undefined && widest !== siteOf(url);
  const label = isWider ? say.actions.turnOnAll(readable(widest)) : say.actions.turnOn;
  return button(label, () => saveSettings({ offSites }));
}
