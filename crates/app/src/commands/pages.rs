//! Writes gifts and homework as pages, and opens those that come back.

use std::{collections::BTreeSet, sync::Arc};

use api::{
    ClassId, Error, Missing, Photo, RunId, SetId, Takes, WholePhoto, message,
    page::{Card, Gift},
    questions::{Draft, Origin, Question, QuizError},
    room::MOST_QUESTIONS,
};
use games::{AnyGame, Deal, Rng, Run, Session};
use page::{Content, Holds, Homework};
use picture::{Square, Whole};
use rand::SeedableRng;
use uuid::Uuid;

use super::{import::Importer, passing::Passing};
use crate::{
    Desktop,
    device::Device,
    file_name,
    library::page_file,
    seat::{DeviceMaterials, Seat, today},
};

#[derive(Clone)]
pub(crate) struct Pages {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub importer: Importer,
    pub passing: Passing,
}

impl Pages {
    /// Of the photo in the image area.
    pub fn gift(&self, gift: Gift) -> Result<Vec<u8>, Error> {
        let materials = self.seat.state().materials(&self.device);
        self.wrap(gift, &materials)
    }

    pub fn gift_of_file(
        &self,
        gift: Gift,
        photo: Option<(&[u8], Takes)>,
    ) -> Result<Vec<u8>, Error> {
        let guard = self.device.pictures.guard([]);
        let mut materials = DeviceMaterials::new(&self.device, self.seat.language());
        let square = |picture| Photo::square(picture, false, Vec::new());
        materials.photo = match photo {
            None => Err(Error::NoPicture),
            Some((file, Takes::WholePhoto)) => {
                let Whole { jpeg, width, height } = Whole::from_any(file)?;
                let picture = guard.put(jpeg);
                let (centred, photo) = (picture.clone(), square(picture.clone()));
                let whole = WholePhoto { picture, width, height, centred, soft: false };
                Ok(Photo { whole: Some(whole), ..photo })
            }
            Some((file, _)) => Ok(square(guard.put(Square::from_any(file)?.to_jpeg()))),
        };
        self.wrap(gift, &materials)
    }

    fn wrap(
        &self,
        Gift { spec, card }: Gift,
        materials: &DeviceMaterials,
    ) -> Result<Vec<u8>, Error> {
        for (text, most) in
            [(&card.greeting, Card::LONGEST_GREETING), (&card.message, Card::LONGEST_MESSAGE)]
        {
            if text.chars().count() > most {
                let (greeting, text) = (Card::LONGEST_GREETING, Card::LONGEST_MESSAGE);
                return Err(Error::Page(message!(gift_too_long, greeting = greeting, text = text)));
            }
        }
        let mut rng = Rng::from_os_rng();
        let game = AnyGame::deal(&spec, materials, &mut rng)?.game;
        let deal = game.rules().to_send().ok_or(Error::CannotBePassedOn)?;
        let render = |image| {
            let jpeg = self.device.sheets.render(image, Uuid::nil(), &self.device.pictures);
            jpeg.ok_or(Missing::Photo)
        };
        let jpeg = game.rules().picture_to_give().map(render).transpose()?;
        let picture = game.rules().picture().cloned().zip(jpeg);
        let run = Run::new(Session::new(RunId(Uuid::new_v4()), Deal::unranked(game)), rng);
        let holds = Holds::Gift {
            card: Card { is_mystery: card.is_mystery && picture.is_some(), ..card },
            deal: serde_json::from_str(&deal).map_err(Error::internal)?,
            run: serde_json::to_string(&run).map_err(Error::internal)?,
        };
        self.html(&Content::new(holds, picture), false)
    }

    pub fn preview(&self, gift: Gift) -> Result<(), Error> {
        let path = std::path::absolute(self.device.config.folder.preview())?;
        store::write_whole(&path, &self.gift(gift)?)?;
        let address = url::Url::from_file_path(path).map_err(|()| Missing::File)?;
        Ok(self.desktop.open_link(address.as_str())?)
    }

    /// With a name for its file.
    pub fn homework(
        &self,
        set: &SetId,
        class: Option<ClassId>,
    ) -> Result<(String, Vec<u8>), Error> {
        let (origin, questions) = self.device.sets.find(set)?.ok_or(Missing::Set)?.to_play();
        let for_whom = class.map(|class| self.device.classes.find(class)).transpose()?;
        let title = for_whom.iter().fold(origin.title.clone(), |title, it| title + " " + &it.name);
        Ok((file_name(&title, "html"), self.homework_of(origin, questions, class)?))
    }

    /// The same questions for the same class on one day are one homework, however often it is saved.
    pub fn homework_of(
        &self,
        origin: Origin,
        questions: Vec<Question>,
        class: Option<ClassId>,
    ) -> Result<Vec<u8>, Error> {
        questions.first().ok_or(QuizError::NoQuestions)?;
        if questions.len() > MOST_QUESTIONS {
            return Err(Error::Page(message!(homework_too_long, count = MOST_QUESTIONS)));
        }
        let named = (&origin.title, &questions, class, today().to_string());
        let [a, b, c, d, ..] =
            api::fingerprint(&serde_json::to_vec(&named).map_err(Error::internal)?);
        let (tag, origin) = (u32::from_be_bytes([a, b, c, d]), Origin { set: None, ..origin });
        let needed: BTreeSet<_> = questions.iter().flat_map(Question::pictures).cloned().collect();
        let pictures =
            needed.into_iter().map(|id| Ok((id.clone(), self.device.pictures.bytes(&id)?)));
        let pictures: Vec<_> = pictures.collect::<Result<_, Error>>()?;
        let has_formulas = questions.iter().any(has_a_formula);
        let homework = Homework { tag, origin, questions };
        let html =
            self.html(&Content::new(Holds::Homework(homework.clone()), pictures), has_formulas)?;
        self.device.homework.keep(homework, class)?;
        Ok(html)
    }

    fn html(&self, content: &Content, has_formulas: bool) -> Result<Vec<u8>, Error> {
        page_file::write(content, &self.desktop.page_engine(has_formulas), self.seat.language())
    }

    /// A gift opens as a sent puzzle. Homework is previewed as a set, and its codes can be collected.
    pub fn open(&self, html: &[u8]) -> Result<(), Error> {
        let content = page_file::read(html)?;
        let mut pictures =
            content.pictures.keys().filter_map(|id| Some((id.clone(), content.jpeg(id)?)));
        match &content.holds {
            Holds::Gift { deal, .. } => {
                self.passing.open_gift(deal, pictures.next().map(|it| it.1))
            }
            _ if self.device.players.is_current_young() => Err(Error::NeedsAGrownUp),
            Holds::Homework(homework) if homework.is_sound() => {
                let Homework { origin, questions, .. } = homework.clone();
                let about = quiz::Exported {
                    credit: origin.credit,
                    language: questions[0].language.clone().unwrap_or_default(),
                    ranking: String::new(),
                };
                let drafts: Vec<_> = questions.into_iter().map(Draft::from).collect();
                let zip = quiz::to_zip(&quiz::to_csv(&drafts, &about), pictures)?;
                self.importer.open(origin.title, &zip)?;
                self.device.homework.keep(homework.clone(), None)
            }
            Holds::Homework(_) => Err(page_file::damaged()),
        }
    }
}

/// The font for formulas is a quarter of a page, so it goes only where it is needed.
fn has_a_formula(question: &Question) -> bool {
    let (kind, key) = (&question.kind, question.kind.answer());
    let texts = [&question.text, &question.explanation, &key].into_iter();
    let written = |text: &String| typeset::written(text, question.markup).spans;
    let mut spans = texts.chain(kind.items()).chain(kind.prompts()).flat_map(written);
    spans.any(|span| matches!(span, api::questions::Span::Formula(_)))
}
