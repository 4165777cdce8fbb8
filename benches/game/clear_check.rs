//! The mask's update and the clear check, against reading the GPU back.

use crate::baselines::ReadBacks;
use crate::player::rubbing;
use crate::report::{median, milliseconds, Report};
use silverlining::foil::Tool;
use silverlining::foil::{Foil, Pen, Piece, Scratches};
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::ticket::Ticket;

/// The mean milliseconds for 100 ms of fast rubbing and a check, from whole foil to the reveal.
fn update_and_check(ticket: &Ticket, tool: Tool) -> f64 {
    let mut foil = Foil::new(ticket, &Scratches::default());
    let mut samples = rubbing(foil.area, ticket.magnification);
    let mut pen = Pen::down(samples.next().unwrap(), |_, _| {});
    let mut times = Vec::new();
    while foil.cleared() <= 0.8 {
        let tenth: Vec<_> = samples.by_ref().take(12).collect();
        times.push(milliseconds(|| {
            tenth.iter().for_each(|&at| {
                pen.move_to(at, |from, to| _ = foil.scratch(Piece { brush: tool.into(), cell: None, from, to }))
            });
            foil.check(0.)
        }));
        foil.crumbs.clear();
    }
    times.iter().sum::<f64>() / times.len() as f64
}

pub fn measure(report: &mut Report) {
    let (catalogue, mut baselines) = (Catalogue::shipped(), ReadBacks::new());
    let ours = |ticket: &Ticket, tool| median((0..9).map(|_| update_and_check(ticket, tool)));
    let rounds: Vec<[f64; 3]> = (0..15)
        .map(|_| {
            let (full, small) =
                (median((0..5).map(|_| baselines.full())), median((0..25).map(|_| baselines.downsampled())));
            [ours(&catalogue.tickets[0], Tool::Fingernail), full, small]
        })
        .collect();
    for (index, key) in ["check_ms", "readback_ms", "gpu_downsample_ms"].into_iter().enumerate() {
        report.add(key, median(rounds.iter().map(|round| round[index])));
    }
    report.add("check_vs_readback", median(rounds.iter().map(|round| round[1] / round[0])));
    report.add("check_vs_gpu_downsample", median(rounds.iter().map(|round| round[2] / round[0])));
    let widest = catalogue.tickets.iter().map(|ticket| ours(ticket, Tool::Card));
    report.add("check_worst_ticket_widest_tool_ms", widest.fold(0., f64::max));
}
