import { expect, test } from "vitest";
import { DEFAULTS } from "../shared/settings.ts";
import { searchAt } from "./engines.ts";
import { arrive, currentVisit, whyUnread } from "./trail.ts";

const MINUTE = 60_000;
const search = (query) => ["outside", `https://www.bing.com/search?q=${query}`];
const page = (move, name, at = 0) => [move, `https://${name}.example/`, at];

function travel(...steps) {
  return steps.reduce(
    (journey, [move, url, at = 0]) =>
      arrive(journey, { url, at, move, tabId: 1, search: searchAt(url, DEFAULTS) }),
    { visits: [], position: 0 },
  );
}

const trailAfter = (...steps) => currentVisit(travel(...steps)).trail;

test("a search lasts for thirty minutes from the opening of its result", () => {
  const trail = trailAfter(search("地震"), page("link", "a", 60 * MINUTE), [
    "link",
    "https://a.example/b",
    80 * MINUTE,
  ]);
  expect(whyUnread("https://a.example/b", trail, DEFAULTS, 89 * MINUTE)).toBeNull();
  expect(whyUnread("https://a.example/b", trail, DEFAULTS, 91 * MINUTE)).toBe("expired");
});

test("a redirect moves the result's site, but not after a further link", () => {
  const result = [search("地震"), page("link", "ads"), page("redirect", "a")];
  expect(trailAfter(...result)).toMatchObject({ steps: 1, site: "a.example" });
  const further = trailAfter(...result, ["link", "https://a.example/next"], page("redirect", "b"));
  expect(further).toMatchObject({ steps: 2, site: "a.example" });
});

test("one page under two searches has the right query after Back", () => {
  const both = [
    search("地震"),
    page("link", "a"),
    search("津波"),
    page("link", "b"),
    page("link", "a"),
  ];
  const back = [page("history", "b"), ["history", search("津波")[1]], page("history", "a")];
  expect(trailAfter(...both).query).toBe("津波");
  expect(trailAfter(...both, ...back).query).toBe("地震");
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
  const { url, trail, at } = currentVisit(travel(...steps));
  return trail ? whyUnread(url, trail, DEFAULTS, at) : "no_search";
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
  expect(unreadAfter(search("地震"), ["link", url], page("link", "a"))).toBe("no_search");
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
  ["https://www.a.example/column/mail-manners", null],
  ["https://a.example/inbox", "not_public"],
  ["https://a.example/#/mypage", "not_public"],
  ["https://shop.a.example/", "other_site"],
  ["https://b.example/", "other_site"],
])("past the result, %s is unread because: %s", (url, why) => {
  expect(unreadAfter(search("地震"), page("link", "a"), ["link", url])).toBe(why);
});

test.each([
  "https://www.google.com/goto?url=TOKEN",
  "https://www.bing.com/ck/a?u=a1",
  "https://duckduckgo.com/l/?uddg=x",
  "https://www.bing.com/unheard-of?to=https://a.example/",
])("the engine's redirect page %s is no step", (link) => {
  const trail = trailAfter(search("地震"), ["link", link], page("link", "a"));
  expect(trail).toMatchObject({ steps: 1, site: "a.example", link });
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

test.each(["https://a.example/login", "https://id.example/"])(
  "the search does not come back from %s, where the reader may have signed in",
  (url) => {
    const steps = [page("link", "a"), ["link", url], ["redirect", "https://a.example/home"]];
    expect(unreadAfter(search("地震"), ...steps)).toBe("no_search");
  },
);
