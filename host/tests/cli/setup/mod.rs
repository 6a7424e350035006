//! `install`, `doctor`, `uninstall` and the guided set-up, on Linux's browser folders.
#![cfg(target_os = "linux")]

mod doctor;
mod guided;
mod install;
mod japanese;
mod languages;
mod uninstall;
mod upgrade;

use std::{
    collections::BTreeSet,
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const CHROMIUM: &str = ".config/chromium/NativeMessagingHosts/mayutsuba.json";
const FIREFOX: &str = ".mozilla/native-messaging-hosts/mayutsuba.json";
const PROGRAM: &str = "data/bin/mayutsuba";
const ORIGIN: &str = "chrome-extension://oglokdbcnfdkelelihmoofgdfcfglhia/";
const FIREFOX_ID: &str = "mayutsuba@mayutsuba.invalid";

/// A home in which browsers have made these folders.
fn home_with(folders: &[&str]) -> Sandbox {
    let home = Sandbox::new();
    for folder in folders {
        fs::create_dir_all(home.path(folder)).unwrap();
    }
    home
}

fn home_with_both_browsers() -> Sandbox {
    home_with(&[".config/chromium", ".mozilla"])
}

/// Builds the user's own store, of two documents.
fn build_store(home: &Sandbox) {
    let lines = "{\"text\":\"地震と津波に備える。\"}\n{\"text\":\"地震の震度を測る。\"}\n";
    fs::write(home.path("corpus.jsonl"), lines).unwrap();
    home.run(&["store", "build", "corpus.jsonl", "--unit", "document", "--no-starter"]);
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Every file and folder in the home.
fn listing(home: &Sandbox) -> BTreeSet<PathBuf> {
    walkdir::WalkDir::new(home.path(""))
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .collect()
}

/// Standard output of a command that must succeed.
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A host started from a manifest, with nothing of the terminal's environment.
struct Port(Child);

impl Port {
    fn open(manifest: &Path, arguments: &[&str], variables: &[(&str, PathBuf)]) -> Self {
        let mut host = Command::new(read_json(manifest)["path"].as_str().unwrap());
        host.args(arguments).env_clear().envs(variables.iter().cloned());
        Self(host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn hello(&mut self) -> Value {
        let body = json!({"id": 1, "type": "hello"}).to_string();
        let frame = [&(body.len() as u32).to_ne_bytes(), body.as_bytes()].concat();
        self.0.stdin.as_mut().unwrap().write_all(&frame).unwrap();
        let (output, mut length) = (self.0.stdout.as_mut().unwrap(), [0; 4]);
        output.read_exact(&mut length).unwrap();
        serde_json::from_reader(output.take(u32::from_ne_bytes(length).into())).unwrap()
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}
