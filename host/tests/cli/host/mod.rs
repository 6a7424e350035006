//! The real host, spoken to as a browser does.

mod languages;
mod method;
mod paper;
mod persuasion;
mod protocol;
mod queries;
mod snapshots;
mod stores;

use std::{
    fs,
    io::{BufReader, Write},
    process::{Child, ChildStdout, Stdio},
};

use mayutsuba::messaging::frame::{self, Frame};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

struct Host {
    process: Child,
    replies: BufReader<ChildStdout>,
    sandbox: Sandbox,
}

impl Host {
    /// With a store of just these texts, each a document. A number keeps equal texts apart.
    fn with_documents(texts: impl IntoIterator<Item = String>) -> Self {
        let sandbox = Sandbox::new();
        build(&sandbox, texts);
        Self::start(sandbox)
    }

    fn with_starter() -> Self {
        Self::start(Sandbox::new())
    }

    fn start(sandbox: Sandbox) -> Self {
        // Should a request ever start a download, it goes to a folder that does not exist.
        Self::with_mirror(sandbox, "no-mirror")
    }

    fn with_mirror(sandbox: Sandbox, mirror: &str) -> Self {
        let mut command = sandbox.command(&["host"]);
        command.env("MAYUTSUBA_MIRROR", mirror);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        Self { replies: BufReader::new(process.stdout.take().unwrap()), process, sandbox }
    }

    fn write(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    fn reply(&mut self) -> Value {
        let Some(Frame::Body(body)) = frame::read(&mut self.replies).unwrap() else {
            panic!("no reply")
        };
        assert!(body.len() <= 1 << 20);
        serde_json::from_slice(&body).unwrap()
    }

    fn send(&mut self, body: &[u8]) -> Value {
        self.write(&[&(body.len() as u32).to_ne_bytes(), body].concat());
        self.reply()
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(request.to_string().as_bytes())
    }

    fn score(&mut self, query: &str, texts: &[impl AsRef<str>]) -> Value {
        let blocks: Vec<_> = texts.iter().map(|text| json!({"text": text.as_ref()})).collect();
        self.ask(json!({"id": 1, "type": "score", "query": query, "blocks": blocks}))
    }

    fn relate(&mut self, query: &str, nouns: &[&str], method: &str) -> Value {
        self.ask(
            json!({"id": 1, "type": "relate", "query": query, "nouns": nouns, "method": method}),
        )
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn build(sandbox: &Sandbox, texts: impl IntoIterator<Item = String>) {
    let line = |(number, text)| format!("{}\n", json!({"text": format!("{text}。{number}")}));
    fs::write(
        sandbox.path("corpus.jsonl"),
        texts.into_iter().enumerate().map(line).collect::<String>(),
    )
    .unwrap();
    sandbox.run(&["store", "build", "corpus.jsonl", "--unit", "document", "--no-starter"]);
}

/// The `term` of each entry in a list of a reply.
fn terms(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry["term"].as_str().unwrap()).collect()
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// The query and the paragraphs of a page in `tests/snapshots`.
fn page(name: &str) -> (String, Vec<String>) {
    let path = format!("{}/tests/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let mut lines: Vec<String> =
        fs::read_to_string(path).unwrap().lines().map(Into::into).collect();
    (lines.remove(0), lines)
}

const TOPICS: [&str; 6] = [
    "地震 震源 震度 津波 断層 余震 避難 警報 倒壊 家屋 海岸 高台 被害 救助 観測 地盤",
    "料理 野菜 包丁 醤油 砂糖 味噌 食卓 献立 豆腐 人参 大根 煮物 調味 食材 台所 弁当",
    "通販 送料 割引 注文 会員 特典 在庫 返品 価格 購入 水晶 波動 開運 腕輪 限定 販売",
    "野球 投手 打者 球場 監督 試合 得点 守備 捕手 三振 観客 優勝 選手 延長 審判 打率",
    "鉄道 列車 線路 改札 切符 車両 特急 運賃 終点 踏切 乗客 始発 車掌 路線 定期 駅員",
    "音楽 楽器 演奏 旋律 指揮 楽譜 合唱 作曲 舞台 歌手 伴奏 和音 拍子 音程 練習 楽団",
];

fn topical_documents() -> impl Iterator<Item = String> {
    documents_on_topics(1500)
}

/// So many documents, each with six words of one of six topics, and one on a word that is seen once.
fn documents_on_topics(count: usize) -> impl Iterator<Item = String> {
    let mut seed = 1_u32;
    let documents = (0..count).map(move |number| {
        let words: Vec<_> = TOPICS[number % TOPICS.len()].split(' ').collect();
        let mut pick = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            words[seed as usize >> 28]
        };
        [(); 6].map(|()| pick()).join("と")
    });
    documents.chain(["液状化と料理".into()])
}

const SOUND: [&str; 4] = [
    "地震が起きたら、震源と震度を確かめます。断層の近くでは、地盤によって被害が大きくなります。",
    "海岸では津波の警報が出る前に、高台へ避難してください。観測を待っていては救助が遅れます。",
    "余震で家屋が倒壊することもあります。震度が小さくても、液状化した地盤では避難を続けます。",
    "津波の被害は海岸で大きく、震源が遠くても警報が出ます。断層の観測は続いています。",
];
const PITCH: &str =
    "開運の波動を宿した水晶の腕輪が、会員は送料なしの割引で注文できます。在庫は限定です。";
