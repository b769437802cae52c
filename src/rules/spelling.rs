//! Checks a word that was typed from memory, and lines it up with the right one.

use std::collections::BTreeSet;

use super::entry::Entry;
use super::letters::{Accents, Script, is_letter};
use super::secret::outside_brackets;
use crate::glyphs;

/// A spelling is right with or without these. Apostrophes, hyphens and spaces do count.
const PUNCTUATION: &str = ".,;:!?¡¿…\"“”„«»()[]{}";

/// One place in the two words, side by side.
#[derive(Clone, Debug, PartialEq)]
pub enum Pair {
    Same(String),
    Changed { right: String, typed: String },
    Missing(String),
    Extra(String),
}

/// A letter or sign, and what it counts as.
struct Sign {
    text: String,
    key: String,
}

pub fn is_right(typed: &str, entry: &Entry) -> bool {
    let typed = outside_brackets(typed);
    let keys = |text: &str| -> String {
        signs(text, entry.accents).into_iter().map(|sign| sign.key).collect()
    };
    let rights = [outside_brackets(&entry.text), entry.text.clone()];
    rights.iter().any(|right| entry.accents.are_alike(&typed, right, keys))
}

/// What a spelling of `text` needs besides letters, spaces, hyphens and apostrophes: the 2 of H2O.
pub fn rare_signs(text: &str) -> BTreeSet<char> {
    let signs = signs(&outside_brackets(text), Accents::Strict).into_iter();
    let keys = signs.filter_map(|sign| sign.key.chars().next());
    keys.filter(|&c| !is_letter(c) && !" -'".contains(c)).collect()
}

fn signs(text: &str, accents: Accents) -> Vec<Sign> {
    let text = text.replace(|c| PUNCTUATION.contains(c), "");
    let sign = |cluster: &str| {
        let mut chars = cluster.chars();
        let key = match chars.next().unwrap_or_default() {
            '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' => "'".to_owned(),
            '‐' | '‑' | '–' | '—' => "-".to_owned(),
            // In scripts such as Hindi's, the marks on a letter are vowels, so they count.
            c if is_letter(c) && Script::of(c) == Script::Other && chars.next().is_some() => {
                cluster.to_owned()
            }
            c => accents.guess_for(c).to_string(),
        };
        Sign { text: cluster.to_owned(), key }
    };
    glyphs::clusters(&glyphs::single_spaced(&text)).map(sign).collect()
}

/// Sets what was typed beside the right spelling, with as few differences as can be.
pub fn line_up(typed: &str, entry: &Entry) -> Vec<Pair> {
    let [right, typed] = [&entry.text, typed].map(|it| signs(&outside_brackets(it), entry.accents));
    // The fewest differences between the rest of one and the rest of the other.
    let mut costs = vec![vec![0; typed.len() + 1]; right.len() + 1];
    for r in (0..=right.len()).rev() {
        for t in (0..=typed.len()).rev() {
            costs[r][t] = match (right.get(r), typed.get(t)) {
                (Some(one), Some(other)) if one.key == other.key => costs[r + 1][t + 1],
                (Some(_), Some(_)) => {
                    1 + costs[r + 1][t + 1].min(costs[r + 1][t]).min(costs[r][t + 1])
                }
                _ => right.len() - r + typed.len() - t,
            };
        }
    }
    let (mut pairs, mut r, mut t) = (Vec::new(), 0, 0);
    loop {
        let pair = match (right.get(r), typed.get(t)) {
            (Some(one), Some(other)) if one.key == other.key => Pair::Same(one.text.clone()),
            (Some(one), Some(other)) if costs[r][t] > costs[r + 1][t + 1] => {
                Pair::Changed { right: one.text.clone(), typed: other.text.clone() }
            }
            (Some(one), _) if costs[r][t] > costs[r + 1][t] => Pair::Missing(one.text.clone()),
            (_, Some(other)) => Pair::Extra(other.text.clone()),
            (_, None) => return pairs,
        };
        r += usize::from(!matches!(pair, Pair::Extra(_)));
        t += usize::from(!matches!(pair, Pair::Missing(_)));
        pairs.push(pair);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(text: &str, accents: Accents) -> Entry {
        Entry { text: text.into(), accents, ..Entry::default() }
    }

    #[test]
    fn case_brackets_and_stops_dont_count_but_apostrophes_and_spaces_do() {
        let cases = [
            ("(to) run", "RUN", true),
            ("(to) run", "to run", true),
            ("el árbol (m)", "El  arbol (f)", true),
            ("¿Qué tal?", "que tal", true),
            ("don’t", "don't", true),
            ("Straße", "strasse", true),
            ("молоко\u{301}", "молоко", true),
            ("don't", "dont", false),
            ("ice cream", "icecream", false),
            ("because", "becuase", false),
            ("कुल", "कल", false),
        ];
        for (text, typed, expected) in cases {
            assert_eq!(is_right(typed, &entry(text, Accents::Loose)), expected, "{typed}");
        }
    }

    #[test]
    fn accents_count_as_they_do_for_guesses() {
        let under =
            |accents| ["ÑANDÚ", "ñandu", "nandu"].map(|it| is_right(it, &entry("ñandú", accents)));
        assert_eq!(under(Accents::Loose), [true, true, true]);
        assert_eq!(under(Accents::Alphabet("nñu")), [true, true, false]);
        assert_eq!(under(Accents::Strict), [true, false, false]);
    }

    #[test]
    fn one_slip_doesnt_put_the_rest_out_of_line() {
        let lined_up = |typed| -> String {
            let show = |pair| match pair {
                Pair::Same(it) => it,
                Pair::Changed { right, typed } => format!("[{right}:{typed}]"),
                Pair::Missing(it) => format!("[-{it}]"),
                Pair::Extra(it) => format!("[+{it}]"),
            };
            line_up(typed, &entry("necessary (adj)", Accents::Loose))
                .into_iter()
                .map(show)
                .collect()
        };
        assert_eq!(lined_up("NECCESARY"), "nec[e:C][s:E]sary");
        assert_eq!(lined_up("necesary"), "neces[-s]ary");
        assert_eq!(lined_up("neccessery"), "nec[+c]ess[a:e]ry");
        assert_eq!(
            lined_up("..."),
            "necessary".chars().map(|c| format!("[-{c}]")).collect::<String>()
        );
    }
}
