use super::*;
use crate::map_file;

fn kinds() -> impl Iterator<Item = (Players, u8)> {
    DIFFICULTIES.flat_map(|difficulty| [(Players::One, difficulty), (Players::Two, difficulty)])
}

#[test]
fn a_map_is_of_the_kind_that_was_asked_for() {
    for (players, difficulty) in kinds() {
        let map = random_map(u32::MAX, players, difficulty);
        assert_eq!((&*map.name, map.players, map.difficulty + 1), ("Uncharted 4294967295", players, difficulty));
        assert_eq!(Map::parse(&map_file(&map)), Ok(map));
    }
    assert_eq!([0, 200].map(|difficulty| random_map(1, Players::One, difficulty).difficulty), [0, 8]);
}

#[test]
fn first_attempts_are_clean_playable_and_fair() {
    for (seed, (players, difficulty)) in (0..).zip((0..10).flat_map(|_| kinds())) {
        let compiled = lay_out(settings(seed, difficulty), &draw(seed, players, difficulty.into()));
        assert_eq!(compiled.map(|compiled| compiled.warnings), Ok(vec![]), "seed {seed}");
    }
}

/// Netplay and savestates name a skirmish by its seed, which must give the same map on every platform.
#[test]
fn a_seed_always_gives_the_same_map() {
    let files: Vec<u8> =
        kinds().flat_map(|(players, difficulty)| map_file(&random_map(8, players, difficulty))).collect();
    assert_eq!(crc32fast::hash(&files), 2_239_063_281);
}
