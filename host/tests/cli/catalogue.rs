//! Keeping, listing, choosing and removing the browser's stores.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{
    sandbox::Sandbox,
    store::{build, info, lines},
};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/store.redb");

/// Stores of 1 to `count` documents, built in that order.
fn with_stores(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    (1..=count).for_each(|documents| build(&sandbox, documents));
    sandbox
}

fn list(sandbox: &Sandbox) -> Vec<Value> {
    serde_json::from_str(&sandbox.run(&["store", "list", "--json"])).unwrap()
}

fn name_of(sandbox: &Sandbox, documents: usize) -> String {
    let row = list(sandbox).into_iter().find(|row| row["documents"] == documents);
    row.unwrap()["name"].as_str().unwrap().into()
}

fn damage_current(sandbox: &Sandbox) {
    fs::write(info(sandbox)["path"].as_str().unwrap(), "not a store").unwrap();
}

fn roll_back(sandbox: &Sandbox) -> Value {
    sandbox.run(&["store", "rollback"]);
    info(sandbox)
}

#[test]
fn every_store_outlives_later_builds_and_can_be_used_again() {
    let sandbox = with_stores(4);
    for documents in 1..=4 {
        sandbox.run(&["store", "use", &name_of(&sandbox, documents)]);
        assert_eq!(info(&sandbox)["documents"], documents);
    }
}

#[test]
fn the_list_marks_the_store_in_use_and_a_build_says_what_the_others_take() {
    let sandbox = with_stores(1);
    let bytes = fs::metadata(info(&sandbox)["path"].as_str().unwrap()).unwrap().len();
    let size = format!("taking {:.2} KiB", bytes as f64 / 1024.0);
    let built = sandbox.run(&["store", "build", "corpus.jsonl", "--no-starter"]);
    assert!(built.contains(&size), "{built}");

    let listed = sandbox.run(&["store", "list"]);
    let starts: Vec<_> = listed.lines().take(3).map(|line| &line[..7]).collect();
    assert_eq!(starts, ["* store", "  store", "  start"]);
    assert!(listed.contains(&size) && listed.contains("corpus.jsonl"), "{listed}");
}

#[test]
fn rollback_swaps_the_last_two_stores() {
    assert!(Sandbox::new().fail(1, &["store", "rollback"]).contains("no earlier store"));
    let sandbox = with_stores(3);
    for documents in [2, 3] {
        assert_eq!(roll_back(&sandbox)["documents"], documents);
    }
}

#[test]
fn a_build_over_a_damaged_store_keeps_the_sound_one_before_it() {
    let sandbox = with_stores(2);
    damage_current(&sandbox);
    build(&sandbox, 3);
    let damaged = &list(&sandbox)[1];
    assert_eq!(damaged["fault"], "damaged");
    let refusal = sandbox.fail(1, &["store", "use", damaged["name"].as_str().unwrap()]);
    assert!(refusal.contains("the current one stays"), "{refusal}");
    assert_eq!(roll_back(&sandbox)["documents"], 1);
}

#[test]
fn rollback_from_a_damaged_pointer_finds_the_newest_sound_store() {
    let sandbox = with_stores(3);
    damage_current(&sandbox);
    for pointer in [&b""[..], b"\xFF\0", b"../../corpus.jsonl\n", b"store-0.redb\n"] {
        fs::write(sandbox.path("data/stores/current"), pointer).unwrap();
        assert!(sandbox.run(&["store", "list"]).contains("None is in use"));
        assert_eq!(roll_back(&sandbox)["documents"], 2);
    }
}

#[test]
fn the_starter_can_be_chosen_and_is_the_last_resort() {
    let sandbox = with_stores(1);
    sandbox.run(&["store", "use", "starter"]);
    assert_eq!(info(&sandbox)["starter_only"], true);
    assert_eq!(roll_back(&sandbox)["documents"], 1);

    damage_current(&sandbox);
    fs::write(sandbox.path("data/stores/current"), "").unwrap();
    assert_eq!(roll_back(&sandbox)["starter_only"], true);
}

#[test]
fn only_a_listed_store_that_is_not_in_use_can_be_removed() {
    let sandbox = with_stores(3);
    for (name, cause) in [
        (&*name_of(&sandbox, 3), "is in use"),
        ("starter", "built in"),
        ("store-0", "no store is named"),
        ("../../corpus.jsonl", "not the name of a store"),
    ] {
        assert!(sandbox.fail(1, &["store", "remove", name]).contains(cause), "{name}");
    }
    sandbox.run(&["store", "remove", &name_of(&sandbox, 2)]);
    let left: Vec<_> = list(&sandbox).iter().filter_map(|row| row["documents"].as_u64()).collect();
    assert_eq!(left, [3, 1]);
    assert_eq!(roll_back(&sandbox)["documents"], 1);
}

#[test]
fn a_file_is_adopted_as_a_copy_and_only_when_it_is_sound() {
    let sandbox = with_stores(1);
    let mut damaged = fs::read(FORMAT_1).unwrap();
    let word = memchr::memmem::find(&damaged, "毛布".as_bytes()).unwrap();
    damaged[word] ^= 1;
    for bytes in [damaged, lines(2).into()] {
        fs::write(sandbox.path("given"), bytes).unwrap();
        assert!(sandbox.fail(1, &["store", "use", "given"]).contains("given is damaged"));
    }
    assert!(sandbox.fail(1, &["store", "use", "lost"]).contains("neither"));
    assert_eq!(list(&sandbox).len(), 3);

    fs::write(sandbox.path("given"), fs::read(FORMAT_1).unwrap()).unwrap();
    sandbox.run(&["store", "use", "given"]);
    fs::remove_file(sandbox.path("given")).unwrap();
    let adopted = info(&sandbox);
    assert_eq!(adopted["documents"], 24_004);
    sandbox.run(&["store", "use", adopted["path"].as_str().unwrap()]);
    assert_eq!(list(&sandbox).len(), 4);
    assert_eq!(roll_back(&sandbox)["documents"], 1);
}

#[test]
fn a_data_folder_of_the_first_release_is_listed_and_read_whole() {
    const NAME: &str = "store-20270102-030405-000006";
    let sandbox = Sandbox::new();
    let (folder, file) = (sandbox.path("data/stores"), format!("{NAME}.redb"));
    fs::create_dir_all(&folder).unwrap();
    fs::copy(Path::new(FORMAT_1), folder.join(&file)).unwrap();
    fs::write(folder.join("current"), file + "\n").unwrap();

    let listed = sandbox.run(&["store", "list"]);
    assert!(listed.starts_with(&format!("* {NAME}")), "{listed}");
    assert!(listed.contains("24,004 documents, format-1.jsonl"), "{listed}");
    sandbox.run(&["store", "export", "out"]);
    let pairs = fs::read_to_string(sandbox.path("out/pairs.tsv")).unwrap();
    assert_eq!(pairs.lines().count(), 1 + 24_007);
}
