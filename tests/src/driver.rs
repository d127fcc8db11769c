//! The few WebDriver calls that the tests need.

use std::{path::Path, process::Command, time::Duration};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use testbed::{free_port, wait_until};

use crate::display::Running;

/// WebDriver's names for keys.
pub mod keys {
    pub const BACKSPACE: &str = "\u{e003}";
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e006}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const SHIFT: &str = "\u{e008}";
    pub const CONTROL: &str = "\u{e009}";
    pub const PAGE_DOWN: &str = "\u{e00f}";
    pub const F11: &str = "\u{e03b}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";

    pub fn number_pad(digit: u8) -> String {
        char::from_u32(0xe01a + u32::from(digit)).into_iter().collect()
    }
}

pub struct Driver {
    agent: ureq::Agent,
    url: String,
    pub process: Running,
}

impl Driver {
    /// Starts the app with the environment of `command`, which runs `WebKitWebDriver`.
    pub fn launch(mut command: Command, app: &Path, arguments: &[&Path]) -> Self {
        command.env("TAURI_WEBVIEW_AUTOMATION", "true");
        let options = json!({ "binary": app, "args": arguments });
        Self::start(command, json!({ "webkitgtk:browserOptions": options }))
    }

    /// Starts a session of whichever driver `command` runs.
    pub fn start(mut command: Command, mut capabilities: Value) -> Self {
        let port = free_port();
        let process = Running::start(command.arg(format!("--port={port}")));
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(90)));
        let mut driver = Self {
            agent: config.build().new_agent(),
            url: format!("http://127.0.0.1:{port}"),
            process,
        };
        wait_until("the driver", || driver.get("/status").is_ok());
        capabilities["timeouts"] = json!({ "script": 80_000 });
        let session = driver
            .post("/session", json!({ "capabilities": { "alwaysMatch": capabilities } }))
            .expect("the app starts");
        driver.url += &format!("/session/{}", session["sessionId"].as_str().expect("a session id"));
        driver
    }

    pub fn get(&self, path: &str) -> Result<Value> {
        reply(self.agent.get(format!("{}{path}", self.url)).call()?)
    }

    pub fn post(&self, path: &str, body: Value) -> Result<Value> {
        reply(self.agent.post(format!("{}{path}", self.url)).send(body.to_string())?)
    }
}

fn reply(mut response: ureq::http::Response<ureq::Body>) -> Result<Value> {
    let mut json: Value =
        serde_json::from_reader(response.body_mut().as_reader()).context("WebDriver's reply")?;
    ensure!(response.status().is_success(), "WebDriver: {}", json["value"]);
    Ok(json["value"].take())
}
