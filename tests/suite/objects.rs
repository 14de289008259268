//! Each declared `Board` is an object of its own.

use gridsh::checkers::Board;
use proptest::prelude::*;

use crate::api::{Library, assert_cpp_agrees, separate};
use crate::support::*;

const TWO: &str = "Board a; add o 3 3 x 4 4; Board b = a; add x 6 6";

/// The names in the order of declaration, each with a plain value.
type Model = Vec<(&'static str, Board)>;

#[derive(Clone, Debug)]
enum Step {
    Declare(&'static str, Option<&'static str>),
    Assign(&'static str, Option<&'static str>),
    Add(&'static str, char, usize, usize),
    Remove(&'static str, usize, usize),
    Reset(&'static str),
    ResetAll,
    Undo,
    Redo,
}

fn step() -> impl Strategy<Value = Step> {
    let name = || prop::sample::select(&["a", "b", "c", "board"][..]);
    let side = prop::sample::select(&['o', 'x'][..]);
    prop_oneof![
        3 => (name(), prop::option::of(name())).prop_map(|(new, old)| Step::Declare(new, old)),
        2 => (name(), prop::option::of(name())).prop_map(|(to, from)| Step::Assign(to, from)),
        8 => (name(), side, 0..3usize, 0..3usize).prop_map(|(on, who, row, col)| Step::Add(on, who, row, col)),
        2 => (name(), 0..3usize, 0..3usize).prop_map(|(on, row, col)| Step::Remove(on, row, col)),
        1 => name().prop_map(Step::Reset),
        1 => Just(Step::ResetAll),
        4 => Just(Step::Undo),
        2 => Just(Step::Redo),
    ]
}

impl Step {
    fn line(&self) -> String {
        match self {
            Self::Declare(new, None) => format!("Board {new}"),
            Self::Declare(new, Some(old)) => format!("Board {new} = {old}"),
            Self::Assign(to, from) => format!("{to} = {}", from.unwrap_or("Board()")),
            Self::Add(on, who, row, col) => format!("{on}.addChecker('{who}', {row}, {col})"),
            Self::Remove(on, row, col) => format!("{on}.removeChecker({row}, {col})"),
            Self::Reset(on) => format!("{on}.reset()"),
            Self::ResetAll => "reset".into(),
            Self::Undo => "undo".into(),
            Self::Redo => "redo".into(),
        }
    }

    /// The objects after this change. `None` if it is refused.
    fn applied_to(&self, mut model: Model) -> Option<Model> {
        let declared = |name: &str| model.iter().position(|(known, _)| *known == name);
        match *self {
            Self::Assign(to, _) if declared(to).is_none() => return None,
            Self::Declare(new, old) | Self::Assign(new, old) => {
                let board = match old {
                    Some(old) => model[declared(old)?].1.clone(),
                    None => Board::new(),
                };
                match declared(new) {
                    Some(at) => model[at].1 = board,
                    None => model.push((new, board)),
                }
            }
            Self::Add(on, who, row, col) => {
                let at = declared(on)?;
                model[at].1.add_checker(who, row, col).ok()?;
            }
            Self::Remove(on, row, col) => {
                let at = declared(on)?;
                model[at].1.remove_checker(row, col).ok()?;
            }
            Self::Reset(on) => {
                let at = declared(on)?;
                model[at].1.reset();
            }
            _ => model.iter_mut().for_each(|(_, board)| board.reset()),
        }
        Some(model)
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn objects_behave_as_plain_boards_do(steps in prop::collection::vec(step(), 0..60)) {
        // The model's states, and how many of them have not been undone.
        let mut states: Vec<Model> = vec![vec![("board", Board::new())]];
        let mut done = 1;
        let (mut script, mut expected) = (String::new(), String::new());
        for step in steps {
            match step {
                Step::Undo if done == 1 => continue,
                Step::Undo => done -= 1,
                Step::Redo => done = states.len().min(done + 1),
                _ => if let Some(next) = step.applied_to(states[done - 1].clone()) {
                    states.splice(done.., [next]);
                    done += 1;
                },
            }
            script += &format!("{}\n", step.line());
            for (name, board) in &states[done - 1] {
                script += &format!("{name}.print()\n");
                expected += &board.to_string();
            }
        }
        prop_assert_eq!(gridsh(&["--keep-going"], script).out, expected);
    }
}

#[test]
fn every_way_to_write_a_copy_or_a_new_object_works() {
    let pieces = |rest: &str| {
        let ran = shell(&format!("Board a; add o 3 3; Board b{rest}; status"));
        let is_other_in_cpp = rest == "()" || rest.contains("new");
        assert_eq!(ran.errors.starts_with("In C++, "), is_other_in_cpp);
        assert_eq!(
            (ran.status, ran.errors.lines().count()),
            (0, is_other_in_cpp.into())
        );
        ran.out.contains("b (current): 1 o")
    };
    for copy in [
        " = a",
        "=a",
        "(a)",
        " (a)",
        "{a}",
        " = Board(a)",
        " = new Board(a)",
        " = a.clone()",
        " = checkers",
    ] {
        assert!(pieces(copy), "{copy}");
    }
    for new in ["", "()", "{}", " = Board()", " = new Board()"] {
        assert!(!pieces(new), "{new}");
    }
}

#[test]
fn a_bad_declaration_or_name_is_explained_and_changes_nothing() {
    let after = |line: &str| {
        gridsh(
            &["--keep-going", "-c", &format!("{TWO}\n{line}\nstatus")],
            "",
        )
    };
    for (line, cause) in [
        (
            "Board c = d",
            "There is no object called `d`. To declare one, type `Board d`.",
        ),
        ("Board a(d)", "There is no object called `d`."),
        ("c.reset()", "The objects are `board`, `a`, `b`."),
        ("c = a", "type `Board c`"),
        ("a = c", "type `Board c`"),
        ("a = b = a", "one object at a time"),
        ("Board c[3]", "Expected a name"),
        ("Board a.print();", "Type `a.print()`.\n"),
        ("Board a.numJumps(3, 3)", "Type `a.numJumps(3, 3)`.\n"),
        ("a.dims(6, 5)", "Type `knight.dims(6, 5)`."),
        ("a.reset(knight)", "This call is for the knight board"),
        ("a.undo()", "Type `undo`."),
        ("a.Board(c)", "Type `Board c`."),
        ("print a", "Type `a.print()`."),
        ("add a x 1 1", "Type `a.add(x, 1, 1)`."),
        ("Board c, d", "one object at a time"),
        ("Board c d", "one object at a time"),
        ("a.addChecker('x', 4, 4)", "already"),
        (
            "chess.reset(checkers)",
            "`chess` is not a name of that board",
        ),
    ] {
        let ran = after(line);
        assert_eq!(ran.out, after("").out, "{line}");
        assert_has(&ran.failed(), cause);
    }
    assert_has(&shell("Board a; b.reset()").failed(), "type `Board b`");
    assert_has(&shell("b.reset()").failed(), "The only object is `board`.");
}

#[test]
fn board_is_an_object_like_any_other() {
    let copied = "add o 3 3 x 4 4; Board b = board; b.addChecker('x', 6, 6); board.numJumps(3, 3)";
    assert_eq!(shell(copied).ok(), "the number of jumps is 1\n");
    let kept = "add o 3 3 x 4 4; Board a; board.numJumps(3, 3)";
    assert_eq!(shell(kept).ok(), "the number of jumps is 1\n");
}

#[test]
fn an_assignment_is_told_from_a_command_with_an_equals_sign() {
    for assignment in ["path = a", "path=a", "path =a", "quiet path= a.clone()"] {
        let commands = format!("Board a; add o 3 3 x 4 4; Board path; {assignment}; jumps");
        assert_eq!(shell(&commands).ok(), "the number of jumps is 1\n");
    }
    assert_eq!(shell("Board a; echo = a").ok(), "= a\n");
    assert_has(&shell("size = 3").failed(), "Usage: size N");
}

#[test]
fn a_command_with_no_name_or_the_name_checkers_uses_the_object_named_last() {
    let out = shell(&format!(
        "{TWO}; a.jumps(); jumps; checkers.jumps(); b.jumps(); checkers.jumps(); chess.reset(); jumps"
    ))
    .ok();
    let answers: String = out.matches(char::is_numeric).collect();
    assert_eq!(answers, "111222");
    let status = shell(&format!("{TWO}; reset checkers; status")).ok();
    assert!(status.ends_with(
        "checkers  b (current): 0 o, 0 x, no king\n          board: 0 o, 0 x, no king\n          a: 1 o, 1 x, king at row 3, column 3\n"
    ));
}

#[test]
fn there_is_a_limit_on_the_number_of_objects() {
    let all: String = (0..1000).map(|n| format!("Board b{n}\n")).collect();
    gridsh(&[], format!("{all}Board b7")).ok();
    assert_has(
        &gridsh(&[], format!("{all}Board more")).failed(),
        "at most 1,000 objects",
    );
}

#[test]
fn the_code_declares_each_object_and_compiles() {
    let cpp = |commands| {
        gridsh(&["--api", "cpp", "-c", commands], "")
            .ok()
            .replace("cpp> ", "")
    };
    assert_eq!(
        cpp("Board a; add o 3 3; Board b = a; a.reset(); Board b; reset"),
        "Board a;\na.addChecker('o', 3, 3);\nBoard b = a;\na.reset();\nBoard b_2;\na.reset();\nb_2.reset();\n"
    );
    let folder = Folder::new().with("bad.gsh", "a.reset(); Board z; add o 1 1; nope");
    let session = "
        add o 1 1; Board a = board; add x 2 2; Board new(a); add x 4 4; a.jumps(); new.jumps()
        quiet a.addChecker('x', 4, 2); Board chess = a; print; new.print(); undo; print; redo; print
        a.remove(2, 2); print; new.jumps(); source bad.gsh; a.print(); Board new_ = new; jumps
        quiet Board my-board = a; Board my-board = my-board; print; Board a = chess; jumps
        Board my_board; my_board = a; my-board.print(); a = Board(); a.print(); board = new; jumps
        Board linux = board; Board wchar_t = linux; Board INT_MAX; Board _; Board __linux; print
        reset; new.print(); undo; new.print(); a.print(); knight 1 1; chess.print()";
    let run = |language| folder.gridsh(&["--api", language, "--keep-going", "-c", session]);
    assert_eq!(run("cpp").errors.matches("^\n").count(), 1);
    if has_compiler("c++") {
        assert_cpp_agrees(&run("cpp").out);
    }
    if has_compiler("rustc") {
        let (program, printed) = separate(&run("rust").out);
        assert_eq!(Library::get().run(&program), printed);
    }
}

#[cfg(unix)]
#[test]
fn at_the_prompt_each_object_is_drawn_as_itself_and_a_transcript_gives_them_back() {
    use crate::screen::Terminal;

    let mut terminal = Terminal::start(&Folder::new(), "exec gridsh", 80, 99).at_prompt();
    terminal.enter(TWO);
    assert_eq!(terminal.line(), "checkers b> ");
    let empty = Board::new();
    assert_eq!(
        terminal.enter("b.reset(); a.numJumps(3, 3)"),
        format!("b: checkers reset\n{empty}the number of jumps is 1\n")
    );
    assert_eq!(terminal.line(), "checkers a> ");
    let transcript = terminal.text().replace('\n', "\r");

    let mut other = Terminal::start(&Folder::new(), "exec gridsh", 80, 199).at_prompt();
    other.enter(&format!("\x1b[200~{transcript}\x1b[201~"));
    assert_eq!(other.enter("status"), terminal.enter("status"));
}

#[cfg(unix)]
#[test]
fn source_names_each_object_whose_pieces_it_has_replaced() {
    let home = Folder::new().with("other.gsh", "a.reset(); quiet b.print()");
    let mut terminal = crate::screen::Terminal::shell(&home);
    terminal.enter("Board a; add o 1 1; Board b; save two.gsh");
    terminal.enter("board.add(x, 2, 2); a.add(x, 2, 2); Board c; add o 5 5");
    assert_eq!(
        terminal.enter("source two.gsh"),
        "two.gsh changed the pieces of `board`, `a`. `undo` takes it back.\n"
    );
    assert_eq!(
        terminal.enter("source other.gsh"),
        "other.gsh changed the pieces of `a`. `undo` takes it back.\n"
    );
}

#[cfg(unix)]
#[test]
fn a_declaration_says_when_it_replaces_an_object_that_had_pieces() {
    let mut terminal = crate::screen::Terminal::shell(&Folder::new());
    terminal.enter("Board b");
    assert!(terminal.enter("Board b").starts_with("b: new object b\n"));
    terminal.enter("add o 3 3");
    let caption = "b: new object b, which replaces the old b and its pieces\n";
    assert!(terminal.enter("Board b").starts_with(caption));
}

#[test]
fn spaces_in_a_call_mean_nothing() {
    let set_up = "Board other; add o 1 1; Board a; add o 3 3 x 4 4; other.jumps()";
    let plain = shell(&format!("{set_up}; a.numJumps(3, 3); a.reset(); status")).ok();
    for (question, reset) in [
        ("a.numJumps (3, 3)", "a. reset()"),
        ("a.numJumps(3, 3)// one; nope", "a .reset()//it's a/b"),
        ("a . numJumps ( 3 , 3 ) ;", "quiet a\t.\treset ( )"),
    ] {
        let lines = format!("{set_up}\n{question}\n{reset}\nstatus");
        assert_eq!(shell(&lines).ok(), plain, "{lines}");
    }
    assert_eq!(
        shell("echo .print() a . b()//c").ok(),
        ".print() a . b()//c\n"
    );
}

#[test]
fn advice_for_a_line_about_one_object_never_leads_to_a_reset_of_all() {
    for line in [
        "a. reset",
        "a . reset",
        "a .reset",
        "a: reset",
        "a, reset()",
    ] {
        assert_has(&shell(&format!("Board a; {line}")).failed(), "`a.reset()`");
    }
    for line in [
        "a.do(reset)",
        "a[0] reset",
        "a's reset",
        "a.go reset",
        "A reset",
    ] {
        let advice = shell(&format!("Board a; {line}")).failed();
        assert!(!advice.contains("`reset"), "{advice}");
    }
}
