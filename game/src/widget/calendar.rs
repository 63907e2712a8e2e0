//! The month of days under the daily puzzle, each of which opens that day's puzzle. A day is counted
//! from 1 January 1970, and a month from January 1970.

use super::daily::DailyAction;
use crate::catalogue::say;
use crate::session::attempts::AttemptLog;
use crate::view::{Element, button, el};

/// How many months before this one the calendar goes back.
pub const MONTHS_BACK: u32 = 12;

pub struct Calendar<'a> {
    pub month: u32,
    pub today: u32,
    /// The day whose puzzle is on the board.
    pub shown: u32,
    pub log: &'a AttemptLog,
}

/// Returns the first day of `month`.
fn first_day(month: u32) -> u32 {
    // Counted from March, a year ends in its leap day, and its months' lengths follow a pattern.
    let from_march = 1970 * 12 + month - 2;
    let (year, month) = (from_march / 12, from_march % 12);
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5;
    days - 719_468
}

pub fn month_of(day: u32) -> u32 {
    let mut months = day / 31..;
    months
        .find(|&month| first_day(month + 1) > day)
        .unwrap_or_default()
}

impl Calendar<'_> {
    pub fn view(&self) -> Element<DailyAction> {
        let (month, this_month) = (self.month, month_of(self.today));
        let title = say!(DailyMonth, month = month % 12 + 1, year = 1970 + month / 12);
        let turn = |picture, name: String, to: u32| {
            button(String::new(), DailyAction::ShowMonth(to))
                .class("dab-icon")
                .class(picture)
                .attr("aria-label", name)
                .enabled(to != month && to <= this_month && to + MONTHS_BACK >= this_month)
        };
        let heading = el("div", "dab-month")
            .child(turn(
                "previous",
                say!(DailyEarlierMonth),
                month.saturating_sub(1),
            ))
            .child(
                el("p", "")
                    .attr("aria-live", "polite")
                    .child(title.as_str()),
            )
            .child(turn("next", say!(DailyLaterMonth), month + 1));
        let weekdays = say!(DailyWeekdays);
        let weekdays =
            (weekdays.split(' ')).map(|name| el("small", "").attr("aria-hidden", true).child(name));
        let first = first_day(month);
        // 1 January 1970 was a Thursday.
        let blanks = (0..(first + 3) % 7).map(|_| el("span", ""));
        let days = (first..first_day(month + 1)).map(|day| self.day(day, day - first + 1, &title));
        let grid = el("div", "dab-days")
            .children(weekdays)
            .children(blanks)
            .children(days);
        el("div", "").child(heading).child(grid)
    }

    fn day(&self, day: u32, number: u32, month: &str) -> Element<DailyAction> {
        let is_solved = self.log.is_solved(day);
        let name = match is_solved {
            true => say!(DailyDaySolved, number, month),
            false => say!(DailyDay, number, month),
        };
        button(number.to_string(), DailyAction::Open(day))
            .class_if(is_solved, "done")
            .attr("aria-label", name)
            .attr("aria-pressed", day == self.shown)
            .attr_if(day == self.today, "aria-current", "date")
            .enabled(day <= self.today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_begin_on_the_right_days() {
        // January 1970, March 2000, February 2028 and March 2100.
        for (month, day) in [(0, 0), (362, 11_017), (697, 21_215), (1562, 47_541)] {
            assert_eq!((first_day(month), month_of(day)), (day, month));
            assert_eq!(month_of(first_day(month + 1) - 1), month);
        }
        assert_eq!(first_day(698) - first_day(697), 29);
    }
}
