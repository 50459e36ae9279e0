//! Filling in a header whose fields stand at known offsets.

pub(super) trait PutFields {
    fn put(&mut self, offset: usize, bytes: &[u8]);

    fn put_u16(&mut self, offset: usize, value: usize) {
        self.put(offset, &u16::try_from(value).expect("the value fits its field").to_le_bytes());
    }

    fn put_u32(&mut self, offset: usize, value: usize) {
        self.put(offset, &u32::try_from(value).expect("the value fits its field").to_le_bytes());
    }
}

impl PutFields for [u8] {
    fn put(&mut self, offset: usize, bytes: &[u8]) {
        self[offset..][..bytes.len()].copy_from_slice(bytes);
    }
}
