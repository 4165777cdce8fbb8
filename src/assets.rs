//! The files that are compiled into the game, so that it runs from any folder.

use include_dir::{include_dir, Dir};

pub static TICKETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/tickets");
pub static STRINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/strings");
static FAIR: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/fair");
static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The text of a file under assets/art, such as `symbols/bee.svg`.
pub fn art(path: &str) -> Option<&'static str> {
    ART.get_file(path)?.contents_utf8()
}

/// The names of the drawings in a folder of assets/art, without their endings.
pub fn drawings(folder: &str) -> impl Iterator<Item = &'static str> {
    let files = ART.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".svg"))
}

/// The text of a file under assets/fair, such as `charms.json`.
pub fn fair(name: &str) -> Option<&'static str> {
    FAIR.get_file(name)?.contents_utf8()
}
