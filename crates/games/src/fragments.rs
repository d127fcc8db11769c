//! Fragments: swap squares until the picture is whole, in few moves and little time.

use api::{
    Board, Cell, GameKind, Grid, Likeness, Message, Order, PictureId, Refusal, Summary, Table,
    Turn,
    fragments::{Limits, Move, Points, Rating, View},
    message,
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Context, Deal, Rules, rules::seconds};

/// One puzzle of the menu.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Design {
    pub picture: PictureId,
    pub title: String,
    pub grid: Grid,
    pub rating: Rating,
    pub limits: Limits,
    #[serde(with = "api::stored_board")]
    pub board: Board,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fragments {
    design: Design,
    likeness: Likeness,
    /// The fragment on each square.
    fragments: Vec<Cell>,
    jumbled: bool,
    /// As the last jumble left them.
    #[serde(default)]
    jumble: Vec<Cell>,
    ghost: bool,
    #[serde(default)]
    marking: bool,
    moves: u32,
}

/// Each puzzle has a board of its own, which appears with it.
pub(crate) fn boards() -> Vec<Board> {
    Vec::new()
}

/// More squares and a busier picture both make a puzzle harder.
pub fn rating(grid: Grid, complexity: f32) -> Rating {
    let weight = grid.count() as f32 * (0.75 + complexity.clamp(0.0, 20.0) / 40.0);
    Rating::ALL[[13.0, 28.0, 52.0].iter().filter(|&&threshold| weight >= threshold).count()]
}

pub fn standard_limits(grid: Grid, rating: Rating) -> Limits {
    let squares = grid.count() as u32;
    Limits { seconds: squares * rating.seconds_per_square(), moves: squares + rating.allowance() }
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

/// One square of each look.
fn distinct(grid: Grid, likeness: &Likeness) -> Vec<Cell> {
    grid.cells().filter(|&cell| likeness.representative(cell) == cell).collect()
}

/// Whether at least three fragments differ.
pub fn can_be_jumbled(grid: Grid, likeness: &Likeness) -> bool {
    let looks = distinct(grid, likeness);
    let differs = |&a| looks.iter().any(|&b| !likeness.accepts(a, Turn::UPRIGHT, b));
    looks.len() >= 3 && looks.iter().any(differs)
}

impl Design {
    /// `identity` names the picture's content, so that a changed puzzle gets a new board.
    pub fn new(
        picture: PictureId,
        identity: &str,
        title: &str,
        grid: Grid,
        rating: Rating,
        limits: Option<Limits>,
    ) -> Self {
        let board = Board::new(
            GameKind::Fragments,
            &format!("{identity}/{}", grid.count()),
            title,
            Order::HighestScore,
        )
        .titled();
        Self {
            picture,
            title: title.to_owned(),
            grid,
            rating,
            limits: limits.unwrap_or(standard_limits(grid, rating)),
            board,
        }
    }
}

impl Fragments {
    /// `None` unless it [can be jumbled](can_be_jumbled).
    pub fn new(design: Design, likeness: Likeness) -> Option<Self> {
        let fragments = design.grid.cells().collect();
        can_be_jumbled(design.grid, &likeness).then_some(Self {
            design,
            likeness,
            fragments,
            jumbled: false,
            jumble: Vec::new(),
            ghost: false,
            marking: false,
            moves: 0,
        })
    }

    /// `None` unless that is a way in which these fragments can lie.
    pub(crate) fn jumbled_as(self, jumble: Vec<Cell>) -> Option<Self> {
        self.design.grid.is_arrangement(jumble.iter().copied()).then_some(())?;
        let fragments = jumble.clone();
        Some(Self {
            fragments,
            jumble,
            jumbled: true,
            ghost: false,
            marking: false,
            moves: 0,
            ..self
        })
    }

    /// `None` for one that release 1.0 jumbled, as that kept no record of it.
    pub(crate) fn again(&self) -> Option<Self> {
        self.clone().jumbled_as(self.jumble.clone())
    }

    pub(crate) fn deal(&self) -> Deal {
        Deal::Fragments { grid: self.design.grid, jumble: self.jumble.clone() }
    }

    pub fn least_moves(&self) -> u32 {
        (distinct(self.design.grid, &self.likeness).len() as u32).saturating_sub(1)
    }

    pub(crate) fn summary(&self) -> Summary {
        let squares = self.design.grid.count();
        let name = Message::recognise(&self.design.title);
        let title = message!(board_fragments, title = name, squares = squares);
        let all = self.least_moves() as usize;
        let done = if self.jumbled { all.saturating_sub(self.swaps_left() as usize) } else { 0 };
        Summary::new(title, message!(shelf_moves, count = self.moves), done, all)
    }

    /// One cycle through fragments that all differ: every jumble then needs the same number of
    /// swaps.
    fn jumble(&mut self, context: &mut Context) {
        let mut cycle = distinct(self.design.grid, &self.likeness);
        self.fragments = self.design.grid.cells().collect();
        // No fragment may land where it passes. Among very many look-alikes some will have to.
        for attempt in 0.. {
            cycle.shuffle(context.rng);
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
        context.elapsed_ms = 0;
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

impl Rules for Fragments {
    fn play(&mut self, action: api::Move, context: &mut Context) -> Result<(), Refusal> {
        let api::Move::Fragments(action) = action else { return Err(Refusal::NotNow) };
        let grid = self.design.grid;
        match action {
            Move::Jumble => self.jumble(context),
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
                    context.score(
                        self.design.board.clone(),
                        self.points_within_reach(context.elapsed_ms).total(),
                    );
                }
            }
            Move::Swap(..) | Move::ToggleMarks => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn view(&self, elapsed_ms: u64) -> Table {
        let Design { picture, title, grid, rating, limits, .. } = self.design.clone();
        let Self { jumbled, ghost, moves, .. } = *self;
        let points = self.points_within_reach(elapsed_ms);
        Table::Fragments(View {
            picture,
            title,
            grid,
            rating,
            limits,
            fragments: self.fragments.clone(),
            jumbled,
            ghost,
            moves,
            points,
            wrong: self.marking.then(|| self.wrong().collect()),
        })
    }

    fn is_over(&self) -> bool {
        self.jumbled && self.wrong().next().is_none()
    }

    fn is_sound(&self) -> bool {
        let grid = self.design.grid;
        grid.is_arrangement(self.fragments.iter().copied())
            && self.likeness.is_sound(grid)
            && can_be_jumbled(grid, &self.likeness)
    }

    fn clock_runs(&self) -> bool {
        self.jumbled && !self.is_over()
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.design.board)
    }

    fn picture(&self) -> Option<&PictureId> {
        Some(&self.design.picture)
    }
}
