use super::*;

#[test]
fn uninstalling_leaves_the_home_as_it_was() {
    let home = home_with(&[".config/chromium/NativeMessagingHosts", ".config/mozilla"]);
    fs::write(home.path(".config/chromium/NativeMessagingHosts/another.json"), "{}").unwrap();
    let before = listing(&home);
    succeed(
        home.command(&["install", "--profile-dir", "new/profile"]).env_remove("MAYUTSUBA_HOME"),
    );
    let mut installed = Command::new(home.path(".local/share/mayutsuba/bin/mayutsuba"));
    succeed(installed.arg("uninstall").env_clear().env("HOME", home.path("")));
    assert_eq!(listing(&home), before);
    assert!(home.run(&["uninstall"]).contains("Nothing was installed"));
}

#[test]
fn the_users_store_goes_only_with_purge_and_their_other_files_never() {
    let home = home_with(&["data/bin"]);
    fs::write(home.path("data/bin/my-script"), "mine").unwrap();
    build_store(&home);
    let before = listing(&home);
    home.run(&["install"]);
    assert!(home.run(&["uninstall"]).contains("stores are kept"));
    assert_eq!(listing(&home), before);

    home.run(&["uninstall", "--purge"]);
    let others = before.into_iter().filter(|path| !path.starts_with(home.path("data/stores")));
    assert_eq!(listing(&home), others.collect());
}

#[test]
fn a_browser_that_another_installation_took_over_is_left_to_it() {
    let home = home_with_both_browsers();
    home.run(&["install"]);
    let mut second = home.command(&["install", "--browser", "firefox"]);
    succeed(second.env("MAYUTSUBA_HOME", home.path("second")));
    assert!(home.fail(1, &["doctor"]).contains("another installation"));
    assert!(home.run(&["uninstall"]).contains("second/bin/mayutsuba' uninstall"));
    assert!(home.path(FIREFOX).exists() && !home.path(CHROMIUM).exists());
}

#[test]
fn uninstalling_works_without_the_record_of_the_installation() {
    let home = home_with_both_browsers();
    home.run(&["install"]);
    fs::remove_file(home.path("data/installation.json")).unwrap();
    home.run(&["uninstall"]);
    assert_eq!(listing(&home).iter().find(|path| path.is_file()), None);
}

#[test]
fn a_folder_where_nothing_was_installed_loses_nothing() {
    let home = home_with_both_browsers();
    let files = [
        "bin/mayutsuba",
        "downloads/jawiki-notes.part",
        "downloads/lock",
        "extension/firefox/manifest.json",
        "installation.json",
        "stores/current",
        "stores/lock",
        "stores/starter-1.redb",
        "stores/store-1.redb",
    ];
    const THEIRS: &str = r#"{"files": ["stores/lock"]}"#;
    let files = files.map(|file| home.path("data").join(file));
    for file in &files {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, THEIRS).unwrap();
    }
    assert!(home.run(&["uninstall", "--purge"]).contains("Nothing was installed"));
    for file in files {
        assert_eq!(fs::read_to_string(&file).ok().as_deref(), Some(THEIRS), "{file:?}");
    }
}

#[test]
fn a_host_that_outlives_a_purge_brings_nothing_back() {
    let home = home_with_both_browsers();
    let before = listing(&home);
    home.run(&["install"]);
    let mut port = Port::open(&home.path(CHROMIUM), &[ORIGIN], &[("HOME", home.path(""))]);
    assert_eq!(port.hello()["store"]["starter_only"], true);
    home.run(&["uninstall", "--purge"]);
    assert_eq!(port.hello()["store_error"]["code"], "store_unavailable");
    assert_eq!(listing(&home), before);
}
