//! Module files: ours, which hold a module's normalised text, and flang's, which are Fortran text too.

use fastlit_fortran_syntax::Dialect;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fastlit_fortran_sema::{Context, Library, ModuleSearch, ModuleSource, Name, module_key};
use fastlit_fortran_syntax::{MAX_DEPTH, Options, Parsed};
use fastlit_source::Sources;

use super::Flags;

/// Not `mod`, so that a real compiler's files are never overwritten.
const OUR_SUFFIX: &str = "fastlit-mod";
/// The flags that the text was read with follow on the same line.
const OUR_HEADER: &str = "!fastlit-module v1";
const FLANG_HEADER: &str = "\u{feff}!mod$ v1 ";
const FLANG_DIALECT: &str = "-xcuda -fbackslash -funsigned -fopenmp -fopenmp-version=60 -fopenacc";

fn file_name(key: Name, suffix: &str) -> String {
    format!("{}.{suffix}", key.replace(':', "-"))
}

/// Writes a file for each module and submodule. A reader sees the old file or the new one, never a part.
pub fn write(folder: &Path, parsed: &Parsed, options: &Options) -> io::Result<()> {
    for (key, unit) in parsed.units.iter().filter_map(|unit| Some((module_key(unit)?, unit))) {
        std::fs::create_dir_all(folder)?;
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o666);
        let mut file = tempfile::Builder::new().permissions(mode).tempfile_in(folder)?;
        file.write_all(format!("{OUR_HEADER}{}\n{}\n", dialect(options), parsed.text(unit.extent())).as_bytes())?;
        file.persist(folder.join(file_name(key, OUR_SUFFIX)))?;
    }
    Ok(())
}

/// The flags that bear on what a module's text means.
fn dialect(options: &Options) -> String {
    let features = &options.features;
    let flags = [
        (options.fixed_form, " -ffixed-form"),
        (features.cuda, " -xcuda"),
        (features.openacc, " -fopenacc"),
        (features.unsigned, " -funsigned"),
        (features.backslash, " -fbackslash"),
        (features.logical_abbreviations, " -flogical-abbreviations"),
        (features.xor_operator, " -fxor-operator"),
        (features.old_style_parameter, " -falternative-parameter-statement"),
        (features.integer_kind == 8, " -fdefault-integer-8"),
        (features.real_kind == 8, " -fdefault-real-8"),
        (features.real_kind == features.double_kind, " -fdefault-double-8"),
    ];
    let openmp = features.openmp.map(|version| format!(" -fopenmp -fopenmp-version={version}"));
    flags.iter().filter(|(is_on, _)| *is_on).map(|(_, flag)| *flag).chain(openmp.as_deref()).collect()
}

/// Loads each module on first use, from the first folder that has a file for it.
pub struct ModuleFiles<'a> {
    library: &'a Library,
    folders: Vec<PathBuf>,
    dialect: Dialect,
    loaded: RefCell<HashMap<Name, ModuleSearch>>,
}

impl<'a> ModuleFiles<'a> {
    pub fn new(library: &'a Library, folders: Vec<PathBuf>, dialect: Dialect) -> Self {
        ModuleFiles { library, folders, dialect, loaded: RefCell::default() }
    }

    /// Where one folder has both kinds of file, the newer one.
    fn locate(&self, key: Name) -> Option<PathBuf> {
        self.folders.iter().find_map(|folder| {
            let paths = ["mod", OUR_SUFFIX].map(|suffix| folder.join(file_name(key, suffix)));
            let dated = paths.into_iter().filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
            dated.max_by_key(|(time, _)| *time).map(|(_, path)| path)
        })
    }

    fn load(&self, key: Name, path: &Path) -> Result<ModuleSearch, String> {
        let bytes = fastlit_source::read_file(path).map_err(|error| format!("cannot be read: {error}"))?;
        let text = String::from_utf8_lossy(&bytes);
        let (header, body) = text.split_once('\n').unwrap_or_default();
        let ours = header.strip_prefix(OUR_HEADER);
        let flags = ours.or(header.starts_with(FLANG_HEADER).then_some(FLANG_DIALECT));
        if flags.is_none() && self.dialect != Dialect::Flang {
            // Another compiler's.
            return Ok(ModuleSearch::NotFound);
        }
        let flags: Vec<OsString> =
            flags.ok_or("was not written by flang or fastlit")?.split_whitespace().map(OsString::from).collect();
        let flags = Flags::parse(&flags, true).map_err(|_| "has a damaged header")?;
        let mut options = Options { max_depth: MAX_DEPTH, ..flags.options_for(path, Path::new("")) };
        options.features.dialect = self.dialect;
        let mut sources = Sources::default();
        let file = sources.add(path, body.into());
        let parse =
            if ours.is_some() { fastlit_fortran_syntax::parse_normalised } else { fastlit_fortran_syntax::parse };
        let mut parsed = parse(&mut sources, file, &options, &mut Vec::new()).map_err(|_| "is damaged")?;
        // A hermetic file repeats the modules that its own depends on, after it.
        parsed.units.reverse();
        let cx = Context::resolve(&parsed, &options.features, self.library, self);
        if let Some(&missing) = cx.missing_modules().first() {
            return Err(format!("needs module '{}', which cannot be loaded", parsed.text(missing.loc)));
        }
        let module = self.library.publish(cx.finish().1).module(key);
        Ok(ModuleSearch::Found(module.ok_or("holds another module")?))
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
