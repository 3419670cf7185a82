// The shapes that the page's modules share, for the type checker only. dashboard-web writes the
// JSON, and shared/model decides what is in it.

type Tone = 'good' | 'late' | 'lost' | 'quiet';

/** A state or a message: by colour, by shape and in words. Of several lines, the first is a heading. */
interface Look {
  tone: Tone;
  symbol: keyof typeof import('./page/icons.js').shapes;
  text: string;
}

interface State extends Look {
  /** The note that takes its place once the connection is lost. */
  last_known: string;
}

/** A text, or one whose %1 is a time that ticks. */
type LiveText = string | { text: string; form: 'since' | 'ago' | 'until' | 'moment'; time: string };

interface Fact {
  title: string;
  value: LiveText;
  tone: Tone | null;
  is_code: boolean;
  detail: string | null;
}

interface Offer {
  route: string;
  choices: { label: string; body: object }[];
  label: string;
  name: string;
  question: string;
  advice: string;
  choice_title: string;
  blocked: string;
  is_primary: boolean;
  is_harmless: boolean;
}

interface UiProcess {
  id: string;
  short_id: string;
  state: State;
  notes: Look[];
  facts: Fact[];
  offer: Offer | null;
}

interface TargetHistory {
  bars: (Tone | null)[];
  share: string;
  summary: string;
  story_query: string;
}

interface EventLine {
  at: string;
  who: string;
  look: Look;
  repeats: LiveText;
  advice: string;
}

interface Events {
  lines: EventLine[];
  notices: Look[];
  /** Where the next older page begins. Empty if there is none. */
  next: string;
}

interface UiRow {
  id: string;
  state: State;
  kind: string;
  target: string;
  host: string;
  commits: string[];
  notes: Look[];
  time_in_state: LiveText;
  seen: LiveText;
  history: TargetHistory | null;
  advice: string[];
  processes: UiProcess[];
  facts: Fact[];
  offers: Offer[];
}

interface EmptyState {
  title: string;
  advice: string;
  command: string;
}

interface UiRows {
  total: number;
  matching: number;
  count: string;
  rows: UiRow[];
  empty: EmptyState;
}

interface ModelRow {
  label: string;
  state: State;
  size: string;
  share: string;
  gpu_percent: number | null;
  countdown: LiveText;
  notes: Look[];
  offer: Offer | null;
}

interface Models {
  rows: ModelRow[];
  notices: Look[];
  reservation: LiveText;
  cards: string[];
  use: Offer | null;
  reserve: Offer;
  release: Offer | null;
}

interface WaitingDevice {
  id: string;
  name: string;
  address: string;
  /** Empty if the operator must type them. */
  digits: string;
  roles: { name: string; title: string; meaning: string }[];
  time_left: LiveText;
  advice: string;
  allow: Offer;
  refuse: Offer;
}

interface JoinedDevice {
  id: string;
  name: string;
  roles: string;
  joined: LiveText;
  last_used: LiveText;
  is_this_device: boolean;
  remove: Offer;
}

interface Devices {
  add: Offer | null;
  /** The time left. Empty while the door is closed. */
  door: LiveText;
  waiting_count: string;
  waiting: WaitingDevice[];
  joined: JoinedDevice[];
  fault: Look | null;
  empty: EmptyState | null;
}

/** Either an address that works, or the obstacle and any steps that remove it. */
interface Entrance {
  label: string;
  address: string;
  qr_code: { side: number; path: string } | null;
  instruction: string;
  obstacle: Look | null;
  steps: string;
}

interface Invitation {
  entrances: Entrance[];
}

interface PageView {
  now: string;
  can_operate: boolean;
  verdict: Look;
  warnings: { id: string; look: Look; date: LiveText; offer: Offer }[];
  brain: { state: State; facts: Fact[]; last_hour: string; notices: Look[]; test: Offer | null; offer: Offer | null };
  span: string;
  targets: UiRows;
  unregistered: UiRows;
  models: Models | null;
  devices: Devices;
}

/** What became of an action. Only a dry run that would change something has a preview. */
interface ActionReport {
  preview: string[];
  look: Look;
}

interface Words {
  /** The server's setting. */
  language: string;
  texts: Record<string, string>;
  looks: Record<'checking' | 'lost' | 'unknown', Look>;
  spans: { name: string; title: string }[];
  /** The scale on which spans of time are written, largest first, in milliseconds. */
  units: { from: number; length: number; pattern: string }[];
  /** Both in milliseconds. */
  settling_time: number;
  recheck_interval: number;
}

interface Failure {
  code: string;
  message: string;
  field?: string | null;
  subject?: string | null;
}

type Result<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Failure };

/** What every part of the page is drawn from. */
interface Scene {
  view: PageView;
  /** The view is no longer known to be true. */
  stale: boolean;
  /** The clock of the Brain's host, in milliseconds. */
  now: number;
  /** Asks for a new view, as after a change of the filter. */
  reread: () => void;
}

type Props = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;
type Child = View | string | false | null | undefined;

/** Describes an element; render() makes the document match it. */
interface View {
  tag: string;
  props: Props;
  children: (Child | Child[])[];
}
