//! The paper's equations 1 to 5 on a corpus small enough to work out by hand.
//!
//! Of 400 documents, the first 20 contain the query 地震.
//!
//! | n    | D(n) | with q | x = log D(n) | P(q|n), eq. 1 | y, eq. 2 and 3 |
//! |------|------|--------|--------------|---------------|----------------|
//! | 余震 |    2 |      2 | 0.3010       | 1             |  0             |
//! | 断層 |    2 |      1 | 0.3010       | 0.5           | -0.3010        |
//! | 避難 |   10 |      1 | 1            | 0.1           | -1             |
//! | 津波 |   20 |     10 | 1.3010       | 0.5           | -0.3010        |
//! | 火山 |   50 |      5 | 1.6990       | 0.1           | -1             |
//! | 天気 |  200 |     20 | 2.3010       | 0.1           | -1             |
//! | 料理 |  100 |      0 |              |               |                |
//!
//! The curve starts at the mean of the two rarest nouns, (0.3010, -0.1505). Bin [0, 1) gives
//! (0.5, -0.1505), and bin [1, 2) gives (1.5, (-1 - 0.3010 - 1) / 3 = -0.7670). The centre of
//! [2, 3) lies past the commonest noun, where the curve ends: (2.3010, -1).

use serde_json::{Value, json};

use super::{Host, terms};

fn host() -> Host {
    // Each noun's documents are a range, which starts inside the query's or after them.
    let nouns = [
        ("地震", 0..20),
        ("余震", 18..20),
        ("断層", 19..21),
        ("避難", 19..29),
        ("津波", 10..30),
        ("火山", 15..65),
        ("天気", 0..200),
        ("料理", 200..300),
        ("音楽", 200..400),
        ("野菜と豆腐と味噌と弁当と楽器と舞台と合唱と楽譜", 300..400),
    ];
    Host::with_documents((0..400).map(|document| {
        let present = nouns.iter().filter(|(_, documents)| documents.contains(&document));
        present.map(|(noun, _)| *noun).collect::<Vec<_>>().join("と")
    }))
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 0.001, "{value} is not {expected}");
}

#[test]
fn the_ratio_is_the_distance_from_the_curve() {
    let terms = &host().relate("地震", &["津波", "火山", "天気"], "ratio")["terms"];
    // Predicted at 1.3010: -0.1505 + 0.8010 * (-0.7670 + 0.1505) = -0.6443.
    assert_near(&terms[0]["relatedness"], -0.301 + 0.6443);
    assert_near(&terms[0]["ratio"], 2.2045);
    // Predicted at 1.6990: -0.7670 + 0.1990 / 0.8010 * (-1 + 0.7670) = -0.8249.
    assert_near(&terms[1]["relatedness"], -1.0 + 0.8249);
    assert_near(&terms[2]["ratio"], 1.0);
}

#[test]
fn the_other_measures_use_the_same_counts() {
    let mut host = host();
    let mut tsunami = |method| host.relate("地震", &["津波"], method)["terms"][0].take();
    assert_near(&tsunami("logp")["relatedness"], -0.301);
    // (log 20 - log 10) / (log 400 - log 20), negated.
    assert_near(&tsunami("ngd")["relatedness"], -0.2314);
    // log(10 * 400 / (20 * 20)) / -log(10 / 400).
    assert_near(&tsunami("npmi")["relatedness"], 0.6242);
    assert_near(&tsunami("default")["ratio"], 2.2045);
}

#[test]
fn rare_nouns_strangers_and_the_query_itself_have_no_score() {
    let mut host = host();
    let nouns = ["避難", "料理", "地震", "新幹線", ""];
    for method in ["ratio", "logp", "ngd", "npmi"] {
        let reply = host.relate("地震", &nouns, method);
        assert_eq!(terms(&reply["terms"]), nouns);
        for term in reply["terms"].as_array().unwrap() {
            assert_eq!(
                [&term["relatedness"], &term["ratio"]],
                [&Value::Null; 2],
                "{method} {term}"
            );
        }
    }
}

#[test]
fn a_query_of_several_nouns_is_their_intersection() {
    // 地震 and 津波 share documents 10 to 19, of which 火山 is in five, out of its 50.
    let reply = host().relate("地震 津波", &["火山"], "logp");
    assert_eq!(reply["topic"]["documents"], json!(10));
    assert_near(&reply["terms"][0]["relatedness"], -1.0);
}

#[test]
fn with_no_nouns_the_closest_are_listed_first() {
    assert_eq!(terms(&host().relate("地震", &[], "ratio")["terms"]), ["津波", "天気", "火山"]);
}

/// Of the query's three scored neighbours the page has 津波 and 火山. The score is 50 + 50 tanh z,
/// where z is the page's mean less the neighbours' mean, over their standard deviation.
///
/// | method | 津波    | 火山    | 天気    | z      |
/// |--------|---------|---------|---------|--------|
/// | ratio  |  0.3433 | -0.1751 |  0      | 0.1301 |
/// | logp   | -0.3010 | -1      | -1      | 0.3536 |
/// | ngd    | -0.2314 | -0.7686 | -0.7686 | 0.3536 |
/// | npmi   |  0.6242 |  0.1582 |  0.2314 | 0.2605 |
#[test]
fn a_page_is_scored_by_its_nouns_against_the_querys_other_neighbours() {
    let mut host = host();
    let mut score = |nouns: &str, method: &str| {
        let text = format!(
            "大きな地震があると、{nouns}のことがどうしても気になってしまいます。\
             それでも野菜を切り、豆腐に味噌をつけて、いつものように弁当をこしらえました。\
             それから楽器を持って舞台に上がり、楽譜を見ながら合唱を楽しみました。"
        );
        let blocks = [json!({"text": text})];
        host.ask(json!({"type": "score", "query": "地震", "blocks": blocks, "method": method}))
    };
    for (method, expected) in [("ratio", 56), ("logp", 67), ("ngd", 67), ("npmi", 63)] {
        let report = score("津波や火山", method);
        assert_eq!([&report["method"], &report["score"]], [&json!(method), &json!(expected)]);
        assert_eq!(terms(&report["supporting"]), ["津波"], "{method}");
        assert_eq!(terms(&report["underlines"]), ["火山"], "{method}");
    }
    // z = -0.7071
    assert_eq!(score("天気や火山", "logp")["score"], 20);
}
