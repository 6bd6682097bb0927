//! What follows `>name:` on a line, read without a board.

use crate::{Adjustment, Direction, Face, Notation, Rack, Square};

pub(super) struct Line {
    /// As much of it as is known.
    pub rack: Rack,
    pub item: Item,
    pub score: i32,
    pub total: i32,
}

pub(super) enum Item {
    /// `None` is a dot: the tile already on that square.
    Word {
        start: Square,
        direction: Direction,
        letters: Vec<Option<Face>>,
    },
    Exchange {
        count: usize,
        tiles: Rack,
    },
    Pass,
    Withdrawn,
    Adjust {
        reason: Adjustment,
        tiles: Rack,
    },
}

impl Line {
    /// Whatever follows the total, such as the cross words, is ignored.
    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.split_whitespace().peekable();
        let rack = fields.next_if(|field| field.parse::<Rack>().is_ok());
        let rack = rack.unwrap_or("").parse().ok()?;
        let what = fields.next()?;
        let item = if let Some(inside) = what.strip_prefix('(') {
            adjustment(inside.strip_suffix(')')?, fields.peek()?.contains('-'))?
        } else if let Some(rest) = what.strip_prefix('-') {
            match (rest, rest.parse::<u8>()) {
                ("", _) | (_, Ok(0)) => Item::Pass,
                ("-", _) => Item::Withdrawn,
                (_, Ok(count)) => Item::Exchange { count: count.into(), tiles: Rack::default() },
                _ => Item::Exchange { count: rest.len(), tiles: rest.parse().ok()? },
            }
        } else {
            let (start, direction) = Notation::English.read(what)?;
            let letter = |c| if c == '.' { Some(None) } else { Face::from_char(c).map(Some) };
            let letters = fields.next()?.chars().filter(|c| !"()".contains(*c)).map(letter);
            Item::Word { start, direction, letters: letters.collect::<Option<_>>()? }
        };
        let mut number =
            || fields.next()?.trim_start_matches('+').parse::<i16>().ok().map(i32::from);
        Some(Self { rack, item, score: number()?, total: number()? })
    }
}

fn adjustment(inside: &str, is_loss: bool) -> Option<Item> {
    let (reason, tiles) = match inside {
        _ if inside.eq_ignore_ascii_case("challenge") => (Adjustment::Challenge, ""),
        // In capitals, these are four tiles.
        "time" | "Time" => (Adjustment::Time, ""),
        _ if is_loss => (Adjustment::RackLeft, inside),
        _ => (Adjustment::WentOut, inside),
    };
    Some(Item::Adjust { reason, tiles: tiles.parse().ok()? })
}
