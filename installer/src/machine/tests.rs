//! The places of macOS and Windows, as the browsers document them. They are data, and so are
//! tested on any system.

use std::fs;

use super::*;

/// Each present browser's name, with its key or its manifest relative to the home folder.
fn found(system: System, config: &str, local: &str, settings: &[&str]) -> Vec<(String, String)> {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for folder in settings {
        fs::create_dir_all(home.join(folder)).unwrap();
    }
    let (config, local, own_manifests) = (home.join(config), home.join(local), home.join("own"));
    let machine = Machine { system, home: home.into(), config, local, own_manifests };
    let describe = |one: Registration| {
        let manifest = one.manifest.strip_prefix(home).unwrap().to_str().unwrap();
        let key = one.key.as_ref().map_or(String::new(), |key| format!("{key} = "));
        (one.name(), key + &manifest.replace('\\', "/"))
    };
    machine.present().into_iter().map(describe).collect()
}

#[test]
fn macos_manifests_go_under_application_support() {
    const SUPPORT: &str = "Library/Application Support";
    for (settings, name, hosts) in [
        ("Google/Chrome", "Google Chrome", "Google/Chrome"),
        ("Chromium", "Chromium", "Chromium"),
        ("Microsoft Edge", "Microsoft Edge", "Microsoft Edge"),
        ("BraveSoftware/Brave-Browser", "Brave", "Google/Chrome"),
        ("BraveSoftware/Brave-Browser-Beta", "Brave", "Google/Chrome"),
        ("Vivaldi", "Vivaldi", "Vivaldi"),
        ("com.operasoftware.Opera", "Opera", "Google/Chrome"),
        ("Firefox", "Firefox", "Mozilla"),
        ("LibreWolf", "LibreWolf", "LibreWolf"),
        ("Floorp", "Floorp", "Mozilla"),
    ] {
        assert_eq!(
            found(System::MacOs, SUPPORT, SUPPORT, &[&format!("{SUPPORT}/{settings}")]),
            [(name.into(), format!("{SUPPORT}/{hosts}/NativeMessagingHosts/mayutsuba.json"))]
        );
    }
}

#[test]
fn windows_keys_name_the_manifest_of_the_browsers_family() {
    for (settings, name, vendor, family) in [
        ("Local/Google/Chrome/User Data", "Google Chrome", r"Google\Chrome", "chromium"),
        ("Local/Chromium/User Data", "Chromium", "Chromium", "chromium"),
        ("Local/Microsoft/Edge/User Data", "Microsoft Edge", r"Microsoft\Edge", "chromium"),
        ("Local/BraveSoftware/Brave-Browser/User Data", "Brave", r"Google\Chrome", "chromium"),
        ("Local/Vivaldi/User Data", "Vivaldi", r"Google\Chrome", "chromium"),
        ("Roaming/Opera Software/Opera Stable", "Opera", r"Google\Chrome", "chromium"),
        ("Roaming/Mozilla/Firefox", "Firefox", "Mozilla", "firefox"),
        ("Roaming/librewolf", "LibreWolf", "Mozilla", "firefox"),
        ("Roaming/Floorp", "Floorp", "Mozilla", "firefox"),
    ] {
        let key = format!(r"Software\{vendor}\NativeMessagingHosts\mayutsuba = own/{family}.json");
        assert_eq!(found(System::Windows, "Roaming", "Local", &[settings]), [(name.into(), key)]);
    }
}

#[test]
fn one_systems_folders_mean_nothing_on_another() {
    let linux = [".mozilla", ".config/chromium"];
    assert_eq!(found(System::MacOs, "Library", "Library", &linux), []);
    assert_eq!(found(System::Windows, "Roaming", "Local", &linux), []);
}
