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
            let out = run(&format!("{command} {game}"), file).answers();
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

#[test]
fn seeded_sheets_give_the_boards_that_were_written_into_them() {
    const TITLES: [&str; 5] = ["", "Levels", "Board,Spring,2026", "Size", "5\" cards"];
    const NOTES: [&str; 7] = [
        "",
        "4x4",
        "Grid",
        "NA",
        "5\" tall",
        "\"a;6,\n|\"",
        " \"6,;\t|\"",
    ];
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..200 {
        let separator = random.choice([",", ";", "\t", "|"]).unwrap();
        let mut order = [0, 1, 2, 3];
        random.shuffle(&mut order);
        let row = |cells: [&str; 4]| order.map(|index| cells[index]).join(separator) + "\n";

        let mut sheet = random.choice(TITLES).unwrap().to_owned() + "\n";
        let mut list = String::new();
        sheet += &row(["Rows", "Cols", "Name", "Note"]);
        for _ in 0..random.usize(1..5) {
            let [rows, cols] = [1, 2].map(|step| (step * random.u32(1..20)).to_string());
            let [name, note] = [(); 2].map(|()| random.choice(NOTES).unwrap());
            sheet += &row([&rows, &cols, name, note]);
            list += &format!("{rows} {cols}\n");
        }
        let wanted = run("solve memory", list).success();
        assert_eq!(run("solve memory", &sheet).answers(), wanted, "{sheet:?}");
    }
}
