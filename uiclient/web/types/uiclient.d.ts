/** Dispatches `statechange`, `exitrequested` and `brainstopping`. Only the constructor throws. */
export class UiClient extends EventTarget {
    /** @param {Options} options */
    constructor(options: Options);
    get state(): State;
    /** Why it is disconnected; otherwise null. */
    get reason(): Reason | null;
    get target(): string;
    /**
     * Only so that a type checker knows of waitUntil().
     * @template {string} Type
     * @param {Type} type
     * @param {((event: Type extends 'brainstopping' ? BrainStoppingEvent : Event) => void)
     *   | {handleEvent(event: Event): void} | null} listener
     * @param {Parameters<EventTarget['addEventListener']>[2]} [options]
     */
    addEventListener<Type extends string>(type: Type, listener: ((event: Type extends "brainstopping" ? BrainStoppingEvent : Event) => void) | {
        handleEvent(event: Event): void;
    } | null, options?: Parameters<EventTarget["addEventListener"]>[2]): void;
    start(): void;
    /** Says goodbye. It can be started again. @param {number} [exitCode] */
    stop(exitCode?: number): void;
    #private;
}
/**
 * @typedef {object} QuestionOptions
 * @property {string} [agent]
 * @property {{mimeType: string, data: string}[]} [images] Each in bare base64.
 * @property {object} [responseSchema] The answer is then JSON that follows this JSON Schema.
 * @property {number} [maxOutputTokens]
 * @property {boolean} [dryRun] Tools report what they would have done, and do nothing.
 * @property {boolean} [interrupts] Cancels the session's answer in progress, instead of waiting for it.
 * @property {string} [requestId] With that of a former answer, the Brain repeats it and runs nothing.
 * @property {boolean | 'low' | 'medium' | 'high'} [think] In place of the agent's setting.
 * @property {string} [context] What the model is told of the situation, up to 4 KiB.
 * @property {number} [lingerSeconds] Up to 600. The answer outlives a lost connection for so long, and is joined again.
 * @property {AbortSignal} [signal] Cancels the answer.
 * @property {(piece: string) => void} [onText]
 * @property {(approval: Approval) => void} [onApproval] The answer waits for answerApproval().
 * @property {(question: Question) => void} [onQuestion] The answer waits for answerQuestion().
 * @property {(what: 'queue' | 'model') => void} [onWaiting]
 * @property {(piece: string) => void} [onThinking]
 * @property {(progress: ToolProgress) => void} [onTool]
 * @property {(isConnected: boolean) => void} [onConnection] While it lingers: lost, and joined again.
 *
 * @typedef {object} Approval
 * @property {string} id
 * @property {string} tool
 * @property {object} input Numbers of more than 15 digits are rounded here.
 * @property {string} description The input for a person to approve: exact, and with nothing hidden.
 * @property {string} toolDescription What the tool does, in the operator's words.
 * @property {Date} expiresAt By the Brain's clock.
 * @property {number} secondsLeft As it arrived.
 *
 * @typedef {{id: string, text: string, choices: string[], expiresAt: Date, secondsLeft: number}} Question
 * @typedef {{tool: string, description: string, state: 'started' | 'ended', outcome?: ToolOutcome}} ToolProgress
 *
 * @typedef {object} Agent
 * @property {string} name
 * @property {boolean} acts It has a tool that acts or needs approval.
 * @property {Record<string, string>} tools Their descriptions by name; empty for the built-in ones.
 *
 * @typedef {'end' | 'tool_use' | 'max_tokens' | 'aborted' | 'refusal'} StopReason
 * @typedef {'done' | 'failed' | 'denied' | 'refused' | 'cancelled' | 'dry_run'} ToolOutcome
 * @typedef {{tool: string, input: unknown, outcome: ToolOutcome}} ToolCall
 *
 * @typedef {object} Answer
 * @property {string} requestId
 * @property {string} text
 * @property {StopReason} stopReason Only "end" is a whole answer. After an error, it is "aborted".
 * @property {string | null} agent The one that answered, which may be a fallback. Null unless the Brain has told.
 * @property {Reason | null} error
 * @property {ToolCall[]} toolCalls
 * @property {string[]} toolsThatRan Before the error, if the Brain told. Asking again may repeat their effects.
 * @property {{inputTokens: number | null, outputTokens: number | null}} usage
 *
 * @typedef {object} Message
 * @property {'user' | 'assistant' | 'tool'} role
 * @property {string} text
 * @property {object[]} blocks All of it, with images and tool calls, as the Brain stores it.
 * @property {string} requestId
 * @property {Date} createdAt
 * @property {StopReason | null} stopReason On the last message of an answer.
 * @property {string | null} errorCode In its place, if the answer failed.
 * @property {ToolCall[]} toolCalls Of the whole answer, on its last message.
 * @property {boolean} isCut
 * @property {string} agent
 */
export class BrainError extends Error {
    /** @param {Reason} reason */
    constructor({ code, message, subject, provider }: Reason);
    code: string;
    subject: string | undefined;
    provider: ProviderRefusal | undefined;
}
/** One session with the Brain. But for ask(), what fails rejects with a BrainError. All its text is plain text. */
export class Conversation {
    /** For a session or a request whose id is stored before it is used. */
    static newId(): string;
    /** A tool's input on one line, with whatever could hide or reorder text spelt out. @param {unknown} input */
    static describeInput(input: unknown): string;
    /** @param {{brainUrl: string | URL, token: string, sessionId?: string | null, ttlSeconds?: number}} options */
    constructor(options: {
        brainUrl: string | URL;
        token: string;
        sessionId?: string | null;
        ttlSeconds?: number;
    });
    get sessionId(): string;
    /**
     * Never rejects: a failure may come after some text, so the answer has both.
     * @param {string} message
     * @param {QuestionOptions} [options]
     * @returns {Promise<Answer>}
     */
    ask(message: string, options?: QuestionOptions): Promise<Answer>;
    /** @param {string} approvalId @param {boolean} approves */
    answerApproval(approvalId: string, approves: boolean): Promise<void>;
    /** Rejects with "unknown_question" if it is too late. @param {string} questionId @param {string} answer */
    answerQuestion(questionId: string, answer: string): Promise<void>;
    keepAlive(): Promise<void>;
    /** @param {{last?: number}} [options] Only the last so many messages. @returns {Promise<Message[]>} */
    readHistory({ last }?: {
        last?: number;
    }): Promise<Message[]>;
    /** Deletes the session and all its text. The next question begins an empty one. */
    remove(): Promise<void>;
    /** Rejects if the Brain would not take a question now: "halted", "no_model" and so on. */
    checkReadiness(): Promise<void>;
    /** @returns {Promise<Agent[]>} */
    listAgents(): Promise<Agent[]>;
    /** Has the agent's model begin to load, so that a question soon after need not wait. @param {string} [agent] */
    warm(agent?: string): Promise<void>;
    #private;
}
/** A browser with a token of its own, which the operator allows. What fails rejects with a BrainError. */
export class Device {
    /**
     * Rejects with "pairing_closed" until the operator adds a device. Keep the token, and show the code.
     * @param {{brainUrl: string | URL, name?: string}} options The name is like "iPhone (Safari)" by default.
     * @returns {Promise<{token: string, code: string, expiresAt: Date}>}
     */
    static join(options: {
        brainUrl: string | URL;
        name?: string;
    }): Promise<{
        token: string;
        code: string;
        expiresAt: Date;
    }>;
    /**
     * Rejects with "pairing_pending", whose subject is the code, until the device is allowed; and with "unauthorized"
     * once it is refused or revoked, or has waited too long. A shared token has no name.
     * @param {{brainUrl: string | URL, token: string}} options
     * @returns {Promise<{role: string, name: string | null, id: string | null}>}
     */
    static identify(options: {
        brainUrl: string | URL;
        token: string;
    }): Promise<{
        role: string;
        name: string | null;
        id: string | null;
    }>;
}
export type Options = {
    brainUrl: string | URL;
    /**
     * The conversation token.
     */
    token: string;
    kind: string;
    /**
     * By default, an id of this tab.
     */
    target?: string | undefined;
    /**
     * "multi" (the default), "host:N" or "limit:N".
     */
    policy?: string | undefined;
    /**
     * By default, the browser and the system: "Firefox on Windows".
     */
    hostName?: string | undefined;
    version?: string | undefined;
    commit?: string | undefined;
    /**
     * 15 by default.
     */
    intervalSeconds?: number | undefined;
    /**
     * How long a stopping Brain waits for this tab.
     */
    shutdownWaitSeconds?: number | undefined;
};
export type State = "stopped" | "connecting" | "connected" | "disconnected";
export type Reason = {
    code: string;
    /**
     * In English.
     */
    message: string;
    /**
     * What the code is about, such as the capability that a model lacks.
     */
    subject?: string | undefined;
    /**
     * What the model's server said, if it refused.
     */
    provider?: ProviderRefusal | undefined;
};
export type ProviderRefusal = {
    status: number;
    type: string | null;
    code: string | null;
    param: string | null;
    retryAfter: string | null;
};
export type Reply = {
    brain_state: "running" | "stopping";
    brain_instance_id: string;
    heartbeat_interval_s: number;
    exit_requested: boolean;
};
/**
 * One life of the tab: what the Brain calls a process.
 */
export type Run = {
    id: string;
    startedAt: string;
    intervalSeconds: number;
    /**
     * In a row.
     */
    failures: number;
    exitRequested: boolean;
    /**
     * The last Brain whose stop was announced.
     */
    stoppingBrainId: string;
};
export type QuestionOptions = {
    agent?: string | undefined;
    /**
     * Each in bare base64.
     */
    images?: {
        mimeType: string;
        data: string;
    }[] | undefined;
    /**
     * The answer is then JSON that follows this JSON Schema.
     */
    responseSchema?: object | undefined;
    maxOutputTokens?: number | undefined;
    /**
     * Tools report what they would have done, and do nothing.
     */
    dryRun?: boolean | undefined;
    /**
     * Cancels the session's answer in progress, instead of waiting for it.
     */
    interrupts?: boolean | undefined;
    /**
     * With that of a former answer, the Brain repeats it and runs nothing.
     */
    requestId?: string | undefined;
    /**
     * In place of the agent's setting.
     */
    think?: boolean | "high" | "low" | "medium" | undefined;
    /**
     * What the model is told of the situation, up to 4 KiB.
     */
    context?: string | undefined;
    /**
     * Up to 600. The answer outlives a lost connection for so long, and is joined again.
     */
    lingerSeconds?: number | undefined;
    /**
     * Cancels the answer.
     */
    signal?: AbortSignal | undefined;
    onText?: ((piece: string) => void) | undefined;
    /**
     * The answer waits for answerApproval().
     */
    onApproval?: ((approval: Approval) => void) | undefined;
    /**
     * The answer waits for answerQuestion().
     */
    onQuestion?: ((question: Question) => void) | undefined;
    onWaiting?: ((what: "queue" | "model") => void) | undefined;
    onThinking?: ((piece: string) => void) | undefined;
    onTool?: ((progress: ToolProgress) => void) | undefined;
    /**
     * While it lingers: lost, and joined again.
     */
    onConnection?: ((isConnected: boolean) => void) | undefined;
};
export type Approval = {
    id: string;
    tool: string;
    /**
     * Numbers of more than 15 digits are rounded here.
     */
    input: object;
    /**
     * The input for a person to approve: exact, and with nothing hidden.
     */
    description: string;
    /**
     * What the tool does, in the operator's words.
     */
    toolDescription: string;
    /**
     * By the Brain's clock.
     */
    expiresAt: Date;
    /**
     * As it arrived.
     */
    secondsLeft: number;
};
export type Question = {
    id: string;
    text: string;
    choices: string[];
    expiresAt: Date;
    secondsLeft: number;
};
export type ToolProgress = {
    tool: string;
    description: string;
    state: "started" | "ended";
    outcome?: ToolOutcome;
};
export type Agent = {
    name: string;
    /**
     * It has a tool that acts or needs approval.
     */
    acts: boolean;
    /**
     * Their descriptions by name; empty for the built-in ones.
     */
    tools: Record<string, string>;
};
export type StopReason = "end" | "tool_use" | "max_tokens" | "aborted" | "refusal";
export type ToolOutcome = "done" | "failed" | "denied" | "refused" | "cancelled" | "dry_run";
export type ToolCall = {
    tool: string;
    input: unknown;
    outcome: ToolOutcome;
};
export type Answer = {
    requestId: string;
    text: string;
    /**
     * Only "end" is a whole answer. After an error, it is "aborted".
     */
    stopReason: StopReason;
    /**
     * The one that answered, which may be a fallback. Null unless the Brain has told.
     */
    agent: string | null;
    error: Reason | null;
    toolCalls: ToolCall[];
    /**
     * Before the error, if the Brain told. Asking again may repeat their effects.
     */
    toolsThatRan: string[];
    usage: {
        inputTokens: number | null;
        outputTokens: number | null;
    };
};
export type Message = {
    role: "user" | "assistant" | "tool";
    text: string;
    /**
     * All of it, with images and tool calls, as the Brain stores it.
     */
    blocks: object[];
    requestId: string;
    createdAt: Date;
    /**
     * On the last message of an answer.
     */
    stopReason: StopReason | null;
    /**
     * In its place, if the answer failed.
     */
    errorCode: string | null;
    /**
     * Of the whole answer, on its last message.
     */
    toolCalls: ToolCall[];
    isCut: boolean;
    agent: string;
};
declare class BrainStoppingEvent extends Event {
    /** @param {Promise<unknown>[]} work */
    constructor(work: Promise<unknown>[]);
    /** Holds back the acknowledgement until the promise settles. @param {Promise<unknown>} promise */
    waitUntil(promise: Promise<unknown>): void;
    #private;
}
export {};
