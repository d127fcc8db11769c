//! Which pupil of a class a typed name means. Where there is any doubt, the teacher decides.

use api::{
    Missing, PupilId,
    classes::{Class, Identity},
    questions::spelling::comparable,
    room::{Pupil, Report, ReportKind},
};

/// A class's names, ready to be compared.
pub(crate) struct Matcher(Vec<(PupilId, Vec<String>)>);

impl Matcher {
    pub fn new(class: &Class) -> Self {
        Self(class.pupils.iter().map(|pupil| (pupil.id, words(&pupil.name))).collect())
    }

    /// The one pupil who has this whole name, or else the only one who has these parts of it.
    /// Letter case, accents and the order do not count, and all but one part may be cut short.
    pub fn find(&self, typed: &str) -> Option<PupilId> {
        let typed = words(typed);
        let those = |fits: &dyn Fn(&[String]) -> bool| {
            Vec::from_iter(self.0.iter().filter(|(_, listed)| fits(listed)).map(|(id, _)| *id))
        };
        // A first name alone is no surer for being all that the list has of somebody.
        let mut found = those(&|listed| listed.len() > 1 && listed.concat() == typed.concat());
        if found.is_empty() {
            found = those(&|listed| is_part_of(&typed, listed));
        }
        if let [only] = found[..] { Some(only) } else { None }
    }
}

fn words(name: &str) -> Vec<String> {
    let plain = comparable(name, true).replace('\'', "");
    let words = plain.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_part_of(typed: &[String], listed: &[String]) -> bool {
    let mut left: Vec<_> = listed.iter().collect();
    let mut take = |fits: &dyn Fn(&str) -> bool| {
        left.iter().position(|word| fits(word)).map(|at| left.remove(at)).is_some()
    };
    let cut_short: Vec<_> = typed.iter().filter(|&typed| !take(&|word| word == typed)).collect();
    // "Pupil 1" is not the beginning of "Pupil 12".
    let begins = |typed: &&String| {
        !typed.contains(char::is_numeric) && take(&|word| word.starts_with(*typed))
    };
    cut_short.len() < typed.len() && cut_short.iter().all(begins)
}

/// Files a report under a class, and matches those in it who are still unsettled.
pub(crate) fn file_under(report: &mut Report, class: &Class) {
    if report.entry.class.replace(class.id) != Some(class.id) || report.roll.is_empty() {
        report.roll = class.pupils.iter().map(|pupil| pupil.id).collect();
    }
    let matcher = Matcher::new(class);
    let wanted = |name: &str| matcher.find(name).map(Identity::Pupil);
    let claim = |pupil: &Pupil| match pupil.identity {
        Identity::Unsettled => wanted(&pupil.name),
        settled => Some(settled),
    };
    let claims: Vec<_> = report.pupils.iter().map(claim).collect();
    for (pupil, claim) in report.pupils.iter_mut().zip(&claims) {
        // Homework can be handed in twice.
        if pupil.handed_in.is_some() || claims.iter().filter(|other| *other == claim).count() == 1 {
            pupil.identity = claim.unwrap_or(pupil.identity);
        }
    }
}

/// Says who a report's row is. Only homework can have two rows for one pupil.
pub(crate) fn identify(
    report: &mut Report,
    index: usize,
    identity: Identity,
) -> Result<(), Missing> {
    let is_homework = report.entry.kind == Some(ReportKind::Homework);
    let meant = report.pupils.get(index).ok_or(Missing::Pupil)?.clone();
    for (row, pupil) in report.pupils.iter_mut().enumerate() {
        // Later attempts follow the first, until one is said to be a namesake's.
        let follows =
            meant.earlier == 0 && (&pupil.name, pupil.identity) == (&meant.name, meant.identity);
        if row == index || follows {
            pupil.identity = identity;
        } else if pupil.identity == identity && identity.pupil().is_some() && !is_homework {
            pupil.identity = Identity::Unsettled;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use api::classes::Enrolled;
    use uuid::Uuid;

    use super::*;

    #[test]
    fn a_name_is_matched_only_where_it_can_mean_one_pupil() {
        let names = [
            "Red Fox",
            "Red Kite",
            "Héron, Grey",
            "Otter",
            "Sea Otter",
            "Pupil 1",
            "Pupil 12",
            "Mary-Lou O'Hare",
            "赤 狐",
        ];
        let pupil = |(number, name): (u128, &str)| Enrolled {
            id: PupilId(Uuid::from_u128(number)),
            name: name.into(),
            needs: Default::default(),
        };
        let class = Class { pupils: (0..).zip(names).map(pupil).collect(), ..Class::default() };
        let find =
            |typed| Matcher::new(&class).find(typed).map(|id| names[id.0.as_u128() as usize]);
        for (typed, meant) in [
            ("red fox", "Red Fox"),
            ("FOX", "Red Fox"),
            ("Red K.", "Red Kite"),
            ("redkite", "Red Kite"),
            ("grey heron", "Héron, Grey"),
            ("Otter S", "Sea Otter"),
            ("pupil 1", "Pupil 1"),
            ("mary lou", "Mary-Lou O'Hare"),
            ("ohare", "Mary-Lou O'Hare"),
            ("赤狐", "赤 狐"),
        ] {
            assert_eq!(find(typed), Some(meant), "{typed}");
        }
        for typed in ["Red", "Otter", "R F", "Fo", "Red Owl", "Pupil", "Pupil 2", "Fox Fox", "!"] {
            assert_eq!(find(typed), None, "{typed}");
        }
    }
}
