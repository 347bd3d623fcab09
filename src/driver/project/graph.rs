//! Which file provides each module that a file needs.

use std::collections::HashMap;

use fastlit_fortran_sema::{Loc, Name};

use super::Input;
use super::outline::Outline;

pub enum Provider {
    File(usize),
    /// Why none can be chosen.
    Unclear(String),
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
    pub fn new(inputs: &[Input], outlines: &[Option<&Outline>]) -> Graph {
        let mut providers: HashMap<Name, Vec<usize>> = HashMap::new();
        let mut neighbours: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, outline) in outlines.iter().enumerate() {
            for &key in outline.iter().flat_map(|outline| &outline.provides) {
                providers.entry(key).or_default().push(index);
                neighbours.entry((key, &inputs[index].folder)).or_default().push(index);
            }
        }
        let links = inputs.iter().zip(outlines).map(|(user, outline)| {
            let needs = outline.iter().flat_map(|outline| &outline.needs);
            // Those in the user's own folder come first.
            let candidates = |key| neighbours.get(&(key, &user.folder)).or(providers.get(&key));
            needs
                .filter_map(|&(key, loc)| Some(Link { key, loc, provider: choose(inputs, candidates(key)?) }))
                .collect()
        });
        let mut graph = Graph { links: links.collect() };
        graph.break_cycles(inputs);
        graph
    }

    pub fn dependencies(&self) -> Vec<Vec<usize>> {
        let file = |link: &Link| if let Provider::File(index) = link.provider { Some(index) } else { None };
        self.links.iter().map(|links| links.iter().filter_map(file).collect()).collect()
    }

    /// A depth-first search, which cuts each link that leads back to a file on its path.
    fn break_cycles(&mut self, inputs: &[Input]) {
        let mut is_seen = vec![false; inputs.len()];
        let mut is_reported = vec![false; inputs.len()];
        let mut depths: Vec<Option<usize>> = vec![None; inputs.len()];
        for root in 0..inputs.len() {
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
                        let files = names(inputs, [file].into_iter().chain(cycle), " -> ");
                        link.provider = Provider::Unclear(format!("is part of a cycle of dependence: {files}"));
                    }
                    None if !is_seen[needed] => path.push((needed, 0)),
                    None => {}
                }
            }
        }
    }
}

fn choose(inputs: &[Input], candidates: &[usize]) -> Provider {
    match candidates {
        &[only] => Provider::File(only),
        several => {
            let files = names(inputs, several.iter().copied(), ", ");
            Provider::Unclear(format!("is ambiguous, since several files define it: {files}"))
        }
    }
}

fn names(inputs: &[Input], files: impl Iterator<Item = usize>, separator: &str) -> String {
    files.map(|index| inputs[index].path.to_string_lossy()).collect::<Vec<_>>().join(separator)
}
