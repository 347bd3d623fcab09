//! What a kernel may take and return (OpenCL C 3.0, 6.11 a, k and p).

use fastlit_source::Span;

use crate::checker::Checker;
use crate::scope::Decl;
use crate::types::{Field, Kind, Scalar, Space, Tag, Type};

/// How a type fares as a kernel's parameter, or as a field of one.
#[derive(Clone, Copy)]
enum Verdict<'a> {
    Valid,
    Pointer,
    PointerToPointer,
    /// A pointer to memory that the host cannot provide.
    WrongSpace,
    /// Its size or meaning may differ on the host.
    Invalid,
    Record(&'a Tag<'a>),
}

/// The typedefs through which `ty` is written, outermost first.
fn typedefs(ty: Type<'_>) -> impl Iterator<Item = (Type<'_>, &str, Option<Span>)> {
    let steps = std::iter::successors(Some(ty), |ty| {
        if let Kind::Typedef(typedef) = ty.node { Some(typedef.written) } else { None }
    });
    steps.filter_map(
        |ty| if let Kind::Typedef(typedef) = ty.node { Some((ty, typedef.name, typedef.span)) } else { None },
    )
}

impl<'a> Checker<'a> {
    pub fn check_kernel(&mut self, kernel: &Decl<'a>) {
        let (span, said) = (kernel.span.unwrap_or(self.span()), self.report.diagnostics.len());
        if kernel.storage == "static" && self.target.version >= 120 {
            self.error(span, "kernel functions cannot be declared static");
        }
        if kernel
            .ty
            .get()
            .signature()
            .is_some_and(|signature| !signature.result.is_void() && !signature.result.is_error())
        {
            self.error(span, "kernel must have void return type");
        }
        for parameter in kernel.parameters {
            self.check_kernel_parameter(parameter.ty.get(), parameter.span.unwrap_or(span));
        }
        kernel.is_invalid.set(kernel.is_invalid.get() || self.report.diagnostics.len() > said);
    }

    fn judge(&self, ty: Type<'a>) -> Verdict<'a> {
        if typedefs(ty).any(|(_, name, _)| matches!(name, "size_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t")) {
            return Verdict::Invalid;
        }
        match ty.kind() {
            Kind::Pointer(pointee) if matches!(pointee.space(), Space::None | Space::Private | Space::Generic) => {
                Verdict::WrongSpace
            }
            Kind::Pointer(pointee) if pointee.is_pointer() => match self.judge(pointee) {
                Verdict::WrongSpace => Verdict::WrongSpace,
                _ if self.target.version > 120 => Verdict::Valid,
                _ => Verdict::PointerToPointer,
            },
            Kind::Pointer(_) | Kind::Image(..) => Verdict::Pointer,
            Kind::Scalar(Scalar::Bool) | Kind::Opaque("event_t" | "reserve_id_t") => Verdict::Invalid,
            Kind::Scalar(Scalar::Half) if !self.target.allows("cl_khr_fp16") => Verdict::Invalid,
            Kind::Array(element, _) => self.judge(element),
            _ => ty.record().map_or(Verdict::Valid, Verdict::Record),
        }
    }

    /// An array has decayed by now, so it is judged as a pointer and its elements are not searched.
    fn check_kernel_parameter(&mut self, ty: Type<'a>, span: Span) {
        match self.judge(ty) {
            Verdict::Valid | Verdict::Pointer => {}
            Verdict::PointerToPointer => {
                self.error(span, "kernel parameter cannot be declared as a pointer to a pointer")
            }
            Verdict::WrongSpace => {
                self.error(span, "pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space");
            }
            // That is reported for every function.
            Verdict::Invalid if ty.is(Scalar::Half) => {}
            Verdict::Invalid => {
                self.error(span, format!("{ty} cannot be used as the type of a kernel parameter"));
                typedefs(ty).for_each(|(step, _, declared)| self.note(declared, format!("{step} declared here")));
            }
            Verdict::Record(tag) => {
                let mut path = Vec::new();
                let Some((field, verdict)) = self.find_bad_field(tag, &mut path) else { return };
                match verdict {
                    Verdict::Invalid => {
                        self.error(span, format!("{ty} cannot be used as the type of a kernel parameter"))
                    }
                    _ => self.error(span, format!("{} kernel parameters may not contain pointers", tag.keyword)),
                }
                self.note(
                    tag.span.get(),
                    format!("within field of type '{}' declared here", tag.name.unwrap_or_default()),
                );
                path.iter().for_each(|outer| {
                    self.note(outer.span, format!("within field of type {} declared here", outer.ty))
                });
                let what = if field.ty.is_pointer() { "pointer type" } else { "type" };
                self.note(field.span, format!("field of illegal {what} {} declared here", field.ty));
            }
        }
    }

    /// The first field, at any depth, that a kernel may not be passed. `path` gets the fields that lead to it.
    fn find_bad_field(&mut self, tag: &'a Tag<'a>, path: &mut Vec<Field<'a>>) -> Option<(Field<'a>, Verdict<'a>)> {
        let (fields, known) = (tag.body.get()?.fields, self.passable_fields.get(&std::ptr::from_ref(tag)).copied());
        for (index, &field) in fields.iter().enumerate().skip(known.unwrap_or(0)) {
            match self.judge(field.ty) {
                Verdict::Valid => {}
                // Shared virtual memory made pointers meaningful in 2.0.
                Verdict::Pointer | Verdict::PointerToPointer if self.target.version > 120 && field.ty.is_pointer() => {}
                Verdict::Record(inner) => {
                    path.push(field);
                    if let found @ Some(_) = self.find_bad_field(inner, path) {
                        return found;
                    }
                    path.pop();
                }
                verdict => return Some((field, verdict)),
            }
            self.passable_fields.insert(tag, index + 1);
        }
        None
    }
}
