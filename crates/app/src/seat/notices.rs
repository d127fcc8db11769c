use api::{Error, Message, Notice, Told, Tone};

/// What the screen has yet to say that it has shown.
#[derive(Default)]
pub(super) struct Notices {
    waiting: Vec<(u32, Told, Notice)>,
    count: u32,
}

impl Notices {
    pub fn tell(&mut self, tone: Tone, message: Message) {
        let in_english = match tone {
            Tone::Done => Notice::Done,
            Tone::Hint => Notice::Hint,
            Tone::Warning | Tone::Failed => Notice::Warning,
        }(message.to_string());
        self.add(Told { tone, message, report: None }, in_english);
    }

    pub fn tell_failure(&mut self, error: Error) {
        self.add(error.clone().into(), Notice::Failed(error));
    }

    fn add(&mut self, told: Told, in_english: Notice) {
        self.count += 1;
        self.waiting.push((self.count, told, in_english));
    }

    pub fn dismiss(&mut self, id: u32) {
        self.waiting.retain(|notice| notice.0 != id);
    }

    pub fn told(&self) -> Vec<(u32, Told)> {
        self.waiting.iter().map(|(id, told, _)| (*id, told.clone())).collect()
    }

    pub fn in_english(&self) -> Vec<(u32, Notice)> {
        self.waiting.iter().map(|(id, _, notice)| (*id, notice.clone())).collect()
    }
}
