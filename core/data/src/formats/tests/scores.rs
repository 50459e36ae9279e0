use super::*;
use crate::{DuelRecord, HighScores, ScoreName, TimeRecord};

const KEY: [u8; 8] = *b"retufire";

fn win(number: u8, difficulty: u8, player: &str, milliseconds: u32) -> TimeRecord {
    let path = format!("WORLDS/1PLAYER/LEVEL1/RFMAP{number:03}.RFM");
    TimeRecord::new(&path, difficulty, ScoreName::new(player), milliseconds)
}

fn after_duels(games: &[([&str; 2], Option<usize>)]) -> HighScores {
    let mut scores = HighScores::default();
    games.iter().for_each(|&(names, winner)| scores.record_duel(names.map(ScoreName::new), winner));
    scores
}

fn full_table() -> HighScores {
    let times = vec![win(1, 0, "Zoë", 5)];
    HighScores { times, trailer: vec![1, 2, 3], ..after_duels(&[(["Ann", "Bob"], None)]) }
}

#[test]
fn files_match_the_known_ones() {
    let mut scores = HighScores::default();
    let empty = "b8 bf ce cf 8e a5 a4 8e cc bf ce cf c0 c3 cc bf 84 bf ce cf c0 c3 cc bf 7c bf ce cf";
    assert_eq!(scores.to_file(KEY), hex(empty));
    scores.record_time(win(1, 0, "Player 1", 83_456));
    let files = [scores, after_duels(&[(["Bob", "Ann"], Some(0))])].map(|scores| scores.to_file(KEY));
    assert_eq!(files.map(|file| (file.len(), crc32fast::hash(&file))), [(100, 0xbc7b_7a00), (108, 0xac03_72fd)]);
}

#[test]
fn a_table_reads_back_only_whole_and_with_its_key() {
    let file = full_table().to_file(KEY);
    assert_eq!(HighScores::parse(&file, KEY), Ok(full_table()));
    assert_eq!(refusal(HighScores::parse(&file, *b"otherkey")), "it is not a high-score table");
    assert_eq!(refusal(HighScores::parse(&file[..179], KEY)), "it is cut off in its records");
    assert!(refusal(HighScores::parse(&with_words(file, &[(0x18, 0)]), KEY)).starts_with("its record size"));
}

#[test]
fn times_are_kept_by_level_and_only_improve() {
    let mut scores = HighScores::default();
    let wins = [win(9, 3, "A", 50), win(2, 0, "A", 50), win(1, 0, "A", 50), win(2, 0, "B", 50), win(1, 0, "B", 49)];
    assert_eq!(wins.map(|win| scores.record_time(win)), [true, true, true, false, true]);
    assert!(!scores.record_time(win(3, 0, "", 1)));
    assert_eq!(scores.times, [wins[1], wins[4], wins[0]]);
}

#[test]
fn a_record_names_its_map_by_the_file() {
    let named = |path| {
        let record = TimeRecord::new(path, 2, ScoreName::default(), 0);
        format!("{} {}", record.level, record.map)
    };
    let paths = ["Worlds\\1Player\\Isle.rfm", "a\\b/c\\d.rfm", "1player/.rfm", "long.name"];
    assert_eq!(paths.map(named), ["3 Isle", "127 c\\d", "127 .rfm", "127 long.name"]);
    assert_eq!(ScoreName::new(&"é漢".repeat(20)).to_string(), "é?".repeat(16));
}

#[test]
fn duels_are_tallied_under_the_sorted_names() {
    let scores = after_duels(&[(["Bob", "Ann"], Some(0)), (["Ann", "Bob"], Some(1)), (["Ann", "Bob"], None)]);
    assert_eq!(scores.duels, [DuelRecord { names: ["Ann", "Bob"].map(ScoreName::new), wins: [0, 2], draws: 1 }]);
    assert_eq!(after_duels(&[(["Ann", "Ann"], Some(0))]).duels[0].wins, [0, 1]);
    assert_eq!(after_duels(&[(["", "Ann"], None)]).duels, []);
}

#[test]
fn a_pair_behind_another_with_the_same_first_name_is_entered_again() {
    let scores = after_duels(&[(["Ann", "Bob"], None), (["Ann", "Cy"], None), (["Ann", "Bob"], None)]);
    assert_eq!(scores.duels.iter().map(|duel| duel.names[1].to_string()).collect::<Vec<_>>(), ["Bob", "Cy", "Bob"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_read_from_a_damaged_table_can_be_written(file in damaged(full_table().to_file(KEY))) {
        if let Ok(scores) = HighScores::parse(&file, KEY) {
            prop_assert_eq!(HighScores::parse(&scores.to_file(KEY), KEY), Ok(scores));
        }
    }
}
