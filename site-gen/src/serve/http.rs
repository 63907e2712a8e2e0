//! The preview's HTTP server, which responds as a static host would. A request's path is only ever
//! a key into the built site, and never a path on disk.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use http_body_util::BodyExt;
use tokio::net::TcpListener;
use tower_http::services::ServeFile;

use super::{Preview, Previews, relay};
use crate::assets::{self, RELOAD_SCRIPT};
use crate::english::count;
use crate::file_content::FileContent;
use crate::metadata::Blanks;
use crate::relay::PREVIEW_PATH;
use crate::{html, metadata, route};

/// Serves the newest preview until the process is stopped.
pub fn run(listener: std::net::TcpListener, previews: Previews) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let app = Router::new()
        .route("/_site-gen/next-build/{seen}", get(next_build))
        .route(PREVIEW_PATH, get(relay::connect))
        .fallback(get(file))
        .with_state(previews);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        // Otherwise a live move can wait 40 ms for the packet before it to be acknowledged.
        let listener =
            TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, app).await
    })
}

async fn next_build(Path(seen): Path<u64>, State(mut previews): State<Previews>) -> StatusCode {
    let _ = previews.wait_for(|preview| preview.build != seen).await;
    StatusCode::NO_CONTENT
}

async fn file(State(previews): State<Previews>, request: Request) -> impl IntoResponse {
    let (preview, uri) = (previews.borrow().clone(), request.uri().clone());
    let response = respond(&preview, uri.path(), request).await;
    let is_asset = uri
        .path()
        .strip_prefix(&preview.base_path)
        .is_some_and(|path| path.starts_with(assets::FOLDER));
    let is_immutable = is_asset && preview.assets_are_hashed && response.status().is_success();
    (
        [(
            header::CACHE_CONTROL,
            if is_immutable {
                assets::CACHE_IMMUTABLE
            } else {
                "no-store"
            },
        )],
        response,
    )
}

async fn respond(preview: &Preview, path: &str, request: Request) -> Response {
    let files = match &preview.files {
        Ok(files) => files,
        Err(diagnostics) => {
            return (
                StatusCode::INTERNAL_SERVER_ERROR,
                Html(error_page(diagnostics, preview.build)),
            )
                .into_response();
        }
    };
    let base = &preview.base_path;
    if path != base && (path == "/" || path == base.trim_end_matches('/')) {
        return Redirect::temporary(base).into_response();
    }
    let inside = path
        .strip_prefix(base)
        .and_then(|inside| route::resolve("", &route::decode(inside)));
    let found = inside.and_then(|inside| {
        route::candidates(&inside)
            .into_iter()
            .find_map(|name| Some((files.get(&name)?, name)))
    });
    match found {
        // A page's relative links work only if its address ends in a slash.
        Some((_, name))
            if route::file_name(&name) == route::INDEX
                && !path.ends_with('/')
                && !path.ends_with(route::INDEX) =>
        {
            Redirect::temporary(&format!("{base}{}", route::url(&name))).into_response()
        }
        Some((content, name)) => send(&name, content, preview.build, request).await,
        None => match files.get(route::NOT_FOUND) {
            Some(content) => (
                StatusCode::NOT_FOUND,
                send(route::NOT_FOUND, content, preview.build, Request::default()).await,
            )
                .into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        },
    }
}

/// Sends a file without its metadata, as a build would publish it.
async fn send(name: &str, content: &FileContent, build: u64, request: Request) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if kind.type_() == "text" {
        "; charset=utf-8"
    } else {
        ""
    };
    let content_type = [(header::CONTENT_TYPE, format!("{kind}{charset}"))];
    match content {
        FileContent::Bytes(page) if kind.subtype() == "html" => {
            let page = String::from_utf8_lossy(page);
            let page = page.replacen(assets::BUILD_PLACEHOLDER, &build.to_string(), 1);
            (content_type, page).into_response()
        }
        FileContent::Bytes(bytes) => (content_type, bytes.clone()).into_response(),
        FileContent::File(path) => match metadata::blanks_for_streaming(path) {
            Ok(Some(blanks)) => (content_type, stream(path, blanks, request).await).into_response(),
            Ok(None) => match content.read(usize::MAX) {
                Some(bytes) => (content_type, bytes).into_response(),
                None => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            },
            Err(_) => StatusCode::NOT_FOUND.into_response(),
        },
    }
}

/// Streams the file, or only the range that `request` asks for, since a video can be very large.
async fn stream(path: &std::path::Path, blanks: Blanks, request: Request) -> Response {
    let Ok(response) = ServeFile::new(path).try_call(request).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let mut offset = range_start(response.headers()).unwrap_or(0);
    let mut blank = move |chunk: Bytes| {
        let mut bytes = Vec::from(chunk);
        blanks.apply(offset, &mut bytes);
        offset += bytes.len() as u64;
        Bytes::from(bytes)
    };
    response
        .map(|body| body.map_frame(move |frame| frame.map_data(&mut blank)))
        .into_response()
}

/// Returns the offset of a partial response's first byte.
fn range_start(headers: &HeaderMap) -> Option<u64> {
    let range = headers.get(header::CONTENT_RANGE)?.to_str().ok()?;
    range
        .strip_prefix("bytes ")?
        .split_once('-')?
        .0
        .parse()
        .ok()
}

fn error_page(diagnostics: &[String], build: u64) -> String {
    let title = count(diagnostics.len(), "error", "errors");
    let reports: String = diagnostics
        .iter()
        .map(|diagnostic| format!("<pre>{}</pre>", html::escape(diagnostic)))
        .collect();
    format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>{title}</title>\
         <meta name=\"viewport\" content=\"width=device-width\"><link rel=\"icon\" href=\"data:,\">\
         <style>:root{{color-scheme:light dark}}body{{max-width:60rem;margin:2rem auto;padding:0 1rem;font-family:system-ui}}\
         pre{{padding:1rem;border-left:4px solid #dc2626;background:#8881;white-space:pre-wrap}}</style>\
         <main><h1>The site has {title}</h1><p>This page clears itself when you save a fix.</p>{reports}</main>\
         <script data-build=\"{build}\">{RELOAD_SCRIPT}</script></html>"
    )
}
