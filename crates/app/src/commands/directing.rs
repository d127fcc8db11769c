//! What a host does to the guests of an open room, and sees of them.

use std::sync::Arc;

use api::{
    Error, Language, Missing, Name,
    classes::{ClassEdit, Identity},
    room::{Answering, Direction, GuestId, GuestRow, MOST_GUESTS, Newcomer, RoomError},
};

use crate::{
    blocking,
    room::{Event, Live, Member, Room},
};

pub(super) fn rows(live: &Live) -> Vec<GuestRow> {
    let row = |(&id, member): (&GuestId, &Member)| GuestRow {
        id,
        name: live.state.shown_name(member).clone(),
        own_name: member.name.clone(),
        character: member.character,
        identity: member.identity,
        needs: member.needs(),
        answering: member.answering,
        is_present: live.is_present(id),
        is_readmitted: member.is_readmitted,
    };
    live.state.members.iter().map(row).collect()
}

pub(super) async fn direct(room: Arc<Room>, direction: Direction) -> Result<(), Error> {
    match direction {
        Direction::Class(Some(class)) => drop(room.device.classes.find(class)?),
        Direction::Identify(_, Identity::Pupil(pupil)) => {
            room.class().filter(|class| class.pupil(pupil).is_some()).ok_or(Missing::Pupil)?;
        }
        _ => {}
    }
    let removed = room.change(|live| record(live, &direction))?;
    let directed = room.clone();
    blocking(move || {
        removed.iter().for_each(|guest| guest.dismiss());
        match direction {
            Direction::ExtraTime(id, _) | Direction::ReadAloud(id, _) => {
                return remember_needs(&directed, id);
            }
            Direction::Class(_) => directed.follow_class(),
            Direction::Identify(id, identity) => {
                directed.match_in_reports(id, identity);
                directed.follow_class();
            }
            Direction::Rename(..) => {
                directed.follow_class();
                directed.instruct_all();
            }
            Direction::Set(_) | Direction::BackToLobby => directed.instruct_all(),
            _ => {}
        }
        Ok(())
    })
    .await?;
    room.flush().await;
    Ok(())
}

/// Returns the guest that it removes.
fn record(
    live: &mut Live,
    direction: &Direction,
) -> Result<Option<Arc<crate::room::Guest>>, Error> {
    let class_before = live.state.class;
    live.record(Event::Directed(direction.clone()))?;
    if class_before.is_some()
        && live.state.class != class_before
        && !live.state.activity.is_under_way()
    {
        // Those who have gone were the last class, and must not pass for their namesakes in this one.
        let gone = rows(live).into_iter().filter(|row| !row.is_present);
        for row in gone {
            live.record(Event::Directed(Direction::Identify(row.id, Identity::Visitor)))?;
        }
    }
    Ok(if let Direction::Remove(id) = direction { live.guests.remove(id) } else { None })
}

fn remember_needs(room: &Room, guest: GuestId) -> Result<(), Error> {
    let of_pupil = || {
        let state = &room.live().state;
        let member = state.members.get(&guest)?;
        Some((state.class?, ClassEdit::SetNeeds(member.identity.pupil()?, member.needs())))
    };
    of_pupil().map_or(Ok(()), |(class, edit)| room.device.classes.edit(class, edit))
}

/// If they find a phone after all, typing their name gives them this seat.
pub(super) async fn add(room: Arc<Room>, who: Newcomer, language: Language) -> Result<(), Error> {
    let (name, identity) = match who {
        Newcomer::Named(name) => (Name::new(name.as_str())?, Identity::Unsettled),
        Newcomer::Pupil(id) => {
            let class = room.class().ok_or(Missing::Class)?;
            (Name::shortened(&class.pupil(id).ok_or(Missing::Pupil)?.name)?, Identity::Pupil(id))
        }
    };
    room.change(|live| {
        let state = &live.state;
        let is_here = identity.pupil().is_some()
            && state.members.values().any(|member| member.identity == identity);
        if is_here || state.named(&name).is_some() {
            return Err(RoomError::NameInUse.into());
        }
        if state.members.len() >= MOST_GUESTS {
            return Err(RoomError::Full.into());
        }
        let member = Member::new(name, state.joined, language)?;
        let member =
            Member { identity, answering: Answering::ThroughHost, is_readmitted: true, ..member };
        live.record(Event::Joined(GuestId(state.joined), member))
    })?;
    room.follow_class();
    room.flush().await;
    Ok(())
}
