use super::*;

#[test]
fn installing_again_under_a_running_host_keeps_the_store_and_the_host() {
    let home = home_with_both_browsers();
    build_store(&home);
    home.run(&["install"]);
    let mut running = Port::open(&home.path(CHROMIUM), &[ORIGIN], &[]);
    let before = running.hello()["store"].clone();
    assert_eq!(before["documents"], 2);

    home.run(&["install"]);
    succeed(Command::new(home.path(PROGRAM)).arg("install").env_clear().env("HOME", home.path("")));
    assert_eq!(running.hello()["store"], before);
    assert_eq!(Port::open(&home.path(CHROMIUM), &[ORIGIN], &[]).hello()["store"], before);
}

#[test]
fn added_ids_and_profile_folders_outlast_a_plain_install() {
    let home = home_with(&[".mozilla"]);
    let id = "abcdefghijklmnopabcdefghijklmnop";
    home.run(&["install", "--profile-dir", "仕事 用", "--extension-id", id]);
    let manifest = home.path("仕事 用/NativeMessagingHosts/mayutsuba.json");
    fs::remove_file(&manifest).unwrap();
    home.run(&["install"]);
    let origins = json!([format!("chrome-extension://{id}/"), ORIGIN]);
    assert_eq!(read_json(&manifest)["allowed_origins"], origins);
    assert_eq!(read_json(&home.path(FIREFOX))["allowed_extensions"], json!([FIREFOX_ID]));

    fs::remove_dir_all(home.path("仕事 用")).unwrap();
    home.run(&["install"]);
    assert!(!home.path("仕事 用").exists(), "a deleted profile is not brought back");
}

#[test]
fn a_file_that_only_the_earlier_version_had_is_removed() {
    let home = Sandbox::new();
    home.run(&["install"]);
    let (receipt, old) = (home.path("data/installation.json"), "extension/chromium/old.js");
    let mut earlier = read_json(&receipt);
    earlier["files"].as_array_mut().unwrap().push(old.into());
    fs::write(&receipt, earlier.to_string()).unwrap();
    fs::write(home.path("data").join(old), "").unwrap();
    home.run(&["install"]);
    assert!(!home.path("data").join(old).exists());
}

#[test]
fn a_moved_data_folder_is_mended_by_its_own_program() {
    let home = home_with_both_browsers();
    build_store(&home);
    home.run(&["install"]);
    fs::rename(home.path("data"), home.path("moved")).unwrap();
    let mut moved = Command::new(home.path("moved/bin/mayutsuba"));
    succeed(moved.arg("install").env_clear().env("HOME", home.path("")));
    assert_eq!(Port::open(&home.path(CHROMIUM), &[ORIGIN], &[]).hello()["store"]["documents"], 2);
}
