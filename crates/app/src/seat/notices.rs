use api::{Message, Told, Tone};

/// What the screen has yet to say that it has shown.
#[derive(Default)]
pub(crate) struct Notices {
    pub waiting: Vec<(u32, Told)>,
    count: u32,
}

impl Notices {
    pub fn tell(&mut self, tone: Tone, message: Message) {
        self.add(Told { tone, message, report: None });
    }

    pub fn add(&mut self, told: Told) {
        self.count += 1;
        self.waiting.push((self.count, told));
    }

    pub fn dismiss(&mut self, id: u32) {
        self.waiting.retain(|notice| notice.0 != id);
    }
}
