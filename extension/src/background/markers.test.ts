import { expect, test } from "vitest";
import { en } from "../locales/en.ts";
import { markersFor } from "./markers.ts";

function markerFor(report) {
  const verdict = { score: 90, band: "high", site: "a.example", publisher: null, ...report };
  return markersFor([{ keys: [], verdict, isOpened: false }], [], en)[0];
}

test("on health and money, the details say that wording cannot show what is safe", () => {
  for (const caution of ["health", "money"])
    expect(markerFor({ caution }).caution).toContain("Wording cannot show");
  expect(markerFor({ caution: null }).caution).toBeUndefined();
});

test("in English, Japan's helpline is named only for a Japanese page", () => {
  expect(markerFor({ caution: "money", language: "ja" }).caution).toContain("188");
  expect(markerFor({ caution: "money", language: "en" }).caution).not.toContain("188");
});

test("a quoted sentence is called an example only where there are several", () => {
  const chief = { kind: "claim", sentence: "必ず治ります。" };
  expect(markerFor({ chief: { ...chief, sentences: 3 } }).example).toContain("One example of 3");
  expect(markerFor({ chief: { ...chief, sentences: 1 } }).example).toBeUndefined();
});

test("a public body's low score is named as its own, and not coloured as approval", () => {
  const chief = { kind: "selling", sentences: 1 };
  expect(markerFor({ score: 10, band: "low", publisher: "public", chief })).toMatchObject({
    reason: "Public body · Sales talk",
    score: { tone: "low" },
  });
});
