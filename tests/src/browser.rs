//! Chromium in place of the window, for a room's guests and the console program's host.

use std::{fs, os::unix::fs::MetadataExt};

use serde_json::{Value, json};

use crate::{Window, driver::Driver};

/// Under a name, a page on loopback is no secure context, just as on a real network.
pub const ROOM_NAME: &str = "room.test";

#[derive(Clone, Copy, PartialEq)]
pub enum Browser {
    /// With touch.
    Phone,
    Laptop,
}

impl Browser {
    pub fn open(self, url: &str) -> Window {
        self.open_in("en", url)
    }

    /// With a list of the languages that it prefers. It can look up no name but the room's.
    pub fn open_in(self, languages: &str, url: &str) -> Window {
        let mut window = Window::prepare();
        let mut flags = [
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-dev-shm-usage",
            "--disable-sync",
        ]
        .map(str::to_owned)
        .to_vec();
        flags.push(format!(
            "--host-resolver-rules=MAP {ROOM_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.*"
        ));
        flags.push(format!("--accept-lang={languages}"));
        flags.push(format!("--user-data-dir={}", window.scratch.path().join("profile").display()));
        // Chromium does not start as root with its sandbox.
        let is_root = fs::metadata("/proc/self").is_ok_and(|own| own.uid() == 0);
        flags.extend(is_root.then(|| "--no-sandbox".to_owned()));
        let downloads = json!({ "download.default_directory": window.scratch.path() });
        let mut options = json!({ "args": flags, "prefs": downloads });
        if self == Self::Phone {
            options["mobileEmulation"] = json!({ "deviceMetrics": { "width": 360, "height": 660, "pixelRatio": 1, "touch": true } });
        }
        let capabilities =
            json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" } });
        window.driver = Some(Driver::start(window.command("chromedriver"), capabilities));
        window.browser = Some(self);
        if self == Self::Laptop {
            window.resize(1280, 720);
        }
        window.visit(url);
        window
    }
}

/// What opens a guest's page.
pub type Engine = fn(&str) -> Window;

impl Window {
    /// WebKit's own small browser.
    pub fn in_webkit(url: &str) -> Self {
        Self::driven("WebKitWebDriver", json!({}), url)
    }

    /// It needs Firefox and `geckodriver` on the path. It asks for nothing from the network.
    pub fn in_firefox(url: &str) -> Self {
        let prefs = json!({ "network.dns.disabled": true, "network.proxy.type": 0 });
        let options = json!({ "args": ["-headless"], "prefs": prefs });
        Self::driven("geckodriver", json!({ "moz:firefoxOptions": options }), url)
    }

    fn driven(driver: &str, capabilities: Value, url: &str) -> Self {
        let mut window = Self::prepare();
        // Or WebKitGTK now and then overwrites its own stack: see the app's `WEBKIT_COMPILER`.
        window.environment.push(("JSC_useConcurrentJIT", "0".to_owned()));
        // Or Mesa's threads race and crash the compositor: see the app's `graphics_switches`.
        window.environment.push(("LP_NUM_THREADS", "0".to_owned()));
        window.environment.push(("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1".to_owned()));
        window.driver = Some(Driver::start(window.command(driver), capabilities));
        // Only Chromium can be told the room's name.
        window.visit(&url.replace(ROOM_NAME, "127.0.0.1"));
        window
    }

    pub fn visit(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
        self.wait("main > *");
    }

    pub(crate) fn emulate_screen(&self, width: u32, height: u32) {
        let mobile = self.browser == Some(Browser::Phone);
        let params =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": mobile });
        self.devtools("Emulation.setDeviceMetricsOverride", params);
    }

    /// The name and the text of the file of this kind that it has saved.
    pub fn downloaded(&self, extension: &str) -> (String, String) {
        testbed::wait_for("the download", || {
            let files = testbed::files_in(self.scratch.path());
            let file =
                files.iter().find(|file| file.extension().is_some_and(|own| own == extension))?;
            Some((file.file_name()?.to_str()?.to_owned(), fs::read_to_string(file).ok()?))
        })
    }

    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": params }))
    }

    /// Its console's errors, written like the app's log. A lost connection is none.
    pub(crate) fn browser_log(&self) -> String {
        let driver = self.driver.as_ref();
        let log =
            driver.and_then(|driver| driver.post("/se/log", json!({ "type": "browser" })).ok());
        let entries = log.iter().filter_map(|log| log.as_array()).flatten();
        let errors = entries.filter(|entry| entry["source"] != "network");
        errors
            .map(|entry| format!("[page] ERROR [{}] {}\n", entry["source"], entry["message"]))
            .collect()
    }
}
