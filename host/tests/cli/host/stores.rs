//! Listing, choosing and fetching stores through the host, as the options page does.

use std::{
    thread,
    time::{Duration, Instant},
};

use mayutsuba::corpus::wikipedia::Copies;

use super::*;
use crate::{
    corpus::mirror,
    server::{Reply, Server},
};

fn until<Found>(mut look: impl FnMut() -> Option<Found>) -> Found {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain");
        thread::sleep(Duration::from_millis(20));
    }
}

fn list_when(host: &mut Host, state: &str) -> Value {
    let mut list = || host.ask(json!({"type": "list_stores"}));
    until(|| Some(list()).filter(|stores| stores["fetch"]["state"] == state))
}

/// A host whose download has begun, from a mirror that falls silent in its first reply.
fn stalled_host() -> (Host, Server) {
    let server = mirror::start(|request, reply| match (&*request.method, request.repeats) {
        ("GET", 0) => Reply { hangs: true, ..reply.cut_at(100) },
        _ => reply,
    });
    let mut host = Host::with_mirror(Sandbox::new(), &server.url);
    assert_eq!(host.ask(json!({"type": "fetch_store"}))["fetch"]["state"], "reading");
    let downloads = host.sandbox.path("data/downloads");
    let has_bytes = |file: fs::DirEntry| file.metadata().unwrap().len() > 0;
    until(|| fs::read_dir(&downloads).ok()?.flatten().any(has_bytes).then_some(()));
    (host, server)
}

#[test]
fn a_cancelled_fetch_resumes_and_the_starter_can_be_taken_back() {
    let (mut host, server) = stalled_host();
    assert_eq!(host.ask(json!({"type": "hello"}))["store"]["starter_only"], true);
    assert_eq!(host.ask(json!({"type": "cancel_fetch"}))["fetch"]["state"], "paused");

    host.ask(json!({"type": "fetch_store"}));
    let stores = list_when(&mut host, "done");
    assert!(server.requests().iter().any(|request| request.header("range") == Some("bytes=100-")));
    assert_eq!(stores["current"], stores["own"][0]["name"]);
    assert_eq!(host.ask(json!({"type": "hello"}))["store"]["starter_only"], false);

    let stores = host.ask(json!({"type": "use_store", "name": "starter"}));
    assert_eq!([&stores["current"], &stores["fetch"]["state"]], ["starter", "idle"]);
    assert_eq!(host.ask(json!({"type": "hello"}))["store"]["starter_only"], true);
}

#[test]
fn the_download_ends_with_a_killed_host() {
    let (mut host, server) = stalled_host();
    host.process.kill().unwrap();
    until(|| Copies::open(host.sandbox.path("data/downloads")).ok());
    assert!(server.requests().iter().all(|request| request.header("range").is_none()));
}

#[test]
fn a_request_chooses_neither_the_address_nor_a_file() {
    let refusing = mirror::start(|_, _| Reply::status(403));
    let other = mirror::start(|_, reply| reply);
    let mut host = Host::with_mirror(Sandbox::new(), &refusing.url);
    host.ask(json!({"type": "fetch_store", "from": other.url, "url": other.url}));
    assert_eq!(list_when(&mut host, "failed")["fetch"]["cause"], "refused");
    assert!(other.requests().is_empty());
    assert_eq!(host.ask(json!({"type": "use_store", "name": "../a.redb"}))["code"], "bad_request");
}
