//! The examples in the README and the manual are real. The README's Rust runs as a doc test.

use std::process::Command;

use crate::screen::{Terminal, search_path};
use crate::support::*;

/// Each command in the fenced blocks of this language, with the output shown under it.
fn exchanges(language: &str, is_command: fn(&str) -> bool) -> Vec<Vec<(String, String)>> {
    let pages = files_in("src/manual", "md")
        .into_iter()
        .map(|page| std::fs::read_to_string(page).unwrap());
    let readme = read("README.md") + &String::from_iter(pages);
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
    let blocks: Vec<_> = readme
        .split(&format!("```{language}\n"))
        .skip(1)
        .map(block)
        .collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn each_console_example_prints_what_is_shown() {
    for (line, expected) in exchanges("console", |line| line.starts_with("$ ")).concat() {
        let mut sh = Command::new("sh");
        sh.arg("-c")
            .arg(format!("exec 2>&1; {}", &line[2..]))
            .env("PATH", search_path());
        let output = sh.current_dir(project("")).output().unwrap();
        assert_eq!(
            String::from_utf8(output.stdout).unwrap(),
            expected,
            "{line}"
        );
    }
}

#[test]
fn each_session_at_the_prompt_shows_what_is_shown() {
    for block in exchanges("gridsh", |line| {
        line.starts_with("checkers> ") || line.starts_with("knight> ")
    }) {
        let home = Folder::new();
        let mut terminal = Terminal::shell(&home);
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
        assert!(help.ends_with(&std::fs::read_to_string(&page).unwrap()));
        for line in help.lines() {
            assert!(line.chars().count() <= 80, "{line}");
        }
    }
}
