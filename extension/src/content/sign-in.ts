// The signs that a page asks the reader to sign in. What a field holds is never looked at.

import { cue } from "../language/index.ts";
import type { PageText } from "./blocks.ts";
import { inTopWindow } from "./frames.ts";
import { hasProse, longestOf, proseWeight } from "./prose.ts";
import { findAll, isElement, lineage, type Root } from "./roots.ts";

const DECLARED = "[type=password], [autocomplete~=username], [autocomplete$=-password]";
const USERNAME = /^(user[-_]?(name|id|login)|log[-_]?in([-_]?(id|name|fmt))?|identifier)$/i;
const SIGN_IN = cue("signIn");
const SIGN_IN_TITLE = cue("signInTitle");
const SIGN_IN_ADDRESS =
  /[/#](\w+[-_])?((log|sign)[-_]?(in|on)|sso|saml2?|o?auth2?|authorize)(\.\w+)?([/?;]|$)/i;
const CLOSING = cue("closing", (words) => `^[×✕✖x]$|${words}`);
/** A weight of prose. A sign-in page has its notices and its help, and an article has more. */
const LITTLE_ELSE = 800;
const BUTTON = "button, [type=submit], [type=image], [type=button], [role=button]";
/** How many elements out from a field its button may be. */
const BOX_DEPTH = 7;
const MARGIN = `aside, nav, header, footer, [role=complementary], [role=navigation], [role=banner],
  [role=contentinfo]`;
const MARGIN_NAME = /(\b|_)(side(bar|menu)?|header|footer|comments?(form)?)(\b|_|\d)/i;

/** What asks the reader to sign in: fields, headings, or the whole page by its title or address. */
export function signInRequest(text: PageText, roots: Root[]): Element[] {
  const { blocks, homes } = text;
  const start = hasProse(blocks) ? longestOf(blocks) : blocks.length;
  const prose = homes[start];
  const isInTheWay = (sign: Element) => !(prose && standsBeside(sign, prose));
  const fields = credentialFields(roots).filter(isInTheWay);
  if (proseWeight(...blocks) >= LITTLE_ELSE) return fields;
  const headings = signInHeadings(text)
    .filter(([heading, index]) => heading.matches("h1") || (index <= start && isInTheWay(heading)))
    .map(([heading]) => heading);
  const isNamedSo =
    SIGN_IN_TITLE.test(document.title) ||
    [location.pathname, location.hash].some((part) => SIGN_IN_ADDRESS.test(part));
  return [...fields, ...headings, ...(isNamedSo ? [document.documentElement] : [])];
}

/** Whether all of an earlier request is still there, and now stands beside an article. */
export function standsBesideArticle(request: Element[], text: PageText, roots: Root[]): boolean {
  const prose = text.homes[longestOf(text.blocks)];
  const signs = [...credentialFields(roots), ...signInHeadings(text).map(([heading]) => heading)];
  return request.every((sign) => prose && signs.includes(sign) && standsBeside(sign, prose));
}

function credentialFields(roots: Root[]): Element[] {
  return findAll<HTMLInputElement>(roots, "input").filter(
    (field) => isCredential(field) && field.checkVisibility({ visibilityProperty: true }),
  );
}

function signInHeadings({ blocks, homes }: PageText): [heading: Element, block: number][] {
  return blocks.flatMap(({ text }, index) => {
    const heading = homes[index]?.closest("h1, h2, h3");
    if (!heading?.checkVisibility() || heading.closest("aside, nav, footer")) return [];
    return SIGN_IN_TITLE.test(text) ? [[heading, index]] : [];
  });
}

/**
 * Returns what starts the watch on a page or a frame, once however often it is called.
 * Many sign-in pages never submit a form, so a press of the field's button counts too. While the
 * page asks to sign in, so does any button's, since single sign-on needs no field.
 */
export function signInWatch(page: { asks: boolean }, onSignIn: () => void): (view: Window) => void {
  let hasTyped = false;
  const look = (event: Event) => {
    const [target] = event.composedPath() as Node[];
    if (!target || !isElement(target)) return;
    hasTyped ||= event.type === "input";
    const control = pressedControl(event, target);
    if (!control) return;
    // A picture with no name is a cross, unless there is something to send.
    if (control.matches(BUTTON) && CLOSING.test(labelOf(control) || (hasTyped ? "" : "×"))) return;
    const fields = (control.getRootNode() as Root).querySelectorAll("input");
    const isUsed = (field: HTMLInputElement) =>
      isCredential(field) &&
      field.checkVisibility() &&
      (field.form === control || boxOf(field)?.contains(control));
    if (page.asks || [...fields].some(isUsed)) onSignIn();
  };
  return (view) => {
    for (const type of ["click", "input", "keydown", "submit"])
      view.addEventListener(type, look, true);
  };
}

function pressedControl(event: Event, target: Element): Element | null {
  if (event.type === "click") return target.closest(BUTTON);
  if (event.type === "submit") return (event as SubmitEvent).submitter ?? target;
  return (event as KeyboardEvent).key === "Enter" && target.matches("input") ? target : null;
}

function labelOf(control: Element): string {
  const names = ["aria-label", "title", "value"].map((name) => control.getAttribute(name));
  const picture = control.closest("[alt]") ?? control.querySelector("[alt]");
  const labels = [control.textContent.trim(), ...names, picture?.getAttribute("alt")];
  return labels.filter(Boolean).join(" ");
}

/** A field for an address may as well be a newsletter's, so its form or its page must say more. */
function isCredential(field: HTMLInputElement): boolean {
  if (field.matches(DECLARED)) return true;
  if (!["text", "email", "tel"].includes(field.type)) return false;
  // A form for comments or questions asks for a name too.
  if (boxOf(field)?.querySelector("textarea")) return false;
  if (USERNAME.test(field.name) || USERNAME.test(field.id)) return true;
  const button = boxOf(field)?.querySelector(BUTTON);
  const signs = [
    field.form?.getAttribute("action"),
    button?.textContent,
    button?.getAttribute("value"),
  ];
  if (field.type === "email" || /mail/i.test(field.name)) {
    const page = field.ownerDocument;
    signs.push(page.title, page.querySelector("h1")?.textContent, page.location.pathname);
  }
  return signs.some((sign) => SIGN_IN.test(sign ?? ""));
}

/** The field with its button. Its form will not do, since some sites put the whole page into one. */
function boxOf(field: Element): Element | undefined {
  const near = lineage(field)
    .slice(0, BOX_DEPTH)
    .filter((outer) => !outer.matches("html, body"));
  return near.find((outer) => outer.matches("form") || outer.querySelector(BUTTON));
}

/** In a sidebar, a header or a comment form, or in a column of its own. */
function standsBeside(field: Element, prose: Element): boolean {
  const aroundProse = lineage(prose);
  const apart = lineage(field).filter((outer) => !aroundProse.includes(outer));
  const share = (tag: string) => {
    const nearest = lineage(field).find((outer) => outer.localName === tag);
    return nearest !== undefined && aroundProse.includes(nearest);
  };
  if (apart.some((outer) => outer.matches("main, [role=main], dialog, [role=dialog]")))
    return false;
  const names = (outer: Element) => `${outer.getAttribute("id")} ${outer.getAttribute("class")}`;
  // The article's own header and footer are main content.
  if (share("article")) {
    return apart.some((outer) => outer.matches("aside") || /comment/i.test(names(outer)));
  }
  if (apart.some((outer) => outer.matches(MARGIN) || MARGIN_NAME.test(names(outer)))) return true;
  if (share("main")) return false;
  const [box, column] = [placeOf(field), placeOf(prose)];
  return column.width > box.width && (box.left >= column.right || box.right <= column.left);
}

const placeOf = (element: Element) => inTopWindow(element.getBoundingClientRect(), element);
