//! The names that `-W` takes, and which are on by default.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Extensions that are reported by default.
const DEFAULT_EXTENSIONS: &str = "\
    bad-branch-target branch-into-construct empty-sequence-type exponent-matching-kind-param hollerith-polymorphic \
    ignore-irrelevant-attributes list-directed-size non-sequence-cray-pointee null-actual-for-allocatable \
    redundant-attribute saved-local-in-spec-expr subroutine-and-function-specifics transfer-boz";

/// Extensions that `-pedantic` and `-std=` report.
const OTHER_EXTENSIONS: &str = "\
    abbreviated-edit-descriptor actual-integer-converted-to-smaller-kind additional-formats additional-intrinsics \
    allocate-to-other-length alternative-ne anonymous-parents arithmetic-if assign assigned-goto \
    assumed-rank-passed-to-non-assumed-rank automatic-in-main-program backslash-escapes benign-name-clash \
    benign-redundancy big-int-literals binding-as-procedure boz-as-default-integer boz-extensions byte \
    carriagecontrol classic-c-comments coarray complex-constructor contiguous-ok-for-seq-association convert \
    cray-pointer cruft-after-ampersand cuda-managed cuda-unified cuda-warp-match-function data-stmt-extensions \
    dec-structures default-save dispose distinct-array-constructor-lengths distinct-common-sizes \
    distinguishable-specifics do-concurrent-offload double-complex empty-bind-c-derived-type empty-source-file \
    empty-statement equivalence-non-default-numeric equivalence-numeric-with-character equivalence-same-non-sequence \
    execution-part-namelist file-name fixed-form-continuation-with-column1-ampersand forward-ref-explicit-type-dummy \
    forward-ref-implicit-none forward-ref-implicit-none-data hollerith hollerith-or-character-as-boz \
    implicit-none-external implicit-none-type-always implicit-none-type-never implied-do-index-scope \
    inaccessible-deferred-override indistinguishable-specifics init-blank-common intrinsic-as-specific \
    io-list-leading-comma logical-abbreviations logical-integer-assignment long-names misc-source-extensions \
    misc-use-extensions missing-colons non-bind-c-interoperability non-character-format nopass-scalar-base \
    null-mold-allocatable-component-value odd-index-variable-restrictions old-debug-lines \
    old-label-do-end-statements old-style-parameter omit-function-dummies open-access-append \
    optional-free-form-space pause percent-loc percent-ref-and-val pointer-in-seq-type pointer-pass-object \
    polymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy ppc-vector print-cptr print-namelist \
    program-parentheses program-return punctuation-in-names quad-precision real-do-controls redundant-contiguous \
    relaxed-intent-in-checking relaxed-pure-dummy save-big-main-program-variables save-main-program \
    signed-complex-literal signed-mult-operand slash-initialization star-kind statement-function-extensions \
    triplet-in-array-constructor undefinable-asynchronous-or-volatile-actual unsigned \
    use-generic-intrinsic-when-specific-doesnt-match xor-operator";

/// Doubtful usage that is reported by default.
const DEFAULT_USAGE: &str = "\
    bad-value-in-dead-code bounds case-overflow cuda-usage data-length defined-operator-args empty-case \
    external-interface-mismatch final folding-avoids-runtime-crash folding-exception folding-failure folding-limit \
    folding-value-checks homonymous-result homonymous-specific host-associated-intent-out-in-spec-expr \
    ignore-tkr-usage ignored-directive ignored-intrinsic-function-type implicit-shared \
    incompatible-implicit-interfaces index-var-redefinition interoperability known-bad-implicit-interface \
    non-volatile-pointer-to-volatile null-actual-for-default-intent-allocatable open-acc-usage open-mp-usage \
    preprocessing previous-scalar-use proc-pointer-compatibility real-constant-widening \
    redeclared-inaccessible-component scanning short-array-actual undefined-function-result \
    unsigned-literal-truncation unused-forall-index use-association-into-same-name-subprogram useless-iomsg \
    vector-subscript-finalization void-mold zero-do-step";

/// Doubtful usage that `-pedantic` reports.
const OTHER_USAGE: &str = "\
    bind-c-char-length character-interoperability common-block-padding compatible-declarations-from-distinct-modules \
    constant-is-contiguous external-name-conflict f202-x-allocatable-breaking-change implicit-interface-actual \
    logical-vs-c-bool mismatching-dummy-procedure non-target-passed-to-target optional-must-be-present \
    pointer-component-transfer-arg pointer-to-possible-noncontiguous pointer-to-undefinable polymorphic-transfer-arg \
    portability proc-dummy-arg-shapes short-character-actual subscripted-empty-array transfer-size-presence \
    unused-variable used-undefined-variable volatile-or-asynchronous-temporary";

/// Languages that a flag has asked for, and that only their own `-W` reports.
const DIALECTS: &str = "\
    cuda open-acc open-mp";

/// Those that only `fastlit check` gives, all by default.
const BEYOND_FLANG: &str = "\
    gnu-extension library-arguments missing-include missing-module nonstandard nvfortran-extension unknown-library-name";

const GROUPS: [&str; 6] = [DEFAULT_EXTENSIONS, OTHER_EXTENSIONS, DEFAULT_USAGE, OTHER_USAGE, DIALECTS, BEYOND_FLANG];

/// Each name's group, and its bit in that group.
static PLACES: LazyLock<FxHashMap<&str, (usize, u128)>> = LazyLock::new(|| {
    let places = |(group, names): (usize, &'static str)| {
        names.split(' ').enumerate().map(move |(index, name)| (name, (group, 1 << index)))
    };
    GROUPS.into_iter().enumerate().flat_map(places).collect()
});

/// A set of warnings.
#[derive(Clone, Debug)]
pub struct Warnings([u128; GROUPS.len()]);

impl Default for Warnings {
    fn default() -> Warnings {
        Warnings([!0, 0, !0, 0, 0, !0])
    }
}

impl Warnings {
    pub const NONE: Warnings = Warnings([0; GROUPS.len()]);

    pub fn is_on(&self, name: &str) -> bool {
        let place = PLACES.get(name);
        debug_assert!(place.is_some(), "there is no -W{name}");
        place.is_some_and(|&(group, bit)| self.0[group] & bit != 0)
    }

    /// Whether all are off, as under `-w`. A warning that has no name is on unless this holds.
    pub fn are_all_off(&self) -> bool {
        self.0 == Warnings::NONE.0
    }

    /// Returns false if there is no such warning.
    pub fn set(&mut self, name: &str, on: bool) -> bool {
        let Some(&(group, bit)) = PLACES.get(name) else { return false };
        self.0[group] = if on { self.0[group] | bit } else { self.0[group] & !bit };
        true
    }

    pub fn report_all_extensions(&mut self) {
        self.0[..2].fill(!0);
    }

    pub fn report_all_usage(&mut self) {
        self.0[2..4].fill(!0);
    }
}
