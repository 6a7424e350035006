// A place for the extension's own text in a page, which the page can neither read nor restyle.

import { h } from "../shared/element.ts";
import styles from "./overlay.shadow.css";

export function overlay(
  name: "hover" | "key-terms" | "marker" | "waiting",
  content: Element,
): HTMLElement {
  // A span, since a page could define a custom element and reach its shadow root.
  const host = h("span", { "data-mayutsuba": name });
  host.attachShadow({ mode: "closed" }).append(h("style", {}, styles), content);
  return host;
}
