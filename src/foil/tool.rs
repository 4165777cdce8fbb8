//! The things to scratch with.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tool {
    #[default]
    Fingernail,
    Penny,
    Key,
    Pick,
    BottleCap,
    SilverDollar,
    Card,
    Sovereign,
}

impl Tool {
    pub const ALL: [Tool; 8] = {
        use Tool::*;
        [Fingernail, Penny, Key, Pick, BottleCap, SilverDollar, Card, Sovereign]
    };

    pub fn named(id: &str) -> Option<Tool> {
        Tool::ALL.into_iter().find(|tool| tool.id() == id)
    }

    pub fn id(self) -> &'static str {
        ["fingernail", "penny", "key", "pick", "bottle-cap", "silver-dollar", "card", "sovereign"][self as usize]
    }
}
