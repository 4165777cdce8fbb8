//! Drawing. A `Canvas` records a frame as plain data, and only `gpu`, `pipelines` and `stencil_buffer` call GL.

mod art;
mod canvas;
pub mod crumbs;
mod gpu;
mod jobs;
pub mod paint_layer;
mod pipelines;
mod proof;
mod shapes;
mod stencil;
mod stencil_buffer;
mod store;
mod text;
pub mod ticket;

pub use art::Art;
pub use canvas::{Canvas, Material, Sprite};
pub use gpu::{Gpu, Pixels};
pub use proof::{Ink, PlacedLine, Proof};
pub use stencil::{Mask, MOST_MASKS};
pub use store::Surface;
pub use text::Style;
