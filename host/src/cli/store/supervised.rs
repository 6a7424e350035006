//! `store fetch` when the host has started it: each state goes to standard output as a JSON line.

use std::{
    io::{self, Write},
    process, thread,
    time::Duration,
};

use indicatif::ProgressBar;

use crate::messaging::FetchState;

/// An estimate from less than this swings too much to be shown.
const SETTLING: Duration = Duration::from_secs(2);

pub struct Supervisor {
    /// Never drawn. It estimates the time left from the recent speed.
    estimator: ProgressBar,
}

impl Supervisor {
    /// Ends this process with the host, even with one that is killed, since that closes the pipe.
    pub fn attach() -> Self {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(1)
        });
        let estimator = ProgressBar::hidden();
        estimator.set_length(1000);
        Self { estimator }
    }

    pub fn report_progress(&self, done: u64, total: u64) {
        let permille = done * 1000 / total.max(1);
        if permille != self.estimator.position() {
            self.estimator.set_position(permille);
            let has_settled = self.estimator.elapsed() > SETTLING;
            let seconds_left = self.estimator.eta().as_secs().try_into().ok();
            self.report(FetchState::Reading {
                percent: (permille / 10) as u8,
                seconds_left: seconds_left.filter(|_| has_settled),
            });
        }
    }

    pub fn report(&self, state: FetchState) {
        if let Ok(line) = serde_json::to_string(&state) {
            let _ = writeln!(io::stdout(), "{line}");
        }
    }
}
