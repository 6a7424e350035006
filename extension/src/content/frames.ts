// Reaches into the frames of the page's own origin. The browser opens no others.

/** A frame with no address of its own holds an advertisement. */
export function framedPage(element: Element): Document | null {
  if (element.localName !== "iframe" && element.localName !== "frame") return null;
  const { src, contentDocument } = element as HTMLIFrameElement;
  const hasAddress = src?.startsWith("http") || element.hasAttribute("srcdoc");
  return hasAddress && contentDocument?.contentType.includes("html") ? contentDocument : null;
}

export type View = Window & typeof globalThis;

/** The window of the page or frame that shows something. None once the frame has moved on. */
export function viewOf(shown: Node | Range): View | null {
  try {
    const node = "startContainer" in shown ? shown.startContainer : shown;
    return (node.ownerDocument ?? (node as Document)).defaultView;
  } catch (error) {
    // Firefox throws at any touch of a page that a frame has left.
    if (String(error).includes("dead object")) return null;
    throw error;
  }
}

/** A box around `node`, which a frame measures from its own corner, as the top window sees it. */
export function inTopWindow(box: DOMRect, node: Node): DOMRect {
  const frame = viewOf(node)?.frameElement;
  if (!frame) return box;
  const { x, y } = frame.getBoundingClientRect();
  const [left, top] = [box.x + x + frame.clientLeft, box.y + y + frame.clientTop];
  return inTopWindow(new DOMRect(left, top, box.width, box.height), frame);
}
