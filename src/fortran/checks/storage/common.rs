//! The storage sequences of COMMON blocks (8.10.2), in one scope and across a file.

use super::*;

/// What the earlier appearances of one block had.
#[derive(Default)]
struct Seen {
    size: Option<(i64, Loc)>,
    initialized: Option<Loc>,
}

impl Storage {
    pub(super) fn place_commons(&self, cx: &Context) {
        let mut groups: FxHashMap<SymbolId, Vec<(SymbolId, i64)>> = FxHashMap::default();
        for &symbol in &self.equivalenced {
            let (base, offset) = self.locate(symbol, 0);
            groups.entry(base).or_default().push((symbol, offset));
        }
        let mut seen: FxHashMap<&str, Seen> = FxHashMap::default();
        for &common in cx.scopes().flat_map(|scope| &cx[scope].commons) {
            let (name, loc) = (cx[common].name, cx[common].loc);
            let (size, objects) = self.place(cx, common, &groups);
            let earlier = seen.entry(cx[common].bind_name.as_deref().unwrap_or(&cx[common].name)).or_default();
            if let Some(&object) = objects.iter().find(|&&object| cx.is_initialized(object)) {
                match earlier.initialized {
                    Some(previous) => {
                        error!(cx, cx[object].loc, "Multiple initialization of COMMON block /{name}/")
                            .unless(Liberty::InitializedTwice)
                            .note(previous, format!("Previous initialization of COMMON block /{name}/"));
                    }
                    None => earlier.initialized = Some(cx[object].loc),
                }
            }
            if let Some((other, previous)) =
                earlier.size.filter(|&(other, _)| other != size && !name.is_empty() && !objects.is_empty())
            {
                portability!(
                    cx,
                    "distinct-common-sizes",
                    loc,
                    "A named COMMON block should have the same size everywhere it appears ({size} bytes here)"
                )
                .note(previous, format!("Previously defined with a size of {other} bytes"));
            }
            if earlier.size.is_none_or(|(other, _)| other < size) {
                earlier.size = Some((size, loc));
            }
        }
    }

    /// A block's size, and its members with the objects that are equivalenced to them.
    fn place(
        &self,
        cx: &Context,
        common: SymbolId,
        groups: &FxHashMap<SymbolId, Vec<(SymbolId, i64)>>,
    ) -> (i64, Vec<SymbolId>) {
        let Class::Common(members) = &cx[common].class else { return (0, Vec::new()) };
        let (block, mut objects) = (cx[common].name, members.clone());
        let (mut end, mut size) = (0i64, 0i64);
        let mut placed: FxHashMap<SymbolId, i64> = FxHashMap::default();
        for (member, layout) in members.iter().filter_map(|&member| Some((member, cx.storage_of(member)?))) {
            let (name, loc) = (cx[member].name, if block.is_empty() { cx[member].loc } else { cx[common].loc });
            let offset = layout.align(end);
            check_padding(cx, [block, name], offset - end, loc);
            end = offset.saturating_add(layout.size);
            let (base, within) = self.locate(member, 0);
            let Some(group) = groups.get(&base) else { continue };
            if !check_anchor(cx, common, member, base, offset - within, &placed, loc) {
                continue;
            }
            placed.insert(base, offset - within);
            for &(object, start) in group {
                let own = cx.storage_of(object).map_or(0, |layout| layout.size);
                size = size.max((offset - within).saturating_add(start).saturating_add(own));
                cx.note_in_common(object, common);
                objects.push(object);
            }
        }
        (size.max(end), objects)
    }
}

/// 8.10.2.5: EQUIVALENCE joins no two blocks, and extends none at its start. `base` holds what is equivalenced with
/// `member`, and would start `start` bytes into the block. Tells whether it is to be placed there.
fn check_anchor(
    cx: &Context,
    common: SymbolId,
    member: SymbolId,
    base: SymbolId,
    start: i64,
    placed: &FxHashMap<SymbolId, i64>,
    loc: Loc,
) -> bool {
    let (block, name, other) = (cx[common].name, cx[member].name, cx[base].name);
    match cx.common_of(base).filter(|_| base != member) {
        Some(own) if own != common => {
            let own = cx[own].name;
            error!(
                cx,
                loc,
                "'{name}' in COMMON block /{block}/ must not be storage associated with '{other}' in COMMON block /{own}/ by EQUIVALENCE"
            );
        }
        Some(_) if placed.get(&base) != Some(&start) => {
            error!(
                cx,
                loc, "'{name}' is storage associated with '{other}' by EQUIVALENCE elsewhere in COMMON block /{block}/"
            );
        }
        Some(_) => {}
        None if start < 0 => {
            error!(cx, loc, "'{name}' cannot backward-extend COMMON block /{block}/ via EQUIVALENCE with '{other}'");
        }
        None => return true,
    }
    false
}

fn check_padding(cx: &Context, [block, name]: [Name; 2], bytes: i64, loc: Loc) {
    if bytes > 0 {
        portability!(
            cx,
            "common-block-padding",
            loc,
            "COMMON block /{block}/ requires {bytes} bytes of padding before '{name}' for alignment"
        );
    }
}
