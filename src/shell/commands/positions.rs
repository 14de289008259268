//! Commands that bring in a whole checkers position.

use std::hash::{BuildHasher, RandomState};

use super::*;
use crate::checkers::Board;
use crate::exercise::{MOST_JUMPS, random_position};
use crate::shell::bad_cases;
use crate::text::counted;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Checkers),
    commands: &[
        Command {
            name: "random",
            gist: "Make up a position whose answer is N",
            about: "Replaces the board with a random position whose answer is N, from 0 to 9. \
                    With no N, it makes one in which the king has a choice of jumps. The same \
                    seed always gives the same position.",
            example: "random 4 --seed 7",
            action: &Calls(random),
            ..Command::PLAIN
        },
        Command {
            name: "batch",
            gist: "Answer every case of a checkers file",
            about: "Answers every case of a file in the exercise's format. Your board does not \
                    change. A class that is in use answers each case too.",
            example: "batch examples/sample.in",
            action: &Controls(batch),
            ..Command::PLAIN
        },
        Command {
            name: "case",
            gist: "Put a case or a drawing on the board",
            about: "Replaces the board with case N of a file in the exercise's format. With no N, \
                    it takes the first case. The file may also be a drawing of the board.",
            example: "case examples/sample.in 2",
            action: &Controls(case),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("There is no such case: {0} has {cases}, counted from 1.", cases = counted(*.1, "case"))]
    NoSuchCase(String, u64),
    #[error("No position has that answer: a king makes from 0 to {MOST_JUMPS} jumps.")]
    NoSuchAnswer,
    #[error("A seed cannot be negative.")]
    NegativeSeed,
}

fn set_up(session: &mut Session, board: Board, name: String) -> Handled {
    edit(session, Edit::SetUp(Box::new(board), name))
}

fn random(session: &mut Session, WithOption(jumps, seed): WithOption<Number, Seed>) -> Handled {
    let answer = |number: Number| {
        let jumps = number.value.fit().filter(|&jumps| jumps <= MOST_JUMPS);
        jumps.ok_or_else(|| Error::NoSuchAnswer.at(number.span))
    };
    let seed = match seed {
        Some(Seed(seed)) => seed
            .value
            .fit()
            .ok_or_else(|| Error::NegativeSeed.at(seed.span))?,
        // The seed is short enough to type again.
        None => RandomState::new().hash_one(()) % 100_000,
    };
    let board = random_position(jumps.map(answer).transpose()?, seed);
    let name = format!("a random position, from seed {seed}");
    set_up(session, board, name)
}

/// A file may be too long to hold, so the sink hears each answer as soon as it is known.
fn batch(shell: &mut Shell, sink: &mut dyn Sink, file: FileName) -> Handled {
    let table = shell.table;
    let mut board = Board::new();
    let blame = |error| bad_cases(error, table).pointing_at(file.span);
    let opened = shell.open_cases(shell.files.open(&file)?, sink);
    let mut cases = opened.map_err(|stop| stop.pointing_at(file.span))?;
    for _ in 0..cases.count {
        cases.read(&mut board, &mut shell.console).map_err(blame)?;
        shell.answer_case(&board, sink)?;
    }
    let warning = cases.finish(&mut shell.console).map_err(blame)?;
    Ok(warning.map(Event::Warning).into_iter().collect())
}

fn case(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    (file, number): (FileName, Option<Number>),
) -> Handled {
    let wanted = number.map_or(1, |number| number.value.positive().unwrap_or(0));
    let at_file = |stop: Stop| stop.pointing_at(file.span);
    let no_such_case = |name, count| {
        Error::NoSuchCase(name, count).at(number.map_or(file.span, |number| number.span))
    };
    let mut opened = shell.files.open(&file)?;
    let (board, name) = match shell.drawing_in(&mut opened).map_err(at_file)? {
        Some(board) if wanted == 1 => (board, format!("the drawing in {file}")),
        Some(_) => return Err(no_such_case(opened.file.name, 1)),
        None => {
            let cases = shell.open_cases(opened, sink).map_err(at_file)?;
            if !(1..=cases.count).contains(&wanted) {
                return Err(no_such_case(cases.name, cases.count));
            }
            let read = cases.read_one(wanted, &mut shell.console);
            let board = read.map_err(|error| at_file(bad_cases(error, shell.table)))?;
            (board, format!("case {wanted} of {file}"))
        }
    };
    set_up(&mut shell.workspace.session, board, name)
}

struct Seed(Number);

impl Single for Seed {
    fn param() -> Param {
        Number::param()
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        Number::parse(args).map(Self)
    }
}

impl OptionValue for Seed {
    const NAMES: &[&str; 2] = &["--seed", "S"];
}
