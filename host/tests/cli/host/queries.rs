//! Queries as people type them, with the starter alone.

use serde_json::json;

use super::{Host, page, strings, terms};

const SLEEP: [&str; 3] = [
    "眠りが浅いと感じる日が続くときは、まず起きる時刻をそろえてみましょう。朝の光で体内時計が整うと、夜には自然に眠気が訪れます。",
    "夕方以降のカフェインと寝酒は、睡眠を浅くすることが分かっています。昼寝は二十分までにとどめ、寝室は暗く静かに保ちます。",
    "不眠が一か月以上続き、日中の生活に支障がある場合は、かかりつけの医師に相談してください。",
];
const CATS: [&str; 2] = [
    "猫が毛玉を吐くのは、毛づくろいのときに飲み込んだ毛が胃にたまるためです。長毛の品種や換毛期には回数が増えます。",
    "毎日ブラシをかけ、水を飲める場所を増やすと減らせます。食欲がないときや何度も吐くときは、動物病院で診てもらいましょう。",
];

fn subject(host: &mut Host, query: &str) -> String {
    strings(&host.relate(query, &["水"], "default")["topic"]["terms"])[0].into()
}

#[test]
fn the_subject_is_found_wherever_it_stands_and_is_shown_as_typed() {
    let mut host = Host::with_starter();
    for (query, expected) in [
        ("東京 花粉症", "花粉症"),
        ("花粉症　東京", "花粉症"),
        ("値段 ふるさと納税", "ふるさと納税"),
        ("手足口病は大人にもうつりますか？", "手足口病"),
        ("非常食 おすすめ", "非常食"),
        ("花粉症対策", "花粉症"),
        ("オンラインカジノ 口コミ", "オンラインカジノ"),
        ("眠れない 対処法", "眠れない"),
        ("眠れません", "眠れません"),
        ("C++ 入門", "C++"),
        ("ｉＤｅＣｏ 始め方", "iDeCo"),
        ("サイバ－攻撃 種類", "サイバー攻撃"),
        ("おすすめ \"地震\" -料理 site:example.jp", "地震"),
    ] {
        assert_eq!(subject(&mut host, query), expected, "{query}");
    }
}

#[test]
fn a_sound_page_is_high_however_the_question_is_put() {
    let mut host = Host::with_starter();
    for query in
        ["睡眠", "高齢者 睡眠", "夜眠れない 対処法", "よく眠れる方法を教えて", "寝つきが悪い"]
    {
        assert_eq!(host.score(query, &SLEEP)["band"], "high", "{query}");
    }
    let [one_way, other_way] = ["東京 不眠", "不眠 東京"].map(|query| host.score(query, &SLEEP));
    assert_eq!(one_way["score"].as_u64().unwrap(), other_way["score"]);
}

#[test]
fn an_unknown_name_stays_the_subject_and_a_page_must_name_it() {
    let (mut host, query) = (Host::with_starter(), "ポムロネックス 値段");
    let related = host.relate(query, &[], "default");
    assert_eq!(strings(&related["topic"]["terms"]), ["ポムロネックス"]);
    assert_eq!(
        [&related["topic"]["unknown"], &related["terms"]],
        [&json!(["ポムロネックス"]), &json!([])]
    );

    for name in ["ポムロネックスZ", "ぽむろぬプラス"] {
        assert_eq!(strings(&host.relate(name, &[], "default")["topic"]["unknown"]), [name]);
    }

    assert_eq!(host.score(query, &CATS)["band"], "low");
    assert_eq!(
        host.score(query, &CATS.map(|text| text.replace("ブラシ", "ポムロネックス")))["band"],
        "high"
    );
    let pitch: Vec<_> =
        page("pitch").1.iter().map(|text| text.replace("乳酸菌サプリ", "ポムロネックス")).collect();
    assert_eq!(host.score(query, &pitch)["findings"][0]["kind"], "selling");
}

#[test]
fn a_word_is_one_word_in_any_spelling() {
    let mut host = Host::with_starter();
    for spellings in [
        &["癌", "がん", "ガン"][..],
        &["猫", "ネコ", "ねこ", "ﾈｺ"],
        &["虫歯", "むし歯", "蟲齒"],
        &["タンパク質", "たんぱく質", "蛋白質"],
        &["サーバー", "サ―バ―", "サ-ハ゛-"],
    ] {
        let mut key_terms = |query| terms(&host.relate(query, &[], "default")["terms"]).join(" ");
        let usual = key_terms(spellings[0]);
        assert!(!usual.is_empty(), "{spellings:?}");
        for spelling in &spellings[1..] {
            assert_eq!(key_terms(spelling), usual, "{spelling}");
        }
    }
}

#[test]
fn a_followed_page_names_the_subject_in_any_spelling_but_not_by_a_substring() {
    let mut host = Host::with_starter();
    let mut reason = |query: &str, opening: &str| {
        let blocks = [opening, CATS[0], CATS[1]].map(|text| json!({"text": text}));
        host.ask(json!({"type": "score", "query": query, "blocks": blocks, "followed": true}))["reason"].take()
    };
    assert_eq!(reason("ネコ", ""), json!(null));
    assert_eq!(reason("癌", "高齢になると、がんで吐くこともあります。"), json!(null));
    assert_eq!(reason("京都", "東京都の獣医師に聞きました。"), "another_topic");
}

#[test]
fn the_other_words_choose_between_a_spellings_senses() {
    let mut host = Host::with_starter();
    let mut closer = |query| {
        let related = host.relate(query, &["貝", "果物"], "default");
        let [first, second] =
            [0, 1].map(|term| related["terms"][term]["relatedness"].as_f64().unwrap());
        first > second
    };
    assert!(closer("かき 養殖") && !closer("かき 剪定"));
}
