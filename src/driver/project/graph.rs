//! Which file provides each module that a file needs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fastlit_fortran_sema::{Loc, Name};

use itertools::Itertools;

use super::{File, inputs};

/// How many of the files that define one module a message names.
const MOST_NAMED: usize = 4;

#[derive(Clone, PartialEq)]
pub enum Provider {
    File(usize),
    /// The files that are equally likely to be meant.
    Ambiguous(String),
    /// The files of the cycle that this link would close.
    Cycle(String),
    /// A file in a cycle that is reported elsewhere.
    Cyclic,
}

/// A module that some file of the project defines.
pub struct Link {
    pub key: Name,
    pub loc: Loc,
    pub provider: Provider,
}

/// It has no cycles.
pub struct Graph {
    pub links: Vec<Vec<Link>>,
}

impl Graph {
    pub fn new(files: &[File]) -> Graph {
        let mut providers: HashMap<Name, Vec<usize>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            for &key in file.outline.get().iter().flat_map(|outline| &outline.provides) {
                providers.entry(key).or_default().push(index);
            }
        }
        let paths: Vec<_> = files.iter().map(absolute_paths).collect();
        let mut chosen = HashMap::new();
        let mut links = Vec::new();
        for (user, own_paths) in files.iter().zip(&paths) {
            let link = |&(key, loc): &(Name, Loc)| {
                let provider = match &providers.get(&key)?[..] {
                    &[only] => Provider::File(only),
                    several => {
                        let mut choices = own_paths.iter().map(|path| {
                            let rank = |other: usize| closeness(user, path, &files[other], &paths[other]);
                            let neighbours = (key, path.parent(), Arc::as_ptr(&user.settings));
                            chosen.entry(neighbours).or_insert_with(|| nearest(files, several, rank)).clone()
                        });
                        // A file that is linked into several folders may mean another module in each.
                        choices.all_equal_value().unwrap_or_else(|_| ambiguous(files, several))
                    }
                };
                Some(Link { key, loc, provider })
            };
            links.push(user.outline.get().iter().flat_map(|outline| &outline.needs).filter_map(link).collect());
        }
        let mut graph = Graph { links };
        graph.break_cycles(files);
        graph
    }

    /// For each file, whether it is one of the chosen or gives a module to one, at any remove.
    pub fn needed_by(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<bool> {
        let (dependencies, mut is_needed) = (self.dependencies(), vec![false; self.links.len()]);
        let mut pending: Vec<_> = (0..self.links.len()).filter(|&index| is_chosen(index)).collect();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut is_needed[index], true) {
                pending.extend(&dependencies[index]);
            }
        }
        is_needed
    }

    pub fn dependencies(&self) -> Vec<Vec<usize>> {
        let file = |link: &Link| if let Provider::File(index) = link.provider { Some(index) } else { None };
        self.links.iter().map(|links| links.iter().filter_map(file).collect()).collect()
    }

    /// A depth-first search, which cuts each link that leads back to a file on its path.
    fn break_cycles(&mut self, files: &[File]) {
        let mut is_seen = vec![false; files.len()];
        let mut is_reported = vec![false; files.len()];
        let mut depths: Vec<Option<usize>> = vec![None; files.len()];
        for root in 0..files.len() {
            let mut path = Vec::from_iter((!is_seen[root]).then_some((root, 0)));
            while let Some(&(file, next)) = path.last() {
                let depth = path.len() - 1;
                (is_seen[file], depths[file], path[depth].1) = (true, Some(depth), next + 1);
                let Some(link) = self.links[file].get_mut(next) else {
                    depths[file] = None;
                    path.pop();
                    continue;
                };
                let Provider::File(needed) = link.provider else { continue };
                match depths[needed] {
                    Some(_) if is_reported[file] => link.provider = Provider::Cyclic,
                    Some(start) => {
                        let cycle = path[start..].iter().map(|&(file, _)| file);
                        cycle.clone().for_each(|file| is_reported[file] = true);
                        link.provider = Provider::Cycle(names(files, [file].into_iter().chain(cycle), " -> "));
                    }
                    None if !is_seen[needed] => path.push((needed, 0)),
                    None => {}
                }
            }
        }
    }
}

fn absolute_paths(file: &File) -> Vec<PathBuf> {
    let paths = [&file.input.path].into_iter().chain(&file.input.other_paths);
    paths.map(|path| std::path::absolute(path).unwrap_or_default()).collect()
}

/// A file whose module the build puts where the user looks comes first, then the nearest in the tree.
fn closeness(user: &File, path: &Path, provider: &File, provider_paths: &[PathBuf]) -> impl Ord + use<> {
    let (user_flags, home) = (&user.settings.fortran, provider.settings.fortran.module_dir.as_ref());
    let is_seen = user_flags.named_module_folders().any(|folder| Some(folder) == home);
    let place =
        provider_paths.iter().map(|other| (inputs::nearness(path, other), path.parent() == other.parent())).max();
    (home == user_flags.module_dir.as_ref(), is_seen, place)
}

fn nearest<T: Ord>(files: &[File], candidates: &[usize], closeness: impl Fn(usize) -> T) -> Provider {
    match candidates.iter().copied().max_set_by_key(|&index| closeness(index))[..] {
        [only] => Provider::File(only),
        ref several => ambiguous(files, several),
    }
}

fn ambiguous(files: &[File], several: &[usize]) -> Provider {
    let more = if several.len() > MOST_NAMED { ", …" } else { "" };
    Provider::Ambiguous(names(files, several.iter().copied().take(MOST_NAMED), ", ") + more)
}

fn names(files: &[File], indices: impl Iterator<Item = usize>, separator: &str) -> String {
    indices.map(|index| files[index].input.path.to_string_lossy()).join(separator)
}
