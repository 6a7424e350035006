//! The browser table: where each browser keeps its settings, and where it looks for hosts.

use serde::{Deserialize, Serialize};

use self::{
    Folder::{Config, Home, Local},
    Hosts::{Beside, Elsewhere, Registry},
};

/// Browsers of one family take the same extension and the same kind of host manifest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Family {
    Chromium,
    Firefox,
}

impl Family {
    pub const ALL: [Self; 2] = [Self::Chromium, Self::Firefox];

    pub const fn extensions_page(self) -> &'static str {
        match self {
            Self::Chromium => "chrome://extensions",
            Self::Firefox => "about:debugging#/runtime/this-firefox",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chromium => "chromium",
            Self::Firefox => "firefox",
        }
    }
}

/// What confines a browser, so that registering the host is not enough.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sandbox {
    Snap,
    Flatpak,
}

#[derive(Debug)]
pub struct Browser {
    /// What `--browser` takes.
    pub id: &'static str,
    pub name: &'static str,
    pub family: Family,
    /// The address of the page on which an unpacked extension is loaded.
    pub extensions_page: &'static str,
    /// On each system the usual place comes first.
    pub(crate) linux: &'static [Place],
    pub(crate) macos: &'static [Place],
    pub(crate) windows: &'static [Place],
}

/// A settings folder, whose presence shows that the browser is used, and its way to the host.
pub(crate) type Place = (Folder, Hosts);

#[derive(Debug, Clone, Copy)]
pub(crate) enum Folder {
    Home(&'static str),
    /// Under `~/.config`, `~/Library/Application Support` or `%APPDATA%`.
    Config(&'static str),
    /// Under `%LOCALAPPDATA%`.
    Local(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Hosts {
    /// In the settings folder itself.
    Beside,
    Elsewhere(Folder),
    /// Named by a key under `HKCU\Software`.
    Registry(&'static str),
}

// Several browsers read Chrome's or Firefox's registrations instead of keeping their own.
const CHROME_ON_MACOS: Hosts = Elsewhere(Config("Google/Chrome"));
pub(crate) const CHROME_KEY: Hosts = Registry(r"Google\Chrome");
const MOZILLA_KEY: Hosts = Registry("Mozilla");
const DOT_MOZILLA: Hosts = Elsewhere(Home(".mozilla"));

pub static BROWSERS: [Browser; 9] = [
    Browser {
        id: "chrome",
        name: "Google Chrome",
        family: Family::Chromium,
        extensions_page: Family::Chromium.extensions_page(),
        linux: &[
            (Config("google-chrome"), Beside),
            (Config("google-chrome-beta"), Beside),
            (Config("google-chrome-unstable"), Beside),
            (Home(".var/app/com.google.Chrome/config/google-chrome"), Beside),
        ],
        macos: &[(Config("Google/Chrome"), Beside)],
        windows: &[(Local("Google/Chrome/User Data"), CHROME_KEY)],
    },
    Browser {
        id: "chromium",
        name: "Chromium",
        family: Family::Chromium,
        extensions_page: Family::Chromium.extensions_page(),
        linux: &[
            (Config("chromium"), Beside),
            (Home("snap/chromium/common/chromium"), Beside),
            (Home(".var/app/org.chromium.Chromium/config/chromium"), Beside),
            (
                Home(".var/app/io.github.ungoogled_software.ungoogled_chromium/config/chromium"),
                Beside,
            ),
        ],
        macos: &[(Config("Chromium"), Beside)],
        windows: &[(Local("Chromium/User Data"), Registry("Chromium"))],
    },
    Browser {
        id: "edge",
        name: "Microsoft Edge",
        family: Family::Chromium,
        extensions_page: "edge://extensions",
        linux: &[
            (Config("microsoft-edge"), Beside),
            (Home(".var/app/com.microsoft.Edge/config/microsoft-edge"), Beside),
        ],
        macos: &[(Config("Microsoft Edge"), Beside)],
        windows: &[(Local("Microsoft/Edge/User Data"), Registry(r"Microsoft\Edge"))],
    },
    Browser {
        id: "brave",
        name: "Brave",
        family: Family::Chromium,
        extensions_page: "brave://extensions",
        linux: &[
            (Config("BraveSoftware/Brave-Browser"), Beside),
            (Config("BraveSoftware/Brave-Browser-Beta"), Beside),
            (Config("BraveSoftware/Brave-Browser-Nightly"), Beside),
            (Home("snap/brave/current/.config/BraveSoftware/Brave-Browser"), Beside),
            (Home(".var/app/com.brave.Browser/config/BraveSoftware/Brave-Browser"), Beside),
        ],
        macos: &[
            (Config("BraveSoftware/Brave-Browser"), CHROME_ON_MACOS),
            (Config("BraveSoftware/Brave-Browser-Beta"), CHROME_ON_MACOS),
            (Config("BraveSoftware/Brave-Browser-Nightly"), CHROME_ON_MACOS),
        ],
        windows: &[
            (Local("BraveSoftware/Brave-Browser/User Data"), CHROME_KEY),
            (Local("BraveSoftware/Brave-Browser-Beta/User Data"), CHROME_KEY),
            (Local("BraveSoftware/Brave-Browser-Nightly/User Data"), CHROME_KEY),
        ],
    },
    Browser {
        id: "vivaldi",
        name: "Vivaldi",
        family: Family::Chromium,
        extensions_page: "vivaldi://extensions",
        linux: &[
            (Config("vivaldi"), Beside),
            (Home(".var/app/com.vivaldi.Vivaldi/config/vivaldi"), Beside),
        ],
        macos: &[(Config("Vivaldi"), Beside)],
        windows: &[(Local("Vivaldi/User Data"), CHROME_KEY)],
    },
    Browser {
        id: "opera",
        name: "Opera",
        family: Family::Chromium,
        extensions_page: "opera://extensions",
        linux: &[(Config("opera"), Beside)],
        macos: &[(Config("com.operasoftware.Opera"), CHROME_ON_MACOS)],
        windows: &[(Config("Opera Software/Opera Stable"), CHROME_KEY)],
    },
    Browser {
        id: "firefox",
        name: "Firefox",
        family: Family::Firefox,
        extensions_page: Family::Firefox.extensions_page(),
        linux: &[
            (Home(".mozilla"), Beside),
            // New profiles live here, but Firefox still looks for hosts in ~/.mozilla.
            (Config("mozilla"), DOT_MOZILLA),
            // The desktop portal starts the host for the Snap, from the usual manifest.
            (Home("snap/firefox"), DOT_MOZILLA),
            (
                Home(".var/app/org.mozilla.firefox"),
                Elsewhere(Home(".var/app/org.mozilla.firefox/.mozilla")),
            ),
        ],
        macos: &[(Config("Mozilla"), Beside), (Config("Firefox"), Elsewhere(Config("Mozilla")))],
        windows: &[(Config("Mozilla/Firefox"), MOZILLA_KEY)],
    },
    Browser {
        id: "librewolf",
        name: "LibreWolf",
        family: Family::Firefox,
        extensions_page: Family::Firefox.extensions_page(),
        linux: &[
            (Home(".librewolf"), Beside),
            (Config("librewolf"), Elsewhere(Home(".librewolf"))),
            (Home(".var/app/io.gitlab.librewolf-community/.librewolf"), Beside),
        ],
        macos: &[(Config("LibreWolf"), Beside)],
        windows: &[(Config("librewolf"), MOZILLA_KEY)],
    },
    Browser {
        id: "floorp",
        name: "Floorp",
        family: Family::Firefox,
        extensions_page: Family::Firefox.extensions_page(),
        // ~/.floorp is never made: Floorp would prefer it, and so lose a profile in ~/.config.
        // Where it then looks for hosts is not documented, so both likely places are served.
        linux: &[
            (Config("floorp"), Beside),
            (Config("floorp"), DOT_MOZILLA),
            (Home(".floorp"), Beside),
        ],
        macos: &[(Config("Floorp"), Elsewhere(Config("Mozilla")))],
        windows: &[(Config("Floorp"), MOZILLA_KEY)],
    },
];

impl Browser {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        BROWSERS.iter().find(|browser| browser.id == id)
    }
}

impl Folder {
    /// The sandbox that keeps its settings in this folder, and the browser's name in it.
    pub(crate) fn sandbox(self) -> Option<(Sandbox, String)> {
        let Home(path) = self else { return None };
        [("snap/", Sandbox::Snap), (".var/app/", Sandbox::Flatpak)].into_iter().find_map(
            |(prefix, sandbox)| {
                Some((sandbox, path.strip_prefix(prefix)?.split('/').next()?.to_owned()))
            },
        )
    }
}
