<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ActionTexts</name>
    <message>
        <source>%1 will become a target, and will need attention whenever it is not running.</source>
        <translation>%1を常駐監視対象にします。稼働していないときは対応が必要なものとして表示されます。</translation>
    </message>
    <message>
        <source>Registered %1.</source>
        <translation>%1を登録しました。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Register %1</source>
        <translation>%1を登録</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Replace a target with %1</source>
        <translation>常駐監視対象を%1に置き換え</translation>
    </message>
    <message>
        <source>Replace a target with this UI?</source>
        <translation>常駐監視対象をこのUIに置き換えますか？</translation>
    </message>
    <message>
        <source>For a UI that has moved, or whose host was reinstalled.</source>
        <translation>UIを移したときや、実行ホストを再インストールしたときに使います。</translation>
    </message>
    <message>
        <source>%1 will no longer be a target. Its processes are left running.</source>
        <translation>%1を常駐監視対象から外します。プロセスは終了しません。</translation>
    </message>
    <message>
        <source>Unregistered %1.</source>
        <translation>%1の登録を解除しました。</translation>
    </message>
    <message>
        <source>Unregister</source>
        <translation>登録を解除</translation>
    </message>
    <message>
        <source>Unregister %1</source>
        <translation>%1の登録を解除</translation>
    </message>
    <message>
        <source>Unregister this target?</source>
        <translation>登録を解除しますか？</translation>
    </message>
    <message>
        <source>The warning will be acknowledged.</source>
        <translation>警告を確認済みにします。</translation>
    </message>
    <message>
        <source>Acknowledged the warning.</source>
        <translation>警告を確認済みにしました。</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>%1 will be asked to exit. Mimamori will not start it again.</source>
        <translation>%1に終了を要求します。Mimamoriが起動し直すことはありません。</translation>
    </message>
    <message>
        <source>Asked %1 to exit.</source>
        <translation>%1に終了を要求しました。</translation>
    </message>
    <message>
        <source>Request exit</source>
        <translation>終了を要求</translation>
    </message>
    <message>
        <source>Request exit of process %1</source>
        <translation>プロセス%1に終了を要求</translation>
    </message>
    <message>
        <source>Ask process %1 to exit?</source>
        <translation>プロセス%1に終了を要求しますか？</translation>
    </message>
    <message>
        <source>The Brain will be started.</source>
        <translation>Brainを起動します。</translation>
    </message>
    <message>
        <source>The Brain is starting.</source>
        <translation>Brainを起動しています。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Start the Brain</source>
        <translation>Brainを起動</translation>
    </message>
    <message>
        <source>The Brain is stopping.</source>
        <translation>Brainは停止処理中です。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the Brain</source>
        <translation>Brainを停止</translation>
    </message>
    <message>
        <source>Stop the Brain?</source>
        <translation>Brainを停止しますか？</translation>
    </message>
    <message>
        <source>The dashboard keeps working, and can start it again.</source>
        <translation>ダッシュボードは引き続き使え、ここから再び起動できます。</translation>
    </message>
    <message>
        <source>%1 will be unloaded. An answer in progress still completes.</source>
        <translation>%1をGPUから下ろします。進行中の回答は最後まで続きます。</translation>
    </message>
    <message>
        <source>Asked Ollama to unload %1.</source>
        <translation>%1をGPUから下ろすようOllamaに要求しました。</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>GPUから下ろす</translation>
    </message>
    <message>
        <source>Unload %1</source>
        <translation>%1をGPUから下ろす</translation>
    </message>
    <message>
        <source>New questions will use the providers, agents and tools that are now in the settings.</source>
        <translation>以後の質問では、現在の設定にあるプロバイダー、エージェント、ツールを使います。</translation>
    </message>
    <message>
        <source>Reloaded the providers, agents and tools.</source>
        <translation>プロバイダー、エージェント、ツールを再読み込みしました。</translation>
    </message>
    <message>
        <source>The Brain will be halted at the level &quot;%1&quot;, and will take no questions until it is resumed.</source>
        <translation>Brainをレベル「%1」で緊急停止します。解除するまで質問を受け付けません。</translation>
    </message>
    <message>
        <source>Halted the Brain at the level &quot;%1&quot;. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>Brainをレベル「%1」で緊急停止しました。「mimamori resume」で解除できます。</translation>
    </message>
    <message>
        <source>The Brain will take questions again.</source>
        <translation>Brainは質問の受け付けを再開します。</translation>
    </message>
    <message>
        <source>The Brain takes questions again.</source>
        <translation>Brainは質問の受け付けを再開しました。</translation>
    </message>
    <message>
        <source>1 answer is in progress.</source>
        <translation>1件の回答を生成中です。</translation>
    </message>
    <message>
        <source>%1 answers are in progress.</source>
        <translation>%1件の回答を生成中です。</translation>
    </message>
    <message>
        <source>Nothing to do: things already stand as asked.</source>
        <translation>すでにその状態のため、変更はありません。</translation>
    </message>
    <message>
        <source>Registered in place of another target</source>
        <translation>別の常駐監視対象と置き換えて登録</translation>
    </message>
    <message>
        <source>Unregistered</source>
        <translation>登録を解除</translation>
    </message>
    <message>
        <source>Warning acknowledged</source>
        <translation>復帰警告を確認済みに変更</translation>
    </message>
    <message>
        <source>Exit of process %1 requested</source>
        <translation>プロセス%1に終了を要求</translation>
    </message>
    <message>
        <source>Start requested</source>
        <translation>起動を要求</translation>
    </message>
    <message>
        <source>Stop requested</source>
        <translation>停止を要求</translation>
    </message>
    <message>
        <source>Unload of %1 requested</source>
        <translation>%1をメモリから下ろすよう要求</translation>
    </message>
    <message>
        <source>Settings reloaded</source>
        <translation>設定を再読み込み</translation>
    </message>
    <message>
        <source>Halted at the level &quot;%1&quot;</source>
        <translation>レベル「%1」で緊急停止</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>緊急停止を解除</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; will be asked a short question, which loads its model.</source>
        <translation>エージェント「%1」に短い質問を送ります。モデルが読み込まれます。</translation>
    </message>
    <message>
        <source>Testing the agent &quot;%1&quot;.</source>
        <translation>エージェント「%1」をテストしています。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Test the agent &quot;%1&quot;</source>
        <translation>エージェント「%1」をテスト</translation>
    </message>
    <message>
        <source>Test of the agent &quot;%1&quot;</source>
        <translation>エージェント「%1」のテスト</translation>
    </message>
    <message>
        <source>Targets restored from %1</source>
        <translation>常駐監視対象を%1から復元</translation>
    </message>
    <message>
        <source>Token &quot;%1&quot; rotated</source>
        <translation>トークン「%1」を再発行</translation>
    </message>
    <message>
        <source>Service installed: %1</source>
        <translation>サービス%1をインストール</translation>
    </message>
    <message>
        <source>Service removed: %1</source>
        <translation>サービス%1を削除</translation>
    </message>
    <message>
        <source>Registered as a target</source>
        <translation>常駐監視対象に登録</translation>
    </message>
    <message>
        <source>Restored from the backup %1</source>
        <translation>バックアップ%1から復元</translation>
    </message>
    <message>
        <source>For five minutes, devices may ask to join. None gets in until you allow it.</source>
        <translation>これから5分間、端末からの参加申請を受け付けます。許可するまでは、どの端末も使えません。</translation>
    </message>
    <message>
        <source>For five minutes, devices may ask to join.</source>
        <translation>これから5分間、端末からの参加申請を受け付けます。</translation>
    </message>
    <message>
        <source>Add a device</source>
        <translation>端末を追加</translation>
    </message>
    <message>
        <source>Opened for devices to join</source>
        <translation>端末の参加受付を開始</translation>
    </message>
    <message>
        <source>%1 will be let in, and will stay signed in until it is removed.</source>
        <translation>%1の参加を許可します。解除するまでサインインしたままになります。</translation>
    </message>
    <message>
        <source>Allowed %1.</source>
        <translation>%1を許可しました。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1を許可</translation>
    </message>
    <message>
        <source>Device allowed: %1</source>
        <translation>端末を許可：%1</translation>
    </message>
    <message>
        <source>%1 will be locked out at once, and can no longer reach its conversations.</source>
        <translation>%1はただちに使えなくなり、これまでの会話も開けなくなります。</translation>
    </message>
    <message>
        <source>Locked out %1.</source>
        <translation>%1を解除しました。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を解除</translation>
    </message>
    <message>
        <source>Remove this device?</source>
        <translation>この端末を解除しますか？</translation>
    </message>
    <message>
        <source>No other device is affected. It can ask to join again, as a new device.</source>
        <translation>ほかの端末には影響しません。新しい端末として、もう一度参加を申請できます。</translation>
    </message>
    <message>
        <source>Device removed: %1</source>
        <translation>端末を解除：%1</translation>
    </message>
    <message>
        <source>Nothing will tell you any more when it is missing. It can be registered again only while it runs.</source>
        <translation>今後は、止まっていても表示されません。登録し直せるのは、そのUIが動いている間だけです。</translation>
    </message>
    <message>
        <source>Its answers in progress, and whatever it has not saved, are lost. A UI may ignore the request.</source>
        <translation>回答の途中の内容や、保存していない内容は失われます。UIが要求に応じないこともあります。</translation>
    </message>
    <message>
        <source>Answers in progress will complete, and then the models will be unloaded. Meanwhile only agents that need no GPU answer.</source>
        <translation>進行中の回答が終わってから、モデルを下ろします。その間は、GPUを使わないエージェントだけが回答します。</translation>
    </message>
    <message>
        <source>The GPU is kept free.</source>
        <translation>GPUを空けておきます。</translation>
    </message>
    <message>
        <source>Keep the GPU free</source>
        <translation>GPUを空けておく</translation>
    </message>
    <message>
        <source>GPU kept free</source>
        <translation>GPUを空けました</translation>
    </message>
    <message>
        <source>The Brain will use the GPU again.</source>
        <translation>BrainがGPUをまた使うようになります。</translation>
    </message>
    <message>
        <source>The Brain may use the GPU again.</source>
        <translation>BrainがGPUをまた使えるようになりました。</translation>
    </message>
    <message>
        <source>GPU released</source>
        <translation>GPUの使用を再開</translation>
    </message>
    <message>
        <source>%1 will be saved as the Brain&apos;s model, and will answer the next question.</source>
        <translation>%1をBrainのモデルとして保存し、次の質問から使います。</translation>
    </message>
    <message>
        <source>The Brain now uses %1.</source>
        <translation>Brainのモデルを%1にしました。</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>このモデルを使う</translation>
    </message>
    <message>
        <source>Choose the model</source>
        <translation>モデルを選ぶ</translation>
    </message>
    <message>
        <source>Which model should the Brain use?</source>
        <translation>Brainでどのモデルを使いますか？</translation>
    </message>
    <message>
        <source>Conversations go on with the new model.</source>
        <translation>これまでの会話は、新しいモデルで続けられます。</translation>
    </message>
    <message>
        <source>Model chosen: %1</source>
        <translation>モデルを%1に変更</translation>
    </message>
    <message>
        <source>The Brain will be stopped. Until it is started again, nothing is answered and no UI is watched.</source>
        <translation>Brainを停止します。次に起動するまで、質問への回答とUIの監視が止まります。</translation>
    </message>
    <message>
        <source>Use the GPU again</source>
        <translation>GPUの使用を再開</translation>
    </message>
    <message>
        <source>Each of these</source>
        <translation>これら</translation>
    </message>
</context>
<context>
    <name>AnswersView</name>
    <message>
        <source>Halted (%1)</source>
        <translation>緊急停止中（%1）</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>失敗が続いています</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>回答できません</translation>
    </message>
    <message>
        <source>Ready to answer</source>
        <translation>回答できます</translation>
    </message>
    <message>
        <source>The test waits for its answer. A model can take minutes to load.</source>
        <translation>テストの回答を待っています。モデルの読み込みには数分かかることがあります。</translation>
    </message>
    <message>
        <source>The test failed. %1</source>
        <translation>テストに失敗しました。%1</translation>
    </message>
    <message>
        <source>The test was answered in %1, with the first token after %2.</source>
        <translation>テストに成功しました（回答まで%1、最初のトークンまで%2）。</translation>
    </message>
    <message>
        <source>%1 (%2 queued)</source>
        <translation>%1（順番待ち%2）</translation>
    </message>
    <message>
        <source>Last hour: %1 answered, %2 failed</source>
        <translation>直近1時間：回答%1件、失敗%2件</translation>
    </message>
    <message>
        <source>first token after %1</source>
        <translation>最初のトークンまで%1</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>毎秒%1トークン</translation>
    </message>
    <message>
        <source>loading takes %1</source>
        <translation>読み込みに%1</translation>
    </message>
    <message>
        <source>%1 questions in a row have failed, the last %2</source>
        <extracomment>%2 is like &quot;3 min ago&quot;.</extracomment>
        <translation>回答に%1回続けて失敗しました（最後の失敗：%2）</translation>
    </message>
    <message>
        <source>The last question failed %1</source>
        <extracomment>%1 is like &quot;3 min ago&quot;.</extracomment>
        <translation>直前の回答に失敗しました（%1）</translation>
    </message>
    <message>
        <source>Agent &quot;%1&quot;: %2</source>
        <translation>エージェント「%1」：%2</translation>
    </message>
    <message>
        <source>Once that is seen to, Test or &quot;mimamori test&quot; shows whether it answers again.</source>
        <translation>対処したら、「テスト」または「mimamori test」で回答できるか確かめてください。</translation>
    </message>
    <message>
        <source>Halted (pause)</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>On a break</source>
        <translation>休憩中</translation>
    </message>
</context>
<context>
    <name>AuditLog</name>
    <message>
        <source>The audit chain in %1 is broken at line %2: %3</source>
        <translation>%1 の監査チェーンは%2行目で途切れています。%3</translation>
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
        <source>%1 is not the address of a Brain. Write it like &quot;127.0.0.1:8420&quot;.</source>
        <translation>%1はBrainのアドレスではありません。「127.0.0.1:8420」のように書いてください。</translation>
    </message>
</context>
<context>
    <name>BrainView</name>
    <message>
        <source>The kill switch is at &quot;pause&quot;: answers in progress finish, and no new one begins. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>緊急停止スイッチが「pause」になっています。生成中の回答は最後まで続きますが、新しい回答は始まりません。「mimamori resume」で解除できます。</translation>
    </message>
    <message>
        <source>The kill switch is at &quot;stop&quot;: answers in progress were cancelled, and the Brain is stopping. It comes back halted until &quot;mimamori resume&quot;.</source>
        <translation>緊急停止スイッチが「stop」になっています。生成中の回答は中断され、Brainは停止処理中です。次に起動しても、「mimamori resume」で解除するまで緊急停止のままです。</translation>
    </message>
    <message>
        <source>The kill switch is at &quot;abort&quot;: answers in progress were cancelled, and no new one begins. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>緊急停止スイッチが「abort」になっています。生成中の回答は中断され、新しい回答も始まりません。「mimamori resume」で解除できます。</translation>
    </message>
    <message>
        <source>A Brain answers although its service is stopped. It was started some other way, and must be stopped there.</source>
        <translation>サービスは停止していますが、Brainが応答しています。別の方法で起動されたため、起動元で停止してください。</translation>
    </message>
    <message>
        <source>Wait until the Brain has finished starting or stopping.</source>
        <translation>Brainの起動または停止が終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>Its service is not installed. Check [service] in config.toml.</source>
        <translation>サービスがインストールされていません。config.tomlの[service]を確認してください。</translation>
    </message>
    <message>
        <source>The service manager cannot be asked, so the Brain cannot be started or stopped from here.</source>
        <translation>サービスマネージャーに問い合わせできないため、ここからは起動も停止もできません。</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>異常終了しました（コード %1）。</translation>
    </message>
    <message>
        <source>It ended without an exit code.</source>
        <translation>終了コードを残さずに終了しました。</translation>
    </message>
    <message>
        <source>It is being started again automatically. Stopping it calls that off.</source>
        <translation>自動で再起動を試みています。停止すると、再起動も取りやめます。</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>ログ：%1</translation>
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
        <source>Conversations</source>
        <translation>会話数</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>回答中</translation>
    </message>
    <message>
        <source>Grace period: a UI that has not been heard from stays unknown for another %1.</source>
        <translation>猶予期間中です。まだ応答のないUIは、あと%1は「不明」と表示されます。</translation>
    </message>
    <message>
        <source>No UI is watched until the Brain is started.</source>
        <translation>Brainを起動するまで、UIは監視されません。</translation>
    </message>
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
        <translation>設定またはトークンに誤りがあります。実行ホストで「mimamori doctor」を実行し、指摘された箇所を直してから、もう一度起動してください。</translation>
    </message>
    <message>
        <source>Its port or its home is in use. Stop the program that holds it, or change &quot;listen&quot; in config.toml.</source>
        <translation>ポートまたはホームフォルダーが使用中です。使っているプログラムを停止するか、config.tomlの「listen」を変更してください。</translation>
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
        <source>config.toml has a fault, so the Brain runs on with the settings that it had.</source>
        <translation>config.tomlに誤りがあるため、Brainは以前の設定のまま動いています。</translation>
    </message>
    <message>
        <source>config.toml has changed, and is not in force yet. Run &quot;mimamori reload&quot; on the Brain&apos;s host.</source>
        <translation>config.tomlの変更がまだ反映されていません。Brainのホストで「mimamori reload」を実行してください。</translation>
    </message>
    <message>
        <source>The timeline cannot be written, and will have a gap. %1</source>
        <translation>タイムラインを書き込めないため、記録に欠落が生じます。%1</translation>
    </message>
    <message>
        <source>If it has not stopped in %1, it will be killed.</source>
        <translation>あと%1で停止しなければ、強制終了します。</translation>
    </message>
    <message>
        <source>The Brain is stuck: it was asked to stop, and does not answer. It will be killed in %1.</source>
        <translation>Brainが固まっています。停止を要求しましたが、応答がありません。あと%1で強制終了します。</translation>
    </message>
    <message>
        <source>config.toml or the Brain&apos;s program has changed, and is not in force yet. Stop the Brain, then start it. If its address has changed, restart the UIs too.</source>
        <translation>config.tomlまたはBrainのプログラムの変更がまだ反映されていません。Brainを停止してから、もう一度起動してください。アドレスを変更した場合は、UIも再起動してください。</translation>
    </message>
    <message>
        <source>Its process runs, but does not answer. If that lasts, stop it and start it again: one that is frozen is killed.</source>
        <translation>プロセスは動いていますが、応答がありません。この状態が続く場合は、停止してから起動し直してください。固まったプロセスは強制終了されます。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; has failed. %2 The next question that needs it starts it again, and so does &quot;mimamori tools&quot;.</source>
        <translation>MCPサーバー「%1」で問題が起きました。%2次に必要になったとき、または「mimamori tools」を実行したときに起動し直します。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; runs. %2</source>
        <translation>MCPサーバー「%1」は稼働中です。%2</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; has not been tried yet. &quot;mimamori tools&quot; starts it.</source>
        <translation>MCPサーバー「%1」はまだ試されていません。「mimamori tools」で起動できます。</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file and its permissions.</source>
        <translation>%1 を読み込めません：%2。ファイルとアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>%1, line %2: the text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation>%1の%2行目：文字コードがUTF-8でもUTF-16でもありません。UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the permissions.</source>
        <translation>%1 に書き込めません：%2。空き容量とアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>Another process holds %1.</source>
        <translation>別のプロセスが%1をロックしています。</translation>
    </message>
    <message>
        <source>Cannot ask who holds %1: %2.</source>
        <translation>%1をロックしているプロセスを確認できません：%2。</translation>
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
        <translation>「version」には、引用符を付けずに1以上の整数を書いてください。</translation>
    </message>
    <message>
        <source>%1 is in format version %2, which is newer than this release knows. It was left untouched; update Mimamori to use it.</source>
        <translation>%1の形式はバージョン%2で、このリリースより新しいものです。ファイルは変更していません。使うにはMimamoriを更新してください。</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1が壊れています。%2</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1がありません。</translation>
    </message>
    <message>
        <source>It has no list of targets.</source>
        <translation>常駐監視対象の一覧がありません。</translation>
    </message>
    <message>
        <source>It has no list of warnings.</source>
        <translation>警告の一覧がありません。</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Try again, or end that program.</source>
        <translation>別のプログラムが%1をロックしたままです。もう一度試すか、そのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install it (libqt6sql6-sqlite).</source>
        <translation>QtのSQLiteドライバーがありません。インストールしてください（libqt6sql6-sqlite）。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Restore it from a backup, or move it and its -wal file aside to begin with no conversations.</source>
        <translation>%1が破損しています（%2）。バックアップから復元するか、このファイルと-walファイルを別の場所へ移して、会話のない状態から始めてください。</translation>
    </message>
    <message>
        <source>Then start the Brain again.</source>
        <translation>その後、Brainを起動し直してください。</translation>
    </message>
    <message>
        <source>No Ollama of the Brain&apos;s is known here. For a Brain on another host, use the address of its mimamori-web.</source>
        <translation>このホストからはBrainのOllamaが分かりません。別のホストのBrainには、そのmimamori-webのアドレスを使ってください。</translation>
    </message>
    <message>
        <source>The provider &quot;%1&quot; at %2 %3</source>
        <translation>プロバイダー「%1」（%2）は、%3</translation>
    </message>
    <message>
        <source>says that the request does not fit the model&apos;s context. Send less, or give the model a larger context.</source>
        <translation>要求がモデルのコンテキストに収まらないと応答しました。送る量を減らすか、コンテキストを大きくしてください。</translation>
    </message>
    <message>
        <source>cannot call tools with this model. Choose another model, or offer it no tools.</source>
        <translation>このモデルではツールを呼び出せません。別のモデルを選ぶか、ツールを外してください。</translation>
    </message>
    <message>
        <source>cannot read images with this model. Choose another model, or send none.</source>
        <translation>このモデルでは画像を読めません。別のモデルを選ぶか、画像を外してください。</translation>
    </message>
    <message>
        <source>says that the account&apos;s quota or credit is used up. See to it with the provider.</source>
        <translation>アカウントの利用枠またはクレジットを使い切ったと応答しました。プロバイダー側で確認してください。</translation>
    </message>
    <message>
        <source>has too little memory for the model. Unload other models, or choose a smaller one.</source>
        <translation>メモリが足りず、モデルを動かせません。ほかのモデルを下ろすか、小さいモデルを選んでください。</translation>
    </message>
    <message>
        <source>could not load the model. Its own log says why.</source>
        <translation>モデルを読み込めませんでした。理由はプロバイダーのログで確認できます。</translation>
    </message>
    <message>
        <source>is still loading its model. Try again shortly.</source>
        <translation>まだモデルを読み込んでいます。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>lost the process that ran the model. Try again; its own log says why.</source>
        <translation>モデルを動かすプロセスが異常終了したと応答しました。やり直してください。理由はプロバイダーのログで確認できます。</translation>
    </message>
    <message>
        <source>has more requests than it will take. Try again later.</source>
        <translation>要求が多すぎて受け付けられません。しばらくしてからやり直してください。</translation>
    </message>
    <message>
        <source>does not have the model. Fetch it there, or correct the agent&apos;s model in config.toml.</source>
        <translation>このモデルを持っていません。モデルを取得するか、config.tomlでエージェントのmodelを直してください。</translation>
    </message>
    <message>
        <source>cannot use the JSON Schema of the answer or of a tool. Correct or simplify the schema.</source>
        <translation>回答またはツールのJSON Schemaを扱えません。スキーマを直すか、簡単にしてください。</translation>
    </message>
    <message>
        <source>does not answer to that host name (status %1). Use its IP address in the url.</source>
        <translation>そのホスト名では応答しません（ステータス%1）。urlにはIPアドレスを指定してください。</translation>
    </message>
    <message>
        <source>redirects elsewhere (status %1), which is not followed. Use the final url.</source>
        <translation>別の場所へリダイレクトしています（ステータス%1）。リダイレクトはたどらないため、最終的なurlを指定してください。</translation>
    </message>
    <message>
        <source>does not know the route (status %1). Check its url and kind in config.toml.</source>
        <translation>このパスに対応していません（ステータス%1）。config.tomlのurlとkindを確認してください。</translation>
    </message>
    <message>
        <source>is busy or unavailable (status %1). Try again later.</source>
        <translation>混雑しているか、利用できない状態です（ステータス%1）。しばらくしてからやり直してください。</translation>
    </message>
    <message>
        <source>refused the request with status %1. Its own log may say why.</source>
        <translation>ステータス%1で要求を拒否しました。プロバイダーのログに理由があるかもしれません。</translation>
    </message>
    <message>
        <source>sends an answer without end. Check its url.</source>
        <translation>終わりのない応答を送ってきます。urlを確認してください。</translation>
    </message>
    <message>
        <source>stayed silent for %1 s. Check its url, and restart it if it hangs.</source>
        <translation>%1秒間応答しませんでした。urlを確認し、固まっている場合は再起動してください。</translation>
    </message>
    <message>
        <source>does not answer in HTTP. Check its url, and whether that needs https.</source>
        <translation>HTTPで応答しません。urlと、httpsが必要かどうかを確認してください。</translation>
    </message>
    <message>
        <source>hung up before its answer was whole. Try again; its own log may say why.</source>
        <translation>回答の途中で接続を切りました。やり直してください。プロバイダーのログに理由があるかもしれません。</translation>
    </message>
    <message>
        <source>Start it with &quot;ollama serve&quot;, or correct its url in config.toml or OLLAMA_HOST.</source>
        <translation>「ollama serve」で起動するか、config.tomlのurlまたはOLLAMA_HOSTを直してください。</translation>
    </message>
    <message>
        <source>Start its server, or correct its url in config.toml.</source>
        <translation>サーバーを起動するか、config.tomlのurlを直してください。</translation>
    </message>
    <message>
        <source>cannot be reached: %1. %2</source>
        <translation>応答しません（%1）。%2</translation>
    </message>
    <message>
        <source>wants a key, or another one (status %1). Check its api_key_env or api_key_file in config.toml, then run &quot;mimamori reload&quot;.</source>
        <translation>キーがないか違うため、要求を拒否しました（ステータス%1）。config.tomlのapi_key_envまたはapi_key_fileを確認し、「mimamori reload」を実行してください。</translation>
    </message>
    <message>
        <source>gave up during its answer. Its own log may say why.</source>
        <translation>回答を途中で打ち切りました。プロバイダーのログに理由があるかもしれません。</translation>
    </message>
    <message>
        <source>ended its answer without the end mark, so the answer is not whole. The model may have crashed or begun to repeat itself. Try again.</source>
        <translation>終了の印を送らずに回答を終えたため、回答が不完全です。モデルが異常終了したか、同じ内容を繰り返し始めた可能性があります。やり直してください。</translation>
    </message>
    <message>
        <source>did not begin to answer in time. Check that it is up; if its model is slow to load, raise start_timeout_s (now %1).</source>
        <translation>時間内に回答を始めませんでした。動いているか確認してください。モデルの読み込みが遅い場合はstart_timeout_s（現在%1）を増やしてください。</translation>
    </message>
    <message>
        <source>fell silent during its answer. Restart it if it hangs, or raise stall_timeout_s (now %1).</source>
        <translation>回答の途中で応答しなくなりました。固まっている場合は再起動するか、stall_timeout_s（現在%1）を増やしてください。</translation>
    </message>
    <message>
        <source>sends a line without end. Check its url and kind in config.toml.</source>
        <translation>終わりのない行を送ってきます。config.tomlのurlとkindを確認してください。</translation>
    </message>
    <message>
        <source>sent something that is no part of an answer. Check its url and kind in config.toml.</source>
        <translation>回答ではないデータを送ってきました。config.tomlのurlとkindを確認してください。</translation>
    </message>
    <message>
        <source>sends an answer without end. Set max_output_tokens, or choose another model.</source>
        <translation>終わりのない回答を送ってきます。max_output_tokensを設定するか、別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>called no tool, although it had to. Leave the choice to it, or use another model.</source>
        <translation>必須のツール呼び出しを行いませんでした。呼び出すかどうかをモデルに任せるか、別のモデルを使ってください。</translation>
    </message>
    <message>
        <source>takes no seed and no penalties. Leave them out.</source>
        <translation>seedとペナルティーに対応していません。指定を外してください。</translation>
    </message>
    <message>
        <source>has no list of models (status %1), so only a turn can show whether it answers. Check its url, and name the agent&apos;s model in config.toml.</source>
        <translation>モデルの一覧を返しません（ステータス%1）。回答できるかどうかは質問するまで分かりません。urlを確認し、config.tomlでエージェントのmodelを指定してください。</translation>
    </message>
    <message>
        <source>lists no model. Add or load one there.</source>
        <translation>モデルを1つも持っていません。モデルを追加するか読み込んでください。</translation>
    </message>
    <message>
        <source>has no %1 with the model &quot;%2&quot;. Choose another model, or do without.</source>
        <translation>モデル「%2」では%1に対応していません。別のモデルを選ぶか、この機能を使わずに質問してください。</translation>
    </message>
    <message>
        <source>vision</source>
        <translation>画像の読み取り</translation>
    </message>
    <message>
        <source>tool calling</source>
        <translation>ツールの呼び出し</translation>
    </message>
    <message>
        <source>structured output</source>
        <translation>構造化出力</translation>
    </message>
    <message>
        <source>has no usable key. %1</source>
        <translation>キーがないため使えません。%1</translation>
    </message>
    <message>
        <source>%1 is missing or empty. Put the key there, then %2.</source>
        <translation>%1がないか、空です。キーを設定してから、%2。</translation>
    </message>
    <message>
        <source>%1 holds a line break or another character that an HTTP header cannot carry. Leave only the key there, then %2.</source>
        <translation>%1に、改行などHTTPヘッダーに使えない文字が入っています。キーだけを残してから、%2。</translation>
    </message>
    <message>
        <source>The file that api_key_file names</source>
        <translation>api_key_fileで指定したファイル</translation>
    </message>
    <message>
        <source>run &quot;mimamori reload&quot;</source>
        <translation>「mimamori reload」を実行してください</translation>
    </message>
    <message>
        <source>%1 cannot be read as text. Check it and its permissions, then %2.</source>
        <translation>%1をテキストとして読めません。内容と権限を確認してから、%2。</translation>
    </message>
    <message>
        <source>The Brain&apos;s environment variable that api_key_env names</source>
        <translation>api_key_envで指定したBrainの環境変数</translation>
    </message>
    <message>
        <source>start the Brain anew</source>
        <translation>Brainを起動し直してください</translation>
    </message>
    <message>
        <source>This agent&apos;s model %1. Use another agent, or declare %2 in the provider&apos;s settings if that is wrong.</source>
        <translation>このエージェントのモデルは%1。別のエージェントを使ってください。この判定が誤りなら、プロバイダーの設定で%2を指定してください。</translation>
    </message>
    <message>
        <source>cannot see images</source>
        <translation>画像を読めません</translation>
    </message>
    <message>
        <source>cannot call tools</source>
        <translation>ツールを呼び出せません</translation>
    </message>
    <message>
        <source>cannot follow a schema</source>
        <translation>スキーマに従えません</translation>
    </message>
    <message>
        <source>writes at most %1 tokens</source>
        <translation>最大%1トークンまでしか出力できません</translation>
    </message>
    <message>
        <source>Ollama cannot be reached. %1 Start it with &quot;ollama serve&quot;, or correct the provider&apos;s url in config.toml or OLLAMA_HOST.</source>
        <translation>Ollamaに接続できません。%1「ollama serve」で起動するか、config.tomlのプロバイダーのurlまたはOLLAMA_HOSTを直してください。</translation>
    </message>
    <message>
        <source>%1 answered with status %2 and no list of models.</source>
        <translation>%1はステータス%2で応答しましたが、モデルの一覧がありません。</translation>
    </message>
    <message>
        <source>Ollama has no chat model. Fetch one with &quot;ollama pull NAME&quot;.</source>
        <translation>Ollamaにチャット用モデルがありません。「ollama pull NAME」で取得してください。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Encode the JSON as UTF-8.</source>
        <translation>UTF-8ではありません。JSONはUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>The text must be a JSON object, in braces.</source>
        <translation>波かっこで囲んだJSONオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>The text is not JSON: %1 at byte %2, in line %3.</source>
        <translation>JSONとして読めません（%3行目、%2バイト目：%1）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>「%1」には、%2を指定してください。</translation>
    </message>
    <message>
        <source>a string of 1 to 128 characters without control characters</source>
        <translation>制御文字を含まない1〜128文字の文字列</translation>
    </message>
    <message>
        <source>a UUID. Make up a new one for each conversation</source>
        <translation>会話ごとに新しく作ったUUID</translation>
    </message>
    <message>
        <source>a string of whole characters, and not empty unless there are images</source>
        <translation>文字が途中で切れていない文字列（画像がない場合は空でないもの）</translation>
    </message>
    <message>
        <source>that of an Ollama in config.toml</source>
        <translation>config.tomlにあるOllamaのプロバイダー名</translation>
    </message>
    <message>
        <source>stated, as this agent has tools that act: true to see what they would do, or false to let them</source>
        <translation>true（動作の確認のみ）かfalse（実行する）のどちらか（このエージェントには実際に操作を行うツールがあるため必須）</translation>
    </message>
    <message>
        <source>No answer from %1: %2.</source>
        <translation>%1 から応答がありません：%2。</translation>
    </message>
    <message>
        <source>it stayed silent for %1 s</source>
        <translation>%1秒待っても返事がありませんでした</translation>
    </message>
    <message>
        <source>nothing listens there</source>
        <translation>そのアドレスでは何も待ち受けていません</translation>
    </message>
    <message>
        <source>%1 answered with status %2, but not as Mimamori does. Check the address.</source>
        <translation>%1はステータス%2を返しましたが、Mimamoriの応答ではありません。アドレスを確認してください。</translation>
    </message>
    <message>
        <source>The process that holds %1 has ended, or runs in another container.</source>
        <translation>%1をロックしていたプロセスは終了したか、別のコンテナーで動いています。</translation>
    </message>
    <message>
        <source>Cannot stop %1: %2.</source>
        <translation>%1を停止できません：%2。</translation>
    </message>
    <message>
        <source>%1 is not in %2. Install it there, or use &quot;mimamori connect&quot; for a Brain on another host.</source>
        <translation>%1が %2 にありません。そこにインストールするか、別のホストのBrainを使う場合は「mimamori connect」を実行してください。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1を起動できません：%2。</translation>
    </message>
    <message>
        <source>This release cannot drive the back end &quot;%1&quot;. Use that manager&apos;s own commands, or set backend = &quot;process&quot; under [service].</source>
        <translation>このリリースはバックエンド「%1」を操作できません。そのサービスマネージャーのコマンドを使うか、[service]に backend = &quot;process&quot; を設定してください。</translation>
    </message>
    <message>
        <source>The Brain runs on another host. To start and stop it from here, run &quot;mimamori connect&quot; with the address of its web view.</source>
        <translation>Brainは別のホストで動いています。ここから起動や停止をするには、Webビューのアドレスを指定して「mimamori connect」を実行してください。</translation>
    </message>
    <message>
        <source>%1 is taken by %2. Stop that program, or change &quot;listen&quot; in config.toml.</source>
        <translation>%1は%2が使っています。そのプログラムを停止するか、config.tomlの「listen」を変更してください。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2. Change &quot;listen&quot; in config.toml.</source>
        <translation>%1 で待ち受けできません：%2。config.tomlの「listen」を変更してください。</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>別のプログラム</translation>
    </message>
    <message>
        <source>%1 is already running on the home %2: %3 holds its lock. Stop that one first, or set MIMAMORI_HOME.</source>
        <translation>%1はホーム%2ですでに稼働中です（%3がロックを保持しています）。先にそちらを停止するか、MIMAMORI_HOMEを設定してください。</translation>
    </message>
    <message>
        <source>a process that cannot be seen from here</source>
        <translation>ここからは見えないプロセス</translation>
    </message>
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
        <translation>systemdに問い合わせできません（%1）。「systemctl status」で確認してください。</translation>
    </message>
    <message>
        <source>Your systemd user manager cannot be asked (%1). Try &quot;sudo systemctl restart user@%2&quot;. Under WSL, /etc/wsl.conf needs systemd=true under [boot].</source>
        <translation>systemdのユーザーマネージャーに問い合わせできません（%1）。「sudo systemctl restart user@%2」を試してください。WSLでは、/etc/wsl.conf の[boot]にsystemd=trueが必要です。</translation>
    </message>
    <message>
        <source>systemd does not let this user control the unit. Use &quot;sudo systemctl&quot;, or add the polkit rule from docs/services.md.</source>
        <translation>このユーザーにはユニットを操作する権限がありません。「sudo systemctl」を使うか、docs/services.mdのpolkitルールを追加してください。</translation>
    </message>
    <message>
        <source>systemd refuses: %1</source>
        <translation>systemdに拒否されました：%1</translation>
    </message>
    <message>
        <source>systemd reports the unknown state &quot;%1&quot;.</source>
        <translation>systemdが不明な状態「%1」を報告しています。</translation>
    </message>
    <message>
        <source>systemd has no unit %1. Install it with &quot;mimamori service install&quot;.</source>
        <translation>systemdにユニット%1がありません。「mimamori service install」でインストールしてください。</translation>
    </message>
    <message>
        <source>The unit %1 is masked. Free it with systemctl&apos;s &quot;unmask&quot;.</source>
        <translation>ユニット%1はマスクされています。systemctlの「unmask」で解除してください。</translation>
    </message>
    <message>
        <source>systemd cannot load the unit %1. systemctl&apos;s &quot;status&quot; names the faulty line.</source>
        <translation>systemdがユニット%1を読み込めません。問題のある行はsystemctlの「status」で確認できます。</translation>
    </message>
    <message>
        <source>Automatic restarts so far: %1.</source>
        <translation>これまでの自動再起動：%1回。</translation>
    </message>
    <message>
        <source>systemd is trying again.</source>
        <translation>systemdが再起動を試みています。</translation>
    </message>
    <message>
        <source>It stopped responding, and systemd&apos;s watchdog ended it.</source>
        <translation>応答しなくなったため、systemdのウォッチドッグが終了させました。</translation>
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
        <translation>シグナル%1で終了しました。</translation>
    </message>
    <message>
        <source>It was started too often in a short time.</source>
        <translation>短時間に起動が繰り返されたため、起動が制限されました。</translation>
    </message>
    <message>
        <source>Its program cannot be run. If it has moved, run &quot;mimamori service install&quot; again.</source>
        <translation>プログラムを実行できません。場所を移した場合は、もう一度「mimamori service install」を実行してください。</translation>
    </message>
    <message>
        <source>It ended without giving a cause; systemd&apos;s verdict is &quot;%1&quot;.</source>
        <translation>原因を伝えずに終了しました。systemdの判定は「%1」です。</translation>
    </message>
    <message>
        <source>Windows has no service %1. Install it with &quot;mimamori service install&quot;.</source>
        <translation>Windowsにサービス%1がありません。「mimamori service install」でインストールしてください。</translation>
    </message>
    <message>
        <source>This user may not operate the service %1. &quot;mimamori service install&quot; grants that.</source>
        <translation>このユーザーにはサービス%1を操作する権限がありません。「mimamori service install」を実行すると権限が付与されます。</translation>
    </message>
    <message>
        <source>Windows refuses for the service %1: %2. If it has been moved or changed, run &quot;mimamori service install&quot; again.</source>
        <translation>サービス%1の操作をWindowsが拒否しました：%2。移動や変更をした場合は、「mimamori service install」をもう一度実行してください。</translation>
    </message>
    <message>
        <source>It could not record the cause. Its log has it.</source>
        <translation>原因を記録できませんでした。ログを確認してください。</translation>
    </message>
    <message>
        <source>Windows reports: %1.</source>
        <translation>Windowsからの報告：%1。</translation>
    </message>
    <message>
        <source>Windows&apos;s Service Control Manager does not answer.</source>
        <translation>Windowsのサービスコントロールマネージャーが応答しません。</translation>
    </message>
    <message>
        <source>No token has been entered for this connection.</source>
        <translation>この接続のトークンが入力されていません。</translation>
    </message>
    <message>
        <source>The token in %1 is empty or too short. It needs %2 characters or more; &quot;mimamori token rotate ROLE&quot; makes a good one.</source>
        <translation>%1 のトークンが空か、短すぎます。%2文字以上が必要です。「mimamori token rotate ROLE」で作成できます。</translation>
    </message>
    <message>
        <source>The token in %1 has a line break or another character that an HTTP header cannot carry. Use one line of ASCII letters, digits and punctuation.</source>
        <translation>%1 のトークンに、改行などHTTPヘッダーで送れない文字があります。半角の英数字と記号だけの1行にしてください。</translation>
    </message>
    <message>
        <source>The tokens in %1 and %2 are equal. All three must differ; &quot;mimamori token rotate ROLE&quot; makes a new one.</source>
        <translation>%1 と%2のトークンが同じです。3つとも異なる必要があります。「mimamori token rotate ROLE」で新しく作成できます。</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1). Put a path with backslashes in single quotes, as in &apos;C:\folder\file&apos;.</source>
        <translation>TOMLとして正しくありません（%1）。バックスラッシュ（円記号）を含むパスは、&apos;C:\folder\file&apos;のように一重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1). The line has a full-width or invisible character outside its quotes, perhaps a space. Type it again in plain ASCII.</source>
        <translation>TOMLとして正しくありません（%1）。引用符の外に、全角スペースなどの全角文字か、見えない文字があります。半角で入力し直してください。</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1). Write each setting once, as key = value, with text in straight quotes.</source>
        <translation>TOMLとして正しくありません（%1）。設定は「キー=値」の形で一度ずつ書き、文字列は半角の引用符で囲んでください。</translation>
    </message>
    <message>
        <source>a table, written as [%1]</source>
        <translation>テーブル（[%1]の形）</translation>
    </message>
    <message>
        <source>text in quotes, and not empty</source>
        <translation>引用符で囲んだ空でない文字列</translation>
    </message>
    <message>
        <source>a list of texts, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>文字列のリスト（[&quot;a&quot;, &quot;b&quot;]など）</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>trueまたはfalse（引用符なし）</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, without quotes</source>
        <translation>引用符なしの整数（%1以上 %2 以下）</translation>
    </message>
    <message>
        <source>a number from %1 to %2, without quotes or a unit</source>
        <translation>引用符も単位もない数値（%1以上 %2 以下）</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1には、%2を指定してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1の%2行目：%3</translation>
    </message>
    <message>
        <source>Move it above the first table.</source>
        <translation>最初のテーブルより上に移動してください。</translation>
    </message>
    <message>
        <source>Move it under [%1].</source>
        <translation>[%1]の下に移動してください。</translation>
    </message>
    <message>
        <source>Correct or remove it. The keys that can stand here are: %1.</source>
        <translation>修正するか削除してください。ここに書けるキーは次のとおりです：%1。</translation>
    </message>
    <message>
        <source>unknown key %1. %2</source>
        <translation>%1というキーはありません。%2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1のいずれか</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in allowed_origins is not an origin. Give a scheme, a host and any port, such as &quot;http://localhost:3000&quot;.</source>
        <translation>allowed_originsの「%1」はオリジンではありません。「http://localhost:3000」のように、スキーム、ホスト、必要ならポートを書いてください。</translation>
    </message>
    <message>
        <source>%1 (%2) is above %3 (%4). Lower the one or raise the other.</source>
        <translation>%1（%2）が%3（%4）を超えています。どちらかを直してください。</translation>
    </message>
    <message>
        <source>expiry_max_s (%1) is below interval_max_s + tolerance_s (%2), so a healthy UI could expire. Raise it, or lower the other two.</source>
        <translation>expiry_max_s（%1）がinterval_max_s + tolerance_s（%2）より小さいため、正常なUIも期限切れになるおそれがあります。値を大きくするか、ほかの2つを小さくしてください。</translation>
    </message>
    <message>
        <source>retention_default_s must lie between retention_min_s and retention_max_s.</source>
        <translation>retention_default_sはretention_min_s以上、retention_max_s以下にしてください。</translation>
    </message>
    <message>
        <source>ttl_default_s must lie between ttl_min_s and ttl_max_s.</source>
        <translation>ttl_default_sはttl_min_s以上ttl_max_s以下にしてください。</translation>
    </message>
    <message>
        <source>The variable %1 must be %2.</source>
        <translation>環境変数%1には、%2を指定してください。</translation>
    </message>
    <message>
        <source>an IP address and a port, such as &quot;127.0.0.1:8420&quot; or &quot;0.0.0.0:8420&quot;</source>
        <translation>IPアドレスとポート（「127.0.0.1:8420」や「0.0.0.0:8420」など）</translation>
    </message>
    <message>
        <source>an http or https address without a password, such as &quot;http://192.168.1.5:8420&quot;</source>
        <translation>パスワードを含まないhttpまたはhttpsのアドレス（「http://192.168.1.5:8420」など）</translation>
    </message>
    <message>
        <source>the path in %1 has a control character, because a backslash in double quotes begins an escape. Put it in single quotes, as in &apos;C:\folder\file&apos;.</source>
        <translation>%1 のパスに制御文字が含まれています。二重引用符の中では、バックスラッシュ（円記号）がエスケープの始まりになるためです。&apos;C:\folder\file&apos;のように一重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>the provider &quot;%1&quot; needs a url.</source>
        <translation>プロバイダー「%1」にはurlが必要です。</translation>
    </message>
    <message>
        <source>the name of the environment variable that holds the key, not the key itself</source>
        <translation>キーそのものではなく、キーが入っている環境変数の名前</translation>
    </message>
    <message>
        <source>give api_key_env or api_key_file, not both.</source>
        <translation>api_key_envとapi_key_fileはどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>a tool&apos;s name must be 1 to 64 ASCII letters, digits, &quot;_&quot; or &quot;-&quot;.</source>
        <translation>ツール名はASCIIの英数字、「_」、「-」からなる1〜64文字にしてください。</translation>
    </message>
    <message>
        <source>the tool &quot;%1&quot; is built in. Give yours another name.</source>
        <translation>ツール「%1」は組み込みです。別の名前を付けてください。</translation>
    </message>
    <message>
        <source>the JSON Schema of an object, in single quotes, such as &apos;{&quot;type&quot;: &quot;object&quot;}&apos;</source>
        <translation>オブジェクトのJSON Schemaを単一引用符で囲んだもの（例：&apos;{&quot;type&quot;: &quot;object&quot;}&apos;）</translation>
    </message>
    <message>
        <source>the tool &quot;%1&quot; needs a description, which tells the model when to use it.</source>
        <translation>ツール「%1」にはdescriptionが必要です。モデルはこれを読んで、いつ使うかを判断します。</translation>
    </message>
    <message>
        <source>the tool &quot;%1&quot; needs a command: a list of the program and its arguments.</source>
        <translation>ツール「%1」にはcommand（プログラムと引数のリスト）が必要です。</translation>
    </message>
    <message>
        <source>there is no provider &quot;%1&quot;. Add [providers.%1], or use one of: %2.</source>
        <translation>プロバイダー「%1」はありません。[providers.%1]を追加するか、次から選んでください：%2。</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot;. Add [tools.%1], or use one of: %2.</source>
        <translation>ツール「%1」はありません。[tools.%1]を追加するか、次のいずれかを使ってください：%2。</translation>
    </message>
    <message>
        <source>%1 is laid out in a way that cannot be changed safely. Set %2.%3 to &quot;%4&quot; by hand.</source>
        <translation>%1は安全に書き換えられない形式です。%2.%3を手で「%4」に設定してください。</translation>
    </message>
    <message>
        <source>%1 answered, but not as a Brain does. Check the address.</source>
        <translation>%1から応答がありましたが、Brainのものではありません。アドレスを確認してください。</translation>
    </message>
    <message>
        <source>The model does not fit in memory.</source>
        <translation>モデルがメモリに収まりません。</translation>
    </message>
    <message>
        <source>Close what else uses the GPU, unload other models, or choose a smaller model.</source>
        <translation>GPUを使っているほかのアプリを閉じるか、ほかのモデルを下ろすか、より小さいモデルを選んでください。</translation>
    </message>
    <message>
        <source>The model cannot be loaded.</source>
        <translation>モデルを読み込めません。</translation>
    </message>
    <message>
        <source>Fetch the model again, or update its server. The server&apos;s log says why it failed.</source>
        <translation>モデルを取得し直すか、サーバーを更新してください。詳しい原因はサーバーのログにあります。</translation>
    </message>
    <message>
        <source>The model broke off while it answered.</source>
        <translation>回答の途中でモデルが止まりました。</translation>
    </message>
    <message>
        <source>Read its server&apos;s log. If it happens again, choose a smaller model or context.</source>
        <translation>サーバーのログを確認してください。繰り返す場合は、モデルかコンテキストを小さくしてください。</translation>
    </message>
    <message>
        <source>The model does not answer in time.</source>
        <translation>モデルが時間内に回答しません。</translation>
    </message>
    <message>
        <source>Restart its server if that hangs. If the model is merely slow, raise the provider&apos;s timeouts in config.toml.</source>
        <translation>サーバーが固まっていれば再起動してください。モデルが遅いだけなら、config.tomlでプロバイダーのタイムアウトを延ばしてください。</translation>
    </message>
    <message>
        <source>The provider cannot be reached.</source>
        <translation>プロバイダーに接続できません。</translation>
    </message>
    <message>
        <source>The provider does not accept the key.</source>
        <translation>プロバイダーがAPIキーを受け付けません。</translation>
    </message>
    <message>
        <source>Put a valid key where api_key_file or api_key_env says.</source>
        <translation>api_key_fileまたはapi_key_envで指定した場所に、有効なキーを設定してください。</translation>
    </message>
    <message>
        <source>The provider takes no more requests for now.</source>
        <translation>プロバイダーは現在、これ以上のリクエストを受け付けません。</translation>
    </message>
    <message>
        <source>Wait a while, or see to the account&apos;s limits and credit.</source>
        <translation>しばらく待つか、アカウントの利用上限と残高を確認してください。</translation>
    </message>
    <message>
        <source>The provider failed to answer.</source>
        <translation>プロバイダーが回答に失敗しました。</translation>
    </message>
    <message>
        <source>Read the provider&apos;s own log.</source>
        <translation>プロバイダーのログを確認してください。</translation>
    </message>
    <message>
        <source>It was cancelled by a halt or a stop.</source>
        <translation>緊急停止または停止により中断されました。</translation>
    </message>
    <message>
        <source>The last %1 questions have failed.</source>
        <translation>回答に%1回続けて失敗しました。</translation>
    </message>
    <message>
        <source>The timeline is on the Brain&apos;s host. To read it from here, run &quot;mimamori connect&quot; with the address of its web view.</source>
        <translation>タイムラインはBrainのホストにあります。ここから読むには、Webビューのアドレスを指定して「mimamori connect」を実行してください。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 bytes.</source>
        <translation>%1が上限の%2バイトを超えています。</translation>
    </message>
    <message>
        <source>it was moved or replaced meanwhile</source>
        <translation>書き込み中に移動または置換されました</translation>
    </message>
    <message>
        <source>The home %1 has been moved or removed, so nothing can be stored. Put it back.</source>
        <translation>ホーム%1が移動または削除されたため、何も保存できません。元の場所に戻してください。</translation>
    </message>
    <message>
        <source>%1 is damaged in line %2. Restore it from a backup, or delete the session.</source>
        <translation>%1の%2行目が壊れています。バックアップから復元するか、このセッションを削除してください。</translation>
    </message>
    <message>
        <source>this is not a note. Mend or remove the line.</source>
        <translation>メモとして読めません。この行を直すか、削除してください。</translation>
    </message>
    <message>
        <source>Restoring a backup into %1 did not finish. Run &quot;mimamori backup --restore&quot; again.</source>
        <translation>%1 へのバックアップの復元が完了していません。「mimamori backup --restore」をもう一度実行してください。</translation>
    </message>
    <message>
        <source>The Brain holds as many large questions as it may. Try again in a moment, or raise sessions.max_held_bytes.</source>
        <translation>Brainが同時に扱える大きな質問の上限に達しています。少し待ってからやり直すか、sessions.max_held_bytesを増やしてください。</translation>
    </message>
    <message>
        <source>The JSON has over %1 values. Send fewer messages, tools or schemas.</source>
        <translation>JSONの値が%1個を超えています。メッセージ、ツール、スキーマを減らしてください。</translation>
    </message>
    <message>
        <source>The JSON is nested over %1 levels deep.</source>
        <translation>JSONの入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>a list of %1 at most</source>
        <translation>%1件以下のリスト</translation>
    </message>
    <message>
        <source>The token was refused, but the server cannot use its own %1 token either. Run &quot;mimamori doctor&quot; on its host.</source>
        <translation>トークンが拒否されましたが、サーバー側でも%1のトークンを使えない状態です。そのホストで「mimamori doctor」を実行してください。</translation>
    </message>
    <message>
        <source>a key has over %1 parts, or tables are nested as deeply.</source>
        <translation>キーの区切り、またはテーブルの入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>the file has over %1 keys.</source>
        <translation>キーが%1個を超えています。</translation>
    </message>
    <message>
        <source>[%1] has over %2 entries.</source>
        <translation>[%1]の項目が%2個を超えています。</translation>
    </message>
    <message>
        <source>the name of an agent, or of one of Ollama&apos;s models</source>
        <translation>エージェント名、またはOllamaのモデル名</translation>
    </message>
    <message>
        <source>Unloading a model is for the operator: use a dashboard, or &quot;mimamori unload&quot;.</source>
        <translation>モデルを下ろせるのは管理者だけです。ダッシュボードか「mimamori unload」を使ってください。</translation>
    </message>
    <message>
        <source>The conversation token may not change Ollama&apos;s models. Use the ollama command on its host.</source>
        <translation>会話用トークンではOllamaのモデルを変更できません。Ollamaのホストでollamaコマンドを使ってください。</translation>
    </message>
    <message>
        <source>Which models are loaded is for the operator to see: use a dashboard, or &quot;mimamori models&quot;.</source>
        <translation>読み込み中のモデルを見られるのは管理者だけです。ダッシュボードか「mimamori models」を使ってください。</translation>
    </message>
    <message>
        <source>The provider &quot;%1&quot; has a key, so nothing is passed on to it unread. Ask its agents through /ask or /v1/chat/completions.</source>
        <translation>プロバイダー「%1」にはキーがあるため、リクエストをそのまま中継することはできません。/ask か /v1/chat/completions から質問してください。</translation>
    </message>
    <message>
        <source>No agent has that name, and Ollama has no such model. The agents are: %1.</source>
        <translation>その名前のエージェントはなく、Ollamaにもそのモデルはありません。エージェント：%1。</translation>
    </message>
    <message>
        <source>No agent has that name, and the Brain has no Ollama that it may pass the request on to. The agents are: %1.</source>
        <translation>その名前のエージェントはなく、中継できるOllamaもありません。エージェント：%1。</translation>
    </message>
    <message>
        <source>cannot write answers with this model. Choose a chat model.</source>
        <translation>このモデルでは回答を書けません。チャット用のモデルを選んでください。</translation>
    </message>
    <message>
        <source>was given an option of the wrong type. Correct the request.</source>
        <translation>型の違うオプションを受け取りました。リクエストを直してください。</translation>
    </message>
    <message>
        <source>sent a part of its answer in a form that the Brain cannot read. Check its kind in config.toml.</source>
        <translation>Brainが読めない形式で回答の一部を送ってきました。config.tomlのkindを確認してください。</translation>
    </message>
    <message>
        <source>fell silent during its answer, perhaps to write a tool call. Restart it if it hangs, or raise start_timeout_s (now %1).</source>
        <translation>回答の途中で応答しなくなりました。ツール呼び出しを書いている途中かもしれません。固まっている場合は再起動するか、start_timeout_s（現在%1）を増やしてください。</translation>
    </message>
    <message>
        <source>lets this model think only in an answer of over %1 tokens. Raise the limit, or turn thinking off.</source>
        <translation>回答の上限が%1トークンを超えていないと、このモデルで思考を使えません。上限を増やすか、思考をオフにしてください。</translation>
    </message>
    <message>
        <source>true, false, &quot;low&quot;, &quot;medium&quot; or &quot;high&quot;</source>
        <translation>true、false、「low」、「medium」、「high」のいずれか</translation>
    </message>
    <message>
        <source>text of %1 bytes at most</source>
        <translation>%1バイト以下のテキスト</translation>
    </message>
    <message>
        <source>The JSON has half of a character, a bare control character or too large a number, at byte %1.</source>
        <translation>JSONの%1バイト目に、文字の片割れ、エスケープされていない制御文字、または大きすぎる数があります。</translation>
    </message>
    <message>
        <source>text of 1 to %1 characters, on one line</source>
        <translation>改行を含まない1〜%1文字のテキスト</translation>
    </message>
    <message>
        <source>a list of one or more of &quot;conversation&quot;, &quot;view&quot; and &quot;admin&quot;</source>
        <translation>「conversation」、「view」、「admin」のうち1つ以上のリスト</translation>
    </message>
    <message>
        <source>among the roles that the device has asked for</source>
        <translation>端末が申請した権限の範囲内の値</translation>
    </message>
    <message>
        <source>the six digits that the device shows</source>
        <translation>端末に表示されている6桁の番号</translation>
    </message>
    <message>
        <source>No device may join just now. Ask the operator to choose &quot;Add a device&quot;, or to run &quot;mimamori pair&quot;.</source>
        <translation>いまは端末の参加を受け付けていません。管理者に「端末を追加」を選ぶか、「mimamori pair」を実行してもらってください。</translation>
    </message>
    <message>
        <source>This device waits for the operator to allow it. Its digits are %1.</source>
        <translation>この端末は管理者の許可を待っています。番号は%1です。</translation>
    </message>
    <message>
        <source>%1 devices are waiting already. Try again when the operator has allowed or refused one.</source>
        <translation>すでに%1台の端末が許可を待っています。管理者がどれかを許可または拒否してから、やり直してください。</translation>
    </message>
    <message>
        <source>The operator has refused this device, or did not allow it in time.</source>
        <translation>この端末は管理者に拒否されたか、時間内に許可されませんでした。</translation>
    </message>
    <message>
        <source>No waiting device has these digits. Check them on its screen; after five minutes it must ask again.</source>
        <translation>この番号で待っている端末はありません。端末の画面で番号を確かめてください。5分を過ぎた場合は、申請し直す必要があります。</translation>
    </message>
    <message>
        <source>There is no such device. It may have been removed already.</source>
        <translation>その端末はありません。すでに解除されたのかもしれません。</translation>
    </message>
    <message>
        <source>Put the file back, or choose &quot;Add a device&quot; to set it aside and let each device join again.</source>
        <translation>ファイルを元に戻すか、「端末を追加」を選んでください。後者では、このファイルを別名で残し、各端末に参加し直してもらいます。</translation>
    </message>
    <message>
        <source>Other devices cannot reach %1, since it listens on this computer alone. Run &quot;mimamori up --lan&quot; on the Brain&apos;s host.</source>
        <translation>%1はこのコンピューターからの接続だけを受け付けているため、ほかの端末からは使えません。Brainのホストで「mimamori up --lan」を実行してください。</translation>
    </message>
    <message>
        <source>The Brain&apos;s host has no network address. Connect it to the network first.</source>
        <translation>Brainのホストにネットワークアドレスがありません。先にネットワークに接続してください。</translation>
    </message>
    <message>
        <source>Under WSL other devices use the address of Windows, and Windows did not tell it. Find it with &quot;ipconfig&quot;, and set it as public_url under [brain] and [web].</source>
        <translation>WSLでは、ほかの端末はWindowsのアドレスを使いますが、Windowsからアドレスを取得できませんでした。「ipconfig」で調べて、[brain]と[web]のpublic_urlに設定してください。</translation>
    </message>
    <message>
        <source>Windows does not pass port %1 on to WSL, so other devices cannot get through. Run these in an administrator&apos;s PowerShell:</source>
        <translation>Windowsがポート%1をWSLに転送していないため、ほかの端末から接続できません。管理者のPowerShellで次を実行してください：</translation>
    </message>
    <message>
        <source>Windows passes port %1 on to %2, which is no longer WSL&apos;s address. Run these in an administrator&apos;s PowerShell:</source>
        <translation>Windowsはポート%1を %2 に転送していますが、WSLのアドレスはすでに変わっています。管理者のPowerShellで次を実行してください：</translation>
    </message>
    <message>
        <source>The request could not be stored. Ask the operator to run &quot;mimamori doctor&quot;.</source>
        <translation>申請を保存できませんでした。管理者に「mimamori doctor」を実行してもらってください。</translation>
    </message>
    <message>
        <source>The devices are kept on the Brain&apos;s host. Work there, or connect this host to its mimamori-web as admin.</source>
        <translation>端末の一覧はBrainのホストにあります。そちらで操作するか、このホストを管理者としてmimamori-webに接続してください。</translation>
    </message>
    <message>
        <source>It does not hold a list of devices.</source>
        <translation>端末の一覧になっていません。</translation>
    </message>
    <message>
        <source>has several models (%1). Choose one. &quot;mimamori use NAME&quot; does so for the default agent, and &quot;model&quot; in config.toml for any.</source>
        <translation>複数のモデル（%1）を持っています。1つ選んでください。既定のエージェントは「mimamori use NAME」で、どのエージェントもconfig.tomlの「model」で選べます。</translation>
    </message>
    <message>
        <source>Ollama has several chat models (%1). Choose one. &quot;mimamori use NAME&quot; does so for the default agent, and &quot;model&quot; in config.toml for any.</source>
        <translation>Ollamaには複数のチャットモデルがあります（%1）。1つ選んでください。既定のエージェントは「mimamori use NAME」で、どのエージェントもconfig.tomlの「model」で選べます。</translation>
    </message>
    <message>
        <source>cannot think with this model. Choose another model, or do not ask for thinking.</source>
        <translation>このモデルでは思考できません。別のモデルを選ぶか、思考を求めないでください。</translation>
    </message>
    <message>
        <source>cannot make embeddings with this model. Choose an embedding model; llama-server also needs --embeddings.</source>
        <translation>このモデルでは埋め込みを作れません。埋め込み用のモデルを選んでください。llama-serverでは --embeddings も必要です。</translation>
    </message>
    <message>
        <source>lacks the route %1. Use a client of a protocol that it has, or a recent Ollama.</source>
        <translation>%1に対応していません。対応しているプロトコルのクライアントか、新しいOllamaを使ってください。</translation>
    </message>
    <message>
        <source>refused the request, in which &quot;%1&quot; is missing or has the wrong form. Correct the request.</source>
        <translation>「%1」がないか形式が違うため、リクエストを拒否しました。リクエストを修正してください。</translation>
    </message>
    <message>
        <source>The agent has &quot;think&quot; set, and its model %1 cannot think. Remove that setting, or choose another model.</source>
        <translation>エージェントに「think」が設定されていますが、モデル%1は思考できません。この設定を削除するか、別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>The agent has tools, and its model %1 cannot call any. Remove its tools, or choose another model.</source>
        <translation>エージェントにツールがありますが、モデル%1はツールを呼び出せません。ツールを外すか、別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>The assistant is on a break: its operator keeps the GPU free until further notice.</source>
        <translation>管理者がGPUを空けているため、アシスタントは休憩中です。</translation>
    </message>
    <message>
        <source>The assistant is on a break: its operator keeps the GPU free until %1.</source>
        <translation>管理者がGPUを空けているため、アシスタントは%1まで休憩中です。</translation>
    </message>
    <message>
        <source>a number of seconds from 1 to a year, or null for no end</source>
        <translation>1秒から1年までの秒数（期限なしならnull）</translation>
    </message>
    <message>
        <source>That is done on the Brain&apos;s host, or through its mimamori-web.</source>
        <translation>この操作は、Brainの実行ホストか、そのmimamori-webで行ってください。</translation>
    </message>
    <message>
        <source>The change is saved in config.toml, but the Brain has not taken it up. %1</source>
        <translation>変更はconfig.tomlに保存しましたが、Brainには反映されていません。%1</translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot; to fall back on. The agents are: %2.</source>
        <translation>代わりに答えるエージェント「%1」がありません。エージェントは%2です。</translation>
    </message>
    <message>
        <source>These agents fall back on each other in a loop: %1. Remove one &quot;fallback&quot;.</source>
        <translation>エージェントの「fallback」が循環しています（%1）。どれか1つを外してください。</translation>
    </message>
    <message>
        <source>does not list the model &quot;%1&quot;. Add it there, or choose another. &quot;mimamori use NAME&quot; does so for the default agent, and &quot;model&quot; in config.toml for any.</source>
        <translation>モデル「%1」を一覧に載せていません。追加するか、別のモデルを選んでください。既定のエージェントは「mimamori use NAME」で、どのエージェントもconfig.tomlの「model」で選べます。</translation>
    </message>
    <message>
        <source>Ollama has no chat model &quot;%1&quot;. Fetch it with &quot;ollama pull&quot;, or choose another. &quot;mimamori use NAME&quot; does so for the default agent, and &quot;model&quot; in config.toml for any.</source>
        <translation>Ollamaにチャットモデル「%1」がありません。「ollama pull」で取得するか、別のモデルを選んでください。既定のエージェントは「mimamori use NAME」で、どのエージェントもconfig.tomlの「model」で選べます。</translation>
    </message>
    <message>
        <source>There is no %1 token: %2 does not exist. Run &quot;mimamori init&quot; on the Brain&apos;s host or &quot;mimamori connect ADDRESS --roles %1&quot; on another, or set %3.</source>
        <translation>%1トークンがありません（%2 が存在しません）。Brainのホストでは「mimamori init」を、ほかのホストでは「mimamori connect ADDRESS --roles %1」を実行するか、%3を設定してください。</translation>
    </message>
    <message>
        <source>Its program has ended with exit code %1.</source>
        <translation>プログラムが終了しました（コード %1）。</translation>
    </message>
    <message>
        <source>It sent too much: a message of over 8 MB, or thousands in a second.</source>
        <translation>送られてくる量が多すぎます（8 MBを超えるメッセージ、または1秒に数千件）。</translation>
    </message>
    <message>
        <source>It cannot be reached. %1</source>
        <translation>接続できません。%1</translation>
    </message>
    <message>
        <source>It closed the connection without an answer.</source>
        <translation>応答がないまま接続が切れました。</translation>
    </message>
    <message>
        <source>It answered with the HTTP status %1. Check &quot;url&quot; and &quot;api_key_file&quot; in config.toml.</source>
        <translation>HTTPステータス%1が返されました。config.tomlの「url」と「api_key_file」を確認してください。</translation>
    </message>
    <message>
        <source>It refused the request &quot;%1&quot;, with the code %2.</source>
        <translation>要求「%1」が拒否されました（コード %2）。</translation>
    </message>
    <message>
        <source>It speaks no version of the protocol that the Brain knows.</source>
        <translation>Brainが対応していないバージョンのプロトコルを使っています。</translation>
    </message>
    <message>
        <source>The file that &quot;%1&quot; names is missing, empty or not one line.</source>
        <translation>「%1」で指定したファイルがないか、空か、1行ではありません。</translation>
    </message>
    <message>
        <source>A model takes only names of up to 64 letters, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>モデルに渡せる名前は、英数字と「_」「-」で64文字までです。</translation>
    </message>
    <message>
        <source>Another tool has this name.</source>
        <translation>同じ名前のツールがほかにあります。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; needs either &quot;command&quot; or &quot;url&quot;.</source>
        <translation>MCPサーバー「%1」には、「command」か「url」のどちらか一方が必要です。</translation>
    </message>
    <message>
        <source>&quot;env&quot; and &quot;env_files&quot; go with &quot;command&quot;, and &quot;api_key_file&quot; with &quot;url&quot;.</source>
        <translation>「env」と「env_files」は「command」と、「api_key_file」は「url」と組み合わせて使います。</translation>
    </message>
    <message>
        <source>Its program cannot be started. Check &quot;command&quot; in config.toml: the program and each argument are a text of their own.</source>
        <translation>プログラムを起動できません。config.tomlの「command」を確認してください。プログラムと引数は、1つずつ別の文字列にします。</translation>
    </message>
    <message>
        <source>It did not answer within %1 s. If it needs longer, raise &quot;timeout_s&quot; or &quot;start_timeout_s&quot;.</source>
        <translation>%1秒以内に応答がありませんでした。時間が足りない場合は、「timeout_s」か「start_timeout_s」を大きくしてください。</translation>
    </message>
    <message>
        <source>It does not offer what is granted: %1. &quot;mimamori tools&quot; lists what it offers.</source>
        <translation>許可されたツール（%1）がサーバーにありません。「mimamori tools」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot;. An MCP server&apos;s tools are granted one by one, with no pattern, as %2. &quot;mimamori tools&quot; lists every name.</source>
        <translation>ツール「%1」はありません。MCPサーバーのツールは、%2の形で1つずつ許可します（ワイルドカードは使えません）。名前は「mimamori tools」で確認できます。</translation>
    </message>
    <message>
        <source>The arguments belong in &quot;command&quot;, which is one list: [&quot;npx&quot;, &quot;-y&quot;, &quot;package&quot;]</source>
        <translation>引数は「command」に含め、1つのリストにしてください：[&quot;npx&quot;, &quot;-y&quot;, &quot;package&quot;]</translation>
    </message>
    <message>
        <source>An MCP server&apos;s name takes up to 32 ASCII letters, digits and &quot;-&quot;, with single &quot;_&quot; between them.</source>
        <translation>MCPサーバーの名前には、半角の英数字と「-」を32文字まで使えます。間に「_」を1つずつ挟むこともできます。</translation>
    </message>
</context>
<context>
    <name>DevicePhrases</name>
    <message>
        <source>Chat</source>
        <translation>会話</translation>
    </message>
    <message>
        <source>View</source>
        <translation>閲覧</translation>
    </message>
    <message>
        <source>Operate</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Talk to the assistant, in conversations of its own.</source>
        <translation>アシスタントと会話できます。見えるのは、その端末の会話だけです。</translation>
    </message>
    <message>
        <source>See the dashboard, and change nothing.</source>
        <translation>ダッシュボードを見られます。変更はできません。</translation>
    </message>
    <message>
        <source>Do all that you can do here, such as stopping the Brain and allowing devices.</source>
        <translation>Brainの停止や端末の許可など、この画面のすべての操作ができます。</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the names of roles.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>A phone or a computer joins when you allow it. Nobody types a token.</source>
        <translation>スマートフォンやパソコンは、ここで許可すると使えるようになります。トークンの入力は不要です。</translation>
    </message>
    <message>
        <source>Waiting to join</source>
        <translation>許可待ち</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>参加済み</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>この端末</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>申請された権限</translation>
    </message>
    <message>
        <source>Six digits</source>
        <translation>6桁の番号</translation>
    </message>
    <message>
        <source>Type the six digits that the device shows.</source>
        <translation>端末に表示されている6桁の番号を入力してください。</translation>
    </message>
    <message>
        <source>Tick at least one thing that it may do, or refuse it.</source>
        <translation>権限を1つ以上選ぶか、拒否してください。</translation>
    </message>
    <message>
        <source>Finding the address…</source>
        <translation>アドレスを調べています…</translation>
    </message>
    <message>
        <source>QR code of the address</source>
        <translation>アドレスのQRコード</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>参加を申請</translation>
    </message>
    <message>
        <source>Use a token</source>
        <translation>トークンを使う</translation>
    </message>
    <message>
        <source>The operator allows this device once, and it stays signed in.</source>
        <translation>管理者に一度許可してもらうと、この端末はサインインしたままになります。</translation>
    </message>
    <message>
        <source>Ask to operate as well as to view</source>
        <translation>閲覧に加えて、操作の権限も申請する</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>No device may join just now. Ask the operator to choose &quot;Add a device&quot;. This device keeps trying meanwhile.</source>
        <translation>いまは参加を受け付けていません。管理者に「端末を追加」を選んでもらってください。受付が始まると、自動で申請します。</translation>
    </message>
    <message>
        <source>Too many devices are waiting. This device keeps trying.</source>
        <translation>許可待ちの端末が多すぎます。空きができると、自動で申請します。</translation>
    </message>
    <message>
        <source>Show these digits to the operator, and wait to be allowed.</source>
        <translation>この番号を管理者に伝えて、許可されるまでお待ちください。</translation>
    </message>
</context>
<context>
    <name>DevicesView</name>
    <message>
        <source>Devices are shown only to those who may operate</source>
        <translation>端末の一覧を見るには、操作の権限が必要です</translation>
    </message>
    <message>
        <source>This dashboard may only view. Use the admin token, or join again and ask to operate.</source>
        <translation>このダッシュボードは閲覧専用です。管理トークンを使うか、操作の権限を付けて参加を申請し直してください。</translation>
    </message>
    <message>
        <source>The devices cannot be listed</source>
        <translation>端末の一覧を読み込めません</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>許可待ち%1</translation>
    </message>
    <message>
        <source>No device has joined yet</source>
        <translation>参加している端末はまだありません</translation>
    </message>
    <message>
        <source>Choose &quot;Add a device&quot;, and scan the code with a phone&apos;s camera.</source>
        <translation>「端末を追加」を選び、表示されるQRコードをスマートフォンのカメラで読み取ってください。</translation>
    </message>
    <message>
        <source>The devices are not known</source>
        <translation>端末の状況は不明です</translation>
    </message>
    <message>
        <source>They appear here once the dashboard is connected.</source>
        <translation>接続すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り%1</translation>
    </message>
    <message>
        <source>Came back with a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Anyone can claim a name, so type the digits from the device&apos;s own screen.</source>
        <translation>名前は誰でも名乗れるため、端末の画面を見て番号を入力してください。</translation>
    </message>
    <message>
        <source>Allow it if its screen shows the same digits.</source>
        <translation>端末の画面と番号が同じなら、許可してください。</translation>
    </message>
    <message>
        <source>Allow it again only if it has not been lost since.</source>
        <translation>紛失していないことを確かめてから、許可し直してください。</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Used in the last %1</source>
        <translation>最終使用：%1以内</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>最終使用：%1</translation>
    </message>
    <message>
        <source>Joined %1</source>
        <translation>参加：%1</translation>
    </message>
    <message>
        <source>Devices may ask to join for another %1</source>
        <translation>参加を受付中（残り%1）</translation>
    </message>
</context>
<context>
    <name>HistoryStrip</name>
    <message>
        <source>Last hour</source>
        <translation>直近1時間</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>直近1日</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>直近1週間</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>直近1か月</translation>
    </message>
    <message>
        <source>Not observed in this time</source>
        <translation>この期間の記録はありません</translation>
    </message>
    <message>
        <source>no trouble</source>
        <translation>異常なし</translation>
    </message>
    <message>
        <source>1 period of trouble</source>
        <translation>異常1回</translation>
    </message>
    <message>
        <source>%1 periods of trouble</source>
        <translation>異常%1回</translation>
    </message>
    <message>
        <source>Ran for %1 of the observed time, with %2</source>
        <extracomment>%1 is like &quot;99.2%&quot;, and %2 like &quot;no trouble&quot;.</extracomment>
        <translation>監視していた時間の%1で稼働（%2）</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>/etc/machine-id is missing, empty or uninitialized. Create it with &quot;sudo systemd-machine-id-setup&quot; or &quot;sudo dbus-uuidgen --ensure=/etc/machine-id&quot;. In a container, bind-mount the host&apos;s file.</source>
        <translation>/etc/machine-id が存在しないか、空か、初期化されていません。「sudo systemd-machine-id-setup」または「sudo dbus-uuidgen --ensure=/etc/machine-id」で作成してください。コンテナーではホストのファイルをバインドマウントしてください。</translation>
    </message>
    <message>
        <source>MachineGuid is missing or is no GUID. As an administrator, set it to a new GUID under HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Cryptography.</source>
        <translation>MachineGuidがないか、GUIDではありません。管理者として、HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\CryptographyのMachineGuidに新しいGUIDを設定してください。</translation>
    </message>
</context>
<context>
    <name>InstanceLock</name>
    <message>
        <source>&quot;%1&quot; already runs on this host as often as its policy host:%2 allows: %3. End a running one first.</source>
        <translation>「%1」はこのホストで上限（host:%2）まで起動しています（%3）。先にどれかを終了してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already runs on this host as target &quot;%2&quot;: %3. End it first, or name another target.</source>
        <translation>「%1」はこのホストで対象名「%2」としてすでに起動しています（%3）。先に終了するか、別の対象名を指定してください。</translation>
    </message>
    <message>
        <source>a process that is not visible from here</source>
        <translation>ここからは見えないプロセス</translation>
    </message>
    <message>
        <source>Cannot take the instance lock: %1. Check that this program may open Unix sockets.</source>
        <translation>多重起動を防ぐロックを取得できません：%1。このプログラムがUnixソケットを開けるか確認してください。</translation>
    </message>
    <message>
        <source>Cannot take the instance lock: %1. Check that this program may create global objects.</source>
        <translation>多重起動を防ぐロックを取得できません：%1。このプログラムがグローバルオブジェクトを作成できるか確認してください。</translation>
    </message>
</context>
<context>
    <name>InvitationView</name>
    <message>
        <source>The chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>The dashboard</source>
        <translation>ダッシュボード</translation>
    </message>
    <message>
        <source>A device cannot get through yet</source>
        <translation>このままでは端末から接続できません</translation>
    </message>
    <message>
        <source>The address is not known</source>
        <translation>アドレスを取得できません</translation>
    </message>
    <message>
        <source>The Brain serves the chat, and is not running. Start it first.</source>
        <translation>Brainが動いていないため、チャットを開けません。先にBrainを起動してください。</translation>
    </message>
    <message>
        <source>Scan the code with the device&apos;s camera, or open this address in its browser.</source>
        <translation>端末のカメラでQRコードを読み取るか、ブラウザーで次のアドレスを開いてください。</translation>
    </message>
    <message>
        <source>mimamori-web is not running. &quot;mimamori up&quot; starts it.</source>
        <translation>mimamori-webが動いていません。「mimamori up」で起動できます。</translation>
    </message>
    <message>
        <source>For your own phone: scan the code or open this address, and choose &quot;Ask to join&quot;.</source>
        <translation>管理者自身の端末向けです。QRコードを読み取るか次のアドレスを開き、「参加を申請」を選んでください。</translation>
    </message>
</context>
<context>
    <name>ModelsView</name>
    <message>
        <source>What is loaded is unknown until the connection is back.</source>
        <translation>接続が戻るまで、読み込まれているモデルは分かりません。</translation>
    </message>
    <message>
        <source>Ollama took the unload, but still holds the model. An answer may be in progress, or another program may be using it. Wait, or unload it again.</source>
        <translation>Ollamaは要求を受け付けましたが、モデルはまだ残っています。回答の途中か、ほかのプログラムが使っている可能性があります。しばらく待つか、もう一度GPUから下ろしてください。</translation>
    </message>
    <message>
        <source>used by the Brain</source>
        <translation>Brainが使用</translation>
    </message>
    <message>
        <source>GPU share unknown</source>
        <translation>GPUの割合は不明</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPUのみ</translation>
    </message>
    <message>
        <source>%1% GPU</source>
        <translation>GPU %1%</translation>
    </message>
    <message>
        <source>Time of unload unknown</source>
        <translation>自動解放の時刻は不明</translation>
    </message>
    <message>
        <source>Never unloads by itself</source>
        <translation>自動解放しない</translation>
    </message>
    <message>
        <source>Unloads when idle</source>
        <translation>回答の終了後に解放</translation>
    </message>
    <message>
        <source>Unloads in %1</source>
        <extracomment>%1 is like &quot;4 min&quot;.</extracomment>
        <translation>%1後に自動解放</translation>
    </message>
    <message>
        <source>No model is loaded, and the Brain has none.</source>
        <translation>読み込まれているモデルはなく、Brainのモデルも決まっていません。</translation>
    </message>
    <message>
        <source>The GPU is kept free for another %1.</source>
        <translation>あと%1、GPUを空けておきます。</translation>
    </message>
    <message>
        <source>The GPU is kept free until you release it.</source>
        <translation>解除するまで、GPUを空けておきます。</translation>
    </message>
    <message>
        <source>Answers in progress complete first, and then the models are unloaded.</source>
        <translation>進行中の回答が終わってから、モデルを下ろします。</translation>
    </message>
    <message>
        <source>%1 is loaded all the same, probably for another program. It is left alone unless you unload it.</source>
        <translation>%1が読み込まれています。ほかのプログラムが使っているようです。自動では下ろしません。</translation>
    </message>
    <message>
        <source>The GPU is kept free until %1</source>
        <translation>%1までGPUを空けています</translation>
    </message>
    <message>
        <source>The GPU is kept free</source>
        <translation>GPUを空けています</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use</source>
        <translation>%1：%3のうち%2を使用中</translation>
    </message>
    <message>
        <source>%1: %2 in use</source>
        <translation>%1：%2を使用中</translation>
    </message>
    <message>
        <source>%1: %2 in all</source>
        <translation>%1：全体で%2</translation>
    </message>
    <message>
        <source>slow, since a part is on the CPU</source>
        <translation>一部がCPUにあるため低速</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>This needs the admin token.</source>
        <translation>この操作には管理トークンが必要です。</translation>
    </message>
    <message>
        <source>It is being unloaded. An answer in progress completes first.</source>
        <translation>GPUから下ろしているところです。進行中の回答があれば、その終了を待ちます。</translation>
    </message>
    <message>
        <source>Target to replace</source>
        <translation>置き換える対象</translation>
    </message>
    <message>
        <source>A test is under way.</source>
        <translation>テストを実行中です。</translation>
    </message>
    <message>
        <source>Allow more time</source>
        <translation>受付を延長</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Refuse %1</source>
        <translation>%1を拒否</translation>
    </message>
    <message>
        <source>Refuse this device?</source>
        <translation>この端末を拒否しますか？</translation>
    </message>
    <message>
        <source>Remove the device that you are using?</source>
        <translation>いま使っている端末を解除しますか？</translation>
    </message>
    <message>
        <source>This dashboard will be signed out at once. To come back, it needs a token, or must be allowed again from another dashboard.</source>
        <translation>このダッシュボードはただちにサインアウトします。再び使うには、トークンを入力するか、別のダッシュボードから許可し直す必要があります。</translation>
    </message>
    <message>
        <source>Unload</source>
        <comment>from the computer&apos;s own memory</comment>
        <translation>メモリから下ろす</translation>
    </message>
    <message>
        <source>Unload %1</source>
        <comment>from the computer&apos;s own memory</comment>
        <translation>%1をメモリから下ろす</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>空けておく時間</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>1時間</translation>
    </message>
    <message>
        <source>For two hours</source>
        <translation>2時間</translation>
    </message>
    <message>
        <source>Until further notice</source>
        <translation>解除するまで</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>%1 is running again.</source>
        <translation>%1は稼働中に戻りました。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It is no duplicate any more: the other process has gone. Without this one, the UI will not be running.</source>
        <translation>もう一方のプロセスが終了したため、重複起動は解消しています。このプロセスも終了すると、UIは未稼働になります。</translation>
    </message>
    <message>
        <source>Register %1 UIs</source>
        <translation>%1件のUIを登録</translation>
    </message>
    <message>
        <source>Unregister %1 targets</source>
        <translation>%1件の登録を解除</translation>
    </message>
    <message>
        <source>Unregister these %1 targets?</source>
        <translation>この%1件の登録を解除しますか？</translation>
    </message>
    <message>
        <source>Request exit of %1 processes</source>
        <translation>%1件のプロセスに終了を要求</translation>
    </message>
    <message>
        <source>Ask these %1 processes to exit?</source>
        <translation>この%1件のプロセスに終了を要求しますか？</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Checked %1</source>
        <extracomment>%1 is like &quot;3 s ago&quot;.</extracomment>
        <translation>更新：%1</translation>
    </message>
    <message>
        <source>Last checked %1. What you see below is out of date.</source>
        <translation>最終更新：%1。以下は現在の状態ではありません。</translation>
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
        <source>That is the conversation token. Use the admin or the view token.</source>
        <translation>これは会話用トークンです。管理トークンか閲覧トークンを入力してください。</translation>
    </message>
    <message>
        <source>This must wait until the connection is back.</source>
        <translation>接続が戻るまで操作できません。</translation>
    </message>
    <message>
        <source>Finding out what would happen…</source>
        <translation>実行される内容を確認しています…</translation>
    </message>
    <message>
        <source>No answer came. Check whether it was done before trying again.</source>
        <translation>応答がありませんでした。実行されたかを確かめてから、やり直してください。</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Brain</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>常駐監視対象</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Host ID</source>
        <translation>実行ホストのID</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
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
        <source>Reconnecting. If this lasts, check the address and the network, or run &quot;mimamori up&quot; on the Brain&apos;s host.</source>
        <translation>再接続を試みています。続く場合はアドレスとネットワークを確認するか、Brainのホストで「mimamori up」を実行してください。</translation>
    </message>
    <message>
        <source>View only. To operate, use the admin token.</source>
        <translation>閲覧のみです。操作するには管理トークンを使ってください。</translation>
    </message>
    <message>
        <source>Keep all files in this folder, as MIMAMORI_HOME does.</source>
        <translation>MIMAMORI_HOMEと同様に、すべてのファイルをこのフォルダーに置きます。</translation>
    </message>
    <message>
        <source>--language must be auto, en or ja.</source>
        <translation>--language にはauto、en、jaのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected.</source>
        <translation>「%1」は余分な引数です。</translation>
    </message>
    <message>
        <source>%1 does not end.</source>
        <translation>%1が終了しません。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>これまでの出来事</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>Time that the strips cover</source>
        <translation>稼働履歴の表示期間</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>新しい出来事</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>古い出来事</translation>
    </message>
    <message>
        <source>Probably crashed</source>
        <translation>異常終了の疑い</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>The Brain is running. Stop it first, with &quot;mimamori stop&quot;.</source>
        <translation>Brainが稼働中です。先に「mimamori stop」で停止してください。</translation>
    </message>
</context>
<context>
    <name>States</name>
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
        <source>Crashed</source>
        <translation>異常終了</translation>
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
        <translation>取得不可</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>未読み込み</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>読み込み済み</translation>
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
        <source>Last known: %1</source>
        <extracomment>%1 is a state.</extracomment>
        <translation>最後に確認した状態：%1</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>読み込み中</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>This token may not do that. It takes the %1 token.</source>
        <translation>このトークンでは実行できません。%1のトークンが必要です。</translation>
    </message>
    <message>
        <source>The server does not know this request. Check that the address is that of mimamori-web.</source>
        <translation>サーバーがこの要求に対応していません。アドレスがmimamori-webのものか確認してください。</translation>
    </message>
    <message>
        <source>The server has too many connections. Try again in a moment.</source>
        <translation>サーバーへの接続が多すぎます。少し待ってからもう一度試してください。</translation>
    </message>
    <message>
        <source>This UI is already a target.</source>
        <translation>このUIはすでに常駐監視対象です。</translation>
    </message>
    <message>
        <source>The Brain does not see this UI. Start it, then register it.</source>
        <translation>BrainはこのUIを検出していません。UIを起動してから登録してください。</translation>
    </message>
    <message>
        <source>This UI is not a target.</source>
        <translation>このUIは常駐監視対象ではありません。</translation>
    </message>
    <message>
        <source>There is no such warning. It may have been acknowledged already.</source>
        <translation>その警告はありません。すでに確認済みの可能性があります。</translation>
    </message>
    <message>
        <source>The Brain no longer knows this process.</source>
        <translation>このプロセスはBrainの一覧にもうありません。</translation>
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
        <source>Nothing was changed, because it could not be stored. %2</source>
        <translation>保存できなかったため、何も変更していません。%2</translation>
    </message>
    <message>
        <source>The Brain is starting or stopping. Wait until it has finished.</source>
        <translation>Brainは起動中または停止処理中です。終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>The Brain&apos;s service cannot be controlled. %2</source>
        <translation>Brainのサービスを操作できません。%2</translation>
    </message>
    <message>
        <source>The Brain does not answer at %1.</source>
        <translation>%1 のBrainが応答しません。</translation>
    </message>
    <message>
        <source>It is not known yet whether the provider can answer.</source>
        <translation>プロバイダーが回答できるかどうかは、まだ分かりません。</translation>
    </message>
    <message>
        <source>The provider has no chat model. Add one; with Ollama, run &quot;ollama pull NAME&quot;.</source>
        <translation>プロバイダーにチャット用のモデルがありません。モデルを追加してください（Ollamaでは「ollama pull NAME」）。</translation>
    </message>
    <message>
        <source>The provider has no chat model &quot;%1&quot;. Choose another, or add it; with Ollama, run &quot;ollama pull&quot;.</source>
        <translation>プロバイダーにチャット用のモデル「%1」がありません。別のモデルを選ぶか、追加してください（Ollamaでは「ollama pull」）。</translation>
    </message>
    <message>
        <source>The provider cannot be used. %1</source>
        <translation>プロバイダーを利用できません。%1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Ollama refused to unload %1. If the model was deleted while it was loaded, wait until it unloads by itself, or restart Ollama.</source>
        <translation>Ollamaが%1をGPUから下ろす要求を拒否しました。読み込み中に削除されたモデルの場合は、自動で下ろされるのを待つか、Ollamaを再起動してください。</translation>
    </message>
    <message>
        <source>The Brain is halted and takes no questions. &quot;mimamori resume&quot; ends the halt.</source>
        <translation>Brainは緊急停止中のため、質問を受け付けません。「mimamori resume」で解除できます。</translation>
    </message>
    <message>
        <source>The Brain has no such session. It may have expired, or been deleted.</source>
        <translation>このセッションはBrainにありません。期限が切れたか、削除された可能性があります。</translation>
    </message>
    <message>
        <source>The Brain has no such agent. Check the name against [agents] in its config.toml; after an edit, run &quot;mimamori reload&quot;.</source>
        <translation>このエージェントはBrainにありません。config.tomlの[agents]で名前を確認してください。編集した場合は「mimamori reload」を実行してください。</translation>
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
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>Ollama does not answer at %1. Start it with &quot;ollama serve&quot;, restart it if it hangs, or correct its address.</source>
        <translation>%1 のOllamaが応答しません。「ollama serve」で起動してください。起動済みの場合は、再起動するかアドレスを確認してください。</translation>
    </message>
    <message>
        <source>The token is wrong or has been rotated, or this device was removed. Join again, or get the current token from &quot;mimamori token ROLE&quot; on the Brain&apos;s host.</source>
        <translation>トークンが間違っているか更新されたか、この端末が解除されています。参加し直すか、Brainのホストの「mimamori token ROLE」で現在のトークンを確認してください。</translation>
    </message>
    <message>
        <source>The Brain no longer waits for this answer. Send it as a message.</source>
        <translation>Brainはもうこの返答を待っていません。メッセージとして送ってください。</translation>
    </message>
    <message>
        <source>The model cannot do what is asked of it. %2</source>
        <translation>モデルが求められた機能に対応していません。%2</translation>
    </message>
    <message>
        <source>The provider has several chat models (%1). Choose one in a dashboard, or with &quot;mimamori use NAME&quot;.</source>
        <translation>プロバイダーに複数のチャットモデルがあります（%1）。ダッシュボードか「mimamori use NAME」で1つ選んでください。</translation>
    </message>
    <message>
        <source>The assistant is on a break until %1.</source>
        <translation>アシスタントは%1まで休憩中です。</translation>
    </message>
    <message>
        <source>The assistant is on a break for now.</source>
        <translation>アシスタントは休憩中です。</translation>
    </message>
    <message>
        <source>%1:00</source>
        <extracomment>A time of day on the hour.</extracomment>
        <translation>%1時</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1時%2分</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>The timeline is unavailable. %1</source>
        <translation>タイムラインを表示できません。%1</translation>
    </message>
    <message>
        <source>The timeline has a gap: a part of it is damaged or cannot be read.</source>
        <translation>タイムラインに欠落があります。一部が壊れているか、読み取れません。</translation>
    </message>
    <message>
        <source>Nothing has been recorded.</source>
        <translation>記録はありません。</translation>
    </message>
    <message>
        <source>%2 times since %1</source>
        <extracomment>%2 is a count, and %1 a date and time.</extracomment>
        <translation>%1から%2回</translation>
    </message>
    <message>
        <source>Was heard from again</source>
        <translation>応答が戻りました</translation>
    </message>
    <message>
        <source>Ran as a duplicate</source>
        <translation>重複起動しました</translation>
    </message>
    <message>
        <source>Crashed or was killed, within a minute of this time</source>
        <translation>この時刻から1分以内に異常終了したか、強制終了されました</translation>
    </message>
    <message>
        <source>Slept or was frozen</source>
        <translation>スリープまたはフリーズしていました</translation>
    </message>
    <message>
        <source>Woke after %1 asleep or frozen</source>
        <translation>%1のスリープまたはフリーズから復帰しました</translation>
    </message>
    <message>
        <source>Its host went down while it ran, within a minute of this time</source>
        <translation>この時刻から1分以内に、稼働中のままホストが止まりました</translation>
    </message>
    <message>
        <source>Its host was restarted</source>
        <translation>ホストが再起動しました</translation>
    </message>
    <message>
        <source>Became ready to answer</source>
        <translation>回答できる状態になりました</translation>
    </message>
    <message>
        <source>Was halted</source>
        <translation>緊急停止しました</translation>
    </message>
    <message>
        <source>Could not answer</source>
        <translation>回答できなくなりました</translation>
    </message>
    <message>
        <source>Ended as the operator asked</source>
        <translation>終了の要求に応じて終了しました</translation>
    </message>
    <message>
        <source>Crashed with exit code %1</source>
        <translation>異常終了しました（コード %1）</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了しました</translation>
    </message>
    <message>
        <source>Was stopped, and ended with code %1</source>
        <translation>停止の指示で終了しました（コード %1）</translation>
    </message>
    <message>
        <source>A recovery warning about %1</source>
        <translation>%1の復帰警告</translation>
    </message>
    <message>
        <source>The timeline has a gap before this time</source>
        <translation>この時刻より前の記録に欠落があります</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; began to fail</source>
        <translation>エージェント「%1」が続けて回答に失敗しました</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <extracomment>%1 is like &quot;Stop requested&quot;, and %2 a role or a device.</extracomment>
        <translation>%1（操作：%2）</translation>
    </message>
    <message>
        <source>%1, by %2, but refused</source>
        <translation>%1（操作：%2、拒否されました）</translation>
    </message>
    <message>
        <source>%1, by %2, but it failed</source>
        <translation>%1（操作：%2、失敗しました）</translation>
    </message>
    <message>
        <source>Its own log on %1 may say why.</source>
        <translation>原因は、%1にあるこのUIのログで確認してください。</translation>
    </message>
    <message>
        <source>It may have crashed or frozen, or %1 may have been asleep or offline.</source>
        <translation>異常終了やフリーズのほか、%1がスリープ中かオフラインだった可能性があります。</translation>
    </message>
    <message>
        <source>It may have run out of memory. Its log may say why; &quot;mimamori service install&quot; has it started again by itself.</source>
        <translation>メモリ不足の可能性があります。ログを確認してください。「mimamori service install」を実行しておくと、自動で再起動します。</translation>
    </message>
    <message>
        <source>The power may have failed, or WSL or Windows was shut down.</source>
        <translation>停電や、WSLまたはWindowsのシャットダウンが考えられます。</translation>
    </message>
    <message>
        <source>%1, the second time this week</source>
        <translation>%1。この1週間で2回目です</translation>
    </message>
    <message>
        <source>%1, the third time this week</source>
        <translation>%1。この1週間で3回目です</translation>
    </message>
    <message>
        <source>%1, which makes %2 times this week</source>
        <translation>%1。この1週間で%2回目です</translation>
    </message>
    <message>
        <source>Was started, updated to %1</source>
        <translation>%1に更新されて起動しました</translation>
    </message>
    <message>
        <source>Was started</source>
        <translation>起動しました</translation>
    </message>
    <message>
        <source>Stopped responding</source>
        <translation>応答が途絶えました</translation>
    </message>
    <message>
        <source>Was stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>Ended with a crash</source>
        <translation>異常終了しました</translation>
    </message>
    <message>
        <source>Was not heard from after the Brain&apos;s start</source>
        <translation>Brainの起動後、一度も応答がありませんでした</translation>
    </message>
    <message>
        <source>Did not stop in time, and was killed</source>
        <translation>時間内に停止しなかったため、強制終了しました</translation>
    </message>
    <message>
        <source>It ended while the Brain was down, or cannot reach the Brain. Start it again on %1.</source>
        <translation>Brainの停止中に終了したか、Brainに接続できていません。%1でもう一度起動してください。</translation>
    </message>
    <message>
        <source>GPU kept free until %1</source>
        <translation>GPUを空けました（%1まで）</translation>
    </message>
</context>
<context>
    <name>TokenSource</name>
    <message>
        <source>this connection</source>
        <translation>この接続</translation>
    </message>
</context>
<context>
    <name>TomlScanner</name>
    <message>
        <source>%1, line %2: this is not valid TOML. Check its quotes and brackets.</source>
        <translation>%1の%2行目：TOMLとして正しくありません。引用符と括弧を確認してください。</translation>
    </message>
</context>
<context>
    <name>UiColumns</name>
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
<context>
    <name>UiList</name>
    <message>
        <source>Only a running Brain knows their state. The registrations are kept.</source>
        <translation>UIの状態はBrainの稼働中にだけ分かります。登録内容は保持されています。</translation>
    </message>
    <message>
        <source>Choose which UIs should be running</source>
        <translation>常駐させるUIを選びましょう</translation>
    </message>
    <message>
        <source>Register a UI from the list below. From then on, it needs attention whenever it is not running.</source>
        <translation>下の一覧からUIを登録してください。登録したUIの状態が、ここに表示されます。</translation>
    </message>
    <message>
        <source>Start a UI and it appears here, ready to register. Any program will do:</source>
        <translation>UIを起動すると、ここに表示されて登録できます。どんなプログラムでも使えます：</translation>
    </message>
    <message>
        <source>It appears once there is a connection.</source>
        <translation>接続できると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>該当するUIがありません</translation>
    </message>
    <message>
        <source>It looks at state, kind, target, host, commit and notes.</source>
        <translation>状態、種類、対象名、実行ホスト、コミット、備考で絞り込めます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2件中%1件</translation>
    </message>
    <message>
        <source>The list of UIs is unavailable</source>
        <translation>UIの一覧を取得できません</translation>
    </message>
</context>
<context>
    <name>UiRow</name>
    <message>
        <source>Exit code %1</source>
        <translation>終了コード %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重複起動</translation>
    </message>
    <message>
        <source>Unsupported protocol %1</source>
        <translation>非対応版（プロトコル%1）</translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation>接続断</translation>
    </message>
    <message>
        <source>Exit requested %1</source>
        <extracomment>%1 is like &quot;3 s ago&quot;.</extracomment>
        <translation>終了の要求：%1</translation>
    </message>
    <message>
        <source>It speaks a protocol version that this Brain does not know. Update the older of the two.</source>
        <translation>このBrainが対応していないプロトコルで動いています。UIとBrainの古いほうを更新してください。</translation>
    </message>
    <message>
        <source>The Brain has just started, and has not heard from this UI yet.</source>
        <translation>Brainが起動したばかりで、このUIからの応答はまだありません。</translation>
    </message>
    <message>
        <source>Its heartbeats have stopped. It may have crashed or frozen, or %1 may be asleep or offline.</source>
        <extracomment>%1 is a host.</extracomment>
        <translation>ハートビートが途絶えました。異常終了やフリーズのほか、%1がスリープ中かオフラインの可能性があります。</translation>
    </message>
    <message>
        <source>Start it on %1, or unregister it if it is no longer needed.</source>
        <extracomment>%1 is a host.</extracomment>
        <translation>%1で起動してください。不要になった場合は登録を解除してください。</translation>
    </message>
    <message>
        <source>More processes are running than are allowed. Ask the surplus ones to exit.</source>
        <translation>許可された数より多く起動しています。不要なプロセスに終了を要求してください。</translation>
    </message>
    <message>
        <source>For %1</source>
        <extracomment>How long a state has lasted; %1 is like &quot;3 min&quot;.</extracomment>
        <translation>%1継続</translation>
    </message>
    <message>
        <source>Seen %1</source>
        <extracomment>%1 is like &quot;3 s ago&quot;.</extracomment>
        <translation>最終確認：%1</translation>
    </message>
    <message>
        <source>Not seen since the Brain started</source>
        <translation>Brainの起動後は未確認</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>ハートビート</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1秒ごと</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>有効期限</translation>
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
        <source>Last process</source>
        <translation>最後のプロセス</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>登録日時</translation>
    </message>
    <message>
        <source>Fell silent</source>
        <translation>応答が途絶えました</translation>
    </message>
    <message>
        <source>Exited with code %1</source>
        <translation>異常終了（コード %1）</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>終了しました</translation>
    </message>
    <message>
        <source>Crash loop (exit code %1)</source>
        <translation>異常終了の繰り返し（コード %1）</translation>
    </message>
    <message>
        <source>Crash loop</source>
        <translation>異常終了の繰り返し</translation>
    </message>
    <message>
        <source>1 recent crash</source>
        <translation>最近の異常終了1回</translation>
    </message>
    <message>
        <source>1 probable crash</source>
        <translation>異常終了の疑い1回</translation>
    </message>
    <message>
        <source>%1 recent crashes</source>
        <translation>最近の異常終了%1回</translation>
    </message>
    <message>
        <source>Its connection broke, and a new process took its place. Nothing needs to be ended.</source>
        <translation>接続が切れた後、新しいプロセスに入れ替わりました。終了させる必要はありません。</translation>
    </message>
    <message>
        <source>It has crashed %1 times in a short while. Read its own log on %2, or start it by hand there to see why.</source>
        <extracomment>%2 is a host.</extracomment>
        <translation>短い間に%1回異常終了しています。%2でこのUIのログを読むか、手動で起動して原因を確かめてください。</translation>
    </message>
    <message>
        <source>started %1</source>
        <extracomment>%1 is like &quot;3 h ago&quot;.</extracomment>
        <translation>%1に起動</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>The Brain is halted</source>
        <translation>Brainは緊急停止中です</translation>
    </message>
    <message>
        <source>The Brain is stopped</source>
        <translation>Brainは停止中です</translation>
    </message>
    <message>
        <source>The Brain is starting</source>
        <translation>Brainは起動中です</translation>
    </message>
    <message>
        <source>The Brain is stopping</source>
        <translation>Brainは停止処理中です</translation>
    </message>
    <message>
        <source>The Brain has crashed</source>
        <translation>Brainが異常終了しました</translation>
    </message>
    <message>
        <source>The Brain failed to start</source>
        <translation>Brainの起動に失敗しました</translation>
    </message>
    <message>
        <source>The Brain cannot be reached</source>
        <translation>Brainが応答しません</translation>
    </message>
    <message>
        <source>No UI is registered yet</source>
        <translation>UIはまだ登録されていません</translation>
    </message>
    <message>
        <source>Waiting to hear from %1 of %2</source>
        <translation>%2件中%1件のUIの応答を待っています</translation>
    </message>
    <message>
        <source>The registered UI is running</source>
        <translation>1件のUIが稼働中</translation>
    </message>
    <message>
        <source>All %1 UIs running</source>
        <translation>%1件のUIがすべて稼働中</translation>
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
        <source>1 UI needs attention</source>
        <translation>1件のUIに対応が必要です</translation>
    </message>
    <message>
        <source>%1 UIs need attention</source>
        <translation>%1件のUIに対応が必要です</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The Brain cannot answer</source>
        <translation>Brainは回答できません</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; is failing</source>
        <translation>エージェント「%1」で失敗が続いています</translation>
    </message>
    <message>
        <source>%1 agents are failing</source>
        <translation>%1件のエージェントで失敗が続いています</translation>
    </message>
    <message>
        <source>%1 is silent: %2 UIs</source>
        <translation>%1が応答なし（UI %2件）</translation>
    </message>
    <message>
        <source>1 recovery warning</source>
        <translation>復帰警告1件</translation>
    </message>
    <message>
        <source>%1 recovery warnings</source>
        <translation>復帰警告%1件</translation>
    </message>
    <message>
        <source>Something needs attention</source>
        <translation>対応が必要な項目があります</translation>
    </message>
    <message>
        <source>Checking whether the Brain can answer</source>
        <translation>Brainが回答できるか確認しています</translation>
    </message>
    <message>
        <source>A token cannot be used</source>
        <translation>使えないトークンがあります</translation>
    </message>
    <message>
        <source>The Brain is halted</source>
        <comment>at the level pause</comment>
        <translation>Brainは一時停止中です</translation>
    </message>
    <message>
        <source>An MCP server needs attention</source>
        <translation>MCPサーバーに問題があります</translation>
    </message>
</context>
<context>
    <name>WarningView</name>
    <message>
        <source>The targets come from the generation %1.</source>
        <translation>常駐監視対象は世代%1から復元しました。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>壊れたファイルは%1として残してあります。</translation>
    </message>
    <message>
        <source>%1 was damaged. Check that nothing is missing.</source>
        <translation>%1が壊れていました。足りないものがないか確認してください。</translation>
    </message>
    <message>
        <source>%1 was missing. Check that the targets are complete.</source>
        <translation>%1がありませんでした。常駐監視対象がそろっているか確認してください。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is. Changes to it are refused until it is mended and the Brain is started again.</source>
        <translation>%1を読み込めないため、そのままにしてあります。ファイルを直してBrainを起動し直すまで、変更は受け付けません。</translation>
    </message>
    <message>
        <source>%1 was saved, but its backup generation was not. Check the disk.</source>
        <translation>%1は保存しましたが、バックアップの世代を保存できませんでした。ディスクを確認してください。</translation>
    </message>
    <message>
        <source>Recovery warning, %1</source>
        <translation>復帰警告（%1）</translation>
    </message>
    <message>
        <source>%1 was lost, and nothing could be restored. Register the targets again.</source>
        <translation>%1が失われ、何も復元できませんでした。常駐監視対象を登録し直してください。</translation>
    </message>
    <message>
        <source>%1 could not be read. While that is so, no device is let in.</source>
        <translation>%1を読めませんでした。読めない間は、どの端末も使えません。</translation>
    </message>
</context>
<context>
    <name>mimamori::BrainLink</name>
    <message>
        <source>The Brain was told to stop.</source>
        <translation>Brainに停止が指示されました。</translation>
    </message>
</context>
<context>
    <name>mimamori::TurnStream</name>
    <message>
        <source>The connection to %1 was lost before the answer had ended.</source>
        <translation>回答が終わる前に %1 との接続が切れました。</translation>
    </message>
</context>
<context>
    <name>mimamori::UiClient</name>
    <message>
        <source>The kind must be 1 to 128 characters without control characters.</source>
        <translation>種類は、制御文字を含まない1〜128文字にしてください。</translation>
    </message>
    <message>
        <source>The target must be 1 to 128 characters without control characters.</source>
        <translation>対象名は、制御文字を含まない1〜128文字にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a policy. Use multi, host:N or limit:N, where N is 1 or more.</source>
        <translation>「%1」は起動数の制限として正しくありません。multi、host:N、limit:N（Nは1以上）のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The interval and the expiry must be longer than zero.</source>
        <translation>間隔と期限は0より大きくしてください。</translation>
    </message>
    <message>
        <source>The retention and the shutdown wait must not be negative.</source>
        <translation>保持期間と停止時の待ち時間に負の値は指定できません。</translation>
    </message>
    <message>
        <source>Create the QCoreApplication before starting a UiClient.</source>
        <translation>UiClientを開始する前にQCoreApplicationを作成してください。</translation>
    </message>
    <message>
        <source>This UiClient has been started already. Stop it first.</source>
        <translation>このUiClientはすでに開始しています。先に停止してください。</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is unknown, or has a bad value.</source>
        <translation>オプション「%1」は存在しないか、値が正しくありません。</translation>
    </message>
</context>
</TS>
