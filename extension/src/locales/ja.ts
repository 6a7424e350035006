// Japanese.

import type { en } from "./en.ts";
import { example } from "./ja/example.ts";
import { report } from "./ja/report.ts";
import { results } from "./ja/results.ts";
import { unread } from "./ja/unread.ts";

const languages = { ja: "日本語", en: "英語" };

export const ja: typeof en = {
  ...report,
  ...results,
  ...unread,
  example,
  language: "ja",
  languages,
  name: "眉唾",
  settings: "設定",

  topic: "話題",
  topicExample: "例：地震 対策",
  check: "調べる",
  checking: "このページを調べています…",
  samples: "検索してみる：",
  sampleQueries: ["地震 対策", "睡眠", "糖尿病"],

  actions: {
    retry: "もう一度試す",
    resume: "この話題で調べる",
    read: "今回だけ調べる",
    turnOff: ["", " では使わない"],
    turnOn: "このサイトで使う",
    turnOnAll: (site) => `${site} 全体でオンにする`,
    copy: "コピー",
    copied: "コピーしました",
    add: "追加",
    remove: "削除",
  },

  trouble: {
    missing: {
      title: "眉唾のプログラムが見つかりません",
      body: "点数は、このパソコンの中の小さなプログラムが計算します。ダウンロードした mayutsuba をダブルクリックして、インストールしてください。",
    },
    crashed: {
      title: "プログラムが止まりました",
      body: "もう一度試すと、起動し直します。",
    },
    silent: {
      title: "プログラムから応答がありません",
      body: "もう一度試すと、起動し直します。",
    },
    versions_differ: {
      title: "拡張機能とプログラムのバージョンが違います",
      body: "最新のプログラムを開いてインストールし、ブラウザの拡張機能の画面で眉唾を再読み込みしてください。",
    },
    bad_request: {
      title: "プログラムとうまくやりとりできません",
      body: "最新のプログラムを開いてインストールし、ブラウザの拡張機能の画面で眉唾を再読み込みしてください。",
    },
    too_large: {
      title: "長すぎて調べられません",
      body: "話題かページの長さが上限を超えています。話題を短くしてみてください。",
    },
    store_damaged: {
      title: "言葉のデータが壊れています",
      body: "設定で、前のデータに戻すか、新しくダウンロードできます。",
    },
    store_too_new: {
      title: "言葉のデータに対してプログラムが古いようです",
      body: "最新のプログラムをインストールするか、設定でほかのデータを選んでください。",
    },
    store_unavailable: {
      title: "言葉のデータを開けません",
      body: "ファイルを読めないか、ディスクに空きがありません。",
    },
  },

  remedy: {
    diagnose: "くり返すときは、ターミナルで次を実行すると原因を調べられます。",
    reinstall:
      "くり返すときは、ダウンロードした mayutsuba を開いて、インストールし直してください。",
    allow:
      "そのあと、この拡張機能を使えるようにするため、ターミナルで次を一度だけ実行してください。",
  },

  download: {
    title: "新しい言葉や珍しい言葉を増やす",
    body: (language) =>
      `ふだんの話題なら、ダウンロードはいりません。新しい話題や珍しい話題では、${languages[language]}版ウィキペディアの言葉を追加すると、話題に合う言葉を見分けやすくなります。`,
    cost: (download, disk) =>
      `ウィキメディアから約${download}をダウンロードし、作業中は約${disk}の空きを使います。検索した内容は送りません。いまのデータも残ります。`,
    start: "ダウンロードする",
    again: "最新版をダウンロードする",
    resume: "再開する",
    cancel: "中止する",
    reading: (percent, minutes) =>
      `ダウンロード中：${percent}%${minutes === null ? "" : `（残り約${minutes}分）`}`,
    writing: "ダウンロードが終わりました。言葉のデータを作っています…",
    meanwhile:
      "このページを閉じても続きます。その間も点数は出ます。ブラウザを終了したときは、ここから再開できます。",
    paused: "中止しました。ダウンロードした分は残してあります。",
    done: "追加しました。開いているタブでも、新しいデータを使います。",
    failed: {
      network: "通信できませんでした。接続を確かめてから、再開してください。",
      refused:
        "サーバーかプロキシにダウンロードを断られました。時間をおくか、別のネットワークでお試しください。",
      no_space: "ディスクの空きが足りません。空きを増やしてから、再開してください。",
      busy: "別のブラウザかターミナルでダウンロード中です。終わるまでお待ちください。",
      other: "言葉のデータを作れませんでした。いまのデータはそのまま使えます。",
    },
  },

  stores: {
    open: "言葉のデータの設定を開く",
    mend: "下で、前のデータに戻すか、新しくダウンロードしてください。",
    others: "ほかのデータに戻す",
    starter: "同梱のデータ",
    unusable: "開けません",
    use: "これを使う",
  },

  options: {
    display: "表示",
    underlines: "売り込み、言いすぎ、話題とずれた言葉に線を引く",
    searchHints: "検索結果のページに、調べるボタン、重要語、点数を表示する",
    language: "言語",
    browserLanguage: "ブラウザに合わせる",
    offSites: "使わないサイト",
    offSitesNote: "これらのサイト（サブドメインを含む）は、自動では読み取りません。",
    site: "追加するサイト",
    badSite: "example.com のように、サイトのアドレスを入力してください。",
    engines: "検索エンジン",
    engine: "ほかの検索エンジンで検索したときのアドレス（検索語の部分を %s にしたものも使えます）",
    badEngine:
      "どこが検索語かわかりません。https://example.org/search?q=%s のように、検索語の部分を %s にしてください。",
    store: (language) => `言葉のデータ（${languages[language]}のページ用）`,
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
    lead: "日本語か英語で検索して、結果を開くだけ。ツールバーのボタンに0〜100の点数が出ます。売り込みや言いすぎ、話題とのずれが言葉づかいに表れていると点数が下がり、ボタンを押すと理由がわかります。採点はこのパソコンの中で行い、ページの内容を外に送ることはありません。",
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
    examples: ["説明に徹したページ", "途中から宣伝になるページ"],
    exampleWaits: "プログラムにつながると、ここに例が出ます。",
    tryIt: "使ってみる",
  },
};
