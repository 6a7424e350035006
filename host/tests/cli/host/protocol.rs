//! Frames, errors and limits.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Host, SOUND, build, page, topical_documents};

fn host() -> Host {
    Host::with_documents(topical_documents())
}

#[track_caller]
fn assert_error(reply: &Value, id: Value, code: &str) {
    assert_eq!(
        [&reply["type"], &reply["id"], &reply["code"]],
        [&json!("error"), &id, &json!(code)],
        "{reply}"
    );
    assert!(!reply["message"].as_str().unwrap().is_empty());
}

#[test]
fn hello_gives_the_versions_and_the_store() {
    let hello = host().ask(json!({"id": "a", "type": "hello"}));
    assert_eq!(
        [&hello["id"], &hello["type"], &hello["protocol"]],
        [&json!("a"), &json!("hello"), &json!(1)]
    );
    assert_eq!(hello["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(hello["store"]["documents"], 1501);
}

#[test]
fn a_bad_request_gets_an_error_and_the_next_is_served() {
    let mut host = host();
    let nested = format!(
        r#"{{"id":7,"type":"score","query":"a","blocks":{}{}}}"#,
        "[".repeat(100_000),
        "]".repeat(100_000)
    );
    for (body, id) in [
        (&b""[..], None),
        (b"{", None),
        (b"[7,\"hello\",null,null,null,null,null]", None),
        (b"{\"id\":7,\"type\":\"relate\",\"query\":\"\xff\"}", None),
        (br#"{"type":"dance"}"#, None),
        (br#"{"id":7,"type":"dance"}"#, Some(7)),
        (br#"{"id":7}"#, Some(7)),
        (br#"{"id":7,"type":"score","query":"a"}"#, Some(7)),
        (br#"{"id":7,"type":"score","query":"a","blocks":[{"text":"\ud800"}]}"#, Some(7)),
        (br#"{"id":7,"type":"relate","query":"a","method":"magic"}"#, Some(7)),
        (br#"{"id":7,"type":"score_html","query":"a"}"#, Some(7)),
        (br#"{"id":7,"type":"score_html","query":"a","html":"<p>"}"#, Some(7)),
        (nested.as_bytes(), Some(7)),
    ] {
        assert_error(&host.send(body), json!(id), "bad_request");
        assert_eq!(host.ask(json!({"type": "hello"}))["type"], "hello");
    }
}

#[test]
fn requests_past_a_limit_are_refused() {
    let mut host = host();
    for request in [
        json!({"id": 1, "type": "score", "query": "震".repeat(1001), "blocks": []}),
        json!({"id": 1, "type": "score", "query": "地震", "blocks": vec![json!({"text": ""}); 100_001]}),
        json!({"id": 1, "type": "score", "query": "地震", "blocks": [{"text": "", "hints": {"opened": vec![json!({}); 1_000_001]}}]}),
        json!({"id": 1, "type": "relate", "query": "地震", "nouns": vec!["津波"; 5001]}),
        json!({"id": 1, "type": "relate", "query": "地震", "nouns": vec!["a".repeat(200); 5000]}),
        json!({"id": 1, "type": "relate", "query": "地震", "nouns": ["波".repeat(1001)]}),
        json!({"id": 1, "type": "relate", "query": "地震", "nouns": vec!["a".repeat(1000); 1100]}),
    ] {
        assert_error(&host.ask(request), json!(1), "too_large");
    }
    assert_eq!(host.score("地震", &SOUND)["band"], "high");
}

#[test]
fn a_frame_past_the_limit_is_refused_before_its_body_comes() {
    let mut host = host();
    let length = (32 << 20) + 1_u32;
    host.write(&length.to_ne_bytes());
    assert_error(&host.reply(), Value::Null, "too_large");
    host.write(&vec![b' '; length as usize]);
    assert_eq!(host.score("地震", &SOUND)["band"], "high");
}

#[test]
fn a_very_long_page_is_scored_on_its_first_part() {
    let mut host = host();
    let report = host.score("地震", &SOUND.repeat(2_000));
    assert_eq!([&report["truncated"], &report["band"]], [&json!(true), &json!("high")]);
    assert_eq!(host.score("地震", &SOUND)["truncated"], false);
}

#[test]
fn hostile_text_gets_a_report() {
    let mut host = host();
    let kanji: String =
        (0..200_000_u32).filter_map(|n| char::from_u32(0x4E00 + n * 7919 % 20_000)).collect();
    let endless = ["ア", "あ", "a", "地震津波の", "😀", "ﷺ㌖の", "\u{3099}", "\0", "。"]
        .map(|piece| piece.repeat(200_000));
    for text in endless.iter().chain([&kanji]) {
        assert_eq!(host.score("地震", &[SOUND[0], text])["type"], "report");
        assert_eq!(
            host.relate(&text.chars().take(1000).collect::<String>(), &[], "default")["type"],
            "relations"
        );
    }
}

#[test]
fn the_host_ends_with_its_input_and_writes_nothing_but_replies() {
    for (last_bytes, status) in [(&b""[..], 0), (b"\x09\0", 1), (b"\x09\0\0\0{", 1)] {
        let mut host = host();
        host.score("地震", &SOUND);
        host.write(last_bytes);
        assert_eq!(host.process.wait().unwrap().code(), Some(status));
        assert_eq!(host.replies.read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn a_closed_output_ends_the_host_quietly() {
    let host = host();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let request = host.sandbox.path("request");
    std::fs::write(&request, [&2_u32.to_ne_bytes()[..], b"{}"].concat()).unwrap();
    let mut command = host.sandbox.command(&["host"]);
    let output =
        command.stdin(std::fs::File::open(request).unwrap()).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_running_host_uses_a_new_store_from_its_next_request() {
    let mut host = host();
    let first = host.score("地震", &SOUND)["topic"]["documents"].take();
    assert_ne!(first, 0);
    build(&host.sandbox, ["猫と犬".into()]);
    assert_eq!(host.score("地震", &SOUND)["topic"]["documents"], 0);
    host.sandbox.run(&["store", "rollback"]);
    assert_eq!(host.score("地震", &SOUND)["topic"]["documents"], first);
}

#[test]
fn a_damaged_store_is_an_error_until_it_is_replaced() {
    let mut host = host();
    let info: Value =
        serde_json::from_str(&host.sandbox.run(&["store", "info", "--json"])).unwrap();
    std::fs::write(info["path"].as_str().unwrap(), vec![7; 100_000]).unwrap();
    assert_error(&host.score("地震", &SOUND), json!(1), "store_damaged");
    assert_eq!(host.ask(json!({"type": "hello"}))["store_error"]["code"], "store_damaged");
    build(&host.sandbox, topical_documents());
    assert_eq!(host.score("地震", &SOUND)["band"], "high");
}

#[test]
fn a_damaged_starter_is_built_again_unasked() {
    let mut host = super::Host::start(crate::sandbox::Sandbox::new());
    let starter = host.ask(json!({"type": "hello"}))["store"]["path"].as_str().unwrap().to_owned();
    let expected = host.relate("火山", &["噴火"], "ratio");
    assert_eq!(expected["type"], "relations");
    // The first shows when the store is opened, and the second only when the word is looked up.
    let damages: [fn(&mut Vec<u8>); 2] = [
        |bytes| bytes.truncate(1000),
        |bytes| {
            let places: Vec<_> = memchr::memmem::find_iter(bytes, "噴火").collect();
            places.into_iter().for_each(|place| bytes[place] ^= 1);
        },
    ];
    for damage in damages {
        let mut bytes = std::fs::read(&starter).unwrap();
        damage(&mut bytes);
        std::fs::write(&starter, bytes).unwrap();
        assert_eq!(host.relate("火山", &["噴火"], "ratio"), expected);
    }
}

fn score_html(host: &mut Host, query: &str, bytes: &[u8]) -> Value {
    let html = BASE64_STANDARD.encode(bytes);
    host.ask(json!({"id": 1, "type": "score_html", "query": query, "html": html}))
}

#[test]
fn fetched_html_in_any_encoding_gets_the_verdict_of_its_article() {
    let mut host = Host::with_starter();
    let (query, paragraphs) = page("pitch");
    let verdict = |report: Value| {
        let finding = &report["findings"][0];
        [&report["score"], &finding["kind"], &finding["sentence"]["term"]].map(Value::clone)
    };
    let expected = verdict(host.score(&query, &paragraphs));
    assert_eq!(expected[1], "selling");
    let html = format!("<nav><a href=/>ホーム</a></nav><article><p>{}", paragraphs.join("<p>"));
    for encoding in [encoding_rs::UTF_8, encoding_rs::SHIFT_JIS, encoding_rs::EUC_JP] {
        assert_eq!(verdict(score_html(&mut host, &query, &encoding.encode(&html).0)), expected);
    }
}

#[test]
fn a_fetched_bot_check_in_any_encoding_gets_no_report() {
    let mut host = host();
    let html = format!("<h1>アクセスを確認しています</h1><p>{}", SOUND[0]);
    for encoding in [encoding_rs::UTF_8, encoding_rs::SHIFT_JIS, encoding_rs::EUC_JP] {
        let reply = score_html(&mut host, "地震", &encoding.encode(&html).0);
        assert_eq!(reply, json!({"id": 1, "type": "interstitial", "kind": "bot_check"}));
    }
}

#[test]
fn a_fetched_pdf_or_endless_nesting_is_refused() {
    let mut host = host();
    assert_error(&score_html(&mut host, "地震", b"%PDF-1.7\n"), json!(1), "bad_request");
    let nested = "<div>".repeat(100_000);
    assert_error(&score_html(&mut host, "地震", nested.as_bytes()), json!(1), "too_large");
}
