//! A finished puzzle goes on: to the next player here, or in a file to another copy of the app.

use api::{Error, GameKind, Message, PictureId, Rival, Worded, fragments::Rating, message};
use games::{Deal, Game, Rng, Run, Seen, Session, fragments::rating};
use picture::{Square, Turns, Whole, gallery, sent::Files};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Seat, start::turns_of};

const FORMAT: u64 = 1;
/// Those who played longest ago are forgotten.
const MOST_RIVALS: usize = 40;

#[derive(Serialize, Deserialize)]
struct Sent {
    format: u64,
    sender: Rival,
    deal: Deal,
}

/// A sent puzzle that has passed its checks.
pub(crate) struct Received {
    session: Session,
    /// Unless it has none, or one of the gallery's.
    jpeg: Option<Vec<u8>>,
}

impl Seat {
    /// The puzzle on screen, if it is finished, with its player's time.
    fn finished(&self) -> Result<(Session, Rival), Error> {
        let mut state = self.state();
        let name = state.occupant()?.shelf.player().name.clone();
        let session = state.table().map(|kept| kept.run().session());
        let session = session.filter(|session| session.is_over()).ok_or(Error::Gone)?.clone();
        let own = Rival { name, seconds: session.seconds(), aided: session.is_aided() };
        Ok((session, own))
    }

    /// For whoever sits here next.
    pub(crate) fn repeat(&self) -> Result<Session, Error> {
        let (session, own) = self.finished()?;
        let game = session.game().again().ok_or(Error::CannotBePassedOn)?;
        let earlier = session.rivals().iter().rev().take(MOST_RIVALS - 1).rev().cloned();
        Ok(Session::new(Uuid::new_v4(), game, false)
            .unranked()
            .against(earlier.chain([own]).collect()))
    }

    pub(crate) fn begin_session(&self, session: Session) -> Result<(), Error> {
        self.change(|state| {
            let (game, board) = (session.game().kind(), session.game().rules().board());
            let is_same = |run: &Run| {
                !run.is_ended() && board.is_some() && run.session().game().rules().board() == board
            };
            let runs = state.occupant()?.shelf.runs().iter();
            // A sent puzzle that is opened again goes on where it was.
            let under_way = runs.filter(|kept| !session.view().unranked && is_same(kept.run()));
            let under_way = under_way.map(|kept| kept.id()).next_back();
            state.leave();
            match under_way {
                Some(id) => self.take_up(state, id)?,
                None => self.begin_run(state, Run::new(session, Rng::from_os_rng()))?,
            }
            state.attention.summon(game);
            Ok(())
        })
    }

    pub(crate) fn puzzle_as_file(&self) -> Result<Vec<u8>, Error> {
        let (session, sender) = self.finished()?;
        let deal = session.game().deal().ok_or(Error::CannotBePassedOn)?;
        let picture = session.game().rules().picture();
        let jpeg = picture.map(|picture| self.device().pictures.bytes(picture)).transpose()?;
        let json =
            serde_json::to_vec(&Sent { format: FORMAT, sender, deal }).map_err(Error::internal)?;
        Ok(picture::sent::build(&Files { json, jpeg })?)
    }

    /// It starts at once, or as soon as somebody sits here.
    pub(crate) fn open_sent_puzzle(&self, bytes: &[u8]) -> Result<(), Error> {
        let received = Received::check(bytes).map_err(Error::Sent)?;
        self.change(|state| {
            state.attention.summon(received.session.game().kind());
            state.drafts.sent = Some(received);
        });
        self.begin_sent_puzzle()
    }

    pub(crate) fn begin_sent_puzzle(&self) -> Result<(), Error> {
        let waiting = self.change(|state| state.drafts.sent.take_if(|_| state.occupant.is_some()));
        let Some(Received { session, jpeg }) = waiting else { return Ok(()) };
        let (pictures, holder) = (&self.device().pictures, session.id());
        if let Some((picture, jpeg)) = session.game().rules().picture().cloned().zip(jpeg) {
            pictures.hold(holder, [picture.clone()].into());
            pictures.put(picture, jpeg);
            pictures.flush();
        }
        let begun = self.begin_session(session);
        pictures.hold(holder, Default::default());
        begun
    }
}

impl Received {
    /// Works out for itself all that the file need not say. The error is the cause.
    pub fn check(bytes: &[u8]) -> Result<Self, Message> {
        let Files { json, jpeg } = picture::sent::open(bytes).map_err(|error| match error {
            api::PackError::TooLarge => {
                message!(sent_too_large, limit = picture::pack::MAX_BYTES >> 20)
            }
            _ => message!(sent_damaged),
        })?;
        let json: serde_json::Value =
            serde_json::from_slice(&json).map_err(|_| message!(sent_damaged))?;
        if json["format"].as_u64() > Some(FORMAT) {
            return Err(message!(sent_newer));
        }
        let Sent { sender, deal, .. } =
            Sent::deserialize(json).map_err(|_| message!(sent_damaged))?;
        let dealt = serde_json::to_vec(&deal).unwrap_or_default();
        let identity =
            picture::fingerprint(&[&dealt, jpeg.as_deref().unwrap_or_default()].concat());
        let (seen, jpeg) = match jpeg {
            _ if deal.kind() == GameKind::Sudoku => (None, None),
            None => return Err(message!(sent_no_picture)),
            Some(jpeg) => {
                let (seen, jpeg) = look_at(&deal, &jpeg).map_err(|problem| problem.message())?;
                (Some(seen), jpeg)
            }
        };
        let game: Game =
            deal.into_game(&hex::encode(identity), seen).ok_or(message!(sent_no_puzzle))?;
        Ok(Self { session: Session::new(Uuid::new_v4(), game, false).against(vec![sender]), jpeg })
    }
}

/// Returns also what is to be stored: the picture decoded and written afresh.
fn look_at(deal: &Deal, sent: &[u8]) -> Result<(Seen, Option<Vec<u8>>), api::PhotoError> {
    let built_in = gallery::PICTURES.iter().find(|picture| picture.jpeg == sent);
    let jpeg = match deal {
        _ if built_in.is_some() => None,
        Deal::Jigsaw { .. } => Some(Whole::from_any(sent)?.jpeg),
        _ => Some(Square::from_jpeg(sent)?.to_jpeg()),
    };
    let played = jpeg.as_deref().unwrap_or(sent);
    let picture =
        built_in.map_or_else(|| PictureId::from(picture::fingerprint(played)), |found| found.id());
    let (grid, turns) = match *deal {
        Deal::Puzzle { level, no_turning, .. } => (level.grid(), turns_of(no_turning)),
        Deal::Fragments { grid, .. } => (grid, Turns::UprightOnly),
        _ => {
            return Ok((
                Seen { picture, likeness: Default::default(), rating: Rating::Easy },
                jpeg,
            ));
        }
    };
    let square = Square::from_jpeg(played)?;
    let (likeness, rating) = (square.likeness(grid, turns), rating(grid, square.complexity()));
    Ok((Seen { picture, likeness, rating }, jpeg))
}
