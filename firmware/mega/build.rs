fn main() {
    println!("cargo::rerun-if-changed=restart.ld");
    let folder = env!("CARGO_MANIFEST_DIR");
    println!("cargo::rustc-link-arg=-T{folder}/restart.ld");
}
