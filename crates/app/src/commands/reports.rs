//! Reading, naming and filing reports.

use std::sync::Arc;

use api::{
    Error, Missing,
    classes::{ClassEntry, Identity},
    commands::*,
    room::{Direction, Report, ReportEdit, ReportEntry, ReportKind, ReportView},
};

use super::Hosting;
use crate::{
    blocking,
    classes::{
        checked_name,
        homework::number_attempts,
        matching::{file_under, identify},
        report_view,
    },
    device::Device,
    file_name,
    seat::Seat,
};

#[derive(Clone)]
pub(crate) struct ReportDesk {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub hosting: Hosting,
}

impl ReportDesk {
    pub async fn room_reports(&self, _: RoomReports) -> Result<Vec<ReportEntry>, Error> {
        let device = self.device.clone();
        blocking(move || {
            Ok(device
                .reports
                .outlines()
                .iter()
                .rev()
                .map(|outline| outline.entry.clone())
                .collect())
        })
        .await
    }

    /// That of an activity under way is as it stands.
    pub async fn room_report(&self, RoomReport { id }: RoomReport) -> Result<ReportView, Error> {
        let Self { device, hosting, .. } = self.clone();
        blocking(move || {
            let current = || {
                hosting
                    .report()
                    .filter(|report| report.entry.id == id && !device.reports.is_deleted(id))
            };
            let kept = device.reports.find(id);
            let (is_under_way, report) =
                (kept.is_none(), kept.or_else(current).ok_or(Missing::Report)?);
            let class = report.entry.class.and_then(|class| device.classes.find(class).ok());
            Ok(ReportView { is_under_way, ..report_view::of(report, class) })
        })
        .await
    }

    pub async fn room_report_csv(
        &self,
        RoomReportCsv { id }: RoomReportCsv,
    ) -> Result<(String, String), Error> {
        let (ReportView { report, class, .. }, language) =
            (self.room_report(RoomReport { id }).await?, self.seat.language());
        let class = class.map(|class| format!(" {}", class.name)).unwrap_or_default();
        let name = file_name(&(report_view::label(&report.entry, language) + &class), "csv");
        Ok((name, String::from_utf8(report_view::csv(&report, language)).map_err(Error::internal)?))
    }

    pub async fn edit_report(&self, EditReport { id, edit }: EditReport) -> Result<(), Error> {
        // The room would write its own idea of who is who over this one, so it is told instead.
        if let Some(direction) = self.as_direction(id, &edit) {
            return self.hosting.direct_room(DirectRoom { direction }).await;
        }
        let device = self.device.clone();
        blocking(move || device.reports.edit(id, |report| apply(&device, report, edit))).await
    }

    fn as_direction(&self, id: api::ReportId, edit: &ReportEdit) -> Option<Direction> {
        let report = self.hosting.report().filter(|report| report.entry.id == id)?;
        match *edit {
            ReportEdit::Rename(_) => None,
            ReportEdit::Attach(class) => Some(Direction::Class(class)),
            ReportEdit::Identify(index, identity) => Some(Direction::Identify(
                self.hosting.guest_called(&report.pupils.get(index)?.name)?,
                identity,
            )),
        }
    }

    pub async fn delete_room_report(
        &self,
        DeleteRoomReport { id }: DeleteRoomReport,
    ) -> Result<(), Error> {
        self.device.reports.delete(id)
    }

    pub async fn list_classes(&self, _: ListClasses) -> Result<Vec<ClassEntry>, Error> {
        let classes = self.device.classes.all().into_iter();
        Ok(classes
            .map(|class| ClassEntry { id: class.id, name: class.name, pupils: class.pupils.len() })
            .collect())
    }
}

fn apply(device: &Device, report: &mut Report, edit: ReportEdit) -> Result<(), Error> {
    match edit {
        ReportEdit::Rename(name) => report.entry.title = checked_name(&name)?,
        ReportEdit::Attach(class) if class == report.entry.class => {}
        ReportEdit::Attach(class) => {
            (report.entry.class, report.roll) = (None, Vec::new());
            report.pupils.iter_mut().for_each(|pupil| pupil.identity = Identity::Unsettled);
            if let Some(class) = class {
                file_under(report, &device.classes.find(class)?);
            }
        }
        ReportEdit::Identify(index, identity) => {
            let class = device.classes.find(report.entry.class.ok_or(Missing::Class)?)?;
            identity.pupil().map(|pupil| class.pupil(pupil).ok_or(Missing::Pupil)).transpose()?;
            identify(report, index, identity)?;
        }
    }
    if report.entry.kind == Some(ReportKind::Homework) {
        number_attempts(report);
    }
    Ok(())
}
