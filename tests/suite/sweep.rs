//! Generated slips: every change of one token in four right programs. The tests check a sample of
//! them, and the benchmark all of them.
//!
//! Whether a slip is wrong is decided without gridsh, by running it beside the right program.

use std::collections::HashSet;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use serde_json::Value;

/// Each right program, and its letters for the two sides.
const PROGRAMS: [(&str, &str); 4] = [
    (include_str!("../programs/draft.cpp"), "ox"),
    (include_str!("../programs/copying.cpp"), "WB"),
    (include_str!("../programs/helper.cpp"), "ox"),
    (include_str!("../programs/four_ifs.cpp"), "ox"),
];
/// How each function begins, and what a report calls it.
const FUNCTIONS: [(&str, &str); 7] = [
    ("Board() {", "Board()"),
    ("reset() {", "reset"),
    ("addChecker(char who, int row, int col) {", "addChecker"),
    ("print()", "print"),
    ("Board::numJumps(", "numJumps"),
    ("Board::search(", "numJumps"),
    ("int main() {", "main"),
];
/// Pairs of a token and the one that is typed in its place.
const CHANGES: &str = "< <= <= < > >= >= > == != != == + - - + * + / % && || || && ++ -- -- ++ \
                       += -= 0 1 1 0 1 2 2 1 4 3 7 6 7 8 8 7 row col col row r c c r dr dc dc dr \
                       m n continue break '.' 'x' 'x' 'o' 'o' '.' 'B' 'W' 'W' 'B' '_' 'B' '_' '.'";

pub(crate) struct Slip {
    source: String,
    program: usize,
    /// The function that was changed.
    pub(crate) function: &'static str,
    /// The changed line, to show in a failure.
    pub(crate) line: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// It does not compile, or it behaves as the right program does.
    NotWrong,
    SentToItsFunction,
    /// The report names its function and one or two others.
    SentToSeveral,
    SentElsewhere,
    FullMarks,
    /// The report quotes another number than the program itself prints for that case.
    Misquoted,
}

/// A change to a program that must not change its report.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Disguise {
    OtherLetters,
    DecoratedPrint,
    SlowStart,
}

impl Disguise {
    pub(crate) const ALL: [Self; 3] = [Self::OtherLetters, Self::DecoratedPrint, Self::SlowStart];

    fn put_on(self, source: &str) -> String {
        match self {
            Self::OtherLetters => renamed(source),
            Self::DecoratedPrint => {
                let name = source.rfind("print()").unwrap_or(0);
                let body = name + source[name..].find('{').unwrap_or(0) + 1;
                format!(
                    r#"{} std::cout << "~ Board ~\n";{}"#,
                    &source[..body],
                    &source[body..]
                )
            }
            Self::SlowStart => source.replace(
                "int main() {",
                r#"extern "C" int usleep(unsigned); int main() { usleep(500000);"#,
            ),
        }
    }
}

fn renamed(text: &str) -> String {
    let pairs = [
        ("'o'", "'R'"),
        ("'W'", "'R'"),
        ("'x'", "'G'"),
        ("'B'", "'G'"),
    ];
    pairs
        .iter()
        .fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
}

pub(crate) fn slips() -> Vec<Slip> {
    let changes: Vec<_> = CHANGES
        .split_whitespace()
        .map(|change| change.replace('_', " "))
        .collect();
    let mut slips = Vec::new();
    for (program, (text, _)) in PROGRAMS.into_iter().enumerate() {
        let lines: Vec<_> = text.lines().collect();
        let mut function = None;
        for (number, line) in lines.iter().enumerate() {
            let starts = |(start, _): &(&str, _)| line.contains(start) && line.contains('{');
            let started = FUNCTIONS.into_iter().find(starts);
            // A member that is declared after a method is no part of that method.
            function = started.or(function).filter(|_| *line != "private:");
            let Some((_, function)) = function else {
                continue;
            };
            let body = started.and(line.find('{')).unwrap_or(0);
            for pair in changes.chunks(2) {
                for (at, token) in line.match_indices(&*pair[0]).filter(|&(at, _)| at > body) {
                    let (before, after) = (&line[..at], &line[at + token.len()..]);
                    let is_word = token.starts_with(char::is_alphanumeric);
                    let joins = |c: char| match is_word {
                        true => c.is_alphanumeric(),
                        false => "<>=+-&|!".contains(c),
                    };
                    if before.ends_with(joins) || after.starts_with(joins) {
                        continue;
                    }
                    let line = format!("{before}{}{after}", pair[1]);
                    let source = [&lines[..number], &[&line], &lines[number + 1..]].concat();
                    let source = source.join("\n") + "\n";
                    slips.push(Slip {
                        source,
                        program,
                        function,
                        line,
                    });
                }
            }
        }
    }
    slips
}

/// Crowded positions anywhere on the board.
fn cases() -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = "2000\n".to_owned();
    for _ in 0..2000 {
        let mut squares: Vec<_> = (0..64).filter(|at| (at / 8 + at) % 2 == 0).collect();
        random.shuffle(&mut squares);
        let (mine, theirs) = (random.usize(1..4), random.usize(0..13));
        text += &format!("{mine} {theirs}\n");
        for at in &squares[..mine + theirs] {
            text += &format!("{} {}\n", at / 8, at % 8);
        }
    }
    text
}

/// The answers that a program gives, if its boards are all as they should be. `None` if it does not compile.
fn behaviour(source: &str, letters: &str, folder: &Path) -> io::Result<Option<Option<String>>> {
    let beside = include_str!("../programs/beside.cpp");
    let start =
        format!("#define LETTERS \"{letters}\"\n#define main(...) unused; void their_main()\n");
    let source = source.replace("    return 0;\n}", "}");
    fs::write(folder.join("beside.cpp"), start + &source + beside)?;
    fs::write(folder.join("cases"), cases())?;
    let script =
        "c++ -w beside.cpp -o beside || exit 9; ulimit -t 2; ./beside < cases | head -c 999999";
    let mut shell = Command::new("sh");
    let ran = shell
        .args(["-c", script])
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()?;
    let output = String::from_utf8_lossy(&ran.stdout);
    let parts: Vec<_> = output.split("@@\n").collect();
    let shows_all = parts.len() == 131
        && parts[..129].iter().collect::<HashSet<_>>().len() == 129
        && parts[128] == parts[129];
    Ok((ran.status.code() != Some(9)).then(|| shows_all.then(|| parts[130].to_owned())))
}

pub(crate) struct Judge(Vec<Option<Option<String>>>);

impl Judge {
    pub(crate) fn new(folder: &Path) -> io::Result<Self> {
        let right = PROGRAMS
            .iter()
            .map(|(text, letters)| behaviour(text, letters, folder));
        right.collect::<io::Result<_>>().map(Self)
    }

    /// What `check --class` makes of the slip, with the report and the time that it took.
    pub(crate) fn judge(
        &self,
        slip: &Slip,
        folder: &Path,
    ) -> io::Result<(Outcome, String, Duration)> {
        let behaviour = behaviour(&slip.source, PROGRAMS[slip.program].1, folder)?;
        if behaviour.is_none() || behaviour == self.0[slip.program] {
            return Ok((Outcome::NotWrong, String::new(), Duration::ZERO));
        }
        let start = Instant::now();
        let json = check(&slip.source, folder)?;
        let time = start.elapsed();
        let report = json["output"].as_str().unwrap_or_default().to_owned();
        let next = report
            .lines()
            .find_map(|line| line.strip_prefix("Next, work on "));
        let named = next
            .and_then(|sentence| sentence.split('.').next())
            .unwrap_or_default();
        let outcome = match named.split(" or ").any(|name| name == slip.function) {
            _ if json["score"] == 12 => Outcome::FullMarks,
            _ if is_misquoted(&report, folder)? => Outcome::Misquoted,
            true if named == slip.function => Outcome::SentToItsFunction,
            true => Outcome::SentToSeveral,
            false => Outcome::SentElsewhere,
        };
        Ok((outcome, report, time))
    }
}

impl Slip {
    /// What each group says of the slip as it is, and in this disguise. They should be the same.
    pub(crate) fn findings(&self, disguise: Disguise, folder: &Path) -> io::Result<[String; 2]> {
        let findings = |source: &str| {
            let groups = check(source, folder)?["tests"].to_string();
            io::Result::Ok(renamed(&groups))
        };
        Ok([
            findings(&self.source)?,
            findings(&disguise.put_on(&self.source))?,
        ])
    }
}

fn check(source: &str, folder: &Path) -> io::Result<Value> {
    fs::write(folder.join("slip.cpp"), source)?;
    let script = r#"ulimit -t 60; exec "$0" check checkers slip.cpp --class --json"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_gridsh")]);
    Ok(serde_json::from_slice(
        &shell.current_dir(folder).output()?.stdout,
    )?)
}

/// Whether the report says that `numJumps` returns a number which the program, built without
/// gridsh, does not print for the case that the report shows.
fn is_misquoted(report: &str, folder: &Path) -> io::Result<bool> {
    let after = |start: &str, end: char| report.split_once(start)?.1.split(end).next();
    let (Some(quoted), Some(pieces)) =
        (after("Your numJumps returns ", ' '), after("'add o ", ';'))
    else {
        return Ok(false);
    };
    // What a program finds outside its array depends on how it was built, and so does what a wrong
    // constructor leaves there.
    if report.contains("uses index") || !report.contains("work on numJumps.") {
        return Ok(false);
    }
    let (own, theirs) = pieces.split_once(" x ").unwrap_or((pieces, ""));
    let count = |squares: &str| squares.split_whitespace().count() / 2;
    let case = format!("1 {} {} {own} {theirs}", count(own), count(theirs));
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("echo {case} | ./beside | tail -n 1")]);
    let printed = shell.current_dir(folder).output()?.stdout;
    Ok(printed != format!("the number of jumps is {quoted}\n").as_bytes())
}
