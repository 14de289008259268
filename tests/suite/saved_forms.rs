//! Files as editors, spreadsheets and Windows save them.

use crate::support::*;

/// The same text in every form that all readers take.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let texts = [
        windows.clone(),
        text.replace('\n', "\r"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{a0}"),
        text.replace('\n', " \n"),
        text.trim_end().to_owned(),
        format!("{text}\x1a"),
        format!("{}\x1a", text.trim_end()),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn every_reader_takes_every_form() {
    for (arguments, path) in [
        (&[][..], "examples/quickstart.gsh"),
        (&["knight"], "tests/cases/knight/bad-dimensions.in"),
        (&["boxes"], "tests/cases/boxes/not-positive.in"),
        (&["checkers"], "tests/cases/checkers/traps.in"),
    ] {
        let expected = gridsh(arguments, read(path)).ok();
        for form in forms(&read(path)) {
            assert_eq!(
                gridsh(arguments, &form).ok(),
                expected,
                "{}",
                form.escape_ascii()
            );
        }
    }
}

#[test]
fn line_numbers_are_the_same_in_every_form() {
    for form in forms("size 3\n\nnope\n") {
        assert!(gridsh(&[], form).failed().starts_with("<stdin>:3: "));
    }
    for form in forms("1\n# note\n1 0\n9 9\n") {
        assert!(
            gridsh(&["checkers"], form)
                .failed()
                .starts_with("<stdin>:4: ")
        );
    }
}

#[test]
fn a_checkers_file_takes_any_separators() {
    for text in [
        "1 1 1 3 3 4 4",
        "1,\n1,1\n,\n3,3\n4,4\n,\n",
        ";;\n\"1\";\n\"1\";\"1\"\n(3, 3) (4, 4)\n",
        "# cases\n\n01# one\n+1 1\n3\n3\n4\n4 # done",
    ] {
        assert_eq!(
            gridsh(&["checkers"], text).ok(),
            "the number of jumps is 1\n",
            "{text}"
        );
    }
}

#[test]
fn numbers_that_straddle_a_read_are_whole() {
    let text = format!("9000\n{}", "01\u{a0}01 03 03\r\n04 04\n".repeat(9000));
    assert_eq!(
        gridsh(&["checkers"], text).ok(),
        "the number of jumps is 1\n".repeat(9000)
    );
}

#[test]
fn other_encodings_pass_in_a_comment_and_are_named_elsewhere() {
    assert_eq!(gridsh(&[], b"# caf\xe9\necho a # \xff\n").ok(), "a\n");
    assert_eq!(
        gridsh(&["checkers"], b"#\xe9\n1 1 0 # \xe9\n2 2 #\xe9").ok(),
        "the number of jumps is 0\n"
    );
    assert_has(
        &gridsh(&[], b"echo caf\xe9\n").failed(),
        "<stdin>:1: This line is not UTF-8",
    );
    assert_has(
        &gridsh(&["checkers"], b"1\n1\xa00\n").failed(),
        "bytes that are not UTF-8",
    );
    assert_has(
        &gridsh(&[], b"p\0r\0i\0n\0t\0").failed(),
        "UTF-16 with no byte-order mark",
    );
}

#[test]
fn the_wrong_kind_of_file_names_the_right_call() {
    for name in [
        "sample",
        "titled",
        "traps",
        "saved-by-a-spreadsheet",
        "saved-by-powershell",
    ] {
        let path = format!("tests/cases/checkers/{name}.in");
        assert_has(
            &gridsh(&[&path], "").failed(),
            &format!("`gridsh checkers {path}`"),
        );
    }
    assert_has(
        &gridsh(&["checkers", "examples/quickstart.gsh"], "").failed(),
        "`gridsh examples/quickstart.gsh`",
    );
    assert_has(
        &shell("batch examples/knight.gsh").failed(),
        "`source examples/knight.gsh`",
    );
}

#[test]
fn case_reads_a_drawing_in_every_form() {
    let drawing = shell("random 4 --seed 2; print").ok();
    let rows = drawing.lines().skip(1).take(8);
    let bare: String = rows.map(|row| format!("{}\n", &row[3..18])).collect();
    let texts = [
        format!("Week 3\n======\n{drawing}"),
        bare.replace(' ', ","),
        bare,
    ];
    for form in texts.iter().flat_map(|text| forms(text)) {
        let folder = Folder::new().with("board", &form);
        assert_eq!(
            folder.shell("case board; print").ok(),
            drawing,
            "{}",
            form.escape_ascii()
        );
    }
    let bad = Folder::new().with("board", drawing.replace('O', "K"));
    assert_has(&bad.shell("case board").failed(), "board: Line ");
}
