//! The notices of everything in the program that others made.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, ensure};
use cargo_metadata::Package;
use walkdir::WalkDir;

const DATA: [(&str, &str); 7] = [
    ("IPADIC, the dictionary", "host/dictionary/NOTICE"),
    (
        "Japanese WordNet and WordNet, from which the Japanese starter is derived",
        "host/languages/ja/starter/NOTICE",
    ),
    (
        "chiVe and SudachiDict, from which the Japanese word vectors are derived",
        "host/languages/ja/vectors/NOTICE",
    ),
    (
        "The labelled pages, from which the Japanese model is fitted",
        "host/languages/ja/model/NOTICE",
    ),
    (
        "WordNet, from which the English starter and lexicon are derived",
        "host/languages/en/starter/NOTICE",
    ),
    (
        "spaCy's en_core_web_lg, from which the English word vectors are derived",
        "host/languages/en/vectors/NOTICE",
    ),
    (
        "The labelled pages, from which the English model is fitted",
        "host/languages/en/model/NOTICE",
    ),
];
const FILE_NAMES: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];
const STANDARD_LIBRARY: &str = "Copyright The Rust Project Contributors. \
    Licence: MIT OR Apache-2.0, whose terms are in LICENSE-MIT and LICENSE-APACHE.";

pub fn gather(root: &Path, crates: &[Package]) -> anyhow::Result<String> {
    let mut notices = String::new();
    for (title, file) in DATA {
        let text = fs::read_to_string(root.join(file)).with_context(|| format!("no {file}"))?;
        notices += &section(title, &text);
    }
    notices += &section("The Rust standard library", STANDARD_LIBRARY);

    // Many crates carry the same text, which is given once.
    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in crates {
        let licence = package.license.as_deref().unwrap_or("see below");
        // The Mozilla Public License asks that readers are told where the source is.
        let source = package.repository.as_deref().unwrap_or_default();
        let user = format!("{} {} ({licence}) {source}", package.name, package.version);
        for text in texts(package)? {
            users.entry(text).or_default().push(user.clone());
        }
    }
    for (text, mut users) in users {
        users.dedup();
        notices += &section(&users.join("\n"), &text);
    }
    Ok(notices)
}

fn texts(package: &Package) -> anyhow::Result<Vec<String>> {
    let mut texts = Vec::new();
    // Subfolders hold the licences of C libraries and data that a crate carries.
    let folder = package.manifest_path.parent().context("a crate has no folder")?;
    for entry in WalkDir::new(folder).max_depth(4) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_notice = FILE_NAMES.iter().any(|start| name.starts_with(start));
        if is_notice && !name.ends_with(".rs") && entry.file_type().is_file() {
            let text = String::from_utf8_lossy(&fs::read(entry.path())?).replace("\r\n", "\n");
            texts.push(text.trim().to_owned());
        }
    }
    if texts.is_empty() {
        texts.push(declared(package)?);
    }
    Ok(texts)
}

/// For a crate that is published without its licence's text.
fn declared(package: &Package) -> anyhow::Result<String> {
    let (name, licence) = (&package.name, package.license.as_deref().unwrap_or_default());
    let terms = match licence {
        "MPL-2.0" => "at https://mozilla.org/MPL/2.0/",
        _ => {
            let is_ours = licence.contains("MIT") || licence.contains("Apache-2.0");
            ensure!(is_ours, "{name} comes without the text of its licence, \"{licence}\"");
            "in LICENSE-MIT or LICENSE-APACHE"
        }
    };
    let authors = match package.authors.as_slice() {
        [] => format!("the authors of {name}"),
        named => named.join(", "),
    };
    Ok(format!("Copyright {authors}.\nThe licence's terms are {terms}"))
}

fn section(title: &str, text: &str) -> String {
    format!("{}\n{title}\n{}\n\n{}\n\n", "=".repeat(80), "-".repeat(80), text.trim())
}
