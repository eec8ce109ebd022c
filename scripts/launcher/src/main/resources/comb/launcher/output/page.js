'use strict';
// Titles and ids reach the page only as text nodes.

const MOST_MATCHES = 100;
const SCORE_PARTS = 10000;

const byId = (id) => document.getElementById(id);
const { lists, ids, titles } = JSON.parse(byId('data').textContent);
const listOf = new Map(lists.map((list) => [list[0], list]));
const numberOf = new Map(ids.map((id, item) => [id, item]));
const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const folded = titles.map(fold);
const counted = (number) => number.toLocaleString('en');

// Those with the most co-raters first: they are the ones that people know.
const fame = ids.map(() => 0);
for (const list of lists) {
  for (let at = 3; at < list.length; at += 3) fame[list[0]] = Math.max(fame[list[0]], list[at]);
}
const listed = [...listOf.keys()].sort((left, right) => fame[right] - fame[left]);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function link(item) {
  const made = element(listOf.has(item) ? 'a' : 'span', '', element('bdi', '', titles[item]));
  made.href = '#' + encodeURIComponent(ids[item]);
  made.title = 'id ' + ids[item];
  return made;
}

function figure(text, share, kind) {
  const bar = element('div', 'bar ' + (share < 0 ? 'negative' : kind));
  bar.style.width = 100 * Math.abs(share) + '%';
  return element('td', '', element('div', 'figure', element('div', 'number', text), element('div', 'track', bar)));
}

function current() {
  try {
    return location.hash ? numberOf.get(decodeURIComponent(location.hash.slice(1))) : listed[0];
  } catch {
    return undefined;
  }
}

function showMatches() {
  const typed = byId('search').value.trim();
  const wanted = fold(typed);
  const words = wanted.split(/\s+/);
  const closeness = (item) => (folded[item] === wanted || ids[item] === typed ? 2 : +folded[item].startsWith(wanted));
  const groups = [[], [], []];
  for (const item of listed) {
    if (ids[item] === typed || words.every((word) => folded[item].includes(word))) groups[2 - closeness(item)].push(item);
  }
  const found = groups.flat();
  const shown = current();
  byId('matches').replaceChildren(...found.slice(0, MOST_MATCHES).map((item) => {
    const made = link(item);
    if (item === shown) made.setAttribute('aria-current', 'true');
    return element('li', '', made);
  }));
  byId('found').textContent = `${counted(found.length)} of ${counted(listed.length)} titles`
    + (found.length > MOST_MATCHES ? `; ${MOST_MATCHES} shown` : '');
}

function showList() {
  const item = current();
  const list = listOf.get(item) ?? [];
  const rows = document.createDocumentFragment();
  for (let at = 1; at < list.length; at += 3) {
    const score = list[at + 1] / SCORE_PARTS;
    rows.append(element('tr', '',
      element('td', '', (at + 2) / 3),
      element('td', '', link(list[at])),
      figure(score.toFixed(4), score, 'score'),
      figure(counted(list[at + 2]), list[at + 2] / fame[item], 'count')));
  }
  byId('neighbours').replaceChildren(rows);
  byId('list').hidden = !list.length;
  document.title = byId('title').textContent = list.length ? titles[item] : 'No list';
  byId('about').textContent = list.length ? `Id ${ids[item]}. Co-raters are the users who rated both.`
    : lists.length ? 'This page has no list for that id.' : 'No pair had enough co-raters and a high enough score.';
  showMatches();
}

byId('search').addEventListener('input', showMatches);
byId('search').addEventListener('keydown', (event) => {
  if (event.key === 'Enter') byId('matches').querySelector('a')?.click();
});
window.addEventListener('hashchange', () => {
  showList();
  byId('title').focus();
});
showList();
