//! Opening the database, and the copy that stands in for a damaged one.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use api::{Error, message};
use migrations::{MigratorTrait, local::Migrator};
use sea_orm::{ConnectOptions, ConnectionTrait, Database, DbErr, sqlx::sqlite::SqliteJournalMode};
use store::documents::{aside_of, backup_of};

use super::{Local, code, code_of, fault, sql};

enum OpenError {
    Damaged,
    Newer,
    Other(DbErr),
}

impl From<DbErr> for OpenError {
    fn from(error: DbErr) -> Self {
        match code_of(&error) {
            Some(code::CORRUPT | code::NOT_A_DATABASE) => Self::Damaged,
            _ => Self::Other(error),
        }
    }
}

impl From<OpenError> for Error {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Damaged => Self::Storage(message!(cause_database_damaged)),
            OpenError::Newer => Self::Storage(message!(cause_database_newer)),
            OpenError::Other(error) => fault(error),
        }
    }
}

impl Local {
    /// Opens or creates the file. A damaged one is set aside first, and its new path returned.
    pub async fn open(path: &Path) -> Result<(Self, Option<PathBuf>), Error> {
        let mut aside = None;
        if path.exists() || !backup_of(path).exists() {
            match Self::open_sound(path).await {
                Err(OpenError::Damaged) => aside = Some(set_aside(path)?),
                opened => return Ok((opened?, None)),
            }
        }
        // Moved, not copied, so that a full disk cannot leave half of it.
        if store::replace(&backup_of(path), path).is_ok() {
            match Self::open_sound(path).await {
                Err(OpenError::Damaged) => fs::remove_file(path)?,
                opened => return Ok((Self { restored: true, ..opened? }, aside)),
            }
        }
        Ok((Self::open_sound(path).await?, aside))
    }

    /// Whether the file was damaged or missing, and its last copy took its place.
    pub fn is_restored(&self) -> bool {
        self.restored
    }

    /// Whether the last copy lacks a secret without which a guest's results could not follow them.
    pub fn has_new_secret(&self) -> bool {
        self.has_new_secret.load(Ordering::Relaxed)
    }

    /// Copies the database, unless its last copy is younger than `age`.
    pub async fn back_up(&self, age: Duration) -> Result<(), Error> {
        let backup = backup_of(&self.path);
        let last = fs::metadata(&backup).and_then(|metadata| metadata.modified());
        if last.is_ok_and(|last| last.elapsed().is_ok_and(|elapsed| elapsed < age)) {
            return Ok(());
        }
        let had_new_secret = self.has_new_secret.swap(false, Ordering::Relaxed);
        let unfinished = backup.with_added_extension("tmp");
        fs::remove_file(&unfinished).ok();
        let copy = sql("VACUUM INTO ?", [unfinished.to_string_lossy().as_ref().into()]);
        let copied = self.db.execute_raw(copy).await.map_err(fault).and_then(|_| {
            store::flush(&fs::File::options().write(true).open(&unfinished)?)?;
            Ok(store::replace(&unfinished, &backup)?)
        });
        if copied.is_err() {
            fs::remove_file(&unfinished).ok();
            self.has_new_secret.fetch_or(had_new_secret, Ordering::Relaxed);
        }
        copied
    }

    pub async fn close(&self) {
        if let Err(error) = self.db.close_by_ref().await {
            log::warn!("closing the results database: {error}");
        }
    }

    async fn open_sound(path: &Path) -> Result<Self, OpenError> {
        // On Windows a folder has no length either.
        let is_empty = || fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0);
        // SQLite would take an emptied file for a new database.
        if is_empty() {
            return Err(OpenError::Damaged);
        }
        let opened = Self::connect(path).await;
        if opened.is_err() && is_empty() {
            // This attempt made it, on a full disk, and the next must not take it for damage.
            fs::remove_file(path).ok();
        }
        opened
    }

    async fn connect(path: &Path) -> Result<Self, OpenError> {
        let file = path.to_owned();
        // The path does not go into the URL, where it would be percent-decoded.
        let mut options = ConnectOptions::new("sqlite://unused");
        options.sqlx_logging(false).map_sqlx_sqlite_opts(move |options| {
            options.filename(&file).create_if_missing(true).journal_mode(SqliteJournalMode::Wal)
        });
        let db = Database::connect(options).await?;
        let local =
            Self { db, path: path.to_owned(), restored: false, has_new_secret: Arc::default() };
        let checked = local.check_and_migrate().await;
        if checked.is_err() {
            // Windows cannot rename a file that is open.
            local.close().await;
        }
        checked.map(|()| local)
    }

    async fn check_and_migrate(&self) -> Result<(), OpenError> {
        let verdict = self.db.query_one_raw(sql("PRAGMA quick_check(1)", [])).await?;
        if verdict.and_then(|row| row.try_get_by_index::<String>(0).ok()).as_deref() != Some("ok") {
            return Err(OpenError::Damaged);
        }
        let known = Migrator::migrations();
        let applied = Migrator::get_migration_models(&self.db).await?;
        if applied.iter().any(|applied| known.iter().all(|known| known.name() != applied.version)) {
            return Err(OpenError::Newer);
        }
        Ok(Migrator::up(&self.db, None).await?)
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = aside_of(path);
    let with_suffix = |path: &Path, suffix: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        PathBuf::from(name)
    };
    for suffix in ["-wal", "-shm", ""] {
        if with_suffix(path, suffix).exists() {
            store::replace(&with_suffix(path, suffix), &with_suffix(&aside, suffix))?;
        }
    }
    Ok(aside)
}
