//! Trunk runs this after a build. It puts the first script and styles in the page, and gives each
//! module one style sheet. A release also gets a folder named after its content, so that it cannot
//! be mixed with another, a Content-Security-Policy, and the service worker's list of files.

mod script;
mod style;

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The module that draws the lobby. Its styles go in the page.
const FIRST_MODULE: &str = "tables";

fn main() -> Result<()> {
    let folder = |name| env::var(name).map(PathBuf::from).context("run by Trunk");
    let (source, site) = (folder("TRUNK_SOURCE_DIR")?, folder("TRUNK_STAGING_DIR")?);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");

    let modules = write_style_sheets(&source, &site.join("app"))?;
    let script = script::minify(&script::bundle(&source.join("js"), "boot.js")?)?;
    let style = style::bundle(&source.join(format!("style/pages/{FIRST_MODULE}.css")))?;
    let page = fs::read_to_string(site.join("index.html"))?
        .replace("__MODULES__", &modules.join(" "))
        .replace(
            "<!-- first script and styles -->",
            &format!("<script type=\"module\">{script}</script><style>{style}</style>"),
        );
    if is_release {
        seal(
            &site,
            &page.replace("<!-- policy -->", &policy(&script, &style)),
        )
    } else {
        let page = page
            .replace("app-__RELEASE__", "app")
            .replace("__RELEASE__", "");
        Ok(fs::write(site.join("index.html"), page)?)
    }
}

/// Each module has a sheet of its name in `style/pages`. Returns their names.
fn write_style_sheets(source: &Path, assets: &Path) -> Result<Vec<String>> {
    let pages = source.join("style/pages");
    let mut modules = Vec::new();
    for sheet in files(&pages)? {
        let module = sheet.trim_end_matches(".css");
        if module != FIRST_MODULE {
            fs::write(assets.join(&sheet), style::bundle(&pages.join(&sheet))?)?;
            modules.push(module.to_owned());
        }
    }
    Ok(modules)
}

fn policy(script: &str, style: &str) -> String {
    let [script, style] = [script, style].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         base-uri 'none'; form-action 'none'; object-src 'none'; img-src 'self' data:; \
         script-src 'self' 'wasm-unsafe-eval' 'sha256-{script}'; \
         style-src 'self' 'sha256-{style}'\">"
    )
}

fn seal(site: &Path, page: &str) -> Result<()> {
    let mut content = Sha256::new_with_prefix(page);
    for file in files(site)? {
        let path = site.join(&file);
        if file.starts_with("app/") && file.ends_with(".js") {
            fs::write(&path, script::minify(&fs::read_to_string(&path)?)?)?;
        }
        content.update(fs::read(path)?);
    }
    let release = &format!("{:x}", content.finalize())[..12];
    fs::rename(site.join("app"), site.join(format!("app-{release}")))?;
    fs::write(
        site.join("index.html"),
        page.replace("__RELEASE__", release),
    )?;

    let mut offline = files(site)?;
    offline.retain(|file| !["index.html", "sw.js"].contains(&file.as_str()));
    let worker = fs::read_to_string(site.join("sw.js"))?
        .replace("__RELEASE__", release)
        .replace("__FILES__", &offline.join(" "));
    fs::write(site.join("sw.js"), worker)?;
    // GitHub Pages otherwise drops files whose names begin with an underscore.
    Ok(fs::write(site.join(".nojekyll"), "")?)
}

/// Every file under a folder, in order, as a URL would name it from there.
fn files(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let path = entry.path().strip_prefix(folder)?;
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}
