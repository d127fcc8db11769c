//! Takes a deleted pupil or class out of every file and copy.

use std::fs;

use api::{Error, classes::Identity};
use store::{DataFolder, documents::asides_in};

use super::{Classes, Reports};

/// After a kill at any point, the next call does the rest.
pub(crate) fn finish_deletions(
    classes: &Classes,
    reports: &Reports,
    folder: &DataFolder,
) -> Result<(), Error> {
    for (class, pupils) in classes.leaving() {
        let is_leaving = |id: &_| pupils.as_ref().is_none_or(|pupils| pupils.contains(id));
        let copies = folder.before_upgrade();
        let outlines = reports.outlines();
        for outline in outlines.iter().filter(|outline| outline.entry.class == Some(class)) {
            let id = outline.entry.id;
            store::remove(&copies.join("reports").join(format!("{id}.json")));
            if pupils.is_none() {
                reports.delete(id)?;
            } else if outline.mentions(is_leaving) {
                reports.edit(id, |report| {
                    report.roll.retain(|pupil| !is_leaving(pupil));
                    report.pupils.retain(
                        |pupil| !matches!(&pupil.identity, Identity::Pupil(id) if is_leaving(id)),
                    );
                    report.recount();
                    Ok(())
                })?;
            }
        }
        // Nobody can tell who is in a damaged file, so those of this class go whole.
        let names_the_class = |file: &std::path::PathBuf| {
            let content = fs::read(file).unwrap_or_default();
            [file.to_string_lossy(), String::from_utf8_lossy(&content)]
                .iter()
                .any(|text| text.contains(&class.to_string()))
        };
        let folders = [folder.classes(), folder.reports(), folder.root().to_owned()];
        let asides = folders.iter().flat_map(|folder| asides_in(folder)).filter(names_the_class);
        asides.chain([copies.join("room.journal")]).for_each(|file| store::remove(&file));
        classes.have_left(class, pupils.as_deref());
    }
    Ok(())
}
