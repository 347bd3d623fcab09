//! Modules that pass from one run to the next, as flang's `.mod` files do.
//!
//! A module file holds the module's normalised source. It has a suffix of its own, so that it never replaces or is
//! taken for a compiler's.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use fastlit_fortran_sema::{Library, ModuleSearch, ModuleSource, Name, SymbolId, module_key};
use fastlit_fortran_syntax::{Features, Options, Parsed};
use fastlit_source::Sources;

pub(super) struct ModuleFiles<'a> {
    pub library: Library,
    options: &'a Options,
    /// Where they are written. It is searched after the working directory, and before the include directories.
    folder: PathBuf,
    /// `None` for one that is being read, or that could not be.
    loaded: RefCell<HashMap<Name, Option<SymbolId>>>,
}

fn file_name(key: Name) -> String {
    format!("{}.fastlit-mod", key.replace(':', "-"))
}

impl<'a> ModuleFiles<'a> {
    pub fn new(options: &'a Options, folder: Option<&PathBuf>) -> Self {
        let folder = folder.map_or_else(|| options.cwd.clone(), |folder| options.cwd.join(folder));
        ModuleFiles { library: Library::default(), options, folder, loaded: RefCell::default() }
    }

    pub fn write(&self, parsed: &Parsed) -> io::Result<()> {
        for (key, unit) in parsed.units.iter().filter_map(|unit| Some((module_key(unit)?, unit))) {
            let path = self.folder.join(file_name(key));
            let cuda = if self.options.features.cuda { CUDA } else { "" };
            std::fs::write(&path, [cuda, parsed.text(unit.extent()), "\n"].concat())
                .map_err(|error| io::Error::other(format!("Error writing {}: {error}", path.display())))?;
        }
        Ok(())
    }

    fn load(&self, key: Name, path: PathBuf, bytes: Vec<u8>) -> Option<SymbolId> {
        let features = Features {
            cuda: bytes.starts_with(CUDA.as_bytes()),
            unsigned: true,
            warnings_are_errors: false,
            ..self.options.features.clone()
        };
        let options = Options { features, max_depth: self.options.max_depth, ..Options::default() };
        let mut sources = Sources::default();
        let file = sources.add(path, bytes);
        let parsed = fastlit_fortran_syntax::parse(&mut sources, file, &options, &mut Vec::new()).ok()?;
        let checked = fastlit_fortran_checks::check(&parsed, &options.features, &self.library, self);
        checked.missing_modules.is_empty().then_some(())?;
        self.library.publish(checked.unit?).module(key)
    }
}

/// The first line of a module that was written in CUDA Fortran.
const CUDA: &str = "! CUDA Fortran\n";

impl ModuleSource for ModuleFiles<'_> {
    fn find(&self, key: Name) -> ModuleSearch {
        if !self.loaded.borrow().contains_key(&key) {
            let folders = [&self.options.cwd, &self.folder].into_iter().chain(&self.options.include_dirs);
            let mut paths = folders.map(|folder| self.options.cwd.join(folder).join(file_name(key)));
            let Some((bytes, path)) = paths.find_map(|path| Some((std::fs::read(&path).ok()?, path))) else {
                return ModuleSearch::NotFound;
            };
            self.loaded.borrow_mut().insert(key, None);
            let module = self.load(key, path, bytes);
            self.loaded.borrow_mut().insert(key, module);
        }
        let unusable = || ModuleSearch::Unusable(format!("Module file is corrupt or out of date: {}", file_name(key)));
        self.loaded.borrow()[&key].map_or_else(unusable, ModuleSearch::Found)
    }
}
