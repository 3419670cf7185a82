// What the chat uses of marked, which the build takes from the system.

interface MarkdownToken {
  type: string;
  raw: string;
  text: string;
  tokens?: MarkdownToken[];
  /** Of a link or an image. */
  href: string;
  /** Of a heading. */
  depth: number;
  /** Of a code block. */
  lang?: string;
  /** Of a list. */
  ordered: boolean;
  start: number | '';
  items: { tokens: MarkdownToken[]; task: boolean; checked?: boolean }[];
  /** Of a table. */
  align: ('left' | 'center' | 'right' | null)[];
  header: MarkdownToken[];
  rows: MarkdownToken[][];
}

declare const marked: {
  use(extension: object): void;
  lexer(source: string): MarkdownToken[];
  Tokenizer: { prototype: { url(source: string): MarkdownToken | undefined } };
};
