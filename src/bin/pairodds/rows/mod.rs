//! From bytes to rows of cells. Nothing here knows a game, or what a column means.

pub mod bars;
pub mod cell;
mod csv;
pub mod fault;
pub mod guard;
pub mod layout;
pub mod lines;
pub mod marks;
pub mod row;
mod source;
pub mod span;
pub mod splitter;
pub mod text;
