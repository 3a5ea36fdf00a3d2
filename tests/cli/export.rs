use crate::run;

/// Each table's name, header, number of rows, and one of its rows.
const TABLES: [(&str, &str, usize, &str); 6] = [
    (
        "memory-boards",
        "pairs,expected_moves,expected_moves_bits",
        1250,
        "2,2.6666666666666665,0x4005555555555555",
    ),
    (
        "memory-chances",
        "pairs,moves,billionths",
        8256,
        "8,12,550199924",
    ),
    (
        "memory-positions",
        "pairs_left,known_singles,expected_moves,expected_moves_bits",
        561,
        "3,1,3.8666666666666667,0x400eeeeeeeeeeeef",
    ),
    (
        "chiitoitsu-shapes",
        "pairs,singles,spares,shanten,expected_draws,expected_draws_bits,numerator,denominator,modular_draws",
        28,
        "5,3,0,1,40.3,0x4044266666666666,403,10,100000041",
    ),
    (
        "chiitoitsu-chances",
        "pairs,singles,draws,billionths",
        3294,
        "4,5,18,94200305",
    ),
    (
        "chiitoitsu-positions",
        "pairs,singles,unseen,expected_draws,expected_draws_bits,numerator,denominator,modular_draws",
        824,
        "6,1,111,28.0,0x403c000000000000,28,1,28",
    ),
];

#[test]
fn each_table_has_its_header_and_all_its_rows() {
    for (table, header, rows, row) in TABLES {
        let csv = run(&format!("export {table}"), "").success();
        let lines: Vec<&str> = csv.lines().collect();
        assert_eq!((lines[0], lines.len() - 1), (header, rows), "{table}");
        assert!(lines.contains(&row), "{table}");
        let columns = |line: &str| line.split(',').count();
        assert!(
            lines.iter().all(|line| columns(line) == columns(header)),
            "{table}"
        );
    }
}

#[test]
fn every_decimal_reads_back_as_the_bits_beside_it() {
    for (table, header, ..) in TABLES {
        let Some(column) = header.split(',').position(|name| name.ends_with("_bits")) else {
            continue;
        };
        for line in run(&format!("export {table}"), "")
            .success()
            .lines()
            .skip(1)
        {
            let fields: Vec<&str> = line.split(',').collect();
            let decimal: f64 = fields[column - 1].parse().unwrap();
            assert_eq!(format!("{:#018x}", decimal.to_bits()), fields[column]);
        }
    }
}

#[test]
fn help_lists_the_tables() {
    for args in ["--help", "export --help"] {
        let help = run(args, "").success();
        assert!(TABLES.iter().all(|table| help.contains(table.0)), "{help}");
    }
}
