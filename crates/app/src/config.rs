use std::net::{IpAddr, Ipv4Addr};

use api::{Error, Language};

use crate::{DataFolder, platform};

/// What the environment decides.
#[derive(Clone)]
pub struct Config {
    pub folder: DataFolder,
    /// Overrides the server setting.
    pub database_url: Option<String>,
    /// Where a join file for the whole machine would be.
    pub machine_join_file: std::path::PathBuf,
    pub trivia_url: String,
    pub use_keyring: bool,
    /// Overrides the language of every player.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Where the window's rooms listen.
    pub room_bind: IpAddr,
    /// The project's page, or empty.
    pub repository: &'static str,
}

impl Config {
    pub fn from_environment() -> Result<Self, Error> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        let defaults = Self::in_folder(DataFolder::from_environment()?);
        Ok(Self {
            database_url: variable("CUSTOM_PUZZLE_DATABASE_URL"),
            machine_join_file: platform::machine_join_file(
                std::env::consts::OS,
                variable("ProgramData"),
            ),
            trivia_url: variable("CUSTOM_PUZZLE_TRIVIA_URL").unwrap_or(defaults.trivia_url.clone()),
            use_keyring: true,
            language: variable("CUSTOM_PUZZLE_LANGUAGE").as_deref().and_then(Language::from_tag),
            system_language: system_language(),
            // A misspelt restriction must not open a room to everybody.
            room_bind: variable("CUSTOM_PUZZLE_ROOM_BIND")
                .map_or(Ipv4Addr::UNSPECIFIED.into(), |text| {
                    text.trim().parse().unwrap_or(defaults.room_bind)
                }),
            ..defaults
        })
    }

    /// Stores nothing outside `folder`, and listens on loopback only.
    pub fn in_folder(folder: DataFolder) -> Self {
        let machine_join_file = folder.root().join("join.json");
        let trivia_url = "https://opentdb.com/api.php".to_owned();
        Self {
            folder,
            database_url: None,
            machine_join_file,
            trivia_url,
            use_keyring: false,
            language: None,
            system_language: Language::English,
            room_bind: Ipv4Addr::LOCALHOST.into(),
            repository: "",
        }
    }
}

pub fn system_language() -> Language {
    Language::first_of(sys_locale::get_locales())
}
