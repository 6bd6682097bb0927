use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A day of the calendar, in no time zone, written as 2026-12-25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string", rename = "Day")]
pub struct Date(u32);

const YEARS: std::ops::RangeInclusive<u32> = 1970..=2999;

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Every month from January 1970, with its length.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    YEARS.flat_map(|year| (1..=12).map(move |month| (year, month, days_in_month(year, month))))
}

impl Date {
    /// Days since 1 January 1970.
    pub fn number(self) -> u32 {
        self.0
    }

    pub fn is_weekend(self) -> bool {
        // Day 0 was a Thursday.
        matches!(self.0 % 7, 2 | 3)
    }

    /// In universal time.
    pub fn of_unix_time(seconds: i64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(0))
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts: Option<Vec<u32>> = text.splitn(4, '-').map(|part| part.parse().ok()).collect();
        match parts.as_deref() {
            Some(&[year, month @ 1..=12, day])
                if YEARS.contains(&year) && (1..=days_in_month(year, month)).contains(&day) =>
            {
                let before = months().take_while(|&(y, m, _)| (y, m) < (year, month));
                Ok(Self(before.map(|(_, _, days)| days).sum::<u32>() + day - 1))
            }
            _ => Err("a date is written as 2026-12-25".to_owned()),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut left = self.0;
        for (year, month, days) in months() {
            if left < days {
                return write!(formatter, "{year}-{month:02}-{:02}", left + 1);
            }
            left -= days;
        }
        write!(formatter, "{}-12-31", YEARS.end())
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_count_days_from_1970_with_leap_years() {
        for (text, number) in [("1970-01-01", 0), ("2000-02-29", 11_016), ("2026-12-25", 20_812)] {
            assert_eq!(text.parse::<Date>().map(Date::number), Ok(number));
            assert_eq!(Date(number).to_string(), text);
        }
        for text in ["2100-02-29", "2026-13-01", "25-12-2026", "2026-12", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
