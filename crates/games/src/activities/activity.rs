use api::{
    GameView, Move, Name, PictureId, Refusal, RunId,
    classes::Identity,
    questions::Response,
    room::{Act, Answering, Direction, GuestId, GuestStage, HostStage, Report, Team},
};
use serde::{Deserialize, Serialize};

use crate::{Image, Mask, Rules, Session, jigsaw::TableMove};

/// It changes only by time and by [`Step`]s, so it replays from a journal.
pub trait Activity {
    /// Whether it has begun and not ended.
    fn is_under_way(&self) -> bool;

    /// Whether guests would lose something by time that passes while they cannot play.
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether a state that came from a file can be played.
    fn is_sound(&self) -> bool {
        true
    }

    /// Adds a guest, or changes the time of one who plays already.
    fn enrol(&mut self, _guest: GuestId, _has_extra_time: bool) {}

    fn remove(&mut self, _guest: GuestId) {}

    /// What follows from a guest's command. None follows from one that was sent twice.
    fn request(
        &mut self,
        _guest: GuestId,
        _request: Request,
        _mask: &Mask,
    ) -> Result<Vec<Step>, Refusal> {
        Err(Refusal::WrongStage)
    }

    /// What has become due by itself, such as a reveal once nobody is left to wait for.
    fn due(&self, _roster: &dyn Roster) -> Vec<Step> {
        Vec::new()
    }

    /// A refusal changes nothing.
    fn apply(&mut self, _step: &Step) -> Result<Changed, Refusal> {
        Err(Refusal::WrongStage)
    }

    fn pass(&mut self, _ms: u32) -> Changed {
        Changed::Nothing
    }

    fn host_view(&self, roster: &dyn Roster) -> HostStage;

    fn guest_view(&self, guest: GuestId, roster: &dyn Roster, mask: &Mask) -> GuestStage;

    fn team_of(&self, _guest: GuestId) -> Option<Team> {
        None
    }

    /// Whether the host plays too, as [`GuestId::HOST`].
    fn seats_the_host(&self) -> bool {
        false
    }

    /// The game that it has put on a guest's screen. `told` is the
    /// [revision](GameView::shared_revision) that their page was last sent.
    fn game_view(
        &self,
        _guest: GuestId,
        _roster: &dyn Roster,
        _mask: &Mask,
        _told: Option<u32>,
    ) -> Option<GameView> {
        None
    }

    /// The rules of that game, if it is this run.
    fn rules_of(&self, _guest: GuestId, _run: RunId) -> Option<&dyn Rules> {
        None
    }

    /// Answers a picture's path, if it names something on the guest's screen.
    fn image(&self, _guest: GuestId, _path: &str, _mask: &Mask) -> Option<Image> {
        None
    }

    /// All that must be kept for it.
    fn pictures(&self) -> Vec<&PictureId> {
        Vec::new()
    }

    /// Whether guests choose their own games.
    fn is_free_play(&self) -> bool {
        false
    }

    /// As it stands, if it has questions.
    fn report(&self, _roster: &dyn Roster) -> Option<Report> {
        None
    }

    /// What guests have earned for the evening, once it has ended.
    fn points(&self) -> Vec<(GuestId, u32)> {
        Vec::new()
    }

    /// What should go to the host's shelf if it ended now.
    fn unfinished(&self, _roster: &dyn Roster) -> Option<Session> {
        None
    }
}

/// Who is in the room. Each method gives nothing for a guest who was removed.
pub trait Roster {
    /// Without those who came after the activity had ended.
    fn guests(&self) -> Vec<GuestId>;

    /// Those who can play a game on a screen of their own.
    fn at_screens(&self) -> Vec<GuestId> {
        let guests = self.guests().into_iter();
        guests.filter(|&guest| self.answering(guest) == Answering::OwnScreen).collect()
    }

    fn answering(&self, guest: GuestId) -> Answering;

    fn identity(&self, guest: GuestId) -> Identity;

    /// Whether standings and streaks are switched off.
    fn is_calm(&self) -> bool;

    /// The name that they typed, for what is kept.
    fn name(&self, guest: GuestId) -> Option<&Name>;

    /// The name on every screen, which may be a made-up one.
    fn shown_name(&self, guest: GuestId) -> Option<&Name>;

    /// How a kept name is shown. `None` if it must not be.
    fn shown_for(&self, name: &Name) -> Option<Name>;

    /// Of all races so far.
    fn points(&self, guest: GuestId) -> u32;

    fn is_present(&self, guest: GuestId) -> bool;

    /// Present, or lost only a moment ago.
    fn is_awaited(&self, guest: GuestId) -> bool;
}

/// What a guest sent.
pub enum Request {
    Act(Act),
    Play { run: RunId, number: u32, action: Move },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Step {
    Directed(Direction),
    Answered {
        guest: GuestId,
        step: usize,
        response: Response,
    },
    /// In the guest's own copy of a game.
    Played {
        guest: GuestId,
        action: Move,
    },
    /// A guest's copy runs only while they are there.
    Present(GuestId, bool),
    Laid(TableMove),
}

/// Whose screens a change concerns.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Changed {
    #[default]
    Nothing,
    /// The host's, and these guests'.
    Some(Vec<GuestId>),
    Everybody,
}

impl Changed {
    pub const HOST: Self = Self::Some(Vec::new());

    pub fn everybody_if(has_changed: bool) -> Self {
        if has_changed { Self::Everybody } else { Self::Nothing }
    }

    pub fn add(&mut self, more: Self) {
        match (&mut *self, more) {
            (Self::Everybody, _) | (_, Self::Nothing) => {}
            (Self::Some(guests), Self::Some(others)) => guests.extend(others),
            (_, more) => *self = more,
        }
    }
}
