//! `score`, `relate` and `demo`, on the starter.

use std::fs::{self, File};

use mayutsuba::language::Language;
use serde_json::Value;

use crate::{
    sandbox::{JAPANESE_LOCALE, Sandbox},
    server::{Reply, Server},
};

const PARAGRAPHS: [&str; 3] = [
    "火山は、地下のマグマが地表に噴き出してできた山です。噴火が起きると、火口から溶岩や火山灰、高温のガスが出てきます。",
    "😀。今なら会員だけの割引価格で、手数料も無料。支払いはクレジットカードで、返金の保証もあります。今すぐ電話で注文してください。",
    "幸運が舞いこみ、恋愛も結婚も思いのまま。借金が消え、宝くじで賞金を得た方もいます。",
];
pub const HOSTILE: &str = "<script>alert(1)</script>\u{1b}[2J\u{9b}2J\u{202e}";

/// The text of an SVG file, which must be well-formed and hold none of the user's markup.
pub fn svg_text(sandbox: &Sandbox, name: &str) -> String {
    let svg = fs::read_to_string(sandbox.path(name)).unwrap();
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(!svg.contains("<script") && !svg.contains("NaN") && !svg.contains('\u{1b}'), "{name}");
    svg
}

pub fn assert_inert(output: &str) {
    assert!(!output.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{output:?}");
}

fn json(output: &str) -> Value {
    serde_json::from_str(output).unwrap()
}

#[test]
fn a_page_scores_the_same_as_text_html_standard_input_and_address() {
    let sandbox = Sandbox::new();
    let html = format!("<p>{}", PARAGRAPHS.join("<p>"));
    let shift_jis = encoding_rs::SHIFT_JIS.encode(&html).0.into_owned();
    fs::write(sandbox.path("text.html"), PARAGRAPHS.join("\r\n\r\n")).unwrap();
    fs::write(sandbox.path("html.txt"), html).unwrap();
    let server = Server::start(move |_| Reply::ok(shift_jis.clone()));
    let args = |page| ["score", "--query", "火山", "--json", page];

    let report = json(&sandbox.run(&args("text.html")));
    assert_eq!(report["blocks"], serde_json::json!(PARAGRAPHS));
    assert_eq!(report["main_blocks"], serde_json::json!([0, 1, 2]));
    assert!(report["score"].is_u64() && report["type"] == "report");

    let piped = File::open(sandbox.path("html.txt")).unwrap();
    let piped = sandbox.command(&args("-")).stdin(piped).output().unwrap().stdout;
    assert_eq!(json(&String::from_utf8(piped).unwrap()), report);
    assert_eq!(json(&sandbox.run(&args("html.txt"))), report);
    assert_eq!(json(&sandbox.run(&args(&server.url))), report);
}

#[test]
fn the_terminal_and_the_html_mark_the_underlined_words() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("page"), PARAGRAPHS.join("\n")).unwrap();
    let report = json(&sandbox.run(&["score", "--query", "火山", "page", "--json"]));
    let shown = sandbox.run(&["score", "--query", "火山", "page", "--html", "out.html"]);
    let html = fs::read_to_string(sandbox.path("out.html")).unwrap();
    let underlines = report["underlines"].as_array().unwrap();
    let term = |place: &Value| place["term"].as_str().unwrap().to_owned();

    let marked = html
        .split_once("<aside>")
        .unwrap()
        .0
        .split("<mark ")
        .skip(1)
        .map(|rest| rest.split(['<', '>']).nth(1).unwrap());
    assert_eq!(marked.collect::<Vec<_>>(), underlines.iter().map(term).collect::<Vec<_>>());

    // Every letter of these paragraphs takes two columns, and a quotation is indented by four.
    let lines: Vec<_> = shown.lines().collect();
    let is_signs = |line: &str| line.chars().all(|sign| " ~=.".contains(sign));
    let signed = lines.windows(2).filter(|pair| is_signs(pair[1])).flat_map(|pair| {
        let above = pair[0].trim_start().chars().zip(pair[1].chars().step_by(2).skip(2));
        above.filter(|&(_, sign)| sign != ' ').map(|(letter, _)| letter)
    });
    let mut expected = String::new();
    for finding in report["findings"].as_array().unwrap() {
        let sentence = &finding["sentence"];
        assert!(shown.contains(&format!("−{}", finding["points"])));
        assert!(html.contains(&format!("-{}\">{}</a>", sentence["block"], term(sentence))));
        let is_inside = |place: &&Value| {
            place["block"] == sentence["block"]
                && (sentence["start"].as_u64()..sentence["end"].as_u64())
                    .contains(&place["start"].as_u64())
        };
        expected.extend(underlines.iter().filter(is_inside).map(term));
    }
    assert!(!expected.is_empty());
    assert_eq!(signed.collect::<String>(), expected);
    assert!(
        shown.starts_with(&format!("{} / 100", report["score"]))
            && shown.contains("checks no facts")
    );
}

#[test]
fn outside_text_stays_text() {
    let sandbox = Sandbox::new();
    let page = PARAGRAPHS.map(|paragraph| format!("{paragraph}{HOSTILE}"));
    fs::write(sandbox.path("page"), page.join("\n")).unwrap();
    let query = format!("火山 {HOSTILE}");

    assert_inert(&sandbox.run(&["score", "--query", &query, "page", "--html", "out.html"]));
    let html = fs::read_to_string(sandbox.path("out.html")).unwrap();
    assert!(!html.contains("<script") && html.contains("&lt;"));
    let printed = sandbox.run(&["score", "--query", &query, "page", "--json"]);
    assert_inert(&printed);
    assert_eq!(json(&printed)["blocks"][0], page[0]);
    let query = "火山 <>\u{1b}&";
    assert_inert(&sandbox.run(&["relate", query, "噴火", HOSTILE, "--plot", "out.svg"]));
    assert!(svg_text(&sandbox, "out.svg").contains("火山 &lt;&gt;"));
}

#[test]
fn a_page_that_cannot_be_scored_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("paper"), "%PDF-1.7\n").unwrap();
    fs::write(sandbox.path("deep"), "<div>".repeat(10_000)).unwrap();
    fs::write(sandbox.path("saved"), "Subject: a\r\nMIME-Version: 1.0\r\n\r\n=E7=81=AB").unwrap();
    for (page, cause) in [
        ("saved", "web archive"),
        ("lost", "cannot read"),
        ("paper", "neither text"),
        ("deep", "nested"),
    ] {
        let message = sandbox.fail(1, &["score", "--query", "火山", page]);
        assert!(message.contains(page) && message.contains(cause), "{message}");
    }
}

#[test]
fn abstaining_is_a_result_with_a_reason() {
    let shown = Sandbox::new().run(&["score", "--query", "火山"]);
    assert!(shown.starts_with("No score") && shown.contains("too little running text"), "{shown}");
}

#[test]
fn relate_answers_in_the_order_asked_and_otherwise_lists_the_closest() {
    let sandbox = Sandbox::new();
    let asked = json(&sandbox.run(&["relate", "火山", "結婚", "噴火", "--json"]));
    let relatedness = |index: usize| asked["terms"][index]["relatedness"].as_f64().unwrap();
    assert!(asked["type"] == "relations" && relatedness(0) < relatedness(1));

    assert!(sandbox.run(&["relate", "火山", "--plot", "out.svg"]).contains("噴火"));
    let svg = svg_text(&sandbox, "out.svg");
    assert!(svg.contains(">噴火</text>") && svg.contains("<polyline"));
    assert!(
        sandbox
            .fail(1, &["relate", "ゾゾバババ", "--plot", "none.svg"])
            .contains("nothing to plot")
    );
}

#[test]
fn the_demo_shows_the_contrast_with_the_starter_alone() {
    for language in ["ja", "en"] {
        let sandbox = Sandbox::new();
        let shown = sandbox.run(&["demo", "--language", language, "--html", "demo.html"]);
        let scores = shown.lines().find(|line| line.contains("/ 100")).unwrap().split('│');
        let scores: Vec<u8> =
            scores.map(|side| side.split('/').next().unwrap().trim().parse().unwrap()).collect();
        assert!(scores[0] >= 75 && scores[1] < 35, "{shown}");
        assert!(shown.contains(&format!("{} points below", scores[0] - scores[1])));

        let html = fs::read_to_string(sandbox.path("demo.html")).unwrap();
        let (sound, pitch) = html.split_once("</section>").unwrap();
        assert!(!sound.contains("<mark ") && pitch.contains("<mark "));
        assert!(shown.contains("−") && pitch.contains("What cost the points"));
    }
}

#[test]
fn the_demo_is_in_the_readers_language_alone() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run_in(JAPANESE_LOCALE, &["demo"]);
    assert!(
        shown.contains("「血液」") && !shown.contains(|c: char| c.is_ascii_alphabetic()),
        "{shown}"
    );
    assert!(!sandbox.path("data/stores-en").exists());
    let shown = sandbox.run_in("de_DE.UTF-8", &["demo"]);
    assert!(shown.contains("“earthquake”") && !shown.contains(|c| c >= '\u{3000}'), "{shown}");
}

#[test]
fn a_report_speaks_the_readers_language_about_a_page_in_its_own() {
    let sandbox = Sandbox::new();
    for page in Language::ALL {
        fs::write(sandbox.path("page"), page.demo.paragraphs[1].join("\n\n")).unwrap();
        let args = ["score", "--query", page.demo.query, "page", "--html", "out.html"];
        let locales = [("C", "en", "checks no facts"), (JAPANESE_LOCALE, "ja", "正誤")];
        let printed = locales.map(|(locale, interface, caveat)| {
            let shown = sandbox.run_in(locale, &args).replace('\n', " ");
            assert!(shown.contains(caveat), "{shown}");
            let html = fs::read_to_string(sandbox.path("out.html")).unwrap();
            assert!(
                html.contains(&format!("<html lang=\"{interface}\">")) && html.contains(caveat)
            );
            assert!(html.contains(&format!("<p lang=\"{}\">", page.code)));
            assert_eq!(html.contains("go.jp"), page == Language::Ja);
            sandbox.run_in(locale, &[&args[..4], &["--json"]].concat())
        });
        assert_eq!(printed[0], printed[1]);
    }
}

#[test]
fn signs_stand_under_the_words_of_wrapped_english() {
    let sandbox = Sandbox::new();
    let [opening, _, _] = Language::En.demo.paragraphs[1];
    let pitch = "Click here to order our amazing bracelet now and get 50% off, with free shipping \
                 and a full refund, before this exclusive offer ends!";
    fs::write(sandbox.path("page"), format!("{opening}\n\n{opening} {pitch}\n\n{opening}"))
        .unwrap();
    let shown = sandbox.run(&["score", "--query", "earthquake", "page"]);
    let lines: Vec<_> = shown.lines().collect();
    let signed = lines
        .windows(2)
        .filter(|pair| pair[1].starts_with("    ") && pair[1].contains("~~"))
        .map(|pair| {
            assert_eq!(pair[0].len(), pair[1].len(), "{shown}");
            pair[0].trim()
        });
    let signed: Vec<_> = signed.collect();
    assert!(signed.len() > 1 && signed.join(" ") == pitch, "{shown}");
}
