//! The manual. It exists only for rustdoc, which also runs its examples as tests.

/// A page ends with its links, as paths to files. A link's first definition wins, so here the same
/// names lead to modules.
macro_rules! pages {
    ($($module:ident: $file:literal,)*) => {$(
        /// [append]: crate::docs::command_line#the-sheet-back-with-its-figures
        /// [batch]: crate::docs::command_line#batch-the-figures-for-a-whole-sheet
        /// [bounds]: crate::docs::games#two-bounds
        /// [beside]: crate::docs::command_line#figures-for-the-clipboard
        /// [c]: crate::docs::c
        /// [cells]: crate::docs::input#the-cells
        /// [command-line]: crate::docs::command_line
        /// [draws-left]: crate::docs::games#the-draws-that-are-left
        /// [fair-stars]: crate::docs::games#fair-stars
        /// [firmware]: crate::docs::firmware
        /// [firmware-costs]: crate::docs::firmware_costs
        /// [forgets]: crate::docs::games#a-player-who-forgets
        /// [games]: crate::docs::games
        /// [input]: crate::docs::input
        /// [no-entry]: crate::docs::input#rows-with-no-hand-or-board
        /// [notation]: crate::docs::notation
        /// [own-limits]: crate::docs::command_line#can-a-level-be-won
        /// [own-rows]: crate::docs::command_line#rows-that-stay-yours
        /// [rounds]: crate::docs::command_line#hands-in-a-round
        /// [second-table]: crate::docs::input#a-second-table
        /// [stops]: crate::docs::input#what-stops-the-run
        ///
        #[doc = include_str!($file)]
        pub mod $module {}
    )*};
}

pages! {
    games: "games.md",
    accuracy: "accuracy.md",
    notation: "notation.md",
    command_line: "command-line.md",
    input: "input.md",
    firmware: "firmware.md",
    c: "c.md",
    firmware_costs: "firmware-costs.md",
    depending: "depending.md",
    changelog: "changelog.md",
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
