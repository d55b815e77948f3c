//! Where a site's files are.

use std::{fs, io, path::PathBuf};

use axum::{body::Body, extract::Request, response::Response};
use include_dir::Dir;
use tower::ServiceExt;
use tower_http::services::{
    ServeDir,
    fs::{Backend, DefaultServeDirFallback},
};

use super::embedded::Embedded;

/// Where a site's files are.
#[derive(Clone)]
pub enum SiteFiles {
    /// As `scripts/build` wrote them.
    Folder(PathBuf),
    /// As `scripts/package` put them into the program.
    Embedded(&'static Dir<'static>),
}

impl SiteFiles {
    pub(super) fn text(&self, path: &str) -> io::Result<String> {
        match self {
            Self::Folder(folder) => fs::read_to_string(folder.join(path)),
            Self::Embedded(files) => io::read_to_string(Embedded(files).read(path.as_ref())?.bytes),
        }
    }

    /// The names at its top, of which some may be files'.
    pub(super) fn folders(&self) -> io::Result<Vec<String>> {
        match self {
            Self::Folder(folder) => fs::read_dir(folder)?
                .map(|entry| Ok(entry?.file_name().display().to_string()))
                .collect(),
            Self::Embedded(files) => Ok(Embedded(files).folders()),
        }
    }

    /// Answers with a file, compressed if the client takes that.
    pub(super) async fn serve(&self, request: Request) -> Response {
        async fn serve(
            files: ServeDir<DefaultServeDirFallback, impl Backend>,
            request: Request,
        ) -> Response {
            let files = files
                .precompressed_br()
                .precompressed_gzip()
                .append_index_html_on_directories(false);
            let Ok(response) = files.oneshot(request).await;
            response.map(Body::new)
        }
        match self {
            Self::Folder(folder) => serve(ServeDir::new(folder), request).await,
            Self::Embedded(files) => {
                serve(ServeDir::with_backend("", Embedded(files)), request).await
            }
        }
    }
}
