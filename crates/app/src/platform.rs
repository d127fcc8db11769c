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
