//! Keeps a clue from showing its answer.

use super::letters::{Accents, is_letter};
use super::secret::outside_brackets;

const BLANK: &str = "____";
/// An answer this long is blanked inside other words too. A shorter one, such as `at`, is in many
/// words by chance, and blanks there would give it away.
const FOUND_INSIDE_WORDS: usize = 4;
const ENDINGS: [&str; 4] = ["s", "es", "ed", "ing"];
/// Up to this long, a first word is taken for an article, as in `el árbol` or `to run`.
const LONGEST_ARTICLE: usize = 3;

/// `clue`, with a blank wherever it has `answer`, in any case and with any accents.
pub fn blanked(clue: &str, answer: &str) -> String {
    let fold = |text: &str| -> Vec<char> {
        text.chars().map(|c| if c == '’' { '\'' } else { Accents::Loose.guess_for(c) }).collect()
    };
    let answer = outside_brackets(answer).replace('’', "'");
    let answer = answer.trim_matches(|c: char| !c.is_alphanumeric());
    let noun = answer.split_once([' ', '\'']).filter(|(first, rest)| {
        let is_word = rest.chars().count() >= LONGEST_ARTICLE && !rest.contains(' ');
        is_word && first.chars().count() <= LONGEST_ARTICLE
    });
    let forms: Vec<_> =
        [Some(answer), noun.map(|it| it.1)].into_iter().flatten().map(fold).collect();

    let (chars, folded): (Vec<_>, _) = (clue.chars().collect(), fold(clue));
    let (mut shown, mut at) = (String::new(), 0);
    while at < chars.len() {
        let stands_here = |form: &&Vec<char>| {
            let Some(after) = folded[at..].strip_prefix(form.as_slice()) else { return false };
            let ending: String = after.iter().take(4).take_while(|&&c| is_letter(c)).collect();
            let starts_word = at == 0 || !is_letter(folded[at - 1]);
            let ends_word = ending.is_empty() || (form.len() > 2 && ENDINGS.contains(&&*ending));
            form.len() >= FOUND_INSIDE_WORDS || (!form.is_empty() && starts_word && ends_word)
        };
        match forms.iter().find(stands_here) {
            Some(form) => {
                shown.push_str(BLANK);
                at += form.len();
            }
            None => {
                shown.push(chars[at]);
                at += 1;
            }
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_blanked_wherever_it_could_be_read() {
        let cases = [
            ("because", "I was late BECAUSE it rained", "I was late ____ it rained"),
            ("rain", "Rain, rain: it rained", "____, ____: it ____ed"),
            ("cat", "Cats scatter; a category", "____s scatter; a category"),
            ("a", "A letter, as in ant", "____ letter, as in ant"),
            ("el árbol (m)", "El arbol, un árbol", "____, un ____"),
            ("l’été", "en été", "en ____"),
            ("Don't!", "I don’t know", "I ____ know"),
            ("piece of cake", "A cake is easy", "A cake is easy"),
        ];
        for (answer, clue, shown) in cases {
            assert_eq!(blanked(clue, answer), shown);
        }
    }
}
