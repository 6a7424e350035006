import { expect, test } from "vitest";
import { forwardingAddressIn, interstitialIn } from "./interstitials.ts";

const PROSE = "<p>地震は、地下の岩盤が断層に沿って急にずれることで起こります。</p>";
const [SHORT, LONG] = [PROSE.repeat(5), PROSE.repeat(30)];

test.each([
  ["bot_check", `<title>Just a moment...</title>${LONG}`],
  ["bot_check", `${SHORT}<div class="cf-turnstile"></div>`],
  ["bot_check", "<p>お使いのネットワークから通常と異なるトラフィックが検出されました。"],
  ["sign_in", `<h1>ログイン</h1>${LONG}`],
  ["sign_in", `${SHORT}<form><input type=password></form>`],
  ["sign_in", `${SHORT}<p>この記事は有料会員限定です。`],
  ["error", `<title>ページが見つかりません</title>${LONG}`],
  ["needs_scripts", `<div id="root"></div>${SHORT}`],
  ["needs_scripts", "<p>ご利用にはJavaScriptを有効にしてください。"],
  ["forwards", `<META CONTENT='3;URL=/new' HTTP-EQUIV=Refresh>${LONG}`],
])("a page is known as %s (%#)", (kind, html) => {
  expect(interstitialIn(html)).toBe(kind);
});

test.each([
  ["a login box beside it", `${SHORT}<aside><input type=password></aside>`],
  ["a CAPTCHA for comments", `${SHORT}<form><textarea></textarea><p class=g-recaptcha></form>`],
  ["a notice for browsers without scripts", `<noscript>JavaScriptを有効に</noscript>${SHORT}`],
  [
    "bot checks as its subject",
    `<title>CAPTCHAとは</title>${LONG}ロボットではないことを示します。`,
  ],
  ["a periodic reload", `<meta http-equiv=refresh content="300; url=/">${SHORT}`],
  ["a refresh in a comment", `<!-- <meta http-equiv=refresh content="0; url=/"> -->${SHORT}`],
])("an article with %s is no interstitial", (_, html) => {
  expect(interstitialIn(html)).toBeUndefined();
});

test.each([
  `<meta http-equiv="refresh" content="0;URL='https://a.example/?a=1&amp;b'">`,
  `<script>location.replace("https:\\/\\/a.example\\/?a\\x3d1\\u0026b")</script>`,
  `<script>var u = "https://a.example/?a=1&b";</script>`,
])("an engine's redirect page gives its destination: %s", (html) => {
  expect(forwardingAddressIn(html)).toBe("https://a.example/?a=1&b");
});
