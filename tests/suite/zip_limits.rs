//! Unpacking a zip file stays inside its folder and within its limits.

use crate::download::assert_rows;
use crate::drafts::*;
use crate::support::*;
use crate::zipping::{FILE, zip};

#[test]
fn no_entry_is_written_outside_the_temporary_folder() {
    let folder = Folder::new().with("a/b/temporary/.keep", "");
    let outside = folder.path("a").display().to_string();
    let hostile = |prefix: &str| {
        const LINK: u32 = 0o120777;
        let entries = [
            ("link", LINK, &*outside),
            ("link/one.txt", FILE, "here"),
            ("../../../../two.txt", FILE, "here"),
            ("..\\..\\..\\..\\three.txt", FILE, "here"),
            (&format!("{outside}/four.txt"), FILE, "here"),
        ];
        zip(entries.map(|(name, mode, text)| (format!("{prefix}{name}"), mode, text))).unwrap()
    };
    let folder = folder
        .with("plain.zip", hostile(""))
        .with("moodle.zip", hostile(".._1_assignsubmission_file/"))
        .with("canvas.zip", hostile("lee_1_2_"))
        .with("nested.zip", zipped([("lee_1_2_work.zip", hostile(""))]));
    let temporary = folder.path("a/b/temporary").display().to_string();
    for name in ["plain", "moodle", "canvas", "nested"] {
        let ran = folder.check(
            &format!("checkers --download {name}.zip --reports a/b/reports"),
            &[("TMPDIR", &temporary)],
        );
        assert!(ran.status > 0, "{ran:?}");
    }
    let count = |path| std::fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!(
        [count(""), count("a"), count("a/b"), count("a/b/temporary")],
        [5, 1, 2, 1]
    );
}

/// A zip file whose list says that each of these files has this size.
fn claiming(size: u32, names: &[&str], contents: &[u8]) -> Vec<u8> {
    let mut zip = zipped(names.iter().map(|name| (name, contents)));
    let headers: Vec<_> = (0..zip.len())
        .filter(|&at| zip[at..].starts_with(b"PK\x01\x02"))
        .collect();
    for at in headers {
        zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

/// Its files hold nothing, so no time or memory can have gone into unpacking them.
#[test]
fn an_archive_past_the_limit_is_refused_from_its_list_alone() {
    let folder = Folder::new()
        .with(
            "huge.zip",
            claiming(3 << 30, &["a_1_1_a.zip", "b_2_2_b.zip"], b""),
        )
        .with(
            "class.zip",
            zipped([
                ("a_1_1_a.zip", claiming(257 << 20, &["a.py"], b"")),
                ("b_2_2_b.zip", claiming(9, &["b.py"], &[b' '; 9999])),
            ]),
        );
    if cfg!(target_os = "linux") {
        // The system would end a process that used 2 s of the processor, or 50 MB.
        let limited = r#"ulimit -t 2 && ulimit -d 48000 && exec "$0" "$@""#;
        let ended = std::process::Command::new("sh")
            .args(["-c", limited, env!("CARGO_BIN_EXE_gridsh")])
            .args(["check", "checkers", "--download", "huge.zip"])
            .current_dir(folder.path(""))
            .finish();
        assert_eq!(ended.unwrap().status.code(), Some(2));
    }
    assert_has(
        &folder.check("checkers --download huge.zip", &[]).errors,
        "more than the limit of 4096 MiB",
    );
    let rows = [
        "a,did not start,0,8,Cannot unpack a.zip: it holds more than the limit of 256 MiB",
        "b,did not start,0,8,\"Cannot unpack b.py: ",
    ];
    assert_rows(
        &folder.check("checkers --download class.zip", &[]),
        &rows.map(str::to_owned),
    );
    assert_has(&shell("help files").ok(), "4,096 MiB");
}
