//! A guest's seat, kept in step with their room, and what they may do at it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use api::{
    AppView, Error, GameKind, Move, Name, PictureId, Refusal,
    commands::{
        AnswerQuestion, Attend, CarryPiece, Command, DismissNotice, JigsawStory, JigsawTable, Play,
        Refresh, ShowLanguage,
    },
    fragments,
    room::{GuestId, GuestStage, GuestView, RoomError, Round, wire::PICTURE_PATH},
};
use games::Rules;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::{sync::watch, task::JoinHandle};
use uuid::Uuid;

use super::{
    allowance::{Allowance, Rate},
    disguise::Disguise,
    open::{Audience, Room},
    state::{Activity, Event, Member, State},
};
use crate::{
    Seat, blocking,
    device::{Device, Order},
    lock,
    run::Player,
};

/// A question waits this long for a guest whose phone has lost the room.
const GRACE: Duration = Duration::from_secs(60);
/// Those that a phone has lost count until they are found silent.
const MOST_SCREENS: u32 = 8;
const MESSAGES: Rate = Rate { burst: 100, period: Duration::from_millis(40) };

pub(super) struct Guest {
    pub id: GuestId,
    pub seat: Seat,
    /// Fires when their own view has changed.
    pub news: watch::Sender<()>,
    presence: Mutex<Presence>,
    /// What the seat was last told. Held while it is told.
    posture: tokio::sync::Mutex<Option<Posture>>,
    clock: JoinHandle<()>,
}

struct Presence {
    screens: u32,
    last_seen: Instant,
    messages: Allowance,
}

/// What the room wants of a seat.
#[derive(Clone, PartialEq)]
struct Posture {
    name: Name,
    table: TableUse,
    is_present: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum TableUse {
    None,
    Free,
    Dealt { round: Round, shown: bool },
}

impl Guest {
    pub fn new(device: &Arc<Device>, id: GuestId, member: &Member) -> Arc<Self> {
        let news = watch::Sender::default();
        let screen = news.clone();
        let screen = Arc::new(move |_| screen.send_replace(()));
        let seat = Seat::for_guest(device.clone(), member.player, member.name.clone(), screen);
        let presence =
            Presence { screens: 0, last_seen: Instant::now(), messages: Allowance::default() };
        Arc::new(Self {
            id,
            clock: tokio::spawn(seat.clone().keep_time()),
            seat,
            news,
            presence: Mutex::new(presence),
            posture: Default::default(),
        })
    }

    pub fn is_present(&self) -> bool {
        lock(&self.presence).screens > 0
    }

    pub fn is_awaited(&self, now: Instant) -> bool {
        self.is_present() || now < lock(&self.presence).last_seen + GRACE
    }

    pub fn arrive(&self, room: &Room) -> Result<(), RoomError> {
        let mut presence = lock(&self.presence);
        if presence.screens == MOST_SCREENS {
            return Err(RoomError::TooManyScreens);
        }
        presence.screens += 1;
        drop(presence);
        room.change(|live| live.tell(Audience::Host));
        Ok(())
    }

    /// With no screen left, their own game pauses.
    pub fn leave(self: Arc<Self>, room: Arc<Room>) {
        let mut presence = lock(&self.presence);
        presence.screens -= 1;
        presence.last_seen = Instant::now();
        drop(presence);
        room.change(|live| live.tell(Audience::Host));
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move { self.catch_up(&room).await });
        }
    }

    pub fn may_speak(&self) -> bool {
        lock(&self.presence).messages.take(MESSAGES, Instant::now())
    }

    pub async fn view(&self, room: &Room) -> Result<AppView, Error> {
        let mut guest = self.catch_up(room).await?;
        let mut view = self.seat.view();
        let live = room.live();
        let state = &live.state;
        if let GuestStage::Question { asked, .. } = &mut guest.stage {
            let disguise = Disguise::new(&state.salt, "");
            asked.shown.picture = asked.shown.picture.as_ref().map(|id| disguise.picture(id));
        }
        if let Some(game) = state.shared_game(self.id) {
            view = AppView {
                screen: Some(GameKind::Jigsaw),
                choosing: false,
                game: Some(game),
                ..view
            };
        }
        if let Some(game) = &mut view.game {
            Disguise::new(&state.salt, &game.run).hide(&mut game.table);
            if let Activity::Dealt(dealt) = &state.activity
                && dealt.is_race()
            {
                game.seconds = dealt.seconds();
            }
        }
        let picture_origin = format!("{PICTURE_PATH}{}", self.member(state)?.pass);
        Ok(AppView { guest: Some(guest), picture_origin, ..view })
    }

    /// A command that is not named here is open in free play at most, and only if it is a seat's.
    pub async fn obey(&self, room: &Room, name: &str, request: Value) -> Result<Value, Error> {
        let stage = self.catch_up(room).await?.stage;
        let is_shared = matches!(room.live().state.activity, Activity::Tabletop(_));
        match (name, stage) {
            (CarryPiece::NAME, _) => {
                let CarryPiece { place } = decode(request)?;
                room.change(|live| live.carry(self.id, place))?;
            }
            (Play::NAME, _) if is_shared => {
                let play = decode(request)?;
                room.change(|live| live.lay(self.id, play))?;
            }
            (JigsawTable::NAME | JigsawStory::NAME, _) if is_shared => {
                let JigsawTable { run } = decode(request)?;
                let live = room.live();
                let jigsaw = live.state.shared_jigsaw(&run).ok_or(Error::Gone)?;
                return match name {
                    JigsawTable::NAME => Ok(json!(jigsaw.whole())),
                    _ if jigsaw.is_over() => Ok(json!(jigsaw.story())),
                    _ => Err(Refusal::NotNow.into()),
                };
            }
            (AnswerQuestion::NAME, _) => self.answer(room, decode(request)?).await?,
            (Play::NAME, GuestStage::FreePlay) => self.play(room, decode(request)?).await?,
            (Play::NAME, GuestStage::Playing(_)) => match decode::<Play>(request)? {
                // The host pauses, and everybody keeps the deal.
                Play { action: Move::Pause | Move::Fragments(fragments::Move::Jumble), .. } => {
                    Err(Refusal::NotNow)?
                }
                play => self.play(room, play).await?,
            },
            (_, GuestStage::FreePlay)
            | (Refresh::NAME | DismissNotice::NAME | ShowLanguage::NAME, _)
            | (JigsawTable::NAME, GuestStage::Playing(_)) => {
                return self.seat.dispatch(name, request).await?.result;
            }
            // The room says what is on screen, but these may have been on their way.
            (Attend::NAME, _) => {}
            (Play::NAME, _) => Err(Refusal::NotNow)?,
            _ => Err(RoomError::NotAllowed)?,
        }
        Ok(Value::Null)
    }

    /// Only what their screen shows, and the gallery.
    pub fn picture(&self, room: &Room, path: &str) -> Option<Vec<u8>> {
        if let Some(path) = path.strip_prefix("/jigsaw/") {
            let (run, file) = path.split_once('/')?;
            let shared = room.live().state.shared_jigsaw(run).and_then(Order::of);
            let Some(order) = shared else { return self.seat.jigsaw_picture(path) };
            let file: Vec<_> = file.split('/').collect();
            return room.device.sheets.serve(room.id, &room.device.pictures, &order, &file);
        }
        let parts: Vec<_> = path.strip_prefix('/')?.split('/').collect();
        let named = PictureId::try_from(parts[0].to_owned()).ok()?;
        if picture::gallery::find(&named).is_some() {
            return (parts.len() <= 2).then(|| room.device.pictures.serve(path))?;
        }
        let live = room.live();
        let salt = live.state.salt.clone();
        let asked = match &live.state.activity {
            Activity::Quiz(_, quiz) => quiz.picture().cloned(),
            _ => None,
        };
        let shared = live.state.shared_game(self.id);
        drop(live);
        if let Some(picture) = asked.filter(|id| Disguise::new(&salt, "").picture(id) == named) {
            return room.device.pictures.serve(&picture.whole_path());
        }
        let game = shared.or_else(|| self.seat.view().game)?;
        Disguise::new(&salt, &game.run).serve(&room.device, game.table, &parts)
    }

    fn member<'a>(&self, state: &'a State) -> Result<&'a Member, RoomError> {
        state.members.get(&self.id).ok_or(RoomError::Removed)
    }

    /// Of what the room has dealt them this round.
    fn run_id(&self, state: &State) -> Uuid {
        let name = format!("{}/{}/{}", state.salt, state.round.0, self.id.0);
        Uuid::from_bytes(picture::fingerprint(name.as_bytes()))
    }

    async fn answer(&self, room: &Room, answer: AnswerQuestion) -> Result<(), Error> {
        let (AnswerQuestion { round, step, place }, guest) = (answer, self.id);
        room.change(|live| match &live.state.activity {
            Activity::Quiz(_, quiz) if round == live.state.round => {
                if quiz.has_answered(guest, step) {
                    return Ok(());
                }
                live.record(Event::Answered { guest, step, place }).map_err(|error| match error {
                    Error::Refused(Refusal::Over) => RoomError::TooLate.into(),
                    other => other,
                })
            }
            _ => Err(RoomError::TooLate.into()),
        })?;
        room.flush().await;
        Ok(())
    }

    async fn play(&self, room: &Room, Play { run, number, action }: Play) -> Result<(), Error> {
        let table = self.seat.view().game.ok_or(Refusal::NotNow)?.table;
        let disguise = Disguise::new(&room.live().state.salt, &run);
        let action = disguise.understand(&table, action).ok_or(Refusal::NotNow)?;
        self.seat.play(Play { run, number, action }).await
    }

    /// Tells the room how far the guest has got, and the seat what the room now wants.
    async fn catch_up(&self, room: &Room) -> Result<GuestView, Error> {
        let mut told = self.posture.lock().await;
        self.report_progress(room);
        let (view, posture, player, dealt) = {
            let live = room.live();
            let state = Some(&live.state).filter(|_| !live.is_closed).ok_or(RoomError::Closed)?;
            let member = self.member(state)?;
            self.seat.share_results(state.settings.shares_results);
            let view = state.guest_view(self.id, member);
            let posture = self.posture_for(state, member, &view.stage);
            if told.as_ref() == Some(&posture) {
                return Ok(view);
            }
            let dealt = match (&state.activity, posture.table) {
                (Activity::Dealt(dealt), TableUse::Dealt { .. }) => {
                    dealt.run(self.run_id(state), member.has_extra_time)
                }
                _ => None,
            };
            let player = Player { id: member.player, name: posture.name.clone(), account: None };
            (view, posture, player, dealt)
        };
        let is_same_table = told.as_ref().is_some_and(|told| told.table == posture.table);
        let (seat, Posture { table, is_present, .. }) = (self.seat.clone(), posture.clone());
        blocking(move || {
            seat.rename(player);
            if !is_same_table {
                seat.follow_room(dealt, matches!(table, TableUse::Dealt { shown: true, .. }));
            }
            seat.set_minimised(table == TableUse::Free && !is_present);
            Ok(())
        })
        .await?;
        *told = Some(posture);
        Ok(view)
    }

    fn posture_for(&self, state: &State, member: &Member, stage: &GuestStage) -> Posture {
        let (round, is_present) = (state.round, self.is_present());
        let table = match stage {
            GuestStage::FreePlay => TableUse::Free,
            GuestStage::Playing(_) => TableUse::Dealt { round, shown: is_present },
            GuestStage::Countdown(_) | GuestStage::Paused => {
                TableUse::Dealt { round, shown: false }
            }
            _ => TableUse::None,
        };
        Posture { name: state.shown_name(member).clone(), table, is_present }
    }

    fn report_progress(&self, room: &Room) {
        let run = self.run_id(&room.live().state);
        if let Some(progress) = self.seat.progress(run) {
            room.change(|live| {
                if run == self.run_id(&live.state) && self.member(&live.state).is_ok() {
                    live.record(Event::Progressed(self.id, progress)).ok();
                }
            });
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.clock.abort();
    }
}

fn decode<C: DeserializeOwned>(request: Value) -> Result<C, RoomError> {
    serde_json::from_value(request).map_err(|_| RoomError::Malformed)
}
