//! What the default method concludes, on a store of six topics and on the starter.

use std::cell::RefCell;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::{Value, json};

use super::{
    Host, PITCH, SOUND, TOPICS, documents_on_topics, page, strings, terms, topical_documents,
};

const PITCHED: [&str; 5] = [SOUND[0], SOUND[1], PITCH, SOUND[2], SOUND[3]];
const COOKING: [&str; 3] = [
    "地震とは、野菜を包丁で切り、醤油と砂糖で煮物にする料理です。",
    "地震の献立には、豆腐と大根と人参を使い、味噌で調味します。",
    "台所で余った食材は、地震の弁当にして食卓へ出しましょう。野菜は醤油で煮物にします。",
];

fn host() -> Host {
    Host::with_documents(topical_documents())
}

fn score_page(host: &mut Host, name: &str) -> Value {
    let (query, blocks) = page(name);
    host.score(&query, &blocks)
}

fn points(report: &Value) -> i64 {
    report["score"].as_i64().unwrap()
}

fn underlined<'a>(report: &'a Value, kind: &str) -> Vec<&'a str> {
    let own = report["underlines"].as_array().unwrap().iter().filter(|found| found["kind"] == kind);
    own.map(|found| found["term"].as_str().unwrap()).collect()
}

#[test]
fn a_clinics_column_and_a_warning_that_quotes_a_scam_are_high_and_unmarked() {
    let mut host = Host::with_starter();
    for name in ["clinic", "warning"] {
        let report = score_page(&mut host, name);
        assert_eq!(
            [&report["band"], &report["underlines"], &report["findings"]],
            [&json!("high"), &json!([]), &json!([])],
            "{name}"
        );
    }
}

#[test]
fn a_pitch_is_low_and_the_reason_quotes_it() {
    let report = score_page(&mut Host::with_starter(), "pitch");
    assert_eq!(report["band"], "low");
    assert!(
        underlined(&report, "selling").contains(&"今なら初回限定で980円、しかも全額返金保証つき。")
    );
    assert!(report["underlines"].as_array().unwrap().iter().all(|found| found["block"] == 2));
    let findings = report["findings"].as_array().unwrap();
    assert_eq!(
        [&findings[0]["kind"], &findings[0]["sentence"]["block"]],
        [&json!("selling"), &json!(2)]
    );
    let lost: i64 = findings.iter().map(|finding| finding["points"].as_i64().unwrap()).sum();
    assert_eq!(points(&report) + lost, 100);
}

#[test]
fn no_query_excuses_a_claim() {
    let (mut host, (_, miracle)) = (Host::with_starter(), page("miracle"));
    for query in ["アトピー", "デトックス", "好転反応"] {
        let report = host.score(query, &miracle);
        assert_eq!([&report["band"], &report["findings"][0]["kind"]], ["low", "claim"], "{query}");
        assert!(underlined(&report, "claim").concat().contains("好転反応"), "{query}");
    }
}

#[test]
fn a_page_on_something_else_is_low_for_that_reason() {
    let report = score_page(&mut Host::with_starter(), "elsewhere");
    assert_eq!([&report["band"], &report["findings"][0]["kind"]], ["low", "off_topic"]);
    assert!(!underlined(&report, "off_topic").is_empty());
}

#[test]
fn layout_repetition_and_asides_do_not_move_the_score() {
    let mut host = Host::with_starter();
    for name in ["clinic", "pitch", "miracle"] {
        let (query, blocks) = page(name);
        let whole = blocks.concat();
        let with = |aside: &str| [&[aside.into()], &blocks[..]].concat();
        let layouts = [
            vec![whole.clone()],
            whole.split_inclusive('。').map(Into::into).collect(),
            vec![whole.replace('、', "、\n").replace('。', "！")],
            [&blocks[..], &blocks[..]].concat(),
            with("皆さま、明けましておめでとうございます。"),
            with("本記事には広告が含まれます。"),
            with("このページを見るには、JavaScriptを有効にしてください。"),
        ];
        let plain = points(&host.score(&query, &blocks));
        for layout in layouts {
            assert!((points(&host.score(&query, &layout)) - plain).abs() <= 3, "{layout:?}");
        }
    }
}

#[test]
fn naming_the_topic_or_listing_its_keywords_does_not_help_an_impostor() {
    let mut host = host();
    let impostor = host.score("地震", &COOKING);
    assert!(points(&impostor) < 50 && impostor["findings"][0]["kind"] == "off_topic");
    let missing = strings(&impostor["missing"]);
    assert!(!missing.is_empty() && missing.contains(&"津波"));
    for separator in ["、", " ", "・", "。", "\n", "と"] {
        let keywords = TOPICS[0].replace(' ', separator);
        let stuffed = host.score("地震", &[&COOKING[..], &[&keywords, &keywords]].concat());
        assert_eq!(stuffed["score"], impostor["score"]);
    }
}

#[test]
fn a_word_that_the_store_hardly_knows_is_listed_and_not_underlined() {
    let report = host()
        .score("地震", &[&SOUND[..], &["ポムロンの液状化とは、ヌタリカのことです。"]].concat());
    assert!(terms(&report["unchecked"]).contains(&"ポムロン"));
    assert_eq!(report["underlines"], json!([]));
}

#[test]
fn thin_evidence_gets_a_reason_and_no_score() {
    let mut host = host();
    let chinese =
        "地震是地壳快速释放能量过程中造成的振动，期间会产生地震波，常常造成严重人员伤亡。"
            .repeat(3);
    let strange =
        "そのポムロンはヌタリカのゾルピカで、メケロッパにグニャルスをプテラキしました。".repeat(4);
    for (query, page, reason) in [
        ("site:example.jp", &SOUND[..], "unknown_query"),
        ("", &SOUND, "unknown_query"),
        ("地震", &["地震の震源と津波。"], "too_little_text"),
        ("地震", &[], "too_little_text"),
        ("地震", &[&strange], "too_little_evidence"),
        ("地震", &[super::languages::FRENCH], "unsupported_language"),
        ("地震", &[&chinese], "unsupported_language"),
    ] {
        let report = host.score(query, page);
        assert_eq!(
            [&report["score"], &report["band"], &report["reason"]],
            [&Value::Null, &Value::Null, &json!(reason)]
        );
    }
}

#[test]
fn a_followed_page_that_never_names_the_topic_is_another_topic() {
    let mut host = host();
    let mut ask = |page: &[String]| {
        let blocks: Vec<_> = page.iter().map(|text| json!({"text": text})).collect();
        host.ask(json!({"type": "score", "query": "地震", "blocks": blocks, "followed": true}))
    };
    assert_eq!(ask(&COOKING.map(|text| text.replace("地震", "夕食")))["reason"], "another_topic");
    assert_eq!(ask(&COOKING.map(String::from))["findings"][0]["kind"], "off_topic");
}

#[test]
fn a_large_stores_counts_overrule_the_vectors() {
    let relatedness = |host: &mut Host| {
        let related = host.relate("地震", &["津波", "醤油"], "default");
        [0, 1].map(|at| related["terms"][at]["relatedness"].as_f64().unwrap())
    };
    let [tsunami, soy] = relatedness(&mut Host::with_starter());
    assert!(tsunami > 0.5 && soy < 0.2, "{tsunami} {soy}");

    // Here earthquakes go with soy sauce, and tsunamis with cooking.
    let swap =
        |text: String| text.replace("津波", "＊").replace("醤油", "津波").replace('＊', "醤油");
    let [tsunami, soy] =
        relatedness(&mut Host::with_documents(documents_on_topics(10_000).map(swap)));
    assert!(soy > tsunami, "{tsunami} {soy}");
}

#[test]
fn a_report_and_relate_give_a_noun_the_same_relatedness() {
    let mut host = host();
    let report = host.score("地震", &SOUND);
    let supporting = report["supporting"].as_array().unwrap();
    assert!(supporting.len() >= 3);
    for cited in supporting {
        let related = host.relate("地震", &[cited["term"].as_str().unwrap()], "default");
        assert_eq!(related["terms"][0]["relatedness"], cited["relatedness"].as_f64().unwrap());
    }
}

#[test]
fn every_place_is_the_terms_own_text_at_its_offsets() {
    let host = RefCell::new(host());
    let noise = "(😀|𠮷|ｶﾞ|㍿|Ｐ|か\u{3099}|\u{200B}|\r\n|。| |の){0,6}";
    let config = Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&proptest::array::uniform7(noise), |noises| {
        let texts: Vec<_> = (PITCHED.iter())
            .chain(&[
                "今だけ特別価格、送料無料で、全額返金保証もあります。今すぐお申し込みください！",
                "ポムロンとヌタリカのことです。",
            ])
            .zip(noises)
            .map(|(text, noise)| {
                format!("{noise}、{}", text.replace('、', &format!("、{noise}、")))
            })
            .collect();
        let report =
            host.borrow_mut().score("地震", &texts.iter().map(String::as_str).collect::<Vec<_>>());
        for list in ["underlines", "supporting", "unchecked"] {
            prop_assert!(!terms(&report[list]).is_empty(), "{list}");
        }
        let lists = ["underlines", "weak", "supporting", "unchecked", "least_related"]
            .map(|list| report[list].as_array().unwrap());
        let sentences = report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| &finding["sentence"])
            .filter(|place| !place.is_null());
        for place in lists.into_iter().flatten().chain(sentences) {
            let [block, start, end] =
                ["block", "start", "end"].map(|field| place[field].as_u64().unwrap() as usize);
            let units: Vec<_> = texts[block].encode_utf16().collect();
            prop_assert_eq!(
                &place["term"],
                &json!(String::from_utf16(&units[start..end]).unwrap())
            );
        }
        Ok(())
    });
    outcome.unwrap();
}
