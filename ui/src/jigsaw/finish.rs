//! The finished picture, the result, and the solve as a time-lapse.

use std::vec::IntoIter;

use api::{
    Detail, DetailKind,
    commands::GetDetail,
    jigsaw::{Area, Change, Story, Surface, Viewport},
};
use frontend::Camera;
use icondata_lu::{LuArrowLeft, LuClapperboard, LuPuzzle};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    backend::{Scope, open_start_screen},
    pictures::picture_url,
    state::fail,
    widgets::{Button, Dialog, OutcomePanel, builders, repeat_note},
    words::t,
};

const STEP_MS: u64 = 60;
/// A large jigsaw's time-lapse has this many steps, and a small one's lingers on each join.
const STEPS: usize = 160;
const LAST_LOOK_MS: u64 = 1200;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Result,
    Picture,
    TimeLapse,
}

pub fn finish(desk: Desk) -> AnyView {
    // The host's screen has the builders beside the table.
    let rest = if desk.is_hosted { Showing::Picture } else { Showing::Result };
    let showing = RwSignal::new(rest);
    let ways_on = move || {
        view! {
            <Button
                label=t!(jigsaw_replay)
                icon=LuClapperboard
                test="replay"
                on_press=move || showing.set(Showing::TimeLapse)
            />
            <Show when=move || !desk.is_shared>
                <Button
                    look="primary"
                    label=t!(jigsaw_new)
                    icon=LuPuzzle
                    test="again"
                    on_press=open_start_screen
                />
            </Show>
        }
    };
    let back = move || {
        view! {
            <Button
                label=t!(jigsaw_replay_stop)
                icon=LuArrowLeft
                test="stop-replay"
                on_press=move || showing.set(rest)
            />
        }
    };
    let result = move || {
        let view = desk.live.position.get_untracked();
        let builders = (!view.builders.is_empty()).then(|| builders(view.builders.clone()));
        view! {
            <Dialog
                title=t!(jigsaw_solved)
                look="verdict with-photo whole-photo"
                test="result-modal"
                art=picture_url(view.picture.overview_path())
                on_close=move || showing.set(Showing::Picture)
            >
                <OutcomePanel game=desk.live.game unranked=repeat_note(desk.live.game) />
                {builders}
                <div class="actions">{ways_on()}</div>
            </Dialog>
        }
    };
    (move || match showing.get() {
        Showing::Result => untrack(result).into_any(),
        Showing::Picture => {
            let back = (!desk.is_hosted).then(back);
            view! { <div class="actions">{back} {ways_on()}</div> }.into_any()
        }
        Showing::TimeLapse => {
            untrack(|| time_lapse(desk, Callback::new(move |()| showing.set(rest))));
            view! { <div class="actions">{back()}</div> }.into_any()
        }
    })
    .into_any()
}

/// It lasts as long as its caller's view, and leaves the picture whole.
fn time_lapse(desk: Desk, on_end: Callback<()>) {
    let scope = Scope::new();
    let finished = desk.peek(|stage| (stage.scene.spread.clone(), stage.scene.viewport));
    on_cleanup(move || {
        desk.with(|stage| {
            if stage.scene.spread.groups().count() > 1 {
                stage.scene.viewport.surface = finished.1.surface;
                stage.scene.replace(finished.0);
                stage.show_picture();
            }
        });
    });
    scope.call(GetDetail { run: desk.run(), kind: DetailKind::Story }, move |story| {
        let Story { dealt, changes } = match story {
            Ok(Detail::Story(story)) => story,
            Ok(_) => return,
            Err(error) => return fail(error),
        };
        desk.with(|stage| {
            let scene = &mut stage.scene;
            scene.viewport =
                Viewport { surface: Surface::TABLE, edges_only: false, ..scene.viewport };
            scene.replace(dealt);
            let built_at = changes.iter().filter_map(|change| match change {
                Change::Put(place, _) => Some(Area::around(place.1, scene.layout.radius())),
                Change::Join { .. } => None,
            });
            let everything = built_at.fold(scene.bounds, Area::union);
            stage.cursor = None;
            stage.glide_to(Camera::showing(everything, stage.camera.size));
        });
        let joins = changes.len() / 2;
        let lapse = Lapse {
            desk,
            scope,
            on_end,
            changes_a_step: 2 * joins.div_ceil(STEPS),
            step_ms: (STEP_MS * (STEPS / joins.max(1)) as u64).clamp(STEP_MS, 500),
        };
        scope.after(LAST_LOOK_MS / 2, move || lapse.step(changes.into_iter()));
    });
}

#[derive(Clone, Copy)]
struct Lapse {
    desk: Desk,
    scope: Scope,
    on_end: Callback<()>,
    changes_a_step: usize,
    step_ms: u64,
}

impl Lapse {
    fn step(self, mut changes: IntoIter<Change>) {
        self.desk.with(|stage| stage.scene.apply(changes.by_ref().take(self.changes_a_step)));
        if changes.len() > 0 {
            self.scope.after(self.step_ms, move || self.step(changes));
        } else {
            self.desk.with(|stage| stage.show_picture());
            self.scope.after(LAST_LOOK_MS, move || self.on_end.run(()));
        }
    }
}
