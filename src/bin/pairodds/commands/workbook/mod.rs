//! `pairodds workbook`: the Memory tables in a spreadsheet, beside formulas that look them up.
//!
//! `tables` fills the tabs `boards` and `limits` with values. `levels` is the tab that the designer
//! types in, and `formulas` has what it calculates.

mod column;
mod formulas;
mod levels;
mod meanings;
mod style;
mod tables;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use rust_xlsxwriter::{DocProperties, Workbook, XlsxError};

use super::level_figures::Choice;
use crate::args;
use crate::failure::{Failure, Result};
use crate::phrases::file_name;
use tables::Tables;

pub fn run(asked: &args::Workbook) -> Result<()> {
    let unwritable =
        |cause: String| Failure::Input(format!("cannot write {}: {cause}", file_name(&asked.file)));
    let bytes = workbook(asked).map_err(|error| unwritable(error.to_string()))?;
    write_a_new_file(&asked.file, &bytes).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            unwritable("it exists, and may hold somebody's levels: choose another name".into())
        }
        _ => unwritable(error.to_string()),
    })
}

fn workbook(asked: &args::Workbook) -> std::result::Result<Vec<u8>, XlsxError> {
    let tables = Tables::new(&Choice::new(&asked.remember, asked.pass));
    let origin = origin(asked);
    let mut workbook = Workbook::new();
    workbook.set_properties(&DocProperties::new().set_comment(&origin));
    workbook.push_worksheet(levels::tab(&tables, &origin)?);
    workbook.push_worksheet(tables.boards_tab()?);
    workbook.push_worksheet(tables.limits_tab()?);
    workbook.save_to_buffer()
}

/// The version and the flags that made the workbook. Its path is left out, since the file gets shared.
fn origin(asked: &args::Workbook) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let mut origin = format!("Made by pairodds {version}, with: pairodds workbook");
    if let Some(percent) = asked.pass {
        origin += &format!(" --pass {percent}");
    }
    for faces in &asked.remember {
        origin += &format!(" --remember {faces}");
    }
    origin
}

/// Fails if the file exists, and leaves no file if the writing fails.
fn write_a_new_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    // A network drive may report a full disk only once the bytes are sent.
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    if written.is_err() {
        // The error in writing is the one that the user needs to see.
        let _ = fs::remove_file(path);
    }
    written
}
