//! The rules for cutting a page into blocks, from the file that the extension reads too.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Tags that leave a block whole. Most others are containers.
    pub inline: FxHashSet<String>,
    /// Tags whose content is not the page's text.
    pub unread: FxHashSet<String>,
    /// The attributes that make a container's names.
    pub naming: Vec<String>,
    /// The tags and the attributes of what unfolds the element after it.
    pub controls: FxHashSet<String>,
    pub controlling: Vec<String>,
    /// The attributes by which a control names the id of what it unfolds.
    pub pointing: FxHashSet<String>,
    #[serde(deserialize_with = "pattern")]
    pub fold_names: Regex,
    #[serde(deserialize_with = "pattern")]
    pub dialog_names: Regex,
    /// An inline element with such a name is a container, so that its name is reported.
    #[serde(deserialize_with = "pattern")]
    pub advert_names: Regex,
    /// Matches an `alt` that says something, and does not just name its picture.
    #[serde(deserialize_with = "pattern")]
    pub sentence: Regex,
    pub max_alt_length: usize,
    pub max_names_length: usize,
    /// A line break ends a block of this many UTF-16 units. A shorter one needs an empty line.
    pub paragraph_length: usize,
}

fn pattern<'de, D: Deserializer<'de>>(source: D) -> Result<Regex, D::Error> {
    Ok(crate::page::pattern(&String::deserialize(source)?))
}

pub static RULES: LazyLock<Rules> =
    LazyLock::new(|| serde_json::from_str(include_str!("rules.json")).unwrap());
