<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AuditLog</name>
    <message>
        <source>Another program keeps %1 locked. Try again, or end that program.</source>
        <translation>別のプログラムが %1 をロックしたままです。もう一度試すか、そのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>The audit chain in %1 is broken at line %2: %3</source>
        <translation>%1 の監査チェーンは %2 行目で途切れています。%3</translation>
    </message>
    <message>
        <source>the line was cut short, as by a crash. The next operator action sets it aside.</source>
        <translation>異常終了などで行が途中までしか書かれていません。次の操作のときに退避されます。</translation>
    </message>
    <message>
        <source>the line is not an entry.</source>
        <translation>この行は監査記録ではありません。</translation>
    </message>
    <message>
        <source>it does not follow from the line before, which was changed, added or removed.</source>
        <translation>前の行とつながりません。行が変更、追加、または削除されています。</translation>
    </message>
</context>
<context>
    <name>BrainAddress</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 の %2 行目: %3</translation>
    </message>
    <message>
        <source>%1 is not the address of a Brain. Write it like &quot;127.0.0.1:8420&quot;.</source>
        <translation>%1 は Brain のアドレスではありません。&quot;127.0.0.1:8420&quot; のように書いてください。</translation>
    </message>
</context>
<context>
    <name>BrainTexts</name>
    <message>
        <source>It may have frozen, been killed or run out of memory. Read its log, then start it again.</source>
        <translation>フリーズ、強制終了、またはメモリ不足の可能性があります。ログを確認してから、もう一度起動してください。</translation>
    </message>
    <message>
        <source>It could not use one of its files. Check the free space and the permissions, then start it again.</source>
        <translation>必要なファイルを使えませんでした。ディスクの空き容量とファイルの権限を確認してから、もう一度起動してください。</translation>
    </message>
    <message>
        <source>Its settings or tokens are at fault. Run &quot;mimamori doctor&quot; on its host, mend what that names, then start it again.</source>
        <translation>設定またはトークンに誤りがあります。実行ホストで &quot;mimamori doctor&quot; を実行し、指摘された箇所を直してから、もう一度起動してください。</translation>
    </message>
    <message>
        <source>Its port or its home is in use. Stop the program that holds it, or change &quot;listen&quot; in config.toml.</source>
        <translation>ポートまたはホームフォルダーが使用中です。使っているプログラムを停止するか、config.toml の &quot;listen&quot; を変更してください。</translation>
    </message>
    <message>
        <source>Its program has moved, or lacks a library. Install it again.</source>
        <translation>プログラムが移動されたか、ライブラリが不足しています。インストールし直してください。</translation>
    </message>
    <message>
        <source>Mend the cause, then start it again.</source>
        <translation>原因を取り除いてから、もう一度起動してください。</translation>
    </message>
    <message>
        <source>It is being started again automatically. Stopping it calls that off.</source>
        <translation>自動で再起動を試みています。停止すると、再起動も取りやめます。</translation>
    </message>
    <message>
        <source>The Brain is halted</source>
        <translation>Brain は緊急停止中です</translation>
    </message>
    <message>
        <source>Halted (%1)</source>
        <translation>緊急停止中（%1）</translation>
    </message>
    <message>
        <source>The kill switch is at &quot;pause&quot;: answers in progress finish, and no new one begins. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>緊急停止スイッチが &quot;pause&quot; になっています。生成中の回答は最後まで続きますが、新しい回答は始まりません。&quot;mimamori resume&quot; で解除できます。</translation>
    </message>
    <message>
        <source>The kill switch is at &quot;stop&quot;: answers in progress were cancelled, and the Brain is stopping. It comes back halted until &quot;mimamori resume&quot;.</source>
        <translation>緊急停止スイッチが &quot;stop&quot; になっています。生成中の回答は中断され、Brain は停止処理中です。次に起動しても、&quot;mimamori resume&quot; で解除するまで緊急停止のままです。</translation>
    </message>
    <message>
        <source>The kill switch is at &quot;abort&quot;: answers in progress were cancelled, and no new one begins. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>緊急停止スイッチが &quot;abort&quot; になっています。生成中の回答は中断され、新しい回答も始まりません。&quot;mimamori resume&quot; で解除できます。</translation>
    </message>
</context>
<context>
    <name>ConfigEditor</name>
    <message>
        <source>%1 is laid out in a way that cannot be changed safely. Set %2.%3 to &quot;%4&quot; by hand.</source>
        <translation>%1 は安全に書き換えられない形式です。%2.%3 を手で &quot;%4&quot; に設定してください。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Another process holds %1.</source>
        <translation>別のプロセスが %1 をロックしています。</translation>
    </message>
    <message>
        <source>Cannot ask who holds %1: %2.</source>
        <translation>%1 をロックしているプロセスを確認できません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file and its permissions.</source>
        <translation>%1 を読み込めません: %2。ファイルとアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>%1, line %2: the text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation>%1 の %2 行目: 文字コードが UTF-8 でも UTF-16 でもありません。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the permissions.</source>
        <translation>%1 に書き込めません: %2。空き容量とアクセス権を確認してください。</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>/etc/machine-id is missing, empty or uninitialized. Create it with &quot;sudo systemd-machine-id-setup&quot; or &quot;sudo dbus-uuidgen --ensure=/etc/machine-id&quot;. In a container, bind-mount the host&apos;s file.</source>
        <translation>/etc/machine-id が存在しないか、空か、初期化されていません。&quot;sudo systemd-machine-id-setup&quot; または &quot;sudo dbus-uuidgen --ensure=/etc/machine-id&quot; で作成してください。コンテナーではホストのファイルをバインドマウントしてください。</translation>
    </message>
    <message>
        <source>MachineGuid is missing or is no GUID. As an administrator, set it to a new GUID under HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Cryptography.</source>
        <translation>MachineGuid がないか、GUID ではありません。管理者として、HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Cryptography の MachineGuid に新しい GUID を設定してください。</translation>
    </message>
</context>
<context>
    <name>InstanceLock</name>
    <message>
        <source>&quot;%1&quot; already runs on this host as often as its policy host:%2 allows: %3. End a running one first.</source>
        <translation>「%1」はこのホストで上限 (host:%2) まで起動しています: %3。先にどれかを終了してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already runs on this host as target &quot;%2&quot;: %3. End it first, or name another target.</source>
        <translation>「%1」はこのホストで対象名「%2」としてすでに起動しています: %3。先に終了するか、別の対象名を指定してください。</translation>
    </message>
    <message>
        <source>a process that is not visible from here</source>
        <translation>ここからは見えないプロセス</translation>
    </message>
    <message>
        <source>Cannot take the instance lock: %1. Check that this program may open Unix sockets.</source>
        <translation>多重起動を防ぐロックを取得できません: %1。このプログラムが Unix ソケットを開けるか確認してください。</translation>
    </message>
    <message>
        <source>Cannot take the instance lock: %1. Check that this program may create global objects.</source>
        <translation>多重起動を防ぐロックを取得できません: %1。このプログラムがグローバルオブジェクトを作成できるか確認してください。</translation>
    </message>
</context>
<context>
    <name>ModelTexts</name>
    <message>
        <source>Not loaded</source>
        <translation>未ロード</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>ロード済み</translation>
    </message>
    <message>
        <source>Unloading</source>
        <translation>下ろしています</translation>
    </message>
    <message>
        <source>Still loaded</source>
        <translation>まだ残っています</translation>
    </message>
    <message>
        <source>Ollama took the unload, but still holds the model. An answer may be in progress, or another program may be using it. Wait, or unload it again.</source>
        <translation>Ollama は要求を受け付けましたが、モデルはまだ残っています。回答の途中か、ほかのプログラムが使っている可能性があります。しばらく待つか、もう一度GPUから下ろしてください。</translation>
    </message>
    <message>
        <source>used by the Brain</source>
        <translation>Brain が使用</translation>
    </message>
    <message>
        <source>No model is loaded, and the Brain has none. Choose one with &quot;mimamori up --model NAME&quot;.</source>
        <translation>ロード済みのモデルはなく、Brain のモデルも決まっていません。&quot;mimamori up --model NAME&quot; で選んでください。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>%1% GPU</source>
        <translation>GPU %1%</translation>
    </message>
    <message>
        <source>never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>when idle</source>
        <translation>回答の終了後</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1後</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>接続が切れました</translation>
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
        <source>The Brain has crashed</source>
        <translation>Brain が異常終了しました</translation>
    </message>
    <message>
        <source>The Brain failed to start</source>
        <translation>Brain の起動に失敗しました</translation>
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
        <source>All %1 UIs running</source>
        <translation>%1 件の UI がすべて稼働中</translation>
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
        <source>Grace period: a UI that has not been heard from stays unknown for another %1.</source>
        <translation>猶予期間中です。まだ応答のない UI は、あと %1は「不明」と表示されます。</translation>
    </message>
    <message>
        <source>A Brain answers although its service is stopped. It was started some other way, and must be stopped there.</source>
        <translation>サービスは停止していますが、Brain が応答しています。別の方法で起動されたため、起動元で停止してください。</translation>
    </message>
    <message>
        <source>The service manager cannot be asked, so the Brain cannot be started or stopped from here.</source>
        <translation>サービスマネージャーに問い合わせできないため、ここからは起動も停止もできません。</translation>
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
        <source>Log: %1</source>
        <translation>ログ: %1</translation>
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
        <source>Unload %1</source>
        <translation>%1 をGPUから下ろす</translation>
    </message>
    <message>
        <source>Recovery warning, %1</source>
        <translation>復帰警告 (%1)</translation>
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
        <source>Unregistered UIs</source>
        <translation>未登録のUI</translation>
    </message>
    <message>
        <source>Seen, but not watched: these are not missed when they stop.</source>
        <translation>検出済みですが監視対象ではないため、止まっても問題として扱われません。</translation>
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
        <source>Nothing matches the filter</source>
        <translation>該当する UI がありません</translation>
    </message>
    <message>
        <source>Last known: %1</source>
        <extracomment>%1 is a state.</extracomment>
        <translation>最後に確認した状態: %1</translation>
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
        <source>This needs the admin token.</source>
        <translation>この操作には管理トークンが必要です。</translation>
    </message>
    <message>
        <source>That is the conversation token. Use the admin or the view token.</source>
        <translation>これは会話用トークンです。管理トークンか閲覧トークンを入力してください。</translation>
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
        <source>1 answer is in progress.</source>
        <translation>1 件の回答を生成中です。</translation>
    </message>
    <message>
        <source>%1 answers are in progress.</source>
        <translation>%1 件の回答を生成中です。</translation>
    </message>
    <message>
        <source>Nothing to do: things already stand as asked.</source>
        <translation>すでにその状態のため、変更はありません。</translation>
    </message>
    <message>
        <source>No answer came. Check whether it was done before trying again.</source>
        <translation>応答がありませんでした。実行されたかを確かめてから、やり直してください。</translation>
    </message>
</context>
<context>
    <name>Processes</name>
    <message>
        <source>The process that holds %1 has ended, or runs in another container.</source>
        <translation>%1 をロックしていたプロセスは終了したか、別のコンテナーで動いています。</translation>
    </message>
    <message>
        <source>Cannot stop %1: %2.</source>
        <translation>%1 を停止できません: %2。</translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>The Brain is running. Stop it first, with &quot;mimamori stop&quot;.</source>
        <translation>Brain が稼働中です。先に &quot;mimamori stop&quot; で停止してください。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>&quot;%1&quot; in allowed_origins is not an origin. Give a scheme, a host and any port, such as &quot;http://localhost:3000&quot;.</source>
        <translation>allowed_origins の &quot;%1&quot; はオリジンではありません。&quot;http://localhost:3000&quot; のように、スキーム、ホスト、必要ならポートを書いてください。</translation>
    </message>
    <message>
        <source>%1 (%2) is above %3 (%4). Lower the one or raise the other.</source>
        <translation>%1 (%2) が %3 (%4) を超えています。どちらかを直してください。</translation>
    </message>
    <message>
        <source>expiry_max_s (%1) is below interval_max_s + tolerance_s (%2), so a healthy UI could expire. Raise it, or lower the other two.</source>
        <translation>expiry_max_s (%1) が interval_max_s + tolerance_s (%2) より小さいため、正常な UI も期限切れになるおそれがあります。値を大きくするか、ほかの 2 つを小さくしてください。</translation>
    </message>
    <message>
        <source>retention_default_s must lie between retention_min_s and retention_max_s.</source>
        <translation>retention_default_s は retention_min_s 以上、retention_max_s 以下にしてください。</translation>
    </message>
    <message>
        <source>the path in %1 has a control character, because a backslash in double quotes begins an escape. Put it in single quotes, as in &apos;C:\folder\file&apos;.</source>
        <translation>%1 のパスに制御文字が含まれています。二重引用符の中では、バックスラッシュ (円記号) がエスケープの始まりになるためです。&apos;C:\folder\file&apos; のように一重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>the provider &quot;%1&quot; needs a url.</source>
        <translation>プロバイダー &quot;%1&quot; には url が必要です。</translation>
    </message>
    <message>
        <source>there is no provider &quot;%1&quot;. Add [providers.%1], or use one of: %2.</source>
        <translation>プロバイダー &quot;%1&quot; はありません。[providers.%1] を追加するか、次から選んでください: %2。</translation>
    </message>
    <message>
        <source>The variable %1 must be %2.</source>
        <translation>環境変数 %1 には、%2を指定してください。</translation>
    </message>
    <message>
        <source>an IP address and a port, such as &quot;127.0.0.1:8420&quot; or &quot;0.0.0.0:8420&quot;</source>
        <translation>IP アドレスとポート (&quot;127.0.0.1:8420&quot; や &quot;0.0.0.0:8420&quot; など) </translation>
    </message>
    <message>
        <source>an http or https address without a password, such as &quot;http://192.168.1.5:8420&quot;</source>
        <translation>パスワードを含まない http または https のアドレス (&quot;http://192.168.1.5:8420&quot; など) </translation>
    </message>
    <message>
        <source>the name of the environment variable that holds the key, not the key itself</source>
        <translation>キーそのものではなく、キーが入っている環境変数の名前</translation>
    </message>
    <message>
        <source>give api_key_env or api_key_file, not both.</source>
        <translation>api_key_env と api_key_file はどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>a tool&apos;s name must be 1 to 64 ASCII letters, digits, &quot;_&quot; or &quot;-&quot;.</source>
        <translation>ツール名は ASCII の英数字、「_」、「-」からなる1〜64文字にしてください。</translation>
    </message>
    <message>
        <source>the tool &quot;%1&quot; is built in. Give yours another name.</source>
        <translation>ツール「%1」は組み込みです。別の名前を付けてください。</translation>
    </message>
    <message>
        <source>the JSON Schema of an object, in single quotes, such as &apos;{&quot;type&quot;: &quot;object&quot;}&apos;</source>
        <translation>オブジェクトの JSON Schema を単一引用符で囲んだもの（例: &apos;{&quot;type&quot;: &quot;object&quot;}&apos;）</translation>
    </message>
    <message>
        <source>the tool &quot;%1&quot; needs a description, which tells the model when to use it.</source>
        <translation>ツール「%1」には description が必要です。モデルはこれを読んで、いつ使うかを判断します。</translation>
    </message>
    <message>
        <source>the tool &quot;%1&quot; needs a command: a list of the program and its arguments.</source>
        <translation>ツール「%1」には command（プログラムと引数のリスト）が必要です。</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot;. Add [tools.%1], or use one of: %2.</source>
        <translation>ツール「%1」はありません。[tools.%1] を追加するか、次のいずれかを使ってください: %2。</translation>
    </message>
    <message>
        <source>ttl_default_s must lie between ttl_min_s and ttl_max_s.</source>
        <translation>ttl_default_s は ttl_min_s 以上 ttl_max_s 以下にしてください。</translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>this is not valid TOML (%1). Put a path with backslashes in single quotes, as in &apos;C:\folder\file&apos;.</source>
        <translation>TOML として正しくありません (%1)。バックスラッシュ (円記号) を含むパスは、&apos;C:\folder\file&apos; のように一重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1). The line has a full-width or invisible character outside its quotes, perhaps a space. Type it again in plain ASCII.</source>
        <translation>TOML として正しくありません (%1)。引用符の外に、全角スペースなどの全角文字か、見えない文字があります。半角で入力し直してください。</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1). Write each setting once, as key = value, with text in straight quotes.</source>
        <translation>TOML として正しくありません (%1)。設定は「キー = 値」の形で一度ずつ書き、文字列は半角の引用符で囲んでください。</translation>
    </message>
    <message>
        <source>a table, written as [%1]</source>
        <translation>テーブル ([%1] の形) </translation>
    </message>
    <message>
        <source>text in quotes, and not empty</source>
        <translation>引用符で囲んだ空でない文字列</translation>
    </message>
    <message>
        <source>a list of texts, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>文字列のリスト ([&quot;a&quot;, &quot;b&quot;] など) </translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, without quotes</source>
        <translation>引用符なしの整数 (%1 以上 %2 以下) </translation>
    </message>
    <message>
        <source>a number from %1 to %2, without quotes or a unit</source>
        <translation>引用符も単位もない数値 (%1 以上 %2 以下) </translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 には、%2を指定してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 の %2 行目: %3</translation>
    </message>
    <message>
        <source>Move it above the first table.</source>
        <translation>最初のテーブルより上に移動してください。</translation>
    </message>
    <message>
        <source>Move it under [%1].</source>
        <translation>[%1] の下に移動してください。</translation>
    </message>
    <message>
        <source>Correct or remove it. The keys that can stand here are: %1.</source>
        <translation>修正するか削除してください。ここに書けるキーは次のとおりです: %1。</translation>
    </message>
    <message>
        <source>unknown key %1. %2</source>
        <translation>%1 は不明なキーです。%2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>true または false（引用符なし）</translation>
    </message>
</context>
<context>
    <name>StoredFormat</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>It has no list of targets.</source>
        <translation>常駐監視対象の一覧がありません。</translation>
    </message>
    <message>
        <source>It is empty or holds only zero bytes.</source>
        <translation>空か、ゼロバイトで埋まっています。</translation>
    </message>
    <message>
        <source>It states no format version.</source>
        <translation>形式のバージョンが書かれていません。</translation>
    </message>
    <message>
        <source>Its &quot;version&quot; must be a whole number from 1, without quotes.</source>
        <translation>&quot;version&quot; には、引用符を付けずに 1 以上の整数を書いてください。</translation>
    </message>
    <message>
        <source>%1 is in format version %2, which is newer than this release knows. It was left untouched; update Mimamori to use it.</source>
        <translation>%1 の形式はバージョン %2 で、このリリースより新しいものです。ファイルは変更していません。使うには Mimamori を更新してください。</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 が壊れています。%2</translation>
    </message>
</context>
<context>
    <name>Summaries</name>
    <message>
        <source>The Brain cannot be reached</source>
        <translation>Brain が応答しません</translation>
    </message>
    <message>
        <source>No UI is registered yet</source>
        <translation>まだ何も登録されていません</translation>
    </message>
    <message>
        <source>Waiting to hear from %1 of %2</source>
        <translation>%2 件中 %1 件の UI の応答を待っています</translation>
    </message>
    <message>
        <source>The registered UI is running</source>
        <translation>1 件の UI が稼働中</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重複起動</translation>
    </message>
    <message>
        <source>unsupported protocol %1</source>
        <translation>非対応版 (プロトコル %1)</translation>
    </message>
    <message>
        <source>exit requested %1</source>
        <translation>%1に終了を要求済み</translation>
    </message>
    <message>
        <source>link lost</source>
        <translation>接続断</translation>
    </message>
    <message>
        <source>ended with exit code %1</source>
        <translation>終了コード %1 で終了</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>The token is wrong or has been rotated. &quot;mimamori token ROLE&quot; prints the current one on the Brain&apos;s host.</source>
        <translation>トークンが正しくないか、変更されています。現在のトークンは、Brain のホストで &quot;mimamori token ROLE&quot; を実行すると表示されます。</translation>
    </message>
    <message>
        <source>This token may not do that. It takes the %1 token.</source>
        <translation>このトークンでは実行できません。%1 のトークンが必要です。</translation>
    </message>
    <message>
        <source>The server does not know this request. Check that the address is that of mimamori-web.</source>
        <translation>サーバーがこの要求に対応していません。アドレスが mimamori-web のものか確認してください。</translation>
    </message>
    <message>
        <source>The server has too many connections. Try again in a moment.</source>
        <translation>サーバーへの接続が多すぎます。少し待ってからもう一度試してください。</translation>
    </message>
    <message>
        <source>This UI is already a target.</source>
        <translation>この UI はすでに常駐監視対象です。</translation>
    </message>
    <message>
        <source>The Brain does not see this UI. Start it, then register it.</source>
        <translation>Brain はこの UI を検出していません。UI を起動してから登録してください。</translation>
    </message>
    <message>
        <source>This UI is not a target.</source>
        <translation>この UI は常駐監視対象ではありません。</translation>
    </message>
    <message>
        <source>There is no such warning. It may have been acknowledged already.</source>
        <translation>その警告はありません。すでに確認済みの可能性があります。</translation>
    </message>
    <message>
        <source>The Brain no longer knows this process.</source>
        <translation>このプロセスは Brain の一覧にもうありません。</translation>
    </message>
    <message>
        <source>This process is not responding, so no request can reach it.</source>
        <translation>このプロセスは応答していないため、要求を届けられません。</translation>
    </message>
    <message>
        <source>This process takes no exit requests. End it on its own host.</source>
        <translation>このプロセスは終了の要求に対応していません。実行ホストで終了してください。</translation>
    </message>
    <message>
        <source>The Brain is stopping.</source>
        <translation>Brain は停止処理中です。</translation>
    </message>
    <message>
        <source>Nothing was changed, because it could not be stored. %2</source>
        <extracomment>%2 may be English, from a server, so a translation also names the remedy.</extracomment>
        <translation>保存できなかったため、何も変更していません。ディスクの空き容量と、ファイルの権限や破損を確認してください。詳細: %2</translation>
    </message>
    <message>
        <source>The Brain is starting or stopping. Wait until it has finished.</source>
        <translation>Brain は起動中または停止処理中です。終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>The Brain&apos;s service cannot be controlled. %2</source>
        <extracomment>%2 may be English, from a server, so a translation also names the remedy.</extracomment>
        <translation>Brain のサービスを操作できません。サービスの導入状況と、操作する権限を確認してください。詳細: %2</translation>
    </message>
    <message>
        <source>The Brain does not answer at %1.</source>
        <translation>%1 の Brain が応答しません。</translation>
    </message>
    <message>
        <source>It is not known yet whether the provider can answer.</source>
        <translation>プロバイダーが回答できるかどうかは、まだ分かりません。</translation>
    </message>
    <message>
        <source>Ollama does not answer at %1. Start it with &quot;ollama serve&quot;, or correct its address.</source>
        <translation>%1 の Ollama が応答しません。&quot;ollama serve&quot; で起動するか、アドレスを直してください。</translation>
    </message>
    <message>
        <source>The provider has no chat model. Add one; with Ollama, run &quot;ollama pull NAME&quot;.</source>
        <translation>プロバイダーにチャット用のモデルがありません。モデルを追加してください (Ollama では &quot;ollama pull NAME&quot;)。</translation>
    </message>
    <message>
        <source>The provider has several chat models (%1). Choose one with &quot;mimamori up --model NAME&quot;.</source>
        <translation>プロバイダーにチャット用のモデルが複数あります (%1)。&quot;mimamori up --model NAME&quot; で選んでください。</translation>
    </message>
    <message>
        <source>The provider has no chat model &quot;%1&quot;. Choose another, or add it; with Ollama, run &quot;ollama pull&quot;.</source>
        <translation>プロバイダーにチャット用のモデル &quot;%1&quot; がありません。別のモデルを選ぶか、追加してください (Ollama では &quot;ollama pull&quot;)。</translation>
    </message>
    <message>
        <source>The provider cannot be used. %1</source>
        <translation>プロバイダーを利用できません。%1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>非対応版</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未稼働</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>停止処理中</translation>
    </message>
    <message>
        <source>Failed to start</source>
        <translation>起動失敗</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未インストール</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>取得できない</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>異常終了</translation>
    </message>
    <message>
        <source>%1 will become a target, and will need attention whenever it is not running.</source>
        <translation>%1 を常駐監視対象にします。稼働していないときは対応が必要なものとして表示されます。</translation>
    </message>
    <message>
        <source>%1 will no longer be a target. Its processes are left running.</source>
        <translation>%1 を常駐監視対象から外します。プロセスは終了しません。</translation>
    </message>
    <message>
        <source>The warning will be acknowledged.</source>
        <translation>警告を確認済みにします。</translation>
    </message>
    <message>
        <source>%1 will be asked to exit. Mimamori will not start it again.</source>
        <translation>%1 に終了を要求します。Mimamori が起動し直すことはありません。</translation>
    </message>
    <message>
        <source>The Brain will be started.</source>
        <translation>Brain を起動します。</translation>
    </message>
    <message>
        <source>The Brain will be stopped. No UI is watched until it is started again.</source>
        <translation>Brain を停止します。次に起動するまで UI は監視されません。</translation>
    </message>
    <message>
        <source>Registered %1.</source>
        <translation>%1 を登録しました。</translation>
    </message>
    <message>
        <source>Unregistered %1.</source>
        <translation>%1 の登録を解除しました。</translation>
    </message>
    <message>
        <source>Acknowledged the warning.</source>
        <translation>警告を確認済みにしました。</translation>
    </message>
    <message>
        <source>Asked %1 to exit.</source>
        <translation>%1 に終了を要求しました。</translation>
    </message>
    <message>
        <source>The Brain is starting.</source>
        <translation>Brain を起動しています。</translation>
    </message>
    <message>
        <source>%1 was damaged. Check that nothing is missing.</source>
        <translation>%1 が壊れていました。足りないものがないか確認してください。</translation>
    </message>
    <message>
        <source>%1 was missing. Check that the targets are complete.</source>
        <translation>%1 がありませんでした。常駐監視対象がそろっているか確認してください。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is. Changes to it are refused until it is mended and the Brain is started again.</source>
        <translation>%1 を読み込めないため、そのままにしてあります。ファイルを直して Brain を起動し直すまで、変更は受け付けません。</translation>
    </message>
    <message>
        <source>%1 was saved, but its backup generation was not. Check the disk.</source>
        <translation>%1 は保存しましたが、バックアップの世代を保存できませんでした。ディスクを確認してください。</translation>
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
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Ollama refused to unload %1. If the model was deleted while it was loaded, wait until it unloads by itself, or restart Ollama.</source>
        <translation>Ollama が %1 をGPUから下ろす要求を拒否しました。ロード中に削除されたモデルの場合は、自動で下ろされるのを待つか、Ollama を再起動してください。</translation>
    </message>
    <message>
        <source>%1 will be unloaded. An answer in progress still completes.</source>
        <translation>%1 をGPUから下ろします。進行中の回答は最後まで続きます。</translation>
    </message>
    <message>
        <source>Asked Ollama to unload %1.</source>
        <translation>%1 をGPUから下ろすよう Ollama に要求しました。</translation>
    </message>
    <message>
        <source>The Brain is halted and takes no questions. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>Brain は緊急停止中のため、質問を受け付けません。&quot;mimamori resume&quot; で解除できます。</translation>
    </message>
    <message>
        <source>New questions will use the providers, agents and tools that are now in the settings.</source>
        <translation>以後の質問では、現在の設定にあるプロバイダー、エージェント、ツールを使います。</translation>
    </message>
    <message>
        <source>The Brain will be halted at the level &quot;%1&quot;, and will take no questions until it is resumed.</source>
        <translation>Brainをレベル「%1」で緊急停止します。解除するまで質問を受け付けません。</translation>
    </message>
    <message>
        <source>The Brain will take questions again.</source>
        <translation>Brainは質問の受け付けを再開します。</translation>
    </message>
    <message>
        <source>Reloaded the providers, agents and tools.</source>
        <translation>プロバイダー、エージェント、ツールを再読み込みしました。</translation>
    </message>
    <message>
        <source>Halted the Brain at the level &quot;%1&quot;. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>Brainをレベル「%1」で緊急停止しました。「mimamori resume」で解除できます。</translation>
    </message>
    <message>
        <source>The Brain takes questions again.</source>
        <translation>Brainは質問の受け付けを再開しました。</translation>
    </message>
    <message>
        <source>The Brain has no such session. It may have expired, or been deleted.</source>
        <translation>このセッションはBrainにありません。期限が切れたか、削除された可能性があります。</translation>
    </message>
    <message>
        <source>The Brain has no such agent. Check the name against [agents] in its config.toml; after an edit, run &quot;mimamori reload&quot;.</source>
        <translation>このエージェントはBrainにありません。config.toml の [agents] で名前を確認してください。編集した場合は「mimamori reload」を実行してください。</translation>
    </message>
    <message>
        <source>This request id was used for another question. Ask with a new one.</source>
        <translation>このリクエストIDは別の質問に使われています。新しいIDで質問してください。</translation>
    </message>
    <message>
        <source>The Brain is answering too many questions. Try again in a moment.</source>
        <translation>Brainが回答中の質問が多すぎます。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>The model cannot do what this question needs. %2</source>
        <translation>この質問に必要な機能がモデルにありません。%2</translation>
    </message>
    <message>
        <source>The question is too long for the model&apos;s context. Shorten it, or use a larger context.</source>
        <translation>質問がモデルのコンテキストに収まりません。短くするか、コンテキストを大きくしてください。</translation>
    </message>
    <message>
        <source>The provider failed to answer. %2</source>
        <translation>プロバイダーが回答に失敗しました。%2</translation>
    </message>
    <message>
        <source>The provider took too long. %2</source>
        <translation>プロバイダーの応答が時間内にありませんでした。%2</translation>
    </message>
    <message>
        <source>The Brain no longer waits for this approval. It has expired, or was answered already.</source>
        <translation>Brainはこの承認をもう待っていません。期限が切れたか、すでに回答済みです。</translation>
    </message>
</context>
<context>
    <name>TokenSource</name>
    <message>
        <source>There is no %1 token: %2 does not exist. Run &quot;mimamori init&quot; on the Brain&apos;s host or &quot;mimamori connect&quot; on another, or set %3.</source>
        <translation>%1 のトークンがありません (%2 が存在しません)。Brain のホストでは &quot;mimamori init&quot; を、ほかのホストでは &quot;mimamori connect&quot; を実行するか、%3 を設定してください。</translation>
    </message>
    <message>
        <source>The token in %1 is empty or too short. It needs %2 characters or more; &quot;mimamori token rotate ROLE&quot; makes a good one.</source>
        <translation>%1 のトークンが空か、短すぎます。%2 文字以上が必要です。&quot;mimamori token rotate ROLE&quot; で作成できます。</translation>
    </message>
    <message>
        <source>The token in %1 has a line break or another character that an HTTP header cannot carry. Use one line of ASCII letters, digits and punctuation.</source>
        <translation>%1 のトークンに、改行など HTTP ヘッダーで送れない文字があります。半角の英数字と記号だけの 1 行にしてください。</translation>
    </message>
    <message>
        <source>No token has been entered for this connection.</source>
        <translation>この接続のトークンが入力されていません。</translation>
    </message>
    <message>
        <source>this connection</source>
        <translation>この接続</translation>
    </message>
</context>
<context>
    <name>TomlScanner</name>
    <message>
        <source>%1, line %2: this is not valid TOML. Check its quotes and brackets.</source>
        <translation>%1 の %2 行目: TOML として正しくありません。引用符と括弧を確認してください。</translation>
    </message>
</context>
<context>
    <name>UnitState</name>
    <message>
        <source>systemd reports the unknown state &quot;%1&quot;.</source>
        <translation>systemd が不明な状態 &quot;%1&quot; を報告しています。</translation>
    </message>
    <message>
        <source>systemd has no unit %1. Install it with &quot;mimamori service install&quot;.</source>
        <translation>systemd にユニット %1 がありません。&quot;mimamori service install&quot; でインストールしてください。</translation>
    </message>
    <message>
        <source>The unit %1 is masked. Free it with systemctl&apos;s &quot;unmask&quot;.</source>
        <translation>ユニット %1 はマスクされています。systemctl の &quot;unmask&quot; で解除してください。</translation>
    </message>
    <message>
        <source>systemd cannot load the unit %1. systemctl&apos;s &quot;status&quot; names the faulty line.</source>
        <translation>systemd がユニット %1 を読み込めません。問題のある行は systemctl の &quot;status&quot; で確認できます。</translation>
    </message>
    <message>
        <source>Automatic restarts so far: %1.</source>
        <translation>これまでの自動再起動: %1 回。</translation>
    </message>
    <message>
        <source>systemd is trying again.</source>
        <translation>systemd が再起動を試みています。</translation>
    </message>
    <message>
        <source>It stopped responding, and systemd&apos;s watchdog ended it.</source>
        <translation>応答しなくなったため、systemd のウォッチドッグが終了させました。</translation>
    </message>
    <message>
        <source>It did not stop in time, and was killed.</source>
        <translation>時間内に停止しなかったため、強制終了されました。</translation>
    </message>
    <message>
        <source>It did not become ready in time.</source>
        <translation>時間内に起動が完了しませんでした。</translation>
    </message>
    <message>
        <source>It was killed because memory ran out.</source>
        <translation>メモリ不足のため強制終了されました。</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>シグナル %1 で終了しました。</translation>
    </message>
    <message>
        <source>It was started too often in a short time.</source>
        <translation>短時間に起動が繰り返されたため、起動が制限されました。</translation>
    </message>
    <message>
        <source>Its program cannot be run. If it has moved, run &quot;mimamori service install&quot; again.</source>
        <translation>プログラムを実行できません。場所を移した場合は、もう一度 &quot;mimamori service install&quot; を実行してください。</translation>
    </message>
    <message>
        <source>It ended without giving a cause; systemd&apos;s verdict is &quot;%1&quot;.</source>
        <translation>原因を伝えずに終了しました。systemd の判定は &quot;%1&quot; です。</translation>
    </message>
</context>
<context>
    <name>mimamori::BrainLink</name>
    <message>
        <source>%1 answered, but not as a Brain does. Check the address.</source>
        <translation>%1 から応答がありましたが、Brain のものではありません。アドレスを確認してください。</translation>
    </message>
    <message>
        <source>The Brain was told to stop.</source>
        <translation>Brain に停止が指示されました。</translation>
    </message>
</context>
<context>
    <name>mimamori::HttpClient</name>
    <message>
        <source>No answer from %1: %2.</source>
        <translation>%1 から応答がありません: %2。</translation>
    </message>
    <message>
        <source>nothing listens there</source>
        <translation>そのアドレスでは何も待ち受けていません</translation>
    </message>
    <message>
        <source>it stayed silent for %1 s</source>
        <translation>%1 秒待っても返事がありませんでした</translation>
    </message>
    <message>
        <source>%1 answered with status %2, but not as Mimamori does. Check the address.</source>
        <translation>%1 はステータス %2 を返しましたが、Mimamori の応答ではありません。アドレスを確認してください。</translation>
    </message>
</context>
<context>
    <name>mimamori::ModelManager</name>
    <message>
        <source>No Ollama of the Brain&apos;s is known here. For a Brain on another host, use the address of its mimamori-web.</source>
        <translation>このホストからは Brain の Ollama が分かりません。別のホストの Brain には、その mimamori-web のアドレスを使ってください。</translation>
    </message>
</context>
<context>
    <name>mimamori::ProcessService</name>
    <message>
        <source>%1 is not in %2. Install it there, or use &quot;mimamori connect&quot; for a Brain on another host.</source>
        <translation>%1 が %2 にありません。そこにインストールするか、別のホストの Brain を使う場合は &quot;mimamori connect&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
</context>
<context>
    <name>mimamori::ScmService</name>
    <message>
        <source>Windows has no service %1. Install it with &quot;mimamori service install&quot;.</source>
        <translation>Windows にサービス %1 がありません。&quot;mimamori service install&quot; でインストールしてください。</translation>
    </message>
    <message>
        <source>This user may not operate the service %1. &quot;mimamori service install&quot; grants that.</source>
        <translation>このユーザーにはサービス %1 を操作する権限がありません。&quot;mimamori service install&quot; を実行すると権限が付与されます。</translation>
    </message>
    <message>
        <source>Windows refuses for the service %1: %2. If it has been moved or changed, run &quot;mimamori service install&quot; again.</source>
        <translation>サービス %1 の操作を Windows が拒否しました: %2。移動や変更をした場合は、&quot;mimamori service install&quot; をもう一度実行してください。</translation>
    </message>
    <message>
        <source>It could not record the cause. Its log has it.</source>
        <translation>原因を記録できませんでした。ログを確認してください。</translation>
    </message>
    <message>
        <source>Windows reports: %1.</source>
        <translation>Windows からの報告: %1。</translation>
    </message>
    <message>
        <source>Windows&apos;s Service Control Manager does not answer.</source>
        <translation>Windows のサービスコントロールマネージャーが応答しません。</translation>
    </message>
</context>
<context>
    <name>mimamori::ServiceManager</name>
    <message>
        <source>This release cannot drive the back end &quot;%1&quot;. Use that manager&apos;s own commands, or set backend = &quot;process&quot; under [service].</source>
        <translation>このリリースはバックエンド &quot;%1&quot; を操作できません。そのサービスマネージャーのコマンドを使うか、[service] に backend = &quot;process&quot; を設定してください。</translation>
    </message>
    <message>
        <source>The Brain runs on another host. To start and stop it from here, run &quot;mimamori connect&quot; with the address of its web view.</source>
        <translation>Brain は別のホストで動いています。ここから起動や停止をするには、Web ビューのアドレスを指定して &quot;mimamori connect&quot; を実行してください。</translation>
    </message>
</context>
<context>
    <name>mimamori::SystemdBus</name>
    <message>
        <source>no answer in time</source>
        <translation>時間内に応答がありません</translation>
    </message>
    <message>
        <source>no bus at %1</source>
        <translation>%1 にバスがありません</translation>
    </message>
    <message>
        <source>systemd cannot be asked (%1). Check it with &quot;systemctl status&quot;.</source>
        <translation>systemd に問い合わせできません (%1)。&quot;systemctl status&quot; で確認してください。</translation>
    </message>
    <message>
        <source>Your systemd user manager cannot be asked (%1). Try &quot;sudo systemctl restart user@%2&quot;. Under WSL, /etc/wsl.conf needs systemd=true under [boot].</source>
        <translation>systemd のユーザーマネージャーに問い合わせできません (%1)。&quot;sudo systemctl restart user@%2&quot; を試してください。WSL では、/etc/wsl.conf の [boot] に systemd=true が必要です。</translation>
    </message>
    <message>
        <source>systemd does not let this user control the unit. Use &quot;sudo systemctl&quot;, or add the polkit rule from docs/services.md.</source>
        <translation>このユーザーにはユニットを操作する権限がありません。&quot;sudo systemctl&quot; を使うか、docs/services.md の polkit ルールを追加してください。</translation>
    </message>
    <message>
        <source>systemd refuses: %1</source>
        <translation>systemd に拒否されました: %1</translation>
    </message>
</context>
<context>
    <name>mimamori::TokenStore</name>
    <message>
        <source>The tokens in %1 and %2 are equal. All three must differ; &quot;mimamori token rotate ROLE&quot; makes a new one.</source>
        <translation>%1 と %2 のトークンが同じです。3 つとも異なる必要があります。&quot;mimamori token rotate ROLE&quot; で新しく作成できます。</translation>
    </message>
</context>
<context>
    <name>mimamori::TurnStream</name>
    <message>
        <source>%1 answered, but not as a Brain does. Check the address.</source>
        <translation>%1 から応答がありましたが、Brainのものではありません。アドレスを確認してください。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the answer had ended.</source>
        <translation>回答が終わる前に %1 との接続が切れました。</translation>
    </message>
</context>
<context>
    <name>mimamori::UiClient</name>
    <message>
        <source>The kind must be 1 to 128 characters without control characters.</source>
        <translation>種類は、制御文字を含まない 1〜128 文字にしてください。</translation>
    </message>
    <message>
        <source>The target must be 1 to 128 characters without control characters.</source>
        <translation>対象名は、制御文字を含まない 1〜128 文字にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a policy. Use multi, host:N or limit:N, where N is 1 or more.</source>
        <translation>&quot;%1&quot; は起動数の制限として正しくありません。multi、host:N、limit:N (N は 1 以上) のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The interval and the expiry must be longer than zero.</source>
        <translation>間隔と期限は 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>The retention and the shutdown wait must not be negative.</source>
        <translation>保持期間と停止時の待ち時間に負の値は指定できません。</translation>
    </message>
    <message>
        <source>Create the QCoreApplication before starting a UiClient.</source>
        <translation>UiClient を開始する前に QCoreApplication を作成してください。</translation>
    </message>
    <message>
        <source>This UiClient has been started already. Stop it first.</source>
        <translation>この UiClient はすでに開始しています。先に停止してください。</translation>
    </message>
</context>
<context>
    <name>mimamori::UiTableModel</name>
    <message>
        <source>Last %1</source>
        <extracomment>The time that the history strips cover; %1 is like &quot;15 min&quot;.</extracomment>
        <translation>直近 %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象名</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>実行ホスト</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最終確認時刻</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>起動時刻</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
</context>
</TS>
