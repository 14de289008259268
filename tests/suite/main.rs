//! Tests of gridsh from the outside: the built program, and the library's public items.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod deadline;
mod support;

mod advice;
mod api;
mod check;
mod check_at_home;
mod check_borders;
mod check_calls;
mod check_causes;
mod check_class;
mod check_fairness;
mod check_finding;
mod check_layouts;
mod check_layouts_generated;
mod check_letters;
#[cfg(target_os = "linux")]
mod check_limits;
#[cfg(unix)]
mod check_machine;
mod check_marks;
mod check_portability;
mod check_sentences;
mod check_slips;
mod check_surroundings;
mod commands;
mod coverage;
mod download;
mod drafts;
mod examples;
mod experimenting;
mod export;
mod faults;
mod files;
mod gradebook;
mod hints;
#[cfg(unix)]
mod history;
mod lessons;
#[cfg(unix)]
mod lessons_at_a_terminal;
#[cfg(unix)]
mod lessons_marking;
mod models;
mod objects;
mod own_calls;
mod own_class;
mod own_objects;
mod own_objects_again;
#[cfg(unix)]
mod pasting;
mod programs;
mod readme;
mod saved_forms;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod signals;
mod starting;
#[cfg(unix)]
mod stopping;
mod stored;
#[cfg(unix)]
mod sweep;
mod teaching;
#[cfg(unix)]
mod terminal;
mod titles;
mod tours;
mod tracing;
mod zip_limits;
mod zip_names;
mod zipping;
