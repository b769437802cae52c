//! Reads the dates that a spreadsheet has respelled, such as `20/12/2026 09:00`, so that copies
//! of a history can be joined in the right order.

use chrono::{NaiveDate, NaiveDateTime, TimeDelta, Timelike};

use crate::formats::guard::MONTHS;
use crate::rules::record::Record;

/// Where the year, the month and the day stand among the three numbers of a date.
type Order = [usize; 3];
const YEAR_FIRST: Order = [0, 1, 2];
const ORDERS: [Order; 3] = [[2, 1, 0], [2, 0, 1], YEAR_FIRST];

/// Writes each date as the game does, if it can be read.
pub fn respell_dates(copies: &mut [Vec<Record>]) {
    let is_games = |record: &Record| record.date.len() == 19 && record.date.find('-') == Some(4);
    if copies.iter().flatten().all(is_games) {
        return;
    }
    let sure = copies.iter().flatten().filter(|it| is_games(it));
    let mut sure: Vec<_> = sure.filter_map(|it| read(&it.date, YEAR_FIRST)).collect();
    sure.sort_unstable();
    // A round with no id is known by its date, so if one copy has lost the seconds, all must.
    let has_seconds = copies.iter().flatten().all(|it| it.date.matches(':').count() != 1);
    for copy in copies {
        let order = order_of(copy, &sure);
        for record in copy {
            if let Some(time) = read(&record.date, order) {
                let second = if has_seconds { time.second() } else { 0 };
                record.date = time.with_second(second).unwrap_or(time).to_string();
            }
        }
    }
}

/// `03/04/2026` may be in March or April. The right order reads every date, keeps them rising, and
/// brings them nearest to each other and to the `sure` ones. Among equals, the day comes first.
fn order_of(copy: &[Record], sure: &[NaiveDateTime]) -> Order {
    let days_from_sure = |time: &NaiveDateTime| {
        let from = sure.partition_point(|it| it < time).saturating_sub(1);
        sure[from..].iter().take(2).map(|it| (*it - *time).num_days().abs()).min().unwrap_or(0)
    };
    let faults = |&order: &Order| {
        let times: Vec<_> = copy.iter().filter_map(|it| read(&it.date, order)).collect();
        let steps = || times.windows(2).map(|pair| (pair[1] - pair[0]).num_days());
        let spread = steps().map(i64::abs).chain(times.iter().map(days_from_sure)).sum::<i64>();
        (copy.len() - times.len(), steps().filter(|&days| days < 0).count(), spread)
    };
    ORDERS.into_iter().min_by_key(faults).unwrap_or(YEAR_FIRST)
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
    NaiveDate::from_ymd_opt(year.try_into().ok()?, month?, day?)?.and_hms_opt(hour, minute, second)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::entry::Entry;
    use crate::rules::round::Outcome;

    /// The first copy, as it is respelled.
    fn respelled(copies: &[&[&str]]) -> Vec<String> {
        let round = |date: &&str| Record {
            date: date.to_string(),
            ..Record::new("PETS", Entry::default(), Outcome::Won, 0)
        };
        let mut copies: Vec<Vec<_>> =
            copies.iter().map(|it| it.iter().map(round).collect()).collect();
        respell_dates(&mut copies);
        copies[0].iter().map(|it| it.date.clone()).collect()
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
            assert_eq!(respelled(&[&[date]]), ["2026-12-20 21:00:00"], "{date}");
        }
        assert_eq!(respelled(&[&["", "#####"]]), ["", "#####"]);
    }

    #[test]
    fn the_other_dates_tell_a_day_from_a_month() {
        let first = |copies| respelled(copies)[0][..10].to_owned();
        assert_eq!(first(&[&["03/04/2026"]]), "2026-04-03");
        assert_eq!(first(&[&["03/04/2026", "03/13/2026"]]), "2026-03-04");
        assert_eq!(first(&[&["03/04/2026", "03/05/2026"]]), "2026-03-04");
        assert_eq!(first(&[&["03/04/2026"], &["2026-03-06 09:00:00"]]), "2026-03-04");
    }

    #[test]
    fn a_round_has_one_date_in_a_copy_with_seconds_and_one_without() {
        assert_eq!(
            respelled(&[&["2026-12-20 09:00:41"], &["20/12/2026 09:00"]]),
            ["2026-12-20 09:00:00"]
        );
    }
}
