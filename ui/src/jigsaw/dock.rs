//! A tray beside the table: its pieces in rows, a page at a time.

use api::{
    Turn,
    jigsaw::{Area, PieceId, Surface},
};
use frontend::Camera;
use icondata_lu::{LuChevronLeft, LuChevronRight, LuExpand, LuX};
use leptos::{html, prelude::*};
use web_sys::Element;

use super::{
    desk::{Desk, SLOT},
    painter::RESTING_HEIGHT,
    plane::{Palette, Plane, device_pixels},
    pointer::Pointer,
    stage::Stage,
};
use crate::{
    widgets::{Button, size_of},
    words::t,
};

/// A group, with all that changes how it looks.
type Shown = (PieceId, Turn, usize);

impl Stage {
    /// In the order of their coming.
    fn in_tray(&self, tray: Surface) -> Vec<Shown> {
        let spread = &self.scene.spread;
        let mut groups: Vec<_> = spread.groups_on(tray).collect();
        groups.sort_by_key(|&group| spread.get(group).layer);
        let shown = |group| (group, spread.get(group).turn, spread.members(group).len());
        groups.into_iter().map(shown).collect()
    }

    fn thumbnail(&self, group: PieceId, host: &Element) -> Option<Plane> {
        let scene = &self.scene;
        let area = scene.spread.extent(group).grown(scene.layout.radius());
        let camera = Camera::showing(area, (SLOT, SLOT));
        let level = self.sprites.best(camera.piece_side() * device_pixels())?;
        let palette = Palette { scene, level, outlines: None, height: RESTING_HEIGHT };
        let mut plane = Plane::inside(host).ok()?;
        plane.aim(camera, camera.area());
        let groups = [(group, false)].into_iter();
        plane.repaint(Area::EVERYWHERE, |area| plane.paint_groups(palette, groups, area));
        plane.show(camera);
        Some(plane)
    }
}

#[component]
pub fn Dock(desk: Desk, pointer: Pointer, tray: Surface) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let (size, changes) = (size_of(node), desk.part(|status| status.changes));
    let groups = Memo::new(move |_| changes.with(|_| desk.peek(|stage| stage.in_tray(tray))));
    let per_page = Memo::new(move |_| {
        let slots = |length: i32| (f64::from(length) / SLOT).max(1.0) as usize;
        slots(size.get().0) * slots(size.get().1)
    });
    let wanted = RwSignal::new(0_usize);
    // The page that shows, the last page, and the pieces that show.
    let paged = Memo::new(move |_| {
        let (groups, per_page) = (groups.get(), per_page.get());
        let last = groups.len().saturating_sub(1) / per_page;
        let page = wanted.get().min(last);
        (page, last, groups.chunks(per_page).nth(page).unwrap_or_default().to_vec())
    });
    let (page, last_page) = (move || paged.read().0, move || paged.read().1);
    let shown = move || paged.get().2;
    let work_in_it = move || {
        desk.with(|stage| stage.scene.select(Vec::new()));
        desk.go_to(tray);
    };
    let name = Memo::new(move |_| desk.surface_name(tray).unwrap_or_default());
    view! {
        <section class="jigsaw-dock" data-testid="dock" data-surface=tray.0>
            <header>
                <strong dir="auto" translate="no">
                    {name}
                </strong>
                <Button
                    look="quiet icon-only"
                    label=t!(jigsaw_tray_large)
                    icon=LuExpand
                    test="open-tray"
                    on_press=work_in_it
                />
                <Button
                    look="quiet icon-only"
                    label=t!(jigsaw_tray_close)
                    icon=LuX
                    test="close-tray"
                    on_press=move || desk.docked.set(None)
                />
            </header>
            <div class="slots" node_ref=node dir="ltr">
                <For each=shown key=|it| *it children=move |it| slot(desk, pointer, it.0) />
                <Show when=move || paged.read().2.is_empty()>
                    <p dir="auto">{t!(jigsaw_tray_empty)}</p>
                </Show>
            </div>
            <footer class="mirrored" class:needless=move || last_page() == 0>
                <Button
                    look="quiet icon-only"
                    label=t!(jigsaw_tray_earlier)
                    icon=LuChevronLeft
                    disabled=Signal::derive(move || page() == 0)
                    on_press=move || wanted.set(page().saturating_sub(1))
                />
                <Button
                    look="quiet icon-only"
                    label=t!(jigsaw_tray_later)
                    icon=LuChevronRight
                    test="more-pieces"
                    disabled=Signal::derive(move || page() == last_page())
                    on_press=move || wanted.set(page() + 1)
                />
            </footer>
        </section>
    }
}

fn slot(desk: Desk, pointer: Pointer, group: PieceId) -> impl IntoView {
    let node = NodeRef::<html::Button>::new();
    let (plane, levels) = (StoredValue::new_local(None), desk.part(|status| status.levels));
    Effect::new(move || {
        levels.with(|_| ());
        plane.set_value(node.get().and_then(|host| desk.peek(|it| it.thumbnail(group, &host))));
    });
    // A pointer's tap is heard with its drags.
    let by_key = move |event: web_sys::MouseEvent| {
        if event.detail() == 0 {
            desk.take_out(group);
        }
    };
    view! {
        <button
            type="button"
            node_ref=node
            aria-label=desk.peek(|stage| super::describe::describe(&stage.scene, group))
            data-testid="docked-piece"
            on:pointerdown=move |event| pointer.press_docked(&event, group)
            on:click=by_key
        ></button>
    }
}
