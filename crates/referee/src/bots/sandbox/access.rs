//! What a program may read. Landlock can only allow, so a folder with something hidden inside is
//! allowed part by part.

use std::path::{Path, PathBuf};
use std::{env, fs};

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /opt /nix/store /gnu/store /snap /sys/devices/system/cpu \
    /proc/cpuinfo /proc/meminfo /proc/stat /dev/random /dev/urandom /dev/zero /etc/ssl/openssl.cnf";

/// Root can read the secrets in `/etc`, so its programs get only the entries that begin like this.
const ETC_FOR_ROOT: &str = "ld.so passwd group nsswitch localtime timezone hostname os-release locale terminfo \
    inputrc java python perl crypto-policies";

#[derive(Debug, Clone, Default)]
pub struct Readable {
    /// Files, and folders with all that they hold.
    pub whole: Vec<PathBuf>,
    /// Folders whose names it may list.
    pub listed: Vec<PathBuf>,
    hidden: Vec<PathBuf>,
}

impl Readable {
    pub fn new() -> Self {
        let mut readable = Self::default();
        for path in common_folders().into_iter().chain(["/proc", "/dev", "/sys", "/run"].map(PathBuf::from)) {
            readable.hide(&path);
        }
        readable
    }

    pub fn hide(&mut self, path: &Path) {
        self.hidden.extend(path.canonicalize());
    }

    /// Of the user's home or the temporary folder, only the plain files at the top are shared.
    pub fn share(&mut self, folder: &Path) {
        let Ok(folder) = Path::new(".").join(folder).canonicalize() else { return };
        if self.listed.contains(&folder) {
            return;
        }
        if common_folders().contains(&folder) {
            for file in entries(&folder).filter(|path| path.is_file() && !name_of(path).starts_with('.')) {
                self.add(file);
            }
        }
        self.add(folder.clone());
        self.listed.push(folder);
    }

    /// A file of the command, with what lies beside it, or a folder of the command.
    pub fn share_named(&mut self, path: &Path) {
        if path.is_dir() {
            self.share(path);
        } else if path.is_file() {
            self.whole.push(path.into());
            self.share(path.parent().unwrap_or(path));
        }
    }

    pub fn add_system(&mut self, toolchain: Vec<PathBuf>, is_root: bool) {
        let mut paths: Vec<PathBuf> = SYSTEM.split_whitespace().map(PathBuf::from).chain(toolchain).collect();
        if is_root {
            let is_harmless = |name: &str| ETC_FOR_ROOT.split_whitespace().any(|start| name.starts_with(start));
            paths.extend(entries(Path::new("/etc")).filter(|path| is_harmless(&name_of(path))));
        } else {
            paths.push("/etc".into());
        }
        for path in paths.iter().filter_map(|path| path.canonicalize().ok()) {
            self.add(path);
        }
    }

    pub fn has(&self, path: &Path) -> bool {
        self.whole.iter().any(|whole| path.starts_with(whole))
    }

    fn add(&mut self, path: PathBuf) {
        if self.hidden.contains(&path) || self.has(&path) {
            return;
        }
        if self.hidden.iter().any(|hidden| hidden.starts_with(&path)) {
            for entry in entries(&path) {
                self.add(entry);
            }
        } else {
            self.whole.push(path);
        }
    }
}

/// The folders that hold much else than one program.
fn common_folders() -> Vec<PathBuf> {
    let folders = env::home_dir().into_iter().chain([env::temp_dir(), "/tmp".into()]);
    folders.filter_map(|folder| folder.canonicalize().ok()).collect()
}

/// Links are left out, since they may lead anywhere.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| !path.is_symlink())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
