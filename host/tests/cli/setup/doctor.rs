//! Each link of the chain is broken in turn: `doctor` must name it, and `install` must mend it.

use std::os::unix::fs::PermissionsExt;

use super::*;
use crate::{corpus::mirror, server::Server};

/// What `doctor` says while the damage lasts.
fn diagnosis(home: &Sandbox) -> String {
    let output = home.command(&["doctor"]).output().unwrap();
    let rows = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{rows}");
    rows
}

/// Runs a command in a new terminal, which has no variable but the home folder.
fn paste(home: &Sandbox, command: &str) {
    succeed(Command::new("/bin/sh").args(["-c", command]).env_clear().env("HOME", home.path("")));
}

fn is_named_and_mended(home: &Sandbox, part: &str, cause: &str) {
    let rows = diagnosis(home);
    let row = rows.lines().find(|row| row.starts_with("BROKEN")).unwrap();
    assert!(row.starts_with(&format!("BROKEN  {part}")) && row.contains(cause), "{rows}");
    let fix = rows.lines().find_map(|row| row.trim().strip_prefix("fix: ")).unwrap();
    paste(home, fix);
    home.run(&["doctor"]);
}

fn installed() -> Sandbox {
    let home = home_with_both_browsers();
    home.run(&["install"]);
    home
}

fn replace_program(home: &Sandbox, script: &str) {
    fs::write(home.path(PROGRAM), format!("#!/bin/sh\n{script}\n")).unwrap();
}

fn store_file(home: &Sandbox, prefix: &str) -> PathBuf {
    let is_named = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().starts_with(prefix);
    listing(home).into_iter().find(is_named).unwrap()
}

#[test]
fn before_installing_the_fix_is_install_and_nothing_is_written() {
    let home = home_with_both_browsers();
    let before = listing(&home);
    assert!(home.fail(1, &["doctor"]).trim_end().ends_with(" install"));
    assert_eq!(listing(&home), before);
}

#[test]
fn a_missing_or_garbled_file_is_named_and_mended() {
    let home = installed();
    for (file, part, when_garbled) in [
        (CHROMIUM, "Chromium", "cannot be read"),
        (FIREFOX, "Firefox", "cannot be read"),
        ("data/extension/firefox/background.js", "extension", "background.js is damaged"),
        ("data/installation.json", "program", "missing or damaged"),
    ] {
        fs::remove_file(home.path(file)).unwrap();
        is_named_and_mended(&home, part, &format!("{file} is missing"));
        fs::write(home.path(file), "{").unwrap();
        is_named_and_mended(&home, part, when_garbled);
    }
}

#[test]
fn a_wrong_field_of_a_manifest_is_named_and_mended() {
    let home = installed();
    let stranger = "chrome-extension://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/";
    for (part, manifest, field, value, cause) in [
        ("Chromium", CHROMIUM, "path", json!("/moved/mayutsuba"), "path /moved/mayutsuba"),
        ("Chromium", CHROMIUM, "path", json!(PROGRAM), "not the installed program"),
        ("Chromium", CHROMIUM, "name", json!("other"), "wrong \"name\""),
        ("Chromium", CHROMIUM, "type", json!("socket"), "wrong \"type\""),
        ("Chromium", CHROMIUM, "description", json!(""), "wrong \"description\""),
        (
            "Chromium",
            CHROMIUM,
            "allowed_origins",
            json!([stranger]),
            "does not allow the extension id",
        ),
        (
            "Chromium",
            CHROMIUM,
            "allowed_origins",
            json!([ORIGIN, stranger]),
            "foreign extension id",
        ),
        ("Firefox", FIREFOX, "allowed_extensions", json!([]), "does not allow the extension id"),
        ("Firefox", FIREFOX, "allowed_origins", json!([ORIGIN]), "wrong \"allowed_origins\""),
    ] {
        let mut edited = read_json(&home.path(manifest));
        edited[field] = value;
        fs::write(home.path(manifest), edited.to_string()).unwrap();
        is_named_and_mended(&home, part, cause);
    }
}

#[test]
fn a_program_that_cannot_serve_is_named_and_mended() {
    let home = installed();
    fs::remove_file(home.path(PROGRAM)).unwrap();
    is_named_and_mended(&home, "program", "mayutsuba is missing");

    fs::set_permissions(home.path(PROGRAM), fs::Permissions::from_mode(0o644)).unwrap();
    is_named_and_mended(&home, "program", "permission");

    let old_hello = r#"{"id":1,"type":"hello","version":"0.0.1","protocol":1}"#;
    let length: String =
        (old_hello.len() as u32).to_ne_bytes().map(|byte| format!("\\{byte:03o}")).concat();
    for (script, cause) in [
        ("echo 'a library is missing' >&2; exit 127", "without a reply (a library is missing)"),
        ("echo 'Welcome!'; read -r _", "not a native messaging frame"),
        (&format!("printf '{length}{old_hello}'; read -r _"), "is version 0.0.1"),
    ] {
        replace_program(&home, script);
        is_named_and_mended(&home, "Chromium", cause);
    }
}

#[test]
fn a_browser_that_came_later_is_named_and_mended() {
    let home = installed();
    fs::create_dir(home.path(".config/vivaldi")).unwrap();
    is_named_and_mended(&home, "Vivaldi", "not registered");
}

#[test]
fn a_damaged_starter_is_named_and_mended() {
    let home = installed();
    let starter = store_file(&home, "starter-");
    let mut bytes = fs::read(&starter).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle / 2..middle].fill(0);
    fs::write(&starter, bytes).unwrap();
    is_named_and_mended(&home, "store", "damaged");
}

#[test]
fn a_damaged_store_of_the_users_is_named_with_its_own_fix_and_left_alone() {
    let home = installed();
    build_store(&home);
    let store = store_file(&home, "store-");
    fs::write(&store, "not a store").unwrap();
    assert!(diagnosis(&home).contains("store rollback"));
    assert!(home.fail(1, &["install"]).contains(store.to_str().unwrap()));
    assert_eq!(fs::read(&store).unwrap(), b"not a store");
    build_store(&home);
    home.run(&["doctor"]);
}

#[test]
fn the_commands_for_a_damaged_store_run_when_pasted() {
    let (home, mirror) = (installed(), Server::start(mirror::answer));
    let from_host = || {
        let hello = Port::open(&home.path(CHROMIUM), &[ORIGIN], &[]).hello();
        hello["store_error"]["message"].as_str().unwrap().to_owned()
    };
    let from_mirror = format!(" --from {} --no-starter", mirror.url);
    for message in [&from_host as &dyn Fn() -> String, &|| diagnosis(&home)] {
        for (index, options) in ["", &from_mirror].into_iter().enumerate() {
            build_store(&home);
            let info: Value =
                serde_json::from_str(&home.run(&["store", "info", "--json"])).unwrap();
            fs::write(info["path"].as_str().unwrap(), "not a store").unwrap();

            let message = message();
            let commands: Vec<_> = message.split('`').skip(1).step_by(2).collect();
            assert!(commands.len() == 2 && commands[0].ends_with("rollback"), "{message}");
            paste(&home, &format!("{}{options}", commands[index]));
            home.run(&["store", "info"]);
        }
    }
}

#[test]
fn the_command_for_a_larger_store_runs_when_pasted_even_without_the_installed_program() {
    let (home, mirror) = (installed(), Server::start(mirror::answer));
    fs::remove_file(home.path(PROGRAM)).unwrap();
    let rows = diagnosis(&home);
    let fetch = rows.lines().find(|row| row.ends_with(" store fetch --language en")).unwrap();
    paste(&home, &format!("{fetch} --from {} --no-starter", mirror.url));
    assert!(home.run(&["store", "info", "--language", "en"]).contains("English Wikipedia"));
}
