//! CSS: following imports, and minifying.

use crate::files;
use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Targets};
use std::{fs, path::Path};

/// The oldest browsers that docs/site.md names. A version is `major << 16 | minor << 8`.
fn targets() -> Targets {
    let safari = Some(16 << 16 | 4 << 8);
    Targets::from(Browsers {
        chrome: Some(111 << 16),
        firefox: Some(128 << 16),
        safari,
        ios_saf: safari,
        ..Browsers::default()
    })
}

fn bundle(entry: &Path) -> Result<String> {
    let files = FileProvider::new();
    let mut sheet = Bundler::new(&files, None, ParserOptions::default())
        .bundle(entry)
        .map_err(|error| anyhow!("{}: {error}", entry.display()))?;
    sheet.minify(MinifyOptions {
        targets: targets(),
        ..MinifyOptions::default()
    })?;
    let options = PrinterOptions {
        minify: true,
        targets: targets(),
        ..PrinterOptions::default()
    };
    Ok(sheet.to_css(options)?.code)
}

/// The styles that go in the page itself.
pub fn first(source: &Path) -> Result<String> {
    bundle(&source.join("style/first.css"))
}

/// All the others: those that later.css lists, and every further sheet under src/.
pub fn later(source: &Path) -> Result<String> {
    let first = fs::read_to_string(source.join("style/first.css"))?;
    let mut sheets = bundle(&source.join("style/later.css"))?;
    for file in files(&source.join("src"))? {
        if file.ends_with(".css") && !first.contains(&file) {
            let sheet = bundle(&source.join("src").join(&file))?;
            // Other pages show a game's table and coach, and restyle them.
            if file.ends_with("/table.css") || file.ends_with("/coach.css") {
                sheets.extend(["@layer shared{", &sheet, "}"]);
            } else {
                sheets += &sheet;
            }
        }
    }
    Ok(sheets)
}
