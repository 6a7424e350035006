// Listens in on what the extension sends to the real host.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Puts `tee` before the host until the test ends, and returns a way to read what passed. */
export async function overhearHost(reader) {
  const log = join(reader.home.folder, "overheard");
  await reader.stopBackground();
  // Until the host starts, an earlier test's log would pass for this one's.
  await writeFile(log, "");
  const restore = await reader.home.replaceHost(`tee '${log}' | '${reader.home.program}' "$@"`);
  onTestFinished(async () => {
    await restore();
    await reader.stopBackground();
  });
  return () => readFile(log, "utf8");
}
