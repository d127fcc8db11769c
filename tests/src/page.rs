//! Reading the page, and waiting for it.

use std::{fs, path::Path};

use anyhow::Result;
use api::AppView;
use base64::Engine;
use serde_json::{Value, json};
use testbed::{wait_for, wait_until};

use crate::{Window, driver::Driver};

/// The selector of a `data-testid`.
pub fn id(test: &str) -> String {
    format!("[data-testid='{test}']")
}

/// A bare word is a `data-testid`; anything else is a CSS selector.
pub(crate) fn selector(target: &str) -> String {
    if target.chars().all(|c| c.is_alphanumeric() || "-%".contains(c)) {
        id(target)
    } else {
        target.to_owned()
    }
}

impl Window {
    pub fn reload(&self) {
        self.post("/refresh", json!({}));
        self.wait("main > *");
    }

    fn driver(&self) -> &Driver {
        self.driver.as_ref().expect("the app is running")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.driver().post(path, body).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Runs the body of an async function in the page; `input` is in scope.
    pub fn try_script(&self, body: &str, input: Value) -> Result<Value> {
        let script = format!("return (async (input) => {{ {body} }})(arguments[0])");
        self.driver().post("/execute/sync", json!({ "script": script, "args": [input] }))
    }

    #[track_caller]
    pub fn script(&self, body: &str, input: Value) -> Value {
        self.try_script(body, input).unwrap_or_else(|error| panic!("{error}"))
    }

    /// What the backend has sent to the page.
    pub fn view(&self) -> AppView {
        let view = self.script(
            "return (await __TAURI__.core.invoke('refresh', { request: {} })).view",
            Value::Null,
        );
        serde_json::from_value(view).expect("a view")
    }

    /// Evaluates `expression` for each element `e` that matches.
    pub fn each(&self, target: &str, expression: &str) -> Vec<String> {
        let body = format!(
            "return [...document.querySelectorAll(input)].map((e) => String({expression}))"
        );
        serde_json::from_value(self.script(&body, selector(target).into())).expect("strings")
    }

    pub fn texts(&self, target: &str) -> Vec<String> {
        self.each(target, r"(e.innerText || e.value || e.textContent).replace(/\s+/g, ' ').trim()")
    }

    pub fn count(&self, target: &str) -> usize {
        self.each(target, "0").len()
    }

    #[track_caller]
    pub fn wait(&self, target: &str) {
        wait_until(target, || self.count(target) > 0);
    }

    #[track_caller]
    pub fn wait_count(&self, target: &str, count: usize) {
        wait_until(&format!("{count} of {target}"), || self.count(target) == count);
    }

    #[track_caller]
    pub fn text(&self, target: &str) -> String {
        wait_for(target, || self.texts(target).into_iter().next())
    }

    #[track_caller]
    pub fn wait_text(&self, target: &str, part: &str) {
        wait_until(&format!("“{part}” in {target}"), || {
            self.texts(target).iter().any(|text| text.contains(part))
        });
    }

    /// Waits until every picture has loaded and every passing animation has ended.
    pub fn settle(&self) {
        const BODY: &str = "await new Promise(requestAnimationFrame);
            const isPainting = document.querySelector('.jigsaw-table:not([data-camera], .holding)');
            return !isPainting && [...document.images].every((i) => i.complete) && document.getAnimations().every((a) => a.playState !== 'running')";
        wait_until("the screen to settle", || self.script(BODY, Value::Null) == true);
    }

    pub fn screenshot(&self, path: &Path) -> Result<()> {
        let png = self.driver().get("/screenshot")?;
        Ok(fs::write(
            path,
            base64::engine::general_purpose::STANDARD.decode(png.as_str().unwrap_or_default())?,
        )?)
    }
}
