//! A guest in their room: what they see, and what they do in its activity.

use std::sync::Arc;

use api::{
    AppView, Audience, Error, PictureId, Refusal,
    commands::{ChooseCharacter, Play, TakePart},
    gallery,
    room::{GuestStage, GuestView, Profile, RoomError},
};
use games::{Mask, Viewer};

use crate::room::{Event, Guest, Member, Room, RoomPlayer, State};

#[derive(Clone)]
pub(crate) struct Participant {
    pub room: Arc<Room>,
    pub guest: Arc<Guest>,
}

impl Participant {
    pub fn player(&self) -> RoomPlayer {
        RoomPlayer { room: self.room.clone(), id: self.guest.id }
    }

    pub async fn act(&self, command: TakePart) -> Result<(), Error> {
        self.player().act(command).await
    }

    pub async fn choose_character(
        &self,
        ChooseCharacter { character }: ChooseCharacter,
    ) -> Result<(), Error> {
        let id = self.guest.id;
        self.room.change(|live| {
            let member = live.state.members.get(&id).ok_or(RoomError::Removed)?;
            live.record(Event::Joined(id, Member { character, ..member.clone() }))
        })
    }

    /// Their own phone is at work, so their seat no longer waits for another.
    pub fn end_readmission(&self) -> Result<(), Error> {
        let id = self.guest.id;
        let waiting =
            |state: &State| state.members.get(&id).filter(|member| member.is_readmitted).cloned();
        if waiting(&self.room.live().state).is_none() {
            return Ok(());
        }
        self.room.change(|live| {
            let back = waiting(&live.state).map(|member| Member { is_readmitted: false, ..member });
            back.map_or(Ok(()), |member| live.record(Event::Joined(id, member)))
        })
    }

    /// A move of free play, in its game's own numbers.
    pub fn unmasked(&self, play: Play) -> Result<Play, Refusal> {
        let (mask, state) = (self.own_mask(), self.guest.seat.state());
        Ok(Play {
            action: state
                .open_run()
                .ok_or(Refusal::OtherGame)?
                .session()
                .game()
                .unmask(play.action, &mask)?,
            ..play
        })
    }

    /// For the game at their own seat.
    fn own_mask(&self) -> Mask {
        let run = self.guest.seat.state().open_run().map(|kept| kept.id()).unwrap_or_default();
        self.room.live().state.mask(self.guest.id).for_run(run)
    }

    /// `told` is the revision of a shared table that their page was last sent.
    pub fn view(&self, told: Option<u32>) -> Result<AppView, Error> {
        let own = self.guest.seat.view(Viewer::Guest(&self.own_mask()), |_| Audience::Stranger);
        let (id, live) = (self.guest.id, self.room.live());
        let (state, roster, mask) = (&live.state, live.state.roster(), live.state.mask(id));
        let member = state.members.get(&id).ok_or(RoomError::Removed)?;
        let profile = Profile {
            character: member.character,
            team: state.activity.team_of(id),
            reads_aloud: member.reads_aloud,
        };
        let stage = if state.came_after(id) {
            GuestStage::Lobby
        } else {
            state.activity.guest_view(id, &roster, &mask)
        };
        let mut view = AppView {
            picture_origin: member.pass.clone(),
            audience: Audience::Guest(GuestView { profile, stage }),
            ..own
        };
        view.player.iter_mut().for_each(|player| player.name = state.shown_name(member).clone());
        Ok(view.showing(state.activity.game_view(id, &roster, &mask, told)))
    }

    /// Only what their screen shows, and the gallery.
    pub fn picture(&self, path: &str) -> Option<Vec<u8>> {
        let device = &self.room.device;
        let parts: Vec<_> = path.strip_prefix('/')?.split('/').collect();
        if gallery::find(&PictureId::new(parts[0])?).is_some() {
            return (parts.len() <= 2).then(|| device.pictures.serve(path))?;
        }
        let own = || self.guest.seat.picture(path, Viewer::Guest(&self.own_mask()));
        self.player().picture(path).or_else(own)
    }
}
