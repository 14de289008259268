//! Input files. They are streamed out, since a child's peak memory starts from its parent's.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::zipping::{FILE, zip};

pub(crate) fn commands(folder: &Path, lines: u64) -> io::Result<PathBuf> {
    write(folder.join(format!("{lines}.gsh")), |out| {
        (0..lines / 4).try_for_each(|_| out.write_all(b"add o 3 3\nadd x 4 4\njumps\nreset\n"))
    })
}

/// The same work as [`commands`], with each line on another object than the line before.
pub(crate) fn two_objects(folder: &Path, lines: u64) -> io::Result<PathBuf> {
    write(folder.join(format!("objects-{lines}.gsh")), |out| {
        writeln!(out, "Board a; Board b")?;
        let calls = ["add(o, 3, 3)", "add(x, 4, 4)", "jumps()", "reset()"];
        let mut calls = calls.iter().cycle().take(lines as usize / 2);
        calls.try_for_each(|call| writeln!(out, "a.{call}\nb.{call}"))
    })
}

/// Every other declaration has a name of its own, and the rest have the same name.
pub(crate) fn declarations(folder: &Path, count: u64) -> io::Result<PathBuf> {
    write(folder.join(format!("declarations-{count}.gsh")), |out| {
        (0..count / 2).try_for_each(|number| writeln!(out, "Board b{number}; undo; Board b; undo"))
    })
}

pub(crate) fn plan(folder: &Path, expectations: u64) -> io::Result<PathBuf> {
    write(folder.join(format!("plan-{expectations}.gsh")), |out| {
        let case = b"reset; add o 3 3 x 4 4 6 6 6 4 6 2; expect 3 jumps\n";
        (0..expectations).try_for_each(|_| out.write_all(case))
    })
}

pub(crate) fn sqlite_lines(folder: &Path, lines: u64) -> io::Result<PathBuf> {
    write(folder.join("hello.sql"), |out| {
        (0..lines).try_for_each(|_| writeln!(out, ".print hello"))
    })
}

/// A king anywhere, and opponents on three in four of the squares that it could ever jump.
pub(crate) fn cases(folder: &Path, count: u64) -> io::Result<PathBuf> {
    let mut random = fastrand::Rng::with_seed(1);
    write(folder.join(format!("{count}.in")), |out| {
        writeln!(out, "{count}")?;
        for _ in 0..count {
            let (row, col) = (random.u8(..8), random.u8(..8));
            let squares = (0..64).map(|index| (index / 8, index % 8));
            let jumpable = squares.filter(|(r, c)| (r + row) % 2 == 1 && (c + col) % 2 == 1);
            let opponents: Vec<_> = jumpable.filter(|_| random.u8(..4) > 0).take(12).collect();
            writeln!(out, "1 {}\n{row} {col}", opponents.len())?;
            opponents
                .iter()
                .try_for_each(|(r, c)| writeln!(out, "{r} {c}"))?;
        }
        Ok(())
    })
}

/// Twelve right solutions to the checkers exercise, in C++.
pub(crate) fn submissions(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let source = include_str!("../programs/checkers.cpp").replace(
        "#include \"board.cpp\"",
        include_str!("../programs/board.cpp"),
    );
    let submit = |number| {
        write(folder.join(format!("{number}.cpp")), |out| {
            out.write_all(source.as_bytes())
        })
    };
    (1..=12).map(submit).collect()
}

/// As Canvas gives it, with a right solution in Python from each student.
pub(crate) fn download(folder: &Path, students: u64) -> io::Result<PathBuf> {
    let path = folder.join(format!("{students}.zip"));
    let program = include_bytes!("../programs/checkers.py");
    let entries =
        (0..students).map(|id| (format!("student{id}_{id}_9{id}_king.py"), FILE, program));
    std::fs::write(&path, zip(entries).map_err(io::Error::other)?)?;
    Ok(path)
}

fn write(
    path: PathBuf,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut out = BufWriter::new(File::create(&path)?);
    fill(&mut out)?;
    out.into_inner()?.sync_all()?;
    Ok(path)
}
