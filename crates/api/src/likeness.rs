//! Which squares of a picture look alike, and where that lets them go.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Turn};

/// Squares of which every pair looks alike in some turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookAlikes {
    pub cells: Vec<Cell>,
    /// `turns[a][b]` has bit `t` set when `cells[a]`, turned `t` times, passes for `cells[b]`.
    pub turns: Vec<Vec<u8>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub piece: Cell,
    pub slot: Cell,
    /// Bit `t` is set when `piece`, turned `t` times, passes for `slot`.
    pub turns: u8,
}

/// The squares and turns of one sliced picture that a person cannot tell apart.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    /// They do not overlap, and any member can fill any other's place.
    pub groups: Vec<LookAlikes>,
    /// Look-alikes that share no group, both ways round, ordered by piece and then by slot.
    pub pairs: Vec<Pair>,
}

impl Likeness {
    /// Whether `piece`, turned by `turn`, passes for the square `slot`.
    pub fn accepts(&self, piece: Cell, turn: Turn, slot: Cell) -> bool {
        self.passing_turns(piece, slot) >> turn.quarters() & 1 == 1
    }

    /// The first turn in which `piece` passes for `slot`.
    pub fn fitting_turn(&self, piece: Cell, slot: Cell) -> Option<Turn> {
        let turns = self.passing_turns(piece, slot);
        Turn::ALL.into_iter().find(|turn| turns >> turn.quarters() & 1 == 1)
    }

    fn passing_turns(&self, piece: Cell, slot: Cell) -> u8 {
        let turns_in = |group: &LookAlikes| {
            let place = |cell| group.cells.iter().position(|&member| member == cell);
            group.turns.get(place(piece)?)?.get(place(slot)?).copied()
        };
        let pair = self.pairs.binary_search_by_key(&(piece, slot), |pair| (pair.piece, pair.slot));
        let paired = pair.map_or(0, |index| self.pairs[index].turns);
        u8::from(piece == slot) | paired | self.groups.iter().find_map(turns_in).unwrap_or(0)
    }

    /// Gives each of `slots` a different one of `pieces` that passes for it, if that can be done
    /// with no piece left over.
    pub fn matching(&self, pieces: &[Cell], slots: &[Cell]) -> Option<Vec<Cell>> {
        let mut holders: Vec<_> =
            slots.iter().map(|slot| pieces.contains(slot).then_some(*slot)).collect();
        let mut homeless = pieces.iter().filter(|piece| !slots.contains(piece));
        let all_housed =
            homeless.all(|&piece| self.house(piece, slots, &mut holders, &mut BTreeSet::new()));
        holders.into_iter().collect::<Option<_>>().filter(|_| all_housed)
    }

    /// Finds `piece` a slot, moving its holder on if need be (Kuhn's algorithm).
    fn house(
        &self,
        piece: Cell,
        slots: &[Cell],
        holders: &mut [Option<Cell>],
        tried: &mut BTreeSet<usize>,
    ) -> bool {
        for (index, &slot) in slots.iter().enumerate() {
            if self.fitting_turn(piece, slot).is_some()
                && tried.insert(index)
                && holders[index].is_none_or(|holder| self.house(holder, slots, holders, tried))
            {
                holders[index] = Some(piece);
                return true;
            }
        }
        false
    }

    /// The first of the squares in the group of `cell`.
    pub fn representative(&self, cell: Cell) -> Cell {
        let group = self.groups.iter().find(|group| group.cells.contains(&cell));
        group.and_then(|group| group.cells.first().copied()).unwrap_or(cell)
    }

    /// One square of each look.
    pub fn distinct(&self, grid: Grid) -> Vec<Cell> {
        grid.cells().filter(|&cell| self.representative(cell) == cell).collect()
    }

    /// Whether at least three squares differ.
    pub fn can_be_jumbled(&self, grid: Grid) -> bool {
        let looks = self.distinct(grid);
        let differs = |&a| looks.iter().any(|&b| !self.accepts(a, Turn::UPRIGHT, b));
        looks.len() >= 3 && looks.iter().any(differs)
    }

    /// Whether what came from a file keeps the promises of the fields.
    pub fn is_sound(&self, grid: Grid) -> bool {
        let mut seen = BTreeSet::new();
        let fits = |piece, slot| self.fitting_turn(piece, slot).is_some();
        let interchange =
            |cells: &[Cell]| cells.iter().all(|&piece| cells.iter().all(|&slot| fits(piece, slot)));
        self.groups
            .iter()
            .flat_map(|group| &group.cells)
            .all(|&cell| grid.contains(cell) && seen.insert(cell))
            && self.groups.iter().all(|group| interchange(&group.cells))
            && self.pairs.is_sorted_by_key(|pair| (pair.piece, pair.slot))
            && self.pairs.iter().all(|pair| grid.contains(pair.slot) && fits(pair.slot, pair.piece))
    }

    /// Whether more than half of the squares have more than one right place or turn.
    pub fn is_mostly_flat(&self, grid: Grid) -> bool {
        let grouped = self.groups.iter().flat_map(|group| &group.cells);
        let paired = self.pairs.iter().map(|pair| &pair.piece);
        grouped.chain(paired).collect::<BTreeSet<_>>().len() * 2 > grid.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_that_could_strand_a_piece_are_unsound() {
        let group = |a, b, across| LookAlikes {
            cells: vec![Cell(a), Cell(b)],
            turns: vec![vec![1, across], vec![1, 1]],
        };
        let is_sound = |groups| Likeness { groups, pairs: Vec::new() }.is_sound(Grid::nearest(2));
        assert!(is_sound(vec![group(0, 1, 2), group(2, 3, 1)]));
        for groups in
            [vec![group(0, 1, 0)], vec![group(0, 4, 1)], vec![group(0, 1, 1), group(1, 2, 1)]]
        {
            assert!(!is_sound(groups));
        }
    }
}
