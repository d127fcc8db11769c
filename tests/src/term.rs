//! A class with a term behind it, written straight into a data folder.

use std::{fs, path::Path};

use anyhow::Result;
use api::{
    ClassId, PupilId, ReportId,
    classes::{Class, Enrolled, Identity},
    questions::Response,
    room::ReportKind,
};
use games::{
    activities::{Heading, Sitter},
    asking::Attempt,
};
use serde_json::json;
use uuid::Uuid;

const QUESTIONS: usize = 20;
const DAY_MS: i64 = 86_400_000;

/// The first pupil gets nothing right in the last three reports, and some are absent from each.
pub fn write(data: &Path, pupils: usize, reports: usize) -> Result<()> {
    let enrolled = |number| Enrolled {
        id: PupilId(Uuid::new_v4()),
        name: format!("Pupil {number}"),
        needs: Default::default(),
    };
    let class = Class {
        id: ClassId(Uuid::new_v4()),
        name: "7b".into(),
        pupils: (1..=pupils).map(enrolled).collect(),
    };
    let save = |folder: &str, id: String, mut json: serde_json::Value, version: u32| {
        json["version"] = version.into();
        fs::create_dir_all(data.join(folder))?;
        fs::write(data.join(folder).join(id + ".json"), json.to_string())
    };
    for number in 0..reports {
        let questions: Vec<_> =
            quiz::built_in().iter().cycle().skip(number * 7 % 600).take(QUESTIONS).collect();
        let sitter = |(index, pupil): (usize, &Enrolled)| {
            let attempt = |(step, question): (usize, &&api::questions::Question)| {
                let is_right = !(step * 3 + index + number * index % 5)
                    .is_multiple_of(4 + index % 3)
                    && (index > 0 || number + 3 < reports);
                let wrong = (0..4)
                    .map(Response::Choice)
                    .find(|choice| Some(choice) != question.kind.key().as_ref());
                let response = if is_right { question.kind.key() } else { wrong }?;
                Some(Attempt { mark: question.kind.grade(&response), response: Some(response) })
            };
            let attempts = questions.iter().enumerate().map(attempt).collect();
            let (name, identity) = (pupil.name.clone(), Identity::Pupil(pupil.id));
            (index == 0 || !(index + number).is_multiple_of(11)).then_some(Sitter {
                name,
                identity,
                points: None,
                handed_in: None,
                attempts,
            })
        };
        let heading = Heading {
            id: ReportId(Uuid::new_v4()),
            title: format!("Week {}", number + 1),
            played_at: (20_000 + number as i64 * 7) * DAY_MS,
        };
        let mut report = heading.report(
            ReportKind::Quiz,
            &questions,
            class.pupils.iter().enumerate().filter_map(sitter),
        );
        (report.entry.class, report.roll) =
            (Some(class.id), class.pupils.iter().map(|pupil| pupil.id).collect());
        save("reports", heading.id.to_string(), json!(report), 2)?;
    }
    Ok(save(
        "classes",
        class.id.to_string(),
        json!({ "class": class, "leaving": [], "is_leaving": false }),
        1,
    )?)
}
