//! The owners that answer commands. Each has the state that only its commands need.

mod accounts;
mod classes;
mod directing;
mod editor;
mod exports;
mod file_kinds;
mod files;
mod hosting;
mod import;
mod left_room;
mod library;
mod opening;
mod packs;
mod pages;
mod participant;
mod passing;
mod photos;
mod players;
mod playing;
mod preparing;
mod rankings;
mod reports;
mod server;
mod sharable;
mod system;

use std::sync::{Arc, atomic::Ordering};

use api::{AppView, Audience, Quitting, WindowView, Worded, message};
pub use file_kinds::read_up_to;
use games::Viewer;
pub(crate) use hosting::Hosting;
pub use hosting::Links;
pub use import::QuizFile;
pub(crate) use participant::Participant;
pub(crate) use playing::Playing;

use crate::{
    Desktop,
    device::Device,
    seat::{Seat, State},
};

/// The owner of each group of [`api::commands`].
pub(crate) mod owner {
    pub(crate) use super::{
        Hosting as HostCommand, Participant as ActCommand, Playing as PageCommand,
        Playing as GameCommand, Playing as SoloCommand, accounts::Accounts as AccountCommand,
        classes::ClassDesk as ClassCommand, editor::Editor as EditorCommand,
        exports::Exporter as ExportCommand, files::Files as FileCommand,
        import::Importer as ImportCommand, library::Library as LibraryCommand,
        packs::PackShop as PackCommand, photos::PhotoDesk as PhotoCommand,
        players::Players as PlayerCommand, rankings::RankingDesk as RankingCommand,
        reports::ReportDesk as ReportCommand, server::ServerSetup as ServerCommand,
        system::System as DesktopCommand,
    };
}

/// Those of the computer's own window.
pub(crate) struct Owners {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub accounts: accounts::Accounts,
    pub classes: classes::ClassDesk,
    pub editor: editor::Editor,
    pub exporter: exports::Exporter,
    pub files: files::Files,
    pub hosting: Hosting,
    pub importer: import::Importer,
    pub library: library::Library,
    pub packs: packs::PackShop,
    pub photos: photos::PhotoDesk,
    pub players: players::Players,
    pub playing: Playing,
    pub rankings: rankings::RankingDesk,
    pub reports: reports::ReportDesk,
    pub server: server::ServerSetup,
    pub system: system::System,
    passing: passing::Passing,
}

impl Owners {
    pub fn new(
        device: Arc<Device>,
        seat: Seat,
        desktop: Arc<dyn Desktop>,
        listen: hosting::Listen,
    ) -> Self {
        let (importer, library) =
            (import::Importer::new(&device, &seat), library::Library::new(&device, &seat));
        let (packs, server) =
            (packs::PackShop::new(&device, &seat), server::ServerSetup::new(&device, &seat));
        let (editor, passing) =
            (editor::Editor::new(&device, &seat, &importer), passing::Passing::new(&device, &seat));
        let photos = photos::PhotoDesk { device: device.clone(), seat: seat.clone() };
        let players = players::Players {
            device: device.clone(),
            seat: seat.clone(),
            desktop: desktop.clone(),
            passing: passing.clone(),
        };
        let (rankings, playing) =
            (rankings::RankingDesk { device: device.clone() }, Playing { seat: seat.clone() });
        let hosting = Hosting::new(&device, &seat, listen);
        let classes = classes::ClassDesk::new(&device, &seat, &hosting);
        let reports = reports::ReportDesk {
            device: device.clone(),
            seat: seat.clone(),
            hosting: hosting.clone(),
        };
        let pages = pages::Pages {
            device: device.clone(),
            seat: seat.clone(),
            desktop: desktop.clone(),
            importer: importer.clone(),
            passing: passing.clone(),
        };
        let exporter = exports::Exporter {
            seat: seat.clone(),
            desktop: desktop.clone(),
            classes: classes.clone(),
            editor: editor.clone(),
            pages: pages.clone(),
            passing: passing.clone(),
            rankings: rankings.clone(),
            reports: reports.clone(),
        };
        let opener = opening::Opener {
            device: device.clone(),
            seat: seat.clone(),
            editor: editor.clone(),
            classes: classes.clone(),
            importer: importer.clone(),
            library: library.clone(),
            packs: packs.clone(),
            pages,
            passing: passing.clone(),
            photos: photos.clone(),
            server: server.clone(),
            waiting: Arc::default(),
            last_failure: Arc::default(),
        };
        let files = files::Files {
            device: device.clone(),
            seat: seat.clone(),
            desktop: desktop.clone(),
            editor: editor.clone(),
            classes: classes.clone(),
            importer: importer.clone(),
            library: library.clone(),
            opener,
        };
        let accounts = accounts::Accounts { device: device.clone(), players: players.clone() };
        let system = system::System {
            device: device.clone(),
            seat: seat.clone(),
            desktop: desktop.clone(),
            is_quitting: Arc::default(),
        };
        Self {
            device,
            seat,
            desktop,
            accounts,
            classes,
            editor,
            exporter,
            files,
            hosting,
            importer,
            library,
            packs,
            photos,
            players,
            playing,
            rankings,
            reports,
            server,
            system,
            passing,
        }
    }

    pub fn window_view(&self) -> AppView {
        let is_quitting = self.system.is_quitting.load(Ordering::Relaxed);
        let quitting = is_quitting.then(|| self.cost_of_quitting()).flatten();
        self.with_rooms_game(self.seat.view(Viewer::Owner, |state| {
            Audience::Window(Box::new(WindowView { quitting, ..self.window_part(state) }))
        }))
    }

    /// A host who is at no game of their own is at their room's.
    pub fn with_rooms_game(&self, view: AppView) -> AppView {
        let host = self.hosting.player().filter(|_| view.screen.is_none());
        view.showing(host.and_then(|host| host.game()))
    }

    /// The file behind a picture's path, for whoever sits at the computer.
    pub fn picture(&self, path: &str) -> Option<Vec<u8>> {
        self.seat.owners_picture(path).or_else(|| self.hosting.player()?.picture(path))
    }

    fn window_part(&self, state: &State) -> WindowView {
        let (device, status) = (&self.device, self.device.ledger.status());
        WindowView {
            follows_system_language: state.chosen_language().is_none(),
            has_repository: !device.config.repository.is_empty(),
            players: device.players.all().into_iter().map(|player| player.name).collect(),
            young: device.players.young(),
            file_waits: self.files.opener.is_waiting(),
            sent_puzzle_waits: self.passing.is_waiting(),
            download: self.packs.download(),
            quiz_import: self.importer.preview(),
            arrivals: self.library.arrivals(state.player_id().into()),
            server: device.link.view(),
            unreached_server: self.server.unreached(),
            sync: status.sync,
            rankings: status.revision,
            feedback: status.feedback,
            results_trouble: status
                .problem
                .map(|error| message!(trouble_recording, cause = error.message())),
            room: *device.news.room.borrow(),
            room_waits: self.hosting.is_waiting(),
            quitting: None,
            names_wait: self.classes.has_names(),
        }
    }

    /// What closing the window would cost, if anything.
    pub fn cost_of_quitting(&self) -> Option<Quitting> {
        let own = self.seat.state().fault().or_else(|| self.device.fault());
        let Quitting { has_guests, fault, reports } = self.hosting.at_stake();
        let fault = fault.or(own.map(|fault| fault.message()));
        (has_guests || fault.is_some()).then_some(Quitting { has_guests, fault, reports })
    }
}
