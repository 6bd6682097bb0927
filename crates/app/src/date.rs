use std::fmt;
use std::str::FromStr;

use jiff::civil::{self, Weekday};
use jiff::{SignedDuration, Span};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A day of the calendar, in no time zone, written as 2026-12-25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string", rename = "Day")]
pub struct Date(u32);

const FIRST: civil::Date = civil::date(1970, 1, 1);
const LAST: civil::Date = civil::date(2999, 12, 31);

impl Date {
    /// Days since 1 January 1970.
    pub fn number(self) -> u32 {
        self.0
    }

    pub fn is_weekend(self) -> bool {
        matches!(self.civil().weekday(), Weekday::Saturday | Weekday::Sunday)
    }

    /// In universal time.
    pub fn of_unix_time(seconds: i64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(0))
    }

    fn civil(self) -> civil::Date {
        let days = Span::new().try_days(self.0);
        days.map_or(LAST, |days| FIRST.saturating_add(days).min(LAST))
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let days = |since: SignedDuration| Self((since.as_hours() / 24) as u32);
        civil::Date::strptime("%Y-%m-%d", text)
            .ok()
            .filter(|date| (FIRST..=LAST).contains(date))
            .map(|date| days(date.duration_since(FIRST)))
            .ok_or_else(|| "a date is written as 2026-12-25".to_owned())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.civil())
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
        assert_eq!("2026-1-5".parse::<Date>().map(String::from).as_deref(), Ok("2026-01-05"));
        assert_eq!([20_812, 20_813].map(|day| Date(day).is_weekend()), [false, true]);
        for text in ["2100-02-29", "2026-13-01", "25-12-2026", "2026-12", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
