<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Page</name>
    <message>
        <source>Sign in</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>The admin token lets you operate; the view token lets you watch.</source>
        <translation>操作するには管理トークンを、見るだけなら閲覧トークンを入力してください。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>On the Brain&apos;s host, `mimamori token admin` prints the token. It is kept for this tab only.</source>
        <translation>トークンは、Brain のホストで `mimamori token admin` を実行すると表示されます。保存されるのはこのタブの中だけです。</translation>
    </message>
    <message>
        <source>The token has been changed. Sign in with the new one.</source>
        <translation>トークンが変更されました。新しいトークンでサインインしてください。</translation>
    </message>
    <message>
        <source>View only. To operate, sign in with the admin token.</source>
        <translation>閲覧のみです。操作するには管理トークンでサインインしてください。</translation>
    </message>
    <message>
        <source>mimamori-web does not answer at %1. Check that it runs.</source>
        <translation>%1 の mimamori-web が応答しません。起動しているか確認してください。</translation>
    </message>
    <message>
        <source>1 UI running</source>
        <translation>1 件の UI が稼働中</translation>
    </message>
    <message>
        <source>Waiting to hear from 1 UI</source>
        <translation>1 件の UI の応答を待っています</translation>
    </message>
    <message>
        <source>Waiting to hear from %1 UIs</source>
        <translation>%1 件の UI の応答を待っています</translation>
    </message>
    <message>
        <source>Nothing is registered yet</source>
        <translation>まだ何も登録されていません</translation>
    </message>
    <message>
        <source>The Brain does not answer</source>
        <translation>Brain が応答しません</translation>
    </message>
    <message>
        <source>Reconnecting. If this lasts, check the network, or run `mimamori up` on the Brain&apos;s host.</source>
        <translation>再接続を試みています。続く場合はネットワークを確認するか、Brain のホストで `mimamori up` を実行してください。</translation>
    </message>
    <message>
        <source>Recovery warnings</source>
        <translation>復帰警告</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Brain</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>回答の準備</translation>
    </message>
    <message>
        <source>Uptime</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>Log: `%1`</source>
        <translation>ログ: `%1`</translation>
    </message>
    <message>
        <source>Its service is not installed. Check `[service]` in config.toml.</source>
        <translation>サービスがインストールされていません。config.toml の `[service]` を確認してください。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>常駐監視対象</translation>
    </message>
    <message>
        <source>Start a UI and it appears here, ready to register. Any program will do: `mimamori run --kind NAME -- COMMAND`</source>
        <translation>UI を起動すると、ここに表示されて登録できます。どんなプログラムでも使えます: `mimamori run --kind NAME -- COMMAND`</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>It looks at kind, target, host and state.</source>
        <translation>種類、対象名、実行ホスト、状態で絞り込めます。</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%2 件中 %1 件を表示</translation>
    </message>
    <message>
        <source>Seen %1</source>
        <extracomment>%1 is like &quot;3 s ago&quot;.</extracomment>
        <translation>最終確認: %1</translation>
    </message>
    <message>
        <source>Not seen since the Brain started</source>
        <translation>Brain の起動後は未確認</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重複起動</translation>
    </message>
    <message>
        <source>Unsupported version</source>
        <translation>非対応版</translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation>接続断</translation>
    </message>
    <message>
        <source>Exit requested</source>
        <translation>終了を要求済み</translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation>終了コード %1</translation>
    </message>
    <message>
        <source>Last %1</source>
        <extracomment>The time that the history strips cover; %1 is like &quot;15 min&quot;.</extracomment>
        <translation>直近 %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <extracomment>How long a state has lasted; %1 is like &quot;3 min&quot;.</extracomment>
        <translation>%1継続</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>最近の変化</translation>
    </message>
    <message>
        <source>Fell silent</source>
        <translation>応答が途絶えました</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>終了しました</translation>
    </message>
    <message>
        <source>Exited with code %1</source>
        <translation>終了コード %1 で終了しました</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>起動時刻</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最終確認時刻</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>ハートビート</translation>
    </message>
    <message>
        <source>Instance policy</source>
        <translation>起動数の制限</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>プロトコル</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>登録日時</translation>
    </message>
    <message>
        <source>Host ID</source>
        <translation>実行ホストの ID</translation>
    </message>
    <message>
        <source>Last process</source>
        <translation>最後のプロセス</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>サインアウト</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Unregister</source>
        <translation>登録を解除</translation>
    </message>
    <message>
        <source>Request exit</source>
        <translation>終了を要求</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Register %1</source>
        <translation>%1 を登録</translation>
    </message>
    <message>
        <source>Replace a target with %1</source>
        <translation>常駐監視対象を %1 に置き換え</translation>
    </message>
    <message>
        <source>Unregister %1</source>
        <translation>%1 の登録を解除</translation>
    </message>
    <message>
        <source>Request exit of process %1</source>
        <translation>プロセス %1 に終了を要求</translation>
    </message>
    <message>
        <source>Filter the targets</source>
        <translation>常駐監視対象を絞り込み</translation>
    </message>
    <message>
        <source>Filter the unregistered UIs</source>
        <translation>未登録のUIを絞り込み</translation>
    </message>
    <message>
        <source>This page keeps working, and can start it again.</source>
        <translation>このページは引き続き使え、ここから再び起動できます。</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>%1 を登録しました。</translation>
    </message>
    <message>
        <source>%1 is unregistered.</source>
        <translation>%1 の登録を解除しました。</translation>
    </message>
    <message>
        <source>%1 has been asked to exit.</source>
        <translation>%1 に終了を要求しました。</translation>
    </message>
    <message>
        <source>The warning is acknowledged.</source>
        <translation>警告を確認済みにしました。</translation>
    </message>
    <message>
        <source>The Brain has been asked to start.</source>
        <translation>Brain の起動を要求しました。</translation>
    </message>
    <message>
        <source>The Brain has been asked to stop.</source>
        <translation>Brain の停止を要求しました。</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>That token is not accepted. Copy it again.</source>
        <translation>このトークンは使えません。コピーし直してください。</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>有効期限</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1 秒ごと</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The list of models is unavailable</source>
        <translation>モデルの一覧を取得できません</translation>
    </message>
    <message>
        <source>No model is loaded</source>
        <translation>ロード済みのモデルはありません</translation>
    </message>
    <message>
        <source>The Brain has none either. Choose one with `mimamori up --model NAME`.</source>
        <translation>Brain のモデルも決まっていません。`mimamori up --model NAME` で選んでください。</translation>
    </message>
    <message>
        <source>%1% GPU</source>
        <translation>GPU %1%</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>GPU share unknown</source>
        <translation>GPU の割合は不明</translation>
    </message>
    <message>
        <source>Unloads in %1</source>
        <extracomment>%1 is like &quot;4 min&quot;.</extracomment>
        <translation>%1後に自動解放</translation>
    </message>
    <message>
        <source>Unloads when idle</source>
        <translation>回答の終了後に解放</translation>
    </message>
    <message>
        <source>Never unloads by itself</source>
        <translation>自動解放しない</translation>
    </message>
    <message>
        <source>Time of unload unknown</source>
        <translation>自動解放の時刻は不明</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>GPUから下ろす</translation>
    </message>
    <message>
        <source>It is being unloaded. An answer in progress completes first.</source>
        <translation>GPUから下ろしているところです。進行中の回答があれば、その終了を待ちます。</translation>
    </message>
    <message>
        <source>Ollama has been asked to unload %1.</source>
        <translation>%1 をGPUから下ろすよう Ollama に要求しました。</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>会話数</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>回答中</translation>
    </message>
</context>
</TS>
