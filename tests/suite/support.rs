//! Running the built program.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::{LazyLock, Mutex};
use std::{fs, thread};

use proptest::test_runner::{Config, RngSeed};

pub(crate) use crate::deadline::WithDeadline;

pub(crate) const GRIDSH: &str = env!("CARGO_BIN_EXE_gridsh");

pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

/// The files in a folder of the project that have this extension. There must be some.
pub(crate) fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: Vec<_> = entries
        .filter(|path| path.extension().is_some_and(|e| e == extension))
        .collect();
    assert!(!files.is_empty(), "no .{extension} in {folder}");
    files
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) errors: String,
}

impl Ran {
    /// The output of a run that must have gone cleanly.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!((self.status, &*self.errors), (0, ""), "{self:#?}");
        self.out
    }

    /// The errors of a run that must have failed.
    #[track_caller]
    pub(crate) fn failed(self) -> String {
        assert_eq!(self.status, 1, "{self:#?}");
        self.errors
    }
}

/// The usual path, after a Python that has no packages installed. That one starts several times
/// sooner, and the tests start it thousands of times.
pub(crate) static SEARCH_PATH: LazyLock<OsString> = LazyLock::new(|| {
    let python = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
    let mut make = Command::new("python3");
    make.args(["-m", "venv", "--without-pip"]).arg(&python);
    // If this fails, the folder is not there, and the usual Python is found.
    let _ = make.finish();
    let usual = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&usual);
    std::env::join_paths([python.join("bin")].into_iter().chain(folders)).unwrap()
});

/// The size of a sweep: a quick one, or with `GRIDSH_FULL_SWEEPS` set, the full one of `.ci/run`.
pub(crate) fn sweep(quick: u32, full: u32) -> u32 {
    std::env::var_os("GRIDSH_FULL_SWEEPS").map_or(quick, |_| full)
}

/// For cases that each compile or check a whole program. Outside the full sweep, a list of more than
/// four is cut down to every fourth case.
pub(crate) fn sampled<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let cases: Vec<_> = cases.into_iter().collect();
    let step = if cases.len() > 4 { sweep(4, 1) } else { 1 };
    cases.into_iter().step_by(step as usize)
}

pub(crate) fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(GRIDSH);
    command.args(arguments).current_dir(project(""));
    command.env("PATH", &*SEARCH_PATH);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.start().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // gridsh may rightly stop reading early.
    thread::spawn(move || stdin.write_all(&input).is_ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

pub(crate) fn gridsh(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(arguments), input)
}

pub(crate) fn shell(commands: &str) -> Ran {
    gridsh(&["-c", commands], "")
}

/// Lets `signal` end the programs that this process starts. Under `nohup` or `&` they would
/// inherit its being ignored, but a handler is not inherited.
#[cfg(unix)]
pub(crate) fn stop_ignoring(signal: rustix::process::Signal) {
    let signal = signal.as_raw();
    let mut probe = Command::new("sh");
    probe.args(["-c", &format!("kill -{signal} $$")]);
    if probe.finish().unwrap().status.success() {
        signal_hook::flag::register(signal, std::sync::Arc::default()).unwrap();
    }
}

/// A temporary folder, which is also the home folder of what runs in it.
#[derive(Clone)]
pub(crate) struct Folder(Rc<tempfile::TempDir>);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(Rc::new(
            tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        ))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn gridsh(&self, arguments: &[&str]) -> Ran {
        run(
            command(arguments).current_dir(self.0.path()).env(
                if cfg!(windows) { "USERPROFILE" } else { "HOME" },
                self.0.path(),
            ),
            "",
        )
    }

    pub(crate) fn shell(&self, commands: &str) -> Ran {
        self.gridsh(&["-c", commands])
    }
}

/// The compiler that cargo itself would use.
pub(crate) fn rustc(source: &Path, program: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    command
        .args(["--edition", "2024", "-o"])
        .arg(program)
        .arg(source);
    command
}

#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let output = command.finish().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The system's own words for a file, or the folder above one, that is not there.
pub(crate) fn not_found(path: &str) -> String {
    let message = fs::File::open(project(path)).unwrap_err().to_string();
    message
        .split(" (os")
        .next()
        .unwrap()
        .trim_end_matches('.')
        .to_owned()
}

/// An argument as gridsh quotes it for this system's shell.
pub(crate) fn for_this_shell(text: &str) -> String {
    text.replace('\'', if cfg!(windows) { "\"" } else { "'" })
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Whether a compiler is installed. If not, says that the test which needs it is left out.
pub(crate) fn has_compiler(name: &str) -> bool {
    static KNOWN: LazyLock<Mutex<HashMap<String, bool>>> = LazyLock::new(Mutex::default);
    let probe = || Command::new(name).arg("--version").finish().is_ok();
    let is_there = *KNOWN
        .lock()
        .unwrap()
        .entry(name.into())
        .or_insert_with(probe);
    if !is_there {
        assert!(
            std::env::var_os("GRIDSH_NEEDS_COMPILERS").is_none(),
            "{name} is not installed"
        );
        say_left_out(name);
    }
    is_there
}

/// Says that the present test is left out, because it needs something that is `missing`.
pub(crate) fn say_left_out(missing: &str) {
    let test = thread::current().name().unwrap_or_default().to_owned();
    // Unlike `eprintln!`, this is shown for a test that passes.
    let notice = format!("left out, since there is no `{missing}`: {test}\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}
