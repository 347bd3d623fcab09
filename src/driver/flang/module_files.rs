//! Reads and writes flang's module files, which are Fortran text.

use fastlit_fortran_print::ModuleFile;
use fastlit_fortran_sema::SymbolId;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fastlit_fortran_sema::{Context, Library, ModuleSearch, ModuleSource, Name};
use fastlit_fortran_syntax::{Dialect, Liberty, MAX_DEPTH, Options, Treatment};
use fastlit_source::Sources;

use super::Flags;

const FLANG_HEADER: &str = "\u{feff}!mod$ v1 sum:";
const FLANG_DIALECT: &str = "-xcuda -fbackslash -funsigned -fopenmp -fopenmp-version=60 -fopenacc";

pub(super) fn file_name(key: Name) -> String {
    format!("{}.mod", key.replace(':', "-"))
}

/// Writes a file for each module and submodule. A reader sees the old file or the new one, never a part.
pub fn write(folder: &Path, files: &[ModuleFile]) -> io::Result<()> {
    for ModuleFile { key, text } in files {
        let path = folder.join(file_name(*key));
        // As with flang, an unchanged file keeps its time, so that its users need not be built again.
        if std::fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            continue;
        }
        std::fs::create_dir_all(folder)?;
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o666);
        let mut file = tempfile::Builder::new().permissions(mode).tempfile_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.persist(path)?;
    }
    Ok(())
}

/// Why a module file is of no use. It is shown after the file's name.
#[derive(Debug, thiserror::Error)]
enum Unusable {
    #[error("cannot be read: {0}")]
    Unreadable(std::io::Error),
    #[error("was not written by flang or fastlit")]
    Foreign,
    #[error("has an invalid checksum")]
    Checksum,
    #[error("is damaged")]
    Damaged,
    #[error("needs module '{0}', which cannot be loaded")]
    Needs(String),
    #[error("holds another module")]
    OtherModule,
}

/// Loads each module on first use, from the first folder that has a file for it.
pub struct ModuleFiles<'a> {
    library: &'a Library,
    folders: Vec<PathBuf>,
    dialect: Dialect,
    loaded: RefCell<HashMap<Name, ModuleSearch>>,
    /// What follows the first line of each.
    texts: RefCell<HashMap<SymbolId, String>>,
}

impl<'a> ModuleFiles<'a> {
    pub fn new(library: &'a Library, folders: Vec<PathBuf>, dialect: Dialect) -> Self {
        ModuleFiles { library, folders, dialect, loaded: RefCell::default(), texts: RefCell::default() }
    }

    /// The module files of a checked file. A `hermetic` one goes on with all the modules that it needs.
    pub(super) fn texts(&self, cx: &Context, hermetic: bool) -> Vec<ModuleFile> {
        fastlit_fortran_print::module_files(cx, &self.texts.borrow(), hermetic)
    }

    fn locate(&self, key: Name) -> Option<PathBuf> {
        self.folders.iter().map(|folder| folder.join(file_name(key))).find(|path| path.exists())
    }

    fn load(&self, key: Name, path: &Path) -> Result<ModuleSearch, Unusable> {
        let bytes = fastlit_source::read_file(path).map_err(Unusable::Unreadable)?;
        let text = String::from_utf8_lossy(&bytes);
        let (header, body) = text.split_once('\n').unwrap_or_default();
        if !header.starts_with(FLANG_HEADER) && Liberty::ForeignModuleFile.treatment(self.dialect) == Treatment::Accept
        {
            return Ok(ModuleSearch::NotFound);
        }
        let sum = header.strip_prefix(FLANG_HEADER).ok_or(Unusable::Foreign)?;
        if u64::from_str_radix(sum.trim_end(), 16)
            != Ok(fastlit_fortran_print::checksum(bytes.get(header.len() + 1..).unwrap_or_default()))
        {
            return Err(Unusable::Checksum);
        }
        let flags: Vec<OsString> = FLANG_DIALECT.split(' ').map(OsString::from).collect();
        let flags = Flags::parse(&flags, true).expect("these are flang's flags");
        let mut options = Options { max_depth: MAX_DEPTH, ..flags.options_for(path, Path::new("")) };
        (options.features.dialect, options.features.is_module_file) = (self.dialect, true);
        let mut sources = Sources::default();
        let file = sources.add(path, body.into());
        let mut parsed = fastlit_fortran_syntax::parse(&mut sources, file, &options, &mut Vec::new())
            .map_err(|_| Unusable::Damaged)?;
        // A hermetic file repeats the modules that its own depends on, after it.
        parsed.units.reverse();
        let cx = Context::resolve(&parsed, &options.features, self.library, self);
        if let Some(&missing) = cx.missing_modules().first() {
            return Err(Unusable::Needs(parsed.text(missing.loc).to_string()));
        }
        let module = self.library.publish(cx.finish().1).module(key).ok_or(Unusable::OtherModule)?;
        self.texts.borrow_mut().insert(module, body.to_owned());
        Ok(ModuleSearch::Found(module))
    }
}

impl ModuleSource for ModuleFiles<'_> {
    fn find(&self, key: Name) -> ModuleSearch {
        if let Some(known) = self.loaded.borrow().get(&key) {
            return known.clone();
        }
        let search = self.locate(key).map_or(ModuleSearch::NotFound, |path| {
            self.loaded.borrow_mut().insert(key, ModuleSearch::Unusable("It depends on itself".into()));
            let unusable = |reason| ModuleSearch::Unusable(format!("'{}' {reason}", path.display()));
            self.load(key, &path).unwrap_or_else(unusable)
        });
        self.loaded.borrow_mut().insert(key, search.clone());
        search
    }
}
