//! `cargo bench`: whole gridsh processes beside their peers, in alternating runs.
//!
//! `cargo bench -- WORD` runs only the rows with that word in their name.

mod inputs;
mod measure;
mod slips;
#[path = "../suite/sweep.rs"]
mod sweep;
#[path = "../suite/zipping.rs"]
mod zipping;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use measure::{Job, Summary};

const GRIDSH: &str = env!("CARGO_BIN_EXE_gridsh");

struct Row {
    name: &'static str,
    peer: Peer,
    /// Our time over the peer's.
    target: f64,
    rounds: usize,
    /// Makes the job for a tenth of the work (1) or all of it (10), with its input in the folder.
    work: fn(&Path, u64) -> io::Result<Job>,
}

#[derive(Clone, Copy)]
enum Peer {
    SqliteStart,
    SqliteLines,
    Cpp,
    Cat,
    ShellLoop,
    Compiler,
    /// gridsh itself, building the class for `use` and doing no more.
    Use,
    /// gridsh itself, on a tenth of the work.
    Tenth,
}

const ROWS: [Row; 15] = [
    Row {
        name: "start, one command, exit",
        peer: Peer::SqliteStart,
        target: 0.8,
        rounds: 301,
        work: |_, _| Ok(commands("status")),
    },
    Row {
        name: "a million commands",
        peer: Peer::SqliteLines,
        target: 0.4,
        rounds: 11,
        work: |folder, tenths| Ok(Job::new(GRIDSH).arg(inputs::commands(folder, tenths * 100_000)?)),
    },
    Row {
        name: "a million on two objects",
        peer: Peer::SqliteLines,
        target: 0.8,
        rounds: 11,
        work: |folder, tenths| {
            Ok(Job::new(GRIDSH).arg(inputs::two_objects(folder, tenths * 100_000)?))
        },
    },
    Row {
        name: "10,000 declarations",
        peer: Peer::Tenth,
        target: 12.0,
        rounds: 21,
        work: |folder, tenths| {
            let api = Job::new(GRIDSH).arg("--api").arg("cpp");
            Ok(api.arg(inputs::declarations(folder, tenths * 1000)?))
        },
    },
    Row {
        name: "a million checkers cases",
        peer: Peer::Cpp,
        target: 0.125,
        rounds: 5,
        work: |folder, tenths| {
            Ok(Job::new(GRIDSH)
                .arg("checkers")
                .arg(inputs::cases(folder, tenths * 100_000)?))
        },
    },
    Row {
        name: "boxes 20000×20000",
        peer: Peer::Cat,
        target: 1.5,
        rounds: 11,
        work: |_, tenths| Ok(commands(&format!("boxes {} 20000 8 4", tenths * 2000))),
    },
    Row {
        name: "knight board 7000×7000",
        peer: Peer::Cat,
        target: 1.5,
        rounds: 11,
        work: |_, tenths| Ok(commands(&format!("dims 7000 {}; knight 1 1", tenths * 700))),
    },
    Row {
        name: "tour 2000×2000",
        peer: Peer::Cat,
        target: 8.0,
        rounds: 21,
        work: |_, tenths| Ok(commands(&format!("dims 2000 {}; tour 1 1", tenths * 200))),
    },
    Row {
        name: "marking 12 submissions",
        peer: Peer::ShellLoop,
        target: 0.7,
        rounds: 5,
        work: |folder, _| {
            let check = Job::new(GRIDSH).arg("check").arg("checkers").arg("--each");
            Ok(inputs::submissions(folder)?
                .into_iter()
                .fold(check, Job::arg))
        },
    },
    Row {
        name: "use",
        peer: Peer::Compiler,
        target: 2.0,
        rounds: 9,
        work: |folder, _| Ok(using(folder)?.arg("-c").arg("add o 3 3; jumps")),
    },
    Row {
        name: "use, and then trace",
        peer: Peer::Use,
        target: 2.5,
        rounds: 9,
        work: |folder, _| {
            Ok(using(folder)?
                .arg("-c")
                .arg("quiet add o 3 3 x 4 4; trace; trace"))
        },
    },
    Row {
        name: "check --class, passing",
        peer: Peer::Compiler,
        target: 4.0,
        rounds: 9,
        work: |folder, _| {
            let check = Job::new(GRIDSH).arg("check").arg("checkers").arg("--class");
            Ok(check.arg(inputs::submissions(folder)?.remove(0)))
        },
    },
    Row {
        name: "use, 5,000 expectations",
        peer: Peer::Compiler,
        target: 10.0,
        rounds: 5,
        work: |folder, _| Ok(using(folder)?.arg(inputs::plan(folder, 5000)?)),
    },
    Row {
        name: "use, 50,000 expectations",
        peer: Peer::Tenth,
        target: 10.0,
        rounds: 3,
        work: |folder, tenths| Ok(using(folder)?.arg(inputs::plan(folder, tenths * 5000)?)),
    },
    Row {
        name: "download of 300 students",
        peer: Peer::Tenth,
        target: 11.0,
        rounds: 1,
        work: |folder, tenths| {
            let check = Job::new(GRIDSH)
                .arg("check")
                .arg("checkers")
                .arg("--download");
            Ok(check
                .arg(inputs::download(folder, tenths * 30)?)
                .without_children())
        },
    },
];

fn commands(line: &str) -> Job {
    Job::new(GRIDSH).arg("-c").arg(line)
}

fn using(folder: &Path) -> io::Result<Job> {
    let source = inputs::submissions(folder)?.remove(0);
    Ok(Job::new(GRIDSH).arg("--use").arg(source).without_children())
}

impl Peer {
    /// The program that it needs, and how to get that.
    fn needs(self) -> (&'static str, &'static str) {
        match self {
            Self::SqliteStart | Self::SqliteLines => {
                ("sqlite3", "apt install sqlite3, or brew install sqlite")
            }
            Self::Cpp | Self::ShellLoop | Self::Compiler | Self::Use | Self::Tenth => {
                ("g++", "apt install g++, or xcode-select --install")
            }
            Self::Cat => ("cat", "install coreutils"),
        }
    }

    fn job(self, folder: &Path, ours: &Job, tenth: &Job) -> io::Result<Job> {
        let sqlite = Job::new("sqlite3").arg(":memory:");
        match self {
            Self::SqliteStart => Ok(sqlite.arg(".quit")),
            Self::SqliteLines => Ok(sqlite.reading(inputs::sqlite_lines(folder, 1_000_000)?)),
            Self::Cpp => {
                let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/benchmark/jumps.cpp");
                let program = folder.join("jumps");
                Job::new("g++")
                    .arg("-O2")
                    .arg(source)
                    .arg("-o")
                    .arg(&program)
                    .run()?;
                let theirs = Job::new(program).reading(inputs::cases(folder, 1_000_000)?);
                if ours.checksum()? != theirs.checksum()? {
                    return Err(io::Error::other(
                        "gridsh and jumps.cpp give different answers",
                    ));
                }
                Ok(theirs)
            }
            Self::ShellLoop => {
                let each = r#"for s; do g++ "$s" -o "$s.out" && "$0" check checkers -- "$s.out" || exit; done"#;
                let shell = Job::new("sh").arg("-c").arg(each).arg(GRIDSH);
                Ok(inputs::submissions(folder)?
                    .into_iter()
                    .fold(shell, Job::arg))
            }
            Self::Compiler => {
                let source = inputs::submissions(folder)?.remove(0);
                Ok(Job::new("g++")
                    .arg(source)
                    .arg("-o")
                    .arg(folder.join("plain")))
            }
            Self::Use => Ok(using(folder)?.arg("-c").arg("status")),
            Self::Tenth => Ok(tenth.clone()),
            Self::Cat => {
                let copy = folder.join("drawing");
                ours.save_output(&copy)?;
                Ok(Job::new("cat").arg(copy))
            }
        }
    }
}

fn main() -> io::Result<()> {
    let filter = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let mut out = io::stdout();
    writeln!(
        out,
        "{:<26}{:<9}{:>9}{:>9}{:>7}{:>8}{:>8}{:>9}{:>10}",
        "work", "peer", "our ms", "its ms", "ratio", "target", "our MB", "its MB", "10× work"
    )?;
    for row in ROWS
        .iter()
        .filter(|row| filter.as_ref().is_none_or(|word| row.name.contains(word)))
    {
        let (program, remedy) = row.peer.needs();
        let probe = Command::new(program)
            .arg("--version")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        if probe.is_err() {
            writeln!(
                out,
                "{:<26}skipped: {program} is not installed ({remedy})",
                row.name
            )?;
            continue;
        }
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let (ours, tenth) = (
            (row.work)(folder.path(), 10)?,
            (row.work)(folder.path(), 1)?,
        );
        let theirs = row.peer.job(folder.path(), &ours, &tenth)?;
        let scales = ours != tenth;
        let [ours, theirs, tenth] = Summary::alternating([ours, theirs, tenth], row.rounds)?;

        let peer = match row.peer {
            Peer::Tenth => "a tenth",
            Peer::Use => "use",
            _ => program,
        };
        let ratio = ours.milliseconds / theirs.milliseconds;
        let growth = if scales {
            format!("{:.1}×", ours.milliseconds / tenth.milliseconds)
        } else {
            "-".into()
        };
        writeln!(
            out,
            "{:<26}{peer:<9}{:>9.1}{:>9.1}{ratio:>7.2}{:>8}{:>8.1}{:>9.1}{growth:>10}{}",
            row.name,
            ours.milliseconds,
            theirs.milliseconds,
            row.target,
            ours.megabytes,
            theirs.megabytes,
            if ratio > row.target { "  missed" } else { "" },
        )?;
    }
    if filter.is_none_or(|word| word == "slips") {
        slips::run()?;
    }
    Ok(())
}
