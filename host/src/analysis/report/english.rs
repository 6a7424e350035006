//! What a report's bands and kinds are called in English. The extension's copy is generated.

use super::types::{Band, Caution, FindingKind, Publisher, UnderlineKind};

pub const CAVEAT: &str =
    "The score reads wording and checks no facts, so it can miss a mistake or doubt a good page.";

pub fn band(band: Band) -> &'static str {
    match band {
        Band::High => "Nothing stood out",
        Band::Medium => "Some things stood out",
        Band::Low => "Read with caution",
    }
}

pub fn finding(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::OffTopic => "May not be about what you searched for",
        FindingKind::Selling => "Reads like a pitch to buy or sign up",
        FindingKind::Shop => "Reads like a seller's page, perhaps an honest one",
        FindingKind::Filler => "Reads like padding that says little",
        FindingKind::Claim => "Seems to make an unproven claim or give risky advice",
        FindingKind::Resemblance => "Resembles dubious pages, though no sentence shows it",
    }
}

pub fn publisher(publisher: Publisher) -> &'static str {
    match publisher {
        Publisher::Public => "Public body",
        Publisher::Academic => "University",
    }
}

pub fn caution(caution: Caution) -> &'static str {
    match caution {
        Caution::Health => {
            "Wording cannot show whether health advice is safe. Ask a doctor or a pharmacist before \
             you start, stop or put off a treatment."
        }
        Caution::Money => {
            "Wording cannot show whether an offer or advice on money is safe. Before you pay or \
             sign, ask a consumer protection office."
        }
    }
}

pub fn underline(kind: UnderlineKind) -> &'static str {
    match kind {
        UnderlineKind::OffTopic => "off topic",
        UnderlineKind::Selling => "sales talk",
        UnderlineKind::Claim => "big claim",
    }
}

/// All of the above, by their names in the protocol.
#[cfg(test)]
pub fn as_json() -> serde_json::Value {
    use FindingKind::*;

    fn table<Key: serde::Serialize + Copy>(
        keys: &[Key],
        text: fn(Key) -> &'static str,
    ) -> serde_json::Value {
        let name = |key| serde_json::json!(key).as_str().unwrap().to_owned();
        keys.iter().map(|&key| (name(key), text(key))).collect()
    }
    let underlines = [UnderlineKind::OffTopic, UnderlineKind::Selling, UnderlineKind::Claim];
    serde_json::json!({
        "caveat": CAVEAT,
        "bands": table(&[Band::High, Band::Medium, Band::Low], band),
        "findings": table(&[OffTopic, Selling, Shop, Filler, Claim, Resemblance], finding),
        "publishers": table(&[Publisher::Public, Publisher::Academic], publisher),
        "cautions": table(&[Caution::Health, Caution::Money], caution),
        "underlines": table(&underlines, underline),
    })
}
