//! One store in use for each language, and the commands that pick between them.

use std::fs;

use mayutsuba::language::Language;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub const ENGLISH: [&str; 2] = [
    "An earthquake under the sea can raise a tsunami.",
    "The strength of an earthquake is measured on a scale.",
];
const JAPANESE: [&str; 2] = ["地震と津波に備える。", "地震の震度を測って記録する。"];
const BUILD: [&str; 6] = ["store", "build", "corpus", "--unit", "document", "--no-starter"];

fn write_corpus(home: &Sandbox, texts: &[impl AsRef<str>]) {
    let lines = texts.iter().map(|text| format!("{}\n", json!({ "text": text.as_ref() })));
    fs::write(home.path("corpus"), lines.collect::<String>()).unwrap();
}

pub fn build(home: &Sandbox, texts: &[&str], options: &[&str]) {
    write_corpus(home, texts);
    home.run(&[&BUILD, options].concat());
}

fn json_of(home: &Sandbox, args: &[&str]) -> Value {
    serde_json::from_str(&home.run(&[args, &["--json"]].concat())).unwrap()
}

fn info(home: &Sandbox, language: &str) -> Value {
    json_of(home, &["store", "info", "--language", language])
}

/// The name of each language's store, Japanese first.
fn in_use(home: &Sandbox) -> Vec<String> {
    let rows = json_of(home, &["store", "list"]);
    let rows = rows.as_array().unwrap().iter().filter(|row| row["in_use"] == true);
    rows.map(|row| row["name"].as_str().unwrap().into()).collect()
}

fn with_both() -> Sandbox {
    let home = Sandbox::new();
    build(&home, &JAPANESE[..1], &[]);
    build(&home, &ENGLISH, &["--language", "en"]);
    home
}

#[test]
fn each_language_has_its_own_store_in_use() {
    let home = with_both();
    assert_eq!(json_of(&home, &["store", "info"])["documents"], 1);
    assert_eq!(info(&home, "en")["documents"], 2);
    assert!(home.run(&["store", "info", "--language", "en"]).contains("Language   English"));

    let listed = home.run(&["store", "list"]);
    let used: Vec<_> = listed.lines().filter(|line| line.starts_with("* store-")).collect();
    assert!(used[0].contains("Japanese") && used[1].contains("English"), "{listed}");
    assert_eq!(home.run(&["store", "list", "--json"]).matches("\"language\"").count(), 4);

    home.run(&["store", "export", "tables", "--language", "en"]);
    assert!(fs::read_to_string(home.path("tables/nouns.tsv")).unwrap().contains("\tearthquake\t2"));
}

#[test]
fn choosing_rolling_back_and_removing_leave_the_other_language_alone() {
    let home = with_both();
    let both = in_use(&home);
    let (japanese, english) = (&*both[0], &*both[1]);
    assert!(home.fail(1, &["store", "remove", english]).contains("is in use"));
    home.run(&["store", "use", "starter", "--language", "en"]);
    assert_eq!(in_use(&home), [japanese, "starter"]);
    home.run(&["store", "rollback", "--language", "en"]);
    assert_eq!(in_use(&home), both);

    build(&home, &ENGLISH[..1], &["--language", "en"]);
    let newer = in_use(&home).remove(1);
    home.run(&["store", "use", english]);
    home.run(&["store", "remove", &newer]);
    assert_eq!(in_use(&home), both);
    assert!(!home.run(&["store", "list"]).contains(&newer));
}

#[test]
fn a_file_is_put_in_use_for_its_own_language_only() {
    let home = Sandbox::new();
    build(&home, &ENGLISH, &["--language", "en", "--store", "shared"]);
    let refusal = home.fail(1, &["store", "use", "shared", "--language", "ja"]);
    assert!(refusal.contains("is a store for English"), "{refusal}");
    home.run(&["store", "use", "shared"]);
    assert_eq!(info(&home, "en")["documents"], 2);
    assert!(!home.path("data/stores").exists());

    fs::create_dir(home.path("data/stores")).unwrap();
    fs::copy(home.path("shared"), home.path("data/stores/store-1.redb")).unwrap();
    assert!(home.fail(1, &["store", "use", "store-1"]).contains("not for Japanese"));
}

#[test]
fn advice_on_a_damaged_store_names_its_language() {
    let home = with_both();
    for (language, commands) in [
        ("ja", ["store rollback`", "store fetch`"]),
        ("en", ["store rollback --language en`", "store fetch --language en`"]),
    ] {
        fs::write(info(&home, language)["path"].as_str().unwrap(), "not a store").unwrap();
        let message = home.fail(1, &["store", "info", "--language", language]);
        assert!(commands.iter().all(|command| message.contains(command)), "{message}");
    }
}

#[test]
fn a_corpus_in_the_other_language_is_refused_and_replaces_nothing() {
    let home = with_both();
    let before = home.run(&["store", "list"]);
    for (texts, asked, found, remedy) in [
        (ENGLISH, "ja", "in English", "--language en"),
        (JAPANESE, "en", "in Japanese", "--language ja"),
    ] {
        write_corpus(&home, &texts);
        let message = home.fail(1, &[&BUILD[..], &["--language", asked]].concat());
        assert!(message.contains(found) && message.contains(remedy), "{message}");
    }
    assert_eq!(home.run(&["store", "list"]), before);
}

#[test]
fn the_refusal_does_not_wait_for_the_end_of_the_corpus() {
    let home = Sandbox::new();
    write_corpus(&home, &[ENGLISH[0]; 1000]);
    let corpus = fs::read_to_string(home.path("corpus")).unwrap();
    fs::write(home.path("corpus"), corpus + "{broken").unwrap();
    assert!(home.fail(1, &BUILD).contains("in English"));
}

#[test]
fn a_few_foreign_documents_or_very_short_ones_are_no_other_language() {
    let home = Sandbox::new();
    build(&home, &[ENGLISH, JAPANESE].concat(), &[]);
    build(&home, &["apple", "smart watch", "DNA", "coffee", "地震"], &[]);
    build(&home, &[&ENGLISH[..], &JAPANESE[..1]].concat(), &["--language", "en"]);
}

#[test]
fn evaluate_takes_the_store_of_the_sets_language() {
    let home = Sandbox::new();
    build(&home, &JAPANESE, &[]);
    let page = |language: Language, side: usize| {
        let (demo, kind) = (&language.demo, ["genuine", "pitch"][side]);
        format!("{}\n", json!({"query": demo.query, "kind": kind, "blocks": demo.paragraphs[side]}))
    };
    let pages = [page(Language::Ja, 0), page(Language::En, 0), page(Language::En, 1)];
    fs::write(home.path("pages"), pages.concat()).unwrap();
    let results = json_of(&home, &["evaluate", "--pages", "pages"]);
    assert_eq!(results["store"]["language"], "en");
    let answered = results["pages"]["pages_answered"].as_f64().unwrap();
    assert_eq!((answered * 3.0).round(), 2.0);

    for (rows, language) in [("volcano,lava,4\nvolcano,tax,1", "en"), ("DNA,遺伝子,4", "ja")] {
        fs::write(home.path("pairs"), format!("query,noun,rating\n{rows}\n")).unwrap();
        assert_eq!(
            json_of(&home, &["evaluate", "--pairs", "pairs"])["store"]["language"],
            language
        );
    }
    let message = home.fail(1, &["evaluate", "--pairs", "pairs", "--pages", "pages"]);
    assert!(message.contains("one at a time"), "{message}");
}
