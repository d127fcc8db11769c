//! At a shared table: tells the room what this page holds, and shows what the others do.

use std::time::Duration;

use api::{
    Error, Refusal,
    commands::TakePart,
    jigsaw::{Hand, Place, Point},
    room::Act,
};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    state::{Link, page, say, select},
    widgets::{every, on_change},
    words::{shown_name, word},
};

const TELLING: Duration = Duration::from_millis(100);
/// A hand that rests still speaks after so many turns, or the room would take it for gone.
const MOST_SILENT_TURNS: u32 = 10;

impl Desk {
    pub fn hands(self) -> Vec<Hand> {
        let hands = |view: &api::jigsaw::View| Some(view.sharing.as_ref()?.hands.clone());
        self.live.position.with_untracked(hands).unwrap_or_default()
    }

    /// The page's pieces follow the hands. Each hand ends in a change that puts its piece right.
    pub fn follow_hands(self) {
        let hands = self.hands();
        self.with(|stage| {
            let is_known = |hand: &&Hand| stage.scene.spread.has(hand.place.0);
            let places: Vec<_> = hands.iter().filter(is_known).map(|hand| hand.place).collect();
            let has_moved = |place: &Place| stage.scene.spread.place(place.0) != *place;
            let moved: Vec<_> = places.iter().copied().filter(has_moved).collect();
            stage.scene.taken = places.iter().map(|place| place.0).collect();
            if !moved.is_empty() {
                stage.scene.put(&moved);
            }
        });
    }

    fn held_place(self) -> Option<Place> {
        self.peek(|stage| stage.scene.moved(&stage.hold.as_ref()?.pieces, stage.carried()).pop())
    }

    /// In turn with the moves, so that no word of a hand comes after its drop.
    fn tell_hand(self) {
        let carry = move || self.held_place().map(|place| TakePart { act: Act::Carry(place) });
        self.scope.send(carry, move |result| {
            if let Err(Error::Refused(refusal @ Refusal::Held)) = result {
                self.with(|stage| stage.release());
                say(word(&refusal));
            }
        });
    }
}

#[component]
pub fn Hands(desk: Desk) -> impl IntoView {
    let told = StoredValue::new((None, 0));
    let tell = move || {
        let (place, (before, silent_turns)) = (desk.held_place(), told.get_value());
        let is_due = place != before || silent_turns >= MOST_SILENT_TURNS;
        told.set_value((place, if is_due { 0 } else { silent_turns + 1 }));
        if is_due && place.is_some() && page().link.get_untracked() == Link::Open {
            desk.tell_hand();
        }
    };
    every(TELLING, tell);
    let hands = desk.live.part(|view| {
        view.sharing.iter().flat_map(|sharing| sharing.hands.clone()).collect::<Vec<_>>()
    });
    Effect::new(move || hands.with(|_| desk.follow()));
    // A host that was started again has forgotten the hands, and with them where their pieces lie.
    on_change(select(|view| view.epoch), move |_, _| {
        desk.with(|stage| stage.scene.revision = Some(0));
        desk.fetch(|| ());
    });

    let camera = Memo::new(move |_| desk.marks.with(|marks| marks.camera));
    let label = move |Hand { name, place: Place(piece, Point(x, y), _) }| {
        let (left, top) = camera.get()?.on_screen((x.into(), y.into()));
        desk.peek(|stage| stage.scene.spread.has(piece) && !stage.is_docked(piece)).then_some(())?;
        Some(view! {
            <bdi
                class="jigsaw-hand"
                translate="no"
                data-testid="hand"
                style:translate=format!("{left}px {top}px")
            >
                {shown_name(&name)}
            </bdi>
        })
    };
    move || hands.get().into_iter().filter_map(label).collect_view()
}
