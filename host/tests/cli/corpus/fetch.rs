use std::{fs, process::Stdio, thread, time::Duration};

use mayutsuba::corpus::{
    Patience,
    wikipedia::{Copies, Dump},
};
use mayutsuba::language::Language;
use serde_json::json;

use super::{
    Reading, assert_mentions, bzip2,
    mirror::{self, ARTICLES, FILES, FIRST_SHARD},
};
use crate::{
    sandbox::Sandbox,
    server::{Reply, Request, Server},
};

const HASTE: Patience = Patience {
    silence: Duration::from_secs(3),
    first_pause: Duration::from_millis(1),
    ..Patience::DUMP
};

fn fetch(home: &Sandbox, from: &str, articles: Option<u64>) -> Result<Reading, String> {
    Reading::of(|watcher, sink| {
        let copies = Copies::open(home.path("copies"))?;
        Ok(vec![
            Dump::find(Language::Ja, from, articles, HASTE, watcher)?
                .read(&copies, watcher, sink)?,
        ])
    })
}

#[track_caller]
fn assert_fetches_all(from: &str) -> Reading {
    let reading = fetch(&Sandbox::new(), from, None).unwrap();
    assert_eq!(reading.texts, mirror::texts(0..2 * ARTICLES));
    reading
}

fn downloads(server: &Server) -> Vec<Request> {
    let is_download = |request: &Request| request.method == "GET" && request.path.ends_with(".bz2");
    server.requests().into_iter().filter(is_download).collect()
}

fn is_first_download(request: &Request) -> bool {
    request.method == "GET" && request.repeats == 0
}

/// Where the first shard would decompress without an error, to whole articles.
fn stream_boundary() -> usize {
    mirror::stream(0..ARTICLES / 2).len()
}

fn fetch_command(from: &str) -> [&str; 7] {
    ["store", "fetch", "--from", from, "--unit", "document", "--no-starter"]
}

#[test]
fn the_newest_complete_dump_is_read_and_credited() {
    let server = mirror::start(|_, reply| reply);
    let reading = assert_fetches_all(&server.url);
    assert_mentions(&reading.notices, &["20300115 is not complete"]);
    assert_eq!(reading.sources[0].name, "Japanese Wikipedia (dump of 20300108)");
    assert_mentions(reading.sources[0].attribution.as_ref().unwrap(), &["CC BY-SA"]);
    let is_named =
        |request: &Request| request.header("user-agent").unwrap().starts_with("mayutsuba/");
    assert!(server.requests().iter().all(is_named));
}

#[test]
fn a_sample_stops_at_its_last_article() {
    let server = mirror::start(|_, reply| reply);
    let reading = fetch(&Sandbox::new(), &server.url, Some(ARTICLES as u64)).unwrap();
    assert_eq!(reading.texts, mirror::texts(0..ARTICLES));
    assert_mentions(&reading.sources[0].name, &["a sample"]);
    assert_eq!(downloads(&server).len(), 1);
}

#[test]
fn disambiguation_pages_and_lists_are_left_out_and_do_not_count_towards_a_sample() {
    let pages = [
        json!({"title": "川 (曖昧さ回避)", "text": "川"}),
        json!({"title": "はし", "text": "橋 箸", "template": ["Template:Aimai"]}),
        json!({"title": "あめ", "text": "雨 飴", "category": ["すべての曖昧さ回避"]}),
        json!({"title": "火山の一覧", "text": "山"}),
        json!({"title": "駅の一覧 (あ行)", "text": "駅"}),
        json!({"title": "線形リスト", "text": "配列", "template": ["Template:要曖昧さ回避"]}),
        json!({"title": "一覧払", "text": "手形", "category": ["曖昧さ回避が必要な記事"]}),
    ];
    let shard = bzip2(pages.map(|page| format!("{{\"index\":{{}}}}\n{page}\n")).concat());
    let server = mirror::start(move |_, _| Reply::ok(&shard[..]));
    let reading = fetch(&Sandbox::new(), &server.url, Some(2)).unwrap();
    assert_eq!(reading.texts, ["配列", "手形"]);
    assert_mentions(&reading.notices, &["disambiguation pages (3), lists (2)"]);
}

#[test]
fn a_refusal_at_any_step_says_what_to_do_instead() {
    let refusing = |method| {
        mirror::start(move |request, reply| match request.method == method {
            true => Reply::status(403),
            false => reply,
        })
    };
    for server in [Server::start(|_| Reply::status(403)), refusing("HEAD"), refusing("GET")] {
        let message = Sandbox::new().fail(1, &fetch_command(&server.url));
        assert_mentions(&message, &["403", "--from URL", "in a browser", "--from FOLDER"]);
        assert!(!message.contains("again"), "{message}");
    }
}

#[test]
fn a_local_folder_is_read_from_any_level() {
    let home = Sandbox::new();
    for (name, bytes) in &*FILES {
        let path = home.path(&format!("ミラー{name}"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    for level in ["ミラー", "ミラー/20300108", "ミラー/20300108/index_name=jawiki_content"]
    {
        assert_fetches_all(home.path(level).to_str().unwrap());
    }
    fs::remove_file(home.path(&format!("ミラー{FIRST_SHARD}"))).unwrap();
    let message = fetch(&home, home.path("ミラー").to_str().unwrap(), None).unwrap_err();
    assert_mentions(&message, &["lacks shard 00000"]);
}

#[test]
fn a_broken_or_silent_connection_is_taken_up_where_it_stopped() {
    for hangs in [false, true] {
        let server = mirror::start(move |request, reply| match is_first_download(request) {
            true => Reply { hangs, ..reply.cut_at(100) },
            false => reply,
        });
        assert_fetches_all(&server.url);
        assert_eq!(downloads(&server)[1].header("range"), Some("bytes=100-"));
    }
}

#[test]
fn any_number_of_breaks_is_survived_while_bytes_arrive() {
    assert_fetches_all(&mirror::start(|_, reply| reply.cut_at(20)).url);
}

#[test]
fn a_server_without_ranges_or_head_requests_will_do() {
    let server = mirror::start(|request, _| match (&*request.method, request.repeats) {
        ("HEAD", _) => Reply::status(501),
        (_, 0 | 1) => Reply::ok(&FILES[FIRST_SHARD][..]).cut_at(100),
        _ => Reply::ok(&FILES[FIRST_SHARD][..]),
    });
    assert_fetches_all(&server.url);
}

#[test]
fn a_download_cut_at_a_stream_boundary_is_completed() {
    let disguises: [fn(Reply) -> Reply; 3] = [
        |cut| cut,
        |cut| cut.without("Content-Length"),
        |cut| cut.with("Content-Length", stream_boundary()),
    ];
    for disguise in disguises {
        let server = mirror::start(move |request, reply| match is_first_download(request) {
            true => disguise(reply.cut_at(stream_boundary())),
            false => reply,
        });
        assert_fetches_all(&server.url);
    }
}

#[test]
fn a_download_that_cannot_be_shown_to_be_whole_is_refused() {
    let server = mirror::start(|_, _| {
        Reply::ok(&FILES[FIRST_SHARD][..stream_boundary()]).without("Content-Length")
    });
    let message = fetch(&Sandbox::new(), &server.url, None).unwrap_err();
    assert_mentions(&message, &["cannot download", "known to be whole"]);
}

#[test]
fn a_busy_server_is_given_the_time_it_asks_for() {
    let server = mirror::start(|request, reply| match (&*request.method, request.repeats) {
        ("GET", 0) => Reply::status(429).with("Retry-After", 1),
        ("GET", 1 | 2) => Reply::status(503),
        _ => reply,
    });
    assert_mentions(&assert_fetches_all(&server.url).notices, &["429", "503"]);
    let downloads = downloads(&server);
    assert!(downloads[1].at - downloads[0].at >= Duration::from_secs(1));
}

#[test]
fn a_server_that_asks_for_years_is_not_asked_again() {
    let date = "Wed, 01 Jan 2200 00:00:00 GMT";
    let server = Server::start(move |_| Reply::status(429).with("Retry-After", date));
    assert_mentions(&fetch(&Sandbox::new(), &server.url, None).unwrap_err(), &["429"]);
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn an_error_page_is_not_taken_for_a_shard() {
    let server = mirror::start(|_, _| Reply::ok("<html><p>ただいま点検中です。</p>"));
    assert_mentions(
        &fetch(&Sandbox::new(), &server.url, None).unwrap_err(),
        &["not a Cirrus dump"],
    );
}

#[test]
fn a_file_that_changes_on_the_server_is_not_spliced() {
    let server = mirror::start(|request, reply| reply.cut_at(100).with("ETag", request.repeats));
    assert_mentions(&fetch(&Sandbox::new(), &server.url, None).unwrap_err(), &["has changed"]);
}

#[test]
fn a_damaged_download_is_not_kept_for_the_next_run() {
    let server = mirror::start(|request, mut reply| {
        reply.body[100] ^= u8::from(is_first_download(request));
        reply
    });
    let home = Sandbox::new();
    assert_mentions(&fetch(&home, &server.url, None).unwrap_err(), &["damaged", "again"]);
    assert_eq!(fetch(&home, &server.url, None).unwrap().texts.len(), 2 * ARTICLES);
}

#[test]
fn a_killed_run_resumes_and_then_leaves_no_download_behind() {
    let server = mirror::start(|request, reply| match is_first_download(request) {
        true => Reply { hangs: true, ..reply.cut_at(100) },
        false => reply,
    });
    let (home, command) = (Sandbox::new(), fetch_command(&server.url));
    let mut first = home.command(&command).stderr(Stdio::null()).spawn().unwrap();
    let files = || fs::read_dir(home.path("data/downloads")).into_iter().flatten().flatten();
    while !files().any(|file| fs::metadata(file.path()).unwrap().len() == 100) {
        assert!(first.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    assert_mentions(&home.fail(1, &command), &["another `store fetch`"]);
    first.kill().unwrap();
    first.wait().unwrap();

    assert_mentions(&home.run(&command), &["\n400 documents"]);
    assert_eq!(downloads(&server)[1].header("range"), Some("bytes=100-"));
    assert!(!home.path("data/downloads").exists());
}

#[test]
fn a_dump_too_large_for_the_disk_is_refused_before_the_download() {
    let server = mirror::start(|_, reply| reply.with("Content-Length", 10_u64.pow(18)));
    let command = ["store", "fetch", "--from", &server.url, "--articles", "all"];
    assert_mentions(&Sandbox::new().fail(1, &command), &["1.00 EB to download", "free disk space"]);
    assert!(downloads(&server).is_empty());
}

#[test]
fn the_proxy_settings_are_honoured() {
    let (proxy, hidden) = (Server::start(mirror::answer), Server::start(|_| Reply::status(403)));
    let fetch = |no_proxy| {
        let home = Sandbox::new();
        let mut command = home.command(&fetch_command(&hidden.url));
        command.env("http_proxy", &proxy.url).env("no_proxy", no_proxy).output().unwrap()
    };
    assert!(fetch("").status.success() && hidden.requests().is_empty());
    assert_mentions(&String::from_utf8_lossy(&fetch("127.0.0.1").stderr), &["403"]);
}

#[test]
fn english_wikipedia_is_fetched_beside_a_paused_japanese_download() {
    let (home, server) = (Sandbox::new(), Server::start(mirror::answer));
    let paused = home.path("data/downloads/jawiki-0123abcd.part");
    fs::create_dir_all(home.path("data/downloads")).unwrap();
    fs::write(&paused, "BZh").unwrap();
    let _running = Copies::open(home.path("data/downloads")).unwrap();

    home.run(&[&fetch_command(&server.url)[..], &["--language", "en"]].concat());
    let info = home.run(&["store", "info", "--language", "en"]);
    assert_mentions(&info, &["English Wikipedia (dump of 20300101) (texts: 2)", "CC BY-SA"]);
    assert!(paused.exists() && !home.path("data/stores").exists());
    assert!(!home.path("data/downloads-en").exists());
}

#[test]
fn a_folder_of_another_languages_shards_is_no_dump() {
    let home = Sandbox::new();
    fs::write(home.path("jawiki_content-20300108-00000.json.bz2"), mirror::stream(0..5)).unwrap();
    let message = home.fail(1, &["store", "fetch", "--from", ".", "--language", "en"]);
    assert_mentions(&message, &["no complete dump of English Wikipedia"]);
}
