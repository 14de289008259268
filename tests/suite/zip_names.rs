//! No bytes in a zip file cause a panic.

use proptest::prelude::*;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{Header, ZipArchiveWriter, path::EntryPath};

use crate::drafts::*;
use crate::support::*;

#[track_caller]
fn rows(zip: Vec<u8>) -> Ran {
    let folder = Folder::new().with("all.zip", zip);
    let ran = folder.check("checkers --download all.zip --reports reports", &[]);
    assert!(
        ran.status <= 2 && !ran.errors.contains("panicked"),
        "{ran:?}"
    );
    ran
}

proptest! {
    #![proptest_config(seeded(sweep(20, 200)))]

    #[test]
    fn every_student_has_a_row_whatever_bytes_the_names_hold(
        names in prop::collection::vec(prop::collection::vec(prop_oneof![0..6_u8, any::<u8>()], 0..12), 3),
    ) {
        let path = |(id, name): (usize, &Vec<u8>)| {
            let student: Vec<_> = name.iter().copied().filter(|byte| !b"/\\".contains(byte)).collect();
            let label = format!("_{id}_assignsubmission_file/");
            ([b"S", &*student, label.as_bytes(), name, b".pdf"].concat(), "")
        };
        let ran = rows(zipped(names.iter().enumerate().map(path)));
        prop_assert_eq!((ran.status, ran.out.lines().count()), (1, 4), "{:?}", ran);
    }

    #[test]
    fn a_damaged_zip_file_is_an_error_or_a_row(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![Just(255), any::<u8>()]), 1..6),
    ) {
        let mut zip = zipped([("ann_1_1_work.zip", zipped([("notes.txt", "aaaaaaaaaaaa")]))]);
        for (place, byte) in changes {
            *place.get_mut(&mut zip) = byte;
        }
        let ran = rows(zip);
        prop_assert!(ran.out.lines().count() == 2 || !ran.errors.is_empty(), "{:?}", ran);
    }
}

#[test]
fn the_unicode_name_is_taken_only_if_it_belongs_to_the_plain_one() {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (plain, checked, unicode) in [
        ("?_1_1_a.pdf", "?_1_1_a.pdf", "李_1_1_a.pdf"),
        ("new_2_2_a.pdf", "old_2_2_a.pdf", "öld_2_2_a.pdf"),
    ] {
        let checksum = rawzip::crc32(checked.as_bytes()).to_le_bytes();
        let field = [&[1], &checksum[..], unicode.as_bytes()].concat();
        let file = archive.new_file(EntryPath::verbatim(plain.as_bytes()));
        let file = file.extra_field(
            ExtraFieldId::INFO_ZIP_UNICODE_PATH,
            &field,
            Header::default(),
        );
        let (mut entry, config) = file.unwrap().start().unwrap();
        let (_, descriptor) = config.wrap(&mut entry).finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    let out = rows(archive.finish().unwrap()).out;
    assert!(out.contains("\nnew,") && out.contains("\n李,"), "{out}");
}

#[test]
fn an_entry_with_a_password_is_called_that() {
    let mut zip = zipped([("ann_1_1_main.py", "print()")]);
    let listed = zip
        .windows(4)
        .position(|start| start == b"PK\x01\x02")
        .unwrap();
    // The lowest bit of an entry's flags says that it is encrypted.
    zip[listed + 8] |= 1;
    assert_has(&rows(zip).out, "main.py: it has a password.");
}
