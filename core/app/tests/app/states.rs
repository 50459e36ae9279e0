use minicbor::data::Type;
use minicbor::{Decode, Decoder, Encode};
use openrf_app::{Boot, Place, STATE_SIZE, StateError};
use openrf_builtin::master::map_file;
use openrf_data::Map;
use openrf_data::edition::Build;
use openrf_data::math::{Fix, Random, Vec3};
use openrf_data::program::model::RootModel;
use openrf_fuzz::Parts;
use openrf_sim::weapon::debris::{Debris, FaceName, Picture};
use openrf_sim::weapon::explosion::Blast;
use openrf_sim::world::{CellId, Kind, Model, POOL_SIZE};
use openrf_sim::{Sim, Team};

use crate::console::{Console, FIRST_WINS, altered, builtin};
use crate::menus::first_map;

#[test]
fn every_byte_of_a_state_is_written() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(10);
    let mut roomy = vec![0x55; STATE_SIZE + 9];
    console.app.save_state(&mut roomy).unwrap();
    assert!(roomy == [console.state(), vec![0; 9]].concat() && Parts::open(&roomy).seal() == console.state());
    assert_eq!(console.app.save_state(&mut roomy[..STATE_SIZE - 1]), Err(StateError::NoRoom(STATE_SIZE - 1)));
}

#[test]
fn a_state_that_is_refused_says_why_and_changes_nothing() {
    let mut other = Console::new(Boot::TwoPlayers);
    other.finish(10, FIRST_WINS);
    let (good, parts) = (other.state(), Parts::open(&other.state()));
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    let state_of = |build| {
        let mut data = builtin();
        data.edition.build = build;
        Console::with_disc(data, Boot::Title).state()
    };
    let cases = [
        (Vec::new(), "cut short"),
        (good[..1000].to_vec(), "cut short"),
        (good[..STATE_SIZE - 1].to_vec(), "cut short"),
        (flipped(0), "not written by OpenRF"),
        (flipped(12), "damaged"),
        (flipped(1000), "damaged"),
        (Parts { version: parts.version + 1, ..parts.clone() }.seal(), "newer release"),
        (state_of(Build::European), "from the European disc, and this is the built-in game"),
        (state_of(Build::Us), "from the US disc"),
        (state_of(Build::Installed), "from the installed copy"),
        (state_of(Build::Unknown { crc32: 0xabc }), "from an unknown edition (CRC-32 00000abc)"),
        (Parts { bulk: vec![0xff; parts.bulk.len()], ..parts.clone() }.seal(), "no sense"),
        (Parts { bulk: vec![0], ..parts.clone() }.seal(), "no sense"),
        (Parts { own_maps: vec![0], ..parts.clone() }.seal(), "no sense"),
        (Parts { bulk: Vec::new(), own_maps: Vec::new(), ..parts.clone() }.seal(), "no sense"),
    ];

    let mut console = Console::new(Boot::OnePlayer);
    console.wait(10);
    let before = console.state();
    for (state, cause) in cases {
        let message = console.app.load_state(&state).unwrap_err().to_string();
        assert!(message.contains(cause) && console.state() == before, "{message}, not {cause}");
    }
}

/// For what the test does not fill: the computer players' frontiers and routes, the timers and the voices, and a
/// map in play that is not among the shared ones.
const RESERVE: usize = (32 + 18) << 10;

struct Noise(Random);

impl Noise {
    fn word(&mut self) -> u32 {
        crc32fast::hash(&self.0.draw().to_le_bytes())
    }

    /// `value`, with each of its numbers made as long in CBOR as its type allows.
    fn widen<T: Encode<()> + for<'a> Decode<'a, ()>>(&mut self, value: &T) -> T {
        let (mut bytes, mut at) = (minicbor::to_vec(value).unwrap(), 0);
        while at < bytes.len() {
            let mut item = Decoder::new(&bytes[at..]);
            let kind = item.datatype().unwrap();
            if kind == Type::Array { item.array().map(drop) } else { item.skip() }.unwrap();
            let (mut length, word) = (item.position(), self.word());
            let numbers = [word >> 1 | 1 << 16, word >> 17 | 1 << 8, word >> 25 | 1 << 5];
            for wide in numbers.iter().filter(|_| kind == Type::U8).map(|number| minicbor::to_vec(number).unwrap()) {
                let wider = [&bytes[..at], &wide, &bytes[at + length..]].concat();
                if minicbor::decode::<T>(&wider).is_ok() {
                    (bytes, length) = (wider, wide.len());
                    break;
                }
            }
            at += length;
        }
        minicbor::decode(&bytes).unwrap()
    }
}

/// Everything is filled with noise, which deflates worse than any real game.
#[test]
fn a_state_has_room_for_everything_full_at_once_and_two_computer_players() {
    let (mut noise, data) = (Noise(Random(1)), altered("WORLDS/1PLAYER", Vec::new()));
    let mut console = Console::with_disc(data.clone(), Boot::Title);
    for number in 0..80 {
        let tiles = (0..1024).map(|_| noise.word() as u8).collect();
        console.add_map(&number.to_string(), map_file(&Map { width: 32, height: 32, tiles, ..first_map() }));
    }
    console.wait_for(Place::Attract);
    // A computer player is at its largest while it searches for a route, when it has a byte for each cell.
    let are_both_searching = (0..2000).any(|_| {
        console.wait(1);
        Parts::open(&console.state()).live.len() > 2 * CellId::all().count()
    });
    assert!(are_both_searching);

    assert!(size_of::<Kind>() <= size_of::<Debris>() + 4, "debris is no longer the largest object");
    console.edit_world(|world| {
        CellId::all().for_each(|cell| world.grid[cell].set_terrain(noise.word() as u8 & 0x7f));
        let (mut audio, mut visibility) = Default::default();
        let mut sim = Sim::new(world, &mut audio, &data, &mut visibility);
        for _ in 0..POOL_SIZE {
            let [x, y, z] = [(); 3].map(|()| Fix(noise.word() as i32 >> 4));
            let face = Picture::Face(FaceName { model: Model::Label(Blast::Scenery(0), 0), part: 0, face: 0 });
            let frame = Picture::Animation { step: 0, frame: 0 };
            let piece = noise.widen(&Debris::default().with_pictures(face, Some(frame)));
            sim.context().create(Kind::Debris(piece), Model::Root(RootModel::Debris), Team::FIRST, Vec3::new(x, y, z));
        }
        assert_eq!(world.pool.live().count(), POOL_SIZE - 1);
    });

    let (state, mut other) = (console.state(), Console::with_disc(data, Boot::Title));
    let Parts { bulk, live: packed, .. } = Parts::open(&state);
    assert!(bulk.is_empty(), "it fits without being deflated");
    assert!(packed.len() + RESERVE < STATE_SIZE, "{}", packed.len());
    other.load(&state);
    assert!(other.app.world() == console.app.world() && other.state() == state);
}
