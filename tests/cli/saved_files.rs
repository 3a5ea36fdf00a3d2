//! A file as people really save it gives the clean file's result.

use crate::{CASES, HANDS, run};

/// The same lines, saved in each way. A space in a line parts its cells.
fn savings(clean: &str) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(&str) -> String| clean.lines().map(change).collect::<String>();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r\n", 1),
        clean.trim_end().to_owned(),
        format!("\u{feff}{clean}"),
        each_line(&|line| format!("\n \t\n{line}\n\n")),
        each_line(&|line| format!(" \t{line}\u{a0} \n")),
        each_line(&|line| format!("\"{line}\"\n")),
        each_line(&|line| format!("{},,\n,,\n", line.replace(' ', ","))),
        each_line(&|line| format!("{}\t\t\n", line.replace(' ', "\t"))),
        each_line(&|line| format!("\"{}\";\"\";\r\n", line.replace(' ', "\";\""))),
    ];
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| windows.encode_utf16().flat_map(order).collect());
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain(utf16)
        .collect()
}

#[test]
fn hands_survive_any_saving() {
    let in_groups = "2\n19m 19p 19s 1234567z\n1122445萬 122p 22s 南\n";
    for file in [HANDS, &HANDS[2..], in_groups]
        .into_iter()
        .flat_map(savings)
    {
        let saved = String::from_utf8_lossy(&file);
        assert_eq!(run("solve chiitoitsu", &file).success(), CASES, "{saved:?}");
    }
}

#[test]
fn boards_survive_any_saving() {
    for file in savings("1 2\n2\n2\n4×4\n") {
        let (saved, moves) = (
            String::from_utf8_lossy(&file),
            run("solve memory", &file).success(),
        );
        assert_eq!(
            moves, "1.0\n2.6666666666666665\n12.392984792984793\n",
            "{saved:?}"
        );
    }
}
