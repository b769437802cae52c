//! Recognises the header row of a table, and what it calls each column.

use super::Cells;
use crate::rules::letters::caseless;

/// A header is looked for among this many rows, since a title and the like may stand above it.
const DEPTH: usize = 12;
const LONGEST_NAME: usize = 60;

const ENTRY: &str = "word words phrase phrases entry entries term terms spelling spellings vocabulary \
    vocab answer front headword lemma expression wort wörter begriff vokabel vokabeln lösung antwort \
    mot mots terme réponse vocabulaire palabra palabras término respuesta vocabulario frase parola \
    parole termine risposta palavra palavras termo resposta woord woorden antwoord ord ordet sana \
    słowo słowa słówko wyraz hasło slovo slova slovíčko szó cuvânt riječ reč kelime sözcük λέξη λέξεισ \
    слово слова термин ответ дума реч";
const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description translation \
    translations question back gloss hinweis tipp bedeutung übersetzung erklärung frage indice définition \
    traduction sens signification pista definición significado traducción pregunta indizio definizione \
    significato traduzione domanda dica definição tradução betekenis vertaling definitie omschrijving \
    vraag ledtråd betydelse översättning betydning oversættelse oversettelse vihje käännös merkitys \
    podpowiedź definicja znaczenie tłumaczenie nápověda význam překlad preklad jelentés fordítás \
    traducere definiție značenje prijevod prevod ipucu anlam anlamı çeviri ορισμόσ υπόδειξη σημασία \
    μετάφραση подсказка определение значение перевод вопрос підказка значення переклад превод";
const NUMBER: &str =
    "# no nr n num number id № n° nº item nummer numéro número numero numer lp rank index";
const BOOKKEEPING: &str = "count frequency freq occurrences length level category topic theme tag tags type \
    class pos part speech gender article plural date grade year unit lesson chapter page deck guid \
    difficulty pronunciation ipa phonetic audio sound image picture source score anzahl häufigkeit \
    lektion kapitel einheit seite stufe art wortart artikel kategorie thema niveau leçon chapitre \
    catégorie genre nature fréquence nivel lección unidad categoría tipo tema género frecuencia livello \
    lezione categoria nível les hoofdstuk soort poziom lekcja kategoria урок тема уровень частота транскрипция";
const GROUP: &str =
    "week list group set day monday tuesday wednesday thursday friday woche semaine semana";
const OTHER: &str = "notes note comment example examples sentence context synonym synonyms beispiel \
    beispielsatz exemple ejemplo esempio exemplo voorbeeld przykład пример look say cover write check";
const LANGUAGE: &str = "english englisch anglais inglés inglese inglês engels engelska engelsk englanti angielski \
    anglicky angličtina angol английский англійська αγγλικά ingilizce german deutsch allemand alemán \
    tedesco alemão duits tyska tysk saksa niemiecki německy němčina német немецкий німецька γερμανικά almanca \
    french französisch français francés francese francês frans franska fransk ranska francuski французский \
    spanish spanisch espagnol español castellano spagnolo espanhol spaans spanska spansk hiszpański испанский \
    italian italienisch italien italiano italiaans italienska włoski итальянский portuguese portugiesisch \
    portugais portugués portoghese português dutch niederländisch néerlandais neerlandés nederlands polish \
    polnisch polonais polaco polacco pools polski russian russisch russe ruso russo rosyjski русский \
    ukrainian українська украинский swedish schwedisch suédois svenska danish dansk norwegian norsk finnish \
    suomi czech česky čeština slovak slovensky hungarian magyar romanian română croatian hrvatski serbian \
    srpski српски bulgarian български greek griechisch ελληνικά turkish türkisch türkçe catalan català welsh \
    cymraeg irish gaeilge latin latein esperanto arabic العربية hebrew עברית persian hindi thai chinese japanese korean";
/// These count only where each cell is one.
const CODES: &str =
    "en de fr es it pt nl sv da fi pl cs hu ro ru uk el tr eng deu ger fra spa source target";
/// Words that go with the name of a column: "Word list", "Your clue", "Group B".
const FILLER: &str = "the your my of or in this s sight key target new text short a b c d auf en";

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    Entry,
    Clue,
    Language,
    Number,
    /// A count, a tag or an id.
    Bookkeeping,
    /// Such as "Week 3", over some of the words.
    Group,
    Other,
}

impl Name {
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_NAME {
            return None;
        }
        let cell = caseless(cell.split('(').next().unwrap_or(cell));
        let is_gap = |c: char| c.is_ascii_digit() || " .:_/'’-".contains(c);
        let words: Vec<_> = cell.split(is_gap).filter(|it| !it.is_empty()).collect();
        let is_in = |names: &str, word: &str| names.split(' ').any(|name| name == word);
        // The earlier decides: "word count", "English meaning", "word list".
        let known = [
            (NUMBER, Self::Number),
            (BOOKKEEPING, Self::Bookkeeping),
            (CLUE, Self::Clue),
            (ENTRY, Self::Entry),
            (OTHER, Self::Other),
            (LANGUAGE, Self::Language),
            (GROUP, Self::Group),
        ];
        let is_known =
            |word| is_in(FILLER, word) || known.iter().any(|(names, _)| is_in(names, word));
        if !words.iter().all(|word| is_known(word)) {
            return None;
        }
        let found = known.iter().find(|(names, _)| words.iter().any(|word| is_in(names, word)))?;
        // "Year 3 words" are words.
        let is_plural = words.last().is_some_and(|&last| matches!(last, "words" | "spellings"));
        Some(if is_plural && found.1 == Self::Bookkeeping { Self::Entry } else { found.1 })
    }
}

/// Such as "Week 2" or "Lektion 14".
pub fn is_section(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
        && matches!(Name::of(text), Some(Name::Group | Name::Bookkeeping))
}

/// The place of the header among `rows`, if they have one.
pub fn find(rows: &[(usize, Cells)]) -> Option<usize> {
    let filled = |row: usize| {
        rows[row].1.iter().map(|cell| &**cell).enumerate().filter(|(_, cell)| !cell.is_empty())
    };
    let depth = rows.len().min(DEPTH);
    let names: Vec<Vec<_>> =
        (0..depth).map(|row| filled(row).map(|(_, cell)| Name::of(cell)).collect()).collect();
    let count = |row: usize, name| names[row].iter().filter(|&&it| it == Some(name)).count();
    let is_wide = (0..depth).any(|row| names[row].len() > 1);
    let is_title = |row: usize| {
        names[row].len() < 2
            && filled(row).all(|(_, cell)| {
                cell.contains(' ') || is_wide && !cell.starts_with(char::is_lowercase)
            })
    };
    let is_capitalised = |row| filled(row).all(|(_, cell)| !cell.starts_with(char::is_lowercase));
    // "word" and "clue" can be entries too, so one such cell counts only at the top of the table.
    let is_certain = |&row: &usize| {
        let is_like_data =
            |above: usize| !is_capitalised(above) && names[above].len() >= names[row].len();
        let names_both =
            count(row, Name::Entry) > 0 && count(row, Name::Clue) + count(row, Name::Number) > 0;
        let names_languages = count(row, Name::Language) > 1
            && (0..row).all(|above| names[above].len() < names[row].len());
        (names_both || names_languages) && (is_capitalised(row) || !(0..row).any(is_like_data))
    };
    let is_likely = |&row: &usize| {
        let (known, width) = (names[row].iter().flatten().count(), names[row].len());
        let stands_out = is_capitalised(row) && row + 1 < rows.len() && !is_capitalised(row + 1);
        let has_name = count(row, Name::Entry) > 0 || (width > 1 && known > 0);
        // Three small words that all happen to be known are a row of a grid, such as "look, say, class".
        let is_all_known = known == width
            && (is_capitalised(row)
                || count(row, Name::Other) + count(row, Name::Group) == 0
                || count(row, Name::Entry) > 0);
        let is_codes = width > 1
            && filled(row)
                .all(|(_, cell)| CODES.split(' ').any(|it| cell.eq_ignore_ascii_case(it)));
        let heads_numbers = |(column, cell): (usize, &str)| {
            let mut below =
                rows[row + 1..].iter().map(|(_, cells)| cells.get(column).map_or("", |it| it));
            let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
            rows.len() > row + 2
                && has_letters(cell)
                && below.clone().all(|it| !has_letters(it))
                && (below.any(|it| !it.is_empty()) || (width > 2 && is_capitalised(row)))
        };
        let is_header = (has_name && (is_all_known || stands_out))
            || is_codes
            || (width > 1
                && (known > 0 || is_capitalised(row) || rows.len() > DEPTH)
                && filled(row).any(heads_numbers));
        (0..row).all(is_title) && is_header
    };
    (0..depth).find(is_certain).or_else(|| (0..depth).find(is_likely))
}
