//! JavaScript: joining modules, and minifying.

use anyhow::{Context, Result, bail};
use oxc::allocator::Allocator;
use oxc::ast::ast::Statement;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::semantic::SemanticBuilder;
use oxc::span::{GetSpan, SourceType};
use std::{fs, path::Path};

/// A module and all that it imports, as one. They share a scope, so [`minify`] refuses a
/// top-level name that is used twice.
pub fn bundle(folder: &Path, entry: &str) -> Result<String> {
    let mut bundle = String::new();
    append(folder, entry, &mut Vec::new(), &mut bundle)?;
    Ok(bundle)
}

fn append(folder: &Path, file: &str, seen: &mut Vec<String>, bundle: &mut String) -> Result<()> {
    if seen.iter().any(|name| name == file) {
        return Ok(());
    }
    seen.push(file.into());
    let source = fs::read_to_string(folder.join(file)).with_context(|| file.to_owned())?;
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, &source, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{file}: {error}");
    }
    for statement in &parsed.program.body {
        if let Statement::ImportDeclaration(import) = statement {
            append(folder, import.source.value.as_str(), seen, bundle)?;
        } else {
            let text = statement.span().source_text(&source);
            bundle.extend([text.trim_start_matches("export "), "\n"]);
        }
    }
    Ok(())
}

pub fn minify(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    let mut program = parsed.program;
    let checked = SemanticBuilder::new()
        .with_check_syntax_error(true)
        .build(&program)
        .diagnostics;
    if let Some(error) = parsed.diagnostics.first().or(checked.first()) {
        bail!("{error}");
    }
    let options = MinifierOptions {
        compress: Some(CompressOptions::safest()),
        ..MinifierOptions::default()
    };
    let minified = Minifier::new(options).minify(&allocator, &mut program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping);
    Ok(printer.build(&program).code)
}
