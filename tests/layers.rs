//! The modules import each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each folder of `src` may use only those before it.
const LAYERS: [&str; 8] = ["settings", "scores", "play", "words", "store", "ui", "runtime", "cli"];

/// The other packages, whose modules are read as `games::…` and `referee::…`.
const PACKAGES: [&str; 2] = ["games", "referee"];

type Module = Vec<String>;

/// Each module, with its code less its tests and its comments, whose examples import things too.
fn read_modules(folder: &Path, parent: &Module, modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.clone();
        match name {
            "main" | "tests" | "snapshots" => continue,
            "lib" if parent.is_empty() => continue,
            "lib" | "mod" => {}
            _ => module.push(name.into()),
        }
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            modules.insert(module, code.join("\n"));
        }
    }
}

/// The paths that `code` imports, with `a::{b, c}` as `a::b` and `a::c`.
fn imports(code: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for statement in code.split(';').filter_map(|statement| statement.rsplit_once("use ")) {
        let (start, list) = statement.1.split_once('{').unwrap_or(("", statement.1));
        for item in list.trim_end_matches('}').split(',') {
            let path = format!("{start}{}", item.split_whitespace().next().unwrap_or_default());
            paths.push(path.split("::").map(String::from).collect());
        }
    }
    paths
}

/// The module that defines what `path` names, when it is written in `from`.
fn resolve(from: &Module, path: &[String], modules: &BTreeMap<Module, String>) -> Module {
    let mut module = from.clone();
    for step in path {
        match step.as_str() {
            "crate" if PACKAGES.contains(&from[0].as_str()) => module.truncate(1),
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if modules.contains_key(&[&module[..], std::slice::from_ref(step)].concat()) => module.push(step.clone()),
            // Another crate.
            _ if module == *from => break,
            _ => {
                let passed_on = imports(&modules[&module]).into_iter().find(|path| path.last() == Some(step));
                return passed_on.map_or(module.clone(), |path| resolve(&module, &path, modules));
            }
        }
    }
    module
}

/// Which module uses which of its siblings. A module may use its own parts, and they may use it.
fn uses() -> BTreeSet<(Module, Module)> {
    let mut modules = BTreeMap::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    read_modules(&root.join("src"), &Vec::new(), &mut modules);
    for package in PACKAGES {
        read_modules(&root.join("crates").join(package).join("src"), &vec![package.into()], &mut modules);
    }
    let mut uses = BTreeSet::new();
    for (user, code) in &modules {
        for path in imports(code) {
            let used = resolve(user, &path, &modules);
            if let Some(depth) = user.iter().zip(&used).position(|(own, other)| own != other) {
                uses.insert((user[..=depth].to_vec(), used[..=depth].to_vec()));
            }
        }
    }
    uses
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let place = |module: &Module| LAYERS.iter().position(|&layer| layer == module[0]).unwrap();
    let between_layers: Vec<_> = uses().into_iter().filter(|(user, _)| user.len() == 1).collect();
    assert!(between_layers.len() > 15);
    for (user, used) in between_layers {
        assert!(place(&user) > place(&used), "{user:?} uses {used:?}");
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    let mut uses = uses();
    let is_seen = |path: &str| uses.iter().any(|(user, _)| user.join("::") == path);
    assert!(is_seen("games::ultimate") && is_seen("games::tictactoe::three_marks::master") && is_seen("ui::app"));
    // A use that no other leads to or from is part of no circle.
    loop {
        let before = uses.clone();
        uses.retain(|(user, used)| {
            before.iter().any(|(next, _)| next == used) && before.iter().any(|(_, last)| last == user)
        });
        if uses == before {
            break;
        }
    }
    let circles: Vec<_> =
        uses.iter().map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::"))).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}
