//! Every command that writes a file replaces only its own, unless it is forced.

use std::fs;

use crate::evaluate::with_small_store;

const PAGE: &str = "<p>地震で津波が起きた。";
const RATINGS: &str = "query,noun,rating\n地震,料理,1\n地震,道路,2\n地震,津波,5\n";

#[test]
fn an_output_replaces_an_earlier_one_and_a_users_file_only_with_force() {
    let sandbox = with_small_store();
    fs::write(sandbox.path("page.html"), PAGE).unwrap();
    fs::write(sandbox.path("ratings.csv"), RATINGS).unwrap();
    for (command, file, theirs) in [
        ("score -q 地震 --html saved.html page.html", "saved.html", PAGE),
        ("demo --html demo.html", "demo.html", PAGE),
        ("relate 地震 --plot mine.csv", "mine.csv", RATINGS),
        ("store export tables", "tables/pairs.tsv", "noun_id\tdocument_id\tnote\n1\t2\t要確認\n"),
        ("store export tables", "tables/nouns.tsv", "noun_id\tnoun\tdocuments\n覚え書き\n"),
        ("store build corpus.jsonl --no-starter --store own", "own", "redb, but not a store"),
        ("evaluate --pairs ratings.csv --out out", "out/results.json", r#"{"store": "本店"}"#),
        ("evaluate --pairs ratings.csv --out out", "out/scored-pairs.csv", RATINGS),
        ("evaluate --pairs ratings.csv --out out", "out/density.svg", "<svg/>"),
    ] {
        let args: Vec<_> = command.split(' ').collect();
        for _ in ["new", "replaced"] {
            sandbox.run(&args);
        }
        fs::write(sandbox.path(file), theirs).unwrap();
        let refusal = sandbox.fail(1, &args);
        assert!(refusal.contains(file) && refusal.contains("--force"), "{refusal}");
        assert!(!refusal.contains("Wrote"), "{refusal}");
        assert_eq!(fs::read(sandbox.path(file)).unwrap(), theirs.as_bytes());

        sandbox.run(&[&args[..], &["--force"]].concat());
        assert_ne!(fs::read(sandbox.path(file)).unwrap(), theirs.as_bytes());
    }
}

#[test]
fn an_empty_file_is_replaced_and_a_figure_that_was_edited_is_not() {
    let sandbox = with_small_store();
    let (plot, file) = (["relate", "地震", "--plot", "plot.svg"], sandbox.path("plot.svg"));
    fs::write(&file, "").unwrap();
    sandbox.run(&plot);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("津波", "tsunami")).unwrap();
    assert!(sandbox.fail(1, &plot).contains("--force"));
}

#[test]
fn not_even_force_overwrites_an_input() {
    let sandbox = with_small_store();
    for (command, file, content) in [
        ("score -q 地震 page --html ./page --force", "page", PAGE),
        ("evaluate --pairs scored-pairs.csv --out . --force", "scored-pairs.csv", RATINGS),
    ] {
        fs::write(sandbox.path(file), content).unwrap();
        assert!(sandbox.fail(1, &command.split(' ').collect::<Vec<_>>()).contains("own input"));
        assert_eq!(fs::read_to_string(sandbox.path(file)).unwrap(), content);
    }
}

#[test]
fn not_even_force_overwrites_the_store_that_is_read() {
    let sandbox = with_small_store();
    fs::write(sandbox.path("page.txt"), PAGE).unwrap();
    for (command, store) in [
        ("relate 地震 --plot ./a.redb", "a.redb"),
        ("score -q 地震 page.txt --html b.redb", "b.redb"),
        ("demo --html c.redb", "c.redb"),
        ("store export .", "pairs.tsv"),
    ] {
        sandbox.run(&["store", "build", "page.txt", "--no-starter", "--store", store]);
        let before = fs::read(sandbox.path(store)).unwrap();
        let args: Vec<_> = command.split(' ').chain(["--force", "--store", store]).collect();
        assert!(sandbox.fail(1, &args).contains("own input"), "{command}");
        assert_eq!(fs::read(sandbox.path(store)).unwrap(), before);
    }
}
