import { expect, test } from "vitest";
import { DEFAULTS } from "../shared/settings.ts";
import { searchAt } from "./engines.ts";
import { arrive, currentVisit, whyUnread } from "./trail.ts";

const search = (query) => ["outside", `https://www.bing.com/search?q=${query}`];
const page = (move, name) => [move, `https://${name}.example/`];

function travel(...steps) {
  return steps.reduce(
    (journey, [move, url, more]) =>
      arrive(journey, { url, move, tabId: 1, search: searchAt(url, DEFAULTS), ...more }),
    { visits: [], position: 0 },
  );
}

const trailAfter = (...steps) => currentVisit(travel(...steps)).trail;

test("a redirect leads to the result, but not after a further link", () => {
  const result = [search("地震"), page("link", "ads"), page("redirect", "a")];
  expect(trailAfter(...result)).toMatchObject({ steps: 1, article: "https://a.example/" });
  const further = trailAfter(...result, ["link", "https://a.example/next"], page("redirect", "b"));
  expect(further).toMatchObject({ steps: 2, query: "地震" });
});

test.each([
  ["first", "地震"],
  ["second", "津波"],
  ["unknown", undefined],
])("under two searches, a page's %s history entry has the query %s", (entry, query) => {
  const journey = travel(search("地震"), page("link", "a"), search("津波"), page("link", "a"));
  Object.assign(journey.visits[1], { entry: "first" });
  Object.assign(journey.visits[3], { entry: "second" });
  const back = arrive(journey, { url: "https://a.example/", move: "history", entry });
  expect(currentVisit(back).trail?.query).toBe(query);
});

test("Back to a page from before the search has no query", () => {
  expect(trailAfter(search("地震"), page("history", "earlier"))).toBeNull();
});

test("a long journey keeps only as many visits as a browser does", () => {
  const links = Array.from({ length: 200 }, (_, n) => page("link", `site${n}`));
  const journey = travel(search("地震"), ...links);
  expect(journey.visits).toHaveLength(50);
  expect(currentVisit(journey).url).toBe("https://site199.example/");
});

function unreadAfter(...steps) {
  const { url, trail } = currentVisit(travel(...steps));
  return trail ? whyUnread(url, trail, DEFAULTS) : "no_search";
}

test.each([
  "https://mail.google.com/mail/u/0/#inbox",
  "https://accounts.google.com/ServiceLogin?hl=ja",
  "https://gemini.google.com/",
  "https://docs.google.com/document/d/1/edit",
  "https://an-application-of-next-year.google.co.jp/",
  "https://console.cloud.google.com/",
  "https://jp.mg5.mail.yahoo.co.jp/neo/launch",
  "https://outlook.live.com/mail/0/",
  "https://kagi.com/settings?p=billing",
  "https://webmail.provider.example/",
])("%s waits to be asked, linked or redirected to, and leads nowhere", (url) => {
  expect(unreadAfter(search("地震"), ["link", url])).toBe("not_public");
  expect(unreadAfter(search("地震"), page("link", "a"), ["redirect", url])).toBe("not_public");
  expect(unreadAfter(search("地震"), ["link", url], page("redirect", "a"))).toBe("past_result");
});

test.each([
  "https://detail.chiebukuro.yahoo.co.jp/qa/question_detail/q1",
  "https://books.google.com/books?id=1",
  "https://support.google.com/mail/answer/1",
  "https://notoutlook.com/",
  "https://a.example/settings/explained",
])("%s is a result like any other", (url) => {
  expect(unreadAfter(search("地震"), ["link", url])).toBeNull();
});

test.each([
  "https://www.google.com/goto?url=TOKEN",
  "https://www.bing.com/ck/a?u=a1",
  "https://duckduckgo.com/l/?uddg=x",
  "https://www.bing.com/unheard-of?to=https://a.example/",
])("the engine's redirect page %s is no step", (link) => {
  const trail = trailAfter(search("地震"), ["link", link], page("link", "a"));
  expect(trail).toMatchObject({ steps: 1, article: "https://a.example/", link });
});

test.each([
  ["/quake", "/quake?page=2", 1],
  ["/quake?utm_source=x", "/quake/page/3/", 1],
  ["/quake.html", "/quake_2.html", 1],
  ["/read?id=7", "/read?id=7&p=2", 1],
  ["/read?id=7", "/read?id=8", 2],
  ["/posts/11", "/posts/12", 2],
  ["/", "/?p=12", 2],
])("from the result %s, %s is step %i", (result, next, steps) => {
  const links = [result, next].map((path) => ["link", `https://a.example${path}`]);
  expect(trailAfter(search("地震"), ...links).steps).toBe(steps);
});

test("signing in leads past the result, though it ends at the result's address", () => {
  const result = [search("地震"), page("link", "a")];
  expect(unreadAfter(...result, page("link", "id"), page("redirect", "a"))).toBe("past_result");
  const throughServer = [...page("link", "a"), { requested: "https://id.example/" }];
  expect(unreadAfter(...result, throughServer)).toBe("past_result");
});
