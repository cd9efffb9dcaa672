//! The licence notices of the crates that are compiled into the page.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

const FILE_NAMES: [&str; 4] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"];
const STANDARD_LIBRARY: &str = "The Rust standard library\n\n\
    Copyright (c) The Rust Project Contributors, under the MIT licence whose terms are given here.";

/// Each notice once, under the names of the crates that have it.
pub fn text() -> Result<String> {
    let options = ["--locked", "--filter-platform", "wasm32-unknown-unknown"];
    let metadata = MetadataCommand::new().other_options(options.map(String::from)).exec()?;
    let mut crates = BTreeMap::<String, Vec<String>>::new();
    for package in linked(&metadata)? {
        crates.entry(notice(package)?).or_default().push(package.name.to_string());
    }
    let notices = crates.iter().map(|(notice, names)| format!("{}\n\n{notice}", names.join(", ")));
    Ok(Vec::from_iter(notices.chain([STANDARD_LIBRARY.to_owned()])).join("\n\n========\n\n"))
}

/// Macros and build scripts leave none of their own code in the page.
fn linked(metadata: &Metadata) -> Result<Vec<&Package>> {
    let graph = metadata.resolve.as_ref().context("cargo gave no dependency graph")?;
    let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(&graph.root));
    while let Some(id) = waiting.pop() {
        let is_macro = metadata[id].targets.iter().any(|target| target.is_proc_macro());
        if !is_macro && found.insert(id) {
            let normal = graph[id].deps.iter().filter(|dependency| {
                dependency.dep_kinds.iter().any(|used| used.kind == DependencyKind::Normal)
            });
            waiting.extend(normal.map(|dependency| &dependency.pkg));
        }
    }
    let is_host = |id: &&_| Some(*id) == graph.root.as_ref();
    Ok(found.into_iter().filter(|id| !is_host(id)).map(|id| &metadata[id]).collect())
}

/// Where a crate offers a choice, the page takes MIT. One that ships no file names its licence.
fn notice(package: &Package) -> Result<String> {
    let licence =
        package.license.as_deref().with_context(|| format!("{} has no licence", package.name))?;
    let has_choice = licence.contains("MIT") && (licence.contains(" OR ") || licence.contains('/'));
    let mut texts = BTreeSet::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_notice = FILE_NAMES.iter().any(|start| name.starts_with(start)) && path.is_file();
        if is_notice && !(has_choice && name.contains("APACHE")) {
            texts.insert(fs::read_to_string(path)?.trim().to_owned());
        }
    }
    if texts.is_empty() {
        let authors = if package.authors.is_empty() {
            "its authors".to_owned()
        } else {
            package.authors.join(", ")
        };
        texts.insert(format!("Copyright {authors}, under {licence}."));
    }
    Ok(Vec::from_iter(texts).join("\n\n"))
}
