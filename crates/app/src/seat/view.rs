//! What any seat's screen shows.

use api::{
    AppView, Audience, GameKind, GameView, MOST_RUNS, Order, Outcome, PhotoDraft, PlayerView,
    ShelfEntry, Tone, Worded, message,
};
use games::Viewer;

use super::{Role, State, occupant::Occupant};
use crate::{
    device::Device,
    library::{HeldPhoto, Holder},
    run::KeptRun,
};

/// How many photos a start screen offers of the player's, and of the family's.
const MOST_RECENT: usize = 8;
const MOST_FOR_THE_YOUNG: usize = 100;

pub(super) fn next(state: &mut State, viewer: Viewer, audience: Audience) -> AppView {
    let device = state.device.clone();
    let mut fault = state.fault();
    if state.role == Role::Window {
        fault = fault.or_else(|| device.fault());
        device
            .news
            .take_warnings()
            .into_iter()
            .for_each(|warning| state.notices.tell(Tone::Warning, warning));
    }
    state.views += 1;
    let State { occupant, attention, .. } = &*state;
    let (language, choosing) = (state.language(), state.run_on_screen().is_none());
    let unfinished = occupant
        .as_ref()
        .zip(attention.screen)
        .map(|(occupant, game)| occupant.shelf.unfinished(game))
        .unwrap_or_default();
    AppView {
        is_dealt_by_room: false,
        epoch: device.epoch,
        number: state.views,
        language,
        built_in_is_english: quiz::built_in_translation(language).is_none()
            && language.folder() != "en",
        picture_origin: crate::platform::picture_origin(std::env::consts::OS).to_owned(),
        preferences: state.preferences(),
        player: occupant.as_ref().map(|occupant| player_view(&device, occupant)),
        in_progress: GameKind::ALL
            .into_iter()
            .filter(|&game| state.latest_run(game).is_some())
            .collect(),
        screen: attention.screen,
        summons: attention.summons,
        game: state.open_run().map(|kept| game_view(&device, kept, viewer)),
        choosing,
        shelf: occupant
            .iter()
            .zip(attention.screen.filter(|_| choosing))
            .flat_map(|(occupant, game)| occupant.shelf.left_finished(game))
            .chain(unfinished.iter().copied().filter(|_| choosing))
            .map(|kept| shelf_entry(&device, kept.run(), kept.played_at()))
            .collect(),
        shelf_is_full: unfinished.len() >= MOST_RUNS,
        draft: if choosing || attention.covered {
            photo_draft(state)
        } else {
            PhotoDraft::default()
        },
        brought: state.brought.len(),
        library: device.news.library(),
        save_trouble: fault.map(|fault| message!(trouble_saving, cause = fault.message())),
        told: state.notices.waiting.clone(),
        audience,
    }
}

fn photo_draft(state: &State) -> PhotoDraft {
    let (area, photos, photo) = (&state.photo_area, &state.device.photos, state.photo());
    // A young player cannot open the library.
    let most = if state.is_young() { MOST_FOR_THE_YOUNG } else { MOST_RECENT };
    let latest =
        |holder| if state.role == Role::Window { photos.latest(holder, most) } else { Vec::new() };
    PhotoDraft {
        photo: photo.as_ref().map(|photo| photos.describe(photo)),
        is_private: photo.as_ref().is_some_and(HeldPhoto::is_private),
        loading: area.progress.is_some(),
        progress: area.progress.unwrap_or(0),
        awaits_whole: photo.as_ref().is_some_and(HeldPhoto::is_preparing),
        problem: area.problem.clone(),
        recent: latest(state.player_id().into()),
        album: latest(Holder::Family),
    }
}

fn player_view(device: &Device, occupant: &Occupant) -> PlayerView {
    let player = occupant.shelf.player();
    let account = player.account.as_ref();
    let has_ended = account.is_some_and(|account| device.ledger.has_ended(account.id));
    let name = account.map(|account| account.name.clone());
    PlayerView {
        name: player.name.clone(),
        account: name.clone().filter(|_| !has_ended),
        ended_login: name.filter(|_| has_ended),
        account_is_local: account.is_some_and(|account| !account.on_server),
        choices: occupant.memory.get().choices.clone(),
    }
}

fn game_view(device: &Device, kept: &KeptRun, viewer: Viewer) -> GameView {
    let outcome = kept.results().last().map(|result| {
        let (delivery, is_best) = device.ledger.standing(result.id);
        let adds_up = result.ranking.order == Order::TotalPoints;
        let whole_game =
            || kept.results().iter().fold(0, |sum: u32, part| sum.saturating_add(part.value));
        Outcome {
            id: result.id,
            ranking: result.ranking.clone(),
            value: if adds_up { whole_game() } else { result.value },
            delivery,
            personal_best: is_best && !adds_up,
        }
    });
    GameView { outcome, ..kept.session().view(viewer) }
}

pub(crate) fn shelf_entry(device: &Device, run: &games::Run, played_at: i64) -> ShelfEntry {
    let session = run.session();
    let picture = session.rules().picture();
    ShelfEntry {
        run: session.id(),
        summary: session.summary(),
        picture: picture.filter(|picture| device.pictures.is_there(picture)).cloned(),
        seconds: session.seconds(),
        aided: session.is_aided(),
        is_daily: run.day().is_some(),
        played_at,
    }
}
