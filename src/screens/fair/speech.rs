//! What the keeper says: the meaning of what was last touched, or else what to do next.

use super::parts::{drawing, RENT, TOKEN};
use super::{is_kit_open, Booth, Errand, Page, Subject};
use crate::fair::{seed, Board, Content, Entry, Phase, Piece, Printed, Tour, LESSON_PAIR, LESSON_TRAP, NIGHTS};
use crate::gfx::Art;
use crate::language::Phrase;
use crate::screens::purse::short;
use crate::session::Session;
use crate::ui::strings::{text, Strings, Text};

const KEEPER: Art = Art::new("fair", "keeper");
const PLEASED: Art = Art::new("fair", "keeper-pleased");
const SORRY: Art = Art::new("fair", "keeper-sorry");

pub struct Speech {
    pub art: Art<'static>,
    /// Left out where there is no room for it.
    pub title: Text,
    pub line: Text,
    /// On a tag at the bubble's corner.
    pub aside: Text,
}

impl Default for Speech {
    fn default() -> Speech {
        says(KEEPER, Text::new())
    }
}

fn says(art: Art<'static>, line: Text) -> Speech {
    Speech { art, title: Text::new(), line, aside: Text::new() }
}

fn joined(strings: Strings, phrases: impl IntoIterator<Item = Phrase>) -> Text {
    text(phrases.into_iter().map(|phrase| strings.phrase(&phrase).to_string()).collect::<Vec<_>>().join(" "))
}

fn about(strings: Strings, entry: &'static Entry, more: Option<Phrase>) -> Speech {
    let line = joined(strings, [entry.line()].into_iter().chain(more));
    Speech { title: strings.phrase(&entry.name()), ..says(drawing(entry), line) }
}

fn about_piece(strings: Strings, piece: Printed) -> Speech {
    let symbol = piece.symbol();
    let title =
        text(format_args!("{} · {}", strings.phrase(&symbol.entry.name()), strings.phrase(&symbol.family.name())));
    Speech { title, ..says(drawing(&symbol.entry), joined(strings, piece.piece().lines())) }
}

pub fn of(booth: &Booth, session: &Session, page: Page, strings: Strings, is_counted: bool) -> Speech {
    let tour = session.fair.tour.as_ref();
    let teaching =
        tour.filter(|tour| page == Page::Ticket && tour.is_teaching()).and_then(|tour| lesson(&tour.board()));
    match (booth.explained, teaching) {
        (None | Some(Subject::Cell(_)), Some((key, _))) => {
            says(KEEPER, strings.count(&format!("fair.lesson.{key}"), &[tour.map_or(0, |tour| tour.rent)]))
        }
        (explained, _) => explained
            .and_then(|subject| explanation(subject, session, strings))
            .unwrap_or_else(|| advice(booth, session, page, strings, is_counted)),
    }
}

/// The lesson's next line, and the cell that it points at. It ends when it is done, or the player has gone their own way.
pub fn lesson(board: &Board) -> Option<(&'static str, Option<u8>)> {
    let ([first, second], seen) = (LESSON_PAIR, board.seen_cells());
    let others = seen.filter(|cell| ![first, second, LESSON_TRAP].contains(cell)).count();
    let is_open = |cell| board.open_cells().has(cell);
    match () {
        _ if others > 2 || board.is_scored() => None,
        _ if !seen.has(first) => Some(("nick", Some(first))),
        _ if !is_open(first) => Some(("rub", Some(first))),
        _ if !is_open(second) => Some(("pair", Some(second))),
        _ if !seen.has(LESSON_TRAP) => Some(("look", Some(LESSON_TRAP))),
        _ => (others == 0 && !is_open(LESSON_TRAP)).then_some(("trap", None)),
    }
}

fn explanation(subject: Subject, session: &Session, strings: Strings) -> Option<Speech> {
    let (content, tour, found) = (Content::shipped(), session.fair.tour.as_ref(), &session.save.fair.collection);
    let unfound = |key: &str| says(KEEPER, text(strings.get(key)));
    Some(match subject {
        Subject::Cell(cell) => {
            let board = tour?.board();
            let speech = about_piece(strings, board.seen(cell).or(board.cell(cell).missed)?);
            let change = board.score_if_opened(cell).map(|score| match score.checked_sub(board.score()) {
                Some(gain) => strings.fill("fair.would-gain", &[&short(strings, gain)]),
                None => strings.fill("fair.would-lose", &[&short(strings, board.score() - score)]),
            });
            Speech { aside: change.unwrap_or_default(), ..speech }
        }
        Subject::Piece(piece) => about_piece(strings, piece),
        Subject::Held(slot) => {
            let id = &tour?.charms.get(slot)?.id;
            about(strings, &content.charm(id)?.entry, tour?.present_value(id))
        }
        Subject::Symbol(index) => match &content.symbols[index].entry.id {
            id if found.symbols.contains(id) => about_piece(strings, Printed::of(&Piece::plain(id))),
            _ => unfound("fair.unfound-symbol"),
        },
        Subject::Charm(index) => {
            let entry = &content.charms[index].entry;
            match content.feat_for(&entry.id).filter(|_| !found.is_charm_open(&entry.id)) {
                Some(feat) => {
                    let title = strings.fill("fair.to-open", &[&strings.phrase(&entry.name())]);
                    let [name, line] = [feat.entry.name(), feat.entry.line()].map(|phrase| strings.phrase(&phrase));
                    Speech { title, ..says(drawing(entry), strings.fill("fair.named-line", &[&name, &line])) }
                }
                None if found.charms.contains(&entry.id) => about(strings, entry, None),
                None => unfound("fair.unfound-charm"),
            }
        }
        Subject::Twist(index) => {
            let entry = &content.twists[index];
            match tour.filter(|tour| !tour.is_over()) {
                Some(tour) if tour.next_twist.as_ref() == Some(&entry.id) => {
                    about_twist(strings, tour, entry, "fair.tomorrow")
                }
                Some(tour) if tour.twist.as_ref() == Some(&entry.id) => {
                    about_twist(strings, tour, entry, "fair.tonight")
                }
                _ if found.twists.contains(&entry.id) => about(strings, entry, None),
                _ => unfound("fair.unfound-twist"),
            }
        }
        Subject::Kit(index) => {
            let locked = (!is_kit_open(session, index)).then(|| Phrase::new("fair.buy-tool", &[]));
            about(strings, &content.kits[index].entry, locked)
        }
        Subject::Rent => says(RENT, text(strings.get("fair.about-rent"))),
        Subject::Tokens => says(TOKEN, text(strings.get("fair.about-tokens"))),
    })
}

fn advice(booth: &Booth, session: &Session, page: Page, strings: Strings, is_counted: bool) -> Speech {
    let plain = |art, key: &str| says(art, text(strings.get(key)));
    match (page, &session.fair.tour) {
        (Page::GivingUp, _) => plain(SORRY, "fair.say.give-up"),
        (Page::Collection, _) => plain(KEEPER, "fair.say.collection"),
        (Page::Gate, _) if session.has_tour_under_way() => plain(PLEASED, "fair.say.under-way"),
        (Page::Gate, _) | (_, None) => match booth.pasted_seed {
            Some(seed) => says(PLEASED, strings.fill("fair.say.seed", &[&seed::text(seed)])),
            None => says(KEEPER, strings.count("fair.say.welcome", &[NIGHTS.into()])),
        },
        (Page::Ticket, Some(tour)) => on_ticket(tour, strings, is_counted),
        (Page::Picks, _) if !booth.bag_news.is_empty() => says(KEEPER, bag_news(booth, strings)),
        (Page::Picks, _) => plain(KEEPER, "fair.say.pick"),
        (Page::Shop, Some(tour)) => {
            let has_shopped = tour.shop.rerolls > 0 || tour.shop.charms.iter().any(|offer| offer.sold);
            let is_full = tour.charms.len() >= tour.slots() as usize;
            match misplaced(tour, strings) {
                Some(speech) if has_shopped => speech,
                _ if is_full => Speech { line: text(strings.get("fair.say.full")), ..takings(booth, tour, strings) },
                _ => takings(booth, tour, strings),
            }
        }
        (Page::Bag(Errand::Look), Some(tour)) => says(KEEPER, strings.count("fair.say.bag", &[tour.bag.len() as u64])),
        (Page::Bag(Errand::Remove), _) => plain(KEEPER, "fair.say.remove"),
        (Page::Bag(Errand::Treat), _) => plain(KEEPER, "fair.say.treat"),
        (Page::Ending, Some(tour)) if tour.phase == Phase::Won => plain(PLEASED, "fair.say.won"),
        (Page::Ending, Some(tour)) if tour.won => {
            says(PLEASED, strings.count("fair.say.went-far", &[tour.nights_survived.into()]))
        }
        (Page::Ending, Some(tour)) => says(SORRY, strings.count("fair.say.lost", &[tour.night.into()])),
    }
}

fn on_ticket(tour: &Tour, strings: Strings, is_counted: bool) -> Speech {
    let owed = [tour.rent.saturating_sub(tour.earned), tour.tickets_left.into()];
    let twist = tour.twist.as_ref().and_then(|id| Content::shipped().twist(id));
    match (tour.phase, twist) {
        (Phase::Scored, _) if !is_counted => says(KEEPER, text(strings.get("fair.say.counting"))),
        (Phase::Scored, _) if tour.hand.score >= tour.rent => says(PLEASED, text(strings.get("fair.say.ablaze"))),
        (Phase::Scored, _) if tour.is_rent_paid() => says(PLEASED, text(strings.get("fair.say.paid"))),
        (Phase::Scored, _) if tour.tickets_left == 0 => says(SORRY, strings.count("fair.say.short", &owed)),
        (Phase::Scratching, _) if tour.board().score() >= owed[0] => {
            says(PLEASED, text(strings.get("fair.say.enough")))
        }
        (Phase::Scratching, Some(twist)) => about_twist(strings, tour, twist, "fair.tonight"),
        (Phase::Scratching, _) if tour.tickets_scored == 0 => says(KEEPER, text(strings.get("fair.say.first"))),
        (Phase::Scratching, _) if tour.tickets_left == 1 => says(KEEPER, strings.count("fair.say.last", &owed)),
        _ => says(KEEPER, strings.count("fair.say.owed", &owed)),
    }
}

fn takings(booth: &Booth, tour: &Tour, strings: Strings) -> Speech {
    let paid = tour.takings;
    let parts = [
        ("wage", paid.wage),
        ("tickets", paid.tickets),
        ("edge", paid.edge),
        ("interest", paid.interest),
        ("charms", paid.charms),
    ];
    let parts = parts.into_iter().filter(|&(_, tokens)| tokens > 0);
    let parts: Vec<String> = parts
        .map(|(name, tokens)| strings.count(&format!("fair.takings.{name}"), &[tokens.into()]).to_string())
        .collect();
    let aside =
        if booth.night_coins > 0 { strings.count("fair.night-coins", &[booth.night_coins]) } else { Text::new() };
    Speech {
        title: strings.count("fair.takings", &[paid.total().into()]),
        aside,
        ..says(PLEASED, text(parts.join(" · ")))
    }
}

fn misplaced(tour: &Tour, strings: Strings) -> Option<Speech> {
    let entry = &Content::shipped().charm(&tour.charms[tour.misplaced_charm()?].id)?.entry;
    Some(says(drawing(entry), strings.fill("fair.say.order", &[&strings.phrase(&entry.name())])))
}

/// The last three things that the rules did to the bag.
fn bag_news(booth: &Booth, strings: Strings) -> Text {
    let line = |(key, symbol): &(&str, String)| strings.fill(key, &[&strings.named("symbol", symbol)]).to_string();
    text(booth.bag_news[booth.bag_news.len().saturating_sub(3)..].iter().map(line).collect::<Vec<_>>().join(" "))
}

fn about_twist(strings: Strings, tour: &Tour, twist: &'static Entry, title: &str) -> Speech {
    let speech = about(strings, twist, None);
    let aside = tour.family_hit_by(twist).map(|family| strings.phrase(&family.name())).unwrap_or_default();
    Speech {
        title: strings.fill(title, &[&speech.title, &strings.number(tour.night.saturating_add(1).into())]),
        aside,
        ..speech
    }
}
