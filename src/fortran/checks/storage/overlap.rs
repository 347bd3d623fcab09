//! No storage is initialized twice (8.4, 8.6.7).

use super::*;

impl Storage {
    pub fn check_overlap(&self, cx: &Context) {
        let mut symbols: Vec<_> = self.initialized.keys().chain(&self.equivalenced).copied().collect();
        symbols.sort_by_key(|&symbol| (cx[symbol].loc, symbol));
        symbols.dedup();
        let mut groups: FxHashMap<SymbolId, Vec<(SymbolId, i64)>> = FxHashMap::default();
        for &symbol in &symbols {
            let (base, offset) = self.locate(symbol, 0);
            groups.entry(base).or_default().push((symbol, offset));
        }
        for group in symbols.iter().filter_map(|symbol| groups.get(symbol)).filter(|group| group.len() > 1) {
            self.check_group(cx, group);
        }
        if cx.has_errors() {
            return;
        }
        for &symbol in &symbols {
            for (_, later) in overlaps(self.initialized.get(&symbol).cloned().unwrap_or_default()) {
                report(cx, "DATA statement initializations", symbol, later);
            }
        }
    }

    fn check_group(&self, cx: &Context, group: &[(SymbolId, i64)]) {
        let size = |symbol: SymbolId| cx.storage_of(symbol).map_or(0, |layout| layout.size);
        let report_all = |what: &str, range: Range<i64>| {
            for &(symbol, start) in group
                .iter()
                .filter(|&&(symbol, start)| (start..start.saturating_add(size(symbol))).contains(&range.start))
            {
                report(cx, what, symbol, range.start - start..range.end - start);
            }
        };
        let explicit = group.iter().flat_map(|&(symbol, start)| {
            let whole = cx.object(symbol).and_then(|object| object.init.as_ref()).map(|_| 0..size(symbol));
            let own =
                merged(self.initialized.get(&symbol).cloned().unwrap_or_default().into_iter().chain(whole).collect());
            own.into_iter().map(move |range| start.saturating_add(range.start)..start.saturating_add(range.end))
        });
        for (range, _) in overlaps(explicit.collect()) {
            report_all("Explicit initializations of equivalenced objects", range);
        }
        // Default initializations may overlap where they agree.
        let mut image: FxHashMap<i64, u8> = FxHashMap::default();
        let mut defaults = group.iter().flat_map(|&(symbol, start)| {
            default_bytes(cx, symbol).into_iter().map(move |(offset, byte)| (start + offset, byte))
        });
        if let Some((at, _)) = defaults.find(|&(at, byte)| *image.entry(at).or_insert(byte) != byte) {
            report_all("Distinct default component initializations of equivalenced objects", at..at + 1);
        }
    }
}

fn report(cx: &Context, what: &str, symbol: SymbolId, range: Range<i64>) {
    error!(
        cx,
        cx[symbol].loc,
        "{what} affect '{}' more than once",
        offsets::describe(cx, symbol, range.start, range.end - range.start)
    )
    .unless(Liberty::InitializedTwice);
}

/// The bytes that the default initialization of an object's first element sets, with their offsets.
fn default_bytes(cx: &Context, symbol: SymbolId) -> Vec<(i64, u8)> {
    let Some(derived) = cx.type_of(symbol).and_then(Type::derived) else { return Vec::new() };
    let bytes = |&component: &SymbolId| {
        Some((cx.component_offset(component, derived)?..).zip(cx.bytes_of(cx.object(component)?.init.as_ref()?)?))
    };
    cx.own_components(derived.symbol).iter().filter_map(bytes).flatten().collect()
}

/// Each range that starts within an earlier one, after the part of it that they share.
fn overlaps(mut ranges: Vec<Range<i64>>) -> Vec<(Range<i64>, Range<i64>)> {
    ranges.sort_by_key(|range| range.start);
    let mut covered = i64::MIN;
    let overlap = |range: Range<i64>| {
        let shared = range.start..range.end.min(covered);
        covered = covered.max(range.end);
        (!shared.is_empty()).then_some((shared, range))
    };
    ranges.into_iter().filter_map(overlap).collect()
}

fn merged(mut ranges: Vec<Range<i64>>) -> Vec<Range<i64>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        kept.end = if touches { kept.end.max(next.end) } else { kept.end };
        touches
    });
    ranges
}
