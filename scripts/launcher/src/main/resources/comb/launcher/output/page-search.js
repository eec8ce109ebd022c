'use strict';
// Finds titles as people type them. It knows nothing of the document.

const PLAIN_LETTERS = { ø: 'o', æ: 'ae', œ: 'oe', ß: 'ss', đ: 'd', ð: 'd', þ: 'th', ł: 'l', ı: 'i', '&': ' and ' };
const LAST_ARTICLE = /^(.*), (the|an?|l[aeo]s?|l'|[ei]l|i|une?|una|de[rn]?|die|das|det|eine?|en|het|o)$/i;
const MOST_GUESSES = 10;
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii'.split(' ');
const SPELT = 'one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');
const NUMERALS = ROMAN.map((roman, below) => [String(below + 1), roman, SPELT[below]]);

/** Lower-case words without accents, apostrophes or punctuation. */
function wordsOf(text) {
  const plain = text.replace(/['‘’ʼ`´]/g, '').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.replace(/[^\w ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const joined = (text) => wordsOf(text).join('');
const withoutArticle = (text) => text.replace(LAST_ARTICLE, '$1').replace(/^(the|an?) /i, '');
const bothOrders = (name) => [name, name.replace(LAST_ARTICLE, '$2 $1')];

/** The ways to write a word that is a small number. A title that starts with "I" or "X" has no number there. */
const spellings = (word, place) => (place === 0 && ROMAN.includes(word) ? null : NUMERALS.find((ways) => ways.includes(word))) ?? [word];

/** Catalogues write a title as "Name, The (a.k.a. Other Name) (1999)". */
function describe(title) {
  const [, whole, year = ''] = title.trim().match(/^(.*?)(?: \((\d{4})\))?$/s);
  const [name, ...others] = whole.split(/ \((?:a\.k\.a\. )?/).map((part) => part.replace(/\)$/, ''));
  const words = wordsOf(whole);
  return {
    year,
    names: [whole, ...bothOrders(name)].map(joined),
    looseNames: [withoutArticle(name), ...others.flatMap((other) => [...bothOrders(other), withoutArticle(other)])].map(joined),
    mainName: joined(withoutArticle(name.split(':')[0])),
    // Two words that follow each other count as one too, as in "spiderman".
    words: [...words, ...words.slice(1).map((word, before) => words[before] + word)],
    // The start of such a pair is enough, unless it is a stray letter: "alin" does not mean "a line".
    starts: words.map((word, place) => word + (word.length > 1 ? words[place + 1] ?? '' : '')),
    numbers: words.flatMap(spellings),
    spaced: wordsOf(title).join(' '),
    letters: words.join(''),
  };
}

/** The fewest slips of the finger that turn what was typed into some run of the text's words. */
function slips(typed, text) {
  let older = [];
  let old = [0];
  for (let end = 1; end <= text.length; end++) old[end] = text[end - 1] === ' ' ? 0 : old[end - 1] + 1;
  for (let length = 1; length <= typed.length; length++) {
    const row = [length];
    for (let end = 1; end <= text.length; end++) {
      const isSwap = length > 1 && typed[length - 1] === text[end - 2] && typed[length - 2] === text[end - 1];
      const replacing = old[end - 1] + (typed[length - 1] === text[end - 1] ? 0 : 1);
      row[end] = Math.min(old[end] + 1, row[end - 1] + 1, replacing, isSwap ? older[end - 2] + 1 : replacing);
    }
    [older, old] = [old, row];
  }
  return old.reduce((fewest, count, end) => (text[end] === ' ' ? Math.min(fewest, count) : fewest), old[text.length]);
}

/** Items have a title, and come with the best known first. Equal matches keep that order. */
class TitleSearch {
  constructor(items) {
    this.entries = items.map((item) => ({ item, ...describe(item.title) }));
  }

  /** The close matches have every word, or its start. The loose ones only hold its letters. */
  matches(typed) {
    const words = wordsOf(typed.replace(/(\p{L}{3})(\d+)$/u, '$1 $2'));
    // The first of a series has no number, and some sequels have none either.
    const [, series, number] = words.join(' ').match(/^(?:the )?(.+?)(?: part)? (\d|i)$/) ?? [];
    const isOfSeries = (entry) => series && entry.spaced.startsWith(series + ' ');
    const [literal, letters, bare] = [typed.toLowerCase(), words.join(''), joined(withoutArticle(typed))];
    const has = (entry, word) => entry.words.includes(word) || entry.numbers.includes(word);
    // A year counts only as a whole, or "rocky 2" would find every Rocky since 2000.
    const eachWord = (test) => (entry) => words.every((word) => word === entry.year || has(entry, word) || test(entry, word));
    const tests = [
      (entry) => entry.item.title.toLowerCase() === literal,
      (entry) => entry.names.some((name) => letters === name || letters === name + entry.year),
      (entry) => entry.looseNames.some((name) => letters === name || letters === name + entry.year),
      (entry) => entry.looseNames[0] === bare,
      (entry) => entry.mainName === bare,
      (entry) => words.every((word) => has(entry, word)),
      (entry) => ['1', 'i'].includes(number) && entry.looseNames[0] === joined(series),
      eachWord(() => false),
      eachWord((entry, word) => entry.starts.some((whole) => whole.startsWith(word))),
    ].slice(0, letters ? undefined : 1);
    const holdsWords = eachWord((entry, word) => entry.words.some((whole) => whole.includes(word)));
    const isLoose = (entry) => letters && (holdsWords(entry) || (letters.length > 5 && entry.letters.includes(letters)));
    return {
      close: this.ranked((entry) => tests.findIndex((test) => test(entry)), (place) => place >= 0),
      loose: [isLoose, isOfSeries].flatMap((test) => this.entries.filter(test)).map((entry) => entry.item),
    };
  }

  /** For a typo. A whole title that is near comes before one with some words that are as near. */
  nearest(typed) {
    const words = wordsOf(typed);
    const [spaced, letters] = [words.join(' '), words.join('')];
    const allowed = Math.min(4, Math.floor(letters.length / 3));
    const distance = (text, wanted) => (wanted.length - text.length > allowed ? Infinity : slips(wanted, text));
    const cost = (entry) => Math.min(
      distance(entry.spaced, spaced) + 0.5,
      ...[entry.names[2], ...entry.looseNames]
        .filter((name) => name.length - letters.length <= allowed).map((name) => distance(name, letters)));
    return allowed ? this.ranked(cost, (count) => count < allowed + 1).slice(0, MOST_GUESSES) : [];
  }

  ranked(costOf, isKept) {
    return this.entries.map((entry) => [costOf(entry), entry.item]).filter(([cost]) => isKept(cost))
      .sort((left, right) => left[0] - right[0]).map(([, item]) => item);
  }
}
