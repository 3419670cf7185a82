<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ApprovalCard</name>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Run the tool “%1”?</source>
        <translation>ツール「%1」を実行しますか？</translation>
    </message>
</context>
<context>
    <name>ChatWindow</name>
    <message>
        <source>The Brain cannot be reached.</source>
        <translation>Brainに接続できません。</translation>
    </message>
    <message>
        <source>The Brain is stopping.</source>
        <translation>Brainは停止処理中です。</translation>
    </message>
    <message>
        <source>The Brain is halted, and takes no questions.</source>
        <translation>Brainは緊急停止中のため、質問を受け付けません。</translation>
    </message>
    <message>
        <source>The token is wrong, or has been rotated.</source>
        <translation>トークンが間違っているか、更新されています。</translation>
    </message>
    <message>
        <source>The Brain is busy. Try again in a moment.</source>
        <translation>Brainが混み合っています。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>The Brain cannot reach its model&apos;s server.</source>
        <translation>Brainがモデルのサーバーに接続できません。</translation>
    </message>
    <message>
        <source>The tool “%1” ran.</source>
        <translation>ツール「%1」を実行しました。</translation>
    </message>
    <message>
        <source>The tool “%1” failed.</source>
        <translation>ツール「%1」は失敗しました。</translation>
    </message>
    <message>
        <source>The tool “%1” was not allowed to run.</source>
        <translation>ツール「%1」の実行は許可されませんでした。</translation>
    </message>
    <message>
        <source>The tool “%1” was not approved, and did not run.</source>
        <translation>ツール「%1」は承認されず、実行しませんでした。</translation>
    </message>
    <message>
        <source>The tool “%1” was cancelled.</source>
        <translation>ツール「%1」は中止されました。</translation>
    </message>
    <message>
        <source>Dry run: the tool “%1” would have run.</source>
        <translation>ドライラン：ツール「%1」を実行するところでした。</translation>
    </message>
    <message>
        <source>No answer. %1</source>
        <translation>回答を得られませんでした。%1</translation>
    </message>
    <message>
        <source>Cut short. %1</source>
        <translation>回答は途中で終わっています。%1</translation>
    </message>
    <message>
        <source>Cut short: the answer was stopped.</source>
        <translation>回答は途中で中止されました。</translation>
    </message>
    <message>
        <source>Cut short: the answer reached the limit of its length.</source>
        <translation>長さの上限に達したため、回答は途中で終わっています。</translation>
    </message>
    <message>
        <source>Cut short: the answer reached the limit of tool calls.</source>
        <translation>ツール呼び出しの上限に達したため、回答は途中で終わっています。</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>モデルが回答を断りました。</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>ドライラン</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>履歴を消去</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>You approved.</source>
        <translation>承認しました。</translation>
    </message>
    <message>
        <source>You refused.</source>
        <translation>拒否しました。</translation>
    </message>
    <message>
        <source>This request has expired.</source>
        <translation>この確認は期限切れです。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Tools only report what they would have done.</source>
        <translation>ツールは実行されず、実行するはずだった内容だけを報告します。</translation>
    </message>
    <message>
        <source>A small chat that the Brain watches over.</source>
        <translation>Brainが見守る小さなチャットです。</translation>
    </message>
    <message>
        <source>These tools had already run: %1</source>
        <translation>次のツールは実行済みです：%1</translation>
    </message>
    <message>
        <source>The model&apos;s answer has no text.</source>
        <translation>モデルの回答は空でした。</translation>
    </message>
    <message>
        <source>No answer: the model reached its limit before any text, perhaps by thinking.</source>
        <translation>回答はありません。考えている間などに、長さの上限に達しました。</translation>
    </message>
    <message>
        <source>On a break until %1.</source>
        <translation>%1まで休憩中です。</translation>
    </message>
    <message>
        <source>On a break for now.</source>
        <translation>ただいま休憩中です。</translation>
    </message>
    <message>
        <source>The chat was not cleared. %1</source>
        <translation>履歴を消去できませんでした。%1</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>回答しませんでした。</translation>
    </message>
    <message>
        <source>You answered: %1</source>
        <translation>回答しました：%1</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
</context>
<context>
    <name>QueryCard</name>
    <message>
        <source>Your own answer</source>
        <translation>自由に回答</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Ask anything.</source>
        <translation>何でも聞いてください。</translation>
    </message>
</context>
</TS>
