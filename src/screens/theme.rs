//! The interface's colours and sizes.

use crate::ui::color::{hex, Color, Paint, WHITE};

/// The least side of anything that can be touched, and the least size of text.
pub const TOUCH: f32 = 48.;
pub const SMALL: f32 = 14.;
pub const BODY: f32 = 16.;
pub const HEADING: f32 = 20.;
pub const MARGIN: f32 = 12.;
pub const GAP: f32 = 8.;
pub const BUTTON: f32 = 56.;

pub const TEXT: Color = WHITE;
pub const MUTED: Color = hex(0xc3c8ee);
pub const GOOD: Color = hex(0x7df0a8);
pub const BAD: Color = hex(0xffa9a3);
pub const NIGHT: Color = hex(0x0d0f26);
pub const PANEL: Paint = Paint(hex(0x303570), hex(0x252959));
pub const GOLD: Paint = Paint(hex(0xffe67e), hex(0xffb020));
pub const GREEN: Paint = Paint(hex(0x9df57c), hex(0x35c759));
pub const SLATE: Paint = Paint(hex(0x575fba), hex(0x3b4190));
pub const ON_GOLD: Color = hex(0x3a1f00);
