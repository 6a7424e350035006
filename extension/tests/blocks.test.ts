// The splitter of live pages, on the fixtures that the host's splitter is tested on.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();
const fixture = (name) =>
  readFile(join(import.meta.dirname, "../../tests/fixtures/pages", name), "utf8");

/** Opens a page, on which `splitter` is the module and `read` what it found. */
async function split(html, prepare = () => {}) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "../src/content/blocks.ts")],
    bundle: true,
    write: false,
    globalName: "splitter",
  });
  const script = reader.web.serve("https://a.example/splitter.js", outputFiles[0].text, {
    "content-type": "text/javascript",
  });
  const page = await reader.open(reader.web.serve("https://a.example/page", html));
  await page.addScriptTag({ url: script });
  await page.evaluate(prepare);
  const json = await page.evaluate(async () => {
    window.read = await splitter.readBlocks(document);
    return JSON.stringify(read.blocks);
  });
  const blocks = JSON.parse(json);
  return { page, blocks, texts: blocks.map(({ text }) => text) };
}

function mainBlocks(blocks) {
  const request = Buffer.from(JSON.stringify({ id: 1, type: "score", query: "地震", blocks }));
  const input = Buffer.concat([Buffer.from(Uint32Array.of(request.length).buffer), request]);
  const reply = execFileSync(reader.home.program, ["host"], { input, env: reader.home.env });
  return JSON.parse(reply.subarray(4)).main_blocks;
}

test.each(["blog", "folded", "inline", "landing", "pieces", "tables"])(
  "the %s fixture gives its listed blocks and main text",
  async (name) => {
    const { blocks, texts } = await split(await fixture(`${name}.html`));
    const main = mainBlocks(blocks);
    const line = (text, index) =>
      `${main.includes(index) ? "+" : "-"} ${text.replaceAll("\n", "\\n")}\n`;
    expect(texts.map(line).join("")).toBe(await fixture(`${name}.txt`));
  },
);

test("ranges cover a word across emoji, ruby, inline tags and wrapped source", async () => {
  const { page, texts } = await split(await fixture("inline.html"));
  const painted = (block, word) => {
    const start = texts[block].indexOf(word);
    const paint = (...place) => read.ranges(...place).map(String);
    return page.evaluate(paint, block, start, start + word.length);
  };
  expect(await painted(0, "𠮷田")).toEqual(["𠮷田"]);
  expect(await painted(0, "認知症の予防")).toEqual(["認知", "症", "の", "予", "防"]);
  expect(await painted(1, "Vitamin D")).toEqual(["Vitamin\n   D"]);
  expect(await painted(1, "鉄分")).toEqual(["鉄分"]);

  await page.evaluate(() => document.querySelector("b").firstChild.deleteData(0, 1));
  expect(await painted(0, "予防")).toEqual([]);
});

test("text that a style sheet hides is not read, and a lone surrogate is mended", async () => {
  const html = "<style>.a { display: none }</style><p class=a>隠れた文</p><p id=b>";
  const { texts } = await split(html, () => document.querySelector("#b").append("前\ud83d後"));
  expect(texts).toEqual(["前\ufffd後"]);
});

test("a panel that a style sheet folds is read, but for what is hidden inside it", async () => {
  const html = `<style>.a { display: none } .b { visibility: hidden }</style>
    <button>開く</button><div class=a><p>一</p><p class=a>隠れた文</p></div>
    <button>開く</button><div class=b><p>二</p></div><p>三</p><div class=b><p>隠れた文</p></div>`;
  expect((await split(html)).texts).toEqual(["開く", "一", "開く", "二", "三"]);
});

test("a picture's sentence has nothing to paint, and the words around it do", async () => {
  const { page, texts } = await split("<p>前の<img alt='この水で病気が消えます！'>言葉<p>次");
  expect(texts).toEqual(["前の言葉", "この水で病気が消えます！", "次"]);
  const painted = () => [0, 1, 2].map((block) => read.ranges(block, 0, 4).map(String));
  expect(await page.evaluate(painted)).toEqual([["前の", "言葉"], [], ["次"]]);
});

test("open shadow roots are read in the order shown, and closed ones are not", async () => {
  const html = `<x-card><template shadowrootmode=open><p>一</p><slot name=a></slot><slot>予備</slot>
    <slot name=b><p>四</p></slot></template><p>三</p><p slot=a>二</p><p slot=z>出ない文</p></x-card>
    <x-card><template shadowrootmode=closed><p>閉じた文</p></template></x-card>`;
  expect((await split(html)).texts).toEqual(["一", "二", "三", "四"]);
});

test("shown frames of the same origin are read in their place, and no others", async () => {
  const own = reader.web.serve("https://a.example/framed", "<p>枠の中の文です。");
  const foreign = reader.web.serve("https://b.example/framed", "<p>よその文です。");
  const { page, texts } = await split(`<p>前</p><iframe src="${own}"></iframe><p>後</p>
    <iframe src="${foreign}">代わりの文</iframe><iframe hidden src="${own}"></iframe>
    <iframe width=0 height=0 src="${own}"></iframe>`);
  expect(texts).toEqual(["前", "枠の中の文です。", "後"]);
  expect(await page.evaluate(() => read.ranges(1, 0, 3).map(String))).toEqual(["枠の中"]);
});

test("a page that is being edited is not read", async () => {
  const { texts } = await split("<p>下書きです。", () => {
    document.designMode = "on";
  });
  expect(texts).toEqual([]);
});

test("reading stops at its limits, within one text node too", async () => {
  // Laying these pages out would take the browser far longer than reading them takes.
  const unrendered = "<!doctype html><body style='content-visibility: hidden'>";
  const huge = await split(unrendered, () => document.body.append("地震 ".repeat(300_000)));
  expect(huge.texts.join("").length).toBe(400_000);
  const many = await split(unrendered + "<p>震".repeat(21_000));
  expect(many.texts).toHaveLength(20_000);
});
