//! The music that is sounding, as a track and a time. Byte positions come from the disc that is loaded.

use minicbor::{Decode, Encode};
use openrf_data::{GameData, MusicFile};

use crate::stream::{PHASE_PER_SAMPLE, SamplePair, Stream, align};
use crate::{Time, track};

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Playback {
    /// The track that was started. It tells the file, and every time counts from its start. A time is negative after
    /// a loop back to before that start.
    #[n(0)]
    pub started: u8,
    /// The track whose end and loop point apply. It is another once that one has taken over the same recording.
    #[n(1)]
    pub continued_as: u8,
    #[n(2)]
    playhead: Playhead,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
enum Playhead {
    /// The next output sample is the first, and is from this time.
    #[n(0)]
    Ready(#[n(0)] Time),
    /// The latest output sample was from this time.
    #[n(1)]
    Playing(#[n(0)] Time, #[n(1)] Option<Seam>),
    /// A track that takes over goes on from this time.
    #[n(2)]
    Ended(#[n(0)] Time),
}

/// The output is on the last source sample of its track. What follows was settled on reaching that sample, and stays
/// so even if another track now takes over.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
enum Seam {
    #[n(0)]
    LoopsTo(#[n(0)] Time),
    /// With the time for [`Playhead::Ended`].
    #[n(1)]
    Ends(#[n(0)] Time),
}

impl Playback {
    pub fn start(data: &GameData, track: u8) -> Option<Playback> {
        let mut playback = Playback { started: track, continued_as: track, playhead: Playhead::Ready(Time::default()) };
        // A track that starts beyond its end is placed at that end.
        let (stream, _) = playback.open(data)?;
        playback.move_to(data, &stream);
        Some(playback)
    }

    pub fn time(&self) -> Time {
        let (Playhead::Ready(time) | Playhead::Playing(time, _) | Playhead::Ended(time)) = self.playhead;
        time
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.playhead, Playhead::Ended(_))
    }

    /// Carries on from the same place, towards another track's end.
    pub(crate) fn continue_as(&mut self, track: u8) {
        self.continued_as = track;
        if let Playhead::Ended(time) = self.playhead {
            self.playhead = Playhead::Ready(time);
        }
    }

    pub(crate) fn file<'a>(&self, data: &'a GameData) -> Option<&'a MusicFile> {
        if self.started == track::TITLE { data.drums.as_ref() } else { data.score.as_ref() }
    }

    /// Where the music is in this disc's file. From a time beyond its end, a track loops or ends at once.
    pub fn stream(&self, data: &GameData) -> Option<Stream> {
        let (mut stream, timeline) = self.open(data)?;
        match self.playhead {
            Playhead::Ready(time) | Playhead::Ended(time) => {
                stream.position = timeline.position(time);
                stream.ended = self.has_ended();
            }
            Playhead::Playing(time, seam) => {
                let previous = timeline.position(time);
                let after = |position: u32| position.saturating_add(stream.stride);
                let next = match seam {
                    None => after(previous),
                    Some(Seam::LoopsTo(time)) => timeline.position(time),
                    Some(Seam::Ends(_)) => previous,
                };
                let final_position =
                    if let Some(Seam::Ends(time)) = seam { Some(timeline.position(time)) } else { None };
                let phase = timeline.phase(time) + u64::from(stream.rate);
                stream.position = final_position.unwrap_or(after(next));
                stream.pair = Some(SamplePair { previous, next, phase, is_last: final_position.is_some() });
            }
        }
        Some(stream)
    }

    /// Takes the place that a stream over this music has reached.
    pub fn move_to(&mut self, data: &GameData, stream: &Stream) {
        let Some((_, timeline)) = self.open(data) else { return };
        let time_of = |position| timeline.time(position, 0);
        self.playhead = match stream.pair {
            _ if stream.ended => Playhead::Ended(time_of(stream.position)),
            None => Playhead::Ready(time_of(stream.position)),
            Some(SamplePair { previous, next, phase, is_last }) => {
                let seam = if is_last {
                    Some(Seam::Ends(time_of(stream.position)))
                } else {
                    (next.wrapping_sub(previous) != stream.stride).then(|| Seam::LoopsTo(time_of(next)))
                };
                let latest_phase = phase.saturating_sub(stream.rate.into()) % PHASE_PER_SAMPLE;
                Playhead::Playing(timeline.time(previous, latest_phase), seam)
            }
        };
    }

    /// A stream at the start of the track.
    fn open(&self, data: &GameData) -> Option<(Stream, Timeline)> {
        let tracks = &data.program.sounds.tracks;
        let file = self.file(data)?;
        let start = tracks.get(usize::from(self.started))?.start;
        let range = tracks.get(usize::from(self.continued_as))?;
        // An end of 0 stands for the end of the file.
        let end = if range.end == 0 { file.length } else { range.end.min(file.length) };
        let stream = Stream::new(file.format, start, end, (!range.one_shot).then_some(range.loop_point));
        let timeline = Timeline {
            start: align(start).into(),
            length: file.length.into(),
            stride: stream.stride.into(),
            phase_per_second: u64::from(stream.rate) * PHASE_PER_SAMPLE,
        };
        Some((stream, timeline))
    }
}

/// Converts between times in a track and byte positions in its file.
struct Timeline {
    start: i64,
    length: i64,
    stride: i64,
    phase_per_second: u64,
}

impl Timeline {
    fn time(&self, position: u32, phase: u64) -> Time {
        let samples = (i64::from(position) - self.start).div_euclid(self.stride);
        Time::from_ticks(samples * PHASE_PER_SAMPLE as i64 + phase as i64, self.phase_per_second)
    }

    /// Of the source sample at or before a time, kept within the file.
    fn position(&self, time: Time) -> u32 {
        let samples = time.ticks(self.phase_per_second).div_euclid(PHASE_PER_SAMPLE as i64);
        (self.start + samples * self.stride).clamp(0, self.length / self.stride * self.stride) as u32
    }

    /// How far a time is past that sample.
    fn phase(&self, time: Time) -> u64 {
        time.ticks(self.phase_per_second).rem_euclid(PHASE_PER_SAMPLE as i64) as u64
    }
}
