// Changes an element's children without touching those that stay.

import type { Child } from "../shared/element.ts";

/** A node that is taken out and put back loses the focus, and a click that has begun on it. */
export function redraw(parent: Element, children: Child[]): void {
  const nodes = children.flatMap((child): Node[] | Node =>
    !child ? [] : typeof child === "string" ? new Text(child) : child,
  );
  for (const old of [...parent.childNodes]) if (!nodes.includes(old)) old.remove();
  for (const [index, node] of nodes.entries()) {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  }
}
