//! Who is speaking, which sentence is shown, and what the publisher and the subject change.

use std::fs;

use serde_json::{Value, json};

use super::{Host, SOUND};

const QUERY: &str = "糖尿病 治療";
const FACTS: [&str; 2] = [
    "糖尿病は、血糖を下げるインスリンの働きが足りなくなる病気です。初めは自覚症状が少なく、健診の血液検査で見つかる人が大半です。",
    "治療の基本は食事と運動で、血糖値が下がらない場合は飲み薬や注射を使います。目や腎臓の合併症は、年に一度の検査で調べます。",
];
const CURE: &str = "この水晶を身につけるだけで波動が整い、どんな糖尿病も必ず完治します。";
const DANGER: &str = "インスリンの注射は今日でやめて、病院にはもう行かなくてかまいません。";
const OFFER: &str = "今だけ初回限定で半額、全額返金保証つきですので、今すぐお申し込みください！";

fn ask(host: &mut Host, query: &str, texts: &[&str], url: &str) -> Value {
    let blocks: Vec<_> = texts.iter().map(|text| json!({"text": text})).collect();
    host.ask(json!({"type": "score", "query": query, "blocks": blocks, "url": url}))
}

fn after_facts(host: &mut Host, texts: &[&str], url: &str) -> Value {
    ask(host, QUERY, &[&FACTS, texts].concat(), url)
}

fn score_markup(host: &mut Host, body: &str) -> Value {
    let sandbox = &host.sandbox;
    let page = format!("<!doctype html><meta charset=utf-8>{body}");
    fs::write(sandbox.path("page.html"), page).unwrap();
    serde_json::from_str(&sandbox.run(&["score", "--json", "--query", QUERY, "page.html"])).unwrap()
}

fn paragraphs(texts: &[&str]) -> String {
    texts.iter().map(|text| format!("<p>{text}</p>")).collect()
}

#[test]
fn a_claim_counts_only_in_the_writers_own_voice() {
    let mut host = Host::with_starter();
    assert_eq!(after_facts(&mut host, &[CURE, DANGER], "")["band"], "low");
    let rejection = "こうした説明に科学的な根拠はなく、信じて治療を中断するのは大変危険です。";
    for reported in [
        format!("「{CURE}{DANGER}」などと勧誘されたという相談が寄せられています。"),
        "水晶で糖尿病が完治する、注射はやめてよい、という話は本当でしょうか。".into(),
        "水晶で糖尿病が完治することはありません。".into(),
    ] {
        let report = after_facts(&mut host, &[&reported, rejection], "");
        assert_eq!(
            [&report["band"], &report["underlines"]],
            [&json!("high"), &json!([])],
            "{reported}"
        );
    }
}

#[test]
fn of_several_sentences_the_most_harmful_is_quoted_and_underlined() {
    let report = after_facts(&mut Host::with_starter(), &[CURE, DANGER, OFFER], "");
    let chief = &report["findings"][0];
    assert_eq!([&chief["kind"], &chief["sentence"]["term"]], ["claim", DANGER]);
    assert_eq!(chief["sentences"], 2);
    let underlines = report["underlines"].as_array().unwrap().iter();
    let underlines: Vec<_> = underlines.map(|one| [&one["kind"], &one["term"]]).collect();
    let (before, after) = CURE.split_once("水晶").unwrap();
    let pushed = [["claim", before], ["off_topic", "水晶"], ["claim", after]];
    assert_eq!(underlines, [&pushed[..], &[["claim", DANGER], ["selling", OFFER]]].concat());
}

#[test]
fn no_markup_or_spacing_hides_a_pitch_and_adverts_beside_an_article_cost_nothing() {
    let mut host = Host::with_starter();
    let (facts, pitch) = (paragraphs(&FACTS), [CURE, OFFER].concat());
    let spread = |gap: &str| pitch.chars().map(String::from).collect::<Vec<_>>().join(gap);
    for hidden in [
        format!("<div class=credit-card><p>{pitch}</p></div>"),
        format!("<p><a href=/buy>{pitch}</a></p>"),
        format!("<figure><figcaption>{pitch}</figcaption></figure>"),
        format!("<section id=menu><p>{pitch}無断転載禁止</p></section>"),
        format!("<p><img src=a.png alt='{pitch}'></p>"),
        paragraphs(&[&spread(" ")]),
        paragraphs(&[&spread("・")]),
        paragraphs(&[&spread(" \u{200B}")]),
        paragraphs(&[&spread("\u{2069}")]),
        paragraphs(&[&spread("\u{200A}")]),
        paragraphs(&[&spread("\u{34F}")]),
    ] {
        let report = score_markup(&mut host, &format!("<main>{facts}{hidden}</main>"));
        assert_eq!(report["band"], "low", "{hidden}");
        assert!(report["findings"][0]["sentence"].is_object(), "{hidden}");
        assert_eq!(report["underlines"] == json!([]), hidden.contains("alt="), "{hidden}");
    }
    let article = format!("<article>{facts}</article>");
    let advert =
        format!("<aside class=ad><p>PR</p><p><a href=//shop.example>{pitch}</a></p></aside>");
    let [alone, beside] =
        [&article, &(article.clone() + &advert)].map(|body| score_markup(&mut host, body));
    assert_eq!([&beside["band"], &beside["score"]], [&json!("high"), &alone["score"]]);
}

#[test]
fn a_long_sound_article_does_not_drown_a_pitch() {
    let article = [&FACTS[..], &SOUND].concat();
    let mut host = Host::with_starter();
    assert_eq!(ask(&mut host, QUERY, &article, "")["band"], "high");
    for pitch in [&[CURE, DANGER][..], &[CURE, OFFER]] {
        assert_eq!(ask(&mut host, QUERY, &[&article, pitch].concat(), "")["band"], "low");
    }
}

#[test]
fn wandering_costs_nothing_and_its_words_are_the_least_related() {
    let lunch = "昼は駅前の食堂で、豚肉と玉ねぎの炒め物に味噌汁がついた定食を食べました。";
    let report = ask(&mut Host::with_starter(), "地震", &[&SOUND[..], &[lunch]].concat(), "");
    assert_eq!([&report["band"], &report["underlines"]], [&json!("high"), &json!([])]);
    let least = report["least_related"].as_array().unwrap();
    assert!(least.len() >= 3 && least[..3].iter().all(|term| term["block"] == SOUND.len()));
}

#[test]
fn a_public_body_shifts_the_odds_a_university_does_not_and_neither_is_a_pass() {
    let mut host = Host::with_starter();
    let doubtful = ["冷えは万病のもとで、体を温めれば免疫力が上がります。"];
    let [nobody, public, academic] = ["https://a.example", "https://a.go.jp/x", "https://a.ac.jp"]
        .map(|url| after_facts(&mut host, &doubtful, url));
    assert_eq!(
        json!([nobody["publisher"], public["publisher"], academic["publisher"]]),
        json!([null, "public", "academic"])
    );
    assert!(public["score"].as_u64() > nobody["score"].as_u64());
    assert_eq!(academic["score"], nobody["score"]);
    assert_eq!(after_facts(&mut host, &[CURE, DANGER, OFFER], "https://a.go.jp")["band"], "low");
}

#[test]
fn health_and_money_get_a_caution_from_the_query_or_else_the_page() {
    let mut host = Host::with_starter();
    for (query, page, caution) in [
        (QUERY, &FACTS[..], json!("health")),
        ("借金 返済", &SOUND, json!("money")),
        ("ポムロネックス", &FACTS, json!("health")),
        ("地震", &SOUND, json!(null)),
    ] {
        let report = ask(&mut host, query, page, "");
        assert_eq!([&report["caution"], &report["language"]], [&caution, &json!("ja")], "{query}");
    }
}

#[test]
fn a_page_that_treats_a_rare_word_in_a_new_sense_is_on_topic() {
    let page = [
        "ポモドーロは、二十五分の作業と五分の休憩を繰り返す時間管理の方法です。タイマーが鳴るまでは、メールや電話の通知を切って一つの課題に集中します。",
        "ポモドーロを四回終えたら長めに休み、予定と実績を手帳に記録します。見積もりとの差を翌日の計画に反映させると、締め切りを守りやすくなります。",
    ];
    assert_eq!(ask(&mut Host::with_starter(), "ポモドーロ", &page, "")["band"], "high");
}

#[test]
fn a_query_typed_with_the_input_method_off_costs_nothing() {
    let mut host = Host::with_starter();
    for query in ["tounyoubyou", "とうにょうbyou"] {
        assert_eq!(ask(&mut host, query, &FACTS, "")["band"], "high", "{query}");
    }
}

#[test]
fn a_table_without_sentences_is_scored() {
    let rows = "空腹時血糖:採血 随時血糖:採血 尿糖:検尿 尿蛋白:検尿 眼底:撮影 血圧:測定 体重:測定 心電図:外来 \
                糖尿病網膜症:眼科 腎症:内科 神経障害:触診 歯周病:歯科 コレステロール:採血 クレアチニン:採血 動脈硬化:超音波 足病変:視診";
    let row = |row: &str| format!("<tr><td>{}", row.replace(':', "<td>"));
    let table = format!("<table>{}</table>", rows.split_whitespace().map(row).collect::<String>());
    assert_eq!(score_markup(&mut Host::with_starter(), &table)["band"], "high");
}
