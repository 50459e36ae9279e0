use openrf_data::{DuelRecord, HighScores, ScoreName, TimeRecord};

use super::*;
use crate::EnvelopeError;

const KEY: [u8; 8] = *b"any key!";

fn win(map: usize, player: &str, milliseconds: u32) -> TimeRecord {
    TimeRecord::new(&format!("WORLDS/1PLAYER/LEVEL1/RFMAP{map:03}.RFM"), 0, ScoreName::new(player), milliseconds)
}

fn duel(id: u32, players: [&str; 2], winner: Option<usize>) -> Change {
    Change::Duel(Duel { id, players: players.map(ScoreName::new), winner })
}

/// A state's records, the keeper and the frontend's save RAM, wired as the application wires them.
struct Machine {
    state: Records,
    keeper: Keeper,
    save_ram: Vec<u8>,
}

impl Machine {
    fn new() -> Self {
        Self { state: Records::default(), keeper: Keeper::default(), save_ram: vec![0; SAVE_RAM_SIZE] }
    }

    fn play(&mut self, change: Change) -> Result<(), String> {
        self.state.apply(&change).unwrap();
        self.keeper.note(&change, &self.state).unwrap();
        self.keeper.write(&mut self.save_ram, KEY)
    }

    fn saved(&self) -> Records {
        SaveData::parse(&self.save_ram).unwrap().records
    }

    fn tally(&self) -> ([u32; 2], u32) {
        let duel = self.saved().duels()[0];
        (duel.wins, duel.draws)
    }
}

#[test]
fn times_are_kept_as_in_the_reference_port() {
    let mut machine = Machine::new();
    let written = [83_000, 90_000, 61_000].map(|milliseconds| {
        let before = machine.save_ram.clone();
        machine.play(Change::Won(win(1, "Amy", milliseconds))).unwrap();
        machine.save_ram != before
    });
    assert_eq!(written, [true, false, true]);
    let harder = TimeRecord::new("WORLDS/1PLAYER/LEVEL6/RFMAP060.RFM", 5, ScoreName::new("Amy"), 70_000);
    machine.play(Change::Won(harder)).unwrap();
    let saved = machine.saved();
    let rows = saved.times().iter().map(|time| format!("{} {} {}", time.level, time.map, time.milliseconds));
    assert_eq!(rows.collect::<Vec<_>>(), ["1 RFMAP001 61000", "6 RFMAP060 70000"]);
}

#[test]
fn duels_are_tallied_as_in_the_reference_port() {
    let mut machine = Machine::new();
    for (id, winner) in (0..).zip([Some(1), Some(0), Some(1), None]) {
        machine.play(duel(id, ["Zed", "Amy"], winner)).unwrap();
    }
    machine.play(duel(4, ["Zed", "Bob"], Some(0))).unwrap();
    let tally = |names: [&str; 2], wins, draws| DuelRecord { names: names.map(ScoreName::new), wins, draws };
    assert_eq!(machine.saved().duels(), [tally(["Amy", "Zed"], [2, 1], 1), tally(["Bob", "Zed"], [0, 1], 0)]);
}

#[test]
fn a_replayed_game_counts_once_whoever_wins_the_replay() {
    let mut machine = Machine::new();
    for winner in [Some(0), Some(0), Some(1), None] {
        machine.state = Records::default();
        machine.play(duel(7, ["Amy", "Zed"], winner)).unwrap();
    }
    assert_eq!(machine.tally(), ([1, 0], 0));
}

#[test]
fn a_game_is_still_known_after_a_restart() {
    let mut machine = Machine::new();
    machine.play(duel(7, ["Amy", "Zed"], Some(0))).unwrap();
    machine = Machine { save_ram: machine.save_ram, ..Machine::new() };
    machine.keeper.read(&machine.save_ram).unwrap();
    machine.play(duel(7, ["Amy", "Zed"], Some(0))).unwrap();
    assert_eq!(machine.tally(), ([1, 0], 0));
}

#[test]
fn a_new_game_played_from_an_old_state_adds_to_the_tally() {
    let mut machine = Machine::new();
    machine.play(duel(1, ["Amy", "Zed"], Some(0))).unwrap();
    machine.play(duel(2, ["Zed", "Amy"], Some(1))).unwrap();
    machine.state = Records::default();
    machine.play(duel(3, ["Amy", "Zed"], Some(0))).unwrap();
    assert_eq!(machine.tally(), ([3, 0], 0));
}

#[test]
fn what_only_a_state_remembers_comes_back_with_the_next_game() {
    let mut lost = Machine::new();
    lost.play(Change::Won(win(1, "Amy", 5000))).unwrap();
    lost.play(duel(1, ["Amy", "Zed"], None)).unwrap();
    let mut machine = Machine { state: lost.state, ..Machine::new() };
    machine.play(duel(2, ["Amy", "Zed"], Some(1))).unwrap();
    assert_eq!(machine.tally(), ([0, 1], 1));
    assert_eq!(machine.saved().times(), [win(1, "Amy", 5000)]);
}

#[test]
fn an_old_state_cannot_worsen_or_rename_a_best_time() {
    let mut machine = Machine::new();
    machine.play(Change::Won(win(1, "Player 1", 5000))).unwrap();
    machine.play(Change::Signed(win(1, "Amy", 5000))).unwrap();
    for change in [Change::Won(win(1, "Player 1", 5000)), Change::Signed(win(1, "Zed", 9000))] {
        machine.state = Records::default();
        machine.play(change).unwrap();
    }
    assert_eq!(machine.saved().times(), [win(1, "Amy", 5000)]);
}

#[test]
fn a_pair_of_players_has_one_tally() {
    let mut machine = Machine::new();
    for (id, rival) in (0..).zip(["Bob", "Cy", "Bob"]) {
        machine.play(duel(id, ["Ann", rival], Some(0))).unwrap();
    }
    assert_eq!(machine.saved().duels().iter().map(|duel| duel.wins[0]).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn unusable_save_ram_is_reported_and_left_alone() {
    let good = SaveData::default().to_bytes(KEY);
    for (at, cause) in [(0, EnvelopeError::Foreign), (8, EnvelopeError::Newer(3)), (50, EnvelopeError::Damaged)] {
        let mut bad = good.clone();
        bad[at] ^= 2;
        let mut machine = Machine { save_ram: bad.clone(), ..Machine::new() };
        assert!(machine.keeper.read(&bad).unwrap_err().contains(&cause.to_string()));
        assert!(machine.play(Change::Won(win(1, "Amy", 5000))).unwrap_err().contains(&cause.to_string()));
        assert_eq!(machine.save_ram, bad);
    }
}

fn full_table() -> Records {
    let name = |number: usize| ScoreName::new(&format!("{number:032}"));
    let time = |map| TimeRecord { level: u16::MAX, map: name(map), player: name(0), milliseconds: u32::MAX };
    let duel = |pair| DuelRecord { names: [name(0), name(pair)], wins: [u32::MAX; 2], draws: u32::MAX };
    let (times, duels) = ((0..Records::MAX_TIMES).map(time), (0..Records::MAX_DUELS).map(duel));
    Records::from_table(HighScores { times: times.collect(), duels: duels.collect(), trailer: Vec::new() }).unwrap()
}

#[test]
fn a_full_table_fits_save_ram_and_refuses_more_without_loss() {
    let mut saved = SaveData::default();
    saved.records.merge(&full_table()).unwrap();
    let players = saved.records.duels()[0].names;
    for id in 0..300 {
        saved.apply(&Change::Duel(Duel { id: u32::MAX - id, players, winner: None }), &Records::default()).unwrap();
    }
    assert_eq!(SaveData::parse(&saved.to_bytes(KEY)).as_ref(), Ok(&saved));
    let full = saved.records.clone();
    assert_eq!(saved.records.apply(&Change::Won(win(1, "Amy", 1))), Err(TableFull));
    assert_eq!(saved.records, full);
}
