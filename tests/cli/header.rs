//! The C header's text. The firmware tests compile and run it.

use crate::run;

#[test]
fn a_small_header_reads_as_c() {
    let header = run("header memory --max-pairs 3", "").success();
    insta::assert_snapshot!(
        "memory",
        header.replace(env!("CARGO_PKG_VERSION"), "VERSION")
    );
}

#[test]
fn every_gap_is_filled_and_each_table_has_the_narrowest_type() {
    for (args, table) in [
        ("memory --max-pairs 40", "uint16_t moves[]"),
        ("memory --max-pairs 41", "uint32_t moves[]"),
        ("memory", "uint8_t firsts[]"),
        ("memory --max-pairs 8", "uint8_t limits[]"),
        ("memory", "uint16_t limits[]"),
        ("memory", "#define PAIRODDS_MEMORY_MAX_PAIRS 1250\n"),
        ("chiitoitsu", "uint16_t means[]"),
    ] {
        let header = run(&format!("header {args}"), "").success();
        assert!(header.contains(&format!("Made by: pairodds header {args}\n")));
        assert!(header.contains(table) && !header.contains('@'), "{args}");
    }
}

#[test]
fn max_pairs_is_a_boards_and_only_for_memory() {
    for pairs in ["0", "1251", "-1", "99999999999999999999", "six"] {
        run(&format!("header memory --max-pairs {pairs}"), "").failure(2, &["1 to 1250"]);
    }
    run("header chiitoitsu --max-pairs 3", "").failure(2, &["only for"]);
}
