//! Hands as people write them.

#[path = "../common/mod.rs"]
mod common;
mod examples;
mod properties;
mod reference;
