//! Makes a host's plan into an activity, with no more of their photo than they agreed to show.

use api::{
    Error, Missing, Photo, PictureId, gallery,
    room::{Plan, RoomError, Round},
};
use games::{
    Rng, Session,
    activities::{AnyActivity, Preparation, QuestionFile},
};
use rand::SeedableRng;

use crate::{
    device::Device,
    seat::{DeviceMaterials, Seat},
};

/// `shelved` is the run that the plan names.
pub(super) fn activity(
    device: &Device,
    seat: &Seat,
    plan: Plan,
    file: Option<QuestionFile>,
    shelved: Option<Session>,
    round: Round,
) -> Result<AnyActivity, Error> {
    if let Some(picture) = shelved.as_ref().and_then(|session| session.rules().picture()) {
        check_agreed(&plan, picture)?;
        device.pictures.has(picture).then_some(()).ok_or(Error::PictureMissing)?;
    }
    let materials = DeviceMaterials {
        photo: photo(device, seat, &plan),
        is_for_a_guest: true,
        ..DeviceMaterials::new(device, seat.language())
    };
    let preparation =
        Preparation { materials: &materials, file, shelved, round, now: store::now_ms() };
    AnyActivity::begin(plan, preparation, Rng::from_os_rng())
}

/// Guests get the picture that the plan names, and nothing else of its photo.
fn photo(device: &Device, seat: &Seat, plan: &Plan) -> Result<Photo, Error> {
    let picture = plan.picture().0.ok_or(Error::NoPicture)?;
    let square = Photo::square(picture.clone(), false, Vec::new());
    let chosen = seat.state().photo().map(|photo| device.photos.describe(&photo));
    let photo = match chosen {
        _ if gallery::find(picture).is_some() => square,
        Some(photo) if photo.picture == *picture => square,
        Some(photo) if matches!(plan, Plan::Together { .. }) && photo.upright().0 == *picture => {
            photo
        }
        _ => return Err(Missing::Photo.into()),
    };
    check_agreed(plan, picture)?;
    Ok(photo)
}

fn check_agreed(plan: &Plan, picture: &PictureId) -> Result<(), RoomError> {
    let (_, shows_photo) = plan.picture();
    (picture.is_built_in() || shows_photo).then_some(()).ok_or(RoomError::PhotoNotAgreed)
}
