// How the chat reads Markdown: GitHub's, less HTML, and bent where its rules assume spaces between words.

const nothing = () => undefined;
const useOwnRule = false;

/** CommonMark takes no bold that begins or ends with punctuation beside a letter, as in これは**「大事」**です. */
const boldAnywhere = {
  name: 'strong',
  level: 'inline',
  /** @this {{lexer: {inlineTokens(source: string): MarkdownToken[]}}} @param {string} source */
  tokenizer(source) {
    const [raw, text] = /^\*\*(?![\s*])((?:[^*`\\]|\\.|`[^`]*`|\*(?!\*))+)\*\*(?!\*)/.exec(source) ?? [];
    return text && !/\s$/.test(text) ? { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) } : undefined;
  },
};

marked.use({
  breaks: true,
  mangle: false,
  extensions: [boldAnywhere],
  tokenizer: {
    html: nothing,
    // A definition would vanish from the text, and change blocks that are already drawn.
    def: nothing,
    /** A table's cell has no other way to break a line. @param {string} source */
    tag(source) {
      const [raw] = /^<br ?\/?>/i.exec(source) ?? [];
      return raw && { type: 'br', raw };
    },
    /** One tilde is a range: 10~20分、30~40分. @param {string} source */
    del: source => (source.startsWith('~~') ? useOwnRule : undefined),
    /** A bare address ends where Japanese begins. @param {string} source */
    url(source) {
      return marked.Tokenizer.prototype.url.call(this, /^[!-~]*/.exec(source)?.[0] ?? '');
    },
  },
});

/** As marked does itself, so that its tokens add up to the source. @param {string} source */
export function normalise(source) {
  return source.replace(/\r\n?/g, '\n')
    .replace(/^( *)(\t+)/gm, (_, spaces, tabs) => spaces + '    '.repeat(tabs.length));
}

/** @param {string} source */
export const blocksIn = source => marked.lexer(source);

/** @type {Record<string, string | undefined>} */
const namedEntities = {
  amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0', copy: '©', deg: '°', times: '×', yen: '¥',
  mdash: '—', ndash: '–', hellip: '…', larr: '←', rarr: '→',
};

/** @param {string} source */
export function decodeEntities(source) {
  return source.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|([a-z]+));/gi, (entity, number, name) =>
    (number ? String.fromCodePoint(Number(`0${number}`)) : namedEntities[name] ?? entity));
}
