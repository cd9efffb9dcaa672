//! A pupil who has only the printed sheet, held to the key.

use itertools::Itertools;

use crate::run::{command, failure, text};

fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

/// What each element that starts this way holds.
fn elements<'a>(html: &'a str, start: &str) -> Vec<&'a str> {
    let close = format!("</{}>", start.split([' ', '>']).next().unwrap());
    let all = between(html, &format!("<{start}"), &close).into_iter();
    all.map(|element| element.split_once('>').unwrap().1).collect()
}

fn xor(a: &str, b: &str) -> String {
    a.chars().zip(b.chars()).map(|(a, b)| if a == b { '0' } else { '1' }).collect()
}

/// Follows a rule's words, with the cells named as in the diagram.
fn step(rule: &str, cells: &[&str], state: &str) -> String {
    let place = |name: &str| cells.iter().position(|&cell| cell == name).unwrap();
    let old = state.chars().map(|bit| bit == '1').collect_vec();
    let mut new = old.clone();
    if rule.contains("shift left") {
        new.rotate_left(1)
    } else {
        new.rotate_right(1)
    }
    if let [sum] = between(rule, "The new ", " of the old")[..] {
        let (entry, sum) = sum.split_once(" is ").unwrap();
        let terms = sum.trim_start_matches("NOT(").trim_end_matches(')').split('^');
        new[place(entry)] = terms.fold(sum.starts_with("NOT"), |sum, name| sum ^ old[place(name)]);
    } else if new[place(between(rule, "enters ", ".")[0])] == rule.contains("If it is 1") {
        between(rule, "flip ", ".")[0].split(", ").for_each(|name| new[place(name)] ^= true);
    }
    new.into_iter().map(|bit| if bit { '1' } else { '0' }).collect()
}

fn solve(section: &str) -> Vec<String> {
    let (given, rules) = (elements(section, "code"), elements(section, "p class=\"rule\""));
    let cells = elements(section, "text class=\"cell\"");
    let states = |rule: usize, cells: &[&str], from: &str| {
        let next = |state: &String| Some(step(rules[rule], cells, state));
        std::iter::successors(Some(from.to_owned()), next).take(200).collect_vec()
    };
    match section.split('"').next().unwrap() {
        "stepping" => [0, 1].map(|rule| states(rule, &cells, given[0])[1..3].to_vec()).concat(),
        "decoding" => decode(section, given[0]),
        "tunnels" => {
            let wall_is_left = |room: &str| room.starts_with('0');
            let (way, rule) = if wall_is_left(given[0]) { ("right", 0) } else { ("left", 1) };
            let end = &states(rule, &["b7", "b6", "b5", "b4", "b3", "b2", "b1", "b0"], given[0])[6];
            assert_eq!(&end[2..4], "00", "the sheet promises a ladder");
            let exit = if wall_is_left(end) == (way == "right") { "no" } else { "yes" };
            [way, end, exit].map(str::to_owned).into()
        }
        "period" => {
            let states = states(0, &cells, given[0]);
            let period = states[1..].iter().position(|state| state == given[0]).unwrap() + 1;
            assert_eq!(period, 9, "every pupil has as many steps");
            vec![period.to_string(), states[given[1].parse::<usize>().unwrap()].clone()]
        }
        "lockup" => {
            let next = given.iter().map(|state| step(rules[0], &cells, state)).collect_vec();
            let stuck =
                next.iter().zip(&given).filter(|(next, state)| next == *state).exactly_one();
            [next.clone(), vec![stuck.unwrap().0.clone()]].concat()
        }
        "taps" => {
            let power = |term: &str| match term {
                "1" => 0,
                "x" => 1,
                _ => elements(term, "sup")[0].parse().unwrap(),
            };
            let number = |k: i32| {
                let terms = given[0].split(" − ").map(|term| term.parse().unwrap_or(k));
                terms.reduce(|a, b| a - b).unwrap().to_string()
            };
            let tapped = given[2]
                .split(" + ")
                .filter(|&term| term != given[1])
                .map(power)
                .map(number)
                .collect_vec();
            assert_eq!(tapped.len(), 4);
            vec![cells.iter().filter(|name| tapped.contains(&name[1..].to_owned())).join(" ")]
        }
        "cipher" => {
            let alphabet = elements(elements(section, "p class=\"alphabet\"")[0], "span");
            let letters = alphabet
                .iter()
                .map(|entry| (&entry[3..4], &entry[entry.len() - 5..]))
                .collect_vec();
            let known = given[1]
                .chars()
                .map(|c| letters.iter().find(|(letter, _)| letter.starts_with(c)).unwrap().1);
            let secret = given[2..].concat();
            let seen = xor(&known.collect::<String>(), &secret);
            let output = |k: usize| {
                (0..20).fold(seen[..5].to_owned(), |bits, i| {
                    let sum = xor(&bits[i + k..=i + k], &bits[i..=i]);
                    bits + &xor(&sum, if given[0].ends_with("^ 1") { "1" } else { "0" })
                })
            };
            let k = (1..=4).filter(|&k| output(k).starts_with(&seen)).exactly_one().unwrap();
            let plain = xor(&output(k), &secret);
            let letter = |at: usize| {
                letters.iter().find(|(_, bits)| plain[5 * at..].starts_with(bits)).unwrap().0
            };
            vec![k.to_string(), (0..5).map(letter).collect()]
        }
        other => panic!("{other}"),
    }
}

fn decode(section: &str, byte: &str) -> Vec<String> {
    let rows = elements(section, "tr").into_iter().map(|row| elements(row, "td")).collect_vec();
    let row = |bits: &str| rows.iter().find(|row| row.first() == Some(&bits)).unwrap();
    let (hazard, things) = (row(&byte[2..5])[1], row(&byte[5..]));
    let has_vine = hazard == "crocodiles" && &byte[6..7] == "1";
    let facts: [&str; 4] = [
        &u8::from_str_radix(&byte[..2], 2).unwrap().to_string(),
        if has_vine { "crocodiles, vine" } else { hazard },
        match &byte[2..5] {
            "100" => "nothing",
            "101" => things[3],
            _ => things[2],
        },
        match (hazard.contains("hole"), &byte[..1]) {
            (true, "0") => "wall left",
            (true, _) => "wall right",
            _ => "scorpion",
        },
    ];
    facts.map(str::to_owned).into()
}

#[test]
fn the_key_agrees_with_a_pupil_who_reads_only_the_sheets() {
    let sets = [
        ("pitfall", 100),
        ("paar", 12),
        ("handbook", 4),
        ("wikipedia", 12),
        ("xilinx", 12),
        ("princeton", 12),
        ("princeton-old", 4),
        ("scrambler", 12),
    ];
    for (convention, count) in sets {
        let line =
            format!("lfsr worksheet --variants 1-{count} --format html --convention {convention}");
        let (sheets, key) = (text(&line), text(&format!("{line} --key")));
        assert!(!sheets.contains("class=\"key") && !key.contains("class=\"sheet"));
        let solved = between(&sheets, "data-topic=\"", "</section>")
            .into_iter()
            .map(|section| solve(section).join(" · "));
        let solved = solved.collect_vec();
        assert_eq!(solved, elements(&key, "td"), "{convention}");
        assert_eq!(solved.len(), 7 * count);
        assert!(solved.chunks(7).all_unique());
    }
}

/// A pupil's answers to the homework, in the order of the key's bold print.
fn do_homework(sheet: &str) -> Vec<String> {
    let [forwards, hazard, back, period, cipher] = elements(sheet, "section")[..] else { panic!() };
    let step = |taps: &str, state: &str| {
        let bit =
            |name: &str| state.as_bytes()[state.len() - 1 - name[1..].parse::<usize>().unwrap()];
        format!("{}{}", &state[1..], taps.split(", ").filter(|&tap| bit(tap) == b'1').count() % 2)
    };
    let states = |taps: &str, from: &str| {
        std::iter::successors(Some(from.to_owned()), |state| Some(step(taps, state)))
            .take(20)
            .collect_vec()
    };
    let table = |section, class: &str| {
        let entries = elements(elements(section, &format!("p class=\"{class}\""))[0], "span");
        entries.into_iter().map(|entry| entry[3..].split_once("</b> ").unwrap()).collect_vec()
    };
    let [taps, start] = elements(forwards, "code")[..] else { panic!() };
    let mut answers = states(taps, start)[1..3].to_vec();

    let bits = &elements(hazard, "code")[0][2..5];
    let (_, name) = table(hazard, "hazards").into_iter().find(|entry| entry.0 == bits).unwrap();
    answers.extend([bits, name].map(str::to_owned));

    let bytes = (0..=255).map(|byte| format!("{byte:08b}"));
    answers.extend(bytes.filter(|old| step(taps, old) == elements(back, "code")[0]));

    let [taps, start] = elements(period, "code")[..] else { panic!() };
    answers.push(
        (states(taps, start)[1..10].iter().position(|state| state == start).unwrap() + 1)
            .to_string(),
    );

    let (given, letters) = (elements(cipher, "code"), table(cipher, "alphabet"));
    let known =
        given[0].chars().map(|c| letters.iter().find(|entry| entry.0.starts_with(c)).unwrap().1);
    let seen = known.zip(&given[1..]).map(|(letter, secret)| xor(letter, secret)).collect_vec();
    let taps = (0..4).map(|cell| format!("b4, b{cell}"));
    let taps = taps.filter(|taps| states(taps, &seen[0])[5] == seen[1]).exactly_one().unwrap();
    let key = states(&taps, &seen[0]).into_iter().step_by(5).collect_vec();
    let letter = |(key, secret): (&String, &&str)| {
        letters.iter().find(|entry| entry.1 == xor(key, secret)).unwrap().0
    };
    answers.extend([key.join(" "), taps, key.iter().zip(&given[1..]).map(letter).collect()]);
    answers
}

#[test]
fn homework_differs_for_each_of_30_pupils_and_its_key_is_right() {
    for variants in
        ["1-30", "31-60", "4294967266-4294967295", "1-30 --class tiger", "1-30 --class 7B"]
    {
        let set = text(&format!("lfsr worksheet --homework --variants {variants} --answers"));
        let (sheets, key) = set.split_once("<article class=\"key").unwrap();
        let sheets = elements(sheets, "article");
        let answers = sheets.iter().map(|sheet| do_homework(sheet)).collect_vec();
        let rows = elements(elements(key, "tbody")[0], "tr");
        assert_eq!(answers, rows.iter().map(|row| between(row, "<b>", "</b>")).collect_vec());
        assert_eq!(answers.len(), 30);
        for question in 0..5 {
            let given = |sheet| elements(elements(sheet, "section")[question], "code");
            assert!(sheets.iter().copied().map(given).all_unique());
        }
        for part in 0..answers[0].len() {
            let commonest = answers.iter().counts_by(|pupil| &pupil[part]).into_values().max();
            assert!(commonest.unwrap() <= 15, "{variants}: part {part}");
        }
        for (sheet, answers) in sheets.iter().zip(&answers) {
            let mut long =
                answers.iter().filter(|answer| answer.len() == 8 && answer.starts_with(['0', '1']));
            assert!(long.all(|answer| !sheet.contains(answer)));
            assert!(
                ["XNOR", "^", "tunnel", "<sup"].iter().all(|untaught| !sheet.contains(untaught))
            );
        }
    }
}

#[test]
fn a_topic_is_the_same_whichever_others_are_chosen() {
    let [all, some] = ["", "--topics cipher,Period"]
        .map(|topics| text(&format!("lfsr worksheet --variants 7,9 --key {topics}")));
    assert_eq!(elements(&some, "td"), [3, 6, 10, 13].map(|cell| elements(&all, "td")[cell]));
    for (topics, pages) in
        [("taps", 1), ("taps,period,cipher", 1), ("taps,period,cipher,lockup", 2)]
    {
        let sheet = text(&format!("lfsr worksheet --topics {topics}"));
        assert_eq!(sheet.matches("<article").count(), pages);
        assert!(!sheet.contains("<script") && !sheet.contains("src="));
    }
}

#[test]
fn a_bad_set_is_refused() {
    for (options, advice) in [
        ("--homework --convention paar", "cannot be used with"),
        ("--homework --topics tunnels", "it has stepping, decoding, period, cipher"),
        ("--class ' '", "give a word"),
        ("--variants 30-1", "rising ranges"),
        ("--variants 1-4000000000", "at most 100"),
        ("--variants 1-3 --format markdown", "--format html"),
    ] {
        assert!(
            failure(command(&format!("lfsr worksheet {options}")).output().unwrap(), 2)
                .contains(advice)
        );
    }
}

/// The digests are FNV-1a of what 0.2.0 printed, without the picture and the styles, which may change.
#[test]
fn a_command_gives_the_sheets_that_it_gave_in_0_2_0() {
    for line in include_str!("../data/stored/worksheets.tsv").lines().skip(1) {
        let (digest, options) = line.split_once('\t').unwrap();
        let mut sheets = text(&format!("lfsr worksheet {options}"));
        for [open, close] in [["<defs>", "</defs>"], ["<style>", "</style>"]] {
            if let Some((start, end)) = sheets.find(open).zip(sheets.rfind(close)) {
                sheets.replace_range(start..end, "");
            }
        }
        assert_eq!(fnv(&sheets), digest, "{options}");
    }
}

fn fnv(text: &str) -> String {
    let add = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, add))
}

/// What a set gives its pupils, and then its bold print, which has the answers.
fn questions_and_answers(options: &str) -> String {
    let set = text(&format!("lfsr worksheet {options}"));
    [between(&set, "<code>", "</code>"), between(&set, "<b>", "</b>")].concat().join(" ")
}

#[test]
fn homework_has_the_questions_and_answers_that_it_had_in_0_3_0() {
    for line in include_str!("../data/stored/homework.tsv").lines().skip(1) {
        let (digest, options) = line.split_once('\t').unwrap();
        assert_eq!(fnv(&questions_and_answers(options)), digest, "{options}");
    }
}

#[test]
fn a_class_word_chooses_the_questions_and_is_never_printed() {
    for kind in ["--homework", ""] {
        let set = |more: &str| text(&format!("lfsr worksheet {kind} --variants 1-30 {more}"));
        let [own, again, other, anyones] =
            ["--class 'tiger moth'", "--class ' Tiger  MOTH'", "--class tiger", ""]
                .map(|class| set(&format!("{class} --key")));
        assert_eq!(own, again);
        let answers = |key: &str| {
            let rows = elements(elements(key, "tbody")[0], "tr").into_iter();
            rows.map(|row| elements(row, "td").concat()).collect_vec()
        };
        assert!([&own, &other, &anyones].into_iter().flat_map(|key| answers(key)).all_unique());
        let sheets = set("--class 'tiger moth'");
        assert!(!sheets.contains("tiger") && !own.contains("tiger"));
        assert_eq!(between(&sheets, "Set ", " ·")[0], between(&own, "to set ", ",")[0]);
    }
    // A teacher may print the key with a later release.
    assert_eq!(
        fnv(&questions_and_answers("--homework --variants 1-30 --class tiger --answers")),
        "7152c4e48d3ba127"
    );
    assert_eq!(fnv(&questions_and_answers("--variants 1-30 --class tiger")), "3bf8b7703b155614");
}

#[test]
fn part_1_can_be_set_alone_and_the_cipher_has_room_for_its_working() {
    let [all, some] = ["", "--topics stepping,decoding,period"]
        .map(|topics| text(&format!("lfsr worksheet --homework --answers {topics}")));
    assert_eq!(elements(&some, "section"), elements(&all, "section")[..4]);
    assert!(some.contains("/ 13") && some.contains("out of 13") && !some.contains("a cipher"));
    let cipher = elements(&all, "section")[4];
    assert!(cipher.contains("<th>Coded") && !cipher.contains("Secret"));
    // The word, the key, four trials and ten steps.
    assert_eq!(cipher.matches("class=\"boxes\"").count(), 4 + 4 + 4 + 10);
}
