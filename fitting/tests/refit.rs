//! The real command, on the project's own pages.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use serde_json::Value;

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// Every fifth query's pages are enough to use each feature, and quick in a debug build.
const KEPT_PAGES: usize = 3;
const OF_EVERY: usize = 15;

fn fitting() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mayutsuba-fitting"));
    command.current_dir(PROJECT);
    command
}

fn copy_sample(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_sample(&path, &copy);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let is_kept =
            |&(at, _): &(usize, &str)| !from.ends_with("pages") || at % OF_EVERY < KEPT_PAGES;
        let lines = text.split_inclusive('\n').enumerate().filter(is_kept);
        fs::write(copy, lines.map(|(_, line)| line).collect::<String>()).unwrap();
    }
}

/// The numbers of each row, by its name.
fn rows(file: &Path) -> BTreeMap<String, Vec<f32>> {
    let row = |line: &str| {
        let (name, cells) = line.split_once('\t').unwrap();
        (name.into(), cells.split(['\t', ' ']).map(|cell| cell.parse().unwrap()).collect())
    };
    fs::read_to_string(file).unwrap().lines().skip(1).map(row).collect()
}

#[test]
fn the_model_is_written_only_where_it_is_asked_for() {
    let output = fitting().output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--out"));
}

#[test]
fn a_japanese_refit_works_and_has_the_embedded_models_features() {
    check_refit("ja", 0.8);
}

#[test]
fn an_english_refit_works_and_has_the_embedded_models_features() {
    // Half of its queries were written to be hard.
    check_refit("en", 0.75);
}

fn check_refit(language: &str, least_subject_right: f64) {
    let folder = tempfile::tempdir().unwrap();
    let (written, out) = (folder.path().join("written"), folder.path().join("model"));
    copy_sample(&Path::new(PROJECT).join("fitting/labelled"), &written);
    let output = fitting()
        .args(["--language", language, "--written"])
        .arg(written)
        .arg("--out")
        .arg(&out)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let lines: Vec<Value> = lines.map(Result::unwrap).collect();
    assert!(lines[0]["subject_right"].as_f64().unwrap() >= least_subject_right, "{}", lines[0]);
    for line in &lines[1..=2] {
        for figure in
            [&line["baseline_auc"], &line["pages"]["auc"], &line["pages"]["auc_wrong_query"]]
        {
            assert!(figure.as_f64().unwrap() >= 0.8, "{line}");
        }
    }

    // A refit names every feature that the code has today. One that was renamed, added or removed
    // since the embedded model was fitted would silently count for nothing.
    let both = |file| {
        [
            out.join(file),
            Path::new(PROJECT).join(format!("host/languages/{language}/model")).join(file),
        ]
        .map(|path| rows(&path))
    };
    let [features, weights] = both("signals.tsv").map(|rows| {
        rows.into_iter().map(|(name, values)| (name, values.len())).collect::<Vec<_>>()
    });
    assert_eq!(features, weights);

    // The other two files leave out what counts for little.
    let [refitted, embedded] = both("subject.tsv");
    for (one, other) in [(&refitted, &embedded), (&embedded, &refitted)] {
        let weighty = one.iter().filter(|(_, values)| values.iter().any(|value| value.abs() > 0.2));
        let unmatched: Vec<_> = weighty.filter(|(name, _)| !other.contains_key(*name)).collect();
        assert!(unmatched.is_empty(), "{unmatched:?}");
    }
    let [refitted, embedded] = both("phrases.tsv");
    let unmatched: Vec<_> =
        refitted.keys().filter(|phrase| !embedded.contains_key(*phrase)).collect();
    assert!(refitted.len() > 1_000 && unmatched.is_empty(), "{unmatched:?}");
    let mut commonest: Vec<_> = embedded.iter().collect();
    commonest.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]));
    let unmatched: Vec<_> =
        commonest[..100].iter().filter(|row| !refitted.contains_key(row.0)).collect();
    assert!(unmatched.is_empty(), "{unmatched:?}");
}
