//! A VFS over [`Host::files`](super::Host::files). Like RetroArch's, its `seek` gives 0; and its reads come up short.

use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::sync::Arc;
use std::{ptr, slice, vec};

use libretro_rs::sys::*;
use openrf_disc::{Entry, Source, Storage};

use super::host::{text, with_host};

const LONGEST_READ: u64 = 10_007;

pub static INTERFACE: retro_vfs_interface = retro_vfs_interface {
    open: Some(open),
    close: Some(close::<File, _>),
    size: Some(size),
    seek: Some(seek),
    read: Some(read),
    opendir: Some(open_folder),
    readdir: Some(next_entry),
    dirent_get_name: Some(entry_name),
    dirent_is_dir: Some(entry_is_folder),
    closedir: Some(close::<Folder, _>),
    ..unsafe { std::mem::zeroed() }
};

struct File {
    source: Arc<dyn Source>,
    position: u64,
}

struct Folder {
    rest: vec::IntoIter<Entry>,
    name: CString,
    is_folder: bool,
}

fn into_handle<T, H>(opened: std::io::Result<T>) -> *mut H {
    opened.map_or(ptr::null_mut(), |opened| {
        with_host(|host| host.open_handles += 1);
        Box::into_raw(Box::new(opened)).cast()
    })
}

unsafe extern "C" fn close<T, H>(handle: *mut H) -> c_int {
    drop(unsafe { Box::from_raw(handle.cast::<T>()) });
    with_host(|host| host.open_handles -= 1);
    0
}

unsafe extern "C" fn open(path: *const c_char, mode: c_uint, _hints: c_uint) -> *mut retro_vfs_file_handle {
    assert_eq!(mode, RETRO_VFS_FILE_ACCESS_READ);
    into_handle(with_host(|host| host.files.open(&unsafe { text(path) })).map(|source| File { source, position: 0 }))
}

unsafe extern "C" fn size(handle: *mut retro_vfs_file_handle) -> i64 {
    unsafe { &*handle.cast::<File>() }.source.size() as i64
}

unsafe extern "C" fn seek(handle: *mut retro_vfs_file_handle, offset: i64, from: c_int) -> i64 {
    assert_eq!(from as c_uint, RETRO_VFS_SEEK_POSITION_START);
    unsafe { &mut *handle.cast::<File>() }.position = offset as u64;
    0
}

unsafe extern "C" fn read(handle: *mut retro_vfs_file_handle, buffer: *mut c_void, len: u64) -> i64 {
    let file = unsafe { &mut *handle.cast::<File>() };
    let count = len.min(LONGEST_READ).min(file.source.size().saturating_sub(file.position));
    let buffer = unsafe { slice::from_raw_parts_mut(buffer.cast(), count as usize) };
    if with_host(|host| host.reads_fail) || file.source.read_exact_at(file.position, buffer).is_err() {
        return -1;
    }
    file.position += count;
    with_host(|host| host.bytes_read += count);
    count as i64
}

unsafe extern "C" fn open_folder(path: *const c_char, _include_hidden: bool) -> *mut retro_vfs_dir_handle {
    assert!(with_host(|host| host.old_vfs.is_none()), "an old VFS has no folders");
    let path = unsafe { text(path) };
    let listing = with_host(|host| {
        if host.files_list_as_empty_folders && host.files.open(&path).is_ok() {
            Ok(Vec::new())
        } else {
            host.files.list(&path)
        }
    });
    into_handle(listing.map(|mut entries| {
        entries.extend([".", ".."].map(|name| Entry { name: name.into(), is_folder: true }));
        entries.reverse();
        Folder { rest: entries.into_iter(), name: CString::default(), is_folder: false }
    }))
}

unsafe extern "C" fn next_entry(handle: *mut retro_vfs_dir_handle) -> bool {
    let folder = unsafe { &mut *handle.cast::<Folder>() };
    let Some(entry) = folder.rest.next() else { return false };
    (folder.name, folder.is_folder) = (CString::new(entry.name).unwrap(), entry.is_folder);
    true
}

unsafe extern "C" fn entry_name(handle: *mut retro_vfs_dir_handle) -> *const c_char {
    unsafe { &*handle.cast::<Folder>() }.name.as_ptr()
}

unsafe extern "C" fn entry_is_folder(handle: *mut retro_vfs_dir_handle) -> bool {
    unsafe { &*handle.cast::<Folder>() }.is_folder
}
