//! `scripts/build` sets `ARCADE_SPLIT`, and `seal/` then cuts the app at each `lazy!`.

fn main() {
    println!("cargo::rerun-if-env-changed=ARCADE_SPLIT");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if std::env::var_os("ARCADE_SPLIT").is_some() {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
