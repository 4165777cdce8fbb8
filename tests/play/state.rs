//! What the `state` command prints.
#![expect(clippy::question_mark, reason = "in the code that nanoserde derives for an optional field")]

use nanoserde::DeJson;
use silverlining::geometry::{rect, Rect};

#[derive(Clone, Debug, DeJson, PartialEq)]
pub struct State {
    pub screen: String,
    pub coins: u64,
    pub widgets: Vec<Widget>,
    pub ticket: Option<Ticket>,
    pub fair: Option<Fair>,
    pub notice: Option<String>,
    pub resting: bool,
    pub gl: Gl,
}

#[derive(Clone, Debug, DeJson, PartialEq)]
pub struct Widget {
    pub id: String,
    pub label: String,
    #[nserde(proxy = "Bounds")]
    pub rect: Rect,
    pub enabled: bool,
    pub clipped: bool,
}

#[derive(Clone, Debug, DeJson, PartialEq)]
pub struct Ticket {
    pub id: String,
    pub serial: String,
    #[nserde(proxy = "Bounds")]
    pub area: Rect,
    pub cleared: f32,
    pub revealed: bool,
    pub prize: Option<u64>,
    /// The covered ones.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, DeJson, PartialEq)]
pub struct Fair {
    pub night: u32,
    pub rent: u64,
    pub score: u64,
    pub edge: u32,
    pub tickets_left: u32,
    pub charms: Vec<String>,
    pub over: Option<String>,
}

#[derive(Clone, Debug, DeJson, PartialEq)]
pub struct Cell {
    #[nserde(proxy = "Bounds")]
    pub rect: Rect,
    pub cleared: f32,
    pub open: bool,
    pub seen: Option<String>,
}

#[derive(Clone, Debug, DeJson, PartialEq)]
pub struct Gl {
    pub version: String,
    pub window_stencil_bits: i32,
    pub draw_calls: usize,
    pub objects: usize,
    pub frames: u64,
}

#[derive(DeJson)]
#[nserde(transparent)]
struct Bounds([f32; 4]);

impl From<&Bounds> for Rect {
    fn from(&Bounds([x, y, w, h]): &Bounds) -> Rect {
        rect(x, y, w, h)
    }
}

impl State {
    pub fn find(&self, id: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.id == id)
    }

    #[track_caller]
    pub fn widget(&self, id: &str) -> Rect {
        self.find(id).unwrap_or_else(|| panic!("no widget `{id}` in {self:?}")).rect
    }
}
