//! What Canvas or Moodle has put into the name of a file or a folder.

pub(super) struct Label<'a> {
    pub(super) student: &'a str,
    /// The site's number for the student. It is empty for a Moodle group that has none.
    pub(super) id: &'a str,
    /// Canvas's number for the file, which is higher for a later upload.
    pub(super) number: Option<u64>,
    /// The rest of the name, which is empty for a folder.
    pub(super) file: &'a str,
    /// Whether it holds typed text or a link, and not a file of the student's.
    pub(super) is_text: bool,
}

impl<'a> Label<'a> {
    pub(super) fn read(name: &'a str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    /// `FULL NAME_ID_assignsubmission_file_FILE`. Typed text has `onlinetext` in place of `file`.
    fn moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
        let (student, id) = numbered.unwrap_or((owner, ""));
        let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
        Some(Self {
            student,
            id,
            number: None,
            file,
            is_text: kind == "onlinetext",
        })
    }

    /// `NAME_[LATE_]USERID_FILEID_FILE`, or with anonymous grading `[LATE_]anon_ID_FILEID_FILE`.
    /// Typed text ends in `USERID_text.html`, and a link in `USERID_link.html`.
    fn canvas(name: &'a str) -> Option<Self> {
        let anonymous = name.strip_prefix("LATE_").unwrap_or(name);
        if let Some((id, rest)) = anonymous
            .strip_prefix("anon_")
            .and_then(|rest| rest.split_once('_'))
            && id.len() == 5
        {
            return Self::canvas_file(&anonymous[.."anon_".len() + 5], id, rest);
        }
        name.match_indices('_').find_map(|(at, _)| {
            let (id, rest) = name[at + 1..]
                .split_once('_')
                .filter(|(id, _)| is_number(id))?;
            let student = &name[..at];
            let on_time = student
                .strip_suffix("_LATE")
                .or(student.strip_suffix("_late"));
            let label = Self::canvas_file(on_time.unwrap_or(student), id, rest)?;
            (on_time.is_some() || !ends_a_groups_name(id, rest)).then_some(label)
        })
    }

    fn canvas_file(student: &'a str, id: &'a str, rest: &'a str) -> Option<Self> {
        let is_text = ["text.html", "link.html"].contains(&rest);
        let numbered = rest
            .split_once('_')
            .filter(|(number, file)| is_number(number) && !file.is_empty());
        let (number, file) = numbered.or(is_text.then_some(("", rest)))?;
        Some(Self {
            student,
            id,
            number: number.parse().ok(),
            file,
            is_text,
        })
    }
}

/// Whether `number` is the 2 of `team_2_101_9001_main.py`: short, and before two longer numbers.
fn ends_a_groups_name(number: &str, rest: &str) -> bool {
    let is_long = |text: &str| is_number(text) && text.len() >= 3;
    let has_ids = match rest.splitn(3, '_').collect::<Vec<_>>()[..] {
        [id, file_id, _] => is_long(id) && is_long(file_id),
        [id, "text.html" | "link.html"] => is_long(id),
        _ => false,
    };
    number.len() <= 2 && has_ids
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
