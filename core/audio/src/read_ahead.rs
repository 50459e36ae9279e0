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
    /// `read` fills a buffer from a byte position in the file's sound.
    pub fn reader<R>(&mut self, path: &str, format: PcmFormat, read: R) -> Reader<'_, R>
    where
        R: Fn(u32, &mut [u8]) -> Result<usize, FormatError>,
    {
        if self.path != path {
            path.clone_into(&mut self.path);
            self.samples.clear();
        }
        // A window that could not be read is tried again once in each frame.
        if self.unreadable {
            self.samples.clear();
        }
        Reader { window: self, format, read }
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

/// The samples of one file, by their byte positions. What cannot be read is silent.
pub struct Reader<'a, R> {
    window: &'a mut ReadAhead,
    format: PcmFormat,
    read: R,
}

impl<R: Fn(u32, &mut [u8]) -> Result<usize, FormatError>> Reader<'_, R> {
    /// At least one sample.
    #[inline]
    fn bytes_from(&mut self, position: u32) -> &[u8] {
        let window = &mut *self.window;
        if position < window.start
            || (position - window.start) as usize + self.format.frame_size() > window.samples.len()
        {
            window.fill(position, &self.read);
        }
        &window.samples[(position - window.start) as usize..]
    }

    #[inline]
    pub fn sample(&mut self, position: u32) -> [f32; 2] {
        let format = self.format;
        let values = format.decode(self.bytes_from(position));
        if self.window.unreadable { [0.0; 2] } else { values.map(level) }
    }

    /// Adds a sample to each sum, from `position` on. The format is that of a CD.
    pub fn add_cd_samples(&mut self, mut position: u32, volume: f32, mut sums: &mut [[f32; 2]]) {
        while !sums.is_empty() {
            let count = sums.len().min(self.bytes_from(position).len() / 4);
            let (now, later) = sums.split_at_mut(count);
            if !self.window.unreadable {
                for (sum, &value) in now.as_flattened_mut().iter_mut().zip(self.bytes_from(position).as_chunks().0) {
                    *sum += level(i16::from_le_bytes(value)) * volume;
                }
            }
            (position, sums) = (position + 4 * count as u32, later);
        }
    }
}

fn level(value: i16) -> f32 {
    f32::from(value) / 32768.0
}
