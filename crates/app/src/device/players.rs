//! `settings.json`: the people who play on this computer, and the preferences they share.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use api::{
    DiskFault, Error, GameKind, Language, MOST_IN_ALBUM, Name, Photo, PictureId, Preferences,
    message, rabbit::Character,
};
use records::Account;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Memory, bulletin::Bulletin};
use crate::{
    DataFolder, lock,
    run::Player,
    store::{
        Store,
        documents::{self, Document, Loaded},
    },
};

const REMEMBERED_ATTEMPTS: usize = 300;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Settings {
    /// Its zoom serves those who have chosen none of their own.
    preferences: Preferences,
    players: Vec<Listed>,
    current: Option<Uuid>,
    last_game: Option<GameKind>,
    /// At daily puzzles, newest first. They outlive a player, who could be removed and added again.
    attempts: Vec<Attempt>,
    /// Removed, but with files still to be deleted. This one write decides a removal.
    #[serde(default)]
    leaving: Vec<Player>,
    /// The latest first.
    #[serde(default)]
    album: Vec<Photo>,
    /// Chosen before anybody had a name. It serves those who have chosen none.
    #[serde(default)]
    language: Option<Language>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Listed {
    #[serde(flatten)]
    player: Player,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    avatar: Option<Character>,
    /// Release 1.0 kept a player's memory here. It stays until it has a file of its own.
    #[serde(flatten)]
    inherited: serde_json::Map<String, serde_json::Value>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    board: String,
    player: Uuid,
    name: Name,
    #[serde(default)]
    account: Option<Uuid>,
}

impl Document for Settings {
    const VERSION: u64 = 2;

    fn is_sound(&self) -> bool {
        Preferences::ZOOMS.contains(&self.preferences.zoom_percent)
    }
}

impl Listed {
    fn memory(&self) -> Memory {
        Memory::deserialize(&self.inherited).unwrap_or_default()
    }
}

impl Settings {
    fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(|listed| &listed.player)
    }

    /// Release 1.0 may have stored two spellings of one name, so the exact one goes first.
    fn named(&self, name: &Name) -> Option<Uuid> {
        let exact = self.players().find(|player| player.name == *name);
        exact
            .or_else(|| self.players().find(|player| player.name.same_as(name)))
            .map(|player| player.id)
    }

    fn player_mut(&mut self, id: Uuid) -> Option<&mut Player> {
        self.players.iter_mut().map(|listed| &mut listed.player).find(|player| player.id == id)
    }

    fn add(&mut self, name: Name) -> Uuid {
        let id = Uuid::new_v4();
        let player = Player { id, name, account: None };
        self.players.push(Listed { player, avatar: None, inherited: serde_json::Map::new() });
        id
    }

    fn check_free(&self, name: &Name, except: Option<Uuid>) -> Result<(), Error> {
        let is_taken =
            self.players().any(|player| Some(player.id) != except && player.name.same_as(name));
        if is_taken { Err(Error::PlayerExists) } else { Ok(()) }
    }
}

/// Only the window's seat uses it, so its lock may be held while the file is written.
pub(crate) struct Players {
    /// `None` for a file that must be left as it is.
    path: Option<PathBuf>,
    store: Arc<Store>,
    kept: Mutex<(Settings, Option<DiskFault>)>,
}

impl Players {
    pub(super) fn load(folder: &DataFolder, store: Arc<Store>, bulletin: &Bulletin) -> Self {
        let Loaded { document, warning, untouchable } =
            documents::load(&folder.settings(), message!(file_settings));
        if let Some(warning) = warning {
            bulletin.warn(warning);
        }
        let path = (!untouchable).then(|| folder.settings());
        let players = Self { path, store, kept: Mutex::new((document.unwrap_or_default(), None)) };
        players.edit(|settings| {
            for listed in settings.players.iter_mut().filter(|listed| !listed.inherited.is_empty())
            {
                let file = folder.memory(listed.player.id);
                if file.exists() || listed.memory().write(&file).is_ok() {
                    listed.inherited.clear();
                }
            }
        });
        players
    }

    fn read<T>(&self, read: impl FnOnce(&Settings) -> T) -> T {
        read(&lock(&self.kept).0)
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let (settings, fault) = &mut *lock(&self.kept);
        let before = settings.clone();
        let reply = change(settings);
        if *settings != before || fault.is_some() {
            *fault = self.write(settings);
        }
        reply
    }

    fn write(&self, settings: &Settings) -> Option<DiskFault> {
        let error = self.store.save_with_backup(self.path.as_ref()?, settings).err()?;
        Some(DiskFault::from(&error))
    }

    pub fn fault(&self) -> Option<DiskFault> {
        lock(&self.kept).1
    }

    pub fn retry(&self) {
        self.edit(|_| ());
    }

    /// Whether the file is known, and says what this does.
    pub fn is_saved(&self) -> bool {
        self.path.is_some() && self.fault().is_none()
    }

    pub fn all(&self) -> Vec<Player> {
        self.read(|settings| settings.players().cloned().collect())
    }

    pub fn current(&self) -> Option<Player> {
        self.read(|settings| {
            settings.players().find(|player| Some(player.id) == settings.current).cloned()
        })
    }

    pub fn inherited_memory(&self, id: Uuid) -> Memory {
        let memory = |settings: &Settings| {
            Some(settings.players.iter().find(|listed| listed.player.id == id)?.memory())
        };
        self.read(memory).unwrap_or_default()
    }

    pub fn preferences(&self) -> Preferences {
        self.read(|settings| settings.preferences)
    }

    pub fn set_preferences(&self, preferences: Preferences) {
        self.edit(|settings| settings.preferences = preferences);
    }

    pub fn language(&self) -> Option<Language> {
        self.read(|settings| settings.language)
    }

    pub fn set_language(&self, language: Option<Language>) {
        self.edit(|settings| settings.language = language);
    }

    pub fn young(&self) -> Vec<(Name, Character)> {
        let young = |listed: &Listed| Some((listed.player.name.clone(), listed.avatar?));
        self.read(|settings| settings.players.iter().filter_map(young).collect())
    }

    pub fn set_avatar(&self, name: &Name, avatar: Option<Character>) -> Result<(), Error> {
        self.edit(|settings| {
            let id = settings.named(name);
            let listed = settings.players.iter_mut().find(|listed| Some(listed.player.id) == id);
            listed.ok_or(Error::Gone)?.avatar = avatar;
            Ok(())
        })
    }

    pub fn album(&self) -> Vec<Photo> {
        self.read(|settings| settings.album.clone())
    }

    /// It takes the place of the same photo in another frame.
    pub fn add_to_album(&self, photo: Photo) -> Result<(), Error> {
        self.edit(|settings| {
            settings.album.retain(|shared| shared.original() != photo.original());
            if settings.album.len() >= MOST_IN_ALBUM {
                return Err(Error::AlbumFull);
            }
            settings.album.insert(0, Photo { from_album: true, ..photo });
            Ok(())
        })
    }

    pub fn take_from_album(&self, picture: &PictureId) {
        self.edit(|settings| settings.album.retain(|shared| shared.picture != *picture));
    }

    pub fn last_game(&self) -> Option<GameKind> {
        self.read(|settings| settings.last_game)
    }

    pub fn set_last_game(&self, game: GameKind) {
        self.edit(|settings| settings.last_game = Some(game));
    }

    /// Whether no other player than the current one has this name.
    pub fn check_free_for_current(&self, name: &Name) -> Result<(), Error> {
        self.read(|settings| settings.check_free(name, settings.current))
    }

    pub fn has(&self, name: &Name) -> bool {
        self.read(|settings| settings.named(name).is_some())
    }

    /// Makes the player of that name the current one, adding them if need be.
    pub fn switch_to(&self, name: &Name) -> Result<(), Error> {
        self.edit(|settings| {
            settings.current = Some(match settings.named(name) {
                Some(id) => id,
                None => settings.add(Name::new(name.as_str())?),
            });
            Ok(())
        })
    }

    pub fn rename(&self, from: &Name, to: &Name) -> Result<(), Error> {
        let to = Name::new(to.as_str())?;
        self.edit(|settings| {
            let id = settings.named(from).ok_or(Error::Gone)?;
            settings.check_free(&to, Some(id))?;
            settings.player_mut(id).ok_or(Error::Gone)?.name = to;
            Ok(())
        })
    }

    /// Gives an account to the current player if `attach`, and otherwise to the one who has it or
    /// its name. That player becomes the current one.
    pub fn log_in(&self, account: Account, attach: bool) {
        self.edit(|settings| {
            let holds_it =
                |player: &Player| player.account.as_ref().is_some_and(|held| held.id == account.id);
            let holder = settings.players().find(|player| holds_it(player)).map(|player| player.id);
            let current = settings.current.filter(|_| attach);
            let id = current.or(holder).or_else(|| settings.named(&account.name));
            let id = id.unwrap_or_else(|| settings.add(account.name.clone()));
            if let Some(holder) = holder.and_then(|holder| settings.player_mut(holder)) {
                holder.account = None;
            }
            settings.current = Some(id);
            let player = settings.player_mut(id)?;
            if attach {
                player.name = account.name.clone();
            }
            player.account.replace(account)
        });
    }

    pub fn log_out(&self, id: Uuid) {
        self.edit(|settings| settings.player_mut(id).and_then(|player| player.account.take()));
    }

    pub fn remove(&self, name: &Name) -> Result<Uuid, Error> {
        self.edit(|settings| {
            let id = settings.named(name).ok_or(Error::Gone)?;
            let removed = settings.players.extract_if(.., |listed| listed.player.id == id);
            settings.leaving.extend(removed.map(|listed| listed.player));
            if settings.current == Some(id) {
                settings.current = settings.players.first().map(|listed| listed.player.id);
            }
            Ok(id)
        })
    }

    /// Those whose removal is safe on disk.
    pub(super) fn leaving(&self) -> Vec<Player> {
        if self.is_saved() { self.read(|settings| settings.leaving.clone()) } else { Vec::new() }
    }

    pub(super) fn has_left(&self, id: Uuid) {
        self.edit(|settings| settings.leaving.retain(|player| player.id != id));
    }

    /// Counts an attempt at a daily board. Returns whether it is the first of the player, their
    /// name and their account.
    pub fn attempt_daily(&self, player: &Player, board: &str) -> bool {
        self.edit(|settings| {
            let account = player.account.as_ref().map(|account| account.id);
            let mut earlier = settings.attempts.iter().filter(|attempt| attempt.board == board);
            let first = !earlier.any(|attempt| {
                attempt.player == player.id
                    || attempt.name.same_as(&player.name)
                    || (account.is_some() && attempt.account == account)
            });
            if first {
                let attempt = Attempt {
                    board: board.to_owned(),
                    player: player.id,
                    name: player.name.clone(),
                    account,
                };
                settings.attempts.insert(0, attempt);
                settings.attempts.truncate(REMEMBERED_ATTEMPTS);
            }
            first
        })
    }
}
