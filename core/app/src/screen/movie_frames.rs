//! Any frame of a movie on demand. Cinepak decodes only forwards, so going back starts from a checkpoint.

use openrf_data::{FormatError, Movie, MovieDecoder};

/// The frames just shown are all kept, so that a rollback or a run-ahead decodes nothing twice.
const RECENT: usize = 6;
/// Rewinding further starts from one of these, spread evenly over the movie.
const MILESTONES: usize = 32;
/// The pixels that checkpoints may hold together: all of the above at 320x240, and fewer of a larger movie.
const PIXEL_BUDGET: usize = (RECENT + MILESTONES + 1) * 320 * 240;
/// Decoding pauses until the next frame once it has read this much from storage. The last block and a seek in the
/// movie's sound come on top, and a frame must stay under 2 MiB in all.
const READ_BUDGET: u64 = 768 << 10;

#[derive(Default)]
pub struct MovieFrameCache {
    path: String,
    /// In order of frame.
    checkpoints: Vec<MovieDecoder>,
}

impl MovieFrameCache {
    /// Frees the checkpoints.
    pub fn unload(&mut self) {
        self.checkpoints.clear();
    }

    /// The pixels of frame `number`. While a read fails, or that frame is too far off to reach at once, they are those of
    /// the nearest frame before it, and later calls go on from there.
    pub fn frame(&mut self, movie: &Movie, number: usize) -> &[u32] {
        if self.path != movie.path() {
            movie.path().clone_into(&mut self.path);
            self.unload();
        }
        let wanted = number.saturating_add(1).min(movie.frame_count());
        let usable = |checkpoints: &[MovieDecoder]| checkpoints.partition_point(|at| at.frames_decoded() <= wanted);
        let after = usable(&self.checkpoints);
        if self.checkpoints[..after].last().is_none_or(|nearest| nearest.frames_decoded() < wanted) {
            self.decode(movie, after, wanted);
        }
        self.checkpoints[..usable(&self.checkpoints)].last().map_or(&[], MovieDecoder::pixels)
    }

    /// Goes on from the checkpoint before index `after` until `wanted` frames are decoded, or it has to pause.
    fn decode(&mut self, movie: &Movie, after: usize, wanted: usize) {
        let room = PIXEL_BUDGET / (movie.width * movie.height);
        let recent = RECENT.min(room / 2);
        let spacing = movie.frame_count() / (room - recent).clamp(1, MILESTONES) + 1;
        let is_kept = |at: &MovieDecoder| {
            let decoded = at.frames_decoded();
            decoded.is_multiple_of(spacing) || decoded.abs_diff(wanted) < recent
        };

        let mut decoder = self.checkpoints[..after].last().cloned().unwrap_or_else(|| MovieDecoder::new(movie));
        self.checkpoints.retain(is_kept);
        let read_limit = movie.host_bytes_read() + READ_BUDGET;
        while decoder.frames_decoded() < wanted && movie.host_bytes_read() < read_limit {
            match decoder.next_frame(movie) {
                Ok(()) => {}
                Err(FormatError::Unreadable(_)) => break,
                Err(flaw) => log::debug!("frame {} of {}: {flaw}", decoder.frames_decoded() - 1, self.path),
            }
            if decoder.frames_decoded() < wanted && is_kept(&decoder) {
                self.checkpoints.push(decoder.clone());
            }
        }
        self.checkpoints.push(decoder);
        self.checkpoints.sort_by_key(MovieDecoder::frames_decoded);
        self.checkpoints.dedup_by_key(|at| at.frames_decoded());
    }
}
