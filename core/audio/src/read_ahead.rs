//! The stretch of a streamed file that is being played. It is not state: it refills itself from any position.

use openrf_data::{FormatError, PcmFormat};

/// A fifth of a second of the retail music.
const WINDOW: usize = 32 << 10;
/// The largest source sample. A frame starts by reading the sample before the one that the last frame ended on.
const LOOK_BEHIND: u32 = 4;

#[derive(Default)]
pub struct ReadAhead {
    path: String,
    start: u32,
    /// Empty until the first read.
    samples: Vec<u8>,
    /// The window stands for bytes that could not be read.
    unreadable: bool,
    warned: bool,
}

impl ReadAhead {
    /// A function from a byte position in a file's sound to the sample there, which is silent if it cannot be read.
    pub fn reader(
        &mut self,
        path: &str,
        format: PcmFormat,
        read: impl Fn(u32, &mut [u8]) -> Result<usize, FormatError>,
    ) -> impl FnMut(u32) -> [f32; 2] {
        if self.path != path {
            path.clone_into(&mut self.path);
            self.samples.clear();
        }
        // A window that could not be read is tried again once in each frame.
        if self.unreadable {
            self.samples.clear();
        }
        let size = format.frame_size();
        move |position| {
            if position < self.start || (position - self.start) as usize + size > self.samples.len() {
                self.fill(position, &read);
            }
            if self.unreadable {
                return [0.0; 2];
            }
            format.decode(&self.samples[(position - self.start) as usize..]).map(|value| f32::from(value) / 32768.0)
        }
    }

    #[cold]
    fn fill(&mut self, position: u32, read: &impl Fn(u32, &mut [u8]) -> Result<usize, FormatError>) {
        self.start = position.saturating_sub(LOOK_BEHIND);
        self.samples.clear();
        self.samples.resize(WINDOW, 0);
        let outcome = read(self.start, &mut self.samples);
        self.unreadable = outcome.is_err();
        if let Err(error) = outcome
            && !std::mem::replace(&mut self.warned, true)
        {
            log::warn!("{} cannot be read, so the sound has a gap until it can: {error}", self.path);
        }
    }
}
