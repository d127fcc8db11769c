//! Custom Puzzle: a piece is accepted only in its right square, upright.

use api::{
    Cell, Error, GameKind, Grid, Likeness, Mosaic, PictureId, Ranking, Refusal, Summary, Turn,
    Turns, Worded, gallery, message,
    puzzle::{Contest, Level, Move, Options, Piece, Spec, View},
};
use rand::{Rng as _, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Context, Day, Deal, Game, Image, Mask, Materials, Rng, Rules, Viewer};

/// A guest's pieces are numbered from here, as the numbers below show the filled squares.
const FIRST_MASKED: u8 = Grid::MAX_SIDE * Grid::MAX_SIDE;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Puzzle {
    picture: PictureId,
    level: Level,
    options: Options,
    likeness: Likeness,
    /// The pieces as they were dealt.
    deal: Vec<Piece>,
    loose: Vec<Piece>,
    filled: Vec<Cell>,
    selected: Option<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename = "puzzle")]
struct Sent {
    level: Level,
    no_turning: bool,
    pieces: Vec<Piece>,
}

impl Puzzle {
    fn new(
        picture: PictureId,
        level: Level,
        options: Options,
        likeness: Likeness,
        deal: Vec<Piece>,
    ) -> Self {
        Self {
            picture,
            level,
            options,
            likeness,
            loose: deal.clone(),
            deal,
            filled: Vec::new(),
            selected: None,
        }
    }

    fn of_photo(
        level: Level,
        options: Options,
        pieces: Vec<Piece>,
        materials: &dyn Materials,
    ) -> Result<Deal<Self>, Error> {
        let (picture, no_turning) = (materials.photo()?.picture, options.no_turning);
        let likeness = materials.likeness(
            &picture,
            level.grid(),
            if no_turning { Turns::UprightOnly } else { Turns::Any },
        )?;
        let is_plain = likeness.is_mostly_flat(level.grid());
        Ok(Deal {
            is_plain,
            ..Deal::ranked(
                Self::new(picture, level, options, likeness, pieces),
                Contest { level, no_turning },
            )
        })
    }

    fn daily(day: &Day, options: Options) -> Deal<Self> {
        let picture = gallery::PICTURES[day.number as usize % gallery::PICTURES.len()];
        let pieces = shuffled(Level::Hard, &mut day.rng());
        let identity = pieces.iter().flat_map(|piece| [piece.cell.0, piece.turn.quarters()]);
        let ranking = day
            .ranking(GameKind::Puzzle, &identity.chain(picture.hash_bytes()).collect::<Vec<_>>());
        let options = Options { no_turning: false, ..options };
        // The gallery's pictures are drawn, and tested, to have no look-alikes.
        Deal::ranked(
            Self::new(picture.id(), Level::Hard, options, Likeness::default(), pieces),
            ranking,
        )
    }

    /// For each square, the number by which a guest knows its piece, and how far their picture of it
    /// is turned already.
    fn stand_ins(&self, mask: &Mask) -> Vec<(Cell, Turn)> {
        let (numbers, mut rng) = mask.numbers(self.level.grid());
        numbers
            .into_iter()
            .map(|number| (Cell(FIRST_MASKED + number.0), rng.random::<u8>().into()))
            .collect()
    }

    fn behind(&self, number: Cell, mask: &Mask) -> Option<(Cell, Turn)> {
        let mut stand_ins = self.level.grid().cells().zip(self.stand_ins(mask));
        stand_ins.find(|(_, (shown, _))| *shown == number).map(|(cell, (_, turn))| (cell, turn))
    }

    fn loose_index(&self, cell: Cell) -> Result<usize, Refusal> {
        self.loose.iter().position(|piece| piece.cell == cell).ok_or(Refusal::NoSuchPart)
    }

    /// For each empty square, a loose piece that can fill it.
    fn ways_to_finish(&self) -> Option<Vec<(Cell, Cell)>> {
        let empty: Vec<_> =
            self.level.grid().cells().filter(|cell| !self.filled.contains(cell)).collect();
        let pieces: Vec<_> = self.loose.iter().map(|piece| piece.cell).collect();
        let holders = self.likeness.matching(&pieces, &empty)?;
        Some(empty.into_iter().zip(holders).collect())
            .filter(|_| pieces.len() + self.filled.len() == self.deal.len())
    }

    /// Likeness is not transitive, so a look-alike may take the only place of another piece. That
    /// one then takes on the look-alike's face, which the player cannot tell from its own.
    fn place(&mut self, cell: Cell, slot: Cell) {
        let mut ways = self.ways_to_finish().into_iter().flatten();
        let meant = ways.find(|&(empty, _)| empty == slot).map(|(_, piece)| piece);
        self.loose.retain(|piece| piece.cell != cell);
        self.filled.push(slot);
        let Some(stranded) = meant.filter(|_| self.ways_to_finish().is_none()) else { return };
        let quarters = |piece| self.likeness.fitting_turn(piece, slot).map_or(0, Turn::quarters);
        let extra = 4 + quarters(cell) - quarters(stranded);
        for piece in self.loose.iter_mut().chain(&mut self.deal) {
            if piece.cell == stranded {
                piece.cell = cell;
                piece.turn = Turn::from(piece.turn.quarters() + extra);
            } else if piece.cell == cell {
                piece.cell = stranded;
            }
        }
    }

    fn drop_piece(&mut self, cell: Cell, slot: Cell, context: &mut Context) -> Result<(), Refusal> {
        let index = self.loose_index(cell)?;
        if !self.level.grid().contains(slot) {
            return Err(Refusal::NoSuchPart);
        }
        self.selected = None;
        if !self.filled.contains(&slot) && self.likeness.accepts(cell, self.loose[index].turn, slot)
        {
            self.place(cell, slot);
        } else if let Some(dealt) = self.deal.iter().find(|piece| piece.cell == cell) {
            self.loose[index] = *dealt;
        }
        if self.is_over() {
            context.score_time();
        }
        Ok(())
    }
}

/// Never all in order, and never all upright.
fn shuffled(level: Level, rng: &mut Rng) -> Vec<Piece> {
    loop {
        let mut cells: Vec<_> = level.grid().cells().collect();
        cells.shuffle(rng);
        let place = |(start, cell)| Piece { cell, start, turn: Turn::from(rng.random::<u8>()) };
        let pieces: Vec<_> = level.grid().cells().zip(cells).map(place).collect();
        if pieces.iter().any(|piece| piece.cell != piece.start)
            && pieces.iter().any(|piece| piece.turn != Turn::UPRIGHT)
        {
            return pieces;
        }
    }
}

impl Game for Puzzle {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn deal(spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Deal<Self>, Error> {
        match *spec {
            Spec::Daily(options) => Ok(Self::daily(&materials.today(), options)),
            Spec::Photo(level, options) => {
                let mut pieces = shuffled(level, rng);
                if options.no_turning {
                    pieces.iter_mut().for_each(|piece| piece.turn = Turn::UPRIGHT);
                }
                Self::of_photo(level, options, pieces, materials).map(Deal::remembered)
            }
        }
    }

    fn suits_the_young(spec: &Spec) -> bool {
        matches!(spec, Spec::Photo(level, options) if level.grid().side() <= 4 && options.no_turning)
    }

    fn receive(sent: &Value, materials: &dyn Materials) -> Option<Deal<Self>> {
        let Sent { level, no_turning, pieces } = Sent::deserialize(sent).ok()?;
        Self::of_photo(level, Options { no_turning, ..Options::default() }, pieces, materials).ok()
    }

    fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
        let levels = Level::ALL.map(|level| Contest { level, no_turning: false }.into());
        levels
            .into_iter()
            .chain(Self::daily(&materials.today(), Options::default()).ranking)
            .collect()
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
        match action {
            Move::Select(cell) => self.selected = self.loose_index(cell).map(|_| Some(cell))?,
            Move::Turn { .. } if self.options.no_turning => return Err(Refusal::NotInThisGame),
            Move::Turn { clockwise } => {
                let index = self.loose_index(self.selected.ok_or(Refusal::WrongStage)?)?;
                self.loose[index].turn = self.loose[index].turn.turned(clockwise);
            }
            Move::Drop { piece, slot } => self.drop_piece(piece, slot, context)?,
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer, _elapsed_ms: u64) -> View {
        let Self { level, options, mut selected, .. } = *self;
        let mut loose = self.loose.clone();
        if let Viewer::Guest(mask) = viewer {
            let stand_ins = self.stand_ins(mask);
            for piece in &mut loose {
                let (number, turn) = stand_ins[piece.cell.index()];
                piece.cell = number;
                piece.turn = Turn::from(4 + piece.turn.quarters() - turn.quarters());
            }
            selected = selected.and_then(|cell| Some(stand_ins.get(cell.index())?.0));
        }
        View {
            picture: viewer.picture(&self.picture),
            level,
            options,
            loose,
            filled: self.filled.clone(),
            selected,
        }
    }

    fn unmask(&self, action: Move, mask: &Mask) -> Option<Move> {
        Some(match action {
            Move::Select(piece) => Move::Select(self.behind(piece, mask)?.0),
            Move::Drop { piece, slot } => Move::Drop { piece: self.behind(piece, mask)?.0, slot },
            Move::Turn { .. } => action,
        })
    }
}

impl Rules for Puzzle {
    fn summary(&self) -> Summary {
        let (left, all) = (self.loose.len(), self.deal.len());
        Summary::new(
            self.level.message(),
            message!(shelf_pieces_left, count = left),
            all.saturating_sub(left),
            all,
        )
    }

    fn mosaic(&self) -> Option<Mosaic> {
        let grid = self.level.grid();
        Some(Mosaic::new(grid.side().into(), grid.cells().map(|cell| self.filled.contains(&cell))))
    }

    fn ease(&mut self) -> bool {
        let was_turned = self.deal.iter().any(|piece| piece.turn != Turn::UPRIGHT);
        self.deal.iter_mut().chain(&mut self.loose).for_each(|piece| piece.turn = Turn::UPRIGHT);
        was_turned
    }

    fn is_over(&self) -> bool {
        self.loose.is_empty()
    }

    fn is_sound(&self) -> bool {
        let grid = self.level.grid();
        let was_dealt = |piece: &Piece| {
            self.deal.iter().any(|dealt| (dealt.cell, dealt.start) == (piece.cell, piece.start))
        };
        grid.is_arrangement(self.deal.iter().map(|piece| piece.cell))
            && grid.is_arrangement(self.deal.iter().map(|piece| piece.start))
            && self.loose.iter().all(was_dealt)
            && self
                .deal
                .iter()
                .chain(&self.loose)
                .all(|piece| !self.options.no_turning || piece.turn == Turn::UPRIGHT)
            && self.likeness.is_sound(grid)
            && self.filled.iter().all(|&cell| grid.contains(cell))
            && self.ways_to_finish().is_some()
    }

    fn restart(&mut self) {
        (self.loose, self.filled, self.selected) = (self.deal.clone(), Vec::new(), None);
    }

    fn can_be_sent(&self) -> bool {
        true
    }

    fn to_send(&self) -> Option<String> {
        serde_json::to_string(&Sent {
            level: self.level,
            no_turning: self.options.no_turning,
            pieces: self.deal.clone(),
        })
        .ok()
    }

    fn piece(&self, number: Cell, viewer: Viewer) -> Option<Image> {
        let (cell, turn) = match viewer {
            Viewer::Guest(mask) if !self.filled.contains(&number) => self.behind(number, mask)?,
            _ => (number, Turn::UPRIGHT),
        };
        Some(Image::Piece { picture: self.picture.clone(), grid: self.level.grid(), cell, turn })
    }

    fn picture(&self) -> Option<&PictureId> {
        Some(&self.picture)
    }
}
