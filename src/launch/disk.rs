//! Storage in a folder of the file system.

use crate::platform::{Listed, Storage, MAX_FILE_BYTES};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

pub struct Disk {
    folder: PathBuf,
    lock: Option<File>,
}

impl Disk {
    pub fn new(folder: &Path) -> Disk {
        // An empty path is the current folder to `join`, but not to `open`.
        Disk { folder: Path::new(".").join(folder), lock: None }
    }
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |about: io::Result<fs::Metadata>| about.ok().map(|about| (about.dev(), about.ino()));
    identity(file.metadata()).is_some_and(|open| identity(fs::metadata(path)) == Some(open))
}

/// Windows does not move a folder in which a file is open.
#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

impl Storage for Disk {
    fn claim(&mut self) -> io::Result<()> {
        let path = self.folder.join("lock");
        if self.lock.as_ref().is_some_and(|lock| is_at(lock, &path)) {
            return Ok(());
        }
        self.lock = None;
        fs::create_dir_all(&self.folder)?;
        // A lock needs no right to write.
        let file = File::open(&path).or_else(|_| File::create(&path))?;
        // Other errors mean that there are no locks: std has none on Android, where an app runs once anyway.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.lock = Some(file);
        Ok(())
    }

    fn list(&mut self) -> io::Result<Vec<Listed>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(vec![]),
            entries => entries?,
        };
        let listed = |entry: fs::DirEntry| {
            let written = entry.metadata().and_then(|about| about.modified()).unwrap_or(UNIX_EPOCH);
            let name = entry.file_name().to_string_lossy().into_owned();
            Listed { name, written: written.duration_since(UNIX_EPOCH).unwrap_or_default() }
        };
        entries.map(|entry| entry.map(listed)).collect()
    }

    fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.folder.join(name);
        match fs::metadata(&path)? {
            about if !about.is_file() => Err(ErrorKind::InvalidInput.into()),
            about if about.len() > MAX_FILE_BYTES as u64 => Err(ErrorKind::FileTooLarge.into()),
            _ => fs::read(path),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(self.folder.join(name))?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder.join(from), self.folder.join(to))
    }

    fn sync_names(&mut self) -> io::Result<()> {
        // Windows cannot open a folder as a file, and some file systems cannot sync one.
        if cfg!(not(unix)) {
            return Ok(());
        }
        match File::open(&self.folder)?.sync_all() {
            Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
            result => result,
        }
    }
}
