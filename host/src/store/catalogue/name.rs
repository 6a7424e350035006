//! What the stores of a data folder, and their files, are called.

use std::fmt;

const STARTER: &str = "starter";
const OWN_PREFIX: &str = "store-";
const STARTER_PREFIX: &str = "starter-";
const EXTENSION: &str = ".redb";

/// The user's own stores sort by the time at which they were added.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum StoreName {
    Starter,
    /// Its file's name, less the extension.
    Own(String),
}

impl StoreName {
    /// From a name, or from the name of its file.
    pub fn parse(text: &str) -> Option<Self> {
        let stem = text.strip_suffix(EXTENSION).unwrap_or(text);
        let own = is_numbered(stem, OWN_PREFIX).then(|| Self::Own(stem.into()));
        own.or((text == STARTER).then_some(Self::Starter))
    }

    pub(super) fn now() -> Self {
        Self::Own(format!("{OWN_PREFIX}{}", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f")))
    }

    /// The starter of any edition has the one name.
    pub(super) fn of_file(file_name: &str) -> Option<Self> {
        match file_name.strip_suffix(EXTENSION)? {
            stem if is_numbered(stem, STARTER_PREFIX) => Some(Self::Starter),
            stem => is_numbered(stem, OWN_PREFIX).then(|| Self::Own(stem.into())),
        }
    }
}

impl fmt::Display for StoreName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Starter => STARTER.fmt(out),
            Self::Own(stem) => stem.fmt(out),
        }
    }
}

pub(super) fn own_file(stem: &str) -> String {
    format!("{stem}{EXTENSION}")
}

pub(super) fn starter_file(edition: &str) -> String {
    format!("{STARTER_PREFIX}{edition}{EXTENSION}")
}

fn is_numbered(stem: &str, prefix: &str) -> bool {
    let number = stem.strip_prefix(prefix);
    number.is_some_and(|number| number.chars().all(|c| c.is_ascii_hexdigit() || c == '-'))
}
