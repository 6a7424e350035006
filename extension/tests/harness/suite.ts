// Gives a test file one browser, tidied after each test.

import { afterAll, afterEach, beforeAll, inject } from "vitest";
import { Reader } from "./reader.ts";

export function readerForThisFile(store = "small", env = {}) {
  const reader = new Reader();
  beforeAll(() => reader.start(inject("browser"), store, env).then(() => {}));
  afterEach(() => reader.tidy());
  afterAll(() => reader.stop());
  return reader;
}
