//! Fragments: swap squares until the picture is whole, in few moves and little time.

use api::{
    Cell, Error, Grid, Likeness, MenuEntry, Message, Missing, Mosaic, PictureId, Ranking, Refusal,
    Subject, Summary, Turn, Turns,
    fragments::{Contest, Move, Points, Spec, View},
    gallery, message,
    packs::{Cover, Limits, Pack, Rating},
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Context, Deal, Game, Image, Materials, Rng, Rules, Viewer, game::seconds};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fragments {
    design: Design,
    likeness: Likeness,
    /// The fragment on each square.
    fragments: Vec<Cell>,
    jumbled: bool,
    /// As the last jumble left them. Empty where that is not known.
    jumble: Vec<Cell>,
    /// In a race everybody keeps the one jumble.
    is_raced: bool,
    ghost: bool,
    marking: bool,
    moves: u32,
}

/// One puzzle, before it is jumbled.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Design {
    picture: PictureId,
    caption: Caption,
    grid: Grid,
    rating: Rating,
    limits: Limits,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Caption {
    /// The gallery's title, or else whose photo it is.
    OfPicture,
    Sent,
    Pack(String),
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename = "fragments")]
struct Sent {
    grid: Grid,
    jumble: Vec<Cell>,
}

/// Nothing past either limit. Otherwise each part shrinks evenly, to nothing at its limit.
pub fn points(limits: Limits, least_moves: u32, moves: u32, seconds: u32) -> Points {
    let (Some(moves_spare), Some(seconds_left)) =
        (limits.moves.checked_sub(moves), limits.seconds.checked_sub(seconds))
    else {
        return Points::default();
    };
    let share = |best: u32, left: u32, of: u32| {
        (u64::from(best) * u64::from(left.min(of)) / u64::from(of.max(1))) as u32
    };
    Points {
        finishing: Points::BEST.finishing,
        moves: share(Points::BEST.moves, moves_spare, limits.moves.saturating_sub(least_moves)),
        speed: share(Points::BEST.speed, seconds_left, limits.seconds),
    }
}

impl Design {
    fn of_picture(
        picture: PictureId,
        grid: Grid,
        materials: &dyn Materials,
    ) -> Result<Self, Error> {
        let rating = Rating::of(grid, materials.complexity(&picture)?);
        Ok(Self { picture, caption: Caption::OfPicture, grid, rating, limits: rating.limits(grid) })
    }

    fn of_gallery(
        picture: gallery::Picture,
        materials: &dyn Materials,
    ) -> Result<(Self, Ranking), Error> {
        let design = Self::of_picture(picture.id(), picture.grid(), materials)?;
        let ranking = design.ranking(Subject::Published(picture.hash.to_owned()));
        Ok((design, ranking))
    }

    fn of_pack(pack: &Pack) -> (Self, Ranking) {
        let Pack { picture, title, grid, rating, limits, .. } = pack.clone();
        let design = Self { picture, caption: Caption::Pack(title), grid, rating, limits };
        let ranking = design.ranking(Subject::Published(pack.id.to_string())).named(&pack.title);
        (design, ranking)
    }

    fn of_photo(grid: Grid, materials: &dyn Materials) -> Result<(Self, Ranking), Error> {
        let design = Self::of_picture(materials.photo()?.picture, grid, materials)?;
        let ranking = design.ranking(Subject::Own(design.picture.clone()));
        Ok((design, ranking))
    }

    fn ranking(&self, subject: Subject) -> Ranking {
        Contest { subject, squares: self.grid.count() }.into()
    }

    fn title(&self, viewer: Viewer) -> Message {
        match (&self.caption, gallery::find(&self.picture), viewer) {
            (Caption::Pack(title), ..) => Message::text(title),
            (Caption::Sent, ..) => message!(caption_sent_puzzle),
            (_, Some(built_in), _) => (built_in.title)(),
            (.., Viewer::Owner) => message!(caption_own_photo),
            (.., Viewer::Guest(_)) => message!(caption_hosts_photo),
        }
    }
}

impl Fragments {
    fn new(
        (design, ranking): (Design, Ranking),
        materials: &dyn Materials,
    ) -> Result<Deal<Self>, Error> {
        let grid = design.grid;
        let likeness = materials.likeness(&design.picture, grid, Turns::UprightOnly)?;
        if !likeness.can_be_jumbled(grid) {
            return Err(Error::TooPlain);
        }
        let is_plain = likeness.is_mostly_flat(grid);
        let game = Self {
            design,
            likeness,
            fragments: grid.cells().collect(),
            jumbled: false,
            jumble: Vec::new(),
            is_raced: false,
            ghost: false,
            marking: false,
            moves: 0,
        };
        Ok(Deal { is_plain, ..Deal::ranked(game, ranking) })
    }

    fn least_moves(&self) -> u32 {
        (self.likeness.distinct(self.design.grid).len() as u32).saturating_sub(1)
    }

    /// One cycle through fragments that all differ: every jumble then needs the same number of
    /// swaps.
    fn jumble(&mut self, rng: &mut Rng) {
        let mut cycle = self.likeness.distinct(self.design.grid);
        self.fragments = self.design.grid.cells().collect();
        // No fragment may land where it passes. Among very many look-alikes some will have to.
        for attempt in 0.. {
            cycle.shuffle(rng);
            for (square, &fragment) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                self.fragments[square.index()] = fragment;
            }
            if self.wrong().count() >= cycle.len().saturating_sub(attempt / 50).max(1) {
                break;
            }
        }
        self.jumble.clone_from(&self.fragments);
        self.marking = false;
        self.jumbled = true;
        self.moves = 0;
    }

    /// The squares whose fragments do not pass for their own.
    fn wrong(&self) -> impl Iterator<Item = Cell> {
        let squares = self.design.grid.cells().zip(&self.fragments);
        squares
            .filter(|&(square, &fragment)| !self.likeness.accepts(fragment, Turn::UPRIGHT, square))
            .map(|(square, _)| square)
    }

    /// Swaps that finish the puzzle from here: the fewest possible when all fragments differ.
    fn swaps_left(&self) -> u32 {
        let look = |cell| self.likeness.representative(cell);
        let squares = self
            .design
            .grid
            .cells()
            .zip(&self.fragments)
            .map(|(square, &fragment)| (look(square), look(fragment)));
        let mut misplaced: Vec<_> = squares.filter(|(wanted, held)| wanted != held).collect();
        let mut swaps = 0;
        while let Some((wanted, held)) = misplaced.pop() {
            let holders = misplaced.iter_mut().filter(|other| other.1 == wanted);
            if let Some(holder) = holders.max_by_key(|other| other.0 == held) {
                holder.1 = held;
            }
            misplaced.retain(|(wanted, held)| wanted != held);
            swaps += 1;
        }
        swaps
    }

    fn points_within_reach(&self, elapsed_ms: u64) -> Points {
        points(
            self.design.limits,
            self.least_moves(),
            self.moves.saturating_add(self.swaps_left()),
            seconds(elapsed_ms),
        )
    }
}

impl Game for Fragments {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn suits_the_young(spec: &Spec) -> bool {
        matches!(spec, Spec::Easy(grid) if grid.side() <= 4)
    }

    fn deal(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        match spec {
            Spec::Gallery(id) => Self::new(
                Design::of_gallery(gallery::find(id).ok_or(Missing::Photo)?, materials)?,
                materials,
            ),
            Spec::Pack(id) => {
                let pack = materials.packs().into_iter().find(|pack| pack.id == *id);
                Self::new(Design::of_pack(&pack.ok_or(Missing::Pack)?), materials)
            }
            Spec::Photo(grid) => Self::new(
                Design::of_photo(Grid::nearest(grid.side().max(3)), materials)?,
                materials,
            )
            .map(Deal::remembered),
            Spec::Easy(grid) => {
                let mut game = Self::new(Design::of_photo(*grid, materials)?, materials)?.game;
                game.jumble(rng);
                Ok(Deal::unranked(game))
            }
        }
    }

    fn receive(sent: &Value, materials: &dyn Materials) -> Option<Deal<Self>> {
        let Sent { grid, jumble } = Sent::deserialize(sent).ok()?;
        let (design, ranking) = Design::of_photo(grid, materials).ok()?;
        let deal =
            Self::new((Design { caption: Caption::Sent, ..design }, ranking), materials).ok()?;
        Some(deal.map(|game| Self { fragments: jumble.clone(), jumble, jumbled: true, ..game }))
    }

    fn menu(materials: &dyn Materials) -> Vec<MenuEntry> {
        let entry = |spec: Spec, credit, (design, ranking): (Design, Ranking)| {
            let (title, Design { picture, grid, rating, .. }) =
                (design.title(Viewer::Owner), design);
            MenuEntry {
                spec: spec.into(),
                cover: Cover { picture, title, credit, grid, rating },
                ranking,
                best: None,
            }
        };
        let built_in = |picture: gallery::Picture| {
            Some(entry(
                Spec::Gallery(picture.id()),
                message!(credit_gallery),
                Design::of_gallery(picture, materials).ok()?,
            ))
        };
        let installed = |pack: Pack| {
            entry(Spec::Pack(pack.id.clone()), Message::text(&pack.credit), Design::of_pack(&pack))
        };
        gallery::PICTURES
            .into_iter()
            .filter_map(built_in)
            .chain(materials.packs().into_iter().map(installed))
            .collect()
    }

    fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
        Self::menu(materials).into_iter().map(|entry| entry.ranking).collect()
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        let grid = self.design.grid;
        match action {
            Move::Jumble if self.is_raced => return Err(Refusal::NotInThisGame),
            Move::Jumble => {
                self.jumble(context.rng);
                context.elapsed_ms = 0;
            }
            Move::ToggleGhost => self.ghost = !self.ghost,
            Move::ToggleMarks if self.jumbled => {
                self.marking = !self.marking;
                context.aided = true;
            }
            Move::Swap(a, b) if self.jumbled && a != b && grid.contains(a) && grid.contains(b) => {
                self.fragments.swap(a.index(), b.index());
                self.moves = self.moves.saturating_add(1);
                if self.is_over() {
                    // The finished picture is the true one, whichever look-alikes were used.
                    self.fragments = grid.cells().collect();
                    context.score(self.points_within_reach(context.elapsed_ms).total());
                }
            }
            Move::Swap(..) if self.jumbled => return Err(Refusal::NoSuchPart),
            Move::Swap(..) | Move::ToggleMarks => return Err(Refusal::WrongStage),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer, elapsed_ms: u64) -> View {
        let Self { design: Design { grid, rating, limits, .. }, jumbled, ghost, moves, .. } = *self;
        let mut fragments = self.fragments.clone();
        // Before the jumble their order would tell their numbers. The whole picture covers them.
        if let (Viewer::Guest(mask), true) = (viewer, jumbled) {
            let numbers = mask.numbers(grid).0;
            fragments.iter_mut().for_each(|cell| *cell = numbers[cell.index()]);
        }
        View {
            picture: viewer.picture(&self.design.picture),
            title: self.design.title(viewer),
            grid,
            rating,
            limits,
            fragments,
            jumbled,
            ghost,
            moves,
            points: self.points_within_reach(elapsed_ms),
            wrong: self.marking.then(|| self.wrong().collect()),
        }
    }
}

impl Rules for Fragments {
    fn tally(&self, elapsed_ms: u64) -> Option<api::Tally> {
        Some(api::Tally { moves: self.moves, points: self.points_within_reach(elapsed_ms).total() })
    }

    fn summary(&self) -> Summary {
        let title = message!(
            board_fragments,
            title = self.design.title(Viewer::Owner),
            squares = self.design.grid.count()
        );
        let all = self.least_moves() as usize;
        let done = if self.jumbled { all.saturating_sub(self.swaps_left() as usize) } else { 0 };
        Summary::new(title, message!(shelf_moves, count = self.moves), done, all)
    }

    fn mosaic(&self) -> Option<Mosaic> {
        let (grid, wrong) = (self.design.grid, Vec::from_iter(self.wrong()));
        Some(Mosaic::new(grid.side().into(), grid.cells().map(|cell| !wrong.contains(&cell))))
    }

    fn is_over(&self) -> bool {
        self.jumbled && self.wrong().next().is_none()
    }

    fn is_sound(&self) -> bool {
        let grid = self.design.grid;
        grid.is_arrangement(self.fragments.iter().copied())
            && self.likeness.is_sound(grid)
            && self.likeness.can_be_jumbled(grid)
            && (self.jumble.is_empty() || grid.is_arrangement(self.jumble.iter().copied()))
    }

    fn clock_runs(&self) -> bool {
        self.jumbled && !self.is_over()
    }

    fn enter_race(&mut self, rng: &mut Rng) {
        self.jumble(rng);
        self.is_raced = true;
    }

    fn restart(&mut self) {
        self.fragments.clone_from(&self.jumble);
        (self.ghost, self.marking, self.moves) = (false, false, 0);
    }

    fn can_be_sent(&self) -> bool {
        !self.jumble.is_empty()
    }

    fn to_send(&self) -> Option<String> {
        let sent = Sent { grid: self.design.grid, jumble: self.jumble.clone() };
        serde_json::to_string(&sent).ok().filter(|_| self.can_be_sent())
    }

    fn piece(&self, number: Cell, viewer: Viewer) -> Option<Image> {
        let grid = self.design.grid;
        let cell = match viewer {
            Viewer::Owner => number,
            Viewer::Guest(mask) => {
                grid.cells().zip(mask.numbers(grid).0).find(|&(_, shown)| shown == number)?.0
            }
        };
        Some(Image::Piece { picture: self.design.picture.clone(), grid, cell, turn: Turn::UPRIGHT })
    }

    fn picture(&self) -> Option<&PictureId> {
        Some(&self.design.picture)
    }
}
