// Fields that ask for a username or a password. What they hold is never looked at.

import { inTopWindow } from "./frames.ts";
import { findAll, isElement, lineage, type Root } from "./roots.ts";

const DECLARED = "[type=password], [autocomplete~=username], [autocomplete$=-password]";
const USERNAME = /^(user[-_]?(name|id|login)|log[-_]?in([-_]?(id|name|fmt))?|identifier)$/i;
const SIGN_IN = /ログイン|ログオン|サインイン|\b(log|sign)[-_ ]?(in|on)\b/i;
const BUTTON = "button, [type=submit], [type=image], [type=button], [role=button]";
/** How many elements out from a field its button may be. */
const BOX_DEPTH = 7;
const MARGIN = `aside, nav, header, footer, [role=complementary], [role=navigation], [role=banner],
  [role=contentinfo]`;
const MARGIN_NAME = /(\b|_)(side(bar|menu)?|header|footer|comments?(form)?)(\b|_|\d)/i;

/** `prose` is the page's longest paragraph, if it has any. */
export function asksToSignIn(roots: Root[], prose: Element | undefined): boolean {
  return findAll<HTMLInputElement>(roots, "input").some(
    (field) =>
      isCredential(field) &&
      field.checkVisibility({ visibilityProperty: true }) &&
      !(prose && standsBeside(field, prose)),
  );
}

/**
 * Returns what starts the watch on a page or a frame, once however often it is called.
 * Many sign-in pages never submit a form, so a press of the field's button counts too.
 */
export function signInWatch(onSignIn: () => void): (view: Window) => void {
  const look = (event: Event) => {
    if (event.type === "keydown" && (event as KeyboardEvent).key !== "Enter") return;
    const [target] = event.composedPath() as Node[];
    if (!target || !isElement(target)) return;
    const control = event.type === "click" ? target.closest(BUTTON) : target;
    if (!control || (event.type === "keydown" && !control.matches("input"))) return;
    const fields = (control.getRootNode() as Root).querySelectorAll("input");
    const isUsed = (field: HTMLInputElement) =>
      isCredential(field) &&
      field.checkVisibility() &&
      (field.form === control || boxOf(field)?.contains(control));
    if ([...fields].some(isUsed)) onSignIn();
  };
  return (view) => {
    for (const type of ["click", "keydown", "submit"]) view.addEventListener(type, look, true);
  };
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
