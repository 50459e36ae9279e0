//! A game with nothing but sound, and a scene in which to place things.

use openrf_audio::{Audio, Engine, Handle, Listener, Loudness, Mixer, Surroundings, Voice};
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::sound::{EVENT_COUNT, PitchHook, SoundEvent, SoundId, Track, Transition};
use openrf_data::{GameData, MusicFile, Sample};
use openrf_disc::Disc;

pub const BOOM: SoundId = SoundId(5);
pub const GUN: SoundId = SoundId(22);
pub const FRAME: usize = 706;

pub struct Scene {
    pub positions: [Vec3; 16],
    pub listeners: [Listener; 2],
    pub hum: [Vec3; 2],
    pub engine: Option<Engine>,
}

impl Surroundings for Scene {
    fn position(&self, owner: u16) -> Vec3 {
        self.positions[usize::from(owner) % 16]
    }
    fn listener(&self, view: usize) -> Listener {
        self.listeners[view]
    }
    fn hum_source(&self, index: usize) -> Vec3 {
        self.hum[index]
    }
    fn engine(&self, _: u16) -> Option<Engine> {
        self.engine
    }
}

pub fn east(pixels: i32) -> Vec3 {
    Vec3 { x: Fix::from_int(pixels), ..Vec3::default() }
}

/// The events that the published answers use, with their retail figures.
pub fn game() -> GameData {
    let event = |[first_priority, later_priority, hold]: [u8; 3], gain| SoundEvent {
        sample: Some(0),
        first_priority,
        later_priority,
        hold,
        gain: Fix(gain),
        ..SoundEvent::default()
    };
    let mut events = vec![event([150, 140, 10], 4369); EVENT_COUNT];
    events[1] = SoundEvent { looping: true, pitch: Some(PitchHook::Engine), ..event([210, 100, 10], 3276) };
    events[2] = SoundEvent { looping: true, pitch: Some(PitchHook::Rotor), ..event([210, 100, 10], 4259) };
    events[3] = SoundEvent { looping: true, two_sources: true, ..event([210, 150, 20], 4369) };
    events[4].sample = Some(1);
    events[5] = event([199, 150, 60], 6007);
    events[14] = event([120, 120, 20], 4369);
    events[22] = event([180, 140, 10], 5461);
    events[26] = event([200, 200, 10], 11468);

    let noise = |length| Sample { rate: 11025, data: (0..length).map(|it: i32| (it * 7919) as i16).collect() };
    let mut data = GameData { samples: vec![Some(noise(22050)), Some(noise(2095))], ..GameData::default() };
    data.program.sounds.events = events;
    data.program.sounds.lift = [Some(SoundId(30)), Some(SoundId(29))];
    data.program.sounds.tracks = std::array::from_fn(|number| {
        let (always, start) = ([11, 13, 16, 17].contains(&number), number as u32 * 4000);
        Track {
            group: if number < 4 { (0, 3) } else { (number as u8, number as u8) },
            always,
            transition: if always && number != 16 { Transition::Cut } else { Transition::Fade },
            transition_from: [None; _],
            one_shot: [11, 13, 16].contains(&number),
            start,
            loop_point: start,
            end: start + 4000,
        }
    });
    data.score = music_file(wave(44100, 2, 16, &counting(18000)));
    data.drums = data.score.clone();
    data
}

/// 16-bit stereo in which each sample is its own number, and minus that on the right.
pub fn counting(length: usize) -> Vec<u8> {
    (0..length).flat_map(|it| [it as i16, (it as i16).wrapping_neg()]).flat_map(i16::to_le_bytes).collect()
}

pub fn wave(rate: u32, channels: u8, bits: u8, body: &[u8]) -> Vec<u8> {
    let format = [&[1, 0, channels, 0], &rate.to_le_bytes()[..], &[0, 0, 0, 0, 0, 0, bits, 0]].concat();
    [b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0", &format[..], b"data", &(body.len() as u32).to_le_bytes(), body].concat()
}

pub fn music_file(bytes: Vec<u8>) -> Option<MusicFile> {
    MusicFile::open(Disc::from_files([("MUSIC.WAV", bytes)]).file("MUSIC.WAV")?).ok()
}

pub struct Rig {
    pub data: GameData,
    pub scene: Scene,
    pub audio: Audio,
    pub mixer: Mixer,
    now: i32,
}

impl Rig {
    /// In a level, with both ears at the origin.
    pub fn new() -> Self {
        Self::with(game(), 2)
    }

    pub fn with(data: GameData, players: u8) -> Self {
        let scene = Scene {
            positions: [east(0); 16],
            listeners: [Listener { position: east(0), gain: Fix::ONE }; 2],
            hum: [east(0); 2],
            engine: None,
        };
        let mut audio = Audio::default();
        audio.effects.attach_listeners(&data, &scene, players);
        Self { data, scene, audio, mixer: Mixer::default(), now: 0 }
    }

    pub fn play(&mut self, sound: SoundId, owner: Option<u16>) {
        self.audio.effects.play(&self.data, &self.scene, Some(sound), owner);
    }

    pub fn start_hum(&mut self, players: u8) -> Option<Handle> {
        self.audio.effects.start_hum(&self.data, &self.scene, players)
    }

    pub fn request(&mut self, track: u8, priority: u8) {
        self.audio.music.request(&self.data, Some(track), priority);
    }

    pub fn service(&mut self) {
        self.audio.music.service(&self.data);
        self.audio.effects.end_frame(&self.data, &self.scene);
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.now += 1;
            self.audio.effects.set_clock(self.now);
            self.service();
            self.audio.advance(&self.data, FRAME, None, None);
        }
    }

    /// Mixes, and gives the left channel.
    pub fn listen(&mut self, count: usize) -> Vec<i16> {
        self.audio.advance(&self.data, count, None, Some(&mut self.mixer));
        self.mixer.pcm().iter().copied().step_by(2).collect()
    }

    pub fn voices(&self) -> Vec<Voice> {
        self.audio.effects.instances().iter().filter_map(|instance| instance.voice).collect()
    }

    /// Of each voice that the mixer's listener hears.
    pub fn loudness(&self) -> Vec<Loudness> {
        let by_number = self.audio.effects.loudness(&self.data, self.mixer.hearing);
        self.voices().iter().filter_map(|voice| by_number[usize::from(voice.number)]).collect()
    }

    pub fn count(&self) -> usize {
        self.audio.effects.instances().len()
    }

    pub fn frequency_when_retuned(&mut self, [low, high]: [i32; 2], speed: i32) -> u32 {
        self.scene.engine = Some(Engine { low, high, speed: Fix(speed), rotor_speed: Fix(speed) });
        self.audio.effects.retune(&self.data, &self.scene, 0);
        self.service();
        self.voices()[0].pitch.unwrap_or(11025)
    }
}
