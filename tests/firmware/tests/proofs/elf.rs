//! What a linked image holds.

use std::path::Path;

use object::{Object, ObjectSection, ObjectSymbol, SectionKind, SymbolKind};

/// Parts of the names of the compiler's helper routines.
pub const SOFT_FLOAT: &[&str] = &["__aeabi_d", "__aeabi_f", "2d", "2f", "float"];
pub const DIVISION: &[&str] = &["div"];

#[derive(Debug)]
pub struct Elf {
    /// Bytes of code and constants.
    pub flash: u64,
    pub static_ram: u64,
    pub symbols: Vec<Symbol>,
}

#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    pub address: u64,
    pub size: u64,
}

impl Elf {
    pub fn read(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap();
        let file = object::File::parse(&*bytes).unwrap();
        let size_of = |kinds: &[SectionKind]| {
            let sections = file
                .sections()
                .filter(|section| kinds.contains(&section.kind()));
            sections.map(|section| section.size()).sum()
        };
        let symbols = (file.symbols())
            .filter(|symbol| matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Data))
            .map(|symbol| Symbol {
                name: format!("{:#}", rustc_demangle::demangle(symbol.name().unwrap())),
                // A Thumb function's address has its low bit set.
                address: symbol.address() & !1,
                size: symbol.size(),
            });
        Self {
            flash: size_of(&[
                SectionKind::Text,
                SectionKind::ReadOnlyData,
                SectionKind::ReadOnlyString,
            ]),
            static_ram: size_of(&[SectionKind::Data, SectionKind::UninitializedData]),
            symbols: symbols.collect(),
        }
    }

    pub fn symbol(&self, name: &str) -> &Symbol {
        let symbol = self.symbols.iter().find(|symbol| symbol.name == name);
        symbol.unwrap_or_else(|| panic!("the image has no {name}"))
    }

    pub fn names_with(&self, parts: &[&str]) -> Vec<&str> {
        let names = self.symbols.iter().map(|symbol| symbol.name.as_str());
        names
            .filter(|name| parts.iter().any(|part| name.contains(part)))
            .collect()
    }
}
