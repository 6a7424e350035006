//! English pages, and what happens where two languages meet.

use serde_json::{Value, json};

use super::{Host, SOUND, page, strings, terms};

pub const FRENCH: &str = "Un séisme se produit lorsque les roches glissent soudainement le long d'une \
    faille. Les ondes se propagent alors dans toutes les directions, et le sol se met à trembler. \
    Près de la côte, il faut gagner les hauteurs sans attendre, car un tsunami peut suivre.";

fn kinds(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry["kind"].as_str().unwrap()).collect()
}

#[test]
fn one_host_scores_each_page_in_its_own_language() {
    let mut host = Host::with_starter();
    let japanese = host.score("地震", &SOUND);
    assert_eq!(japanese["language"], "ja");
    assert!(!host.sandbox.path("data/stores-en").exists());

    let (query, paragraphs) = page("english-warning");
    let english = host.score(&query, &paragraphs);
    assert_eq!((&english["language"], &english["band"]), (&json!("en"), &json!("high")));
    assert!(host.sandbox.path("data/stores-en").exists());
    assert_eq!(host.score("地震", &SOUND), japanese);

    let notice = "You can write to us in English if you have any questions.";
    let french = host.score("séisme", &[FRENCH, FRENCH, notice]);
    assert_eq!(french["reason"], "unsupported_language");
    assert_eq!(french["language"], Value::Null);
}

#[test]
fn a_query_in_the_other_language_never_makes_a_page_off_topic() {
    let mut host = Host::with_starter();
    let (_, english) = page("english-warning");
    assert_eq!(host.score("糖尿病 シナモン", &english)["band"], "high");
    assert_eq!(kinds(&host.score("guitar strings", &english)["findings"]), ["off_topic"]);

    let alone = host.score("地震", &SOUND)["band"].clone();
    for query in ["seismology", "what to do in an earthquake"] {
        assert_eq!(host.score(query, &SOUND)["band"], alone, "{query}");
    }
    assert!(kinds(&host.score("Python", &SOUND)["findings"]).contains(&"off_topic"));
}

#[test]
fn a_slip_in_the_query_does_not_make_its_page_off_topic() {
    let mut host = Host::with_starter();
    let (_, english) = page("english-warning");
    for query in ["diabetis", "cinamon", "blood suger"] {
        assert_eq!(host.score(query, &english)["band"], "high", "{query}");
    }
    assert_eq!(kinds(&host.score("vorlaxin", &english)["findings"]), ["off_topic"]);
}

#[test]
fn line_breaks_markup_and_quotation_styles_change_no_score() {
    let mut host = Host::with_starter();
    let (query, paragraphs) = page("english-pitch");
    let plain = host.score(&query, &paragraphs)["score"].clone();
    let text = paragraphs.join(" ");
    for layout in [
        vec![text.clone()],
        text.split_inclusive(". ").map(|sentence| format!("**{}**", sentence.trim())).collect(),
        vec![text.replace(", ", ",\n").replace('\'', "’")],
    ] {
        assert_eq!(host.score(&query, &layout)["score"], plain, "{layout:?}");
    }
}

#[test]
fn the_subject_of_a_question_or_a_phrase_is_found() {
    let mut host = Host::with_starter();
    for (query, subject) in [
        ("what are the first signs of pneumonia", "pneumonia"),
        ("how do I lower my blood pressure", "blood pressure"),
        ("best Mortgage rates -advert site:example.com", "Mortgage"),
    ] {
        assert_eq!(strings(&host.relate(query, &[], "default")["topic"]["terms"])[0], subject);
    }
}

#[test]
fn english_nouns_and_compounds_have_the_papers_measures() {
    let mut host = Host::with_starter();
    for method in ["default", "ratio", "logp", "ngd", "npmi"] {
        let reply = host.relate("arteries", &["blood vessels", "person"], method);
        let [close, far] = [0, 1].map(|at| reply["terms"][at]["relatedness"].as_f64());
        assert!(close.is_some() && close > far, "{method}: {reply}");
    }
    assert!(terms(&host.relate("volcano", &[], "default")["terms"]).contains(&"lava"));
}

#[test]
fn an_acronym_asks_the_japanese_store_unless_a_language_is_named() {
    let mut host = Host::with_starter();
    let is_english = |reply: Value| terms(&reply["terms"]).concat().is_ascii();
    assert!(!is_english(host.relate("DNA", &[], "default")));
    assert!(is_english(host.ask(json!({"type": "relate", "query": "DNA", "language": "en"}))));
    let refusal = host.ask(json!({"type": "hello", "language": "fr"}));
    assert_eq!(refusal["code"], "bad_request");
}
