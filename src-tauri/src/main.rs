//! The shell: a window, its events, and the bridge from the webview's commands to the app.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]
// A release build lays out the commands' futures, which nest deeply.
#![recursion_limit = "256"]

mod commands;
mod desktop;
#[cfg(target_os = "linux")]
mod linux;
mod logging;
#[cfg(target_os = "linux")]
mod webkit;
#[cfg(windows)]
mod webview2;
mod window;
#[cfg(target_os = "macos")]
mod wkwebview;

use std::{
    error::Error,
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
    time::{Duration, Instant},
};

use app::{App, Config, platform};
use desktop::Desktop;
use tauri::{Manager, RunEvent, async_runtime, http};

const USAGE: &str = "Usage: custom-puzzle [FILE]

Opens Custom Puzzle, and the file in it. FILE is a photo, a pack, a sent puzzle,
a gift, homework, a quiz file, pupils' result codes or a join file.";

/// A puzzle's pictures start dozens of threads. Taking turns, they would never be idle for tokio's
/// ten seconds, and each keeps what it has freed to itself.
const IDLE_THREAD_LIFE: Duration = Duration::from_millis(100);

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    linux::set_environment();
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match arguments.first().and_then(|first| first.to_str()) {
        Some("--help" | "-h") => println!("{USAGE}"),
        Some("--version" | "-V") => println!("custom-puzzle {}", env!("CARGO_PKG_VERSION")),
        _ => {
            if let Err(error) = run(arguments.into_iter().map(platform::file_argument).collect()) {
                report_failed_start(&*error);
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// Where the app is started from an icon, nobody sees its console.
fn report_failed_start(error: &dyn Error) {
    eprintln!("custom-puzzle: {error}");
    log::error!("the start failed: {error}");
    #[cfg(any(windows, target_os = "macos"))]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Custom Puzzle")
        .set_description(error.to_string())
        .show();
}

fn run(files: Vec<PathBuf>) -> Result<(), Box<dyn Error>> {
    let config = Config { repository: env!("CARGO_PKG_REPOSITORY"), ..Config::from_environment()? };
    let Some(_lock) = config.folder.lock_or_hand_over(&files)? else { return Ok(()) };
    #[cfg(target_os = "linux")]
    linux::check_display()?;
    let _log = logging::start(&config.folder);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .thread_keep_alive(IDLE_THREAD_LIFE)
        .build()?;
    async_runtime::set(runtime.handle().clone());

    let tauri = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(commands::handle)
        .register_asynchronous_uri_scheme_protocol("picture", |context, request, responder| {
            let app = App::clone(&context.app_handle().state());
            async_runtime::spawn_blocking(move || {
                let path = request.uri().path();
                responder.respond(picture_response(path, app.picture(path)))
            });
        })
        .on_window_event(window::on_event)
        .setup(move |tauri| {
            // Tauri would panic on an error, which shows nothing.
            if let Err(error) = set_up(tauri, config, files) {
                report_failed_start(&*error);
                std::process::exit(1);
            }
            Ok(())
        })
        .build(tauri::generate_context!())?;
    let mut opened: Vec<PathBuf> = Vec::new();
    tauri.run(move |tauri, event| {
        // macOS delivers "Open with" as an event, which at a launch comes before the app is set up.
        #[cfg(target_os = "macos")]
        if let RunEvent::Opened { urls } = &event {
            opened.extend(urls.iter().filter_map(|url| url.to_file_path().ok()));
        }
        let Some(app) = tauri.try_state::<App>() else { return };
        if !opened.is_empty() {
            let (app, files) = (App::clone(&app), std::mem::take(&mut opened));
            async_runtime::spawn(async move { app.launch_with(files).await });
        }
        if let RunEvent::Exit = event {
            async_runtime::block_on(app.close());
        }
    });
    Ok(())
}

fn set_up(tauri: &tauri::App, config: Config, files: Vec<PathBuf>) -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    let folder = config.folder.clone();
    let app = App::open(config, Arc::new(Desktop::new(tauri.handle(), &folder)?));
    let preferences = app.preferences();
    log::info!(
        "version {} loaded its data in {:.1} ms",
        env!("CARGO_PKG_VERSION"),
        started.elapsed().as_secs_f64() * 1000.0
    );
    tauri.manage(app.clone());
    async_runtime::spawn(app.clone().run());
    async_runtime::spawn(async move { app.launch_with(files).await });
    Ok(window::open(tauri.handle(), &folder, preferences)?)
}

fn picture_response(path: &str, file: Option<Vec<u8>>) -> http::Response<Vec<u8>> {
    let status = if file.is_some() { http::StatusCode::OK } else { http::StatusCode::NOT_FOUND };
    let mut response = http::Response::new(file.unwrap_or_default());
    *response.status_mut() = status;
    let headers = response.headers_mut();
    let kind = if path.ends_with(".png") { "image/png" } else { "image/jpeg" };
    headers.insert(http::header::CONTENT_TYPE, http::HeaderValue::from_static(kind));
    // The webview's cache would keep every picture of the evening, decoded and as a texture.
    if !path.ends_with("/thumbnail") {
        headers.insert(http::header::CACHE_CONTROL, http::HeaderValue::from_static("no-store"));
    }
    response
}
