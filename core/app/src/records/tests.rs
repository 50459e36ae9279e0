use openrf_computer::Strength;
use openrf_data::{HighScores, ScoreName};

use super::save_ram::COPY_SIZE;
use super::tally::Share;
use super::*;
use crate::maps::MapKey;

const KEY: [u8; 8] = *b"retufire";

fn person(name: &str) -> Contestant {
    Contestant::Person(ScoreName::new(name))
}

/// A save file in which `contestants` have played games with these winners, from the id `first_id` on.
fn played(contestants: [Contestant; 2], first_id: u32, winners: &[Option<usize>]) -> SaveData {
    let mut saved = SaveData::default();
    (first_id..).zip(winners).for_each(|(id, &winner)| saved.apply(Change::Duel { id, contestants, winner }).unwrap());
    saved
}

/// The original's table after Amy has won so many games and Zed so many.
fn original(wins: [usize; 2]) -> HighScores {
    let mut table = HighScores::default();
    for winner in [0, 1] {
        (0..wins[winner]).for_each(|_| table.record_duel(["Amy", "Zed"].map(ScoreName::new), Some(winner)));
    }
    table
}

fn through_a_file(records: &Records) -> HighScores {
    HighScores::parse(&records.to_original().to_file(KEY), KEY).unwrap()
}

#[test]
fn an_import_adds_its_games_once_however_often_it_is_made_or_has_grown() {
    let pair = ["Amy", "Zed"].map(person);
    let mut records = played(pair, 1, &[Some(1); 3]).records;
    for (wins, expected) in [([5, 2], [5, 5, 0]), ([5, 2], [5, 5, 0]), ([6, 2], [6, 5, 0]), ([5, 2], [6, 5, 0])] {
        records.merge(&Records::from_original(&original(wins)).unwrap()).unwrap();
        assert_eq!(records.counts_between(pair), Counts(expected));
    }

    // An export comes back with one more game, which the original has counted.
    let mut table = through_a_file(&records);
    assert_eq!(table.duels[0].wins, [6, 5]);
    table.record_duel(["Amy", "Zed"].map(ScoreName::new), None);
    records.merge(&Records::from_original(&table).unwrap()).unwrap();
    assert_eq!(records.counts_between(pair), Counts([6, 5, 1]));
}

#[test]
fn two_save_files_merge_either_way_and_again_to_the_same_tally() {
    let pair = ["Zed", "Amy"].map(person);
    let [mut first, mut second] = [played(pair, 1, &[Some(0), None]), played(pair, 9, &[Some(0), Some(1)])];
    for _ in 0..2 {
        first.records.merge(&second.records).unwrap();
        second.records.merge(&first.records).unwrap();
        assert_eq!([&first, &second].map(|saved| saved.records.counts_between(pair)), [Counts([2, 1, 1]); 2]);
    }
}

#[test]
fn equal_names_and_the_computer_keep_their_sides_also_through_the_originals_table() {
    for pair in [[person("Amy"); 2], [person("Zed"), Contestant::Computer(Strength::Recruit)]] {
        let records = played(pair, 1, &[Some(0)]).records;
        assert_eq!(records.counts_between(pair), Counts([1, 0, 0]));
        let table = HighScores { trailer: Vec::new(), ..through_a_file(&records) };
        assert_eq!(Records::from_original(&table).unwrap().counts_between(pair), Counts([1, 0, 0]));
    }
}

#[test]
fn full_tables_with_the_longest_names_fit_and_refuse_one_more() {
    let name = |number: usize| ScoreName::new(&format!("{number:é>32}"));
    let map = |number: usize| TimedMap::new(0x7f, &format!("{number:w<99}"), MapKey(u64::MAX));
    let time = BestTime { player: name(0), milliseconds: u32::MAX };
    let share = |source| Share { source: u32::MAX - source, counts: Counts([255; 3]) };
    let tally = Tally { own: Some(share(0)), imported: (1..).map(share).take(1).collect() };

    let mut saved = SaveData { counted: vec![u32::MAX; LEDGER_LENGTH].into(), ..SaveData::default() };
    (0..Records::MAX_TIMES).for_each(|number| saved.records.enter_time(map(number), time).unwrap());
    let pairs = (0..Records::MAX_PAIRS).map(|number| Pair([Contestant::Person(name(number)); 2]));
    saved.records.tallies = pairs.map(|pair| (pair, tally.clone())).collect();
    assert!(SaveData::parse(&saved.to_bytes()).unwrap() == saved);

    assert_eq!(saved.apply(Change::Won(map(9999), time)), Err(TableFull::Times));
    let duel = Change::Duel { id: 1, contestants: [person("New"); 2], winner: None };
    assert_eq!(saved.apply(duel), Err(TableFull::Pairs));
    let mut imports = saved.records.clone();
    imports.tallies.values_mut().for_each(|tally| tally.imported = (2..6).map(share).collect());
    assert_eq!(saved.records.merge(&imports), Err(TableFull::Size));
    saved.apply(Change::DeleteTime(map(0))).unwrap();
    assert_eq!(saved.apply(Change::Won(map(9999), time)), Ok(()));
}

#[test]
fn any_one_flipped_bit_costs_nothing() {
    let saved = played(["Amy", "Zed"].map(person), 1, &[Some(0)]);
    let mut file = saved.to_bytes();
    let length = file[..COPY_SIZE].iter().rposition(|&byte| byte != 0).unwrap() + 1;
    for (at, bit) in [0, COPY_SIZE].into_iter().flat_map(|start| start..start + length).zip((0..8).cycle()) {
        file[at] ^= 1 << bit;
        assert_eq!(SaveData::parse(&file).as_ref(), Ok(&saved), "byte {at}");
        file[at] ^= 1 << bit;
    }
}
