//! One server, as its owner sees it.

use crate::maps::Mapping;
use crate::program::Stamp;
use crate::{Request, huge_pages, is_per_test, protocol};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::MemfdFlags;
use rustix::io::retry_on_intr;
use rustix::mm::{MapFlags, ProtFlags};
use rustix::net::{AddressFamily, SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketFlags, SocketType};
use rustix::process::Pid;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, IoSlice, PipeReader, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libfastlit_preload.so"));

/// How long a program may take to reach `main`.
const PATIENCE: Timespec = Timespec { tv_sec: 10, tv_nsec: 0 };

/// After this many starts, a program is likely to repay the moving of its code to huge pages.
const BUSY: u64 = 16;

pub(crate) struct Server {
    /// The server ends when this closes.
    socket: OwnedFd,
    /// The program and its libraries, as they were loaded.
    files: Vec<(PathBuf, Stamp)>,
    mappings: Vec<Mapping>,
    starts: u64,
}

/// A path by which a child can load the library, from a file that is on no disk. The file stays open, since a crashing
/// child gives its path to `llvm-symbolizer`.
fn library() -> Option<&'static str> {
    static LIBRARY_FILE: OnceLock<io::Result<(File, String)>> = OnceLock::new();
    let (_, path) = LIBRARY_FILE.get_or_init(write_library).as_ref().ok()?;
    path.starts_with(&format!("/proc/{}/", std::process::id())).then_some(path)
}

fn write_library() -> io::Result<(File, String)> {
    let mut file = File::from(rustix::fs::memfd_create("fastlit-preload", MemfdFlags::CLOEXEC)?);
    file.write_all(LIBRARY)?;
    let path = format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd());
    // Where a policy forbids running such a file, the loader would only warn, and go on to the real `main`.
    let (by_path, access) = (File::open(&path)?, ProtFlags::READ | ProtFlags::EXEC);
    // SAFETY: a new mapping overlaps nothing, and nothing refers to it when it goes.
    unsafe {
        rustix::mm::munmap(rustix::mm::mmap(std::ptr::null_mut(), 1, access, MapFlags::PRIVATE, by_path, 0)?, 1)
    }?;
    Ok((file, path))
}

/// Whether the server answers before the program has printed anything.
fn reaches_main_in_silence(socket: &OwnedFd, output: &PipeReader) -> bool {
    let mut polled = [PollFd::new(socket, PollFlags::IN), PollFd::new(output, PollFlags::IN)];
    retry_on_intr(|| rustix::event::poll(&mut polled, Some(&PATIENCE))).is_ok()
        && !polled[0].revents().is_empty()
        && rustix::io::read(socket, &mut [0]) == Ok(1)
        && rustix::io::ioctl_fionread(output) == Ok(0)
}

/// The files that a waiting server has loaded, unless it has something that a copy would lack or share: a second thread,
/// a child, an open file, or shared memory that it can write.
fn loaded_files(process: u32) -> Option<Vec<Mapping>> {
    let folder = PathBuf::from(format!("/proc/{process}"));
    let count = |name: &str| folder.join(name).read_dir().map(Iterator::count).ok();
    let has_child = std::fs::read(folder.join(format!("task/{process}/children"))).is_ok_and(|list| !list.is_empty());
    let maps = std::fs::read_to_string(folder.join("maps")).ok()?;
    let shares_memory = maps.lines().any(|line| matches!(line.split(' ').nth(1), Some("rw-s" | "rwxs")));
    if count("task")? > 1 || count("fd")? > 3 || has_child || shares_memory {
        return None;
    }
    Some(maps.lines().filter(|line| !line.contains(" /memfd:fastlit-preload")).filter_map(Mapping::of).collect())
}

fn stamps(mappings: &[Mapping]) -> Option<Vec<(PathBuf, Stamp)>> {
    let paths: BTreeSet<&Path> = mappings.iter().map(|mapping| &*mapping.path).collect();
    paths.into_iter().map(|path| Some((path.into(), Stamp::of(path)?))).collect()
}

fn packet(request: &Request) -> Option<Vec<u8>> {
    let mut packet = Vec::new();
    let mut add = |tag: u8, parts: &[&[u8]]| {
        packet.push(tag);
        parts.iter().for_each(|part| packet.extend_from_slice(part));
        packet.push(0);
        !parts.iter().any(|part| part.contains(&0))
    };
    let mut variables = request.variables.iter().filter(|(name, _)| is_per_test(name));
    let is_whole = add(protocol::FOLDER, &[request.cwd.as_os_str().as_bytes()])
        && request.words.iter().all(|word| add(protocol::ARGUMENT, &[word.as_bytes()]))
        && variables.all(|(name, value)| add(protocol::VARIABLE, &[name.as_bytes(), b"=", value.as_bytes()]));
    let fits = packet.len() <= protocol::MOST_BYTES && request.words.len() <= protocol::MOST_ARGUMENTS;
    (is_whole && fits).then_some(packet)
}

impl Server {
    pub fn new(mut command: Command) -> Option<Server> {
        let path = library()?;
        let (socket, theirs) =
            rustix::net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None).ok()?;
        let (output, writer) = io::pipe().ok()?;
        rustix::io::write(&socket, &[1]).ok()?;
        // Should the library not take hold after all, the program is asked for nothing that does harm.
        command.arg("--version").env("LD_PRELOAD", path).current_dir("/");
        let mut process = command.stdin(theirs).stdout(writer.try_clone().ok()?).stderr(writer).spawn().ok()?;
        drop(command);
        let mappings = reaches_main_in_silence(&socket, &output).then(|| loaded_files(process.id())).flatten();
        let files = mappings.as_deref().and_then(stamps);
        if files.is_none() {
            let _ = process.kill().and_then(|()| process.wait());
        }
        Some(Server { socket, files: files?, mappings: mappings?, starts: 0 })
    }

    pub fn start(&mut self, request: &Request) -> Option<Pid> {
        if self.files.iter().any(|(path, stamp)| Stamp::of(path) != Some(*stamp)) {
            return None;
        }
        self.starts += 1;
        if self.starts == BUSY {
            huge_pages::gather(&self.mappings);
        }
        let (packet, (mut reply, writer)) = (packet(request)?, io::pipe().ok()?);
        let [stdin, stdout, stderr] = request.streams;
        let descriptors: [_; protocol::DESCRIPTORS] = [stdin, stdout, stderr, writer.as_fd()];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(protocol::DESCRIPTORS))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&descriptors));
        retry_on_intr(|| {
            rustix::net::sendmsg(&self.socket, &[IoSlice::new(&packet)], &mut rights, SendFlags::NOSIGNAL)
        })
        .ok()?;
        drop(writer);
        // The pipe closes unwritten unless a child is about to call `main`.
        let mut child = [0; 4];
        reply.read_exact(&mut child).ok()?;
        Pid::from_raw(i32::from_ne_bytes(child))
    }
}
