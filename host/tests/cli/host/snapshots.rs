//! Whole reports on the pages of `tests/snapshots`, so that a change in behaviour is a diff.
//! Each page's first line is its query. `UPDATE_EXPECT=1 cargo test snapshots` rewrites the reports.

use std::path::Path;

use expect_test::expect_file;
use serde_json::{Value, json};

use super::{Host, page};

#[test]
fn reports_are_as_recorded() {
    let mut host = Host::with_starter();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    for name in
        ["clinic", "elsewhere", "english-pitch", "english-warning", "miracle", "pitch", "warning"]
    {
        let (query, blocks) = page(name);
        let mut report = host.score(&query, &blocks);
        round(&mut report);
        expect_file![folder.join(format!("{name}.report"))].assert_eq(&one_fact_a_line(&report));
    }
}

/// The last digits of a logarithm differ between systems.
fn round(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(round),
        Value::Object(fields) => fields.values_mut().for_each(round),
        _ if value.is_f64() => *value = json!((value.as_f64().unwrap() * 100.0).round() / 100.0),
        _ => {}
    }
}

fn one_fact_a_line(report: &Value) -> String {
    let line = |(field, value): (&String, &Value)| match value.as_array() {
        Some(items) if items.iter().any(Value::is_object) => {
            items.iter().map(|item| format!("{field}: {item}\n")).collect()
        }
        _ => format!("{field}: {value}\n"),
    };
    report.as_object().unwrap().iter().map(line).collect()
}
