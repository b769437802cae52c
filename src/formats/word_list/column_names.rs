//! What a header calls the columns of words and of clues, in the main languages of Europe.

use crate::rules::letters::caseless;

const LONGEST_NAME: usize = 60;
const MOST_WORDS: usize = 3;

pub const ENTRY: &str = "word words phrase phrases entry entries term terms spelling spellings vocabulary \
    vocab answer front headword lemma expression wort wörter begriff vokabel vokabeln lösung antwort \
    mot mots terme réponse vocabulaire palabra palabras término respuesta vocabulario frase parola \
    parole termine risposta palavra palavras termo resposta woord woorden antwoord ord ordet sana \
    słowo słowa słówko wyraz hasło slovo slova slovíčko szó cuvânt riječ reč kelime sözcük λέξη λέξεισ \
    слово слова термин ответ дума реч";
pub const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description translation \
    translations question back gloss hinweis tipp bedeutung übersetzung erklärung frage indice définition \
    traduction sens signification pista definición significado traducción pregunta indizio definizione \
    significato traduzione domanda dica definição tradução betekenis vertaling definitie omschrijving \
    vraag ledtråd betydelse översättning betydning oversættelse oversettelse vihje käännös merkitys \
    podpowiedź definicja znaczenie tłumaczenie nápověda význam překlad preklad jelentés fordítás \
    traducere definiție značenje prijevod prevod ipucu anlam anlamı çeviri ορισμόσ υπόδειξη σημασία \
    μετάφραση подсказка определение значение перевод вопрос підказка значення переклад превод";

/// The names that releases 1.0 and 1.1 both took for a header in any list, not only in a table.
const ENTRY_IN_ANY_LIST: &str = "word words phrase phrases entry entries term terms spelling spellings \
    vocabulary vocab answer wort wörter begriff mot mots palabra palabras frase parola woord słowo słowa \
    wyraz hasło kelime sözcük λέξη слово слова";
const CLUE_IN_ANY_LIST: &str = "clue clues hint hints definition definitions meaning meanings description \
    translation question hinweis tipp bedeutung indice définition pista definición significado podpowiedź \
    definicja ipucu anlam ορισμόσ υπόδειξη подсказка определение значение перевод";
const EXAMPLES: &str = "example sentence notes note";
const LANGUAGES: &str = "english french german spanish";
/// These may go with a name, as in "Word list" or "Your clue".
const FILLERS: &str = "list the your my of or this week s sight key target new text short";

/// Whether a first line such as `Word | Clue` is a header.
pub fn is_header(entry: &str, clue: &str) -> bool {
    is_only(entry, ENTRY_IN_ANY_LIST, "") && is_only(clue, CLUE_IN_ANY_LIST, ENTRY_IN_ANY_LIST)
}

/// A table has more such headers: `Clue,Word`, `Word,Example` and `English,French`.
pub fn is_table_header(one: &str, other: &str) -> bool {
    is_header(one, other)
        || is_header(other, one)
        || (is_only(one, ENTRY_IN_ANY_LIST, "") && is_only(other, EXAMPLES, ""))
        || [one, other].iter().all(|cell| is_among(&caseless(cell), LANGUAGES))
}

/// Whether `cell` has one of `names`, and besides those only `others`, fillers and languages.
fn is_only(cell: &str, names: &str, others: &str) -> bool {
    let words = words_of(cell);
    let is_known = |word: &String| {
        [names, others, FILLERS, EXAMPLES, LANGUAGES].iter().any(|all| is_among(word, all))
    };
    words.iter().any(|word| is_among(word, names))
        && words.iter().all(is_known)
        && !cell.contains(char::is_numeric)
}

/// Whether `cell` is a few words with one of `names` among them, as in "Spelling word (Monday)".
pub fn has_name(cell: &str, names: &str) -> bool {
    let words = words_of(cell);
    words.len() <= MOST_WORDS && words.iter().any(|word| is_among(word, names))
}

fn words_of(cell: &str) -> Vec<String> {
    let name = cell.split('(').next().filter(|_| cell.len() <= LONGEST_NAME).unwrap_or_default();
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(caseless).collect()
}

fn is_among(word: &str, names: &str) -> bool {
    names.split(' ').any(|name| name == word)
}
