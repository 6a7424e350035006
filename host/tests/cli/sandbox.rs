//! An empty home folder in which to run the binary.

use std::{
    path::PathBuf,
    process::{Command, Output, Stdio},
};

pub const JAPANESE_LOCALE: &str = "ja_JP.UTF-8";

pub struct Sandbox {
    home: tempfile::TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { home: tempfile::Builder::new().prefix("眉唾 の 家").tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The binary, run in the home folder, with its data in `data` and no other environment.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mayutsuba"));
        command.args(args).current_dir(self.home.path()).stdin(Stdio::null()).env_clear();
        command.env("HOME", self.home.path()).env("MAYUTSUBA_HOME", self.path("data"));
        command
    }

    /// Standard output of a command that must succeed.
    pub fn run(&self, args: &[&str]) -> String {
        self.run_in("C", args)
    }

    pub fn run_in(&self, locale: &str, args: &[&str]) -> String {
        let Output { status, stdout, stderr } =
            self.command(args).env("LANG", locale).output().unwrap();
        assert!(status.success(), "{args:?} failed: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Standard error of a command that must end with `status`.
    pub fn fail(&self, status: i32, args: &[&str]) -> String {
        let output = self.command(args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{args:?}: {message}");
        message
    }
}
