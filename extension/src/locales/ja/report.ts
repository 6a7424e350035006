// Japanese: a score, its reasons and its details.

import type { Band } from "../../shared/protocol.ts";
import type { report as en } from "../en/report.ts";

const texts = (n: number) => `${n.toLocaleString("ja")}件`;

const bands: Record<Band, string> = {
  high: "目立つ点はありません",
  medium: "気になる点があります",
  low: "注意して読みましょう",
};

const findings: typeof en.findings = {
  off_topic: { name: "話題とのずれ", title: "検索した話題のページではなさそうです" },
  selling: { name: "売り込み", title: "購入や登録に誘うような書き方です" },
  shop: { name: "売り手の説明", title: "売り手のページのようです（誠実な店の場合もあります）" },
  filler: { name: "水増し", title: "中身の薄い記事に多い書き方です" },
  claim: { name: "言いすぎ", title: "根拠のない断言か、危ない助言があるようです" },
  resemblance: {
    name: "似た書き方",
    title: "決め手となる文はありませんが、注意が必要なページに似ています",
  },
};

const underlines: typeof en.underlines = {
  selling: {
    name: "売り込み",
    why: "売り込み：購入や登録に誘っているような文です。だれが得をする話か、考えてみましょう。",
  },
  claim: {
    name: "言いすぎ",
    why: "言いすぎ：確かめようのないことを言い切るか、危ないことを勧めているような文です。根拠が示されているか、見てみましょう。",
  },
  off_topic: {
    name: "話題とのずれ",
    why: "話題とのずれ：検索した話題にはあまり出てこない言葉です。なぜここに出てくるのか、考えてみましょう。",
  },
};

const cautions = {
  health:
    "健康についての助言が安全かどうかは、言葉づかいからはわかりません。治療を始める、やめる、先に延ばす前に、医師や薬剤師に相談してください。",
  money:
    "お金や仕事の話が安全かどうかは、言葉づかいからはわかりません。支払いや契約の前に、消費者ホットライン（188）に相談できます。",
};

export const report: typeof en = {
  scoreName: "信頼性の目安（言葉づかいから）",
  bands,
  verdict: (score, band, chief) =>
    `100点中${score}点：${bands[band]}${chief ? `（${findings[chief].name}）` : ""}`,
  caveat:
    "見ているのは言葉づかいだけで、内容の正誤はわかりません。見落としや見当ちがいもあります。",
  caution: (caution) => cautions[caution],
  publishers: { public: "公的機関", academic: "大学など" },
  publisherNotes: {
    public: "公的機関だけが使えるアドレスです。点数に含めています。",
    academic: "学内のだれでも公開できるため、点数には含めません。",
  },
  truncated: "とても長いページのため、はじめの部分だけを調べました。",
  leftOut: (terms) => `検索語のうち、知らない言葉：${terms.join("、")}`,
  unknownSubject: (subject) =>
    `「${subject}」は知らない言葉のため、話題に合うかどうかは、この名前がページに出てくるかだけで見ています。`,

  findings,
  noFinding: "目立つ点なし",
  underlines,
  reasons: {
    title: "点数が下がった理由",
    points: (points) => `−${points}点`,
    example: (sentences) => `同じような文${sentences}件のうちの一例です。`,
    find: "ページのこの文へ移動します",
    legend: "線の意味：",
  },
  next: {
    high: "健康やお金、法律にかかわることは、ほかの情報でも確かめましょう。",
    medium: "うのみにせず、ほかの情報とくらべましょう。",
    low: "買う、登録する、試す前に、ほかの情報で確かめましょう。",
    shop: "売り手ではない立場の情報ともくらべましょう。",
    off_topic: "ほかの検索結果を開くか、上にこのページの話題を入力してください。",
    publicSearch: (domains) => `公的機関のサイトで検索する（${domains.join("、")}）`,
  },

  weak: "線を引いたところ",
  supporting: "話題に合う言葉",
  missing: "このページにない重要語",
  unchecked: "調べられなかった言葉",
  uncheckedNote: "言葉のデータに手がかりが少ない言葉です。減点はしていません。",
  chooseTerm: "選ぶと、ページのその場所へ移動します。",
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
    advertising: "広告",
    label: (label) => `「${label}」の表記あり`,
    sponsoredLinks: (links) => `広告リンク${texts(links)}`,
  },

  reason: {
    unknown_query: {
      title: "話題に言葉が入っていません",
      body: "調べたいことを、上に入力してください。",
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
      title: "日本語や英語のページではないようです",
      body: "調べられるのは日本語と英語のページだけです。",
    },
    another_topic: {
      title: "別の話題のページです",
      body: "検索した言葉が出てきません。上にこのページの話題を入力すると、調べ直せます。",
    },
  },
};
