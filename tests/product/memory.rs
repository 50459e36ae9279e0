//! What the core reads and holds. Each test runs in a process of its own, since the heap is counted as a whole.

use std::process::Command;
use std::sync::Arc;
use std::{fs, io};

use libretro_rs::libc;
use openrf_app::{App, Buttons, Place, Settings};
use openrf_builtin::master::iso_image;
use openrf_data::paths;
use openrf_disc::{MemoryStorage, SECTOR_SIZE, Source};

use crate::harness::*;

pub fn alone(test: impl FnOnce()) {
    const INSIDE: &str = "OPENRF_TEST_ALONE";
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut child = Command::new(std::env::current_exe().unwrap());
    // The allocator would count its caches of small blocks as in use, and would move large ones between its two pools.
    child.env("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0:glibc.malloc.mmap_threshold=131072");
    let output = child.args(["--exact", &name, "--include-ignored", "--nocapture"]).env(INSIDE, "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    print!("{report}");
    assert!(report.contains("1 passed"), "{}", String::from_utf8_lossy(&output.stderr));
}

pub fn heap_bytes() -> usize {
    let heap = unsafe { libc::mallinfo2() };
    heap.uordblks + heap.hblkhd
}

#[test]
fn loading_and_unloading_leaks_nothing() {
    alone(|| {
        let mut core = Core::new(Host::with_options(&[("openrf_boot", "1p")]).and(|host| host.files = cue_storage()));
        let mut cycles = |count| {
            for _ in 0..count {
                core.connect();
                assert!(core.load(Some(CUE_PATH)));
                core.wait(2);
                core.unload();
                core.host().log.clear();
                assert_eq!(core.host().open_handles, 0);
            }
            heap_bytes()
        };
        let (settled, later) = (cycles(3), cycles(20));
        assert!(later < settled + 20 * 32, "{settled} bytes became {later}");
    });
}

/// An image that goes on in zeros.
struct Stretched(Vec<u8>, u64);

impl Source for Stretched {
    fn size(&self) -> u64 {
        self.1
    }

    fn read_exact_at(&self, offset: u64, mut buffer: &mut [u8]) -> io::Result<()> {
        buffer.fill(0);
        io::Write::write(&mut buffer, self.0.get(offset as usize..).unwrap_or_default()).map(drop)
    }
}

/// The built-in game with `scale` times the retail disc's 204 maps, 223 MB score and 285 MB in all.
fn large_disc(scale: u32) -> Stretched {
    let mut files = builtin_files();
    let map = files.iter().find(|(path, _)| path.starts_with("WORLDS/1PLAYER")).unwrap().1.clone();
    files.retain(|(path, _)| !path.starts_with("WORLDS/"));
    // Only the first 204 can have a number that the game lists.
    let path = |n| match n {
        1..=100 => format!("WORLDS/1PLAYER/LEVEL9/RFMAP{n:03}.RFM"),
        101..=204 => format!("WORLDS/2PLAYER/LEVEL9/RFMAP{n}.RFM"),
        _ => format!("WORLDS/2PLAYER/LEVEL9/MORE{n}.RFM"),
    };
    files.extend((1..=204 * scale).map(|n| (path(n), map.clone())));
    let score_len = 223_000_000 * scale;
    let score = &mut files.iter_mut().find(|(path, _)| path == paths::SCORE).unwrap().1;
    let chunk = score.windows(4).position(|id| id == b"data").unwrap();
    score[4..8].copy_from_slice(&(score_len - 8).to_le_bytes());
    score[chunk + 4..][..4].copy_from_slice(&(score_len - chunk as u32 - 8).to_le_bytes());

    let mut image = iso_image("RFIRE", &files).unwrap();
    let name = image.windows(11).position(|name| name == b"SCORE.WAV;1").unwrap();
    image[name - 23..][..4].copy_from_slice(&score_len.to_le_bytes());
    Stretched(image, (285_000_000 * u64::from(scale)).next_multiple_of(SECTOR_SIZE as u64))
}

/// A figure from the process's status, in bytes.
fn resident(field: &str) -> usize {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix(" kB")).unwrap();
    kibibytes.trim().parse::<usize>().unwrap() << 10
}

/// The most that `work` adds to the process's resident memory.
fn peak_growth(work: impl FnOnce()) -> usize {
    const RESET_PEAK: &str = "5";
    unsafe { libc::malloc_trim(0) };
    fs::write("/proc/self/clear_refs", RESET_PEAK).unwrap();
    let before = resident("VmRSS:");
    work();
    resident("VmHWM:") - before
}

/// `make bench` shows what this prints.
#[test]
fn a_large_disc_costs_little_reading_and_little_memory() {
    alone(|| {
        let mut reader = App::new(builtin(), Settings::default());
        for scale in [1, 10] {
            let files = MemoryStorage::default().with_source("a.iso", Arc::new(large_disc(scale)));
            for boot in ["intro", "title"] {
                let host = Host::with_options(&[("openrf_boot", boot), ("openrf_resolution", "1280x960")]);
                let mut core = Core::new(host.and(|host| host.files = files.clone()));
                core.host().picture.pixels.resize(1280 * 960, 1);
                let mut read = 0;
                let peak = peak_growth(|| {
                    assert!(core.load(Some("a.iso")));
                    core.wait(1);
                    read = core.host().bytes_read;
                    watch_and_play(&mut core, &mut reader);
                });
                let [read, peak] = [read as f64, peak as f64].map(|bytes| bytes / 1e6);
                println!("{scale:>2}x retail, boot={boot}: {read:.1} MB read by the first frame, peak {peak:.1} MB");
                assert!(read <= 10.5 && peak < 48.0);
            }
        }
    });
}

/// Shows a frame now and then, from power-on to a drive on the first map. `reader` tells which screen is up.
fn watch_and_play(core: &mut Core, reader: &mut App) {
    let mut place = |core: &Core| reader.load_state(&core.state()).map(|()| reader.place()).unwrap();
    while place(core) == Place::Intro {
        core.skip(Buttons::NONE, 60);
        core.wait(1);
    }
    core.tap(&[Buttons::B]);
    core.tap(&[Buttons::B]);
    core.launch();
    core.hold(Buttons::UP, 3);
    assert_eq!(place(core), Place::Level);
}
