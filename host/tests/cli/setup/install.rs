use super::*;

fn manifests(home: &Sandbox) -> BTreeSet<PathBuf> {
    listing(home).into_iter().filter(|path| path.ends_with("mayutsuba.json")).collect()
}

#[test]
fn every_browser_that_is_present_is_registered_and_no_other() {
    let chromium_family =
        ["google-chrome", "microsoft-edge", "BraveSoftware/Brave-Browser", "vivaldi", "opera"]
            .map(|name| (format!(".config/{name}"), "NativeMessagingHosts"));
    let firefox_family =
        [".librewolf", ".floorp"].map(|name| (name.to_owned(), "native-messaging-hosts"));
    let browsers = [&chromium_family[..], &firefox_family].concat();
    let home = home_with(&browsers.iter().map(|(folder, _)| folder.as_str()).collect::<Vec<_>>());
    home.run(&["install"]);
    let expected = browsers
        .iter()
        .map(|(folder, hosts)| home.path(&format!("{folder}/{hosts}/mayutsuba.json")));
    assert_eq!(manifests(&home), expected.collect());
}

#[test]
fn each_family_gets_its_own_manifest_which_allows_only_this_extension() {
    let home = home_with_both_browsers();
    home.run(&["install"]);
    for (manifest, field, id) in
        [(CHROMIUM, "allowed_origins", ORIGIN), (FIREFOX, "allowed_extensions", FIREFOX_ID)]
    {
        let mut found = read_json(&home.path(manifest));
        assert!(found.as_object_mut().unwrap().remove("description").unwrap().is_string());
        let path = home.path(PROGRAM);
        assert_eq!(found, json!({"name": "mayutsuba", "path": path, "type": "stdio", field: [id]}));
    }
    for family in ["chromium", "firefox"] {
        let extension = read_json(&home.path(&format!("data/extension/{family}/manifest.json")));
        assert_eq!(extension["version"], env!("CARGO_PKG_VERSION"));
    }
}

#[test]
fn with_no_browser_it_succeeds_and_its_commands_work_when_pasted_anywhere() {
    let home = Sandbox::new();
    let data = home.path("it's $data");
    let printed = succeed(home.command(&["install"]).env("MAYUTSUBA_HOME", &data));
    assert!(
        printed.contains("No browser was found") && printed.contains("--profile-dir"),
        "{printed}"
    );
    assert!(printed.contains(data.join("extension/chromium").to_str().unwrap()));

    let command = printed.lines().find(|line| line.ends_with(" doctor")).unwrap();
    let mut shell = Command::new("/bin/sh");
    let checked = succeed(shell.args(["-c", command]).env_clear().env("HOME", home.path("")));
    assert!(checked.contains(data.join("stores").to_str().unwrap()), "{checked}");
}

#[test]
fn a_browser_finds_the_terminals_store_whatever_its_own_variables_say() {
    let home = home_with_both_browsers();
    build_store(&home);
    home.run(&["install"]);
    let firefox = home.path(FIREFOX);
    let misleading =
        [("MAYUTSUBA_HOME", home.path("other")), ("XDG_DATA_HOME", home.path("other"))];
    for variables in [&[][..], &misleading] {
        let mut chromium = Port::open(&home.path(CHROMIUM), &[ORIGIN], variables);
        assert_eq!(chromium.hello()["store"]["documents"], 2);
        let mut firefox = Port::open(&firefox, &[firefox.to_str().unwrap(), FIREFOX_ID], variables);
        assert_eq!(firefox.hello()["store"]["documents"], 2);
    }
}

#[test]
fn xdg_variables_set_only_in_the_terminal_hide_neither_a_browser_nor_the_store() {
    let home = home_with(&[".config/chromium", "settings/vivaldi"]);
    let mut install = home.command(&["install"]);
    install.env_remove("MAYUTSUBA_HOME").env("XDG_DATA_HOME", home.path("share"));
    succeed(install.env("XDG_CONFIG_HOME", home.path("settings")));
    assert!(home.path("settings/vivaldi/NativeMessagingHosts/mayutsuba.json").exists());
    let hello = Port::open(&home.path(CHROMIUM), &[ORIGIN], &[("HOME", home.path(""))]).hello();
    let store = Path::new(hello["store"]["path"].as_str().unwrap());
    assert!(store.starts_with(home.path("share/mayutsuba")), "{hello}");
}

#[test]
fn a_relative_data_folder_is_registered_by_its_full_path() {
    let home = home_with_both_browsers();
    succeed(home.command(&["install"]).env("MAYUTSUBA_HOME", "data"));
    assert_eq!(read_json(&home.path(CHROMIUM))["path"], json!(home.path(PROGRAM)));
}

#[test]
fn chosen_browsers_are_registered_alone_and_the_others_are_no_fault() {
    let home = home_with(&[".config/chromium"]);
    home.run(&["install", "--browser", "Firefox"]);
    assert_eq!(manifests(&home), [home.path(FIREFOX)].into());
    assert!(home.run(&["doctor"]).contains("left out by --browser"));
}

#[test]
fn an_unknown_browser_or_a_malformed_id_is_wrong_usage() {
    let home = Sandbox::new();
    assert!(home.fail(2, &["install", "--browser", "safari"]).contains("librewolf"));
    assert!(home.fail(2, &["install", "--extension-id", "*"]).contains("32 letters"));
}

#[test]
fn a_dry_run_lists_what_a_real_run_writes_and_writes_nothing() {
    let home = home_with_both_browsers();
    let before = listing(&home);
    let printed = home.run(&["install", "--dry-run"]);
    assert_eq!(listing(&home), before);

    home.run(&["install"]);
    let is_listed =
        |path: &PathBuf| path.is_file() && !path.starts_with(home.path("data/stores-en"));
    let listed = printed.lines().filter_map(|line| line.strip_prefix("  ")).map(PathBuf::from);
    assert_eq!(
        listed.collect::<BTreeSet<_>>(),
        listing(&home).into_iter().filter(is_listed).collect()
    );
}

#[test]
fn confined_browsers_are_registered_and_told_what_is_left() {
    let flatpak = ".var/app/com.google.Chrome/config/google-chrome";
    let home = home_with(&[flatpak, "snap/firefox"]);
    let printed = home.run(&["install"]);
    let in_flatpak = home.path(flatpak).join("NativeMessagingHosts/mayutsuba.json");
    assert_eq!(manifests(&home), [in_flatpak, home.path(FIREFOX)].into());
    let data = home.path("data");
    let allow =
        format!("flatpak override --user --filesystem='{}' com.google.Chrome", data.display());
    assert!(printed.contains(&allow) && printed.contains("Firefox (Snap) asks"), "{printed}");
}

#[test]
fn a_browser_that_cannot_be_registered_is_named_and_does_not_stop_the_others() {
    let home = home_with_both_browsers();
    fs::write(home.path(".config/chromium/NativeMessagingHosts"), "in the way").unwrap();
    assert!(home.fail(1, &["install"]).contains(CHROMIUM));
    assert!(home.path(FIREFOX).exists());
}

#[test]
fn the_folder_that_would_hide_a_floorp_profile_is_never_made() {
    for folders in [&[".config/floorp"][..], &[]] {
        let home = home_with(folders);
        home.run(&["install", "--browser", "floorp"]);
        assert!(home.path(".config/floorp/native-messaging-hosts/mayutsuba.json").exists());
        assert!(!home.path(".floorp").exists());
        home.run(&["doctor"]);
    }
}

#[test]
fn brave_beta_and_flatpaks_ungoogled_chromium_are_found() {
    let folders = [
        ".config/BraveSoftware/Brave-Browser-Beta",
        ".var/app/io.github.ungoogled_software.ungoogled_chromium/config/chromium",
    ];
    let home = home_with(&folders);
    home.run(&["install"]);
    for folder in folders {
        assert!(home.path(folder).join("NativeMessagingHosts/mayutsuba.json").exists(), "{folder}");
    }
}
