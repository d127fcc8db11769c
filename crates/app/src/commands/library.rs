//! The screen of photos, and many photos on their way to it.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use api::{Arrivals, Error, MOST_PHOTOS, PhotoError, PhotoId, PhotoLibrary, commands::*, gallery};
use rand::seq::IndexedRandom;
use walkdir::WalkDir;

use super::photos::PhotoDesk;
use crate::{
    blocking,
    device::Device,
    library::{Holder, Removed},
    lock,
    seat::Seat,
};

/// One more than two cores, as each waits for the disk now and then. More would take more memory.
const WORKERS: usize = 3;
/// With no GPU, each new frame costs as much as reading two photos, and a new list more.
const COUNT_EVERY: Duration = Duration::from_secs(1);
const LIST_EVERY: Duration = Duration::from_secs(3);
const MOST_NAMED: usize = 100;
/// Enough of a file to tell its format.
const HEAD: u64 = 512;
/// What cameras and systems leave beside photos.
const SIDECARS: [&str; 7] = ["aae", "xmp", "db", "ini", "json", "thm", "lrv"];

#[derive(Clone)]
pub(crate) struct Library {
    device: Arc<Device>,
    seat: Seat,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    is_open: bool,
    /// The last is next.
    queue: Vec<(PathBuf, Holder)>,
    /// How many have left the queue, and are being read.
    under_way: usize,
    /// With whose they are.
    arrivals: Option<(Holder, Arrivals)>,
    removed: Option<Removed>,
    counted_at: Option<Instant>,
    listed_at: Option<Instant>,
}

impl Library {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self { device: device.clone(), seat: seat.clone(), state: Arc::default() }
    }

    fn holder(&self) -> Holder {
        self.seat.state().player_id().into()
    }

    pub fn is_open(&self) -> bool {
        lock(&self.state).is_open
    }

    /// Another player is not told the names of these files.
    pub fn arrivals(&self, holder: Holder) -> Option<Arrivals> {
        lock(&self.state)
            .arrivals
            .clone()
            .filter(|(owner, _)| [holder, Holder::Nobody].contains(owner))
            .map(|(_, arrivals)| arrivals)
    }

    /// Files and folders. Those that come while others are on their way join them.
    pub(super) async fn add(&self, paths: Vec<PathBuf>) -> Result<(), Error> {
        let (library, holder) = (self.clone(), self.holder());
        blocking(move || {
            let files: Vec<_> =
                paths.iter().flat_map(|path| files_in(path)).take(2 * MOST_PHOTOS).collect();
            let is_busy = {
                let State { queue, arrivals, .. } = &mut *lock(&library.state);
                let is_busy = arrivals.take_if(|(_, arrivals)| arrivals.is_over).is_none()
                    && arrivals.is_some();
                arrivals.get_or_insert((holder, Arrivals::default())).1.total += files.len();
                // The library lists the latest first, so the first by name arrives last.
                queue.extend(files.into_iter().map(|file| (file, holder)));
                is_busy
            };
            library.seat.show();
            if !is_busy {
                thread::scope(|scope| {
                    (0..WORKERS).for_each(|_| drop(scope.spawn(|| while library.take_next() {})))
                });
            }
            Ok(())
        })
        .await
    }

    /// Returns whether there was one.
    fn take_next(&self) -> bool {
        let next = {
            let State { queue, under_way, arrivals, .. } = &mut *lock(&self.state);
            let next = queue.pop();
            *under_way += usize::from(next.is_some());
            arrivals.iter_mut().for_each(|(_, arrivals)| arrivals.is_over = *under_way == 0);
            next
        };
        let Some((file, holder)) = next else {
            self.device.news.library_changed();
            self.seat.show();
            return false;
        };
        let outcome =
            self.bring(&file, if holder == Holder::Nobody { self.holder() } else { holder });
        self.count(&file, outcome);
        if is_due(&mut lock(&self.state).counted_at, COUNT_EVERY) {
            if is_due(&mut lock(&self.state).listed_at, LIST_EVERY) {
                self.device.news.library_changed();
            }
            self.seat.show();
        }
        true
    }

    fn count(&self, file: &Path, outcome: Result<bool, PhotoError>) {
        let State { queue, under_way, arrivals, .. } = &mut *lock(&self.state);
        *under_way -= 1;
        let Some((_, arrivals)) = arrivals else { return };
        match outcome {
            Ok(true) => arrivals.added += 1,
            Ok(false) => arrivals.repeats += 1,
            Err(problem) => {
                // The rest would fare no better.
                arrivals.unread += 1 + if matches!(problem, PhotoError::NoRoom(_)) {
                    std::mem::take(queue).len()
                } else {
                    0
                };
                let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
                arrivals
                    .problems
                    .extend((arrivals.problems.len() < MOST_NAMED).then_some((name, problem)));
            }
        }
    }

    /// Returns whether it is new to `holder`.
    fn bring(&self, file: &Path, holder: Holder) -> Result<bool, PhotoError> {
        static TURN: Mutex<()> = Mutex::new(());
        let mut head = Vec::new();
        // A video is refused without being read.
        let is_other = file.is_file()
            && File::open(file).and_then(|file| file.take(HEAD).read_to_end(&mut head)).is_ok()
            && !picture::is_picture(&head);
        let bytes = if is_other { head } else { picture::read(file)? };
        let (id, photos) = (PhotoId::of(&bytes), &self.device.photos);
        if photos.is_owned(&id, holder) {
            return Ok(false);
        }
        let (glimpse, _turn) = (picture::glimpse(&bytes)?, lock(&TURN));
        let is_new = !photos.is_owned(&id, holder) && !photos.has_look_alike(&glimpse, holder);
        if is_new { photos.add(id, &bytes, glimpse, holder).map(|()| true) } else { Ok(false) }
    }

    pub async fn list_photos(&self, _: ListPhotos) -> Result<PhotoLibrary, Error> {
        let (device, holder) = (self.device.clone(), self.holder());
        let removed = lock(&self.state)
            .removed
            .as_ref()
            .filter(|removed| removed.holder == holder)
            .map_or(0, Removed::count);
        blocking(move || {
            Ok(PhotoLibrary {
                photos: device.photos.list(holder),
                megabytes: device.photos.bytes_on_disk().div_ceil(1 << 20),
                removed,
            })
        })
        .await
    }

    pub async fn attend_photos(&self, AttendPhotos { open }: AttendPhotos) -> Result<(), Error> {
        {
            let state = &mut *lock(&self.state);
            state.is_open = open;
            state.removed.take_if(|_| !open);
            state.arrivals.take_if(|(_, arrivals)| !open && arrivals.is_over);
        }
        self.changed().await
    }

    pub async fn share_photos(
        &self,
        SharePhotos { pictures, sharing }: SharePhotos,
    ) -> Result<(), Error> {
        let (device, holder) = (self.device.clone(), self.holder());
        blocking(move || {
            device.photos.share(&pictures, holder, sharing);
            Ok(())
        })
        .await?;
        self.changed().await
    }

    pub async fn remove_photos(
        &self,
        RemovePhotos { pictures }: RemovePhotos,
    ) -> Result<(), Error> {
        let (device, holder) = (self.device.clone(), self.holder());
        self.seat.state().photo_area.chosen.take_if(|photo| pictures.contains(photo.picture()));
        let removed = blocking(move || Ok(device.photos.remove(&pictures, holder))).await?;
        // A second click finds nothing, and must not spoil the first one's Undo.
        if removed.count() > 0 {
            lock(&self.state).removed = Some(removed);
        }
        self.changed().await
    }

    pub async fn restore_photos(&self, _: RestorePhotos) -> Result<(), Error> {
        let holder = self.holder();
        let removed = lock(&self.state).removed.take_if(|removed| removed.holder == holder);
        blocking(move || {
            removed.into_iter().for_each(Removed::restore);
            Ok(())
        })
        .await?;
        self.changed().await
    }

    pub async fn surprise_me(&self, _: SurpriseMe) -> Result<(), Error> {
        let shown = self.seat.state().photo().map(|photo| photo.picture().clone());
        let built_in = || {
            let others: Vec<_> = gallery::PICTURES
                .iter()
                .map(gallery::Picture::id)
                .filter(|id| Some(id) != shown.as_ref())
                .collect();
            others.choose(&mut rand::rng()).cloned()
        };
        let picture = self
            .device
            .photos
            .surprise(self.holder(), shown.as_ref())
            .or_else(built_in)
            .ok_or(Error::NoPicture)?;
        PhotoDesk { device: self.device.clone(), seat: self.seat.clone() }.choose(&picture).await
    }

    pub async fn cancel_arrivals(&self, _: CancelArrivals) -> Result<(), Error> {
        let State { queue, arrivals, .. } = &mut *lock(&self.state);
        let left = std::mem::take(queue).len();
        arrivals.iter_mut().for_each(|(_, arrivals)| arrivals.total -= left);
        Ok(())
    }

    async fn changed(&self) -> Result<(), Error> {
        self.seat.state().photo_area.chosen.take_if(|photo| photo.is_withdrawn());
        self.device.news.library_changed();
        self.device.clear_away().await;
        Ok(())
    }
}

fn is_due(last: &mut Option<Instant>, gap: Duration) -> bool {
    let is_due = last.is_none_or(|last| last.elapsed() >= gap);
    if is_due {
        *last = Some(Instant::now());
    }
    is_due
}

/// Itself, or all that a folder holds, in the order of their names.
fn files_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .take(10 * MOST_PHOTOS);
    // A folder that cannot be opened is listed among what could not be read.
    let paths = entries.filter_map(|entry| {
        entry.map_or_else(
            |error| error.path().map(Path::to_owned),
            |entry| Some(entry.into_path()).filter(|path| !path.is_dir()),
        )
    });
    paths
        .filter(|path| {
            !path.extension().is_some_and(|ending| {
                SIDECARS.iter().any(|sidecar| ending.eq_ignore_ascii_case(sidecar))
            })
        })
        .collect()
}
