import { expect, test } from "vitest";
import { hasProse, proseWeight } from "../content/prose.ts";
import { isBlockTitle, isLabel } from "../search/advert-words.ts";
import { cue, languageOf } from "./index.ts";

test.each([
  ["hay fever", null, "en"],
  ["NISA 口座", "en", "ja"],
  ["NISA", "ja", "ja"],
  ["2030", null, "en"],
])("%s on a page in %s is taken for %s", (text, page, language) => {
  expect(languageOf(text, page)).toBe(language);
});

test.each([
  ["Your order has shipped.", true],
  ["Is it “safe?”", true],
  ["届きました。", true],
  ["Loading...", false],
  ["Version 2.4 at example.com", false],
  ["Home Health Money Travel About us Contact Privacy policy", false],
])("whether %s is prose: %s", (text, isProse) => {
  expect(proseWeight({ text }) > 0).toBe(isProse);
});

test("an English page needs more letters than a Japanese one to count as an article", () => {
  const ofLength = (sentence, length) => [{ text: sentence.repeat(50).slice(0, length) }];
  expect(hasProse(ofLength("地面が揺れます。", 100))).toBe(true);
  expect(hasProse(ofLength("The ground shakes. ", 100))).toBe(false);
  expect(hasProse(ofLength("The ground shakes. ", 240))).toBe(true);
});

test.each([
  ["signInTitle", ["Sign in to your account", "Member login", "ログイン | 会員"], true],
  ["signInTitle", ["How to log in", "A warning sign in children", "ログインできない"], false],
  ["closing", ["Close", "Not now", "No, thanks", "閉じる"], true],
  ["closing", ["Continue", "Log in"], false],
  ["disclosure", ["This post may contain affiliate links.", "We may earn a commission."], true],
  [
    "disclosure",
    ["Agents earn a commission.", "You may earn a commission.", "What affiliate links cost you"],
    false,
  ],
  ["pageCount", ["Sleep – Page 2 of 4", "Sleep | Page 2 | News", "睡眠（2/4ページ）"], true],
  ["pageCount", ["Page 3 models return"], false],
])("whether %s is found in %j: %s", (name, texts, isFound) => {
  for (const text of texts) expect(cue(name).test(text), text).toBe(isFound);
});

test("an engine's labels are told from words about advertising", () => {
  for (const text of ["Sponsored", "Ad · shop.example", "Sponsored results", "スポンサー"])
    expect(isLabel(text), text).toBe(true);
  for (const text of ["Ad blockers compared", "Adverse effects"])
    expect(isLabel(text) || isBlockTitle(text), text).toBe(false);
  expect(isBlockTitle("Sponsored results for the best mattress for a bad back")).toBe(true);
});
