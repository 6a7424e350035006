// Which pages wait until the reader asks.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  article,
  link,
  OPENING,
  PITCH,
  pitch,
  QUERY,
  SOUND_ENDING,
  sound,
} from "./harness/articles.ts";
import { overhearHost } from "./harness/overhearing.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();
const serve = (url, body) => reader.web.serve(url, body);
const inShadow = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
const PASSWORD = '<input type="password">';
const LOGIN_BOX = `<div><input name="user">${PASSWORD}<button type="button">ログイン</button></div>`;
const NOINDEX = '<meta name="robots" content="NOINDEX, follow">';
const SIGN_OUT = '<nav hidden><a href="/bye">ログアウト</a></nav>';

async function expectUnread(page, state) {
  const popup = await reader.popupIn(page, state);
  await reader.expectBadge(page).toBe("");
  expect(await reader.highlighted(page)).toEqual([]);
  return popup;
}

/** The page's pitch reaches the host after one click, and a reload takes that leave back. */
async function expectReadOnlyOnce(page, state, overheard) {
  const popup = await expectUnread(page, state);
  await expect.poll(overheard).toContain("relate");
  expect(await overheard()).not.toContain(PITCH);
  await popup.press("Check this page once");
  await reader.score(page);
  await expect.poll(overheard).toContain(PITCH);
  await popup.close();
  await page.reload();
  await expectUnread(page, state);
}

test.each([
  ["a password field", "sign_in", "https://a.example/a", PASSWORD],
  [
    "a password field in a component",
    "sign_in",
    "https://a.example/a",
    inShadow(inShadow(PASSWORD)),
  ],
  ["a username field", "sign_in", "https://a.example/a", '<input autocomplete="username">'],
  [
    "a first step of signing in",
    "sign_in",
    "https://a.example/a",
    '<form action="/signin"><input type="email"><button>次へ</button></form>',
  ],
  ["a private address", "private", "https://wiki.corp/page", ""],
  ["an engine's address", "not_public", "https://docs.google.com/document/d/1/edit", ""],
])("a result with %s waits to be asked", async (_, state, url, after) => {
  const overheard = await overhearHost(reader);
  await expectReadOnlyOnce(await reader.openResult(QUERY, pitch({ after }), url), state, overheard);
});

test.each([
  ["is on another site", "other_site", "https://post.example/", pitch()],
  ["is an inbox", "not_public", "https://a.example/inbox", pitch()],
  ["offers to sign out", "not_public", "https://a.example/home", pitch({ after: SIGN_OUT })],
  ["forbids indexing", "not_public", "https://a.example/home", pitch({ head: NOINDEX })],
])("past the result, a page that %s waits to be asked", async (_, state, url, html) => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, sound({ after: link(serve(url, html)) }));
  await reader.score(page);
  await reader.follow(page, url);
  await expectReadOnlyOnce(page, state, overheard);
});

test("past the result, a list with no prose is no article", async () => {
  const list = serve("https://a.example/list", article(Array(20).fill("地震保険の件 佐藤")));
  const page = await reader.openResult(QUERY, sound({ after: link(list) }));
  await reader.follow(page, list);
  await expectUnread(page, "not_public");
});

test.each([
  ["a login box in its sidebar", { after: `<aside>${LOGIN_BOX}</aside>` }],
  [
    "a login box in an unnamed column",
    { before: `<div style="position: fixed; left: 0; width: 200px">${LOGIN_BOX}</div>` },
  ],
  [
    "a newsletter's form",
    { after: '<form><input type="email" name="email"><button>登録</button></form>' },
  ],
  ["noindex and a sign-out link", { head: NOINDEX, after: SIGN_OUT }],
])("a result with %s is read", async (_, extras) => {
  const page = await reader.openResult(QUERY, pitch(extras));
  await reader.underlined(page);
});

test("a password field that appears later stops the reading, and for good", async () => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, pitch());
  await reader.score(page);
  await page.$eval(
    "article",
    (body, html) => body.insertAdjacentHTML("beforeend", html),
    `<footer>${PASSWORD}</footer>`,
  );
  await expectUnread(page, "sign_in");
  await page.$eval("input", (field, text) => field.replaceWith(text), SOUND_ENDING);
  await sleep(2000);
  await expectUnread(page, "sign_in");
  expect(await overheard()).not.toContain(SOUND_ENDING);
});

test("the page behind a password page has no search", async () => {
  const behind = serve("https://a.example/welcome", pitch());
  const page = await reader.openResult(QUERY, sound({ after: PASSWORD + link(behind) }));
  await (await expectUnread(page, "sign_in")).close();
  await reader.follow(page, behind);
  await expectUnread(page, "no_search");
});

test("signing in from a sidebar ends the search, though no page loads", async () => {
  const overheard = await overhearHost(reader);
  const after = `<aside>${LOGIN_BOX}</aside><script>
    document.querySelector("button").onclick = () => document.querySelector("p").append("${PITCH}");
  </script>`;
  const page = await reader.openResult(QUERY, article(OPENING, { after }));
  await reader.score(page);
  await reader.click(page, "button");
  await sleep(2000);
  await expectUnread(page, "no_search");
  expect(await overheard()).not.toContain(PITCH);
});

test("turning a site off overrules a typed topic, and checking once lasts until a reload", async () => {
  const page = await reader.open(serve("https://a.example/typed", pitch()));
  const popup = await reader.popupIn(page, "no_search");
  await popup.ask(QUERY);
  await reader.underlined(page);
  await popup.press("Turn off for a.example");
  await expect.poll(() => reader.highlighted(page)).toEqual([]);
  await (await expectUnread(page, "off")).press("Check this page once");
  await reader.score(page);
  await page.reload();
  await expectUnread(page, "off");
});
