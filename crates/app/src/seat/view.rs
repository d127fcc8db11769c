//! All that a seat's screen shows. A guest's has nothing of the computer's players or its server.

use api::{
    AppView, Error, GameKind, GameView, MOST_RUNS, Order, Outcome, PhotoDraft, PlayerView,
    ShelfEntry, Tone, Worded, message, sudoku::Collection,
};

use super::{Role, Seat, State, occupant::Occupant};
use crate::run::KeptRun;

impl Seat {
    pub fn view(&self) -> AppView {
        let mut state = self.state();
        let mut view = AppView::default();
        let mut fault = state.occupant.iter().chain(&state.unsaved).find_map(Occupant::fault);
        if self.0.role == Role::Window {
            fault = fault.or(self.device().players.fault()).or(self.device().pictures.fault());
            view = self.device_view();
        }
        let mut view = self.seat_view(&state, view);
        view.save_trouble = fault.map(|fault| message!(trouble_saving, cause = fault.message()));
        view.save_problem = fault.map(|fault| fault.to_string());
        if self.0.role == Role::Window {
            for warning in self.device().bulletin.take_warnings() {
                state.notices.tell(Tone::Warning, warning);
            }
        }
        // Each drop of a jigsaw is answered with a view, and its table shows none of these.
        if view.screen == Some(GameKind::Jigsaw) && !view.choosing {
            view.draft = PhotoDraft::default();
            view.album.clear();
            if let Some(player) = &mut view.player {
                player.recent.clear();
            }
        }
        state.views += 1;
        AppView {
            number: state.views,
            told: state.notices.told(),
            notices: state.notices.in_english(),
            ..view
        }
    }

    fn device_view(&self) -> AppView {
        let device = self.device();
        let status = device.ledger.status();
        AppView {
            has_repository: !device.config.repository.is_empty(),
            preferences: device.players.preferences(),
            players: device.players.all().into_iter().map(|player| player.name).collect(),
            server: device.link.view(),
            sync: status.sync,
            rankings: status.revision,
            album: device.players.album().into_iter().map(|photo| photo.picture).collect(),
            young: device.players.young(),
            room: *device.bulletin.room.borrow(),
            feedback: status.feedback,
            results_trouble: status
                .problem
                .as_ref()
                .map(|error| message!(trouble_recording, cause = error.message())),
            results_problem: status.problem.map(|error| match error {
                Error::Storage(cause) => cause.to_string(),
                other => other.to_string(),
            }),
            ..AppView::default()
        }
    }

    fn seat_view(&self, state: &State, mut view: AppView) -> AppView {
        let State { occupant, attention, drafts, .. } = state;
        let device = self.device();
        let zoom = occupant.as_ref().and_then(|occupant| occupant.memory.get().zoom_percent);
        view.preferences.zoom_percent = zoom.unwrap_or(view.preferences.zoom_percent);
        let language = self.language_at(state);
        let choosing = attention.choosing || state.table().is_none();
        let unfinished = occupant.as_ref().zip(attention.screen);
        let unfinished =
            unfinished.map(|(occupant, game)| occupant.shelf.unfinished(game)).unwrap_or_default();
        let listed = unfinished.iter().filter(|_| choosing);
        AppView {
            epoch: device.epoch,
            language,
            follows_system_language: self.chosen_language(state).is_none(),
            built_in_is_english: quiz::built_in_translation(language).is_none()
                && language.folder() != "en",
            picture_origin: crate::platform::picture_origin(std::env::consts::OS).to_owned(),
            player: occupant.as_ref().map(|occupant| self.player_view(occupant)),
            in_progress: GameKind::ALL
                .into_iter()
                .filter(|&game| state.latest_run(game).is_some())
                .collect(),
            screen: attention.screen,
            summons: attention.summons,
            game: state.table().map(|kept| self.game_view(kept)),
            choosing,
            shelf: listed.map(|kept| self.shelf_entry(kept)).collect(),
            shelf_is_full: unfinished.len() >= MOST_RUNS,
            sent_puzzle_waits: drafts.sent.is_some(),
            file_waits: drafts.files.is_some(),
            draft: PhotoDraft {
                awaits_whole: state
                    .photo()
                    .is_some_and(|photo| drafts.awaited_whole == Some(photo.picture)),
                photo: state.photo(),
                just_chosen: drafts.photo.photo.is_some(),
                ..drafts.photo.clone()
            },
            library: device.bulletin.library(),
            download: drafts.download,
            sudoku_file: (!drafts.sudokus.is_empty())
                .then_some(Collection { count: drafts.sudokus.len() }),
            quiz_import: drafts.import.clone(),
            unreached_server: drafts.unreached_server.as_ref().map(records::Address::public_url),
            ..view
        }
    }

    fn player_view(&self, occupant: &Occupant) -> PlayerView {
        let (player, memory) = (occupant.shelf.player(), occupant.memory.get());
        let account = player.account.as_ref();
        let has_ended = account.is_some_and(|account| self.device().ledger.has_ended(account.id));
        let name = account.map(|account| account.name.clone());
        PlayerView {
            name: player.name.clone(),
            account: name.clone().filter(|_| !has_ended),
            ended_login: name.filter(|_| has_ended),
            account_is_local: account.is_some_and(|account| !account.on_server),
            recent: memory.recent.iter().map(|photo| photo.picture.clone()).collect(),
            puzzle_level: memory.puzzle_level,
            puzzle_options: memory.puzzle_options,
            quiz_mode: memory.quiz_mode,
            quiz_set: memory.quiz_set.clone(),
            lesson_options: memory.lesson_options,
            fragments_grid: memory.fragments_grid,
            jigsaw_options: memory.jigsaw_options,
        }
    }

    fn game_view(&self, kept: &KeptRun) -> GameView {
        let outcome = kept.results().last().map(|result| {
            let (delivery, is_best) = self.device().ledger.standing(result.id);
            let adds_up = result.board.order == Order::TotalPoints;
            let whole_game =
                || kept.results().iter().fold(0, |sum: u32, part| sum.saturating_add(part.value));
            Outcome {
                id: result.id.to_string(),
                board: result.board.clone(),
                value: if adds_up { whole_game() } else { result.value },
                delivery,
                personal_best: is_best && !adds_up,
            }
        });
        GameView { outcome, ..kept.run().session().view() }
    }

    pub(super) fn shelf_entry(&self, kept: &KeptRun) -> ShelfEntry {
        let session = kept.run().session();
        ShelfEntry {
            run: kept.id().to_string(),
            summary: session.game().summary(),
            picture: kept
                .picture()
                .filter(|picture| self.device().pictures.is_there(picture))
                .cloned(),
            seconds: session.seconds(),
            aided: session.is_aided(),
            played_at: kept.played_at(),
        }
    }
}
