//! Custom Puzzle: a piece is accepted only in its right square, upright.

use api::{
    Board, Cell, Daily, GameKind, Likeness, Order, PictureId, Refusal, Summary, Table, Turn,
    Worded, message,
    puzzle::{Level, Move, Options, Piece, View},
};
use rand::{Rng as _, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Context, Deal, Rng, Rules};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Puzzle {
    picture: PictureId,
    level: Level,
    options: Options,
    /// `None` for a repeat of the daily puzzle, which is not ranked.
    #[serde(with = "api::stored_board")]
    board: Option<Board>,
    daily: bool,
    /// It was a first attempt at a daily puzzle, and outlasted its day.
    #[serde(default)]
    late: bool,
    likeness: Likeness,
    /// The pieces as they were dealt.
    deal: Vec<Piece>,
    loose: Vec<Piece>,
    filled: Vec<Cell>,
    selected: Option<Cell>,
}

pub fn board(level: Level) -> Board {
    Board::new(
        GameKind::Puzzle,
        &level.grid().count().to_string(),
        level.title(),
        Order::LowestTime,
    )
}

pub(crate) fn boards() -> Vec<Board> {
    Level::ALL.map(board).into()
}

impl Puzzle {
    pub fn new(
        picture: PictureId,
        level: Level,
        options: Options,
        likeness: Likeness,
        rng: &mut Rng,
    ) -> Self {
        let mut deal = deal(level, rng);
        let mut board = board(level);
        if options.no_turning {
            deal.iter_mut().for_each(|piece| piece.turn = Turn::UPRIGHT);
            board = Board { key: board.key + "-upright", ..board }.titled();
        }
        Self::dealt(picture, (level, options), likeness, deal, Some(board))
    }

    pub(crate) fn dealt(
        picture: PictureId,
        (level, options): (Level, Options),
        likeness: Likeness,
        deal: Vec<Piece>,
        board: Option<Board>,
    ) -> Self {
        Self {
            picture,
            level,
            options,
            board,
            daily: false,
            late: false,
            likeness,
            loose: deal.clone(),
            deal,
            filled: Vec::new(),
            selected: None,
        }
    }

    pub(crate) fn again(&self) -> Self {
        let Self { picture, level, options, likeness, deal, .. } = self.clone();
        Self::dealt(picture, (level, options), likeness, deal, None)
    }

    pub(crate) fn portable_deal(&self) -> Deal {
        let (level, no_turning) = (self.level, self.options.no_turning);
        Deal::Puzzle { level, no_turning, pieces: self.deal.clone() }
    }

    pub fn into_daily(self, board: Option<Board>) -> Self {
        Self { board, daily: true, ..self }
    }

    pub(crate) fn daily(&self) -> Option<Daily> {
        self.daily.then(|| if self.late { Daily::Late } else { Daily::on(self.board.as_ref()) })
    }

    pub(crate) fn summary(&self) -> Summary {
        let (left, all) = (self.loose.len(), self.deal.len());
        let title = self.daily().map_or(self.level.message(), |daily| daily.message());
        Summary::new(
            title,
            message!(shelf_pieces_left, count = left),
            all.saturating_sub(left),
            all,
        )
    }

    pub fn deal(&self) -> &[Piece] {
        &self.deal
    }

    fn loose_index(&self, cell: Cell) -> Result<usize, Refusal> {
        self.loose.iter().position(|piece| piece.cell == cell).ok_or(Refusal::NotNow)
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
            return Err(Refusal::NotNow);
        }
        self.selected = None;
        if !self.filled.contains(&slot) && self.likeness.accepts(cell, self.loose[index].turn, slot)
        {
            self.place(cell, slot);
        } else if let Some(dealt) = self.deal.iter().find(|piece| piece.cell == cell) {
            self.loose[index] = *dealt;
        }
        if let Some(board) = self.board.clone().filter(|_| self.is_over()) {
            context.score_time(board);
        }
        Ok(())
    }
}

/// Never all in order, and never all upright.
fn deal(level: Level, rng: &mut Rng) -> Vec<Piece> {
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

impl Rules for Puzzle {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Puzzle(action) = action else { return Err(Refusal::NotNow) };
        match action {
            Move::Select(cell) => self.selected = self.loose_index(cell).map(|_| Some(cell))?,
            Move::Turn { .. } if self.options.no_turning => return Err(Refusal::NotNow),
            Move::Turn { clockwise } => {
                let index = self.loose_index(self.selected.ok_or(Refusal::NotNow)?)?;
                self.loose[index].turn = self.loose[index].turn.turned(clockwise);
            }
            Move::Drop { piece, slot } => self.drop_piece(piece, slot, context)?,
        }
        Ok(())
    }

    fn view(&self, _elapsed_ms: u64) -> Table {
        Table::Puzzle(View {
            picture: self.picture.clone(),
            level: self.level,
            options: self.options,
            daily: self.daily(),
            loose: self.loose.clone(),
            filled: self.filled.clone(),
            selected: self.selected,
        })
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

    fn expire(&mut self) {
        self.late |= self.board.take().is_some();
    }

    fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    fn picture(&self) -> Option<&PictureId> {
        Some(&self.picture)
    }
}
