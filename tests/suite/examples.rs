//! Everything in `examples/` prints what `tests/cases/examples/` says.

use crate::api::Library;
use crate::support::*;

#[test]
fn each_command_file_prints_its_output() {
    for path in files_in("examples", "gsh") {
        let expected = read(&format!(
            "tests/cases/examples/{}.out",
            path.file_stem().unwrap().display()
        ));
        assert_eq!(
            gridsh(&[path.to_str().unwrap()], "").ok(),
            expected,
            "{path:?}"
        );
    }
}

#[test]
fn each_command_file_runs_after_each_other_one() {
    let files = [
        files_in("examples", "gsh"),
        files_in("examples/lessons", "gsh"),
    ]
    .concat();
    let names = files.iter().map(|path| path.to_str().unwrap());
    for first in names.clone() {
        let pairs: Vec<_> = names.clone().flat_map(|second| [first, second]).collect();
        gridsh(&pairs, "").ok();
    }
}

#[test]
fn the_sample_gives_the_exercises_answers() {
    assert_eq!(
        gridsh(&["checkers", "examples/sample.in"], "").ok(),
        read("tests/cases/checkers/sample.out")
    );
}

#[test]
fn the_rust_program_prints_its_output() {
    if !has_compiler("rustc") {
        return;
    }
    assert_eq!(
        Library::get().run(&read("examples/library.rs")),
        read("tests/cases/examples/library.out")
    );
}
