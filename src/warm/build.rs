//! Builds the preloaded library, which the crate then carries as bytes.

use std::env::var;
use std::process::Command;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=preload");
    println!("cargo::rustc-check-cfg=cfg(has_preload)");
    let target = var("TARGET")?;
    if !["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"].contains(&&*target) {
        return Ok(());
    }
    let mut rustc = Command::new(var("RUSTC")?);
    rustc.args(["preload/lib.rs", "--crate-name=fastlit_preload", "--crate-type=cdylib", "--edition=2024"]);
    rustc.args(["--cfg=standalone", "-Cpanic=abort", "-Copt-level=s", "-Clto", "-Cstrip=symbols", "--target", &target]);
    rustc.args(var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    if !rustc.arg("--out-dir").arg(var("OUT_DIR")?).status()?.success() {
        return Err("the preloaded library did not build".into());
    }
    println!("cargo::rustc-cfg=has_preload");
    Ok(())
}
