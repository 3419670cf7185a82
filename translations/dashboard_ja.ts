<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Banners</name>
    <message>
        <source>Reconnecting. If this lasts, check the address and the network, or run &quot;mimamori up&quot; on the Brain&apos;s host.</source>
        <translation>再接続を試みています。続く場合はアドレスとネットワークを確認するか、Brain のホストで &quot;mimamori up&quot; を実行してください。</translation>
    </message>
    <message>
        <source>View only. To operate, use the admin token.</source>
        <translation>閲覧のみです。操作するには管理トークンを使ってください。</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation>接続を編集…</translation>
    </message>
    <message>
        <source>Connect to another computer…</source>
        <translation>別のコンピューターに接続…</translation>
    </message>
    <message>
        <source>Set up this computer</source>
        <translation>このコンピューターで始める</translation>
    </message>
    <message>
        <source>Run the Brain on this computer, or watch one that runs elsewhere.</source>
        <translation>このコンピューターで Brain を動かすか、別のコンピューターの Brain に接続してください。</translation>
    </message>
</context>
<context>
    <name>BrainPanel</name>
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
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>会話数</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>回答中</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>No UI is watched until the Brain is started.</source>
        <translation>Brain を起動するまで、UI は監視されません。</translation>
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
        <source>Details: %1</source>
        <translation>詳細: %1</translation>
    </message>
</context>
<context>
    <name>ConnectionStore</name>
    <message>
        <source>%1 It is kept as %2.</source>
        <translation>%1 ファイルは %2 として残してあります。</translation>
    </message>
    <message>
        <source>It has no list of connections.</source>
        <translation>接続の一覧がありません。</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Start in the tray, if there is one.</source>
        <translation>トレイがあれば、ウィンドウを開かずに起動します。</translation>
    </message>
    <message>
        <source>End the running dashboard.</source>
        <translation>起動中のダッシュボードを終了します。</translation>
    </message>
    <message>
        <source>Keep all files in this folder, as MIMAMORI_HOME does.</source>
        <translation>MIMAMORI_HOME と同じく、すべてのファイルをこのフォルダーに置きます。</translation>
    </message>
    <message>
        <source>auto, en or ja.</source>
        <translation>auto、en、ja のいずれかです。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected.</source>
        <translation>&quot;%1&quot; は余分な引数です。</translation>
    </message>
    <message>
        <source>%1 See &quot;mimamori-dashboard --help&quot;.</source>
        <translation>%1 &quot;mimamori-dashboard --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>--language must be auto, en or ja.</source>
        <translation>--language には auto、en、ja のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Shows the Brain, its UIs and its models, in a window and in the tray.</source>
        <translation>Brain と UI とモデルの状態を、ウィンドウとトレイに表示します。</translation>
    </message>
    <message>
        <source>%1 does not end.</source>
        <translation>%1 が終了しません。</translation>
    </message>
    <message>
        <source>There is no display. Use &quot;mimamori status&quot;, or the page in a browser.</source>
        <translation>ディスプレイがありません。&quot;mimamori status&quot; か、ブラウザーのページを使ってください。</translation>
    </message>
    <message>
        <source>A dashboard is running, but does not answer. &quot;mimamori-dashboard --quit&quot; ends it.</source>
        <translation>起動中のダッシュボードが応答しません。&quot;mimamori-dashboard --quit&quot; で終了できます。</translation>
    </message>
</context>
<context>
    <name>ModelsPanel</name>
    <message>
        <source>Share on the GPU</source>
        <translation>GPU に載っている割合</translation>
    </message>
    <message>
        <source>unloads: %1</source>
        <extracomment>%1 is like &quot;in 4 min&quot; or &quot;never&quot;.</extracomment>
        <translation>自動解放: %1</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>GPUから下ろす</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>What is loaded is unknown until the connection is back.</source>
        <translation>接続が戻るまで、読み込まれているモデルは分かりません。</translation>
    </message>
</context>
<context>
    <name>UiSection</name>
    <message>
        <source>Targets</source>
        <translation>常駐監視対象</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 件中 %1 件</translation>
    </message>
    <message>
        <source>It looks at state, kind, target, host, commit and notes.</source>
        <translation>状態、種類、対象名、実行ホスト、コミット、備考で絞り込めます。</translation>
    </message>
    <message>
        <source>It appears once there is a connection.</source>
        <translation>接続できると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Start a UI and it appears here, ready to register. Any program will do:</source>
        <translation>UI を起動すると、ここに表示されて登録できます。どんなプログラムでも使えます:</translation>
    </message>
    <message>
        <source>Your UIs will appear here</source>
        <translation>UI はここに表示されます</translation>
    </message>
    <message>
        <source>Mimamori shows whether each one that should run is running, exactly once, on every host.</source>
        <translation>常駐させたい UI がどの実行ホストでも重複なく動いているかを、ひと目で確認できます。</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>Checked just now</source>
        <translation>更新: たった今</translation>
    </message>
</context>
<context>
    <name>mimamori::Actions</name>
    <message>
        <source>The dashboard keeps working, and can start it again.</source>
        <translation>ダッシュボードは引き続き使え、ここから再び起動できます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>No target of this kind is down.</source>
        <translation>同じ種類で止まっている常駐監視対象はありません。</translation>
    </message>
    <message>
        <source>Unregister</source>
        <translation>登録を解除</translation>
    </message>
    <message>
        <source>Request exit</source>
        <translation>終了を要求</translation>
    </message>
</context>
<context>
    <name>mimamori::Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This cannot be done now.</source>
        <translation>今は実行できません。</translation>
    </message>
</context>
<context>
    <name>mimamori::ConnectionDialog</name>
    <message>
        <source>Edit the connection</source>
        <translation>接続を編集</translation>
    </message>
    <message>
        <source>Connect to another computer</source>
        <translation>別のコンピューターに接続</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>That of the mimamori-web on the Brain&apos;s host.</source>
        <translation>Brain のホストで動いている mimamori-web のアドレスです。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>The admin token lets you operate; the view token lets you watch. On the Brain&apos;s host, &quot;mimamori token admin&quot; prints it. It is kept in the system&apos;s keychain.</source>
        <translation>操作するには管理トークンを、見るだけなら閲覧トークンを入力してください。Brain のホストで &quot;mimamori token admin&quot; を実行すると表示されます。トークンはシステムのキーチェーンに保存されます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Optional. It is shown in the list of connections.</source>
        <translation>省略できます。接続の一覧に表示されます。</translation>
    </message>
    <message>
        <source>Leave it empty to keep the stored one</source>
        <translation>空欄のままなら保存済みのトークンを使います</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Enter an address such as 192.168.1.5:8421 or https://example.org/mimamori.</source>
        <translation>192.168.1.5:8421 や https://example.org/mimamori の形でアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Paste the whole token for this address. It has 16 characters or more.</source>
        <translation>このアドレス用のトークン (16 文字以上) を、省略せずに貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>mimamori::ConnectionSwitcher</name>
    <message>
        <source>Connection</source>
        <translation>接続先</translation>
    </message>
    <message>
        <source>No token is stored for this connection. Enter it again.</source>
        <translation>この接続のトークンが保存されていません。もう一度入力してください。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このコンピューター</translation>
    </message>
    <message>
        <source>Add a connection…</source>
        <translation>接続を追加…</translation>
    </message>
</context>
<context>
    <name>mimamori::Feed</name>
    <message>
        <source>The answer is overdue.</source>
        <translation>応答が遅れています。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>接続できません</translation>
    </message>
    <message>
        <source>Its service is not installed. Check [service] in config.toml.</source>
        <translation>サービスがインストールされていません。config.toml の [service] を確認してください。</translation>
    </message>
    <message>
        <source>Welcome to Mimamori</source>
        <translation>Mimamori へようこそ</translation>
    </message>
</context>
<context>
    <name>mimamori::MainWindow</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter the UIs</source>
        <translation>UI を絞り込み</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Add a connection…</source>
        <translation>接続を追加…</translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation>接続を編集…</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>再接続</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>ログイン時に起動</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>ウィンドウを閉じる</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
</context>
<context>
    <name>mimamori::TokenVault</name>
    <message>
        <source>%1 Enter the token again to use it until you quit.</source>
        <translation>%1 トークンをもう一度入力すると、終了するまで使えます。</translation>
    </message>
    <message>
        <source>%1 The token is kept only until you quit.</source>
        <translation>%1 トークンは終了するまでの間だけ保持されます。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is locked.</source>
        <translation>システムのキーチェーンがロックされています。</translation>
    </message>
    <message>
        <source>This system has no keychain that answers.</source>
        <translation>このシステムには使えるキーチェーンがありません。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain does not answer.</source>
        <translation>システムのキーチェーンが応答しません。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain failed: %1.</source>
        <translation>システムのキーチェーンでエラーが発生しました: %1。</translation>
    </message>
</context>
<context>
    <name>mimamori::Tray</name>
    <message>
        <source>Open the dashboard</source>
        <translation>ダッシュボードを開く</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Stop the Brain…</source>
        <translation>Brain を停止…</translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation>Brain: %1</translation>
    </message>
    <message>
        <source>%1 until &quot;mimamori resume&quot;</source>
        <translation>%1：&quot;mimamori resume&quot; で解除</translation>
    </message>
</context>
<context>
    <name>mimamori::UiDelegate</name>
    <message>
        <source>Process ID: %1</source>
        <translation>プロセス ID: %1</translation>
    </message>
    <message>
        <source>Host ID: %1</source>
        <translation>実行ホストの ID: %1</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
</context>
<context>
    <name>mimamori::UiTable</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the host ID</source>
        <translation>実行ホストの ID をコピー</translation>
    </message>
    <message>
        <source>Copy the process ID</source>
        <translation>プロセス ID をコピー</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Replace a target…</source>
        <translation>常駐監視対象を置き換え…</translation>
    </message>
    <message>
        <source>Request exit of process %1…</source>
        <translation>プロセス %1 に終了を要求…</translation>
    </message>
    <message>
        <source>Unregister…</source>
        <translation>登録を解除…</translation>
    </message>
</context>
</TS>
