//! The messages of `docs/protocol.md`. The extension's types are generated from these.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Relations, Report},
    language::Language,
    page::{Block, Interstitial},
    relatedness::Method,
};

/// Rises when a change to the messages would break the other side.
pub const PROTOCOL: u32 = 1;

/// A request or a reply, with the `id` that pairs them.
#[derive(Debug, Serialize)]
pub struct Envelope<Message> {
    pub id: serde_json::Value,
    #[serde(flatten)]
    pub message: Message,
}

/// Without a `language`, a request about stores means the Japanese ones, and `relate` goes by the
/// query.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello {
        #[cfg_attr(test, ts(optional))]
        language: Option<Language>,
    },
    Relate {
        #[cfg_attr(test, ts(optional))]
        language: Option<Language>,

        query: String,
        /// With none, the reply lists the topic's key terms.
        nouns: Vec<String>,
        #[cfg_attr(test, ts(optional))]
        method: Option<Method>,
    },
    Score {
        query: String,
        blocks: Vec<Block>,
        #[cfg_attr(test, ts(optional))]
        method: Option<Method>,
        /// The page is not a search result itself, but was reached by links from one.
        followed: bool,
        /// Where the page came from. Only the host is used.
        #[cfg_attr(test, ts(optional))]
        url: Option<String>,
    },
    /// Answered like `score`, for a page that the browser has fetched and not opened.
    ScoreHtml {
        query: String,
        /// The page's bytes in any encoding, as Base64.
        html: String,
        /// The label in the Content-Type header that the page was served with.
        #[cfg_attr(test, ts(optional))]
        charset: Option<String>,
        /// Where the page came from. Only the host is used.
        #[cfg_attr(test, ts(optional))]
        url: Option<String>,
    },
    ListStores {
        #[cfg_attr(test, ts(optional))]
        language: Option<Language>,
    },
    UseStore {
        #[cfg_attr(test, ts(optional))]
        language: Option<Language>,
        name: String,
    },
    FetchStore {
        #[cfg_attr(test, ts(optional))]
        language: Option<Language>,
    },
    CancelFetch {
        #[cfg_attr(test, ts(optional))]
        language: Option<Language>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Hello {
        version: String,
        protocol: u32,
        /// Runs `doctor` when it is pasted into a terminal.
        doctor_command: String,
        /// Null when the store cannot be opened, and then `store_error` says why.
        store: Option<StoreStatus>,
        store_error: Option<Failure>,
    },
    Relations(Relations),
    Report(Box<Report>),
    /// The fetched page is not the one that a reader would see.
    Interstitial {
        kind: Interstitial,
    },
    Stores(Stores),
    Error(Failure),
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stores {
    /// The name of the store in use, which may be `starter`. Null if the record of it is damaged.
    pub current: Option<String>,
    /// Every store but the starter, the newest first.
    pub own: Vec<ListedStore>,
    pub fetch: FetchState,
    /// About how much a fetch downloads.
    #[cfg_attr(test, ts(type = "number"))]
    pub download_bytes: u64,
    /// About how much free disk it needs meanwhile.
    #[cfg_attr(test, ts(type = "number"))]
    pub disk_bytes: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedStore {
    pub name: String,
    #[cfg_attr(test, ts(type = "number"))]
    pub bytes: u64,
    /// Seconds since 1970, or null if the store cannot be opened.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub built_at: Option<u64>,
    pub sources: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum FetchState {
    Idle,
    /// Part of a download is kept, and the next fetch goes on from it.
    Paused,
    Reading {
        percent: u8,
        seconds_left: Option<u32>,
    },
    Writing,
    Done,
    Failed {
        cause: FetchCause,
        detail: String,
    },
}

impl FetchState {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Reading { .. } | Self::Writing)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FetchCause {
    Network,
    /// The server, or a proxy, answered 403.
    Refused,
    NoSpace,
    /// Another browser or a terminal is fetching.
    Busy,
    Other,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoreStatus {
    pub path: String,
    pub starter_only: bool,
    pub documents: u32,
    pub nouns: u32,
    #[cfg_attr(test, ts(type = "number"))]
    pub bytes: u64,
    /// Seconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub built_at: u64,
    pub sources: Vec<String>,
    /// The host's own binary.
    pub program: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    pub code: ErrorCode,
    pub message: String,
}

impl Failure {
    pub(super) fn unavailable(message: impl Into<String>) -> Self {
        Self { code: ErrorCode::StoreUnavailable, message: message.into() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// Not JSON, or not one of the requests.
    BadRequest,
    /// Past one of the stated limits.
    TooLarge,
    StoreDamaged,
    /// The store was written by a newer version.
    StoreTooNew,
    /// The store could not be read, or the starter could not be written.
    StoreUnavailable,
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, env, fs};

    use ts_rs::{Config, TS, TypeVisitor};

    use super::*;

    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            if T::output_path().is_some() {
                let config = Config::default();
                let declaration =
                    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
                self.0.insert(T::name(&config), declaration);
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn protocol_types_of_the_extension_match() {
        let mut declarations = Declarations::default();
        declarations.visit::<Request>();
        declarations.visit::<Reply>();
        let types = declarations.0.into_values().collect::<Vec<_>>().join("\n");
        let english = serde_json::to_string_pretty(&crate::analysis::english::as_json()).unwrap();
        let languages = Language::ALL.map(|language| language.definition().code);
        let expected = format!(
            "// Generated from the host's types by `UPDATE_TYPES=1 cargo test protocol_types`.\n\n\
             export const PROTOCOL = {PROTOCOL};\n\nexport const LANGUAGES = {languages:?} as const;\n\n\
             export const ENGLISH = {english};\n\n{types}"
        );
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../extension/src/shared/protocol.ts");
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::write(path, &expected).unwrap();
        }
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }
}
