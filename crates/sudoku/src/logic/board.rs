use crate::{Candidate, Cell, Cells, Digit, Digits, Grid, Step};

/// A grid with the candidates that reasoning has left in its empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    open: Cells,
    /// The same candidates twice, by cell and by digit.
    options: [Digits; 81],
    places: [Cells; 9],
}

impl Board {
    /// Every candidate that the digits of the grid allow.
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self {
            grid: Grid::EMPTY,
            open: Cells::ALL,
            options: [Digits::ALL; 81],
            places: [Cells::ALL; 9],
        };
        grid.clues().for_each(|clue| board.place(clue));
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> Cells {
        self.open
    }

    pub fn options(&self, cell: Cell) -> Digits {
        self.options[cell.index()]
    }

    pub fn all_options(&self) -> Vec<Digits> {
        self.options.to_vec()
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    pub fn apply(&mut self, step: &Step) {
        step.placed.into_iter().for_each(|placed| self.place(placed));
        step.removed.iter().for_each(|&removed| self.remove(removed));
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for peer in (cell.peers() & self.places(digit)).iter() {
            self.remove(Candidate { cell: peer, digit });
        }
        self.options(cell).iter().for_each(|digit| self.remove(Candidate { cell, digit }));
        self.grid[cell] = Some(digit);
        self.open -= Cells::only(cell);
    }

    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell.index()] -= Digits::only(digit);
        self.places[digit.index()] -= Cells::only(cell);
    }

    /// The cells with exactly that many candidates.
    pub(crate) fn cells_with(&self, count: usize) -> Cells {
        self.open.iter().filter(|&cell| self.options(cell).len() == count).collect()
    }

    /// Every digit that one of these cells may take.
    pub(crate) fn options_in(&self, cells: Cells) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.options(cell))
    }

    /// The candidates among these digits in these cells.
    pub(crate) fn candidates(&self, cells: Cells, digits: Digits) -> Vec<Candidate> {
        let of =
            |digit| (cells & self.places(digit)).iter().map(move |c| Candidate { cell: c, digit });
        digits.iter().flat_map(of).collect()
    }
}
