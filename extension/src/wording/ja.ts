// Japanese.

import type { Band } from "../shared/protocol.ts";
import type { en } from "./en.ts";

const texts = (n: number) => `${n.toLocaleString("ja")}件`;

const bands: Record<Band, string> = {
  high: "話題によく合っています",
  medium: "話題に合うのは一部です",
  low: "話題とのずれが目立ちます",
};

export const ja: typeof en = {
  language: "ja",
  name: "眉唾",
  settings: "設定",

  scoreName: "信頼性の目安（話題との一致度）",
  bands,
  verdict: (score, band) => `100点中${score}点：${bands[band]}`,
  caveat: "言葉づかいだけを見た目安で、もっともらしい言葉で書かれた誤りは見抜けません。",
  truncated: "とても長いページのため、はじめの部分だけを調べました。",
  topic: "話題",
  topicExample: "例：地震 対策",
  check: "調べる",
  checking: "このページを調べています…",
  leftOut: (terms) => `点数に使わなかった言葉：${terms.join("、")}`,

  weak: "話題から遠い言葉",
  supporting: "話題に合う言葉",
  missing: "このページにない重要語",
  unchecked: "調べられなかった言葉",
  uncheckedNote: "言葉のデータに手がかりが少ない言葉です。減点はしていません。",
  chooseTerm: "言葉を選ぶと、ページのその場所へ移動します。",
  together: (term, documents, together, sampled) =>
    `「${term}」を含む資料${texts(documents)}のうち、この話題にふれたものは${
      together === 0
        ? `${sampled ? "ほとんど" : ""}ありません`
        : `${sampled ? "約" : ""}${texts(together)}です`
    }。`,
  hover: (term) =>
    `「${term}」は、検索した話題の文章にはあまり出てこない言葉です。前後を注意して読んでください。`,
  showUnderlines: "このページに波線を引く",

  details: "くわしく見る",
  basis: (terms, documents) =>
    `「${terms.join("」と「")}」を含む資料${texts(documents)}とくらべました。`,
  plot: {
    title: "ページの言葉と予測曲線",
    x: "よく使われる言葉 →",
    y: "話題に近い →",
    curve: "予測",
    noun: "ページの言葉",
    weak: "話題から遠い言葉",
    never: "一緒に出てこない",
    note: "線より上の言葉は、予測よりも多くこの話題と一緒に使われています。",
  },

  facts: {
    title: "このページの情報（点数には含みません）",
    author: "著者",
    published: "公開",
    modified: "更新",
    site: "サイト",
    advertising: "広告",
    official: {
      "go.jp": "国の機関など（go.jp）",
      "lg.jp": "地方公共団体（lg.jp）",
      "ac.jp": "大学などの教育機関（ac.jp）",
    },
    label: (label) => `「${label}」の表記あり`,
    sponsoredLinks: (links) => `広告リンク${texts(links)}`,
  },

  keyTerms: "この話題の重要語",
  keyTermsNote: "くわしいページなら、このうちいくつかにふれているはずです。",
  marker: (score, band) => `開いたページ。100点中${score}点：${bands[band]}`,
  searchPage: { title: "検索結果を開いてください", body: "ツールバーのボタンに点数が出ます。" },
  samples: "検索してみる：",

  actions: {
    retry: "もう一度試す",
    resume: "この話題で調べる",
    read: "今回だけ調べる",
    turnOff: (site) => `${site} では使わない`,
    turnOn: "このサイトで使う",
    copy: "コピー",
    copied: "コピーしました",
    add: "追加",
    remove: "削除",
  },

  unread: {
    no_search: {
      title: "検索から開いたページではありません",
      body: "そのため、内容は読み取っていません。上に話題を入力すると、このページを調べられます。",
    },
    expired: {
      title: "検索の引き継ぎが終わりました",
      body: "話題を引き継ぐのは、検索結果のサイトの中でリンク2つ先まで、30分間です。",
    },
    off: {
      title: "このサイトではオフになっています",
      body: "このサイトの内容は読み取っていません。",
    },
    private: {
      title: "社内や家庭内のネットワークのページです",
      body: "ボタンを押さないかぎり、内容は読み取りません。",
    },
    other_site: {
      title: "検索結果とは別のサイトです",
      body: "自動で調べるのは、検索結果のサイトの中だけです。ボタンを押さないかぎり、内容は読み取りません。",
    },
    not_public: {
      title: "公開された記事ではないようです",
      body: "メールやアカウントの画面かもしれないため、ボタンを押さないかぎり、内容は読み取りません。",
    },
    changing: {
      title: "内容が変わり続けるページです",
      body: "本文が何度も変わったため、追いかけるのをやめました。古い点数は表示しません。",
    },
    sign_in: {
      title: "ログインを求めるページです",
      body: "ボタンを押さないかぎり、内容は読み取りません。入力欄の中身を読むことはありません。",
    },
    unreadable: {
      title: "このページは読み取れません",
      body: "PDFやブラウザ自身の画面は、拡張機能からは読めません。同じ内容のウェブページがあれば、そちらを開いてください。",
    },
  },

  reason: {
    unknown_query: {
      title: "この話題はまだわかりません",
      body: "言葉のデータに手がかりが足りません。上の話題を、もっと一般的な日本語に変えてみてください。",
    },
    too_little_text: {
      title: "文章が少なく、判断できません",
      body: "一覧や要約のページなら、記事の本文を開いてください。読み込み中だった場合は、もう一度お試しください。",
    },
    too_little_evidence: {
      title: "点数を出すには手がかりが足りません",
      body: "言葉のデータにない言葉が多いようです。上の話題を、もっと広い言葉に変えてみてください。",
    },
    unsupported_language: {
      title: "日本語のページではないようです",
      body: "調べられるのは日本語のページだけです。",
    },
    another_topic: {
      title: "別の話題のページです",
      body: "検索した言葉が出てきません。上にこのページの話題を入力すると、調べ直せます。",
    },
  },

  trouble: {
    missing: {
      title: "眉唾のプログラムが見つかりません",
      body: "点数は、このパソコンの中の小さなプログラムが計算します。ダウンロードしたプログラムを開くか、そのフォルダーのターミナルで次を実行してください。",
    },
    crashed: {
      title: "プログラムが止まりました",
      body: "もう一度お試しください。くり返すときは、プログラムのフォルダーのターミナルで次を実行すると原因を調べられます。",
    },
    silent: {
      title: "プログラムから応答がありません",
      body: "もう一度お試しください。くり返すときは、プログラムのフォルダーのターミナルで次を実行すると原因を調べられます。",
    },
    versions_differ: {
      title: "拡張機能とプログラムのバージョンが違います",
      body: "最新のプログラムで次を実行し、ブラウザの拡張機能の画面で眉唾を再読み込みしてください。",
    },
    bad_request: {
      title: "プログラムとうまくやりとりできません",
      body: "最新のプログラムで次を実行し、ブラウザの拡張機能の画面で眉唾を再読み込みしてください。",
    },
    too_large: {
      title: "長すぎて調べられません",
      body: "話題かページの長さが上限を超えています。話題を短くしてみてください。",
    },
    store_damaged: {
      title: "言葉のデータが壊れています",
      body: "ターミナルで次を実行すると、新しく作り直せます。",
    },
    store_too_new: {
      title: "言葉のデータに対してプログラムが古いようです",
      body: "最新のプログラムで次を実行してください。",
    },
    store_unavailable: {
      title: "言葉のデータを開けません",
      body: "ターミナルで次を実行すると、原因を調べられます。",
    },
  },

  starter: {
    title: "お試し用の小さなデータで動いています",
    body: "点数は大まかで、わからない話題も多くあります。ターミナルで次を実行すると、ウィキペディアから本格的なデータを作れます（約1GBをダウンロードします）。",
  },

  options: {
    display: "表示",
    underlines: "話題から遠い言葉に波線を引く",
    searchHints: "検索結果のページに、重要語と、開いたページの点数を表示する",
    language: "言語",
    browserLanguage: "ブラウザに合わせる",
    offSites: "使わないサイト",
    offSitesNote: "これらのサイト（サブドメインを含む）は、自動では読み取りません。",
    site: "追加するサイト",
    badSite: "example.com のように、サイトのアドレスを入力してください。",
    engines: "検索エンジン",
    engine: "ほかの検索エンジンで検索したときのアドレス（検索語の部分を %s にしたものも使えます）",
    badEngine: "https://example.org/search?q=%s のように、検索語の部分を %s にしてください。",
    store: "言葉のデータ",
    storeNote: "どの言葉が一緒に使われるかを数えたものです。このパソコンの中にあります。",
    documents: "資料の数",
    nouns: "言葉の数",
    size: "大きさ",
    built: "作成日",
    sources: "もとの資料",
    path: "ファイル",
    version: "プログラムのバージョン",
    guide: "はじめに",
  },

  welcome: {
    title: "眉唾へようこそ",
    lead: "いつもどおり検索して、結果を開くだけ。ページの言葉づかいが検索した話題にどれだけ合っているかを、ツールバーのボタンに0〜100で表示します。検索語やページの内容が、このパソコンの外に送られることはありません。",
    setUp: "準備を確認する",
    connecting: "プログラムを探しています…",
    connected: (version) => `プログラム（バージョン ${version}）につながりました。`,
    noAccess: "開いたページを読み取る許可がありません。",
    allow: "許可する",
    pin: "ボタンを固定する",
    pinHow:
      "ツールバーのパズルのアイコンを押し、「眉唾」の横のピンを押してください。固定しないと、点数が見えません。",
    pinHowFirefox:
      "ツールバーのパズルのアイコンを押し、「眉唾」の横の歯車から「ツールバーにピン留め」を選んでください。",
    pinned: "ボタンはツールバーに固定されています。",
    example: "例を見る",
    exampleNote: (query) =>
      `「${query}」で検索した場合の例です。架空の2つのページを、いまこのパソコンで採点しました。`,
    examples: ["話題にそったページ", "途中から宣伝になるページ"],
    exampleWaits: "プログラムにつながると、ここに例が出ます。",
    tryIt: "使ってみる",
  },
};
