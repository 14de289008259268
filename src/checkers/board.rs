//! The exercise's `Board` class.

use std::fmt;
use std::io::{self, Write};

use super::grid::Direction;
use super::{Error, Grid, Jump, Obstacle, Recording, Side, Square, jumps};
use crate::drawing::{self, Diagram, Drawing, Extent, Frame, NoDiagram, Paint};

/// A checkers board with your pieces, `o`, and the opponent's, `x`.
///
/// ```
/// let mut board = gridsh::checkers::Board::new();
/// board.add_checker('o', 3, 3)?;
/// board.add_checker('x', 4, 4)?;
/// assert!(board.to_string().contains("4| . . . . x . . . |\n3| . . . O . . . . |"));
/// # Ok::<(), gridsh::checkers::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    /// Where the `o` pieces stand, earliest first, since the earliest is the king.
    own: Vec<Square>,
}

impl Board {
    /// Makes an empty board. The exercise's `Board()`.
    ///
    /// - **Pre:** nothing.
    /// - **Post:** all 64 squares are empty.
    ///
    /// ```
    /// assert_eq!(gridsh::checkers::Board::new().king(), None);
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a piece on the board. The exercise's `addChecker(who, r, c)`.
    ///
    /// - **Pre:** `who` is `'o'` or `'x'`, and the square is on the board and empty.
    /// - **Post:** that square holds the piece, and no other has changed.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownSide`] for any other letter, [`Error::RowOffBoard`] or
    /// [`Error::ColumnOffBoard`] if the square is off the board, and [`Error::Occupied`] if it
    /// holds a piece.
    ///
    /// ```
    /// use gridsh::checkers::{Board, Error};
    ///
    /// let mut board = Board::new();
    /// board.add_checker('o', 2, 5)?;
    /// assert_eq!(board.add_checker('x', 2, 5), Err(Error::Occupied(2, 5)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn add_checker(&mut self, who: char, row: usize, col: usize) -> Result<(), Error> {
        let side = Side::try_from(who)?;
        let square = Square::new(row, col)?;
        if self.grid[square].is_some() {
            return Err(Error::Occupied(row, col));
        }
        self.grid[square] = Some(side);
        if side == Side::Own {
            self.own.push(square);
        }
        Ok(())
    }

    /// Takes a piece off the board.
    ///
    /// - **Pre:** the square is on the board and holds a piece.
    /// - **Post:** that square is empty. If it held the king, the next earliest `o` is king.
    ///
    /// # Errors
    ///
    /// [`Error::RowOffBoard`] or [`Error::ColumnOffBoard`] if the square is off the board, and
    /// [`Error::Empty`] if it holds no piece.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('o', 2, 5)?;
    /// board.add_checker('o', 0, 1)?;
    /// board.remove_checker(2, 5)?;
    /// assert_eq!(board.king(), Some((0, 1)));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn remove_checker(&mut self, row: usize, col: usize) -> Result<(), Error> {
        let (_, square) = self.piece_at(row, col)?;
        self.grid[square] = None;
        self.own.retain(|&own| own != square);
        Ok(())
    }

    /// The most jumps that the piece on this square can make in one turn. The exercise's
    /// `numJumps(row, col)`.
    ///
    /// The piece, of either side, moves as a king: in any diagonal direction, over an adjacent
    /// opponent, onto an empty square. A captured piece leaves at once.
    ///
    /// - **Pre:** the square is on the board and holds a piece.
    /// - **Post:** the answer is from 0 to 9, and the board is unchanged.
    ///
    /// # Errors
    ///
    /// [`Error::RowOffBoard`] or [`Error::ColumnOffBoard`] if the square is off the board, and
    /// [`Error::Empty`] if it holds no piece.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('o', 5, 4)?;
    /// board.add_checker('x', 4, 3)?;
    /// board.add_checker('x', 2, 1)?;
    /// assert_eq!(board.num_jumps(5, 4)?, 2);
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn num_jumps(&self, row: usize, col: usize) -> Result<u32, Error> {
        let (side, from) = self.piece_at(row, col)?;
        let mut scratch = self.grid;
        Ok(jumps::search(&mut scratch, side, from, &mut |_, _| {}))
    }

    /// The jumps that [`num_jumps`](Self::num_jumps) counts. Of equally long routes it is the
    /// first found, trying up before down and left before right.
    ///
    /// - **Pre:** the square is on the board and holds a piece.
    /// - **Post:** each jump starts where the one before it landed. The board is unchanged.
    ///
    /// # Errors
    ///
    /// [`Error::RowOffBoard`] or [`Error::ColumnOffBoard`] if the square is off the board, and
    /// [`Error::Empty`] if it holds no piece.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('o', 3, 3)?;
    /// board.add_checker('x', 4, 2)?;
    /// let route = board.best_route(3, 3)?;
    /// assert_eq!((route[0].to.row(), route[0].to.col()), (5, 1));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn best_route(&self, row: usize, col: usize) -> Result<Vec<Jump>, Error> {
        Ok(self.record(row, col)?.best_route())
    }

    /// The single jumps that the king can make now, up before down and left before right. With no
    /// king there are none.
    ///
    /// - **Post:** [`jump`](Self::jump) accepts the landing square of each, and no other square.
    ///
    /// ```
    /// use gridsh::checkers::{Board, Square};
    ///
    /// let mut board = Board::new();
    /// board.add_checker('o', 3, 3)?;
    /// board.add_checker('x', 4, 4)?;
    /// assert_eq!(board.legal_jumps()[0].to, Square::new(5, 5)?);
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn legal_jumps(&self) -> Vec<Jump> {
        let jump = |way| jumps::find_jump(&self.grid, Side::Own, self.king_square()?, way).ok();
        Direction::ALL.into_iter().filter_map(jump).collect()
    }

    /// Makes the king jump to this square, and returns the jump.
    ///
    /// - **Pre:** the square is empty, and two squares diagonally from the king with an `x`
    ///   between them.
    /// - **Post:** that `x` is gone, and the king stands on the square, still king.
    ///
    /// # Errors
    ///
    /// [`Error::RowOffBoard`] or [`Error::ColumnOffBoard`] if the square is off the board, and
    /// [`Error::NoKing`] if there is no king. [`Error::NotAJump`], [`Error::NothingToJump`],
    /// [`Error::OwnPiece`] and [`Error::Occupied`] each name the rule that the jump would break.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('o', 3, 3)?;
    /// board.add_checker('x', 4, 4)?;
    /// board.jump(5, 5)?;
    /// assert_eq!((board.king(), board.get(4, 4)), (Some((5, 5)), None));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn jump(&mut self, row: usize, col: usize) -> Result<Jump, Error> {
        let to = Square::new(row, col)?;
        let from = self.king_square().ok_or(Error::NoKing)?;
        let lands_there =
            |&way: &Direction| from.step(way).and_then(|over| over.step(way)) == Some(to);
        let direction = Direction::ALL.into_iter().find(lands_there);
        match direction.map(|way| jumps::find_jump(&self.grid, Side::Own, from, way)) {
            Some(Ok(jump)) => {
                jumps::make(&mut self.grid, Side::Own, jump);
                self.own[0] = to;
                Ok(jump)
            }
            Some(Err(Obstacle::NothingToJump(at))) => Err(Error::NothingToJump(at.row(), at.col())),
            Some(Err(Obstacle::OwnPiece(at))) => Err(Error::OwnPiece(at.row(), at.col())),
            Some(Err(Obstacle::LandingTaken(_))) => Err(Error::Occupied(row, col)),
            _ => Err(Error::NotAJump(from.row(), from.col())),
        }
    }

    /// Whose piece is on this square.
    ///
    /// - **Post:** the answer is `None` if the square is empty or off the board.
    ///
    /// ```
    /// use gridsh::checkers::{Board, Side};
    ///
    /// let mut board = Board::new();
    /// board.add_checker('x', 4, 4)?;
    /// assert_eq!((board.get(4, 4), board.get(4, 8)), (Some(Side::Opponent), None));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn get(&self, row: usize, col: usize) -> Option<Side> {
        self.grid[Square::new(row, col).ok()?]
    }

    /// The row and column of the earliest-added `o` still on the board: the exercise's "your
    /// first piece".
    ///
    /// - **Post:** the answer is `None` only if there is no `o`. The board is unchanged.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('x', 4, 3)?;
    /// board.add_checker('o', 5, 4)?;
    /// board.add_checker('o', 0, 1)?;
    /// assert_eq!(board.king(), Some((5, 4)));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn king(&self) -> Option<(usize, usize)> {
        self.king_square().map(Square::into)
    }

    /// Draws the board on standard output, the king as a capital. The exercise's `print()`.
    ///
    /// - **Pre:** standard output can be written.
    /// - **Post:** the board is unchanged.
    ///
    /// # Errors
    ///
    /// The system's error if standard output cannot be written.
    ///
    /// ```
    /// gridsh::checkers::Board::new().print()?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }

    /// Takes every piece off. The exercise's `reset()`.
    ///
    /// - **Pre:** nothing.
    /// - **Post:** the board equals a new one.
    ///
    /// ```
    /// use gridsh::checkers::Board;
    ///
    /// let mut board = Board::new();
    /// board.add_checker('o', 2, 5)?;
    /// board.reset();
    /// assert_eq!(board, Board::new());
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn reset(&mut self) {
        self.grid = Grid::default();
        self.own.clear();
    }

    /// Every piece: yours as they were added, then the opponent's from row 0 up.
    ///
    /// - **Post:** adding them to a new board, in this order, makes one equal to this.
    ///
    /// ```
    /// use gridsh::checkers::{Board, Side};
    ///
    /// let mut board = Board::new();
    /// board.add_checker('x', 4, 3)?;
    /// board.add_checker('o', 5, 4)?;
    /// let pieces = board.pieces().map(|(side, at)| (side, at.row(), at.col()));
    /// assert_eq!(pieces.collect::<Vec<_>>(), [(Side::Own, 5, 4), (Side::Opponent, 4, 3)]);
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn pieces(&self) -> impl Iterator<Item = (Side, Square)> {
        let own = self.own.iter().map(|&square| (Side::Own, square));
        let theirs = Square::all().filter(|&square| self.grid[square] == Some(Side::Opponent));
        own.chain(theirs.map(|square| (Side::Opponent, square)))
    }

    /// Runs [`num_jumps`](Self::num_jumps), and keeps every step of its search.
    pub(crate) fn record(&self, row: usize, col: usize) -> Result<Recording, Error> {
        let (side, start) = self.piece_at(row, col)?;
        Ok(Recording::new(self.grid, side, start))
    }

    pub(crate) fn king_square(&self) -> Option<Square> {
        self.own.first().copied()
    }

    /// The exercise's answer: the king's longest run, or 0 with no king.
    pub(crate) fn answer(&self) -> u32 {
        let jumps = self
            .king()
            .and_then(|(row, col)| self.num_jumps(row, col).ok());
        jumps.unwrap_or(0)
    }

    /// The same position with the piece on `king` as your king. If that piece is the opponent's,
    /// the two sides are swapped.
    pub(crate) fn seen_from(&self, king: Square) -> Self {
        let mut board = Self::new();
        let others = self.pieces().map(|(_, at)| at).filter(|&at| at != king);
        for at in [king].into_iter().chain(others) {
            let is_own = self.grid[at] == self.grid[king];
            board.grid[at] = Some(if is_own { Side::Own } else { Side::Opponent });
            board.own.extend(is_own.then_some(at));
        }
        board
    }

    pub(crate) fn count(&self, side: Side) -> usize {
        Square::all()
            .filter(|&square| self.grid[square] == Some(side))
            .count()
    }

    fn piece_at(&self, row: usize, col: usize) -> Result<(Side, Square), Error> {
        let square = Square::new(row, col)?;
        let side = self.grid[square].ok_or(Error::Empty(row, col))?;
        Ok((side, square))
    }
}

impl Drawing for Board {
    fn diagram(&self) -> Result<Diagram, NoDiagram> {
        Diagram::new(Frame::CHECKERS, || {
            (self.grid.marks(self.king_square()), Vec::new())
        })
    }

    fn extent(&self) -> Extent {
        Frame::CHECKERS.extent()
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        let marks = self.grid.marks(self.king_square());
        Frame::CHECKERS.draw_marks(out, paint, marks)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        drawing::display(self, f)
    }
}
