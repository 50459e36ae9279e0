//! Format 1 kept byte positions in the files of music and movies, and sample positions and rates for voices.

use minicbor::Decode;
use openrf_audio::{Audio, MovieSound, Playback, SamplePair, Stream, Voice, event_of, sample_of};
use openrf_data::GameData;
use openrf_data::program::sound::{SoundId, TRACK_COUNT};

/// What a session held of the sound.
#[derive(Decode)]
pub(super) struct OldSound {
    #[n(4)]
    audio: (OldEffects, OldMusic, OldMovieSound),
}

#[derive(Decode)]
struct OldEffects {
    #[n(0)]
    active: Vec<OldInstance>,
}

#[derive(Decode)]
struct OldInstance {
    #[n(5)]
    voice: Option<OldVoice>,
}

#[derive(Clone, Copy, Decode)]
struct OldVoice {
    /// In Hz.
    #[n(3)]
    frequency: u32,
    /// 32.32, in source samples.
    #[n(4)]
    position: u64,
}

#[derive(Decode)]
struct OldMusic {
    #[n(0)]
    current: Option<u8>,
    #[n(7)]
    stream: Option<OldStream>,
    /// The track that opened the stream.
    #[n(8)]
    opened_by: u8,
}

#[derive(Decode)]
struct OldMovieSound {
    #[n(0)]
    stream: Option<OldStream>,
    #[n(1)]
    played: u64,
}

#[derive(Decode)]
struct OldStream {
    #[n(0)]
    rate: u32,
    #[n(1)]
    stride: u32,
    #[n(2)]
    position: u32,
    #[n(3)]
    end: u32,
    #[n(4)]
    loop_point: Option<u32>,
    /// The previous and the next source sample, the phase, and whether the pair is the last.
    #[n(5)]
    held: Option<(u32, u32, u64, bool)>,
    #[n(6)]
    ended: bool,
}

impl OldSound {
    /// Fills in what `audio` lacks.
    pub(super) fn convert(&self, data: &GameData, audio: &mut Audio) {
        let (effects, music, movie) = &self.audio;
        let old_voices = effects.active.iter().filter_map(|instance| instance.voice);
        for ((sound, voice), old) in audio.effects.voices_mut().zip(old_voices) {
            old.convert(data, sound, voice);
        }
        audio.music.playback = music.convert(data);
        if movie.stream.as_ref().is_some_and(|stream| !stream.ended) {
            audio.movie = MovieSound::playing_from(movie.played);
        }
    }
}

impl OldVoice {
    fn convert(self, data: &GameData, sound: SoundId, voice: &mut Voice) {
        let can_be_pitched = event_of(data, sound).pitch.is_some() || data.program.sounds.lift.contains(&Some(sound));
        // Any other sound played at its sample's own rate, so the frequency tells what that was.
        let rate = sample_of(data, sound).filter(|_| can_be_pitched).map_or(self.frequency, |sample| sample.rate);
        voice.pitch = Some(self.frequency).filter(|&frequency| frequency != rate);
        voice.move_to(self.position, rate);
    }
}

impl OldMusic {
    /// A position in another recording means nothing, so its track starts again.
    fn convert(&self, data: &GameData) -> Option<Playback> {
        let old = self.stream.as_ref()?;
        let restarted = || Playback::start(data, self.current.unwrap_or(self.opened_by)).filter(|_| !old.ended);
        self.in_same_recording(data, old).or_else(restarted)
    }

    /// The recording counts as the same if it has the same format, and a track that ends and loops where the old did.
    fn in_same_recording(&self, data: &GameData, old: &OldStream) -> Option<Playback> {
        let mut playback = Playback::start(data, self.opened_by)?;
        self.current.into_iter().chain([self.opened_by]).chain(0..TRACK_COUNT as u8).find_map(|track| {
            playback.continued_as = track;
            let new = playback.stream(data)?;
            let is_same =
                (new.rate, new.stride, new.end, new.loop_point) == (old.rate, old.stride, old.end, old.loop_point);
            is_same.then(|| {
                let pair =
                    old.held.map(|(previous, next, phase, is_last)| SamplePair { previous, next, phase, is_last });
                playback.move_to(data, &Stream { position: old.position, pair, ended: old.ended, ..new });
                playback
            })
        })
    }
}
