//! Talks to the installed host as a browser does.

use std::{
    env,
    ffi::OsString,
    io::{self, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use mayutsuba_installer::{Installation, Registration};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    analysis::Report,
    language::Language,
    messaging::{
        Envelope, PROTOCOL, Reply, Request,
        frame::{self, Frame},
    },
    store::Store,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Far above a first start on a slow disk under a virus scanner.
const PATIENCE: Duration = Duration::from_secs(20);
const NO_FRAME: &str = "the host's reply is not a native messaging frame";

/// Starts the host as a registered browser does, checks that it is this version and has found
/// `store` for `language`, and returns its reports on that language's demo.
pub fn run(
    installation: &Installation,
    registration: Option<&Registration>,
    language: Language,
    store: Option<&Store>,
) -> anyhow::Result<Vec<Report>> {
    let arguments = registration.map_or(vec!["host".into()], Registration::launch_arguments);
    let mut host = Host::start(installation, arguments)?;
    let hello = host.ask(Request::Hello { language: Some(language) })?;
    // Read loosely, since another version's reply may have another shape.
    let version = hello["version"].as_str().unwrap_or("unknown");
    ensure!(
        version == VERSION && hello["protocol"] == PROTOCOL,
        "the installed host is version {version}, and this program is version {VERSION}"
    );
    let Some(store) = store else { return Ok(Vec::new()) };
    match Reply::deserialize(hello)? {
        Reply::Hello { store: Some(found), .. } => ensure!(
            same_file::is_same_file(&found.path, store.path())?,
            "the host reads the store {}, and this terminal reads {}",
            found.path,
            store.path().display()
        ),
        other => return Err(refusal(other)),
    }
    let mut score = |blocks| {
        let query = language.demo.query.to_owned();
        let reply =
            host.ask(Request::Score { query, blocks, method: None, followed: false, url: None })?;
        match Reply::deserialize(reply)? {
            Reply::Report(report) => Ok(*report),
            other => Err(refusal(other)),
        }
    };
    language.demo.articles().into_iter().map(&mut score).collect()
}

fn refusal(reply: Reply) -> anyhow::Error {
    match reply {
        Reply::Error(failure) | Reply::Hello { store_error: Some(failure), .. } => {
            anyhow!("the host says: {}", failure.message)
        }
        _ => anyhow!("the host answered with a reply of the wrong type"),
    }
}

struct Host {
    process: Child,
    requests: Sender<Vec<u8>>,
    replies: Receiver<io::Result<Option<Frame>>>,
}

impl Host {
    fn start(installation: &Installation, arguments: Vec<OsString>) -> anyhow::Result<Self> {
        let program = installation.program();
        let mut command = Command::new(&program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A browser that is started from the desktop has none of these.
        let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        for name in names.filter(|name| name == "MAYUTSUBA_HOME" || name.starts_with("XDG_")) {
            command.env_remove(name);
        }
        let mut process =
            command.spawn().with_context(|| format!("cannot start {}", program.display()))?;

        // The pipes belong to a thread, so that a host that hangs can be given up on.
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).context("the host has no pipes")?;
        let (requests, asked) = mpsc::channel::<Vec<u8>>();
        let (answered, replies) = mpsc::channel();
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            asked.into_iter().try_for_each(|body| {
                answered
                    .send(frame::write(&mut input, &body).and_then(|()| frame::read(&mut output)))
            })
        });
        Ok(Self { process, requests, replies })
    }

    fn ask(&mut self, message: Request) -> anyhow::Result<Value> {
        self.requests.send(serde_json::to_vec(&Envelope { id: 1.into(), message })?)?;
        match self.replies.recv_timeout(PATIENCE) {
            Ok(Ok(Some(Frame::Body(body)))) => serde_json::from_slice(&body).context(NO_FRAME),
            Ok(Ok(Some(Frame::TooLarge(_)))) => bail!(NO_FRAME),
            Err(RecvTimeoutError::Timeout) => bail!("the host gave no reply in {PATIENCE:?}"),
            _ => bail!("the host ended without a reply ({})", self.last_words()?),
        }
    }

    fn last_words(&mut self) -> io::Result<String> {
        self.process.kill()?;
        let status = self.process.wait()?;
        let said = self.process.stderr.take().map(io::read_to_string).and_then(Result::ok);
        let first_line = said.as_deref().and_then(|said| said.trim().lines().next());
        Ok(first_line.map_or(status.to_string(), str::to_owned))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
