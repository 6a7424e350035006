import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withRequestLimit } from "./request-limit.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** When each request starts, if all are made at once and each takes this long. */
async function startsOf(sites, lastsMs) {
  const zero = Date.now();
  const request = async () => {
    const start = Date.now() - zero;
    await new Promise((resolve) => setTimeout(resolve, lastsMs));
    return start;
  };
  const starts = Promise.all([...sites].map((site) => withRequestLimit(site, request)));
  await vi.runAllTimersAsync();
  return starts;
}

test("four requests run at a time, and one for each site", async () => {
  expect(await startsOf("abcdef", 1000)).toEqual([0, 0, 0, 0, 1000, 1000]);
  expect(await startsOf("aaba", 1000)).toEqual([0, 1000, 0, 2000]);
});

test("a slow request holds up neither other sites nor its own", async () => {
  expect(await startsOf("abcdef", 10_000)).toEqual([0, 0, 0, 0, 1500, 1500]);
  expect(await startsOf("aaaaa", 10_000)).toEqual([0, 1500, 1500, 1500, 1500]);
});
