//! The buffer that the frontend fills from the save file and writes back to it.

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering};

use openrf_app::SAVE_RAM_SIZE;

/// It lies outside the session, so that its address holds and its contents outlast any failure of the game.
struct Buffer(UnsafeCell<[u8; SAVE_RAM_SIZE]>);

// SAFETY: the core touches it only through the one `SaveRam`, and the frontend only between calls into the core.
unsafe impl Sync for Buffer {}

static BUFFER: Buffer = Buffer(UnsafeCell::new([0; SAVE_RAM_SIZE]));
static IN_USE: AtomicBool = AtomicBool::new(false);

/// The right to the buffer, which the frontend can see for as long as this exists.
pub struct SaveRam(());

impl SaveRam {
    /// Blank save RAM.
    pub fn claim() -> Self {
        assert!(!IN_USE.swap(true, Ordering::SeqCst), "only one game is loaded at a time");
        let mut save_ram = Self(());
        save_ram.bytes().fill(0);
        save_ram
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        unsafe { &mut *BUFFER.0.get() }
    }
}

impl Drop for SaveRam {
    fn drop(&mut self) {
        IN_USE.store(false, Ordering::SeqCst);
    }
}

/// The buffer's address and size, while a game is loaded.
pub fn exposed() -> Option<(*mut c_void, usize)> {
    IN_USE.load(Ordering::SeqCst).then(|| (BUFFER.0.get().cast(), SAVE_RAM_SIZE))
}
