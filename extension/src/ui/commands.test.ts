import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import identity from "../../identity.json" with { type: "json" };
import { allowingCommand } from "./commands.ts";

const wordsOf = (line) =>
  execFileSync("sh", ["-c", `printf '%s|' ${line}`], { env: { HOME: "/眉唾 の 家" } }).toString();

test("only a copy with another id is told to allow it", () => {
  expect(allowingCommand(identity.chromiumId, "Linux")).toBeNull();
  expect(allowingCommand(identity.firefoxId, "Linux")).toBeNull();
  expect(wordsOf(allowingCommand("{an-id}", "Macintosh"))).toBe(
    "/眉唾 の 家/Library/Application Support/mayutsuba/bin/mayutsuba|install|--extension-id|{an-id}|",
  );
});
