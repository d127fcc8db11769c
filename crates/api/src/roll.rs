//! Who is in a class. Both its term and its rooms build on this.

use serde::{Deserialize, Serialize};

use crate::{ClassId, PupilId};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    pub pupils: Vec<Enrolled>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enrolled {
    pub id: PupilId,
    pub name: String,
    pub needs: Needs,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Needs {
    pub extra_time: bool,
    pub read_aloud: bool,
}

/// Who somebody that typed a name is, in a class.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Identity {
    #[default]
    Unsettled,
    /// The teacher has said that they are not in it.
    Visitor,
    Pupil(PupilId),
}

impl Class {
    pub fn pupil(&self, id: PupilId) -> Option<&Enrolled> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }
}

impl Identity {
    pub fn pupil(self) -> Option<PupilId> {
        if let Self::Pupil(id) = self { Some(id) } else { None }
    }
}
