//! The image functions, written out in the form of `library.txt` from the shape of each kind of image.

/// The name between `image` and `_t`, and the lanes of a coordinate.
const IMAGES: [(&str, u8); 12] = [
    ("1d", 1),
    ("1d_buffer", 1),
    ("1d_array", 2),
    ("2d", 2),
    ("2d_array", 4),
    ("3d", 4),
    ("2d_depth", 2),
    ("2d_array_depth", 4),
    ("2d_msaa", 2),
    ("2d_array_msaa", 4),
    ("2d_msaa_depth", 2),
    ("2d_array_msaa_depth", 4),
];

/// The rows for the function `name`, if it is one of these.
pub fn rows(name: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for (shape, lanes) in IMAGES {
        let mut add = |element: &str, signature: String, needs: &str| {
            rows.push(format!("{name} : {element} 1 : {signature} : 100 {needs}"))
        };
        let (image, is_depth, is_msaa) = (format!("image{shape}_t"), shape.ends_with("depth"), shape.contains("msaa"));
        let (texel, is_plain) = (if is_depth { "E" } else { "E4" }, shape != "1d_buffer" && !is_msaa);
        let element = |kind| {
            [("f", "f"), ("i", "i"), ("ui", "I"), ("h", "h")]
                .iter()
                .find(|known| known.0 == kind && (!is_depth || kind == "f"))
                .map(|known| known.1)
        };
        let (whole, real) = (format!("int{lanes}"), format!("float{lanes}"));
        if let Some(element) = name.strip_prefix("read_image").and_then(element) {
            let sample = if is_msaa { ",int" } else { "" };
            add(element, format!("{texel}(ro/{image},{whole}{sample}) {texel}(rw/{image},{whole}{sample})"), "120");
            if is_plain {
                let slope = format!("float{}", if shape == "3d" { "4" } else { &shape[..1] });
                let sampled = |rest: &str| format!("{texel}(ro/{image},sampler_t,{rest})");
                add(element, format!("{} {}", sampled(&whole), sampled(&real)), "");
                add(
                    element,
                    format!("{} {}", sampled(&format!("{real},float")), sampled(&format!("{real},{slope},{slope}"))),
                    "cl_khr_mipmap_image",
                );
            }
        } else if let Some(element) = name.strip_prefix("write_image").and_then(element).filter(|_| !is_msaa) {
            add(element, format!("void(wo/{image},{whole},{texel}) void(rw/{image},{whole},{texel})"), "");
            if is_plain {
                add(element, format!("void(wo/{image},{whole},int,{texel})"), "cl_khr_mipmap_image_writes");
            }
        }
        let (result, needs) = match name.strip_prefix("get_image_").unwrap_or_default() {
            "width" | "channel_data_type" | "channel_order" => ("int", ""),
            "height" if !shape.starts_with("1d") => ("int", ""),
            "depth" if shape == "3d" => ("int", ""),
            "dim" if !shape.starts_with("1d") => (if shape == "3d" { "int4" } else { "int2" }, ""),
            "array_size" if shape.contains("array") => ("size_t", ""),
            "num_samples" if is_msaa => ("int", "cl_khr_gl_msaa_sharing"),
            "num_mip_levels" if is_plain => ("int", "cl_khr_mipmap_image"),
            _ => continue,
        };
        add("i", ["ro", "wo", "rw"].map(|access| format!("{result}({access}/{image})")).join(" "), needs);
    }
    rows
}
