//! A finished puzzle goes on: to the next player here, or in a file to another copy of the app.

use std::sync::{Arc, Mutex};

use api::{
    Error, GameKind, Message, Order, PackError, Photo, PictureId, Ranking, RankingKey, Rival,
    RunId, Takes, Worded, fingerprint_text, message,
};
use games::{AnyGame, Deal, Rng, Session};
use picture::{Square, Whole, gallery, sent::Files};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::{
    device::Device,
    library::PictureGuard,
    lock,
    seat::{DeviceMaterials, Seat},
};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Sent {
    format: u64,
    sender: Rival,
    deal: Value,
}

#[derive(Clone)]
pub(crate) struct Passing {
    device: Arc<Device>,
    seat: Seat,
    /// A sent puzzle that has passed its checks, until somebody sits here.
    waiting: Arc<Mutex<Option<(Session, PictureGuard)>>>,
}

impl Passing {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self { device: device.clone(), seat: seat.clone(), waiting: Arc::default() }
    }

    pub fn is_waiting(&self) -> bool {
        lock(&self.waiting).is_some()
    }

    /// The puzzle on screen, with its player's time.
    fn on_screen(&self) -> Result<(Session, Rival), Error> {
        let mut state = self.seat.state();
        let name = state.occupant()?.shelf.player().name.clone();
        let session = state.open_run().ok_or(Error::CannotBePassedOn)?.session().clone();
        let own = Rival {
            name,
            seconds: session.seconds(),
            aided: session.is_aided(),
            tally: session.tally(),
        };
        Ok((session, own))
    }

    /// For whoever sits here next. The guard keeps its picture meanwhile.
    pub fn again(&self) -> Result<(Session, PictureGuard), Error> {
        let (session, own) = self.on_screen()?;
        let next = session.passed_on(RunId(Uuid::new_v4()), own).ok_or(Error::CannotBePassedOn)?;
        Ok((next, self.device.pictures.guard(session.rules().picture().cloned())))
    }

    pub fn begin(&self, session: Session) -> Result<(), Error> {
        self.seat.change(|state| {
            let game = session.game().kind();
            state.leave();
            state.begin(session, Rng::from_os_rng()).map(|()| state.attention.summon(game))
        })
    }

    pub fn as_file(&self) -> Result<Vec<u8>, Error> {
        let (session, sender) = self.on_screen()?;
        let deal = serde_json::from_str(&session.to_send().ok_or(Error::CannotBePassedOn)?)
            .map_err(Error::internal)?;
        let jpeg = session
            .rules()
            .picture()
            .map(|picture| self.device.pictures.bytes(picture))
            .transpose()?;
        let json =
            serde_json::to_vec(&Sent { format: FORMAT, sender, deal }).map_err(Error::internal)?;
        Ok(picture::sent::build(&Files { json, jpeg })?)
    }

    /// It starts at once, or as soon as somebody sits here.
    pub fn open(&self, bytes: &[u8]) -> Result<(), Error> {
        let guard = self.device.pictures.guard([]);
        let session = self.check(bytes, &guard).map_err(Error::Sent)?;
        self.offer(session, guard)
    }

    /// The same, for the puzzle in a gift.
    pub fn open_gift(&self, deal: &Value, jpeg: Option<Vec<u8>>) -> Result<(), Error> {
        let guard = self.device.pictures.guard([]);
        let session = self.receive(deal, jpeg, &guard).map_err(Error::Sent)?;
        self.offer(session, guard)
    }

    fn offer(&self, session: Session, guard: PictureGuard) -> Result<(), Error> {
        self.seat.state().attention.summon(session.game().kind());
        *lock(&self.waiting) = Some((session, guard));
        self.begin_waiting()
    }

    pub fn begin_waiting(&self) -> Result<(), Error> {
        let has_player = self.seat.state().occupant.is_some();
        let Some((session, _picture)) = lock(&self.waiting).take_if(|_| has_player) else {
            return Ok(());
        };
        self.device.pictures.flush();
        self.begin(session)
    }

    /// The error is the cause.
    fn check(&self, bytes: &[u8], guard: &PictureGuard) -> Result<Session, Message> {
        let Files { json, jpeg } = picture::sent::open(bytes).map_err(|error| match error {
            PackError::TooLarge => message!(sent_too_large, limit = picture::pack::MAX_BYTES >> 20),
            _ => message!(sent_damaged),
        })?;
        let json: Value = serde_json::from_slice(&json).map_err(|_| message!(sent_damaged))?;
        if json["format"].as_u64() > Some(FORMAT) {
            return Err(message!(sent_newer));
        }
        let Sent { sender, deal, .. } =
            Sent::deserialize(json).map_err(|_| message!(sent_damaged))?;
        Ok(self.receive(&deal, jpeg, guard)?.against(vec![sender]))
    }

    /// Works out for itself all that a file need not say.
    fn receive(
        &self,
        deal: &Value,
        jpeg: Option<Vec<u8>>,
        guard: &PictureGuard,
    ) -> Result<Session, Message> {
        let game =
            deal["game"].as_str().and_then(GameKind::from_slug).ok_or(message!(sent_damaged))?;
        let mut materials = DeviceMaterials::new(&self.device, Default::default());
        if game.takes().is_a_photo() {
            let picture =
                store_picture(game, jpeg.as_deref().ok_or(message!(sent_no_picture))?, guard)
                    .map_err(|problem| problem.message())?;
            materials.photo = Ok(Photo::square(picture, false, Vec::new()));
        }
        let deal = AnyGame::receive(game, deal, &materials).ok_or(message!(sent_no_puzzle))?;
        let dealt = deal.game.rules().to_send().unwrap_or_default();
        let fingerprint =
            fingerprint_text(&[dealt.as_bytes(), jpeg.as_deref().unwrap_or_default()].concat());
        let order = deal.ranking.as_ref().map_or(Order::LowestTime, |usual| usual.order);
        let ranking = Some(Ranking::new(RankingKey::Sent { game, puzzle: fingerprint }, order));
        Ok(Session::new(RunId(Uuid::new_v4()), Deal { ranking, ..deal }))
    }
}

/// Unless this app wrote it, it is written afresh. So one that is sent on stays in its ranking.
fn store_picture(
    game: GameKind,
    sent: &[u8],
    guard: &PictureGuard,
) -> Result<PictureId, api::PhotoError> {
    Ok(match gallery::PICTURES.iter().find(|picture| picture.jpeg == sent) {
        Some(built_in) => built_in.id(),
        None if game.takes() == Takes::WholePhoto => {
            guard.put(picture::unless_ours(sent, Whole::from_any(sent)?.jpeg))
        }
        None => guard.put(picture::unless_ours(sent, Square::from_jpeg(sent)?.to_jpeg())),
    })
}
