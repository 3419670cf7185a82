// The shapes that the page's modules share, for the type checker only. The JSON is described in docs/protocol.md.

type DisplayState = 'running' | 'unsupported' | 'unknown' | 'not_responding' | 'not_running';
type ServiceState = 'stopped' | 'starting' | 'running' | 'stopping' | 'failed' | 'not_installed' | 'unavailable';
type ModelState = 'not_loaded' | 'loaded' | 'unloading' | 'still_loaded';

interface Failure {
  code: string;
  message: string;
  subject?: string | null;
}

interface TargetKey {
  host_id: string;
  ui_kind: string;
  target_id: string;
}

interface Ui extends TargetKey {
  host_name: string | null;
  display_state: DisplayState;
  duplicate: boolean;
  last_seen_at: string | null;
}

interface UiProcess extends TargetKey {
  process_instance_id: string;
  host_name: string | null;
  state: 'running' | 'expired';
  duplicate: boolean;
  instance_policy: string;
  protocol_version: number;
  compatible: boolean;
  started_at: string | null;
  commit: string | null;
  version: string | null;
  last_seen_at: string;
  heartbeat_interval_s: number;
  expiry_s: number;
  link: 'none' | 'held' | 'lost';
  exit_requested_at: string | null;
}

type UnregisteredUi = Ui & UiProcess;

interface StateChange {
  at: string;
  display_state: DisplayState;
}

interface Target extends Ui {
  registered_at: string | null;
  matching_processes: UiProcess[];
  last_observation: { last_seen_at: string; ended: 'goodbye' | 'expired'; exit_code: number | null } | null;
  history: StateChange[];
}

interface Warning {
  id: string;
  kind: string;
  occurred_at: string;
  file: string | null;
  restored_from: string | null;
  quarantined_as: string | null;
  detail: string | null;
}

interface BrainStatus {
  state: 'running' | 'stopping';
  readiness: 'ready' | 'not_ready' | 'unknown';
  not_ready_reason: string | null;
  not_ready_code: string | null;
  not_ready_subject: string | null;
  started_at: string;
  commit: string | null;
  version: string | null;
  grace_until: string | null;
  halt: 'pause' | 'abort' | 'stop' | null;
}

interface Status {
  generated_at: string;
  attention: number;
  brain: BrainStatus;
  conversations: { sessions: number; in_flight: number };
  targets: Target[];
  unregistered: UnregisteredUi[];
  warnings: Warning[];
}

interface Service {
  state: ServiceState;
  backend: string | null;
  detail: string | null;
  crashed: boolean;
  exit_code: number | null;
  log: string | null;
  retrying: boolean;
}

interface Model {
  name: string;
  used_by_brain: boolean;
  loaded: boolean;
  size: number | null;
  size_vram: number | null;
  expires_at: string | null;
  unloading: boolean;
  still_loaded: boolean;
  provider: string | null;
}

interface Overview {
  service: Service;
  status: Status | null;
  status_error: Failure | null;
  models: Model[] | null;
  models_error: Failure | null;
  other_ollamas: { providers: string[]; models: Model[] | null; models_error: Failure | null }[];
  generated_at: string;
  can_operate: boolean;
}

interface Outcome {
  changed: boolean;
  effects: { kind: string; subject: string | null }[];
  answers_in_progress?: number;
}

type Result<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Failure };

/** What every view is drawn from. */
interface Scene {
  overview: Overview;
  /** The overview is no longer known to be true. */
  stale: boolean;
  /** The clock of the Brain's host, in milliseconds. */
  now: number;
  /** Why no action can be taken; empty if they can. */
  blocked: string;
}

type Tone = 'good' | 'late' | 'lost' | 'quiet';

/** A state as people see it: by colour, by shape and by word. */
interface Look {
  tone: Tone;
  shape: keyof typeof import('./page/icons.js').shapes;
  label: string;
}

type Props = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;
type Child = View | string | false | null | undefined;

/** Describes an element; render() makes the document match it. */
interface View {
  tag: string;
  props: Props;
  children: (Child | Child[])[];
}
