//! Jigsaw: neighbours snap anywhere, and it is done when all pieces are one.

mod shared;

use std::collections::BTreeSet;

use ::jigsaw::{Bevel, Cut, Pieces, arranging, joining};
use api::{
    Detail, DetailKind, Error, GameKind, Name, Photo, PictureId, Printout, Ranking, Refusal,
    Standing, Subject, Summary, Turn, gallery,
    jigsaw::{
        Area, Atlas, Change, Cloth, Contest, Layer, Layout, MOST_FOR_A_GUEST, Move, Options,
        PIECES, PieceId, Place, Point, Spec, Spread, Story, Surface, View, Viewport, Whole,
    },
    message,
    room::RoomError,
};
use rand::seq::IndexedRandom;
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
const MOST_CHANGES: usize = 5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Jigsaw {
    picture: PictureId,
    pieces: Pieces,
    turning: bool,

    spread: Spread,
    trays: Vec<(Surface, Name)>,
    viewport: Viewport,
    guide: bool,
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
    fn new(picture: PictureId, pieces: Pieces, turning: bool, cloth: Cloth) -> Self {
        Self {
            picture,
            spread: arranging::deal(pieces.layout(), turning),
            pieces,
            turning,
            trays: Vec::new(),
            viewport: Viewport { cloth, ..Viewport::default() },
            guide: false,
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
        Ok(Self::new(picture, pieces, options.turning, materials.habits().cloth))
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
        let dealt = arranging::deal(self.pieces.layout(), self.turning);
        Story { dealt, changes: self.joins.iter().flat_map(told).collect() }
    }

    fn joins_left(&self) -> usize {
        self.pieces.faces().len().saturating_sub(1 + self.joins.len())
    }

    fn has_surface(&self, surface: Surface) -> bool {
        surface == Surface::TABLE || self.trays.iter().any(|(tray, _)| *tray == surface)
    }

    fn can_lie(&self, &Place(piece, at, turn): &Place) -> bool {
        self.spread.has(piece)
            && at.reach() <= Point::FAR
            && (self.turning || turn == Turn::UPRIGHT)
    }

    fn can_look(&self, viewport: Viewport) -> bool {
        let is_near = |(centre, span): (Point, u32)| centre.reach().max(span) <= Point::FAR;
        self.has_surface(viewport.surface) && viewport.camera.is_none_or(is_near)
    }

    fn are_of_different_groups(&self, mut pieces: impl Iterator<Item = PieceId>) -> bool {
        let mut seen = BTreeSet::new();
        pieces.all(|piece| self.spread.has(piece) && seen.insert(self.spread.get(piece).group))
    }

    fn allows(&self, action: &Move) -> bool {
        match action {
            Move::Put(places) => {
                places.iter().all(|place| self.can_lie(place))
                    && self.are_of_different_groups(places.iter().map(|place| place.0))
            }
            Move::Try { piece, against } => self.spread.has(*piece) && self.spread.has(*against),
            Move::Send { pieces, to, near } => {
                self.has_surface(*to)
                    && near.reach() <= Point::FAR / 2
                    && self.are_of_different_groups(pieces.iter().copied())
            }
            Move::NameTray { tray, .. } => Surface::trays().any(|known| known == *tray),
            Move::RemoveTray(tray) => *tray != Surface::TABLE && self.has_surface(*tray),
            Move::Look(viewport) => self.can_look(*viewport),
            Move::Guide(_) => true,
            Move::Sort(surface, _) => self.has_surface(*surface),
            Move::Hint(piece) => piece.is_none_or(|piece| self.spread.has(piece)),
        }
    }

    fn change(&mut self, change: Change) {
        if let Change::Join { piece, to, .. } = change {
            self.joins.push((piece, self.spread.place(to)));
        }
        self.spread.apply(change);
        self.changes.push(change);
    }

    fn begin_revision(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.changes.clear();
        self.hint = None;
    }

    fn lay(&mut self, places: Vec<Place>, surface: Surface) {
        self.begin_revision();
        for place in places {
            self.change(Change::Put(place, surface));
        }
    }

    /// Nothing snaps to the `held` pieces, which other players have in their hands.
    fn put(&mut self, places: &[Place], held: &[PieceId]) {
        self.begin_revision();
        for &place in places {
            self.change(Change::Put(place, self.spread.get(place.0).surface));
        }
        if let [Place(piece, ..)] = places {
            self.snap(*piece, held);
        }
    }

    fn try_against(&mut self, piece: PieceId, against: PieceId, held: &[PieceId]) {
        if let Some(join) = joining::fit(&self.pieces, &self.spread, piece, against) {
            self.begin_revision();
            self.change(join);
            self.snap(piece, held);
        }
    }

    fn snap(&mut self, group: PieceId, held: &[PieceId]) {
        while let Some(join) = joining::next_snap(&self.pieces, &self.spread, group, |piece| {
            self.viewport.shows(&self.spread, self.pieces.faces(), piece)
                && !held.iter().any(|&held| self.spread.are_joined(held, piece))
        }) {
            self.change(join);
        }
    }

    fn send(&mut self, pieces: &[PieceId], to: Surface, near: Point) {
        self.lay(arranging::gather(self.pieces.layout(), &self.spread, pieces, (to, near)), to);
    }

    fn remove_tray(&mut self, tray: Surface) {
        let pieces: Vec<_> = self.spread.groups_on(tray).collect();
        self.send(&pieces, Surface::TABLE, self.pieces.layout().frame().centre());
        self.trays.retain(|(known, _)| *known != tray);
        if self.viewport.surface == tray {
            self.viewport = Viewport { surface: Surface::TABLE, camera: None, ..self.viewport };
        }
    }

    /// Lays a neighbour close by and the right way round. Joining it is left to the player.
    fn hint(&mut self, asked: Option<PieceId>, context: &mut Context) -> Option<()> {
        let Self { spread, pieces, .. } = &*self;
        let largest = || spread.groups().max_by_key(|&group| spread.members(group).len());
        let open_sides = |&piece: &PieceId| {
            let apart =
                pieces.neighbours(piece).filter(move |&other| !spread.are_joined(piece, other));
            apart.map(move |other| (other, piece))
        };
        let pairs: Vec<_> =
            spread.members(asked.or_else(largest)?).iter().flat_map(open_sides).collect();
        let &(one, other) = pairs.choose(context.rng)?;
        // What the player has built stays where it is.
        let is_larger = spread.members(one).len() > spread.members(other).len();
        let (fetched, target) = if is_larger { (other, one) } else { (one, other) };
        let lying = spread.get(target);
        let near = Area::around(Point(0, 0), (Point::FAR / 2) as i32).nearest(lying.at);
        // Turned first, as that changes how much room it needs.
        self.lay(vec![Place(fetched, near, lying.turn)], lying.surface);
        let free = arranging::gather(
            self.pieces.layout(),
            &self.spread,
            &[fetched],
            (lying.surface, near),
        );
        for place in free {
            self.change(Change::Put(place, lying.surface));
        }
        self.hint = Some((fetched, target));
        Some(())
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
            materials.habits().cloth,
        )))
    }

    fn printout(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Printout, Error> {
        let Spec::Photo(options) = spec else { return Err(Refusal::NotInThisGame.into()) };
        Ok(Printout::Lines(
            Cut::new(layout_of(&materials.photo()?, options.pieces)?, rng).strokes().collect(),
        ))
    }

    /// The others are too many to list before they are played.
    fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
        Self::daily(materials).into_iter().filter_map(|deal| deal.ranking).collect()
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
            Move::Put(places) => self.put(&places, &[]),
            Move::Try { piece, against } => self.try_against(piece, against, &[]),
            Move::Send { pieces, to, near } => self.send(&pieces, to, near),
            Move::NameTray { tray, name } => {
                self.trays.retain(|(known, _)| *known != tray);
                self.trays.push((tray, name));
                self.trays.sort_by_key(|(tray, _)| tray.0);
            }
            Move::RemoveTray(tray) => self.remove_tray(tray),
            Move::Look(viewport) => self.viewport = viewport,
            Move::Guide(shown) => self.guide = shown,
            Move::Sort(surface, by) => {
                self.lay(arranging::sort(&self.pieces, &self.spread, surface, by), surface);
            }
            Move::Hint(piece) => self.hint(piece, context).ok_or(Refusal::Over)?,
        }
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
    }

    fn note(&self, habits: &mut Habits) {
        habits.cloth = self.viewport.cloth;
    }

    fn restart(&mut self) {
        *self =
            Self::new(self.picture.clone(), self.pieces.clone(), self.turning, self.viewport.cloth);
    }

    fn to_send(&self) -> Option<String> {
        serde_json::to_string(&Sent { pieces: self.pieces.clone(), turning: self.turning }).ok()
    }

    fn was_shared(&self) -> bool {
        self.builders.is_some()
    }

    fn detail(&self, kind: DetailKind) -> Option<Detail> {
        match kind {
            DetailKind::Whole => Some(Detail::Whole(self.whole())),
            DetailKind::Story => self.is_over().then(|| Detail::Story(self.story())),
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
