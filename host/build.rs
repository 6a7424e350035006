//! Bundles the extension inside `OUT_DIR`, and lists its files for the program to embed.

use std::{
    env, fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, bail, ensure};
use walkdir::WalkDir;

const SOURCE: &str = "../extension";
/// No part of the bundle, and so neither copied nor watched.
const UNUSED: [&str; 3] = ["node_modules", "dist", "tests"];
/// The one file outside the extension that its sources import.
const SPLITTING_RULES: &str = "src/page/html/rules.json";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> anyhow::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
    let (sources, bundle) = (out.join("sources"), out.join("extension"));
    copy_sources(&sources)?;
    copy_file(Path::new(SPLITTING_RULES), &out.join("host").join(SPLITTING_RULES))?;
    println!("cargo::rerun-if-changed={SPLITTING_RULES}");
    install_packages(&out)?;
    run(Command::new("node").arg("build.mjs").arg(&bundle).current_dir(&sources))?;

    let mut table = String::new();
    for file in files_under(&bundle)? {
        let name = file.strip_prefix(&bundle)?.to_string_lossy().replace('\\', "/");
        table += &format!("({name:?}, include_bytes!({file:?})),\n");
    }
    Ok(fs::write(out.join("extension.rs"), format!("&[\n{table}]"))?)
}

/// A build may write only in `OUT_DIR`, so npm and the bundler work on a copy.
fn copy_sources(copy: &Path) -> anyhow::Result<()> {
    if copy.exists() {
        fs::remove_dir_all(copy)?;
    }
    for entry in fs::read_dir(SOURCE).context("cannot read the extension's sources")? {
        let entry = entry?;
        if UNUSED.iter().any(|name| entry.file_name() == *name) {
            continue;
        }
        println!("cargo::rerun-if-changed={}", entry.path().display());
        for file in files_under(&entry.path())? {
            copy_file(&file, &copy.join(file.strip_prefix(SOURCE)?))?;
        }
    }
    Ok(())
}

/// Unlike `fs::copy`, this gives a writable copy of a read-only checkout.
fn copy_file(file: &Path, copy: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(copy.parent().context("the copy has no folder")?)?;
    Ok(fs::write(copy, fs::read(file)?)?)
}

/// Installs above the copied sources, where Node finds the packages and they outlast the copy.
fn install_packages(out: &Path) -> anyhow::Result<()> {
    let lock = fs::read(Path::new(SOURCE).join("package-lock.json"))?;
    let installed = out.join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    fs::write(out.join("package.json"), fs::read(Path::new(SOURCE).join("package.json"))?)?;
    fs::write(out.join("package-lock.json"), &lock)?;
    // esbuild's own binary comes as an optional package, and needs no install script.
    let options = ["--omit=dev", "--include=optional", "--ignore-scripts", "--prefer-offline"];
    let quiet = ["--no-audit", "--no-fund", "--no-update-notifier"];
    run(Command::new(NPM).arg("ci").args(options).args(quiet).current_dir(out))?;
    Ok(fs::write(installed, lock)?)
}

fn files_under(root: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| Ok(entry?.into_path())).collect::<walkdir::Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = command.get_program().display().to_string();
    let output = match command.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "`{program}` was not found. Building mayutsuba needs Node 20 or later, with npm, to \
             bundle the browser extension. Install it from https://nodejs.org and build again."
        ),
        other => other.with_context(|| format!("cannot run `{program}`"))?,
    };
    ensure!(
        output.status.success(),
        "`{program}` failed on the browser extension (it needs Node 20 or later, and at first \
         the network):\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
