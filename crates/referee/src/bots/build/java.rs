//! Compiles copies of Java files, so that their names, their encoding and old classes do not matter.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use super::source::is_word;
use super::{Builder, Source};
use crate::bots::build_error::BuildError;
use crate::bots::files::shown;

/// Stands for a byte that is not UTF-8, such as the ñ of cp1252. Java allows it in a name too.
const UNKNOWN_LETTER: &str = "¤";

impl Builder<'_> {
    pub(super) fn java(&self, files: &[&Source]) -> Result<Vec<OsString>, BuildError> {
        let classes = self.output().join("classes");
        fs::create_dir(&classes)?;
        let mut command = Command::new("javac");
        command.current_dir(self.output()).args(["-nowarn", "-encoding", "UTF-8", "-cp", "classes", "-d", "classes"]);
        for (index, file) in files.iter().enumerate() {
            let folder = self.output().join(index.to_string());
            let copy = folder.join(format!("{}.java", file_class(file)));
            fs::create_dir(&folder)?;
            fs::write(&copy, file.text.replace(char::REPLACEMENT_CHARACTER, UNKNOWN_LETTER))?;
            command.arg(copy);
        }
        let start = files[0];
        let mut mains = start.java_classes();
        mains.retain(|class| class.has_main);
        match self.compile(&command) {
            Err(BuildError::DoesNotCompile { first, .. })
                if start.is_start
                    && mains.is_empty()
                    && (first.contains("class, interface") || first.contains("preview")) =>
            {
                return Err(BuildError::NeedsJava25(shown(&start.path)));
            }
            compiled => compiled?,
        }
        if !start.is_start {
            return Err(BuildError::NoStart);
        }
        let main = mains.iter().find(|class| class.is_public).or(mains.first());
        let main = main.map_or_else(|| file_class(start), |class| class.name.clone());
        let name = [start.java_package(), vec![&main]].concat().join(".");
        // Without these, a board of box-drawing characters is all question marks where LANG is not set.
        let [old_way, new_way] = ["file", "stdout"].map(|stream| format!("-D{stream}.encoding=UTF-8").into());
        Ok(vec!["java".into(), old_way, new_way, "-cp".into(), classes.into(), name.into()])
    }
}

/// What javac wants the file to be called. Handing in often renames it.
fn file_class(file: &Source) -> String {
    let public = file.java_classes().into_iter().find(|class| class.is_public);
    let name = public.map_or_else(|| file.stem(), |class| class.name);
    if is_word(&name) && !name.starts_with(char::is_numeric) { name } else { "Program".into() }
}
