//! The commands, each of which turns hands, boards or tables into output.

pub mod batch;
pub mod c_header;
pub mod export;
mod level_figures;
mod odds;
mod player;
pub mod report;
pub mod solve;
pub mod workbook;
