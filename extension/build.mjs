// `node build.mjs OUT` bundles the extension into OUT/chromium and OUT/firefox.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { listings, manifests } from "./manifest.mjs";

const root = dirname(fileURLToPath(import.meta.url));
const PAGES = ["popup", "options", "welcome"];

async function writeJson(path, value) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

async function bundle(browser, folder) {
  await rm(folder, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: [
      ...["background", "content", ...PAGES].map((out) => ({ in: `src/${out}/main.ts`, out })),
      ...PAGES.map((out) => ({ in: `src/${out}/page.css`, out })),
    ],
    outdir: folder,
    bundle: true,
    charset: "utf8",
    loader: { ".shadow.css": "text" },
    define: { FIREFOX: String(browser === "firefox") },
  });
  const html = await readFile(join(root, "src/ui/page.html"), "utf8");
  for (const page of PAGES) {
    await writeFile(join(folder, `${page}.html`), html.replaceAll("PAGE", page));
  }
  await cp(join(root, "icons"), join(folder, "icons"), { recursive: true });
  await writeJson(join(folder, "manifest.json"), manifests[browser]);
  for (const [language, listing] of Object.entries(listings)) {
    const messages = Object.entries(listing).map(([key, message]) => [key, { message }]);
    await writeJson(
      join(folder, "_locales", language, "messages.json"),
      Object.fromEntries(messages),
    );
  }
}

const out = process.argv[2];
if (!out) {
  console.error("usage: node build.mjs OUT");
  process.exit(2);
}
await Promise.all(Object.keys(manifests).map((browser) => bundle(browser, resolve(out, browser))));
