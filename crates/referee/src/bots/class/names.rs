//! Whose file it is, by the names that Canvas and Moodle give.

use std::path::Path;

use crate::bots::build::Language;
use crate::bots::files::is_zip;

/// Canvas's numbers are longer than those of `hw_1_2_ann.c`.
const SHORTEST_ID: usize = 3;

/// Fewer uploads of one name than this are likely, where a higher number is a year or the like.
const MOST_UPLOADS: u32 = 100;

#[derive(Debug, PartialEq, Eq)]
pub struct Upload<'a> {
    pub student: &'a str,
    /// Tells two students of one name apart.
    pub id: &'a str,
    /// What the student called it. This is empty for a folder of Moodle's.
    pub name: String,
    /// Of two with one name, the higher is the later.
    pub version: u32,
}

impl<'a> Upload<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_canvas(name))
    }

    /// `Full Name_ID_assignsubmission_file_`, and the file's name if the download has no folders.
    fn of_moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = owner.rsplit_once('_')?;
        let (_kind, name) = rest.split_once('_').unwrap_or_default();
        Some(Self { student, id, name: name.into(), version: 0 })
    }

    /// `lastfirst_[LATE_]USER_FILE_name.c`, or `lastfirst_USER_text.html` for what was typed in.
    fn of_canvas(name: &'a str) -> Option<Self> {
        let is_number = |text: &str| text.parse::<u64>().is_ok();
        name.match_indices('_').find_map(|(index, _)| {
            let student = name[..index].strip_suffix("_LATE").or(name[..index].strip_suffix("_late"));
            let student = student.unwrap_or(&name[..index]);
            let (id, rest) = name[index + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
            let own_name = match rest.split_once('_') {
                Some((file, own_name)) if is_number(file) && id.len().max(file.len()) >= SHORTEST_ID => own_name,
                _ if ["text.html", "link.html"].contains(&rest) => rest,
                _ => return None,
            };
            let (name, version) = without_version(own_name).unwrap_or((own_name.into(), 0));
            Some(Self { student, id, name, version })
        })
    }
}

/// Canvas calls a second upload of `name.c` `name-1.c`.
fn without_version(name: &str) -> Option<(String, u32)> {
    let is_code = Language::of(Path::new(name)).is_some() || is_zip(Path::new(name));
    let (stem, extension) = name.rsplit_once('.').filter(|_| is_code)?;
    let (stem, version) = stem.rsplit_once('-')?;
    let version = version.parse().ok().filter(|&version| version < MOST_UPLOADS)?;
    Some((format!("{stem}.{extension}"), version))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_student_and_the_files_own_name() {
        let names = [
            ("leeann_1001_52001_my_game.c", ("leeann", "1001", "my_game.c", 0)),
            ("leeann_LATE_1001_52002_board-2.h", ("leeann", "1001", "board.h", 2)),
            ("de_la_cruzbo_7_52003_hw_1_2_3.py", ("de_la_cruzbo", "7", "hw_1_2_3.py", 0)),
            ("leeann_1001_52004_level-1.txt", ("leeann", "1001", "level-1.txt", 0)),
            ("leeann_1001_52005_game-2024.c", ("leeann", "1001", "game-2024.c", 0)),
            ("leeann_LATE_1001_text.html", ("leeann", "1001", "text.html", 0)),
            ("Ann Lee_88_assignsubmission_file_", ("Ann Lee", "88", "", 0)),
            ("Ann Lee_88_assignsubmission_onlinetext", ("Ann Lee", "88", "", 0)),
            ("Ann Lee_88_assignsubmission_file_my_game-1.c", ("Ann Lee", "88", "my_game-1.c", 0)),
        ];
        for (whole, (student, id, name, version)) in names {
            assert_eq!(Upload::of(whole), Some(Upload { student, id, name: name.into(), version }));
        }
        for other in ["ann.c", "hw_1_2_ann.c", "tic_tac_toe.py", "ann_1001_game.c"] {
            assert_eq!(Upload::of(other), None);
        }
    }
}
