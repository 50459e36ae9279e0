//! Any frame of a movie on demand. Cinepak decodes only forwards, so going back starts from a checkpoint.

use openrf_data::{Movie, MovieDecoder};

/// The frames just shown are all kept, so that a rollback or a run-ahead decodes nothing twice.
const RECENT: usize = 6;
/// Rewinding further starts from one of these, spread evenly over the movie.
const MILESTONES: usize = 32;
/// The pixels that checkpoints may hold together: all of the above at 320x240, and fewer of a larger movie.
const PIXEL_BUDGET: usize = (RECENT + MILESTONES + 1) * 320 * 240;

#[derive(Default)]
pub struct Projector {
    path: String,
    /// In order of frame.
    checkpoints: Vec<MovieDecoder>,
}

impl Projector {
    /// Frees the checkpoints.
    pub fn unload(&mut self) {
        self.checkpoints.clear();
    }

    /// The pixels of frame `number`.
    pub fn frame(&mut self, movie: &Movie, number: usize) -> &[u32] {
        if self.path != movie.path() {
            movie.path().clone_into(&mut self.path);
            self.unload();
        }
        let wanted = number.saturating_add(1).min(movie.frame_count());
        let place = |checkpoints: &[MovieDecoder]| checkpoints.binary_search_by_key(&wanted, |at| at.frames_decoded());
        if let Err(after) = place(&self.checkpoints) {
            self.decode(movie, after, wanted);
        }
        place(&self.checkpoints).map_or(&[], |index| self.checkpoints[index].pixels())
    }

    /// Goes on from the checkpoint before index `after` until `wanted` frames are decoded.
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
        while decoder.frames_decoded() < wanted {
            if let Err(cause) = decoder.next_frame(movie) {
                log::debug!("frame {} of {}: {cause}", decoder.frames_decoded() - 1, self.path);
            }
            if decoder.frames_decoded() < wanted && is_kept(&decoder) {
                self.checkpoints.push(decoder.clone());
            }
        }
        self.checkpoints.push(decoder);
        self.checkpoints.sort_by_key(MovieDecoder::frames_decoded);
    }
}
