//! A second reader and writer of savestates, from their description in docs/saves.md.

use openrf_app::{App, STATE_SIZE};
use openrf_sim::World;

pub fn state_of(app: &App) -> Vec<u8> {
    let mut state = vec![0xaa; STATE_SIZE];
    app.save_state(&mut state).unwrap();
    state
}

#[derive(Clone)]
pub struct Parts {
    pub version: u32,
    pub bulk: Vec<u8>,
    pub own_maps: Vec<u8>,
    pub live: Vec<u8>,
}

impl Parts {
    pub fn open(state: &[u8]) -> Self {
        let word = |at: usize| u32::from_le_bytes(state[at..at + 4].try_into().unwrap());
        let mut rest = &state[28..];
        let [bulk, own_maps, live] = [16, 20, 24].map(|at| rest.split_off(..word(at) as usize).unwrap().to_vec());
        Self { version: word(8), bulk, own_maps, live }
    }

    pub fn seal(&self) -> Vec<u8> {
        let parts = [&self.bulk[..], &self.own_maps, &self.live];
        let checked = [parts.map(|part| (part.len() as u32).to_le_bytes()).concat(), parts.concat()].concat();
        let crc32 = crc32fast::hash(&checked).to_le_bytes();
        let mut state = [&b"OpenRFst"[..], &self.version.to_le_bytes(), &crc32, &checked].concat();
        state.resize(state.len().max(STATE_SIZE), 0);
        state
    }

    pub fn with_world(mut self, world: &World) -> Self {
        let mut live = minicbor::Decoder::new(&self.live);
        live.array().and_then(|_| live.skip()).and_then(|()| live.skip()).unwrap();
        self.live.truncate(live.position());
        minicbor::encode(world, &mut self.live).unwrap();
        self.bulk = world.bulk();
        self
    }
}
