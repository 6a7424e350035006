//! Building, replacing and exporting stores, also when things go wrong.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;

use crate::sandbox::Sandbox;

const PAPER: [&str; 3] = ["--unit", "document", "--no-starter"];

pub fn lines(count: usize) -> String {
    (0..count).map(|n| format!("{{\"text\":\"地震と津波が{n}あった。\"}}\n")).collect()
}

/// Makes current a store of that many documents.
pub fn build(sandbox: &Sandbox, documents: usize) {
    fs::write(sandbox.path("corpus.jsonl"), lines(documents)).unwrap();
    sandbox.run(&[&["store", "build", "corpus.jsonl"], &PAPER[..]].concat());
}

pub fn info(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.run(&["store", "info", "--json"])).unwrap()
}

fn drafts(sandbox: &Sandbox) -> Vec<PathBuf> {
    let entries = fs::read_dir(sandbox.path("data/stores")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect()
}

/// A build that has read some documents, and waits on standard input for more.
fn start_build(sandbox: &Sandbox, documents: usize, options: &[&str]) -> Child {
    let before = drafts(sandbox);
    let mut command = sandbox.command(&[&["store", "build", "-"], options].concat());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(lines(documents).as_bytes()).unwrap();
    wait_for(&mut child, || {
        drafts(sandbox).iter().any(|draft| !before.contains(draft) && draft.join("lock").exists())
    });
    child
}

fn wait_for(child: &mut Child, has_happened: impl Fn() -> bool) {
    while !has_happened() {
        assert_eq!(child.try_wait().unwrap(), None, "the build ended early");
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn several_first_uses_at_once_share_one_starter() {
    let sandbox = Sandbox::new();
    let infos = thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| info(&sandbox))).map(|thread| thread.join().unwrap())
    });
    assert!(infos.iter().all(|info| *info == infos[0]));
    assert_eq!(infos[0]["starter_only"], true);
    assert!(infos[0]["documents"].as_u64().unwrap() > 100_000);
    let told = sandbox.run(&["store", "info"]);
    assert!(told.contains("needs attribution: Japanese WordNet") && told.contains("store fetch"));
}

#[test]
fn info_gives_counts_size_and_sources() {
    let sandbox = Sandbox::new();
    build(&sandbox, 5);
    let info = info(&sandbox);
    assert_eq!([&info["documents"], &info["nouns"], &info["pairs"]], [5, 2, 10]);
    assert_eq!(info["bytes"], fs::metadata(info["path"].as_str().unwrap()).unwrap().len());
    assert!(sandbox.run(&["store", "info"]).contains("corpus.jsonl (texts: 5)"));
}

#[test]
fn a_named_store_leaves_the_data_folder_and_other_files_alone() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("a.jsonl"), lines(4)).unwrap();
    for _ in ["new", "replaced"] {
        sandbox.run(&["store", "build", "a.jsonl", "--no-starter", "--store", "実験/a.redb"]);
    }
    assert!(sandbox.run(&["store", "info", "--store", "実験/a.redb"]).contains("4 (passages)"));
    assert_eq!(fs::read_dir(sandbox.path("実験")).unwrap().count(), 1);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_build_that_reads_nothing_or_bad_input_changes_nothing() {
    let sandbox = Sandbox::new();
    build(&sandbox, 3);
    let before = info(&sandbox);
    for input in [String::new(), lines(9) + "{\"text\":"] {
        fs::write(sandbox.path("bad.jsonl"), input).unwrap();
        sandbox.fail(1, &["store", "build", "bad.jsonl", "--no-starter"]);
        assert_eq!((info(&sandbox), drafts(&sandbox)), (before.clone(), vec![]));
    }
}

#[test]
fn a_killed_build_leaves_the_old_store_and_the_next_one_cleans_up() {
    let sandbox = Sandbox::new();
    build(&sandbox, 3);
    let answers = || {
        sandbox.run(&["store", "export", "out"]);
        (info(&sandbox), fs::read(sandbox.path("out/pairs.tsv")).unwrap())
    };
    let before = answers();
    // However slow this test is, no build can publish its store while the lock is held.
    let lock = fs::File::open(sandbox.path("data/stores/lock")).unwrap();
    lock.lock().unwrap();
    // While reading, while merging, and with most of the file written.
    for written in [None, Some(0), Some(3 << 20)] {
        let mut child = start_build(&sandbox, 50, &[]);
        if let Some(written) = written {
            drop(child.stdin.take());
            wait_for(&mut child, || {
                let is_reached = |draft: &PathBuf| {
                    fs::metadata(draft.join("store")).is_ok_and(|file| file.len() >= written)
                };
                drafts(&sandbox).iter().any(is_reached)
            });
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(answers(), before);
        assert_eq!(drafts(&sandbox).len(), 1);
    }
    drop(lock);
    build(&sandbox, 4);
    assert!(drafts(&sandbox).is_empty());
}

#[test]
fn a_build_never_replaces_its_own_input() {
    let sandbox = Sandbox::new();
    for (name, content) in [("corpus.jsonl", lines(2)), ("words.txt", "眉唾\n".into())] {
        fs::write(sandbox.path(name), &content).unwrap();
        let words: &[&str] = if name == "words.txt" { &["--words", name] } else { &[] };
        let command = [&["store", "build", "corpus.jsonl", "--force", "--store", name], words];
        assert!(sandbox.fail(1, &command.concat()).contains("its own input"));
        assert_eq!(fs::read_to_string(sandbox.path(name)).unwrap(), content);
    }
}

#[cfg(unix)]
#[test]
fn a_build_whose_writes_fail_says_so_and_leaves_the_old_store() {
    let sandbox = Sandbox::new();
    build(&sandbox, 3);
    let before = info(&sandbox);
    // In blocks of 512 bytes. The temporary files fail, and at the last limit the store itself.
    for limit in ["0", "1000", "14000"] {
        let script = "trap '' XFSZ; ulimit -f $1; exec \"$0\" store build corpus.jsonl";
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_mayutsuba"), limit]);
        shell.current_dir(sandbox.path("")).env("MAYUTSUBA_HOME", sandbox.path("data"));
        let output = shell.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{limit}: {message}");
        assert!(message.contains("stores") && message.contains("free space"), "{message}");
        assert_eq!((info(&sandbox), drafts(&sandbox)), (before.clone(), vec![]));
    }
}

#[test]
fn two_builds_at_once_both_succeed() {
    let sandbox = Sandbox::new();
    let mut slow = start_build(&sandbox, 7, &PAPER);
    build(&sandbox, 2);
    assert_eq!(info(&sandbox)["documents"], 2);
    assert!(slow.wait().unwrap().success());
    assert_eq!(info(&sandbox)["documents"], 7);
    sandbox.run(&["store", "rollback"]);
    assert_eq!(info(&sandbox)["documents"], 2);
}

#[test]
fn a_damaged_store_gets_one_message_and_is_never_removed() {
    let sandbox = Sandbox::new();
    build(&sandbox, 2);
    build(&sandbox, 3);
    let path = PathBuf::from(info(&sandbox)["path"].as_str().unwrap());
    let mut bytes = fs::read(&path).unwrap();
    bytes[4096..].fill(0);
    fs::write(&path, &bytes).unwrap();
    let message = sandbox.fail(1, &["store", "info"]);
    assert!(message.contains("is damaged") && message.contains("store rollback"));
    assert_eq!(message.lines().count(), 1, "{message}");

    sandbox.run(&["store", "rollback"]);
    assert!(sandbox.fail(1, &["store", "rollback"]).contains("the current one stays"));
    assert_eq!(info(&sandbox)["documents"], 2);
    (4..=6).for_each(|documents| build(&sandbox, documents));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_damaged_pointer_is_named_and_a_build_mends_it() {
    let sandbox = Sandbox::new();
    build(&sandbox, 2);
    let path = PathBuf::from(info(&sandbox)["path"].as_str().unwrap());
    fs::write(sandbox.path("data/stores/current"), "../../corpus.jsonl\n").unwrap();
    assert!(sandbox.fail(1, &["store", "info"]).contains("current is damaged"));
    build(&sandbox, 3);
    assert_eq!(info(&sandbox)["documents"], 3);
    assert!(path.exists());

    fs::remove_file(info(&sandbox)["path"].as_str().unwrap()).unwrap();
    assert!(sandbox.fail(1, &["store", "info"]).contains("store rollback"));
}

#[test]
fn an_export_holds_added_words_as_text() {
    let sandbox = Sandbox::new();
    let corpus = "{\"text\":\"3Dプリンターと@コスメ。\"}\n{\"text\":\"3Dプリンターだ。\"}\n";
    fs::write(sandbox.path("a.jsonl"), corpus).unwrap();
    fs::write(sandbox.path("words.txt"), "3Dプリンター\n@コスメ\n").unwrap();
    sandbox.run(&[&["store", "build", "a.jsonl", "--words", "words.txt"], &PAPER[..]].concat());
    sandbox.run(&["store", "export", "out"]);
    let read = |name: &str| fs::read_to_string(sandbox.path("out").join(name)).unwrap();
    assert_eq!(read("nouns.tsv"), "noun_id\tnoun\tdocuments\n0\t3dプリンター\t2\n1\t'@コスメ\t1\n");
    assert_eq!(read("documents.tsv"), "document_id\tsource_id\tstarter\n0\t0\t0\n1\t1\t0\n");
    assert!(read("pairs.tsv").starts_with("noun_id\tdocument_id\n0\t0\n0\t1\n1\t"));
}

#[test]
fn a_store_keeps_the_names_of_its_inputs_without_their_folders() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("秘密/資料/奥")).unwrap();
    for file in ["秘密/a.jsonl", "秘密/資料/b.jsonl"] {
        fs::write(sandbox.path(file), lines(2)).unwrap();
    }
    let file = sandbox.path("秘密/a.jsonl");
    let build = ["store", "build", file.to_str().unwrap(), "秘密/資料/奥/.."];
    sandbox.run(&[&build, &PAPER[..]].concat());
    let sources = &info(&sandbox)["sources"];
    assert_eq!([&sources[0]["name"], &sources[1]["name"]], ["a.jsonl", "資料"]);
}
