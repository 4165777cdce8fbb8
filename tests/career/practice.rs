//! The practice mode.

use super::*;
use silverlining::practice::Practice;

fn practise(id: &str, prize: Option<Coins>) -> Result<Practice, String> {
    Practice::new(SHIPPED.get(id).unwrap().clone(), prize, 5)
}

fn play_one(practice: &mut Practice) -> Coins {
    let prize = practice.deal.prize(&practice.ticket).unwrap();
    practice.settle(prize);
    practice.deal_next();
    prize
}

#[test]
fn a_whole_run_pays_its_table_and_is_replaced() {
    let mut practice = practise(STARTER, None).unwrap();
    let fresh = practice.back().unwrap().odds();
    for sold in 0..fresh.tickets {
        let odds = practice.back().unwrap().odds();
        assert_eq!((odds.tickets, odds.fund + u128::from(practice.won)), (fresh.tickets - sold, fresh.fund));
        play_one(&mut practice);
    }
    assert_eq!((u128::from(practice.won), practice.deal.serial.to_string()), (fresh.fund, "002-0001".into()));
}

#[test]
fn it_deals_the_prize_asked_for() {
    for ticket in &SHIPPED.tickets {
        let top = ticket.rules.top_prize();
        match practise(&ticket.id, Some(top)) {
            Err(cause) => assert!(is_skill(ticket) && cause.contains("skill ticket")),
            Ok(mut practice) => {
                assert_eq!(([(); 3].map(|()| play_one(&mut practice)), practice.won), ([top; 3], 3 * top))
            }
        }
    }
    assert!(practise(STARTER, Some(u64::MAX)).err().unwrap().contains("cannot print"));
}
