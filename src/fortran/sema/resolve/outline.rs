//! What a specification part declares anywhere in it, for a name that is read ahead of its declaration.

use ast::StmtKind;

use super::*;

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// The names in type declarations, each with its type and whether it is given dimensions there.
    pub entities: FxHashMap<Name, (&'a ast::TypeSpec, bool)>,
    /// The derived type definitions.
    pub types: FxHashMap<Name, Loc>,
    pub interface_bodies: FxHashSet<Name>,
    pub generics: FxHashSet<Name>,
}

impl<'a> Resolver<'_, 'a> {
    pub(super) fn outline(&self) -> &Outline<'a> {
        self.part.outline.get_or_init(|| {
            let mut outline = Outline::default();
            for stmt in self.part.statements {
                match &stmt.kind {
                    StmtKind::Declaration(declaration) => {
                        let entry =
                            |entity: &ast::Entity| (entity.name.name, (&declaration.ty, entity.dimensions.is_some()));
                        outline.entities.extend(declaration.entities.iter().map(entry));
                    }
                    StmtKind::DerivedType(definition) => _ = outline.types.insert(definition.name.name, stmt.loc),
                    StmtKind::Generic(generic) => _ = outline.generics.insert(generic.spec.ident.name),
                    StmtKind::Interface(block) => {
                        outline.generics.extend(block.spec.as_ref().map(|spec| spec.ident.name));
                        let name = |stmt: &ast::Stmt| {
                            if let StmtKind::InterfaceBody(body) = &stmt.kind { body.name } else { None }
                        };
                        outline.interface_bodies.extend(block.body.iter().filter_map(name).map(|name| name.name));
                    }
                    _ => {}
                }
            }
            outline
        })
    }
}
