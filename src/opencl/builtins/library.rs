//! Declares a function of the standard library, with all its overloads, when its name is first used.

use std::sync::OnceLock;

use fastlit_source::Span;
use rustc_hash::FxHashMap;

use crate::checker::Checker;
use crate::cursor::Token;
use crate::declare::Attribute;
use crate::overloads::Overloads;
use crate::scope::{Decl, DeclKind};
use crate::types::{Access, CONST, Kind, Scalar, Signature, Space, Type, VOLATILE};

const ELEMENTS: [(char, &str, Scalar); 11] = [
    ('c', "char", Scalar::Char),
    ('C', "uchar", Scalar::UnsignedChar),
    ('s', "short", Scalar::Short),
    ('S', "ushort", Scalar::UnsignedShort),
    ('i', "int", Scalar::Int),
    ('I', "uint", Scalar::UnsignedInt),
    ('l', "long", Scalar::Long),
    ('L', "ulong", Scalar::UnsignedLong),
    ('f', "float", Scalar::Float),
    ('d', "double", Scalar::Double),
    ('h', "half", Scalar::Half),
];
const LANES: [u64; 6] = [1, 2, 3, 4, 8, 16];

fn expand_braces(pattern: &str, out: &mut impl FnMut(String)) {
    match pattern.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?))) {
        Some((before, (choices, after))) => {
            choices.split(',').for_each(|choice| expand_braces(&[before, choice, after].concat(), out))
        }
        None => out(pattern.to_owned()),
    }
}

/// The rows of `library.txt` for each name.
fn index() -> &'static FxHashMap<String, Vec<&'static str>> {
    static INDEX: OnceLock<FxHashMap<String, Vec<&str>>> = OnceLock::new();
    INDEX.get_or_init(|| {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for row in include_str!("library.txt").lines().filter(|row| !row.starts_with('#')) {
            let patterns =
                row.trim_start_matches('=').split(' ').take_while(|word| *word != ":").filter(|word| !word.is_empty());
            patterns.for_each(|pattern| expand_braces(pattern, &mut |name| index.entry(name).or_default().push(row)));
        }
        index
    })
}

/// Splits the number of lanes off a name such as `float4`. Without a number it is 1.
fn split_lanes(name: &str) -> Option<(&str, u64)> {
    let stem = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    if stem == name {
        Some((stem, 1))
    } else {
        Some((stem, name[stem.len()..].parse().ok().filter(|lanes| LANES[1..].contains(lanes))?))
    }
}

/// The rows that declare `name`, each with the lanes that the name fixes.
fn rows(name: &str) -> Vec<(std::borrow::Cow<'static, str>, Option<u64>)> {
    let unrounded = ["_rte", "_rtz", "_rtp", "_rtn"].iter().find_map(|mode| name.strip_suffix(mode)).unwrap_or(name);
    if let Some(result) = unrounded.strip_prefix("convert_") {
        let (result, elements) =
            result.strip_suffix("_sat").map_or((result, &ELEMENTS[..]), |result| (result, &ELEMENTS[..8]));
        let known = split_lanes(result).filter(|(stem, _)| elements.iter().any(|element| element.1 == *stem));
        return known
            .into_iter()
            .map(|(_, lanes)| (format!("={name} : cCsSiIlLfdh * : {result}(T)").into(), Some(lanes)))
            .collect();
    } else if ["read_image", "write_image", "get_image"].iter().any(|start| name.starts_with(start)) {
        return super::images::rows(name).into_iter().map(|row| (row.into(), None)).collect();
    }
    let listed = |key: &str, lanes| index().get(key).map(|rows| rows.iter().map(|&row| (row.into(), lanes)).collect());
    let numbered =
        |name, suffix| split_lanes(name).and_then(|(stem, lanes)| listed(&[stem, suffix].concat(), Some(lanes)));
    let is_pattern = name.ends_with('N') || name.ends_with("NR");
    listed(name, None)
        .filter(|_| !is_pattern)
        .or_else(|| numbered(name, "N"))
        .or_else(|| numbered(unrounded, "NR"))
        .unwrap_or_default()
}

impl<'a> Checker<'a> {
    pub fn library_function(&mut self, name: Token<'a>) -> Option<&'a Decl<'a>> {
        self.library_function_named(name.text, name.span)
    }

    /// The first of the overloads, if the function is available.
    pub fn library_function_named(&mut self, name: &'a str, span: Span) -> Option<&'a Decl<'a>> {
        if self.header.is_none() && !self.options.declare_builtins && !name.starts_with("__builtin_") {
            return None;
        } else if let Some(known) = self.library.get(name) {
            return known.all.first().copied();
        }
        let mut overloads = Vec::new();
        for (row, lanes) in rows(name) {
            overloads.extend(
                self.signatures(&row, lanes, span).into_iter().map(|signature| (signature, row.starts_with('='))),
            );
        }
        let pure: &[_] = self.arena.alloc([Attribute { name: "const", written: "const", span, arguments: &[] }]);
        let (mut all, is_overloaded) = (Overloads::default(), overloads.len() > 1);
        for (signature, is_pure) in overloads {
            let ty = self.make(Kind::Function(self.arena.alloc(signature)));
            let attributes = if is_pure { pure } else { &[] };
            let decl = Decl { is_overloaded, attributes, ..Decl::new(DeclKind::Function, name, None, ty) };
            all.insert(self.arena, self.arena.alloc(decl));
        }
        self.library.entry(name).or_insert(all).all.first().copied()
    }

    /// Whether `name` is a macro at this point.
    fn is_macro(&self, name: &str) -> bool {
        let is_still_to_go = |symbol| self.undefinitions.get(&symbol).is_some_and(|&position| position > self.at);
        self.preprocessor.is_defined(name.as_bytes())
            || self.preprocessor.names.find(name.as_bytes()).is_some_and(is_still_to_go)
    }

    fn signatures(&mut self, row: &str, fixed_lanes: Option<u64>, span: Span) -> Vec<Signature<'a>> {
        let columns: Vec<_> = row.split(" : ").collect();
        let is_met = |need: &str| match need.parse() {
            Ok(version) => self.target.version >= version,
            Err(_) => need.split('|').any(|name| self.is_macro(name)),
        };
        let (Some((letters, lanes)), true) =
            (columns[1].split_once(' '), columns.get(3).is_none_or(|needs| needs.split_whitespace().all(is_met)))
        else {
            return Vec::new();
        };
        let is_listed = |count: &u64| {
            lanes == "*" || lanes == "v" && *count > 1 || lanes.split(',').any(|listed| listed.parse() == Ok(*count))
        };
        let counts: Vec<_> = LANES
            .into_iter()
            .filter(is_listed)
            .filter(|&count| fixed_lanes.is_none_or(|fixed| fixed == count))
            .collect();
        let mut signatures = Vec::new();
        for text in columns[2].split(' ') {
            let words: Vec<_> = text.split(['(', ',', ')']).filter(|word| !word.is_empty()).collect();
            let address = (letters == "P").then(|| Scalar::integer(self.target.pointer_bytes, false));
            for element in
                ELEMENTS.iter().filter(|element| letters.contains(element.0)).map(|element| element.2).chain(address)
            {
                counts.iter().for_each(|&lanes| self.instantiate(&words, element, lanes, span, &mut signatures));
            }
        }
        signatures
    }

    /// Adds a signature for each choice of address spaces, unless one of its types is not available.
    fn instantiate(&mut self, words: &[&str], element: Scalar, lanes: u64, span: Span, out: &mut Vec<Signature<'a>>) {
        let spaces_of = |word: &str| -> Vec<Space> {
            let spaces = word.split_once('*').map_or("", |pointer| pointer.0).chars().flat_map(|letter| match letter {
                'n' | 'a' if self.target.generic_space => &[Space::Generic][..],
                'n' => &[Space::Global, Space::Local, Space::Private],
                'a' => &[Space::Global, Space::Local],
                'g' => &[Space::Global],
                'l' => &[Space::Local],
                _ => &[Space::Constant],
            });
            spaces.copied().collect()
        };
        let spaces: Vec<_> = words.iter().map(|word| spaces_of(word)).collect();
        for mut choice in 0..spaces.iter().map(|spaces| spaces.len().max(1)).product() {
            let types = self.arena.alloc_slice_fill_copy(words.len(), Type::void());
            for ((word, spaces), slot) in words.iter().zip(&spaces).zip(&mut *types) {
                let name = word.rsplit(['*', '!', '~']).next().unwrap_or_default();
                let Some(ty) = self.library_type(name, element, lanes, span) else { return };
                *slot = ty;
                if !spaces.is_empty() {
                    let flags = if word.contains('!') {
                        CONST
                    } else if word.contains('~') {
                        VOLATILE
                    } else {
                        0
                    };
                    *slot = self.make(Kind::Pointer(ty.with_flags(flags).or_in(spaces[choice % spaces.len()])));
                    choice /= spaces.len();
                }
            }
            out.push(Signature { result: types[0], parameters: &types[1..], variadic: false });
        }
    }

    fn library_type(&mut self, name: &str, element: Scalar, lanes: u64, span: Span) -> Option<Type<'a>> {
        let integer = |signed| Scalar::integer(element.bytes(), signed);
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == 'N');
        let written_lanes = || if name.ends_with('N') { lanes } else { name[stem.len()..].parse().unwrap_or(1) };
        let (scalar, lanes) = match stem {
            "T" => (element, lanes),
            "E" => (element, written_lanes()),
            "U" => (integer(false), lanes),
            "J" => (integer(true), lanes),
            "W" => (Scalar::integer(2 * element.bytes(), element.is_signed()), lanes),
            "R" => (if lanes == 1 { Scalar::Int } else { integer(true) }, lanes),
            "A" => return self.library_type("E", element, 1, span).map(|value| self.make(Kind::Atomic(value))),
            "bool" => (Scalar::Bool, 1),
            "void" => return Some(Type::void()),
            "size_t" => return Some(self.size_type(false)),
            // A pointer to half needs no extension.
            "half" if name == stem && element != Scalar::Half => return Some(Type::of(Scalar::Half)),
            _ => match ELEMENTS.iter().find(|known| known.1 == stem) {
                Some(known) => (known.2, written_lanes()),
                None => return self.library_handle(name, span),
            },
        };
        match scalar {
            Scalar::Double if !self.target.supports("cl_khr_fp64") => None,
            Scalar::Half if !self.target.supports("cl_khr_fp16") => None,
            _ => Some(if lanes == 1 { Type::of(scalar) } else { self.make_vector(Type::of(scalar), lanes) }),
        }
    }

    /// An image, or a type that the compiler or the header declares.
    fn library_handle(&mut self, name: &str, span: Span) -> Option<Type<'a>> {
        if let Some((access, image)) = name.split_once('/') {
            let access = [("ro", Access::ReadOnly), ("wo", Access::WriteOnly)]
                .iter()
                .find(|known| known.0 == access)
                .map_or(Access::ReadWrite, |known| known.1);
            let is_available = access != Access::ReadWrite || self.is_macro("__opencl_c_read_write_images");
            return is_available.then(|| self.make(Kind::Image(self.arena.alloc_str(image), access)));
        }
        let found = self.typedef_named(name).map(|decl| decl.ty.get());
        if found.is_none() && self.header.is_none() {
            self.library_lacks_type = true;
            let kind = if name.starts_with("memory_") { "enum" } else { "typedef" };
            self.error(
                span,
                format!("{kind} type {name} not found; include the base header with -finclude-default-header"),
            );
        }
        found.or(Some(Type::error()))
    }
}
