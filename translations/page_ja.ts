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
        <source>That is the conversation token. Use the admin or the view token.</source>
        <translation>これは会話用トークンです。管理トークンか閲覧トークンを入力してください。</translation>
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
        <source>All %1 UIs running</source>
        <translation>%1 件の UI がすべて稼働中</translation>
    </message>
    <message>
        <source>1 needs attention</source>
        <translation>1 件に対応が必要です</translation>
    </message>
    <message>
        <source>%1 need attention</source>
        <translation>%1 件に対応が必要です</translation>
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
        <source>The Brain is stopped</source>
        <translation>Brain は停止中です</translation>
    </message>
    <message>
        <source>The Brain is starting</source>
        <translation>Brain は起動中です</translation>
    </message>
    <message>
        <source>The Brain is stopping</source>
        <translation>Brain は停止処理中です</translation>
    </message>
    <message>
        <source>The Brain failed to start</source>
        <translation>Brain の起動に失敗しました</translation>
    </message>
    <message>
        <source>The Brain has crashed</source>
        <translation>Brain が異常終了しました</translation>
    </message>
    <message>
        <source>The Brain does not answer</source>
        <translation>Brain が応答しません</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>接続が切れました</translation>
    </message>
    <message>
        <source>Reconnecting. If this lasts, check the network, or run `mimamori up` on the Brain&apos;s host.</source>
        <translation>再接続を試みています。続く場合はネットワークを確認するか、Brain のホストで `mimamori up` を実行してください。</translation>
    </message>
    <message>
        <source>Checked %1</source>
        <extracomment>%1 is like &quot;3 s ago&quot;.</extracomment>
        <translation>更新: %1</translation>
    </message>
    <message>
        <source>Last checked %1. What you see below is out of date.</source>
        <translation>最終更新: %1。以下は現在の状態ではありません。</translation>
    </message>
    <message>
        <source>Recovery warnings</source>
        <translation>復帰警告</translation>
    </message>
    <message>
        <source>The targets come from the generation %1.</source>
        <translation>常駐監視対象は世代 %1 から復元しました。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>壊れたファイルは %1 として残してあります。</translation>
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
        <source>Ready to answer</source>
        <translation>回答できます</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>回答できません</translation>
    </message>
    <message>
        <source>Uptime</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>Grace period: a UI that has not been heard from stays unknown for another %1.</source>
        <translation>猶予期間中です。まだ応答のない UI は、あと %1は「不明」と表示されます。</translation>
    </message>
    <message>
        <source>A Brain answers although its service is stopped. It was started some other way, and must be stopped there.</source>
        <translation>サービスは停止していますが、Brain が応答しています。別の方法で起動されたため、起動元で停止してください。</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>終了コード %1 で終了しました。</translation>
    </message>
    <message>
        <source>It ended without an exit code.</source>
        <translation>終了コードを残さずに終了しました。</translation>
    </message>
    <message>
        <source>Log: `%1`</source>
        <translation>ログ: `%1`</translation>
    </message>
    <message>
        <source>Mend the cause, then start it again.</source>
        <translation>原因を取り除いてから、もう一度起動してください。</translation>
    </message>
    <message>
        <source>Its service is not installed. Check `[service]` in config.toml.</source>
        <translation>サービスがインストールされていません。config.toml の `[service]` を確認してください。</translation>
    </message>
    <message>
        <source>The service manager cannot be asked, so the Brain cannot be started or stopped from here.</source>
        <translation>サービスマネージャーに問い合わせできないため、ここからは起動も停止もできません。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>常駐監視対象</translation>
    </message>
    <message>
        <source>The list of UIs is unavailable</source>
        <translation>UI の一覧を取得できません</translation>
    </message>
    <message>
        <source>Only a running Brain knows their state. The registrations are kept.</source>
        <translation>UI の状態は Brain の稼働中にだけ分かります。登録内容は保持されています。</translation>
    </message>
    <message>
        <source>Choose which UIs should be running</source>
        <translation>常駐させる UI を選びましょう</translation>
    </message>
    <message>
        <source>Register a UI from the list below. From then on, it needs attention whenever it is not running.</source>
        <translation>下の一覧から UI を登録してください。登録した UI が止まると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Start a UI and it appears here, ready to register. Any program will do: `mimamori run --kind NAME -- COMMAND`</source>
        <translation>UI を起動すると、ここに表示されて登録できます。どんなプログラムでも使えます: `mimamori run --kind NAME -- COMMAND`</translation>
    </message>
    <message>
        <source>Unregistered UIs</source>
        <translation>未登録のUI</translation>
    </message>
    <message>
        <source>Seen, but not watched: these are not missed when they stop.</source>
        <translation>検出済みですが監視対象ではないため、止まっても問題として扱われません。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>該当する UI がありません</translation>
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
        <source>Last known: %1</source>
        <extracomment>%1 is a state.</extracomment>
        <translation>最後に確認した状態: %1</translation>
    </message>
    <message>
        <source>Last %1</source>
        <extracomment>The time that the history strips cover; %1 is like &quot;15 min&quot;.</extracomment>
        <translation>直近 %1</translation>
    </message>
    <message>
        <source>No recent trouble</source>
        <translation>最近の異常なし</translation>
    </message>
    <message>
        <source>1 recent period of trouble</source>
        <translation>最近の異常 1 件</translation>
    </message>
    <message>
        <source>%1 recent periods of trouble</source>
        <translation>最近の異常 %1 件</translation>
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
        <source>It speaks a protocol version that this Brain does not know. Update the older of the two.</source>
        <translation>この Brain が対応していないプロトコルで動いています。UI と Brain の古いほうを更新してください。</translation>
    </message>
    <message>
        <source>The Brain has just started, and has not heard from this UI yet.</source>
        <translation>Brain が起動したばかりで、この UI からの応答はまだありません。</translation>
    </message>
    <message>
        <source>Its heartbeats have stopped. It may have crashed or frozen, or %1 may be asleep or offline.</source>
        <extracomment>%1 is a host.</extracomment>
        <translation>ハートビートが途絶えました。異常終了やフリーズのほか、%1 がスリープ中かオフラインの可能性があります。</translation>
    </message>
    <message>
        <source>Start it on %1, or unregister it if it is no longer needed.</source>
        <extracomment>%1 is a host.</extracomment>
        <translation>%1 で起動してください。不要になった場合は登録を解除してください。</translation>
    </message>
    <message>
        <source>More processes are running than are allowed. Ask the surplus ones to exit.</source>
        <translation>許可された数より多く起動しています。不要なプロセスに終了を要求してください。</translation>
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
        <source>Start the Brain</source>
        <translation>Brain を起動</translation>
    </message>
    <message>
        <source>Stop the Brain</source>
        <translation>Brain を停止</translation>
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
        <source>This needs the admin token.</source>
        <translation>この操作には管理トークンが必要です。</translation>
    </message>
    <message>
        <source>This must wait until the connection is back.</source>
        <translation>接続が戻るまで操作できません。</translation>
    </message>
    <message>
        <source>Wait until the Brain has finished starting or stopping.</source>
        <translation>Brain の起動または停止が終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>Finding out what would happen…</source>
        <translation>実行される内容を確認しています…</translation>
    </message>
    <message>
        <source>Replace a target with this UI?</source>
        <translation>常駐監視対象をこの UI に置き換えますか？</translation>
    </message>
    <message>
        <source>Target to replace</source>
        <translation>置き換える対象</translation>
    </message>
    <message>
        <source>For a UI that has moved, or whose host was reinstalled.</source>
        <translation>UI を移したときや、実行ホストを再インストールしたときに使います。</translation>
    </message>
    <message>
        <source>Unregister this target?</source>
        <translation>登録を解除しますか？</translation>
    </message>
    <message>
        <source>It can be registered again whenever it runs.</source>
        <translation>UI が稼働していれば、いつでも登録し直せます。</translation>
    </message>
    <message>
        <source>Ask process %1 to exit?</source>
        <translation>プロセス %1 に終了を要求しますか？</translation>
    </message>
    <message>
        <source>A UI may ignore the request, and then stays running.</source>
        <translation>UI が要求に応じない場合は、稼働中のままになります。</translation>
    </message>
    <message>
        <source>Stop the Brain?</source>
        <translation>Brain を停止しますか？</translation>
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
        <source>Nothing to do: things already stand as asked.</source>
        <translation>すでにその状態のため、変更はありません。</translation>
    </message>
    <message>
        <source>No answer came. Check whether it was done before trying again.</source>
        <translation>応答がありませんでした。実行されたかを確かめてから、やり直してください。</translation>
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
        <source>Unload %1</source>
        <translation>%1 をGPUから下ろす</translation>
    </message>
    <message>
        <source>It is being unloaded. An answer in progress completes first.</source>
        <translation>GPUから下ろしているところです。進行中の回答があれば、その終了を待ちます。</translation>
    </message>
    <message>
        <source>Ollama has been asked to unload %1.</source>
        <translation>%1 をGPUから下ろすよう Ollama に要求しました。</translation>
    </message>
</context>
</TS>
