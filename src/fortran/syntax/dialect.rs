//! The one table of what the dialects differ on. A rule asks about its entry, never about the dialect.

/// Whose verdict is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Exactly flang 22's.
    #[default]
    Flang,
    /// An error means that neither gfortran nor flang would build the code.
    Portable,
    /// Nor would nvfortran.
    Nvfortran,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    Reject,
    /// Accept, with the warning that `-Wname` controls.
    Warn(&'static str),
    Accept,
}

macro_rules! liberties {
    ($($name:ident $treatments:tt $text:literal,)*) => {
        /// An extension, or a quirk of flang's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Liberty { $(#[doc = $text] $name),* }

        impl Liberty {
            pub const ALL: &[Liberty] = &[$(Liberty::$name),*];

            pub fn treatment(self, dialect: Dialect) -> Treatment {
                use Treatment::*;
                (match self { $(Liberty::$name => $treatments),* })[dialect as usize]
            }

            /// As the manual lists it.
            pub fn description(self) -> &'static str {
                match self { $(Liberty::$name => $text),* }
            }
        }
    };
}

// The columns are those of `Dialect`.
liberties! {
    UnseenNames [Reject, Accept, Accept] "A name with the prefix of a bundled library, such as `cuda` or `mpi_`, that the bundled module lacks",
    CallsAcrossFiles [Reject, Accept, Accept] "Calls of external procedures are compared with their definitions in other files",
    Iargc [Reject, Accept, Accept] "`IARGC` under `IMPLICIT NONE`",
    Union [Reject, Accept, Accept] "`UNION` in a `STRUCTURE`",
    LaterTypeHidesHostType [Reject, Accept, Accept] "A pointer component whose type is defined later and hides a host's type",
    InitializedLengthComponent [Reject, Accept, Accept] "An initialized component whose bounds are length parameters",
    UndefinablePointerAsIntentIn [Reject, Accept, Accept] "A pointer that a pure procedure may not define, passed to an `INTENT(IN)` pointer",
    VolatileWithoutInterface [Reject, Accept, Accept] "A `VOLATILE` or `ASYNCHRONOUS` variable passed through an implicit interface",
    ConstantElementAsArray [Reject, Accept, Accept] "An element of a named constant passed to an array dummy argument",
    HostOptionalInSpecification [Reject, Accept, Accept] "A host's `OPTIONAL` dummy argument in a specification expression",
    CallForArrayComponent [Reject, Accept, Accept] "A scalar function reference as the value of an array component",
    InitializedTypePointerInCommon [Reject, Accept, Accept] "A pointer in COMMON whose type has default initialization or an allocatable component",
    UseOnlyInValues [Accept, Reject, Reject] "A warning that a variable is unused, though a condition, a bound or a directive uses it",
    SubscriptedAssumedRank [Accept, Reject, Reject] "One subscript on an assumed-rank array",
    BuiltinTypeNames [Accept, Reject, Reject] "Messages that call an intrinsic's result type `__builtin_…`",
    DeviceIntrinsicsOfTheGuide [Reject, Reject, Accept] "`syncwarp()`, `clusterIdx`, `clusterDim` and C's math functions without `USE cudadevice`; variables named as device intrinsics",
    DeviceElementAsArray [Reject, Reject, Accept] "An element of an assumed-shape device array passed to an array dummy argument",
    UnknownDeviceStride [Reject, Reject, Accept] "A device array whose first stride is not known, passed to a contiguous dummy argument",
    AllocatedDevicePointer [Reject, Reject, Accept] "`ALLOCATED` of a device pointer",
    DevicePointerAssociation [Reject, Reject, Accept] "`c_f_pointer` from a `c_devptr` to an allocatable device array",
    DeviceRecursion [Reject, Reject, Accept] "Recursion in device code",
    Dim3InKernelLoop [Reject, Reject, Accept] "`dim3` values as the grid and block of a `!$cuf kernel do` loop",
    BranchInKernelLoop [Reject, Reject, Accept] "`CYCLE`, `EXIT` and `GO TO` in a `!$cuf kernel do` loop",
    DeviceConstructs [Reject, Reject, Accept] "`WHERE`, `FORALL`, `ASSOCIATE`, `NULLIFY`, `SELECT TYPE`, `SELECT RANK`, computed `GO TO` and arithmetic `IF` in device code",
    LaunchFromDevice [Reject, Reject, Accept] "A kernel launch in device code",
    DeviceStatementFunction [Reject, Reject, Accept] "A statement function in device code",
    BlockArrayInKernelLoop [Reject, Reject, Accept] "Local arrays of a `BLOCK` in a `!$cuf kernel do` loop",
    PrintDeviceData [Reject, Reject, Accept] "Device data in `PRINT`, in host code",
    DeviceDataInIntrinsic [Reject, Reject, Accept] "Device data as an argument of an intrinsic, in host code",
    SeveralManagedOperands [Reject, Reject, Accept] "Several managed variables on the right of a host assignment",
    DeviceReductionWithoutModule [Reject, Reject, Accept] "`sum`, `maxval`, `minval`, `maxloc` and `minloc` of device arrays where `cudafor` is not used whole",
    SavedDeviceVariable [Reject, Reject, Accept] "A saved `DEVICE` variable in host code",
    AnyManagedArray [Reject, Reject, Accept] "A `MANAGED` array that is neither allocatable, automatic, of explicit shape nor a dummy argument",
    Texture [Reject, Reject, Accept] "`TEXTURE` pointers",
    StreamKeyword [Reject, Reject, Accept] "`stream=` in the chevrons of a `CALL`, and after the shared memory size in those of a loop",
    PgiSentinel [Reject, Reject, Accept] "`!pgi$` for `!dir$`",
    AccDeclareAmongStatements [Reject, Accept, Accept] "OpenACC `DECLARE` and `ROUTINE` among executable statements",
    OmpParallelLoop [Reject, Accept, Accept] "OpenMP `PARALLEL LOOP`",
    OmpDeclareTargetProcedure [Reject, Accept, Accept] "In `DECLARE TARGET`, a procedure that has only a type, or no declaration",
    OmpReductionNamedAsEntity [Reject, Accept, Accept] "A declared reduction with the name of another entity",
    OmpArrayCombiner [Reject, Accept, Accept] "A reduction's combiner or initializer that is right only for arrays",
    OmpLinearCommonMember [Reject, Accept, Accept] "A member of a common block in `LINEAR`",
    OmpLinearRef [Reject, Accept, Accept] "`LINEAR(REF)` on any dummy argument",
    OmpAlignedArray [Reject, Accept, Accept] "An array, a Cray pointer or a member of a common block in `ALIGNED`",
    OmpPartInAllocators [Reject, Accept, Accept] "A component in an `ALLOCATE` clause of `ALLOCATORS`",
    OmpMinusReduction [Reject, Accept, Accept] "The reduction operator `-`",
    OmpRenamedReductionOperator [Reject, Accept, Accept] "A reduction on an operator that `USE` has renamed or merged",
    OmpTaskReductionOnCompound [Reject, Accept, Accept] "The `TASK` modifier of a reduction on a compound `PARALLEL` construct",
    OmpClausesOfTheSpecification [Reject, Accept, Accept] "`ALLOCATE` on `DO`, `NONTEMPORAL` on `DO SIMD`, `IN_REDUCTION` on `TARGET`, and other clauses that flang lacks on a directive",
    OmpNonmonotonicStatic [Reject, Accept, Accept] "`NONMONOTONIC` with any kind of schedule",
    OmpMasterTaskloop [Reject, Accept, Accept] "`MASTER TASKLOOP` before version 5.2, with no word of deprecation",
    OmpAtomicReassociation [Reject, Accept, Accept] "`x = x + a + b` on reals in `ATOMIC`",
    OmpOlderLinearForm [Reject, Accept, Accept] "`linear(ref(list): step)`",
    OmpIndexUnderDefaultmap [Reject, Accept, Accept] "An unlisted loop index under `DEFAULTMAP(NONE)`",
    OmpImperfectCollapse [Reject, Accept, Accept] "Collapsed loops with code between them, or with bounds that use the outer indices",
    OmpNestedWorksharing [Reject, Accept, Accept] "Worksharing inside `SCOPE`, and `PARALLEL SECTIONS` or `PARALLEL WORKSHARE` inside worksharing",
    OmpBindOnTeamsLoop [Reject, Accept, Accept] "Any `BIND` on `TEAMS LOOP`",
    OmpAnyDevicePointer [Reject, Accept, Accept] "In `IS_DEVICE_PTR`, a variable that is no `C_PTR`",
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rewrites the page when `UPDATE_DOCS` is set.
    #[test]
    fn the_manual_lists_the_table() {
        let row = |liberty: &Liberty| {
            let cells = [Dialect::Flang, Dialect::Portable, Dialect::Nvfortran].map(|it| match liberty.treatment(it) {
                Treatment::Reject => "no".to_owned(),
                Treatment::Warn(flag) => format!("`-W{flag}`"),
                Treatment::Accept => "yes".to_owned(),
            });
            format!("| {} | {} |\n", liberty.description(), cells.join(" | "))
        };
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/dialects.md");
        let page = std::fs::read_to_string(path).unwrap();
        let (head, _) = page.split_once("--- |\n").unwrap();
        let expected = format!("{head}--- |\n{}", Liberty::ALL.iter().map(row).collect::<String>());
        if std::env::var_os("UPDATE_DOCS").is_some() {
            return std::fs::write(path, expected).unwrap();
        }
        assert!(page == expected, "run `UPDATE_DOCS=1 cargo test -p fastlit-fortran-syntax dialect`");
    }
}
