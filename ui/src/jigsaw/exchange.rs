//! Sends the moves, and keeps the page's table the same as the backend's.

use api::{
    Detail, DetailKind,
    commands::GetDetail,
    jigsaw::{Change, Move, Place, Surface, Viewport},
};
use leptos::prelude::*;

use super::desk::{Desk, KEPT_VIEW};
use crate::venue;

/// The view is saved once it has been still for so many milliseconds, and before every move.
const SAVING_DELAY: u64 = 300;

impl Desk {
    /// `then` runs once the page's table shows what came of the move.
    pub fn play(self, action: Move, then: impl FnOnce() + 'static) {
        self.save_viewport();
        self.send(action, then);
    }

    fn send(self, action: Move, then: impl FnOnce() + 'static) {
        let places = match action {
            Move::Put(ref places) => places.clone(),
            Move::Bring(place, to) => {
                self.with(|stage| stage.scene.apply([Change::Put(place, to)]));
                vec![place]
            }
            _ => Vec::new(),
        };
        self.with(|stage| stage.scene.put(&places));
        self.exchange.update_value(|exchange| exchange.unanswered.push_back(places));
        self.scope.play(action, move || {
            let answered =
                self.exchange.try_update_value(|exchange| exchange.unanswered.pop_front());
            self.catch_up(&answered.flatten().unwrap_or_default(), then);
        });
    }

    pub fn save_viewport(self) {
        if self.live.game.with_untracked(|game| game.paused || game.over) {
            return;
        }
        let viewport = self.with(|stage| stage.scene.viewport);
        let before = self
            .exchange
            .try_update_value(|exchange| std::mem::replace(&mut exchange.saved, viewport));
        match before == Some(viewport) {
            true => {}
            false if self.is_shared => {
                let kept = (self.run(), Viewport { surface: Surface::TABLE, ..viewport });
                venue::remember(KEPT_VIEW, &serde_json::to_string(&kept).unwrap_or_default());
            }
            false => self.send(Move::Look(viewport), || ()),
        }
    }

    /// For when the pieces have come on screen.
    pub fn start_clock(self) {
        if self.live.position.with_untracked(|view| view.is_unseen) {
            self.send(Move::Look(self.peek(|stage| stage.scene.viewport)), || ());
        }
    }

    pub fn save_viewport_later(self) {
        if self
            .exchange
            .try_update_value(|exchange| std::mem::replace(&mut exchange.is_saving, true))
            != Some(false)
        {
            return;
        }
        self.scope.after(SAVING_DELAY, move || {
            self.exchange.update_value(|exchange| exchange.is_saving = false);
            if self.with(|stage| stage.is_settled()) {
                self.save_viewport()
            } else {
                self.save_viewport_later()
            }
        });
    }

    /// For a change that this page did not ask for.
    pub fn follow(self) {
        if self
            .exchange
            .with_value(|exchange| exchange.unanswered.is_empty() && !exchange.is_fetching)
        {
            self.catch_up(&[], || ());
        }
    }

    /// `went_ahead` is what the page has put down, which is wrong if the move was refused.
    fn catch_up(self, went_ahead: &[Place], then: impl FnOnce() + 'static) {
        let known = self.with(|stage| stage.scene.revision);
        let news = self
            .live
            .position
            .with_untracked(|view| Some((view.revision, view.changes_since(known?)?)));
        // At a shared table the revision moves on without this page, and so proves nothing.
        let has_landed = |changes: &[Change]| {
            let is_put = |place: &Place| {
                changes.iter().any(|change| matches!(change, Change::Put(put, _) if put == place))
            };
            went_ahead.iter().all(is_put)
        };
        let Some((revision, changes)) = news.filter(|(_, changes)| has_landed(changes)) else {
            return self.fetch(then);
        };
        if !changes.is_empty() {
            self.with(|stage| stage.scene.apply(changes));
            self.put_down_again();
        }
        self.with(|stage| stage.scene.revision = Some(revision));
        self.follow_hands();
        if self.is_over() {
            self.with(|stage| stage.finish());
        }
        then();
    }

    pub fn fetch(self, then: impl FnOnce() + 'static) {
        self.exchange.update_value(|exchange| exchange.is_fetching = true);
        self.scope.call(GetDetail { run: self.run(), kind: DetailKind::Whole }, move |whole| {
            self.exchange.update_value(|exchange| exchange.is_fetching = false);
            // Otherwise the run has left the table, and this screen is about to go.
            let Ok(Detail::Whole(whole)) = whole else { return };
            let locked = self.live.position.with_untracked(|view| view.locked.clone());
            self.with(|stage| {
                let is_first = stage.scene.revision.is_none();
                if stage.scene.revision <= Some(whole.revision) {
                    stage.scene.load(whole);
                }
                stage.scene.lock(locked);
                if is_first {
                    stage.frame(stage.camera.size);
                }
                let is_on_a_phone = self.is_shared && venue::is_guest() && venue::is_touched();
                if is_first && is_on_a_phone && stage.scene.viewport.camera.is_none() {
                    stage.zoom_for_a_finger();
                }
                // The first frame is slow, and the sheets can be cut meanwhile.
                if is_first && stage.camera.size.0 > 1.0 {
                    self.fetch_sprites(stage);
                }
            });
            self.put_down_again();
            then();
            self.follow();
        });
    }

    /// What the backend has just told is older than these.
    fn put_down_again(self) {
        for places in self.exchange.with_value(|exchange| exchange.unanswered.clone()) {
            self.with(|stage| stage.scene.put(&places));
        }
    }
}
