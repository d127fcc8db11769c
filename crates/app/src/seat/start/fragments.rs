use std::sync::LazyLock;

use api::{
    Board, Error, Grid, PictureId,
    commands::*,
    english,
    fragments::{Choice, Entry, Move},
};
use games::{
    Rng, Run, Session,
    fragments::{Design, Fragments, rating},
};
use picture::{Square, Turns, gallery};
use rand::SeedableRng;
use uuid::Uuid;

use crate::{Seat, blocking, device::Device, seat::State};

/// A puzzle of the menu, with its credit.
type Item = (Choice, String, Design);

static GALLERY: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let item = |picture: &gallery::BuiltIn| {
        let rating = rating(picture.grid(), Square::from_jpeg(picture.jpeg).ok()?.complexity());
        let identity = hex::encode(picture::fingerprint(picture.jpeg));
        let design =
            Design::new(picture.id(), &identity, picture.title, picture.grid(), rating, None);
        Some((Choice::Gallery(picture.id()), gallery::CREDIT.to_owned(), design))
    };
    gallery::PICTURES.iter().filter_map(item).collect()
});

fn menu(device: &Device) -> Vec<Item> {
    let packs = device.packs.all().into_iter();
    let packs = packs.map(|pack| (Choice::Pack(pack.hash), pack.credit, pack.design));
    GALLERY.iter().cloned().chain(packs).collect()
}

pub(crate) fn fragments_boards(device: &Device) -> Vec<Board> {
    menu(device).into_iter().map(|(.., design)| design.board).collect()
}

pub(super) fn own_design(device: &Device, picture: PictureId, grid: Grid) -> Result<Design, Error> {
    let rating = rating(grid, device.pictures.square(&picture)?.complexity());
    let identity = format!("own/{picture}");
    let design = Design::new(picture, &identity, english!(released_own_photo), grid, rating, None);
    Ok(Design { board: design.board.clone().on_this_computer(), ..design })
}

impl Seat {
    /// Packs may be made of family photos, so a guest has the gallery alone.
    fn fragments_on_offer(&self) -> Vec<Item> {
        if self.is_guest() { GALLERY.clone() } else { menu(self.device()) }
    }

    pub async fn fragments_menu(&self, _: FragmentsMenu) -> Result<Vec<Entry>, Error> {
        let player =
            self.state().occupant.as_ref().map(|occupant| occupant.id()).unwrap_or_default();
        let seat = self.clone();
        let mut entries = Vec::new();
        for (choice, credit, design) in blocking(move || Ok(seat.fragments_on_offer())).await? {
            let Design { picture, title, grid, rating, board, .. } = design;
            // The menu is worth showing even when the database is not there.
            let best = async { self.device().ledger.database().await?.best(player, &board).await };
            let best = best.await.unwrap_or(None);
            entries.push(Entry { choice, picture, title, credit, grid, rating, best });
        }
        Ok(entries)
    }

    fn begin_easy_fragments(&self, state: &mut State, grid: Grid) -> Result<(), Error> {
        let photo = state.photo().ok_or(Error::NoPicture)?;
        let design = own_design(self.device(), photo.picture.clone(), grid)?;
        let title = gallery::find(&photo.picture)
            .map_or(design.title.clone(), |found| found.title.to_owned());
        let likeness =
            self.device().pictures.square(&photo.picture)?.likeness(grid, Turns::UprightOnly);
        let game = Fragments::new(Design { title, ..design }, likeness).ok_or(Error::TooPlain)?;
        let mut session = Session::new(Uuid::new_v4(), game, false).unranked();
        let mut rng = Rng::from_os_rng();
        session.play(Move::Jumble.into(), &mut rng)?;
        self.begin_run(state, Run::new(session, rng))?;
        state.keep_photo(photo, |_| ())
    }

    pub async fn start_fragments(
        &self,
        StartFragments { choice }: StartFragments,
    ) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let device = seat.device();
            if let Choice::Easy(grid) = choice {
                return seat.begin_easy_fragments(state, grid);
            }
            let mut own = None;
            let design = if let Choice::OwnPhoto(grid) = choice {
                let photo = own.insert(state.photo().ok_or(Error::NoPicture)?);
                own_design(device, photo.picture.clone(), Grid::nearest(grid.side().max(3)))?
            } else {
                seat.fragments_on_offer()
                    .into_iter()
                    .find(|item| item.0 == choice)
                    .ok_or(Error::Gone)?
                    .2
            };
            let grid = design.grid;
            let likeness =
                device.pictures.square(&design.picture)?.likeness(grid, Turns::UprightOnly);
            let aided = likeness.is_mostly_flat(grid);
            seat.begin(state, aided, |_| Fragments::new(design, likeness).ok_or(Error::TooPlain))?;
            own.map_or(Ok(()), |photo| {
                state.keep_photo(photo, |memory| memory.fragments_grid = Some(grid))
            })
        })
        .await
    }
}
