//! The time to beat on a map, and the medal that a time earns.

use openrf_data::program::scenery::{DestroyHook, TileRole};
use openrf_data::{Map, Overview, Players, Program};

/// The estimate's parts, in seconds, fitted to the pars that the built-in maps state.
const SETTING_OUT: usize = 70;
const FOR_TWO_CELLS_OF_THE_WAY: usize = 5;
const FOR_A_FURTHER_FLAG_BUILDING: usize = 22;
const FOR_A_TOWER: usize = 4;
const LONGEST: usize = 99 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub seconds: u16,
}

impl Par {
    pub fn of(map: &Map, program: &Program) -> Self {
        Self { seconds: map.par_seconds.unwrap_or_else(|| estimate(map, program)) }
    }

    /// The longest time that earns silver.
    pub fn silver_seconds(self) -> u32 {
        u32::from(self.seconds) * 3 / 2
    }

    /// Every win earns one.
    pub fn medal(self, milliseconds: u32) -> Medal {
        match milliseconds.div_ceil(1000) {
            seconds if seconds <= self.seconds.into() => Medal::Gold,
            seconds if seconds <= self.silver_seconds() => Medal::Silver,
            _ => Medal::Bronze,
        }
    }
}

/// From what the first team has to do: how far off the enemy's flag buildings are, and how many of them and of the
/// enemy's towers there are.
fn estimate(map: &Map, program: &Program) -> u16 {
    let tiles = Overview::new(map, &program.terrain.tiles).tiles;
    let places = |role, team| {
        let found = tiles.iter().enumerate().filter(move |(_, tile)| tile.role == Some(role) && tile.team == team);
        found.map(|(index, _)| (index % map.width, index / map.width))
    };
    let home = places(TileRole::HomePad, 0).next().unwrap_or_default();
    let sites = places(TileRole::FlagSite, 1).count().max(1);
    let way =
        places(TileRole::FlagSite, 1).map(|(x, y)| x.abs_diff(home.0) + y.abs_diff(home.1)).sum::<usize>() / sites;
    let is_tower =
        |number: usize| program.terrain.scenery.get(number).is_some_and(|it| it.destroy == DestroyHook::Tower);
    let towers = tiles.iter().filter(|tile| tile.team == 1 && is_tower(usize::from(tile.scenery))).count();

    let alone = SETTING_OUT
        + way * FOR_TWO_CELLS_OF_THE_WAY / 2
        + (sites - 1) * FOR_A_FURTHER_FLAG_BUILDING
        + towers * FOR_A_TOWER;
    // Against an opponent, a third of the time goes on defence.
    let seconds = if map.players == Players::Two { alone * 3 / 2 } else { alone };
    seconds.next_multiple_of(10).min(LONGEST) as u16
}

#[cfg(test)]
mod tests {
    use openrf_data::GameData;

    use super::*;

    #[test]
    fn gold_is_within_par_and_silver_within_half_as_long_again() {
        let medals = [0, 100_000, 100_016, 150_000, 150_016, u32::MAX].map(|time| Par { seconds: 100 }.medal(time));
        assert_eq!(medals, [Medal::Gold, Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze, Medal::Bronze]);
    }

    #[test]
    fn the_estimate_is_within_a_factor_of_two_of_each_par_that_a_built_in_map_states() {
        let data = GameData::load(openrf_libretro::builtin_disc()).unwrap();
        let maps = data.maps.numbered.iter().map(|entry| data.map(&entry.path).unwrap());
        let pairs: Vec<_> = maps.filter_map(|map| Some((map.par_seconds?, estimate(&map, &data.program)))).collect();
        let is_near = |&(stated, estimated): &(u16, u16)| (stated / 2..=stated * 2).contains(&estimated);
        assert!(pairs.len() >= 36 && pairs.iter().all(is_near), "{pairs:?}");
        assert_eq!(estimate(&Map::default(), &data.program), 70);
    }
}
