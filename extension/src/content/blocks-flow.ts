// How an element takes part in the page's text, and what the reader sees inside it.

import rules from "../../../host/src/page/html/rules.json" with { type: "json" };
import { type Folds, namesOf } from "./blocks-folds.ts";
import { framedPage } from "./frames.ts";
import { isElement, isText } from "./roots.ts";

/** An inline element leaves the block around it whole. */
export type Flow = "unread" | "inline" | "container";

const INLINE = new Set(rules.inline);
const UNREAD = new Set(rules.unread);
const ADVERT_NAMES = new RegExp(rules.advertNames, "i");

export function flowOf(element: Element, folds: Folds): Flow {
  if (isUnread(element) || (isHidden(element) && !folds.canUnfold(element))) return "unread";
  const tag = element.localName;
  const isCustom = tag.includes("-");
  if ((tag === "span" || tag === "ins") && ADVERT_NAMES.test(namesOf(element))) return "container";
  if (INLINE.has(tag)) return "inline";
  if ((tag === "button" || isCustom) && isInRunningText(element)) return "inline";
  if (tag === "div" && (element as HTMLElement).style?.display.startsWith("inline"))
    return "inline";
  return (tag === "div" || isCustom) && isOneOfSplitLetters(element) ? "inline" : "container";
}

/** In the order shown: a frame's page, an open shadow root, what fills a slot, or its children. */
export function* shownChildren(element: Element): Generator<Node> {
  const assigned = element.localName === "slot" && (element as HTMLSlotElement).assignedNodes?.();
  if (assigned && assigned.length > 0) return yield* assigned;
  const parent = framedPage(element) ?? element.shadowRoot ?? element;
  for (let child = parent.firstChild; child; child = child.nextSibling) yield child;
}

function isUnread(element: Element): boolean {
  if (framedPage(element)) return element.clientWidth <= 1 || element.clientHeight <= 1;
  return UNREAD.has(element.localName) || (element as HTMLElement).isContentEditable === true;
}

function isHidden(element: Element): boolean {
  // A page that hides all of itself does so until its scripts have run.
  if (element.localName === "html" || element.localName === "body") return false;
  const { display, visibility } = getComputedStyle(element);
  // All that is in a folded panel inherits its visibility.
  const parent = element.parentElement;
  const isInherited = () => parent && getComputedStyle(parent).visibility === "hidden";
  return display === "none" || (visibility === "hidden" && !isInherited());
}

function isInRunningText(element: Element): boolean {
  const isPhrase = (node: Node | null) =>
    node && (isElement(node) ? INLINE.has(node.localName) && node.hasChildNodes() : isText(node));
  return [...neighbours(element), element.parentNode].some(isPhrase);
}

/** Animations give each letter an element of its own. */
function isOneOfSplitLetters(element: Element): boolean {
  const holdsOneLetter = ({ firstChild, lastChild }: Node) =>
    firstChild !== null &&
    firstChild === lastChild &&
    isText(firstChild) &&
    /^.?$/su.test(firstChild.data.trim());
  return holdsOneLetter(element) && neighbours(element).some(holdsOneLetter);
}

/** The nearest element or written text on each side. */
function neighbours(element: Element): Node[] {
  return (["previousSibling", "nextSibling"] as const).flatMap((side) => {
    let node = element[side];
    while (node && !isElement(node) && !(isText(node) && /\S/.test(node.data))) node = node[side];
    return node ?? [];
  });
}
