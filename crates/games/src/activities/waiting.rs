//! What a room does while it plays nothing together.

use api::room::{GuestId, GuestStage, HostStage};
use serde::{Deserialize, Serialize};

use super::{Activity, Roster};
use crate::Mask;

#[derive(Debug, Serialize, Deserialize)]
pub enum Waiting {
    Lobby,
    FreePlay,
}

impl Activity for Waiting {
    fn is_under_way(&self) -> bool {
        false
    }

    fn is_free_play(&self) -> bool {
        matches!(self, Self::FreePlay)
    }

    fn host_view(&self, _: &dyn Roster) -> HostStage {
        if self.is_free_play() { HostStage::FreePlay } else { HostStage::Lobby }
    }

    fn guest_view(&self, _: GuestId, _: &dyn Roster, _: &Mask) -> GuestStage {
        if self.is_free_play() { GuestStage::FreePlay } else { GuestStage::Lobby }
    }
}
