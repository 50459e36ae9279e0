//! The frontend's virtual file system as a [`Storage`].

use std::ffi::{CString, c_char, c_int, c_void};
use std::io;
use std::ptr;
use std::sync::{Arc, Mutex};

use libretro_rs::sys::*;
use openrf_disc::{Entry, Source, Storage};

use crate::frontend::{Frontend, text};
use crate::lock;

/// The version that added folders.
const FOLDERS_VERSION: u32 = 3;

#[derive(Clone, Copy)]
pub struct Vfs {
    files: Files,
    folders: Option<Folders>,
}

#[derive(Clone, Copy)]
struct Files {
    open: unsafe extern "C" fn(*const c_char, u32, u32) -> *mut retro_vfs_file_handle,
    close: unsafe extern "C" fn(*mut retro_vfs_file_handle) -> c_int,
    size: unsafe extern "C" fn(*mut retro_vfs_file_handle) -> i64,
    seek: unsafe extern "C" fn(*mut retro_vfs_file_handle, i64, c_int) -> i64,
    read: unsafe extern "C" fn(*mut retro_vfs_file_handle, *mut c_void, u64) -> i64,
}

#[derive(Clone, Copy)]
struct Folders {
    open: unsafe extern "C" fn(*const c_char, bool) -> *mut retro_vfs_dir_handle,
    next: unsafe extern "C" fn(*mut retro_vfs_dir_handle) -> bool,
    name: unsafe extern "C" fn(*mut retro_vfs_dir_handle) -> *const c_char,
    is_folder: unsafe extern "C" fn(*mut retro_vfs_dir_handle) -> bool,
    close: unsafe extern "C" fn(*mut retro_vfs_dir_handle) -> c_int,
}

impl Vfs {
    pub fn request(frontend: &Frontend) -> Option<Self> {
        [FOLDERS_VERSION, 1].into_iter().find_map(|version| {
            let request = retro_vfs_interface_info { required_interface_version: version, iface: ptr::null_mut() };
            let table = unsafe { frontend.query(RETRO_ENVIRONMENT_GET_VFS_INTERFACE, request) }?.iface;
            if table.is_null() {
                return None;
            }
            // An older frontend's table is shorter than ours, so fields are read one at a time through the pointer.
            let files = unsafe {
                Files {
                    open: (*table).open?,
                    close: (*table).close?,
                    size: (*table).size?,
                    seek: (*table).seek?,
                    read: (*table).read?,
                }
            };
            let folders = || unsafe {
                Some(Folders {
                    open: (*table).opendir?,
                    next: (*table).readdir?,
                    name: (*table).dirent_get_name?,
                    is_folder: (*table).dirent_is_dir?,
                    close: (*table).closedir?,
                })
            };
            Some(Self { files, folders: (version == FOLDERS_VERSION).then(folders).flatten() })
        })
    }
}

impl Storage for Vfs {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        let (path, files) = (CString::new(path)?, self.files);
        let handle =
            unsafe { (files.open)(path.as_ptr(), RETRO_VFS_FILE_ACCESS_READ, RETRO_VFS_FILE_ACCESS_HINT_NONE) };
        if handle.is_null() {
            return Err(io::Error::other("it is missing, or the frontend may not open it"));
        }
        let handle = Handle { files, raw: handle };
        let size = outcome(unsafe { (files.size)(handle.raw) })?;
        Ok(Arc::new(VfsFile { handle: Mutex::new(handle), size }))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let folders =
            self.folders.ok_or(io::Error::other("this frontend cannot list folders, so load a disc image"))?;
        let handle = unsafe { (folders.open)(CString::new(folder)?.as_ptr(), false) };
        if handle.is_null() {
            return Err(io::Error::other("the frontend cannot list it"));
        }
        let mut entries = Vec::new();
        unsafe {
            while (folders.next)(handle) {
                let is_folder = (folders.is_folder)(handle);
                entries.extend(text((folders.name)(handle)).map(|name| Entry { name, is_folder }));
            }
            (folders.close)(handle);
        }
        entries.retain(|entry| entry.name != "." && entry.name != "..");
        Ok(entries)
    }
}

/// Only a negative result is a failure: RetroArch's `seek` gives 0 where the API promises the new position.
fn outcome(result: i64) -> io::Result<u64> {
    u64::try_from(result).map_err(|_| io::Error::other("the frontend reported a read error"))
}

struct Handle {
    files: Files,
    raw: *mut retro_vfs_file_handle,
}

// SAFETY: a VFS handle belongs to no thread, and the mutex round it keeps calls apart.
unsafe impl Send for Handle {}

impl io::Read for Handle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = outcome(unsafe { (self.files.read)(self.raw, buffer.as_mut_ptr().cast(), buffer.len() as u64) })?;
        Ok(buffer.len().min(count as usize))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { (self.files.close)(self.raw) };
    }
}

struct VfsFile {
    handle: Mutex<Handle>,
    size: u64,
}

impl Source for VfsFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut handle = lock(&self.handle);
        let offset = i64::try_from(offset).map_err(io::Error::other)?;
        outcome(unsafe { (handle.files.seek)(handle.raw, offset, RETRO_VFS_SEEK_POSITION_START as c_int) })?;
        io::Read::read_exact(&mut *handle, buffer)
    }
}
