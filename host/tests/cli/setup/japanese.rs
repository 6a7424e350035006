//! The commands that a reader meets speak Japanese by the locale, in the extension's words.

use super::*;
use crate::corpus::mirror;

#[track_caller]
fn assert_says(home: &Sandbox, args: &[&str], phrases: &[&str]) {
    let output = home.command(args).env("LANG", "ja_JP.UTF-8").output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    for phrase in phrases {
        assert!(said.contains(phrase), "{phrase} is not in {said}");
    }
    assert!(!said.contains("ストア") && !said.contains("ホスト"), "{said}");
}

#[test]
fn doctor_fetch_and_uninstall_speak_japanese() {
    let home = home_with_both_browsers();
    assert_says(&home, &["install"], &["に登録しました"]);
    assert_says(&home, &["doctor"], &["正常    言葉のデータ", "問題はありません"]);

    let refusing = mirror::start(|_, _| crate::server::Reply::status(403));
    assert_says(&home, &["store", "fetch", "--from", &refusing.url], &["断られました"]);
    let mirror = mirror::start(|_, reply| reply);
    let fetch = ["store", "fetch", "--from", &mirror.url, "--no-starter"];
    assert_says(&home, &fetch, &["ダウンロードします", "言葉のデータを作りました"]);

    fs::remove_file(home.path(FIREFOX)).unwrap();
    fs::write(home.path("data/stores/current"), "?").unwrap();
    let faults = ["登録されていません", "言葉のデータが壊れています", "直すには: ", "問題が 2 件"];
    assert_says(&home, &["doctor"], &faults);
    assert_says(&home, &["uninstall"], &["削除しました", "言葉のデータは残してあります"]);
}
