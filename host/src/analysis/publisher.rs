//! Who stands behind an address, where a domain registry checks that. It is no list of sites.

use url::Url;

use super::Publisher;

/// Domains under which a registry gives names to one kind of body only.
const REGISTRIES: [(Publisher, &str); 2] = [
    (
        Publisher::Public,
        "go.jp lg.jp gov mil int gov.uk nhs.uk gov.scot nhs.scot gov.wales nhs.wales gov.ie \
        gc.ca gov.au govt.nz gov.in gov.sg gov.za europa.eu",
    ),
    (Publisher::Academic, "ac.jp edu ac.uk edu.au ac.nz ac.in edu.sg ac.za"),
];
/// Under the domain of a Japanese place, these names are kept for its government.
const LOCAL_GOVERNMENTS: [&str; 5] = ["pref", "metro", "city", "town", "vill"];

impl Publisher {
    /// `address` is a URL, or one without its scheme.
    pub fn of(address: &str) -> Option<Self> {
        let url = Url::parse(address).ok().filter(Url::has_host);
        let url = url.or_else(|| Url::parse(&format!("https://{}", address.trim())).ok())?;
        let host = url.domain()?.trim_end_matches('.');
        let is_under = |domain: &str| {
            host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        let registry = REGISTRIES.iter().find(|(_, domains)| domains.split(' ').any(is_under));
        let local = || is_local_government(host).then_some(Self::Public);
        registry.map(|&(publisher, _)| publisher).or_else(local)
    }
}

/// Anyone can register example.tokyo.jp and then call a host city.example.tokyo.jp, so only the
/// Public Suffix List tells where the registry's part of a name ends.
fn is_local_government(host: &str) -> bool {
    let Some(domain) = psl::domain(host.as_bytes()) else { return false };
    let labels: Vec<_> = domain.as_bytes().split(|&byte| byte == b'.').collect();
    // Two letters, as in co.jp, name a kind of body and not a place.
    matches!(labels[..], [name, .., place, b"jp"] if place.len() > 2
        && LOCAL_GOVERNMENTS.iter().any(|kept| kept.as_bytes() == name))
        && domain.suffix().typ() == Some(psl::Type::Icann)
}

#[cfg(test)]
mod tests {
    use super::Publisher;

    #[test]
    fn a_registry_vouches_for_these() {
        for address in [
            "https://www.example.go.jp/a?b",
            "HTTP://EXAMPLE.LG.JP.:8080",
            "example.go.jp:8080/a",
            "https://www.pref.aichi.jp",
            "https://www.city.hachioji.tokyo.jp",
            "https://www.city.kobe.jp",
            "https://vill.hakuba.nagano.jp",
            "https://www.nhs.uk",
            "https://example.gov",
        ] {
            assert_eq!(Publisher::of(address), Some(Publisher::Public), "{address}");
        }
        assert_eq!(Publisher::of("https://example.ac.jp/~a"), Some(Publisher::Academic));
    }

    #[test]
    fn anyone_could_have_these() {
        for address in [
            "https://example.go.jp.example.com",
            "https://example.go.jp@example.com",
            "https://example.com/example.go.jp",
            "https://examplego.jp",
            "https://city-example.jp",
            "https://city.example.jp",
            "https://city.example.tokyo.jp",
            "https://city.co.jp",
            "https://city.lolipop.jp",
            "file:///example.go.jp",
            "",
        ] {
            assert_eq!(Publisher::of(address), None, "{address}");
        }
    }
}
