//! The hashes by which runs are compared with each other and with the reference port's.

use crate::Frame;

/// A running 32-bit FNV-1a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fnv(pub u32);

impl Default for Fnv {
    fn default() -> Self {
        Self(0x811c_9dc5)
    }
}

impl Fnv {
    pub const PRIME: u32 = 0x0100_0193;

    pub fn of(bytes: &[u8]) -> Self {
        let mut hash = Self::default();
        hash.add_bytes(bytes);
        hash
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(Self::PRIME));
    }

    /// Adds XRGB8888 pixels, each as red, green, blue and 255.
    pub fn add_pixels(&mut self, pixels: &[u32]) {
        pixels.iter().for_each(|pixel| self.add_bytes(&(pixel << 8 | 0xff).to_be_bytes()));
    }

    pub fn add_samples(&mut self, samples: &[f32]) {
        samples.iter().for_each(|sample| self.add_bytes(&sample.to_le_bytes()));
    }
}

/// The hashes of a whole run, from power-on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunHashes {
    pub video: Fnv,
    pub audio: Fnv,
    pub sample_frames: u64,
}

impl RunHashes {
    pub fn add(&mut self, frame: &Frame) {
        self.video.add_pixels(frame.pixels);
        self.audio.add_samples(frame.float_samples);
        self.sample_frames += frame.float_samples.len() as u64 / 2;
    }
}

/// One line of a trace: what a run shows and has played after so many frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    frames: u32,
    view: Fnv,
    audio: Fnv,
}

impl Checkpoint {
    /// The rows of a 320x240 picture that no dashboard reaches. The reference port leaves stray pixels of earlier
    /// frames on its dashboards, so those could be compared only if every frame were painted.
    const VIEW_ROWS: usize = 148;

    /// `latest` must have been painted. `audio` is the hash of all samples up to its end.
    pub fn new(frames: u32, latest: &Frame, audio: Fnv) -> Self {
        let rows = Self::VIEW_ROWS * latest.size.resolution.scale();
        let mut view = Fnv::default();
        view.add_pixels(&latest.pixels[..rows * latest.size.width()]);
        Self { frames, view, audio }
    }
}

impl std::fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {:08x} {:08x}", self.frames, self.view.0, self.audio.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_and_sound_hash_as_in_the_reference_port() {
        let mut hashes = [Fnv::default(); 4];
        hashes[0].add_pixels(&[0x01_0203, 0x04_0506]);
        hashes[1].add_pixels(&vec![0; 640 * 480]);
        hashes[2].add_samples(&[0.0; 2 * 705]);
        hashes[3].add_samples(&[0.5, -1.0]);
        assert_eq!(hashes, [0xb6be_9eb4, 0x30e4_1dc5, 0x5b5a_e965, 0x50ed_9095].map(Fnv));
    }
}
