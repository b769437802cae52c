//! `robot`, and what it shows of the built-in lists. Their words are chosen by judgement, and kept
//! only if the robot finishes them within five misses and SCOWL has them for Britain and America.

use crate::sandbox::Sandbox;

#[test]
fn each_entry_has_its_misses_and_the_letters_tried_or_dashes() {
    let sandbox = Sandbox::with_easy("Café au lait | a clue\nкот\nzzyzx");
    let run = sandbox.run(&["robot", "easy"]);
    let rows: Vec<Vec<_>> = run.stdout.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!((rows.len(), &rows[1][..]), (3, &["кот", "-", "-"][..]));
    for (row, entry, letters) in
        [(&rows[0], "Café au lait", "acefiltu"), (&rows[2], "zzyzx", "xyz")]
    {
        let (mut hits, misses): (Vec<_>, Vec<_>) =
            row[2].chars().partition(|&c| letters.contains(c));
        hits.sort();
        assert_eq!(
            (row[0], row[1], String::from_iter(hits)),
            (entry, &*misses.len().to_string(), letters.into())
        );
    }
}

#[test]
#[ignore = "takes minutes unless optimised, so .ci/run tries it on the installed game"]
fn the_built_in_lists_are_fair() {
    let [easy, hard] = [("easy", 4), ("hard", 5)].map(|(list, shortest)| {
        let run = Sandbox::new().run(&["robot", list]);
        let rows: Vec<Vec<_>> = run.stdout.lines().map(|line| line.split('\t').collect()).collect();
        let misses = |row: &Vec<&str>| row[1].parse::<f64>().unwrap();
        let unfair: Vec<_> = rows.iter().filter(|row| misses(row) > 5.0).collect();
        assert!(rows.len() >= 500 && rows.iter().all(|row| row[0].len() >= shortest));
        assert!(unfair.len() * 100 <= rows.len() * 3, "{unfair:?}");
        rows.iter().map(misses).sum::<f64>() / rows.len() as f64
    });
    assert!((easy - hard).abs() < 0.5, "mean misses: {easy} on Easy, {hard} on Not-so-easy");
}
