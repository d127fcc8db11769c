//! Toy: count up to a goal.

use serde::{Deserialize, Serialize};
use words::Message;

use crate::{About, Takes};

pub const ABOUT: About<Spec> = About {
    title: || Message::text("Toy"),
    takes: Takes::Nothing,
    races: || vec![(Message::text("Three"), Spec { goal: 3 })],
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spec {
    pub goal: usize,
}

pub type Contest = Spec;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub count: usize,
}

impl crate::Contest for Spec {
    fn key(&self) -> String {
        self.goal.to_string()
    }

    fn from_key(key: &str) -> Option<Self> {
        key.parse().ok().map(|goal| Self { goal })
    }

    fn title(&self, _: &str) -> Message {
        Message::text(format!("Up to {}", self.goal))
    }
}
