// Looks through a page together with its components' open shadow roots.

import { someInSlices } from "./slices.ts";

export type Root = Document | ShadowRoot;

/** No selector finds shadow roots, so every element is looked at. */
export async function openRoots(): Promise<Root[]> {
  const roots: Root[] = [document];
  for (const root of roots) {
    await someInSlices(root.querySelectorAll("*"), ({ shadowRoot }) => {
      if (shadowRoot instanceof ShadowRoot) roots.push(shadowRoot);
      return false;
    });
  }
  return roots;
}

export function findAll<Found extends Element>(roots: Root[], selector: string): Found[] {
  return roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]);
}

/** The element and those around it, innermost first, across shadow roots. */
export function lineage(element: Element): Element[] {
  const elements: Element[] = [];
  let node: Node | null = element;
  while (node) {
    if (node instanceof Element) elements.push(node);
    node = node instanceof ShadowRoot ? node.host : node.parentNode;
  }
  return elements;
}
