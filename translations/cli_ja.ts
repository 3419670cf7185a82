<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ArchiveReader</name>
    <message>
        <source>%1 is not a file that &quot;mimamori backup&quot; has made.</source>
        <translation>%1は「mimamori backup」で作成したファイルではありません。</translation>
    </message>
    <message>
        <source>The backup %1 is damaged or cut short.</source>
        <translation>バックアップ%1は壊れているか、途中で切れています。</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>%1 exists, and is no earlier backup. Name another file.</source>
        <translation>%1はすでに存在し、以前のバックアップでもありません。別のファイル名を指定してください。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>フォルダー%1がありません。</translation>
    </message>
    <message>
        <source>history.sqlite cannot be copied while the Brain has it open. Stop the Brain, and try again.</source>
        <translation>Brainが開いている間はhistory.sqliteをコピーできません。Brainを停止してから、もう一度実行してください。</translation>
    </message>
    <message>
        <source>There is no home to back up in %1.</source>
        <translation>%1 には、バックアップできるホームがありません。</translation>
    </message>
    <message>
        <source>A server runs on this home. Run &quot;mimamori down&quot; first.</source>
        <translation>このホームでサーバーが稼働しています。先に「mimamori down」を実行してください。</translation>
    </message>
    <message>
        <source>A backup is put only into an empty home. Move these aside first, or name a new folder with --home: %1</source>
        <translation>バックアップは空のホームにしか復元できません。次のフォルダーを別の場所へ移すか、--home で新しいフォルダーを指定してください：%1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>--%1 must be a positive number of seconds.</source>
        <translation>--%1 には正の秒数を指定してください。</translation>
    </message>
    <message>
        <source>--url must be %1.</source>
        <translation>--url には、%1を指定してください。</translation>
    </message>
    <message>
        <source>Dry run: %1</source>
        <translation>ドライラン：%1</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>何が起きるかを表示し、実際には変更しません。</translation>
    </message>
    <message>
        <source>Use the mimamori-web at this address.</source>
        <translation>このアドレスのmimamori-webを使います。</translation>
    </message>
    <message>
        <source>ADDRESS must be %1.</source>
        <translation>ADDRESSには、%1を指定してください。</translation>
    </message>
    <message>
        <source>What answers at %1 is not Mimamori.</source>
        <translation>%1 で応答しているのはMimamoriではありません。</translation>
    </message>
    <message>
        <source>Token (nothing to finish):</source>
        <translation>トークン（空のままで終了）:</translation>
    </message>
    <message>
        <source>The input is neither UTF-8 nor UTF-16.</source>
        <translation>入力の文字コードがUTF-8でもUTF-16でもありません。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Token %1 was not accepted, so nothing was saved. %2</source>
        <translation>%1つ目のトークンが受け付けられなかったため、何も保存していません。%2</translation>
    </message>
    <message>
        <source>The tokens that were here before are kept in %1.</source>
        <translation>これまでのトークンは %1 に残してあります。</translation>
    </message>
    <message>
        <source>A Brain runs on this home, and would lose its tokens. End it with &quot;mimamori down&quot; first.</source>
        <translation>このホームではBrainが稼働中で、そのトークンが失われてしまいます。先に「mimamori down」で終了してください。</translation>
    </message>
    <message>
        <source>Connected to %1 with these tokens: %2.</source>
        <translation>%1 に接続しました。トークン：%2</translation>
    </message>
    <message>
        <source>UIs on this host will call the Brain at %1, where it does not answer now. Start it, widen &quot;listen&quot; under [brain] on its host, or connect again with --brain-url.</source>
        <translation>このホストのUIは %1 のBrainに接続しますが、現在は応答がありません。Brainを起動するか、そのホストで[brain]の「listen」を広げるか、--brain-url を付けて接続し直してください。</translation>
    </message>
    <message>
        <source>Give the address of the Brain&apos;s host.</source>
        <translation>Brainのホストのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>--brain-url must be %1.</source>
        <translation>--brain-url には、%1を指定してください。</translation>
    </message>
    <message>
        <source>Where UIs reach the Brain, if not on the same host as ADDRESS.</source>
        <translation>UIが接続するBrainのアドレス（ADDRESSと別のホストの場合）。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>The language of the output.</source>
        <translation>出力の言語。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
    <message>
        <source>Watches over a self-hosted AI assistant and its UIs.</source>
        <translation>セルフホストのAIアシスタントとそのUIを見守ります。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Begin with &quot;mimamori up&quot;. &quot;mimamori COMMAND --help&quot; explains a command.</source>
        <translation>まず「mimamori up」を実行してください。各コマンドの説明は「mimamori COMMAND --help」で表示できます。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>%1を作成しました。</translation>
    </message>
    <message>
        <source>Nothing is missing in %1.</source>
        <translation>%1 に足りないものはありません。</translation>
    </message>
    <message>
        <source>This token comes from the variable %1. Change it there, and start the servers again.</source>
        <translation>このトークンは環境変数%1で指定されています。そちらを変更して、サーバーを起動し直してください。</translation>
    </message>
    <message>
        <source>This host holds only a copy. Rotate the token on the Brain&apos;s host, then run &quot;mimamori connect&quot; here again.</source>
        <translation>このホストにあるのはトークンの写しです。Brainのホストでトークンを変更してから、ここでもう一度「mimamori connect」を実行してください。</translation>
    </message>
    <message>
        <source>Dry run: %1 will get a new token.</source>
        <translation>ドライラン：%1を新しいトークンに置き換えます。</translation>
    </message>
    <message>
        <source>The old token no longer works. &quot;mimamori token %1&quot; prints the new one, for other hosts and browsers.</source>
        <translation>古いトークンは使えなくなりました。ほかのホストやブラウザーで使う新しいトークンは「mimamori token %1」で表示できます。</translation>
    </message>
    <message>
        <source>Name one role: conversation, view or admin.</source>
        <translation>conversation、view、adminのどれか1つを指定してください。</translation>
    </message>
    <message>
        <source>Did you mean &quot;mimamori audit verify&quot;?</source>
        <translation>「mimamori audit verify」のことですか?</translation>
    </message>
    <message>
        <source>The audit chain is whole. Entries: %1</source>
        <translation>監査チェーンに問題はありません。記録：%1件</translation>
    </message>
    <message>
        <source>Head: %1</source>
        <translation>最新のダイジェスト：%1</translation>
    </message>
    <message>
        <source>Create the settings and tokens that are missing.</source>
        <translation>足りない設定ファイルとトークンを作成します。</translation>
    </message>
    <message>
        <source>Print a token, or replace it with a new one.</source>
        <translation>トークンを表示するか、新しいものに変更します。</translation>
    </message>
    <message>
        <source>Print the id by which the Brain knows this host.</source>
        <translation>Brainがこのホストの識別に使うIDを表示します。</translation>
    </message>
    <message>
        <source>Check that the record of operator actions is unbroken.</source>
        <translation>操作の記録が改変されていないか検証します。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;mimamori --help&quot; lists them.</source>
        <translation>「%1」というコマンドはありません。一覧は「mimamori --help」で表示できます。</translation>
    </message>
    <message>
        <source>%1 See &quot;mimamori %2 --help&quot;.</source>
        <translation>%1「mimamori %2 --help」を参照してください。</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>Ollama has these chat models:</source>
        <translation>Ollamaには次のチャット用モデルがあります：</translation>
    </message>
    <message>
        <source>Which should the Brain use? Give its number, or nothing to decide later:</source>
        <translation>Brainで使うモデルの番号を入力してください（あとで決める場合は空のまま）:</translation>
    </message>
    <message>
        <source>Ollama has no chat model &quot;%1&quot;. Fetch it with &quot;ollama pull&quot;, or choose one of: %2</source>
        <translation>Ollamaにチャット用モデル「%1」がありません。「ollama pull」で取得するか、次の中から選んでください：%2</translation>
    </message>
    <message>
        <source>Saved %1 as the Brain&apos;s model.</source>
        <translation>%1をBrainのモデルとして保存しました。</translation>
    </message>
    <message>
        <source>There are no generations yet. One is saved at each change of the targets.</source>
        <translation>世代はまだありません。常駐監視対象を変更するたびに保存されます。</translation>
    </message>
    <message>
        <source>GENERATION</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>TARGETS</source>
        <translation>常駐監視対象</translation>
    </message>
    <message>
        <source>Put one back with &quot;mimamori restore NUMBER&quot; while the Brain is stopped.</source>
        <translation>復元するには、Brainの停止中に「mimamori restore NUMBER」を実行してください。</translation>
    </message>
    <message>
        <source>There is no generation &quot;%1&quot;. &quot;mimamori restore&quot; lists them.</source>
        <translation>世代「%1」はありません。一覧は「mimamori restore」で表示できます。</translation>
    </message>
    <message>
        <source>The targets are already those of generation %1.</source>
        <translation>常駐監視対象はすでに世代%1と同じです。</translation>
    </message>
    <message>
        <source>Dry run: the targets will be those of generation %1.</source>
        <translation>ドライラン：常駐監視対象を世代%1の内容に戻します。</translation>
    </message>
    <message>
        <source>Restored generation %1. The former targets are kept too.</source>
        <translation>世代%1を復元しました。復元前の内容も残してあります。</translation>
    </message>
    <message>
        <source>List the earlier states of the targets, or put one back.</source>
        <translation>常駐監視対象の過去の世代を一覧表示、または復元します。</translation>
    </message>
    <message>
        <source>More than one matches. Choose with --target, --host or the start of a process id:</source>
        <translation>複数が該当します。--target、--host、またはプロセスIDの先頭で選んでください：</translation>
    </message>
    <message>
        <source>These are the choices:</source>
        <translation>候補は次のとおりです：</translation>
    </message>
    <message>
        <source>The Brain is already running.</source>
        <translation>Brainはすでに稼働中です。</translation>
    </message>
    <message>
        <source>The Brain is not running.</source>
        <translation>Brainは稼働していません。</translation>
    </message>
    <message>
        <source>The Brain is running.</source>
        <translation>Brainが起動しました。</translation>
    </message>
    <message>
        <source>The Brain has stopped.</source>
        <translation>Brainが停止しました。</translation>
    </message>
    <message>
        <source>The web view will be stopped.</source>
        <translation>Webビューを停止します。</translation>
    </message>
    <message>
        <source>The web view is running.</source>
        <translation>Webビューが起動しました。</translation>
    </message>
    <message>
        <source>The web view has stopped.</source>
        <translation>Webビューが停止しました。</translation>
    </message>
    <message>
        <source>Page:  %1</source>
        <translation>ページ：%1</translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation>Brain:  %1</translation>
    </message>
    <message>
        <source>&quot;mimamori status&quot; shows what runs, and &quot;mimamori --help&quot; what else there is.</source>
        <translation>稼働状況は「mimamori status」で、ほかのコマンドは「mimamori --help」で確認できます。</translation>
    </message>
    <message>
        <source>The model is chosen on the Brain&apos;s own host.</source>
        <translation>モデルはBrainのホストで選んでください。</translation>
    </message>
    <message>
        <source>This host is connected to a Brain elsewhere, so none is started here.</source>
        <translation>このホストは別のホストのBrainに接続しているため、ここでは起動しません。</translation>
    </message>
    <message>
        <source>Created the settings and tokens in %1.</source>
        <translation>%1 に設定ファイルとトークンを作成しました。</translation>
    </message>
    <message>
        <source>The Brain that this host is connected to is left running.</source>
        <translation>このホストの接続先のBrainは停止しません。</translation>
    </message>
    <message>
        <source>No Brain is running on this host.</source>
        <translation>このホストではBrainは稼働していません。</translation>
    </message>
    <message>
        <source>Return as soon as the request has been taken.</source>
        <translation>要求が受け付けられたら、完了を待たずに戻ります。</translation>
    </message>
    <message>
        <source>Set up what is missing, and start the Brain and the web view.</source>
        <translation>足りないものを用意して、BrainとWebビューを起動します。</translation>
    </message>
    <message>
        <source>Save this as the Brain&apos;s model.</source>
        <translation>このモデルをBrainのモデルとして保存します。</translation>
    </message>
    <message>
        <source>Stop the Brain and the web view on this host.</source>
        <translation>このホストのBrainとWebビューを停止します。</translation>
    </message>
    <message>
        <source>Start the Brain.</source>
        <translation>Brainを起動します。</translation>
    </message>
    <message>
        <source>Stop the Brain.</source>
        <translation>Brainを停止します。</translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation>取得できない：%1</translation>
    </message>
    <message>
        <source>Checked at %1. Ctrl+C ends watching.</source>
        <translation>%1 に確認しました。Ctrl+Cで終了します。</translation>
    </message>
    <message>
        <source>--watch and --check cannot be used together.</source>
        <translation>--watch と --check は同時に使えません。</translation>
    </message>
    <message>
        <source>Show the Brain and the UIs of all hosts.</source>
        <translation>Brainと、すべてのホストのUIの状態を表示します。</translation>
    </message>
    <message>
        <source>Keep the display up to date.</source>
        <translation>表示を更新し続けます。</translation>
    </message>
    <message>
        <source>Print the overview as JSON; with --watch, a line for each update.</source>
        <translation>概要をJSONで出力します。--watch と併用すると、更新ごとに1行出力します。</translation>
    </message>
    <message>
        <source>Exit with 1 if the Brain is not running or anything needs attention.</source>
        <translation>Brainが稼働していないか、対応が必要なものがあれば、終了コード1で終了します。</translation>
    </message>
    <message>
        <source>PROCESS</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>Acknowledge it with &quot;mimamori ack %1&quot;.</source>
        <translation>確認済みにするには「mimamori ack %1」を実行してください。</translation>
    </message>
    <message>
        <source>To be told when one goes missing, register it: &quot;mimamori register KIND&quot;.</source>
        <translation>止まったときに分かるようにするには、「mimamori register KIND」で登録してください。</translation>
    </message>
    <message>
        <source>Start it with &quot;mimamori up&quot;.</source>
        <translation>「mimamori up」で起動できます。</translation>
    </message>
    <message>
        <source>Only the UI with this target id.</source>
        <translation>この対象名のUIに絞り込みます。</translation>
    </message>
    <message>
        <source>Only on the host with this name, or whose id begins so.</source>
        <translation>この名前のホスト、またはIDがこれで始まるホストに絞り込みます。</translation>
    </message>
    <message>
        <source>Say which UI, by its kind or the start of its id. &quot;mimamori status&quot; lists them.</source>
        <translation>UIの種類か、IDの先頭を指定してください。一覧は「mimamori status」で表示できます。</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>対象がないため、何もしませんでした。</translation>
    </message>
    <message>
        <source>No unregistered UI matches. A UI must have been seen to be registered.</source>
        <translation>該当する未登録のUIがありません。登録できるのは検出済みのUIだけです。</translation>
    </message>
    <message>
        <source>No target matches.</source>
        <translation>該当する常駐監視対象がありません。</translation>
    </message>
    <message>
        <source>No unregistered UI could take its place. Start the new one first.</source>
        <translation>置き換え先になる未登録のUIがありません。先に新しいUIを起動してください。</translation>
    </message>
    <message>
        <source>For the new UI, the options are --to-target and --to-host.</source>
        <translation>置き換え先のUIは --to-target と --to-host で選びます。</translation>
    </message>
    <message>
        <source>%1 is still running after %2.</source>
        <translation>%1は%2たっても稼働しています。</translation>
    </message>
    <message>
        <source>%1 stopped responding without saying goodbye.</source>
        <translation>%1は終了を通知しないまま応答しなくなりました。</translation>
    </message>
    <message>
        <source>%1 has exited.</source>
        <translation>%1は終了しました。</translation>
    </message>
    <message>
        <source>No process matches.</source>
        <translation>該当するプロセスがありません。</translation>
    </message>
    <message>
        <source>It has already been asked to exit.</source>
        <translation>すでに終了を要求しています。</translation>
    </message>
    <message>
        <source>There are several warnings. Give the start of an id, or --all:</source>
        <translation>警告が複数あります。IDの先頭か --all を指定してください：</translation>
    </message>
    <message>
        <source>Make a UI that has been seen a target: one that should be running.</source>
        <translation>検出済みのUIを常駐監視対象（稼働しているべきUI）として登録します。</translation>
    </message>
    <message>
        <source>Every running unregistered UI that matches.</source>
        <translation>該当する稼働中の未登録のUIをすべて登録します。</translation>
    </message>
    <message>
        <source>Put an unregistered UI in a target&apos;s place, as after reinstalling a host.</source>
        <translation>ホストの再インストール後などに、常駐監視対象を未登録のUIで置き換えます。</translation>
    </message>
    <message>
        <source>The new UI&apos;s target id.</source>
        <translation>置き換え先のUIの対象名。</translation>
    </message>
    <message>
        <source>The new UI&apos;s host.</source>
        <translation>置き換え先のUIの実行ホスト。</translation>
    </message>
    <message>
        <source>Stop expecting a UI to run.</source>
        <translation>常駐監視対象の登録を解除します。</translation>
    </message>
    <message>
        <source>Ask one UI process to exit.</source>
        <translation>UIのプロセス1つに終了を要求します。</translation>
    </message>
    <message>
        <source>Wait until it has exited.</source>
        <translation>終了するまで待ちます。</translation>
    </message>
    <message>
        <source>How long to wait; 90 by default.</source>
        <translation>待つ秒数（既定：90）。</translation>
    </message>
    <message>
        <source>Acknowledge a recovery warning.</source>
        <translation>復帰警告を確認済みにします。</translation>
    </message>
    <message>
        <source>Every warning.</source>
        <translation>すべての警告を確認済みにします。</translation>
    </message>
    <message>
        <source>Give either --git or --commit, not both.</source>
        <translation>--git と --commit は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Say what sort of UI this is, as in --kind voice.</source>
        <translation>--kind voiceのように、UIの種類を指定してください。</translation>
    </message>
    <message>
        <source>Not connected to the Brain; still trying. %1</source>
        <translation>Brainに接続できません。再試行を続けます。%1</translation>
    </message>
    <message>
        <source>Connected to the Brain.</source>
        <translation>Brainに接続しました。</translation>
    </message>
    <message>
        <source>The operator asked this UI to exit.</source>
        <translation>このUIに終了の要求が届きました。</translation>
    </message>
    <message>
        <source>--probe must be an HTTP address, such as http://127.0.0.1:3000/health.</source>
        <translation>--probe には、http://127.0.0.1:3000/health のようなHTTPのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1は応答しています。</translation>
    </message>
    <message>
        <source>%1 does not answer, so no heartbeats are sent. %2</source>
        <translation>%1が応答しないため、ハートビートを送りません。%2</translation>
    </message>
    <message>
        <source>Give either a command, after &quot;--&quot;, or --probe URL.</source>
        <translation>「--」に続くコマンドか、--probe URLのどちらかを指定してください。</translation>
    </message>
    <message>
        <source>Run any program as a monitored UI.</source>
        <translation>任意のプログラムを、監視されるUIとして実行します。</translation>
    </message>
    <message>
        <source>What sort of UI this is. Required.</source>
        <translation>UIの種類（必須）。</translation>
    </message>
    <message>
        <source>Which one of its kind on this host.</source>
        <translation>このホストで同じ種類のUIを区別する対象名。</translation>
    </message>
    <message>
        <source>How many may run: host:N, limit:N or multi (default: host:1).</source>
        <translation>起動数の制限：host:N、limit:N、multi（既定：host:1）。</translation>
    </message>
    <message>
        <source>Seconds between heartbeats (default: 30).</source>
        <translation>ハートビートの間隔の秒数（既定：30）。</translation>
    </message>
    <message>
        <source>Seconds of silence until it is not responding (default: three intervals).</source>
        <translation>応答なしとみなすまでの秒数（既定：間隔の3倍）。</translation>
    </message>
    <message>
        <source>Seconds that the Brain keeps its record after that.</source>
        <translation>応答なしになったあと、Brainが記録を残す秒数。</translation>
    </message>
    <message>
        <source>The commit that it runs.</source>
        <translation>実行しているコミット。</translation>
    </message>
    <message>
        <source>Take the commit from this git checkout.</source>
        <translation>このgitチェックアウトからコミットを取得します。</translation>
    </message>
    <message>
        <source>The version that it runs.</source>
        <translation>実行しているバージョン。</translation>
    </message>
    <message>
        <source>Seconds that it has to end before it is killed (default: 10).</source>
        <translation>強制終了するまでの猶予の秒数（既定：10）。</translation>
    </message>
    <message>
        <source>Run no command, but send heartbeats while this address answers.</source>
        <translation>コマンドは実行せず、このアドレスが応答する間ハートビートを送ります。</translation>
    </message>
    <message>
        <source>Host id</source>
        <translation>ホストID</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Other users may be able to read %1. Close it with &quot;chmod 600&quot;.</source>
        <translation>%1 はほかのユーザーからも読める可能性があります。「chmod 600」で保護してください。</translation>
    </message>
    <message>
        <source>All three are there, and they differ.</source>
        <translation>3つともそろっていて、互いに異なります。</translation>
    </message>
    <message>
        <source>Token: %1</source>
        <translation>トークン：%1</translation>
    </message>
    <message>
        <source>%1 accepts it.</source>
        <translation>%1で使えます。</translation>
    </message>
    <message>
        <source>%1 does not accept it. Run &quot;mimamori connect&quot; again.</source>
        <translation>%1では使えません。もう一度「mimamori connect」を実行してください。</translation>
    </message>
    <message>
        <source>%1 Run &quot;mimamori doctor --lan&quot; on the Brain&apos;s host.</source>
        <translation>%1 Brainのホストで「mimamori doctor --lan」を実行してください。</translation>
    </message>
    <message>
        <source>This host holds none. Run &quot;mimamori connect&quot;.</source>
        <translation>このホストにはトークンがありません。「mimamori connect」を実行してください。</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>%1は空いています。</translation>
    </message>
    <message>
        <source>%1 runs, but not on %2 as the settings say. Stop it and start it again.</source>
        <translation>%1は稼働中ですが、設定にある %2 では待ち受けていません。停止してから起動し直してください。</translation>
    </message>
    <message>
        <source>%1 listens on %2.</source>
        <translation>%1が %2 で待ち受けています。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>サービス</translation>
    </message>
    <message>
        <source>%1 (back end: %2).</source>
        <translation>%1（バックエンド：%2）。</translation>
    </message>
    <message>
        <source>%1 Its log may say why: %2</source>
        <translation>%1原因はログに残っているかもしれません：%2</translation>
    </message>
    <message>
        <source>%1. See &quot;mimamori status&quot;.</source>
        <translation>%1。「mimamori status」で確認してください。</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Only a running Brain can check %1.</source>
        <translation>%1はBrainの稼働中にのみ確認できます。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>There is no config.toml, so the defaults apply.</source>
        <translation>config.tomlがないため、既定値を使います。</translation>
    </message>
    <message>
        <source>Brain&apos;s port</source>
        <translation>Brainのポート</translation>
    </message>
    <message>
        <source>Page&apos;s port</source>
        <translation>ページのポート</translation>
    </message>
    <message>
        <source>FAULT</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>risk</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>note</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Check this host&apos;s set-up, and say how to mend each fault.</source>
        <translation>このホストの設定を点検し、問題ごとに直し方を表示します。</translation>
    </message>
    <message>
        <source>Show the addresses and the steps that let other devices in.</source>
        <translation>ほかの機器から接続するためのアドレスと手順を表示します。</translation>
    </message>
    <message>
        <source>Traffic is plain HTTP. Let other devices in only on a network that you trust.</source>
        <translation>通信は暗号化されないHTTPです。ほかの機器からの接続は、信頼できるネットワークでだけ許可してください。</translation>
    </message>
    <message>
        <source>This host is connected to a Brain elsewhere. Run this command on the Brain&apos;s host.</source>
        <translation>このホストは別のホストのBrainに接続しています。このコマンドはBrainのホストで実行してください。</translation>
    </message>
    <message>
        <source>The file has a new token, but %1 was started with another and keeps it. Stop it and start it again.</source>
        <translation>ファイルのトークンは変更しましたが、%1は別のトークンで起動されていて、それを使い続けています。停止してから起動し直してください。</translation>
    </message>
    <message>
        <source>Entries: 0. %1 is missing or empty, which is right only if no action was ever taken.</source>
        <translation>記録：0件。%1が存在しないか空です。操作を一度も行っていない場合に限り正常です。</translation>
    </message>
    <message>
        <source>Dry run: lingering will be turned on.</source>
        <translation>ドライラン：lingerを有効にします。</translation>
    </message>
    <message>
        <source>Lingering is on: the units run while you are not logged in.</source>
        <translation>lingerを有効にしました。ログインしていない間もユニットが動きます。</translation>
    </message>
    <message>
        <source>To have the units run while you are not logged in, run:</source>
        <translation>ログインしていない間もユニットを動かすには、次を実行してください：</translation>
    </message>
    <message>
        <source>Dry run: this will be run in PowerShell on Windows:</source>
        <translation>ドライラン：WindowsのPowerShellで次を実行します：</translation>
    </message>
    <message>
        <source>The Windows logon task %1 keeps WSL running.</source>
        <translation>Windowsのログオンタスク%1がWSLを動かし続けます。</translation>
    </message>
    <message>
        <source>To keep WSL running, run this in PowerShell on Windows:</source>
        <translation>WSLを動かし続けるには、WindowsのPowerShellで次を実行してください：</translation>
    </message>
    <message>
        <source>Removed the Windows logon task %1.</source>
        <translation>Windowsのログオンタスク%1を削除しました。</translation>
    </message>
    <message>
        <source>To remove the Windows logon task, run this in PowerShell on Windows:</source>
        <translation>Windowsのログオンタスクを削除するには、WindowsのPowerShellで次を実行してください：</translation>
    </message>
    <message>
        <source>--at must be login or boot.</source>
        <translation>--at にはloginかbootを指定してください。</translation>
    </message>
    <message>
        <source>No service runs as root. Run this without sudo, as the user who operates Mimamori; &quot;adduser NAME&quot; creates one.</source>
        <translation>サービスはrootでは動かせません。Mimamoriを運用するユーザーで、sudoを付けずに実行してください。ユーザーは「adduser NAME」で作成できます。</translation>
    </message>
    <message>
        <source>--at goes with &quot;install&quot; only.</source>
        <translation>--at は「install」でのみ使えます。</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1はインストールされていません。</translation>
    </message>
    <message>
        <source>The settings, tokens, data and logs are kept.</source>
        <translation>設定、トークン、データ、ログは残してあります。</translation>
    </message>
    <message>
        <source>Say &quot;install&quot; or &quot;uninstall&quot;, and for a UI add &quot;-- run&quot; and its arguments.</source>
        <translation>「install」か「uninstall」を指定してください。UIの場合は、続けて「-- run」とその引数を指定します。</translation>
    </message>
    <message>
        <source>Have the Brain and the web view, or a UI, start by themselves.</source>
        <translation>BrainとWebビュー、またはUIが自動で起動するようにします。</translation>
    </message>
    <message>
        <source>When they start (default: login).</source>
        <translation>起動するタイミング（既定：login）。</translation>
    </message>
    <message>
        <source>%1 serves another home. Name that one with --home, or give this one&apos;s service another name under [service], or its UI another --target.</source>
        <translation>%1は別のホーム用です。--home でそのホームを指定するか、このホームの[service]のname（UIの場合は --target）を別のものにしてください。</translation>
    </message>
    <message>
        <source>%1 was not put there by this command, and is left alone. Disable it with systemctl, or remove it.</source>
        <translation>%1はこのコマンドが置いたものではないため、変更しません。systemctlで無効にするか、削除してください。</translation>
    </message>
    <message>
        <source>Dry run: %1 will be enabled, and read:</source>
        <translation>ドライラン：%1を次の内容で有効にします：</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>%1をインストールしました。</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1は最新です。</translation>
    </message>
    <message>
        <source>Dry run: the detached %1 will be stopped.</source>
        <translation>ドライラン：単独で動いている%1を停止します。</translation>
    </message>
    <message>
        <source>Stopped the detached %1.</source>
        <translation>単独で動いていた%1を停止しました。</translation>
    </message>
    <message>
        <source>Dry run: %1 will be started.</source>
        <translation>ドライラン：%1を起動します。</translation>
    </message>
    <message>
        <source>Started %1.</source>
        <translation>%1を起動しました。</translation>
    </message>
    <message>
        <source>Its output is kept in %1.</source>
        <translation>出力は %1 に保存されます。</translation>
    </message>
    <message>
        <source>Dry run: %1 will be stopped and removed.</source>
        <translation>ドライラン：%1を停止して削除します。</translation>
    </message>
    <message>
        <source>%1 may still be running. %2</source>
        <translation>%1はまだ動いている可能性があります。%2</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1を削除しました。</translation>
    </message>
    <message>
        <source>Give --home before &quot;--&quot;, where it also holds for the unit.</source>
        <translation>--home は「--」の前に指定してください。ユニットにも適用されます。</translation>
    </message>
    <message>
        <source>A unit holds no token, so %1 would not reach it. Save that token in %2, or unset the variable.</source>
        <translation>ユニットにはトークンを書き込まないため、%1は引き継がれません。そのトークンを %2 に保存するか、この環境変数を解除してください。</translation>
    </message>
    <message>
        <source>This installs user units, but %1 asks for the back end &quot;%2&quot;. Set backend = &quot;auto&quot; under [service].</source>
        <translation>このコマンドはユーザーユニットをインストールしますが、%1ではバックエンド「%2」が指定されています。[service]で backend = &quot;auto&quot; にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a unit&apos;s name. Use only ASCII letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;.</source>
        <translation>「%1」はユニット名にできません。半角英数字と「-」、「_」、「.」だけを使ってください。</translation>
    </message>
    <message>
        <source>%1 is missing. Install it there.</source>
        <translation>%1がありません。この場所にインストールしてください。</translation>
    </message>
    <message>
        <source>systemd takes no line break in a folder&apos;s name, and no quote or backslash in a program&apos;s path. Rename the folder.</source>
        <translation>systemdでは、フォルダー名に改行を、プログラムのパスに引用符やバックスラッシュを使えません。フォルダー名を変更してください。</translation>
    </message>
    <message>
        <source>Give either the name of a model or --all.</source>
        <translation>モデル名と --all のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>Several models are loaded. Name one, or give --all:</source>
        <translation>複数のモデルが読み込まれています。名前か --all を指定してください：</translation>
    </message>
    <message>
        <source>%1 is unloaded.</source>
        <translation>%1をGPUから下ろしました。</translation>
    </message>
    <message>
        <source>%1 is still loaded after %2. An answer may be in progress, or another program may be using it.</source>
        <translation>%2待ちましたが、%1はまだ残っています。回答の途中か、ほかのプログラムが使っている可能性があります。</translation>
    </message>
    <message>
        <source>No model is loaded.</source>
        <translation>読み込み済みのモデルはありません。</translation>
    </message>
    <message>
        <source>%1 is not loaded.</source>
        <translation>%1は読み込まれていません。</translation>
    </message>
    <message>
        <source>Show the Brain&apos;s models, and any other that Ollama has loaded.</source>
        <translation>Brainのモデルと、Ollamaが読み込んでいるほかのモデルを表示します。</translation>
    </message>
    <message>
        <source>Free a model&apos;s memory. An answer in progress still completes.</source>
        <translation>モデルをGPUから下ろします。進行中の回答は最後まで続きます。</translation>
    </message>
    <message>
        <source>Every loaded model.</source>
        <translation>読み込み済みのすべてのモデル。</translation>
    </message>
    <message>
        <source>At this provider&apos;s Ollama, in place of the default agent&apos;s.</source>
        <translation>既定のエージェントのOllamaではなく、このプロバイダーのOllamaを対象にします。</translation>
    </message>
    <message>
        <source>Wait until Ollama no longer lists it.</source>
        <translation>Ollamaの一覧から消えるまで待ちます。</translation>
    </message>
    <message>
        <source>Do not open the dashboard&apos;s window.</source>
        <translation>ダッシュボードのウィンドウを開きません。</translation>
    </message>
    <message>
        <source>Opening the window. If it does not appear, see %1.</source>
        <translation>ウィンドウを開きます。表示されない場合は %1 を確認してください。</translation>
    </message>
    <message>
        <source>The window cannot be opened: %1.</source>
        <translation>ウィンドウを開けません：%1。</translation>
    </message>
    <message>
        <source>The dashboard stays open, and can start the Brain. &quot;mimamori-dashboard --quit&quot; ends it.</source>
        <translation>ダッシュボードは開いたままで、そこからBrainを起動できます。「mimamori-dashboard --quit」で終了します。</translation>
    </message>
    <message>
        <source>--session must be a UUID, or a name of 1 to 128 characters.</source>
        <translation>--session にはUUIDか、1〜128文字の名前を指定してください。</translation>
    </message>
    <message>
        <source>--max-tokens must be a whole number, 1 or more.</source>
        <translation>--max-tokens には1以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>ファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an image. Give a PNG, JPEG, GIF or WebP file.</source>
        <translation>「%1」は画像ではありません。PNG、JPEG、GIF、WebPのいずれかのファイルを指定してください。</translation>
    </message>
    <message>
        <source>--schema must be a JSON object, or a file that holds one.</source>
        <translation>--schema にはJSONオブジェクトか、それを書いたファイルを指定してください。</translation>
    </message>
    <message>
        <source>Give a message, as arguments or on the standard input.</source>
        <translation>メッセージを引数か標準入力で渡してください。</translation>
    </message>
    <message>
        <source>Session %1. Ctrl+C cancels an answer; at the prompt, it ends the chat.</source>
        <translation>セッション%1。Ctrl+Cで回答を中止します。入力待ちのときはチャットを終了します。</translation>
    </message>
    <message>
        <source>Carry on this session, or begin it. By default, a new one.</source>
        <translation>このセッションを続けます（なければ始めます）。省略すると新しいセッションになります。</translation>
    </message>
    <message>
        <source>The agent that answers (default: default).</source>
        <translation>回答するエージェント（既定：default）。</translation>
    </message>
    <message>
        <source>The longest answer, in tokens.</source>
        <translation>回答の長さの上限（トークン数）。</translation>
    </message>
    <message>
        <source>Tools only report what they would have done.</source>
        <translation>ツールは実行されず、実行するはずだった内容だけを報告します。</translation>
    </message>
    <message>
        <source>Ask one question, given as arguments or on the standard input.</source>
        <translation>引数または標準入力で渡した質問を1つ尋ねます。</translation>
    </message>
    <message>
        <source>Show the model this image. May be repeated.</source>
        <translation>この画像をモデルに見せます。複数回指定できます。</translation>
    </message>
    <message>
        <source>Answer in JSON that follows this JSON Schema.</source>
        <translation>このJSON Schemaに従ったJSONで回答させます。</translation>
    </message>
    <message>
        <source>Print the Brain&apos;s whole reply as JSON, at the end.</source>
        <translation>回答が終わってから、Brainの応答全体をJSONで出力します。</translation>
    </message>
    <message>
        <source>Talk with the Brain, a message on each line, as a monitored UI.</source>
        <translation>監視されるUIとして、1行を1メッセージにBrainと会話します。</translation>
    </message>
    <message>
        <source>The tool %1 ran.</source>
        <translation>ツール%1を実行しました。</translation>
    </message>
    <message>
        <source>The tool %1 failed.</source>
        <translation>ツール%1は失敗しました。</translation>
    </message>
    <message>
        <source>The tool %1 was not allowed to run.</source>
        <translation>ツール%1の実行は許可されませんでした。</translation>
    </message>
    <message>
        <source>The tool %1 was not approved, and did not run.</source>
        <translation>ツール%1は承認されず、実行しませんでした。</translation>
    </message>
    <message>
        <source>The tool %1 was cancelled.</source>
        <translation>ツール%1は中止されました。</translation>
    </message>
    <message>
        <source>Dry run: the tool %1 would have run.</source>
        <translation>ドライラン：ツール%1を実行するところでした。</translation>
    </message>
    <message>
        <source>The answer was cut short.</source>
        <translation>回答は途中で終わっています。</translation>
    </message>
    <message>
        <source>The answer was cut short: it reached the limit of its length.</source>
        <translation>長さの上限に達したため、回答は途中で終わっています。</translation>
    </message>
    <message>
        <source>The answer was cut short: it reached the limit of tool calls.</source>
        <translation>ツール呼び出しの上限に達したため、回答は途中で終わっています。</translation>
    </message>
    <message>
        <source>The answer was cut short: it was cancelled or halted.</source>
        <translation>中止または緊急停止のため、回答は途中で終わっています。</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>モデルが回答を断りました。</translation>
    </message>
    <message>
        <source>The assistant wants to run the tool %1 with this input: %2</source>
        <translation>アシスタントがツール%1を次の入力で実行しようとしています：%2</translation>
    </message>
    <message>
        <source>Refused, because there is no terminal to ask at.</source>
        <translation>確認できるターミナルがないため、拒否しました。</translation>
    </message>
    <message>
        <source>Approve? [y/N]</source>
        <translation>承認しますか？[y/N]</translation>
    </message>
    <message>
        <source>Using the file %1 instead. The Brain follows it as soon as it can.</source>
        <translation>代わりにファイル%1を使います。Brainは動けるようになり次第、これに従います。</translation>
    </message>
    <message>
        <source>The providers, agents and tools in the settings have not changed.</source>
        <translation>設定のプロバイダー、エージェント、ツールに変更はありません。</translation>
    </message>
    <message>
        <source>Give one level: pause, abort or stop.</source>
        <translation>レベルはpause、abort、stopのどれか1つを指定してください。</translation>
    </message>
    <message>
        <source>The Brain is halted already.</source>
        <translation>Brainはすでに緊急停止しています。</translation>
    </message>
    <message>
        <source>The Brain is not halted.</source>
        <translation>Brainは緊急停止していません。</translation>
    </message>
    <message>
        <source>Have the Brain read its providers, agents and tools again.</source>
        <translation>Brainにプロバイダー、エージェント、ツールの設定を読み直させます。</translation>
    </message>
    <message>
        <source>The kill switch: cancel all answers and tools, and take no more questions.</source>
        <translation>緊急停止します。すべての回答とツールを中止し、以後の質問を受け付けません。</translation>
    </message>
    <message>
        <source>pause lets answers finish; abort (the default) cancels them; stop also stops the Brain.</source>
        <translation>pauseは回答中のものを最後まで続け、abort（既定）は中止し、stopはさらにBrainを停止します。</translation>
    </message>
    <message>
        <source>End a halt.</source>
        <translation>緊急停止を解除します。</translation>
    </message>
    <message>
        <source>These tools had already run, and asking again may repeat their effects: %1</source>
        <translation>次のツールは実行済みです。もう一度質問すると、同じ操作が繰り返されることがあります：%1</translation>
    </message>
    <message>
        <source>The answer could not be written to the standard output.</source>
        <translation>回答を標準出力に書き込めませんでした。</translation>
    </message>
    <message>
        <source>That request has expired.</source>
        <translation>この確認は期限切れになりました。</translation>
    </message>
    <message>
        <source>Other users may be able to read %1. Remove them on the Security tab of its properties.</source>
        <translation>%1 をほかのユーザーが読み取れる可能性があります。プロパティの[セキュリティ]タブで、ほかのユーザーを削除してください。</translation>
    </message>
    <message>
        <source>Cannot change the services: %1. This needs an administrator&apos;s consent, and the Services window closed.</source>
        <translation>サービスを変更できません：%1。管理者の承認が必要です。また、[サービス]ウィンドウは閉じておいてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a service&apos;s name. Use only ASCII letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;.</source>
        <translation>「%1」はサービス名にできません。半角英数字と「-」、「_」、「.」だけを使ってください。</translation>
    </message>
    <message>
        <source>The service %1 belongs to another home or another program. Name that home with --home, or give this one&apos;s service another name under [service].</source>
        <translation>サービス%1は、別のホームまたは別のプログラムのものです。--home でそのホームを指定するか、このホームの[service]のnameを別のものにしてください。</translation>
    </message>
    <message>
        <source>This installs Windows services, but %1 asks for the back end &quot;%2&quot;. Set backend = &quot;auto&quot; under [service].</source>
        <translation>このコマンドはWindowsサービスをインストールしますが、%1ではバックエンド「%2」が指定されています。[service]で backend = &quot;auto&quot; にしてください。</translation>
    </message>
    <message>
        <source>%1 is open to every user. Remove them on the Security tab of its properties, or name a folder that does not exist yet.</source>
        <translation>%1はすべてのユーザーに公開されています。プロパティの[セキュリティ]タブでほかのユーザーを削除するか、まだ存在しないフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 was not made by this command, so it is not trusted. Move it aside.</source>
        <translation>%1はこのコマンドが作成したものではないため、信頼できません。別の場所に移動してください。</translation>
    </message>
    <message>
        <source>Installed the services %1 and %2. They start when Windows does.</source>
        <translation>サービス%1と%2をインストールしました。Windowsの起動時に開始されます。</translation>
    </message>
    <message>
        <source>The settings, tokens and data are now in %1. Start the dashboard and your UIs anew, so that they use it too.</source>
        <translation>設定、トークン、データの保存先は %1 になりました。ダッシュボードとUIも起動し直すと、この保存先を使うようになります。</translation>
    </message>
    <message>
        <source>Dry run: the service %1 will be installed for the account %2, and run:</source>
        <translation>ドライラン：サービス%1をアカウント%2でインストールします。実行するコマンド：</translation>
    </message>
    <message>
        <source>%1 would not reach a program that starts by itself. Save that token in %2, or unset the variable.</source>
        <translation>自動起動するプログラムには%1が引き継がれません。そのトークンを %2 に保存するか、この環境変数を解除してください。</translation>
    </message>
    <message>
        <source>Dry run: %1 will be started, now and at each login.</source>
        <translation>ドライラン：%1を今すぐ起動し、以後もログインのたびに起動します。</translation>
    </message>
    <message>
        <source>%1 did not start, or has ended already. See %2.</source>
        <translation>%1は起動しなかったか、すでに終了しています。%2 を確認してください。</translation>
    </message>
    <message>
        <source>On Windows a UI needs its user&apos;s desktop. Use --at login.</source>
        <translation>Windowsでは、UIにユーザーのデスクトップが必要です。--at loginを指定してください。</translation>
    </message>
    <message>
        <source>--ready goes with --check.</source>
        <translation>--ready は --check と一緒に指定してください。</translation>
    </message>
    <message>
        <source>With --check, also if the Brain cannot answer.</source>
        <translation>--check と併用すると、Brainが回答できない場合も1で終了します。</translation>
    </message>
    <message>
        <source>The Brain was restarted or reloaded during the test. Test again.</source>
        <translation>テスト中にBrainが再起動または再読み込みされました。もう一度テストしてください。</translation>
    </message>
    <message>
        <source>Give one agent.</source>
        <translation>エージェントは1つだけ指定してください。</translation>
    </message>
    <message>
        <source>Ask a short question, and print how long it took or why it failed.</source>
        <translation>短い質問を送り、かかった時間または失敗の原因を表示します。</translation>
    </message>
    <message>
        <source>Test this agent instead of the default one.</source>
        <translation>既定のエージェントの代わりに、このエージェントをテストします。</translation>
    </message>
    <message>
        <source>--since must be like 7d, 12h or 30m, or a date such as 2026-12-25.</source>
        <translation>--since には7d、12h、30mのような期間か、2026-12-25のような日付を指定してください。</translation>
    </message>
    <message>
        <source>These are the newest events. &quot;--since 7d&quot; shows all of a week.</source>
        <translation>最新の出来事だけを表示しています。「--since 7d」を付けると1週間分をすべて表示します。</translation>
    </message>
    <message>
        <source>Show what has happened, newest first, also while the Brain is down.</source>
        <translation>これまでの出来事を新しい順に表示します。Brainの停止中も使えます。</translation>
    </message>
    <message>
        <source>Show everything since then: 7d, 12h, 30m or a date.</source>
        <translation>この時点以降をすべて表示します（7d、12h、30m、または日付）。</translation>
    </message>
    <message>
        <source>Print the oldest first, and go on with each new event.</source>
        <translation>古い順に表示し、新しい出来事を続けて表示します。</translation>
    </message>
    <message>
        <source>Print JSON; with --follow, a line for each event.</source>
        <translation>JSONで出力します。--follow と併用すると、出来事ごとに1行を出力します。</translation>
    </message>
    <message>
        <source>The web view keeps its old address until &quot;mimamori down&quot; and &quot;mimamori up&quot;.</source>
        <translation>Webビューは、「mimamori down」と「mimamori up」を実行するまで以前のアドレスのままです。</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>エージェント：%1</translation>
    </message>
    <message>
        <source>%1 Then run &quot;mimamori test&quot;.</source>
        <translation>%1その後「mimamori test」を実行してください。</translation>
    </message>
    <message>
        <source>Name the backup&apos;s file.</source>
        <translation>バックアップのファイル名を指定してください。</translation>
    </message>
    <message>
        <source>Restored %1 files (%2) from %3. &quot;mimamori up&quot; starts the Brain on them.</source>
        <translation>%3 から%1個のファイル（%2）を復元しました。「mimamori up」でBrainを起動できます。</translation>
    </message>
    <message>
        <source>Saved %1 files (%2) in %3. It holds the tokens and the conversations, so keep it safe.</source>
        <translation>%1個のファイル（%2）を %3 に保存しました。トークンと会話が含まれるため、安全な場所に保管してください。</translation>
    </message>
    <message>
        <source>%1 files (%2) will be restored from %3, which is sound.</source>
        <translation>%3 に破損はありません。%1個のファイル（%2）を復元します。</translation>
    </message>
    <message>
        <source>%1 files (%2) will be saved in %3.</source>
        <translation>%1個のファイル（%2）を %3 に保存します。</translation>
    </message>
    <message>
        <source>Save the whole home in one file while it runs, or put such a file back.</source>
        <translation>稼働したままホーム全体を1つのファイルに保存します。そのファイルからの復元もできます。</translation>
    </message>
    <message>
        <source>Put the file&apos;s content into this home, which must be empty.</source>
        <translation>ファイルの内容をこのホームに復元します。ホームは空である必要があります。</translation>
    </message>
    <message>
        <source>A line of the input is over the limit of %1 bytes.</source>
        <translation>入力の1行が上限の%1バイトを超えています。</translation>
    </message>
    <message>
        <source>The last question failed. %1</source>
        <translation>直前の回答に失敗しました。%1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>出力を書き込めませんでした：%1。</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Nothing was saved, because the home is not whole. %1</source>
        <translation>ホームの一部が失われているため、何も保存しませんでした。%1</translation>
    </message>
    <message>
        <source>Creating the file %1 halts the Brain too, and takes no token.</source>
        <translation>ファイル%1を作成してもBrainを緊急停止できます。この方法にトークンは不要です。</translation>
    </message>
    <message>
        <source>%1 is missing, yet a Brain runs as process %2. If that was its home, put the folder back and try again, or end the process.</source>
        <translation>%1がありませんが、Brainがプロセス%2として稼働しています。このフォルダーがそのホームだった場合は、元に戻してからやり直すか、プロセスを終了してください。</translation>
    </message>
    <message>
        <source>--think must be on, off, low, medium or high.</source>
        <translation>--think には、on、off、low、medium、highのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Whether the model thinks first, or how hard: on, off, low, medium or high.</source>
        <translation>答える前に考えるかどうか、またはその深さ：on、off、low、medium、high。</translation>
    </message>
    <message>
        <source>Print the model&apos;s thinking on the standard error.</source>
        <translation>モデルの思考を標準エラー出力に表示します。</translation>
    </message>
    <message>
        <source>Tell the model this about the situation, beside the message.</source>
        <translation>メッセージに添えて、その場の状況をモデルに伝えます。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>The provider&apos;s refusal: %1</source>
        <translation>プロバイダーが拒否した理由：%1</translation>
    </message>
    <message>
        <source>The model&apos;s answer has no text.</source>
        <translation>モデルの回答は空でした。</translation>
    </message>
    <message>
        <source>There is no answer: the model reached its limit before any text.</source>
        <translation>回答はありません。モデルが何も書かないうちに上限に達しました。</translation>
    </message>
    <message>
        <source>%1 thinks before it answers, and has a context of only %2 tokens.</source>
        <translation>%1は考えてから答えるモデルですが、コンテキストが%2トークンしかありません。</translation>
    </message>
    <message>
        <source>%1 thinks before it answers, and on a GPU under 24 GB Ollama gives it a context of only %2 tokens.</source>
        <translation>%1は考えてから答えるモデルですが、GPUのメモリが24 GB未満だと、Ollamaはコンテキストを%2トークンしか用意しません。</translation>
    </message>
    <message>
        <source>There is no answer: the model spent its whole limit on thinking. Raise the limit or the context, or use --think off if the model obeys that.</source>
        <translation>回答はありません。モデルが上限をすべて思考に使いました。上限かコンテキストを増やすか、モデルが従う場合は --think offを使ってください。</translation>
    </message>
    <message>
        <source>The assistant asks: %1</source>
        <translation>アシスタントからの質問：%1</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>回答：</translation>
    </message>
    <message>
        <source>Left unanswered, because there is no terminal to ask at.</source>
        <translation>入力できるターミナルがないため、答えませんでした。</translation>
    </message>
    <message>
        <source>On the Brain&apos;s host, &quot;mimamori up --lan&quot; lets other hosts in.</source>
        <translation>Brainのホストで「mimamori up --lan」を実行すると、ほかのホストから接続できます。</translation>
    </message>
    <message>
        <source>Press Enter to wait for that. Or paste tokens from &quot;mimamori token ROLE&quot; on the Brain&apos;s host, which are not shown.</source>
        <translation>そのまま待つにはEnterを押してください。Brainのホストの「mimamori token ROLE」で得たトークンを貼り付けることもできます（表示されません）。</translation>
    </message>
    <message>
        <source>Waiting for the operator to let devices join.</source>
        <translation>管理者が端末の参加を受け付けるのを待っています。</translation>
    </message>
    <message>
        <source>No token was given on the standard input.</source>
        <translation>標準入力にトークンがありません。</translation>
    </message>
    <message>
        <source>Use the Brain of another host: ask to join, or take tokens from the standard input.</source>
        <translation>ほかのホストのBrainを使います。参加を申し込むか、標準入力からトークンを読みます。</translation>
    </message>
    <message>
        <source>The roles to ask for (default: conversation).</source>
        <translation>求めるロール（既定：conversation）。</translation>
    </message>
    <message>
        <source>What the operator sees this device as (default: its host name).</source>
        <translation>管理者に表示されるこの端末の名前（既定：ホスト名）。</translation>
    </message>
    <message>
        <source>Chat:  %1</source>
        <translation>チャット：%1</translation>
    </message>
    <message>
        <source>&quot;mimamori pair&quot; lets a browser or a phone in. The page also takes the token that &quot;mimamori token admin&quot; prints.</source>
        <translation>ブラウザーやスマートフォンは「mimamori pair」で参加できます。ページには「mimamori token admin」が表示するトークンでも入れます。</translation>
    </message>
    <message>
        <source>Let phones and other computers on the network reach both servers, from now on.</source>
        <translation>今後、ネットワーク上のスマートフォンやほかのコンピューターから両方のサーバーに接続できるようにします。</translation>
    </message>
    <message>
        <source>No device has joined. &quot;mimamori pair&quot; lets one in.</source>
        <translation>参加している端末はありません。「mimamori pair」で追加できます。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>参加日</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>最終使用</translation>
    </message>
    <message>
        <source>from a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>on its screen</source>
        <translation>端末の画面に表示</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>許可待ち</translation>
    </message>
    <message>
        <source>From</source>
        <translation>接続元</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>If the digits are those that your device shows, run &quot;mimamori devices allow DIGITS&quot;.</source>
        <translation>番号が端末の表示と同じなら、「mimamori devices allow番号」を実行してください。</translation>
    </message>
    <message>
        <source>Devices may ask to join for another %1.</source>
        <translation>あと%1、端末の参加を受け付けます。</translation>
    </message>
    <message>
        <source>Give the six digits that the device shows.</source>
        <translation>端末に表示されている6桁の番号を指定してください。</translation>
    </message>
    <message>
        <source>Several devices match. Give one of these ids:</source>
        <translation>該当する端末が複数あります。次のIDのどれかを指定してください：</translation>
    </message>
    <message>
        <source>Give &quot;allow&quot; and the digits, or &quot;revoke&quot; and a device&apos;s name or id.</source>
        <translation>「allow」と番号、または「revoke」と端末の名前かIDを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at %2 asks to join as: %3</source>
        <translation>%2 の「%1」が参加を求めています。ロール：%3</translation>
    </message>
    <message>
        <source>To allow it, type the digits on its screen (nothing to pass):</source>
        <translation>許可するには、端末の画面の番号を入力してください（見送る場合は空のまま）：</translation>
    </message>
    <message>
        <source>Does your device show %1? [y/N]</source>
        <translation>端末に%1と表示されていますか？[y/N]</translation>
    </message>
    <message>
        <source>Waiting for a device. Ctrl+C ends this, and leaves the door open.</source>
        <translation>端末を待っています。Ctrl+Cで終了しても、受付は続きます。</translation>
    </message>
    <message>
        <source>The five minutes are over.</source>
        <translation>5分間の受付が終わりました。</translation>
    </message>
    <message>
        <source>Scan this with the device, or open the address there:</source>
        <translation>端末でこのコードを読み取るか、次のアドレスを開いてください：</translation>
    </message>
    <message>
        <source>&quot;mimamori devices&quot; shows who asks, and &quot;mimamori devices allow DIGITS&quot; lets one in.</source>
        <translation>申請は「mimamori devices」で確認し、「mimamori devices allow番号」で許可できます。</translation>
    </message>
    <message>
        <source>Let a phone or another computer ask to join, for five minutes.</source>
        <translation>スマートフォンやほかのコンピューターの参加を5分間受け付けます。</translation>
    </message>
    <message>
        <source>Show the address of the operator&apos;s page, and not of the chat.</source>
        <translation>チャットではなく、管理者用ページのアドレスを表示します。</translation>
    </message>
    <message>
        <source>List the devices that have joined or wait, allow one, or lock one out.</source>
        <translation>参加済みと許可待ちの端末を一覧表示します。許可と解除もできます。</translation>
    </message>
    <message>
        <source>Allow only these of the roles that it has asked for.</source>
        <translation>端末が求めたロールのうち、指定したものだけを許可します。</translation>
    </message>
    <message>
        <source>Print the list as JSON.</source>
        <translation>一覧をJSONで出力します。</translation>
    </message>
    <message>
        <source>This device&apos;s digits: %1</source>
        <translation>この端末の番号：%1</translation>
    </message>
    <message>
        <source>Waiting for the operator to allow &quot;%1&quot;.</source>
        <translation>管理者が「%1」を許可するのを待っています。</translation>
    </message>
    <message>
        <source>--roles must be one or more of conversation, view and admin, with commas between.</source>
        <translation>--roles にはconversation、view、adminの1つ以上を、コンマで区切って指定してください。</translation>
    </message>
    <message>
        <source>With WSL&apos;s default network, run these in an administrator&apos;s PowerShell, and again when WSL&apos;s address has changed.</source>
        <translation>WSLの既定のネットワークでは、管理者のPowerShellで次を実行してください。WSLのアドレスが変わったときも再実行が必要です。</translation>
    </message>
    <message>
        <source>With networkingMode=mirrored, run this once in an administrator&apos;s PowerShell:</source>
        <translation>networkingMode=mirroredの場合は、管理者のPowerShellで次を一度だけ実行してください：</translation>
    </message>
    <message>
        <source>Saved in config.toml that both servers listen on the network.</source>
        <translation>両方のサーバーがネットワークで待ち受けるよう、config.tomlに保存しました。</translation>
    </message>
    <message>
        <source>First run &quot;mimamori up --lan&quot;, which sets this and restarts the servers:</source>
        <translation>まず「mimamori up --lan」を実行してください。次の設定を保存して、サーバーを再起動します：</translation>
    </message>
    <message>
        <source>Other devices use these addresses, once &quot;mimamori pair&quot; has opened the door:</source>
        <translation>「mimamori pair」で受付を始めると、ほかの端末は次のアドレスから参加できます：</translation>
    </message>
    <message>
        <source>Other devices</source>
        <translation>ほかの端末</translation>
    </message>
    <message>
        <source>The chat is at %1.</source>
        <translation>チャットは %1 にあります。</translation>
    </message>
    <message>
        <source>Set OLLAMA_CONTEXT_LENGTH=%1 or more in Ollama&apos;s environment, or think = false for the agent.</source>
        <translation>Ollamaの環境変数でOLLAMA_CONTEXT_LENGTH=%1以上にするか、エージェントにthink = falseを設定してください。</translation>
    </message>
    <message>
        <source>Set context_tokens = %1 or more under [providers.%2], or think = false for the agent.</source>
        <translation>[providers.%2]でcontext_tokens = %1以上にするか、エージェントにthink = falseを設定してください。</translation>
    </message>
    <message>
        <source>Set think = false for the agent.</source>
        <translation>エージェントにthink = falseを設定してください。</translation>
    </message>
    <message>
        <source>Its answers may be cut or empty.</source>
        <translation>回答が途中で切れたり、空になったりすることがあります。</translation>
    </message>
    <message>
        <source>--for takes a time of up to a year, with its unit, such as 90m or 2h.</source>
        <translation>--for には、90mや2hのように単位を付けて、1年までの時間を指定してください。</translation>
    </message>
    <message>
        <source>The GPU is not being kept free.</source>
        <translation>いまはGPUを空けていません。</translation>
    </message>
    <message>
        <source>Unload the models, and keep the GPU free for something else.</source>
        <translation>モデルを下ろし、ほかの用途のためにGPUを空けておきます。</translation>
    </message>
    <message>
        <source>For so long, such as 90m or 2h. By default, until it is released.</source>
        <translation>空けておく時間（90m、2hなど）。省略すると、解除するまで続きます。</translation>
    </message>
    <message>
        <source>Let the Brain use the GPU again.</source>
        <translation>BrainがGPUをまた使えるようにします。</translation>
    </message>
    <message>
        <source>Name the model to use.</source>
        <translation>使うモデルの名前を指定してください。</translation>
    </message>
    <message>
        <source>The Brain uses %1 already.</source>
        <translation>Brainはすでに%1を使っています。</translation>
    </message>
    <message>
        <source>Save the default agent&apos;s model, and put it in force.</source>
        <translation>既定のエージェントのモデルを保存し、反映します。</translation>
    </message>
    <message>
        <source>There is no such device, so none was locked out. &quot;mimamori devices&quot; lists them.</source>
        <translation>その端末は見つからないため、何も解除していません。「mimamori devices」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>its server says that it only reads</source>
        <translation>サーバーの申告では読み取り専用</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Granted to</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>List every tool and who may use it, and the lines that would grant the rest.</source>
        <translation>すべてのツールと、それを使えるエージェント、残りを許可するための設定行を表示します。</translation>
    </message>
    <message>
        <source>The text on the standard input was not read. Use --stdin to add it to the question.</source>
        <translation>標準入力のテキストは読み込んでいません。質問に加えるには--stdinを指定してください。</translation>
    </message>
    <message>
        <source>Add the text on the standard input to the message.</source>
        <translation>標準入力のテキストをメッセージに加えます。</translation>
    </message>
    <message>
        <source>To grant others, copy their lines under %1 in config.toml and run &quot;mimamori reload&quot;. With &quot;allow&quot; in place of &quot;ask&quot;, nobody is asked first.</source>
        <translation>ほかのツールを許可するには、その行をconfig.tomlの%1の下に写して「mimamori reload」を実行してください。「ask」を「allow」にすると、確認なしで実行されます。</translation>
    </message>
</context>
<context>
    <name>GitCheckout</name>
    <message>
        <source>--git needs git. Install it, or use --commit.</source>
        <translation>--git にはgitが必要です。インストールするか、--commit を使ってください。</translation>
    </message>
    <message>
        <source>Cannot read the commit of %1 (%2). Name a git checkout, or use --commit.</source>
        <translation>%1のコミットを読み取れません（%2）。gitチェックアウトを指定するか、--commit を使ってください。</translation>
    </message>
</context>
<context>
    <name>StartFault</name>
    <message>
        <source>Cannot start &quot;%1&quot;: it is a folder. Name the program in it.</source>
        <translation>「%1」はフォルダーのため起動できません。その中のプログラムを指定してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: it is in this folder, but not on PATH. Write &quot;%2&quot;.</source>
        <translation>「%1」はこのフォルダーにありますが、PATH上にないため起動できません。「%2」と指定してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: %2. Check the command, PATH and the file&apos;s permissions.</source>
        <translation>「%1」を起動できません：%2。コマンド、PATH、ファイルのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; begins with a byte order mark (BOM), which hides its #! line. Save it as UTF-8 without a BOM.</source>
        <translation>「%1」の先頭にBOMがあるため、#!行が認識されません。BOMなしのUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is saved as UTF-16, which Linux cannot run. Save it as UTF-8 without a BOM.</source>
        <translation>「%1」はUTF-16で保存されているため、Linuxでは実行できません。BOMなしのUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has Windows line endings (CRLF), which spoil its #! line. Save it with LF line endings.</source>
        <translation>「%1」の改行コードがWindows形式（CRLF）のため、#!行が正しく読まれません。改行コードをLFにして保存してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: it is a link to &quot;%2&quot;, which is missing.</source>
        <translation>「%1」を起動できません。リンク先の「%2」がありません。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: its file system is mounted with noexec. Move it to another.</source>
        <translation>「%1」を起動できません。ファイルシステムがnoexecでマウントされています。別の場所に移してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: it has no execute permission. Give it that with &quot;chmod +x&quot;.</source>
        <translation>「%1」を起動できません。実行権限がありません。「chmod +x」で付与してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: its interpreter &quot;%2&quot; is not executable. Correct the #! line.</source>
        <translation>「%1」を起動できません。インタープリター「%2」は実行できないファイルです。#!行を直してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: its interpreter &quot;%2&quot; is missing. Install it, or correct the #! line.</source>
        <translation>「%1」を起動できません。インタープリター「%2」がありません。インストールするか、#!行を直してください。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: its loader &quot;%2&quot; is missing, so it was built for another system.</source>
        <translation>「%1」を起動できません。ローダー「%2」がないため、別のシステム用にビルドされたものと思われます。</translation>
    </message>
    <message>
        <source>Cannot start &quot;%1&quot;: Windows does not run such a file by itself. Put its interpreter before it, as in &quot;python main.py&quot;.</source>
        <translation>「%1」はWindowsでは直接起動できません。「python main.py」のように、インタープリターを前に付けてください。</translation>
    </message>
</context>
<context>
    <name>Wsl</name>
    <message>
        <source>systemd is off, so no service can be installed. Put systemd=true under [boot] in /etc/wsl.conf, then run &quot;wsl.exe --shutdown&quot;.</source>
        <translation>systemdが無効なため、サービスをインストールできません。/etc/wsl.conf の[boot]にsystemd=trueを書いて、「wsl.exe --shutdown」を実行してください。</translation>
    </message>
    <message>
        <source>Your user&apos;s systemd has no bus. Mend it with &quot;sudo systemctl restart user@$(id -u)&quot;.</source>
        <translation>ユーザーのsystemdのバスがありません。「sudo systemctl restart user@$(id -u)」で直せます。</translation>
    </message>
    <message>
        <source>%1 is on a Windows drive, where locks and renames are unreliable. Move it to the Linux disk.</source>
        <translation>%1はWindowsのドライブ上にあり、ロックや名前の変更が確実に動きません。Linuxのディスクに移してください。</translation>
    </message>
    <message>
        <source>Windows may not reach the IPv6 address %1. Listen on 127.0.0.1 or 0.0.0.0, and type 127.0.0.1 rather than localhost.</source>
        <translation>IPv6のアドレス%1にはWindowsから接続できないことがあります。127.0.0.1か0.0.0.0で待ち受け、接続先にはlocalhostではなく127.0.0.1を使ってください。</translation>
    </message>
    <message>
        <source>WSL stops a distro soon after its last terminal closes, and the Brain with it. &quot;mimamori service install&quot; has the steps that keep it running.</source>
        <translation>WSLは、最後のターミナルを閉じるとまもなくディストリビューションを停止し、Brainも止まります。動かし続ける手順は「mimamori service install」にあります。</translation>
    </message>
    <message>
        <source>A distro that was exported and imported has the same host id as its original. Give the copy a new /etc/machine-id.</source>
        <translation>エクスポートしてインポートしたディストリビューションは、元と同じホストIDになります。複製したほうの /etc/machine-id を作り直してください。</translation>
    </message>
    <message>
        <source>If Ollama runs on Windows, 127.0.0.1 reaches it only with networkingMode=mirrored in .wslconfig. Otherwise set OLLAMA_HOST=0.0.0.0 on Windows, which opens it to the LAN too, let it through the firewall, and use the address that &quot;ip route show default&quot; prints here.</source>
        <translation>OllamaをWindows側で動かしている場合、127.0.0.1で接続できるのは.wslconfigがnetworkingMode=mirroredのときだけです。それ以外では、WindowsでOLLAMA_HOST=0.0.0.0を設定し（LANにも公開されます）、ファイアウォールで許可して、ここで「ip route show default」が表示するアドレスを使ってください。</translation>
    </message>
</context>
<context>
    <name>mimamori::UrlProbe</name>
    <message>
        <source>It stayed silent for %1 s.</source>
        <translation>%1秒待っても返事がありませんでした。</translation>
    </message>
    <message>
        <source>The connection failed: %1.</source>
        <translation>接続に失敗しました：%1。</translation>
    </message>
    <message>
        <source>It reports a failure, with status %1.</source>
        <translation>ステータス%1で障害を報告しています。</translation>
    </message>
    <message>
        <source>Its status has turned from %1 to %2.</source>
        <translation>ステータスが %1 から %2 に変わりました。</translation>
    </message>
</context>
</TS>
