//! Python needs no building, only the right way to be started.

use std::ffi::OsString;
use std::path::Path;

use super::{Builder, Source};
use crate::bots::build_error::BuildError;
use crate::bots::files::shown;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// What `python3 -m` would do in the folder that is its first argument.
const RUN_MODULE: &str = "import runpy, sys; module = sys.argv.pop(); sys.path.insert(0, sys.argv.pop()); \
                          runpy.run_module(module, run_name='__main__')";

impl Builder<'_> {
    pub(super) fn python(&self, files: &[&Source]) -> Result<Vec<OsString>, BuildError> {
        if let Some(file) = files.iter().find(|file| is_python_2(file)) {
            return Err(BuildError::Python2(shown(&file.path)));
        }
        let start = files[0];
        let folder = start.path.parent().unwrap_or(Path::new(""));
        let package = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_module = start.has(&["from", "."]) || start.has(&["from", &package, "."]);
        match folder.parent().filter(|_| is_module) {
            Some(above) => {
                let module = format!("{package}.{}", start.stem());
                Ok(vec![PYTHON.into(), "-c".into(), RUN_MODULE.into(), self.root.join(above).into(), module.into()])
            }
            None => Ok(vec![PYTHON.into(), self.root.join(&start.path).into()]),
        }
    }
}

/// A file that serves both versions uses `input` as well as `raw_input`.
fn is_python_2(file: &Source) -> bool {
    file.has(&["print", "\""]) || (file.has(&["raw_input", "("]) && !file.has(&["input"]))
}
