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
    Fortran2023 [Reject, Accept, Accept] "Fortran 2023's conditional expressions, enumeration types, `TYPEOF`, `CLASSOF`, `RANK`, `SIMPLE`, `LEADING_ZERO=`, the `AT` and `LZ` edit descriptors, `@` subscripts, arrays of bounds, and private objects in a public namelist group",
    OtherIntrinsics [Reject, Accept, Accept] "The intrinsics of gfortran and nvfortran that flang lacks, such as `COMPLEX` and `DGAMMA`, and `SPLIT` and `TOKENIZE`",
    QuadPrecision [Reject, Accept, Accept] "`REAL128` and `SELECTED_REAL_KIND` with gfortran's kinds: 4, 8, 10 and 16",
    AssumedShapeLowerBound [Reject, Accept, Accept] "`LBOUND` of a dummy argument such as `a(:)` is a constant",
    GnuAtomicKinds [Reject, Accept, Accept] "`ATOMIC_INT_KIND` and `ATOMIC_LOGICAL_KIND` are 4, and the atomic subroutines take kinds 4 and 8",
    GnuIntrinsicKinds [Reject, Accept, Accept] "`REAL(4)` in `ETIME`, `SECOND` and `SECNDS` whatever the default kind, kind 8 where gfortran's `omp_lib` takes it, and a status of any kind in `EXIT`, `PUTENV`, `RENAME` and `UNLINK`",
    PreprocessedContinuation [Reject, Accept, Accept] "An `#include` or a C comment among the lines of one statement",
    WholePreprocessor [Reject, Accept, Accept] "`#pragma`, `#elifdef`, `#elifndef` and `#__VA_ARGS__`",
    NoArgCheck [Reject, Accept, Accept] "`!GCC$ ATTRIBUTES NO_ARG_CHECK` and its `!DEC$` form, as `IGNORE_TKR`",
    LibraryNamesYield [Reject, Accept, Accept] "A declaration with a name that a bundled library also has",
    MpiWithoutInterface [Reject, Accept, Accept] "Calls of one MPI routine with buffers of several types, with no warning",
    NoAdvice [Reject, Accept, Accept] "No warning of deprecated or misplaced directives, or of pinned and device data that nvfortran takes",
    ImpureFinalInPure [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "An object with an impure final procedure in a pure procedure",
    SubscriptOutOfBounds [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "A constant subscript outside its bounds",
    RealSubscript [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "A real subscript",
    LogicalBits [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "`AND`, `OR` and `XOR` of logical values",
    LooseFormat [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "A format that lacks a comma between two items, or has more after an unlimited list",
    ForeignModuleFile [Reject, Accept, Accept] "Another compiler's module file on the search path. It is passed over",
    UseOfAncestor [Reject, Accept, Accept] "A submodule that uses its own module",
    MacrosInIncludeLines [Reject, Accept, Accept] "Macros in a file that an `INCLUDE` line names",
    Union [Reject, Accept, Accept] "`UNION` in a `STRUCTURE`",
    LaterTypeHidesHostType [Reject, Accept, Accept] "A pointer component whose type is defined later and hides a host's type",
    DataDeclaresInBlock [Reject, Accept, Accept] "A `DATA` statement in a `BLOCK` for a variable that the construct does not declare",
InitializedLengthComponent [Reject, Accept, Accept] "An initialized component whose bounds are length parameters",
    UndefinablePointerAsIntentIn [Reject, Accept, Accept] "A pointer that a pure procedure may not define, passed to an `INTENT(IN)` pointer",
    VolatileWithoutInterface [Reject, Accept, Accept] "A `VOLATILE` or `ASYNCHRONOUS` variable passed through an implicit interface",
    ConstantElementAsArray [Reject, Accept, Accept] "An element of a named constant passed to an array dummy argument",
    HostOptionalInSpecification [Reject, Accept, Accept] "A host's `OPTIONAL` dummy argument in a specification expression",
    CallForArrayComponent [Reject, Accept, Accept] "A scalar function reference as the value of an array component",
    InitializedTypePointerInCommon [Reject, Accept, Accept] "A pointer in COMMON whose type has default initialization or an allocatable component",
    InitializedTwice [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "A variable that `DATA` initializes twice, or a common block that several program units do",
    NeedlessModulePrefix [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "The prefix `MODULE` on a module's procedure that has no interface body",
    DecSyntax [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "`STATIC`, `AUTOMATIC`, `TYPE` for `PRINT`, and `READONLY`, `SHARED`, `NOSHARED` and `SHARE=` in I/O statements",
    HollerithAsNumber [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "A Hollerith constant that is assigned to a number, or compared with one",
    IoFaultAtRunTime [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "An `OPEN` that lacks the `FILE=` or `RECL=` that it needs, and `CARRIAGECONTROL='FORTRAN'`",
    HostNameBeforeLocal [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "A host's name in a declaration, before a local declaration of that name",
    GnuArguments [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "An assumed-shape array of another character length, and `CLASS(*)` through an implicit interface",
    DeferredLengthFromC [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "`C_F_POINTER` to a character pointer of deferred length",
    AnyDescriptorSize [Reject, Accept, Accept] "An array of any size that is assigned the `TRANSFER` of a type with a pointer or allocatable component",
    UseOnlyInValues [Accept, Reject, Reject] "A warning that a variable is unused, though a condition, a bound or a directive uses it",
    FollowOnErrors [Accept, Reject, Reject] "Errors that only follow from an earlier one, such as on each use of a name whose declaration failed",
    SilentUnderflow [Accept, Reject, Reject] "No warning for a real literal that is too small to differ from zero",
    UnprovenMismatch [Accept, Reject, Reject] "An error where an extent or a length is constant in one interface and not in the other",
    UnprovenSubstring [Accept, Reject, Reject] "An error for a bound outside the string, in a substring that may be empty",
    InitializersByInstance [Accept, Reject, Reject] "A fault in a parameterized type's initializer, given for each instance and not for the definition",
    PureResultTarget [Accept, Reject, Reject] "An error for a pure function that returns a pointer to a type with a polymorphic component",
    InterfaceAfterProcedure [Accept, Reject, Reject] "An interface body for a name that a `PROCEDURE` statement has declared",
    BlockDataLocals [Reject, Accept, Accept] "A variable of a `BLOCK DATA`, outside `COMMON`, that has default initialization or shares storage",
    TextInAnyData [Reject, Accept, Accept] "A Hollerith or character value for a logical or complex object in `DATA`",
    EveryExpectation [Accept, Reject, Reject] "A syntax error given as several messages, one for each thing that could have come next",
    SubscriptedAssumedRank [Accept, Reject, Reject] "One subscript on an assumed-rank array",
    EntryAsOwnResult [Accept, Warn("nonstandard"), Warn("nonstandard")] "An `ENTRY` whose `RESULT` has its own name",
    LeadingAmpersand [Accept, Warn("nonstandard"), Warn("nonstandard")] "A line that starts with `&` after one that does not end with it",
    OmpSubscriptedCombiner [Accept, Warn("nonstandard"), Warn("nonstandard")] "A subscript on `omp_in` or its kin",
    BuiltinTypeNames [Accept, Reject, Reject] "Messages that call an intrinsic's result type `__builtin_…`",
    LibraryArguments [Reject, Reject, Warn("library-arguments")] "Arguments that do not match the checker's interface for a routine of NVIDIA's libraries",
    LogicalAsInteger [Reject, Reject, Warn("nvfortran-extension")] "Logical and numeric values for each other, in conditions, operations and intrinsics",
    RealAsInteger [Reject, Reject, Warn("nvfortran-extension")] "A real value as a bound, or wherever else an integer is needed",
    MixedKinds [Reject, Reject, Warn("nvfortran-extension")] "Numbers of several types or kinds in an array constructor, and several kinds or lengths in an intrinsic such as `MERGE`",
    CallWithoutParentheses [Reject, Reject, Warn("nvfortran-extension")] "A function reference with no parentheses",
    LocWithoutTarget [Reject, Warn("nvfortran-extension"), Warn("nvfortran-extension")] "`C_LOC` of a variable that is no target",
    SizeOfType [Reject, Reject, Accept] "`SIZEOF` of a type's name",
    PointerToNonTarget [Reject, Reject, Warn("nvfortran-extension")] "A pointer assignment to a variable that is no target",
    ImplicitKernel [Reject, Reject, Accept] "A launch of a kernel that has no explicit interface",
    BranchIntoAnyConstruct [Reject, Reject, Warn("branch-into-construct")] "A branch into any construct",
    LaxArguments [Reject, Reject, Warn("nvfortran-extension")] "An actual argument that is too short or that the procedure may not define, an element of a pointer array for an array, host data for a `MANAGED` dummy argument, and a call that needs an explicit interface",
    LaxPurity [Reject, Reject, Warn("nvfortran-extension")] "A pure procedure that assigns to a module's device data",
    LaxDeclarations [Reject, Reject, Warn("nvfortran-extension")] "A type given twice or too late, an initialization without `::`, no type for a name in `ATTRIBUTES`, any expression as a bound, a deferred shape without `ALLOCATABLE`, and a dummy argument named as something that is used",
    LaxInterfaces [Reject, Reject, Warn("nvfortran-extension")] "An override or a separate module procedure whose dummy arguments differ, a name on the `END` of a plain interface, and a separate module procedure with no `MODULE`",
    AnyModuleProcedure [Reject, Reject, Accept] "An external or generic procedure in `MODULE PROCEDURE`",
    RenameHides [Reject, Reject, Accept] "A variable that one `USE` lists or renames, and another of its name from a whole module: the first holds",
    AnyFormat [Reject, Reject, Warn("nvfortran-extension")] "Any other fault in a format",
    VendorSpecifiers [Reject, Reject, Warn("nvfortran-extension")] "The other I/O specifiers of DEC and Intel, such as `RECORDTYPE=`, `BUFFERED=` and `DIRECTORY=`",
    TransferToIntentIn [Reject, Reject, Warn("nvfortran-extension")] "A transfer from the device into an `INTENT(IN)` dummy argument",
    AlignedAllocation [Reject, Reject, Accept] "`ALIGN=` in `ALLOCATE`",
    UnseenKindName [Reject, Reject, Warn("nvfortran-extension")] "A literal's kind that is named in another module, and that `USE` does not bring",
    LateDeclaration [Reject, Reject, Warn("nvfortran-extension")] "A declaration after executable statements, outside any construct",
    GenericBySequence [Reject, Reject, Warn("nvfortran-extension")] "A generic reference that matches only if an explicit-shape or assumed-size dummy argument takes any rank",
    AllocatableOfIntentIn [Reject, Reject, Warn("nvfortran-extension")] "An assignment to an allocatable component of an `INTENT(IN)` dummy argument",
    RemappedSection [Reject, Reject, Warn("nvfortran-extension")] "Bounds remapping of a section that is not simply contiguous",
    LaxInteroperability [Reject, Reject, Warn("nvfortran-extension")] "A breach of the rules for `BIND(C)`",
    ShapeInDeallocate [Reject, Reject, Warn("nvfortran-extension")] "Bounds in `DEALLOCATE`",
    AnyIgnoreTkr [Reject, Reject, Accept] "`IGNORE_TKR` on any dummy argument, and any actual argument for it",
    CudaSyntax [Reject, Reject, Accept] "`ATTRIBUTES(VALUE)`, `LAUNCH_BOUNDS` with one operand, `!$cuf kernel do()`, and `STREAM=` in a reduction",
    PureKernel [Reject, Reject, Accept] "A pure, elemental or recursive kernel, and device intrinsics in pure procedures",
    LooseKernelLoop [Reject, Reject, Accept] "Statements before and between the loops of a `!$cuf kernel do`",
    HostCallInDeviceCode [Reject, Reject, Accept] "A call of a host procedure from a `HOST,DEVICE` one, or from device code under OpenACC",
    ImplicitDeviceData [Reject, Reject, Accept] "As device data: data in `DATA`, `HOST_DATA`, `DECLARE`, `TARGET` or `TARGET DATA`, an expression for a `MANAGED` dummy argument, and host arrays in device code under OpenACC or `-gpu=managed`",
    CallerPicksSpecific [Reject, Reject, Accept] "A generic reference takes the specific procedure that can run where it stands, and in device code any data matches a device dummy argument",
    PartOfDeviceData [Reject, Reject, Accept] "A component of a device variable is device data, and a designator is one reference however many of its parts are",
    DeviceTypesAnywhere [Reject, Reject, Accept] "`c_devptr`, `c_devloc` and `dim3` without `USE cudafor`, and a `c_devptr` from `acc_malloc` or `acc_deviceptr`",
    DeviceIntrinsicsOfTheGuide [Reject, Reject, Accept] "`syncwarp()`, `clusterIdx`, `clusterDim`, `C_ASSOCIATED` and C's math functions in device code without `USE cudadevice`; variables named as device intrinsics",
    DeviceElementAsArray [Reject, Reject, Accept] "An element of an assumed-shape device array passed to an array dummy argument",
    UnknownDeviceStride [Reject, Reject, Accept] "A device array whose first stride is not known, passed to a contiguous dummy argument",
    AllocatedPointer [Reject, Reject, Accept] "`ALLOCATED` of a pointer",
    DevicePointerAssociation [Reject, Reject, Accept] "`c_f_pointer` from a `c_devptr` to an allocatable device array",
    DeviceRecursion [Reject, Reject, Accept] "Recursion in device code",
    Dim3InKernelLoop [Reject, Reject, Accept] "`dim3` values as the grid and block of a `!$cuf kernel do` loop",
    BranchInKernelLoop [Reject, Reject, Accept] "`CYCLE`, `EXIT` and `GO TO` in a `!$cuf kernel do` loop",
    DeviceConstructs [Reject, Reject, Accept] "`WHERE`, `FORALL`, `ASSOCIATE`, `SELECT TYPE`, `SELECT RANK`, `FLUSH`, computed and assigned `GO TO`, and arithmetic `IF` in device code",
    LaunchFromDevice [Reject, Reject, Accept] "A kernel launch in device code",
    DeviceStatementFunction [Reject, Reject, Accept] "A statement function in device code",
    BlockArrayInKernelLoop [Reject, Reject, Accept] "Local arrays of a `BLOCK` in a `!$cuf kernel do` loop",
    PrintDeviceData [Reject, Reject, Accept] "Device data in `PRINT`, in host code",
    DeviceDataInIntrinsic [Reject, Reject, Accept] "Device data as an argument of an intrinsic, in host code",
    SeveralManagedOperands [Reject, Reject, Accept] "Several managed variables on the right of a host assignment",
    SavedDeviceVariable [Reject, Reject, Accept] "A saved `DEVICE` variable in host code",
    AnyManagedArray [Reject, Reject, Accept] "A `MANAGED` array that is neither allocatable, automatic, of explicit shape nor a dummy argument",
    Texture [Reject, Reject, Accept] "`TEXTURE` pointers",
    StreamKeyword [Reject, Reject, Accept] "`stream=` in the chevrons of a `CALL`, and after the shared memory size in those of a loop",
    MacroEndsWithLine [Reject, Reject, Accept] "A macro at the end of a continued line, with no blank between it and a name on the next",
    PgiSentinel [Reject, Reject, Accept] "`!pgi$` for `!dir$`",
    DirectiveRestrictions [Reject, Reject, Warn("nvfortran-extension")] "A breach of OpenACC's or OpenMP's restrictions, of which nvfortran enforces few",
    AccLaxSyntax [Reject, Reject, Warn("nvfortran-extension")] "OpenACC's `END LOOP` or `END PARALLEL DO` for a combined construct, and `REDUCTION` with no operator",
    AccCollapseConcurrent [Reject, Accept, Accept] "OpenACC's `COLLAPSE` and `TILE` on `DO CONCURRENT`",
    AccShallowCollapse [Accept, Reject, Reject] "OpenACC's `COLLAPSE` over too few loops",
    AccRoutineInFinerLoop [Accept, Warn("nonstandard"), Warn("nonstandard")] "A call of a `GANG`, `WORKER` or `VECTOR` routine in a loop of that level or a finer one",
    AccUnlistedScalar [Reject, Reject, Accept] "An unlisted scalar under OpenACC's `DEFAULT(NONE)`",
    AccListedInPart [Reject, Accept, Accept] "Under OpenACC's `DEFAULT(NONE)`, a variable that is listed only in part or in `NO_CREATE`, `ATTACH` or the unit's `DECLARE`, and a loop's index outside its loop",
    AccUnlistedConstant [Reject, Accept, Accept] "An unlisted named constant under OpenACC's `DEFAULT(NONE)`",
    AccDeclareAmongStatements [Reject, Accept, Accept] "OpenACC `DECLARE` and `ROUTINE` among executable statements",
    UnenforcedRestrictions [Reject, Warn("gnu-extension"), Warn("gnu-extension")] "Restrictions on directives that gfortran does not enforce: `SAFELEN` with `ORDER`, a count that is not positive, a variable in `SAFELEN` or `SIMDLEN`, a repeated modifier of `SCHEDULE`, `REDUCTION` with `BIND(TEAMS)`, a mapped private variable of `TARGET SIMD`, `ENTER DATA` or `EXIT DATA` with no data, an array in `LINEAR`, another object in `DESTROY`, an unlisted bound of the associated loop under `DEFAULT(NONE)`, a `CACHE` section without bounds, `READONLY` on `ENTER DATA`, and more of their kind",
    OmpNewSyntax [Reject, Accept, Accept] "The directives and clauses up to OpenMP 6.0 that flang lacks. They are passed over",
    OmpReductionFromModule [Reject, Accept, Accept] "A module's declared reduction on an operator, through `USE`",
    OmpPrivateReduction [Reject, Accept, Accept] "A worksharing construct's reduction on a private variable, from version 6.0",
    OmpLateRequires [Reject, Accept, Accept] "`REQUIRES` after a device construct, for `DYNAMIC_ALLOCATORS` or to repeat a clause",
    OmpLoneDeviceType [Reject, Accept, Accept] "`DECLARE TARGET` with only `DEVICE_TYPE` or `INDIRECT`, or with `INDIRECT` and `TO`",
    OmpLongStride [Reject, Accept, Accept] "A section in `DEPEND` whose stride leaves it one element",
    OmpParallelLoop [Reject, Accept, Accept] "OpenMP `PARALLEL LOOP`",
    OmpDeclareTargetProcedure [Reject, Accept, Accept] "In `DECLARE TARGET`, an external procedure with no interface body",
    OmpReductionNamedAsEntity [Reject, Accept, Accept] "A declared reduction with the name of another entity",
    OmpArrayCombiner [Reject, Accept, Accept] "A reduction's combiner or initializer that is right only for arrays",
    OmpLinearCommonMember [Reject, Accept, Accept] "A member of a common block in `LINEAR`",
    OmpLinearRef [Reject, Accept, Accept] "`LINEAR(REF)` on any dummy argument",
    OmpAlignedArray [Reject, Accept, Accept] "An array, a Cray pointer or a member of a common block in `ALIGNED`",
    OmpPartInAllocators [Reject, Accept, Accept] "A component in an `ALLOCATE` clause of `ALLOCATORS`",
    OmpMinusReduction [Reject, Accept, Accept] "The reduction operator `-`, in OpenACC too",
    OmpRenamedReductionOperator [Reject, Accept, Accept] "A reduction on an operator that `USE` has renamed or merged",
    OmpTaskReductionOnCompound [Reject, Accept, Accept] "The `TASK` modifier of a reduction on a compound `PARALLEL` construct",
    OmpClausesOfTheSpecification [Reject, Accept, Accept] "`ALLOCATE` on `DO`, `NONTEMPORAL` on `DO SIMD`, `IN_REDUCTION` on `TARGET`, `LINEAR` with `VAL` on a loop, and other clauses that flang lacks on a directive",
    OmpNonmonotonicStatic [Reject, Accept, Accept] "`NONMONOTONIC` with any kind of schedule",
    OmpMasterTaskloop [Reject, Accept, Accept] "`MASTER TASKLOOP` before version 5.2, with no word of deprecation",
    OmpAtomicReassociation [Reject, Accept, Accept] "`x = x + a + b` on reals, `x = x + a - b` and `x = x * (-1)` in `ATOMIC`",
    OmpOlderLinearForm [Reject, Accept, Accept] "`linear(ref(list): step)`",
    OmpIndexUnderDefaultmap [Reject, Accept, Accept] "An unlisted loop index under `DEFAULTMAP(NONE)`",
    OmpImperfectCollapse [Reject, Accept, Accept] "Collapsed or tiled loops with code or transformations between them, or with bounds that use the outer indices",
    OmpNestedWorksharing [Reject, Accept, Accept] "Worksharing inside `SCOPE`, and `PARALLEL SECTIONS` or `PARALLEL WORKSHARE` inside worksharing",
    OmpBindOnTeamsLoop [Reject, Accept, Accept] "Any `BIND` on `TEAMS LOOP`",
    OmpUsesOfTheSpecification [Reject, Accept, Accept] "`CYCLE` in the loop of `TASKLOOP`, `DISTRIBUTE`, `LOOP` or a transformation, a threadprivate index of a sequential loop, and an assumed-shape array in an orphaned `COPYPRIVATE`",
    OmpOverlookedRestrictions [Accept, Warn("nonstandard"), Warn("nonstandard")] "Breaches that flang does not look for: any condition or capture in `ATOMIC COMPARE CAPTURE`, a branch out of `ASSUME`, a second `DETACH`, and some repeats on `INTEROP` and in `USE_DEVICE_PTR`",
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
