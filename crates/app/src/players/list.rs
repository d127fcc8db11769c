//! `settings.json`: the people who play on this computer, and the preferences they share.

use std::sync::{Arc, Mutex};

use api::{
    Avatar, DiskFault, Error, GameKind, Language, Missing, Name, Preferences, RankingKey, message,
};
use records::Account;
use serde::{Deserialize, Serialize};
use store::{DataFolder, Kept, Staging, documents::Document};
use uuid::Uuid;

use crate::{lock, news::News, run::Player};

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
    leaving: Vec<Player>,

    /// Chosen before anybody had a name. It serves those who have chosen none.
    language: Option<Language>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Listed {
    #[serde(flatten)]
    player: Player,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    avatar: Option<Avatar>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    #[serde(rename = "board")]
    ranking: RankingKey,
    player: Uuid,
    name: Name,

    account: Option<Uuid>,
}

impl Document for Settings {
    const VERSION: u64 = 3;

    fn is_sound(&self) -> bool {
        Preferences::ZOOMS.contains(&self.preferences.zoom_percent)
    }
}

impl Settings {
    fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(|listed| &listed.player)
    }

    /// A file may hold two spellings of one name, so the exact one goes first.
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
        self.players.push(Listed { player, avatar: None });
        id
    }

    fn check_free(&self, name: &Name, except: Option<Uuid>) -> Result<(), Error> {
        let is_taken =
            self.players().any(|player| Some(player.id) != except && player.name.same_as(name));
        if is_taken { Err(Error::PlayerExists) } else { Ok(()) }
    }
}

/// Only the window's seat uses it, so its lock may be held while the file is written.
pub(crate) struct PlayerList(Mutex<Kept<Settings>>);

impl PlayerList {
    pub fn load(folder: &DataFolder, staging: Arc<Staging>, news: &News) -> Self {
        let (kept, warning) =
            Kept::load(folder.settings(), message!(file_settings), Settings::default());
        if let Some(warning) = warning {
            news.warn(warning);
        }
        Self(Mutex::new(kept.through(staging)))
    }

    fn read<T>(&self, read: impl FnOnce(&Settings) -> T) -> T {
        read(lock(&self.0).get())
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Settings) -> T) -> T {
        lock(&self.0).edit(change)
    }

    pub fn fault(&self) -> Option<DiskFault> {
        lock(&self.0).fault()
    }

    pub fn retry(&self) {
        lock(&self.0).retry();
    }

    /// Whether the file is known, and says what this does.
    pub fn is_saved(&self) -> bool {
        lock(&self.0).is_saved()
    }

    pub fn all(&self) -> Vec<Player> {
        self.read(|settings| settings.players().cloned().collect())
    }

    pub fn current(&self) -> Option<Player> {
        self.read(|settings| {
            settings.players().find(|player| Some(player.id) == settings.current).cloned()
        })
    }

    pub fn is_current_young(&self) -> bool {
        self.read(|settings| {
            settings
                .players
                .iter()
                .any(|listed| Some(listed.player.id) == settings.current && listed.avatar.is_some())
        })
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

    pub fn young(&self) -> Vec<(Name, Avatar)> {
        let young = |listed: &Listed| Some((listed.player.name.clone(), listed.avatar?));
        self.read(|settings| settings.players.iter().filter_map(young).collect())
    }

    pub fn set_avatar(&self, name: &Name, avatar: Option<Avatar>) -> Result<(), Error> {
        self.edit(|settings| {
            let id = settings.named(name);
            let listed = settings.players.iter_mut().find(|listed| Some(listed.player.id) == id);
            listed.ok_or(Missing::Player)?.avatar = avatar;
            Ok(())
        })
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
            let id = settings.named(from).ok_or(Missing::Player)?;
            settings.check_free(&to, Some(id))?;
            settings.player_mut(id).ok_or(Missing::Player)?.name = to;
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
            let id = settings.named(name).ok_or(Missing::Player)?;
            let removed = settings.players.extract_if(.., |listed| listed.player.id == id);
            settings.leaving.extend(removed.map(|listed| listed.player));
            if settings.current == Some(id) {
                settings.current = settings.players.first().map(|listed| listed.player.id);
            }
            Ok(id)
        })
    }

    /// Those whose removal is safe on disk.
    pub fn leaving(&self) -> Vec<Player> {
        if self.is_saved() { self.read(|settings| settings.leaving.clone()) } else { Vec::new() }
    }

    pub fn has_left(&self, id: Uuid) {
        self.edit(|settings| settings.leaving.retain(|player| player.id != id));
    }

    /// Counts an attempt at a daily puzzle. Returns whether it is the first of the player, their
    /// name and their account.
    pub fn attempt_daily(&self, player: &Player, ranking: &RankingKey) -> bool {
        self.edit(|settings| {
            let account = player.account.as_ref().map(|account| account.id);
            let mut earlier =
                settings.attempts.iter().filter(|attempt| attempt.ranking == *ranking);
            let first = !earlier.any(|attempt| {
                attempt.player == player.id
                    || attempt.name.same_as(&player.name)
                    || (account.is_some() && attempt.account == account)
            });
            if first {
                let attempt = Attempt {
                    ranking: ranking.clone(),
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
