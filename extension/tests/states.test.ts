// Every way to have no score has its own words and its own next step.

import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { allowingCommand } from "../src/ui/commands.ts";
import { article, OPENING, PITCH, QUERY, sound } from "./harness/articles.ts";
import { PDF, replyOnce } from "./harness/faults.ts";
import { Home } from "./harness/home.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile("starter");
const FRENCH = Array(6).fill(
  "Un séisme est une secousse du sol qui suit le glissement brusque des roches le long d’une faille.",
);

test("an everyday subject is scored with no word about a download", async () => {
  const popup = await reader.popupIn(await reader.openResult(QUERY, sound()), "checked");
  expect(await popup.texts(".number")).toHaveLength(1);
  expect(await popup.text()).not.toMatch(/download|store fetch|Nothing is known/);
  expect(await reader.control.$eval("main", (main) => main.textContent)).not.toContain("fetch");
});

test("an unknown subject is scored, said to be unknown, and offered the download", async () => {
  const html = article([...OPENING, `ゾルピカXをご存じですか。${PITCH}`]);
  const page = await reader.openResult("ゾルピカX 口コミ", html);
  await reader.score(page);
  const popup = await reader.popupIn(page, "checked");
  expect(await popup.text(".unknown")).toContain("“ゾルピカX”");
  expect(await popup.text(".download a")).toContain("settings");
  expect(await popup.texts("code")).toEqual([]);
  expect(await popup.texts(".plot, .missing")).toEqual([]);
  expect(await popup.text()).not.toContain("Compared with");
});

test("the first-run page checks the set-up and scores its example", async () => {
  const { version } = JSON.parse(
    await readFile(new URL("../package.json", import.meta.url), "utf8"),
  );
  const texts = (selector) =>
    reader.control.$$eval(selector, (all) => all.map((e) => e.textContent));
  expect((await texts("#set-up"))[0]).toContain(`version ${version}`);
  expect((await texts("#pinning p"))[0]).toMatch(/toolbar/);
  const [sound, pitch] = (await texts(".number")).map(Number);
  expect(pitch).toBeLessThan(sound);
  expect(await texts("article:first-child .reasons")).toEqual([]);
  expect(await texts("article:last-child .text p:last-child .line")).not.toEqual([]);
  const points = await texts("article:last-child .points");
  expect(points.reduce((sum, text) => sum + Number(/\d+/.exec(text)), pitch)).toBe(100);
});

test.each([
  ["a query with no word", "！？", sound(), "no word in it"],
  ["too little text", QUERY, article(["地震です。"]), "Too little text"],
  ["another language", QUERY, article(FRENCH), "not in English or Japanese"],
])("%s gets no number, and an explanation", async (_, query, html, words) => {
  const page = await reader.openResult(query, html);
  expect(await (await reader.popupIn(page, "checked")).text()).toContain(words);
  await reader.expectBadge(page).toBe("–");
});

test("a page in another language offers sample searches on the reader's engine", async () => {
  const result = reader.web.serve("https://a.example/french", article(FRENCH));
  const page = await reader.search("séisme", [result], "https://kagi.com/search?q=");
  await reader.follow(page, result);
  const popup = await reader.popupIn(page, "checked");
  const href = await popup.evaluate((document) => document.querySelector("#outcome a").href);
  expect(href).toBe("https://kagi.com/search?q=earthquake%20safety");
});

test("a PDF is said to be unreadable", async () => {
  const url = reader.web.serve("https://a.example/a.pdf", PDF, {
    "content-type": "application/pdf",
  });
  const page = await reader.search(QUERY, [url]);
  await reader.tabId(page);
  await reader.click(page, "a");
  // The viewer takes the focus as it loads, which would close a popup.
  await expect.poll(() => reader.tooltip(page)).toContain("cannot be read");
  expect(await (await reader.popupIn(page, "unreadable")).text()).toContain("PDF");
});

test("a new tab is told to search, and hears nothing of PDFs", async () => {
  const popup = await reader.popupIn(await reader.browser.newPage(), "no_page");
  expect(await popup.text()).toContain("Search");
  expect(await popup.text()).not.toContain("PDF");
});

test.each([
  ["is not installed", null, "not set up", "install"],
  ["crashes", "exit 1", "stopped", "install again"],
  ["is silent", "cat > /dev/null", "not answering", "install again"],
  [
    "is of another version",
    replyOnce({ type: "hello", version: "9.0.0", protocol: 99 }),
    "9.0.0",
    "install",
  ],
])("a host that %s is named, and trying again recovers", async (_, script, words, remedy) => {
  await reader.stopBackground();
  const restore = await reader.home.replaceHost(script);
  onTestFinished(restore);
  const page = await reader.openResult(QUERY, sound());
  const popup = await reader.popupIn(page, "trouble");
  expect(await popup.text()).toContain(words);
  expect(await popup.text()).toContain(remedy);
  // It never said where it is, so no command would run.
  expect(await popup.texts("code")).toEqual([]);
  await reader.expectBadge(page).toBe("!");
  await restore();
  await popup.press("Try again");
  await reader.score(page);
});

test("a host that was killed between two pages is started again", async () => {
  const score = await reader.score(await reader.openResult(QUERY, sound()));
  for (const pid of await reader.home.hosts()) process.kill(pid);
  await expect.poll(() => reader.home.hosts()).toEqual([]);
  expect(await reader.score(await reader.openResult(QUERY, sound(), "https://b.example/"))).toBe(
    score,
  );
});

test("a damaged store is named, and the options go back from it by a click", async () => {
  await reader.stopBackground();
  await reader.home.buildStore();
  const { path } = JSON.parse(await reader.home.run("store", "info", "--json"));
  await writeFile(path, "not a store");
  const page = await reader.openResult(QUERY, sound());
  const popup = await reader.popupIn(page, "trouble");
  expect(await popup.text()).toContain("damaged");
  expect(await popup.texts("code")).toEqual([]);
  expect(await popup.text("#outcome a")).toContain("settings");
  const options = await reader.openOwnPage("options.html#store-ja");
  await until(() => options.$eval("#store-ja", (view) => view.textContent.includes("is damaged")));
  await options.$eval("#store-ja .other-stores li:last-child button", (use) => use.click());
  await reader.score(page);
});

test("the command for a store that cannot be opened runs when pasted", async () => {
  await reader.stopBackground();
  const pointer = join(reader.home.data, "stores/current");
  await rm(pointer, { force: true });
  await mkdir(pointer);
  onTestFinished(() => rm(pointer, { recursive: true }));
  const popup = await reader.popupIn(await reader.openResult(QUERY, sound()), "trouble");
  expect(await reader.home.paste(await popup.text("code"))).toMatch(/BROKEN +store/);
});

test.runIf(process.platform === "linux")(
  "the command that allows another id runs when pasted",
  async () => {
    const id = "abcdefghijklmnopabcdefghijklmnop";
    const usual = await Home.create("chromium", "starter");
    onTestFinished(() => usual.remove());
    await mkdir(join(usual.folder, ".local/share"), { recursive: true });
    await rename(usual.data, join(usual.folder, ".local/share/mayutsuba"));
    await usual.paste(allowingCommand(id, "Linux"));
    expect(await readFile(usual.registration, "utf8")).toContain(id);
  },
);
