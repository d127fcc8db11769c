//! Points Tauri at the UI that the `web` crate's build script has made.

fn main() -> anyhow::Result<()> {
    let dist = format!("ui/dist/{}", std::env::var("PROFILE")?);
    println!(r#"cargo:rustc-env=TAURI_CONFIG={{"build":{{"frontendDist":"{dist}"}}}}"#);
    tauri_build::try_build(
        tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json"),
    )
}
