//! The three exercises through the library: `cargo run --example library`.

use gridsh::{boxes, checkers, knight};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = checkers::Board::new();
    board.add_checker('o', 3, 3)?;
    board.add_checker('x', 4, 4)?;
    board.print()?;
    println!("the number of jumps is {}", board.num_jumps(3, 3)?);

    // A refused call says why, and changes nothing.
    if let Err(why) = board.add_checker('x', 3, 3) {
        println!("{why}");
    }

    let mut chess = knight::Board::new(6, 5)?;
    chess.place(4, 2)?;
    chess.print()?;

    boxes::Window::new(8, 18, 3, 2)?.print()?;
    Ok(())
}
