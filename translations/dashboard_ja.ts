<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ConnectionStore</name>
    <message>
        <source>%1 It is kept as %2.</source>
        <translation>%1ファイルは%2として残してあります。</translation>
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
        <translation>auto、en、jaのいずれかです。</translation>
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
        <translation>%1「mimamori-dashboard --help」を参照してください。</translation>
    </message>
    <message>
        <source>Shows the Brain, its UIs and its models, in a window and in the tray.</source>
        <translation>BrainとUIとモデルの状態を、ウィンドウとトレイに表示します。</translation>
    </message>
    <message>
        <source>There is no display. Use &quot;mimamori status&quot;, or the page in a browser.</source>
        <translation>ディスプレイがありません。「mimamori status」か、ブラウザーのページを使ってください。</translation>
    </message>
    <message>
        <source>A dashboard is running, but does not answer. &quot;mimamori-dashboard --quit&quot; ends it.</source>
        <translation>起動中のダッシュボードが応答しません。「mimamori-dashboard --quit」で終了できます。</translation>
    </message>
</context>
<context>
    <name>FirstStep</name>
    <message>
        <source>Where does your assistant run?</source>
        <translation>アシスタントをどこで動かしますか？</translation>
    </message>
    <message>
        <source>The Brain is the program that answers your household and watches over its UIs. Run it on the computer that has the graphics card.</source>
        <translation>Brainは、家族の質問に答え、UIを見守るプログラムです。GPUのあるコンピューターで動かしてください。</translation>
    </message>
    <message>
        <source>This installation has no Brain, the program that answers. Set one up on another computer or in WSL, then join it from here.</source>
        <translation>このインストールには、質問に答えるプログラム（Brain）が含まれていません。別のコンピューターかWSLでBrainを用意してから、ここから参加してください。</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>少しお待ちください</translation>
    </message>
    <message>
        <source>The Brain is starting, and looking for Ollama.</source>
        <translation>Brainを起動して、Ollamaを探しています。</translation>
    </message>
    <message>
        <source>Install Ollama, or start it</source>
        <translation>Ollamaをインストールするか、起動してください</translation>
    </message>
    <message>
        <source>Ollama is the program that runs the AI models. Nothing answers at %1 yet. This goes on by itself as soon as it does.</source>
        <translation>Ollamaは、AIモデルを動かすプログラムです。いまは %1 から応答がありません。応答があれば、自動で次へ進みます。</translation>
    </message>
    <message>
        <source>Fetch a model</source>
        <translation>モデルを入手してください</translation>
    </message>
    <message>
        <source>Ollama runs, but has no model to chat with. Download one in Ollama&apos;s own window, or with this command. This goes on by itself when it is there.</source>
        <translation>Ollamaは動いていますが、会話に使えるモデルがありません。Ollamaの画面か、次のコマンドでダウンロードしてください。終わると、自動で次へ進みます。</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>モデルを選んでください</translation>
    </message>
    <message>
        <source>It answers everyone. You can change it at any time.</source>
        <translation>選んだモデルが、全員の質問に答えます。あとからいつでも変更できます。</translation>
    </message>
    <message>
        <source>Try it out</source>
        <translation>試してみましょう</translation>
    </message>
    <message>
        <source>The test loads %1 and asks it a short question.</source>
        <translation>テストでは、%1を読み込んで短い質問をします。</translation>
    </message>
    <message>
        <source>Add your first device</source>
        <translation>最初の端末を追加しましょう</translation>
    </message>
    <message>
        <source>Your assistant answers. A phone joins its chat by a QR code. The Brain then listens on your network, without encryption, so do this only at home.</source>
        <translation>アシスタントの準備ができました。スマートフォンは、QRコードでチャットに参加できます。その場合、Brainは暗号化なしでネットワークからの接続を受け付けるので、自宅でだけ使ってください。</translation>
    </message>
</context>
<context>
    <name>ModelsPanel</name>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>The web view is not running.</source>
        <translation>Webビューが起動していません。</translation>
    </message>
    <message>
        <source>No program here opens it. It is at %1</source>
        <translation>開けるプログラムが見つかりません。場所：%1</translation>
    </message>
    <message>
        <source>%1 does not exist yet.</source>
        <translation>%1はまだありません。</translation>
    </message>
    <message>
        <source>That is on the Brain&apos;s own host.</source>
        <translation>Brainの実行ホストで開いてください。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開きます</translation>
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
        <translation>Brainのホストで動いているmimamori-webのアドレスです。</translation>
    </message>
    <message>
        <source>The admin token lets you operate; the view token lets you watch. On the Brain&apos;s host, &quot;mimamori token admin&quot; prints it. It is kept in the system&apos;s keychain.</source>
        <translation>操作するには管理トークンを、見るだけなら閲覧トークンを入力してください。Brainのホストで「mimamori token admin」を実行すると表示されます。トークンはシステムのキーチェーンに保存されます。</translation>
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
        <translation>192.168.1.5:8421や https://example.org/mimamori の形でアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Paste the whole token for this address. It has 16 characters or more.</source>
        <translation>このアドレス用のトークン（16文字以上）を、省略せずに貼り付けてください。</translation>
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
        <translation>Mimamoriへようこそ</translation>
    </message>
</context>
<context>
    <name>mimamori::FirstDayPanel</name>
    <message>
        <source>Set up and start it here</source>
        <translation>ここで設定して起動</translation>
    </message>
    <message>
        <source>Join one elsewhere…</source>
        <translation>別の場所のBrainに参加…</translation>
    </message>
    <message>
        <source>Get Ollama</source>
        <translation>Ollamaを入手</translation>
    </message>
    <message>
        <source>Only watch over UIs</source>
        <translation>UIの見守りだけに使う</translation>
    </message>
    <message>
        <source>See other models</source>
        <translation>ほかのモデルを見る</translation>
    </message>
    <message>
        <source>Add a phone</source>
        <translation>スマートフォンを追加</translation>
    </message>
    <message>
        <source>Chat on this computer</source>
        <translation>このコンピューターで話す</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ%1／%2</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Skip these steps</source>
        <translation>案内をスキップ</translation>
    </message>
</context>
<context>
    <name>mimamori::InvitationPanel</name>
    <message>
        <source>So far only this computer can join, at %1. A phone needs the Brain to listen on your network, without encryption, so do that only at home.</source>
        <translation>いま参加できるのは、このコンピューターだけです（%1）。スマートフォンを使うには、Brainが暗号化なしでネットワークからの接続を受け付けるようにします。自宅でだけ使ってください。</translation>
    </message>
    <message>
        <source>Let devices on this network in</source>
        <translation>このネットワークの端末を受け入れる</translation>
    </message>
</context>
<context>
    <name>mimamori::MainWindow</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>mimamori::OverviewPanel</name>
    <message>
        <source>Filter the UIs</source>
        <translation>UIを絞り込む</translation>
    </message>
    <message>
        <source>By host</source>
        <translation>ホスト別</translation>
    </message>
</context>
<context>
    <name>mimamori::TargetPanel</name>
    <message>
        <source>%1 targets are selected</source>
        <translation>常駐監視対象を%1件選択中</translation>
    </message>
    <message>
        <source>Request exit of %1</source>
        <translation>%1に終了を要求</translation>
    </message>
</context>
<context>
    <name>mimamori::TokenVault</name>
    <message>
        <source>%1 Enter the token again to use it until you quit.</source>
        <translation>%1トークンをもう一度入力すると、終了するまで使えます。</translation>
    </message>
    <message>
        <source>%1 The token is kept only until you quit.</source>
        <translation>%1トークンは終了するまでの間だけ保持されます。</translation>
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
        <translation>システムのキーチェーンでエラーが発生しました：%1。</translation>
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
        <translation>%1：「mimamori resume」で解除</translation>
    </message>
    <message>
        <source>Unload all</source>
        <translation>すべてGPUから下ろす</translation>
    </message>
</context>
<context>
    <name>mimamori::UiDelegate</name>
    <message>
        <source>Process ID: %1</source>
        <translation>プロセスID：%1</translation>
    </message>
    <message>
        <source>Host ID: %1</source>
        <translation>実行ホストのID：%1</translation>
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
        <translation>実行ホストのIDをコピー</translation>
    </message>
    <message>
        <source>Copy the process ID</source>
        <translation>プロセスIDをコピー</translation>
    </message>
</context>
<context>
    <name>mimamori::WindowMenu</name>
    <message>
        <source>Open the page</source>
        <translation>ブラウザーで開く</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>設定ファイルを開く</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>再接続</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語（Language）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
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
    <message>
        <source>About Mimamori</source>
        <translation>Mimamoriについて</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>ウィンドウを閉じる</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>ログイン時に起動</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2
Settings: %3
Stored files: %4</source>
        <translation>バージョン %1（Qt %2）
設定：%3
保存データ：%4</translation>
    </message>
    <message>
        <source>Runs your own AI assistant, and shows you the truth about it.</source>
        <translation>自分のAIアシスタントを動かし、その状態をありのままに伝えます。</translation>
    </message>
</context>
</TS>
