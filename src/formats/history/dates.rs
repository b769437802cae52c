//! Reads dates, also those that a spreadsheet has respelled, such as `20/12/2026 09:00`.

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};

use crate::formats::guard::MONTHS;

/// Where the year, the month and the day stand among the three numbers of a date.
type Order = [usize; 3];
const YEAR_FIRST: Order = [0, 1, 2];
const ORDERS: [Order; 3] = [[2, 1, 0], [2, 0, 1], YEAR_FIRST];

/// Only as the game writes it: `2031-04-30 17:05:00`.
pub fn as_written(date: &str) -> Option<NaiveDateTime> {
    let number = |from: usize, length: usize| date.get(from..from + length)?.parse::<u32>().ok();
    if date.len() != 19 || date.as_bytes()[4] != b'-' {
        return None;
    }
    let day = NaiveDate::from_ymd_opt(number(0, 4)? as i32, number(5, 2)?, number(8, 2)?)?;
    day.and_hms_opt(number(11, 2)?, number(14, 2)?, number(17, 2)?)
}

/// The respelled `dates` of one file. `03/04/2026` may be in March or April. The right order reads
/// every date, and brings them nearest to each other and to the `sure` ones, which are sorted. Among
/// equals, the day comes first. The order of the rows has no say, since they may have been sorted.
pub fn respelled(dates: &[&str], sure: &[NaiveDateTime]) -> Vec<Option<NaiveDateTime>> {
    let days_from_sure = |time: &NaiveDateTime| {
        let from = sure.partition_point(|other| other < time).saturating_sub(1);
        let nearest = sure[from..].iter().take(2);
        nearest.map(|other| (*other - *time).num_days().abs()).min().unwrap_or(0)
    };
    let faults = |reading: &Vec<Option<NaiveDateTime>>| {
        let times = || reading.iter().flatten();
        let span =
            times().max().zip(times().min()).map(|(last, first)| (*last - *first).num_days());
        let spread = span.unwrap_or(0) + times().map(days_from_sure).sum::<i64>();
        (reading.len() - times().count(), spread)
    };
    let reading = |order| Vec::from_iter(dates.iter().map(|date| read(date, order)));
    ORDERS.into_iter().map(reading).min_by_key(faults).unwrap_or_default()
}

fn read(date: &str, order: Order) -> Option<NaiveDateTime> {
    // A spreadsheet's own count of days, in a column that has lost its format.
    if let Ok(days @ 30_000.0..100_000.0) = date.replace(',', ".").parse::<f64>() {
        let start = NaiveDate::from_ymd_opt(1899, 12, 30)?.and_hms_opt(0, 0, 0)?;
        return Some(start + TimeDelta::seconds((days * 86_400.0).round() as i64));
    }
    let date = date.to_lowercase();
    let numbers = date.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut numbers: Vec<u32> = numbers.take(6).collect();
    let named_month = MONTHS.split(' ').position(|month| date.contains(month));
    if let Some(month) = named_month {
        numbers.insert(order[1].min(numbers.len()), month as u32 + 1);
    }
    let order = if *numbers.first()? > 99 { YEAR_FIRST } else { order };
    let [year, month, day] = order.map(|at| numbers.get(at).copied());
    let [hour, minute, second] = [3, 4, 5].map(|at| numbers.get(at).copied().unwrap_or(0));
    let hour = match date.trim_end() {
        date if date.ends_with("pm") => hour % 12 + 12,
        date if date.ends_with("am") => hour % 12,
        _ => hour,
    };
    let year = year.map(|year| if year < 100 { year + 2000 } else { year })?;
    // A later one could not be written back in four figures.
    let year = Some(year).filter(|&year| year <= 9999)?;
    NaiveDate::from_ymd_opt(year.try_into().ok()?, month?, day?)?.and_hms_opt(hour, minute, second)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::time;

    fn first(dates: &[&str], sure: &[&str]) -> Option<String> {
        let sure = Vec::from_iter(sure.iter().map(|date| time(date)));
        respelled(dates, &sure)[0].map(|date| date.to_string())
    }

    #[test]
    fn each_country_has_its_own_spelling() {
        for date in [
            "20/12/2026 21:00",
            "12/20/26 9:00 PM",
            "20.12.2026 21:00:00",
            "2026/12/20 21:00",
            "20-Dec-26 21:00",
            "Dec 20, 2026 9:00 pm",
            "46376,875",
        ] {
            assert_eq!(first(&[date], &[]).unwrap(), "2026-12-20 21:00:00", "{date}");
        }
        assert_eq!(first(&["#####"], &[]), None);
    }

    #[test]
    fn the_other_dates_tell_a_day_from_a_month() {
        let day = |dates, sure| first(dates, sure).unwrap()[..10].to_owned();
        assert_eq!(day(&["03/04/2026"], &[]), "2026-04-03");
        assert_eq!(day(&["03/04/2026", "03/13/2026"], &[]), "2026-03-04");
        assert_eq!(day(&["03/04/2026", "03/05/2026", "03/02/2026"], &[]), "2026-03-04");
        assert_eq!(day(&["03/04/2026"], &["2026-03-06 09:00:00"]), "2026-03-04");
    }
}
