//! From text to values. Nothing here knows which file or line a text comes from.

pub mod cell;
pub mod counts;
pub mod fault;
pub mod names;
pub mod numbers;
pub mod pasted;
pub mod phrases;
pub mod situation;
pub mod sizes;
pub mod tiles;
