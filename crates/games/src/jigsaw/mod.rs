//! Jigsaw: neighbours snap anywhere, and it is done when all pieces are one.

mod history;
mod moves;
mod shared;

use ::jigsaw::{
    Bevel, Cut, Pieces,
    arranging::{self, Screen},
    joining,
};
use api::{
    Detail, DetailKind, Error, GameKind, Mosaic, Name, Photo, PictureId, Printout, Ranking,
    Refusal, Standing, Subject, Summary, Turn, gallery,
    jigsaw::{
        Area, Atlas, Change, Cloth, Contest, Grip, Layer, Layout, MOST_FOR_A_GUEST, MOST_OUTLINES,
        MOST_SHARED, Move, Options, PIECES, PieceId, Place, Point, Spec, Spread, Story, Surface,
        View, Viewport, Whole,
    },
    message,
    room::RoomError,
};
use history::History;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use shared::{SharedTable, TableMove};

use crate::{Context, Deal, Game, Habits, Image, Materials, Rng, Rules, Sprites, Viewer};

const DAILY: Options = Options { pieces: 100, turning: false };
/// Of the picture on the box: enough to magnify one of 10,000 pieces.
const BOX_SIDE: u32 = 2400;
/// A gift's picture is sharp on a tablet, and still small enough to mail.
const GIFT_SIDES: std::ops::RangeInclusive<u32> = 2000..=4000;
const GIFT_PIXELS_A_PIECE: u32 = 100;
/// A view with more changes than this would be a large reply, so the page asks for the table.
const MOST_CHANGES: usize = 6;
/// What a young player may ask for, and how many their table can show without zooming.
const MOST_FOR_THE_YOUNG: u32 = 24;
const MOST_FENCED: u32 = 60;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Jigsaw {
    picture: PictureId,
    pieces: Pieces,
    turning: bool,

    spread: Spread,
    trays: Vec<(Surface, Name)>,
    viewport: Viewport,
    guide: bool,
    grip: Grip,
    /// Of a young player's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fence: Option<Area>,
    history: History,
    /// Its pieces have not been on screen yet.
    is_unseen: bool,
    hint: Option<(PieceId, PieceId)>,
    /// Each piece that was joined, and where its neighbour lay then.
    joins: Vec<(PieceId, Place)>,
    revision: u32,
    #[serde(skip)]
    changes: Vec<Change>,
    /// Of one that a room has shared: who has joined how many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    builders: Option<Vec<(Name, u32)>>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename = "jigsaw")]
struct Sent {
    pieces: Pieces,
    turning: bool,
}

fn layout_of(photo: &Photo, pieces: u32) -> Result<Layout, Error> {
    PIECES
        .contains(&pieces)
        .then(|| Layout::near(pieces, photo.upright().1))
        .ok_or(Error::PieceCount)
}

impl Jigsaw {
    fn new(
        picture: PictureId,
        pieces: Pieces,
        turning: bool,
        (cloth, grip): (Cloth, Grip),
    ) -> Self {
        Self {
            picture,
            spread: arranging::deal(pieces.layout(), turning, Screen::Wide),
            pieces,
            turning,
            trays: Vec::new(),
            viewport: Viewport { cloth, ..Viewport::default() },
            guide: false,
            grip,
            fence: None,
            history: History::default(),
            is_unseen: true,
            hint: None,
            joins: Vec::new(),
            revision: 0,
            changes: Vec::new(),
            builders: None,
        }
    }

    fn picture_within(&self, most: u32) -> Image {
        let (width, height) = self.pieces.layout().size;
        let longest = u64::from(width.max(height).max(most));
        let side = |pixels| (u64::from(pixels) * u64::from(most)).div_ceil(longest) as u32;
        Image::Scaled(self.picture.clone(), (side(width), side(height)))
    }

    pub(crate) fn cut(
        photo: &Photo,
        options: Options,
        materials: &dyn Materials,
        rng: &mut Rng,
    ) -> Result<Self, Error> {
        let (picture, layout) = (photo.upright().0, layout_of(photo, options.pieces)?);
        let pieces =
            Pieces::new(layout, &materials.swatches(&picture, (layout.columns, layout.rows))?, rng);
        Ok(Self::new(picture, pieces, options.turning, materials.habits().table()))
    }

    fn daily(materials: &dyn Materials) -> Result<Deal<Self>, Error> {
        let (day, count) = (materials.today(), gallery::PICTURES.len());
        // Half the gallery away from the picture of Custom Puzzle's daily.
        let picture = gallery::PICTURES[(day.number as usize + count / 2) % count];
        let game = Self::cut(
            &Photo::square(picture.id(), false, Vec::new()),
            DAILY,
            materials,
            &mut day.rng(),
        )?;
        let ranking = day.ranking(
            GameKind::Jigsaw,
            &[&game.pieces.identity()[..], &picture.hash_bytes()].concat(),
        );
        Ok(Deal::ranked(game, ranking))
    }

    fn whole(&self) -> Whole {
        let (faces, spread) = (self.pieces.faces().to_vec(), self.spread.clone());
        Whole { revision: self.revision, faces, spread }
    }

    /// What was joined in a tray is shown on the table.
    fn story(&self) -> Story {
        let told = |&(piece, place @ Place(to, ..)): &(PieceId, Place)| {
            let offset = self.pieces.offset(to, piece);
            [Change::Put(place, Surface::TABLE), Change::Join { piece, to, offset }]
        };
        let dealt = arranging::deal(self.pieces.layout(), self.turning, Screen::Wide);
        Story { dealt, changes: self.joins.iter().flat_map(told).collect() }
    }

    fn joins_left(&self) -> usize {
        self.pieces.faces().len().saturating_sub(1 + self.joins.len())
    }

    fn deal_again(&mut self, turning: bool) {
        let table =
            (self.viewport.cloth, if self.fence.is_some() { Grip::default() } else { self.grip });
        *self = Self::new(self.picture.clone(), self.pieces.clone(), turning, table);
    }
}

impl Game for Jigsaw {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn deal(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        let Spec::Photo(options) = *spec else { return Self::daily(materials) };
        if materials.is_for_a_guest() && options.pieces > MOST_FOR_A_GUEST {
            return Err(RoomError::TooManyPieces(MOST_FOR_A_GUEST).into());
        }
        let photo = materials.whole_photo()?;
        let game = Self::cut(&photo, options, materials, rng)?;
        let subject = match gallery::find(&game.picture) {
            Some(built_in) => Subject::Published(built_in.hash.to_owned()),
            None => Subject::Own(photo.original().clone()),
        };
        let contest =
            Contest { subject, pieces: game.pieces.layout().count(), turning: options.turning };
        Ok(Deal::ranked(game, contest).remembered())
    }

    fn receive(sent: &Value, materials: &dyn Materials) -> Option<Deal<Self>> {
        let Sent { pieces, turning } =
            Sent::deserialize(sent).ok().filter(|sent| sent.pieces.is_sound())?;
        Some(Deal::unranked(Self::new(
            materials.photo().ok()?.picture,
            pieces,
            turning,
            materials.habits().table(),
        )))
    }

    fn printout(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Printout, Error> {
        let Spec::Photo(options) = spec else { return Err(Refusal::NotInThisGame.into()) };
        Ok(Printout::Lines(
            Cut::new(layout_of(&materials.whole_photo()?, options.pieces)?, rng)
                .strokes()
                .collect(),
        ))
    }

    /// The others are too many to list before they are played.
    fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
        Self::daily(materials).into_iter().filter_map(|deal| deal.ranking).collect()
    }

    fn suits_the_young(spec: &Spec) -> bool {
        matches!(spec, Spec::Photo(options) if options.pieces <= MOST_FOR_THE_YOUNG && !options.turning)
    }

    fn is_a_look(action: &Move) -> bool {
        matches!(action, Move::Look(_))
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        if !self.allows(&action) {
            return Err(Refusal::NoSuchPart);
        }
        context.aided |= matches!(action, Move::Guide(true) | Move::Sort(..) | Move::Hint(_));
        match action {
            Move::Look(viewport) => self.viewport = viewport,
            Move::Guide(shown) => self.guide = shown,
            Move::Grip(grip) => self.grip = grip,
            Move::Sort(surface, by) => {
                let mut places = arranging::sort(&self.pieces, &self.spread, surface, by);
                places.retain(|place| !self.is_in_place(place.0));
                self.lay(places, surface);
            }
            Move::Hint(piece) => self.hint(piece, context.rng).ok_or(Refusal::Over)?,
            Move::Undo => self.undo()?,
            action => self.lay_out(&action, &[])?,
        }
        self.is_unseen = false;
        if self.is_over() {
            context.score_time();
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer, _elapsed_ms: u64) -> View {
        let is_small = (1..=MOST_CHANGES).contains(&self.changes.len());
        View {
            picture: viewer.picture(&self.picture),
            layout: self.pieces.layout(),
            turning: self.turning,

            joins_left: self.joins_left() as u32,
            trays: self.trays.clone(),
            viewport: self.viewport,
            guide: self.guide,
            grip: self.grip,
            locked: self.locked(),
            fence: self.fence,
            can_undo: !self.history.is_empty(),
            is_unseen: self.is_unseen,
            hint: self.hint,
            revision: self.revision,
            changes: is_small.then(|| self.changes.clone()),
            sharing: None,
            builders: Standing::of(
                self.builders.iter().flatten().filter(|_| self.is_over()).cloned(),
            ),
        }
    }
}

impl Rules for Jigsaw {
    fn summary(&self) -> Summary {
        let count = self.pieces.faces().len();
        Summary::new(
            message!(jigsaw_pieces, count = count),
            message!(jigsaw_joins_left, count = self.joins_left()),
            self.joins.len(),
            count - 1,
        )
    }

    fn mosaic(&self) -> Option<Mosaic> {
        let mut pieces: Vec<_> = self.spread.ids().collect();
        pieces.sort_by_key(|&piece| self.pieces.home(piece));
        let is_done = |piece| !self.spread.is_loose(piece) || self.is_in_place(piece);
        Some(Mosaic::new(self.pieces.layout().columns as usize, pieces.into_iter().map(is_done)))
    }

    fn clock_runs(&self) -> bool {
        !self.is_unseen && !self.is_over()
    }

    fn leave(&mut self, _: &mut Context) -> bool {
        !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.joins_left() == 0
    }

    fn is_sound(&self) -> bool {
        let spread = &self.spread;
        let was_joined = |&(piece, Place(to, at, _)): &(PieceId, Place)| {
            spread.has(piece) && spread.has(to) && at.reach() <= 2 * Point::FAR
        };
        self.pieces.is_sound()
            && joining::holds_together(&self.pieces, spread)
            && spread.groups().count() + self.joins.len() == spread.ids().len()
            && spread.ids().all(|piece| self.has_surface(spread.get(piece).surface))
            && spread.ids().all(|piece| self.turning || spread.get(piece).turn == Turn::UPRIGHT)
            && self.joins.iter().all(was_joined)
            && self.hint.is_none_or(|(fetched, target)| spread.has(fetched) && spread.has(target))
            && self.can_look(self.viewport)
            && self.history.is_within(spread)
            && self.fence.is_none_or(|Area(from, to)| from.reach().max(to.reach()) <= Point::FAR)
    }

    fn note(&self, habits: &mut Habits) {
        habits.cloth = self.viewport.cloth;
        if self.grip != Grip::Nothing && self.fence.is_none() {
            habits.grip = self.grip;
        }
    }

    fn restart(&mut self) {
        self.deal_again(self.turning);
    }

    fn ease(&mut self) -> bool {
        self.deal_again(false);
        self.guide = true;
        if self.pieces.layout().count() <= MOST_FENCED {
            let dealt = self.spread.ids().map(|piece| self.spread.extent(piece));
            let fence = dealt.fold(self.pieces.layout().frame(), Area::union);
            (self.grip, self.fence) = (Grip::Locks, Some(fence));
        }
        true
    }

    fn fit_upright(&mut self) {
        self.spread = arranging::deal(self.pieces.layout(), self.turning, Screen::Upright);
    }

    fn can_be_sent(&self) -> bool {
        true
    }

    fn to_send(&self) -> Option<String> {
        serde_json::to_string(&Sent { pieces: self.pieces.clone(), turning: self.turning }).ok()
    }

    fn can_be_shared(&self) -> bool {
        // The real count may be a little above the one that was wished for.
        self.pieces.layout().count() <= MOST_SHARED * 11 / 10
    }

    fn was_shared(&self) -> bool {
        self.builders.is_some()
    }

    fn detail(&self, kind: DetailKind) -> Option<Detail> {
        match kind {
            DetailKind::Whole => Some(Detail::Whole(self.whole())),
            DetailKind::Story => self.is_over().then(|| Detail::Story(self.story())),
            DetailKind::Outlines(pieces) => {
                let outline = |&piece| self.spread.has(piece).then(|| self.pieces.outline(piece));
                let outlines: Option<_> = pieces.iter().take(MOST_OUTLINES).map(outline).collect();
                outlines.map(Detail::Outlines)
            }
        }
    }

    fn picture_to_give(&self) -> Option<Image> {
        let side = self.pieces.layout().count().isqrt() * GIFT_PIXELS_A_PIECE;
        Some(self.picture_within(side.clamp(*GIFT_SIDES.start(), *GIFT_SIDES.end())))
    }

    fn drawn(&self, path: &[&str]) -> Option<Image> {
        let (picture, layout) = (self.picture.clone(), self.pieces.layout());
        match *path {
            ["box.jpg"] => Some(self.picture_within(BOX_SIDE)),
            [detail, sheet, file] => {
                let detail =
                    detail.parse().ok().filter(|detail| Atlas::details(layout).contains(detail))?;
                let layer = Layer::ALL.into_iter().find(|layer| layer.file() == file)?;
                let bevel = if self.turning { Bevel::Even } else { Bevel::LitFromAbove };
                let sprites =
                    Box::new(Sprites { picture, detail, pieces: self.pieces.clone(), bevel });
                Some(Image::Sheet { sprites, number: sheet.parse().ok()?, layer })
            }
            _ => None,
        }
    }

    fn picture(&self) -> Option<&PictureId> {
        Some(&self.picture)
    }
}
