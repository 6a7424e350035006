//! Setting up serves the reader's language, and any other that has been used.

use super::*;
use crate::{
    languages::{ENGLISH, build},
    sandbox::JAPANESE_LOCALE,
};

#[test]
fn only_the_readers_starter_is_built() {
    for (locale, query, fetch, other) in [
        (JAPANESE_LOCALE, "血液", " store fetch\n", "data/stores-en"),
        ("en_GB.UTF-8", "earthquake", " store fetch --language en\n", "data/stores"),
    ] {
        let home = home_with_both_browsers();
        let shown = home.run_in(locale, &["install"]);
        assert!(shown.contains(query) && shown.contains(fetch), "{shown}");
        // In any locale, these go by what has been used.
        assert!(home.run(&["doctor"]).contains(fetch));
        home.run(&["store", "list"]);
        assert!(!home.path(other).exists());
    }
}

#[test]
fn the_other_languages_starter_is_checked_and_mended_too() {
    let home = home_with_both_browsers();
    home.run(&["install"]);
    let info: Value = serde_json::from_str(&home.run(&["store", "info", "--json"])).unwrap();
    fs::write(info["path"].as_str().unwrap(), "not a store").unwrap();
    assert!(home.fail(1, &["doctor"]).contains("damaged"));
    home.run(&["install"]);
    let rows = home.run(&["doctor"]);
    assert!(rows.contains("(English, ") && rows.contains("(Japanese, "), "{rows}");
}

#[test]
fn the_stores_and_downloads_of_both_are_kept_until_they_are_purged() {
    let home = home_with_both_browsers();
    build(&home, &ENGLISH, &["--language", "en"]);
    home.run(&["install"]);
    assert!(home.run(&["uninstall"]).contains("Your stores are kept"));
    build_store(&home);
    for (folder, file) in [("downloads", "jawiki"), ("downloads-en", "enwiki")] {
        fs::create_dir(home.path(&format!("data/{folder}"))).unwrap();
        fs::write(home.path(&format!("data/{folder}/{file}-0123abcd.part")), "BZh").unwrap();
    }
    home.run(&["uninstall", "--purge"]);
    assert!(!home.path("data").exists());
}
