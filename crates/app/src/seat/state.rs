//! All that a seat holds, and what happens to its runs as the player comes, starts and looks away.

use std::{sync::Arc, time::Instant};

use api::{
    DiskFault, Error, GameKind, Language, MOST_RUNS, Missing, Preferences, RankingKey, RunId, Spec,
    Tone, Worded,
};
use games::{AnyGame, Event, Rng, Run, Session};
use rand::SeedableRng;
use uuid::Uuid;

use super::{
    DeviceMaterials,
    attention::Attention,
    clock::{Clock, Gap},
    notices::Notices,
    occupant::Occupant,
    photo_area::PhotoArea,
};
use crate::{
    device::Device,
    library::{HeldPhoto, PictureGuard},
    run::{KeptRun, Player},
};

/// Of a guest, enough for every game over a few days.
const REMEMBERED_DAILIES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// The computer's own window, which its players take turns at.
    Window,
    Guest,
}

pub(crate) struct State {
    pub id: Uuid,
    pub role: Role,
    pub device: Arc<Device>,
    pub occupant: Option<Occupant>,
    /// Earlier occupants, until the disk has taken all that they did.
    pub unsaved: Vec<Occupant>,
    /// Rises whenever the occupant changes.
    pub sittings: u32,
    pub attention: Attention,
    pub photo_area: PhotoArea,
    /// The puzzles of a file or a text, to choose from.
    pub brought: Vec<Spec>,
    pub notices: Notices,
    /// The environment's, or that of a browser's page. It goes before every stored choice.
    pub language_for_now: Option<Language>,
    /// A guest's results go to a server only while the host says so.
    pub shares_results: bool,
    pub(super) views: u32,
    clock: Clock,
    pictures: PictureGuard,
}

impl State {
    pub(super) fn new(device: Arc<Device>, role: Role) -> Self {
        Self {
            id: Uuid::new_v4(),
            role,
            occupant: None,
            unsaved: Vec::new(),
            sittings: 0,
            attention: Attention::default(),
            photo_area: PhotoArea::default(),
            brought: Vec::new(),
            notices: Notices::default(),
            language_for_now: device.config.language,
            shares_results: role == Role::Window,
            views: 0,
            clock: Clock::default(),
            pictures: device.pictures.guard([]),
            device,
        }
    }

    pub fn occupant(&mut self) -> Result<&mut Occupant, Error> {
        self.occupant.as_mut().ok_or(Error::NoPlayer)
    }

    pub(super) fn occupants(&mut self) -> impl Iterator<Item = &mut Occupant> {
        self.occupant.iter_mut().chain(&mut self.unsaved)
    }

    /// Of one of the computer's own players. A guest has no photos here.
    pub fn player_id(&self) -> Option<Uuid> {
        self.occupant.as_ref().filter(|_| self.role == Role::Window).map(Occupant::id)
    }

    pub(super) fn is_young(&self) -> bool {
        self.role == Role::Window && self.device.players.is_current_young()
    }

    pub fn fault(&self) -> Option<DiskFault> {
        self.occupant.iter().chain(&self.unsaved).find_map(Occupant::fault)
    }

    /// All that a guest sees of the device is how their own result stands.
    pub(super) fn shows_the_device(&self) -> bool {
        self.role == Role::Window || self.open_run().is_some_and(|kept| !kept.results().is_empty())
    }

    /// The computer's, with the player's own zoom.
    pub fn preferences(&self) -> Preferences {
        let shared = match self.role {
            Role::Window => self.device.players.preferences(),
            Role::Guest => Preferences::default(),
        };
        let own = self.occupant.as_ref().and_then(|occupant| occupant.memory.get().zoom_percent);
        Preferences { zoom_percent: own.unwrap_or(shared.zoom_percent), ..shared }
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.device.config.system_language)
    }

    /// `None` while it follows the system's.
    pub fn chosen_language(&self) -> Option<Language> {
        self.language_for_now.or_else(|| self.kept_language())
    }

    /// The player's, or else the computer's.
    pub fn kept_language(&self) -> Option<Language> {
        let memory = self.occupant.as_ref().map(|occupant| occupant.memory.get());
        // A guest must not wait for the lock on the computer's settings.
        let takes_computers =
            self.role == Role::Window && !memory.is_some_and(|own| own.follows_the_system);
        memory
            .and_then(|own| own.language)
            .or_else(|| takes_computers.then(|| self.device.players.language())?)
    }

    /// The photo in the image area: the one just chosen, or else the one that the player played last.
    pub fn photo(&self) -> Option<HeldPhoto> {
        let last = || {
            let occupant = self.occupant.as_ref()?;
            self.device.photos.find(occupant.memory.get().last_photo.as_ref()?, occupant.id())
        };
        self.photo_area.chosen.clone().or_else(last).filter(|photo| !photo.is_withdrawn())
    }

    /// `device` is this seat's, so that the lock need not be held while they are used.
    pub fn materials<'a>(&self, device: &'a Device) -> DeviceMaterials<'a> {
        let photo = self.photo();
        DeviceMaterials {
            habits: self
                .occupant
                .as_ref()
                .map(|occupant| occupant.memory.get().habits.clone())
                .unwrap_or_default(),
            awaits_whole: photo.as_ref().is_some_and(HeldPhoto::is_preparing),
            photo: photo.map(|photo| device.photos.describe(&photo)).ok_or(Error::NoPicture),
            is_for_a_guest: self.role == Role::Guest,
            has_library: self.role == Role::Window,
            ..DeviceMaterials::new(device, self.language())
        }
    }

    pub fn open_run_of(&self, game: GameKind) -> Option<&KeptRun> {
        self.occupant.as_ref()?.shelf.open_run(game)
    }

    /// The run of the game on screen, which may be behind its start screen.
    pub fn open_run(&self) -> Option<&KeptRun> {
        self.open_run_of(self.attention.screen?)
    }

    /// The same, unless the start screen hides it.
    pub fn run_on_screen(&self) -> Option<&KeptRun> {
        self.open_run().filter(|_| !self.attention.choosing)
    }

    /// The unfinished run that is open, or else the latest on the shelf.
    pub fn latest_run(&self, game: GameKind) -> Option<RunId> {
        let open = self.open_run_of(game).filter(|kept| !kept.run().is_ended());
        Some(
            open.or_else(|| self.occupant.as_ref()?.shelf.unfinished(game).into_iter().next())?
                .id(),
        )
    }

    /// Seats a player, or tells the seat the new name or account of the one who sits there.
    pub fn sit(&mut self, player: Option<Player>) {
        if let (Some(occupant), Some(player)) = (&mut self.occupant, &player)
            && occupant.id() == player.id
        {
            return occupant.shelf.set_player(player.clone());
        }
        self.leave();
        self.sittings += 1;
        if let Some(before) = self.occupant.take() {
            self.unsaved.push(before);
            self.photo_area.choose(None);
        }
        self.attention.choosing = false;
        if let Some(player) = player.as_ref().filter(|_| self.role == Role::Window) {
            self.device.photos.claim(crate::library::Holder::Player(player.id));
        }
        self.occupant = player.map(|player| self.fetch(player));
        self.check_picture();
    }

    fn fetch(&mut self, player: Player) -> Occupant {
        let unsaved = self.unsaved.extract_if(.., |occupant| occupant.id() == player.id).next();
        let mut occupant = unsaved.unwrap_or_else(|| {
            let (folder, id) = (&self.device.config.folder, player.id);
            let (runs, memory) = match self.role {
                Role::Window => (folder.saves(), folder.memory(id)),
                Role::Guest => (folder.guests(), folder.guest_memory(id)),
            };
            let (occupant, warnings) = Occupant::load(&self.device, player.clone(), runs, memory);
            // They name the computer's files, so even a guest's go to the window.
            warnings.into_iter().for_each(|warning| self.device.news.warn(warning));
            occupant
        });
        occupant.shelf.set_player(player);
        occupant.reopen();
        occupant
    }

    fn apply_to_open_run(&mut self, event: Event) {
        if let (Some(id), Some(occupant)) = (self.open_run().map(KeptRun::id), &mut self.occupant) {
            occupant.shelf.apply(id, event);
        }
    }

    /// The player turns away from the game on screen.
    pub fn leave(&mut self) {
        self.apply_to_open_run(Event::Leave);
    }

    fn put_away(&mut self) {
        if let (Some(game), Some(occupant)) = (self.attention.screen, &mut self.occupant) {
            occupant.learn();
            occupant.shelf.put_away(game);
        }
    }

    pub fn open_start_screen(&mut self) {
        self.device.sheets.forget(self.id);
        self.attention.choosing = true;
        if self.open_run().is_some_and(|kept| kept.run().is_ended()) {
            self.put_away();
        }
        self.apply_to_open_run(Event::Wait);
    }

    /// A run whose picture has gone waits on the shelf for it to come back.
    pub fn check_picture(&mut self) {
        if self
            .open_run()
            .and_then(KeptRun::picture)
            .is_some_and(|picture| !self.device.pictures.has(picture))
        {
            self.put_away();
            self.notices.tell(Tone::Warning, Error::PictureMissing.message());
        }
    }

    /// Deals a run with a generator of its own.
    pub fn start(&mut self, spec: Spec) -> Result<(), Error> {
        if self.is_young() && !AnyGame::suits_the_young(&spec) {
            return Err(Error::NeedsAGrownUp);
        }
        self.occupant()?.learn();
        let (device, photo, mut rng) = (self.device.clone(), self.photo(), Rng::from_os_rng());
        let materials = self.materials(&device);
        let deal = AnyGame::deal(&spec, &materials, &mut rng)?;
        let (is_remembered, is_ranked) = (deal.is_remembered, deal.ranking.is_some());
        self.begin(Session::new(RunId(Uuid::new_v4()), deal), rng)?;
        if let Some(origin) = materials.took_questions.take().filter(|_| is_ranked) {
            // A full disk must not stop the game.
            origin.set.map(|set| device.sets.note_playing(&set, &origin.content));
        }
        let photo = photo.filter(|_| materials.took_photo.get());
        if let Some(photo) = &photo {
            if let Some(player) = self.player_id() {
                device.photos.keep(photo, player);
            }
            self.photo_area.chosen = None;
        }
        self.occupant()?.memory.edit(|memory| {
            memory.last_photo = photo.and_then(|photo| photo.id()).or(memory.last_photo.take());
            if is_remembered {
                memory.choices.note(spec);
            }
        });
        Ok(())
    }

    /// The run before it goes to the shelf. A daily or a sent puzzle that is under way is taken up,
    /// and not replaced.
    pub fn begin(&mut self, mut session: Session, rng: Rng) -> Result<(), Error> {
        let (device, role, game) = (self.device.clone(), self.role, session.game().kind());
        let is_young = self.is_young();
        let occupant = self.occupant()?;
        let key = session.ranking().map(|ranking| ranking.key.clone());
        let key =
            key.filter(|key| matches!(key, RankingKey::Daily { .. } | RankingKey::Sent { .. }));
        let is_same = |kept: &&KeptRun| {
            !kept.run().is_ended()
                && key.is_some()
                && kept.session().ranking().map(|ranking| &ranking.key) == key.as_ref()
        };
        if let Some(id) = occupant.shelf.runs().iter().find(is_same).map(KeptRun::id) {
            return self.take_up(id);
        }
        // A young player cannot be asked which run to drop, and so keeps them all.
        if occupant.shelf.unfinished(game).len() >= MOST_RUNS && !is_young {
            return Err(Error::ShelfFull);
        }
        if let Some(key) = key.filter(|key| key.day().is_some()) {
            let is_first = match role {
                Role::Window => device.players.attempt_daily(occupant.shelf.player(), &key),
                Role::Guest => occupant.memory.edit(|memory| {
                    let is_first = !memory.dailies.contains(&key);
                    memory.dailies.splice(..0, is_first.then_some(key));
                    memory.dailies.truncate(REMEMBERED_DAILIES);
                    is_first
                }),
            };
            if !is_first {
                session = session.repeated();
            }
        }
        occupant.learn();
        occupant.shelf.begin(Run::new(if is_young { session.eased() } else { session }, rng));
        self.show_open_run();
        Ok(())
    }

    pub fn take_up(&mut self, id: RunId) -> Result<(), Error> {
        let occupant = self.occupant.as_mut().ok_or(Error::NoPlayer)?;
        let kept = occupant.shelf.find(id).filter(|kept| kept.run().can_be_opened());
        let kept = kept.ok_or(Missing::Run)?;
        if kept.picture().is_some_and(|picture| !self.device.pictures.has(picture)) {
            return Err(Error::PictureMissing);
        }
        let game = kept.game();
        occupant.expire_dailies();
        occupant.learn();
        occupant.shelf.take_up(id, game);
        self.attention.summon(game);
        self.show_open_run();
        Ok(())
    }

    fn show_open_run(&mut self) {
        self.occupant.iter_mut().for_each(|occupant| occupant.sweep(&self.device));
        self.clock.restart();
        self.attention.choosing = false;
        self.photo_area.problem = None;
    }

    fn live_runs(&self) -> impl Iterator<Item = &KeptRun> {
        let open = self.occupant.iter().flat_map(|occupant| occupant.shelf.open_runs());
        open.filter(|kept| kept.run().is_live(self.attention.is_on(kept.game())))
    }

    pub(super) fn is_live(&self) -> bool {
        self.live_runs().next().is_some()
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let gap = self.clock.gap_until(now);
        let live: Vec<_> = self.live_runs().map(|kept| (kept.id(), kept.game())).collect();
        let Some(Occupant { shelf, .. }) = &mut self.occupant else { return };
        for (id, game) in live {
            match gap {
                Gap::Played(ms) => shelf.tick(id, ms, self.attention.is_on(game)),
                Gap::Absent => shelf.apply(id, Event::Wake),
                Gap::Stalled => {}
            }
        }
    }

    pub(super) fn report_to_device(&mut self) {
        let ledger = &self.device.ledger;
        for occupant in self.occupant.iter_mut().chain(&mut self.unsaved) {
            ledger.offer(occupant.shelf.take_earned(), self.shares_results);
        }
        self.unsaved.retain(|occupant| occupant.fault().is_some());
        let open = self.occupant.iter().flat_map(|occupant| occupant.shelf.open_runs());
        ledger.watch(self.id, open.filter_map(|kept| Some(kept.results().last()?.id)).collect());
        self.pictures
            .hold(self.occupant.iter().chain(&self.unsaved).flat_map(Occupant::pictures).cloned());
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.device.sheets.forget(self.id);
        self.device.ledger.unwatch(self.id);
    }
}
