//! A small synthesiser: sources, filters and envelopes over whole buffers. Times are in seconds, pitches in Hz.

use std::f32::consts::{PI, TAU};

use libm::{expf, sinf, tanf, tanhf};

/// Filters follow their sweeps once in this many samples.
const SWEEP_INTERVAL: usize = 16;

/// A fixed sequence of white noise.
pub struct Noise(u32);

impl Noise {
    pub fn new() -> Self {
        Self(0x2545_f491)
    }

    /// From -1 to 1.
    #[inline]
    pub fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / 2_147_483_648.0
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.next() + 1.0) / 2.0
    }
}

/// Makes waves at one rate.
pub struct Synth {
    rate: f32,
    pub random: Noise,
}

#[derive(Clone)]
pub struct Wave {
    pub rate: f32,
    pub data: Vec<f32>,
}

/// A value that starts at `from` and closes on `to`, most of the way within `time`.
pub fn glide(from: f32, to: f32, time: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| to + (from - to) * expf(-t / time)
}

/// Straight lines through (time, value) points.
pub fn line(points: &[(f32, f32)]) -> impl Fn(f32) -> f32 + Copy {
    move |t| match points.iter().position(|point| point.0 > t) {
        Some(0) => points[0].1,
        Some(next) => {
            let ((start, from), (end, to)) = (points[next - 1], points[next]);
            from + (to - from) * (t - start) / (end - start)
        }
        None => points[points.len() - 1].1,
    }
}

/// One cycle of a sine, for a phase from 0 to 1.
pub fn sine(phase: f32) -> f32 {
    sinf(phase * TAU)
}

/// One cycle of a sawtooth whose edge is rounded enough not to alias.
pub fn saw(phase: f32) -> f32 {
    (1.0 - 2.0 * phase) * (phase.min(1.0 - phase) * 12.0).min(1.0)
}

/// One cycle of a square wave with rounded edges.
pub fn square(phase: f32) -> f32 {
    tanhf(3.0 * sine(phase))
}

/// A gain that jumps up `rate` times a second and dies away, the faster the `sharper`.
pub fn beats(rate: f32, sharper: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| {
        let phase = (t * rate).fract();
        (phase * 25.0).min(1.0) * expf(-phase * sharper)
    }
}

impl Synth {
    pub fn new(rate: u32) -> Self {
        Self { rate: rate as f32, random: Noise::new() }
    }

    pub fn silence(&self, length: f32) -> Wave {
        Wave { rate: self.rate, data: vec![0.0; (length * self.rate) as usize] }
    }

    pub fn noise(&mut self, length: f32) -> Wave {
        let mut wave = self.silence(length);
        wave.data.fill_with(|| self.random.next());
        wave
    }

    /// Random ticks, `density` of them a second.
    pub fn crackle(&mut self, length: f32, density: impl Fn(f32) -> f32) -> Wave {
        let rate = self.rate;
        let random = &mut self.random;
        Wave { rate, data: vec![0.0; (length * rate) as usize] }
            .map(|t, _| if random.between(0.0, rate) < density(t) { random.next() } else { 0.0 })
    }

    pub fn tone(&self, length: f32, cycle: fn(f32) -> f32, pitch: impl Fn(f32) -> f32) -> Wave {
        let mut phase = 0.0f64;
        self.silence(length).map(|t, _| {
            let value = cycle(phase as f32);
            phase = (phase + f64::from(pitch(t)) / f64::from(self.rate)).fract();
            value
        })
    }

    /// Something struck. Each partial is (ratio to `pitch`, gain, share of `decay`).
    pub fn ring(&self, pitch: f32, decay: f32, partials: &[(f32, f32, f32)]) -> Wave {
        let mut wave = self.silence(decay * 6.0);
        for &(ratio, gain, share) in partials.iter().filter(|partial| partial.0 * pitch < self.rate * 0.45) {
            let (turn, keep) = (ratio * pitch / self.rate, expf(-1.0 / (decay * share * self.rate)));
            let (sin, cos) = (sine(turn) * keep, sine(turn + 0.25) * keep);
            let (mut x, mut y) = (gain, 0.0);
            for value in wave.data.iter_mut().take((decay * share * self.rate * 10.0) as usize) {
                *value += y;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
            }
        }
        wave.fade_out(decay)
    }

    /// A low blow whose pitch drops.
    pub fn thump(&self, from: f32, to: f32, decay: f32) -> Wave {
        self.tone(decay * 6.0, sine, glide(from, to, decay / 2.0)).struck(0.001, decay).fade_out(decay)
    }

    /// A burst of noise around one pitch.
    pub fn puff(&mut self, pitch: f32, resonance: f32, decay: f32) -> Wave {
        self.noise(decay * 7.0).band(|_| pitch, resonance).struck(0.0005, decay)
    }
}

impl Wave {
    fn index(&self, time: f32) -> usize {
        (time * self.rate) as usize
    }

    fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        for (index, value) in self.data.iter_mut().enumerate() {
            *value = change(index as f32 / self.rate, *value);
        }
        self
    }

    pub fn shaped(self, gain: impl Fn(f32) -> f32) -> Self {
        self.map(|t, value| value * gain(t))
    }

    pub fn struck(self, attack: f32, decay: f32) -> Self {
        self.shaped(|t| (t / attack).min(1.0) * expf(-t / decay))
    }

    pub fn fade_out(mut self, time: f32) -> Self {
        let count = self.index(time);
        self.data.iter_mut().rev().take(count).enumerate().for_each(|(left, it)| *it *= left as f32 / count as f32);
        self
    }

    pub fn low(self, cutoff: impl Fn(f32) -> f32) -> Self {
        self.filter(cutoff, 0.7, |_, _, low| low)
    }

    pub fn band(self, centre: impl Fn(f32) -> f32, resonance: f32) -> Self {
        self.filter(centre, resonance, |_, band, _| band)
    }

    pub fn high(self, cutoff: f32) -> Self {
        self.filter(|_| cutoff, 0.7, |input, band, low| input - band / 0.7 - low)
    }

    /// A state-variable filter, which stays stable however fast it is swept.
    fn filter(mut self, cutoff: impl Fn(f32) -> f32, resonance: f32, output: impl Fn(f32, f32, f32) -> f32) -> Self {
        let (mut first, mut second) = (0.0, 0.0);
        for (index, block) in self.data.chunks_mut(SWEEP_INTERVAL).enumerate() {
            let gain = tanf(PI * (cutoff((index * SWEEP_INTERVAL) as f32 / self.rate) / self.rate).min(0.47));
            let scale = 1.0 / (1.0 + gain * (gain + 1.0 / resonance));
            for value in block {
                let band = scale * (first + gain * (*value - second));
                let low = second + gain * band;
                (first, second) = (2.0 * band - first, 2.0 * low - second);
                *value = output(*value, band, low);
            }
        }
        self
    }

    /// Overdrives the wave, which thickens it.
    pub fn driven(self, amount: f32) -> Self {
        self.with_peak(amount).map(|_, value| tanhf(value))
    }

    pub fn with_peak(mut self, peak: f32) -> Self {
        let gain = peak / self.data.iter().fold(f32::MIN_POSITIVE, |most, value| most.max(value.abs()));
        self.data.iter_mut().for_each(|value| *value *= gain);
        self
    }

    /// Mixes in `layer`, scaled to `peak`, from the time `at`. What does not fit is left out.
    pub fn add(mut self, at: f32, peak: f32, layer: Wave) -> Self {
        let start = self.index(at);
        self.data.iter_mut().skip(start).zip(layer.with_peak(peak).data).for_each(|(sum, value)| *sum += value);
        self
    }

    /// The last `length` seconds, with their end blended into what came just before them, so that they repeat without
    /// a join. Tones keep their level if they have a whole number of cycles in that time.
    pub fn looped(mut self, length: f32) -> Self {
        let mut data = self.data.split_off(self.data.len() - self.index(length));
        let overlap = self.data.len() / 2;
        for (left, (value, before)) in data.iter_mut().rev().zip(self.data.iter().rev()).take(overlap).enumerate() {
            *value = before + (*value - before) * left as f32 / overlap as f32;
        }
        Self { data, ..self }
    }

    pub fn to_pcm(&self) -> Vec<i16> {
        self.data.iter().map(|value| (value * 32767.0) as i16).collect()
    }
}
