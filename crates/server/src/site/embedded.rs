//! A site inside the program. Each file is there only compressed, as `NAME.gz` and perhaps `NAME.br`,
//! which makes the program a third of the size.

use std::{
    borrow::Cow,
    future::{Ready, ready},
    io::{self, Cursor, Read, SeekFrom},
    path::{Component, Path, PathBuf},
    pin::Pin,
    task::{Context, Poll},
    time::SystemTime,
};

use flate2::read::GzDecoder;
use include_dir::Dir;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone, Copy)]
pub struct Embedded(pub &'static Dir<'static>);

pub struct OpenFile {
    pub bytes: Cursor<Cow<'static, [u8]>>,
    details: Details,
}

#[derive(Clone, Copy)]
pub struct Details {
    length: u64,
    modified: SystemTime,
}

impl Embedded {
    pub fn read(self, path: &Path) -> io::Result<OpenFile> {
        let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        let (file, bytes) = if let Some(file) = self.0.get_file(&path) {
            (file, Cow::Borrowed(file.contents()))
        } else {
            let file = self.0.get_file(path.with_added_extension("gz"));
            let (file, mut bytes) = (file.ok_or(io::ErrorKind::NotFound)?, Vec::new());
            GzDecoder::new(file.contents()).read_to_end(&mut bytes)?;
            (file, Cow::Owned(bytes))
        };
        let modified =
            file.metadata().map_or(SystemTime::UNIX_EPOCH, include_dir::Metadata::modified);
        let details = Details { length: bytes.len() as u64, modified };
        Ok(OpenFile { bytes: Cursor::new(bytes), details })
    }

    /// The names of the folders at its top.
    pub fn folders(self) -> Vec<String> {
        self.0.dirs().map(|folder| folder.path().display().to_string()).collect()
    }
}

impl Backend for Embedded {
    type File = OpenFile;
    type Metadata = Details;
    type OpenFuture = Ready<io::Result<OpenFile>>;
    type MetadataFuture = Ready<io::Result<Details>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.read(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.read(&path).map(|file| file.details))
    }
}

impl Metadata for Details {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.length
    }
}

impl File for OpenFile {
    type Metadata = Details;
    type MetadataFuture<'a> = Ready<io::Result<Details>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.details))
    }
}

impl AsyncRead for OpenFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(context, buffer)
    }
}

impl AsyncSeek for OpenFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(context)
    }
}
