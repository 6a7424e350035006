// The cues of Japanese pages.

import type { Cues } from "./index.ts";

export const japanese: Cues = {
  letter: /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}。！？]/u,
  sentenceEnd: /[。！？]/,
  wordiness: 1,
  comma: "、",
  encodings: ["shift_jis", "euc-jp", "iso-2022-jp"],
  publicDomains: ["go.jp", "lg.jp"],

  advertLabel: /広告|PR|プロモーション|スポンサード?(広告|リンク|サイト|サーチ|商品)?/,
  // Such as スポンサー提供の商品, 広告(8件) and …に関連した広告.
  advertTitle:
    /^スポンサー.{0,20}$|^(広告|PR|プロモーション) ?(\(\d.*\)|商品|リンク)$|広告( ?\(\d.*\))?:?$/,
  promotionLabel: /PR|ＰＲ|広告|広告企画|記事広告|プロモーション/,
  disclosure:
    /(アフィリエイト広告|アフィリエイト|プロモーション|広告|PR)(?=(リンク)?(を|が)(含み|含む|含んで|含まれ|利用して))/,

  pageCount: /[(（]\d{1,2}\s?[/／]\s?\d{1,2}\s?(ページ)?[)）]|\d\s?ページ目/,
  pageNumber: /\d{1,2}(ページ目?)?/,
  turnsPage: /[次前]の?ページ/,
  goesOn: /[次前]へ?|続き(を読む|へ|はこちら)?/,

  signIn: /ログイン|ログオン|サインイン/,
  // ログインできない only says what a page is about.
  signInTitle:
    /(ログイン|ログオン|サインイン|サインオン|(^|\s|ユーザー?|会員|統合)認証)(画面|ページ|フォーム|認証|して|する?$|が必要|の[おご]|$|[^\p{L}])/u,
  closing: /閉じ|とじる|キャンセル|あとで|後で|スキップ/,
};
