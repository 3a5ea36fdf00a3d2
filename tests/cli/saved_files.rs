//! A file as people really save it gives the clean file's result.

use crate::run;

/// The same lines, saved in each way. A `|` in a line parts its cells.
fn savings(clean: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for separator in [",", ";", "\t"] {
        let each_line = |change: &dyn Fn(&str) -> String| -> String {
            clean
                .lines()
                .map(|line| change(line).replace('|', separator))
                .collect()
        };
        let plain = clean.replace('|', separator);
        let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
        let texts = [
            plain.replace('\n', "\r"),
            plain.replacen('\n', "\r\n", 1),
            plain.trim_end().to_owned(),
            each_line(&|line| format!("\n \t\n{line}\n\n")),
            each_line(&|line| format!(" {}\u{a0} \n", line.replace('|', " | "))),
            each_line(&|line| format!("{line}||\n||\n")),
            each_line(&|line| format!("\"{}\"\n", line.replace('|', "\"|\""))),
            each_line(&|line| format!("\"{}\"|\"\"|\r\n", line.replace('|', "\"|\""))),
        ];
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            files.push(windows.encode_utf16().flat_map(order).collect());
        }
        files.extend(
            texts
                .into_iter()
                .chain([plain, windows])
                .map(String::into_bytes),
        );
    }
    files
}

/// Both commands give the list's answers for each of the files, however it is saved.
fn assert_same_answers(game: &str, list: &str, files: &[&str]) {
    for command in ["solve", "batch"] {
        let answers = |file: &[u8]| -> Vec<String> {
            let out = run(&format!("{command} {game}"), file).success();
            // Only `batch` writes a comma, and the line's number stands before its first.
            out.lines()
                .map(|row| row.split_once(',').map_or(row, |cells| cells.1).into())
                .collect()
        };
        let wanted = answers(list.as_bytes());
        assert!(wanted.len() >= 2);
        for file in files.iter().flat_map(|file| savings(file)) {
            assert_eq!(
                answers(&file),
                wanted,
                "{:?}",
                String::from_utf8_lossy(&file)
            );
        }
    }
}

#[test]
fn hands_survive_any_saving() {
    let files = [
        crate::HANDS,
        "19m|19p|19s|1234567z\n1122445萬|122p|22s|南\n",
        "手牌\n19m19p19s1234567z\n1122445m122p22s2z\n",
        "Club night\nNo.|HAND|Note\n1|19m19p19s1234567z|\n2|1122445m122p22s2z|東 seat\n",
    ];
    assert_same_answers("chiitoitsu", crate::HANDS, &files);
}

#[test]
fn boards_survive_any_saving() {
    let files = [
        "1|2\n4×4\n",
        "Pairs\n1\n8\n",
        "Levels\nLevel|Width|Height|Seconds\neasy|1|2|30\nhard|4.0|4.0|\n",
    ];
    assert_same_answers("memory", "1 2\n4 4\n", &files);
}
