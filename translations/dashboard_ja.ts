<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Banners</name>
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
        <source>%1 See &quot;mimamori-dashboard --help&quot;.</source>
        <translation>%1 &quot;mimamori-dashboard --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>Shows the Brain, its UIs and its models, in a window and in the tray.</source>
        <translation>Brain と UI とモデルの状態を、ウィンドウとトレイに表示します。</translation>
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
</context>
<context>
    <name>UiSection</name>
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
    <name>mimamori::Confirmation</name>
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
    <message>
        <source>Edit the connection…</source>
        <translation>接続を編集…</translation>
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
        <source>Filter the UIs</source>
        <translation>UI を絞り込み</translation>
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
    <name>mimamori::TargetPanel</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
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
</context>
</TS>
