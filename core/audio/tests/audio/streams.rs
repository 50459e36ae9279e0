use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use openrf_audio::MovieSound;
use openrf_data::{Movie, MusicFile, PcmFormat};
use openrf_disc::{Disc, MemoryStorage, Source};
use proptest::prelude::*;

use crate::fixture::{FRAME, Rig, counting, music_file, wave};
use crate::states::seeded;

/// Resampling done the long way: every source sample is fetched in turn.
fn resample(rate: u32, mut source: impl Iterator<Item = [i16; 2]>, count: usize) -> Vec<f32> {
    let mut output = Vec::new();
    let (mut previous, mut next, mut phase) = (source.next(), source.next(), 0);
    for _ in 0..count {
        while phase >= 44100 {
            phase -= 44100;
            (previous, next) = (next, source.next());
        }
        let Some(from) = previous else { break };
        let [from, to] = [from, next.unwrap_or(from)].map(|sample| sample.map(|value| f32::from(value) / 32768.0));
        output.extend([0, 1].map(|side| from[side] + (to[side] - from[side]) * (phase as f32 / 44100.0)));
        phase += rate;
    }
    output
}

fn formats() -> impl Strategy<Value = PcmFormat> {
    let rates = prop_oneof![Just(22050), Just(44100), 5000..50_000u32, 50_000..900_000u32];
    (rates, 1..=2u16, prop_oneof![Just(8u16), Just(16)]).prop_map(|(rate, channels, bits)| PcmFormat {
        rate,
        channels,
        bits,
    })
}

fn movie(format: PcmFormat, sound: &[u8]) -> Movie {
    let (block, half) = (0x20 + sound.len(), sound.len() / 8 * 4);
    let mut file = vec![0; 0x1000 + 2 * block];
    let mut put = |at: usize, bytes: &[u8]| file[at..][..bytes.len()].copy_from_slice(bytes);
    for (at, value) in [(0, 0x1000), (4, block as u32), (8, 2), (0x148, 4), (0x14c, 4)] {
        put(at, &u32::to_le_bytes(value));
    }
    put(0x98, &wave(format.rate, format.channels as u8, format.bits as u8, &[])[20..36]);
    for (at, run) in [(0x1000, &sound[..half]), (0x1000 + block, &sound[half..])] {
        put(at + 8, &[0x20, run.len() as u32 / 4].map(u32::to_le_bytes).concat());
        put(at + 0x20, run);
    }
    Movie::open(Disc::from_files([("FILM.STM", file)]).file("FILM.STM").unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_track_in_any_format_plays_as_if_read_sample_by_sample(
        format in formats(),
        body in prop::collection::vec(any::<u8>(), 200),
        [start, loop_point, end] in [0..220u32, 0..220, 0..220],
        one_shot: bool,
        steps in prop::collection::vec((1..40usize, any::<bool>()), 12),
    ) {
        let mut rig = Rig::new();
        rig.data.score = music_file(wave(format.rate, format.channels as u8, format.bits as u8, &body));
        let track = &mut rig.data.program.sounds.tracks[0];
        (track.start, track.loop_point, track.end, track.one_shot) = (start, loop_point, end, one_shot);
        rig.request(0, 1);
        rig.service();

        let body = &body[..if end == 0 { 200 } else { end.min(200) as usize }];
        let from = |at: u32| body.get(at as usize..).unwrap_or(&[]).chunks_exact(format.frame_size());
        let first = from(if start as usize > body.len() { start } else { start & !3 });
        let source = first.chain(from(if one_shot { 999 } else { loop_point & !3 }).cycle());
        let mut expected = resample(format.rate, source.map(|bytes| format.decode(bytes)), 500);
        expected.resize(1000, 0.0);

        let mut at = 0;
        for (count, heard) in steps {
            rig.audio.advance(&rig.data, count, None, heard.then_some(&mut rig.mixer));
            prop_assert!(!heard || rig.mixer.floats() == &expected[at..at + 2 * count]);
            at += 2 * count;
        }
    }

    #[test]
    fn a_movie_counts_what_it_played_and_drains_one_sample_later(
        format in formats(),
        sound in prop::collection::vec(any::<[u8; 4]>(), 0..30),
        count in 1..50usize,
    ) {
        let (mut rig, movie) = (Rig::new(), movie(format, sound.as_flattened()));
        let source = sound.as_flattened().chunks(format.frame_size()).map(|bytes| format.decode(bytes));
        let mut expected = resample(format.rate, source, 2000);
        let length = expected.len() / 2;
        expected.resize(4000, 0.0);
        rig.audio.movie.open(&movie);
        for at in (0..length + count).step_by(count) {
            rig.audio.advance(&rig.data, count, Some(&movie), Some(&mut rig.mixer));
            prop_assert_eq!(rig.mixer.floats(), &expected[2 * at..2 * (at + count)]);
            prop_assert_eq!(rig.audio.movie.played(), length.min(at + count) as u64);
            prop_assert_eq!(rig.audio.movie.has_ended(), at + count > length);
        }
    }
}

#[test]
fn movie_sound_at_half_rate_gains_the_means_and_repeats_its_last_sample() {
    let (mut rig, format) = (Rig::new(), PcmFormat { rate: 22050, channels: 1, bits: 8 });
    let film = movie(format, &[0x80, 0x82, 0x7e, 0x84]);
    rig.audio.movie.open(&film);
    rig.audio.advance(&rig.data, 9, Some(&film), Some(&mut rig.mixer));
    assert!(rig.mixer.pcm().iter().step_by(2).eq(&[0, 256, 512, 0, -512, 256, 1024, 1024, 0]));

    rig.audio.movie.open(&film);
    assert!(!rig.audio.movie.has_ended());
    rig.audio.movie.close();
    assert!(rig.audio.movie.has_ended());
    rig.audio.movie.open(&movie(PcmFormat { bits: 24, ..format }, &[0; 12]));
    assert!(rig.audio.movie.has_ended());
}

#[test]
fn a_movie_goes_on_at_the_same_time_in_another_format_and_ends_if_it_is_shorter_or_missing() {
    let mut rig = Rig::new();
    let film = movie(PcmFormat { rate: 88200, channels: 2, bits: 16 }, &counting(100));
    for (played, film, left) in [(20, Some(&film), 40), (50, Some(&film), 0), (u64::MAX, Some(&film), 0), (20, None, 0)]
    {
        rig.audio.movie = MovieSound::playing_from(played);
        rig.audio.advance(&rig.data, 1, film, Some(&mut rig.mixer));
        assert_eq!((rig.mixer.pcm()[0], rig.audio.movie.has_ended()), (left, left == 0));
    }
}

struct ScratchedFile {
    bytes: Vec<u8>,
    reads: AtomicUsize,
    failing: AtomicBool,
}

impl Source for ScratchedFile {
    fn size(&self) -> u64 {
        self.bytes.len() as u64
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> std::io::Result<()> {
        self.reads.fetch_add(1, Relaxed);
        buffer.copy_from_slice(&self.bytes[offset as usize..][..buffer.len()]);
        if self.failing.load(Relaxed) { Err(std::io::Error::other("scratched")) } else { Ok(()) }
    }
}

struct Warnings(AtomicUsize);

impl log::Log for Warnings {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }
    fn log(&self, record: &log::Record) {
        self.0.fetch_add(usize::from(record.args().to_string().contains("scratched")), Relaxed);
    }
    fn flush(&self) {}
}

#[test]
fn music_is_read_ahead_only_when_heard_and_a_failed_read_is_only_silence() {
    static WARNINGS: Warnings = Warnings(AtomicUsize::new(0));
    log::set_logger(&WARNINGS).unwrap();
    log::set_max_level(log::LevelFilter::Warn);

    let bytes = wave(44100, 2, 16, &counting(100_000));
    let file = Arc::new(ScratchedFile { bytes, reads: 0.into(), failing: false.into() });
    let storage = MemoryStorage::default().with("cd/RFIRE.BIN", b"MZ").with_source("cd/SCORE.WAV", file.clone());
    let disc = Disc::open(storage, "cd/RFIRE.BIN", "RFIRE.BIN").unwrap();
    let [mut heard, mut hidden] = [(); 2].map(|()| {
        let mut rig = Rig::new();
        rig.data.score = MusicFile::open(disc.file("SCORE.WAV").unwrap()).ok();
        rig.data.program.sounds.tracks[0].end = 0;
        rig.request(0, 1);
        rig.service();
        rig
    });

    file.reads.store(0, Relaxed);
    (0..100).for_each(|_| hidden.audio.advance(&hidden.data, FRAME, None, None));
    assert_eq!(file.reads.load(Relaxed), 0);
    assert!((0..20).flat_map(|_| heard.listen(FRAME)).eq(0..20 * FRAME as i16));
    assert_eq!(file.reads.load(Relaxed), 2);

    file.failing.store(true, Relaxed);
    assert_eq!((0..50).map(|_| heard.listen(FRAME)).last().unwrap(), [0; FRAME]);
    file.failing.store(false, Relaxed);
    assert_eq!((0..30).map(|_| heard.listen(FRAME)).last().unwrap()[0], (99 * FRAME) as i16);
    assert_eq!((WARNINGS.0.load(Relaxed), heard.audio), (1, hidden.audio));
}
