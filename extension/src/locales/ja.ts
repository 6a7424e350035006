// Japanese.

import type { Band } from "../shared/protocol.ts";
import type { en } from "./en.ts";

const texts = (n: number) => `${n.toLocaleString("ja")}件`;

const bands: Record<Band, string> = {
  high: "目立つ点はありません",
  medium: "気になる点があります",
  low: "注意して読みましょう",
};

const findings: typeof en.findings = {
  off_topic: { name: "話題とのずれ", title: "検索した話題のページではなさそうです" },
  digression: { name: "脱線", title: "途中で話がそれているようです" },
  selling: { name: "売り込み", title: "購入や登録に誘うような書き方です" },
  shop: { name: "売り手の説明", title: "売り手のページのようです（誠実な店の場合もあります）" },
  filler: { name: "水増し", title: "中身の薄い記事に多い書き方です" },
  claim: { name: "言いすぎ", title: "根拠を示せないことを言い切っているようです" },
};

const underlines: typeof en.underlines = {
  selling: {
    name: "売り込み",
    why: "売り込み：購入や登録に誘うページや、中身の薄いページによくある言い回しです。だれが得をする話か、考えてみましょう。",
  },
  claim: {
    name: "言いすぎ",
    why: "言いすぎ：確かめようのない効果や原因を語るページによくある言い回しです。根拠が示されているか、見てみましょう。",
  },
  off_topic: {
    name: "話題とのずれ",
    why: "話題とのずれ：検索した話題にはあまり出てこない言葉です。ここで話が変わっているかもしれません。",
  },
};

export const ja: typeof en = {
  language: "ja",
  name: "眉唾",
  settings: "設定",

  scoreName: "信頼性の目安（言葉づかいから）",
  bands,
  verdict: (score, band, chief) =>
    `100点中${score}点：${bands[band]}${chief ? `（${findings[chief].name}）` : ""}`,
  caveat:
    "見ているのは言葉づかいだけで、内容の正誤はわかりません。見落としや見当ちがいもあります。",
  truncated: "とても長いページのため、はじめの部分だけを調べました。",
  topic: "話題",
  topicExample: "例：地震 対策",
  check: "調べる",
  checking: "このページを調べています…",
  leftOut: (terms) => `検索語のうち、知らない言葉：${terms.join("、")}`,
  unknownSubject: (subject) =>
    `「${subject}」は知らない言葉のため、話題に合うかどうかは、この名前がページに出てくるかだけで見ています。`,

  findings,
  noFinding: "目立つ点なし",
  underlines,
  reasons: {
    title: "点数が下がった理由",
    points: (points) => `−${points}点`,
    find: "ページのこの文へ移動します",
    legend: "線の意味：",
  },
  next: {
    high: "健康やお金、法律にかかわることは、ほかの情報でも確かめましょう。",
    medium: "上の文の前後を読み、ほかの情報とくらべましょう。",
    low: "買う、登録する、試す前に、ほかの情報で確かめましょう。",
    shop: "売り手ではない立場の情報ともくらべましょう。",
    off_topic: "ほかの検索結果を開くか、上にこのページの話題を入力してください。",
    publicSearch: "公的機関のサイトで検索する（go.jp、lg.jp）",
  },

  weak: "線を引いた言葉",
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
  uncounted: (term) => `「${term}」は、資料の件数ではなく、言葉の意味から判断しました。`,
  showUnderlines: "このページに線を引く",

  details: "くわしく見る",
  basis: (terms, documents) =>
    `「${terms.join("」と「")}」を含む資料${texts(documents)}とくらべました。`,
  plot: {
    title: "ページの言葉と予測曲線",
    x: "よく使われる言葉 →",
    y: "話題に近い →",
    curve: "予測",
    noun: "ページの言葉",
    weak: "線を引いた言葉",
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
  marker: (verdict) => `開いたページ。${verdict}`,
  searchPage: { title: "検索結果を開いてください", body: "ツールバーのボタンに点数が出ます。" },
  samples: "検索してみる：",

  actions: {
    retry: "もう一度試す",
    resume: "この話題で調べる",
    read: "今回だけ調べる",
    turnOff: ["", " では使わない"],
    turnOn: "このサイトで使う",
    copy: "コピー",
    copied: "コピーしました",
    add: "追加",
    remove: "削除",
  },

  unread: {
    no_page: {
      title: "検索して、結果を開いてください",
      body: "いつもどおり日本語で検索するだけです。ツールバーのボタンに点数が出ます。",
    },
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
      body: "PDFやエラーの画面、パソコンの中のファイルは、拡張機能からは読めません。同じ内容のウェブページがあれば、そちらを開いてください。",
    },
  },

  reason: {
    unknown_query: {
      title: "話題に言葉が入っていません",
      body: "調べたいことを、上に日本語で入力してください。",
    },
    too_little_text: {
      title: "文章が少なく、判断できません",
      body: "一覧や要約のページなら、記事の本文を開いてください。読み込み中だった場合は、もう一度お試しください。",
    },
    too_little_evidence: {
      title: "点数を出すには手がかりが足りません",
      body: "このページには、知らない言葉が多いようです。ほかの検索結果を開いてみてください。",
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
    body: "ふだんの話題なら、ダウンロードはいりません。新しい話題や珍しい話題では、ウィキペディアの言葉を追加すると、話題に合う言葉を見分けやすくなります。",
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
    lead: "いつもどおり検索して、結果を開くだけ。ツールバーのボタンに0〜100の点数が出ます。売り込みや言いすぎ、話題とのずれが言葉づかいに表れていると点数が下がり、ボタンを押すと理由がわかります。採点はこのパソコンの中で行い、ページの内容を外に送ることはありません。",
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
