//! Streams of bits, lowest first.
//!
//! A Rice code is a number's high part as that many zeros and a one, and then its low bits.

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Writer {
    /// `width` is at most 32, and `value` fits in it.
    pub fn put(&mut self, value: u32, width: u32) {
        self.waiting |= u64::from(value) << self.count;
        self.count += width;
        if self.count >= 32 {
            self.bytes.extend_from_slice(&(self.waiting as u32).to_le_bytes());
            (self.waiting, self.count) = (self.waiting >> 32, self.count - 32);
        }
    }

    pub fn put_rice(&mut self, value: u32, low_bits: u32) {
        let mut zeros = value >> low_bits;
        while zeros >= 16 {
            self.put(0, 16);
            zeros -= 16;
        }
        let low = value & ((1 << low_bits) - 1);
        self.put((low << 1 | 1) << zeros, zeros + 1 + low_bits);
    }

    /// The stream ends with spare bytes, so that the reader can always take a whole word.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.waiting.to_le_bytes());
        self.bytes.extend_from_slice(&[0; 4]);
        self.bytes
    }
}

pub struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// At least the next 56 bits.
    fn peek(&self) -> u64 {
        let word = self.bytes[self.position / 8..].first_chunk().expect("a stream ends with spare bytes");
        u64::from_le_bytes(*word) >> (self.position % 8)
    }

    pub fn take(&mut self, width: u32) -> u32 {
        let value = self.peek() & ((1 << width) - 1);
        self.position += width as usize;
        value as u32
    }

    /// Fills `values` with the low 16 bits of each code.
    #[inline(always)]
    pub fn take_rice<'v>(&mut self, low_bits: u32, values: impl Iterator<Item = &'v mut i16>) {
        let (mut word, mut left, mask) = (0_u64, 0, (1 << low_bits) - 1);
        for (number, value) in values.enumerate() {
            // One word nearly always holds four codes. Reading by count spares a branch that cannot be predicted.
            if number % 4 == 0 {
                (word, left) = (self.peek(), 56);
            }
            let zeros = word.trailing_zeros();
            let length = zeros + 1 + low_bits;
            if length > left {
                *value = self.take_long_rice(low_bits) as i16;
                (word, left) = (self.peek(), 56);
                continue;
            }
            *value = (zeros << low_bits | (word >> (zeros + 1)) as u32 & mask) as i16;
            (word, left) = (word >> length, left - length);
            self.position += length as usize;
        }
    }

    #[inline(always)]
    fn take_long_rice(&mut self, low_bits: u32) -> u32 {
        let mut high = 0;
        while self.peek() as u32 == 0 {
            self.position += 32;
            high += 32;
        }
        let zeros = self.peek().trailing_zeros();
        self.position += zeros as usize + 1;
        (high + zeros) << low_bits | self.take(low_bits)
    }
}
