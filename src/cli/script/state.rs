//! What the `state` command prints.

use super::Scripted;
use crate::app::App;
use crate::fair::{seed, Phase, Tour};
use crate::geometry::Rect;
use crate::platform::NextFrame;
use crate::screens::table::Table;
use crate::session::Session;
use miniquad::gl;
use nanoserde::SerJson;

type Bounds = [f32; 4];

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct State {
    screen: String,
    coins: u64,
    level: u32,
    safe: Bounds,
    widgets: Vec<Widget>,
    ticket: Option<Ticket>,
    fair: Option<Fair>,
    notice: Option<String>,
    resting: bool,
    haptics: u64,
    bad_texts: Vec<String>,
    gl: Gl,
}

#[derive(SerJson)]
struct Widget {
    id: String,
    label: String,
    rect: Bounds,
    enabled: bool,
    clipped: bool,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Ticket {
    id: String,
    serial: String,
    area: Bounds,
    cleared: f32,
    revealed: bool,
    prize: Option<u64>,
    cells: Vec<Cell>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Fair {
    night: u32,
    rent: u64,
    score: u64,
    edge: u32,
    tickets_left: u32,
    charms: Vec<String>,
    over: Option<String>,
    tokens: u32,
    seed: String,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Cell {
    rect: Bounds,
    cleared: f32,
    open: bool,
    seen: Option<String>,
}

#[derive(SerJson)]
struct Gl {
    version: String,
    window_stencil_bits: i32,
    draw_calls: usize,
    objects: usize,
    frames: u64,
}

fn bounds(area: Rect) -> Bounds {
    [area.x, area.y, area.w, area.h]
}

pub fn json(app: &App<Scripted>) -> String {
    let live = app.shared.lock();
    let (game, display) = (&live.game, app.platform.display);
    let strings = game.strings;
    let widget = |widget: &crate::ui::widgets::Widget<_>| Widget {
        id: widget.id.to_string(),
        label: widget.label.to_string(),
        rect: bounds(widget.rect),
        enabled: widget.enabled,
        clipped: widget.clipped,
    };
    let state = State {
        screen: game.screen.id().into(),
        coins: game.session.coins(),
        level: game.session.career().level.number,
        safe: bounds(display.safe()),
        widgets: game.widgets.all.iter().map(widget).collect(),
        ticket: game.table.as_ref().filter(|_| game.screen.is_table()).and_then(|table| ticket(table, &game.session)),
        fair: game.session.fair.tour.as_ref().filter(|_| game.session.at_fair()).map(fair),
        notice: game.banners.notice.as_ref().map(|notice| strings.phrase(notice).to_string()),
        resting: app.next == NextFrame::AtInput,
        haptics: app.platform.haptics,
        bad_texts: app.canvas.bad_texts.iter().map(ToString::to_string).collect(),
        gl: gl_facts(app),
    };
    state.serialize_json()
}

fn ticket(table: &Table, session: &Session) -> Option<Ticket> {
    let round = session.round.as_ref()?;
    let (ticket, foil) = (&round.ticket, round.foil());
    let covered = ticket.cells.iter().enumerate().filter(|(_, cell)| cell.covered);
    let cells = covered.map(|(index, cell)| Cell {
        rect: bounds(cell.rect.mapped(table.to_pixels)),
        cleared: foil.cell_cleared(index),
        open: foil.is_open(index),
        seen: round.board().and_then(|board| board.seen(index as u8)).map(|piece| piece.id().into()),
    });
    Some(Ticket {
        id: ticket.id.clone(),
        serial: round.deal().serial.to_string(),
        area: bounds(foil.area.mapped(table.to_pixels)),
        cleared: foil.cleared(),
        revealed: round.prize().is_some(),
        prize: round.prize(),
        cells: cells.collect(),
    })
}

fn fair(tour: &Tour) -> Fair {
    let board = tour.board();
    let in_hand = if tour.phase == Phase::Scratching { board.score() } else { 0 };
    Fair {
        night: tour.night,
        rent: tour.rent,
        score: tour.earned.saturating_add(in_hand),
        edge: board.edge(),
        tickets_left: tour.tickets_left,
        charms: tour.charms.iter().map(|charm| charm.id.clone()).collect(),
        over: tour.is_over().then(|| if tour.won { "won" } else { "lost" }.into()),
        tokens: tour.tokens,
        seed: seed::text(tour.seed),
    }
}

fn gl_facts(app: &App<Scripted>) -> Gl {
    const STENCIL_BITS: u32 = 0x0D57;
    let mut window_stencil_bits = 0;
    // SAFETY: the context is current, the window's framebuffer is bound, and the version is a static C string.
    let version = unsafe {
        gl::glGetIntegerv(STENCIL_BITS, &mut window_stencil_bits);
        std::ffi::CStr::from_ptr(gl::glGetString(gl::GL_VERSION).cast()).to_string_lossy().into()
    };
    Gl {
        version,
        window_stencil_bits,
        draw_calls: app.gpu.draw_calls,
        objects: app.gpu.objects(),
        frames: app.gpu.frames,
    }
}
