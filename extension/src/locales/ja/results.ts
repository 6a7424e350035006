// Japanese: checking a search page's results.

import type { results as en } from "../en/results.ts";

const whyNotChecked: typeof en.results.why = {
  advert: ["広告", "広告へのリンクです。広告にはアクセスしません。"],
  engine: ["検索サイト", "検索エンジン自身のページへのリンクです。"],
  off: ["オフのサイト", "眉唾をオフにしたサイトへのリンクです。"],
  private: ["内部のアドレス", "このパソコンや、社内・家庭内のネットワークへのリンクです。"],
  not_public: ["非公開", "公開されたウェブページではないようです。"],
  has_query: ["検索語を含む", "アドレスに検索語が入っていて、サイトに伝わってしまいます。"],
  bot_check: ["アクセス制限", "アクセスを断られたか、ロボットでないことの確認を求められました。"],
  sign_in: ["要ログイン", "読むにはログインが必要なページです。"],
  needs_scripts: ["要スクリプト", "スクリプトを動かさないと本文が出ないページです。"],
  forwards: ["転送ページ", "別のページへ転送するだけで、本文にたどり着けませんでした。"],
  error: ["エラー", "サイトからエラーが返ってきました。"],
  refused: [
    "検索側が拒否",
    "リンク先を検索エンジンに問い合わせましたが、答えがありません。時間をおいてお試しください。",
  ],
  unreachable: ["接続できず", "サイトにつながらないか、通信が途中で切れました。"],
  timeout: ["時間切れ", "ページが時間内に届きませんでした。"],
  too_large: ["大きすぎる", "開く前に調べるには大きすぎるページです。"],
  pdf: ["PDF", "PDFです。調べられるのはウェブページだけです。"],
  not_html: ["ファイル", "ファイルへのリンクです。調べられるのはウェブページだけです。"],
  host_failed: ["プログラム", "眉唾のプログラムから応答がありません。もう一度お試しください。"],
  unknown_query: ["話題が不明", "検索語に言葉が入っていません。"],
  too_little_text: ["文章が少ない", "文章が少なく、判断できません。"],
  too_little_evidence: ["手がかり不足", "知らない言葉が多く、判断できません。"],
  unsupported_language: ["対象外の言語", "調べられるのは日本語と英語のページだけです。"],
  another_topic: ["別の話題", "検索した言葉が出てこないページです。"],
};

const button = "検索結果を調べる";
const notice = "各サイトに、あなたのIPアドレスからのアクセスが残ります。";

const states: typeof en.results.states = {
  ready: { button, notice },
  running: { button: "調べています…", notice },
  more: { button: "続きを調べる", notice },
  empty: { button, notice: `調べられる検索結果が見つかりませんでした。${notice}` },
  private: { button, notice: "プライベート（シークレット）ウィンドウでは調べません。" },
  container: {
    button,
    notice: "コンテナーとそのプロキシの外で通信してしまうため、コンテナータブでは調べません。",
  },
  no_access: { button, notice: "すべてのサイトへのアクセスが許可されるまで、調べません。" },
};

export const results: typeof en = {
  keyTerms: "この話題の重要語",
  keyTermsNote: "くわしいページなら、このうちいくつかにふれているはずです。",
  searchPage: {
    title: "検索結果を調べるか、開いてください",
    body: "開く前に、検索結果に20件ずつ点数をつけられます。",
  },
  results: {
    states,
    stop: "中止",
    allow: "すべてのサイトへのアクセスを許可",
    waiting: "応答待ち…",
    list: "検索結果と点数",
    notChecked: (why) => `未判定：${why}`,
    why: whyNotChecked,
    noScore: "ページの良し悪しとは関係ありません。",
    unopened: "開く前の点数です。開くと変わることがあります。",
    opened: "開いたときの点数です。",
  },
};
