//! Imports between the library's top-level modules point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module, and the others that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// Words, `::` and single marks, without comment lines.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut line in source.lines().map(str::trim).filter(|line| !line.starts_with("//")) {
        while let Some(first) = line.chars().next() {
            let word = line.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(line.len());
            let (token, rest) = line.split_at(if line.starts_with("::") { 2 } else { word.max(first.len_utf8()) });
            tokens.push(token);
            line = rest.trim_start();
        }
    }
    tokens
}

/// The names that paths reach at the crate's root, in a file that lies `depth` modules under it.
fn named_at_root(source: &str, depth: usize) -> BTreeSet<String> {
    let (tokens, mut names) = (tokens(source), BTreeSet::new());
    let (from_crate, from_super) = (vec!["crate", "::"], ["super", "::"].repeat(depth));
    for start in 0..tokens.len() {
        let path = [&from_crate, &from_super].into_iter().find_map(|root| tokens[start..].strip_prefix(&root[..]));
        let Some(path) = path else { continue };
        let mut braces = 0;
        for (&token, &before) in path.iter().zip(["{"].iter().chain(path)) {
            braces += i32::from(token == "{") - i32::from(token == "}");
            if braces <= 1 && matches!(before, "{" | ",") {
                names.insert(token.to_owned());
            }
            if braces == 0 {
                break;
            }
        }
    }
    names
}

fn named_under(path: &Path, depth: usize) -> BTreeSet<String> {
    if path.is_dir() {
        let inner = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return inner.flat_map(|path| named_under(&path, depth + usize::from(!path.ends_with("mod.rs")))).collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    named_at_root(&if is_rust { fs::read_to_string(path).unwrap() } else { String::new() }, depth)
}

fn imports(src: &Path) -> Imports {
    let mut imports = Imports::new();
    for path in fs::read_dir(src).unwrap().map(|entry| entry.unwrap().path()) {
        let module = path.file_stem().unwrap().to_string_lossy().into_owned();
        imports.entry(module).or_default().extend(named_under(&path, 1));
    }
    let modules: BTreeSet<String> = imports.keys().cloned().collect();
    imports.iter_mut().for_each(|(module, names)| names.retain(|name| name != module && modules.contains(name)));
    imports
}

/// Some circle, as `a -> b -> a`.
fn circle(mut imports: Imports) -> Option<String> {
    // What imports nothing that is left cannot be in a circle.
    while let Some(leaf) = imports.iter().find(|(_, names)| names.is_empty()).map(|(module, _)| module.clone()) {
        imports.remove(&leaf);
        imports.values_mut().for_each(|names| _ = names.remove(&leaf));
    }
    let mut path = vec![imports.keys().next()?.as_str()];
    loop {
        let next = imports[*path.last()?].first()?.as_str();
        if let Some(start) = path.iter().position(|&module| module == next) {
            return Some(format!("{} -> {next}", path[start..].join(" -> ")));
        }
        path.push(next);
    }
}

fn library() -> Imports {
    imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(circle(library()), None);
}

#[test]
fn platform_imports_only_geometry_and_language_and_nothing_imports_launch() {
    let imports = library();
    assert_eq!(Vec::from_iter(&imports["platform"]), ["geometry", "language"]);
    assert_eq!(imports.iter().find(|(_, names)| names.contains("launch")), None);
}

#[test]
fn one_import_from_the_bottom_to_the_top_would_be_caught() {
    let mut imports = library();
    imports.get_mut("platform").unwrap().insert("app".into());
    assert!(circle(imports).is_some_and(|circle| circle.contains("platform -> app")));
}

#[test]
fn a_circle_is_found_however_its_import_is_written() {
    for (file, source, closes) in [
        ("c/mod.rs", "use crate::a::Thing;", true),
        ("c/mod.rs", "use crate::{\n    d::{self, One},\n    a,\n};", true),
        ("c/mod.rs", "use super::a;", true),
        ("c/deep/er.rs", "fn f() { super::super::super::a::go() }", true),
        ("c/inner.rs", "use super::a;", false),
        ("c/mod.rs", "use crate::{d::{One, a}};", false),
        ("c/mod.rs", "/// See `crate::a`.", false),
    ] {
        let src = tempfile::tempdir().unwrap();
        fs::create_dir_all(src.path().join("c/deep")).unwrap();
        for (file, source) in [("a.rs", "use crate::b;"), ("b.rs", "use crate::c::X;"), ("d.rs", ""), (file, source)] {
            fs::write(src.path().join(file), source).unwrap();
        }
        assert_eq!(circle(imports(src.path())).as_deref(), closes.then_some("a -> b -> c -> a"), "{source}");
    }
}
