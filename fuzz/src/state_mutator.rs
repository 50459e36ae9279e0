//! States with a good checksum and nonsense inside, such as a netplay peer could send.
//!
//! Random bytes would never decode. So the fuzzer's bytes are a recipe of 32-bit words: the first chooses a moment of
//! the tour and the input to play on with, and each of the others is one change to that moment's state.

use openrf_app::{App, FrameRate, Presentation, Resolution, SAVE_RAM_SIZE, STATE_SIZE, Settings, Wanted};
use openrf_data::GameData;
use openrf_data::math::Random;
use openrf_sim::world::CellId;
use openrf_sim::{Demo, World};

use crate::cbor::Item;
use crate::{Parts, RandomPads, start_demo, state_of, tour};

const MOST_CHANGES: usize = 64;
const DEMO_FRAMES: usize = 800;
const FRAMES: usize = 120;
const FRAMES_TO_A_PICTURE: usize = 15;

/// A recipe of random changes.
pub fn recipe(seed: u32) -> Vec<u8> {
    let words = 0..8 + seed % MOST_CHANGES as u32;
    words
        .flat_map(|word| crc32fast::hash(&(seed << 8 | word).to_le_bytes()).wrapping_mul(seed | 1).to_le_bytes())
        .collect()
}

pub struct StateMutator {
    data: GameData,
    moments: Vec<ParsedState>,
}

/// A state, with its two parts in CBOR as trees.
struct ParsedState {
    parts: Parts,
    own_maps: Item,
    live: Item,
}

impl StateMutator {
    pub fn new(data: GameData) -> Self {
        let screens = tour(&data, FrameRate::Hz60).into_iter().map(|moment| moment.state);
        // The demos have the vehicles and the enemies that random play seldom meets.
        let demos = Demo::ALL.map(|demo| {
            let mut app = start_demo(&data, demo);
            (0..DEMO_FRAMES).for_each(|_| _ = app.run_frame(Default::default(), Wanted::NOTHING));
            state_of(&app)
        });
        let moments = screens.chain(demos).map(|state| Parts::open(&state));
        let moments = moments.map(|parts| ParsedState {
            own_maps: Item::parse(&parts.own_maps),
            live: Item::parse(&parts.live),
            parts,
        });
        Self { moments: moments.collect(), data }
    }

    /// Keeps each change that the game accepts, and then plays on. Gives `None` if it accepted none.
    pub fn play(&self, recipe: &[u8]) -> Option<()> {
        let mut words = recipe.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        let seed = words.next()?;
        let mut parts = self.moments[seed as usize % self.moments.len()].parts.clone();
        let mut app = App::new(self.data.clone(), Settings::default());
        app.load_state(&parts.seal()).unwrap();

        let mut accepted = None;
        for word in words.take(MOST_CHANGES) {
            let (before, changed) = (state_of(&app), self.change(parts.clone(), app.world(), &mut Random(word)));
            match app.load_state(&changed.seal()) {
                Ok(()) => (parts, accepted) = (changed, Some(())),
                Err(_) => assert!(state_of(&app) == before, "a refused state changed the game"),
            }
        }
        accepted.map(|()| play_on(app, seed))
    }

    fn change(&self, mut parts: Parts, world: &World, random: &mut Random) -> Parts {
        let donor = &self.moments[random.range(self.moments.len() as i32) as usize];
        let number = awkward_number(random);
        let (bytes, donor) = match random.range(8) {
            0 => (&mut parts.own_maps, &donor.own_maps),
            1 | 2 => {
                parts.bulk = scribble(world, number, random).bulk();
                return parts;
            }
            _ => (&mut parts.live, &donor.live),
        };
        let mut item = Item::parse(bytes);
        item.mutate(Some(donor), number, random);
        *bytes = item.to_bytes();
        parts
    }
}

/// Next to a power of two, most often one where a type ends.
fn awkward_number(random: &mut Random) -> i64 {
    let bits = [7, 8, 15, 16, 31, 31, 31, 32, 62, random.range(32), random.range(32)][random.range(11) as usize];
    let number = (1 << bits) - i64::from(random.range(4).min(2) + 1) % 3;
    if random.range(3) == 0 { -number } else { number }
}

/// Overwrites part of a live object's body, or of a cell near it or near a pad.
fn scribble(world: &World, number: i64, random: &mut Random) -> World {
    let (mut world, live) = (world.clone(), world.pool.live().collect::<Vec<_>>());
    let slot = live.get(random.range(live.len() as i32 + 1) as usize).copied();
    let centre = slot.map_or(world.armies[0].pad.cell, |slot| CellId::at(world.pool[slot].position));
    let cell = centre.offset(random.range(5) - 2, random.range(5) - 2).unwrap_or(CellId::OUTSIDE);
    let (bytes, number) = match slot.filter(|_| random.range(3) > 0) {
        Some(slot) => (bytemuck::bytes_of_mut(&mut world.pool[slot]), number),
        None => (bytemuck::bytes_of_mut(&mut world.grid[cell]), random.draw().into()),
    };
    let width = 1 << random.range(3);
    let start = width * random.range((bytes.len() / width) as i32) as usize;
    bytes[start..][..width].copy_from_slice(&number.to_le_bytes()[..width]);
    world
}

/// Does all that a frontend would: pictures, sound, save RAM and further states.
fn play_on(mut app: App, seed: u32) {
    let random = &mut Random(seed);
    let resolution = Resolution::ALL[(random.range(16) - 12).max(0) as usize];
    app.set_presentation(Presentation { resolution, ..Presentation::default() });
    let (mut save_ram, mut state) = (vec![0; SAVE_RAM_SIZE], vec![0; STATE_SIZE]);
    // A press would end a movie or an attract game at once.
    let quiet = std::iter::repeat_n(Default::default(), random.range(FRAMES as i32) as usize);
    for (frame, pads) in quiet.chain(RandomPads::fidget(seed)).take(FRAMES + 1).enumerate() {
        app.run_frame(pads, Wanted { video: frame % FRAMES_TO_A_PICTURE == 0, audio: true });
        app.write_save_ram(&mut save_ram);
    }
    app.save_state(&mut state).unwrap();
    if app.load_state(&state).is_ok() {
        app.run_frame(Default::default(), Wanted::ALL);
    }
}
