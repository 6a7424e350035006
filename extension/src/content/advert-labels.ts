// Tells which links a label such as 広告 or "Sponsored" belongs to.

const WORD =
  "(広告|スポンサー(広告|リンク|サイト)?|スポンサード(リンク|サーチ)?|PR|プロモーション|Ads?|Advertisement|Sponsored( (links?|results?))?|Promoted|Anzeigen?|Gesponsert)";
/** Alone, in brackets before a title, or before a dot and the advertiser's address. */
const LABEL = new RegExp(
  `^(${WORD}\\s*([·•:：]|[・|-]\\s*(?=[a-z\\d-]+\\.[a-z]|$)|$)|[[【(]${WORD}[\\]】)])`,
  "i",
);
/** An element with more results than this is the list of them, and no block of adverts. */
const MAX_BLOCK = 6;
const EMPHASIS = "em, b, strong, mark";

const isLabel = (text: string | null) => LABEL.test(text?.normalize("NFKC").trim() ?? "");

/** `links` are all that leave the engine, and `titles` those of them that could be results. */
export function labelledAdverts(links: Element[], titles: Element[]): Set<Element> {
  const isBlock = (element: Element) => {
    const count = titles.filter((title) => element.contains(title)).length;
    return count <= MAX_BLOCK && count < titles.length;
  };
  const declared = [...document.querySelectorAll("[aria-label], a[rel~=sponsored]")].filter(
    (element) => element.matches("[rel~=sponsored]") || isLabel(element.ariaLabel),
  );
  const blocks = [...declared, ...visibleLabels(links)].map((label) => {
    const holdsLink = (node: Node) => links.some((link) => node.contains(link));
    if (holdsLink(label)) return label;
    let branch = label;
    while (branch.parentElement && !holdsLink(branch.parentElement)) branch = branch.parentElement;
    const parent = branch.parentElement;
    if (!parent || parent.matches("a, li, article")) return parent;
    const titlesInside = titles.filter((title) => parent.contains(title)).length;
    const comesFirst = parent.textContent.trim().startsWith(label.textContent?.trim() ?? "");
    if (titlesInside <= 1 || (comesFirst && isBlock(parent))) return parent;
    return neighbourOf(branch, holdsLink);
  });
  return new Set(titles.filter((title) => blocks.some((block) => block?.contains(title))));
}

/** In a flat list, a label belongs to the link before it on its line, or else to what follows. */
function neighbourOf(label: Element | Text, holdsLink: (node: Node) => boolean): Element | null {
  const isInline = (node: Element | Text) =>
    node instanceof Text || getComputedStyle(node).display.startsWith("inline");
  const before = label.previousElementSibling;
  if (before && isInline(label) && isInline(before) && holdsLink(before)) return before;
  let after = label.nextElementSibling;
  while (after && !holdsLink(after)) after = after.nextElementSibling;
  return after;
}

function* visibleLabels(links: Element[]): Generator<Text> {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement;
    if (!isLabel(text.data) || !parent?.checkVisibility() || isAtSearchWord(text)) continue;
    // A link named 広告 in a menu leads to the engine's page on advertising.
    if (!parent.closest("nav, footer, textarea") || links.some((link) => link.contains(text)))
      yield text;
  }
}

/** Engines emphasise the query's words inside a sentence. One may be 広告, or come before (AD). */
function isAtSearchWord({ parentElement: parent, previousSibling }: Text): boolean {
  const isEmphasis = (node: Node | null) => node instanceof Element && node.matches(EMPHASIS);
  const isProse = (node?: Node | null) => node instanceof Text && /\p{L}/u.test(node.data);
  return (
    isEmphasis(previousSibling) ||
    (isEmphasis(parent) && [parent?.previousSibling, parent?.nextSibling].some(isProse))
  );
}
