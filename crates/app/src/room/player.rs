//! Somebody's part in the game that a room has dealt: a guest's, or the host's own.

use std::sync::Arc;

use api::{
    Detail, Error, GameView, Missing, Refusal, RunId,
    commands::{GetDetail, Play, TakePart},
    room::GuestId,
};
use games::activities::Request;

use super::Room;

#[derive(Clone)]
pub(crate) struct RoomPlayer {
    pub room: Arc<Room>,
    pub id: GuestId,
}

impl RoomPlayer {
    /// `None` unless the activity has a place for them.
    pub fn host(room: Arc<Room>) -> Option<Self> {
        let is_seated = room.live().state.activity.seats_the_host();
        is_seated.then_some(Self { room, id: GuestId::HOST })
    }

    pub async fn act(&self, TakePart { act }: TakePart) -> Result<(), Error> {
        self.request(Request::Act(act)).await
    }

    pub async fn play(&self, Play { run, number, action }: Play) -> Result<(), Error> {
        self.request(Request::Play { run, number, action }).await
    }

    async fn request(&self, request: Request) -> Result<(), Error> {
        if self.room.change(|live| live.request(self.id, request))? {
            self.room.flush().await;
        }
        Ok(())
    }

    pub fn plays(&self, run: RunId) -> bool {
        self.room.live().state.activity.rules_of(self.id, run).is_some()
    }

    pub fn game(&self) -> Option<GameView> {
        let state = &self.room.live().state;
        state.activity.game_view(self.id, &state.roster(), &state.mask(self.id), None)
    }

    pub fn detail(&self, GetDetail { run, kind }: GetDetail) -> Result<Detail, Error> {
        let live = self.room.live();
        let rules = live.state.activity.rules_of(self.id, run).ok_or(Missing::Run)?;
        Ok(rules.detail(kind).ok_or(Refusal::WrongStage)?)
    }

    /// Only what the activity has on their screen.
    pub fn picture(&self, path: &str) -> Option<Vec<u8>> {
        let image = {
            let state = &self.room.live().state;
            state.activity.image(self.id, path, &state.mask(self.id))?
        };
        self.room.device.sheets.render(image, self.room.id, &self.room.device.pictures)
    }
}
