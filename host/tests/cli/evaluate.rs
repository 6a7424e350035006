//! `evaluate`, on a store so small that its figures can be worked out.

use std::fs;

use mayutsuba::language::Language;
use serde_json::{Value, json};

use crate::{
    reports::{HOSTILE, assert_inert, svg_text},
    sandbox::Sandbox,
};

/// Of their documents, 1, 2, 4, 8 and 16 have 地震.
const NOUNS: [&str; 5] = ["料理", "電車", "道路", "断層", "津波"];

pub fn with_small_store() -> Sandbox {
    with_store([16; 5])
}

/// Each of the nouns is in that many documents.
fn with_store(documents: [usize; 5]) -> Sandbox {
    let sandbox = Sandbox::new();
    let documents = NOUNS.iter().enumerate().flat_map(|(rank, noun)| {
        (0..documents[rank]).map(move |copy| {
            let query = if copy < 1 << rank { "地震と" } else { "" };
            format!("{}\n", json!({"text": format!("{query}{noun}がある。{copy}")}))
        })
    });
    fs::write(sandbox.path("corpus.jsonl"), documents.collect::<String>()).unwrap();
    sandbox.run(&["store", "build", "corpus.jsonl", "--unit", "document", "--no-starter"]);
    sandbox
}

fn assert_near(figure: &Value, expected: f64) {
    assert!((figure.as_f64().unwrap() - expected).abs() < 1e-9, "{figure} is not {expected}");
}

#[test]
fn correlations_equal_those_worked_out_by_hand() {
    let sandbox = with_small_store();
    // logp rises in equal steps. Against mean ratings of 1, 3, 2, 4 and 5 the deviations are
    // (-2, -1, 0, 1, 2) and (-2, 0, -1, 1, 2), so r = 9 / 10. The nouns are equally common, so
    // any curve only shifts them.
    let ratings = "query,noun,rating\n地震,料理,1\n地震,電車,2\n地震,電車,4\n地震,電車,わからない\n\
                   地震,道路,2\n地震,断層,4\n地震,津波,5\n宇宙,料理,3\n";
    fs::write(sandbox.path("ratings.csv"), encoding_rs::SHIFT_JIS.encode(ratings).0).unwrap();
    let shown = sandbox.run(&["evaluate", "--pairs", "ratings.csv", "--out", "out"]);
    let results = fs::read_to_string(sandbox.path("out/results.json")).unwrap();
    let Value::Object(results) = serde_json::from_str(&results).unwrap() else { panic!() };

    let pairs = &results["pairs"];
    assert_near(&pairs["queries"][0]["pearson"]["logp"], 0.9);
    assert_near(&pairs["methods"]["ratio"]["pooled_pearson"], 0.9);
    assert_near(&pairs["methods"]["ratio"]["pairs_answered"], 5.0 / 6.0);
    (0..=10).for_each(|bins| assert_near(&pairs["sweep"][bins]["mean_pearson"], 0.9));
    assert_eq!([&pairs["dont_know"], &pairs["queries_with_too_few_nouns"]], [1, 1]);
    for part in ["unit: document", "corpus.jsonl", "ipadic", "0.900", "beats logp on 0 of 1"] {
        assert!(shown.contains(part), "{part} is not in {shown}");
    }
    for figure in ["scatter", "density", "bars", "sweep", "ratings-logp", "ratings-ratio"] {
        assert!(svg_text(&sandbox, &format!("out/{figure}.svg")).starts_with("<svg"));
    }
}

#[test]
fn the_curve_makes_up_for_how_common_a_noun_is() {
    let sandbox = with_store([16, 64, 16, 256, 16]);
    let rows =
        NOUNS.iter().zip([1, 3, 2, 4, 5]).map(|(noun, rating)| format!("地震,{noun},{rating}\n"));
    fs::write(
        sandbox.path("ratings.csv"),
        format!("query,noun,rating\n{}", rows.collect::<String>()),
    )
    .unwrap();
    let results = sandbox.run(&["evaluate", "--pairs", "ratings.csv", "--json"]);
    let pairs = &serde_json::from_str::<Value>(&results).unwrap()["pairs"];
    // In powers of two, logp is (-4, -5, -2, -5, 0). The curve is -2 at 16 documents and -5 at
    // 256. At 64 it is -3.51 with the paper's bins, and -3.2 with one bin.
    for (figure, expected) in [
        (&pairs["methods"]["logp"]["pooled_pearson"], 0.365),
        (&pairs["methods"]["ratio"]["pooled_pearson"], 0.809),
        (&pairs["sweep"][0]["mean_pearson"], 0.365),
        (&pairs["sweep"][1]["mean_pearson"], 0.777),
    ] {
        assert!((figure.as_f64().unwrap() - expected).abs() < 1e-3, "{figure} is not {expected}");
    }
}

#[test]
fn ratings_stay_text_in_every_output() {
    let sandbox = with_small_store();
    let rows =
        NOUNS.iter().zip(1..).map(|(noun, rating)| format!("地震 <>\u{1b},{noun},{rating}\n"));
    let ratings = format!("query,noun,rating\n{}=1+1,@{HOSTILE},2", rows.collect::<String>());
    fs::write(sandbox.path("ratings.csv"), ratings).unwrap();
    assert_inert(&sandbox.run(&["evaluate", "--pairs", "ratings.csv", "--out", "."]));
    assert!(svg_text(&sandbox, "bars.svg").contains("地震 &lt;&gt;"));
    assert!(
        fs::read_to_string(sandbox.path("scored-pairs.csv"))
            .unwrap()
            .contains("\n'=1+1,'@<script>")
    );
}

#[test]
fn page_figures_count_an_abstention_as_fifty() {
    let sandbox = Sandbox::new();
    let [sound, pitch] = Language::Ja
        .demo
        .articles()
        .map(|blocks| blocks.into_iter().map(|block| block.text).collect::<Vec<_>>());
    let query = Language::Ja.demo.query;
    let pages = [
        json!({"query": query, "kind": "genuine", "blocks": sound}),
        json!({"query": query, "kind": "genuine", "blocks": []}),
        json!({"query": query, "kind": "pitch", "blocks": pitch[1..], "foreign_blocks": [0, 1]}),
        json!({"query": query, "kind": "pitch", "blocks": [], "foreign_blocks": [0]}),
    ];
    fs::write(sandbox.path("pages"), pages.map(|page| format!("{page}\n")).concat()).unwrap();
    let results: Value =
        serde_json::from_str(&sandbox.run(&["evaluate", "--pages", "pages", "--json"])).unwrap();
    // (high, 50) against (low, 50): three wins and a tie.
    for (figure, expected) in [
        ("auc_pitch", 0.875),
        ("pages_answered", 0.5),
        ("genuine_high", 0.5),
        ("pitch_low", 0.5),
        ("underline_precision", 1.0),
        ("intrusions_found", 0.5),
    ] {
        assert_near(&results["pages"][figure], expected);
    }
}

#[test]
fn pages_with_labels_are_read_from_their_markup() {
    let sandbox = Sandbox::new();
    let [sound, pitch] = Language::Ja.demo.articles().map(|blocks| {
        blocks.iter().map(|block| format!("<p>{}</p>\n", block.text)).collect::<String>()
    });
    let pages = [
        json!({"query": "血液 働き", "label": "sound", "topic": "health", "page": sound}),
        json!({"query": "血液", "label": "dubious", "kind": "landing", "topic": "health", "page": pitch}),
        json!({"query": "住宅ローン", "label": "shop", "topic": "money", "page": ""}),
    ];
    fs::write(sandbox.path("pages"), pages.map(|page| format!("{page}\n")).concat()).unwrap();
    let results: Value =
        serde_json::from_str(&sandbox.run(&["evaluate", "--pages", "pages", "--json"])).unwrap();
    for (figure, expected) in [
        ("auc", 1.0),
        ("auc_landing", 1.0),
        ("auc_wrong_query", 1.0),
        ("answered", 2.0 / 3.0),
        ("sound_high", 1.0),
        ("dubious_underlined", 1.0),
        ("word_order_moves", 0.0),
    ] {
        assert_near(&results["pages"][figure], expected);
    }
    assert!(sandbox.run(&["evaluate", "--pages", "pages"]).contains("chief reason"));
}

#[test]
fn bad_input_names_its_file_and_line() {
    let sandbox = Sandbox::new();
    sandbox.fail(2, &["evaluate"]);
    fs::write(sandbox.path("ratings.csv"), "query,noun,rating\n地震,津波,高い").unwrap();
    assert!(
        sandbox.fail(1, &["evaluate", "--pairs", "ratings.csv"]).contains("ratings.csv: line 2")
    );
}
