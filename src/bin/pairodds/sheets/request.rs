//! A file, and what the user has asked of it.

use std::path::Path;

use super::columns::GivenName;
use crate::form::Form;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub file: &'a Path,
    pub given_names: &'a [GivenName],
    /// The names that `--keep` gives, in lower case.
    pub kept_names: &'a [String],
    pub form: Form,
}
