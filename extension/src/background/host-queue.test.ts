// The order and the lifetime of requests, which a real host answers too quickly to show.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PROTOCOL } from "../shared/protocol.ts";
import { askHost } from "./host-queue.ts";

let asked: string[];
let open: boolean;

beforeEach(() => {
  vi.useFakeTimers();
  asked = [];
  const connectNative = () => {
    let answer: (reply: unknown) => void;
    open = true;
    return {
      onMessage: { addListener: (listener) => (answer = listener) },
      onDisconnect: { addListener() {} },
      disconnect: () => (open = false),
      postMessage({ type, query }) {
        if (query) asked.push(query);
        queueMicrotask(() => answer({ type, protocol: PROTOCOL }));
      },
    };
  };
  vi.stubGlobal("chrome", {
    runtime: { connectNative },
    tabs: { query: async () => [{ id: 17 }] },
  });
});

afterEach(() => vi.runAllTimersAsync());

const relate = (tabId) => askHost({ type: "relate", query: `tab ${tabId}`, nouns: [] }, tabId);

test("the host is let go at once after a look at its status", async () => {
  await askHost({ type: "hello" });
  await vi.advanceTimersByTimeAsync(1);
  expect(open).toBe(false);
});

test("the host is let go a minute after a search's last page", async () => {
  await relate(1);
  await vi.advanceTimersByTimeAsync(59_000);
  expect(open).toBe(true);
  await vi.advanceTimersByTimeAsync(2000);
  expect(open).toBe(false);
});

test("of twenty waiting tabs, the visible one is served next", async () => {
  await Promise.all(Array.from({ length: 20 }, (_, tabId) => relate(tabId)));
  expect(asked.slice(0, 3)).toEqual(["tab 0", "tab 17", "tab 1"]);
  expect(asked).toHaveLength(20);
});
