//! `store fetch` as a child of the host. A process of its own stops at once when it is cancelled,
//! gives its memory back, and keeps the network away from the process that sees queries.

use std::{
    env,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use super::{FetchCause, FetchState};
use crate::language::Language;

/// The only way to name another address. No request can.
const MIRROR_VARIABLE: &str = "MAYUTSUBA_MIRROR";

/// Dropping it ends the child, whose download stays for the next one.
pub struct Fetching {
    child: Child,
    reports: Receiver<FetchState>,
    state: FetchState,
}

impl Fetching {
    pub fn start(program: &Path, data_folder: &Path, language: Language) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(["store", "fetch", "--supervised", "--language", language.code])
            .env("MAYUTSUBA_HOME", data_folder);
        if let Some(mirror) = env::var_os(MIRROR_VARIABLE).filter(|mirror| !mirror.is_empty()) {
            command.arg("--from").arg(mirror);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (reporter, reports) = mpsc::channel();
        thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            // The other lines are for people.
            let mut states = lines.filter_map(|line| serde_json::from_str(&line).ok());
            states.try_for_each(|state| reporter.send(state))
        });
        Ok(Self { child, reports, state: FetchState::Reading { percent: 0, seconds_left: None } })
    }

    pub fn state(&mut self) -> &FetchState {
        loop {
            match self.reports.try_recv() {
                Ok(state) => self.state = state,
                Err(TryRecvError::Disconnected) if self.state.is_running() => {
                    let end = self.child.wait().map_or_else(|e| e.to_string(), |s| s.to_string());
                    let detail = format!("the download ended early ({end})");
                    self.state = FetchState::Failed { cause: FetchCause::Other, detail };
                }
                Err(_) => return &self.state,
            }
        }
    }
}

impl Drop for Fetching {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
