//! The big screen's view goes by itself to where people are working.

use std::time::Duration;

use api::jigsaw::{Area, Layout};
use frontend::Camera;
use icondata_lu::LuVideo;
use leptos::prelude::*;

use super::{desk::Desk, stage::Stage};
use crate::{
    widgets::{Button, every},
    words::t,
};

const LOOKING: Duration = Duration::from_millis(1500);
/// In milliseconds: how long it leaves the view to a host who has touched it, and how long it stays
/// where the last hand was.
const HOSTS_TURN: f64 = 15_000.0;
const LINGERING: f64 = 8000.0;
/// So many pieces show on each side of a hand.
const SURROUNDINGS: i32 = 6;

impl Stage {
    /// With no `action`, it shows everything.
    fn head_for(&mut self, action: Option<Area>) {
        let (camera, everything) =
            (self.camera, Camera::showing(self.everything(), self.camera.size));
        let close = action
            .map(|area| Camera::showing(area.grown(SURROUNDINGS * Layout::UNIT), camera.size));
        let goal = close.filter(|close| close.scale > everything.scale * 1.3).unwrap_or(everything);
        // A view that still does is calmer than a perfect one.
        let is_in_view = camera.area().union(action.unwrap_or(self.scene.bounds)) == camera.area();
        if !is_in_view || goal.scale > camera.scale * 1.6 {
            self.glide_to(goal);
        }
    }
}

#[component]
pub fn FollowButton(desk: Desk) -> impl IntoView {
    let (is_on, seen_at) = (RwSignal::new(true), StoredValue::new(0.0));
    let look = move || {
        let (now, hands) = (js_sys::Date::now(), desk.hands());
        let action = desk.peek(|stage| {
            let places = hands.iter().map(|hand| hand.place);
            let here =
                places.filter(|place| stage.scene.spread.has(place.0) && !stage.is_docked(place.0));
            here.map(|place| Area::around(place.1, Layout::UNIT)).reduce(Area::union)
        });
        if action.is_some() {
            seen_at.set_value(now);
        }
        let is_free =
            desk.peek(|stage| stage.hold.is_none() && now - stage.steered_at > HOSTS_TURN);
        let is_lingering = action.is_none() && now - seen_at.get_value() < LINGERING;
        if is_on.get_untracked() && is_free && !is_lingering && seen_at.get_value() > 0.0 {
            desk.with(|stage| stage.head_for(action));
        }
    };
    every(LOOKING, look);
    view! {
        <Button
            look="icon-only"
            label=t!(jigsaw_follow)
            icon=LuVideo
            test="follow"
            pressed=is_on
            on_press=move || is_on.update(|on| *on = !*on)
        />
    }
}
