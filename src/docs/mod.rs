//! The manual. It exists only for rustdoc, which also runs its examples as tests.

/// A page ends with its links, as paths to files. A link's first definition wins, so here the same
/// names lead to modules.
macro_rules! pages {
    ($($module:ident: $file:literal,)*) => {$(
        /// [append]: crate::docs::output#the-file-back-with-its-figures
        /// [at-a-table]: crate::docs::at_a_table
        /// [beside]: crate::docs::output#figures-for-the-clipboard
        /// [bounds]: crate::docs::at_a_table#two-bounds
        /// [by-the-turn]: crate::docs::reports#by-the-turn
        /// [c]: crate::docs::c
        /// [can-be-won]: crate::docs::levels#can-a-level-be-won
        /// [cells]: crate::docs::input#the-cells
        /// [choosing-limits]: crate::docs::levels#choosing-limits
        /// [command-line]: crate::docs::command_line
        /// [contests]: crate::docs::contests
        /// [draws-left]: crate::docs::at_a_table#the-draws-that-are-left
        /// [fair-stars]: crate::docs::games#fair-stars
        /// [firmware]: crate::docs::firmware
        /// [firmware-costs]: crate::docs::firmware_costs
        /// [forgets]: crate::docs::games#a-player-who-forgets
        /// [hand-logs]: crate::docs::hand_logs
        /// [input]: crate::docs::input
        /// [kinds-of-limit]: crate::docs::levels#kinds-of-limit
        /// [levels]: crate::docs::levels
        /// [mid-round]: crate::docs::reports#a-hand-in-mid-round
        /// [no-entry]: crate::docs::input#rows-with-no-hand-or-board
        /// [notation]: crate::docs::notation
        /// [output]: crate::docs::output
        /// [reports]: crate::docs::reports
        /// [rounds]: crate::docs::hand_logs#hands-in-a-round
        /// [second-table]: crate::docs::input#a-second-table
        /// [seven-pairs]: crate::docs::games#seven-pairs
        /// [stops]: crate::docs::input#what-stops-the-run
        /// [table-alone]: crate::docs::output#a-table-in-a-document
        /// [workbook]: crate::docs::workbook
        ///
        #[doc = include_str!($file)]
        pub mod $module {}
    )*};
}

pages! {
    games: "games.md",
    at_a_table: "at-a-table.md",
    accuracy: "accuracy.md",
    notation: "notation.md",
    command_line: "command-line.md",
    reports: "reports.md",
    levels: "levels.md",
    workbook: "workbook.md",
    hand_logs: "hand-logs.md",
    contests: "contests.md",
    input: "input.md",
    output: "output.md",
    firmware: "firmware.md",
    c: "c.md",
    firmware_costs: "firmware-costs.md",
    depending: "depending.md",
    changelog: "changelog.md",
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
