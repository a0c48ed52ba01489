//! CSS: following imports, and minifying.

use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Targets};
use std::path::Path;

/// The oldest browsers that docs/site.md names. A version is `major << 16 | minor << 8`.
fn targets() -> Targets {
    Targets::from(Browsers {
        chrome: Some(111 << 16),
        firefox: Some(128 << 16),
        safari: Some(16 << 16 | 4 << 8),
        ..Browsers::default()
    })
}

pub fn bundle(entry: &Path) -> Result<String> {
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
