//! The rules for cutting a page into blocks, from the file that the extension reads too.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Tags that leave a block whole. Most others are containers.
    pub inline: FxHashSet<String>,
    /// Tags whose content is not the page's text.
    pub unread: FxHashSet<String>,
    /// The attributes that make a container's names.
    pub naming: Vec<String>,
    pub max_names_length: usize,
    /// A line break ends a block of this many UTF-16 units. A shorter one needs an empty line.
    pub paragraph_length: usize,
}

pub static RULES: LazyLock<Rules> =
    LazyLock::new(|| serde_json::from_str(include_str!("rules.json")).unwrap());
