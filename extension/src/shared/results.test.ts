import { expect, test } from "vitest";
import { sameResults } from "./results.ts";

test("a title identifies an opened result only among links that hide their address", () => {
  const [title, verdict] = ["地震対策", null];
  const opened = { urls: ["https://e.example/goto?url=NEW", "https://b.example/"], title, verdict };
  const hidden = { url: "https://e.example/goto?url=OLD", title, verdict };
  expect(sameResults(opened, [hidden])).toEqual([hidden]);
  expect(sameResults(opened, [{ url: "https://a.example/", title, verdict }])).toEqual([]);
});
