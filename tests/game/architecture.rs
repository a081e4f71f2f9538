//! The walls between the modules, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

use crate::support::*;

/// A path such as `game::enemies::boss`, in parts.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// What it imports or names in full, as written.
    uses: Vec<Name>,
    /// What it hands on from another module.
    exports: Vec<Name>,
    types: Vec<String>,
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) if matches!(import.vis, Visibility::Inherited) => {
                flatten(&import.tree, Vec::new(), &mut self.uses)
            }
            Item::Use(export) => flatten(&export.tree, Vec::new(), &mut self.exports),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. }) => self.types.push(ident.to_string()),
            // Tests may look where they like.
            Item::Mod(inline) if inline.ident == "tests" => return,
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.uses.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn flatten(tree: &UseTree, above: Name, found: &mut Vec<Name>) {
    let below = |part: &dyn ToString| [above.clone(), vec![part.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, below(&path.ident), found),
        UseTree::Group(group) => {
            group.items.iter().for_each(|item| flatten(item, above.clone(), found))
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            found.push(below(ident))
        }
        UseTree::Glob(_) => found.push(below(&"*")),
    }
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(&in_repository("src"), Vec::new());
        source
    }

    fn add(&mut self, folder: &Path, name: Name) {
        for path in files_in(folder) {
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let is_root = ["mod", "lib"].contains(&stem.as_str());
            let inner = [name.clone(), Vec::from_iter((!is_root).then_some(stem))].concat();
            if path.is_dir() {
                self.add(&path, inner);
            } else if path.extension().is_some_and(|kind| kind == "rs")
                && !path.ends_with("tests.rs")
            {
                let file = syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap();
                self.0.entry(inner).or_default().visit_file(&file);
            }
        }
    }

    /// The file that defines what `path` names, seen from `module`. None for another crate's.
    fn home(&self, module: &[String], path: &[String]) -> Option<Name> {
        let [first, rest @ ..] = path else { return Some(module.into()) };
        let child = [module, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.home(&[], rest),
            "super" => self.within(&module[..module.len() - 1], rest),
            "self" => self.within(module, rest),
            _ if self.0.contains_key(&child) => self.within(&child, rest),
            _ if module.is_empty() => self.within(module, path),
            _ => None,
        }
    }

    fn within(&self, module: &[String], path: &[String]) -> Option<Name> {
        let hands_on = |export: &&Name| match export.split_last() {
            Some((last, from)) if last == "*" => {
                self.0[&self.home(module, from).unwrap()].types.contains(&path[0])
            }
            _ => export.last() == Some(&path[0]),
        };
        let export = self.0[module].exports.iter().filter(|_| !path.is_empty()).find(hands_on);
        match export {
            Some(export) => self.home(module, export),
            None => (!module.is_empty())
                .then(|| self.home(module, path))
                .flatten()
                .or(Some(module.into())),
        }
    }

    fn imports(&self, module: &Name) -> BTreeSet<Name> {
        let homes = self.0[module].uses.iter().filter_map(|path| self.home(module, path));
        homes.filter(|home| home != module && !home.is_empty()).collect()
    }

    /// Each file that `module` leads to, with the one that it is reached through.
    fn reach(&self, module: &Name) -> BTreeMap<Name, Name> {
        let (mut reached, mut waiting) = (BTreeMap::new(), vec![module.clone()]);
        while let Some(from) = waiting.pop() {
            for to in self.imports(&from) {
                reached.entry(to.clone()).or_insert_with(|| {
                    waiting.push(to);
                    from.clone()
                });
            }
        }
        reached
    }
}

#[test]
fn no_file_imports_itself_by_way_of_others() {
    let source = Source::read();
    let cycles = source.0.keys().filter_map(|module| {
        let through = source.reach(module).remove(module)?;
        Some(format!("{} by {}", module.join("::"), through.join("::")))
    });
    assert_eq!(Vec::from_iter(cycles), [""; 0]);
}

#[test]
fn the_simulation_reaches_neither_picture_nor_sound_nor_the_command_line() {
    let source = Source::read();
    let inside = source
        .0
        .keys()
        .filter(|module| module.first().is_some_and(|top| top == "game" || top == "rules"));
    let reached = BTreeSet::from_iter(
        inside.flat_map(|module| source.reach(module).into_keys().chain([module.clone()])),
    );
    let tops = BTreeSet::from_iter(reached.iter().map(|module| module[0].as_str()));
    assert_eq!(Vec::from_iter(tops), ["assets", "game", "platform", "rules", "toml_file"]);

    let barred = ["clap", "cpal", "render", "sprite", "camera", "image", "ui", "window", "winit"];
    for module in reached {
        let mut roots = source.0[&module].uses.iter().flat_map(|path| path.iter().take(2));
        assert_eq!(roots.find(|root| barred.contains(&root.as_str())), None, "{module:?}");
    }
}

#[test]
fn each_name_of_a_type_means_one_thing() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, module) in Source::read().0 {
        module
            .types
            .into_iter()
            .for_each(|kind| homes.entry(kind).or_default().push(name.join("::")));
    }
    // A build has only one side of the seam.
    homes.retain(|_, homes| homes.iter().filter(|home| *home != "platform::web").count() > 1);
    assert_eq!(homes, BTreeMap::new());
}
