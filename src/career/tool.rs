//! Buying tools.

use super::{Account, Career, Refusal};
use crate::foil::Tool;
use crate::rules::Coins;

pub fn tool_price(tool: Tool) -> Coins {
    [0, 120, 350, 800, 1_800, 4_000, 9_000, 25_000][tool as usize]
}

impl Career {
    pub fn owns(&self, tool: Tool) -> bool {
        tool == Tool::default() || self.tools.contains(&tool)
    }

    pub(super) fn buy_tool(&mut self, tool: Tool) -> Result<(), Refusal> {
        if self.owns(tool) {
            return Err(Refusal::ToolOwned);
        }
        if tool_price(tool) > self.coins {
            return Err(Refusal::TooDear { short: tool_price(tool) - self.coins });
        }
        self.book(Account::Tools, tool_price(tool));
        self.tools.insert(tool);
        self.tool = tool;
        Ok(())
    }
}
