//! Little-endian fields at fixed offsets.

/// A field that is not wholly inside the bytes reads as 0, so a reader checks a header's length once.
pub(super) trait Fields {
    fn array_at<const N: usize>(&self, offset: usize) -> [u8; N];

    fn u16_at(&self, offset: usize) -> u16 {
        u16::from_le_bytes(self.array_at(offset))
    }

    fn u32_at(&self, offset: usize) -> u32 {
        u32::from_le_bytes(self.array_at(offset))
    }

    fn i32_at(&self, offset: usize) -> i32 {
        i32::from_le_bytes(self.array_at(offset))
    }

    /// A 32-bit offset, length or count.
    fn size_at(&self, offset: usize) -> usize {
        self.u32_at(offset) as usize
    }
}

impl Fields for [u8] {
    fn array_at<const N: usize>(&self, offset: usize) -> [u8; N] {
        tail(self, offset).first_chunk().copied().unwrap_or([0; N])
    }
}

/// The bytes from `offset` on, which are none past the end.
pub(super) fn tail(bytes: &[u8], offset: usize) -> &[u8] {
    bytes.get(offset..).unwrap_or_default()
}

/// At most `length` bytes from `offset` on.
pub(super) fn clipped(bytes: &[u8], offset: usize, length: usize) -> &[u8] {
    let rest = tail(bytes, offset);
    &rest[..length.min(rest.len())]
}

/// The bytes before the first zero.
pub(super) fn terminated(field: &[u8]) -> &[u8] {
    field.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// Zero-terminated single-byte text, taken as Latin-1.
pub(super) fn text(field: &[u8]) -> String {
    terminated(field).iter().copied().map(char::from).collect()
}
