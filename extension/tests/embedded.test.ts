// Articles that start hidden, or stand in a shadow root or a frame.

import { hash } from "node:crypto";
import { expect, test } from "vitest";
import {
  article,
  link,
  OPENING,
  PITCH,
  paragraphs,
  pitch,
  QUERY,
  sound,
} from "./harness/articles.ts";
import { overlayTexts } from "./harness/overlays.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile();
const framed = (html, name = "body") => reader.web.serve(`https://a.example/${name}`, html);
const iframe = (html) =>
  `<iframe src="${framed(html)}" style="margin: 40px" width=700 height=500></iframe>`;
const SIGN_IN = "<form><input type=password><button>ログイン</button></form>";

const LAYOUTS = {
  "a shadow root": () => `<!doctype html><meta charset=utf-8><x-story><template shadowrootmode=open>
    <article>${paragraphs([...OPENING, PITCH])}</article></template></x-story>`,
  "an inline frame": () => `<!doctype html>${iframe(pitch())}`,
  "a frameset": () => `<!doctype html><frameset cols="160,*">
    <frame src="${framed(link("/"), "menu")}"><frame src="${framed(pitch())}">`,
};

/** Runs in the page: the middle of the first underline, wherever it is painted. */
function firstUnderline() {
  const view = window[window.length - 1] ?? window;
  const [[, [range]]] = view.CSS.highlights;
  const { x, y, width, height } = range.getClientRects()[0];
  const corner = view.frameElement?.getBoundingClientRect() ?? { x: 0, y: 0 };
  return { x: Math.round(corner.x + x + width / 2), y: Math.round(corner.y + y + height / 2) };
}

test.each(Object.keys(LAYOUTS))("an article in %s is scored and underlined", async (layout) => {
  const page = await reader.openResult(QUERY, LAYOUTS[layout]());
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
  const { x, y } = await until(() => page.evaluate(firstUnderline));
  const picture = async () => hash("sha256", await page.screenshot());
  const underlined = await picture();
  // A frame that comes late has the page painted again.
  await until(async () => {
    await page.evaluate(() => (window[window.length - 1] ?? window).CSS.highlights.clear());
    return (await picture()) !== underlined;
  }, "the underlines to go");

  await page.mouse.move(x, y);
  await expect.poll(() => overlayTexts(reader, page, "hover")).toHaveLength(1);
});

test("the number follows a frame to its next page", async () => {
  const page = await reader.openResult(QUERY, `<!doctype html>${iframe(pitch())}`);
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
  await page.evaluate((url) => window[0].location.assign(url), framed(sound(), "next"));
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("a password field that appears in the article's frame stops the reading", async () => {
  const page = await reader.openResult(QUERY, `<!doctype html>${iframe(pitch())}`);
  await until(() => page.evaluate(firstUnderline));
  const add = (form) => window[0].document.querySelector("p").insertAdjacentHTML("afterend", form);
  await page.evaluate(add, SIGN_IN);
  await reader.popupIn(page, "sign_in");
  await reader.expectBadge(page).toBe("");
  expect(await page.evaluate(() => window[0].CSS.highlights.size)).toBe(0);
});

const withMenu = (menu, body) => `<!doctype html><frameset cols="220,*">
  <frame src="${framed(menu, "menu")}"><frame src="${body}">`;

test("a login box in the menu's frame does not stop the article", async () => {
  const page = await reader.openResult(QUERY, withMenu(SIGN_IN, framed(pitch())));
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
});

test.each([
  ["a login box in the menu's frame", (body) => withMenu(SIGN_IN, body)],
  ["a heading on signing in in the menu's frame", (body) => withMenu("<h2>ログイン</h2>", body)],
  [
    "a login box in a sidebar",
    (body) => `<!doctype html><aside>${SIGN_IN}</aside><main></main><script>
      fetch("${body}").then(async (reply) => {
        document.querySelector("main").innerHTML = await reply.text();
      })</script>`,
  ],
])("an article that comes later than %s is read", async (_, around) => {
  const body = framed(pitch(), "late");
  const release = reader.web.hold(body);
  const page = await reader.search(QUERY, [framed(around(body), "article")]);
  await reader.tabId(page);
  await reader.click(page, "a");
  await expect.poll(async () => (await reader.pageState(page))?.outcome.why).toBe("sign_in");
  release();
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
});

test("a page that hides its article while it loads is scored once it is shown", async () => {
  const head = "<style>article { visibility: hidden }</style>";
  const page = await reader.openResult(QUERY, article([...OPENING, PITCH], { head }));
  await reader.expectBadge(page).toBe("–");
  await page.$eval("article", ({ style }) => style.setProperty("visibility", "visible"));
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
});
