//! Points Tauri at the UI that the `web` crate's build script has made.

fn main() -> anyhow::Result<()> {
    let dist = std::env::var("DEP_CUSTOM_PUZZLE_UI_WINDOW")?;
    let config = serde_json::json!({ "build": { "frontendDist": dist } });
    println!("cargo:rustc-env=TAURI_CONFIG={config}");
    tauri_build::try_build(
        tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json"),
    )
}
