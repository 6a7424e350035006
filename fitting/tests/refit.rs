//! The real command, on the project's own pages.

use std::{fs, process::Command};

use mayutsuba::analysis::Model;
use serde_json::Value;

#[test]
fn a_refit_writes_a_model_that_tells_unseen_pages_apart() {
    let out = tempfile::tempdir().unwrap();
    let mut fitting = Command::new(env!("CARGO_BIN_EXE_mayutsuba-fitting"));
    fitting.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).arg("--out").arg(out.path());
    let output = fitting.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let lines: Vec<Value> = lines.map(Result::unwrap).collect();
    assert!(lines[0]["subject_right"].as_f64().unwrap() >= 0.8, "{}", lines[0]);
    let figures = &lines[1]["pages"];
    for (figure, floor) in
        [("auc", 0.95), ("auc_wrong_query", 0.95), ("sound_high", 0.8), ("dubious_underlined", 0.8)]
    {
        assert!(figures[figure].as_f64().unwrap() >= floor, "{figure}: {figures}");
    }
    let files = Model::FILES.map(|name| fs::read_to_string(out.path().join(name)).unwrap());
    assert!(Model::parse(files.each_ref().map(String::as_str)).is_some());
}
