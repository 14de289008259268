//! `gridsh check --download` finds each student's work in a course site's download.

use crate::drafts::*;
use crate::support::*;

/// A student's name, files, and the rest of their row.
type Work = (String, Vec<(String, Vec<u8>)>, &'static str);

/// Ten kinds of work, each in three forms of name in a full sweep. Python is the quickest to mark.
fn course() -> Vec<Work> {
    let (right, wrong) = (
        draft("checkers.py", &[]),
        draft("checkers.py", &["max(best, 1 +", "(best + 1 +"]),
    );
    let (search, rest) = right.split_at(right.find("def pair").unwrap());
    let game = format!("from search import num_jumps\n{rest}");
    let from_a_mac = zipped([
        ("work/king.py", &*right),
        ("__MACOSX/work/._king.py", "\0"),
        ("work/.DS_Store", ""),
    ]);
    let mut from_studio =
        Vec::from(split_cpp().map(|(name, text)| (format!("Checkers\\{name}"), text)));
    from_studio.extend(
        [".vs/a.ipch", "Debug/main.obj", "Checkers.sln"].map(|name| (name.into(), "?".into())),
    );
    type Files = Vec<(&'static str, Vec<u8>)>;
    let kinds: [(Files, &str); 10] = [
        (vec![("king.py", right.clone().into())], "passed,8,8,"),
        (vec![("king.py", wrong.into())], "failed,5,8,"),
        (
            vec![
                ("game.py", game.into()),
                ("search.py", search.into()),
                ("Test Plan.pdf", "%PDF".into()),
            ],
            "passed,8,8,",
        ),
        (
            vec![
                ("work.zip", from_a_mac.clone()),
                ("cases.py", "print(1)".into()),
            ],
            "passed,8,8,",
        ),
        (
            vec![("outer.ZIP", zipped([("inner.zip", &from_a_mac)]))],
            "passed,8,8,",
        ),
        (
            vec![("work.zip", from_a_mac[..from_a_mac.len() / 2].to_vec())],
            "did not start,0,8,\"Cannot unpack work",
        ),
        (
            vec![("report.pdf", "%PDF".into())],
            "did not start,0,8,\"There is no .cpp",
        ),
        (
            vec![("king.py", "def (".into())],
            "did not start,0,8,It does not compile",
        ),
        (vec![("Checkers.zip", zipped(from_studio))], "passed,8,8,"),
        (vec![("2_king_1.py", right.into())], "passed,8,8,"),
    ];
    let student = |number: usize| {
        let (files, row) = &kinds[number % kinds.len()];
        let files = files
            .iter()
            .map(|(name, bytes)| (name.to_string(), bytes.clone()));
        (format!("{number:02} Åsa O'Neil"), files.collect(), *row)
    };
    (0..sweep(10, 30) as usize).map(student).collect()
}

fn has_compilers() -> bool {
    has_compiler(PYTHON) && has_compiler("c++")
}

#[track_caller]
pub(crate) fn assert_rows(ran: &Ran, expected: &[String]) {
    let rows: Vec<_> = ran.out.lines().skip(1).collect();
    assert_eq!(
        (rows.len(), &*ran.errors),
        (expected.len(), ""),
        "{}",
        ran.out
    );
    for (row, start) in rows.iter().zip(expected) {
        assert!(row.starts_with(start), "{row} is not {start}");
    }
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn every_student_of_either_site_has_one_row_with_the_mark_that_they_get_alone() {
    if !has_compilers() {
        return;
    }
    let (mut folder, mut canvas, mut moodle, mut rows) =
        (Folder::new(), Vec::new(), Vec::new(), Vec::new());
    for (number, (name, files, row)) in course().into_iter().enumerate() {
        rows.push(format!("{name},{row}"));
        for (index, (file, bytes)) in files.into_iter().enumerate() {
            let (late, again) = [
                ("", file.clone()),
                ("LATE_", file.clone()),
                ("", file.replace('.', "-1.")),
            ][number % 3]
                .clone();
            canvas.push((
                format!("{name}_{late}{number}_9{number}{index}_{again}"),
                bytes.clone(),
            ));
            let form = ["/", "_/", "_"][number % 3];
            moodle.push((
                format!("{name}_{number}_assignsubmission_file{form}{file}"),
                bytes.clone(),
            ));
            folder = folder.with(&format!("alone/{number}/{file}"), bytes);
        }
    }
    for (name, bytes) in &moodle {
        folder = folder.with(&format!("unpacked/Exercise 1/{name}"), bytes);
    }
    let folder = folder
        .with("canvas.zip", zipped(canvas))
        .with("moodle.zip", zipped(moodle))
        .with("unpacked/.DS_Store", "");
    for download in ["canvas.zip", "moodle.zip", "unpacked"] {
        assert_rows(
            &folder.check(&format!("checkers --download {download}"), &[]),
            &rows,
        );
    }
    let alone: Vec<_> = (0..10).map(|number| format!("alone/{number}")).collect();
    let expected = alone
        .iter()
        .zip(course())
        .map(|(path, (_, _, row))| format!("{path},{row}"));
    assert_rows(
        &folder.check(&format!("checkers --each {}", alone.join(" ")), &[]),
        &expected.collect::<Vec<_>>(),
    );
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_file_gets_back_a_name_that_is_needed_and_nobody_is_dropped() {
    if !has_compilers() {
        return;
    }
    let [(_, header), (_, bodies), (_, main)] = split_cpp();
    let download = zipped([
        ("lee_1_10_Board-2.h", "old and broken"),
        ("lee_1_13_Board-1.h", &header),
        ("lee_1_11_Board-2.cpp", &bodies),
        ("lee_1_12_main.cpp", &main),
        ("lee_2_20_part-1.h", &draft("draft.cpp", &[])),
        (
            "lee_2_21_main.cpp",
            "#include \"part-1.h\"\n#if 0\nint main() {}\n#endif",
        ),
        ("Kim_3_assignsubmission_file/.DS_Store", ""),
        ("=stray.py", ""),
    ]);
    let folder = Folder::new()
        .with("class.zip", download)
        .with("cases.in", read("examples/sample.in"));
    let ran = folder.check("checkers --download class.zip --class --cases cases.in --reports out --gradebook marks.csv", &[]);
    let rows = [
        "'=stray.py,did not start,0,13,\"This name is not",
        "Kim,did not start,0,13,",
        "lee (1),passed,13,13,",
        "lee (2),passed,13,13,",
    ];
    assert_rows(&ran, &rows.map(str::to_owned));
    assert_has(
        &folder.read("out/lee (1).txt"),
        "Board-1.h was renamed Board.h, since",
    );
    assert_has(
        &folder.read("marks.csv"),
        ",finding,Board() and print,addChecker,reset,numJumps,the sample,",
    );
    assert_eq!(ran.status, 1);
}

#[test]
fn a_name_is_read_in_utf_8_and_in_the_code_page_of_windows() {
    let names: [&[u8]; 2] = ["Åsa_1_1_a.pdf".as_bytes(), b"Ren\x82_2_2_a.pdf"];
    let folder = Folder::new().with("all.zip", zipped(names.map(|name| (name, ""))));
    let rows = ["René,did not start,", "Åsa,did not start,"].map(str::to_owned);
    assert_rows(&folder.check("checkers --download all.zip", &[]), &rows);
}

#[test]
fn every_form_of_name_gets_a_row_and_an_id_and_no_file_is_deleted() {
    if !has_compiler(PYTHON) {
        return;
    }
    let right = draft("checkers.py", &[]);
    let (search, rest) = right.split_at(right.find("def pair").unwrap());
    let game = format!("from search import num_jumps\n{rest}");
    let mut odd_pdf = zipped([("a.pdf", "%PDF"), ("#2 Checkers/king.py", &right)]);
    // In the list of files, this says that the first is compressed with LZMA.
    let listed = odd_pdf
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    odd_pdf[listed + 10] = 14;
    let download = zipped([
        ("ann_501_7001_week-1.py", right.as_bytes()),
        (
            "ann_501_7002_week-2.py",
            b"print('Enter your board dimensions')",
        ),
        ("LATE_anon_x7Kq2_7003_main-1.py", game.as_bytes()),
        (
            "LATE_anon_x7Kq2_7004_search-3fa85f64-5717-4562-b3fc-2c963f66afa6.py",
            search.as_bytes(),
        ),
        ("bo_LATE_502_link.html", b""),
        ("team_2_503_7005_work.zip", &odd_pdf),
        (".Cy_504_assignsubmission_onlinetext/onlinetext.html", b""),
        ("Default group_assignsubmission_file/notes.txt", b""),
        (".stray", b""),
        ("__MACOSX/._ann_501_7001_week-1.py", b""),
    ]);
    let folder = Folder::new().with("all.zip", download);
    folder.check("checkers --download all.zip --gradebook marks.csv", &[]);
    let gradebook = folder.read("marks.csv");
    let expected = [
        ("\u{feff}submission,", ",ending cleanly,id"),
        (
            ".Cy,did not start,0,8,\"This student gave only typed text",
            ",504",
        ),
        (".stray,did not start,0,8,\"This name is not", ",0,"),
        ("ann,passed,", ",501"),
        ("anon_x7Kq2,passed,", ",x7Kq2"),
        (
            "bo,did not start,0,8,\"This student gave only typed text",
            ",502",
        ),
        ("Default group,did not start,0,8,\"There is no .cpp", ",0,"),
        ("team_2,passed,", ",503"),
    ];
    assert_eq!(gradebook.lines().count(), expected.len(), "{gradebook}");
    for (row, (start, end)) in gradebook.lines().zip(expected) {
        assert!(row.starts_with(start) && row.ends_with(end), "{row}");
    }
}

#[cfg(unix)]
#[test]
fn the_temporary_folder_may_be_reached_through_a_link() {
    if !has_compiler(PYTHON) {
        return;
    }
    let broken = draft("checkers.py", &["best = 0", "best = nothing"]);
    let folder = Folder::new()
        .with("real/.keep", "")
        .with("a.zip", zipped([("main.py", broken)]));
    std::os::unix::fs::symlink("real", folder.path("link")).unwrap();
    let report = folder.check("checkers a.zip", &[("TMPDIR", "link")]).out;
    assert_has(&report, "It stopped at main.py:5.");
}
