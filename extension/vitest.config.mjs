import { defineConfig } from "vitest/config";

// The same files run once in each browser; `inject("browser")` tells which.
const inBrowsers = (prefix, include, testTimeout) =>
  ["chromium", "firefox"].map((browser) => ({
    test: {
      name: prefix + browser,
      include: [include],
      provide: { browser },
      testTimeout,
      hookTimeout: 300_000,
    },
  }));

export default defineConfig({
  test: {
    fileParallelism: false,
    expect: { poll: { timeout: 40_000, interval: 50 } },
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"] } },
      ...inBrowsers("", "tests/*.test.ts", 120_000),
      ...inBrowsers("bench-", "bench/*.ts", 900_000),
    ].map((project) => ({ extends: true, ...project })),
  },
});
