//! The predefined macros, and the types and constants of the standard library (OpenCL C 3.0, chapter 6).

use std::fmt::Write;

use fastlit_preprocess::Preprocessor;
use fastlit_source::FileId;

use crate::target::Target;

/// `NAME=BODY` items, in which `~` stands for a space.
const ALWAYS: &str = "CL_VERSION_1_0=100 CL_VERSION_1_1=110 CL_VERSION_1_2=120 CL_VERSION_2_0=200 CL_VERSION_3_0=300 \
    __ENDIAN_LITTLE__=1 __LITTLE_ENDIAN__=1 __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __BYTE_ORDER__=1234 \
    __STDC__=1 __STDC_VERSION__=199901L __STDC_HOSTED__=1 __clang__=1 __clang_major__=22 __clang_minor__=1 __llvm__=1 \
    __opencl_c_int64=1 __CHAR_BIT__=8 __SCHAR_MAX__=127 __SHRT_MAX__=32767 __INT_MAX__=2147483647 \
    __LONG_MAX__=9223372036854775807L __SIZEOF_SHORT__=2 __SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8 __VERSION__=\"Clang\" \
    __clang_patchlevel__=0 __OPTIMIZE__=1 __SIZEOF_INT__=4 __SIZEOF_LONG__=8 __FLT_MAX__=3.40282347e+38F \
    __FLT_MIN__=1.17549435e-38F __FLT_EPSILON__=1.19209290e-7F __DBL_MAX__=1.7976931348623157e+308 \
    __INT8_TYPE__=signed~char __INT16_TYPE__=short __INT32_TYPE__=int __INT64_TYPE__=long __UINT8_TYPE__=unsigned~char \
    __UINT16_TYPE__=unsigned~short __UINT32_TYPE__=unsigned __UINT64_TYPE__=unsigned~long __ATOMIC_RELAXED=0 \
    __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 __ATOMIC_RELEASE=3 __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5 \
    __OPENCL_MEMORY_SCOPE_WORK_ITEM=0 __OPENCL_MEMORY_SCOPE_WORK_GROUP=1 __OPENCL_MEMORY_SCOPE_DEVICE=2 \
    __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES=3 __OPENCL_MEMORY_SCOPE_SUB_GROUP=4";
const NARROW: &str = "__SIZE_TYPE__=unsigned __UINTPTR_TYPE__=unsigned __PTRDIFF_TYPE__=int __INTPTR_TYPE__=int \
    __SIZE_MAX__=4294967295U __SIZEOF_POINTER__=4 __SIZEOF_SIZE_T__=4 __POINTER_WIDTH__=32 __INTPTR_WIDTH__=32";
const WIDE: &str = "__SIZE_TYPE__=unsigned~long __UINTPTR_TYPE__=unsigned~long __PTRDIFF_TYPE__=long __INTPTR_TYPE__=long \
    __SIZE_MAX__=18446744073709551615UL __SIZEOF_POINTER__=8 __SIZEOF_SIZE_T__=8 __POINTER_WIDTH__=64 \
    __INTPTR_WIDTH__=64 __LP64__=1";

pub fn predefine(preprocessor: &mut Preprocessor, file: FileId, target: &Target) {
    let architecture = match target.architecture {
        "spir" => "__SPIR=1 __SPIR32=1 __SPIR__=1 __SPIR32__=1 __IMAGE_SUPPORT__=1",
        "spir64" => "__SPIR=1 __SPIR64=1 __SPIR__=1 __SPIR64__=1 __IMAGE_SUPPORT__=1",
        "spirv32" => "__SPIRV__=1 __SPIRV32__=1 __IMAGE_SUPPORT__=1",
        "spirv64" => "__SPIRV__=1 __SPIRV64__=1 __IMAGE_SUPPORT__=1",
        "amdgcn" => "__AMDGCN__=1 __AMDGPU__=1 __AMD__=1",
        "r600" => "__R600__=1 __AMDGPU__=1 __AMD__=1",
        "nvptx" | "nvptx64" => "__NVPTX__=1 __PTX__=1",
        "x86_64" => "__x86_64__=1",
        _ => "",
    };
    let blocks = if target.blocks { "__BLOCKS__=1 __block=__attribute__((__blocks__(byref)))" } else { "" };
    let lists = [ALWAYS, if target.pointer_bytes == 4 { NARROW } else { WIDE }, architecture, blocks];
    for (name, body) in lists.iter().flat_map(|list| list.split(' ')).filter_map(|item| item.split_once('=')) {
        preprocessor.predefine(file, name, &body.replace('~', " "));
    }
    preprocessor.predefine(file, "__OPENCL_C_VERSION__", &target.version.to_string());
    target.macros().for_each(|name| preprocessor.predefine(file, name, "1"));
}

const MATH_CONSTANTS: [(&str, &str); 13] = [
    ("E", "2.718281828459045"),
    ("LOG2E", "1.442695040888963"),
    ("LOG10E", "0.434294481903252"),
    ("LN2", "0.693147180559945"),
    ("LN10", "2.302585092994046"),
    ("PI", "3.141592653589793"),
    ("PI_2", "1.570796326794897"),
    ("PI_4", "0.785398163397448"),
    ("1_PI", "0.318309886183791"),
    ("2_PI", "0.636619772367581"),
    ("2_SQRTPI", "1.128379167095513"),
    ("SQRT2", "1.414213562373095"),
    ("SQRT1_2", "0.707106781186548"),
];

/// Runs of names with consecutive values, from the first.
const ENUMERATIONS: [(u32, &str); 3] = [
    (
        0x10B0,
        "R A RG RA RGB RGBA BGRA ARGB INTENSITY LUMINANCE Rx RGx RGBx DEPTH DEPTH_STENCIL sRGB sRGBx sRGBA sBGRA ABGR",
    ),
    (
        0x10D0,
        "SNORM_INT8 SNORM_INT16 UNORM_INT8 UNORM_INT16 UNORM_SHORT_565 UNORM_SHORT_555 UNORM_INT_101010 SIGNED_INT8 \
        SIGNED_INT16 SIGNED_INT32 UNSIGNED_INT8 UNSIGNED_INT16 UNSIGNED_INT32 HALF_FLOAT FLOAT UNORM_INT24",
    ),
    (0, "ENQUEUE_FLAGS_NO_WAIT ENQUEUE_FLAGS_WAIT_KERNEL ENQUEUE_FLAGS_WAIT_WORK_GROUP"),
];

/// What Intel's motion estimation has an initializer for.
const AVC_OBJECTS: &str = "ME IME_PAYLOAD REF_PAYLOAD SIC_PAYLOAD IME_RESULT REF_RESULT SIC_RESULT \
    IME_RESULT_SINGLE_REFERENCE_STREAMIN IME_RESULT_SINGLE_REFERENCE_STREAMOUT IME_RESULT_DUAL_REFERENCE_STREAMIN \
    IME_RESULT_DUAL_REFERENCE_STREAMOUT";

/// The source of the default header.
pub fn text(target: &Target) -> Vec<u8> {
    let mut text = String::from(include_str!("header.cl"));
    let optional = [("half", "cl_khr_fp16"), ("double", "cl_khr_fp64")];
    let optional = optional.iter().filter(|(_, extension)| target.supports(extension)).map(|(element, _)| element);
    for element in ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float"].iter().chain(optional)
    {
        for lanes in [2, 3, 4, 8, 16] {
            let _ = writeln!(text, "typedef {element} {element}{lanes} __attribute__((ext_vector_type({lanes})));");
        }
    }
    for (name, digits) in MATH_CONSTANTS {
        let _ = writeln!(
            text,
            "#define M_{name} {digits}\n#define M_{name}_F {digits}f\n#define M_{name}_H ((half){digits}f)"
        );
    }
    for (name, value) in ENUMERATIONS.iter().flat_map(|&(first, names)| names.split(' ').zip(first..)) {
        let _ = writeln!(text, "#define CLK_{name} {value}");
    }
    for name in AVC_OBJECTS.split(' ').filter(|_| target.supports("cl_intel_device_side_avc_motion_estimation")) {
        let _ = writeln!(text, "#define CLK_AVC_{name}_INITIALIZE_INTEL 0x0");
    }
    text.into_bytes()
}

/// The headers that come with a C compiler. What the default header declares is not repeated in them.
pub fn by_name(name: &str) -> Option<&'static str> {
    match name {
        "opencl-c.h" | "opencl-c-base.h" | "stdbool.h" | "limits.h" | "float.h" => Some(""),
        "stddef.h" => Some("#define offsetof(type, field) __builtin_offsetof(type, field)\n"),
        "stdint.h" => Some(include_str!("stdint.cl")),
        _ => None,
    }
}
