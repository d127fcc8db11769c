//! The few things that differ between systems. Choices take the system's name, so that any system
//! can test them all.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use url::Url;

/// Where the webview finds pictures.
pub(crate) fn picture_origin(os: &str) -> &'static str {
    if os == "windows" { "http://picture.localhost" } else { "picture://localhost" }
}

/// Whether a page is the app's own. The webview goes to no other.
pub fn is_own_page(os: &str, url: &Url) -> bool {
    let own = if os == "windows" {
        ("http", Some("tauri.localhost"))
    } else {
        ("tauri", Some("localhost"))
    };
    (url.scheme(), url.host_str()) == own
}

/// Where an administrator puts a join file for every user of the machine.
pub(crate) fn machine_join_file(os: &str, program_data: Option<String>) -> PathBuf {
    PathBuf::from(match os {
        "windows" => format!(
            r"{}\Custom Puzzle\join.json",
            program_data.as_deref().unwrap_or(r"C:\ProgramData")
        ),
        "macos" => "/Library/Application Support/Custom Puzzle/join.json".to_owned(),
        _ => "/etc/custom-puzzle/join.json".to_owned(),
    })
}

/// On Windows any user may create the machine's join file, so its owner must be the group of
/// administrators or the system.
#[cfg(windows)]
pub(crate) fn is_the_administrators(path: &Path) -> bool {
    use windows_permissions::{
        constants::{SeObjectType, SecurityInformation},
        wrappers::GetNamedSecurityInfo,
    };
    let security =
        GetNamedSecurityInfo(path, SeObjectType::SE_FILE_OBJECT, SecurityInformation::Owner);
    let owner = security.ok().and_then(|security| Some(security.owner()?.to_string()));
    matches!(owner.as_deref(), Some("S-1-5-32-544" | "S-1-5-18"))
}

/// Elsewhere only an administrator can write to its folder.
#[cfg(not(windows))]
pub(crate) fn is_the_administrators(_: &Path) -> bool {
    true
}

/// A file named on the command line, made to mean the same in a window that was started elsewhere.
pub fn file_argument(argument: OsString) -> PathBuf {
    match argument.to_str().and_then(|text| Url::parse(text).ok()) {
        // A Windows drive letter parses as a scheme too.
        Some(url) if url.scheme().len() > 1 && url.has_authority() => {
            url.to_file_path().unwrap_or_else(|()| argument.into())
        }
        _ => std::path::absolute(&argument).unwrap_or_else(|_| argument.into()),
    }
}

/// WebKitGTK signals the page's thread whenever it has compiled a wasm function, and a signal can
/// overwrite the stack of its interpreter. So the page waits for the quick compiler, and does
/// without the slow one. It compiles only what is often used, or that wait would slow a launch.
#[cfg(target_os = "linux")]
const WEBKIT_COMPILER: [(&str, &str); 3] = [
    ("JSC_useConcurrentJIT", "0"),
    ("JSC_useOMGJIT", "0"),
    ("JSC_thresholdForBBQOptimizeAfterWarmUp", "3000"),
];

/// Checks for what the toolkit would panic on, and works around graphics drivers, glibc and WebKit.
pub fn prepare_display() -> Result<(), &'static str> {
    #[cfg(target_os = "linux")]
    {
        use std::{env, os::unix::process::CommandExt, process::Command};
        let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
        if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
            return Err(
                "there is no display to open a window on; custom-puzzle-cli works without one",
            );
        }
        let graphics =
            graphics_switches(is_set("WAYLAND_DISPLAY"), |path| Path::new(path).exists());
        // Otherwise each thread that ever decoded a picture keeps the memory that it used.
        let give_back_memory = ("MALLOC_MMAP_THRESHOLD_", "1048576");
        let wanted = graphics.iter().copied().chain([give_back_memory]).chain(WEBKIT_COMPILER);
        let missing: Vec<_> = wanted.filter(|(variable, _)| !is_set(variable)).collect();
        // Setting them in place would need `unsafe`, so the program replaces itself.
        if let (false, Ok(program)) = (missing.is_empty(), env::current_exe()) {
            let error = Command::new(program).args(env::args_os().skip(1)).envs(missing).exec();
            eprintln!("custom-puzzle: could not set its environment: {error}");
        }
    }
    Ok(())
}

/// The variables, with their values, that this computer's graphics driver needs.
#[cfg(any(target_os = "linux", test))]
fn graphics_switches(
    wayland: bool,
    exists: impl Fn(&str) -> bool,
) -> &'static [(&'static str, &'static str)] {
    const NVIDIA: &str = "/proc/driver/nvidia";
    // The others are most drivers, Arm's own, and Linux under Windows.
    if ![NVIDIA, "/dev/dri/renderD128", "/dev/mali0", "/dev/dxg"].into_iter().any(&exists) {
        // Mesa then emulates a GPU. In 22.3 its threads race, and painting through it keeps
        // hundreds of megabytes of textures.
        return &[("LP_NUM_THREADS", "0"), ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")];
    }
    if wayland && exists(NVIDIA) { &[("__NV_DISABLE_EXPLICIT_SYNC", "1")] } else { &[] }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn windows_serves_custom_schemes_over_http() {
        assert_eq!(
            ["windows", "macos", "linux"].map(picture_origin),
            ["http://picture.localhost", "picture://localhost", "picture://localhost"]
        );
        let is_own = |os, url| is_own_page(os, &Url::parse(url).unwrap());
        assert!(is_own("windows", "http://tauri.localhost/sudoku"));
        assert!(is_own("macos", "tauri://localhost"));
        assert!(!is_own("linux", "http://tauri.localhost"));
        assert!(!is_own("windows", "file:///C:/photo.jpg"));
    }

    #[test]
    fn only_nvidia_on_wayland_and_a_missing_gpu_need_a_switch() {
        let switches =
            |wayland, device: &str| graphics_switches(wayland, |path| path.contains(device));
        assert!(switches(true, "renderD").is_empty() && switches(false, "nvidia").is_empty());
        assert_eq!(switches(true, "nvidia"), [("__NV_DISABLE_EXPLICIT_SYNC", "1")]);
        assert_eq!(
            switches(false, "nothing"),
            [("LP_NUM_THREADS", "0"), ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")]
        );
    }

    #[test]
    fn each_system_has_its_place_for_a_join_file() {
        assert_eq!(
            machine_join_file("windows", Some(r"D:\Data".into())),
            Path::new(r"D:\Data\Custom Puzzle\join.json")
        );
        assert!(machine_join_file("macos", None).starts_with("/Library"));
        assert!(machine_join_file("linux", None).starts_with("/etc"));
    }

    #[test]
    fn arguments_may_be_relative_paths_or_urls() {
        let photo = std::env::current_dir().unwrap().join("my photo.jpg");
        assert_eq!(file_argument("my photo.jpg".into()), photo);
        assert_eq!(file_argument(Url::from_file_path(&photo).unwrap().as_str().into()), photo);
        assert_eq!(
            file_argument("https://example.org/a.jpg".into()),
            Path::new("https://example.org/a.jpg")
        );
        assert!(file_argument(r"C:\a b.jpg".into()).to_string_lossy().ends_with(r"C:\a b.jpg"));
    }
}
