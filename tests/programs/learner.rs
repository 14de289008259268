//! A learner's solutions to the three exercises, each with one chosen quirk or fault.
//!
//! Usage: `learner EXERCISE QUIRK`. The tests of `gridsh check` compile this with rustc alone.

use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::{env, fs, thread};

fn has(quirk: &str) -> bool {
    static QUIRK: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| env::args().nth(2).unwrap());
    *QUIRK == quirk
}

fn main() {
    if let Ok(runs) = env::var("RUNS") {
        let mut file = fs::OpenOptions::new().append(true).open(runs).unwrap();
        file.write_all(b".").unwrap();
    }
    if has("crashes") {
        eprintln!("out of cheese");
        process::exit(3);
    }
    while has("never-stops") {
        println!("{}", "Try again. ".repeat(100));
    }
    if has("hangs-with-children") || has("leaves-children") {
        start_children();
    }
    while has("hangs-with-children") || has("sleeps") {
        thread::park();
    }
    if has("debug") {
        println!("===== My program =====");
        eprintln!("Invalid position! the number of jumps is 8");
    }
    match env::args().nth(1).unwrap().as_str() {
        "knight" => knight(),
        "boxes" => boxes(),
        _ => checkers(),
    }
    if has("debug") {
        println!("\nGoodbye!");
    }
    if has("asks-for-a-move") {
        loop {
            ask("Enter your next move: ");
        }
    }
    if has("aborts-at-the-end") {
        process::abort();
    }
}

/// One child stays in this process group, and on Linux another leaves it.
fn start_children() {
    let mut sleeper = Command::new(env::current_exe().unwrap());
    sleeper.args(["checkers", "sleeps"]);
    let mut pids = format!("{} {} ", process::id(), sleeper.spawn().unwrap().id());
    #[cfg(target_os = "linux")]
    {
        std::os::unix::process::CommandExt::process_group(&mut sleeper, 0);
        pids += &format!("{} ", sleeper.spawn().unwrap().id());
    }
    let mut file = fs::OpenOptions::new()
        .append(true)
        .open(env::var("PIDS").unwrap())
        .unwrap();
    file.write_all(pids.as_bytes()).unwrap();
}

fn prompt(text: &str) {
    if has("own-prompts") {
        print!("Next value (a # please) ->");
    } else if has("prompts-on-own-lines") {
        println!("Type something -");
    } else if !has("no-prompts") {
        print!("{text}");
    }
}

fn say(line: &str) {
    if has("other-spacing") {
        print!(
            "{}\r\n",
            if line.ends_with(' ') {
                line.trim_end().to_owned()
            } else {
                format!("{line}  ")
            }
        );
    } else if has("colour") {
        println!("\x1b[1;32m{line}\x1b[0m");
    } else {
        println!("{line}");
    }
}

fn ask(text: &str) -> Option<Vec<i64>> {
    prompt(text);
    let line = io::stdin().lines().next();
    let line = line.expect("the input ended").unwrap();
    line.split_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}

fn knight() {
    let least = if has("zero-accepted") { 0 } else { 1 };
    let (mut columns, mut rows) = loop {
        match ask("Enter your board dimensions: ").as_deref() {
            Some(&[x, y]) if x >= least && y >= least => break (x, y),
            _ => say("Invalid dimensions!"),
        }
    };
    let knight = loop {
        match ask("Enter the knight's starting position: ").as_deref() {
            Some(&[x, _]) if x < 0 && has("negative-position-crashes") => {
                panic!("index out of range")
            }
            Some(&[x, y]) if (1..=columns).contains(&x) && (1..=rows).contains(&y) => break (x, y),
            _ => say("Invalid position!"),
        }
    };
    if has("swapped") {
        (columns, rows) = (rows, columns);
    }
    let cell = if has("width-from-columns") {
        columns
    } else {
        columns * rows
    }
    .to_string()
    .len();
    let label = if has("labels-not-aligned") {
        1
    } else {
        rows.to_string().len()
    };
    let border = " ".repeat(label) + &"-".repeat(columns as usize * (cell + 1) + 3);
    let padding = if has("underscored-knight") { "_" } else { " " }.repeat(cell - 1);
    say(&border);
    for y in (1..=rows).rev() {
        let square = |x| {
            if (x, y) == knight {
                format!(" {padding}X")
            } else {
                format!(" {}", "_".repeat(cell))
            }
        };
        say(&format!(
            "{y:>label$}|{} |",
            (1..=columns).map(square).collect::<String>()
        ));
    }
    say(&border);
    say(&format!(
        "{:label$} {}",
        "",
        (1..=columns)
            .map(|x| format!(" {x:>cell$}"))
            .collect::<String>()
    ));
}

fn boxes() {
    let [height, width, size, edge] = ["Height: ", "Width: ", "Size: ", "Edge: "].map(|question| {
        loop {
            match ask(question).as_deref() {
                Some(&[n]) if n > 0 || (n == 0 && has("zero-accepted")) => break n,
                Some(&[_]) if !has("one-message-for-all") => say("That must be at least 1."),
                _ if has("other-wording") => say("Error: please enter an integer."),
                _ => say("Error: please type in an integer."),
            }
        }
    });
    let is_side = |at| at == 0 || at == size - 1;
    let is_middle = |at| at == size / 2 || (at == (size - 1) / 2 && !has("single-edge"));
    for y in (0..height).map(|y| y % (size + edge)) {
        let character = |x| match (x < size, y < size) {
            (true, true) if is_side(x) => {
                if is_side(y) {
                    '#'
                } else {
                    '|'
                }
            }
            (true, true) if is_side(y) => '-',
            (true, false) if is_middle(x) => '|',
            (false, true) if is_middle(y) => '-',
            _ => ' ',
        };
        say(&(0..width)
            .map(|x| character(x % (size + edge)))
            .collect::<String>());
    }
}

type Board = [[char; 8]; 8];

fn checkers() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    if has("reads-a-file") {
        input = fs::read_to_string("input.txt").expect("cannot open input.txt");
    } else if has("asks-for-a-file") {
        input = fs::read_to_string(input.trim()).unwrap();
    }
    let mut numbers = input
        .split_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut board = [['.'; 8]; 8];
    let cases = next();
    assert!(cases <= 20 || !has("holds-twenty"), "the array is full");
    for _ in 0..cases {
        if !has("not-reset") {
            board = [['.'; 8]; 8];
        }
        prompt("");
        let (own, opponents) = (next(), next());
        let pieces: Vec<_> = (0..own + opponents).map(|_| (next(), next())).collect();
        for (index, &(row, col)) in pieces.iter().enumerate() {
            board[row][col] = if index < own { 'o' } else { 'x' };
        }
        let is_on_rim = pieces
            .iter()
            .any(|&(row, col)| row % 7 == 0 || col % 7 == 0);
        assert!(!(is_on_rim && has("crashes-on-the-rim")));
        if has("debug") {
            board.iter().for_each(|row| say(&row.iter().collect::<String>()));
        }
        if is_on_rim && has("refuses-the-rim") {
            say("Rows and columns must be from 1 to 6.");
        } else if is_on_rim && has("zero-on-the-rim") {
            say("the number of jumps is 0");
        } else {
            say(&format!(
                "the number of jumps is {}",
                jumps(&mut board, pieces[0].0, pieces[0].1)
            ));
        }
    }
}

fn jumps(board: &mut Board, row: usize, col: usize) -> u32 {
    let lines = if has("lands-on-1-to-6") { 1..7 } else { 0..8 };
    let mut best = 0;
    for (up, right) in [(1, -1), (1, 1), (-1, -1), (-1, 1)] {
        let (r, c) = (
            row.wrapping_add_signed(2 * up),
            col.wrapping_add_signed(2 * right),
        );
        if !lines.contains(&r) || !lines.contains(&c) || (up < 0 && has("forwards-only")) {
            continue;
        }
        let (over_row, over_col) = ((row + r) / 2, (col + c) / 2);
        let over = board[over_row][over_col];
        if board[r][c] != '.' || !(over == 'x' || (over == 'o' && has("own-piece-captured"))) {
            continue;
        }
        board[row][col] = if has("start-not-emptied") { 'o' } else { '.' };
        (board[over_row][over_col], board[r][c]) = ('.', 'o');
        let count = 1 + jumps(board, r, c);
        (board[row][col], board[r][c]) = ('o', '.');
        if !has("capture-not-restored") {
            board[over_row][over_col] = over;
        }
        best = if has("branches-added") {
            best + count
        } else {
            best.max(count)
        };
        if has("first-branch") {
            break;
        }
    }
    best
}
