//! Cutting the app into chunks, which Trunk cannot do, and making the code small. This needs
//! wasm-bindgen, wasm-opt and esbuild on the PATH.

use crate::files;
use anyhow::{Context, Result, ensure};
use regex::bytes::{Captures, Regex};
use std::path::Path;
use std::process::Command;
use std::{collections::HashMap, fs, thread};

const WASM_OPT: &str = "-Oz -Oz -ocimfs 30 --skip-pass=merge-similar-functions --reorder-functions-by-name \
                        --low-memory-unused --strip-producers --strip-target-features --enable-bulk-memory --enable-nontrapping-float-to-int";
/// The last three let it drop the warnings and the unused classes of wasm-bindgen's script.
const ESBUILD: &str = "--bundle --minify --format=esm --target=es2022 \
                       --pure:console.warn --pure:FinalizationRegistry --define:Symbol.dispose=undefined";
/// The splitter's loader then has the patience and the messages of every other download.
const LOADER_PREAMBLE: &str =
    "const fetch = (url) => cardArcade.download(url.pathname.split('/').pop());\n";

fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("{program} is needed"))?;
    ensure!(
        output.status.success(),
        "{program}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// A script and all that it imports, minified.
pub fn bundle(script: &Path) -> Result<String> {
    run(Command::new("esbuild")
        .arg(script)
        .args(ESBUILD.split_whitespace()))
}

/// Numbers the names that the script and the module share, whose hashes no compression can shorten.
/// They keep their lengths, so that nothing in the module moves.
fn number_names(script: &Path, module: &Path) -> Result<()> {
    let (hashed, text) = (
        Regex::new(r"__wbg_\w+_[0-9a-f]{16}|_[RZ]\w+invoke\w+")?,
        fs::read(script)?,
    );
    let mut names: Vec<_> = hashed
        .find_iter(&text)
        .map(|name| String::from_utf8_lossy(name.as_bytes()))
        .collect();
    // One name can begin another, and the longer must be tried first.
    names.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
    names.dedup();
    let (any, mut numbers) = (Regex::new(&names.join("|"))?, HashMap::new());
    for file in [module, script] {
        let number = |name: &Captures| {
            let next = numbers.len();
            let number = *numbers.entry(name[0].to_vec()).or_insert(next);
            format!("{number:_>width$}", width = name[0].len())
        };
        fs::write(file, any.replace_all(&fs::read(file)?, number))?;
    }
    Ok(())
}

/// Puts the app's chunks and its script in `assets`.
pub fn split(whole: &Path, assets: &Path) -> Result<()> {
    let work = whole.with_extension("split");
    _ = fs::remove_dir_all(&work);
    let (whole, main) = (fs::read(whole)?, work.join("app.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&work, &main);
    (options.link_name, options.main_module) = ("./chunks.js", "./app.js");
    wasm_split_cli_support::transform(options).map_err(|error| anyhow::anyhow!("{error:?}"))?;

    let flags = [
        "--target=web",
        "--no-typescript",
        "--keep-lld-exports",
        "--no-demangle",
        "--out-dir",
    ];
    run(Command::new("wasm-bindgen")
        .arg(&main)
        .args(flags)
        .arg(&work))?;
    fs::remove_file(main)?;
    number_names(&work.join("app.js"), &work.join("app_bg.wasm"))?;
    let loader = work.join("chunks.js");
    fs::write(
        &loader,
        LOADER_PREAMBLE.to_owned() + &fs::read_to_string(&loader)?,
    )?;
    fs::write(work.join("entry.js"), "export { default } from './app.js';")?;
    fs::write(assets.join("app.js"), bundle(&work.join("entry.js"))?)?;
    for script in ["odds.js", "worker.js"].map(|name| assets.join(name)) {
        fs::write(&script, bundle(&script)?)?;
    }

    let optimise = |file: &String| {
        run(Command::new("wasm-opt")
            .arg(work.join(file))
            .args(WASM_OPT.split_whitespace())
            .arg("-o")
            .arg(assets.join(file)))
    };
    let modules: Vec<_> = files(&work)?
        .into_iter()
        .filter(|file| file.ends_with(".wasm"))
        .collect();
    thread::scope(|scope| {
        let runs: Vec<_> = modules
            .iter()
            .map(|file| scope.spawn(|| optimise(file)))
            .collect();
        runs.into_iter()
            .try_for_each(|run| run.join().expect("it does not panic").map(drop))
    })
}
