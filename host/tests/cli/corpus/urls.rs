use std::{fs, time::Duration};

use mayutsuba::corpus::{self, Inputs};

use super::{Reading, assert_mentions, gzip, shift_jis};
use crate::{
    sandbox::Sandbox,
    server::{Reply, Server},
};

const TEXT: &str = "大きな地震のあとには、海岸に津波が押し寄せることがあります。";

fn site() -> Server {
    let page = format!("<html><nav><a href=/>トップ</a></nav><article><p>{TEXT}</p></article>");
    Server::start(move |request| match &*request.path {
        "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /private\n"),
        "/page" | "/private" => Reply::ok(shift_jis(&page)).with("Content-Type", "text/html"),
        "/mislabelled" => {
            let bytes =
                [b"<meta charset=euc-jp><!-- \xFF -->", &*shift_jis(&page.repeat(3))].concat();
            Reply::ok(bytes).with("Content-Type", "text/html; charset=\"Shift_JIS\"")
        }
        "/moved" => Reply::status(301).with("Location", "/page"),
        "/moved-to-private" => Reply::status(302).with("Location", "/private"),
        "/paper" => Reply::ok("%PDF-").with("Content-Type", "application/pdf"),
        "/cut" => Reply::ok(&*page).cut_at(60),
        "/bomb" => Reply::ok(gzip(vec![b' '; 33 << 20])).with("Content-Encoding", "gzip"),
        _ => Reply::status(404),
    })
}

fn crawl(list: impl AsRef<[u8]>) -> Result<Reading, String> {
    let home = Sandbox::new();
    let lists = [home.path("list")];
    fs::write(&lists[0], list).unwrap();
    Reading::of(|watcher, sink| corpus::read(&lists, Inputs::Addresses, watcher, sink))
}

#[test]
fn a_list_from_a_spreadsheet_gives_the_main_text_of_each_page_once() {
    let site = site();
    let url = &site.url;
    let list = format!("アドレス,\r\n# 防災\r\n\"{url}/page\",\r\n,\r\n {url}/page#top\t地震\r\n");
    let reading = crawl(shift_jis(&list)).unwrap();
    assert_eq!(reading.texts, [TEXT]);
    assert_eq!(reading.notices.lines().count(), 1);
    assert_mentions(&reading.notices, &["line 1: left out \"アドレス,\""]);
}

#[test]
fn other_columns_are_not_sent_and_a_comma_within_an_address_is() {
    for (list, path) in [
        ("address,title\nURL/page,Earthquakes\n", "/page"),
        ("Earthquakes,URL/page,2030\n", "/page"),
        ("URL/page,地震の記事\n", "/page"),
        ("title,url\r\n\"a \"\"b\"\"\r\nc\",URL/page,12\r\n", "/page"),
        ("\"open,\nURL/page\n", "/page"),
        ("URL/page 地震の記事\n", "/page"),
        ("題,場所\n地図,\"URL/35.6,139.7\"\n", "/35.6,139.7"),
        ("URL/35.6,139.7\n", "/35.6,139.7"),
    ] {
        let site = site();
        let reading = crawl(list.replace("URL", &site.url)).unwrap();
        assert_eq!(site.requests().last().unwrap().path, path, "{list}");
        assert_eq!(reading.sources[0].name, "list");
    }
}

#[test]
fn a_page_is_read_in_the_encoding_of_its_header_despite_a_bad_byte() {
    let site = site();
    let address = format!("{}/mislabelled", site.url);
    assert_mentions(&crawl(&address).unwrap().texts[0], &[TEXT]);
    assert_eq!(corpus::download(&address).unwrap().charset.as_deref(), Some("Shift_JIS"));
}

#[test]
fn robots_txt_and_the_pause_between_requests_also_bind_redirects() {
    let site = site();
    let list =
        ["private", "moved-to-private", "moved"].map(|path| format!("{}/{path}\n", site.url));
    let reading = crawl(list.concat()).unwrap();
    assert_eq!(reading.texts, [TEXT]);
    assert_eq!(reading.notices.matches("robots.txt forbids it").count(), 2);
    let requests = site.requests();
    let paths: Vec<_> = requests.iter().map(|request| &request.path).collect();
    assert_eq!(paths, ["/robots.txt", "/moved-to-private", "/moved", "/page"]);
    assert!(requests[1..].windows(2).all(|two| two[1].at - two[0].at >= Duration::from_secs(1)));
}

#[test]
fn each_page_that_fails_is_reported_with_its_line_and_cause() {
    let cases =
        [("gone", "404"), ("paper", "application/pdf"), ("cut", "broke"), ("bomb", "32 MiB")];
    let sites = cases.map(|_| site());
    let list = sites.iter().zip(cases).map(|(site, (path, _))| format!("{}/{path}\n", site.url));
    let reading = crawl(list.collect::<String>()).unwrap();
    assert!(reading.texts.is_empty());
    for (line, (path, cause)) in (1..).zip(cases) {
        let notice =
            reading.notices.lines().find(|notice| notice.contains(&format!("line {line}:")));
        assert_mentions(notice.unwrap(), &[path, cause]);
    }
}

#[test]
fn a_site_whose_robots_txt_fails_is_left_alone() {
    let site = Server::start(|_| Reply::status(503));
    let reading = crawl(format!("{0}/one\n{0}/two", site.url)).unwrap();
    assert_mentions(&reading.notices, &["robots.txt: the server answered 503", "failed (2)"]);
    assert!(site.requests().iter().all(|request| request.path == "/robots.txt"));
}

#[test]
fn one_page_is_downloaded_through_its_redirect() {
    let site = site();
    let page = corpus::download(&format!("{}/moved", site.url)).unwrap();
    assert_mentions(&mayutsuba::page::decode(&page.bytes, None).text, &[TEXT]);
    let error = corpus::download(&format!("{}/gone", site.url)).unwrap_err();
    assert_mentions(&format!("{error:#}"), &["/gone", "404"]);
}
