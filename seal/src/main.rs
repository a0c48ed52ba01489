//! Trunk runs this after a build. It puts the first script and styles in the page, and with
//! `ARCADE_SPLIT` naming the app's wasm, cuts that into chunks. A release also gets a folder named after its
//! content, so that it cannot be mixed with another, a Content-Security-Policy, and the service
//! worker's list of files.

mod split;
mod style;

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<()> {
    let folder = |name| env::var(name).map(PathBuf::from).context("run by Trunk");
    let (source, site) = (folder("TRUNK_SOURCE_DIR")?, folder("TRUNK_STAGING_DIR")?);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let (assets, scripts) = (site.join("app"), source.join("js"));

    let mut script = "import './app-__RELEASE__/boot.js';".to_owned();
    if let Ok(whole) = folder("ARCADE_SPLIT") {
        split::split(&whole, &assets)?;
        script = split::bundle(&scripts.join("boot.js"))?;
    } else {
        for file in files(&scripts)?.iter().filter(|file| file.ends_with(".js")) {
            fs::copy(scripts.join(file), assets.join(file))?;
        }
    }
    fs::write(assets.join("later.css"), style::later(&source)?)?;
    let style = style::first(&source)?;
    let page = fs::read_to_string(site.join("index.html"))?.replace(
        "<!-- first script and styles -->",
        &format!("<script type=\"module\">{script}</script><style>{style}</style>"),
    );
    if is_release {
        return seal(&site, &page, [&script, &style]);
    }
    let page = page
        .replace("app-__RELEASE__", "app")
        .replace("__RELEASE__", "");
    Ok(fs::write(site.join("index.html"), page)?)
}

fn policy(inline: [String; 2]) -> String {
    let [script, style] = inline.map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         base-uri 'none'; form-action 'none'; object-src 'none'; img-src 'self' data:; \
         script-src 'self' 'wasm-unsafe-eval' 'sha256-{script}'; \
         style-src 'self' 'sha256-{style}'\">"
    )
}

fn seal(site: &Path, page: &str, inline: [&str; 2]) -> Result<()> {
    let mut content = Sha256::new_with_prefix(page);
    for file in files(site)? {
        content.update(fs::read(site.join(file))?);
    }
    let release = &format!("{:x}", content.finalize())[..12];
    fs::rename(site.join("app"), site.join(format!("app-{release}")))?;
    let named = |text: &str| text.replace("__RELEASE__", release);
    let page = named(page).replace("<!-- policy -->", &policy(inline.map(named)));
    let page = regex::Regex::new("<!--.*?-->\n?")?
        .replace_all(&page, "")
        .into_owned();
    fs::write(site.join("index.html"), page)?;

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
