fn main() {
    println!("cargo::rerun-if-changed=src/board.c");
    cc::Build::new()
        .file("src/board.c")
        .opt_level(2)
        .extra_warnings(true)
        .warnings_into_errors(true)
        .compile("board");
    println!("cargo::rustc-link-lib=simavr");
}
