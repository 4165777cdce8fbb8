//! Strokes, brushes, the coverage mask and the clear check. No GL.

mod brush;
mod coverage;
mod grid;
mod imprint;
mod layer;
mod patch;
mod pen;
mod scratches;
mod stamp;
mod tool;

pub use brush::{Brush, Dab};
pub use imprint::Imprint;
pub use layer::{Foil, Wipe, CELL_THRESHOLD, CHECK_INTERVAL};
pub use patch::Patch;
pub use pen::Pen;
pub use scratches::{position, quantise, Piece, Scratches, Stroke, StrokePoint, STEPS_PER_UNIT};
pub use tool::Tool;
