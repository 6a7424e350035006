// Sets a CSS highlight wherever its ranges are: in the page, its frames and its shadow roots.

import { type View, viewOf } from "./frames.ts";
import styles from "./page.css" with { type: "text" };
import type { Root } from "./roots.ts";

/** Each frame has its own registry, which its old ranges lead back to. */
const rangesByName = new Map<string, Range[]>();
/** The background gives the page itself its styles. */
const styled = new WeakSet<Node>([document]);

export function highlight(name: string, ranges: Range[]): void {
  for (const view of new Set(rangesByName.get(name)?.map(viewOf)))
    view?.CSS.highlights.delete(name);
  rangesByName.set(name, ranges);
  for (const [view, shown] of Map.groupBy(ranges, viewOf)) {
    if (!view) continue;
    for (const range of shown) style(range.startContainer.getRootNode() as Root, view);
    view.CSS.highlights.set(name, new view.Highlight(...shown));
  }
}

/** An adopted sheet leaves the markup alone. */
function style(root: Root, view: View): void {
  if (styled.has(root) || !root.isConnected) return;
  styled.add(root);
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets.push(sheet);
}
