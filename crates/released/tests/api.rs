//! Whatever `api/` lists must still be there. To list a new release, run this test with
//! `RECORD_API_OF` set to its checkout.

use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

const CRATES: [&str; 6] = ["rules", "dealers", "odds", "solver", "nextion", "console"];
/// Traits that nobody relies on, and methods that the line for their trait already promises.
const NOISE: &str = r"^impl.*( !|(Freeze|Unpin|UnwindSafe|StructuralPartialEq) for)|::(clone|fmt|eq|hash|cmp|partial_cmp|default|(de)?serialize)[<(]";

type Listing = BTreeSet<String>;

/// The folder of rustdoc's JSON for each crate, with all its features.
fn document(workspace: &Path) -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    let built = Command::new(env!("CARGO"))
        .args(["doc", "--quiet", "--lib", "--no-deps", "--all-features"])
        .args(CRATES.map(|name| format!("--package=arcade-{name}")))
        .arg("--target-dir")
        .arg(&target)
        .current_dir(workspace)
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json")
        .status();
    assert!(built.unwrap().success());
    target.join("doc")
}

/// A line for each public item. Other crates' modules are left out, since they may be private.
fn list(documents: &Path, name: &str) -> Listing {
    let own = format!("arcade_{name}");
    let api = public_api::Builder::from_rustdoc_json(documents.join(format!("{own}.json")))
        .omit_blanket_impls(true)
        .include_function_parameter_names(false);
    let (path, noise) = (r"\b([a-z]\w*)::((?:[a-z]\w*::)*)", NOISE);
    let [path, noise] = [path, noise].map(|pattern| Regex::new(pattern).unwrap());
    let shorten = |found: &Captures| {
        if found[1] == own {
            found[2].to_owned()
        } else {
            String::new()
        }
    };
    let lines = api
        .build()
        .unwrap()
        .into_items()
        .map(|item| item.to_string());
    let lines = lines.filter(|line| !noise.is_match(line));
    lines
        .map(|line| {
            path.replace_all(line.trim_end_matches("(_)"), shorten)
                .into()
        })
        .collect()
}

/// What is gone or changed, and what is new in a type that a program could have matched in full.
fn breaks(released: &Listing, current: &Listing) -> Vec<String> {
    let is_kept = |line: &String| {
        current.contains(line) || current.contains(&line.replacen("pub fn", "pub const fn", 1))
    };
    let gone = released.iter().filter(|line| !is_kept(line));
    let [closed, member] = [
        r"^pub (?:enum|struct) ([\w:]+)",
        r"^pub ([\w:]+)::\w+(?:$|[(: ])",
    ];
    let [closed, member] = [closed, member].map(|pattern| Regex::new(pattern).unwrap());
    let type_in = |pattern: &Regex, line: &str| Some(pattern.captures(line)?[1].to_owned());
    let closed: Listing = released
        .iter()
        .filter_map(|line| type_in(&closed, line))
        .collect();
    let added = (current.difference(released))
        .filter(|line| type_in(&member, line).is_some_and(|owner| closed.contains(&owner)));
    let gone = gone.map(|line| format!("- {line}"));
    gone.chain(added.map(|line| format!("+ {line}"))).collect()
}

#[test]
fn programs_written_for_the_release_still_compile() {
    let (here, recorded) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        env::var_os("RECORD_API_OF"),
    );
    let documents = document(recorded.as_ref().map_or(here, Path::new));
    let mut found = Vec::new();
    for name in CRATES {
        let (file, current) = (here.join(format!("api/{name}.txt")), list(&documents, name));
        if recorded.is_some() {
            fs::write(&file, Vec::from_iter(current.clone()).join("\n") + "\n").unwrap();
        }
        let released: Listing = fs::read_to_string(file)
            .unwrap()
            .lines()
            .map(Into::into)
            .collect();
        found.extend(
            breaks(&released, &current)
                .iter()
                .map(|line| format!("{name}: {line}")),
        );
    }
    assert!(
        found.is_empty(),
        "\n{}\nIf an item has only become more general, give its line in api/ the new form.",
        found.join("\n")
    );
}

#[test]
fn only_additions_that_no_program_can_notice_are_allowed() {
    let listing = |lines: &str| lines.split(';').map(Into::into).collect();
    let released = "pub enum Suit;#[non_exhaustive] pub enum Table;pub fn deal(u8);pub fn cut()";
    let current = "pub enum Suit;pub Suit::Stars;pub fn Suit::sign(self);\
                   #[non_exhaustive] pub enum Table;pub Table::Spanish;\
                   pub fn deal(u16);pub const fn cut()";
    let found = breaks(&listing(released), &listing(current));
    assert_eq!(found, ["- pub fn deal(u8)", "+ pub Suit::Stars"]);
}
