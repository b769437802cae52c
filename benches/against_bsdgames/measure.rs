//! Reading a process's figures, and printing them.

use std::fs;
use std::path::Path;
use std::process::Child;
use std::time::Duration;

pub fn print_heading(other: &str) {
    println!("\n{:<52}{:>12}{other:>12}{:>8}", "Median", "Hangperson", "ratio");
}

pub fn print_row(figure: &str, ours: f64, other: Option<f64>) {
    let column = |value: Option<f64>| value.map_or("-".to_owned(), |value| format!("{value:.2}"));
    let ratio = other.filter(|&other| other > 0.0).map(|other| ours / other);
    println!("{figure:<52}{ours:>12.2}{:>12}{:>8}", column(other), column(ratio));
}

/// By how much `figure`, added up over the threads of `child`, grows while `wait` runs.
pub fn growth(child: &Child, figure: fn(&Path) -> f64, wait: impl FnOnce()) -> f64 {
    let threads = format!("/proc/{}/task", child.id());
    let sum = || fs::read_dir(&threads).unwrap().map(|it| figure(&it.unwrap().path())).sum::<f64>();
    let before = sum();
    wait();
    sum() - before
}

pub fn wake_ups(thread: &Path) -> f64 {
    status_sum(thread, "ctxt_switches:")
}

pub fn peak_megabytes(child: &Child) -> f64 {
    status_sum(format!("/proc/{}", child.id()).as_ref(), "VmHWM:") * 1024.0 / 1e6
}

/// Adds up the numbers that follow `name` in the status file of a process or thread.
fn status_sum(folder: &Path, name: &str) -> f64 {
    let status = fs::read_to_string(folder.join("status")).unwrap();
    status
        .split(name)
        .skip(1)
        .map(|rest| rest.split_whitespace().next().unwrap().parse::<f64>().unwrap())
        .sum()
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
