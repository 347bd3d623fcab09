//! What the target offers: its pointer size, and its extensions and optional features.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::options::{Options, Version};

/// Names, the first version that has them, and whether `#pragma OPENCL EXTENSION` applies to them.
const KNOWN: &[(&str, Version, bool)] = &[
    (ATOMICS_32, 100, true),
    (CLANG, 100, true),
    (AMD, 100, true),
    ("cl_khr_fp64 cl_khr_gl_msaa_sharing", 100, true),
    ("cles_khr_int64", 110, true),
    (
        "cl_khr_depth_images cl_intel_subgroups cl_intel_subgroups_short cl_intel_subgroups_char cl_intel_subgroups_long \
      cl_intel_device_side_avc_motion_estimation",
        120,
        true,
    ),
    ("cl_khr_mipmap_image cl_khr_mipmap_image_writes cl_khr_srgb_image_writes cl_khr_subgroups", 200, true),
    ("cl_intel_bfloat16_conversions", 100, false),
    ("cl_intel_subgroup_buffer_prefetch cl_intel_subgroup_local_block_io", 120, false),
    (
        "cl_ext_float_atomics cl_intel_required_subgroup_size cl_khr_extended_bit_ops cl_khr_integer_dot_product \
      cl_khr_kernel_clock cl_khr_subgroup_ballot cl_khr_subgroup_clustered_reduce cl_khr_subgroup_extended_types \
      cl_khr_subgroup_named_barrier cl_khr_subgroup_non_uniform_arithmetic cl_khr_subgroup_non_uniform_vote \
      cl_khr_subgroup_rotate cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative \
      __opencl_c_integer_dot_product_input_4x8bit __opencl_c_integer_dot_product_input_4x8bit_packed \
      __opencl_c_kernel_clock_scope_device __opencl_c_kernel_clock_scope_sub_group \
      __opencl_c_kernel_clock_scope_work_group __opencl_c_ext_image_raw10_raw12 \
      __opencl_c_ext_image_unorm_int_2_101010 __opencl_c_ext_image_unsigned_10x6_12x4_14x2 \
      __opencl_c_ext_fp16_global_atomic_add __opencl_c_ext_fp16_global_atomic_load_store \
      __opencl_c_ext_fp16_global_atomic_min_max __opencl_c_ext_fp16_local_atomic_add \
      __opencl_c_ext_fp16_local_atomic_load_store __opencl_c_ext_fp16_local_atomic_min_max \
      __opencl_c_ext_fp32_global_atomic_add __opencl_c_ext_fp32_global_atomic_min_max \
      __opencl_c_ext_fp32_local_atomic_add __opencl_c_ext_fp32_local_atomic_min_max \
      __opencl_c_ext_fp64_global_atomic_add __opencl_c_ext_fp64_global_atomic_min_max \
      __opencl_c_ext_fp64_local_atomic_add __opencl_c_ext_fp64_local_atomic_min_max",
        200,
        false,
    ),
    (FEATURES_OF_2_0, 200, false),
    ("__opencl_c_3d_image_writes __opencl_c_fp64 __opencl_c_subgroups", 300, false),
];

/// Part of the language from 1.1.
const ATOMICS_32: &str = "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics \
    cl_khr_global_int32_extended_atomics cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics";
const CLANG: &str = "cl_clang_storage_class_specifiers __cl_clang_bitfields __cl_clang_function_pointers \
    __cl_clang_non_portable_kernel_param_types __cl_clang_variadic_functions";
const AMD: &str = "cl_amd_media_ops cl_amd_media_ops2 cl_khr_3d_image_writes cl_khr_fp16 cl_khr_int64_base_atomics \
    cl_khr_int64_extended_atomics";
/// Required in 2.0, and optional in 3.0.
const FEATURES_OF_2_0: &str = "__opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst \
    __opencl_c_atomic_scope_all_devices __opencl_c_atomic_scope_device __opencl_c_device_enqueue \
    __opencl_c_generic_address_space __opencl_c_images __opencl_c_pipes __opencl_c_program_scope_global_variables \
    __opencl_c_read_write_images __opencl_c_work_group_collective_functions";

const DEPENDENCIES: [(&str, &str); 5] = [
    ("__opencl_c_read_write_images", "__opencl_c_images"),
    ("__opencl_c_3d_image_writes", "__opencl_c_images"),
    ("__opencl_c_pipes", "__opencl_c_generic_address_space"),
    ("__opencl_c_device_enqueue", "__opencl_c_generic_address_space"),
    ("__opencl_c_device_enqueue", "__opencl_c_program_scope_global_variables"),
];
const EQUIVALENTS: [(&str, &str); 2] =
    [("cl_khr_fp64", "__opencl_c_fp64"), ("cl_khr_3d_image_writes", "__opencl_c_3d_image_writes")];

#[derive(Clone, Copy, Default)]
pub struct Extension {
    pub supported: bool,
    pub has_pragma: bool,
}

pub struct Target<'a> {
    pub version: Version,
    pub architecture: &'a str,
    pub pointer_bytes: u64,
    /// The extensions that a pragma has enabled.
    pub enabled: FxHashSet<&'a str>,
    pub extensions: FxHashMap<&'a str, Extension>,
    pub generic_space: bool,
    pub program_scope_variables: bool,
    pub pipes: bool,
    pub blocks: bool,
}

impl<'a> Target<'a> {
    pub fn new(options: &'a Options) -> Self {
        let (architecture, version) = (options.triple.split('-').next().unwrap_or_default(), options.version);
        let is_narrow =
            matches!(architecture, "spir" | "spirv32" | "r600" | "nvptx" | "i386" | "i686" | "wasm32" | "riscv32")
                || architecture.starts_with("arm") && architecture != "arm64";
        let offered: Option<&[&str]> = match architecture {
            "amdgcn" => Some(&[
                CLANG,
                ATOMICS_32,
                AMD,
                FEATURES_OF_2_0,
                "cl_khr_fp64 __opencl_c_fp64 __opencl_c_3d_image_writes cl_khr_mipmap_image cl_khr_mipmap_image_writes cl_khr_subgroups",
            ]),
            "nvptx" | "nvptx64" => {
                Some(&[CLANG, ATOMICS_32, "cl_khr_fp64 __opencl_c_fp64 __opencl_c_generic_address_space"])
            }
            "r600" => Some(&[CLANG]),
            "x86_64" | "i386" | "i686" => None,
            _ if architecture.starts_with("spir") => None,
            _ => Some(&[]),
        };
        let mut extensions = FxHashMap::with_capacity_and_hasher(100, Default::default());
        for &(names, _, has_pragma) in KNOWN {
            extensions
                .extend(names.split(' ').map(|name| (name, Extension { supported: offered.is_none(), has_pragma })));
        }
        let names = offered.into_iter().flatten().flat_map(|names| names.split(' '));
        for item in names.chain(options.extensions.iter().map(String::as_str)) {
            let (name, supported) = (item.trim_start_matches(['+', '-']), !item.starts_with('-'));
            match name {
                "all" => extensions.values_mut().for_each(|extension| extension.supported = supported),
                _ => extensions.entry(name).or_default().supported = supported,
            }
        }
        for name in KNOWN.iter().filter(|known| known.1 > version).flat_map(|known| known.0.split(' ')) {
            extensions.entry(name).or_default().supported = false;
        }
        let has = |name| version == 200 || version == 300 && extensions[name].supported;
        Target {
            version,
            architecture,
            pointer_bytes: if is_narrow { 4 } else { 8 },
            generic_space: has("__opencl_c_generic_address_space"),
            program_scope_variables: has("__opencl_c_program_scope_global_variables"),
            pipes: has("__opencl_c_pipes"),
            blocks: has("__opencl_c_device_enqueue") || options.blocks && version < 300,
            extensions,
            enabled: FxHashSet::default(),
        }
    }

    pub fn supports(&self, name: &str) -> bool {
        self.extensions.get(name).is_some_and(|extension| extension.supported)
    }

    /// Whether this version has taken the extension in, so that it needs no pragma.
    pub fn is_core(&self, name: &str) -> bool {
        match name {
            "cl_khr_fp64" => self.version >= 120,
            "cl_khr_3d_image_writes" => self.version >= 200,
            _ => self.version >= 110 && ATOMICS_32.contains(name),
        }
    }

    /// Whether code may use the extension at this point.
    pub fn allows(&self, name: &str) -> bool {
        self.enabled.contains(name) || self.is_core(name) && self.supports(name)
    }

    /// The names that are predefined as macros.
    pub fn macros(&self) -> impl Iterator<Item = &'static str> {
        let is_on = |name: &&str| {
            self.supports(name)
                || self.version == 200 && name.starts_with("__opencl_c") && FEATURES_OF_2_0.contains(name)
        };
        KNOWN.iter().flat_map(|known| known.0.split(' ')).filter(is_on)
    }

    /// What is wrong with this choice of features.
    pub fn conflicts(&self) -> Vec<String> {
        let unmet = DEPENDENCIES.iter().filter(|(feature, needed)| self.supports(feature) && !self.supports(needed));
        let split =
            EQUIVALENTS.iter().filter(|(extension, feature)| self.supports(extension) != self.supports(feature));
        let unmet = unmet.map(|(feature, needed)| format!("feature {feature} requires support of {needed} feature"));
        let split =
            split.map(|(extension, feature)| format!("options {extension} and {feature} are set to different values"));
        unmet.chain(split).filter(|_| self.version == 300).collect()
    }

    /// Such as `OpenCL C version 1.2`.
    pub fn language(&self) -> String {
        format!("OpenCL C version {}.{}", self.version / 100, self.version / 10 % 10)
    }

    /// What a message says that an extension needs: in 3.0, its feature too.
    pub fn requirement(&self, extension: &str) -> String {
        match EQUIVALENTS.iter().find(|pair| pair.0 == extension) {
            Some((_, feature)) if self.version == 300 => format!("{extension} and {feature}"),
            _ => extension.to_owned(),
        }
    }
}
