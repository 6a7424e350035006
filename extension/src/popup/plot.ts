// The page's nouns against the prediction curve, as in the paper's figure 2.

import type { Locale } from "../locales/locale.ts";
import { h, svg } from "../shared/element.ts";
import type { Plot, PlottedNoun } from "../shared/protocol.ts";

const [WIDTH, HEIGHT] = [340, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [22, 336, 4, 170];
/** Nouns that never meet the topic have no y, and stand in a strip of their own below this. */
const STRIP = 142;
const INSET = 8;

function scale(values: number[], from: number, to: number): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => from + ((value - least) / (most - least || 1)) * (to - from);
}

export function plotView({ curve, nouns }: Plot, { plot: words }: Locale): HTMLElement {
  const xs = [...curve.map(([x]) => x), ...nouns.map(({ x }) => x)];
  const ys = [...curve.map(([, y]) => y), ...nouns.flatMap(({ y }) => y ?? [])];
  const across = scale(xs, LEFT + INSET, RIGHT - INSET);
  const up = scale(ys, STRIP - INSET, TOP + INSET);
  const mark = ({ term, x, y, weak }: PlottedNoun) => {
    const at = `M${across(x)} ${y === null ? BOTTOM - INSET : up(y)}`;
    const shape = weak
      ? { class: "cross", d: `${at}m-3-3l6 6m0-6l-6 6` }
      : { class: "dot", d: `${at}h0` };
    return svg("path", shape, svg("title", {}, term));
  };
  const upright = `translate(12 ${(TOP + STRIP) / 2}) rotate(-90)`;
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": words.title },
    svg("rect", { x: LEFT, y: STRIP, width: RIGHT - LEFT, height: BOTTOM - STRIP }),
    svg("text", { x: RIGHT - 4, y: STRIP + 12, "text-anchor": "end" }, words.never),
    svg("path", { class: "axes", d: `M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}` }),
    svg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 5, "text-anchor": "middle" }, words.x),
    svg("text", { transform: upright, "text-anchor": "middle" }, words.y),
    svg("polyline", { points: curve.map(([x, y]) => `${across(x)},${up(y)}`).join(" ") }),
    ...nouns.toSorted((one, other) => Number(one.weak) - Number(other.weak)).map(mark),
  );
  const key = `— ${words.curve}　● ${words.noun}　× ${words.weak}`;
  const caption = h("figcaption", { class: "quiet" }, h("p", {}, key), h("p", {}, words.note));
  return h("figure", { class: "plot" }, picture, caption);
}
