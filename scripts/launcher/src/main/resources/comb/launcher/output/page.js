// Shows the lists. Titles, ids and remarks reach the page only as text nodes.

const MOST_MATCHES = 100;
const SHORT_LIST = 15;
const SCORE_PARTS = 10000;
// What the neighbours of a title without learned weights share.
const SHARED_SCORE = 0.3;
// With fewer co-raters than this, no bar of theirs is full.
const MANY_CO_RATERS = 20;

const byId = (id) => document.getElementById(id);
const counted = (number) => number.toLocaleString('en');
const data = JSON.parse(byId('data').textContent);
// What a job says beside its rows. The rows of a user's own query come without it.
const beside = { settings: '', items: [], weighted: [], ...data.beside };
const { chosen, limited, ...settings } = Object.fromEntries((beside.settings.match(/\S+/g) ?? []).map((pair) => pair.split('=')));

const isLearned = settings.measure === 'learned';
if (settings.measure !== 'blend') delete settings.weight;

const itemOf = new Map(data.ids.map((id, number) => [id, { id, title: data.titles[number], list: [], fame: 0 }]));
for (const [number, ...flat] of data.lists) {
  const rows = Array.from({ length: flat.length / 3 }, (_, row) => flat.slice(3 * row, 3 * row + 3));
  // A model needs its negative weights, but they say nothing of what is similar.
  const list = rows.filter(([, score]) => score > 0 || !isLearned);
  const mostCoRaters = list.reduce((most, [, , coRaters]) => Math.max(most, coRaters), 0);
  const remark = 'none of its scores is above zero';
  Object.assign(itemOf.get(data.ids[number]), { list, mostCoRaters, fame: mostCoRaters, remark });
}
for (const [id, raters, remark, title = id] of beside.items) {
  itemOf.set(id, { title, list: [], remark: beside.remarks[remark], ...itemOf.get(id), id, raters, fame: raters });
}
for (const id of beside.weighted) itemOf.get(id).hasWeights = true;
const items = [...itemOf.values()];
const byFame = [...items].sort((left, right) => right.fame - left.fame);
const hasList = (item) => item.list.length > 0;
// The chosen come first. Of the others, those that have raters say that they were not asked for.
const inOrder = beside.items.map(([id]) => itemOf.get(id));
const offered = chosen
  ? inOrder.slice(0, inOrder.findLastIndex((item) => item.raters && !item.remark?.endsWith(' -m')) + 1)
  : byFame.filter(hasList);
let search;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function link(item, ...more) {
  const made = element('a', '', element('bdi', '', item.title), ...more);
  made.href = '#' + encodeURIComponent(item.id);
  made.title = 'id ' + item.id;
  return made;
}

function figure(text, share, kind) {
  const bar = element('div', 'bar ' + (share < 0 ? 'negative' : kind));
  bar.style.width = 100 * Math.abs(share) + '%';
  return element('td', '', element('div', 'figure', element('div', 'number', text), element('div', 'track', bar)));
}

function current() {
  try {
    return location.hash ? itemOf.get(decodeURIComponent(location.hash.slice(1))) : offered[0];
  } catch {
    return undefined;
  }
}

/** The items to show for what was typed, and a line about them. */
function find(typed) {
  const tally = (count, what) => what + (count > MOST_MATCHES ? `; ${MOST_MATCHES} shown` : '');
  if (!typed) {
    const what = chosen ? 'were chosen' : 'have a list';
    return [offered.slice(0, MOST_MATCHES), tally(offered.length, `${counted(offered.length)} of ${counted(items.length)} titles ${what}`)];
  }
  search ??= new TitleSearch(byFame);
  const { close, loose } = search.matches(typed);
  // A few letters inside another title must not hide the title that was mistyped.
  const guesses = close.length || itemOf.has(typed) ? [] : search.nearest(typed);
  const titled = [...new Set([...close, ...guesses, ...loose])];
  // An id comes after the titles, but is never cut off.
  const numbered = itemOf.has(typed) && !titled.slice(0, MOST_MATCHES).includes(itemOf.get(typed)) ? [itemOf.get(typed)] : [];
  const count = new Set([...titled, ...numbered]).size;
  const summary = guesses.length ? 'No title has these words. These are the nearest.'
    : count ? tally(count, `${counted(count)} of ${counted(items.length)} titles`) : 'No title matches.';
  return [[...titled.slice(0, MOST_MATCHES - numbered.length), ...numbered], summary];
}

function showMatches() {
  const typed = byId('search').value.trim();
  const [found, summary] = find(typed);
  const shown = current();
  byId('matches').replaceChildren(...found.map((item) => {
    const tags = [item.id === typed && item.title !== typed && `id ${typed}`, !hasList(item) && 'no list'].filter(Boolean);
    const made = link(item, ...tags.map((tag) => element('small', '', tag)));
    if (item === shown) made.setAttribute('aria-current', 'true');
    return element('li', '', made);
  }));
  byId('found').textContent = summary;
}

function about(item) {
  if (!item) return location.hash ? 'This page has no title with that id.' : 'No pair had enough co-raters and a high enough score.';
  const raters = item.raters ? `, with ${counted(item.raters)} ${item.raters === 1 ? 'rater' : 'raters'}` : '';
  const remark = item.remark ?? 'the rows that made this page have it only as a neighbour';
  return `Id ${item.id}${raters}.` + (hasList(item) ? '' : ` It has no list of similar titles, because ${remark}.`);
}

/** What the scores of this item's list mean, and how it was made. */
function meaning(item) {
  const percent = (share) => `${+(100 * share).toFixed(1)}%`;
  if (item.hasWeights) {
    return 'People who like this title tend to like these. The score is a weight in a linear model of the most rated titles. '
      + 'A rarer title gets a small score if it has many of the same raters. The bars of the scores are relative to the first.';
  }
  if (isLearned) {
    return 'This title has too few raters for learned weights, so these are the titles that share most of its raters. '
      + `They divide a score of ${SHARED_SCORE} among them.`;
  }
  const formula = new Map([
    ['blend', `${percent(settings.weight)} Pearson's correlation and ${percent(1 - settings.weight)} the cosine of the co-raters' ratings`],
    ['jaccard', 'the share of co-raters among all who rated either title'],
    ['overlap-cosine', "the number of co-raters over the geometric mean of the two titles' numbers of raters"],
  ]).get(settings.measure) ?? "the query's own, so this page does not know its measure or settings";
  return `The score is ${formula}${settings.shrink > 0 ? `, times n / (n + ${settings.shrink}) for n co-raters` : ''}.`;
}

function caution({ mostCoRaters }) {
  const few = mostCoRaters === 1 ? 'one person' : `at most ${mostCoRaters} people`;
  return mostCoRaters < MANY_CO_RATERS / 2 ? ` Each score rests on ${few}, so this list is weak.` : '';
}

function showList() {
  const item = current();
  const list = item?.list ?? [];
  const neighbours = list.slice(0, history.state?.isWhole ? undefined : SHORT_LIST).map(([number, ...figures]) => [items[number], ...figures]);
  // A learned weight has no natural scale.
  const scale = item?.hasWeights ? 1 : (isLearned ? SHARED_SCORE : 1) * SCORE_PARTS;
  const fullBar = neighbours.reduce((most, [, score]) => Math.max(most, Math.abs(score)), scale);
  const rows = document.createDocumentFragment();
  neighbours.forEach(([neighbour, score, coRaters], place) => rows.append(element('tr', '',
    element('td', '', place + 1),
    element('td', '', hasList(neighbour) ? link(neighbour) : element('bdi', '', neighbour.title)),
    figure((score / SCORE_PARTS).toFixed(4), score / fullBar, 'score'),
    figure(counted(coRaters), coRaters / Math.max(item.mostCoRaters, MANY_CO_RATERS), 'count'))));
  byId('neighbours').replaceChildren(rows);
  byId('meaning').textContent = list.length ? meaning(item) + caution(item) : '';
  byId('more').textContent = `Show all ${counted(list.length)}`;
  byId('more').hidden = neighbours.length === list.length;
  byId('list').hidden = !list.length;
  document.title = byId('title').textContent = item?.title ?? 'No list';
  byId('about').textContent = about(item);
  byId('closed').hidden = neighbours.every(([neighbour]) => hasList(neighbour));
  showMatches();
}

function explainSettings() {
  byId('remedy').textContent = settings.shrink > 0 ? 'a larger --shrink' : '--shrink 100 -l 0';
  // The model's weights heed neither --shrink nor --min-co-raters.
  byId('advice').hidden = isLearned;
  byId('made').hidden = !settings.measure;
  byId('settings').append(...Object.entries(settings).flatMap(([name, value]) => [' ', element('code', '', `--${name.replaceAll('_', '-')} ${value}`)]));
  const narrowing = [chosen && '-m', limited && '--items-where'].filter(Boolean).join(' and ');
  byId('closed').textContent = narrowing
    ? `This page was made with ${narrowing}, so only the titles that were asked for have lists. The others cannot be opened.`
    : 'A title that is not a link has no list on this page.';
}

function turnToList() {
  byId('title').focus({ preventScroll: true });
  document.querySelector('main').scrollIntoView();
}

const remember = (place) => history.replaceState({ ...history.state, ...place }, '');
const linkIn = (row) => byId('neighbours').rows[row]?.querySelector('a');

/** Shows the title of the address, at the row by which the reader last left it. */
function arrive() {
  showList();
  turnToList();
  const { row, scrolled } = history.state ?? {};
  if (row === undefined) return;
  linkIn(row)?.focus({ preventScroll: true });
  scrollTo(0, scrolled);
}

byId('neighbours').addEventListener('click', (event) => {
  if (event.target.closest('a')) remember({ row: event.target.closest('tr').sectionRowIndex, scrolled: scrollY });
});
byId('more').addEventListener('click', () => {
  remember({ isWhole: true });
  showList();
  linkIn(SHORT_LIST)?.focus();
});
byId('search').addEventListener('input', () => {
  showMatches();
  byId('matches').scrollTop = 0;
});
// Opening the title that is already open changes no address.
byId('matches').addEventListener('click', (event) => event.target.closest('a[aria-current]') && turnToList());
document.addEventListener('keydown', (event) => {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const box = byId('search');
  const stops = [box, ...byId('matches').querySelectorAll('a')];
  const place = stops.indexOf(event.target);
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (move && place >= 0) {
    stops[place + move]?.focus();
  } else if (event.key === '/' && place !== 0) {
    box.focus();
    box.select();
  } else if (event.key === 'Enter' && place === 0) {
    if (box.value.trim()) stops[1]?.click();
  } else {
    return;
  }
  event.preventDefault();
});
history.scrollRestoration = 'manual';
window.addEventListener('hashchange', arrive);
explainSettings();
if (location.hash || history.state) {
  arrive();
} else {
  showList();
  byId('search').focus();
}
