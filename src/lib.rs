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
//! With `default-features = false` the crate is the three models alone, without the shell.

// The models have some private methods that only the shell calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod boxes;
pub mod checkers;
pub mod knight;

mod drawing;
mod rng;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod console;
#[cfg(feature = "cli")]
mod exercise;
#[cfg(feature = "cli")]
mod learner;
#[cfg(feature = "cli")]
mod lesson;
#[cfg(feature = "cli")]
mod manual;
#[cfg(feature = "cli")]
mod session;
#[cfg(feature = "cli")]
mod shell;
#[cfg(feature = "cli")]
mod syntax;
#[cfg(feature = "cli")]
mod text;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
