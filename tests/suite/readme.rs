//! The examples in the README and the manual are real. The README's Rust runs as a doc test.

use crate::support::*;

/// The README, and then each page of the manual.
fn all_pages() -> String {
    let pages = files_in("src/manual", "md")
        .into_iter()
        .map(|page| std::fs::read_to_string(page).unwrap());
    read("README.md") + &pages.collect::<String>()
}

/// Each command in the fenced blocks of this language, with the output shown under it.
fn exchanges(
    text: &str,
    language: &str,
    is_command: fn(&str) -> bool,
) -> Vec<Vec<(String, String)>> {
    let block = |rest: &str| {
        let mut exchanges: Vec<(String, String)> = Vec::new();
        for line in rest.lines().take_while(|&line| line != "```") {
            match exchanges.last_mut() {
                Some((_, output)) if !is_command(line) => *output += &format!("{line}\n"),
                _ => exchanges.push((line.to_owned(), String::new())),
            }
        }
        exchanges
    };
    let blocks: Vec<_> = text
        .split(&format!("```{language}\n"))
        .skip(1)
        .map(block)
        .collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn each_console_example_prints_what_is_shown() {
    for (line, expected) in
        exchanges(&all_pages(), "console", |line| line.starts_with("$ ")).concat()
    {
        // Single quotes would not work in cmd.exe.
        assert!(!line.contains('\''), "{line}");
        let words = shlex::split(line.strip_prefix("$ gridsh ").unwrap()).unwrap();
        let ran = gridsh(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
        assert_eq!(ran.out + &ran.errors, expected, "{line}");
    }
}

#[test]
fn the_picture_is_what_its_command_exports() {
    let readme = read("README.md");
    let mut pieces = readme.split('`');
    let command = pieces
        .find(|piece| piece.contains("export path.svg"))
        .unwrap();
    let folder = Folder::new();
    folder.shell(command).ok();
    assert_eq!(folder.read("path.svg"), read("examples/path.svg"));
}

#[cfg(unix)]
fn starts_with_a_prompt(line: &str) -> bool {
    let prompts = ["checkers> ", "checkers a> ", "checkers b> ", "knight> "];
    prompts.iter().any(|prompt| line.starts_with(prompt))
}

#[cfg(unix)]
#[test]
fn the_readme_is_one_session_after_which_the_examples_run_in_any_order() {
    if !has_compiler("c++") {
        return;
    }
    let mut terminal = crate::screen::Terminal::shell(&Folder::new());
    for (line, expected) in exchanges(&read("README.md"), "gridsh", starts_with_a_prompt).concat() {
        let typed = line.strip_prefix(&terminal.line()).unwrap();
        assert_eq!(terminal.enter(typed), expected);
    }
    let mut files = [
        files_in("examples", "gsh"),
        files_in("examples/lessons", "gsh"),
    ]
    .concat();
    files.sort();
    files.extend(files.clone());
    fastrand::Rng::with_seed(1).shuffle(&mut files);
    for file in files {
        terminal.clear();
        let shown = terminal.enter(&format!("source '{}'; echo It has run.", file.display()));
        assert_has(&shown, "\nIt has run.\n");
    }
}

#[cfg(unix)]
#[test]
fn each_session_at_the_prompt_shows_what_is_shown() {
    for block in exchanges(&all_pages(), "gridsh", starts_with_a_prompt) {
        if block.iter().any(|(line, _)| line.contains("> use ")) && !has_compiler("c++") {
            continue;
        }
        let home = Folder::new().with("examples/shallow.cpp", read("examples/shallow.cpp"));
        let mut terminal = crate::screen::Terminal::shell(&home);
        for (line, expected) in block {
            let typed = line.strip_prefix(&terminal.line()).unwrap();
            assert_eq!(terminal.enter(typed), expected);
        }
    }
}

#[test]
fn the_manual_fits_the_window_and_the_readme_lists_it() {
    for page in files_in("src/manual", "md") {
        let topic = page.file_stem().unwrap().display().to_string();
        assert_has(
            &read("README.md"),
            &format!("[{topic}](src/manual/{topic}.md)"),
        );
        let help = shell(&format!("help {topic}")).ok();
        let text = std::fs::read_to_string(&page).unwrap();
        let lines = text.split_inclusive('\n');
        let without_fences: String = lines.filter(|line| !line.starts_with("```")).collect();
        assert!(help.ends_with(&without_fences));
        for line in help.lines() {
            assert!(line.chars().count() <= 80, "{line}");
        }
    }
}
