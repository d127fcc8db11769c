//! Files going out. The player chooses where, and no path ever comes from the webview.

use std::{fs, path::Path, sync::Arc};

use api::{Error, commands::*, message};

use super::{
    classes::ClassDesk, editor::Editor, pages::Pages, passing::Passing, rankings::RankingDesk,
    reports::ReportDesk,
};
use crate::{Desktop, blocking, seat::Seat};

#[derive(Clone)]
pub(crate) struct Exporter {
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub classes: ClassDesk,
    pub editor: Editor,
    pub pages: Pages,
    pub passing: Passing,
    pub rankings: RankingDesk,
    pub reports: ReportDesk,
}

impl Exporter {
    pub async fn preview_gift(&self, PreviewGift { gift }: PreviewGift) -> Result<(), Error> {
        let pages = self.pages.clone();
        blocking(move || pages.preview(gift)).await
    }

    pub async fn export(&self, Export { document }: Export) -> Result<bool, Error> {
        let pages = self.pages.clone();
        let (name, bytes) = match document {
            Document::Gift(gift) => {
                let name = message!(gift_file).in_language(self.seat.language());
                (crate::file_name(&name, "html"), blocking(move || pages.gift(gift)).await?)
            }
            Document::Homework { set, class } => {
                blocking(move || pages.homework(&set, class)).await?
            }
            Document::MyResults => {
                ("my-results.csv".into(), self.rankings.my_results_as_csv().await?)
            }
            Document::QuestionTemplate => ("questions.csv".into(), quiz::TEMPLATE.into()),
            Document::Message(feedback) => ("feedback.txt".into(), feedback.to_string().into()),
            Document::SentPuzzle => ("puzzle.zip".into(), self.passing.as_file()?),
            Document::RoomReport(id) => {
                let (name, csv) = self.reports.room_report_csv(RoomReportCsv { id }).await?;
                (name, csv.into())
            }
            Document::Term(id) => self.classes.term_as_file(id).await?,
            Document::MoodleXml(id) => self.editor.set_for_moodle(id).await?,
            Document::QuestionSet { id, with_pictures } => {
                self.editor.set_as_file(id, with_pictures).await?
            }
        };
        let desktop = self.desktop.clone();
        blocking(move || match desktop.pick_destination(Path::new(&name)) {
            Some(path) => Ok(fs::write(path, bytes).map(|()| true)?),
            None => Ok(false),
        })
        .await
    }
}
