// Looks through a page together with its frames and its components' open shadow roots.

import { framedPage, viewOf } from "./frames.ts";
import { someInSlices } from "./slices.ts";

export type Root = Document | ShadowRoot;

// A frame has classes of its own, so `instanceof` does not know its nodes.
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

const isShadowRoot = (node: Node): node is ShadowRoot =>
  node.nodeType === Node.DOCUMENT_FRAGMENT_NODE;

/** No selector finds shadow roots, so every element is looked at. */
export async function openRoots(): Promise<Root[]> {
  const roots: Root[] = [document];
  for (const root of roots) {
    await someInSlices(root.querySelectorAll("*"), (element) => {
      const inner = framedPage(element) ?? element.shadowRoot;
      // A form's field named `shadowRoot` stands in for the property.
      if (inner && !isElement(inner)) roots.push(inner);
      return false;
    });
  }
  return roots;
}

export function findAll<Found extends Element>(roots: Root[], selector: string): Found[] {
  return roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]);
}

/** The element and those around it, innermost first, across shadow roots and frames. */
export function lineage(element: Element): Element[] {
  const elements: Element[] = [];
  let node: Node | null = element;
  while (node) {
    if (isElement(node)) elements.push(node);
    if (node.nodeType === Node.DOCUMENT_NODE) node = viewOf(node)?.frameElement ?? null;
    else node = isShadowRoot(node) ? node.host : node.parentNode;
  }
  return elements;
}
