// Which pages wait until the reader asks.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  article,
  link,
  OPENING,
  PITCH,
  paragraphs,
  pitch,
  QUERY,
  SOUND_ENDING,
  sound,
} from "./harness/articles.ts";
import { overhearHost } from "./harness/overhearing.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile();
const serve = (url, body) => reader.web.serve(url, body);
const inShadow = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
const PASSWORD = '<input type="password">';
const LOGIN_BOX = `<div><input name="user">${PASSWORD}<button type="button">ログイン</button></div>`;
const NOINDEX = '<meta name="robots" content="NOINDEX, follow">';
const SIGN_OUT = '<nav hidden><a href="/bye">ログアウト</a></nav>';
const SECRET = "佐藤様の地震保険のご請求について、担当者からお知らせします。";
const MESSAGE = paragraphs([SECRET.repeat(4)]);

async function expectUnread(page, state) {
  const popup = await reader.popupIn(page, state);
  await reader.expectBadge(page).toBe("");
  expect(await reader.highlighted(page)).toEqual([]);
  return popup;
}

/** The page's pitch reaches the host after one click, and a reload takes that leave back. */
async function expectReadOnlyOnce(page, state, overheard, button = "Check this page once") {
  const popup = await expectUnread(page, state);
  await expect.poll(overheard).toContain("relate");
  expect(await overheard()).not.toContain(PITCH);
  await popup.press(button);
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
  ["its own site", "https://a.example/other"],
  ["another site", "https://post.example/"],
])("past the result, even an article on %s takes one click", async (_, url) => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, sound({ after: link(serve(url, pitch())) }));
  await reader.score(page);
  await reader.follow(page, url);
  await expectReadOnlyOnce(page, "past_result", overheard, "Check it for this topic");
});

test.each(["a click", "nothing"])(
  "a single-page application's step after %s is past the result, and Back sends none of it",
  async (cause) => {
    const overheard = await overhearHost(reader);
    const after = `<button onclick="go()">お知らせ</button><script>
      const body = document.querySelector("article");
      const first = body.innerHTML;
      function go() {
        history.pushState(null, "", "/notice/1");
        body.innerHTML = ${JSON.stringify(MESSAGE)};
      }
      onpopstate = () => setTimeout(() => (body.innerHTML = first), 2000);
    </script>`;
    const page = await reader.openResult(QUERY, pitch({ after }));
    await reader.underlined(page);
    const score = await reader.score(page);
    await (cause === "nothing" ? page.evaluate("go()") : reader.click(page, "button"));
    await (await expectUnread(page, "past_result")).close();
    await page.evaluate(() => history.back());
    await reader.expectBadge(page).toBe(String(score));
    expect(await overheard()).not.toContain(SECRET);
  },
);

test("a message that opens over the result is not read, and closing it brings the number back", async () => {
  const overheard = await overhearHost(reader);
  const after = `<button>お知らせ</button><div id="box"></div><script>
    document.querySelector("button").onclick = () => {
      history.pushState(null, "", box.innerHTML ? "/article" : "/notice/1");
      box.innerHTML = box.innerHTML ? "" : ${JSON.stringify(MESSAGE)};
    };
  </script>`;
  const page = await reader.openResult(QUERY, sound({ after }));
  const score = await reader.score(page);
  await reader.click(page, "button");
  await (await expectUnread(page, "past_result")).close();
  await reader.click(page, "button");
  await reader.expectBadge(page).toBe(String(score));
  expect(await overheard()).not.toContain(SECRET);
});

const titled = (title, html) => html.replace("読みもの", title);
const SINGLE_SIGN_ON = "<button>組織のアカウントで続ける</button>";
const MEMBER_ID = '<form><input name="no"><button>次へ</button></form>';

test.each([
  ["title", titled("ログイン | 防災の会", pitch({ after: SINGLE_SIGN_ON })), "/a"],
  ["English title", titled("Sign in to your account", pitch({ after: SINGLE_SIGN_ON })), "/a"],
  ["heading", pitch({ before: "<h1>防災の会</h1><h2>会員ログイン</h2>", after: MEMBER_ID }), "/a"],
  ["final address", pitch({ after: MEMBER_ID }), "/members/sign_in"],
])("a short result whose %s says that it is for signing in waits", async (_, html, path) => {
  const overheard = await overhearHost(reader);
  const location = serve(`https://a.example${path}`, html);
  const moved = reader.web.serve("https://a.example/old", "", { status: 302, location });
  const page = await reader.search(QUERY, [moved]);
  await reader.follow(page, moved, location);
  await expectReadOnlyOnce(page, "sign_in", overheard);
});

test.each([
  ["a short one", "ログインできないときの備え", OPENING],
  ["a long one", "ログイン", Array(4).fill(OPENING).flat()],
])("an article on signing in is read: %s", async (_, title, texts) => {
  const html = titled(title, article(texts, { before: `<h1>${title}</h1>` }));
  await reader.score(await reader.openResult(QUERY, html));
});

test.each([
  ["goes on", "ログイン", "past_result", 'location.href = "/message"'],
  ["reloads", "ログイン", "sign_in", "location.reload()"],
  [
    "changes in place",
    "ログイン",
    "sign_in",
    'document.title = ""; document.body.innerHTML = message',
  ],
  ["says nothing and is replaced", "ようこそ", "past_result", 'location.replace("/message")'],
])("what is behind a single sign-on page that %s is not read", async (_, title, state, script) => {
  const overheard = await overhearHost(reader);
  const after = `${SINGLE_SIGN_ON}<script>const message = ${JSON.stringify(MESSAGE)};
    document.querySelector("button").onclick = () => setTimeout(() => { ${script} }, 100)</script>`;
  const page = await reader.openResult(QUERY, titled(title, article([], { after })));
  await (await reader.popupIn(page, title === "ログイン" ? "sign_in" : "checked")).close();
  for (const path of ["article", "message"]) serve(`https://a.example/${path}`, MESSAGE);
  await reader.click(page, "button");
  await until(() => page.evaluate((text) => document.body.textContent.includes(text), SECRET));
  await sleep(2000);
  await expectUnread(page, state);
  expect(await overheard()).not.toContain(SECRET);
});

const dialog = (script = "") => `<dialog><h2>ログイン</h2><p>会員の方はこちらからどうぞ。</p>
  <form method="dialog">${PASSWORD}<button id="close">閉じる</button>
  <button id="cross"><svg width="9" height="9"></svg></button></form>
  <button id="other" onclick="this.parentNode.close()">組織のアカウントで続ける</button></dialog>
  <script>const show = () => document.querySelector("dialog").showModal(); ${script}</script>`;

test.each([
  ["a button", "", (page) => reader.click(page, "#close")],
  ["a cross", "show()", (page) => reader.click(page, "#cross")],
  ["a script", "", (page) => page.$eval("dialog", (box) => box.close())],
])("the number is back once %s has closed a sign-in dialog", async (_, atLoad, close) => {
  const page = await reader.openResult(QUERY, sound({ after: dialog(atLoad) }));
  if (!atLoad) await reader.score(page).then(() => page.evaluate("show()"));
  await (await expectUnread(page, "sign_in")).close();
  await close(page);
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
  await page.$eval("article p:last-child", (last, text) => last.replaceChildren(text), PITCH);
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
  serve(page.url(), sound());
  await page.reload();
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("a dialog that closes because the reader signed in does not bring the number back", async () => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, sound({ after: dialog("show()") }));
  await (await expectUnread(page, "sign_in")).close();
  await reader.click(page, "#other");
  await sleep(1500);
  await page.$eval("article", (body, html) => body.insertAdjacentHTML("beforeend", html), MESSAGE);
  await sleep(1500);
  await expectUnread(page, "sign_in");
  expect(await overheard()).not.toContain(SECRET);
});

test.each([
  [
    "a login box in its sidebar",
    { before: `<div id="sidebar"><h2>ログイン</h2>${LOGIN_BOX}</div>` },
  ],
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

test("a password field that appears later stops the reading, and what takes its place is not read", async () => {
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

test("behind a password page, even its next page waits", async () => {
  const behind = serve("https://a.example/article/page/2", pitch());
  const page = await reader.openResult(QUERY, sound({ after: PASSWORD + link(behind) }));
  await (await expectUnread(page, "sign_in")).close();
  await reader.follow(page, behind);
  await expectUnread(page, "past_result");
});

test("signing in from a sidebar ends the reading, though no page loads", async () => {
  const overheard = await overhearHost(reader);
  const after = `<aside>${LOGIN_BOX}</aside><script>
    document.querySelector("button").onclick = () => document.querySelector("p").append("${PITCH}");
  </script>`;
  const page = await reader.openResult(QUERY, article(OPENING, { after }));
  await reader.score(page);
  await reader.click(page, "button");
  await sleep(2000);
  await expectUnread(page, "sign_in");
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
