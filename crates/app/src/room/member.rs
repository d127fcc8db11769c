//! One guest, as the room's journal has them.

use api::{
    Avatar, Error, Language, Name, Worded,
    classes::{Identity, Needs},
    message,
    room::{Answering, Team},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Member {
    /// Names their files and results.
    pub player: Uuid,
    pub token: String,
    /// Opens their pictures, and nothing else: addresses are seen more easily than tokens.
    pub pass: String,
    pub attempt: Option<String>,
    pub name: Name,
    /// If the host has renamed them since.
    pub first_name_typed: Option<Name>,
    pub made_up_name: Name,
    pub character: Avatar,
    pub identity: Identity,
    pub answering: Answering,
    pub has_extra_time: bool,
    pub reads_aloud: bool,
    pub is_readmitted: bool,
    /// Of all races so far.
    pub points: u32,
}

impl Member {
    /// `joined` have come before them. Their made-up name is in the host's `language`.
    pub fn new(name: Name, joined: u32, language: Language) -> Result<Self, Error> {
        let animals = message!(room_made_up_names).in_language(language);
        let animals: Vec<_> = animals.split([',', '،', '、', '，']).collect();
        // The number keeps them apart.
        let made_up = format!("{} {}", animals[rand::random_range(..animals.len())], joined + 1);
        Ok(Self {
            player: Uuid::new_v4(),
            token: secret(),
            pass: secret(),
            attempt: None,
            name,
            first_name_typed: None,
            made_up_name: Name::new(&made_up)?,
            character: Avatar::ALL[joined as usize % Avatar::ALL.len()],
            identity: Identity::Unsettled,
            answering: Answering::OwnScreen,
            has_extra_time: false,
            reads_aloud: false,
            is_readmitted: false,
            points: 0,
        })
    }

    /// For a quiz that is played by hand.
    pub fn teams(count: usize, language: Language) -> Result<Vec<Self>, Error> {
        let member = |(number, team): (u32, Team)| {
            let name = Name::shortened(&team.message().in_language(language))?;
            let member = Self::new(name.clone(), number, language)?;
            Ok(Self {
                made_up_name: name,
                identity: Identity::Visitor,
                answering: Answering::AsTeam,
                ..member
            })
        };
        (0..).zip(Team::ALL).take(count.max(2)).map(member).collect()
    }

    /// One who is let back in may give any name that they have had.
    pub fn answers_to(&self, name: &Name) -> bool {
        let others =
            self.first_name_typed.iter().chain([&self.made_up_name]).filter(|_| self.is_readmitted);
        others.chain([&self.name]).any(|own| own.looks_like(name))
    }

    pub fn needs(&self) -> Needs {
        Needs { extra_time: self.has_extra_time, read_aloud: self.reads_aloud }
    }
}

/// 128 random bits.
pub(crate) fn secret() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}
