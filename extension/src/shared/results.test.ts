import { expect, test } from "vitest";
import { markerFinder } from "./results.ts";

test("a link takes the first marker that has its address or its alias", () => {
  const [byAlias, byAddress] = [{ keys: ["old", "alias"] }, { keys: ["new"] }];
  const markerOf = markerFinder([byAlias, byAddress]);
  expect(markerOf({ url: "new", alias: "alias" })).toBe(byAlias);
  expect(markerOf({ url: "new" })).toBe(byAddress);
  expect(markerOf({ url: "other" })).toBeUndefined();
});
