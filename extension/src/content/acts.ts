// What the reader has done on the page, which tells a step that they took from one that the site did.

export const acts = {
  hasPressed: false,
  hasScrolled: false,
  /** A click or a key came last, and no scrolling since. */
  hasJustPressed: false,
};

export function noteActs(): void {
  const onPress = () => Object.assign(acts, { hasPressed: true, hasJustPressed: true });
  const onScroll = () => Object.assign(acts, { hasScrolled: true, hasJustPressed: false });
  for (const type of ["click", "keydown"]) addEventListener(type, onPress, true);
  addEventListener("scroll", onScroll, true);
}
