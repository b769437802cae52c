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

/// Whether `cell` is a few words with one of `names` among them, as in "Spelling word (Monday)".
pub fn has_name(cell: &str, names: &str) -> bool {
    if cell.len() > LONGEST_NAME {
        return false;
    }
    let cell = caseless(cell.split('(').next().unwrap_or(cell));
    let words: Vec<_> =
        cell.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    words.len() <= MOST_WORDS && names.split(' ').any(|name| words.contains(&name))
}
