// Markdown's tokens as views. Every tag is named here, and the model's text can only become text or a checked link.

import { copyButton } from './copy.js';
import { h } from './dom.js';
import { decodeEntities } from './markdownsyntax.js';
import { text } from './texts.js';

/** @param {MarkdownToken[]} [tokens] @returns {Child[]} */
const viewsOf = (tokens = []) => tokens.map(viewOf);

/** @param {MarkdownToken} token @returns {Child} */
export function viewOf(token) {
  switch (token.type) {
    case 'space':
    case 'checkbox':
      return null;
    case 'paragraph':
      return h('p', {}, viewsOf(token.tokens));
    case 'heading':
      return h(`h${Math.min(token.depth + 1, 6)}`, {}, viewsOf(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return h(token.type, {}, viewsOf(token.tokens));
    case 'hr':
    case 'br':
      return h(token.type);
    case 'list':
      return list(token);
    case 'table':
      return table(token);
    case 'code':
      return codeBlock(token);
    case 'codespan':
      return h('code', {}, token.raw.replace(/^(`+)( ?)(.*)\2\1$/s, '$3'));
    case 'link':
      return link(token.href, viewsOf(token.tokens));
    case 'image':
      return link(token.href, [text('image', decodeEntities(token.text) || token.href)]);
    case 'escape':
      return token.raw.slice(1);
    default:
      return token.tokens ? h('span', {}, viewsOf(token.tokens)) : decodeEntities(token.raw);
  }
}

/** @param {string} address @param {Child[]} label */
function link(address, label) {
  const href = decodeEntities(address);
  return /^(https?:\/\/|mailto:)/i.test(href)
    ? h('a', { href, title: href, target: '_blank', rel: 'noopener noreferrer' }, label)
    : h('span', {}, label);
}

/** @param {MarkdownToken} token */
function list({ ordered, start, items }) {
  return h(ordered ? 'ol' : 'ul', { start: ordered ? start : null }, items.map(({ task, checked, tokens }) =>
    h('li', { class: task ? 'task' : null },
      task ? h('input', { type: 'checkbox', disabled: true, checked }) : null,
      // marked calls an item's paragraphs "text".
      tokens.map((token, index) => (token.type === 'text' && index > 0 ? h('p', {}, viewOf(token)) : viewOf(token))))));
}

/** @param {MarkdownToken} token */
function table({ header, rows, align }) {
  /** @param {string} tag @param {MarkdownToken[]} cells */
  const row = (tag, cells) =>
    h('tr', {}, cells.map((cell, column) => h(tag, { class: align[column] }, h('div', {}, viewsOf(cell.tokens)))));
  return h('div', { class: 'table', tabindex: 0 },
    h('table', {}, h('thead', {}, row('th', header)), h('tbody', {}, rows.map(cells => row('td', cells)))));
}

/** @param {MarkdownToken} token */
function codeBlock({ lang, text: code }) {
  return h('figure', { class: 'code' },
    h('figcaption', {}, h('span', {}, lang?.split(' ')[0]), copyButton(() => code)),
    h('pre', { tabindex: 0 }, h('code', {}, code)));
}
