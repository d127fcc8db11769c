//! Keeps a room's guests in step with the list of its class.

use api::{
    classes::{Class, Identity},
    room::{Direction, GuestId},
};

use super::{Member, State};
use crate::classes::matching::Matcher;

/// Matches those who can mean only one pupil that nobody else is, and gives every pupil what the
/// list says that they need.
pub(super) fn directions(state: &State, class: &Class) -> Vec<Direction> {
    let matcher = Matcher::new(class);
    let claim = |member: &Member| match member.identity {
        Identity::Unsettled => matcher.find(member.name.as_str()),
        settled => settled.pupil(),
    };
    let claims: Vec<_> = state.members.values().map(claim).collect();
    let of_member = |((&id, member), claim): ((&GuestId, &Member), &Option<_>)| {
        let is_new = member.identity == Identity::Unsettled;
        let is_contested = is_new && claims.iter().filter(|other| *other == claim).count() > 1;
        let pupil = class.pupil((*claim)?).filter(|_| !is_contested)?;
        let (has, needs) = (member.needs(), pupil.needs);
        Some([
            is_new.then_some(Direction::Identify(id, Identity::Pupil(pupil.id))),
            (has.extra_time != needs.extra_time)
                .then_some(Direction::ExtraTime(id, needs.extra_time)),
            (has.read_aloud != needs.read_aloud)
                .then_some(Direction::ReadAloud(id, needs.read_aloud)),
        ])
    };
    state.members.iter().zip(&claims).filter_map(of_member).flatten().flatten().collect()
}
