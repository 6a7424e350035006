//! A dump site with Wikimedia's layout: two complete dates and a newer one that is not.
//! Only the oldest has English.

use std::{collections::BTreeMap, ops::Range, sync::LazyLock};

use serde_json::json;

use super::bzip2;
use crate::server::{Reply, Request, Server};

/// In each of the two shards, whose two bzip2 streams hold half each.
pub const ARTICLES: usize = 200;
pub const FIRST_SHARD: &str =
    "/20300108/index_name=jawiki_content/jawiki_content-20300108-00000.json.bz2";

pub static FILES: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
    let mut files = BTreeMap::new();
    for (date, first) in [("20300101", 5000), ("20300108", 0), ("20300115", 9000)] {
        let folder = format!("/{date}/index_name=jawiki_content");
        for shard in 0..2 {
            let (start, half) = (first + shard * ARTICLES, ARTICLES / 2);
            let bytes = [stream(start..start + half), stream(start + half..start + ARTICLES)];
            files.insert(
                format!("{folder}/jawiki_content-{date}-{shard:05}.json.bz2"),
                bytes.concat(),
            );
        }
        if date != "20300115" {
            files.insert(format!("{folder}/_SUCCESS"), Vec::new());
        }
    }
    let english = "/20300101/index_name=enwiki_content";
    let pages = [
        json!({"title": "Lava", "text": "Lava is molten rock that flows from a volcano."}),
        json!({"title": "Ash (disambiguation)", "text": "Ash may be a tree or a powder."}),
        json!({"title": "Crater", "text": "It may be a pit or a cup.", "category": ["All disambiguation pages"]}),
        json!({"title": "List of volcanoes", "text": "These are the volcanoes of the world."}),
        json!({"title": "Linked list", "text": "A linked list is a chain of nodes."}),
    ];
    let shard = bzip2(pages.map(|page| format!("{{\"index\":{{}}}}\n{page}\n")).concat());
    files.insert(format!("{english}/enwiki_content-20300101-00000.json.bz2"), shard);
    files.insert(format!("{english}/_SUCCESS"), Vec::new());
    files
});

pub fn texts(articles: Range<usize>) -> Vec<String> {
    articles.map(|number| format!("第{number}回の地震で津波が起きた。")).collect()
}

pub fn stream(articles: Range<usize>) -> Vec<u8> {
    let pair = |text| format!("{{\"index\":{{}}}}\n{{\"namespace\":0,\"text\":\"{text}\"}}\n");
    bzip2(texts(articles).into_iter().map(pair).collect::<String>())
}

/// `fault` may spoil each sound reply about the first shard.
pub fn start(fault: impl Fn(&Request, Reply) -> Reply + Send + Sync + 'static) -> Server {
    Server::start(move |request| match request.path.ends_with(FIRST_SHARD) {
        true => fault(request, answer(request)),
        false => answer(request),
    })
}

pub fn answer(request: &Request) -> Reply {
    // A proxy is asked for whole addresses.
    let path = request.path.strip_prefix("http://");
    let path = path.map_or(&*request.path, |rest| &rest[rest.find('/').unwrap()..]);
    if let Some(file) = FILES.get(path) {
        let Some(range) = request.header("range") else { return Reply::ok(&file[..]) };
        let (start, size) = (range["bytes=".len()..range.len() - 1].parse().unwrap(), file.len());
        if start >= size {
            return Reply::status(416);
        }
        let range = format!("bytes {start}-{}/{size}", size - 1);
        return Reply { status: 206, ..Reply::ok(&file[start..]) }.with("Content-Range", range);
    }
    let below =
        FILES.keys().filter_map(|file| file.strip_prefix(path)?.split_inclusive('/').next());
    let links: String = below
        .map(|name| format!("<a href=\"{}\">{name}</a>\n", name.replace('=', "%3D")))
        .collect();
    if links.is_empty() {
        Reply::status(404)
    } else {
        Reply::ok(format!("<a href=\"../\">../</a>{links}"))
    }
}
