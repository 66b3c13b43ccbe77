//! The programs of one call, whatever the game.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;
use arcade_referee::bots::{self, BuildOptions, Built, Listing, Sandbox, Submission, printable};
use arcade_referee::{Candidate, Checked};

use super::args::ProgramArgs;
use super::hints::Hints;
use super::hints_file;
use super::progress::Bar;
use crate::cli::start::all_cores;
use crate::cli::usage::Usage;
use crate::runtime::warn;
use crate::settings::Name;
use crate::words::counted;

const PASSED_OVER_NAMED: usize = 5;

pub struct Class {
    pub submissions: Vec<Submission>,
    /// Whose each is. No two are alike, even in another letter case.
    pub students: Vec<String>,
    hints: Vec<Hints>,
    /// Each is compiled when its turn comes.
    programs: Vec<OnceCell<Checked<Built>>>,
    /// The arguments and the folder of notes: no program reads any but its own.
    private: Vec<PathBuf>,
    timeout: Option<Duration>,
    no_sandbox: bool,
    pub bar: Bar,
}

impl Class {
    /// `unit` is what the progress bar counts.
    pub fn new(args: &ProgramArgs, unit: &'static str) -> anyhow::Result<Self> {
        let flags = &args.flags;
        let submissions = submissions(args)?;
        if submissions.len() > 1 && !flags.no_sandbox && !Sandbox::is_available() {
            bail!(Usage(
                "this system cannot confine programs, so each could read and change your files. Check a class on \
                 Linux 5.13 or later, or add --no-sandbox to run them anyway"
                    .into()
            ));
        }
        let students = students(&submissions);
        let hints = match &flags.hints {
            Some(path) => hints_file::read(path, &students)
                .map_err(|error| Usage(printable(&format!("--hints {}: {error}", path.display()))))?,
            None => vec![Hints::default(); students.len()],
        };
        bots::end_all_on_signal()?;
        Ok(Self {
            programs: submissions.iter().map(|_| OnceCell::new()).collect(),
            submissions,
            students,
            hints,
            private: args.programs.iter().map(PathBuf::from).chain(flags.feedback.clone()).collect(),
            timeout: args.timeout,
            no_sandbox: flags.no_sandbox,
            bar: Bar::new(unit),
        })
    }

    pub fn size(&self) -> usize {
        self.submissions.len()
    }

    /// What was said of this student alone.
    pub fn hints(&self, index: usize) -> &Hints {
        &self.hints[index]
    }

    /// This student's program, if it has been built.
    pub fn built(&self, index: usize) -> Option<&Built> {
        self.programs[index].get()?.as_ref().ok()
    }

    /// The programs take turns, and each has all the cores.
    pub fn examine<T>(&self, index: usize, check: impl FnOnce(&Candidate) -> Checked<T>) -> Checked<T> {
        self.bar.restart(format!("{} of {}: {}", index + 1, self.size(), self.students[index]));
        let options = BuildOptions {
            timeout: self.timeout,
            main: self.hints[index].main.as_deref(),
            no_sandbox: self.no_sandbox,
            private: &self.private,
        };
        match self.programs[index].get_or_init(|| self.submissions[index].build(&options)) {
            Ok(built) => check(&Candidate::new(&built.program, all_cores(), &self.bar)),
            Err(error) => Err(error.clone()),
        }
    }
}

fn submissions(args: &ProgramArgs) -> Result<Vec<Submission>, Usage> {
    let mut submissions = Vec::new();
    let mut passed_over = Vec::new();
    for given in &args.programs {
        let given = Submission::new(given, args.flags.with.as_deref()).map_err(|error| Usage(error.to_string()))?;
        let listing = Listing::of(given, args.flags.feedback.as_deref());
        submissions.extend(listing.submissions);
        passed_over.extend(listing.passed_over);
    }
    if !passed_over.is_empty() {
        let files = counted(passed_over.len() as u64, "file");
        let more = if passed_over.len() > PASSED_OVER_NAMED { ", ..." } else { "" };
        passed_over.truncate(PASSED_OVER_NAMED);
        warn(format!("passed over {files} with no C, C++, Java or Python: {}{more}", passed_over.join(", ")));
    }
    Ok(submissions)
}

/// For each, the shortest name that no other has.
fn students(submissions: &[Submission]) -> Vec<String> {
    let choices: Vec<_> = submissions.iter().map(|each| each.student_names().map(|name| Name::stored(&name))).collect();
    let is_unique = |name: &&Name| choices.iter().filter(|names| names.iter().any(|other| other.is(name))).count() == 1;
    let mut taken = HashSet::new();
    let mut students = Vec::new();
    for names @ [.., longest] in &choices {
        let name = names.iter().find(is_unique).unwrap_or(longest);
        let mut student = name.clone();
        let mut count = 1;
        while !taken.insert(student.folded().to_owned()) {
            count += 1;
            student = Name::stored(&format!("{}-{count}", name.as_str()));
        }
        students.push(student.as_str().to_owned());
    }
    students
}
