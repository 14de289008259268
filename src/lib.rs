//! Three classic grid exercises, each as a small type. The `gridsh` shell calls these methods.
//!
//! ```
//! use gridsh::{boxes, checkers, knight};
//!
//! let mut board = checkers::Board::new();
//! board.add_checker('o', 3, 3)?;
//! board.add_checker('x', 4, 4)?;
//! assert_eq!(board.num_jumps(3, 3)?, 1);
//!
//! let mut chess = knight::Board::new(6, 5)?;
//! chess.place(4, 2)?;
//! chess.print()?;
//!
//! boxes::Window::new(21, 39, 8, 4)?.print()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No input makes a method panic, and a refused call changes nothing.
//!
//! # Map of the crate
//!
//! [`knight`], [`boxes`] and [`checkers`] are the models. The rest is private:
//!
//! | module | job |
//! |---|---|
//! | `drawing` | The frame round a board, and what each cell means. |
//! | `text` | Bytes as people save them, turned into lines and numbers. |
//! | `console` | Output, errors, colour and Ctrl-C. |
//! | `exercise` | The questions and refusals of the knight and boxes exercises. |
//! | `rng` | Seeded random numbers. |
//! | `shell` | The session and its commands. It needs no terminal. |
//! | `cli` | The process: arguments, the prompt, the three exact programs. |
//! | `check` | Testing a learner's own program. |

// The models have some private methods that only the shell calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod boxes;
pub mod checkers;
pub mod knight;

mod drawing;
mod rng;

#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod console;
#[cfg(feature = "cli")]
mod exercise;
#[cfg(feature = "cli")]
mod shell;
#[cfg(feature = "cli")]
mod text;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
