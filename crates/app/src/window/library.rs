//! Adding and removing the computer's photos, packs and question sets.

use std::path::Path;

use api::{
    Error, PictureId, Tone,
    commands::*,
    english,
    fragments::{Choice, Download, Entry},
    message,
    millionaire::{LADDER, QuizError},
};
use records::Listing;

use super::Window;
use super::read_up_to;
use crate::{blocking, device::QuestionSet, seat::Import};

const LONGEST_TITLE: usize = 60;

impl Window {
    pub async fn forget_picture(
        &self,
        ForgetPicture { picture }: ForgetPicture,
    ) -> Result<(), Error> {
        self.seat.forget_photo(&picture)?;
        self.clear_away().await;
        Ok(())
    }

    pub async fn convert_photo(&self, _: ConvertPhoto) -> Result<(), Error> {
        self.seat.convert_photo().await
    }

    pub(super) async fn install_pack(&self, bytes: Vec<u8>) -> Result<(), Error> {
        let device = self.device.clone();
        let title = blocking(move || device.packs.install(&bytes)).await?;
        self.seat.tell(Tone::Done, message!(notice_pack_installed, title = title));
        Ok(())
    }

    pub async fn remove_pack(&self, RemovePack { hash }: RemovePack) -> Result<(), Error> {
        self.device.packs.remove(&hash)?;
        self.clear_away().await;
        Ok(())
    }

    pub async fn catalogue(&self, _: Catalogue) -> Result<Vec<Entry>, Error> {
        let listings = self.device.link.server().await?.catalogue().await?;
        let entry = |Listing { id, title, credit, grid, rating, thumbnail }| {
            let picture = PictureId::try_from(format!("pack-{id}")).ok()?;
            self.device.pictures.put_preview(picture.clone(), thumbnail);
            Some(Entry {
                choice: Choice::Pack(id),
                picture,
                title,
                credit,
                grid,
                rating,
                best: None,
            })
        };
        let lacking = listings.into_iter().filter(|listing| self.device.packs.lacks(&listing.id));
        Ok(lacking.filter_map(entry).collect())
    }

    pub async fn download_pack(&self, DownloadPack { hash }: DownloadPack) -> Result<(), Error> {
        let cancelled = self.cancel_download.notified();
        let progress = |percent| {
            self.seat.drafts(|drafts| drafts.download = Some(Download { percent }));
            self.seat.show();
        };
        progress(0);
        let download = async {
            self.device
                .link
                .server()
                .await?
                .download(&hash, picture::pack::MAX_BYTES, progress)
                .await
        };
        let bytes = tokio::select! {
            bytes = download => bytes,
            () = cancelled => Err(Error::Cancelled),
        };
        let installed = async { self.install_pack(bytes?).await }.await;
        self.seat.drafts(|drafts| drafts.download = None);
        installed
    }

    pub async fn cancel_download(&self, _: CancelDownload) -> Result<(), Error> {
        self.cancel_download.notify_waiters();
        Ok(())
    }

    pub(super) fn preview_questions(&self, path: &Path) -> Result<(), Error> {
        let document = quiz::Document::parse(&read_up_to(path, quiz::MAX_BYTES)?)?;
        let title = title(&path.file_stem().unwrap_or_default().to_string_lossy());
        let import = Import::new(title, document, None);
        self.seat.drafts(|drafts| drafts.import = Some(import));
        Ok(())
    }

    pub async fn remap_import(&self, RemapImport { layout }: RemapImport) -> Result<(), Error> {
        self.seat.drafts(|drafts| {
            drafts.import = Some(drafts.import.take().ok_or(Error::Gone)?.remapped(layout));
            Ok(())
        })
    }

    pub async fn finish_import(
        &self,
        FinishImport { title: wanted }: FinishImport,
    ) -> Result<(), Error> {
        if let Some(wanted) = wanted {
            let reading =
                self.seat.drafts(|drafts| Some(drafts.import.as_ref()?.reading().clone()));
            self.keep_questions(title(&wanted), reading.ok_or(Error::Gone)?)?;
        }
        self.seat.drafts(|drafts| drafts.import = None);
        Ok(())
    }

    fn keep_questions(&self, title: String, reading: quiz::Reading) -> Result<(), Error> {
        let quiz::Reading { questions, credit, .. } = reading;
        if questions.is_empty() {
            return Err(QuizError::NoQuestions.into());
        }
        // Named by content, so that a class that imports one file shares one board.
        let keys: Vec<_> =
            questions.iter().flat_map(|question| question.key().to_le_bytes()).collect();
        let id = hex::encode(picture::fingerprint(&keys));
        let set = QuestionSet { id, title, credit: credit.unwrap_or("").to_owned(), questions };
        self.device.question_sets.keep(&set)?;
        let kept = if QuestionSet::count_distinct(&set.questions) < LADDER.len() {
            message!(notice_short_set_kept, title = set.title)
        } else {
            message!(notice_set_kept, title = set.title)
        };
        self.seat.tell(Tone::Done, kept);
        Ok(())
    }

    pub async fn remove_question_set(
        &self,
        RemoveQuestionSet { id }: RemoveQuestionSet,
    ) -> Result<(), Error> {
        self.device.question_sets.remove(&id)
    }

    pub async fn fetch_questions(&self, _: FetchQuestions) -> Result<usize, Error> {
        self.device.trivia.fetch_into(&self.device.question_sets).await
    }
}

fn title(text: &str) -> String {
    let title: String =
        text.trim().chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect();
    if title.is_empty() { english!(untitled_question_set).to_owned() } else { title }
}
