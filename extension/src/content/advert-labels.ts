// Tells which links a label such as "Sponsored" belongs to.

import { isBlockTitle, isLabel } from "../search/advert-words.ts";

const EMPHASIS = "em, b, strong, mark";
const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
/** A word here names a link to the engine's page on advertising, or adverts that are no results. */
const BESIDE_RESULTS = "body > header, nav, footer, aside:has(a), [role=menu], textarea";

/** `links` are all that leave the engine, and `titles` those of them that could be results. */
export function labelledAdverts(links: Element[], titles: Element[]): Set<Element> {
  const holders = new Set<Node>(links.flatMap((link) => [...lineOf(link)]));
  const holdsLink = (node: Node) => holders.has(node);
  const titlesIn = (nodes: Node[]) =>
    titles.filter((title) => nodes.some((n) => n.contains(title)));

  /** `isSure` is false for words that are a label only where they head something. */
  function labelled(label: Node, isSure: boolean): Node[] {
    if (holdsLink(label)) return [label];
    const element = label instanceof Element ? label : label.parentElement;
    const beside = element?.closest(BESIDE_RESULTS);
    if (beside && !holdsLink(beside) && !links.some((link) => link.contains(label))) return [];
    const branch = [...lineOf(label)].findLast((node) => !holdsLink(node)) as Node;
    const parent = branch.parentElement;
    if (!parent) return [];
    const siblings: Node[] = [...parent.childNodes];
    const before = siblings.slice(0, siblings.indexOf(branch));
    const after = siblings.slice(before.length + 1);
    const comesFirst = !before.some(holdsLink);
    const isHeading = Boolean(element?.closest(HEADING));
    if (!isSure && !comesFirst && !isHeading) return [];
    if (parent.matches("a, li, article") || titlesIn([parent]).length <= 1) return [parent];
    const left = before.findLast((node) => node instanceof Element);
    if (left && holdsLink(left) && isInline(left) && isInline(branch)) return [left];
    const first = after.findIndex(holdsLink);
    const end = after.findIndex((node, at) => at > first && !holdsLink(node) && isDivider(node));
    const section = end < 0 ? after : after.slice(0, end);
    // A label over all of the results is in a flat list, and belongs to the next one alone.
    const isBlock = (comesFirst || isHeading) && titlesIn(section).length < titles.length;
    return isBlock ? section : after.slice(first, first + 1);
  }

  const blocks = [...labels(links)].flatMap(([label, isSure]) => labelled(label, isSure));
  return new Set(titlesIn(blocks));
}

/** A node and its ancestors. */
function* lineOf(start: Node): Generator<Node> {
  for (let node: Node | null = start; node; node = node.parentNode) yield node;
}

const isInline = (node: Node) =>
  !(node instanceof Element) || getComputedStyle(node).display.startsWith("inline");

/** What ends a section. Rules also stand between the adverts of one block, so they do not. */
const isDivider = (node: Node) =>
  node instanceof Element && (node.matches(HEADING) || node.querySelector(HEADING) !== null);

function* labels(links: Element[]): Generator<[label: Node, isSure: boolean]> {
  for (const element of document.querySelectorAll("[aria-label], a[rel~=sponsored]")) {
    const name = element.ariaLabel ?? "";
    if (element.matches("[rel~=sponsored]") || isLabel(name)) yield [element, true];
    else if (namesBlock(name, element)) yield [element, false];
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const [parent, phrase] = [text.parentElement, phraseFrom(text)];
    const isSure = isLabel(phrase);
    if (parent && (isSure || namesBlock(phrase, parent)) && parent.checkVisibility())
      yield [text, isSure];
  }

  /** A result's title, a related search and the query itself may well be about advertising. */
  function namesBlock(words: string, element: Element): boolean {
    if (!isBlockTitle(words) || document.title.includes(words.trim())) return false;
    const link = element.closest("a");
    return !link || (!links.includes(link) && link.closest(HEADING) !== null);
  }
}

/**
 * The words that start at this text, or none if they start earlier. An engine sets its label in an
 * element of its own, and only emphasises the query's words inside what a page itself says.
 */
function phraseFrom(text: Node): string {
  const runsOn = (node: Node | null): node is Node =>
    node instanceof Text || (node instanceof Element && node.matches(EMPHASIS));
  let node: Node | null = runsOn(text.parentElement) ? text.parentElement : text;
  if (runsOn(node.previousSibling)) return "";
  let phrase = "";
  for (; runsOn(node); node = node.nextSibling) phrase += node.textContent;
  return phrase;
}
