// The chat's words, which are for the household: no commands, no addresses, and none of the Brain's English.

import served from './served.js';

/** In English and Japanese. */
const texts = {
  'join.asking.title': ['Welcome', 'ようこそ'],
  'join.asking.detail': ['Connecting…', '接続しています…'],
  'join.closed.title': ['Welcome', 'ようこそ'],
  'join.closed.detail': [
    'This device has not been added yet. Ask whoever looks after Mimamori to choose “Add a device”.',
    'この端末はまだ登録されていません。Mimamoriを管理している人に、「端末を追加」を押してもらってください。'],
  'join.crowded.title': ['One moment', '少しお待ちください'],
  'join.crowded.detail': ['Other devices are waiting to be added. This one is next.',
    'ほかの端末が登録を待っています。空きができると、番号が表示されます。'],
  'join.unreachable.title': ['No connection', '接続できません'],
  'join.unreachable.detail': ['Check that you are on the Wi-Fi at home, and that the computer is on.',
    '家のWi-Fiにつながっているか、パソコンの電源が入っているかを確かめてください。'],
  'join.waiting.title': ['Almost there', 'あと少しです'],
  'join.waiting.detail': ['Show this number to whoever looks after Mimamori, so that they can let you in.',
    'Mimamoriを管理している人にこの番号を見せて、許可してもらってください。'],
  'join.refused.title': ['This device was not added', '登録できませんでした'],
  'join.refused.detail': ['The request was declined, or its time ran out.', '許可されなかったか、時間切れになりました。'],
  'join.revoked.title': ['This device was removed', 'この端末の登録が解除されました'],
  'join.revoked.detail': ['To chat again, ask to have it added once more.', '続けて使うには、もう一度登録してください。'],
  'join.again': ['Ask again', 'もう一度登録する'],
  'join.patience': ['This screen will update automatically', 'このままお待ちください'],
  'exited.title': ['The chat was closed', 'チャットを終了しました'],
  'exited.detail': ['Whoever looks after Mimamori asked it to close. Your conversations are kept.',
    '管理している人から終了の要求がありました。これまでの会話は残っています。'],
  'exited.reopen': ['Open it again', 'もう一度開く'],
  draftKept: ['What you were writing is kept', '書きかけのメッセージは残っています'],
  storageBlocked: ['This browser lets the chat remember nothing. Once this tab is closed, you will have to join again.',
    'ブラウザの設定により、この端末には何も保存できません。タブを閉じると、もう一度登録が必要になります。'],

  conversations: ['Conversations', '会話の一覧'],
  newConversation: ['New chat', '新しい会話'],
  noConversations: ['Your conversations will appear here.', '会話を始めると、ここに表示されます。'],
  'period.today': ['Today', '今日'],
  'period.yesterday': ['Yesterday', '昨日'],
  'period.week': ['Previous 7 days', '過去7日間'],
  'period.earlier': ['Earlier', 'それ以前'],
  needsYou: ['Needs you', '返事待ち'],
  thisDevice: ['This device: %1', 'この端末：%1'],
  'delete.label': ['Delete “%1”', '「%1」を削除'],
  'delete.title': ['Delete this conversation?', 'この会話を削除しますか？'],
  'delete.detail': ['“%1” will be gone for good.', '「%1」を削除します。元には戻せません。'],
  'delete.action': ['Delete', '削除'],
  'delete.failed': ['It could not be deleted. Try again in a moment.', '削除できませんでした。少し待ってからお試しください。'],
  cancel: ['Cancel', 'キャンセル'],
  close: ['Close', '閉じる'],
  'expired.badge': ['Expired', '期限切れ'],
  'expired.title': ['This conversation has expired', 'この会話は期限切れです'],
  'expired.detail': ['It was not used for a long time, or dates from before this device was added again.',
    '長いあいだ使われなかったか、端末を登録し直す前の会話のため、もう表示できません。'],
  'expired.carryOn': ['Carry on in a new chat', '新しい会話で続ける'],
  agent: ['Who answers', '話す相手'],
  defaultAgent: ['Standard', '標準'],

  welcome: ['What can I help with?', '何でも聞いてください'],
  loading: ['Loading the conversation…', '会話を読み込んでいます…'],
  showEarlier: ['Show earlier messages', '以前のメッセージを表示'],
  toLatest: ['Go to the latest message', '最新のメッセージへ'],
  'composer.message': ['Message', 'メッセージを入力'],
  'composer.reply': ['Your reply', '質問への返事を入力'],
  send: ['Send', '送信'],
  stop: ['Stop', '回答を止める'],
  photo: ['Photo', '写真'],
  addPhoto: ['Add a photo', '写真を追加'],
  removePhoto: ['Remove the photo', '写真を外す'],
  dryRun: ['Dry run', 'お試し'],
  'dryRun.on': ['Dry run: nothing is done', 'お試し中：実行しません'],
  'dryRun.hint': ['Shows what would be done, without doing it.', '実際には操作せず、何をするかだけを確かめられます。'],
  'queue.waiting': ['Queued', '送信待ち'],
  'queue.withdraw': ['Withdraw', '取り消す'],
  'queue.now': ['Send now', '今すぐ送る'],
  copy: ['Copy', 'コピー'],
  copied: ['Copied', 'コピーしました'],
  retry: ['Try again', 'もう一度送る'],
  image: ['Image: %1', '画像：%1'],

  'waiting.model': ['Loading the model…', 'モデルを読み込んでいます…'],
  'waiting.queue': ['Waiting for the answer before this one…', '前の回答が終わるのを待っています…'],
  reconnecting: ['Reconnecting. It will carry on from here.', '再接続しています。つながると続きが表示されます。'],
  stopping: ['Stopping. It may go on until the connection is back.', '止めています。つながるまでは、続くことがあります。'],
  thinking: ['Thinking…', '考えています…'],
  thought: ['Thoughts', '考えた内容'],
  'ending.stopped': ['The answer was stopped.', '回答は途中で止まりました。'],
  'ending.empty': ['The answer came back empty.', '回答は空でした。'],
  'ending.tooLong': ['The answer reached its length limit. Say “go on” for the rest.',
    '長くなったため、ここで止まりました。「続けて」と送ると続きを読めます。'],
  'ending.thoughtTooLong': ['It reached its limit before it had written anything. Try a simpler question.',
    '答えを書き始める前に上限に達しました。質問を簡単にしてみてください。'],
  'ending.tooManySteps': ['It took too many steps, and stopped here.', '操作の回数が上限に達したため、ここで止まりました。'],
  'ending.declined': ['The assistant declined to answer this.', 'この内容にはお答えできません。'],
  'ending.cutBy': ['The answer broke off. %1', '回答が途中で切れました。%1'],

  'approval.title': ['May I do this?', '実行してもいいですか？'],
  'approval.approve': ['Approve', '許可する'],
  'approval.refuse': ['Refuse', '許可しない'],
  'approval.dryRun': ['This is a dry run, so nothing will really be done.', 'お試し中のため、実際には実行しません。'],
  'question.title': ['A question for you', '教えてください'],
  'question.type': ['Type your reply below.', '下の欄に返事を入力してください。'],
  'question.orType': ['Or type your own reply below.', '下の欄に入力して答えることもできます。'],
  'question.unanswered': ['It went on without your reply. You can still send one as a message.',
    '返事がないまま先へ進みました。今からでも、メッセージとして送れます。'],
  'prompt.timeLeft': ['%1 left', '残り%1'],
  'prompt.over': ['No longer open', '受付終了'],
  'prompt.unsent': ['That did not get through. Please try again.', '送信できませんでした。もう一度お試しください。'],
  toolName: ['Tool: %1', 'ツール：%1'],
  'tool.memory_save': ['Keep a note', 'メモに残す'],
  'tool.memory_search': ['Look through the notes', 'メモを探す'],
  'tool.ask_user': ['Ask you a question', '質問する'],
  'outcome.running': ['Working…', '実行しています…'],
  'outcome.done': ['Done', '実行しました'],
  'outcome.failed': ['Failed', '失敗しました'],
  'outcome.denied': ['Not allowed, so not done', '禁止されているため、実行していません'],
  'outcome.refused': ['Not approved, so not done', '許可がなかったため、実行していません'],
  'outcome.cancelled': ['Cancelled', '中止しました'],
  'outcome.dry_run': ['Dry run, so not done', 'お試しのため、実行していません'],
  'outcome.unknown': ['May have been done', '実行された可能性があります'],

  'why.unreachable': ['No connection. Trying again…', '接続できません。再接続しています…'],
  'why.paused': ['The assistant is paused for now.', 'アシスタントは現在、停止されています。'],
  'why.break': ['On a break for now.', 'ただいま休憩中です。'],
  'why.breakUntil': ['On a break until %1.', '%1まで休憩中です。'],
  'why.stopping': ['The assistant is shutting down.', 'アシスタントを終了しています。'],
  'why.busy': ['The assistant is busy. Try again in a moment.', '混み合っています。少し待ってからお試しください。'],
  'why.notReady': ['The assistant is not ready. If this lasts, tell whoever looks after it.',
    'アシスタントの準備ができていません。続くときは、管理している人に伝えてください。'],
  'why.failing': ['Answers have been failing lately.', '回答に失敗することが続いています。'],
  'why.slow': ['The assistant took too long to answer.', '時間がかかりすぎたため、回答できませんでした。'],
  'why.tooLarge': ['That is too much at once. Try a shorter message or fewer photos.',
    '一度に送れる量を超えています。文章を短くするか、写真を減らしてください。'],
  'why.noPhotos': ['This assistant cannot look at photos.', 'このアシスタントは写真を見ることができません。'],
  'why.agentGone': ['That assistant is no longer there.', '選んだ相手は使えなくなりました。'],
  'why.storage': ['Conversations cannot be saved just now. Tell whoever looks after the assistant.',
    '会話を保存できない状態です。管理している人に伝えてください。'],
  'why.unreadable': ['This conversation cannot be read just now.', 'この会話を読み込めませんでした。'],
  'why.stale': ['This was not sent at the time. Send it if you still want to.',
    'このメッセージは送信されていません。必要なら、もう一度送ってください。'],
  'why.badPhoto': ['That file could not be opened as a photo.', 'このファイルは写真として開けませんでした。'],
  'why.tooManyPhotos': ['Up to %1 photos can be sent at once.', '一度に送れる写真は%1枚までです。'],
  'why.other': ['Something went wrong. If it happens again, tell whoever looks after the assistant.',
    '問題が起きました。続くときは、管理している人に伝えてください。'],
};

/** @typedef {keyof texts} Key */

/** By the Brain's code, or the chat's own. @type {Record<string, Key | undefined>} */
const reasons = {
  unreachable: 'why.unreachable',
  halted: 'why.paused',
  brain_stopping: 'why.stopping',
  too_many_turns: 'why.busy',
  too_many_connections: 'why.busy',
  overloaded: 'why.busy',
  provider_unreachable: 'why.notReady',
  no_model: 'why.notReady',
  model_not_chosen: 'why.notReady',
  model_missing: 'why.notReady',
  answers_failing: 'why.failing',
  provider_timeout: 'why.slow',
  context_length_exceeded: 'why.tooLarge',
  body_too_large: 'why.tooLarge',
  unknown_agent: 'why.agentGone',
  storage_failed: 'why.storage',
  newer_format: 'why.storage',
  unreadable: 'why.unreadable',
  stale: 'why.stale',
  bad_photo: 'why.badPhoto',
  too_many_photos: 'why.tooManyPhotos',
};

/** The setting beats the browser. */
export const language = [served.language, ...navigator.languages.map(tag => tag.split('-')[0])]
  .find(tag => tag === 'en' || tag === 'ja') ?? 'en';

/** @param {string} key @returns {key is Key} */
export const hasText = key => Object.hasOwn(texts, key);

/** @param {Key} key @param {string} [value] For its %1. */
export function text(key, value = '') {
  return texts[key][language === 'ja' ? 1 : 0].replace('%1', () => value);
}

/** Rounded up to the minute, and with its date unless it comes within a day. @param {Date} time */
function deadline(time) {
  const minuteMs = 60_000;
  const end = new Date(Math.ceil(time.getTime() / minuteMs) * minuteMs);
  const isSoon = end.getTime() - Date.now() < 23 * 60 * minuteMs;
  const day = isSoon ? '' : `${end.toLocaleDateString(language, { month: 'long', day: 'numeric' })} `;
  return day + (language === 'ja'
    ? `${end.getHours()}時${end.getMinutes() > 0 ? `${end.getMinutes()}分` : ''}`
    : end.toLocaleTimeString(language, { timeStyle: 'short' }));
}

/** @param {{code: string, subject?: string}} failure */
export function explain({ code, subject }) {
  if (code === 'gpu_reserved')
    return subject ? text('why.breakUntil', deadline(new Date(subject))) : text('why.break');
  const lacksEyes = code === 'unsupported_capability' && subject === 'vision';
  return text(lacksEyes ? 'why.noPhotos' : reasons[code] ?? 'why.other', subject);
}
